// The play view's script: the editor, and what only this page has.

import { startEditor } from "./editor/editor.js";
import { state } from "./editor/state.js";
import { all, byId, on } from "./page.js";

const MOST_DIGITS = 3;

/** The page has the choice of advantage twice, and both must say the same. */
function chooseEdge(edge) {
  for (const choice of all(`[name=edge][value=${edge}]`)) choice.checked = true;
}

// The digits for damage and healing spare a phone its keyboard, which would cover the page.
on("click", ({ target }) => {
  const amount = byId("amount");
  if (target.id === "erase") amount.value = amount.value.slice(0, -1);
  if (!target.matches(".digits button")) return;
  // A fourth digit starts a new number, so that the first three cannot be sent by mistake.
  const kept = amount.value.length < MOST_DIGITS ? amount.value.replace(/^0/, "") : "";
  amount.value = kept + target.value;
});

on("change", ({ target }) => target.name === "edge" && chooseEdge(target.value));

// An amount or an advantage is for one press.
on("queued", (_, { panel }) => {
  if (panel === "press-hit") byId("hit").reset();
  if (panel === "press-die") byId("hit-die").reset();
  if (panel === "press-roll") chooseEdge("normal");
});

on("answered", (_, { change }) => {
  if (change?.panel === "press-condition" && "changed" in state()) byId("new-condition").reset();
});

startEditor();
