"""A whole game with + and − alone in WebKit and Firefox, by the real clock."""

import time
from urllib.parse import urlsplit

from tests.support.scorer import Scorer

HAND_SECONDS = 17


def test_a_game_of_slow_and_quick_hands(phone):
    phone.type("[name=player]", "Anna", "Bram", "Cor", "Zoë").type_limit("toepapp", 3)
    phone.tap("[name=simple][value=on]").press("Start").shows(0, 0, 0, 0).play("plus Bram")
    scorer = Scorer(phone.server.client, urlsplit(phone.driver.current_url).path)
    time.sleep(HAND_SECONDS)
    phone.says(".chip", "+1").play("plus Anna, plus Anna, plus Zoë")
    phone.says("#next-round", "Cor wint · volgende ronde").picture("runs-out")
    phone.says("h1", "Ronde 2").says("[data-player=Cor]", "deler")
    phone.play("plus Bram, plus Cor, plus Zoë, next-round").says("[data-player=Anna]", "deler")
    phone.play("plus Anna, plus Bram, plus Zoë").says(".hero", "Cor wint! en krijgt € 0,30")
    assert scorer.look().places == {"Cor": "1", "Anna": "2", "Bram": "2", "Zoë": "2"}
    assert scorer.shown(".title small") == "3 rounds"
