"""Our scripts as they are served: a module with all that it imports in one file, in one language.

On slow wifi each file costs headers and compresses badly alone, and each level of imports costs a
round trip. The modules then share one scope, so two in one script may not declare the same name.
"""

import json
import re
from functools import cache
from pathlib import Path

import rjsmin

from scoreboard.language import speaking, translated

_IMPORT = re.compile(r'^import \{([^}]*)\} from "(.*)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_TEXT = r'"[^"\n]*"'
_SENTENCES = re.compile(rf"\b(_\(|ngettext\()({_TEXT}(?:,\s*{_TEXT})?)")
_COMMENT_OR_INDENT = re.compile(r"^ *(//.*\n)?", re.MULTILINE)


def joined(main: Path, language: str) -> bytes:
    """Only what `main` itself exports is exported."""
    return _served(_with_imports(main), language)


def in_two(main: Path, later: Path, address: str, language: str) -> tuple[bytes, bytes]:
    """The second script imports what the first one has from `address`, instead of repeating it."""
    first = _with_imports(main)
    second = [path for path in _with_imports(later) if path not in first]
    borrowed = (names for path in second for names, source in _imports(path) if source in first)
    names = ",".join(sorted(set(re.findall(r"\w+", " ".join(borrowed)))))
    exporting, importing = f"export{{{names}}};", f'import{{{names}}}from"{address}";'
    return _served(first, language, exporting), _served(second, language, importing)


@cache
def minified(path: Path, exports: bool = False) -> str:
    code = _IMPORT.sub("", path.read_text("utf-8"))
    code = code if exports else _EXPORT.sub("", code)
    if path.parent.name == "views":  # rjsmin takes the spaces out of nested template strings
        return _COMMENT_OR_INDENT.sub("", code)
    return str(rjsmin.jsmin(code))


def _served(modules: list[Path], language: str, opening: str = "") -> bytes:
    code = "\n".join(minified(path, exports=path is modules[-1]) for path in modules)
    with speaking(language):
        return (opening + _SENTENCES.sub(_translate, code)).encode()


def _imports(path: Path) -> list[tuple[str, Path]]:
    found = _IMPORT.findall(path.read_text("utf-8"))
    return [(names, (path.parent / source).resolve()) for names, source in found]


@cache
def _with_imports(path: Path) -> list[Path]:
    """Each after those that it imports. Imports may not run in a circle."""
    imported = [each for _, source in _imports(path) for each in _with_imports(source)]
    return [*dict.fromkeys(imported), path.resolve()]


def _translate(call: re.Match[str]) -> str:
    forms = translated(*json.loads(f"[{call[2]}]"))
    return call[1] + ",".join(json.dumps(form, ensure_ascii=False) for form in forms)
