// Values kept on the phone. If the browser refuses storage, they last as long as the page.
const unsaved = new Map();

export function read(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

export const outboxKey = (table) => `outbox-${table}`;
