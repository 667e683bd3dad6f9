// What the server says of the page in its last answer.

import { byId } from "../shared/page.js";

export const form = byId("editor");
export const { view, seat } = form.dataset; // `seat` is the seat's path, at a table
export const state = () => byId("state").dataset;
export const shownLink = () => byId("state").firstElementChild.value;
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");
