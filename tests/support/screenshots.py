"""Saves the README's pictures in the given folder. Run by scripts/screenshots."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.support.organiser import PLAYERS, Organiser
from tests.support.phone import Phone, launch
from tests.support.scorer import Scorer
from tests.support.server import Server

ROUNDS = "knock A, pass D, win B, knock C, pass D, win A, win D, knock A, pass D, pass B, win C"

with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
    screen = {"viewport": {"width": 390, "height": 664}, "device_scale_factor": 1.5}
    browser = launch(playwright)
    phone = Phone(browser.new_context(locale="nl-NL", **screen), server.start())
    scorer = Scorer.start(server.client, ["Anna", "Bram", "Cor", "Zoë"])
    scorer.post("/table", name="Vrijdagtafel")

    def save(name, path=""):
        file = Path(sys.argv[1], f"{name}.png")
        phone.open(scorer.path + path).page.screenshot(path=file, animations="disabled")

    scorer.play(ROUNDS)
    scorer.play("plus B, plus A, plus A, plus C")
    save("simple", "?simple=on")
    scorer.play("undo, undo, undo, undo, knock B, pass C")
    save("board", "?simple=off")
    scorer.play("win B, win C, knock D, win B").finish("B")
    scorer.play(f"rematch, {ROUNDS}").finish("A")
    save("result")
    save("settle", "/settle")

    names = [*PLAYERS, "Wim", "Yara", "Tijn", "Zoë"]
    organiser = Organiser.start(server.client, names, name="Kersttoernooi", **{"toepapp-limit": 10})
    organiser.play_round()
    organiser.draw().enter(4)
    for label in (1, 2, 3, 5, 6):
        organiser.guest(label).play(", ".join(ROUNDS.split(", ")[: 12 - label]))
    tv = {"viewport": {"width": 1920, "height": 1080}, "device_scale_factor": 0.625}
    wall = Phone(browser.new_context(locale="nl-NL", **tv), server).open(organiser.watch_link)
    wall.page.screenshot(path=Path(sys.argv[1], "wall.png"))
