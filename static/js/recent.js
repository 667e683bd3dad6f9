// The characters that this device has had open. An edit replaces the link that it began from.
const recent = {
  read() {
    try { return JSON.parse(localStorage.recent); } catch { return []; }
  },

  write(characters) {
    try { localStorage.recent = JSON.stringify(characters.slice(0, 50)); } catch { /* storage is off or full */ }
    this.show();
  },

  keep(character, replaced) {
    this.write([character, ...this.read().filter(({ link }) => link !== replaced && link != character.link)]);
  },

  show() {
    const fold = document.getElementById("recent"), characters = this.read();
    if (!fold) return;
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    fold.hidden = !characters.length;
    fold.lastElementChild.replaceChildren(...characters.map(({ link, title, about }) => {
      const item = make("li"), text = make("div");
      const remove = make("button", { type: "button", textContent: "Remove", ariaLabel: `Remove ${title}` });
      remove.onclick = () => {
        this.write(this.read().filter((other) => other.link != link));
        fold.firstElementChild.focus();
      };
      text.append(make("a", { href: `/?${link}`, textContent: title }), make("small", { textContent: about }));
      item.append(text, remove);
      return item;
    }));
  },
};
