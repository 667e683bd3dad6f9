// What the buttons of any page can ask for, by a `data-` attribute.

import { byId, on } from "./page.js";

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

// `data-ask` is a question to ask first.
on("click", (event) => {
  const question = event.target.closest("[data-ask]")?.dataset.ask;
  if (question && !event.defaultPrevented && !confirm(question)) event.preventDefault();
});
