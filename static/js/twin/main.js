// The twin: the server's last facts with the waiting taps played over them, and the HTML for that.
// It touches neither the page nor the outbox. board/predicted.js is its one user.
import { limitEffect } from "./wording/settings.js";
import { eveningOf } from "./store/books/statistics.js";
import { attempt, currentGame, namesOf, playedOver, tableOf } from "./store/play/taps.js";
import { boardHtml } from "./views/board/board.js";
import { menusOf } from "./views/board/menus.js";
import { roundsHtml } from "./views/games/rounds.js";

let last = { facts: null };

// A tap costs one step, however many wait before it.
function tableAfter(facts, taps) {
  if (last.facts !== facts) {
    eveningOf(0, facts.zone); // so that no tap waits for the browser's time zones
    last = { facts, start: tableOf(facts), taps: [] };
  }
  const goesOn = last.table && last.taps.every((tap, index) => tap.id === taps[index]?.id);
  last.table = goesOn
    ? playedOver(last.table, taps.slice(last.taps.length))
    : playedOver(last.start, taps);
  last.taps = taps;
  return last.table;
}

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

export function predict(facts, taps) {
  const table = tableAfter(facts, taps);
  const game = currentGame(table);
  return {
    refusal: (tap) => attempt(table, tap).refused,
    limitDoes: (typed) => limitDoes(table, typed),
    board: (kept) => (game.placed ? kept.html : boardHtml(table, kept)), // no tap changes entered places
    menus: () => menusOf(table),
    rounds: () => roundsHtml(table),
  };
}
