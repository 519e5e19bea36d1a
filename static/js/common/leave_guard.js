// Keeps a link or a form from ending on the browser's error page, where this page and what was
// typed in it would be lost. The service worker covers only links, and not over plain http.
import { ask } from "./server.js";

const PROBE_SECONDS = 4;

// Submits a form as if by this button. iOS 15 lacks requestSubmit, and a click on the button could
// be taken for a bounce.
function sendForm(form, button) {
  const pressed = Object.assign(document.createElement("input"), {
    type: "hidden",
    name: button?.name ?? "",
    value: button?.value,
  });
  form.append(pressed);
  form.submit();
  pressed.remove();
}

// While the connection `isDoubtful`, holds up links and forms until the server has answered a
// probe. If it does not, calls `sayOffline` instead.
export function guardLeaving(isDoubtful, sayOffline) {
  let reached = false;

  async function ifReachable(event, repeat) {
    if (event.defaultPrevented || reached || !isDoubtful()) return;
    event.preventDefault();
    if (!(await ask("/robots.txt", { seconds: PROBE_SECONDS }))) return sayOffline();
    reached = true;
    repeat();
    reached = false;
  }

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([href^='#'], [download])");
    if (link && !navigator.serviceWorker?.controller) {
      ifReachable(event, () => location.assign(link.href));
    }
  });
  addEventListener("submit", (event) =>
    ifReachable(event, () => sendForm(event.target, event.submitter)),
  );
}
