"""An evening in WebKit and Firefox. Every tap but + and − comes down twice."""

from urllib.parse import urlsplit

from tests.support.organiser import Organiser
from tests.support.phone import ALIKE, CUT_OFF
from tests.support.scorer import Scorer

IBAN = "NL91ABNA0417164300"
FITS = """const { scrollHeight, clientHeight } = document.querySelector("#cards");
    const size = (it) => parseFloat(getComputedStyle(document.querySelector(it)).fontSize);
    return [scrollHeight <= clientHeight + 1, size("[data-score]") > 2 * size(".who .name")]"""


def log(scorer, game):
    actions = scorer.get(f"/games/{game}/record.json").json["actions"]
    return ", ".join(f"{each['type']} {each.get('player', '')}".strip() for each in actions)


def test_a_game_of_each_preset_an_outage_and_settling_up(phone):
    has_popovers = phone.run("return 'popover' in HTMLElement.prototype")
    assert has_popovers == (phone.engine != "webkit-without-popovers")
    phone.type("[name=player]", "Anna", "Bram", "Cor").type_limit("toepapp", 4)
    phone.picture("start").press("Start").shows(0, 0, 0)
    scorer = Scorer(phone.server.client, urlsplit(phone.driver.current_url).path)
    play_toepapp_through_an_outage(phone, scorer)
    play_classic(phone, scorer)
    settle_up(phone, scorer)


def play_toepapp_through_an_outage(phone, scorer):
    phone.play("knock Anna, pass Bram").shows(0, 1, 0).picture("board")
    phone.play("win Anna, undo, win Anna").shows(0, 1, 2)
    phone.tap("[data-player=Bram] .who").says(".sheet h2", "Bram").picture("sheet")
    phone.tap("#m1 summary", "Vuile was").press("Bluf").shows(0, 2, 2)
    phone.server.kill()
    phone.play("win Anna, plus Anna").says("#waiting", "2 tikken wachten").picture("outage")
    phone.server.start()
    phone.shows(1, 3, 3).until(lambda: not phone.texts("#waiting"))
    phone.play("knock Anna, pass Bram, pass Cor").says(".hero", "Anna wint! en krijgt € 0,30")
    phone.picture("result").press("Deel").says("#boast-line", "Anna krijgt € 0,30").picture("boast")
    phone.press("Sluiten").press("Grafiek").find("#chart .chart")
    phone.picture("chart").press("Sluiten").play("rematch").shows(0, 0, 0)
    assert log(scorer, 1) == (
        "knock Anna, pass Bram, win Anna, undo, win Anna, laundry Bram, win Anna, adjust Anna, "
        "knock Anna, pass Bram, pass Cor"
    )
    assert log(scorer, 2) == ""


def play_classic(phone, scorer):
    phone.press("Menu").picture("menu").tap("#menu [popovertarget=share]").picture("share")
    phone.open(scorer.path + "/new")
    phone.tap("[value=classic]").type_limit("classic", 3).press("Start").shows(3, 3, 3)
    phone.tap("[data-player=Cor] .who").press("Cor fluit").says("[data-player=Cor]", "3#")
    phone.play("knock Bram, pass Cor, win Bram").shows(1, 4, 2).says("[data-player=Anna]", "pelt")
    phone.play("win Bram").shows(0, 5, 0).says(".hero", "Bram wint! en krijgt € 0,50")
    assert log(scorer, 2) == "whistle Cor, knock Bram, pass Cor, win Bram, win Bram"


def settle_up(phone, scorer):
    def paid():
        return [
            (each["from"], each["cents"]) for each in scorer.get("/backup.json").json["payments"]
        ]

    for name in ("Anna", "Bram"):
        scorer.post(scorer.player_paths()[name], name=name, iban=IBAN)
    assert scorer.transfers() == [("Cor", "Anna", 5), ("Cor", "Bram", 35)]
    phone.press("Afrekenen").tap("[data-to=Anna] summary").picture("settle")
    phone.tap("[data-to=Bram] [data-action=paid]").says("#plan h2", "Nog 1 betaling")
    assert paid() == [("Cor", 35)]
    phone.find("#payments li button")
    scrolled = phone.run("return scrollY")
    phone.tap("#payments li button").says(".toast", "Teruggedraaid: Cor aan Bram, € 0,35")
    assert (paid(), scrolled > 200) == ([], True)
    furthest = phone.run("return document.documentElement.scrollHeight - innerHeight")
    phone.until(lambda: abs(phone.run("return scrollY") - min(scrolled, furthest)) < 2)
    phone.picture("taken-back").tap("[data-action=paid]").says("#plan h2", "Nog 1 betaling")
    phone.tap("[data-action=paid]").until(lambda: paid(), [("Cor", 5), ("Cor", 35)])


def test_someone_joins_someone_leaves_and_an_earlier_round_is_put_right(phone):
    scorer = Scorer.start(phone.server.client)
    phone.open(scorer.path).play("win Anna").shows(0, 1, 1)
    phone.press("Menu").press("Iemand schuift aan").type("[name=newcomer]", "Eva").picture("join")
    phone.press("Na Anna").shows(0, 1, 1, 1)
    phone.press("Menu").press("Regels wijzigen").press("15").picture("rules").press("Opslaan")
    phone.says("#said", "Spelen tot: 15").play("knock Eva").says("#said", "Eva klopt")
    phone.play("knock Eva").says("#notice", "Eva").picture("anyway").press("Toch tellen")
    phone.says("#said", "toch geteld").play("win Eva").shows(3, 1, 4, 4)
    phone.tap("[data-player=Bram] .who").tap("#m1 summary", "Gaat weg").picture("leave")
    phone.press("Bram gaat gratis weg").shows(3, 1, 4)
    phone.open(scorer.path + "/game").tap(".rounds td").tap("[value='win 2']").picture("edit")
    phone.press("Wijzig").shows(4, 1, 3)
    phone.press("Menu").press("Stop dit potje").picture("stop").press("Stop, en tel het mee")
    phone.says(".hero", "Eva wint! en krijgt € 1,40")
    assert scorer.transfers() == [("Anna", "Eva", 70), ("Cor", "Eva", 70)]


def test_eight_players_fit_on_both_boards_and_a_pdf_fills_the_screen(phone):
    assert phone.texts(".outdated") == []
    names = [*ALIKE[:2], "Cor", *ALIKE[2:7]]
    scorer = Scorer.start(phone.server.client, names).play("win A, knock B, pass C")
    assert phone.open(scorer.path).picture("eight").run(FITS) == [True, True]
    assert phone.run(f"return {CUT_OFF}") == []
    phone.press("Menu").press("Alleen + en −").play("plus Cor").picture("simple")
    assert phone.shows(0, 1, 3, 1, 1, 1, 1, 1).run(FITS) == [True, True]
    assert phone.run(f"return {CUT_OFF}") == []
    if phone.engine != "firefox":  # whose viewer is out of a script's reach
        viewer = "return document.querySelector('iframe, embed')?.getBoundingClientRect().height"
        phone.open("/scoresheet.pdf").until(lambda: (phone.run(viewer) or 0) > 600)
        phone.picture("pdf")


def test_a_round_of_a_tournament(phone):
    phone.press("Toernooi").type("#names", "Anna, Bram, Cor, Daan, Eva")
    phone.type_limit("toepapp", 2).press("Toernooi klaarzetten").says("#count", "5 spelers")
    phone.picture("names").tap("[data-action=accept]").tap("#next button")
    phone.says(".round", "Ronde 1 van 4").picture("round")
    link = urlsplit(phone.driver.current_url).path.partition("/tournaments")[0]
    organiser = Organiser(phone.server.client, link)
    (winner, *_), (first, second) = organiser.seating
    phone.tap("#table-2 a").tap(f"[data-player={first}] [value='1']")
    phone.tap(f"[data-player={second}] [value='2']").picture("places").press("Opslaan")
    phone.says("#next", "Wacht nog op tafel 1").open(organiser.table_link(1))
    phone.play(f"win {winner}, win {winner}").says(".hero", f"{winner} wint!")
    phone.open(organiser.watch_link).type("#find", winner).says("#found", "Tafel 15")
    phone.picture("ranking")
    assert sorted(organiser.points.values()) == [1, 2, 2, 5, 5]
