"""The game record: one game as a file."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import cache, lru_cache
from typing import Any

from pydantic import Field

from scoreboard import rules
from scoreboard.files.reading import Shape, check_format, item, shaped
from scoreboard.language import _
from scoreboard.values.errors import BadInput, quoted
from scoreboard.values.games import Record, Setup
from scoreboard.values.limits import ACTIONS_A_GAME
from scoreboard.values.names import name_key, new_name
from scoreboard.wording.errors import at
from scoreboard.wording.refusals import why_refused

FORMAT = 1


class _Action(Shape, frozen=True):
    type: str
    player: str | None = None
    points: int | None = None
    delta: int | None = None
    checker: str | None = None
    honest: bool | None = None
    jack: bool = False


class _Record(Shape, frozen=True):
    format: int
    players: list[str] = Field(
        min_length=rules.PLAYERS[0], max_length=rules.PLAYERS[-1], fail_fast=True
    )
    rules: dict[str, Any] = Field(default_factory=dict)
    dealer: str = ""
    actions: list[_Action] = Field(max_length=ACTIONS_A_GAME, fail_fast=True)


class RefusedRecord(BadInput):
    """A valid record that holds an action which the rules forbid."""

    def __init__(self, index: int, reason: str) -> None:
        super().__init__(f"{item('actions', index)}: {reason}.")
        self.number = index + 1
        self.reason = reason


def read_record(document: Any) -> Record:
    """From parsed JSON. Raises `BadInput` if it is no valid record; plays nothing."""
    check_format(document, FORMAT)
    found = shaped(_Record, document)
    names: list[str] = []
    for index, typed in enumerate(found.players):
        with at(item("players", index)):
            names.append(new_name(typed, names))
    with at("rules"):
        settings = _settings(found.rules)
    with at("dealer"):
        dealer = find_player(found.dealer, names) if "dealer" in found.model_fields_set else 0
    read = cache(lambda action: _action(action, names))  # a game repeats a few dozen actions
    actions: list[rules.Action] = []
    try:
        for action in found.actions:
            actions.append(read(action))
    except (BadInput, rules.InvalidAction) as error:
        raise BadInput(f"{item('actions', len(actions))}: {error}") from None
    return Record(Setup(settings, tuple(names), dealer), tuple(actions))


def replay(record: Record, judge: bool = True) -> rules.Game:
    """A backup's games are not judged: they were when they were played."""
    game, step = record.setup.start(), rules.play if judge else rules.replay
    for index, action in enumerate(record.actions):
        try:
            game = step(game, action)
        except rules.Refused as refused:
            reason = why_refused(refused.reason, action, refused.player, record.setup.names)
            raise RefusedRecord(index, reason) from None
    return game


def record_document(record: Record) -> dict[str, Any]:
    """The record ready for JSON, with every setting, so that no preset has to stay as it is."""
    setup = record.setup
    return {
        "format": FORMAT,
        "rules": asdict(setup.settings),
        "players": list(setup.names),
        "dealer": setup.names[setup.dealer],
        "actions": [dict(_action_fields(action, setup.names)) for action in record.actions],
    }


def write_record(record: Record) -> bytes:
    return json.dumps(record_document(record), ensure_ascii=False, indent=1).encode() + b"\n"


def find_player(name: str, names: Sequence[str]) -> int:
    """The position of this name, whatever its case."""
    try:
        return names.index(name) if name in names else [*map(name_key, names)].index(name_key(name))
    except ValueError:
        raise BadInput(_("%(name)s is not one of the players.", name=quoted(name))) from None


def _settings(given: dict[str, Any]) -> rules.Settings:
    changes = dict(given)
    preset = changes.pop("preset", rules.DEFAULT_PRESET)
    if not isinstance(preset, str) or preset not in rules.PRESETS:
        known = ", ".join(rules.PRESETS)
        raise BadInput(
            _("The preset %(name)s is none of %(known)s.", name=quoted(preset), known=known)
        )
    if unknown := changes.keys() - asdict(rules.PRESETS[preset]).keys():
        raise BadInput(_("There is no setting %(name)s.", name=quoted(min(unknown))))
    try:
        return replace(rules.PRESETS[preset], **changes)
    except rules.InvalidSetting as error:
        raise BadInput(str(error)) from None


def _action(found: _Action, names: Sequence[str]) -> rules.Action:
    fields = found.model_dump(exclude_none=True)
    for field in ("player", "checker"):
        if field in fields:
            fields[field] = find_player(fields[field], names)
    return rules.Action(**fields)


@lru_cache(maxsize=1024)
def _action_fields(action: rules.Action, names: tuple[str, ...]) -> dict[str, Any]:
    fields = {name: value for name, value in asdict(action).items() if value is not None}
    for field in ("player", "checker"):
        if field in fields:
            fields[field] = names[fields[field]]
    if not action.jack:
        del fields["jack"]
    return fields | {"type": str(action.type)}
