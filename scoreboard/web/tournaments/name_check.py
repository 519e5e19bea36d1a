"""The check of a pasted list: how it was read, what was changed about that, and what is asked.

Nothing of it is stored. Its page sends the list again, with fields for each piece and question.
A piece whose fields are missing counts as it was read.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple
from zlib import crc32

from scoreboard.language import _
from scoreboard.model.errors import Code, Refusal, at
from scoreboard.model.names import name_key, near_match, same_letters
from scoreboard.parsing.name_lists import Line, Piece, read_list
from scoreboard.parsing.names import new_name
from scoreboard.web.tournaments.tournament_form import TournamentForm

# The fields of the check itself. Its page carries all the others along as they came.
_OWN_FIELDS = ("name-", "plays-", "same-", "other-", "checked", "layout", "read_as")


class Question(NamedTuple):
    """Whether a pasted name means this known player."""

    field: str
    known: str
    is_namesake: bool  # the name is exactly theirs
    is_same: bool  # the answer, or until there is one the likelier
    is_here: bool | None  # None unless they have entered this tournament


@dataclass
class Entry:
    """A piece of the list, as it is taken now."""

    key: str
    piece: Piece
    name: str
    plays: bool
    question: Question | None = None

    @property
    def field(self) -> str:
        return f"name-{self.key}"

    @property
    def player(self) -> str:
        return self.question.known if self.question and self.question.is_same else self.name


class NameCheck:
    def __init__(
        self, form: TournamentForm, known: Collection[str], entered: Mapping[str, bool]
    ) -> None:
        """Read the form's list. A name that cannot be used becomes an error of the form.

        `known` are the group's players, and `entered` says of those in this tournament whether
        they are still here. Raises `Refusal` if the list is too long.
        """
        self.form, self.entered = form, entered
        self.known = {name_key(name): name for name in known}
        self.layout = form.values.get("read_as") or form.values.get("layout", "")
        self.reading = read_list(form.values.get("names", ""), known, self.layout)
        self.lines = [(line, self._entries(line)) for line in self.reading.lines]
        self.playing = [entry for _line, entries in self.lines for entry in entries if entry.plays]
        self._judge()

    @property
    def players(self) -> list[str]:
        """The names that were ticked or pasted. A name that is both is one player."""
        names = [*self.form.ticked, *(entry.player for entry in self.playing)]
        return list({name_key(name): name for name in names}.values())

    @property
    def asked(self) -> list[Entry]:
        """The entries whose question is shown.

        A new one waits while another name has an error, since the page would scroll past it.
        """
        errors = self.form.errors
        must_wait = any(entry.field in errors for entry in self.playing)
        return [
            it
            for it in self.playing
            if it.question
            and (not must_wait or it.field in errors or it.question.field in self.form.values)
        ]

    @property
    def is_accepted(self) -> bool:
        """Whether nothing was pasted, or this reading has been seen with all its questions."""
        sent = self.form.values
        answered = all(it.question.field in sent for it in self.playing if it.question)
        return not self.lines or ("checked" in sent and "read_as" not in sent and answered)

    @property
    def carried(self) -> list[tuple[str, str]]:
        """The fields of the form that the list was pasted in.

        That includes its id, so going Back and accepting the list again is a repeat.
        """
        lists = {"player": self.form.ticked, "shown": self.form.shown}
        others = [
            (field, value)
            for field, value in self.form.values.items()
            if field not in lists and not field.startswith((*_OWN_FIELDS, "player-"))
        ]
        return others + [(field, name) for field, names in lists.items() for name in names]

    def is_new(self, entry: Entry) -> bool:
        """Whether this would be a new player in a group that has some."""
        return bool(self.known) and name_key(entry.player) not in self.known

    def _entries(self, line: Line) -> list[Entry]:
        entries, sent = [], self.form.values
        for index, piece in enumerate(line.pieces):
            # The key holds the text, so a change is not applied to another reading of its line.
            key = f"{line.number}-{index}-{_digest(piece.text)}"
            plays = f"plays-{key}" in sent if f"name-{key}" in sent else not piece.left_out
            entries.append(Entry(key, piece, sent.get(f"name-{key}", piece.text), plays))
        return entries

    def _judge(self) -> None:
        """Clean the names, ask about those that may be a known player's, and refuse a repeat."""
        listed = {name_key(entry.name) for entry in self.playing}
        # Whoever is in the list under their own name is not in it under another.
        unlisted = [name for key, name in self.known.items() if key not in listed]
        taken: set[str] = set()
        for line, entries in self.lines:
            for entry in (each for each in entries if each.plays):
                with self.form.blaming(entry.field), at(_("Line %(number)d", number=line.number)):
                    self._identify(entry, unlisted)
                    if name_key(entry.player) in taken:
                        raise Refusal(Code.NAME_LISTED_TWICE, name=entry.player)
                    taken.add(name_key(entry.player))

    def _identify(self, entry: Entry, unlisted: list[str]) -> None:
        """Clean an entry's name, and give it its question. A namesake must get another name."""
        entry.name = new_name(entry.name, ())
        entry.question = asked = self._question(entry, unlisted)
        if asked and asked.is_namesake and not asked.is_same:
            field = f"other-{entry.key}"
            with self.form.blaming(field):
                entry.name = new_name(self.form.values.get(field, ""), [asked.known])
                entry.question = self._question(entry, unlisted)

    def _question(self, entry: Entry, unlisted: list[str]) -> Question | None:
        exact = self.known.get(name_key(entry.name))
        if exact and exact not in self.entered:
            return None
        if not (known := exact or near_match(entry.name, unlisted)):
            return None
        field = f"same-{entry.key}-{_digest(entry.name, known)}"
        answer = self.form.values.get(field)
        # One letter may well make another person, and two players are easier merged than parted.
        is_same = answer == "yes" if answer else bool(exact) or same_letters(entry.name, known)
        return Question(field, known, bool(exact), is_same, self.entered.get(known))


def _digest(*texts: str) -> str:
    return f"{crc32(ascii(texts).encode()):x}"
