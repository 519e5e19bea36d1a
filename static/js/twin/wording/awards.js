// What stood out in a finished game, as scoreboard/reports/awards.py.
import { _, ngettext } from "../../common/sentences.js";
import { talliesOf } from "../rules/lines.js";
import { seatsOf } from "../rules/state.js";
import { winnersOf } from "./results.js";

const MOST_AWARDS = 2;
const A_COMEBACK = 3;
const A_RUN = 3;

// For whoever is alone on top, with at least this figure. `feat` gets that figure, and the seat.
function award(icon, title, figures, atLeast, feat) {
  const most = Math.max(...figures);
  const seat = figures.indexOf(most);
  return (
    most >= atLeast &&
    seat === figures.lastIndexOf(most) && { icon, title, seat, feat: feat(most, seat) }
  );
}

export function awardsOf(game, lines) {
  const tallies = talliesOf(game);
  const earned = [
    award("chart", _("Comeback"), deficits(game, lines), A_COMEBACK, (num) =>
      _("was %(num)d behind", { num }),
    ),
    award(
      "knock",
      _("Best knocker"),
      tallies.map((it) => it.knocksWon),
      1,
      (num, seat) => _("won %(num)d of %(all)d", { num, all: tallies[seat].knocks }),
    ),
    award(
      "pass",
      _("Chicken"),
      tallies.map((it) => it.passes),
      2,
      (num) => _("passed %(num)d×", { num }),
    ),
    award("win", _("Longest run"), longestRuns(game, lines), A_RUN, (num) =>
      _("%(num)d in a row", { num }),
    ),
    award(
      "knock",
      _("Daredevil"),
      tallies.map((it) => it.knocks - it.knocksWon),
      2,
      (num) => _("knocked in vain %(num)d×", { num }),
    ),
    award(
      "pass",
      _("Most bitch points"),
      tallies.map((it) => it.bitchPoints),
      2,
      (num) => _("%(num)d in all", { num }),
    ),
    award(
      "tally",
      _("Most rounds"),
      tallies.map((it) => it.roundsWon),
      2,
      (num) => _("won %(num)d of %(all)d", { num, all: game.roundsPlayed }),
    ),
  ].filter(Boolean);
  if (!earned.length) return [failingThose(game, lines)].filter(Boolean);
  return earned
    .filter((each) => each === earned.find(({ seat }) => seat === each.seat))
    .slice(0, MOST_AWARDS);
}

function failingThose(game, lines) {
  const left = game.players.map((player) => (player.gone ? 0 : player.left));
  const lead = (most) => most - Math.max(...left.filter((points) => points < most));
  const margin = award("crown", _("Winning margin"), left, 1, (most) =>
    ngettext("%(num)d point", "%(num)d points", lead(most)),
  );
  const last = lines.findLast((line) => line.winner !== null);
  return (
    margin ||
    (last && {
      icon: "win",
      title: _("The last word"),
      seat: last.winner,
      feat: _("won round %(number)d", last),
    })
  );
}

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
