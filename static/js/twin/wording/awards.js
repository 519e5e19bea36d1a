// The awards on the end screen: what stood out in a finished game.
import { _, ngettext } from "../../common/sentences.js";
import { talliesOf } from "../rules/lines.js";
import { seatsOf } from "../rules/state.js";
import { winnersOf } from "./results.js";

const MOST_AWARDS = 2;
const A_COMEBACK = 3;
const A_RUN = 3;

// An award for whoever alone has the highest of these figures by seat, if that is `atLeast` enough.
// `feat` puts it in words, given that figure and the seat.
function award({ icon, title, figures, atLeast, feat }) {
  const most = Math.max(...figures);
  const seat = figures.indexOf(most);
  if (most < atLeast || seat !== figures.lastIndexOf(most)) return null;
  return { icon, title, seat, feat: feat(most, seat) };
}

// Every award that can be earned, the most telling first.
function contestsOf(game, lines) {
  const tallies = talliesOf(game);
  return [
    {
      icon: "chart",
      title: _("Comeback"),
      figures: deficits(game, lines),
      atLeast: A_COMEBACK,
      feat: (num) => _("was %(num)d behind", { num }),
    },
    {
      icon: "knock",
      title: _("Best knocker"),
      figures: tallies.map((it) => it.knocksWon),
      atLeast: 1,
      feat: (num, seat) => _("won %(num)d of %(all)d", { num, all: tallies[seat].knocks }),
    },
    {
      icon: "pass",
      title: _("Chicken"),
      figures: tallies.map((it) => it.passes),
      atLeast: 2,
      feat: (num) => _("passed %(num)d×", { num }),
    },
    {
      icon: "win",
      title: _("Longest run"),
      figures: longestRuns(game, lines),
      atLeast: A_RUN,
      feat: (num) => _("%(num)d in a row", { num }),
    },
    {
      icon: "knock",
      title: _("Daredevil"),
      figures: tallies.map((it) => it.knocks - it.knocksWon),
      atLeast: 2,
      feat: (num) => _("knocked in vain %(num)d×", { num }),
    },
    {
      icon: "pass",
      title: _("Most bitch points"),
      figures: tallies.map((it) => it.bitchPoints),
      atLeast: 2,
      feat: (num) => _("%(num)d in all", { num }),
    },
    {
      icon: "tally",
      title: _("Most rounds"),
      figures: tallies.map((it) => it.roundsWon),
      atLeast: 2,
      feat: (num) => _("won %(num)d of %(all)d", { num, all: game.roundsPlayed }),
    },
  ];
}

// The awards of a game, at most one for each player.
export function awardsOf(game, lines) {
  const earned = contestsOf(game, lines).map(award).filter(Boolean);
  if (!earned.length) return [failingThose(game, lines)].filter(Boolean);
  const isTheirFirst = (each) => each === earned.find(({ seat }) => seat === each.seat);
  return earned.filter(isTheirFirst).slice(0, MOST_AWARDS);
}

// An award for a game in which nothing stood out: the winning margin, or else the last round.
function failingThose(game, lines) {
  const left = game.players.map((player) => (player.gone ? 0 : player.left));
  const lead = (most) => most - Math.max(...left.filter((points) => points < most));
  const margin = award({
    icon: "crown",
    title: _("Winning margin"),
    figures: left,
    atLeast: 1,
    feat: (most) => ngettext("%(num)d point", "%(num)d points", lead(most)),
  });
  const last = lines.findLast((line) => line.winner !== null);
  if (margin || !last) return margin;
  const feat = _("won round %(number)d", last);
  return { icon: "win", title: _("The last word"), seat: last.winner, feat };
}

// By seat, the furthest that a winner was ever behind.
function deficits(game, lines) {
  const winners = winnersOf(game);
  const behind = ({ order, players }, seat) =>
    order.includes(seat)
      ? Math.max(...order.map((other) => players[other].left)) - players[seat].left
      : 0;
  return seatsOf(game).map((seat) =>
    winners.includes(seat) ? Math.max(0, ...lines.map((line) => behind(line.after, seat))) : 0,
  );
}

// By seat, the most rounds won in a row.
function longestRuns(game, lines) {
  const longest = game.players.map(() => 0);
  const winners = lines.map((line) => line.winner).filter((winner) => winner !== null);
  let run = 0;
  for (const [index, seat] of winners.entries()) {
    run = seat === winners[index - 1] ? run + 1 : 1;
    longest[seat] = Math.max(longest[seat], run);
  }
  return longest;
}
