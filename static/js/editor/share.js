// Opens and closes the Share panel.

import { byId } from "../shared/page.js";
import { shownLink } from "./state.js";

document.addEventListener("answered", ({ detail: { open } }) => {
  if (open === "share" && !byId("share").open) byId("share").showModal();
});

// A tap on the backdrop has the dialog itself as its target.
document.addEventListener(
  "click",
  ({ target }) => target.matches("#share, #close-share") && byId("share").close(),
);

// Back closes the panel, and must not also undo a step behind it. This runs before the editor's listener.
addEventListener("popstate", () => {
  if (!byId("share").open) return;
  byId("share").close();
  history.pushState(history.state, "", `?${shownLink()}`);
});
