"""`scoreboard` without a command: serving the app."""

import gc
import signal
import sys
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import IPv4Address
from typing import Any

import click
import ifaddr
import segno
from flask import Flask

from scoreboard import create_app
from scoreboard.config import Config, read_config
from scoreboard.server.connections import listen
from scoreboard.server.running import Server
from scoreboard.store import housekeeping
from scoreboard.store.db.folder import make_folder, only_server
from scoreboard.store.startup import close_store, sqlite_file

EVERYWHERE = "0.0.0.0"
# Parts of the names of virtual network adapters, which phones are unlikely to reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "tun", "wg")


def start(overrides: Mapping[str, Any]) -> None:
    """Make the app and serve it, as the only server of its SQLite database."""
    gc.set_threshold(100_000)  # at its usual pace, collecting takes a quarter of the start
    config = read_config(overrides)
    make_folder(config.folder)
    with only_server(sqlite_file(config)):
        serve(create_app(overrides))


def serve(app: Flask) -> None:
    """Serve the app until Ctrl-C or SIGTERM."""
    config: Config = app.config["SCOREBOARD"]
    _avoid_pauses()
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.default_int_handler)
    try:
        with listen(config.host, config.port) as listener, suppress(KeyboardInterrupt):
            server = Server(app)
            announce(app, *listener.getsockname()[:2])
            housekeeping.start(app)
            server.run([listener])
    finally:
        close_store(app)


def _avoid_pauses() -> None:
    """Tune garbage collection and thread switching, whose pauses hold up every group at once."""
    # A full collection walks every waiting phone, which takes a second when there are 10,000.
    # Nearly all cycles die young, so collect those often, and everything seldom.
    gc.freeze()
    gc.set_threshold(300, 1, 50_000)
    sys.setswitchinterval(0.001)  # a tap waits this long for a busy thread, dozens of times


def announce(app: Flask, host: str, port: int) -> None:
    """Print where the app and its data are. On the network, also give the app its `LAN_URL`."""
    config: Config = app.config["SCOREBOARD"]
    shown = {EVERYWHERE: "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    click.echo(f"Toepen scoreboard: http://{shown}:{port}/")
    click.echo(f"Data: {app.instance_path}")
    if config.database_url:
        click.echo("Groups: in the database of SCOREBOARD_DATABASE_URL")
    if config.public_url:
        click.echo(f"Phones: {config.public_url}")
    elif host == EVERYWHERE:
        urls = [f"http://{address}:{port}/" for address in lan_addresses()]
        if urls:
            app.config["LAN_URL"] = urls[0]
            click.echo(f"Phones on this network: {' or '.join(urls)}")
            segno.make_qr(urls[0]).terminal(compact=True, border=2)
        else:
            click.echo("This computer is on no network, so phones cannot reach it.")
    click.echo("Stop with Ctrl-C.")


def lan_addresses() -> list[str]:
    """Return this computer's IPv4 addresses, first the one that phones most likely reach."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(mark in adapter.nice_name.lower() for mark in _VIRTUAL)
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                at_home = str(address).startswith("192.168.")
                ranked.append((virtual, not address.is_private, not at_home, str(address)))
    return [address for *_rank, address in sorted(ranked)]
