// Conveniences on the pages around the board. All of them work without this.
import "../common/copy.js";
import "./setup.js";
import { keys, outboxPrefix } from "../common/kept.js";

const unsent = document.querySelector("#unsent");
if (unsent) unsent.hidden = !keys(outboxPrefix(unsent.dataset.table)).length;

// A form that htmx sends must not fail in silence.
const problem = document.querySelector("#problem");
const tell = (message) => Object.assign(problem, { textContent: message, hidden: !message });
addEventListener("htmx:error", () => tell(problem.dataset.offline));
addEventListener("htmx:after:request", (event) => {
  const { response, text } = event.detail.ctx;
  const ours = response.headers.has("Scoreboard-Release");
  const failed = !ours || response.status >= 400;
  if (failed) event.preventDefault();
  tell(!failed ? "" : ours ? text : problem.dataset.offline);
});

// Said before the upload: a server that refuses halfway looks like a broken connection.
document.querySelector("[data-most-bytes]")?.addEventListener("change", ({ target }) => {
  const bytes = [...target.files].reduce((sum, file) => sum + file.size, 0);
  target.setCustomValidity(bytes > target.dataset.mostBytes ? target.dataset.tooLarge : "");
  target.reportValidity();
});
