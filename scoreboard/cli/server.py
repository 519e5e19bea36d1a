"""Serving the app with cheroot."""

import gc
import signal
from contextlib import suppress
from ipaddress import IPv4Address

import click
import ifaddr
import segno
from cheroot.wsgi import Server
from flask import Flask

from scoreboard.config import BadConfig, Config
from scoreboard.store.database import close_database
from scoreboard.web.board.live import waiting_room

EVERYWHERE = "0.0.0.0"
_WORKERS = 24  # threads that waiting phones can never take, so that taps do not queue behind them
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "virtual", "vmnet", "vmware", "tun", "wg")


def serve(app: Flask) -> None:
    """Until Ctrl-C or SIGTERM."""
    config: Config = app.config["SCOREBOARD"]
    server = Server(
        (config.host, config.port),
        app,
        numthreads=config.waiting_phones + _WORKERS,
        server_name="scoreboard",
        request_queue_size=1024,
        timeout=30,
        shutdown_timeout=0,  # only hangs up on idle connections: a request still gets its answer
    )
    server.keep_alive_conn_limit = 2 * config.waiting_phones + 100
    server.max_request_header_size = 64_000
    try:
        server.prepare()
    except OSError as error:
        # cheroot wraps the system's own words, such as "Address already in use", in a long text.
        cause = str(error).rpartition("] ")[2].rstrip(")")
        raise BadConfig(
            f"Cannot listen on {config.host} port {config.port}: {cause}. Try another --port."
        ) from None
    try:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.default_int_handler)
        gc.freeze()  # what is loaded by now stays, so collections need not walk it
        with suppress(KeyboardInterrupt):
            announce(app, config.host, int(server.bind_addr[1]))
            server.serve()
    finally:
        waiting_room(app).close()
        server.stop()
        close_database(app)


def announce(app: Flask, host: str, port: int) -> None:
    """Say where the app and its data are. On the network, tell the app its address too."""
    shown = {EVERYWHERE: "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    click.echo(f"Toepen scoreboard: http://{shown}:{port}/")
    click.echo(f"Data: {app.instance_path}")
    if app.config["SCOREBOARD"].database_url:
        click.echo("Tables: in the database of SCOREBOARD_DATABASE_URL")
    if host == EVERYWHERE:
        urls = [f"http://{address}:{port}/" for address in lan_addresses()]
        if urls:
            app.config["LAN_URL"] = urls[0]
            click.echo(f"Phones on this network: {' or '.join(urls)}")
            segno.make_qr(urls[0]).terminal(compact=True, border=2)
        else:
            click.echo("This computer is on no network, so phones cannot reach it.")
    click.echo("Stop with Ctrl-C.")


def lan_addresses() -> list[str]:
    """This computer's addresses, first the one that phones are most likely to reach."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = any(mark in adapter.nice_name.lower() for mark in _VIRTUAL)
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not address.is_loopback and not address.is_link_local:
                at_home = str(address).startswith("192.168.")
                ranked.append((virtual, not address.is_private, not at_home, str(address)))
    return [address for *_rank, address in sorted(ranked)]
