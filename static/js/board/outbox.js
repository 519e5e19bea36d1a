// The taps that the server has not confirmed yet. They outlive a reload and a closed tab.
import { outboxKey, read, write } from "../shared/kept.js";
import { emit, position, stage, watching } from "./stage.js";

const KEY = outboxKey(stage.dataset.table);
const all = () => (!watching && read(KEY)) || [];
// Not randomUUID: plain http does not have it.
const randomId = () => btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(9))))
  .replace(/\+/g, "-").replace(/\//g, "_");
// After a reload this is still the phone that made the taps which wait.
const phone = all().at(-1)?.fields.phone ?? randomId();

// A tap is { id, label, fields, delta } and may be marked `sent`, `back` (taken back) or `held`.
function save(taps) {
  write(KEY, taps);
  emit("change");
}

const update = (id, marks) => save(all().map((tap) => (tap.id === id ? { ...tap, ...marks } : tap)));

export const waiting = () => all().filter((tap) => !tap.back);
export const held = () => all().filter((tap) => tap.held);
export const next = () => all().find((tap) => !tap.held);
export const markSent = (tap) => update(tap.id, { sent: true });

export function add(tap) {
  save([...all(), { ...tap, id: randomId(), fields: { ...tap.fields, ...position(), phone } }]);
}

// The server has dealt with this tap. False if it was taken back, or dealt with, meanwhile.
export function remove({ id, back }) {
  const taps = all();
  const rest = taps.filter((tap) => tap.id !== id || tap.back !== back);
  if (rest.length < taps.length) save(rest);
  return rest.length < taps.length;
}

// A tap that was sent may have arrived, so the server must hear that it is withdrawn.
export function takeBack() {
  const tap = waiting().at(-1);
  if (tap?.sent) update(tap.id, { back: true });
  else if (tap) remove(tap);
}

// After a refusal the scorer decides about the round actions behind it. + and − go on.
export function hold(reason) {
  save(all().map((tap) => (tap.delta || tap.back ? tap : { ...tap, held: reason })));
}

export function decide(send) {
  const renewed = ({ held, ...tap }) => ({ ...tap, fields: { ...tap.fields, ...position() } });
  save(all().flatMap((tap) => (!tap.held ? tap : send ? renewed(tap) : [])));
}

addEventListener("storage", ({ key }) => key === KEY && emit("change"));
