// The digits for damage and healing. They spare a phone its keyboard, which would cover the page.

import { byId } from "../shared/page.js";

const MOST_DIGITS = 3;

document.addEventListener("click", ({ target }) => {
  const amount = byId("amount");
  if (target.id === "erase") amount.value = amount.value.slice(0, -1);
  if (!target.matches(".digits button")) return;
  // A fourth digit starts a new number, so that the first three cannot be sent by mistake.
  const kept = amount.value.length < MOST_DIGITS ? amount.value.replace(/^0/, "") : "";
  amount.value = kept + target.value;
});
