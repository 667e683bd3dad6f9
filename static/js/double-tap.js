// A double tap on a `.once` button acts once. By the second tap another button may have moved under the
// finger, so an invisible element covers the spot for a moment.

import { on } from "./page.js";

const DOUBLE_TAP_MS = 500;
let resting, shield, waking;

function wake() {
  shield?.remove();
  resting = null;
}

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
