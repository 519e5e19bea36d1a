// Requests to the server, on a connection that may fail in any way.
export const TIMEOUT_SECONDS = 8;
export const POLL_SECONDS = 32; // the server answers within 25

// Makes a request: a POST if there is `json`, else a GET. Returns { status, headers, text, release
// }, or null if our server did not answer. A wifi portal answers 200 as we do, and is known by its
// lack of the Scoreboard-Release header.
export async function ask(
  address,
  { json, seconds = TIMEOUT_SECONDS, request = new AbortController() } = {},
) {
  const timer = setTimeout(() => request.abort(), seconds * 1000);
  const headers = { "HX-Request": "true", ...(json && { "Content-Type": "application/json" }) };
  try {
    const reply = await fetch(address, {
      method: json ? "POST" : "GET",
      body: json,
      headers,
      signal: request.signal,
    });
    const [release, text] = [reply.headers.get("Scoreboard-Release"), await reply.text()];
    return release ? { status: reply.status, headers: reply.headers, text, release } : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

// Makes an id, with which a request can be repeated and still count once. Plain http lacks
// crypto.randomUUID.
export const randomId = () =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(9)))).replace(/\W/g, "_");

// Makes a wait that can be cut short: `sleep` ends after its time, if it has one, or at `wake`.
export function sleeper() {
  let wake = () => {};
  return {
    wake: () => wake(),
    sleep: (ms) =>
      new Promise((resolve) => {
        wake = resolve;
        if (ms) setTimeout(resolve, ms);
      }),
  };
}
