"""Telling a table's columns apart by what they hold. The players are those that add up to 0."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import accumulate, islice, pairwise

from scoreboard.files.sheets.values import is_absence, is_negative, is_number, is_words
from scoreboard.model.names import name_key
from scoreboard.model.sheets import Column, Role, Row, Table, Verdict, Why
from scoreboard.parsing.dates import date_parts

# For a sheet of a game or two, whose numbers cannot tell these from a player.
_NO_PLAYER = re.compile(r"(tota+l|controle|check|opmerking(en)?|nr)\W*", re.IGNORECASE)
_ENOUGH = 3  # rows that agree, to rule out chance
_SAMPLE = 20  # rows
_MOST_SUSPECTS = 10  # columns, of which every combination is tried

_Verdicts = dict[int, Verdict]  # by column


def judge_columns(table: Table, known: Collection[str]) -> None:
    """Give each column its verdict. `known` has the keys of names that are surely players."""
    rows = [row for row in table.body if row.verdict.role is Role.SCORES]
    _find_dates(table, rows)
    _give(table, _without_amounts(table, rows))
    games = [row for row in rows if not is_words(row.cells.get(table.dates, ""))] or rows
    # Real players may look like running sums, but then the others do not add up without them.
    loose = (it for it in _running_sums(table, games, is_loose=True) if _balanced(games, {*it}))
    readings = [*_running_sums(table, games, is_loose=False), *loose, {}]
    for found in readings:
        found |= _surplus(table, games, _players(table, found))
    _give(table, max(readings, key=lambda found: len(_balanced(games, _players(table, found)))))
    _give(table, _checks(table, games, known))
    taken = set()
    for column in table.columns_of(Role.PLAYER):
        if column.key in taken:
            column.key = name_key(column.place)
        taken.add(column.key)


def _give(table: Table, verdicts: _Verdicts) -> None:
    for index, verdict in verdicts.items():
        table.columns[index].verdict = verdict


def _players(table: Table, pending: _Verdicts | None = None) -> set[int]:
    """Return the columns that are taken for players, also after these verdicts."""
    gone = {index for index, verdict in (pending or {}).items() if verdict.role is Role.OUT}
    return {column.index for column in table.columns_of(Role.PLAYER)} - gone


def _undecided(table: Table) -> list[Column]:
    return [column for column in table.columns_of(Role.PLAYER) if not column.verdict.is_chosen]


def _balanced(rows: list[Row], players: set[int]) -> list[Row]:
    """Return the rows in which two or more of these columns have amounts that add up to 0."""
    amounts = ([cents for at, cents in row.amounts.items() if at in players] for row in rows)
    return [row for row, own in zip(rows, amounts, strict=True) if len(own) > 1 and not sum(own)]


def _paying(rows: list[Row], players: set[int]) -> set[int]:
    """Return those of these columns that hold anything but 0."""
    return {at for row in rows for at, cents in row.amounts.items() if cents} & players


def _find_dates(table: Table, rows: list[Row]) -> None:
    """Take the column with the most dates, or without any the first one that has no numbers."""
    if chosen := table.columns_of(Role.DATE):
        if len(chosen) > 1:
            _give(table, {it.index: Verdict(Role.OUT, Why.NO_AMOUNTS) for it in chosen[1:]})
        return
    votes = Counter({column.index: 0 for column in _undecided(table)})
    for row in [*filter(None, [table.header]), *rows]:
        for at in row.cells.keys() - row.amounts.keys():
            if at in votes and (parts := date_parts(row.cells[at])):
                votes[at] += 2 if parts.year else 1  # "3-1" may be a score
    best = max(votes, key=votes.__getitem__, default=None)
    if best is not None and (votes[best] or not any(best in row.amounts for row in rows)):
        table.columns[best].verdict = Verdict(Role.DATE)


def _without_amounts(table: Table, rows: list[Row]) -> _Verdicts:
    """Find the columns of notes, of times, and of people who never played."""
    found, balanced = {}, None
    for column in _undecided(table):
        at = column.index
        filled = [row for row in rows if at in row.cells]
        unclear = [it for it in filled if at not in it.amounts and not is_absence(it.cells[at])]
        clear = sum(at in row.amounts for row in filled)
        numbers = [row.cells[at] for row in unclear if is_number(row.cells[at])]
        if not (clear or numbers):
            found[at] = Verdict(Role.OUT, Why.NO_AMOUNTS)
        elif len(unclear) > clear and not any(map(is_negative, numbers)):
            balanced = balanced or {*_balanced(rows, _players(table))}
            if balanced.issuperset(unclear):
                found[at] = Verdict(Role.OUT, Why.NOT_MONEY)
    return found


def _running_sums(table: Table, rows: list[Row], is_loose: bool) -> list[_Verdicts]:
    """Find the columns that grow by the amounts of another, downwards or upwards.

    For someone who played once, such a column is only a copy, and so may be another player. The
    result has the columns with those and without, if there are any others.
    """
    found: dict[int, tuple[Column, int]] = {}
    for ordered in (rows, rows[::-1]):
        sums = {
            at: [0, *accumulate(row.amounts.get(at, 0) for row in ordered)]
            for at in _players(table)
        }
        for column in reversed(_undecided(table)):
            if any(column is source and (proof or is_loose) for source, proof in found.values()):
                continue
            at = column.index
            filled = (
                (n, row.amounts[at]) for n, row in enumerate(ordered, 1) if row.amounts.get(at)
            )
            values = list(islice(filled, _SAMPLE))
            for source in (table.columns[it] for it in sorted(sums.keys() - {at, *found})):
                proof = _proof_of_running(values, sums[source.index], is_loose)
                if proof is not None and _mentions(column, source):
                    proof += _ENOUGH
                if proof is not None and proof > found.get(at, (source, -1))[1]:
                    found[at] = source, proof
    is_sure = sum(proof for _source, proof in found.values()) >= _ENOUGH
    verdicts = {
        at: Verdict(Role.OUT, Why.RUNNING_SUM, source.heading, in_doubt=not is_sure)
        for at, (source, _proof) in found.items()
    }
    proven = {at: verdict for at, verdict in verdicts.items() if found[at][1]}
    if not proven:  # mere copies, which say something only if they are of many players
        return [verdicts] if len({source for source, _proof in found.values()}) >= _ENOUGH else []
    return [proven, *([verdicts] if verdicts != proven else [])]


def _proof_of_running(values: list[tuple[int, int]], sums: list[int], is_loose: bool) -> int | None:
    """Return how many values are a sum of several rows, or None if they do not follow `sums`.

    A value comes with its row, and `sums` has the sum up to each row. The first value may start
    from last year's balance, and the last may be in a row of totals. With `is_loose`, two values
    are enough for such a start, and any may start from 0 again, as an evening's total does.
    """
    fits = proof = 0
    for step, ((before, was), (row, value)) in enumerate(pairwise([(0, 0), *values]), 1):
        growth = sums[row] - sums[before]
        if growth == value - was or (is_loose and growth == value):
            fits += bool(growth)
            proof += bool(growth) and value != sums[row] - sums[row - 1]
        elif not (step == 1 and (is_loose or len(values) > _ENOUGH)) and fits < 2:
            return None
        else:
            fits -= step not in (1, len(values))
    return proof if fits else None


def _mentions(column: Column, source: Column) -> bool:
    """Whether a heading has the words of another, as "Saldo Anna" has "Anna"."""
    own, other = ({*re.findall(r"\w+", it.heading.casefold())} for it in (column, source))
    return bool(other) and other <= own


def _surplus(table: Table, rows: list[Row], players: set[int]) -> _Verdicts:
    """Find the fewest columns without which the most rows add up to 0."""
    balanced = {*_balanced(rows, players)}
    sample = [row for row in rows if row not in balanced and len(row.amounts) > 2][:_SAMPLE]
    suspects = _suspects(table, rows, players, balanced) if sample else []
    votes: Counter[int] = Counter()  # by combination of suspects, each a bit
    for row in sample:
        own = [cents for at, cents in row.amounts.items() if at in players]
        rests = [(sum(own), len(own))]
        for at in suspects:
            cents, is_filled = row.amounts.get(at, 0), at in row.amounts
            rests += [(rest - cents, size - is_filled) for rest, size in rests]
        votes.update(bits for bits, (rest, size) in enumerate(rests) if not rest and size > 1)
    if not votes:
        return {}
    best, *others = sorted(votes, key=lambda bits: (-votes[bits], bits.bit_count(), bits))
    rivals = [it for it in others if (votes[it], it.bit_count()) == (votes[best], best.bit_count())]
    dropped = {at: 1 << bit for bit, at in enumerate(suspects) if best >> bit & 1}
    rest = players - dropped.keys()
    mended, found = _balanced(rows, rest), {}
    paying = _paying(mended, rest)
    for at, bit in dropped.items():
        proof = [row for row in mended if row.amounts.get(at)]
        if 2 * len(proof) > sum(bool(row.amounts.get(at)) for row in rows):
            why = _kind_of_number(at, proof, paying)
            # With little proof, it may be a player for whom the others' amounts were forgotten.
            is_out = len(proof) + (why is not Why.NOT_MONEY) >= _ENOUGH
            is_sure = is_out and all(rival & bit for rival in rivals)
            if _stands_apart(table, at, rows):
                is_out = is_sure = True
            found[at] = Verdict(Role.OUT if is_out else Role.PLAYER, why, in_doubt=not is_sure)
    return found


def _suspects(table: Table, rows: list[Row], players: set[int], balanced: set[Row]) -> list[int]:
    """Return the columns that mostly have amounts where a row is off, the likeliest first."""
    ranked = []
    for at in players & {column.index for column in _undecided(table)}:
        own = [row for row in rows if row.amounts.get(at)]
        loses = any(row.amounts[at] < 0 for row in own)
        if 2 * len(balanced.intersection(own)) < len(own) and (len(own) >= _ENOUGH or not loses):
            ranked.append((_stands_apart(table, at, rows), not loses, at))
    return [at for *_rank, at in sorted(ranked, reverse=True)[:_MOST_SUSPECTS]]


def _stands_apart(table: Table, at: int, rows: list[Row]) -> bool:
    """Whether a column is unlike a player's: before the dates, or mostly of different words."""
    texts = {row.cells[at] for row in rows[: 10 * _SAMPLE] if at in row.cells}
    has_notes = sum(map(is_words, texts)) > max(1, len(texts) / 2)
    return at < table.dates or has_notes or bool(_NO_PLAYER.fullmatch(table.columns[at].heading))


def _kind_of_number(at: int, rows: list[Row], players: set[int]) -> Why:
    values = [row.amounts[at] for row in rows]
    amounts = [[cents for it, cents in row.amounts.items() if it in players] for row in rows]
    is_numbering = all(value in (100, before + 100) for before, value in pairwise([0, *values]))
    if is_numbering or values == [100 * len(own) for own in amounts]:
        return Why.COUNT
    is_pot = values == [sum(cents for cents in own if cents > 0) for own in amounts]
    return Why.ROW_SUM if is_pot else Why.NOT_MONEY


def _checks(table: Table, rows: list[Row], known: Collection[str]) -> _Verdicts:
    """Find the columns that add up each row, and so hold 0 unless that row has a slip."""
    players = _players(table)
    paying = _paying(rows, players)
    games = [row for row in rows if paying.intersection(row.amounts)]
    sums = [sum(cents for at, cents in row.amounts.items() if at in players) for row in games]
    found = {}
    for column in _undecided(table):
        at = column.index
        own = [
            (it.amounts[at], total)
            for it, total in zip(games, sums, strict=True)
            if at in it.amounts
        ]
        is_player = column.key in known or own.count((0, 0)) < 2 or _lies_between(at, paying)
        is_sum = all(2 * value == total for value, total in own)  # the total includes it
        if is_sum and (not is_player or _NO_PLAYER.fullmatch(column.heading)):
            found[at] = Verdict(Role.OUT, Why.ROW_SUM)
    return found


def _lies_between(at: int, columns: set[int]) -> bool:
    return bool(columns) and min(columns) < at < max(columns)
