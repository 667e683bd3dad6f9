// Has the service worker (static/js/worker.js) keep the character's builder and play view as they now are.

import { byId } from "../shared/page.js";
import { isCopy, seat, shownLink, state } from "./state.js";

const otherView = () => document.querySelector("#ways a, #title a");
const addressesOf = (search) => [location.pathname, otherView().pathname].map((path) => path + search);

function keepPages() {
  // Offline, or in a private window, there is no worker to be had, and the page works all the same.
  navigator.serviceWorker.register("/worker.js").catch(() => {});
  let addresses = addressesOf(seat ? "" : location.search);
  let keptLink;

  function tellWorker() {
    if (isCopy() || !state().about || keptLink === shownLink()) return;
    keptLink = shownLink();
    const move = { before: addresses, now: addressesOf(seat ? "" : `?${keptLink}`) };
    addresses = move.now;
    navigator.serviceWorker.ready.then(({ active }) => active.postMessage(move));
  }

  document.addEventListener("settled", tellWorker);
  tellWorker();

  // The editor holds a link back until every change is answered. A kept page can take them over instead.
  document.addEventListener("click", async ({ target }) => {
    if (target !== otherView() || !byId("trouble").textContent) return;
    if (await caches.match(addresses[1])) location.href = addresses[1];
  });
}

// Browsers have service workers only over HTTPS, and on the server's own machine.
if (navigator.serviceWorker) keepPages();
