"""A club night in real browsers: the organiser's phone, the tables' phones, and the wall."""

from collections import Counter
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.effort import variants
from tests.support.organiser import PLAYERS, Organiser, club
from tests.support.scorer import Scorer, setup_form

TV = (1920, 1080)
POINTS = {4: [5, 3, 2, 1], 3: [5, 2, 1]}  # by the size of the table
# Of the names that show: how many, the smallest letters, and those out of sight.
READABLE = """(selector) => {
    const names = [...document.querySelectorAll(selector)].filter((each) => each.offsetParent);
    const isWhole = (name) => {
        const { top, bottom, right } = name.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight && right <= innerWidth;
    };
    const sizes = names.map((name) => parseFloat(getComputedStyle(name).fontSize));
    return [names.length, Math.min(...sizes), names.filter((name) => !isWhole(name)).length];
}"""


class Night:
    """It keeps its own count of the points, to hold the ranking to."""

    def __init__(self, organiser):
        self.organiser, self.places = organiser, {}

    def seating(self, label):
        return self.organiser.page.locator(f"#table-{label} .name").all_text_contents()

    def draw(self, button, heading):
        self.organiser.tap(self.organiser.page.locator("#next .primary", has_text=button))
        self.organiser.says(".round", heading)
        self.round = heading

    def scan(self, phone, label):
        self.organiser.tap(self.organiser.page.locator(f"#table-{label} a"))
        link = self.organiser.page.locator("[data-link=table]").get_attribute("href")
        self.organiser.press("Terug", "link")
        return phone.open(urlsplit(link).path)

    def play(self, phone, label):
        """Its first player wins twice, which puts the others out together."""
        winner, *others = seated = self.seating(label)
        expect(phone.page.locator("#cards .who .name")).to_have_text(seated)
        expect(phone.page.locator("#stage")).to_have_attribute("data-layout", "play")
        phone.notices().play(f"win {winner}, win {winner}").says(".hero", f"{winner} wint!")
        self.places[self.round, label] = {winner: 1, **dict.fromkeys(others, 2)}

    def from_paper(self, label):
        self.organiser.tap(self.organiser.page.locator(f"#table-{label} a"))
        self.fill_in((self.round, label), sorted)

    def fill_in(self, game, order):
        page = self.organiser.page
        expect(page.locator("#places")).to_be_visible()
        names = order(page.locator(".place bdi").all_text_contents())
        self.places[game] = {name: place for place, name in enumerate(names, 1)}
        for name, place in self.places[game].items():
            self.organiser.tap(self.organiser.card(name).locator(f"[value='{place}']"))
        self.organiser.press("Opslaan")
        expect(page.locator("#places")).to_be_hidden()

    def points(self):
        total = Counter()
        for places in self.places.values():
            total.update({name: POINTS[len(places)][place - 1] for name, place in places.items()})
        return total

    def is_on(self, wall):
        for name, points in self.points().items():
            row = wall.page.locator(f"#ranking [data-player='{name}'] p > b")
            expect(row).to_have_text(str(points))


def test_thirteen_players_over_three_rounds_with_all_that_goes_wrong(make_phone, make_server):
    server = make_server().start()
    organiser, wall = make_phone(server=server).open("/"), make_phone(TV, server=server)
    night = Night(organiser.press("Toernooi", "link"))
    organiser.page.fill("#names", "\n".join(["Toepen", *PLAYERS[:13]]))
    organiser.page.fill("#rounds", "3")
    organiser.type_limit(2)
    organiser.press("Toernooi klaarzetten").says("#count", "14 spelers")
    organiser.press("Toepen speelt mee", "checkbox").says("#count", "13 spelers")
    organiser.tap(organiser.page.locator("[data-action=accept]"))
    wall.open(organiser.page.locator("[data-link=wall]").get_attribute("href"))

    night.draw("Eerste ronde loten", "Ronde 1 van 3")
    expect(wall.page.locator(".seating li")).to_have_count(13)
    phones = {label: night.scan(make_phone(server=server), label) for label in (1, 2, 3)}
    night.play(phones[1], 1)
    night.play(phones[2].goes_offline(), 2)
    night.play(phones[3], 3)
    night.from_paper(4)
    organiser.says("#next", "Wacht nog op tafel 2")
    phones[2].goes_online()
    organiser.says(".round", "4 van 4 klaar")
    night.is_on(wall)

    organiser.press("Spelers", "link").press("Anna", "checkbox").page.fill("#names", "Niek")
    organiser.press("Opslaan").tap(organiser.page.locator("[data-action=accept]"))
    organiser.says("#changed", "Al weg: Anna")
    night.draw("Volgende ronde loten", "Ronde 2 van 3")
    assert {name for label in range(1, 5) for name in night.seating(label)} == set(PLAYERS[1:14])
    night.play(phones[1], 1)
    phones[2].shows(0, 0, 0).ready()
    server.kill()
    night.play(phones[2], 2)
    wall.says("#problem", "Geen verbinding")
    server.start()
    night.play(phones[3], 3)
    night.from_paper(4)
    night.is_on(wall)
    expect(wall.page.locator("#problem")).to_be_hidden()

    organiser.press("Stand", "link").tap(organiser.page.locator("#round-1 a").first)
    night.fill_in(("Ronde 1 van 3", 1), lambda names: names[::-1])
    night.is_on(wall)

    organiser.press("Tafels", "link")
    night.draw("Volgende ronde loten", "Ronde 3 van 3")
    for label, phone in phones.items():
        night.play(phone, label)
    night.from_paper(4)
    organiser.tap(organiser.page.locator("#next .primary")).says(".masthead", "Eindstand")
    night.is_on(wall)
    wins = Counter(name for it in night.places.values() for name in it if it[name] == 1)
    winner = max(night.points(), key=lambda name: (night.points()[name], wins[name]))
    for screen in (organiser, wall):
        screen.says(".step-1", winner)
    assert (len(night.places), len(night.points())) == (12, 14)


@pytest.mark.parametrize("change", ["next round", "swap"])
def test_taps_that_waited_through_a_draw_are_not_booked_on_the_next_players(phone, change):
    organiser = Organiser.start(phone.server.client).draw()
    first = organiser.seating[0][0]
    phone.open(organiser.table_link(1)).goes_offline().play(f"win {first}")
    if change == "swap":
        organiser.swap(organiser.seating[0][1], organiser.seating[1][1])
    else:
        organiser.enter(1), organiser.enter(2)
        organiser.draw()
    said = f"Niet geteld: {first} wint" if change == "swap" else "bewaard voor de organisator"
    phone.goes_online().says("#notice", said).notices().shows(0, 0, 0, 0)
    phone.play(f"win {organiser.seating[0][0]}").shows(0, 1, 1, 1).from_menu("Rondes", "button")
    phone.says("#rounds", "wint")


def test_a_phone_waits_through_a_draw_that_is_taken_back(phone):
    organiser = Organiser.start(phone.server.client).draw()
    phone.open(organiser.table_link(2)).shows(0, 0, 0, 0)
    organiser.submit(organiser.form("back"))
    phone.says(".empty", "verschijnt hier vanzelf")
    seated = organiser.draw().seating[1]
    expect(phone.page.locator("#cards .who .name")).to_have_text(seated)


def test_one_phone_plays_offline_at_a_second_table_while_the_first_plays_on(phone):
    first = phone.sit_down()
    phone.from_menu("Groep")
    phone.press("Tafels of een toernooi", "link")
    phone.press("Nog een tafel openen", "link").type_names(["Daan", "Eva"])
    phone.press("Start").says("header", "Tafel 2").saved_for_offline().goes_offline()
    phone.play("knock Daan, win Daan").shows(0, 2)
    first.look().finish().play("rematch, win B")
    phone.goes_online().settled().shows(0, 2)
    assert (phone.scorer().scores, first.look().scores) == ([0, 2], [1, 0, 1])
    expect(phone.page.locator("#choice")).to_be_hidden()


def test_the_table_that_finished_first_follows_the_evenings_totals(phone):
    first = phone.sit_down(limit=2)
    opened = first.post("/tables/new", **setup_form(["Daan", "Eva"], limit=2))
    second = Scorer(first.client, opened.location)
    phone.open(first.path).ready().play("win Anna")
    second.finish().play("rematch")
    phone.open(first.path).ready().play("win Anna").says(
        ".evening", "na 2 potjes"
    ).saved_for_offline()
    second.finish().play("rematch")
    phone.says(".evening", "na 3 potjes").open("/rules")
    second.finish()
    phone.open(first.path).says(".evening", "na 4 potjes")


@pytest.mark.parametrize("size", variants([3, 4, 6, 8]))
def test_forty_players_fit_on_the_wall_at_once(make_phone, size):
    wall = make_phone(TV)
    organiser = Organiser.start(wall.server.client, club(40), table_size=size).draw()
    wall.open(organiser.watch_link)
    seen = [wall.page.evaluate(READABLE, ".seating .name")]
    for label in range(1, 6):
        organiser.guest(label).play("win A")
    organiser.enter(1)
    wall.says("#table-1", "klaar")
    seen += [wall.page.evaluate(READABLE, f"#{half} .name") for half in ("tables", "ranking")]
    assert [(count, pixels >= 24, lost) for count, pixels, lost in seen] == [(40, True, 0)] * 3, (
        seen
    )
    assert wall.overflow() == (0, 0)


def test_beyond_forty_the_wall_turns_its_pages_and_a_phone_finds_a_name(make_phone, phone):
    wall = make_phone(TV)
    organiser = Organiser.start(wall.server.client, [*club(119), "Zoë"]).draw()
    wall.page.clock.install()
    names = wall.open(organiser.watch_link).page.locator(".seating .name:visible")
    seen = set()
    for _ in range(3):
        expect(names).to_have_count(40)
        seen |= set(names.all_text_contents())
        wall.page.clock.fast_forward(8000)
    assert len(seen) == 120
    label = next(n for n, table in enumerate(organiser.seating, 1) if "Zoë" in table)
    phone.open(organiser.watch_link).page.fill("#find", "zoe")
    phone.says("#found", f"Tafel {label}").page.reload()
    organiser.enter(label, {name: 1 + (name != "Zoë") for name in organiser.seating[label - 1]})
    expect(phone.page.locator("#found")).to_have_text(f"1.ZoëTafel {label}5")
    expect(phone.page.locator("#found")).to_be_in_viewport()
    phone.page.fill("#find", "zoey")
    phone.says("#found", "Niemand in de stand heet zo")


def test_the_podium_holds_forty_joint_winners(make_phone):
    wall, names = make_phone(TV), [f"{name} van der Meer" for name in club(40)]
    organiser = Organiser.start(wall.server.client, names, table_size=8).draw()
    for label in range(1, 6):
        organiser.enter(label, dict.fromkeys(names, 1))
    organiser.press("finish")
    count, pixels, lost = wall.open(organiser.public_link).page.evaluate(READABLE, ".honours bdi")
    header = wall.page.locator("#tables header").bounding_box()
    assert (count, pixels >= 22, lost) == (40, True, 0)
    assert wall.page.locator(".honours .icon").bounding_box()["y"] >= header["y"] + header["height"]


def test_a_game_that_gave_way_while_its_phone_had_no_signal_is_kept(phone):
    first = phone.sit_down()
    second = first.post("/tables/new", **setup_form(["Daan", "Eva"])).location
    phone.open(second).ready().saved_for_offline().goes_offline().play("win Eva").shows(1, 0)
    assert first.look().join("Daan").status_code == 200
    phone.goes_online().says("main", "staat nu in de historie").says(".empty", "niet gespeeld")
    assert Scorer(first.client, second).stories(-1) == ["Eva wins."]


def test_a_tv_that_watches_the_board_goes_to_the_wall_when_a_tournament_starts(make_phone):
    tv = make_phone(TV)
    scorer = Scorer.start(tv.server.client)
    tv.open(scorer.watch_path()).shows(0, 0, 0)
    Organiser.start(scorer.client, link=scorer.path)
    tv.says("#tables h2", "Club night")
