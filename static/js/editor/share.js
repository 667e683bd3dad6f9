// Opens and closes the Share panel.

import { byId } from "../shared/page.js";

document.addEventListener("answered", ({ detail: { open } }) => {
  if (open === "share" && !byId("share").open) byId("share").showModal();
});

// A tap on the backdrop has the dialog itself as its target.
document.addEventListener(
  "click",
  ({ target }) => target.matches("#share, #close-share") && byId("share").close(),
);
