// Turns a control's value into a change (see waiting.js), and shows changes in their controls.

import { byId } from "../shared/page.js";
import { isStop, settleDeal, takeStop } from "./deal.js";
import { form, view } from "./state.js";
import { keepWaiting, waiting } from "./waiting.js";

const defaultOption = (menu) => menu.querySelector("[selected]") ?? menu[0];

/** The change that a control's present value stands for. */
export function changeOf(control) {
  let { name, value, type } = control;
  if (type === "checkbox") {
    // A box's value is the edit that ticking it makes, such as "flexible=3".
    [name, value] = value.split("=");
    if (!control.checked) value = value === "on" ? "off" : "";
  }
  const edit = String(new URLSearchParams([[name, value]]));
  // Taps on rulers and letters of the name come fast, so several may share a request.
  const alone = name !== "name" && !control.closest(".ruler");
  const change = { edit, name, value, type, alone, fleeting: type === "text" };
  change.fold = control.closest(".fold")?.id;
  if (isStop(change)) takeStop(change);
  return change;
}

/** The controls that were used before this script arrived. */
export function touchedControls() {
  return [...form.elements].filter((control) => {
    if (control.options) return !defaultOption(control).selected;
    if (control.type === "text") return control.value !== control.defaultValue;
    return control.checked !== control.defaultChecked && (control.checked || control.type === "checkbox");
  });
}

/** Show a waiting change in its control. False if there is no longer such a control. */
function showChange({ name, value, type }) {
  const controls = [...form.elements].filter((control) => control.type === type);
  const control = controls.find((other) =>
    type === "checkbox"
      ? other.value.startsWith(`${name}=`)
      : other.name === name && (type !== "radio" || other.value === value)
  );
  if (!control) return false;
  if (type === "checkbox") control.checked = control.value === `${name}=${value}`;
  else if (type === "radio") control.checked = true;
  else if (control.value !== value) control.value = value;
  return true;
}

/**
 * Make the controls show the server's answer, with the waiting changes on top. Morphing sets only
 * attributes, which a control ignores once it has been touched. A waiting change whose control is gone
 * is dropped. `typing` is a field to leave alone, and `anew` is passed on to `settleDeal`.
 */
export function settleControls(typing, anew) {
  for (const control of form.elements) {
    if (control.options) defaultOption(control).selected ||= true;
    else if (control.type !== "text") control.checked = control.defaultChecked;
    else if (control !== typing) control.value = control.defaultValue;
  }
  const isElsewhere = (change) => change.view !== view || byId(change.fold)?.dataset.loads;
  keepWaiting((change) => !change.name || isElsewhere(change) || isStop(change) || showChange(change));
  settleDeal(anew, waiting.filter(isStop));
  document.dispatchEvent(new Event("settled"));
}
