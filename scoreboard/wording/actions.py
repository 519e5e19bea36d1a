"""Actions in words: as a button offers them, and as they turned out."""

from collections.abc import Sequence
from itertools import groupby

from scoreboard.language import _, listed, ngettext
from scoreboard.rules import Action, ActionType, Game, Line


def announce(action: Action, names: Sequence[str]) -> str:
    """The action alone, as in "Anna passes"."""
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
            return f"{name} {_signed(action.delta or 0)}"
        case ActionType.BITCH:
            return _("%(name)s %(delta)s bitch point", name=name, delta=_signed(action.delta or 0))
        case ActionType.DEALER:
            return _("%(name)s deals", name=name)
        case ActionType.UNDO:
            return _("Undo")


def narrate(game: Game, names: Sequence[str]) -> str:
    """The game's last action with what followed from it."""
    action, before = game.last_action, game.previous
    if action is None or before is None:
        return _("New game: %(name)s deals", name=names[game.dealer])
    parts = [_with_its_points(action, before, game, names)]
    if game.just_won is not None:
        if action.type is not ActionType.WIN:
            parts.append(_("%(name)s wins", name=names[game.just_won]))
    elif not before.round.fresh and game.round.has(game.dealer) > before.round.has(game.dealer):
        parts.append(_("Dealer %(name)s must take the pelt", name=names[game.dealer]))
    if out := [names[s] for s in game.seats if game.players[s].out > before.players[s].out]:
        parts.append(ngettext("%(names)s is out", "%(names)s are out", len(out), names=listed(out)))
    return ". ".join(parts)


def recount(line: Line, names: Sequence[str]) -> str:
    """What happened in one line of the scoresheet. A run of + and − is added up."""
    parts = []
    for by_hand, run in groupby(line.steps, _is_plain_adjustment):
        steps = list(run)
        if not by_hand:
            parts += [narrate(step, names) for step in steps]
            continue
        before, after = (steps[0].previous or steps[0]).scores, steps[-1].scores
        changes = [(name, new - old) for name, old, new in zip(names, before, after, strict=True)]
        moved = ", ".join(f"{name} {_signed(delta)}" for name, delta in changes if delta)
        parts.append(moved or _("No change"))
    return ". ".join(parts)


def _is_plain_adjustment(step: Game) -> bool:
    action = step.last_action
    return action is not None and action.type is ActionType.ADJUST and step.just_won is None


def _with_its_points(action: Action, before: Game, after: Game, names: Sequence[str]) -> str:
    said, seat = announce(action, names), action.seat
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
    return said


def _signed(delta: int) -> str:
    return f"{delta:+}".replace("-", "−")
