"""Reading one game, and the steps that change one. The steps run inside `changing`."""

from dataclasses import asdict, dataclass, replace
from datetime import date, datetime

import sqlalchemy as sa

from scoreboard import rules
from scoreboard.store import log, results, roster
from scoreboard.store.database import NotFound, insert_all, run
from scoreboard.store.schema import actions, games, groups, players, seats
from scoreboard.values.errors import Code, Forbidden, Malformed
from scoreboard.values.games import Record, Setup, Status, outcome_of
from scoreboard.values.groups import Group
from scoreboard.values.times import evening_of, now

AFTERWARDS = "(afterwards)"  # in the log, the "phone" of a correction; no real one has brackets


@dataclass(frozen=True, slots=True, eq=False)
class StoredGame:
    id: int
    number: int
    group_version: int
    setup: Setup
    log: log.Entry
    started_at: datetime
    ended_at: datetime | None
    stopped: bool
    voided: bool

    @property
    def state(self) -> rules.Game:
        return self.log.state

    @property
    def names(self) -> tuple[str, ...]:
        return self.setup.names

    @property
    def over(self) -> bool:
        return self.stopped or self.state.finished

    @property
    def status(self) -> Status:
        return Status.of(self.state.finished, self.stopped, self.voided)

    @property
    def can_undo_afterwards(self) -> bool:
        """Whether the last action is one that the game's own page could enter again."""
        last = self.state.last_action
        corrected = self.log.phone == AFTERWARDS and self.log.action == last
        return last is not None and (corrected or last.type is rules.ActionType.ADJUST)

    def evening(self, zone: str) -> date:
        return evening_of(self.ended_at or self.started_at, zone)

    def record(self) -> Record:
        return Record(self.setup, tuple(each.action for each in self.log.since(0) if each.action))


# One statement is one snapshot: the log's length belongs to the version beside it.
_LENGTH = sa.select(sa.func.max(actions.c.number)).where(actions.c.game_id == games.c.id)
_GAMES = (
    sa.select(games, groups.c.version, _LENGTH.scalar_subquery().label("length"))
    .join(groups)
    .where(games.c.group_id == sa.bindparam("group"))
)
_CURRENT = _GAMES.order_by(games.c.number.desc()).limit(1)
_NUMBERED = _GAMES.where(games.c.number == sa.bindparam("number"))
_NAMES = (
    sa.select(players.c.name)
    .join(seats)
    .where(seats.c.game_id == sa.bindparam("game"))
    .order_by(seats.c.seat)
)


def load(group: Group, number: int | None = None, known: StoredGame | None = None) -> StoredGame:
    """The game with this number, else the current one. What `known` holds is not replayed."""
    row = run(_CURRENT if number is None else _NUMBERED, group=group.id, number=number).first()
    if row is None or not (names := tuple(run(_NAMES, game=row.id).scalars())):
        raise NotFound
    setup = Setup(rules.Settings(**row.settings), names, row.dealer)
    length = row.length or 0
    if known and known.id == row.id and known.log.number <= length:
        start = known.log
    else:
        start = log.Entry(setup.start())
    return StoredGame(
        id=row.id,
        number=row.number,
        group_version=row.version,
        setup=setup,
        log=log.catch_up(start, row.id, length),
        started_at=row.started_at,
        ended_at=row.ended_at,
        stopped=row.stopped,
        voided=row.voided,
    )


def next_setup(group: Group, game: StoredGame) -> Setup:
    """The same game again, without whoever was archived. Fewer than two may be left."""
    archived = {each.name for each in roster.members(group).values() if each.archived}
    staying = {seat: name for seat, name in enumerate(game.names) if name not in archived}
    return Setup.seating(game.setup.settings, staying, game.state.rematch_dealer)


def begin(group: Group, number: int, setup: Setup) -> None:
    started = now()
    game_id = run(
        games.insert().returning(games.c.id),
        group_id=group.id,
        number=number,
        settings=asdict(setup.settings),
        dealer=setup.dealer,
        started_at=started,
        evening=evening_of(started, group.zone),
    ).scalar_one()
    seated = enumerate(roster.enrol(group, setup.names))
    insert_all(
        seats, [{"game_id": game_id, "seat": seat, "player_id": id_} for seat, id_ in seated]
    )


def act(
    group: Group,
    game: StoredGame,
    action: rules.Action,
    phone: str | None = None,
    tap: str | None = None,
) -> StoredGame:
    """An action on the board."""
    if game.stopped:
        raise Forbidden(Code.GAME_STOPPED)
    after = _appended(game, action, phone, tap)
    if not (game.state.moves or game.ended_at):
        # The rematch may have been tapped a week ago.
        after = replace(after, started_at=now())
        update(game, started_at=after.started_at, evening=after.evening(group.zone))
    mends = action.type in (rules.ActionType.ADJUST, rules.ActionType.UNDO)
    return _with_result(group, game, after, game.ended_at if mends else None)


def correct(group: Group, game: StoredGame, action: rules.Action, tap: str | None) -> None:
    """An action afterwards. It leaves the game on its evening, and can finish a stopped one."""
    after = _appended(game, action, AFTERWARDS, tap)
    _with_result(group, game, after, game.ended_at or game.started_at)


def _appended(
    game: StoredGame, action: rules.Action, phone: str | None, tap: str | None
) -> StoredGame:
    try:
        return replace(game, log=log.append(game.log, game.id, action, phone, tap))
    except rules.Refused as refused:
        raise Forbidden(
            Code.AGAINST_THE_RULES,
            reason=refused.reason,
            action=asdict(action),
            player=refused.player._asdict(),
            names=game.names,
        ) from None
    except rules.InvalidAction:
        raise Malformed(Code.NO_SUCH_SEAT) from None


def _with_result(
    group: Group, before: StoredGame, after: StoredGame, ended_at: datetime | None
) -> StoredGame:
    """Keep the result rows in step. A finished game ended at `ended_at`, or else just now."""
    if after.state.finished:
        after = replace(after, ended_at=ended_at or now(), stopped=False)
        update(after, ended_at=after.ended_at, evening=after.evening(group.zone), stopped=False)
    if after.state.finished or before.state.finished:
        results.rewrite(after.id, outcome_of(after.state))
        refresh_totals(group, before, after)
    return after


def refresh_totals(group: Group, *changed: StoredGame) -> None:
    results.refresh_totals(group.id, {game.evening(group.zone) for game in changed})


def update(game: StoredGame, **values: object) -> None:
    run(games.update().where(games.c.id == game.id).values(values))
