// The page of a GM's own rules keeps them in its address, so that a reload loses nothing.

import { reasonOf } from "../shared/network.js";
import { byId, warn } from "../shared/page.js";

function keepInAddress() {
  const { address } = byId("reading").dataset;
  if (address) history.replaceState(null, "", address);
}

if (byId("brew")) {
  keepInAddress();
  document.addEventListener("htmx:after:swap", keepInAddress);
  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    ctx.onTrouble = (reason) => warn(`${reason} Keep this page open. Trying again…`);
  });
  document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    warn(ctx.response.status < 400 ? "" : reasonOf(ctx.response, ctx.text));
  });
}
