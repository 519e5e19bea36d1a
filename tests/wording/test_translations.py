import re
from pathlib import Path

from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

from scoreboard.web.core.assets import FILES

ROOT = Path(__file__).parents[2]


def forms(message):
    return (message,) if isinstance(message, str) else tuple(filter(None, message))


def dutch():
    with (ROOT / "scoreboard/translations/nl.po").open("rb") as file:
        messages = [message for message in read_po(file) if message.id and not message.fuzzy]
    return {forms(message.id): forms(message.string) for message in messages}


def test_every_string_has_a_translation_and_every_translation_a_use():
    methods = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]
    options = {"**.html": {"silent": "false"}, "**.js": {"parse_template_string": "true"}}
    used = {
        forms(message)
        for folder in ("scoreboard", "templates", "static/js")
        for _, _, message, *_ in extract_from_dir(ROOT / folder, methods, options)
    }
    translated = {source for source, to in dutch().items() if len(to) == len(source) and all(to)}
    assert used == translated, "run scripts/translations, and fill in what is new"


def test_a_translation_has_the_placeholders_of_its_source():
    for sources, translations in dutch().items():
        for source, translation in zip(sources, translations, strict=True):
            placeholders = (
                set(re.findall(r"%\(\w+\)\w|%|#", each)) for each in (source, translation)
            )
            assert next(placeholders) == next(placeholders), source


def test_every_sentence_in_a_script_is_served_in_dutch():
    served = "".join(content.decode() for name, content in FILES.items() if name.endswith(".nl.js"))
    calls = re.findall(r'\b(?:_|ngettext)\((.)([^"]*)', served)
    translations = {first for first, *_ in dutch().values()}
    assert len(calls) > 100
    assert [text for quote, text in calls if quote != '"' or text not in translations] == []


def test_no_template_has_words_outside_the_catalog():
    for path in (ROOT / "templates").rglob("*.html"):
        bare = re.sub(r"\{#.*?#\}|\{%.*?%\}|\{\{.*?\}\}", "", path.read_text("utf-8"), flags=re.S)
        labels = re.findall(r'(?:aria-label|placeholder|alt|title)="([^"]*)"', bare)
        text = " ".join([re.sub(r"<[^>]*>|&[#\w]+;", " ", bare), *labels])
        text = re.sub(r'[\w-]+="[^"]*"|autofocus', "", text)  # attributes that a macro writes
        assert set(re.findall(r"[A-Za-z]{2,}", text)) <= {"Toepen", "IBAN", "iPhone", "Android"}, (
            path
        )


def test_the_dutch_has_none_of_the_words_that_the_word_list_replaces():
    replaced = re.compile(
        r"\b(u|uw|acties?|transacties?|server|database|formaat|limiet|score|spelvorm|spelverslag\w*"
        r"|(af)?(ge)?boek(t|en)|vertrokken|beëindigd|voortijdig|vast(ge)?leg\w+|invoeren|doorstu\w+"
        r"|aanpassen|verander\w+|ongedaan|terug(nemen|genomen)|startpagina|afdrukken|hooguit)\b",
        re.IGNORECASE,
    )
    sentences = [re.sub(r"%\(\w+\)", "", each) for to in dutch().values() for each in to]
    assert [each for each in sentences if replaced.search(each)] == [], "see docs/words.md"
