from pathlib import Path

import pytest

from tests.support.engine import ENGINES, EnginePhone, virtual_screen

PICTURES = Path(__file__).parents[2] / "build" / "screenshots"


@pytest.fixture(params=ENGINES)
def phone(request, make_server, tmp_path, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")  # Selenium must fetch no browser and report nothing
    PICTURES.mkdir(parents=True, exist_ok=True)
    with virtual_screen() as display:
        phone = EnginePhone(request.param, display, tmp_path, make_server().start(), PICTURES)
        try:
            yield phone.find_the_screen()
        finally:
            phone.driver.quit()
