"""Results from paper, old scores and the standings, as they are used."""

from playwright.sync_api import expect

from tests.support.old_scores import SHEET
from tests.support.phone import ALIKE


def test_a_result_from_paper_is_typed_with_one_further_question(phone):
    scorer = phone.sit_down()
    phone.open(f"{scorer.path}/history").press("Uitslag van papier invullen", "link")
    for seat, score in enumerate(["4", "af", "10"]):
        phone.page.fill(f"[name=score-{seat}]", score)
    phone.press("Opslaan").page.select_option("[name=out-1]", "1")
    phone.press("Opslaan").says("main", "Anna wint!")
    assert scorer.transfers() == [("Bram", "Anna", 30), ("Cor", "Anna", 30)]


def test_old_scores_are_uploaded_checked_and_stored(phone):
    scorer = phone.sit_down()
    file = {"name": "toepen.csv", "mimeType": "text/csv", "buffer": SHEET.encode("utf-8-sig")}
    phone.open(f"{scorer.path}/import").page.set_input_files("[name=file]", file)
    phone.press("Laat zien wat erin staat").says("#read", "2 rijen")
    phone.page.get_by_label("Rij 3", exact=True).select_option("out")
    phone.says("#read", "1 rij").press("Meetellen: Rij 3").says("#read", "2 rijen")
    expect(phone.page.get_by_label("Rij 3", exact=True)).to_have_value("scores")
    assert phone.overflow()[0] == 0
    phone.page.check("[name=debts][value=open]")
    phone.press("Importeren").says(".league", "Zoë")
    assert phone.overflow()[0] == 0
    assert scorer.transfers() == [("Bram", "Anna", 50), ("Bram", "Zoë", 150)]


def test_the_standings_on_a_tv_fit_and_keep_up(phone, make_phone):
    scorer = phone.sit_down(list("ABCDEFGH"), limit=2).finish("A")
    tv = make_phone(size=(1920, 1080)).open(f"{scorer.watch_path()}/statistics")
    expect(tv.page.locator("[data-rank]").last).to_be_in_viewport(ratio=0.99)
    scorer.play("rematch").finish("B")
    tv.says(".period", "2 potjes")


def test_a_correction_is_undone_from_the_logbook(phone):
    scorer = phone.sit_down(ALIKE[:3], limit=2).finish()
    before = scorer.transfers()
    scorer.post("/games/1/plus", seat=0)
    phone.open(f"{scorer.path}/history").press("Logboek", "link")
    phone.says("[data-change]", "Potje 1 verbeterd")
    phone.bounce(phone.page.locator("[data-action=undo]"), 300)  # the next line has Undo there too
    phone.says("[data-change]:nth-child(2)", "Hersteld op")
    assert (phone.overflow()[0], scorer.transfers()) == (0, before)


def test_an_old_form_says_in_sight_what_has_changed(phone):
    scorer = phone.sit_down()
    scorer.paper({"Anna": 4, "Bram": 10})
    phone.open(f"{scorer.path}/paper/1/edit").page.fill("[name=score-0]", "6")
    scorer.paper({"Anna": 5, "Bram": 10}, "/paper/1/edit")
    phone.press("Opslaan").says("[role=alert].warning", "intussen gewijzigd")
    expect(phone.page.locator("[role=alert].warning")).to_be_in_viewport()
    phone.press("Opslaan").says("main", "Anna wint!")
    assert scorer.transfers() == [("Bram", "Anna", 20)]


def test_a_player_says_who_they_are_and_pays_from_their_own_phone(make_phone):
    phone = make_phone((360, 640), permissions=["clipboard-read", "clipboard-write"])
    scorer = phone.sit_down(limit=2).finish("A").play("rematch")
    scorer.post(scorer.player_paths()["Anna"], iban="NL91 ABNA 0417 1643 00")
    phone.open(f"{scorer.path}/settle").page.click("[data-link=me]")
    phone.press("Bram").says(".own", "Jij betaalt Anna")
    phone.press("Kopieer IBAN").says(".own", "Gekopieerd")
    assert phone.page.evaluate("navigator.clipboard.readText()") == "NL91ABNA0417164300"
    assert phone.overflow()[0] == 0
    phone.bounce(phone.page.locator(".own [data-action=paid]"), 600)
    phone.says(".own", "✓ Betaald")
    assert scorer.transfers() == [("Cor", "Anna", 10)]
    phone.open(scorer.path).play("win Anna").shows(0, 1, 1)
    initials = "it => it.map((each) => getComputedStyle(each, '::before').content)"
    assert phone.page.locator(".card .avatar").evaluate_all(initials) == ['"A"', '"ik"', '"C"']


def test_a_line_cannot_be_paid_in_full_while_another_amount_is_typed(phone):
    scorer = phone.sit_down(["Anna", "Bram"]).finish()
    phone.open(f"{scorer.path}/settle").tap(phone.page.get_by_text("Ander bedrag"))
    expect(phone.button("paid")).to_be_hidden()
    phone.notices().tap(phone.page.get_by_text("Ander bedrag"))
    expect(phone.button("paid")).to_be_visible()
