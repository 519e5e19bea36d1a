"""The globals, filters and tests that every template may use."""

from flask import Flask, url_for
from jinja2 import StrictUndefined

from scoreboard import language, rules
from scoreboard.model.times import local
from scoreboard.parsing.bank_accounts import takes_payment_code
from scoreboard.web.core import addresses, simple_board
from scoreboard.web.core.assets import RELEASE, script_name
from scoreboard.web.core.context import group_looks, group_versions, player_looks
from scoreboard.web.core.languages import switch_address
from scoreboard.web.core.me import me, own_stylesheet
from scoreboard.web.core.minifying import Unindented
from scoreboard.web.core.previews import link_preview
from scoreboard.web.core.rendering import QuickEnvironment
from scoreboard.web.core.submissions import form_id
from scoreboard.wording import (
    actions,
    cards,
    effects,
    money,
    paying,
    refusals,
    results,
    settings,
    tournaments,
)
from scoreboard.wording.looks import in_pieces, marked
from scoreboard.wording.money import host_of, spaced_iban


def init_app(app: Flask) -> None:
    app.jinja_environment = QuickEnvironment
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    jinja = app.jinja_env
    jinja.add_extension(Unindented)
    jinja.globals.update(
        _=language._,  # plain text, so escaped like any other value
        ngettext=language.ngettext,
        asset=lambda name: url_for("assets.file", name=name),
        script=lambda name: url_for("assets.file", name=script_name(name, language.current.get())),
        release=RELEASE,
        languages=language.LANGUAGES,
        current_language=language.current.get,
        language_address=switch_address,
        form_id=form_id,
        addresses=addresses,
        link_preview=link_preview,
        marked=marked,
        in_pieces=in_pieces,
        group_looks=group_looks,
        group_versions=group_versions,
        player_looks=player_looks,
        me=me,
        own_stylesheet=own_stylesheet,
        wants_simple_board=simple_board.is_chosen,
        needs_code=bool(app.config["SCOREBOARD"].creation_code),
        rules=rules,
        action_words=actions,
        card_words=cards,
        effect_words=effects,
        why_refused=refusals.why_refused,
        money_words=money,
        pay_words=paying,
        result_words=results,
        setting_words=settings,
        tournament_words=tournaments,
    )
    jinja.filters.update(
        euros=language.euros,
        plain_euros=language.plain_euros,
        signed_euros=language.signed_euros,
        long_date=language.long_date,
        short_date=language.short_date,
        short_month=language.short_month,
        clock=language.clock,
        host=host_of,
        local=local,
        spaced_iban=spaced_iban,
    )
    jinja.tests.update(payable_by_code=takes_payment_code)
