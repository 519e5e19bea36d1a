"""A server on the open internet can ask for a code before it makes a group."""

import pytest

from tests.support.database import contents
from tests.support.groups import record, upload
from tests.support.scorer import Scorer, setup_form, soup, words


@pytest.fixture
def app(make_app):
    return make_app(CREATION_CODE="Boer Zeven")


def create(client, code):
    return client.post("/", data=setup_form() | {"code": code})


def restore(client, code):
    return upload(client, record(), code=code)


@pytest.mark.parametrize("make", [create, restore])
@pytest.mark.parametrize(("code", "said"), [("", "Fill in the code"), ("böer", "not the code")])
def test_without_the_code_nothing_is_made(app, client, make, code, said):
    reply = make(client, code)
    assert (reply.status_code, said in words(soup(reply).select_one("#code-note"))) == (422, True)
    assert "Zeven" not in reply.text
    assert contents(app)["groups"] == []


@pytest.mark.parametrize("make", [create, restore])
def test_the_code_is_taken_as_typed_and_a_link_needs_none(app, client, make):
    guest = Scorer(app.test_client(), make(client, " boer  ZEVEN ").location)
    assert guest.post("/new", **setup_form()).status_code == 303
    assert guest.look().play("win A").scores == [0, 1, 1]


def test_guessing_is_stopped(client):
    for guess in range(30):
        create(client, guess)
    assert "Too many wrong codes" in create(client, "Boer Zeven").text


@pytest.mark.parametrize("path", ["/", "/restore"])
def test_only_such_a_server_shows_the_field(make_app, client, path):
    assert soup(client.get(path)).select("[name=code]")
    assert not soup(make_app().test_client().get(path)).select("[name=code]")
