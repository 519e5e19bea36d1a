"""Actions in words: as a button offers them, and as they turned out."""

from collections.abc import Sequence
from itertools import groupby

from scoreboard.language import _, listed, ngettext
from scoreboard.rules import Action, ActionType, Game, Line, was_overruled
from scoreboard.rules.actions import WINS
from scoreboard.rules.by_hand import cleared_row
from scoreboard.wording.settings import changed


def announce(action: Action, names: Sequence[str], for_money: bool = False) -> str:
    """Return the action alone in words, as in "Anna passes".

    They speak of paying only if the game is known to be `for_money`.
    """
    name = names[action.player or 0]
    match action.type:
        case ActionType.KNOCK:
            return _("%(name)s knocks", name=name)
        case ActionType.PASS:
            return _("%(name)s passes", name=name)
        case ActionType.LATE_PASS:
            return _("%(name)s passes late", name=name)
        case ActionType.WIN if action.jack:
            return _("%(name)s wins with a jack", name=name)
        case ActionType.WIN:
            return _("%(name)s wins", name=name)
        case ActionType.BLIND:
            return _("%(name)s knocks blind", name=name)
        case ActionType.BLIND_PASS:
            return _("%(name)s passes blind", name=name)
        case ActionType.BLIND_CALL:
            return _("%(name)s goes along blind", name=name)
        case ActionType.BUY_IN:
            return _("%(name)s buys in", name=name)
        case ActionType.LAUNDRY if action.honest:
            return _("%(name)s’s laundry is honest", name=name)
        case ActionType.LAUNDRY:
            return _("%(name)s’s laundry is a bluff", name=name)
        case ActionType.WHISTLE:
            return _("%(name)s whistles", name=name)
        case ActionType.ADJUST:
            return f"{name} {signed(action.delta or 0)}"
        case ActionType.BITCH:
            return _("%(name)s %(delta)s bitch point", name=name, delta=signed(action.delta or 0))
        case ActionType.DEALER:
            return _("%(name)s deals", name=name)
        case ActionType.UNDO:
            return _("Undo")
        case ActionType.FOUR:
            return _("%(name)s shows four of a kind", name=name)
        case ActionType.JOIN:
            return _("%(name)s joins", name=name)
        case ActionType.LEAVE:
            return _leaves(name, bool(action.pays), for_money)
        case ActionType.MOVE:
            return _("%(name)s now sits after %(other)s", name=name, other=names[action.after or 0])
        case ActionType.SET:
            return changed(action.changes)
        case ActionType.FINISH:
            return _("The game stops here, and counts")


def _leaves(name: str, pays: bool, for_money: bool) -> str:
    if for_money and pays:
        return _("%(name)s leaves, and pays at the end", name=name)
    if for_money:
        return _("%(name)s leaves for free", name=name)
    if pays:
        return _("%(name)s leaves, and loses", name=name)
    return _("%(name)s leaves, and does not count", name=name)


def went_along(name: str) -> str:
    return _("%(name)s went along", name=name)


def narrate(game: Game, names: Sequence[str]) -> str:
    """Return the game's last action in words, with what followed from it."""
    action, before = game.last_action, game.previous
    if action is None or before is None:
        return _("New game: %(name)s deals", name=names[game.dealer])
    parts = [_with_its_points(action, before, game, names)]
    if was_overruled(game):
        parts[0] = _("%(action)s (booked anyway)", action=parts[0])
    if (winner := game.last_step_winner) is not None:
        if action.type not in WINS:
            parts.append(_("%(name)s wins", name=names[winner]))
    elif not before.round.fresh and game.round.has(game.dealer) > before.round.has(game.dealer):
        parts.append(_("Dealer %(name)s must take the pelt", name=names[game.dealer]))
    return ". ".join([*parts, *_gone_out(before, game, names)])


def recount(line: Line, names: Sequence[str]) -> str:
    """Return what happened in one line of the scoresheet, with a run of + and − added up."""
    if line.after.batch:
        return _recount_batch(line, line.after.batch.start, names)
    parts = []
    for by_hand, run in groupby(line.steps, _is_plain_adjustment):
        steps = list(run)
        if by_hand:
            parts.append(_added_up(steps[0].previous or steps[0], steps[-1], names))
        else:
            parts += [narrate(step, names) for step in steps]
    return ". ".join(parts)


def signed(delta: int) -> str:
    return f"{delta:+}".replace("-", "−")


def _gone_out(before: Game, after: Game, names: Sequence[str]) -> list[str]:
    """Return a list with one sentence on who went out, or an empty list if nobody did."""
    out = [names[s] for s in before.seats if after.players[s].out > before.players[s].out]
    if not out:
        return []
    return [ngettext("%(names)s is out", "%(names)s are out", len(out), names=listed(out))]


def _recount_batch(line: Line, start: Game, names: Sequence[str]) -> str:
    parts: list[str] = []
    for step, action in zip(line.steps, line.actions, strict=True):
        if action.type is not ActionType.ADJUST:
            parts.append(_with_its_points(action, step.previous or step, step, names))
        if cleared := cleared_row(step):
            del parts[-cleared:-1]
    if any(action.type is ActionType.ADJUST for action in line.actions):
        parts.insert(0, _added_up(start, line.after, names))
    if line.winner is not None:
        parts.append(_("%(name)s wins", name=names[line.winner]))
    return ". ".join([*parts, *_gone_out(line.before, line.after, names)])


def _added_up(before: Game, after: Game, names: Sequence[str]) -> str:
    """Return the changes in score between two states, as in "Anna +2, Bram +1"."""
    changes = [new - old for old, new in zip(before.scores, after.scores, strict=True)]
    moved = [f"{names[seat]} {signed(delta)}" for seat, delta in enumerate(changes) if delta]
    return ", ".join(moved) or _("No change")


def _is_plain_adjustment(step: Game) -> bool:
    action = step.last_action
    return action is not None and action.type is ActionType.ADJUST and step.just_won is None


def _with_its_points(action: Action, before: Game, after: Game, names: Sequence[str]) -> str:
    """Return the action in words, with the stake, cost or score that it led to."""
    said, seat = announce(action, names, after.settings.for_money), action.player or 0
    match action.type:
        case ActionType.KNOCK | ActionType.BLIND:
            return _("%(action)s: stake %(stake)d", action=said, stake=after.round.stake)
        case ActionType.PASS | ActionType.LATE_PASS | ActionType.BLIND_PASS:
            paid = before.players[seat].left - after.players[seat].left
            return ngettext(
                "%(action)s for %(num)d point", "%(action)s for %(num)d points", paid, action=said
            )
        case ActionType.LAUNDRY:
            payer = names[action.checker or 0] if action.honest else names[seat]
            return _("%(action)s: it costs %(name)s a point", action=said, name=payer)
        case ActionType.WHISTLE if not after.players[seat].whistles:
            return _("%(name)s stops whistling", name=names[seat])
        case ActionType.BITCH if cleared_row(after):
            return went_along(names[seat])
        case ActionType.JOIN:
            return _("%(action)s on %(score)d", action=said, score=after.scores[seat])
    return said
