"""What every template may use."""

from flask import Flask, url_for
from jinja2 import StrictUndefined

from scoreboard import language, rules
from scoreboard.values.amounts import spaced_iban
from scoreboard.values.names import shortened
from scoreboard.values.times import local
from scoreboard.web.assets import RELEASE
from scoreboard.wording import actions, cards, money, settings


def init_app(app: Flask) -> None:
    app.jinja_options = {
        "extensions": ["jinja2.ext.i18n"],
        "trim_blocks": True,
        "lstrip_blocks": True,
        "undefined": StrictUndefined,
    }
    jinja = app.jinja_env
    jinja.policies["ext.i18n.trimmed"] = True
    jinja.install_gettext_callables(  # type: ignore[attr-defined]
        language.translate, language.translate_plural, newstyle=True
    )
    jinja.globals.update(
        asset=lambda name: url_for("assets.file", name=name),
        release=RELEASE,
        languages=language.LANGUAGES,
        current_language=language.current.get,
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
        listed=language.listed,
        local=local,
        shortened=shortened,
        spaced_iban=spaced_iban,
    )
