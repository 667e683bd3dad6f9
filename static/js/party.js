// Says when the party is out of date, or an order did not go through.
const party = () => document.getElementById("party"), trouble = document.getElementById("trouble");
if (party()) {
  let heard = Date.now(), failed = "", reason = "";
  const warn = () => {
    const stale = reason || Date.now() - heard > 5000;
    const text = failed || (stale ? `Out of date since ${new Date(heard).toLocaleTimeString()}. ${reason || "No connection."}` : "");
    if (trouble.textContent != text) trouble.textContent = text;
  };
  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    const order = ctx.request.method == "POST", status = ctx.response?.status;
    if (!order && (ctx.sourceElement.id != "party" || (!status && ctx.request.signal.aborted))) return;
    const plain = ctx.response?.headers.get("Content-Type")?.startsWith("text/plain");
    const why = status < 400 ? "" : (plain && ctx.text) || "No connection.";
    if (!why) heard = Date.now();
    if (order) failed = why && (status < 500 ? why : `${why} That may not have been saved: check the latest changes, then try again.`);
    else reason = why;
    if (order && why) setTimeout(() => (failed = ""), 15000);
    warn();
  });
  setInterval(warn, 1000);
  document.addEventListener("visibilitychange", () => document.hidden || htmx.trigger(party(), "wake"));
}

// A double tap is one order, even if the first is answered before the second lands.
document.addEventListener("click", (event) => event.detail > 1 && event.target.closest("form[method=post] button") && event.preventDefault());
