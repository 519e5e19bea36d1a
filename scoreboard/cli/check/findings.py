"""What `scoreboard check` finds about one thing."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    UNKNOWN = "not checked"
    PROBLEM = "PROBLEM"


class Finding(NamedTuple):
    verdict: Verdict
    fact: str
    advice: str = ""
