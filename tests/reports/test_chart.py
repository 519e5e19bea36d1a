from itertools import pairwise

from scoreboard.reports.chart import line_chart


def test_labels_of_level_players_stay_apart_and_inside():
    chart = line_chart("ABCDEFGH", [[9] * 8, [0] * 8])
    places = sorted(line.label_y for line in chart.series)
    assert all(lower - upper >= 12 for upper, lower in pairwise(places))
    assert places[0] > 0
    assert places[-1] < chart.height


def test_a_long_history_is_thinned_but_keeps_both_ends():
    (line,) = line_chart(["Anna"], [[value] for value in range(5001)]).series
    points = line.points.split()
    assert (len(points), points[0][-4:], points[-1], line.final) == (30, ",142", "250,8", "5000")
