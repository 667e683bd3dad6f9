// Copy buttons. Plain HTTP has no navigator.clipboard, but copying a selection works everywhere.
document.addEventListener("click", ({ target }) => {
  if (!target.dataset.copy) return;
  const field = document.getElementById(target.dataset.copy);
  const spare = Object.assign(document.createElement("input"), { value: field.value, readOnly: true, className: "unseen" });
  target.after(spare);
  spare.select();
  target.textContent = document.execCommand("copy") ? "Copied" : "Failed";
  spare.remove();
  target.focus();
  setTimeout(() => (target.textContent = "Copy"), 2000);
});
