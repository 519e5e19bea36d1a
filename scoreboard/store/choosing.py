"""What each choice between two versions of a game gives, and making one."""

from collections.abc import Iterator
from itertools import groupby

from scoreboard.rules.combining import Combination, Stretch, combine
from scoreboard.rules.comparing import Side, is_beginning
from scoreboard.store import aside, entering, games, receipts, seating, versions
from scoreboard.store.changes import changing
from scoreboard.store.stored_game import StoredGame
from scoreboard.store.versions import Version
from scoreboard.values.errors import Code, Stale
from scoreboard.values.groups import Group
from scoreboard.values.tables import Table
from scoreboard.values.versions import Choice

_LEAVE_THEIRS = (Choice.THEIRS, Choice.BOTH)


def on_offer(version: Version) -> list[Choice]:
    """A tournament's table has one game a round."""
    return [it for it in Choice if it is not Choice.BOTH or not version.game.tournament]


def theirs(version: Version) -> Side:
    """The table's version, without what was played later."""
    if version.replaced:
        return version.replaced.side
    game = version.game
    state = game.state.history()[max(game.state.moves - len(version.later), 0)]
    return Side(state, game.names, game.stopped and not version.later)


def outcome(version: Version, choice: Choice) -> Combination:
    """The table's game after this choice. With `BOTH`, the phone's counts beside it."""
    game, mine, other = version.game.side, version.mine.side, theirs(version)
    if choice in _LEAVE_THEIRS and not version.replaced:
        return Combination(*game)
    first, then = {
        Choice.MINE: (mine, []),
        Choice.MINE_FIRST: (mine, [Stretch(other, version.theirs_from)]),
        Choice.THEIRS_FIRST: (other, [Stretch(mine, version.mine_from)]),
    }.get(choice, (other, []))
    return combine(game, first, [*then, *later(version)])


def later(version: Version) -> Iterator[Stretch]:
    """In stretches, because a choice may have come between them."""
    game = version.game
    for _offset, run in groupby(enumerate(version.later), lambda it: it[1].number - it[0]):
        entries = [entry for _index, entry in run]
        last = entries[-1]
        side = Side(last.state, game.names_at(last.number), game.stopped and last is game.log)
        yield Stretch(side, entries[0].before.moves)


def seen_as(version: Version) -> str:
    """What a page names, so that it never chooses for something else than it showed."""
    game = version.game
    return f"{version.choice} {game.log.number} {game.stopped} {version.mine.log.number}"


def choose(
    group: Group, version_id: int, choice: Choice, seen: str, submission: str | None
) -> None:
    with changing(group.id):
        version = versions.load(group, version_id)
        if not receipts.claim(group.id, submission):
            return
        if seen != seen_as(version) or choice not in on_offer(version):
            raise Stale(Code.GAME_CHANGED)
        apply(group, version, choice)
        for other in versions.of_game(group, version.game):  # a third phone may have had the same
            if other.choice is None and is_beginning(other.mine.side, theirs(other)):
                apply(group, other, Choice.THEIRS)
        aside.bring_on(Table(group, version.mine.table))


def apply(group: Group, version: Version, choice: Choice) -> None:
    """Inside `changing`."""
    table, game, mine = Table(group, version.game.table), version.game, version.mine
    if choice is not Choice.BOTH:
        aside.take_off(Table(group, mine.table), mine)
    games.set_voided(group, mine, choice is not Choice.BOTH)
    versions.update(version, choice=choice)
    if choice in _LEAVE_THEIRS and not version.replaced:
        return
    wanted, of_this_game = outcome(version, choice).side, versions.of_game(group, game)
    replaced = version.replaced or _set_theirs_aside(table, version)
    sources = [mine] * (choice not in _LEAVE_THEIRS) + [replaced] * (choice is not Choice.MINE)
    with seating.kept_apart(table):
        written = _write(table, game, wanted, sources + [game] * bool(version.later))
    for each in of_this_game:
        # To one that still takes the game for the table's version, all of this is that version.
        stays = each.later if each.replaced or each.id == version.id else []
        versions.update(each, later=[entry.number for entry in stays], since=written.log.number)


def _set_theirs_aside(table: Table, version: Version) -> StoredGame:
    game = version.game
    copy = aside.copy(table, game, game.log.number, game.started_at)
    copy = entering.rewrite(table.group, copy, theirs(version))
    versions.update(version, replaced_id=copy.id)
    ended_at = game.ended_at if copy.places else None
    return entering.dated(table.group, copy, game.started_at, ended_at)


def _write(table: Table, game: StoredGame, wanted: Side, sources: list[StoredGame]) -> StoredGame:
    """It is dated by the versions that it is made of."""
    started_at = min(each.started_at for each in sources)
    ended_at = max(each.ended_at or each.started_at for each in sources)
    is_past = game.number != games.last_number(table) and not game.is_aside
    if not wanted.game.finished and is_past and not game.ended_at:
        wanted = wanted._replace(stopped=True)
    written = entering.rewrite(table.group, game, wanted)
    # A past game that has lost its end keeps that time, by which the settle page points it out.
    has_ended = wanted.game.finished or (is_past and game.ended_at)
    return entering.dated(table.group, written, started_at, ended_at if has_ended else None)
