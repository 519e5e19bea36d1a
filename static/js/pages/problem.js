// A request that htmx sends must not fail in silence.
import { ourReply } from "../common/channel.js";

const problem = document.querySelector("#problem");

export const tell = (message) => Object.assign(problem, { textContent: message, hidden: !message });

addEventListener("htmx:error", () => tell(problem.dataset.offline));
addEventListener("htmx:after:request", (event) => {
  const reply = ourReply(event);
  const failed = !reply || reply.status >= 400;
  if (failed) event.preventDefault();
  tell(failed ? reply?.text ?? problem.dataset.offline : "");
});
