// Requests by htmx.

// The reply in an "htmx:after:request" event, or null if it is not ours, such as a wifi portal's page.
export function ourReply(event) {
  const { response, text } = event.detail.ctx;
  const release = response.headers.get("Scoreboard-Release");
  return release ? { status: response.status, headers: response.headers, text, release } : null;
}

// One request at a time, each channel on an element of its own so that taps never wait for a poll.
export function channel() {
  const source = document.body.appendChild(Object.assign(document.createElement("span"), { hidden: true }));
  return {
    abort: () => htmx.trigger(source, "htmx:abort"),
    // Resolves to null if our server did not answer.
    async ask(method, address, values, seconds) {
      let reply = null;
      const take = (event) => {
        event.preventDefault(); // the caller decides whether to swap it in
        reply = ourReply(event);
      };
      source.addEventListener("htmx:after:request", take);
      source.setAttribute("hx-config", `timeout:${seconds * 1000}`);
      await htmx.ajax(method, address, { source, values });
      source.removeEventListener("htmx:after:request", take);
      return reply;
    },
  };
}

// With an id, a request can be repeated and still count once. Not randomUUID: plain http lacks it.
export const randomId = () => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(9))))
  .replace(/\+/g, "-").replace(/\//g, "_");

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
