// The message at the foot of a page, which says what went wrong or what became of waiting taps.
import { _ } from "../common/sentences.js";

const problem = document.querySelector("#problem");

// Shows a message, or hides an empty one. With an `address`, it has a link that leads there.
export function tell(message, address) {
  Object.assign(problem, { textContent: message, hidden: !message });
  if (!address) return;
  const link = document.createElement("a");
  problem.append(" ", Object.assign(link, { href: address, textContent: _("View") }));
}

// Says so when a request by htmx, on the settle page, fails or is refused.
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
