"""What the store knows of the form that asks for a change."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Sent:
    """Which form this is, from which phone, and what its page showed. What is None is not checked.

    The logbook knows most changes, so `version` says enough about those. A *mark* tells the state
    of a thing that also changes without a line there, such as a game that is being played. Its
    parts go from coarse to fine: which game it is, and then how far.
    """

    submission: str | None = None  # the same for a repeat; see `web.core.submissions`
    phone: str | None = None  # the token in its cookie
    version: int | None = None  # the group's
    mark: str | None = None
    undoes: int | None = None  # the id of the line of the logbook that it undoes

    def showed(self, mark: str) -> bool:
        """Whether the page's mark is this one, or begins with all of its parts."""
        return self.mark is None or f"{self.mark} ".startswith(f"{mark} ")


def mark_of(*parts: object) -> str:
    return " ".join(map(str, parts))
