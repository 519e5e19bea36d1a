import gzip
import re
from pathlib import Path

import brotli
import pytest

from scoreboard.web.core.assets import FILES, RELEASE
from scoreboard.wording.looks import COLOURS

ROOT = Path(__file__).parents[3]
SHEETS = sorted((ROOT / "static/css").rglob("*.css"))
STYLES = "".join(path.read_text("utf-8") for path in SHEETS)
SERVED = "".join(content.decode() for name, content in FILES.items() if name.endswith(".css"))


def test_a_drawn_sign_shows_before_ios_17_4_which_drops_one_that_has_alternative_text():
    with_fallback = re.findall(r'content: ("[^"]*");\s+content: \1 /', STYLES)
    assert len(with_fallback) == len(re.findall(r'content: "[^"]*" /', STYLES)) > 0


def tight(css):
    """Without the spaces that mean nothing."""
    return re.sub(r"(?<=[,>+~(]) | (?=[>+~)])", "", " ".join(css.split()))


def test_every_selector_is_served_as_it_was_written():
    """Inside @container, the minifier takes the space out of ".a :is(b)"."""
    served = tight(SERVED)
    rules = re.sub(r"/\*.*?\*/", "", STYLES, flags=re.S)
    for selector in re.findall(r"(?<=[{}])\s*([^{}@;]+?)\s*{", rules):
        assert tight(selector) in served


def luminance(colour):
    digits = colour if len(colour) == 6 else "".join(digit * 2 for digit in colour)
    channels = [int(digits[at : at + 2], 16) / 255 for at in (0, 2, 4)]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(*colours):
    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("colour", range(COLOURS))
def test_an_initial_and_a_chart_line_can_be_seen_in_every_colour(colour):
    rule = re.search(rf"\.c{colour} {{(.*?)}}", STYLES, re.S)[1]
    values = dict(re.findall(r"--([\w-]+): #(\w+)", rule))
    assert contrast(values["own"], values.get("on-own", "fff")) >= 4.5
    assert contrast(values.get("own-line", values["own"]), "fbf6ea") >= 3


def test_only_the_settle_page_loads_htmx():
    pages = (ROOT / "templates").rglob("*.html")
    using = [path.name for path in pages if re.search(r"htmx|\bhx-", path.read_text("utf-8"))]
    assert sorted(using) == ["_plan.html", "settle.html"]


def test_a_template_loses_its_indentation_but_no_space_between_words_or_in_a_value(app):
    template = app.jinja_env.from_string("<p>\n    {% if 1 %}a{% endif %}\n    b {{ typed }}")
    assert template.render(typed="c\n  d") == "<p>\na b c\n  d"


@pytest.mark.parametrize(
    ("accepted", "unpack"),
    [("gzip, deflate, br", brotli.decompress), ("gzip, deflate", gzip.decompress), ("", bytes)],
)
def test_a_static_file_comes_in_the_best_encoding_that_the_browser_takes(client, accepted, unpack):
    reply = client.get(f"/static/{RELEASE}/js/bounce.js", headers={"Accept-Encoding": accepted})
    assert unpack(reply.data) == FILES["js/bounce.js"]
