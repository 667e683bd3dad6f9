// The characters that this device has had open, and the versions that steps have replaced.

import { load, revise } from "./storage.js";

// Counted apart, so that a long run of rerolls cannot push a character out.
const MOST_OF_A_KIND = 200;

export const recentVersions = () => load("localStorage", "recent") ?? [];

/** Put some versions first, and forget those with the `replaced` links. */
export function keepRecent(versions, replaced = []) {
  const gone = [...replaced, ...versions.map(({ link }) => link)];
  const counts = [0, 0];
  revise("recent", (rows) =>
    [...versions, ...rows.filter(({ link }) => !gone.includes(link))]
      .filter(({ about, earlier }) => about && counts[earlier ? 1 : 0]++ < MOST_OF_A_KIND));
}
