// Says when the party is out of date, and sends an order again until it is answered.
const party = () => document.getElementById("party"), trouble = document.getElementById("trouble");
if (party()) {
  const { invite } = party().dataset;
  let heard = Date.now(), failed = "", reason = "", unanswered = false;
  const warn = () => {
    const stale = reason || Date.now() - heard > 5000;
    const text = failed || (stale ? `Out of date since ${new Date(heard).toLocaleTimeString()}. ${reason || "No connection."}` : "");
    if (trouble.textContent != text) trouble.textContent = text;
  };
  const retry = ({ action, body }) => {
    const values = Object.fromEntries(body);
    htmx.ajax("post", action, { source: trouble, target: "#party", swap: "outerMorph", values });
  };
  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    const order = ctx.request.method == "POST", status = ctx.text === undefined ? undefined : ctx.response.status;
    if (!order && (ctx.sourceElement.id != "party" || (!status && ctx.request.signal.aborted))) return;
    const plain = ctx.response?.headers.get("Content-Type")?.startsWith("text/plain");
    const why = status < 400 ? "" : (plain && ctx.text) || "No connection.";
    if (!why) heard = Date.now();
    if (order) {
      unanswered = !(status < 500);
      failed = unanswered ? `${why} That may not be saved yet, and other buttons are off until it is. Trying again…` : why;
      document.body.classList.toggle("unanswered", unanswered);
      if (unanswered) setTimeout(retry, 1500, ctx.request);
      else if (why) setTimeout(() => unanswered || (failed = ""), 15000);
    } else reason = why;
    warn();
    if (party().dataset.invite != invite) location.reload();
  });
  // A tap on top of an order that may have landed would give it twice.
  document.addEventListener("click", (event) => unanswered && event.target.closest(".once") && event.preventDefault());
  setInterval(warn, 1000);
  document.addEventListener("visibilitychange", () => document.hidden || htmx.trigger(party(), "wake"));
}
