// Enter after an amount could mean damage or healing, so it only moves on to the first of those buttons.

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("#amount, #hit-by")) return;
  event.preventDefault();
  event.target.parentElement.querySelector(".primary").focus();
});
