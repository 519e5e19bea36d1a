// Buttons that copy or share the text of the element they name.
const textById = (id) => document.getElementById(id).textContent;

async function copy(button) {
  const text = textById(button.dataset.copy);
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
  } else {
    // Plain http has no clipboard API, only the old command, which copies a selection.
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
    });
    button.after(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    button.focus();
    if (!copied) return;
  }
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.done;
  setTimeout(() => (button.textContent = button.dataset.label), 2000);
}

export function startCopying() {
  document.documentElement.classList.toggle("can-share", "share" in navigator);
  addEventListener("click", ({ target }) => {
    if (target.dataset?.copy) copy(target);
    // Closing the share dialog rejects.
    if (target.dataset?.share) {
      navigator.share({ text: textById(target.dataset.share) }).catch(() => {});
    }
  });
}
