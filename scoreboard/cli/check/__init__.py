"""`scoreboard check`: say whether a server is in order, and what to do if not."""

import textwrap

import click

from scoreboard.cli.check import data, network
from scoreboard.cli.check.findings import Finding, Verdict
from scoreboard.config import Config

_CHECKS = {
    "Data folder": data.folder,
    "Database": data.database,
    "Latest copy": data.latest_copy,
    "Server": network.server,
    "Public address": network.public_address,
    "Proxy": network.proxy,
}
_MARGIN = " " * 13


def check_all(config: Config) -> bool:
    """Print a finding for each check, and return whether none is a problem."""
    problems = 0
    for subject, check in _CHECKS.items():
        finding = check(config)
        problems += finding.verdict is Verdict.PROBLEM
        _show(subject, finding)
    click.echo(f"\nProblems: {problems}. Start at the top." if problems else "\nNo problems found.")
    return not problems


def _show(subject: str, finding: Finding) -> None:
    click.echo(f"{finding.verdict:{len(_MARGIN)}}{subject}: {finding.fact}")
    if finding.advice:
        click.echo(textwrap.indent(finding.advice, _MARGIN))
