"""The settings in words: as a form offers them, and as a reminder of a game's rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from scoreboard.language import _, euros
from scoreboard.model.games import Status
from scoreboard.rules import PRESETS, Settings
from scoreboard.wording.money import rate


class Words(NamedTuple):
    label: str
    explanation: str


def games() -> dict[str, Words]:
    """Return the kinds of game that the start form offers, named by what happens in them."""
    return {
        "toepapp": Words(_("Last wins"), _("At the limit you are out. Whoever is left, wins.")),
        "first_out": Words(_("First out"), _("Whoever reaches the limit first loses, and pays.")),
        "classic": Words(_("Count down"), _("Whoever is on 0 first pays. With pelt and blind.")),
    }


def presets() -> dict[str, Words]:
    return {name: games()[name] for name in PRESETS}


def kind_of_game(settings: Settings) -> str:
    """Return the start form's name for the game that counts and ends like this one."""
    if settings.count == "down":
        return games()["classic"].label
    return games()["first_out" if settings.ending == "first_out" else "toepapp"].label


def headings() -> dict[Words, tuple[str, ...]]:
    """Return the headings under House rules, each with the names of its settings.

    Together they hold all settings but the limit, the cents a point and the drinks.
    """
    return {
        Words(_("Knocking and passing"), _("Who may raise the stake, and who may duck it.")): (
            *("bitch_limit", "bitch_reset", "first_pass_limit", "late_pass", "knock_cap"),
            *("pelt", "blind"),
        ),
        Words(_("Special cards"), _("Hands and tricks that are worth something extra.")): (
            *("laundry", "whistle", "jack_bonus", "jack_doubles", "four_of_a_kind"),
        ),
        Words(
            _("Counting and dealing"), _("What a round brings its winner, and how it goes on.")
        ): (*("winner_bonus", "deal", "count", "ending"),),
        Words(_("The pot"), _("Money on top, in a game that the last one wins.")): (
            *("pot_cents", "pot_shared", "buy_in"),
        ),
    }


def settings() -> dict[str, Words]:
    """Return the label and the explanation of each setting, by its name."""
    return {
        "limit": Words(_("Play to"), _("How many points a player can lose.")),
        "bitch_limit": Words(
            _("Bitch points"), _("One for each pass; with this many you must go along. 0 for none.")
        ),
        "cents_per_point": Words(_("Cents a point"), _("Enter 0 to play without money.")),
        "count": Words(_("Counting"), _("Show the points lost, or the points left.")),
        "ending": Words(_("The game ends"), _("Play on until one is left, or stop at one loser.")),
        "winner_bonus": Words(_("Winner’s bonus"), _("A round’s winner gets a point back.")),
        "bitch_reset": Words(
            _("Bitch points clear"), _("Being forced to go along sets them back to 0.")
        ),
        "first_pass_limit": Words(
            _("Passes on a first knock"), _("At most this many in a row. 0 is no limit.")
        ),
        "late_pass": Words(
            _("Late pass"), _("After a knock, leave in the last trick for the whole stake.")
        ),
        "pelt": Words(_("Pelt"), _("When someone has 1 point left, the round is for 2.")),
        "blind": Words(
            _("Blind knock"), _("The player in last place may knock unseen, for 3 or more.")
        ),
        "laundry": Words(
            _("Laundry"), _("Swap four picture cards. A check costs whoever is wrong a point.")
        ),
        "whistle": Words(_("Whistling"), _("Three or four tens or jacks: whistle, shown as #.")),
        "knock_cap": Words(_("Knock cap"), _("No knocking for more points than you have left.")),
        "jack_bonus": Words(_("Jack bonus"), _("Winning with a jack gives a point back.")),
        "pot_cents": Words(_("Pot in euros"), _("What everyone pays the winner on top.")),
        "pot_shared": Words(
            _("Shared pot"), _("Leaders who are level share the pot. On again in each new game.")
        ),
        "drinks": Words(_("A round of drinks"), _("Whoever ends last buys a round.")),
        "buy_in": Words(
            _("Buying in"), _("Once out, return level with the worst player and pay the pot again.")
        ),
        "deal": Words(_("Next dealer"), _("Who deals once a round is over.")),
        "jack_doubles": Words(
            _("Jack doubles"), _("Winning with a jack costs the others twice their stake.")
        ),
        "four_of_a_kind": Words(
            _("Four of a kind"), _("It wins the round at once, for this many points. 0 for none.")
        ),
    }


def choices() -> dict[str, dict[str, str]]:
    """Return the words for each value of the settings that are a choice."""
    return {
        "count": {"up": _("up from 0"), "down": _("down to 0")},
        "ending": {
            "last_standing": _("when one player is left"),
            "first_out": _("when the first player is out"),
        },
        "deal": {"winner": _("the winner"), "clockwise": _("clockwise")},
    }


def changed(changes: Mapping[str, Any]) -> str:
    """Return changed settings in words, as in "Play to: 15"."""
    return ", ".join(
        f"{settings()[name].label}: {value_of(name, value)}" for name, value in changes.items()
    )


def value_of(name: str, value: Any) -> str:
    if name == "pot_cents":
        return euros(value)
    if name in choices():
        return choices()[name][value]
    if isinstance(value, bool):
        return _("on") if value else _("off")
    return str(value)


def limit_in_short(chosen: Settings) -> str:
    if chosen.count == "up":
        return _("limit %(limit)d", limit=chosen.limit)
    return _("from %(limit)d", limit=chosen.limit)


def playing_on(chosen: Settings, limit: int) -> str:
    """Return the label of the button that reopens a finished game with this higher limit."""
    if chosen.count == "up":
        return _("Play on to %(limit)d", limit=limit)
    return _("Play on (+%(num)d)", num=limit - chosen.limit)


def status(of_game: Status) -> str:
    return {
        Status.OPEN: _("not finished"),
        Status.FINISHED: _("finished"),
        Status.STOPPED: _("stopped"),
        Status.VOIDED: _("voided"),
    }[of_game]


def reminder(chosen: Settings) -> list[Words]:
    """Return exactly the rules that are on, explained with their numbers."""
    words = settings()
    found = [Words(_("Points"), _counting(chosen))]
    if chosen.bitch_limit:
        text = _("Each pass gives one. With %(num)d you must go along.", num=chosen.bitch_limit)
        if chosen.bitch_reset:
            text += " " + words["bitch_reset"].explanation
        found.append(Words(words["bitch_limit"].label, text))
    if chosen.first_pass_limit:
        text = _("At most %(num)d in a row; then you must go along.", num=chosen.first_pass_limit)
        found.append(Words(words["first_pass_limit"].label, text))
    switches = (name for name in words if getattr(chosen, name) is True)
    found += [words[name] for name in switches if name not in ("bitch_reset", "pot_shared")]
    if chosen.four_of_a_kind:
        text = _(
            "It wins the round at once. The others pay %(num)d, or their stake if that is more.",
            num=chosen.four_of_a_kind,
        )
        found.append(Words(words["four_of_a_kind"].label, text))
    if chosen.deal == "clockwise":
        found.append(Words(words["deal"].label, _("The deal goes round clockwise, whoever wins.")))
    if chosen.for_money:
        found.append(Words(_("Money"), _money(chosen)))
    return found


def _counting(chosen: Settings) -> str:
    return _(
        "Count from %(start)d; at %(end)d you are out. The game ends %(ending)s.",
        start=chosen.score(chosen.limit),
        end=chosen.score(0),
        ending=choices()["ending"][chosen.ending],
    )


def _money(chosen: Settings) -> str:
    sentences = []
    each = rate(chosen.cents_per_point)
    if chosen.cents_per_point and chosen.ending == "first_out":
        sentences.append(
            _("The loser pays each player %(rate)s for each point they have left.", rate=each)
        )
    elif chosen.cents_per_point:
        sentences.append(
            _("Everyone pays the winner %(rate)s for each point the winner has left.", rate=each)
        )
    if chosen.pot_cents:
        sentences.append(
            _("The pot is %(amount)s each, for the winner.", amount=euros(chosen.pot_cents))
        )
        sentences.append(
            _("Leaders who are level share it.")
            if chosen.pot_shared
            else _("If the leaders are level, it is not paid.")
        )
    return " ".join(sentences)
