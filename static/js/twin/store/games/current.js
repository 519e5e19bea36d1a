// The last games of a table, kept replayed. Mirrors scoreboard/store/games/current.py.
//
// A table is the facts of scoreboard/web/board/facts.py, with each game's log replayed. Only a
// tournament's table has a `sitting` and a `round`, and the facts that an earlier release left on a
// phone lack the latter. A table never changes: each tap gives a new one.
import { emptyLog, followedBy } from "./log.js";

export const tableOf = (facts) => ({ ...facts, games: facts.games.map(replayed) });

// Replays a game's log. `seen` and `mark` say how much of it the server has shown this phone.
function replayed({ settings, names, dealer, log: entries, blank, ...game }) {
  const log = entries.reduce(followedBy, emptyLog(settings, names, dealer));
  return { ...game, log, seen: entries.length, mark: entries.length ? entries.at(-1).mark : blank };
}

export const currentGame = (table) => table.games.at(-1);

// The table with this game in place of the one that has its number.
export function withGame(table, game) {
  const games = table.games.map((each) => (each.number === game.number ? game : each));
  return { ...table, games };
}

export const withCurrent = (table, change) => withGame(table, change(currentGame(table)));
