// Has the service worker (static/js/worker.js) keep the character's builder and play view as they now are.

import { shownLink, state } from "./state.js";

const QUIET_MS = 1500;
let keptLink, waitingForQuiet;

async function keepPages() {
  if (!state().about || keptLink === shownLink()) return;
  keptLink = shownLink();
  const otherView = document.querySelector("#ways a, #title a").href;
  await navigator.serviceWorker.register("/worker.js");
  (await navigator.serviceWorker.ready).active.postMessage([location.href.split("#")[0], otherView]);
}

function keepSoon() {
  clearTimeout(waitingForQuiet);
  // Offline, or in a private window, there is no worker to be had, and the page works all the same.
  waitingForQuiet = setTimeout(() => keepPages().catch(() => {}), QUIET_MS);
}

// Browsers have service workers only over HTTPS, and on the server's own machine.
if (navigator.serviceWorker) {
  document.addEventListener("settled", keepSoon);
  keepSoon();
}
