// One player's card. Mirrors templates/board/_card.html and scoreboard/web/board/player_cards.py.
import { _ } from "../../../common/sentences.js";
import { signed } from "../../language.js";
import { mustGoAlong } from "../../rules/legality.js";
import {
  inRound,
  isBlindOpen,
  isFinished,
  isGettingClose,
  isNearlyOut,
  isOnPelt,
  isOut,
  scoreOf,
  seatsAhead,
} from "../../rules/state.js";
import { buyInPrice } from "../../wording/money.js";
import { limitInShort } from "../../wording/settings.js";
import { attributes, classes, html } from "../html.js";
import { icon } from "../parts/icons.js";
import { avatar, bitchDots, nameOf } from "../parts/players.js";
import { bitchButton, button, playerButton } from "./buttons.js";

const tag = (kind, shape, word) =>
  html`<span class="tag ${kind}">${icon(shape)}<span>${word}</span></span> `;

// The tag that says how a player stands in this round, if there is anything to say.
function statusTag(state, seat) {
  const { round } = state;
  if (isOut(state.players[seat])) return tag("away", "close", _("out"));
  if (isFinished(state)) return null;
  if (!inRound(round, seat)) {
    return tag("away", "pass", round.passed.includes(seat) ? _("passed") : _("next round"));
  }
  if (isOnPelt(round, seat)) return tag("bound", "lock", _("pelt"));
  if (round.knocker === seat) {
    return tag("knock", "knock", isBlindOpen(round) ? _("blind") : _("knocks"));
  }
  if (mustGoAlong(state, seat)) return tag("bound", "lock", _("must go"));
  return (
    round.blindCallers.includes(seat) &&
    tag("knock", "win", _("for %(stake)d", { stake: round.stakes[seat] }))
  );
}

// "low" or "amber", for a player who is close to going out.
function warningOf({ state, over }, seat) {
  if (over) return null;
  return isNearlyOut(state, seat) ? "low" : isGettingClose(state, seat) && "amber";
}

function tagsOf(game, seat, warning) {
  const num = game.state.players[seat].left;
  return [
    statusTag(game.state, seat),
    warning === "low" && tag("alarm", "alarm", _("nearly out")),
    warning === "amber" && tag("caution", "alarm", _("%(num)d to go", { num })),
    seatsAhead(game.state).includes(seat) && tag("ahead", "crown", _("ahead")),
    !game.showsResult && seat === game.playing.dealer && tag("dealer", "cards", _("dealer")),
  ];
}

// The buttons that are on a card only while they are allowed.
function answersOf(game, seat) {
  const price = buyInPrice(game.state.settings);
  const answers = [
    playerButton(game, "blind_pass", seat, _("Blind pass")),
    playerButton(game, "blind_call", seat, _("Blind call")),
    playerButton(game, "buy_in", seat, _("Buy in %(price)s", { price })),
  ];
  return answers.filter((answer) => answer && !answer.why).map((answer) => button(answer));
}

// The score, with the sign of a whistle and the points of the open round by hand.
function scoreFigure({ state, counted }, seat) {
  const score = scoreOf(state, seat);
  const points = counted?.points[seat];
  const whistle =
    state.players[seat].whistles && html`<small role="img" aria-label="${_("whistles")}">#</small>`;
  const chip = Boolean(points) && html`<span class="chip">${signed(points)}</span>`;
  return html`<b data-score="${score}"
    data-digits="${String(score).length}">${score}</b>${whistle}${chip}`;
}

// A row of dashes, one for each point, that fills as they are lost.
function meter(settings, left) {
  const gap = settings.limit > 5 ? 0.125 : 0.0625;
  const line = (length) => html`<path d="M0 .5H${length}"/>`;
  const lines = [settings.limit, Math.max(settings.limit - left, 0)].map(line);
  const dashes = html`<svg viewBox="0 0 ${settings.limit} 1" preserveAspectRatio="none"
    stroke-dasharray="${1 - gap} ${gap}">${lines}</svg>`;
  return html`<p class="meter"
    aria-hidden="true">${dashes}<span>${limitInShort(settings)}</span></p>`;
}

function bitchRow(game, seat) {
  const { settings, players } = game.state;
  if (!settings.bitch_limit) return null;
  const label = html`<span aria-hidden="true">${_("bitch points")}</span>`;
  const dots = bitchDots(players[seat].bitchPoints, settings.bitch_limit);
  return html`<p class="bitch">${label}${dots}${button(bitchButton(game, seat))}</p>`;
}

export function card(game, seat) {
  const { state, over } = game;
  const { settings, round } = state;
  const [player, look] = [state.players[seat], game.looks[seat]];
  const away = isOut(player) || !(isFinished(state) || inRound(round, seat));
  const warning = warningOf(game, seat);
  const knocks = seat === round.knocker && !away;
  const kinds = classes(`c${look.colour}`, away && "away", warning, knocks && "knocks");
  const own = (verb, caption) => playerButton(game, verb, seat, caption);
  const answers = answersOf(game, seat);
  const move = (verb, caption) => button(own(verb, caption), null, verb);
  const moves = [move("knock", _("Knock")), move("pass", _("Pass")), move("win", _("Wins"))];
  // The name and the score open the player's menu, until the game is over.
  const element = over ? "div" : "button";
  const opens = !over && html` type="button" popovertarget="m${seat}"`;
  const skipped = attributes({ tabindex: !over && !answers.length && "-1" });
  return html`<li id="p${seat}" class="card ${kinds}" data-player="${look.name}">
    <${element} class="who"${opens}>${avatar(look)}${nameOf(look)}<span class="unseen">,</span>
      <span class="tags">${tagsOf(game, seat, warning)}</span>
    </${element}>
    ${answers.length > 0 && html`<p class="answers">${answers}</p>`}
    <div class="count">
      ${button(own("minus", "−"))}
      <${element} class="score"${opens}${skipped}>${scoreFigure(game, seat)}</${element}>
      ${button(own("plus", "+"))}
    </div>
    ${meter(settings, player.left)}
    ${bitchRow(game, seat)}
    <div class="moves">${moves}</div>
  </li> `;
}
