// Reads what the server wrote into the editor's form and its state region (templates/editor/frame.html).

import { byId } from "../shared/page.js";

export const form = byId("editor");
export const { view, seat } = form.dataset; // `seat` is the seat's path, at a table
export const state = () => byId("state").dataset;
export const shownLink = () => byId("state").firstElementChild.value;

/** Whether this is the service worker's copy of a page, and the server has yet to answer it. */
export const isCopy = () => "kept" in document.documentElement.dataset;
