// Has the service worker (static/js/worker.js) keep the character's pages, and a home-screen icon open it.

import { all, isOfflineCopy, on } from "../page.js";
import { seat, state } from "./state.js";

const QUIET_MS = 1500;
const manifest = document.querySelector("[rel=manifest]");
let told, pausing;

// Browsers have service workers only over HTTPS and on the server's own machine, and not in private windows.
navigator.serviceWorker?.register("/worker.js").catch(() => {});
const tellWorker = (message) =>
  navigator.serviceWorker?.ready.then(({ active }) => active.postMessage(message));

on("version", (_, { journal, link }) => {
  if (isOfflineCopy() || !(seat || state().about) || told === link) return;
  told = link;
  // Back may lead to the address of any version, and the latest goes first.
  const links = [link, ...journal.latest.steps.map(({ before }) => before)].filter(Boolean);
  const paths = new Set([location.pathname, ...all("a[data-own]").map(({ pathname }) => pathname)]);
  tellWorker({ id: journal.id, paths: [...paths], searches: seat ? [""] : links.map((each) => `?${each}`) });
  if (seat) return;
  // The icon may get storage of its own, so it has the link. Wherever it has the journal, that leads on.
  const start = new URLSearchParams({ start: `${location.pathname}?${link}#${journal.id}` });
  clearTimeout(pausing);
  pausing = setTimeout(() => (manifest.href = `/manifest.json?${start}`), QUIET_MS);
});

on("refused", () => tellWorker(null));
