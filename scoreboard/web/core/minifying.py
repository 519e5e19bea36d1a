"""Takes what only people read out of scripts and templates, as it costs time on slow wifi."""

import re
from collections.abc import Collection
from string import ascii_letters

import rjsmin
from jinja2.ext import Extension

_INDENT = re.compile(r"\n +")
# Comments and strings are matched only to be passed over.
_CODE_TOKEN = re.compile(r'//.*|"(?:[^"\\\n]|\\.)*"|[`{}]')
# A template string's text, up to its end or its next expression.
_TEXT_PIECE = re.compile(r"[`}](?:[^`$\\]|\\.|\$(?!\{))*(?:`|\$\{)", re.S)
# A word in camelCase or with an underscore, as no sentence has.
_CODE_NAME = r"\b\w*(?:[a-z][A-Z]|[A-Z]_[A-Z])\w*"
# Where such a word may be more than a variable.
_SEEN_FROM_OUTSIDE = re.compile(
    rf"""(?:(?<!\.)\.|["'`]|export [a-z ]+ )({_CODE_NAME})"""  # a.name, "name", an export
    rf"|(?<=[^$]\{{|.,)({_CODE_NAME})(?=[:,}}=])",  # { name }, { name: a }, { name = a }
    re.S,
)


class Unindented(Extension):
    """Has Jinja leave out a template's indentation. The values that it fills in keep theirs."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # Jinja drops the line break after a tag, so there the indentation may be all that parts
        # two words.
        return _INDENT.sub(
            lambda it: "\n " if source.endswith(("%}", "#}"), 0, it.start()) else "\n", source
        )


def minify_script(code: str, is_markup: bool = False) -> str:
    """Return a script without comments and needless spaces.

    rjsmin would take the spaces out of nested template strings, so it never sees their text. If
    that text `is_markup`, a line break with its indentation becomes one space.
    """
    code, texts = _without_template_texts(code)
    code = str(rjsmin.jsmin(code))
    for stand_in, text in texts.items():
        code = code.replace(stand_in, _INDENT.sub(" ", text) if is_markup else text)
    return code


def with_short_names(code: str, names: Collection[str]) -> str:
    """Return a minified script in which these top-level names are short.

    It saves nearly a tenth on the wire. Our own code has no name that begins with "$". This reads
    no syntax, so a test has a parser confirm that only variables change in our scripts.
    """
    kept = {one or other for one, other in _SEEN_FROM_OUTSIDE.findall(code)}
    found = dict.fromkeys(re.findall(_CODE_NAME, code))
    letters = [*ascii_letters, *(one + other for one in ascii_letters for other in ascii_letters)]
    renamed = (name for name in found if name in names and name not in kept)
    short = dict(zip(renamed, letters, strict=False))
    return re.sub(_CODE_NAME, lambda it: f"${short[it[0]]}" if it[0] in short else it[0], code)


def _without_template_texts(code: str) -> tuple[str, dict[str, str]]:
    """Return the code with a stand-in for each piece of template text, and what those stand for."""
    texts: dict[str, str] = {}
    opened: list[str] = []  # "{" or "${"
    at = 0
    while token := _CODE_TOKEN.search(code, at):
        at = token.end()
        if token[0] == "{":
            opened.append("{")
        elif token[0] == "`" or (token[0] == "}" and opened.pop() == "${"):
            if not (piece := _TEXT_PIECE.match(code, token.start())):
                raise ValueError(f"A template string does not end: {code[token.start() :][:40]}")
            stand_in = f'"\0{len(texts)}"'
            if piece[0].endswith("${"):
                opened.append("${")
                stand_in += "("  # so that a "/" after it starts a pattern, and divides nothing
            texts[stand_in] = piece[0]
            code = code[: piece.start()] + stand_in + code[piece.end() :]
            at = piece.start() + len(stand_in)
    return code, texts
