// The GM's screen: All ticks everyone, and a command that has landed clears the ticks and the amount.

import { byId } from "../shared/page.js";

const ticks = () => document.querySelectorAll("#members [name=seat]");
const filledIn = () => String(new URLSearchParams(new FormData(byId("deal"))));

document.addEventListener("change", ({ target }) => {
  if (target.id === "everyone") { for (const tick of ticks()) tick.checked = target.checked; }
  if (target.name === "seat") byId("everyone").checked = false;
});

// With a mouse, the amount can be typed straight after a tick. A phone's keyboard would cover the party.
document.addEventListener("click", ({ target, pointerType }) => {
  if (target.form?.id === "deal" && target.type === "checkbox" && pointerType === "mouse") {
    byId("hit-by").focus({ preventScroll: true });
  }
});

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.id === "deal") ctx.filledIn = filledIn();
});

// Ticks that stayed would send the next hit to the wrong people. What was entered meanwhile is left alone.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.filledIn && ctx.response.status < 400 && ctx.filledIn === filledIn()) byId("deal").reset();
});
