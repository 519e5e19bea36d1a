// How the last request went: "fine", "slow", "offline", "trouble" (the server has a problem), or
// "gone" (the link no longer works).

let reach = "fine";

export const connection = () => reach;
export const isCutOff = () => reach !== "fine";

export function noteSlow() {
  if (reach === "fine") reach = "slow";
}

// Notes how a request went. `reply` is null if our server did not answer.
export function noteReply(reply) {
  if (!reply) reach = reach === "gone" ? reach : "offline";
  else if (reply.status === 404) reach = "gone";
  else reach = reply.status >= 400 && reply.status !== 409 ? "trouble" : "fine";
}
