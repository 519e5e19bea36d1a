"""The checks of the running server, and of the proxy in front of it.

The public name is never looked up: the proxy is asked for it on this machine. So no other machine
is contacted, and a router that does not serve its own address indoors raises no false alarm.
"""

import json
import socket
import ssl
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

from scoreboard.cli.check.findings import Finding, Verdict
from scoreboard.config import Config
from scoreboard.store.db.folder import stored_secret_key
from scoreboard.web.core.addresses import is_local
from scoreboard.web.site.monitoring import Health, fingerprint

_LOOPBACK = "127.0.0.1"
_EVERYWHERE = {"0.0.0.0": _LOOPBACK, "::": "::1"}
_WAIT_SECONDS = 10
_RESTART = "As a service: sudo systemctl restart scoreboard"
_SEE_LOG = "As a service: sudo journalctl -e -u scoreboard"


class _NoHealth(Exception):
    """Something answered, but not as a healthy scoreboard."""


_FAILURES = (OSError, HTTPException, _NoHealth)


def server(config: Config) -> Finding:
    try:
        health = _ask_directly(config)
    except _NoHealth as error:
        return Finding(
            Verdict.PROBLEM,
            f"Port {config.port} answers with {error}, so it stores no taps.",
            f"See the server's log for the reason. {_SEE_LOG}",
        )
    except _FAILURES:
        return Finding(
            Verdict.PROBLEM,
            f"No scoreboard answers at {config.host}, port {config.port}.",
            f"Start it, or name its port with --port. {_RESTART}\n"
            f"If it stops again, its log says why. {_SEE_LOG}",
        )
    key = config.secret_key or stored_secret_key(config.folder)
    if not key or health.server != fingerprint(key):
        return Finding(
            Verdict.PROBLEM,
            f"The scoreboard at port {config.port} does not seem to use this data folder.",
            "Name the right folder with --instance, or the right port with --port.",
        )
    if (health.public_url, health.proxies) != (config.public_url, config.proxies):
        return Finding(
            Verdict.PROBLEM,
            f"It runs with other settings: SCOREBOARD_PUBLIC_URL={health.public_url or ''} "
            f"and SCOREBOARD_PROXIES={health.proxies}.",
            f"Run this check with those, or restart the server if you changed them.\n{_RESTART}",
        )
    return Finding(Verdict.OK, f"It runs at port {config.port}, and can store a tap.")


def public_address(config: Config) -> Finding:
    url = config.public_url
    if not url:
        return Finding(Verdict.OK, "None is set, so a link has the address that a phone used.")
    if url.startswith("http:") and config.proxies:
        return Finding(
            Verdict.PROBLEM,
            f"{url} is plain http, so the groups' links can be read on their way.",
            "Give the proxy a certificate, and start SCOREBOARD_PUBLIC_URL with https://.",
        )
    try_it = f"To see that the internet reaches it, open {url} on a phone with its wifi off."
    try:
        health = _ask_in_public(url)
    except ConnectionRefusedError as error:
        if not _is_behind_a_local_proxy(config):
            return Finding(Verdict.UNKNOWN, f"{url} is not served from here.", try_it)
        return _not_served(url, error)
    except _FAILURES as error:
        return _not_served(url, error)
    with suppress(*_FAILURES):  # the check of the server has said so
        if health.server != _ask_directly(config).server:
            return Finding(
                Verdict.PROBLEM,
                f"{url} leads to another scoreboard.",
                f"Let the proxy pass its requests to port {config.port}.",
            )
    if is_local(url):
        return Finding(Verdict.OK, f"{url} answers, but is of use on this machine only.")
    return Finding(Verdict.OK, f"{url} answers on this machine.", try_it)


def proxy(config: Config) -> Finding:
    url = config.public_url or ""
    if not config.proxies and url.startswith("https:"):
        return Finding(
            Verdict.PROBLEM,
            "An https address takes a proxy, but the scoreboard expects none.",
            "Set SCOREBOARD_PROXIES=1, or all phones count as one visitor.",
        )
    if not config.proxies:
        return Finding(Verdict.OK, "None is expected.")
    if not url:
        return Finding(
            Verdict.PROBLEM,
            "One is expected, but there is no public address.",
            "Set SCOREBOARD_PUBLIC_URL. Without a proxy, set SCOREBOARD_PROXIES=0.",
        )
    try:
        return _judge_forwarding(_ask_in_public(url), url, config.proxies)
    except _FAILURES:
        return Finding(Verdict.UNKNOWN, "No request from here got through it.")


def _judge_forwarding(health: Health, url: str, expected: int) -> Finding:
    if not health.proxies_passed:
        return Finding(
            Verdict.PROBLEM,
            "It does not say which phone is asking.",
            "Let it set the header X-Forwarded-For.",
        )
    if health.asked_at.rstrip("/") != url.rstrip("/").removesuffix(":443"):
        return Finding(
            Verdict.PROBLEM,
            f"A request for {url} arrives as one for {health.asked_at}.",
            "Let it set the headers X-Forwarded-Proto and X-Forwarded-Host.",
        )
    if health.proxies_passed != expected:
        return Finding(
            # Further proxies may stand elsewhere, where a request from here does not pass.
            Verdict.PROBLEM if health.proxies_passed > expected else Verdict.UNKNOWN,
            f"SCOREBOARD_PROXIES is {expected}, but a request passed {health.proxies_passed}.",
            f"Set it to {health.proxies_passed}, plus any proxies that stand on other machines.",
        )
    return Finding(Verdict.OK, "It passes on who is asking, and at which address.")


def _not_served(url: str, error: Exception) -> Finding:
    """Explain why the proxy on this machine gave no good answer for the public address."""
    if isinstance(error, ssl.SSLError):
        cause = getattr(error, "verify_message", None)
        return Finding(
            Verdict.PROBLEM,
            f"{url} has no certificate that phones trust{f' ({cause})' if cause else ''}.",
            "See that the name points at this machine, and that the router passes ports\n"
            "80 and 443 to it. Then let the proxy try again: sudo systemctl restart caddy",
        )
    if isinstance(error, _NoHealth):
        return Finding(
            Verdict.PROBLEM,
            f"{url} answers with {error}.",
            "See that the server runs, and that the proxy passes its requests to it.",
        )
    return Finding(
        Verdict.PROBLEM,
        f"Nothing on this machine answers for {url}.",
        "Start the proxy, and see that it serves that name: sudo systemctl restart caddy\n"
        f"A tunnel cannot be seen from here: if you use one, open {url} on a phone instead.",
    )


def _is_behind_a_local_proxy(config: Config) -> bool:
    """Whether the server listens on loopback only, so that a proxy cannot be anywhere else."""
    return config.host in (_LOOPBACK, "localhost", "::1", "[::1]")


def _ask_directly(config: Config) -> Health:
    host = config.host.strip("[]")
    host = _EVERYWHERE.get(host, host)
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.bind((host, 0))  # this fails for the address of another machine
    except (UnicodeError, TypeError) as error:  # a malformed name
        raise OSError(error) from error
    return _ask(socket.create_connection((host, config.port), _WAIT_SECONDS), "localhost")


def _ask_in_public(url: str) -> Health:
    """Ask this machine for the public address, with the certificate check that a phone does."""
    parts = urlsplit(url)
    is_https = parts.scheme == "https"
    port = parts.port or (443 if is_https else 80)
    with socket.create_connection((_LOOPBACK, port), _WAIT_SECONDS) as plain:
        if not is_https:
            return _ask(plain, parts.netloc)
        try:
            tls = ssl.create_default_context().wrap_socket(plain, server_hostname=parts.hostname)
        except UnicodeError as error:  # a name such as a..b
            raise OSError(error) from error
        return _ask(tls, parts.netloc)


def _ask(connected: socket.socket, host: str) -> Health:
    """Ask for `/healthz` over this socket, and close it. A redirect is not followed."""
    with closing(HTTPConnection(_LOOPBACK)) as connection:
        connection.sock = connected
        connection.request("GET", "/healthz?details", headers={"Host": host})
        with connection.getresponse() as reply:
            if reply.status != 200:
                raise _NoHealth(f"error {reply.status}")
            try:
                return Health(**json.load(reply))
            except (ValueError, TypeError):
                raise _NoHealth("a page of another program or version") from None
