// The page of a GM's own rules. It keeps them in its address, so that a reload loses nothing.

import { characters } from "../device/journal.js";
import { reasonOf } from "../device/network.js";
import { byId, newId, on, warn } from "../page.js";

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

/** The character that was open goes on under the new rules, as one step that Undo can take back. */
function carryOn(before, after) {
  const journal = characters().find(({ lastRead }) => lastRead.link === before && !lastRead.earlier);
  if (!journal || journal.waiting.length || before === after) return;
  const step = { id: newId(), view: "builder", before, after, lost: true };
  journal.answer([], { link: after, steps: [...journal.latest.steps, step], edited: step.id });
}

export function startHomebrew() {
  keepInAddress();
  on("htmx:config:request", (_, { ctx }) => {
    ctx.onTrouble = (reason) => warn(`${reason} Keep this page open. Trying again…`);
    Object.assign(ctx, { pressed: ctx.request.body.get("press"), scrolled: scrollY });
    // A button's answer replaces the form, and with it anything typed meanwhile.
    byId("brew").inert ||= Boolean(ctx.pressed);
  });
  on("htmx:after:request", (_, { ctx }) => {
    if (ctx.pressed) byId("brew").inert = false;
    if (ctx.hx.redirect?.startsWith("/?")) carryOn(byId("began").value, ctx.hx.redirect.slice(2));
    warn(ctx.response.status < 400 ? "" : reasonOf(ctx.response, ctx.text));
  });
  on("htmx:after:swap", (_, { ctx }) => {
    keepInAddress();
    if (ctx.pressed) findPlace(ctx);
  });
}
