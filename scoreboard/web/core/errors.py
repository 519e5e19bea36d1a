"""Errors as friendly pages, or as one line of text for the board's script."""

from flask import Flask, Response, current_app, g, render_template, request
from werkzeug.exceptions import HTTPException

from scoreboard.language import _
from scoreboard.model.errors import Refusal
from scoreboard.store.db.transactions import UNAVAILABLE, NotFound
from scoreboard.web.core.forms import Form
from scoreboard.wording.errors import explain


def init_app(app: Flask) -> None:
    app.register_error_handler(HTTPException, _http_error)
    app.register_error_handler(NotFound, lambda error: _reply(404))
    app.register_error_handler(Refusal, lambda error: _reply(422, explain(error)))
    for kind in UNAVAILABLE:
        app.register_error_handler(kind, _unavailable)
    app.register_error_handler(Exception, _crash)


def _http_error(error: HTTPException) -> Response:
    response = _reply(error.code or 400)
    response.headers.extend(h for h in error.get_headers() if h[0] in ("Allow", "Retry-After"))
    return response


def _unavailable(error: Exception) -> Response:
    current_app.logger.warning("The database is unavailable: %s", str(error).splitlines()[0])
    response = _reply(503)
    response.headers["Retry-After"] = "2"
    return response


def _crash(error: Exception) -> Response:
    # Flask's own handler would log the path, and with it the group's secret.
    current_app.logger.error("Error in %s", request.endpoint, exc_info=error)
    return _reply(500)


def _reply(status: int, detail: str = "") -> Response:
    title, explanation = _words(status)
    explanation = detail or explanation
    # A 400 can mean a bad Host header, and then the links of a page cannot be built.
    if "HX-Request" in request.headers or status == 400:
        return Response(explanation, status, mimetype="text/plain")
    page = render_template(
        "error.html", title=title, explanation=explanation, status=status, form=Form({})
    )
    return Response(page, status)


def _words(status: int) -> tuple[str, str]:
    match status:
        case 403 if "visit" in g and g.visit.is_public:
            return _("Watching only"), _("This link shows one tournament, and nothing else.")
        case 403 if "visit" in g and g.visit.is_guest:
            return _("This table only"), _("This link keeps score at one table, and nothing else.")
        case 403 if "visit" in g:
            return _("Watching only"), _("This link only watches. Ask for the scorer’s link.")
        case 403:
            return _("Refused"), _("This form came from another site, so nothing was changed.")
        case 404:
            return _("Nothing here"), _(
                "The link may be incomplete or replaced, or the group deleted. "
                "Ask someone at the table for the link."
            )
        case 413:
            limit = (request.max_content_length or 0) // 1000
            return _("Too large"), _("That is more than the limit of %(num)d kB.", num=limit)
        case 503:
            return _("One moment"), _(
                "The server cannot reach its database, or its disk is full. Try again shortly."
            )
        case 500:
            return _("Something went wrong"), _("The fault is ours. Try again.")
    return _("That did not work"), _("The server did not understand this request.")
