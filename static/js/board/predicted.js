// The confirmed board with the waiting taps played over it, by the twin. The board works without
// that: until it has loaded, and wherever it fails, taps show when the server has answered them.
import { waitingTaps } from "../common/outbox.js";
import { confirmed } from "./confirmed.js";

let twin = null;

export function useTwin(loaded) {
  twin = loaded;
}

// Asks the twin a question about the board after these taps: see `predict` in twin/main.js.
// Undefined if there is no twin, or it fails.
export function predicted(question, taps = waitingTaps()) {
  const { facts } = confirmed();
  if (!twin || !facts) return undefined;
  try {
    return question(twin.predict(facts, taps));
  } catch (error) {
    console.error(error);
  }
}
