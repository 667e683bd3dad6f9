// Which journal this page shows. It is the page's own for as long as no other tab's builder gets ahead.

import { characters, Journal, ownerOfAddress, putInAddress } from "../device/journal.js";
import { announce, isOfflineCopy, newId } from "../page.js";
import { seat, shownLink, shownVersion, view } from "./state.js";

export let journal;
let seen; // the journal's latest and waiting, as this page last read them
let seenEdit; // the id of the last change from a builder that this page knows of

export const isEdit = (change) => change.view === "builder";
const lastEdit = () => journal.waiting.findLast(isEdit)?.id ?? journal.latest.edited;

/** Whether another tab's builder has changed the character. People duplicate a tab to compare two builds. */
export const isBehind = () => !seat && view === "builder" && lastEdit() !== seenEdit;

/** Find the page's journal. Only a reload, Back, Forward or a link of ours leads on to a later version. */
export function arrive(isRestored) {
  const link = isOfflineCopy() && !seat ? location.search.slice(1) : shownLink();
  const version = { ...shownVersion(), link };
  // A link with only rules starts a new character, unless changes made to it are still waiting.
  const isAtIt = (other) =>
    other.lastRead.link === link && !other.lastRead.earlier && (other.lastRead.about || other.waiting.length);
  const owner = ownerOfAddress(isRestored);
  journal = new Journal(seat ?? owner.id ?? characters().find(isAtIt)?.id ?? newId(), version);
  seenEdit = lastEdit();
  if (seat) return isOfflineCopy() || noteVersion();
  // If the storage was full, the address got further than the journal.
  const isStale = journal.latest.at < owner.at;
  if (isStale || (version.about && !journal.get("latest"))) journal.answer([], version);
  else if (journal.latest.link === link && !isOfflineCopy()) noteVersion();
  if (version.about) journal.set("opened", Date.now());
  putInAddress(journal, link);
}

/** Take what the server has just shown as the latest, unless changes wait that were made to another version. */
export function noteVersion() {
  const [{ latest, waiting }, version] = [current(), shownVersion()];
  const isNews = latest.link !== version.link || latest.about !== version.about;
  if (isNews && !waiting.length && !isBehind()) journal.answer([], version);
}

/** Go on in a new journal, from the version that this page shows. */
export function makeCopy() {
  journal = new Journal(newId(), seen.latest);
  journal.answer([]);
  for (const change of seen.waiting) journal.add(change);
  putInAddress(journal, shownLink());
  announce("copied");
}

/** The journal as this page is to show it. One that is behind stays as it was, or goes on as a copy. */
export function current() {
  if (isBehind()) {
    if (!seen.waiting.length) return seen;
    makeCopy();
  }
  seen = { latest: journal.latest, waiting: journal.waiting };
  return seen;
}

/** A change, marked as this page's. Call it just before the change joins the journal. */
export function own(change) {
  if (isBehind()) makeCopy();
  return { ...change, view, id: seenEdit = newId() };
}

/** The step that Undo would take back. Each view undoes its own, so no hit is healed from the builder. */
export const lastStep = (itsView) => current().latest.steps.findLast((step) => step.view === itsView);
