// Points out that the numbers on this page lack taps that still wait on this phone.
import { keys, outboxPrefix } from "../common/kept.js";

const warning = document.querySelector("#unsent");
export const outbox = warning && outboxPrefix(warning.dataset.group);

export function paintUnsent() {
  if (warning) warning.hidden = !keys(outbox).length;
}
