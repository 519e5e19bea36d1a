"""What each choice between two versions of a game gives, and making one."""

from collections.abc import Iterator
from itertools import groupby

from scoreboard.model.errors import Code, Refusal
from scoreboard.model.groups import Group
from scoreboard.model.logbook import Kind
from scoreboard.model.sent import Sent, mark_of
from scoreboard.model.tables import Table
from scoreboard.model.versions import Choice
from scoreboard.rules.versions import Combination, Side, Stretch, combine, is_beginning
from scoreboard.store.db.changes import changing
from scoreboard.store.games import actions, games, noting, seating
from scoreboard.store.games.stored_game import StoredGame
from scoreboard.store.versions import aside, extra_games, versions
from scoreboard.store.versions.versions import Version

_ONLY_THEIRS = {None, Choice.THEIRS, Choice.BOTH}  # the game then has none of the phone's rounds


def on_offer(version: Version) -> list[Choice]:
    """Return the choices that people can make for this version.

    A tournament's table has one game a round, so `BOTH` is not offered there. Places that were
    entered overrule the log, and leave nothing to choose.
    """
    if version.game.entered_places:
        return [version.choice or Choice.THEIRS]
    return [it for it in Choice if it is not Choice.BOTH or not version.game.tournament]


def theirs(version: Version) -> Side:
    """Return the table's version of the game, without what was played later."""
    if version.replaced:
        return version.replaced.side
    game = version.game
    state = game.state.history()[min(version.later_from, game.state.moves)]
    return Side(state, game.names, game.stopped and state is game.state)


def outcome(version: Version, choice: Choice) -> Combination:
    """Return the table's game as this choice makes it. With `BOTH`, the phone's counts as well."""
    if _leaves_the_game(version, choice):
        return Combination(*version.game.side)
    return _combined(version, choice, [*later(version)])


def later(version: Version) -> Iterator[Stretch]:
    """Yield what was played after both versions came in.

    That comes in stretches, because an undo or a choice may have come between its entries.
    """
    game = version.game
    for _offset, run in groupby(enumerate(version.later), lambda it: it[1].state.moves - it[0]):
        entries = [entry for _index, entry in run]
        last = entries[-1]
        is_stopped = game.stopped and last.state is game.state
        yield Stretch(
            Side(last.state, game.names_at(last.number), is_stopped), entries[0].before.moves
        )


def mark(version: Version) -> str:
    """Return a mark that changes whenever the version does; see `Sent`."""
    return mark_of(version.game.mark, version.choice, version.mine.log.number)


def choose(group: Group, version_id: int, choice: Choice | None, sent: Sent) -> None:
    """Store the choice that people made. None opens it again: the table's version then counts."""
    with changing(group.id, sent) as change:
        if change.is_repeat:
            return
        version = versions.load(group, version_id)
        change.check(noting.thing(version.mine.id), Kind.CHOICE)
        change.check_mark(mark(version), Code.GAME_CHANGED)
        if (choice or Choice.THEIRS) not in on_offer(version):
            raise Refusal(Code.GAME_CHANGED)
        apply(group, version, choice or Choice.THEIRS)
        if choice:
            _follow_up(group, version)
        else:
            versions.update(version, choice=None)
        # The line goes with the phone's version, because one game can have several.
        noting.note(change, version.mine.id, version.game.key, Kind.CHOICE, version.choice, choice)


def _follow_up(group: Group, version: Version) -> None:
    """Settle the game's other choices that this one has decided, and let play go on."""
    for other in versions.of_game(group, version.game.id):  # a third phone's version may match
        if other.choice is None and longer_counts(other, other.mine.side, theirs(other)):
            apply(group, other, Choice.THEIRS)
    table = Table(group, version.mine.table)
    coming = (version.mine, *extra_games.waiting(table))
    extra_games.bring_on(table, min(each.id for each in coming))


def longer_counts(version: Version, short: Side, long: Side) -> bool:
    """Whether `short` is the beginning of `long`, so that the longer can count without a question.

    It cannot if `short` took rounds back, the game is voided, or they began an hour or more apart.
    """
    game = version.game
    was_cut_short = short.game.moves < version.shared.state.moves and not is_beginning(long, short)
    is_doubtful = was_cut_short or game.voided or not extra_games.began_together(game, version.mine)
    return not is_doubtful and is_beginning(short, long)


def apply(group: Group, version: Version, choice: Choice) -> None:
    """Make the game what this choice gives, and store the choice. Call it inside a change."""
    if Choice.BOTH in (choice, version.choice) and choice != version.choice:
        games.set_voided(group, version.mine, choice is not Choice.BOTH)
        extra_games.take_off(Table(group, version.mine.table), version.mine)
    if not _leaves_the_game(version, choice):
        _rewrite(Table(group, version.game.table), version, choice)
    versions.update(version, choice=choice)


def _leaves_the_game(version: Version, choice: Choice) -> bool:
    """Whether the table's game stays as it is under this choice."""
    return choice == version.choice or {choice, version.choice} <= _ONLY_THEIRS


def _combined(version: Version, choice: Choice, then: list[Stretch]) -> Combination:
    """Return the game that this choice gives, followed by the stretches `then`.

    Versions are joined from where they parted, also if they go on alike: two rounds with the same
    outcome may well be two rounds. They count once only if one is all of the other's beginning.
    """
    game, mine, other = version.game.side, version.mine.side, theirs(version)
    match choice:
        case Choice.MINE:
            return combine(game, mine, then)
        case Choice.MINE_FIRST:
            return combine(game, mine, [Stretch(other, version.theirs_from), *then])
        case Choice.THEIRS_FIRST:
            return combine(game, other, [Stretch(mine, version.mine_from), *then])
    return combine(game, other, then)


def _rewrite(table: Table, version: Version, choice: Choice) -> None:
    """Rewrite the log of the table's game for this choice, after setting a copy of it aside."""
    group, game = table.group, version.game
    wanted, later_from = outcome(version, choice), _combined(version, choice, []).game.moves
    others = [each for each in versions.of_game(group, game.id) if each.id != version.id]
    replaced = version.replaced or _set_theirs_aside(table, version)
    made_of = [game] if version.later else []
    made_of += [] if choice in _ONLY_THEIRS else [version.mine]
    made_of += [] if choice is Choice.MINE else [replaced]
    with seating.checking_seats(table):
        written = _write(table, game, wanted.side, made_of)
    dropped = {id(step) for it in wanted.unfit if it.is_left_out for step in it.line.steps}
    left_out = [entry.number for entry in version.later if id(entry.state) in dropped]
    _store_positions(version, written, later_from, left_out=left_out, replaced_id=replaced.id)
    if choice in _ONLY_THEIRS:
        _drop_replaced(version, replaced)
    for other in others:
        _store_positions(other, written, max(later_from, written.state.moves - len(other.later)))
        if other.replaced and other.replaced.id > replaced.id:  # it built on the earlier choice
            _drop_replaced(other, other.replaced, choice=None)


def _store_positions(version: Version, game: StoredGame, later_from: int, **more: object) -> None:
    """Store where the version's parts begin in the game, as its log is at present."""
    places = {"theirs_from": version.theirs_from, "later_from": later_from}
    versions.update(version, **places, since=game.log.number, **more)


def _set_theirs_aside(table: Table, version: Version) -> StoredGame:
    game = version.game
    copy = aside.copy(table, game, game.log.number, game.started_at)
    copy = actions.rewrite(table.group, copy, theirs(version))
    ended_at = game.ended_at if copy.places else None
    return actions.set_times_and_result(table.group, copy, game.started_at, ended_at)


def _drop_replaced(version: Version, replaced: StoredGame, **more: object) -> None:
    versions.update(version, replaced_id=None, **more)
    games.delete(replaced)


def _write(table: Table, game: StoredGame, wanted: Side, made_of: list[StoredGame]) -> StoredGame:
    """Turn the game into `wanted`, and date it by the versions that it is made of."""
    started_at = min(each.started_at for each in made_of)
    ended_at = max(each.ended_at or each.started_at for each in made_of)
    is_past = game.number != games.last_number(table) and not game.is_aside
    if not wanted.game.finished and is_past and not game.ended_at:
        wanted = wanted._replace(stopped=True)
    written = actions.rewrite(table.group, game, wanted)
    # A past game that has lost its end keeps that time, by which the settle page points it out.
    has_ended = wanted.game.finished or (is_past and game.ended_at)
    return actions.set_times_and_result(
        table.group, written, started_at, ended_at if has_ended else None
    )
