// The wall, which shows all tables and the ranking. On a TV it turns through the leaves of long
// lists, and on a phone it finds a player's name.
import { read, write } from "../common/storage.js";

const TURN_MS = 8000;
const FEWEST_LINES = 8; // so that four names do not fill a screen
const SMALLEST_PODIUM = 0.2;
const MOST_FOUND = 4;
const wall = document.querySelector("#wall");
const finder = document.querySelector("#find");
let turns = 0;

const folded = (name) => name.normalize("NFD").replace(/\p{M}/gu, "").trim().toLowerCase();

function turnLeaves() {
  for (const half of wall.querySelectorAll("section")) {
    const leaves = [...half.querySelectorAll(".leaf")];
    for (const [index, leaf] of leaves.entries()) {
      leaf.classList.toggle("turned", index !== turns % leaves.length);
    }
  }
}

// Tells the stylesheet how many lines each column of a list gets. A stylesheet cannot count, and
// the page may have no inline styles.
function fillColumns() {
  for (const list of wall.querySelectorAll(".ranks, .seating ul")) {
    const across = Number(list.className.match(/across-(\d)/)[1]);
    list.style.setProperty(
      "--down",
      Math.max(Math.ceil(list.children.length / across), FEWEST_LINES),
    );
  }
}

// Shrinks the podium until it holds all who share its steps.
function fitPodium() {
  const podium = wall.querySelector(".honours");
  const sticksOut = (step) =>
    step.firstElementChild.getBoundingClientRect().top < podium.getBoundingClientRect().top - 1;
  for (let scale = 1; podium && scale > SMALLEST_PODIUM; scale *= 0.93) {
    podium.style.setProperty("--scale", scale);
    if (![...podium.children].some(sticksOut)) return;
  }
}

// Lists the rows of the ranking that match the typed name, the best match first.
function showFound() {
  const wanted = folded(finder.value);
  const rows = wanted ? [...wall.querySelectorAll("#ranking [data-player]")] : [];
  const matching = (fits) => rows.filter((row) => fits(folded(row.dataset.player)));
  const found = [
    ...matching((name) => name.startsWith(wanted)),
    ...matching((name) => name.indexOf(wanted) > 0),
  ];
  const exact = matching((name) => name === wanted);
  const shown = [...new Set([...exact, ...found])].slice(0, MOST_FOUND);
  const list = wall.querySelector("#found");
  const fresh = list.cloneNode();
  fresh.append(...shown.map((row) => row.cloneNode(true)));
  if (wanted && !shown.length) {
    const none = { className: "none", textContent: list.dataset.none };
    fresh.append(Object.assign(document.createElement("li"), none));
  }
  // Only when it differs, as a screen reader says each change.
  if (!fresh.isEqualNode(list)) list.replaceChildren(...fresh.children);
}

export function paintWall() {
  turnLeaves();
  fillColumns();
  fitPodium();
  showFound();
}

export function startWall() {
  if (!wall) return;
  wall.classList.add("turning");
  finder.value = read("my-name") ?? "";
  finder.addEventListener("input", () => {
    write("my-name", finder.value);
    showFound();
  });
  addEventListener("resize", fitPodium);
  setInterval(() => {
    turns += 1;
    turnLeaves();
  }, TURN_MS);
  paintWall();
}
