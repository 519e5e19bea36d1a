// Brings a page back as it was left when it loads again, after a form or in another language: how
// far it was scrolled, which parts were open, and what was typed.
import { forget, read, write } from "../common/storage.js";

const KEY = "place";
const FORM_FIELDS = "main input:not([type=hidden], [type=file]), main select, main textarea";
const fields = () => [...document.querySelectorAll(FORM_FIELDS)];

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
  if (document.querySelector("[aria-invalid], [role=alert][autofocus]")) return; // the page goes to its error
  // Drops the address's #part, which is for browsers without a script, and would scroll elsewhere.
  history.replaceState(null, "", location.pathname + location.search);
  scrollTo(0, top);
  addEventListener("load", () => scrollTo(0, top));
}

export function keepPageState() {
  addEventListener("submit", (event) => {
    if (!event.defaultPrevented && event.target.method === "post") leave([]);
  });
  addEventListener("click", ({ target }) => {
    if (target.hreflang) {
      leave(fields().map(({ name, value, checked }) => ({ name, value, checked })));
    }
  });
  const place = read(KEY);
  forget(KEY);
  if (document.querySelector("[data-next-step]")) return; // another page, at its form's address
  const cameFrom = document.referrer && new URL(document.referrer).pathname;
  if (place?.path === location.pathname && cameFrom === place.path) comeBack(place);
}
