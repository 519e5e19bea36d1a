"""Games in short: players A, B, C... clockwise, and actions such as "knock A, pass B".

"plus A 2" is a + in batch 2.
"""

import json
from dataclasses import replace

from scoreboard.rules import PRESETS, Action, new_game, play

LETTERS = "ABCDEFGH"


def value(text):
    """Of a setting."""
    return text if text in ("winner", "clockwise", "first_out") else json.loads(text)


def action(text):
    kind, *words = text.split()
    if kind in ("undo", "finish"):
        return Action(kind)
    if kind == "set":
        return Action(kind, rules={words[0]: value(words[1])})
    if words[-1] == "anyway":
        return replace(action(text.removesuffix("anyway")), anyway=True)
    seat, rest = LETTERS.index(words[0]), words[1:]
    match kind:
        case "plus" | "minus":
            batch = int(rest[0]) if rest else None
            return Action("adjust", seat, delta=1 if kind == "plus" else -1, batch=batch)
        case "join" | "move":
            return Action(kind, seat, after=LETTERS.index(rest[1]) if rest else None)
        case "leave":
            return Action(kind, seat, pays=rest == ["pays"])
        case "bitch":
            return Action(kind, seat, delta=int(rest[0]))
        case "blind":
            return Action(kind, seat, points=int(rest[0]))
        case "laundry":
            return Action(kind, seat, checker=LETTERS.index(rest[0]), honest=rest[1] == "honest")
    return Action(kind, seat, jack=rest == ["jack"])


def actions(text):
    return [action(each) for each in text.split(",") if each.strip()]


def game(preset, scores, script="", **settings):
    """A game brought to these scores with + and −, after the actions of `script`."""
    wanted = [int(score) for score in scores.split()]
    state = new_game(replace(PRESETS[preset], **settings), len(wanted))
    for seat, score in enumerate(wanted):
        while gap := score - state.scores[seat]:
            state = play(state, Action("adjust", seat, delta=1 if gap > 0 else -1))
    return play(state, *actions(script))
