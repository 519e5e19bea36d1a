// Keeps a page up to date, by long poll. An element with `data-live` is replaced by what that
// address answers. One with `data-follows` only learns there that its whole page must be fetched
// again.
import { _ } from "../common/sentences.js";
import { patch } from "../common/patch.js";
import { reloadUnsaved } from "../common/saved_pages.js";
import { ask, POLL_SECONDS, sleeper } from "../common/server.js";
import { tell } from "./toast.js";
import { parse, refreshPage } from "./refresh.js";

const REST_MS = 2000;
const onATv = matchMedia("(min-width: 64em) and (orientation: landscape)");
const isOutdated = (reply) =>
  reply.status === 404 ||
  reply.release !== document.body.dataset.release ||
  document.documentElement.dataset.saved;

// Whether this element should be polled for now: it shows, and nobody is typing in its page.
function isDue(element) {
  const { follows, onATv: onlyOnATv } = element.dataset;
  const isTyping = follows && document.activeElement?.matches("input");
  return (
    !document.hidden &&
    !isTyping &&
    element.getClientRects().length > 0 &&
    (onATv.matches || onlyOnATv === undefined)
  );
}

// Polls once, and brings the element or its page up to date. Returns the server's reply if that was
// sound, and else false. After a break it asks for the present state rather than waiting for news.
async function catchUp(element, afterABreak, request) {
  const { live, follows, version } = element.dataset;
  const reply = await ask(`${live ?? follows}?after=${afterABreak ? 0 : version}`, {
    seconds: POLL_SECONDS,
    request,
  });
  if (reply && isOutdated(reply)) await reloadUnsaved();
  if (reply?.status === 200 && live) patch(element, parse(reply.text).firstElementChild);
  else if (reply?.status === 200 && !(await refreshPage("[data-follows]"))) await reloadUnsaved();
  return reply?.status < 300 && reply;
}

// Polls for one element for as long as the page is open, and says when the connection is lost.
async function keepUp(selector, afterChange) {
  const rest = sleeper();
  let [request, failures] = [null, 0];
  // A request that was open while the phone slept is often dead without saying so.
  document.addEventListener("visibilitychange", () => {
    request?.abort();
    rest.wake();
  });
  for (;;) {
    const element = document.querySelector(selector);
    request = new AbortController();
    const reply = isDue(element) ? await catchUp(element, failures > 0, request) : null;
    if (failures > 1 && reply !== false) tell("");
    failures = reply === false ? failures + 1 : 0;
    if (failures > 1) tell(_("No connection")); // once also happens when the page is left
    if (reply) afterChange();
    if (!(reply && element.dataset.live) || reply.headers.has("Retry-After")) {
      await rest.sleep(REST_MS);
    }
  }
}

export function follow(afterChange) {
  for (const { id } of document.querySelectorAll("[data-live]")) keepUp(`#${id}`, afterChange);
  if (document.querySelector("[data-follows]")) keepUp("[data-follows]", () => {});
}
