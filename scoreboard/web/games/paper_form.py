"""The form for a result from paper: a game's set-up, with each player's final score."""

from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Self

from scoreboard import rules
from scoreboard.language import _
from scoreboard.model.games import PaperResult, Setup
from scoreboard.parsing.amounts import read_number
from scoreboard.parsing.paper import check_survivor, read_score
from scoreboard.rules import paper
from scoreboard.web.games.setup_form import SetupForm
from scoreboard.wording.results import why_unfinished


class PaperForm(SetupForm):
    """The set-up form with final scores. It asks more only when the scores call for that."""

    def __init__(self, names: list[str], values: Mapping[str, str]) -> None:
        super().__init__(names, values)
        # The further questions, each with the seats that it is asked of: "out" is the order of
        # going out, and "buy-ins" how often someone bought in.
        self.questions: dict[str, list[int]] = {}
        self.unfinished = ""  # the question whether it was stopped early

    @classmethod
    def blank(cls, setup: Setup, evening: date) -> Self:
        """Return a form with these players, rules and date, and no scores."""
        form = cls.like(setup)
        form.values["date"] = str(evening)
        return form

    @classmethod
    def of(cls, result: PaperResult, evening: date, note: str) -> Self:
        """Return the form for changing a stored result."""
        form = cls.blank(Setup(result.settings, result.names), evening)
        form.values |= {"note": note, "early": "on" if result.state.cut_short else "off"}
        for seat, final in enumerate(result.finals):
            form.values[f"score-{seat}"] = str(final.score)
            form.values[f"out-{seat}"] = str(final.went_out)
            form.values[f"buy-ins-{seat}"] = str(final.buy_ins)
        form.result()  # which brings up its questions
        return form

    def result(self) -> PaperResult | None:
        """Read the result.

        Return None if a field has an error, or a question has yet to be asked.
        """
        seated, settings = self.seated(), self.settings()
        self._keep_answers(seated)
        if not settings:
            return None
        scores = self._scores(seated, settings)
        if not self.errors:
            with self.blaming("form"):
                check_survivor(settings, list(scores.values()))
        if self.errors:
            return None
        self._ask(settings, scores)
        finals = tuple(self._final(seat, score) for seat, score in scores.items())
        return None if self.errors else PaperResult(settings, tuple(seated.values()), finals)

    def _keep_answers(self, seated: Mapping[int, str]) -> None:
        """Keep the questions that the posted form had, for as long as the scores cannot be read."""
        for question in ("out", "buy-ins"):
            asked = [seat for seat in seated if f"{question}-{seat}" in self.values]
            self.questions[question] = asked

    def _scores(self, seated: Mapping[int, str], settings: rules.Settings) -> dict[int, int]:
        scores = {}
        for seat in range(len(self.names)):
            typed = self.values.get(f"score-{seat}", "")
            if seat in seated:
                with self.blaming(f"score-{seat}"):
                    scores[seat] = read_score(settings, typed)
            elif typed.strip():
                self.errors.setdefault(f"player-{seat}", _("Fill in a name."))
        return scores

    def _ask(self, settings: rules.Settings, scores: Mapping[int, int]) -> None:
        """Work out which questions the scores call for, and give each new one an error."""
        seats, figures = list(scores), list(scores.values())
        self.questions["out"] = [seats[at] for at in paper.placed_by_exit(settings, figures)]
        self.questions["buy-ins"] = seats if paper.buy_ins_cost(settings) else []
        if not paper.was_played_out(settings, figures):
            self.unfinished = why_unfinished(settings)
            if self.values.get("early") != "on":
                self.values["early"] = "off"
                self.errors["early"] = _("Tick this, or put the scores right.")
        for question, asked in self.questions.items():
            if unasked := [seat for seat in asked if f"{question}-{seat}" not in self.values]:
                self.errors[f"{question}-{unasked[0]}"] = _("Answer this, and save again.")

    def _final(self, seat: int, score: int) -> paper.Final:
        """Return one player's score and answers.

        Those with no order given went out last together.
        """
        last = len(self.questions["out"])
        went_out = self._answer("out", seat, range(rules.PLAYERS[-1] + 1)) or last
        buy_ins = self._answer("buy-ins", seat, paper.BUY_INS)
        return paper.Final(score, went_out if seat in self.questions["out"] else 0, buy_ins)

    def _answer(self, question: str, seat: int, allowed: range) -> int:
        field = f"{question}-{seat}"
        if seat not in self.questions[question] or not self.values.get(field, "").strip():
            return 0
        return self.read(field, partial(read_number, allowed=allowed)) or 0
