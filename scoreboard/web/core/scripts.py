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

_IMPORT = re.compile(r'^import \{[^}]*\} from "(.*)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_TEXT = r'"[^"\n]*"'
_SENTENCES = re.compile(rf"\b(_\(|ngettext\()({_TEXT}(?:,\s*{_TEXT})?)")
_COMMENT_OR_INDENT = re.compile(r"^ *(//.*\n)?", re.MULTILINE)


def joined(main: Path, language: str) -> bytes:
    """Only what `main` itself exports is exported."""
    modules = _with_imports(main)
    code = "\n".join(minified(path, exports=path is modules[-1]) for path in modules)
    with speaking(language):
        return _SENTENCES.sub(_translate, code).encode()


@cache
def minified(path: Path, exports: bool = False) -> str:
    code = _IMPORT.sub("", path.read_text("utf-8"))
    code = code if exports else _EXPORT.sub("", code)
    if "/twin/views/" in path.as_posix():  # rjsmin takes the spaces out of nested template strings
        return _COMMENT_OR_INDENT.sub("", code)
    return str(rjsmin.jsmin(code))


@cache
def _with_imports(path: Path) -> list[Path]:
    """Each after those that it imports. Imports may not run in a circle."""
    sources = [(path.parent / it).resolve() for it in _IMPORT.findall(path.read_text("utf-8"))]
    imported = [each for source in sources for each in _with_imports(source)]
    return [*dict.fromkeys(imported), path.resolve()]


def _translate(call: re.Match[str]) -> str:
    forms = translated(*json.loads(f"[{call[2]}]"))
    return call[1] + ",".join(json.dumps(form, ensure_ascii=False) for form in forms)
