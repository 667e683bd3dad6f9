// Which journal this page shows, and how each of its changes becomes a request and then a step to undo.

import { characters, earlierVersion, idInAddress, Journal, putInAddress } from "../device/journal.js";
import { all, announce, isOfflineCopy, newId } from "../page.js";
import { form, seat, shownLink, shownVersion, state, view } from "./state.js";

const STEPS_IN_CHARACTERS = 60000; // the room for one journal's steps

export let journal;
let seen; // the journal's latest and waiting, as this page last read them
let seenEdit; // the id of the last change from a builder that this page knows of
let caughtUpWith; // the journal's link that the page shows
let toOpen = []; // the folds and forms to ask for

/** Find the page's journal. Only a reload, Back, Forward or a link of ours leads on to a later version. */
export function arrive() {
  const link = isOfflineCopy() ? location.search.slice(1) : shownLink();
  const version = { ...shownVersion(), link };
  // A link with only rules starts a new character, unless changes made to it are still waiting.
  const isAtIt = ({ latest, waiting }) => latest.link === link && (latest.about || waiting.length);
  const others = () => characters().filter(({ lastRead }) => lastRead.link === link && !lastRead.earlier);
  journal = new Journal(seat ?? idInAddress() ?? others().find(isAtIt)?.id ?? newId(), version);
  [seenEdit, caughtUpWith] = [lastEdit(), isOfflineCopy() ? undefined : link];
  if (seat) return;
  // If the storage was full, the address got further than the journal.
  const isStale = journal.latest.at < history.state?.at;
  if (isStale || (version.about && !journal.get("latest"))) journal.answer([], version);
  if (version.about) journal.set("opened", Date.now());
  putInAddress(journal, link);
}

const lastEdit = () => journal.waiting.findLast(isEdit)?.id ?? journal.latest.edited;
const isEdit = (change) => change.view === "builder";

/** Whether another tab's builder has changed the character. People duplicate a tab to compare two builds. */
const isBehind = () => !seat && view === "builder" && lastEdit() !== seenEdit;

function makeCopy() {
  journal = new Journal(newId(), seen.latest);
  for (const change of seen.waiting) journal.add(change);
  putInAddress(journal, shownLink());
  announce("copied");
}

/** The journal as this page is to show it. One that is behind stays as it was, or goes on as a copy. */
export function current() {
  if (isBehind() && seen.waiting.length) makeCopy();
  if (!isBehind()) seen = { latest: journal.latest, waiting: journal.waiting };
  return seen;
}

/** A change, marked as this page's. Call it just before the change joins the journal. */
export function own(change) {
  if (isBehind()) makeCopy();
  return { ...change, view, id: seenEdit = newId() };
}

export const open = (part) => toOpen.includes(part) || toOpen.push(part);
export const isOutOfDate = () => !seat && current().latest.link !== shownLink();

/** The step that Undo would take back. Each view undoes its own, so no hit is healed from the builder. */
export const lastStep = (itsView = view) => current().latest.steps.findLast((step) => step.view === itsView);

/** The first waiting change. Of several to one field, such as the letters of a name, the last stands for all. */
function firstChanges([first, ...later]) {
  const end = later.findIndex(({ name, fleeting }) => !(fleeting && first.fleeting && name === first.name));
  return first ? [first, ...later.slice(0, end < 0 ? Infinity : end)] : [];
}

/** The next request: a change, or else the wish to catch up with the journal or to open something. */
export function nextRequest() {
  const { latest, waiting } = current();
  const start = seat ? shownVersion() : latest;
  const changes = firstChanges(waiting);
  const [change, opening] = [changes.at(-1), changes.length ? [] : toOpen.slice(0, 1)];
  const isCaughtUp = seat ? caughtUpWith !== undefined : caughtUpWith === latest.link;
  if (!change && !opening.length && isCaughtUp) return;

  // More of the same field is one step. After a loss it starts again from before the loss, so that arrowing
  // past a game in a list, or emptying a field to retype it, loses nothing.
  const step = change && lastStep(change.view);
  const isSameField = change?.name && step?.name === change.name && step.after === start.link;
  const replaced = change?.undoes || (isSameField && (step.lost || change.fleeting)) ? step : undefined;

  const body = new URLSearchParams(change?.fields);
  const values = { op: change?.id };
  if (start.link !== shownLink()) values.latest = start.link;
  if (change?.undoes && seat && change.view === "play") values.edits = "do=undo"; // the table's log knows which
  else if (change?.undoes || replaced?.lost) {
    [values.to, values.after] = [step?.before ?? start.link, step?.after];
  }
  for (const { name, value } of all("#state input:not([name=op])")) body.append(name, value);
  for (const [key, value] of Object.entries(values)) if (value !== undefined) body.set(key, value);
  if (!body.has("edits")) body.set("edits", "");
  // A fold that opened by itself, for a problem, stays once that is mended.
  for (const { dataset } of all("[data-loaded]")) body.append("opened", dataset.loaded);
  for (const part of opening) body.append("open", part);

  const isWanted = () => {
    const now = current();
    return (seat || now.latest.link === start.link) && (!change || now.waiting[0]?.id === changes[0].id);
  };
  const answered = (isShown) => {
    if (!isWanted()) return;
    toOpen = toOpen.filter((part) => !opening.includes(part));
    if (change || (isShown && !seat && start.about !== state().about && !isBehind())) {
      record(changes, start, replaced, isShown);
    }
    caughtUpWith = change && isShown ? shownLink() : start.link;
    if (isShown && !seat) putInAddress(journal, shownLink());
    announce("answered", { change, opening, isShown });
  };
  return { address: form.getAttribute("hx-post"), body, changes, htmx: { swap: "none" }, isWanted, answered };
}

/** Write an answer into the journal: the new version, the step to it, and any version that it discards. */
function record(changes, start, replaced, isShown) {
  const change = changes.at(-1);
  const edited = changes.findLast(isEdit)?.id ?? journal.latest.edited;
  if (!isShown) return journal.answer(changes, { edited });
  const version = shownVersion();
  const steps = seen.latest.steps.filter((step) => step.id !== replaced?.id);
  const [before, lost] = [replaced?.before ?? state().before ?? start.link, "lost" in state()];
  if (change && !change.undoes && before !== version.link) {
    const { id, view, name } = change;
    steps.push({ id, view, name, before, after: version.link, lost: lost || replaced?.lost });
  }
  while (steps.length > 1 && JSON.stringify(steps).length > STEPS_IN_CHARACTERS) steps.shift();
  if (start.about && (change?.undoes ? replaced?.lost : lost && !replaced?.lost)) {
    const { title, about, game } = start;
    earlierVersion(start.link).answer([], { title, about, game });
  }
  if (!seat) earlierVersion(version.link).set("latest", undefined);
  journal.answer(changes, { ...version, steps, edited });
}
