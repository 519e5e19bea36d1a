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
    file = FileStorage(io.BytesIO(text.encode("cp1252")), "toepen.csv")
    return upload(scorer.client, f"{scorer.path}/import", file=file)


def confirm(client, shown, debts="open", **fields):
    form = soup(shown).select_one("main form")
    return upload(client, form["action"], **form_fields(form) | {"debts": debts, **fields})


def imported(scorer, text=SHEET, **fields):
    assert confirm(scorer.client, preview(scorer, text), **fields).status_code == 303
    return scorer
