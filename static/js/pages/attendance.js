// The list on which the organiser ticks who is at a tournament. It shows how many that makes, and
// ticks everyone at once.
export function startAttendance() {
  const regulars = document.querySelector("#regulars");
  if (!regulars) return;
  const boxes = [...regulars.querySelectorAll("input")];
  const count = regulars.querySelector("#ticked");
  function showCount() {
    const ticked = boxes.filter((box) => box.checked).length;
    count.replaceChildren(count.dataset.words.replace("#", ticked));
  }
  regulars.addEventListener("input", showCount);
  regulars.querySelector("#tick-all")?.addEventListener("click", () => {
    for (const box of boxes) box.checked = true;
    showCount();
  });
  showCount();
}
