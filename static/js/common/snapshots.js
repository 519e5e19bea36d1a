// A board as the server sent it, with the facts that the twin plays on from, as the phone keeps it.
import { release } from "./outbox.js";
import { ask } from "./server.js";

export const EDITION = `${release} ${document.documentElement.lang}`;
export const snapshotKey = (address) => `board${address}`;

// Indentation differs between the server's HTML and the twin's, and means nothing.
export const plainly = (text) =>
  String(text)
    .replace(/[ \n]{2,}|\n/g, " ")
    .trim();

export const elementOf = (html) =>
  Object.assign(document.createElement("template"), { innerHTML: plainly(html) }).content
    .firstElementChild;

export function snapshotOf(html, facts = null) {
  const form = elementOf(html);
  const { version, menus, watch, log, open } = form.dataset;
  const { seen, mark } = form.elements;
  const [choice, totals] = [
    form.querySelector("#choice")?.getAttribute("href"),
    form.querySelector(".evening")?.textContent,
  ];
  return {
    html,
    facts,
    menus,
    watch,
    choice,
    totals,
    open: Number(open) || null,
    seen: Number(seen.value),
    mark: mark.value,
    version: Number(version),
    latest: JSON.parse(log),
    edition: EDITION,
  };
}

// Null without a connection. The server leaves the board out if it is still the `known` one.
export async function fetchSnapshot(address, known) {
  const reply = await ask(`${address}/state?known=${known?.version}`);
  if (reply?.status !== 200 || reply.release !== release) return null;
  const { html, facts } = JSON.parse(reply.text);
  return snapshotOf(html ?? known.html, facts);
}
