// The twin: it plays the waiting taps over the server's last facts, and writes the HTML for that.
// It touches neither the page nor the outbox. board/predicted.js is its one user.
//
// Python decides, and the twin only predicts. Each module here has the folder and the name of its
// original, which gives the reasons for each step; views/ mirrors templates/ and scoreboard/web.
// tests/browser/twin holds the two equal. It is plain JavaScript because Python in the browser is
// megabytes to load, and there are too many next boards for the server to send them ahead.
import { eveningOf } from "./model/times.js";
import { currentGame, tableOf } from "./store/games/current.js";
import { namesOf } from "./store/games/stored_game.js";
import { attempt, playedOver } from "./store/play/taps.js";
import { boardHtml } from "./views/board/board.js";
import { menusOf } from "./views/board/menus.js";
import { roundsHtml } from "./views/games/rounds.js";
import { limitEffect } from "./wording/settings.js";

let last = { facts: null };

// The table after these taps. It goes on from the steps of earlier calls as far as those had the
// same taps, so a tap costs one step however many wait before it.
function tableAfter(facts, taps) {
  if (last.facts !== facts) {
    eveningOf(0, facts.zone); // so that no tap waits for the browser's time zones
    last = { facts, tables: [tableOf(facts)], ids: [] };
  }
  const { tables, ids } = last;
  for (const [index, tap] of taps.entries()) {
    if (ids[index] === tap.id) continue;
    tables.splice(index + 1, Infinity, playedOver(tables[index], [tap]));
    ids.splice(index, Infinity, tap.id);
  }
  return tables[taps.length];
}

// Says in a sentence what this typed limit would do to the game, or why it would be refused.
function limitDoes(table, typed) {
  const tried = attempt(table, {
    at: Date.now(),
    fields: { tap: "set limit", "set-limit": typed },
  });
  const [before, after] = [table, tried.table].map(currentGame);
  return (
    tried.refused?.message ??
    (before === after ? "" : limitEffect(before.log.state, after.log.state, namesOf(after)))
  );
}

// Plays the taps over the facts, and returns the questions that can be asked about the outcome.
export function predict(facts, taps) {
  const table = tableAfter(facts, taps);
  const game = currentGame(table);
  return {
    refusal: (tap) => attempt(table, tap).refused,
    limitDoes: (typed) => limitDoes(table, typed),
    // No tap changes a game whose places the organiser has entered.
    board: (kept) => (game.placed ? kept.html : boardHtml(table, kept)),
    menus: () => menusOf(table),
    rounds: () => roundsHtml(table),
  };
}
