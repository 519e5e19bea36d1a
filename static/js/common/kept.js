// Values kept on the phone. If the browser refuses storage, they last as long as the page.
const unsaved = new Map();

function stored(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise();
  }
}

export const read = (key) => JSON.parse(unsaved.get(key) ?? stored((s) => s.getItem(key), () => null));

export function write(key, value) {
  const text = JSON.stringify(value);
  stored((s) => s.setItem(key, text), () => unsaved.set(key, text));
}

export function forget(key) {
  stored((s) => s.removeItem(key), () => {});
  unsaved.delete(key);
}

export const keys = (prefix) =>
  [...stored(Object.keys, () => []), ...unsaved.keys()].filter((key) => key.startsWith(prefix));

export const outboxPrefix = (group) => `outbox-${group}/`;
