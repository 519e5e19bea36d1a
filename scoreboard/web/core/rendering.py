"""Jinja, made quick enough to render the board for every tap. It writes the same HTML."""

import re
from collections.abc import Callable, MutableMapping
from functools import lru_cache
from types import FunctionType
from typing import Any

import jinja2
from flask.templating import Environment
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.runtime import Context
from markupsafe import Markup, escape

from scoreboard import language

# The macros that a board calls by the dozen, by template. Their HTML is remembered, so it must
# follow from their arguments and the language alone: no `g`, `request` or `url_for`.
_REMEMBERED = {
    "board/_button.html": ["button"],
    "parts/icons.html": ["icon"],
    "parts/players.html": ["avatar", "name", "bitch_points"],
}
_MOST_REMEMBERED = 512  # calls of one macro, of under 1 kB each
_NEEDS_ESCAPING = re.compile("[&<>'\"]").search


class _Template(jinja2.Template):
    def make_module(self, *args: Any, **kwargs: Any) -> TemplateModule:
        """Return what other templates import from this one. Jinja asks only once."""
        module = super().make_module(*args, **kwargs)
        for name in _REMEMBERED.get(self.name or "", ()):
            setattr(module, name, _remembering(getattr(module, name)))
        return module


def _remembering(macro: Callable[..., str]) -> Callable[..., str]:
    @lru_cache(_MOST_REMEMBERED, typed=True)  # or text could pass for the markup that it equals
    def in_language(_spoken: str, *args: Any, **kwargs: Any) -> str:
        return macro(*args, **kwargs)

    return lambda *args, **kwargs: in_language(language.current.get(), *args, **kwargs)


class _Context(Context):
    def call(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Call a plain function at once. Jinja's search for what it wants takes longer."""
        if type(function) is FunctionType and not (kwargs or vars(function)):
            return function(*args)
        return super().call(function, *args, **kwargs)


class _Compiler(CodeGenerator):
    def visit_Template(self, node: jinja2.nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline("escape = environment.for_output")


class QuickEnvironment(Environment):
    template_class, context_class, code_generator_class = _Template, _Context, _Compiler

    @staticmethod
    def for_output(value: object) -> str:
        """Escape the value of a `{{ }}`. Most need nothing, and making a `Markup` is slow."""
        if type(value) is Markup or (type(value) is str and not _NEEDS_ESCAPING(value)):
            return value
        return str(value) if type(value) is int else escape(value)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Return a template's globals as a plain dict. Jinja walks them at every `import`."""
        return {**self.globals, **(d or {})}
