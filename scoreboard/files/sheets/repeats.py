"""Finding the tables that only repeat others: copies, running sums and summaries."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import pairwise

from scoreboard.files.sheets.rows import balances
from scoreboard.model.sheets import Role, Row, Table, Verdict, Why

_ENOUGH = 3  # rows or amounts that agree, to rule out chance

_Cents = dict[str, int]  # by player
_Mark = tuple[date | None, tuple[int, ...]]  # an evening with amounts, whoever's they are


def find_repeats(tables: list[Table]) -> None:
    """Leave out the tables, and the rows, whose games another table has too."""
    games = {table: _games(table) for table in tables if table.counts}
    if len(games) < 2:
        return
    dated = {it: own for it, own in games.items() if any(row.evening for row in own)}
    _find_sums(dated)
    kept = {table: own for table, own in dated.items() if table.counts}
    _find_summaries(
        [it for it in games if it.counts and (it not in kept or len(games[it]) == 1)], kept
    )
    _find_same_ends({table: own for table, own in kept.items() if table.counts})
    _find_copies({table: own for table, own in kept.items() if table.counts})


def _games(table: Table) -> dict[Row, _Cents]:
    keys = {column.index: column.key for column in table.columns_of(Role.PLAYER)}
    return {
        row: {keys[at]: cents for at, cents in row.amounts.items() if cents and at in keys}
        for row in table.games
    }


def _mark(evening: date | None, cents: Iterable[int]) -> _Mark:
    return evening, tuple(sorted(filter(None, cents)))


def _find_sums(games: dict[Table, dict[Row, _Cents]]) -> None:
    """Leave out each table whose rows, or the steps between them, are others' games or evenings."""
    holders: defaultdict[_Mark, list[Table]] = defaultdict(list)
    for table, own in games.items():
        evenings: defaultdict[date | None, Counter[str]] = defaultdict(Counter)
        for row, cents in own.items():
            evenings[row.evening].update(cents)
        amounts = [*((row.evening, cents) for row, cents in own.items()), *evenings.items()]
        for mark in {_mark(evening, cents.values()) for evening, cents in amounts}:
            holders[mark].append(table)

    players = {table: _players(table) for table in games}

    def sources(table: Table, marks: Iterable[_Mark]) -> list[Table | None]:
        """Return for each mark another table that has it, by preference one with its names."""
        rank = {it: players[table] <= players[it] for it in games if it is not table and it.counts}
        holding = ([it for it in holders[mark] if it in rank] for mark in marks)
        return [max(each, key=rank.__getitem__, default=None) for each in holding]

    longest_first = sorted(games, key=lambda it: -len(games[it]))
    for table in reversed(longest_first):  # so that of two equal ones, the earlier stays
        rows = [_mark(row.evening, cents.values()) for row, cents in games[table].items() if cents]
        first, *steps = sources(table, [it for it in _steps(table) if it[1]] or [(None, ())])
        # The first step may start from a balance that was brought forward.
        running = steps if len(steps) >= _ENOUGH and not first else [first, *steps]
        for why, found in ((Why.COPY, sources(table, rows)), (Why.RUNNING_SUM, running)):
            if found and all(found) and not table.verdict.why:
                source = Counter(filter(None, found)).most_common(1)[0][0]
                has_its_names = players[table] <= players[source]
                if has_its_names or len(found) > 1:  # else two tables may just have ended alike
                    in_doubt = len(found) + has_its_names < _ENOUGH
                    role = Role.SCORES if in_doubt and not has_its_names else Role.OUT
                    table.verdict = Verdict(role, why, source.title, in_doubt)


def _players(table: Table) -> set[str]:
    return {column.key for column in table.columns_of(Role.PLAYER)}


def _steps(table: Table) -> Iterator[_Mark]:
    """Yield by how much each row differs from the one before. An empty cell has not changed."""
    rows, players = table.games, [column.index for column in table.columns_of(Role.PLAYER)]
    if (rows[0].evening or date.min) > (rows[-1].evening or date.max):
        rows.reverse()
    states = [dict.fromkeys(players, 0)]
    for row in rows:
        states.append({at: row.amounts.get(at, cents) for at, cents in states[-1].items()})
    for row, (before, after) in zip(rows, pairwise(states), strict=True):
        yield _mark(row.evening, (after[at] - before[at] for at in players))


def _find_summaries(suspects: list[Table], games: dict[Table, dict[Row, _Cents]]) -> None:
    """Leave out the tables that list the others' balances, and those that have no dates."""
    sums = {table: balances(table) for table in games if table not in suspects}
    overall: Counter[str] = Counter()
    for each in sums.values():
        overall.update(each)
    finals = [{*each.values()} - {0} for each in (overall, *sums.values())]
    for table in suspects:
        if table.verdict.why or not games.keys() - {table}:
            continue
        rows = table.games if table in games else table.rows
        numbers = {cents for row in rows for cents in row.amounts.values()}
        listed = max((len(each) for each in finals if each <= numbers), default=0)
        if listed >= (_ENOUGH if table in games else 1):
            table.verdict = Verdict(Role.OUT, Why.TOTALS, in_doubt=table in games)
        elif table.games and table not in games:
            could_be_games = any(it and not sum(it.values()) for it in _games(table).values())
            table.verdict = Verdict(Role.OUT, Why.NO_DATES, in_doubt=could_be_games)


def _find_same_ends(games: dict[Table, dict[Row, _Cents]]) -> None:
    """Doubt each table that comes to the balances of another, or of all others, in other rows.

    It may have a row for each month, with that month's sums or with the balances until then.
    """
    sums = {table: balances(table) for table in games}
    overall: Counter[str] = Counter()
    for each in sums.values():
        overall.update(each)
    finals = {table: _paid(each) for table, each in sums.items()}
    longest_first = sorted(games, key=lambda it: -len(games[it]))
    for table in reversed(longest_first):
        rows, rest = [*games[table].values()], overall.copy()
        rest.subtract(sums[table])
        ends = [it for it in (finals.pop(table), rows[0], rows[-1]) if len(it) >= _ENOUGH]
        source = next((it for it, final in finals.items() if final in ends), None)
        if len(rows) > 1 and finals and not table.verdict.why and (source or _paid(rest) in ends):
            why, title = (Why.COPY, source.title) if source else (Why.TOTALS, "")
            table.verdict, overall = Verdict(Role.OUT, why, title, in_doubt=True), rest


def _paid(sums: Counter[str]) -> _Cents:
    return {key: cents for key, cents in sums.items() if cents}


def _find_copies(games: dict[Table, dict[Row, _Cents]]) -> None:
    """Leave out the rows that an earlier table has, and doubt the rest of those evenings."""
    seen: Counter[tuple[date | None, frozenset[tuple[str, int]]]] = Counter()
    evenings: dict[date | None, Table] = {}
    for table, own in games.items():
        marks = {row: (row.evening, frozenset(cents.items())) for row, cents in own.items()}
        taken, copies = Counter[object](), set()
        for row, mark in marks.items():
            if own[row] and taken[mark] < seen[mark]:
                taken[mark] += 1
                copies.add(row)
        for row in own if copies and not table.verdict.is_chosen else ():
            if row.evening in evenings and not row.verdict.is_chosen:
                source = evenings[row.evening].title
                if row in copies:
                    row.verdict = Verdict(Role.OUT, Why.COPY, source, in_doubt=len(copies) == 1)
                elif 2 * len(copies) >= len(own):
                    row.verdict = Verdict(Role.OUT, Why.OTHER_VERSION, source, in_doubt=True)
        seen.update(mark for row, mark in marks.items() if row not in copies)
        for row in own:
            evenings.setdefault(row.evening, table)
