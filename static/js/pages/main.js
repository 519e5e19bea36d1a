// Conveniences on the pages around the board. All of them work without this.
import "../common/copy.js";
import "./problem.js";
import "./setup.js";
import { keys, outboxPrefix } from "../common/kept.js";

const unsent = document.querySelector("#unsent");
if (unsent) unsent.hidden = !keys(outboxPrefix(unsent.dataset.table)).length;

// Said before the upload: a server that refuses halfway looks like a broken connection.
document.querySelector("[data-most-bytes]")?.addEventListener("change", ({ target }) => {
  const bytes = [...target.files].reduce((sum, file) => sum + file.size, 0);
  target.setCustomValidity(bytes > target.dataset.mostBytes ? target.dataset.tooLarge : "");
  target.reportValidity();
});
