// A double tap on a `.once` button acts once. By the second tap another button may have moved
// under the finger, so an invisible element covers the spot for a moment.

const REST_MS = 500;
const resting = new Set();

document.addEventListener("click", (event) => {
  const button = event.target.closest(".once");
  if (!button) return;
  if (resting.has(button)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const { x, y, width, height } = button.getBoundingClientRect();
  const shield = document.body.appendChild(document.createElement("div"));
  shield.className = "shield";
  shield.style.cssText =
    `position:fixed;z-index:9;left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
  shield.onmousedown = () => false; // the focus stays where it is
  resting.add(button);
  setTimeout(() => {
    shield.remove();
    resting.delete(button);
  }, REST_MS);
}, { capture: true });
