"""A server process, and phones that are cheap enough to run by the thousand."""

import asyncio
import gzip
import json
import os
import re
import secrets
import sys
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, Self
from urllib.parse import urlencode

import brotli
import psutil

LOOPBACK = "127.0.0.1"
# What Chromium adds to the script's requests over https, beside those that depend on the page.
_BROWSER = (
    'sec-ch-ua: "Chromium";v="140", "Not=A?Brand";v="24", "Google Chrome";v="140"',
    "sec-ch-ua-mobile: ?1",
    'sec-ch-ua-platform: "Android"',
    "User-Agent: Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/140.0.0.0 Mobile Safari/537.36",
    "Accept: */*",
    "Connection: keep-alive",
    "Sec-Fetch-Site: same-origin",
    "Sec-Fetch-Mode: cors",
    "Sec-Fetch-Dest: empty",
)


@dataclass
class Server:
    process: asyncio.subprocess.Process
    port: int

    @property
    def megabytes(self) -> float:
        return psutil.Process(self.process.pid).memory_info().rss / 1e6

    @property
    def peak_megabytes(self) -> float:
        """Only Linux remembers it."""
        if sys.platform != "linux":
            return self.megabytes
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    @property
    def cpu_seconds(self) -> float:
        return sum(psutil.Process(self.process.pid).cpu_times()[:2])

    def keep_to_one_core(self) -> None:
        """The same core for every server. Only Linux offers this for each thread."""
        if sys.platform == "linux":
            for thread in psutil.Process(self.process.pid).threads():
                os.sched_setaffinity(thread.id, {max(os.sched_getaffinity(0))})


@asynccontextmanager
async def serving(module: str = "scoreboard", **config: object) -> AsyncIterator[Server]:
    """On an empty data folder, and with no settings but these."""
    with TemporaryDirectory() as folder:
        settings = {"INSTANCE": folder, "PORT": 0, **config}
        environment = {k: v for k, v in os.environ.items() if not k.startswith("SCOREBOARD_")}
        environment |= {f"SCOREBOARD_{name}": str(value) for name, value in settings.items()}
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", module, env=environment, stdout=asyncio.subprocess.PIPE
        )
        try:
            assert process.stdout
            address = (await process.stdout.readline()).decode()
            yield Server(process, int(address.strip("/\n").rpartition(":")[2]))
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()


@dataclass
class Reply:
    status: int
    head: str
    body: bytes
    seconds: float

    @property
    def text(self) -> str:
        if "content-encoding: br" in self.head:
            return str(brotli.decompress(self.body).decode())
        return (gzip.decompress(self.body) if ": gzip" in self.head else self.body).decode()

    @property
    def version(self) -> int:
        return int(self.head.lower().partition("scoreboard-version: ")[2].split()[0])

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.head + self.text, re.IGNORECASE)
        assert found, f"{pattern} is not in a reply with status {self.status}"
        return found[1]


@dataclass
class Page:
    """A page that a phone has open, and the cookie that came with it."""

    path: str
    cookie: str = ""

    @property
    def headers(self) -> str:
        """Those of its script's requests: see static/js/common/server.js."""
        own = ["HX-Request: true", f"Referer: http://{LOOPBACK}{self.path}"]
        own += [f"Cookie: {self.cookie}"] if self.cookie else []
        return "\r\n".join([*_BROWSER, *own, ""])


class Phone:
    """One kept-alive connection that asks for Brotli, as a browser's does over https."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer, self.id = reader, writer, secrets.token_urlsafe(9)
        self.encoding = "gzip, deflate, br, zstd"

    @classmethod
    async def at(cls, server: Server) -> Self:
        return cls(*await asyncio.open_connection(LOOPBACK, server.port))

    async def get(self, path: str) -> Reply:
        return await self._ask(f"GET {path}", "", b"")

    async def fetch(self, page: Page, what: str) -> Reply:
        """As the page's script does."""
        return await self._ask(f"GET {page.path}/{what}", page.headers, b"")

    async def poll(self, page: Page, after: int) -> Reply:
        return await self.fetch(page, f"live?after={after}")

    async def post(self, path: str, fields: Mapping[str, object]) -> Reply:
        headers = "Content-Type: application/x-www-form-urlencoded\r\n"
        return await self._ask(f"POST {path}", headers, urlencode(fields, doseq=True).encode())

    async def send(self, page: Page, taps: list[dict[str, object]]) -> Reply:
        """As the board's script does."""
        headers = f"{page.headers}Content-Type: application/json\r\nOrigin: http://{LOOPBACK}\r\n"
        return await self._ask(f"POST {page.path}", headers, json.dumps(taps).encode())

    async def restore(self, document: Any) -> Reply:
        return await self.upload(json.dumps(document, separators=(",", ":")))

    async def upload(self, file: str) -> Reply:
        return await self.post_parts("/restore", {'"file"; filename="file.json"': file})

    async def post_parts(self, path: str, parts: Mapping[str, str]) -> Reply:
        """A multipart form. Each part goes by what follows "name=" in its header."""
        start = "--edge\r\nContent-Disposition: form-data; name="
        body = "".join(f"{start}{name}\r\n\r\n{text}\r\n" for name, text in parts.items())
        headers = "Content-Type: multipart/form-data; boundary=edge\r\n"
        return await self._ask(f"POST {path}", headers, f"{body}--edge--\r\n".encode())

    async def _ask(self, line: str, headers: str, body: bytes) -> Reply:
        headers += f"Host: {LOOPBACK}\r\nAccept-Encoding: {self.encoding}\r\n"
        headers += "Accept-Language: nl\r\n"
        headers += f"Content-Length: {len(body)}\r\n" if line.startswith("POST") else ""
        request = f"{line} HTTP/1.1\r\n{headers}\r\n".encode() + body
        start = perf_counter()
        self.writer.write(request)
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"content-length: (\d+)", head, re.IGNORECASE)
        content = await self.reader.readexactly(int(length[1]) if length else 0)
        return Reply(int(head[9:12]), head, content, perf_counter() - start)
