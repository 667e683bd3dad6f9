// The browser's storage, as JSON. It may be switched off or full, and the page must work all the same.

/** What `area` ("localStorage" or "sessionStorage") holds under a key, if anything. */
export function load(area, key) {
  try {
    return JSON.parse(globalThis[area][key]);
  } catch {
    return undefined;
  }
}

export function save(area, key, value) {
  try {
    globalThis[area][key] = JSON.stringify(value);
  } catch {
    // The address still holds the character.
  }
}

/** Change what every tab of this device shares. It is read anew, since another tab may have written. */
export function revise(key, change) {
  save("localStorage", key, change(load("localStorage", key) ?? []));
}
