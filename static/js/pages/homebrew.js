// The page of a GM's own rules. It keeps them in its address, so that a reload loses nothing.

import { reasonOf } from "../shared/network.js";
import { byId, warn } from "../shared/page.js";

function keepInAddress() {
  const { address } = byId("reading").dataset;
  if (address) history.replaceState(null, "", address);
}

/** After a button has replaced the form: stay in place, or go to a new row, or to what must be mended. */
function findPlace({ pressed, scrolled }) {
  if (document.querySelector("#brew [autofocus]")) return;
  const fault = pressed === "done" && document.querySelector("#fields .problem:not(:empty)");
  if (fault) return document.querySelector(`[aria-describedby=${fault.id}]`).focus();
  scrollTo(0, pressed.startsWith("start") ? 0 : scrolled);
  document.querySelector("#loss button")?.focus({ preventScroll: true });
}

if (byId("brew")) {
  keepInAddress();
  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    ctx.onTrouble = (reason) => warn(`${reason} Keep this page open. Trying again…`);
    Object.assign(ctx, { pressed: ctx.request.body.get("press"), scrolled: scrollY });
    // A button's answer replaces the form, and with it anything typed meanwhile.
    byId("brew").inert ||= Boolean(ctx.pressed);
  });
  document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    if (ctx.pressed) byId("brew").inert = false;
    warn(ctx.response.status < 400 ? "" : reasonOf(ctx.response, ctx.text));
  });
  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    keepInAddress();
    if (ctx.pressed) findPlace(ctx);
  });
}
