// Values kept on the phone, as JSON in localStorage. If that is full or blocked, they last as long
// as the page.
const unsaved = new Map();

function inStorage(use) {
  try {
    return use(localStorage) ?? null;
  } catch {
    return null;
  }
}

export const read = (key) =>
  JSON.parse(unsaved.get(key) ?? inStorage((storage) => storage.getItem(key)));
export const keys = (prefix) =>
  [...(inStorage(Object.keys) ?? []), ...unsaved.keys()].filter((key) => key.startsWith(prefix));
export const areAllSaved = (prefix) => ![...unsaved.keys()].some((key) => key.startsWith(prefix));

export function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    forget(key); // or the older value would come back with the next page
    unsaved.set(key, text);
  }
}

export function forget(key) {
  inStorage((storage) => storage.removeItem(key));
  unsaved.delete(key);
}
