// A request must not fail in silence.
import { _ } from "../common/sentences.js";

const problem = document.querySelector("#problem");

// With an `address`, the message leads there.
export function tell(message, address) {
  Object.assign(problem, { textContent: message, hidden: !message });
  if (address)
    problem.append(
      " ",
      Object.assign(document.createElement("a"), { href: address, textContent: _("View") }),
    );
}

export function reportHtmxFailures() {
  const offline = _("No connection. Reload the page to see whether this was saved.");
  addEventListener("htmx:error", () => tell(offline));
  addEventListener("htmx:after:request", (event) => {
    const { response, text } = event.detail.ctx;
    const isOurs = response.headers.has("Scoreboard-Release"); // and not a wifi portal's
    if (isOurs && response.status < 400) return tell("");
    event.preventDefault();
    tell(isOurs ? text : offline);
  });
}
