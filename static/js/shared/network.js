// Every request of every page goes through here, so all wait, retry and explain in one way.

const SLOW_MS = 1500;
const GIVE_UP_MS = 10000;
const RETRY_MS = 1500;
const NO_CONNECTION = "No connection.";

/** Whether the server has been upgraded since this page came from it. */
export let isOutdated;

/** The server's own words for a failure. A proxy's error page has none. */
export function reasonOf(response, text) {
  return response.headers.get("Content-Type")?.startsWith("text/plain") ? text : NO_CONNECTION;
}

/**
 * Like `fetch`, but tries until the server answers or `options.signal` aborts.
 * Meanwhile it calls `onTrouble` with the reason for the wait.
 */
export async function fetchUntilAnswered(address, options, onTrouble) {
  let slow = setTimeout(onTrouble, SLOW_MS, "The connection is slow.");
  for (;;) {
    const attempt = new AbortController();
    const giveUp = () => attempt.abort();
    const timer = setTimeout(giveUp, GIVE_UP_MS);
    options.signal?.addEventListener("abort", giveUp);
    let reason = NO_CONNECTION;
    try {
      options.signal?.throwIfAborted();
      const response = await fetch(address, { ...options, signal: attempt.signal });
      const text = await response.text();
      const release = response.headers.get("Sixscore-Release");
      isOutdated ||= release && release !== document.documentElement.dataset.release;
      // A 500 is a fault that would come again, and trying for ever would hold up all later changes.
      if (response.status <= 500) return new Response(text || null, response);
      reason = reasonOf(response, text);
    } catch (error) {
      if (options.signal?.aborted) throw error;
    } finally {
      clearTimeout(timer);
      slow = clearTimeout(slow);
    }
    onTrouble(reason);
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

// Make htmx send its own requests this way too.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  ctx.fetch = (address, options) => fetchUntilAnswered(address, options, (reason) => ctx.onTrouble?.(reason));
});
