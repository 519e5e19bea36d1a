import random

from scoreboard import rules
from scoreboard.rules import PRESETS, paper


def test_the_final_scores_of_any_played_game_give_its_places_and_debts():
    for seed in range(200):
        dice = random.Random(seed)
        settings = dice.choice([*rules.PRESETS.values(), rules.Settings(pot_cents=50, buy_in=True)])
        game = rules.new_game(settings, dice.choice(rules.PLAYERS))
        while not game.finished:
            kind = dice.choices(["win", "knock", "pass", "buy_in", "finish"], [9, 9, 9, 9, 1])[0]
            action = rules.Action(kind, None if kind == "finish" else dice.choice(game.seats))
            game = game if rules.refusal(game, action) else rules.play(game, action)
        finals = [
            paper.Final(score, player.out_at or 0, player.buy_ins)
            for score, player in zip(game.scores, game.players, strict=True)
        ]
        noted = paper.final_state(settings, finals)
        assert (rules.places(noted), rules.debts(noted)) == (rules.places(game), rules.debts(game))
        assert paper.was_played_out(settings, game.scores) == (not game.cut_short)


def test_any_order_becomes_places_that_are_shared_as_in_a_game():
    assert paper.as_places((3, 1, None, 3, 4)) == (2, 1, None, 2, 4)


def test_places_alone_say_who_lost():
    for preset, losers in (("toepapp", [1, 2, 4]), ("classic", [2, 4])):
        assert paper.losers_by_place(PRESETS[preset], (1, 2, 3, None, 3)) == losers
        assert paper.losers_by_place(PRESETS[preset], (1, 1)) == []
