"""GameKey phones may get the very same board."""

from typing import NamedTuple, Self

from werkzeug.sansio.http import parse_cookie

from scoreboard.server.workers import Scope
from scoreboard.web.core.languages import language_for
from scoreboard.web.core.polling import LIVE


class Audience(NamedTuple):
    link: str  # so a watcher never gets what was made for a scorer
    language: str
    encodings: bytes
    by_script: bool

    @classmethod
    def of(cls, scope: Scope) -> Self:
        """Of a tap or a poll."""
        headers: dict[bytes, bytes] = dict(scope["headers"])
        cookies = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
        return cls(
            scope["path"].removesuffix(LIVE),
            language_for(cookies, headers.get(b"accept-language", b"").decode("latin-1")),
            headers.get(b"accept-encoding", b""),
            b"hx-request" in headers,
        )

    def poll(self, after: int) -> Scope:
        """One request for all of them. Nothing of one phone's goes in, so nothing can come out."""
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
