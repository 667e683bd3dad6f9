// What the builder and the play view share: turns taps, typing, Back and leaving into changes.

import "../shared/double-tap.js";
import { byId, goLive } from "../shared/page.js";
import { changeOf, settleControls, touchedControls } from "./controls.js";
import { settleDeal } from "./deal.js";
import { clearNote, undoLink } from "./feedback.js";
import { recentVersions } from "./recent.js";
import { afterSaving, poll, sendWaiting, submit } from "./sending.js";
import { form, isCopy, seat, shownLink, view } from "./state.js";
import { arrive } from "./versions.js";
import "./share.js";
import { addWaiting, adoptWaiting, UNDO, waiting } from "./waiting.js";

const POLL_MS = 2000;
const TYPING_PAUSE_MS = { name: 120, rolls: 1200, other: 600 };
// These are sent when their form's button is pressed.
const ACTION_PARTS = /^(for|do|by|called|was|lasts|edge|target|operation|amount|type|when)$/;

function onControl(event) {
  const control = event.target;
  // Rulers act on "click", other controls on "input". A tap on the chosen stop fires no "input", yet it
  // matters while a roll is under way, which will change what is chosen.
  const counts = control.matches(".ruler input") === (event.type === "click");
  if (!counts || control.form !== form || !control.name) return;
  const pause = control.type === "text" ? TYPING_PAUSE_MS[control.name] ?? TYPING_PAUSE_MS.other : 0;
  submit(changeOf(control), pause);
}

const wordsOf = (button) => `${button.parentElement.dataset.says ?? ""} ${button.textContent}`.trim();

/**
 * Whether a second press counts while the first is unanswered. On a keypad it always does. For a death
 * save or a rest it is taken for a double tap, until the page has said that the first is waiting.
 */
const addsUp = (button) =>
  button.closest(".amounts, #hit") || (button.closest("#fallen, #rests") && byId("trouble").textContent);

function onSubmit(event) {
  const { submitter: button, target } = event;
  if (button?.hasAttribute("formaction")) return afterSaving(event, () => button.click());
  event.preventDefault();
  if (button?.name === "open") return submit({ open: button.value, says: wordsOf(button), alone: true });
  // A seat's Undo names the last step that the page has heard of, and a later one is still on its way.
  if (button?.id === "undo" && waiting.length) return submit(UNDO);
  if (button?.name !== "press" || !button.value) return sendWaiting();
  const parts = [...new FormData(target)].filter(([name]) => ACTION_PARTS.test(name));
  const edit = `${button.value}&${new URLSearchParams(parts)}`;
  if (addsUp(button) || !waiting.some((change) => change.edit === edit)) {
    const amount = button.closest("#hit") ? ` ${byId("amount").value}` : "";
    submit({ edit, says: wordsOf(button) + amount, alone: true });
  }
}

function onClick(event) {
  const { target } = event;
  const anchor = target.closest("a");
  if (anchor?.getAttribute("href").startsWith("#")) {
    // Move the focus ourselves. The browser's own jump adds a history entry, and Back would then undo
    // every edit made since.
    event.preventDefault();
    const place = byId(anchor.hash.slice(1));
    place.closest("details")?.setAttribute("open", "");
    (place.querySelector(".open select") ?? place.querySelector("select, button")).focus();
  } else if (anchor && !event.ctrlKey && !event.metaKey) {
    afterSaving(event, () => (location.href = anchor.href));
  } else if (target.matches("#offer button")) {
    if (target.id === "undo-loss") submit({ to: undoLink, alone: true });
    clearNote();
  }
}

function loadOpenFolds() {
  for (const { dataset: { loads } } of document.querySelectorAll("[data-loads][open]")) {
    if (!waiting.some(({ open }) => open === loads)) submit({ open: loads, alone: true });
  }
}

function onHistory() {
  const to = location.search.slice(1);
  if (to !== shownLink() || waiting.length) submit({ to, travel: "history", alone: true });
}

/** Catch up with the character's latest version, and with changes that an earlier page left unsent. */
function resume() {
  const latest = arrive();
  const mayBeBehind = latest !== shownLink() || (isCopy() && !seat);
  if (mayBeBehind) addWaiting({ to: latest, travel: "latest", alone: true });
  adoptWaiting(latest);
}

/** Take over the page from its plain form. Without htmx no answer could be shown, so the form stays. */
export function startEditor() {
  if (!globalThis.htmx) return;
  const touched = touchedControls();
  settleDeal(true, []);
  resume();
  for (const control of touched) addWaiting(changeOf(control));
  settleControls(document.activeElement, true);
  sendWaiting();

  document.addEventListener("input", onControl);
  document.addEventListener("click", onControl);
  document.addEventListener("click", onClick);
  document.addEventListener("submit", onSubmit);
  document.addEventListener("toggle", loadOpenFolds, { capture: true });
  document.addEventListener("answered", ({ detail: { open } }) => open || loadOpenFolds());
  document.addEventListener("visibilitychange", poll);
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted) return;
    resume();
    sendWaiting();
  });
  if (seat) setInterval(poll, POLL_MS);
  else addEventListener("popstate", onHistory);
  loadOpenFolds();
  goLive();
  const loadTheRest = () => import(form.dataset.later);
  document.addEventListener("answered", loadTheRest);
  if (seat || recentVersions().length || view === "play") loadTheRest();
  if (isCopy()) poll();
}
