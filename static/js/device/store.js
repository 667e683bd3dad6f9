// The one store: localStorage, as JSON. What it refuses, when full or blocked, lasts as long as the page.

const PREFIX = "journal ";
const unkept = new Map();

/** Whether the device has all that this page wrote under a prefix. */
export const isKept = (prefix) =>
  ![...unkept].some(([key, value]) => key.startsWith(prefix) && value !== undefined);

/** What a use of the storage gives, or nothing if it throws. */
export function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function read(key) {
  return unkept.has(key) ? unkept.get(key) : stored((storage) => JSON.parse(storage[PREFIX + key]));
}

/** With no value, remove the key. */
export function write(key, value) {
  unkept.set(key, value);
  stored((storage) => {
    if (value === undefined) storage.removeItem(PREFIX + key);
    else storage.setItem(PREFIX + key, JSON.stringify(value));
    unkept.delete(key);
  });
}

/** The [key, value] of each key that passes a test. */
export function readAll(test) {
  const ours = (stored(Object.keys) ?? []).filter((key) => key.startsWith(PREFIX));
  const keys = new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unkept.keys()]);
  return [...keys].filter(test).map((key) => [key, read(key)]).filter(([, value]) => value);
}
