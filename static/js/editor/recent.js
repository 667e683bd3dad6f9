// Stores Recent characters: those that this device has had open, and their versions from before a loss.

import { load, revise } from "../shared/storage.js";

// Characters and earlier versions each have this limit, so that many rerolls cannot push a character out.
const MOST_OF_A_KIND = 200;

export const recentVersions = () => load("localStorage", "recent") ?? [];

/** Put some versions first, and forget the `replaced` links. Bare rules have no `about`, and are left out. */
export function keepRecent(versions, replaced = []) {
  const gone = [...replaced, ...versions.map(({ link }) => link)];
  const counts = [0, 0];
  revise("recent", (rows) =>
    [...versions, ...rows.filter(({ link }) => !gone.includes(link))]
      .filter(({ about, earlier }) => about && counts[earlier ? 1 : 0]++ < MOST_OF_A_KIND));
}
