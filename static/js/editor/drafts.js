// A half-written effect. The journal keeps it from its first letter until it is saved, removed or cancelled.

import { on } from "../page.js";
import { journal } from "./character.js";
import { open } from "./requests.js";
import { state } from "./state.js";

const shownDraft = () => document.querySelector(".draft");
const fieldsOf = (draft) =>
  [...draft.elements].filter(({ type }) => type === "text" || type === "select-one");
let filled;

/** Open the folds around an element. */
export function reveal(element) {
  for (let fold = element; (fold = fold.parentElement.closest("details"));) fold.open = true;
}

/** Ask for the form of a half-written effect, if no other is open. */
export function reopenDraft() {
  const [kept] = journal.list("draft");
  if (kept && !shownDraft()) open(kept.part);
}

on("input", ({ target }) => {
  const draft = target.closest(".draft");
  if (!draft) return;
  const { part } = draft.dataset;
  journal.set(`draft ${part}`, { part, at: Date.now(), values: fieldsOf(draft).map(({ value }) => value) });
});

on("settled", () => {
  const draft = shownDraft();
  if (!draft) return;
  const values = journal.get(`draft ${draft.dataset.part}`)?.values;
  fieldsOf(draft).forEach((field, position) => {
    if (values?.[position] === undefined || field.value === values[position]) return;
    field.value = values[position];
    if (draft !== filled) reveal(field);
  });
  filled = draft;
});

on("click", ({ target }) => {
  if (target.matches(".draft [name=open]")) journal.set(`draft ${shownDraft().dataset.part}`, undefined);
});

on("answered", (_, { change, opening, isShown }) => {
  // What was typed after Save was pressed is not saved, and so stays.
  const isSaved = isShown && !("refused" in state()) &&
    !(journal.get(`draft ${change?.draft}`)?.at > change?.at);
  if (change?.draft && isSaved) journal.set(`draft ${change.draft}`, undefined);
  // An effect that is gone has no form to come back to.
  if (opening && isShown && !shownDraft()) journal.set(`draft ${opening}`, undefined);
  if (change?.draft || opening === "effects") reopenDraft();
});
