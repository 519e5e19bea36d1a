"""The quick Jinja must write what the ordinary one does."""

import pytest
from markupsafe import Markup, escape

from scoreboard import language

VALUES = [*map(chr, range(256)), "<b>", Markup("<b>"), "Zoë", "", 0, -7, True, 0.5, None, ["<"]]


@pytest.fixture
def render(app):
    return lambda source, **values: app.jinja_env.from_string(source).render(**values)


def test_every_value_is_escaped_as_markupsafe_does(render):
    written = render("{% for it in values %}{{ it }}{% endfor %}", values=VALUES)
    assert written == "".join(map(escape, VALUES))


def test_a_remembered_macro_tells_text_from_the_markup_that_it_equals(render):
    source = '{% from "parts/icons.html" import icon %}{{ icon(name) }}'
    assert "<b>" in render(source, name=Markup("<b>"))
    assert "<b>" not in render(source, name="<b>")


def test_a_remembered_macro_speaks_each_phones_language(render):
    source = '{% from "parts/players.html" import bitch_points %}{{ bitch_points(1, 3) }}'
    for spoken, words in (("en", "1 of 3"), ("nl", "1 van")):
        with language.speaking(spoken):
            assert words in render(source)
