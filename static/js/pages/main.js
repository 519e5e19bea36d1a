// Conveniences on the pages around the board. All of them work without this.
import "../extras/copy.js";
import "./setup.js";
import "./place.js";
import { tell } from "./problem.js";
import { paintUnsent } from "./unsent.js";

paintUnsent();
if (navigator.standalone) import("../extras/files.js").then((files) => files.shareFiles(tell));

// A round spans two table rows, which no link can hold. A tap anywhere in them opens it.
addEventListener("click", ({ target }) => {
  if (!target.closest("a")) target.closest(".rounds tbody")?.querySelector("a")?.click();
});

// Said before the upload: a server that refuses halfway looks like a broken connection.
document.querySelector("[data-most-bytes]")?.addEventListener("change", ({ target }) => {
  const bytes = [...target.files].reduce((sum, file) => sum + file.size, 0);
  target.setCustomValidity(bytes > target.dataset.mostBytes ? target.dataset.tooLarge : "");
  target.reportValidity();
});
