// At a table, a double tap must not end two scenes or spend two rolls, so such a button rests for a moment.
document.addEventListener("click", (event) => {
  const { dataset } = event.target.closest("[method=post] .once") ?? {};
  if (!dataset) return;
  if (dataset.resting) return event.preventDefault();
  dataset.resting = 1;
  setTimeout(() => delete dataset.resting, 700);
});
