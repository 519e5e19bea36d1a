// A button of the board, with what the rules say of its action. Mirrors
// scoreboard/web/board/buttons.py and templates/board/_button.html.
//
// A button is { value, label, caption, why, anyway }: `why` it is dimmed, and whether it can be
// booked `anyway`.
import { _ } from "../../../common/sentences.js";
import { actionFor } from "../../parsing/taps.js";
import { canOverrule, isEnabled, refusal } from "../../rules/legality.js";
import { isForMoney } from "../../rules/settings.js";
import { minusBitchPoint, whyNotCleared } from "../../rules/shortcuts.js";
import { hasFullRow, roundSeats } from "../../rules/state.js";
import { announce, wentAlong } from "../../wording/actions.js";
import { buyInPrice } from "../../wording/money.js";
import { whyRefused } from "../../wording/refusals.js";
import { attributes, html } from "../html.js";
import { icon } from "../parts/icons.js";

function inWords({ stopped, state, names }, action, refused) {
  const reason = stopped ? "game_finished" : refused;
  return reason && whyRefused(reason, action, state, names);
}

// The sentence with which this action would be refused, if it would.
export const whyNot = (game, action) => inWords(game, action, refusal(game.state, action));

export function buttonFor(game, value, action, caption) {
  const why = whyNot(game, action);
  const price = action.type === "buy_in" ? `: ${buyInPrice(game.state.settings)}` : "";
  const anyway = why && !game.stopped && canOverrule(game.state, action);
  const label = announce(action, game.names, isForMoney(game.state.settings)) + price;
  return { value, caption, why, anyway, label };
}

// Who could check this player's laundry.
export const checkersOf = (state, seat) =>
  roundSeats(state.round).filter((other) => other !== seat);

// One player's button for a verb, or null if the game's rules have no such action.
export function playerButton(game, verb, seat, caption) {
  const action = actionFor(verb, seat, checkersOf(game.state, seat)[0] ?? seat);
  if (!isEnabled(game.state.settings, action)) return null;
  return buttonFor(game, `${verb} ${seat}`, action, caption);
}

// The button beside the dots: it adds a bitch point, or clears a full row.
export function bitchButton(game, seat) {
  if (!hasFullRow(game.state, seat)) return playerButton(game, "bitch_plus", seat, "+");
  const why = inWords(game, minusBitchPoint(seat), whyNotCleared(game.state, seat));
  return {
    value: `went_along ${seat}`,
    label: wentAlong(game.names[seat]),
    caption: _("went along?"),
    why,
  };
}

// The attributes that dim a button, if there is a reason.
export const dimmed = (why) => attributes({ "aria-disabled": why && "true", "data-why": why });

// A button's HTML. One with a `look` is in a sheet, and so outside the board's form.
export function button({ value, label, caption, why, anyway }, look, shape) {
  const [verb] = value.split(" ");
  const more = attributes({
    class: look,
    form: look && "board",
    "aria-label": caption && label,
    "data-anyway": anyway,
  });
  const content = [shape && icon(shape), caption || label];
  return html`<button name="tap" value="${value}"
    data-action="${verb}"${more}${dimmed(why)}>${content}</button>`;
}
