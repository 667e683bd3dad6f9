// Where each version of the character goes: the address, the history, Recent characters and Undo.
//
// Each answer says what kind of turn the change was:
//   "edit"  the new version replaces the old one everywhere
//   "step"  it also gets a history entry, so that Back returns to the old one
//   "loss"  a step that discards work, so the old version also stays in Recent characters

import { newId } from "../shared/page.js";
import { keepRecent, recentVersions } from "./recent.js";
import { isCopy, seat, shownLink, state } from "./state.js";
import { load, save } from "../shared/storage.js";
import { waiting } from "./waiting.js";

const MOST_UNDOS = 100;

/** The version on the page. Its `undo` holds the earlier states of play, oldest first. */
export let shown;
let characterId; // the same for one character's versions, across the pages of this tab

// The present run of changes to one field: its `name`, the version at its `start`, and whether it has
// `stepped`, that is, had a turn other than an edit. From then on each change is made from the start again.
// So arrowing past a game in a list, or emptying a field to retype it, loses nothing.
let run;

function readVersion() {
  const { title, about, game, played } = state();
  const link = shownLink();
  const undo = recentVersions().find((version) => version.link === link)?.undo ?? [];
  return { link, title, about, game, played, undo, at: Date.now() };
}

function showInAddress(isNewEntry) {
  const address = location.pathname + (shown.link && `?${shown.link}`);
  const moved = address !== location.pathname + location.search;
  if (moved || !history.state) {
    try {
      history[moved && isNewEntry ? "pushState" : "replaceState"](characterId, "", address);
    } catch {
      // Safari refuses after 100 changes of the address in a few seconds.
      setTimeout(showInAddress, 1000, isNewEntry);
    }
  }
  save("sessionStorage", characterId, shown.link);
  save("sessionStorage", "last", characterId);
}

/**
 * Start from the version on the page, and give the character's latest link. The two differ when Back
 * has brought up an old page, as on returning from the play view, or when a copy is behind its address.
 */
export function arrive() {
  [shown, run] = [readVersion(), null];
  if (seat) return shown.link;
  const last = load("sessionStorage", "last");
  const isLast = load("sessionStorage", last) === shown.link;
  characterId = typeof history.state === "string" ? history.state : isLast ? last : newId();
  const latest = isCopy() ? location.search.slice(1) : load("sessionStorage", characterId) ?? shown.link;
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

/** Start again from the page if a poll has changed the character. */
export function followPoll() {
  if (shownLink() !== shown.link) arrive();
}

/** The states of play that Undo can return to, once a change has been answered. */
function undoAfter(change, before, isLoss) {
  if (change.undoes) return before.undo.slice(0, -1);
  if (shown.played === before.played) return before.undo;
  return isLoss || "to" in change ? shown.undo : [...before.undo, before.played].slice(-MOST_UNDOS);
}

/** Note the version that a change has made. Gives the link that Undo returns to, if work was lost. */
export function record(change) {
  const { turn } = state();
  const [before, isLoss] = [shown, turn === "loss"];
  shown = readVersion();
  shown.undo = undoAfter(change, before, isLoss);
  const earlier = isLoss ? [{ ...run.start, earlier: true }] : [];
  if (seat) keepRecent(earlier);
  else {
    keepRecent([shown, ...earlier], [before.link, ...(run.stepped ? [run.start.link] : [])]);
    // If a Back or Forward is still waiting, the address already shows where it leads, so leave it alone.
    if (!waiting.some(({ travel }) => travel)) {
      showInAddress(turn !== "edit" && !run.stepped && !change.travel);
    }
  }
  run.stepped ||= turn !== "edit";
  return isLoss ? run.start.link : undefined;
}
