"""A line of the logbook in words."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from scoreboard.language import _, euros, ngettext, short_date
from scoreboard.model.logbook import Change, Kind
from scoreboard.model.tables import TableNumber
from scoreboard.model.versions import Choice
from scoreboard.wording import tournaments, versions
from scoreboard.wording.paying import way_of_settling
from scoreboard.wording.results import game_title
from scoreboard.wording.settings import changed


class Told(NamedTuple):
    """What was done, with the value before and after. Either may be empty."""

    title: str
    before: str = ""
    after: str = ""

    @property
    def in_one_line(self) -> str:
        values = " → ".join(filter(None, (self.before, self.after)))
        return f"{self.title} ({values})" if values else self.title


def told(change: Change) -> Told:
    kind, about, before, after = change
    name = about.get("name", "")
    game = game_title(TableNumber(about["table"]), about["number"]) if "table" in about else ""

    def both(title: str, words: Callable[[Any], str] = str) -> Told:
        return Told(title, *(words(value) if value else _("none") for value in (before, after)))

    match kind:
        case Kind.SCORES:
            return _scores(game, about["round"], before, after)
        case Kind.VOIDED if after:
            return Told(_("%(game)s voided", game=game))
        case Kind.VOIDED:
            return Told(_("%(game)s counts again", game=game))
        case Kind.EVENING:
            return both(_("%(game)s moved to another date", game=game), _day)
        case Kind.NOTE:
            return both(_("Note of %(game)s changed", game=game))
        case Kind.PLACES:
            entered = _("Places of %(game)s entered", game=game)
            title = entered if after else _("Places of %(game)s taken back", game=game)
            return both(title, partial(tournaments.placed, about["names"]))
        case Kind.CHOICE:
            labels = versions.choices(is_own=False)
            return both(_("Version of %(game)s chosen", game=game), lambda it: labels[Choice(it)])
        case Kind.PAPER if before and after:
            return Told(
                _("%(game)s changed", game=game),
                *_different(_paper(before, after), _paper(after, before)),
            )
        case Kind.PAPER:
            return Told(
                _("%(game)s added", game=game), after=_joined(_paper(after, after)) if after else ""
            )
        case Kind.PAYMENT:
            return _payment(about["from"], about["to"], before, after)
        case Kind.DRINKS if after:
            return Told(_("%(name)s bought a round", name=name))
        case Kind.DRINKS:
            return Told(_("Taken back: the round that %(name)s bought", name=name))
        case Kind.IMPORT:
            title = _("Old scores imported") if after else _("Import taken back")
            rows = ngettext("%(num)d row", "%(num)d rows", about["rows"])
            return Told(title, after=f"{name or _('Pasted scores')}, {rows}")
        case Kind.EVENINGS_REPLACED:
            return _replaced(name or _("Pasted scores"), about["evenings"], after)
        case Kind.TREASURER:
            return Told(_("Way of settling up changed"), *map(way_of_settling, (before, after)))
        case Kind.WATCHERS_SEE_PLAN if after:
            return Told(_("The watching link shows who pays whom"))
        case Kind.WATCHERS_SEE_PLAN:
            return Told(_("The watching link no longer shows who pays whom"))
        case Kind.NAME:
            return both(_("Name changed"))
        case Kind.IBAN:
            return both(_("IBAN of %(name)s changed", name=name), _iban)
        case Kind.PAY_LINK:
            title = _("Payment link of %(name)s changed", name=name)
            return both(title, _link)
        case Kind.ARCHIVED if after:
            return Told(_("%(name)s archived", name=name))
        case Kind.ARCHIVED:
            return Told(_("%(name)s is back from the archive", name=name))
        case Kind.MERGED:
            return _merged(about, after)
        case Kind.PLAYER_DELETED if not after:
            return Told(_("%(name)s is no longer deleted", name=name))
        case Kind.PLAYER_DELETED if about["from_group"]:
            return Told(_("%(name)s deleted", name=name))
        case Kind.PLAYER_DELETED:
            return Told(_("%(name)s deleted from a tournament", name=name))
        case Kind.GROUP_NAME:
            return both(_("The group’s name changed"))
        case Kind.HOUSE_RULES:
            return both(_("Our own rules changed"))
        case Kind.LINK_REPLACED if about["watching"]:
            return Told(_("Watching link replaced"))
        case Kind.LINK_REPLACED if "label" in about:
            return Told(_("Code of table %(number)d replaced", number=about["label"]))
        case Kind.LINK_REPLACED:
            return Told(_("Scorer’s link replaced"))
        case Kind.TOURNAMENT_CANCELLED:
            return Told(_("Tournament cancelled"), after=name)
        case Kind.GROUP_DELETED:
            return Told(_("Group deleted") if after else _("Group brought back"))


def phone(number: int | None, is_own: bool) -> str:
    """Return what the logbook calls a phone. One that keeps no cookies has no number."""
    if is_own:
        return _("this phone")
    return _("phone %(number)d", number=number) if number else _("unknown phone")


def why_never(kind: Kind) -> str:
    """Return why no line of this kind can be undone."""
    if kind is Kind.LINK_REPLACED:
        return _("An old link never works again.")
    if kind is Kind.TOURNAMENT_CANCELLED:
        return _("Nothing had been played. Start a new tournament.")
    return _("A group is deleted under Group, and brought back by its link.")


def _day(text: str) -> str:
    return short_date(date.fromisoformat(text))


def _replaced(sheet: str, evenings: list[str], is_replaced: bool) -> Told:
    num = len(evenings)
    if is_replaced:
        title = ngettext("%(num)d evening replaced", "%(num)d evenings replaced", num)
    else:
        title = ngettext("%(num)d evening put back", "%(num)d evenings put back", num)
    days = [*map(_day, evenings[:3]), "…" if num > 3 else ""]
    return Told(title, after=_joined([sheet, *days]))


def _scores(game: str, round_number: int | None, before: Any, after: Any) -> Told:
    def parts(state: Mapping[str, Any]) -> list[str]:
        winner = [_("%(name)s wins", name=state["winner"])] if state["winner"] else []
        unfinished = _("stopped") if state["stopped"] else _("not finished")
        ending = _("finished") if state["finished"] else unfinished
        return [
            *winner,
            *(f"{name}\N{NO-BREAK SPACE}{score}" for name, score in state["scores"].items()),
            ending,
        ]

    if round_number:
        title = _("%(game)s, round %(number)d changed", game=game, number=round_number)
    else:
        title = _("%(game)s corrected", game=game)
    return Told(title, *_different(parts(before), parts(after)))


def _paper(held: Mapping[str, Any], other: Mapping[str, Any]) -> list[str]:
    """Return a result from paper in parts. Of its rules, only those that `other` has otherwise."""
    scores = [f"{it['name']}\N{NO-BREAK SPACE}{it['score']}" for it in held["players"]]
    rules = {name: it for name, it in held["rules"].items() if other["rules"].get(name) != it}
    return [*scores, _day(held["evening"]), held["note"], changed(rules) if rules else ""]


def _different(before: list[str], after: list[str]) -> tuple[str, str]:
    """Return the parts that only one of the two has, joined."""
    was = _joined([part for part in before if part not in after])
    is_now = _joined([part for part in after if part not in before])
    return was, is_now or (_("none") if was else "")


def _joined(parts: list[str]) -> str:
    return ", ".join(filter(None, parts))


def _payment(payer: str, payee: str, before: Any, after: Any) -> Told:
    parties = {"payer": payer, "payee": payee}
    if before and after:
        title = _("Payment of %(payer)s to %(payee)s changed", **parties)
    elif after and after["paid"]:
        title = _("%(payer)s paid %(payee)s", **parties)
    elif after:
        title = _("Debt of %(payer)s to %(payee)s written off", **parties)
    else:
        title = _("Taken back: %(payer)s to %(payee)s", **parties)
    return Told(title, *(_amounts(**each) if each else "" for each in (before, after)))


def _amounts(paid: int, written_off: int) -> str:
    rest = _("%(amount)s written off", amount=euros(abs(written_off))) if written_off else ""
    if paid and rest:
        return f"{euros(paid)} ({rest})"
    return euros(paid) if paid else rest


def _merged(about: Mapping[str, Any], is_merged: bool) -> Told:
    names = {"name": about["name"], "other": about["into"]}
    if is_merged:
        title = _("%(name)s merged with %(other)s", **names)
    else:
        title = _("%(name)s and %(other)s are two players again", **names)
    games = ngettext("%(num)d game", "%(num)d games", about["games"])
    iban, link = about["iban"] and f"IBAN {_iban(about['iban'])}", about["pay_link"]
    return Told(title, after=_joined([games, iban, link and _link(link)]))


def _iban(compact: str) -> str:
    return f"… {compact[-4:]}"


def _link(address: str) -> str:
    return address.removeprefix("https://")
