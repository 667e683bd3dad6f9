// The server writes times in UTC. Show them as this device's clock would.

import { localTime } from "../shared/clock.js";

function showLocalTimes() {
  for (const time of document.querySelectorAll("time")) time.textContent = localTime(time.dateTime);
}

showLocalTimes();
document.addEventListener("htmx:after:swap", showLocalTimes);
