// What the buttons of any page can ask for, by a class or a `data-` attribute.

import { byId, on } from "./page.js";

const DOUBLE_TAP_MS = 500;
let resting, shield, waking;

function wake() {
  shield?.remove();
  resting = null;
}

// A double tap on a `.once` button acts once. By the second tap another button may have moved under the
// finger, so an invisible element covers the spot for a moment.
on("click", (event) => {
  const button = event.target.closest(".once");
  if (event.target === shield || (button && button === resting)) {
    event.preventDefault();
    return event.stopPropagation();
  }
  wake(); // after a tap elsewhere, the next on that button is meant
  if (!button) return;
  const { x, y, width, height } = button.getBoundingClientRect();
  [resting, shield] = [button, document.body.appendChild(document.createElement("div"))];
  shield.className = "shield";
  shield.style.cssText =
    `position:fixed;z-index:9;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  shield.onmousedown = () => false; // the focus stays where it is
  clearTimeout(waking);
  waking = setTimeout(wake, DOUBLE_TAP_MS);
}, { capture: true });

// `data-copy` names a field. Plain HTTP has no navigator.clipboard, but copying a selection works everywhere.
on("click", ({ target }) => {
  if (!target.dataset.copy) return;
  byId(target.dataset.copy).focus();
  byId(target.dataset.copy).select();
  if (!document.execCommand("copy")) return; // it stays selected, to be copied by hand
  target.textContent = "Copied";
  target.focus();
  setTimeout(() => (target.textContent = "Copy"), 2000);
});

// Enter in a field under `data-enter` goes to the main button there. It is "click", or else "focus" where
// Enter could mean several buttons, as damage or healing after an amount.
on("keydown", (event) => {
  const group = event.key === "Enter" && event.target.matches("input") &&
    event.target.closest("[data-enter]");
  if (!group) return;
  event.preventDefault();
  group.querySelector(".primary")[group.dataset.enter]();
});
