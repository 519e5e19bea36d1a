"""Works out which phones can share one reply."""

from typing import NamedTuple, Self

from werkzeug.sansio.http import parse_cookie

from scoreboard.server.workers import Scope
from scoreboard.web.core.languages import COOKIE, language_for
from scoreboard.web.core.polling import LIVE


class Audience(NamedTuple):
    """All phones that get the very same reply: they ask alike, by one link and in one language."""

    link: str  # so a watcher never gets what was made for a scorer
    language: str
    encodings: bytes  # the Accept-Encoding header
    by_script: bool  # the page's script asks, not the browser itself

    @classmethod
    def of(cls, scope: Scope) -> Self:
        """Return the audience of the phone that sent this tap or poll."""
        headers: dict[bytes, bytes] = dict(scope["headers"])
        cookie = headers.get(b"cookie", b"").decode("latin-1")
        cookies = parse_cookie(cookie).to_dict() if COOKIE in cookie else {}  # parsing is slow
        return cls(
            scope["path"].removesuffix(LIVE),
            language_for(cookies, headers.get(b"accept-language", b"").decode("latin-1")),
            headers.get(b"accept-encoding", b""),
            b"hx-request" in headers,
        )

    def poll(self, after: int) -> Scope:
        """Build the one poll that goes to Flask for the whole audience.

        It holds nothing of any one phone's, such as a cookie, so the reply can leak nothing.
        """
        headers = [
            (b"accept-language", self.language.encode()),
            (b"accept-encoding", self.encodings),
        ]
        return {
            "type": "http",
            "http_version": "1.1",
            "method": "GET",
            "path": self.link + LIVE,
            "query_string": b"after=%d" % after,
            "headers": [*headers, (b"hx-request", b"true")] if self.by_script else headers,
        }
