// What only the play view needs, on top of editor.js.
let undos = 0, verbUsed = false;

// Outside a table, Undo is Back. Taps that come while an answer is awaited add up.
function undo() {
  const steps = Math.min(undos, history.state.depth);
  undos = 0;
  if (steps) history.go(-steps);
}

function showUndo() {
  if ($("back")) $("back").ariaDisabled = history.state.depth ? null : "true";
}

document.addEventListener("click", ({ target }) => {
  if (target.id == "back") {
    undos++;
    whenDone = undo;
    setTimeout(send);
  }
  // Each change starts from the first verb, or a wound would be taken as the last change's Raise.
  if (target.matches("#tiles input") && verbUsed) document.querySelector(".verbs input").checked = true;
  if (target.matches("#tiles input, #pad input, #pad button")) verbUsed = target.matches("button");
});

document.addEventListener("settled", ({ detail: { press, changed } }) => {
  showUndo();
  if (changed && press?.startsWith("do=add-condition")) $("new-condition").reset();
});
showUndo();
