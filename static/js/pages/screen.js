// The GM's screen: All ticks everyone, and sending a command clears the ticks and the amount.

import { byId, newId } from "../shared/page.js";

const ticks = () => document.querySelectorAll("#members [name=seat]");
const controls = () => [...byId("deal").elements].filter(({ type }) => !["hidden", "submit"].includes(type));
const filledIn = () => controls().map(({ checked, value }) => ({ checked, value }));

document.addEventListener("change", ({ target }) => {
  if (target.id === "everyone") ticks().forEach((tick) => tick.checked = target.checked);
  if (target.name === "seat") byId("everyone").checked = false;
});

// With a mouse, the amount can be typed straight after a tick. A phone's keyboard would cover the party.
document.addEventListener("click", ({ target, pointerType }) => {
  if (target.form?.id === "deal" && target.type === "checkbox" && pointerType === "mouse") {
    byId("hit-by").focus({ preventScroll: true });
  }
});

// The form is cleared at once, or a second hit on a slow link would add its ticks and digits to the first's.
document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  if (ctx.sourceElement.id !== "deal") return;
  ctx.request.body.set("op", newId());
  ctx.sent = filledIn();
  byId("deal").reset();
  ctx.cleared = JSON.stringify(filledIn());
});

// A refused command comes back to be mended, unless another has been begun.
document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
  if (ctx.sent && ctx.response.status >= 400 && ctx.cleared === JSON.stringify(filledIn())) {
    controls().forEach((control, position) => Object.assign(control, ctx.sent[position]));
  }
});
