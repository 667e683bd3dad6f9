// Rulers of a pool: taking a stop that is in use swaps the two attributes, at once.
const deal = {
  held: [], // the stop of each ruler, or -1
  rulers: () => [...document.querySelectorAll(".pool")].map((ruler) => [...ruler.querySelectorAll("input")]),

  // Arrow keys start from the same deal each time, so crossing a ruler makes one swap.
  take(name, stop) {
    const rulers = this.rulers(), row = rulers.findIndex(([input]) => input.name == name);
    if (row < 0) return;
    const before = this.beforeArrows ?? this.held;
    this.held = before.map((own, n) => (n == row ? stop : own == stop ? before[row] : own));
    this.show();
  },

  show() {
    this.rulers().forEach((inputs, row) => inputs.forEach((input, stop) => (input.checked = stop == this.held[row])));
  },

  // After an answer. Ours stands if the server has yet to hear of it, or differs only between equal scores.
  settle(anew, waiting) {
    const stops = document.querySelector(".pool")?.dataset.stops;
    const served = this.rulers().map((inputs) => inputs.findIndex((input) => input.defaultChecked));
    const scores = (held) => String(held.map((stop) => stops.split(",")[stop]));
    if (anew || stops != this.stops || (stops && !waiting.length && scores(served) != scores(this.held))) {
      Object.assign(this, { stops, held: served, beforeArrows: null });
      for (const { name, value } of waiting) this.take(name, +value);
    }
    this.show();
  },
};

document.addEventListener("keydown", ({ key }) => {
  deal.beforeArrows = key?.startsWith("Arrow") ? (deal.beforeArrows ?? deal.held) : null;
});
document.addEventListener("pointerdown", () => (deal.beforeArrows = null));
