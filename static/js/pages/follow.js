// Pages that keep themselves up to date, by long poll. An element with `data-live` is what that address
// answers. One with `data-follows` only learns there that its page has changed.
import { patch } from "../common/patch.js";
import { ask, POLL_SECONDS, sleeper } from "../common/server.js";

const REST_MS = 2000;
const onATv = matchMedia("(min-width: 64em)");
const parse = (html) => new DOMParser().parseFromString(html, "text/html").body;

function isInView(element) {
  return !document.hidden && element.getClientRects().length > 0 && (onATv.matches || !("onATv" in element.dataset));
}

async function refreshPage() {
  const page = await ask(location.href);
  if (page?.status !== 200 || document.activeElement?.matches("input")) return;
  const [main, wanted] = [document.querySelector("main"), parse(page.text).querySelector("main")];
  const message = main.querySelector(".toast");
  if (message) wanted.prepend(message.cloneNode(true));
  patch(main, wanted);
}

// Whether it may ask again at once. After a break it does not wait for news, to learn that it is back.
async function catchUp(element, request) {
  const { live, follows, version, cutOff } = element.dataset;
  const reply = await ask(`${live ?? follows}?after=${cutOff ? 0 : version}`, { seconds: POLL_SECONDS, request });
  if (reply?.status === 404 || (reply && reply.release !== document.body.dataset.release)) location.reload();
  else if (reply?.status === 200 && live) patch(element, parse(reply.text).firstElementChild);
  else if (reply?.status === 200) await refreshPage();
  const isAnswered = reply?.status < 300;
  if (!(isAnswered || document.hidden)) element.dataset.cutOff = "1";
  return isAnswered && Boolean(live) && !reply.headers.has("Retry-After");
}

async function keepUp(selector, afterChange) {
  const rest = sleeper();
  let request = new AbortController();
  // A request that was open while the phone slept is often dead without saying so.
  document.addEventListener("visibilitychange", () => request.abort());
  for (;;) {
    const element = document.querySelector(selector);
    request = new AbortController();
    const atOnce = element && isInView(element) && (await catchUp(element, request));
    afterChange();
    if (!atOnce) await rest.sleep(REST_MS);
  }
}

export function follow(afterChange) {
  for (const { id } of document.querySelectorAll("[data-live]")) keepUp(`#${id}`, afterChange);
  if (document.querySelector("[data-follows]")) keepUp("[data-follows]", () => {});
}
