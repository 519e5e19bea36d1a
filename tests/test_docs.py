"""The manual says what the product does."""

import doctest
import json
import re
import shlex
from dataclasses import fields
from pathlib import Path

from babel.messages.pofile import read_po
from click.testing import CliRunner

from scoreboard.cli import main
from scoreboard.config import PREFIX, Config
from scoreboard.rules import ActionType, Settings

ROOT = Path(__file__).parent.parent


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.S)


def test_the_python_examples():
    path = str(ROOT / "docs/python-api.md")
    result = doctest.testfile(path, module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 10) == (0, True)


def test_the_example_files_with_the_commands_that_read_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SCOREBOARD_INSTANCE", "data")
    record, standings, backup = blocks("formats", "json")
    Path("game.json").write_text(record, "utf-8")
    Path("backup.json").write_text(backup, "utf-8")
    scripts = [
        each for name in ("formats", "keeping-score", "settling-up") for each in blocks(name, "sh")
    ]
    results = [
        CliRunner().invoke(main, shlex.split(line)[1:]) for line in "".join(scripts).splitlines()
    ]
    assert [result.exit_code for result in results] == [0] * 4
    assert json.loads(results[1].stdout) == json.loads(standings)


def test_every_setting_and_action_is_listed():
    assert all(f"| `{field.name}` |" in page("rules") for field in fields(Settings))
    assert all(f"| `{PREFIX}{field.name.upper()}` |" in page("hosting") for field in fields(Config))
    assert all(f"`{kind}`" in page("formats") for kind in ActionType)


def test_buttons_are_named_as_on_the_screen():
    """Wherever the manual gives both languages: **Undo** (*Herstel*)."""

    def pattern(sentence):
        return ".+".join(map(re.escape, re.split(r"%\(\w+\)[sd]", sentence)))

    with (ROOT / "scoreboard/translations/nl.po").open("rb") as file:
        labels = [each for each in read_po(file) if not each.pluralizable]
    known = [re.compile(pattern(f"{each.id} | {each.string}")) for each in labels]
    text = " ".join(word for path in ROOT.glob("docs/*.md") for word in page(path.stem).split())
    named = [" | ".join(pair) for pair in re.findall(r"\*\*([^*]+)\*\* \(\*([^*]+)\*\)", text)]
    assert len(named) > 50
    assert [name for name in named if not any(each.fullmatch(name) for each in known)] == []


def test_every_link_leads_somewhere():
    for path in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target, anchor in re.findall(
            r'(?:\]\(|src=")([\w./-]+)#?([\w-]*)', path.read_text("utf-8")
        ):
            assert (path.parent / target).exists(), target
            if anchor:
                headings = re.findall(r"^#+ (.*)", (path.parent / target).read_text("utf-8"), re.M)
                assert anchor in [re.sub(r"\W+", "-", each.lower()) for each in headings], anchor
