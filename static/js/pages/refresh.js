// Brings the page up to date without loading it again.
import { patch } from "../common/patch.js";
import { ask } from "../common/server.js";

export const parse = (html) => new DOMParser().parseFromString(html, "text/html").body;

// Fetches the page and patches it in. False if it has become another kind of page, in which the
// selector `kind` finds nothing.
export async function refreshPage(kind, address = location.href) {
  const reply = await ask(address);
  if (!reply || reply.status >= 500) return true;
  const page = parse(reply.text);
  if (!page.querySelector(kind)) return false;
  const message = document.querySelector("main .toast");
  if (message) page.querySelector("main").prepend(message.cloneNode(true));
  // What is above a game's scores grows and shrinks, but − and + must stay under the thumb.
  const top = () => document.querySelector("#scores")?.getBoundingClientRect().top ?? 0;
  const before = top();
  for (const part of [".masthead h1", "main"]) {
    patch(document.querySelector(part), page.querySelector(part));
  }
  scrollBy(0, top() - before);
  return true;
}
