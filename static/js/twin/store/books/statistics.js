// The totals of one evening. Mirrors scoreboard/store/books/statistics.py.
import { nameKey } from "../../model/names.js";
import { losersOf, netCents, placesOf } from "../../rules/payout.js";

// Returns { games, players }, with the best player first. The server has added up the `earlier`
// games, and those that the twin holds are added here.
export function totalsOf(table, day) {
  const counted = table.games.filter(
    (game) => game.evening === day && !game.voided && placesOf(game.log.state),
  );
  const earlier = table.earlier[day] ?? { games: 0, players: [] };
  const results = [...earlier.players, ...counted.flatMap(resultsOf)];
  const players = table.roster.flatMap(({ name }) => {
    const own = results.filter((result) => nameKey(result.name) === nameKey(name));
    const sum = (field) => own.reduce((total, result) => total + result[field], 0);
    return own.length
      ? [{ name, cents: sum("cents"), wins: sum("wins"), losses: sum("losses") }]
      : [];
  });
  players.sort(
    (one, other) => other.cents - one.cents || other.wins - one.wins || one.losses - other.losses,
  );
  return { games: earlier.games + counted.length, players };
}

// One result for each player who has a place in a finished game.
function resultsOf({ log: { state, names } }) {
  const [net, losers] = [netCents(state), losersOf(state)];
  return placesOf(state).flatMap((place, seat) => {
    const [wins, losses] = [Number(place === 1), Number(losers.includes(seat))];
    return place ? [{ name: names[seat], cents: net[seat], wins, losses }] : [];
  });
}
