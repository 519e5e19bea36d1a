"""Each module of the twin has the folder and the name of what it mirrors."""

from pathlib import Path

ROOT = Path(__file__).parents[3]
TWIN = ROOT / "static/js/twin"
WITHOUT_AN_ORIGINAL = {"main.js", "views/html.js"}


def possible_originals(module):
    if module.parts[0] != "views":
        return [ROOT / "scoreboard" / module.with_suffix(".py")]
    view = module.relative_to("views")
    return [
        ROOT / "scoreboard/web" / view.with_suffix(".py"),
        ROOT / "templates" / view.with_suffix(".html"),
        ROOT / "templates" / view.with_name(f"_{view.stem}.html"),
    ]


def test_every_module_of_the_twin_has_an_original_of_its_name():
    modules = [path.relative_to(TWIN) for path in TWIN.rglob("*.js")]
    alone = [it for it in modules if not any(map(Path.is_file, possible_originals(it)))]
    assert {module.as_posix() for module in alone} == WITHOUT_AN_ORIGINAL
