"""Without a signal, in WebKit and Firefox."""

from tests.support.outages import a_portal, no_server
from tests.support.scorer import Scorer

FOUR = ["Anna", "Bram", "Cor", "Dirk"]
SAVED = """const paths = [location.pathname, "/", ...document.body.dataset.otherPages.split(" ")];
    return Promise.all(paths.map((path) => caches.match(path)))
        .then((pages) => pages.every(Boolean) && Boolean(navigator.serviceWorker.controller));"""


def test_games_behind_a_portal_and_without_a_server_and_then_two_versions(phone):
    scorer = Scorer.start(phone.server.client, FOUR, limit=4)
    phone.open(scorer.path).until(lambda: phone.run(SAVED))
    with a_portal(phone.server):
        phone.play("knock Anna, pass Bram, win Anna").shows(0, 1, 2, 2).picture("offline")
        phone.open(scorer.path).shows(0, 1, 2, 2).says("#waiting", "3 tikken wachten")
        phone.press("Menu").press("Rondes").says("#rounds", "Anna wint").picture("offline-rounds")
    with no_server(phone.server):
        phone.open(scorer.path + "/settle").says("main", "verbinding nodig").picture("offline-page")
        phone.open("/").says("#age", "bewaard").tap(f"a[href='{scorer.path}']")
        phone.play("knock Anna, knock Bram, win Anna").says(".hero", "Anna wint! en krijgt € 0,60")
        phone.picture("offline-result").play("rematch")
    phone.until(lambda: not phone.texts("#waiting"))
    assert [cents for *_, cents in scorer.transfers()] == [20, 20, 20]

    with no_server(phone.server):
        phone.play("knock Bram, pass Cor, win Bram, win Dirk").open("/rules").says(
            "#age", "bewaard"
        )
        phone.driver.get("about:blank")  # or that page would send the taps first
    scorer.look().play("win A")
    phone.open(scorer.path).says(".two-versions", "De andere")
    phone.tap("[data-choice=theirs-first]").picture("versions")
    phone.tap("[data-action=choose]").shows(3, 2, 3, 3)
    assert scorer.look().scores == [3, 2, 3, 3]
