// The invite offers this device's recent characters of the table's game. A tap fills in the link.

import { recentVersions } from "../editor/recent.js";
import { byId } from "../shared/page.js";

const MOST_OFFERED = 8;

function offerRecent(list) {
  // A row from before rows named their game is offered too, and the server checks it.
  const fits = ({ earlier, game }) => !earlier && (game ?? list.dataset.game) === list.dataset.game;
  const versions = recentVersions().filter(fits).slice(0, MOST_OFFERED);
  for (const { link, title, about } of versions) {
    const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const [label, text] = [made("label"), made("span", { textContent: title })];
    const choose = () => (byId("character").value = `${location.origin}/?${link}`);
    text.append(made("small", { textContent: about }));
    label.append(made("input", { type: "radio", name: "recent", onchange: choose }), text);
    list.append(label);
  }
  byId("bring").open ||= versions.length > 0;
}

if (byId("recent-choices")) offerRecent(byId("recent-choices"));
