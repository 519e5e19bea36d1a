// Asking the server, on a connection that may fail in any way.
export const TIMEOUT_SECONDS = 8;
export const POLL_SECONDS = 32; // the server answers within 25

// { status, headers, text, release }, or null if our server did not answer. A wifi portal does not
// count: its page has no release.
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

// With an id, a request can be repeated and still count once. Not randomUUID: plain http lacks it.
export const randomId = () =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(9)))).replace(/\W/g, "_");

// A wait that can be cut short.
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
