// A page that loads again, after a form or in another language, comes back as it was left.
import { forget, read, write } from "../common/storage.js";

const KEY = "place";
const fields = () => [
  ...document.querySelectorAll(
    "main input:not([type=hidden], [type=file]), main select, main textarea",
  ),
];

function leave(typed) {
  const open = [...document.querySelectorAll("details[open][id]")].map(({ id }) => id);
  write(KEY, { path: location.pathname, top: scrollY, open, typed });
}

function comeBack({ top, open, typed }) {
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  for (const [index, field] of fields().entries()) {
    if (typed[index]?.name !== field.name) continue;
    Object.assign(field, typed[index]);
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (document.querySelector("[aria-invalid]")) return; // the page goes to its error
  // The address names a part of the page for browsers without a script. We know better.
  history.replaceState(null, "", location.pathname + location.search);
  scrollTo(0, top);
  addEventListener("load", () => scrollTo(0, top));
}

export function keepPlace() {
  addEventListener("submit", (event) => {
    if (!event.defaultPrevented && event.target.method === "post") leave([]);
  });
  addEventListener("click", ({ target }) => {
    if (target.hreflang)
      leave(fields().map(({ name, value, checked }) => ({ name, value, checked })));
  });
  const place = read(KEY);
  forget(KEY);
  const cameFrom = document.referrer && new URL(document.referrer).pathname;
  if (place?.path === location.pathname && cameFrom === place.path) comeBack(place);
}
