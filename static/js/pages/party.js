// The GM's screen. Its commands wait in the table's journal, and each has an id, so that none acts twice.

import { Journal } from "../device/journal.js";
import { isInTrouble, startQueue, submit } from "../device/queue.js";
import { all, byId, newId, on } from "../page.js";

const controls = () => [...byId("deal").elements].filter(({ type }) => !["hidden", "submit"].includes(type));
const filledIn = () => controls().map(({ checked, value }) => ({ checked, value }));

function take({ sourceElement: form, request: { action, body, submitter } }) {
  const says = [submitter?.textContent.trim(), body.get("by")].filter(Boolean).join(" ");
  const change = { address: action, says };
  if (form.id === "deal") {
    // The bar is cleared at once, or a second hit on a slow link would add its ticks and digits to the first's.
    body.set("op", newId());
    change.sent = filledIn();
    form.reset();
    change.cleared = JSON.stringify(filledIn());
  }
  submit({ ...change, fields: [...body] });
}

function nextRequest(journal) {
  const [change] = journal.waiting;
  const answered = (isDone) => {
    journal.answer([change]);
    // A refused command comes back to be mended, unless another has been begun.
    if (isDone || !byId("deal") || change.cleared !== JSON.stringify(filledIn())) return;
    controls().forEach((control, position) => Object.assign(control, change.sent[position]));
  };
  return change && {
    address: change.address,
    body: new URLSearchParams(change.fields),
    changes: [change],
    htmx: { target: "#party", swap: "outerMorph" },
    isWanted: () => journal.waiting[0]?.id === change.id,
    answered,
  };
}

export function startParty() {
  const { links, table } = byId("party").dataset;
  const journal = new Journal(table);
  let heard = new Date();
  startQueue({
    journal,
    take,
    next: () => nextRequest(journal),
    isInUse: () => all("#members :checked").length,
    caution: () =>
      journal.waiting.length
        ? "Undo and the rests are off for now."
        : `Out of date since ${heard.toLocaleTimeString()}.`,
  });

  on("htmx:after:request", () => (heard = new Date()));
  // If a link was replaced, this device's key was, or the table is gone, the links on this page are dead.
  on("htmx:after:swap", () => byId("party").dataset.links === links || location.reload());
  on(
    "refused",
    (_, { queued, response }) => !queued && [403, 404].includes(response.status) && location.reload(),
  );

  // Undo, or a rest on top of a command that may have landed, could act on the wrong state.
  on(
    "click",
    (event) => isInTrouble() && event.target.closest(".once:not(#deal *)") && event.preventDefault(),
    true,
  );

  on("change", ({ target }) => {
    if (target.id === "everyone") {
      for (const tick of all("#members [name=seat]")) tick.checked = target.checked;
    }
    if (target.name === "seat") byId("everyone").checked = false;
  });
  // With a mouse, the amount can be typed straight after a tick. A phone's keyboard would cover the party.
  on("click", ({ target, pointerType }) => {
    if (target.form?.id === "deal" && target.type === "checkbox" && pointerType === "mouse") {
      byId("hit-by").focus({ preventScroll: true });
    }
  });
}
