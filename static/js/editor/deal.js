// The rulers of a pool, which is an array or a rolled set. A "stop" is one score's position on a ruler, and
// the "deal" says which stop each attribute holds. Taking a stop that another attribute holds swaps the two.
// The swap shows at once, before the server answers.

let held = []; // the deal: the stop of each ruler, or -1 for none
let pool; // the scores of the stops, to notice when they change

// The deal before a run of arrow keys. Each key swaps from it, so the stops that are passed over stay put.
let beforeArrows = null;

const poolRulers = () =>
  [...document.querySelectorAll(".pool")].map((ruler) => [...ruler.querySelectorAll("input")]);

/** Whether a change is to the ruler of a pool. */
export const isStop = ({ name }) => name?.endsWith("_stop");

function showDeal() {
  poolRulers().forEach((inputs, row) =>
    inputs.forEach((input, stop) => (input.checked = stop === held[row]))
  );
}

/** Make and show the swap that a change asks for. The change's edit becomes the whole new deal. */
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

/**
 * Choose between the page's deal and the one in the server's answer. The page's stands while swaps are
 * waiting, or if the two differ only between equal scores, which the server cannot tell apart.
 * With `anew`, or with a new pool, the server's is taken, and the waiting swaps are made again on top.
 */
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
