// Moves what releases 0.1 and 0.2 stored into journals. tests/samples has what they left on a device.

import { newId } from "../page.js";
import { characters, earlierVersion, Journal } from "./journal.js";
import { isKept, stored } from "./store.js";

/** They kept a link's keys of play apart, as `played`, and the earlier values of those as `undo`. */
function moveCharacter({ undo = [], played = "", ...row }, position) {
  const rest = row.link.split("&").filter((pair) => !played.split("&").includes(pair));
  const links = [...undo.map((keys) => [...rest, keys].join("&")), row.link];
  const steps = undo.map((_, at) => ({ id: newId(), view: "play", before: links[at], after: links[at + 1] }));
  const journal = row.earlier ? earlierVersion(row.link) : new Journal(newId());
  journal.answer([], { ...row, steps, at: row.at ?? -position });
}

/** Changes with one `op` were sent together and may have arrived, so they stay one, under that id. */
function moveWaiting({ owner: link, changes }) {
  const isAtIt = ({ latest }) => latest.link === link && !latest.earlier;
  const journal = link.startsWith("/")
    ? new Journal(link)
    : characters().find(isAtIt) ?? new Journal(newId(), { link });
  for (const { id, op = id, edit, to, ...change } of changes) {
    const edits = [journal.get(`change ${op}`)?.fields[0][1], edit].filter(Boolean).join("&");
    const fields = [["edits", edits], ...(to === undefined ? [] : [["to", to]])];
    journal.add({ ...change, id: op, fields, fleeting: false });
  }
}

function moveCommand({ action, body }) {
  const table = action.match(/^\/tables\/\w+\//)[0];
  new Journal(table).add({ address: action, fields: [...new URLSearchParams(body)], says: "an earlier tap" });
}

export function moveReleased() {
  const movers = { recent: moveCharacter, waiting: moveWaiting, unsent: moveCommand };
  for (const [key, move] of Object.entries(movers)) {
    stored((storage) => {
      const rows = JSON.parse(storage[key]);
      storage.removeItem(key); // first, since the storage may have no room for both
      rows.forEach(move);
      if (!isKept("")) storage.setItem(key, JSON.stringify(rows));
    });
  }
}
