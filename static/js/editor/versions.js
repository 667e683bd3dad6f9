// Where each version of the character goes: the address, the history, Recent characters and Undo.
//
// The server names each turn. An "edit" replaces the version before it. A "step" does too, but Back
// returns to it. A "loss" discards work, so the version before it also stays among the recent ones.

import { keepRecent, recentVersions } from "./recent.js";
import { newId, seat, shownLink, state } from "./state.js";
import { load, save } from "./storage.js";
import { waiting } from "./waiting.js";

const MOST_UNDOS = 100;

/** The version on the page. Its `undo` holds the earlier states of play, oldest first. */
export let shown;
let characterId; // the same for one character's versions, across the pages of this tab

// Changes to one field in a row are one turn, each made from the version before the first. So passing
// over an option, or emptying a field to retype it, drops nothing.
let run;

function readVersion() {
  const { title, about, played } = state();
  const link = shownLink();
  const undo = recentVersions().find((version) => version.link === link)?.undo ?? [];
  return { link, title, about, played, undo, at: Date.now() };
}

function showInAddress(isNewEntry) {
  const address = location.pathname + (shown.link && `?${shown.link}`);
  const moved = address !== location.pathname + location.search;
  if (moved || !history.state) history[moved && isNewEntry ? "pushState" : "replaceState"](characterId, "", address);
  save("sessionStorage", characterId, shown.link);
  save("sessionStorage", "last", characterId);
}

/** Begin at the page as it is. Gives the character's latest link, which Back from another page is behind. */
export function arrive() {
  [shown, run] = [readVersion(), null];
  if (seat) return shown.link;
  const last = load("sessionStorage", "last");
  const isLast = load("sessionStorage", last) === shown.link;
  characterId = typeof history.state === "string" ? history.state : isLast ? last : newId();
  const latest = load("sessionStorage", characterId) ?? shown.link;
  if (latest === shown.link) {
    keepRecent([shown]);
    showInAddress(false);
  }
  return latest;
}

/** The link that a change is to start from, if not from the one on the page. */
export function startOf(change) {
  const goesOn = change.name && change.name === run?.name && (run.stepped || change.fleeting);
  if (!goesOn) run = { name: change.name, start: shown, stepped: false };
  return run.stepped ? run.start.link : change.to;
}

/** After a poll, which may have brought the GM's changes. */
export function followPoll() {
  if (shownLink() !== shown.link) arrive();
}

function undoAfter(change, before, isLoss) {
  if (change.undoes) return before.undo.slice(0, -1);
  if (shown.played === before.played) return before.undo;
  return isLoss || "to" in change ? shown.undo : [...before.undo, before.played].slice(-MOST_UNDOS);
}

/** File the server's answer to a change. Gives the link that Undo returns to, if work was lost. */
export function record(change) {
  const { turn } = state();
  const [before, isLoss] = [shown, turn === "loss"];
  shown = readVersion();
  shown.undo = undoAfter(change, before, isLoss);
  const earlier = isLoss ? [{ ...run.start, earlier: true }] : [];
  if (seat) keepRecent(earlier);
  else {
    keepRecent([shown, ...earlier], [before.link, ...(run.stepped ? [run.start.link] : [])]);
    // While Back waits its turn, the address is already that of the version to come.
    if (!waiting.some(({ travel }) => travel)) showInAddress(turn !== "edit" && !run.stepped && !change.travel);
  }
  run.stepped ||= turn !== "edit";
  return isLoss ? run.start.link : undefined;
}
