"""What is typed in the board's sheets. static/js/twin/verbs.js reads it the same way."""

from collections.abc import Mapping

from scoreboard.model.errors import Code, Refusal, at
from scoreboard.parsing.amounts import read_number
from scoreboard.parsing.settings import read_setting
from scoreboard.rules.settings import CHANGEABLE
from scoreboard.rules.shortcuts import TYPED_SCORES
from scoreboard.wording import settings as setting_words

_SCORE = "score:"  # and the player's name
_KEPT_LENGTH = 100


def read_changed_rules(form: Mapping[str, str]) -> dict[str, object]:
    """Only those that were changed: the others may have been changed on another phone."""
    changes = {}
    for name, typed in _changed_rules(form).items():
        with at(setting_words.settings()[name].label):
            changes[name] = read_setting(name, typed)
    if not changes:
        raise Refusal(Code.NOTHING_CHANGED)
    return changes


def read_scores(form: Mapping[str, str]) -> dict[str, int]:
    """By name. Whoever's field is empty keeps their score."""
    scores = {}
    for field, typed in _filled_scores(form).items():
        with at(name := field.removeprefix(_SCORE)):
            scores[name] = read_number(typed, TYPED_SCORES)
    if not scores:
        raise Refusal(Code.NOTHING_CHANGED)
    return scores


def to_keep(form: Mapping[str, str]) -> dict[str, str]:
    """What was typed for a refused tap, short enough for a cookie."""
    match form.get("tap", "").split():
        case ["set"]:
            typed = {f"set-{name}": it for name, it in _changed_rules(form).items()}
        case ["take-over"]:
            typed = _filled_scores(form)
        case ["join", _after]:
            typed = {"newcomer": form.get("newcomer", "")}
        case ["rename", seat]:
            typed = {f"name-{seat}": form.get(f"name-{seat}", "")}
        case _:
            typed = {}
    return {field[:_KEPT_LENGTH]: it[:_KEPT_LENGTH] for field, it in typed.items()}


def _changed_rules(form: Mapping[str, str]) -> dict[str, str]:
    """A box that is not ticked sends nothing."""
    typed = {name: form.get(f"set-{name}", "off") for name in sorted(CHANGEABLE)}
    return {name: it for name, it in typed.items() if it != form.get(f"was-{name}", it)}


def _filled_scores(form: Mapping[str, str]) -> dict[str, str]:
    return {field: it for field, it in form.items() if field.startswith(_SCORE) and it.strip()}
