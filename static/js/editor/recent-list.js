// The builder's fold of Recent characters. Its rows are made when it opens.

import { localTime } from "../shared/clock.js";
import { byId } from "../shared/page.js";
import { keepRecent, recentVersions } from "./recent.js";
import { state } from "./state.js";

function recentRow(version) {
  const { link, title, about, earlier, at } = version;
  const row = byId("recent-row").content.firstElementChild.cloneNode(true);
  const [anchor, small, button] = row.querySelectorAll("a, small, button");
  anchor.href = `/?${link}`;
  anchor.textContent = title;
  small.textContent = [earlier && "Earlier version", about, at && localTime(at)].filter(Boolean).join(" · ");
  button.ariaLabel = `Remove ${title}`;
  // A removed row stays in its place, struck out, so that it can be put back.
  button.onclick = () => {
    const removed = row.classList.toggle("removed");
    button.textContent = removed ? "Undo" : "Remove";
    button.ariaLabel = `${removed ? "Undo removing" : "Remove"} ${title}`;
    keepRecent(removed ? [] : [version], [link]);
  };
  return row;
}

function showRecent() {
  const fold = byId("recent");
  if (!fold) return;
  const versions = recentVersions();
  fold.hidden &&= !versions.length;
  // A player who comes back to an empty builder is offered their last character.
  const last = !state().about && versions.find(({ earlier }) => !earlier);
  byId("last").hidden = !last;
  if (last) Object.assign(byId("last"), { search: last.link, textContent: `Continue ${last.title}` });
  if (fold.open) fold.querySelector("ul").replaceChildren(...versions.map(recentRow));
}

byId("recent")?.addEventListener("toggle", showRecent);
document.addEventListener("answered", showRecent);
showRecent();
