// What tells the player that an answer has come: the note, its Undo, and the glow of what changed.

import { byId } from "../shared/page.js";

let fading;

/** The link that the note's Undo returns to. */
export let undoLink;

export function clearNote() {
  byId("note").replaceChildren();
  byId("offer").hidden = true;
}

/** Keep a roll's note, or one that offers Undo to a link. Clear any other once it has been read. */
export function holdNote(link) {
  undoLink = link;
  const stays = link !== undefined || byId("note").matches(".rolled");
  byId("offer").hidden = !stays;
  byId("undo-loss").hidden = link === undefined;
  clearTimeout(fading);
  if (!stays) fading = setTimeout(clearNote, 4000 + 50 * byId("note").textContent.length);
}

/** Morph an answer into the page, and show what it changed. */
export async function morph(text) {
  const focused = document.activeElement;
  const figures = [...document.querySelectorAll(".v")].map((figure) => [figure, figure.textContent]);
  document.dispatchEvent(new Event("answering"));
  await htmx.swap({ text, sourceElement: byId("trouble"), target: byId("trouble"), swap: "none" });
  for (const [figure, old] of figures) {
    if (figure.textContent !== old) figure.animate([{ background: "var(--glow)", offset: 0 }], 1200);
  }
  // If the answer removed the focused button, focus a control near by, so that Tab goes on from there.
  if (!focused.isConnected && document.activeElement === document.body) {
    const next = byId(focused.id) ?? document.querySelector(".single button, #effects button") ??
      document.querySelector("#tiles input, .head summary");
    next?.focus({ preventScroll: true });
  }
}
