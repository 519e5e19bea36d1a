import re
from pathlib import Path

STYLES = "".join(
    path.read_text("utf-8") for path in (Path(__file__).parents[1] / "static/css").glob("*.css")
)


def test_a_drawn_sign_shows_before_ios_17_4_which_drops_one_that_has_alternative_text():
    with_fallback = re.findall(r'content: ("[^"]*");\s+content: \1 /', STYLES)
    assert len(with_fallback) == len(re.findall(r'content: "[^"]*" /', STYLES)) > 0
