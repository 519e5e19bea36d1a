"""The end screen: + and − after the end, the chart, and sending the result to the chat."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

FOUR = ["Anna", "Bram", "Cor", "Zoë"]
CORRECT = "Verbeter de stand met + en −"
SHARE_SHEET = """navigator.canShare = () => true;
    navigator.share = async ({ files, ...rest }) => {
        const [{ type, size }] = files;
        window.shared = { type, size, ...rest, duringTap: navigator.userActivation.isActive };
    };"""


def test_plus_stays_under_the_thumb_when_it_ends_the_game_and_is_one_tap_away_after(phone):
    scorer = phone.sit_down(FOUR, "classic", limit=2)
    box = phone.button("minus Zoë").bounding_box()
    phone.play("minus Anna, minus Anna").says("#next-round", "correctie")
    assert phone.button("minus Zoë").bounding_box() == box
    phone.play("minus Zoë, next-round")
    phone.shows(0, 2, 2, 1).says(".result", "Anna betaalt € 0,25")
    phone.press(CORRECT, "link")
    assert phone.button("minus Zoë").bounding_box() == box
    phone.play("minus Cor, next-round").says(".result", "€ 0,20")
    assert scorer.look().scores == [0, 2, 1, 1]
    phone.press("Grafiek")
    expect(phone.named("Stand: Anna 0, Bram 2, Cor 1, Zoë 1", "img")).to_be_in_viewport()


def test_without_a_script_the_cards_stay_after_a_plus_ends_the_game(make_phone):
    phone = make_phone(java_script_enabled=False)
    phone.sit_down(FOUR, "classic", limit=2)
    phone.play("minus Anna").shows(1, 2, 2, 2).play("minus Anna").shows(0, 2, 2, 2)
    phone.play("minus Zoë").shows(0, 2, 2, 1).play("next-round")
    phone.says(".result", "Anna betaalt € 0,25")


def test_a_correction_on_a_games_page_stays_under_the_thumb_when_the_result_changes(phone):
    phone.open(phone.sit_down(FOUR).finish().path + "/games/1")
    phone.button("minus Bram").scroll_into_view_if_needed()
    before = phone.button("minus Bram").bounding_box()["y"]
    phone.play("minus Bram").says("#payout", "Niet uitgespeeld")
    assert abs(phone.button("minus Bram").bounding_box()["y"] - before) < 1


def test_the_game_and_the_evening_go_to_the_share_sheet_as_a_picture_without_a_link(phone):
    phone.context.add_init_script(SHARE_SHEET)
    scorer = phone.sit_down(FOUR, limit=2).finish("B").play("rematch").finish()
    scorer.post("/table", name="Café")
    phone.open(scorer.path).press("Deel")
    for choice, text in [
        ("Dit potje", "Café · Potje 2: Anna wint! Anna krijgt € 0,30."),
        (
            "De avond",
            "Café · Vanavond · na 2 potjes: Anna +€ 0,20, Bram +€ 0,20, Cor −€ 0,20, Zoë −€ 0,20",
        ),
    ]:
        phone.press(choice).says("#boast-line", text)
        shared = phone.press("Deel het plaatje").page.evaluate("window.shared")
        assert shared.pop("text").replace("\N{NO-BREAK SPACE}", " ") == text
        assert shared.pop("size") > 20_000
        assert shared == {"type": "image/png", "duringTap": True}


def test_without_a_share_sheet_the_picture_is_saved_and_the_text_copied(make_phone):
    phone = make_phone(permissions=["clipboard-read", "clipboard-write"])
    phone.context.add_init_script("navigator.canShare = undefined")
    phone.open(phone.sit_down(FOUR, limit=2).finish().path).press("Deel")
    with phone.page.expect_download() as download:
        phone.press("Bewaar het plaatje", "link")
    picture = Image.open(BytesIO(download.value.path().read_bytes())).convert("RGB")
    colours = {colour for _count, colour in picture.getcolors(1 << 24)}
    assert picture.width == 1080
    assert {(0x1F, 0x66, 0xD0), (0x86, 0x20, 0x4F)} <= colours  # Anna's and Zoë's
    expect(phone.named("Deel het plaatje")).to_be_hidden()
    phone.press("Kopieer de tekst")
    phone.until("(await navigator.clipboard.readText()).includes('Anna wint!')")


def test_offline_undo_brings_the_cards_back_for_the_right_winner(phone):
    scorer = phone.sit_down(FOUR[:2], limit=2).play("knock A, win A")
    phone.open(scorer.path).goes_offline().play("undo, win Bram").says(".hero", "Bram wint!")
    phone.goes_online().settled()
    assert scorer.transfers() == [("Anna", "Bram", 10)]


def test_the_way_back_to_the_cards_leads_neither_a_thumb_nor_a_key_to_undo_or_rematch(phone):
    phone.open(phone.sit_down(FOUR, limit=2).finish().path)
    phone.named(CORRECT, "link").press("Enter")
    expect(phone.named("Uitslag", "link")).to_be_focused()
    phone.tap(phone.button("plus Bram"), force=True).says("#notice", "Bram is af")
    notice = phone.page.locator("#notice").bounding_box()
    assert notice["y"] + notice["height"] < phone.button("rematch").bounding_box()["y"]
