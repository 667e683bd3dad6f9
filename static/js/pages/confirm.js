// A button with `data-ask` asks before it acts.

document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-ask]")?.dataset.ask;
  if (question && !event.defaultPrevented && !confirm(question)) event.preventDefault();
});
