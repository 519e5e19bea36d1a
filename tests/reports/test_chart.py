from itertools import pairwise

from scoreboard.reports.chart import line_chart, score_chart
from scoreboard.rules import lines
from scoreboard.wording.looks import of_game
from tests.support.notation import game


def looks(names):
    return of_game(tuple(names), tuple(names))


def test_labels_of_level_players_stay_apart_and_inside():
    chart = line_chart(looks("ABCDEFGH"), [[9] * 8, [0] * 8])
    places = sorted(line.label_y for line in chart.series)
    assert all(lower - upper >= 17 for upper, lower in pairwise(places))
    assert places[0] > 0
    assert places[-1] < chart.height


def test_a_long_history_is_thinned_but_keeps_both_ends():
    (line,) = line_chart(looks("A"), [[value] for value in range(5001)]).series
    points = line.stretches[0].split()
    assert (len(points), points[0][-4:], points[-1], line.final) == (30, ",180", "232,10", "5000")


def test_a_line_is_drawn_only_while_its_player_is_at_the_table():
    state = game("toepapp", "0 0 0", "win A, join D, leave B free, win A, join B, leave C pays")
    anna, bram, cor, dirk = score_chart(lines(state), looks("ABCD")).series
    points = [[len(it.split()) for it in line.stretches] for line in (anna, bram, cor, dirk)]
    assert points == [[7], [3, 2], [6], [5]]
    assert (cor.final, bram.final) == ("2", "2")
