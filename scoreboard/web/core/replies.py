"""Kinds of reply that several views give."""

import re
from io import BytesIO
from pathlib import PurePath
from typing import Any

import segno
from flask import Response, redirect, send_file, url_for
from werkzeug import Response as BaseResponse

_TYPES = {
    ".json": "application/json",
    ".pdf": "application/pdf",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def see(endpoint: str, **values: Any) -> BaseResponse:
    """Redirect to a page after a form, so that reloading repeats nothing."""
    return redirect(url_for(endpoint, **values), 303)


def download(content: bytes, name: str) -> Response:
    """Return a file as a reply. A PDF opens in the browser, ready to print; the rest is saved."""
    name = re.sub(r"[^\w.]+", "-", name).strip("-.")
    suffix = PurePath(name).suffix
    response = send_file(
        BytesIO(content), _TYPES[suffix], suffix != ".pdf", name, conditional=False
    )
    response.close()
    response.direct_passthrough = False
    response.set_data(content)  # in one piece: Flask-Compress does not compress a stream
    del response.headers["Cache-Control"]
    return response


def qr_image(code: segno.QRCode) -> Response:
    image = BytesIO()
    code.save(image, kind="svg", scale=6, light="white")
    return Response(image.getvalue(), mimetype="image/svg+xml")
