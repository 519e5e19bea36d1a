"""The form that sets up a tournament. Its first part also lets people arrive and leave."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Self

from scoreboard import rules
from scoreboard.language import _
from scoreboard.model.errors import BadInput, quoted
from scoreboard.model.games import Setup
from scoreboard.model.limits import GROUP_NAME_LENGTH, TYPED_LENGTH
from scoreboard.model.tournaments import PLAYERS, ROUNDS, TABLE_SIZES, Terms, checked_points
from scoreboard.parsing.amounts import read_number
from scoreboard.parsing.names import clean_name, name_key, new_name
from scoreboard.web.games.setup_form import SetupForm
from scoreboard.wording import tournaments as words
from scoreboard.wording.errors import at

_LIST_MARK = re.compile(r"^\s*(?:[0-9]+[.)\t]|[-–*•]\s)")
_DASHED = re.compile(r"[0-9]+(?:(?:-| - )[0-9]+)+")


def read_names(pasted: str) -> list[str]:
    """One a line, or between commas. Two who are called the same must be told apart."""
    # On many lines, a tab stands between a spreadsheet's first and last names.
    between = r"[\r\n,;]+" if "\n" in pasted.strip() else r"[\r\t,;]+"
    names: dict[str, str] = {}
    for typed in re.split(between, pasted):
        with at(quoted(typed.strip())):
            name = clean_name(_LIST_MARK.sub("", typed))
        if name_key(name) in names:
            raise BadInput(
                _("%(name)s is in the list twice. Add a letter to tell them apart.", name=name)
            )
        if name:
            names[name_key(name)] = name
        if len(names) > PLAYERS[-1]:
            raise BadInput(_("A tournament can have at most %(num)d players.", num=PLAYERS[-1]))
    return list(names.values())


def read_points(typed: str) -> tuple[int, ...]:
    """As in "5, 3, 2", "3 1 −1" or "5-3-2"."""
    text = re.sub("[−–]", "-", typed[:TYPED_LENGTH]).strip()
    between = "-" if _DASHED.fullmatch(text) else r"[\s,;/]+"
    numbers = [each.strip() for each in re.split(between, text) if each]
    readable = all(re.fullmatch(r"[+-]?[0-9]{1,9}", each) for each in numbers)
    return checked_points(tuple(map(int, numbers)) if readable else ())


class TournamentForm(SetupForm):
    def __init__(self, names: list[str], values: Mapping[str, str]) -> None:
        defaults = _fields(Terms("", rules.Settings())) | {"cents_per_point": "0"}
        super().__init__([], defaults | dict(values))
        self.ticked = names

    @classmethod
    def following(cls, last: Terms) -> Self:
        """As last time, but for no money."""
        settings = replace(last.settings, cents_per_point=0, pot_cents=0)
        return cls([], SetupForm.like(Setup(settings, ())).values | _fields(last))

    def players(self) -> list[str]:
        """Ticked or pasted. A name that is both is one player."""
        typed = []
        with self.blaming("names"):
            typed = [new_name(name, ()) for name in self.ticked]
            typed += read_names(self.values.get("names", ""))
        return list({name_key(name): name for name in typed}.values())

    def terms(self) -> Terms | None:
        """None if a field has an error."""
        name = self.read("name", partial(clean_name, longest=GROUP_NAME_LENGTH))
        size = self.read("table_size", lambda typed: read_number(typed, TABLE_SIZES))
        rounds = self.read("rounds", lambda typed: read_number(typed, ROUNDS))
        points, settings = self.read("points", read_points), self.settings()
        if self.errors or not (size and rounds and points and settings):
            return None
        return Terms(name or "", settings, size, rounds, points)


def _fields(terms: Terms) -> dict[str, str]:
    size, rounds, points = str(terms.table_size), str(terms.rounds), words.points(terms.points)
    return {"table_size": size, "rounds": rounds, "points": points}
