// The characters that this device has had open. One that is edited keeps its place.
const recent = {
  read() {
    try { return JSON.parse(localStorage.recent); } catch { return []; }
  },

  write(characters) {
    try { localStorage.recent = JSON.stringify(characters.slice(0, 30)); } catch { /* storage is off or full */ }
    this.show();
  },

  idOf(link) {
    return this.read().find((other) => other.link == link)?.id ?? Math.random();
  },

  keep(character) {
    this.write([character, ...this.read().filter(({ id, link }) => id != character.id && link != character.link)]);
  },

  show() {
    const fold = document.getElementById("recent"), characters = this.read();
    if (!fold) return;
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    fold.hidden = !characters.length;
    fold.lastElementChild.replaceChildren(...characters.map(({ id, link, title, about }) => {
      const item = make("li"), text = make("div");
      const remove = make("button", { type: "button", textContent: "Remove", ariaLabel: `Remove ${title}` });
      remove.onclick = () => {
        this.write(this.read().filter((other) => other.id != id));
        fold.firstElementChild.focus();
      };
      text.append(make("a", { href: `/?${link}`, textContent: title }), make("small", { textContent: about }));
      item.append(text, remove);
      return item;
    }));
  },
};
