// The play view's script.

import "./shared/amount.js";
import { byId } from "./shared/page.js";
import { startEditor } from "./editor/editor.js";
import { submit } from "./editor/sending.js";
import { state } from "./editor/state.js";
import { shown } from "./editor/versions.js";
import { UNDO, waiting } from "./editor/waiting.js";
import "./play/keypad.js";

/** Enable Undo if this device holds a step to undo, or one is waiting. A seat's is drawn by the server. */
function showUndo() {
  if (byId("undo-play")) byId("undo-play").ariaDisabled = shown?.undo.length ? null : "true";
  if (waiting.some(({ edit }) => edit)) document.querySelector("#undo-play, #undo").ariaDisabled = null;
}

/** The page has the choice of advantage twice, and both must say the same. */
function chooseEdge(edge) {
  for (const choice of document.querySelectorAll(`[name=edge][value=${edge}]`)) choice.checked = true;
}

document.addEventListener("click", ({ target }) => {
  if (target.id === "undo-play") submit(UNDO);
});

document.addEventListener("answered", ({ detail: { edit } }) => {
  showUndo();
  if (edit?.startsWith("do=add-condition") && "changed" in state()) byId("new-condition").reset();
});

startEditor();

// An amount or an advantage is for one press. The editor's listener, which is earlier, has read it by now.
document.addEventListener("submit", ({ target, submitter, defaultPrevented: isSent }) => {
  if (!isSent || submitter?.name !== "press") return;
  showUndo();
  if (target.matches("#hit, #hit-die")) target.reset();
  if (target.querySelector(".edges")) chooseEdge("normal");
});

document.addEventListener("change", ({ target }) => target.name === "edge" && chooseEdge(target.value));

showUndo();
