// The check of a sheet of old scores: every answer shows its effect at once, in place.
import { patch } from "../common/patch.js";
import { _ } from "../common/sentences.js";
import { tell } from "./toast.js";

const sheetForm = document.querySelector("#sheet-check");
let latestReading;

async function readAgain(button) {
  const body = new URLSearchParams(new FormData(sheetForm));
  if (button?.name) body.set(button.name, button.value);
  latestReading?.abort();
  const request = new AbortController();
  latestReading = request;
  sheetForm.setAttribute("aria-busy", "true");
  const options = { method: "POST", body, signal: request.signal };
  const text = await fetch(sheetForm.dataset.again, options)
    .then((reply) => reply.text())
    .catch(() => "");
  if (request.signal.aborted) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  const wanted = page.querySelector("#sheet-check");
  const failure = page.querySelector(".error")?.textContent ?? _("No connection. Try again.");
  tell(wanted ? "" : failure);
  sheetForm.removeAttribute("aria-busy");
  if (wanted) showReading(wanted);
}

// A patch keeps what was chosen in a field, but that field may now be another row's or player's.
function showReading(wanted) {
  patch(sheetForm, wanted, { refill: true });
  for (const option of sheetForm.querySelectorAll("option[selected]")) option.selected = true;
  for (const radio of sheetForm.querySelectorAll("[type=radio]:not([name=debts])")) {
    radio.checked = radio.defaultChecked;
  }
}

export function startSheetCheck() {
  if (!sheetForm) return;
  sheetForm.addEventListener("change", ({ target }) => target.name === "debts" || readAgain());
  sheetForm.addEventListener("submit", (event) => {
    if (!event.submitter?.hasAttribute("formaction")) return;
    event.preventDefault();
    readAgain(event.submitter);
  });
}
