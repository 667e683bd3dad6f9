// Copy buttons. Plain HTTP has no navigator.clipboard, but copying a selection works everywhere.

import { byId } from "./page.js";

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.copy) return;
  const field = byId(target.dataset.copy);
  field.focus();
  field.select();
  if (!document.execCommand("copy")) return; // it stays selected, to be copied by hand
  target.textContent = "Copied";
  target.focus();
  setTimeout(() => (target.textContent = "Copy"), 2000);
});
