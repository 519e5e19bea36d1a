"""A deleted group can be brought back by its link for 30 days."""

import pytest

from scoreboard.store.housekeeping import do_chores
from tests.support.database import contents
from tests.support.logbook import Logbook
from tests.support.organiser import Organiser
from tests.support.scorer import Scorer, form_fields, setup_form, soup, words


def delete(scorer, **more):
    form = scorer.page("/table").select_one("[action$=delete]")
    return scorer.submit(form, confirm="Toepen group", **more)


def offer(scorer):
    reply = scorer.get("")
    assert reply.status_code == 404
    return soup(reply).select_one("form[action$=back]")


def test_no_link_opens_it_until_the_scorers_brings_it_back_whole(client, clock, scorer):
    organiser = Organiser.start(client, link=scorer.finish().path).draw()
    links = [
        scorer.path,
        f"{scorer.path}/backup.json",
        scorer.watch_path(),
        organiser.table_link(1),
    ]
    before, waiting = scorer.get("/backup.json").json, scorer.fields("rematch")
    assert "until 5 Apr 2026" in scorer.said(delete(scorer))
    replies = [client.get(link) for link in links]
    assert [each.status_code for each in replies] == [404] * 4
    assert [scorer.path in each.text for each in replies] == [True, True, False, False]
    assert (scorer.send(waiting).status_code, scorer.path in client.get("/").text) == (404, False)
    assert client.post(f"/t/{links[2][3:]}/deleted/back", follow_redirects=True).status_code == 404

    clock.run(days=29, hours=23)
    assert scorer.submit(offer(scorer)).location == scorer.path
    assert [client.get(link, follow_redirects=True).status_code for link in links] == [200] * 4
    assert scorer.get("/backup.json").json | {"logbook": 0} == before | {"logbook": 0}
    assert [words(it.b) for it in Logbook(scorer).items] == ["Group brought back", "Group deleted"]


def test_after_30_days_it_is_gone_for_good(app, tmp_path, client, clock):
    Scorer.start(client).finish()
    others, scorer = contents(app), Scorer.start(client).finish()
    delete(scorer)
    form = offer(scorer)
    clock.run(days=30)
    scorer.submit(form)
    assert offer(scorer) is None
    do_chores(app)
    assert contents(app) == others


@pytest.mark.parametrize("at_once", [True, False])
def test_it_can_be_deleted_for_good_at_once_or_later(app, scorer, at_once):
    assert "no link brings them back" in words(scorer.page("/table"))
    reply = delete(scorer.finish(), **{"for_good": "on"} if at_once else {})
    if not at_once:
        reply = scorer.submit(scorer.page("/deleted").select_one("[action$=for-good]"))
    assert "The group was deleted." in scorer.said(reply)
    assert (offer(scorer), any(contents(app).values())) == (None, False)


def test_the_form_that_made_it_leads_to_the_offer_too(client):
    fields = form_fields(soup(client.get("/")).select_one(".setup")) | setup_form()
    scorer = Scorer(client, client.post("/", data=fields).location)
    delete(scorer)
    assert client.post("/", data=fields).location == scorer.path
