/** A moment as this device's clock would show it. */
export function localTime(moment) {
  const style = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit", second: "2-digit" };
  return new Date(moment).toLocaleString([], style);
}
