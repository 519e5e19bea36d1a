// scoreboard/web/board/buttons.py, and templates/board/_button.html.
import { canOverrule, isEnabled, refusal } from "../../rules/legality.js";
import { roundSeats } from "../../rules/state.js";
import { announce } from "../../wording/actions.js";
import { buyInPrice } from "../../wording/money.js";
import { whyRefused } from "../../wording/refusals.js";
import { valueInWords } from "../../wording/settings.js";
import { asTyped } from "../typed.js";
import { actionFor } from "../verbs.js";
import { attributes, html } from "./html.js";
import { icon } from "./parts.js";

export function whyNot({ stopped, state, names }, action) {
  const reason = stopped ? "game_finished" : refusal(state, action);
  return reason && whyRefused(reason, action, state, names);
}

export function buttonFor(game, value, action, caption) {
  const why = whyNot(game, action);
  const price = action.type === "buy_in" ? `: ${buyInPrice(game.state.settings)}` : "";
  return { value, caption, why, label: announce(action, game.names) + price, anyway: why && !game.stopped && canOverrule(game.state, action) };
}

export const checkersOf = (state, seat) => roundSeats(state.round).filter((other) => other !== seat);

// Null if the game's rules have no such action.
export function playerButton(game, verb, seat, caption) {
  const action = actionFor(verb, seat, checkersOf(game.state, seat)[0] ?? seat);
  return isEnabled(game.state.settings, action) ? buttonFor(game, `${verb} ${seat}`, action, caption) : null;
}

export function settingButton(game, name, value) {
  const choice = buttonFor(game, `set ${name} ${asTyped(name, value)}`, { type: "set", rules: { [name]: value } }, valueInWords(name, value));
  return { ...choice, chosen: value === game.state.settings[name] };
}

export const dimmed = (why) => attributes({ "aria-disabled": why && "true", "data-why": why });

export function button({ value, label, caption, why, anyway, chosen }, { form, withIcon } = {}) {
  const [verb] = value.split(" ");
  const more = attributes({ form, "aria-label": caption && label, "aria-current": chosen && "true", "data-anyway": anyway });
  return html`<button name="tap" value="${value}" data-action="${verb}"${more}${dimmed(why)}>${withIcon && icon(verb)}${caption || label}</button>`;
}
