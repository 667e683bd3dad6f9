// Rulers of a pool: taking a stop that is in use swaps the two attributes, at once.

let held = []; // the stop of each ruler, or -1
let pool; // the scores of the stops
let beforeArrows = null; // arrow keys start from one deal, so that crossing a ruler makes one swap

const poolRulers = () => [...document.querySelectorAll(".pool")].map((ruler) => [...ruler.querySelectorAll("input")]);

export const isStop = ({ name }) => name?.endsWith("_stop");

function showDeal() {
  poolRulers().forEach((inputs, row) => inputs.forEach((input, stop) => (input.checked = stop === held[row])));
}

/** Swap for a change to a stop, and give it the whole deal as its edit. */
export function takeStop(change) {
  const row = poolRulers().findIndex(([input]) => input.name === change.name);
  if (row < 0) return;
  const before = beforeArrows ?? held;
  const stop = Number(change.value);
  held = before.map((own, other) => (other === row ? stop : own === stop ? before[row] : own));
  change.edit = `deal=${held}`;
  change.fleeting = Boolean(beforeArrows);
  showDeal();
}

/** After an answer. Our deal stands if the server has yet to hear of it, or differs only between equal scores. */
export function settleDeal(anew, waitingStops) {
  const stops = document.querySelector(".pool")?.dataset.stops;
  const served = poolRulers().map((inputs) => inputs.findIndex((input) => input.defaultChecked));
  const scores = (deal) => String(deal.map((stop) => stops.split(",")[stop]));
  if (anew || stops !== pool || (stops && !waitingStops.length && scores(served) !== scores(held))) {
    [pool, held, beforeArrows] = [stops, served, null];
    waitingStops.forEach(takeStop);
  }
  showDeal();
}

document.addEventListener("keydown", ({ key }) => {
  beforeArrows = key?.startsWith("Arrow") ? (beforeArrows ?? held) : null;
});
document.addEventListener("pointerdown", () => (beforeArrows = null));
