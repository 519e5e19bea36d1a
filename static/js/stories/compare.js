// When another phone played on while this one's taps waited: what the two have in common, and the
// taps that would add this phone's rounds after the other's.
//
// A story is told in episodes: a line of the scoresheet, a rematch, or a stop.
import { _ } from "../common/language.js";
import { lineOf, linesOf } from "../rules/lines.js";
import { isFinished, lastBatch } from "../rules/state.js";
import { announce } from "../wording/actions.js";
import { batchOnBoard, newBatch } from "../twin/open_rounds.js";
import { attempt, currentGame, isOver, namesOf, playedOver, tableOf } from "../twin/table.js";

// `setAside` is a story of common/outbox.js, and `now` is the table as it stands.
export function compareStories(setAside, now) {
  const story = withTodaysNames(setAside, now.roster);
  const start = playedOver(tableOf(story.facts), story.taken);
  const { table, lost } = toldOver(start, story.taps);
  const from = Math.min(currentGame(start).number, currentGame(table).number);
  const ownPart = (episodes) => episodes.flatMap((episode) => partOf(episode, (tap) => story.taps.includes(tap)));
  const theirs = episodesOf(now, from);
  const parts = split(episodesOf(table, from), theirs);
  const [shared, mine] = [ownPart(parts.shared), ownPart(parts.mine)];
  const leftOut = [...lost, ...shared.flatMap((episode) => beyond(episode, theirs))];
  const choices = { drop: { table: now, taps: [], leftOut: mine.length ? [] : leftOut } };
  const isOpen = !now.sitting || (now.sitting === start.sitting && !currentGame(now).placed); // else others may sit there now
  if (isOpen && mine.length) choices.add = addedTo(now, mine, leftOut);
  if (isOpen && shared.length) choices.all = addedTo(now, [...shared, ...mine], lost);
  return { shared, mine, theirs: parts.theirs, choices, isEmpty: !(shared.length || mine.length || lost.length) };
}

// The other phone may have renamed someone.
function withTodaysNames(story, roster) {
  const idOf = (name) => story.facts.roster.find((each) => each.name === name)?.id;
  const today = (name) => roster.find(({ id }) => id && id === idOf(name))?.name ?? name;
  const renamed = (key, value) => (key === "names" ? value.map(today) : ["name", "who"].includes(key) ? today(value) : value);
  return JSON.parse(JSON.stringify(story), renamed);
}

// What only this phone has in a round that came out the same on both, such as a bitch point.
function beyond(episode, theirs) {
  const same = episode.line && theirs.find(({ number, line }) => number === episode.number && line?.number && line.number === episode.line.number);
  const isOnlyHere = (tap, index) => !/^(win|plus|minus)/.test(tap.fields.tap) && !stepsOf(same).includes(stepsOf(episode)[index]);
  return same ? tapsOf(episode).filter(isOnlyHere).map((tap) => tap.label) : [];
}

// `lost` names the taps that are in no episode, other than a tap and its own undo.
function toldOver(start, taps) {
  let table = start;
  const lost = [];
  for (const tap of taps) {
    const game = currentGame(table);
    const last = game.log.state.lastAction;
    const tried = attempt(table, tap);
    if (tried.refused || (tap.fields.tap === "resume" && !taps.includes(game.stoppedBy))) {
      lost.push(tap.label);
    } else if (tap.fields.tap === "undo" && !taps.includes((last ?? game).tap)) {
      lost.push(`${tap.label}: ${last ? announce(last, game.log.names) : _("Rematch")}`);
    }
    table = tried.table;
  }
  return { table, lost };
}

function episodesOf(table, from) {
  return table.games.filter(({ number }) => number >= from).flatMap((game) => {
    const about = { number: game.number, names: namesOf(game) };
    return [
      ...(game.number > from ? [{ ...about, kind: "rematch", tap: game.tap }] : []),
      ...linesOf(game.log.state).map((line) => ({ ...about, line })),
      ...(game.stopped ? [{ ...about, kind: "stop", tap: game.stoppedBy }] : []),
    ];
  });
}

const withSteps = (episode, steps) => (steps.length ? [{ ...episode, line: lineOf(steps) }] : []);
const tapsOf = ({ line, tap }) => line?.steps.map((step) => step.lastAction.tap) ?? [tap];

function partOf(episode, isOwn) {
  if (!episode.line) return isOwn(episode.tap) ? [episode] : [];
  return withSteps(episode, episode.line.steps.filter((step) => isOwn(step.lastAction.tap)));
}

// A round that is over is known by how it came out, so one kept with + equals one kept with Wins.
function outcomeOf({ number, kind, line, names }) {
  if (!line) return `${number} ${kind} ${names}`;
  if (line.winner === null) return stepsOf({ number, line, names }).join();
  return `${number} ${names[line.winner]} ${line.after.order.map((seat) => [names[seat], line.after.players[seat].left])}`;
}

const stepsOf = ({ number, line, names }) => line.steps.map(({ lastAction }) => `${number} ${announce(lastAction, names)}`);

// What both stories begin with, and the rest of each.
function split(mine, theirs) {
  let same = 0;
  while (mine[same] && theirs[same] && outcomeOf(mine[same]) === outcomeOf(theirs[same])) same += 1;
  const parts = { shared: mine.slice(0, same), mine: mine.slice(same), theirs: theirs.slice(same) };
  const [own, other] = [mine[same], theirs[same]];
  // One of the phones may be only halfway through that same round.
  if (breaksOff(parts.mine, other)) return { ...parts, shared: mine, mine: [] };
  if (!breaksOff(parts.theirs, own)) return parts;
  const [{ steps }, half] = [own.line, other.line.steps.length];
  return {
    shared: [...parts.shared, ...withSteps(own, steps.slice(0, half))],
    mine: [...withSteps(own, steps.slice(half)), ...parts.mine.slice(1)],
    theirs: [],
  };
}

function breaksOff([last, ...later], whole) {
  if (later.length || !last?.line || !whole?.line) return false;
  return stepsOf(last).every((step, index) => step === stepsOf(whole)[index]);
}

// { table, taps, leftOut }. Each of this phone's games stays one game.
function addedTo(now, episodes, lost) {
  const plan = { table: now, taps: [], leftOut: [...lost] };
  const [first, last] = [episodes[0], episodes.at(-1)];
  const command = (tap, label, like) => book(plan, { label, at: like.fields.at ?? like.at, fields: { tap } }, []);
  for (const episode of episodes) {
    const [game, taps] = [currentGame(plan.table), [...new Set(tapsOf(episode))]];
    if (episode.kind === "rematch") {
      const isDue = isOver(game) || episode.number > game.number;
      if (isDue && !isOver(game)) command(game.log.state.round.fresh ? "finish" : "stop", _("Stop this game"), taps[0]);
      if (isDue) book(plan, taps[0], []);
    } else if (first.line && episode.number === first.number && episode.number < Math.min(game.number, last.number)) {
      plan.leftOut.push(...taps.map((tap) => tap.label)); // both phones have left that game behind
    } else {
      const endedUnnoticed = episode === first && first.number === last.number && first.line && !isFinished(first.line.before);
      if (endedUnnoticed && isOver(game)) command("rematch", _("Rematch"), taps[0]);
      // The other phone may have given one of its rounds the same number.
      const goesOn = episode.line && lastBatch(episode.line.before)?.number === episode.line.after.batch?.number;
      const round = (goesOn ? batchOnBoard : newBatch)(currentGame(plan.table));
      for (const tap of taps) book(plan, { ...tap, fields: { ...tap.fields, round } }, episode.names);
    }
  }
  return plan;
}

// As a new tap on the plan's table, booked anyway if it must be. `names` are those of its own game.
function book(plan, { label, at, fields }, names) {
  const game = currentGame(plan.table);
  const position = { game: game.number, seen: game.seen, mark: game.mark, sure: game.seen, sure_game: game.number, seats_of: game.number, sitting: plan.table.sitting };
  const tap = { label, fields: { at, ...reseated(fields, names, namesOf(game)), ...position } };
  const anyway = { label, fields: { ...tap.fields, tap: `${tap.fields.tap} anyway` } };
  const chosen = attempt(plan.table, tap).refused?.canBeOverruled ? anyway : tap;
  const { table, refused } = attempt(plan.table, chosen);
  plan.table = table;
  if (refused) plan.leftOut.push(label);
  else plan.taps.push(chosen);
}

// A tap has its own player's name with it, but only the seat of a neighbour or a checker.
function reseated(fields, was, is) {
  const seatNow = (seat) => is.indexOf(was[seat]);
  const tap = /^(join|move) /.test(fields.tap) ? fields.tap.replace(/\d$/, seatNow) : fields.tap;
  const checker = Object.keys(fields).find((name) => name.startsWith("checker-"));
  return { ...fields, tap, ...(checker && { [checker]: seatNow(fields[checker]) }) };
}
