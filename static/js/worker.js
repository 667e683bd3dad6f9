// The service worker. It keeps the last character's pages, and uses them only when the server does not
// answer, so an upgrade is never hidden behind a copy.

const PATIENCE_MS = 4000;
const kept = () => caches.open("last");
let keeping = Promise.resolve();

/** Replace all that is kept with these pages and what they load. If any cannot be had, nothing changes. */
async function keep(addresses) {
  const copies = new Map();
  for (const address of addresses) {
    const page = await fetch(address);
    const text = await page.text();
    if (page.status >= 500) return;
    if (!page.ok || page.redirected) continue; // the seat is gone, and so must its copy be
    const policy = page.headers.get("Content-Security-Policy");
    const headers = { "Content-Type": page.headers.get("Content-Type"), "Content-Security-Policy": policy };
    copies.set(address, new Response(text.replace("<html", "<html data-kept"), { headers }));
    for (const [asset] of text.matchAll(/\/static\/[\w.]+\?v=\w+/g)) copies.set(asset, await fetch(asset));
  }
  await caches.delete("last");
  const cache = await kept();
  for (const [address, copy] of copies) await cache.put(address, copy);
}

/** The copy of a page. The home screen's address leads to the last character. */
async function copyOf(request) {
  const cache = await kept();
  const exact = await cache.match(request, { ignoreVary: true });
  const { pathname, search } = new URL(request.url);
  const [last] = await cache.keys();
  return exact ?? (pathname === "/" && !search && last ? Response.redirect(last.url) : undefined);
}

async function answer(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const inTime = await Promise.race([fresh.catch(() => {}), late]);
  return inTime && inTime.status <= 500 ? inTime : await copyOf(request) ?? fresh;
}

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("message", (event) => {
  keeping = keeping.then(() => keep(event.data)).catch(() => {});
  event.waitUntil(keeping);
});

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  const isKeepable = mode === "navigate" || new URL(url).pathname.startsWith("/static/");
  if (method === "GET" && isKeepable) event.respondWith(answer(event.request));
});
