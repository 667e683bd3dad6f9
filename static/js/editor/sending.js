// Sends the waiting changes, one request at a time and in order, and shows each answer.

import { fetchUntilAnswered, isOutdated, reasonOf } from "../shared/network.js";
import { byId, warn } from "../shared/page.js";
import { settleControls } from "./controls.js";
import { clearNote, holdNote, morph, undoLink } from "./feedback.js";
import { form, isCopy, seat, shownLink, state } from "./state.js";
import { followPoll, record, shown, startOf } from "./versions.js";
import { addWaiting, keepWaiting, nextRequest, waiting } from "./waiting.js";

let busy = false;
let polling, pausing, onceSaved;

/** Queue a change, and send it. A `pause`, in milliseconds, first waits for more typing. */
export function submit(change, pause = 0) {
  addWaiting(change);
  if (!change.open) onceSaved = null; // the player has chosen to stay
  polling?.abort();
  clearTimeout(pausing);
  if (pause) pausing = setTimeout(sendWaiting, pause);
  else sendWaiting();
}

/** Hold back an event, such as a tap on a link, and call `instead` once every change is answered. */
export function afterSaving(event, instead) {
  if (!waiting.length) return;
  event.preventDefault();
  onceSaved = instead;
  sendWaiting();
}

/** Say why there is no answer yet, and what that means for the page and for each waiting press. */
function warnOfTrouble(reason) {
  const changes = waiting.filter(({ travel }) => !travel);
  const presses = changes.flatMap(({ says }) => says ?? []).join(", ");
  const sentences = [
    isCopy() ? "You are offline." : reason,
    waiting.some(({ travel, to }) => travel && to !== shownLink())
      ? "These numbers are out of date."
      : !changes.length && "This page may be out of date.",
    changes.length && `Your changes are kept on this device, but not saved yet${presses && ": " + presses}.`,
    onceSaved && "The page that you asked for is waiting too.",
    "Trying again…",
  ];
  warn(sentences.filter(Boolean).join(" "));
}

/** Make one request. True if its answer is now on the page. */
async function exchange(method, values, signal) {
  const { stamp, version } = state();
  const given = Object.entries({ ...values, from: shownLink(), stamp, version });
  const query = new URLSearchParams(given.filter(([, value]) => value !== undefined));
  for (const { value } of byId("state").querySelectorAll("[name=opened]")) query.append("opened", value);
  // A fold that opened by itself, for a problem, stays once that is mended.
  for (const fold of document.querySelectorAll("[data-loaded]")) query.append("opened", fold.dataset.loaded);
  const isChange = method === "POST";
  const address = form.getAttribute("action") + (isChange ? "" : `?${query}`);
  const options = { method, body: isChange ? query : null, headers: { "HX-Request": "true" }, signal };
  const response = await fetchUntilAnswered(address, options, warnOfTrouble);
  delete document.documentElement.dataset.kept;
  const text = await response.text();
  const isUpdate = response.headers.has("Sixscore-Update");
  const refusal = `${isChange ? "That change was not made. " : ""}${reasonOf(response, text)}`;
  warn(isUpdate || response.status === 204 ? "" : refusal);
  if (isUpdate) {
    await morph(text);
    document.title = `${state().title} · Sixscore`;
  }
  return isUpdate;
}

/** Send requests until no change waits. Does nothing if one is already under way. */
export async function sendWaiting() {
  if (busy) return;
  busy = true;
  for (let changes; (changes = nextRequest()).length;) {
    const [first] = changes;
    const { op, open, travel } = first;
    const played = first.undoes ? shown.undo.at(-1) ?? shown.played : undefined;
    const edits = changes.map(({ edit }) => edit).join("&");
    const answered = await exchange("POST", { edits, op, open, travel, played, to: startOf(first) });
    keepWaiting((change) => !changes.includes(change));
    settleControls(!("to" in first) && document.activeElement, first.alone);
    if (answered && !open) holdNote(record(first));
    document.dispatchEvent(new CustomEvent("answered", { detail: first }));
  }
  busy = false;
  if (onceSaved) onceSaved();
  else if (isOutdated) location.reload();
  onceSaved = null;
}

/** At a seat, catch up with the table. A change of the player's own cuts this short. */
export async function poll() {
  if (!seat || busy || waiting.length || document.hidden) return;
  busy = true;
  polling = new AbortController();
  const noted = byId("note").textContent;
  if (await exchange("GET", {}, polling.signal).catch(() => false)) {
    settleControls(document.activeElement, false);
    // Withdraw the offer of Undo if the GM changed the character, since it would undo that change too.
    if (byId("note").textContent !== noted) holdNote();
    else if (undoLink !== undefined && shownLink() !== shown.link) clearNote();
    followPoll();
  }
  busy = false;
  sendWaiting();
}
