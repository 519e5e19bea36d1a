// The check of a pasted list of players. It keeps the count in step with the ticks and the answers.
function countPlayers(form) {
  const names = [...form.querySelectorAll("[name=player]")].map(({ value }) => value);
  let others = 0; // who are said to be someone else, whatever their name
  for (const piece of form.querySelectorAll(".piece:has(:checked)")) {
    const asked = form.querySelector(`.same-person[data-entry="${piece.dataset.entry}"]`);
    const { value, defaultValue } = piece.querySelector("[type=text]");
    if (!asked || value !== defaultValue) names.push(value);
    else if (asked.querySelector("[value=yes]").checked) names.push(asked.dataset.known);
    else others++;
  }
  return new Set(names.map((name) => name.trim().toLowerCase())).size + others;
}

export function startNameCheck() {
  const form = document.querySelector("#name-check");
  if (!form) return;
  // Makes Back lead to the form. A browser would otherwise ask whether to send the list again.
  history.replaceState(null, "", location.href);
  form.addEventListener("input", ({ target }) => {
    // Whoever types in a piece that was left out means it to count.
    const tick = target.closest(".piece")?.querySelector("[type=checkbox]");
    if (tick && target !== tick) tick.checked = target.value.trim() !== "";
    const [count, players] = [form.querySelector("#count"), countPlayers(form)];
    count.textContent = count.dataset[players === 1 ? "one" : "more"].replace(/\d+/, players);
  });
}
