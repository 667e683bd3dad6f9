// What every page's script needs.

export const byId = (id) => document.getElementById(id);
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Show a warning, or none. A screen reader repeats an alert each time that it is set. */
export function warn(text) {
  if (byId("trouble").textContent !== text) byId("trouble").textContent = text;
}

/** Swap the controls that work without script for those that need it. */
export function goLive() {
  document.documentElement.classList.add("live");
}
