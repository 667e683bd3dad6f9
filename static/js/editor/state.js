// Reads what the server wrote into the editor's form and its state region (templates/editor/frame.html).

import { byId } from "../page.js";

export const form = byId("editor");
export const { view, seat } = form.dataset; // `seat` is the seat's path, at a table
export const state = () => byId("state").dataset;
export const shownLink = () => byId("state").firstElementChild.value;

/** The version of the character that is on the page, as a journal keeps it. */
export function shownVersion() {
  const { title, about, game } = state();
  return { link: shownLink(), title, about, game };
}
