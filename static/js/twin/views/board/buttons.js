// scoreboard/web/board/buttons.py, and templates/board/_button.html.
import { _ } from "../../../common/sentences.js";
import { canOverrule, isEnabled, refusal } from "../../rules/legality.js";
import { oneOff, whyNotCleared } from "../../rules/shortcuts.js";
import { hasFullRow, roundSeats } from "../../rules/state.js";
import { announce, wentAlong } from "../../wording/actions.js";
import { buyInPrice } from "../../wording/money.js";
import { whyRefused } from "../../wording/refusals.js";
import { actionFor } from "../../parsing/taps.js";
import { attributes, html } from "../html.js";
import { icon } from "../parts/players.js";

function inWords({ stopped, state, names }, action, refused) {
  const reason = stopped ? "game_finished" : refused;
  return reason && whyRefused(reason, action, state, names);
}

export const whyNot = (game, action) => inWords(game, action, refusal(game.state, action));

export function buttonFor(game, value, action, caption) {
  const why = whyNot(game, action);
  const price = action.type === "buy_in" ? `: ${buyInPrice(game.state.settings)}` : "";
  return {
    value,
    caption,
    why,
    label: announce(action, game.names) + price,
    anyway: why && !game.stopped && canOverrule(game.state, action),
  };
}

export const checkersOf = (state, seat) =>
  roundSeats(state.round).filter((other) => other !== seat);

// Null if the game's rules have no such action.
export function playerButton(game, verb, seat, caption) {
  const action = actionFor(verb, seat, checkersOf(game.state, seat)[0] ?? seat);
  return isEnabled(game.state.settings, action)
    ? buttonFor(game, `${verb} ${seat}`, action, caption)
    : null;
}

export function bitchButton(game, seat) {
  if (!hasFullRow(game.state, seat)) return playerButton(game, "bitch_plus", seat, "+");
  const why = inWords(game, oneOff(seat), whyNotCleared(game.state, seat));
  return {
    value: `went_along ${seat}`,
    label: wentAlong(game.names[seat]),
    caption: _("went along?"),
    why,
  };
}

export const dimmed = (why) => attributes({ "aria-disabled": why && "true", "data-why": why });

export function button({ value, label, caption, why, anyway }, { form, withIcon } = {}) {
  const [verb] = value.split(" ");
  const more = attributes({ form, "aria-label": caption && label, "data-anyway": anyway });
  return html`<button name="tap" value="${value}" data-action="${verb}"${more}${dimmed(why)}>${withIcon && icon(verb)}${caption || label}</button>`;
}
