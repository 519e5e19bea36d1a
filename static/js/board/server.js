// Requests by htmx, and putting the board from a reply on screen.
import { upgrade } from "./offline.js";
import { board, emit, stage, version } from "./stage.js";

// One request at a time, each on an element of its own so that taps never wait for a poll.
export function channel() {
  const source = stage.appendChild(Object.assign(document.createElement("span"), { hidden: true }));
  return {
    abort: () => htmx.trigger(source, "htmx:abort"),
    // Resolves to null if our server did not answer. A wifi portal's page is no answer.
    async ask(method, address, values, seconds) {
      let reply = null;
      const take = (event) => {
        event.preventDefault(); // we swap it in ourselves, and only if it is newer
        const { response, text } = event.detail.ctx;
        const release = response.headers.get("Scoreboard-Release");
        if (release) reply = { status: response.status, headers: response.headers, text, release };
      };
      source.addEventListener("htmx:after:request", take);
      source.setAttribute("hx-config", `timeout:${seconds * 1000}`);
      await htmx.ajax(method, address, { source, values });
      source.removeEventListener("htmx:after:request", take);
      return reply;
    },
  };
}

export const versionOf = (reply) => Number(reply.text.match(/data-version="(\d+)"/)?.[1]);

export function show(reply) {
  if (reply.release !== stage.dataset.release) return upgrade();
  if (!(versionOf(reply) > version())) return;
  const before = { ...board().dataset };
  htmx.swap({ text: reply.text, target: board(), swap: "outerMorph", sourceElement: stage });
  emit("board", before);
}

// A wait that can be cut short.
export function sleeper() {
  let wake = () => {};
  return {
    wake: () => wake(),
    sleep: (ms) => new Promise((resolve) => {
      wake = resolve;
      if (ms) setTimeout(resolve, ms);
    }),
  };
}
