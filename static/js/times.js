// The server writes times in UTC. Show them as this device's clock would.
function localTimes() {
  const style = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit", second: "2-digit" };
  for (const time of document.querySelectorAll("time")) time.textContent = new Date(time.dateTime).toLocaleString([], style);
}
localTimes();
document.addEventListener("htmx:after:swap", localTimes);
