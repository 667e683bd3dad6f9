// The GM's commands that have no answer yet. The device keeps them, since a phone may drop the page
// without a word, and the next party page sends them. Each has its id, so none acts twice.

import { fetchUntilAnswered } from "../shared/network.js";
import { load, revise } from "../shared/storage.js";

export const keepUnsent = (action, body) =>
  revise("unsent", (all) => [...all, { action, body: String(body) }]);

export const dropUnsent = (body) =>
  revise("unsent", (all) => all.filter((kept) => kept.body !== String(body)));

/** Send what earlier pages of this table left, in order, and pass on each answer with its text. */
export async function sendUnsent(onTrouble, onAnswer) {
  const left = load("localStorage", "unsent") ?? [];
  for (const { action, body } of left.filter(({ action }) => action.startsWith(location.pathname))) {
    const options = { method: "POST", body: new URLSearchParams(body), headers: { "HX-Request": "true" } };
    const response = await fetchUntilAnswered(action, options, onTrouble);
    dropUnsent(body);
    await onAnswer(response, await response.text());
  }
}
