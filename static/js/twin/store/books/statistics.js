// Which evening a game belongs to, and that evening's totals: see scoreboard/web/result.py.
import { losersOf, netCents, placesOf } from "../../rules/payout.js";
import { nameKey } from "../../parsing/amounts.js";

const EVENING_ENDS_MS = 6 * 3600 * 1000;
const wallClocks = {}; // slow to make

export function eveningOf(at, timeZone) {
  // Swedish writes "2026-12-26 21:30:00".
  wallClocks[timeZone] ??= new Intl.DateTimeFormat("sv", {
    timeZone,
    dateStyle: "short",
    timeStyle: "medium",
  });
  const onTheWall = Date.parse(`${wallClocks[timeZone].format(at).replace(" ", "T")}Z`);
  return new Date(onTheWall - EVENING_ENDS_MS).toISOString().slice(0, 10);
}

// { games, players }, best first.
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

function resultsOf({ log: { state, names } }) {
  const [net, losers] = [netCents(state), losersOf(state)];
  return placesOf(state).flatMap((place, seat) =>
    place
      ? [
          {
            name: names[seat],
            cents: net[seat],
            wins: Number(place === 1),
            losses: Number(losers.includes(seat)),
          },
        ]
      : [],
  );
}
