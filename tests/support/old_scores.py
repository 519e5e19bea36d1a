"""Importing a sheet of old scores, in its two steps."""

import io

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.support.scorer import form_fields, soup

SHEET = "Datum;anna;Bram;Zoë\n6-3-2025;1,50;-2,00;0,50\n9-1-2026;-1;;1\n"


def upload(client, path, **fields):
    """Encoded here, because the test client leaves a temporary file open for a large form."""
    boundary, body = encode_multipart(fields)
    return client.post(path, data=body, content_type=f'multipart/form-data; boundary="{boundary}"')


def preview(scorer, text=SHEET):
    data = text.encode("cp1252") if isinstance(text, str) else text
    file = FileStorage(io.BytesIO(data), "toepen.csv")
    return upload(scorer.client, f"{scorer.path}/import", file=file)


def as_filled_in(form):
    """What a browser sends. Of two fields with one name, the first counts."""
    chosen = {it["name"]: it.select_one("[selected]")["value"] for it in form.select("select")}
    ticked = {it["name"]: it["value"] for it in form.select("[checked]")}
    typed = {it["name"]: it.text.removeprefix("\n") for it in form.select("textarea")}
    return form_fields(form) | chosen | ticked | typed


def answer(client, shown, **fields):
    """Show the reading again, with these answers."""
    form = soup(shown).select_one("main form")
    return upload(client, form["data-again"], **as_filled_in(form) | fields)


def confirm(client, shown, debts="open", **fields):
    form = soup(shown).select_one("main form")
    return upload(client, form["action"], **as_filled_in(form) | {"debts": debts, **fields})


def imported(scorer, text=SHEET, **fields):
    assert confirm(scorer.client, preview(scorer, text), **fields).status_code == 303
    return scorer
