"""What every template may use."""

import re
from collections.abc import MutableMapping
from typing import Any

from flask import Flask, url_for
from flask.templating import Environment
from jinja2 import StrictUndefined
from jinja2.ext import Extension

from scoreboard import language, rules
from scoreboard.values.amounts import spaced_iban, takes_payment_code
from scoreboard.values.names import shortened
from scoreboard.values.times import local
from scoreboard.web.assets import RELEASE
from scoreboard.web.languages import switch_address
from scoreboard.web.submissions import form_id
from scoreboard.wording import actions, cards, money, settings


class _Unindent(Extension):
    """Indentation is for whoever reads a template. Phones need not download it."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        # One space stays: after a block tag the newline goes, and two attributes would touch.
        return re.sub(r"(?m)^ +", " ", source)


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's ChainMap is copied on every render, which took a tenth of a tap."""
        return {**self.globals, **(d or {})}


def init_app(app: Flask) -> None:
    app.jinja_environment = _Environment
    app.jinja_options = {
        "extensions": [_Unindent],
        "trim_blocks": True,
        "lstrip_blocks": True,
        "undefined": StrictUndefined,
    }
    jinja = app.jinja_env
    jinja.globals.update(
        _=language._,  # plain text, so escaped like any other value
        ngettext=language.ngettext,
        asset=lambda name: url_for("assets.file", name=name),
        release=RELEASE,
        languages=language.LANGUAGES,
        current_language=language.current.get,
        language_address=switch_address,
        form_id=form_id,
        rules=rules,
        action_words=actions,
        card_words=cards,
        money_words=money,
        setting_words=settings,
    )
    jinja.filters.update(
        euros=language.euros,
        signed_euros=language.signed_euros,
        long_date=language.long_date,
        short_date=language.short_date,
        clock=language.clock,
        local=local,
        shortened=shortened,
        spaced_iban=spaced_iban,
    )
    jinja.tests.update(payable_by_code=takes_payment_code)
