// Changes wait in one queue and go out in order, so none is lost to a slow or failed request.
// An item is a field's new value, a `press` of a button, or a link to `go` back or forward to.
const $ = (id) => document.getElementById(id);
const form = $("editor"), seated = form.getAttribute("method") == "post"; // form.method is a field
const link = () => $("state").firstElementChild.value;
const isStop = ({ name }) => name?.endsWith("_stop");
const local = ["for", "do", "by", "called"]; // parts of an action, sent when its button is pressed
let queue = [], sending = null, timer, fading, whenDone, depth = history.state?.depth ?? 0;

function add(item, pause = 0) {
  if (item.typed && queue.at(-1)?.name == item.name) queue.pop();
  queue.push(item);
  clearTimeout(timer);
  if (pause) timer = setTimeout(send, pause);
  else send();
}

function send() {
  if (sending) return;
  if (!queue.length && !$("state").dataset.later) return whenDone?.(), (whenDone = null);
  // A step goes alone, so that Back undoes just that, and a retry repeats just that.
  const step = queue.findIndex((item) => item.step);
  const items = queue.splice(0, step < 0 ? 40 : Math.min(40, step || 1));
  const edits = items.map((item) =>
    item.press ?? (isStop(item) ? `deal=${deal.held}` : item.name ? new URLSearchParams([[item.name, item.value]]) : ""));
  const values = { edits: edits.join("&") };
  Object.assign(values, items[0]?.go);
  if (seated) values.op = crypto.getRandomValues(new Uint32Array(3)).join("-");
  request({ items, values, method: seated && items.length ? "post" : "get" });
}

async function request(batch) {
  sending = batch;
  const { stamp = "", version = "", later } = $("state").dataset, focused = document.activeElement;
  const before = new Map([...document.querySelectorAll(".v")].map((value) => [value, value.textContent]));
  let ctx;
  $("trouble").addEventListener("htmx:finally:request", (event) => (ctx = event.detail.ctx), { once: true });
  const from = link(), values = { ...batch.values, from, stamp, version, later };
  await htmx.ajax(batch.method, form.getAttribute("action"), { source: $("trouble"), swap: "none", values });
  const status = ctx.text === undefined ? 0 : ctx.response.status;
  const answered = status && ctx.response.headers.has("Sixscore-Update");
  if (!answered && status != 204) {
    const reason = status && ctx.response.headers.get("Content-Type")?.startsWith("text/plain") ? ctx.text : "No connection.";
    const waiting = batch.items.length || queue.length;
    if (status >= 400 && status < 500) warn(waiting ? `That change was not made. ${reason}` : reason);
    else {
      warn(`${reason} ${waiting ? `Your change is not ${seated ? "saved" : "worked out"} yet` : "This page may be out of date"}. Trying again…`);
      return setTimeout(request, 1500, batch);
    }
  } else warn("");
  sending = null;
  if (status != 204) settle(batch.items[0] ?? {}, before, focused, from);
  if (answered || queue.length) send();
}

function warn(text) {
  if ($("trouble").textContent != text) $("trouble").textContent = text;
}

// Morphing sets attributes, which a control ignores once it has been touched. Changes still waiting go back on top.
function settle(first, before, focused, from) {
  const typing = !first.go && document.activeElement;
  for (const control of form.elements) {
    if (control.options) (control.querySelector("[selected]") ?? control[0]).selected ||= true;
    else if (control.type == "text") control == typing || (control.value = control.defaultValue);
    else if (control.checked != control.defaultChecked) control.checked = control.defaultChecked;
  }
  queue = queue.filter((item) => !item.name || isStop(item) || restore(item));
  deal.settle(first.step, queue.filter(isStop));
  if (!focused.isConnected && document.activeElement == document.body) nextAfter(focused)?.focus({ preventScroll: true });
  for (const [value, text] of before) if (value.textContent != text) value.animate([{ background: "var(--glow)", offset: 0 }], 1200);
  if (!seated) record(from);
  document.dispatchEvent(new CustomEvent("settled", { detail: { ...first, changed: link() != from } }));
  document.title = `${$("state").dataset.title} · Sixscore`;
  clearTimeout(fading);
  fading = setTimeout(() => $("note").replaceChildren(), 4000 + 50 * $("note").textContent.length);
}

// Show a waiting change again. One whose control is gone has nothing left to change.
function restore({ name, value, control }) {
  const same = [...form.elements].filter((other) => other.name == control.name && other.type == control.type);
  if (control.type == "checkbox") return same.some((box) => box.id == control.id && ((box.checked = box.value == `${name}=${value}`), true));
  if (control.type == "radio") return same.some((radio) => radio.value == value && (radio.checked = true));
  if (same[0] && same[0].value != value) same[0].value = value;
  return same.length;
}

// Where the keyboard goes on from when the button that it was on is gone.
const nextAfter = (gone) => $(gone.id) ?? document.querySelector(".single button, #effects button") ?? document.querySelector("#tiles input, .head summary");

// The address always is the character.
function record(from) {
  const { title, about, step, fork } = $("state").dataset, address = location.pathname + (link() && `?${link()}`);
  if (about) recent.keep({ link: link(), title, about }, fork === undefined && from);
  if (queue.some((item) => item.go)) return;
  const push = step !== undefined && address != location.pathname + location.search;
  depth = (history.state?.depth ?? 0) + push;
  history[push ? "pushState" : "replaceState"]({ depth }, "", address);
}

function take(control) {
  let { name, value, type } = control;
  if (!name || local.includes(name)) return;
  if (type == "checkbox") {
    [name, value] = value.split("=");
    if (!control.checked) value = value == "on" ? "off" : "";
  }
  if (isStop(control)) deal.take(name, +value);
  const typed = type == "text", step = name == "rolls" || !!control.closest("#rules");
  add({ name, value, control, typed, step }, typed ? ({ name: 120, rolls: 1200 }[name] ?? 600) : 0);
}

// Every tap on a ruler counts: a stop that looks chosen may not be, once a roll on its way has landed.
for (const type of ["input", "click"]) document.addEventListener(type, ({ target }) => target.matches(".ruler input") == (type == "click") && take(target));

// Leaving and sharing wait for the queue, so that they have every change.
function after(event, go) {
  if (!queue.length && !sending?.items.length) return;
  event.preventDefault();
  whenDone = go;
  send();
}

document.addEventListener("submit", (event) => {
  const { submitter: button, target } = event;
  if (button?.hasAttribute("formaction")) return after(event, () => button.click());
  event.preventDefault();
  if (button?.name != "press") return send();
  const parts = [...new FormData(target)].filter(([name]) => local.includes(name));
  const press = `${button.value}&${new URLSearchParams(parts)}`;
  const again = seated && button.id && [...queue, ...(sending?.items ?? [])].some((item) => item.press == press);
  if (button.value && !again) add({ press, step: true });
});

document.addEventListener("click", (event) => {
  const { target } = event, anchor = target.closest("a:not([href^='#'])");
  if (anchor && !event.ctrlKey && !event.metaKey) after(event, () => (location.href = anchor.href));
  if (target.matches("#ways button")) after(event, () => $("share").showPopover());
});

if (seated) {
  const poll = () => sending || queue.length || document.hidden || request({ items: [], values: {}, method: "get" });
  setInterval(poll, 2000);
  document.addEventListener("visibilitychange", poll);
  addEventListener("beforeunload", (event) => (queue.length || sending?.items.length) && event.preventDefault());
} else {
  addEventListener("popstate", () => {
    const go = { to: location.search.slice(1) };
    if (go.to == link() && !sending?.items[0]?.go && !queue[0]?.go) return;
    if (history.state?.depth < depth) go.back = 1;
    queue = [];
    add({ go, step: true });
  });
  recent.show();
}

// Whatever was tapped or typed before this script arrived counts too.
const early = [...form.elements].filter((c) => (c.type == "text" ? c.value != c.defaultValue : c.checked && !c.defaultChecked));
deal.settle(true, []);
if (!seated && !history.state) record();
early.forEach(take);
