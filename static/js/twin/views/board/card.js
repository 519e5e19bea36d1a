// templates/board/_card.html, and the seats of scoreboard/web/board/view.py.
import { _ } from "../../../common/sentences.js";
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
import { signed } from "../../language.js";
import { buyInPrice } from "../../wording/money.js";
import { limitInShort } from "../../wording/settings.js";
import { bitchButton, button, playerButton } from "./buttons.js";
import { attributes, classes, html } from "../html.js";
import { avatar, bitchDots, icon, nameOf } from "../parts/players.js";

const tag = (kind, shape, word) =>
  html`<span class="tag ${kind}">${icon(shape)}<span>${word}</span></span> `;

function statusTag(state, seat) {
  const { round } = state;
  if (isOut(state.players[seat])) return tag("away", "close", _("out"));
  if (isFinished(state)) return null;
  if (!inRound(round, seat))
    return tag("away", "pass", round.passed.includes(seat) ? _("passed") : _("next round"));
  if (isOnPelt(round, seat)) return tag("bound", "lock", _("pelt"));
  if (round.knocker === seat)
    return tag("knock", "knock", isBlindOpen(round) ? _("blind") : _("knocks"));
  if (mustGoAlong(state, seat)) return tag("bound", "lock", _("must go"));
  return (
    round.blindCallers.includes(seat) &&
    tag("knock", "win", _("for %(stake)d", { stake: round.stakes[seat] }))
  );
}

export function card(game, seat) {
  const { state, over, counted } = game;
  const {
    settings,
    round,
    players: { [seat]: player },
  } = state;
  const [look, score, gap] = [
    game.looks[seat],
    scoreOf(state, seat),
    settings.limit > 5 ? 0.125 : 0.0625,
  ];
  const away = isOut(player) || !(isFinished(state) || inRound(round, seat));
  const low = !over && isNearlyOut(state, seat);
  const amber = !over && isGettingClose(state, seat);
  const tags = [
    statusTag(state, seat),
    low && tag("alarm", "alarm", _("nearly out")),
    amber && tag("caution", "alarm", _("%(num)d to go", { num: player.left })),
    seatsAhead(state).includes(seat) && tag("ahead", "crown", _("ahead")),
    !game.showsResult && seat === game.playing.dealer && tag("dealer", "cards", _("dealer")),
  ];
  const own = (verb, caption) => playerButton(game, verb, seat, caption);
  const answers = [
    own("blind_pass", _("Blind pass")),
    own("blind_call", _("Blind call")),
    own("buy_in", _("Buy in %(price)s", { price: buyInPrice(settings) })),
  ].filter((answer) => answer && !answer.why);
  const moves = [own("knock", _("Knock")), own("pass", _("Pass")), own("win", _("Wins"))];
  const element = over ? "div" : "button";
  const opens = !over && html` type="button" popovertarget="m${seat}"`;
  const whistle =
    player.whistles && html`<small role="img" aria-label="${_("whistles")}">#</small>`;
  const chip =
    Boolean(counted?.points[seat]) &&
    html`<span class="chip">${signed(counted.points[seat])}</span>`;
  const bitch =
    settings.bitch_limit > 0 &&
    html`<p class="bitch"><span aria-hidden="true">${_("bitch points")}</span>${bitchDots(player.bitchPoints, settings.bitch_limit)}${button(bitchButton(game, seat))}</p>`;
  return html`<li id="p${seat}" class="card c${classes(String(look.colour), away && "away", low && "low", amber && "amber", seat === round.knocker && !away && "knocks")}" data-player="${look.name}">
  <${element} class="who"${opens}>${avatar(look)}${nameOf(look)}<span class="unseen">,</span>
    <span class="tags">${tags}</span>
  </${element}>
  ${answers.length > 0 && html`<p class="answers">${answers.map((answer) => button(answer))}</p>`}
  <div class="count">
    ${button(own("minus", "−"))}
    <${element} class="score"${opens}${attributes({ tabindex: !over && !answers.length && "-1" })}><b data-score="${score}" data-digits="${String(score).length}">${score}</b>${whistle}${chip}</${element}>
    ${button(own("plus", "+"))}
  </div>
  <p class="meter" aria-hidden="true"><svg viewBox="0 0 ${settings.limit} 1" preserveAspectRatio="none" stroke-dasharray="${1 - gap} ${gap}"><path d="M0 .5H${settings.limit}"/><path d="M0 .5H${Math.max(settings.limit - player.left, 0)}"/></svg><span>${limitInShort(settings)}</span></p>
  ${bitch}
  <div class="moves">${moves.map((move) => button(move, { withIcon: true }))}</div>
</li>
`;
}
