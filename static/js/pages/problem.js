// A request that htmx sends must not fail in silence.
const problem = document.querySelector("#problem");

export const tell = (message) => Object.assign(problem, { textContent: message, hidden: !message });

addEventListener("htmx:error", () => tell(problem.dataset.offline));
addEventListener("htmx:after:request", (event) => {
  const { response, text } = event.detail.ctx;
  const ours = response.headers.has("Scoreboard-Release");
  const failed = !ours || response.status >= 400;
  if (failed) event.preventDefault();
  tell(!failed ? "" : ours ? text : problem.dataset.offline);
});
