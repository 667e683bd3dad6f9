// The service worker. It keeps the last character's pages, and uses them only when the server does not
// answer, so an upgrade is never hidden behind a copy.

const PATIENCE_MS = 4000;
const QUIET_MS = 1500;

const kept = () => caches.open("last");
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));
const isAsset = (url) => new URL(url).pathname.startsWith("/static/");

let latest; // the addresses that are to be kept
let writing = Promise.resolve();

/** Change the cache once the earlier changes are done. */
const inTurn = (change) => (writing = writing.then(change, change));

/**
 * Put the copies of a character's pages under its new addresses. If the signal goes before new copies
 * arrive, a page can then tell from its address which version it must catch up with.
 */
async function move(before, now) {
  const cache = await kept();
  for (const [position, address] of before.entries()) {
    const copy = await cache.match(address);
    await cache.delete(address);
    if (copy) await cache.put(now[position], copy);
  }
}

/** New copies of these pages and what they load, by address. Throws if any cannot be had. */
async function fetchCopies(addresses) {
  const copies = new Map();
  for (const address of addresses) {
    const page = await fetch(address);
    const text = await page.text();
    if (page.status >= 500) throw new Error(text);
    if (!page.ok || page.redirected) continue; // the seat is gone, and so must its copy be
    const policy = page.headers.get("Content-Security-Policy");
    const headers = { "Content-Type": page.headers.get("Content-Type"), "Content-Security-Policy": policy };
    copies.set(address, new Response(text.replace("<html", "<html data-kept"), { headers }));
    for (const [asset] of text.matchAll(/\/static\/[\w.]+\?v=\w+/g)) {
      if (!copies.has(asset)) copies.set(asset, await fetch(asset));
    }
  }
  return copies;
}

async function replaceAll(copies) {
  await caches.delete("last");
  const cache = await kept();
  for (const [address, copy] of copies) await cache.put(address, copy);
}

/** Follow a character to its new addresses, and copy its pages once the taps pause. */
async function follow({ before, now }) {
  latest = now;
  await inTurn(() => move(before, now));
  await pause(QUIET_MS);
  if (latest !== now) return;
  const copies = await fetchCopies(now);
  await inTurn(() => latest === now && replaceAll(copies));
}

/** The copy of a page. The home screen's address leads to the last character. */
async function copyOf(request) {
  const cache = await kept();
  const exact = await cache.match(request, { ignoreVary: true });
  const { pathname, search } = new URL(request.url);
  const last = (await cache.keys()).find(({ url }) => !isAsset(url));
  return exact ?? (pathname === "/" && !search && last ? Response.redirect(last.url) : undefined);
}

async function answer(request) {
  const fresh = fetch(request);
  const inTime = await Promise.race([fresh.catch(() => {}), pause(PATIENCE_MS)]);
  return inTime && inTime.status <= 500 ? inTime : await copyOf(request) ?? fresh;
}

self.addEventListener("install", () => self.skipWaiting());

// This goes on after the page that sent the message is closed.
self.addEventListener("message", (event) => event.waitUntil(follow(event.data).catch(() => {})));

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method === "GET" && (mode === "navigate" || isAsset(url))) event.respondWith(answer(event.request));
});
