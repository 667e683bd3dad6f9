// A journal is all that this device knows of one character, seat or GM's screen. See docs/architecture.md.
//
// Each waiting change has a key of its own, so an answer in one tab cannot overwrite a tap in another.

import { newId } from "../page.js";
import { isKept, read, readAll, stored, write } from "./store.js";

const ANSWERS_KEPT = 8;

export class Journal {
  /** `first` stands in for `latest` while the device has none. */
  constructor(id, first = {}) {
    Object.assign(this, { id, lastRead: { steps: [], answered: [], ...first } });
  }

  get(name) {
    return read(`${this.id} ${name}`);
  }

  /** With no value, remove it. */
  set(name, value) {
    write(`${this.id} ${name}`, value);
  }

  /** The values whose names start with a word. */
  list(word) {
    return readAll((key) => key.startsWith(`${this.id} ${word}`)).map(([, value]) => value);
  }

  /** The last answered `link` with its `title` and `about`, and the `steps` that led there. */
  get latest() {
    return (this.lastRead = this.get("latest") ?? this.lastRead);
  }

  /** The changes that the server has yet to answer, oldest first. */
  get waiting() {
    const { answered } = this.latest;
    return this.list("change").filter(({ id }) => !answered.includes(id)).sort((a, b) => a.at - b.at);
  }

  add(change) {
    const at = Math.max(Date.now(), (this.waiting.at(-1)?.at ?? 0) + 1);
    const added = { id: newId(), ...change, at };
    if (!this.get("latest")) this.answer([]);
    this.set(`change ${added.id}`, added);
  }

  /**
   * One write sets the new values and takes the changes off the queue. Their keys stay for a while: if a slower
   * tab then writes an older answer over this one, they are waiting again, and are not lost.
   */
  answer(changes, values) {
    const answered = [...this.latest.answered, ...changes.map(({ id }) => id)];
    for (const id of answered.splice(0, this.latest.answered.length - ANSWERS_KEPT)) this.set(`change ${id}`);
    this.set("latest", { ...this.latest, at: Date.now(), ...values, answered });
    // With the storage full, the next page would not know that they were answered.
    if (!isKept(`${this.id} latest`)) { for (const { id } of changes) this.set(`change ${id}`); }
  }
}

/** The journals of characters that live in links, the last used first. A table's id is its path. */
export function characters() {
  const found = readAll((key) => key.endsWith(" latest") && !key.startsWith("/"));
  const journals = found.map(([key, latest]) => new Journal(key.split(" ")[0], latest));
  const usedAt = (journal) => Math.max(journal.lastRead.at, journal.get("opened") ?? -Infinity);
  return journals.sort((a, b) => usedAt(b) - usedAt(a));
}

/** The journal of a version from before a loss of work, which Recent characters lists. */
export const earlierVersion = (link) => new Journal(`earlier:${link}`, { link, earlier: true });

/**
 * Whose page this is, if the tab has been here before or a link of ours says: a journal's `id`, and the `at`
 * of any version that the storage had no room for.
 *
 * `history.state` will not do, since Chrome drops it if the address changes during a reload.
 */
export function ownerOfAddress(isRestored) {
  // After a reload has failed, Chrome calls the next a navigation, though not one that adds to the history.
  const isNew = performance.getEntriesByType("navigation")[0]?.type === "navigate" &&
    (globalThis.navigation?.activation?.navigationType ?? "push") === "push";
  const isReturn = isRestored || !isNew;
  const known = isReturn && stored(() => JSON.parse(sessionStorage[`owner ${location.search}`]));
  return known || { id: location.hash.match(/^#(\d+-[\d-]+)$/)?.[1] };
}

let retrying;

/** Replace the address with that of a link, and note for this tab that it is the journal's. */
export function putInAddress(journal, link) {
  const [search, owner] = [link && `?${link}`, { id: journal.id }];
  if (!isKept(`${journal.id} latest`)) owner.at = journal.latest.at;
  stored(() => sessionStorage.setItem(`owner ${search}`, JSON.stringify(owner)));
  clearTimeout(retrying);
  try {
    if (location.search + location.hash !== search) {
      history.replaceState(null, "", location.pathname + search);
    }
  } catch {
    // Safari refuses after 100 changes of the address in a few seconds.
    retrying = setTimeout(putInAddress, 1000, journal, link);
  }
}
