"""History, settling up, printing, and taking the data along."""

from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader


def test_a_past_game_is_corrected_with_quick_taps_and_voided(phone):
    scorer = phone.sit_down().finish().play("rematch")
    phone.from_menu("Historie")
    phone.tap(phone.page.get_by_role("link", name="Potje 1"))
    phone.slow_down(200)
    phone.button("plus Anna").evaluate("(button) => [1, 2, 3].forEach(() => button.click())")
    phone.shows(3, 10, 10).says("#payout", "Anna wint! en krijgt € 0,70")
    phone.press("Schrap dit potje")
    phone.says("#payout", "Geschrapt")
    assert scorer.transfers() == []


def test_corrections_count_once_through_a_lost_reply_and_an_outage(phone):
    def lose_reply(route):
        route.fetch()
        route.abort()

    scorer = phone.sit_down().finish()
    phone.open(scorer.path + "/games/1").page.route(f"**{scorer.path}", lose_reply, times=1)
    phone.play("plus Anna").shows(1, 10, 10).context.set_offline(True)
    phone.play("plus Anna, plus Anna, minus Anna").says("#problem", "Geen verbinding")
    phone.context.set_offline(False)
    phone.says("#scores", "Herstel: Anna −1")
    phone.shows(2, 10, 10)
    expect(phone.page.locator("#problem")).to_be_hidden()


def test_a_refused_correction_says_why(phone):
    phone.open(phone.sit_down().finish().path + "/games/1")
    phone.play("minus Anna").says("#problem", "Niet geteld: Anna −1")
    phone.play("plus Anna").shows(1, 10, 10)


def test_settling_up_with_a_payment_code_and_a_double_tap(make_phone):
    phone = make_phone(permissions=["clipboard-read", "clipboard-write"])
    scorer = phone.sit_down(["Zoë", "Bram", "Cor"], cents_per_point=123).finish()
    scorer.post(scorer.player_paths()["Zoë"], name="Zoë", iban="nl91 abna 0417 1643 00")
    phone.press("Afrekenen", "link")
    phone.press("Kopieer")
    phone.until("(await navigator.clipboard.readText()).includes('Bram → Zoë: €\u00a012,30')")

    line = phone.page.locator("[data-from=Bram]")
    phone.tap(line.get_by_text("Betalen of sturen"))
    expect(line).to_contain_text("Niet elke Nederlandse bank")
    expect(line.locator("img")).to_have_js_property("complete", True)
    code = zxingcpp.read_barcode(Image.open(BytesIO(line.locator("img").screenshot())))
    fields = code.bytes.decode().split("\n")
    assert fields[:8] == ["BCD", "002", "1", "SCT", "", "Zoë", "NL91ABNA0417164300", "EUR12.3"]

    box = line.locator("[data-action=paid]").bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        phone.says("#plan h2", "Nog 1 betaling")
    phone.tap(phone.page.get_by_role("button", name="Terugdraaien"))
    phone.says("#plan h2", "Nog 2 betalingen")


def test_paid_without_a_connection_says_so(phone):
    phone.open(phone.sit_down().finish().path + "/settle")
    phone.context.set_offline(True)
    phone.tap(phone.page.locator("[data-action=paid]").first)
    phone.says("#problem", "Geen verbinding")


def test_a_named_group_is_backed_up_deleted_and_restored(make_phone):
    phone = make_phone(timezone_id="America/Curacao").open("/")
    phone.type_names(["Anna", "Bram"])
    phone.press("Start")
    phone.play("win Anna").settled().from_menu("Groep")
    phone.tap(phone.page.get_by_text("Naam en eigen regels")).says("#describe", "America/Curacao")
    phone.page.get_by_label("Naam van de groep").fill("Café België")
    phone.press("Opslaan").says("main .toast", "").tap(phone.page.locator("#data summary"))
    for link in ("Spreadsheet", "Back-up"):
        with phone.page.expect_download() as download:
            phone.tap(phone.page.locator("#data a", has_text=link))
        assert download.value.suggested_filename.startswith("Café-België")
    phone.tap(phone.page.locator("#delete summary"))
    phone.page.get_by_label("Typ de naam").fill("café belgië")
    phone.press("Verwijderen")
    expect(phone.page.get_by_text("Jouw groepen")).to_be_hidden()
    phone.press("Terug", "link").press("Back-up terugzetten", "link")
    phone.page.get_by_label("Een back-up").set_input_files(download.value.path())
    phone.press("Terugzetten")
    phone.shows(0, 1).from_menu("Groep")
    phone.press("Beginpagina", "link").says("main", "Café België")


def test_the_scoresheet_form_makes_the_pdf(phone):
    phone.open("/").press("Scoreblad", "link")
    phone.type_names(["Şükrü"])
    with phone.page.expect_request("**/scoresheet.pdf?*") as request:
        phone.press("Maak de pdf")
    pdf = phone.context.request.get(request.value.url).body()
    assert "Şükrü" in PdfReader(BytesIO(pdf)).pages[0].extract_text()


def test_an_argument_about_a_trick_is_settled_and_cleared_for_the_next(phone):
    chosen = phone.open("/rules").page.locator("#trick :checked")
    phone.press("harten 7", "checkbox").press("Wis")
    expect(chosen).to_have_count(0)
    phone.press("klaveren", "radio")
    for card in ("schoppen 10", "ruiten 10"):
        phone.press(card, "checkbox")
    phone.press("Wijs de winnaar aan")
    expect(phone.page.locator("#verdict")).to_have_text("De schoppen 10 wint")
    expect(phone.page.locator("#verdict")).to_be_in_viewport()
    phone.press("Wis", "link")
    expect(chosen).to_have_count(0)
    expect(phone.page.locator("#verdict")).to_have_count(0)
    expect(phone.named("klaveren", "radio")).to_be_in_viewport()
