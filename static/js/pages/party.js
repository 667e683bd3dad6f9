// The GM's party page says when it is out of date, and when a command is not saved yet.

import { isOutdated, reasonOf } from "../shared/network.js";
import { byId, warn } from "../shared/page.js";
import "./screen.js"; // first, since it gives a command the id that is kept here
import { dropUnsent, keepUnsent, sendUnsent } from "./unsent.js";

const REFUSAL_MS = 15000;

function followParty() {
  const { links } = byId("party").dataset;
  let commandsUnderWay = 0;
  let heard = new Date();
  let refusal = { text: "", until: 0 };
  const isCommand = (ctx) => ctx.request.method === "POST";
  const isPoll = (ctx) => ctx.sourceElement.id === "party";
  const outOfDate = (reason) => `Out of date since ${heard.toLocaleTimeString()}. ${reason}`;

  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    if (isCommand(ctx)) {
      commandsUnderWay++;
      keepUnsent(ctx.request.action, new URLSearchParams(ctx.request.body));
      const { submitter, body } = ctx.request;
      const words = [submitter?.textContent.trim(), body.get("by")].filter(Boolean).join(" ");
      ctx.onTrouble = (reason) => {
        document.body.classList.add("unanswered");
        warn(`${reason} ${words} may not be saved yet, and other buttons are off until it is. Trying again…`);
      };
    } else if (isPoll(ctx)) ctx.onTrouble = (reason) => warn(outOfDate(reason));
  });

  document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    const reason = ctx.response.status < 400 ? "" : reasonOf(ctx.response, ctx.text);
    // This device's key was replaced or the table is gone, so the links on this page are dead.
    if (isPoll(ctx) && [403, 404].includes(ctx.response.status)) return location.reload();
    if (isCommand(ctx)) {
      commandsUnderWay--;
      dropUnsent(ctx.request.body);
      document.body.classList.remove("unanswered");
      refusal = { text: reason, until: Date.now() + REFUSAL_MS };
    } else if (!isPoll(ctx)) return;
    else if (reason) return warn(outOfDate(reason));
    if (isOutdated && !commandsUnderWay && !document.querySelector("#members :checked")) location.reload();
    heard = new Date();
    warn(Date.now() < refusal.until ? refusal.text : "");
  });

  document.addEventListener("htmx:after:swap", () => {
    if (byId("party").dataset.links !== links) location.reload();
  });

  // A tap on top of a command that may have landed would give it twice.
  document.addEventListener("click", (event) => {
    if (event.target.closest(".unanswered .once")) event.preventDefault();
  }, { capture: true });

  sendUnsent(
    (reason) => warn(`${reason} A command from before is not saved yet. Trying again…`),
    (response, text) => {
      const reason = response.ok ? "" : `A command from before was refused. ${reasonOf(response, text)}`;
      refusal = { text: reason, until: Date.now() + REFUSAL_MS };
      warn(reason);
      const party = byId("party");
      return response.ok && htmx.swap({ text, sourceElement: party, target: party, swap: "outerMorph" });
    },
  );

  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) htmx.trigger(byId("party"), "wake");
  });
}

if (byId("party")) followParty();
