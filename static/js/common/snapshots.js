// A snapshot is a board as the server sent it, with the facts that the twin plays on from. This
// module reads one from HTML, and fetches one.
import { release } from "./outbox.js";
import { ask } from "./server.js";

export const EDITION = `${release} ${document.documentElement.lang}`;
export const snapshotKey = (address) => `board${address}`;

// Parses HTML that has one outer element. All indentation becomes one space, as it differs between
// the server's HTML and the twin's.
export function elementOf(html) {
  const template = document.createElement("template");
  template.innerHTML = String(html).replace(/[ \n]{2,}|\n/g, " ");
  return template.content.firstElementChild;
}

export function snapshotOf(html, facts = null) {
  const form = elementOf(html);
  const { version, menus, watch, log, open } = form.dataset;
  const { seen, mark } = form.elements;

  return {
    html,
    facts,
    menus,
    watch,
    choice: form.querySelector("#choice")?.getAttribute("href"),
    totals: form.querySelector(".evening")?.textContent,
    open: Number(open) || null,
    seen: Number(seen.value),
    mark: mark.value,
    version: Number(version),
    latest: JSON.parse(log),
    edition: EDITION,
  };
}

// Fetches a board with its facts. Null without a connection. The server leaves the HTML out if it
// is still that of the `known` snapshot.
export async function fetchSnapshot(address, known) {
  const reply = await ask(`${address}/state?known=${known?.version}`);
  if (reply?.status !== 200 || reply.release !== release) return null;
  const { html, facts } = JSON.parse(reply.text);
  return snapshotOf(html ?? known.html, facts);
}
