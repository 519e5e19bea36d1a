"""What the board's menus offer: each player's rare actions, joining, and changing the rules."""

import zlib
from typing import NamedTuple

from scoreboard import rules
from scoreboard.language import _
from scoreboard.rules import Action, ActionType
from scoreboard.store.stored_game import StoredGame
from scoreboard.values.groups import Member
from scoreboard.web.board import buttons
from scoreboard.web.board.buttons import Button
from scoreboard.web.setup_form import as_typed
from scoreboard.wording import settings as setting_words

_VERBS = (
    *("win", "blind", "late_pass", "win_jack", "four", "whistle", "dealer", "buy_in"),
    *("laundry_honest", "laundry_bluff", "bitch_minus", "bitch_plus", "leave_free", "leave_pays"),
)
_FIRST_SETTINGS = ("limit", "cents_per_point", "pot_cents")


class PlayerMenu(NamedTuple):
    seat: int
    buttons: dict[str, Button]
    checkers: list[int]
    moves: list[Button]


class SettingRow(NamedTuple):
    name: str
    words: setting_words.Words
    choices: list[Button]
    typed: str | None  # the value of a number, for its field
    save: Button | None


def key(game: StoredGame) -> int:
    """It changes when the menus need other names, seats or settings, or the chart of the end."""
    state = game.state
    return zlib.crc32(repr((game.id, game.over, game.names, state.order, state.settings)).encode())


def of_players(game: StoredGame) -> list[PlayerMenu]:
    verbs = buttons.enabled(game.state.settings, _VERBS)
    captions = {
        "laundry_honest": _("Honest"),
        "laundry_bluff": _("Bluff"),
        "bitch_minus": "−",
        "bitch_plus": "+",
    }
    return [
        PlayerMenu(
            seat,
            buttons.of_player(game, seat, verbs, captions),
            buttons.checkers(game.state, seat),
            _moves(game, seat),
        )
        for seat in game.state.order
    ]


def _moves(game: StoredGame, seat: int) -> list[Button]:
    return [
        buttons.button(
            game,
            f"move {seat} {after}",
            Action(ActionType.MOVE, seat, after=after),
            _("After %(name)s", name=name),
        )
        for after, name in game.names_in_order.items()
        if after not in (seat, game.state.sits_after(seat))
    ]


def places_to_join(game: StoredGame) -> list[Button]:
    """They are never dimmed: whether someone can join depends on the name that is typed."""
    return [
        Button("join", f"join {seat}", _("After %(name)s", name=name))
        for seat, name in game.names_in_order.items()
    ]


def who_could_join(game: StoredGame, members: list[Member]) -> list[str]:
    playing = game.names_in_order.values()
    return [each.name for each in members if not each.archived and each.name not in playing]


def settings(game: StoredGame) -> list[SettingRow]:
    words, changeable = setting_words.settings(), rules.changeable(game.state.settings)
    names = [name for name in dict.fromkeys([*_FIRST_SETTINGS, *words]) if name in changeable]
    return [_setting_row(game, name, words[name]) for name in names]


def _setting_row(game: StoredGame, name: str, words: setting_words.Words) -> SettingRow:
    if name not in rules.RANGES:
        values = rules.CHOICES.get(name, (False, True))
        return SettingRow(name, words, [choice(game, name, value) for value in values], None, None)
    now = getattr(game.state.settings, name)
    usual = [choice(game, name, limit) for limit in rules.USUAL_LIMITS if name == "limit"]
    label = _("Save: %(setting)s", setting=words.label)
    save = choice(game, name, now)._replace(
        value=f"set {name}", label=label, caption="OK", chosen=False
    )
    return SettingRow(name, words, usual, as_typed(name, now), save)


def choice(game: StoredGame, name: str, value: object) -> Button:
    """It gives one setting this value."""
    action = Action(ActionType.SET, rules={name: value})
    caption = setting_words.value_of(name, value)
    button = buttons.button(game, f"set {name} {as_typed(name, value)}", action, caption)
    return button._replace(chosen=value == getattr(game.state.settings, name))
