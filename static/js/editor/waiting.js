// The changes that the server has yet to answer, oldest first. The device keeps them, so they
// outlive a reload or a closed tab, and the next page of the same character sends them.
//
// A change is one of:
//   { edit, name, value }  a field's new value; `edit` is its query string
//   { edit, says }         a button; it `says` what it is while it waits
//   { to, travel }         another version, by its link; `travel` when the address is there already
//   { open }               a fold or an effect's form, whose content is wanted
//   { undoes }             Undo in the play view
// A change marked `alone` gets a request of its own, so that Undo takes back just that change.

import { newId } from "../shared/page.js";
import { form, seat, shownLink, view } from "./state.js";
import { revise } from "../shared/storage.js";

const MOST_IN_A_REQUEST = 40;
const MOST_PAGES = 50;
const pageId = newId();

export const UNDO = { undoes: true, says: "Undo", alone: true };

export let waiting = [];

/** Keep only the changes that pass a test, here and on the device. */
export function keepWaiting(test = () => true) {
  waiting = waiting.filter(test);
  form.toggleAttribute("data-waiting", waiting.length);
  // What foresight.js knows of each ruler holds only until something else changes.
  form.toggleAttribute("data-unforeseen", waiting.some(({ alone, open }) => alone && !open));
  const changes = waiting.filter((change) => !change.travel && !change.open);
  const owner = seat ?? waiting.find(({ travel }) => travel === "latest")?.to ?? shownLink();
  const own = changes.length ? [{ page: pageId, owner, changes }] : [];
  revise("waiting", (pages) => [...pages.filter(({ page }) => page !== pageId), ...own].slice(-MOST_PAGES));
}

/** Add a change. An unsent one that is `fleeting`, such as half a word, is replaced by its field's next. */
export function addWaiting(change) {
  const last = waiting.at(-1);
  if (change.fleeting && last?.fleeting && last.name === change.name && !last.op) waiting.pop();
  waiting.push({ ...change, id: newId(), view });
  keepWaiting();
}

/** Take over what other pages left unsent for this seat or link. */
export function adoptWaiting(link) {
  revise("waiting", (pages) => {
    const ours = pages.filter(({ page, owner }) => owner === (seat ?? link) && page !== pageId);
    waiting.push(...ours.flatMap(({ changes }) => changes));
    return pages.filter((page) => !ours.includes(page));
  });
  keepWaiting();
}

/** The changes of the next request. They get one id, `op`, by which the server knows a retry. */
export function nextRequest() {
  if (waiting[0] && !waiting[0].op) {
    const alone = waiting.findIndex((change) => change.alone || change.op);
    const changes = waiting.slice(0, Math.min(MOST_IN_A_REQUEST, alone < 0 ? Infinity : alone || 1));
    for (const change of changes) change.op = changes.at(-1).id;
    keepWaiting();
  }
  return waiting.filter(({ op }) => op === waiting[0].op);
}
