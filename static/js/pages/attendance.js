// Ticking who is at a tournament: how many that makes, and everyone at once.
export function startTicking() {
  const regulars = document.querySelector("#regulars");
  if (!regulars) return;
  const [boxes, count] = [
    [...regulars.querySelectorAll("input")],
    regulars.querySelector("#ticked"),
  ];
  const showCount = () =>
    count.replaceChildren(
      count.dataset.words.replace("#", boxes.filter((box) => box.checked).length),
    );
  regulars.addEventListener("input", showCount);
  regulars.querySelector("#tick-all")?.addEventListener("click", () => {
    for (const box of boxes) box.checked = true;
    showCount();
  });
  showCount();
}
