"""Our scripts as they are served: a module with all that it imports in one file, in one language.

On slow wifi each file costs headers and compresses badly alone, and each level of imports costs a
round trip. The modules are read with regular expressions, which rely on Biome's layout. What
would join into a wrong script raises `CannotJoin`, and so keeps the server from starting.
"""

import json
import re
from functools import cache
from pathlib import Path

from scoreboard.language import speaking, translated
from scoreboard.web.core.minifying import minify_script, with_short_names

_NAME = r"[A-Za-z_$][\w$]*"
_KEYWORD = r"(?:(?:async )?function\*?|class|const|let|var) "
_IMPORT = re.compile(rf'^import \{{(?:\s*{_NAME},)*(?:\s*{_NAME})?\s*\}} from "(\..*)";\n', re.M)
_EXPORT = re.compile(rf"^export (?={_KEYWORD})", re.M)
_ANY_IMPORT_OR_EXPORT = re.compile(r"^ *(?:import|export)\b(?![(.]).*", re.M)
# At the margin: one name, or a pattern such as `[one, other]`.
_DECLARATION = re.compile(rf"^(?:export )?{_KEYWORD}({_NAME}|[\[{{].*?[\]}}](?= =))", re.M | re.S)
_KEY_OR_DEFAULT = re.compile(rf"{_NAME}:|=[^,]*")
_TEXT = r'\s*"[^"\n]*"'
_SENTENCES = re.compile(rf"\b(?:_\({_TEXT}|ngettext\({_TEXT},{_TEXT})(?=\s*[,)])")
_ANY_CALL = re.compile(r"\b(?:_|ngettext)\(.{0,40}", re.S)


class CannotJoin(Exception):
    """A mistake in our own scripts. The message names the files."""


def joined(main: Path, language: str) -> bytes:
    """One script, which exports only what `main` itself exports."""
    with speaking(language):
        return _SENTENCES.sub(_translate, _in_english(main.resolve())).encode()


@cache
def _in_english(main: Path) -> str:
    modules = _with_imports(main)
    names = _top_level_names(modules)
    code = "\n".join(minified(path, exports=path == main) for path in modules)
    return with_short_names(code, names)


@cache
def minified(path: Path, exports: bool = False) -> str:
    """One module without its imports, comments and indentation."""
    code = _IMPORT.sub("", _source(path))
    code = code if exports else _EXPORT.sub("", code)
    code = minify_script(code, is_markup="/twin/views/" in path.as_posix())
    if call := _ANY_CALL.search(_SENTENCES.sub("", code)):
        raise CannotJoin(f"{path}: a sentence must be one string in double quotes: {call[0]}")
    return code


@cache
def _source(path: Path) -> str:
    """A module's text, in which every import and export has a form that can be joined."""
    code = path.read_text("utf-8")
    if unknown := _ANY_IMPORT_OR_EXPORT.search(_EXPORT.sub("", _IMPORT.sub("", code))):
        raise CannotJoin(
            f'{path}: only `import {{ a, b }} from "./c.js";` and `export` before a declaration '
            f"can be joined, not: {unknown[0]}"
        )
    return code


def _with_imports(main: Path) -> list[Path]:
    """Each module once, after those that it imports. Two may have the same file name."""
    modules: list[Path] = []

    def add(path: Path, importers: list[Path]) -> None:
        if path in importers:
            circle = [*importers[importers.index(path) :], path]
            raise CannotJoin(f"Imports run in a circle: {' -> '.join(map(str, circle))}")
        if path in modules:
            return
        for address in _IMPORT.findall(_source(path)):
            if not (imported := (path.parent / address).resolve()).is_file():
                raise CannotJoin(f"{path} imports {address}, which does not exist")
            add(imported, [*importers, path])
        modules.append(path)

    add(main, [])
    return modules


def _top_level_names(modules: list[Path]) -> set[str]:
    """Return the names that these modules declare, of which each must be declared once.

    Joined modules share one scope, where a second `function f` silently replaces the first.
    """
    owners: dict[str, Path] = {}
    for path in modules:
        for declared in _DECLARATION.findall(_source(path)):
            for name in re.findall(_NAME, _KEY_OR_DEFAULT.sub("", declared)):
                if owners.setdefault(name, path) != path:
                    raise CannotJoin(f"{owners[name]} and {path} both declare `{name}`")
    return set(owners)


def _translate(call: re.Match[str]) -> str:
    function, sentences = call[0].split("(", 1)
    forms = translated(*json.loads(f"[{sentences}]"))
    return f"{function}({','.join(json.dumps(form, ensure_ascii=False) for form in forms)}"
