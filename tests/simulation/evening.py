"""An evening of real rounds, booked on phones with bad connections. It needs an app context.

The phones send what the board's script sends, and predict with the rules in place of the twin.
"""

from bisect import bisect
from dataclasses import dataclass, replace

from scoreboard import rules
from scoreboard.model.games import Setup
from scoreboard.model.sent import Sent
from scoreboard.model.tables import Table
from scoreboard.model.times import now_ms
from scoreboard.model.versions import Choice
from scoreboard.parsing.taps import action_for, read_tap
from scoreboard.store.db.transactions import NotFound, release
from scoreboard.store.games import current
from scoreboard.store.groups import groups, links
from scoreboard.store.play import board
from scoreboard.store.play.new_game import start_group
from scoreboard.store.versions import choices, versions

NAMES = ("Anna", "Bram", "Cor")
SETUP = Setup(rules.Settings(limit=3, knock_cap=False), NAMES)


@dataclass(frozen=True)
class Screen:
    game: int
    state: rules.Game
    stopped: bool
    seen: int
    mark: str
    length: int  # of the log, with the taps that wait

    @property
    def over(self):
        return self.stopped or self.state.finished


class Phone:
    def __init__(self, evening):
        self.evening, self.chance, self.secret = evening, evening.chance, evening.secret
        self.outbox, self.has_failed, self.is_online = [], False, True
        self.reload()

    def reload(self):
        if not self.outbox:
            self.id = self.evening.new_id()
            self.look()

    def look(self):
        """A long poll brings the board, unless taps wait."""
        if self.is_online and not self.outbox and self.secret == self.evening.secret:
            game = current.game(self.evening.table)
            log = game.log
            self.screen = Screen(
                game.number, game.state, game.stopped, log.number, log.mark, log.number
            )

    def tap(self, verb, seat=None, batch=None):
        screen = self.screen
        if verb == "rematch":
            state = replace(SETUP, dealer=screen.state.rematch_dealer).start()
            self.screen = Screen(screen.game + 1, state, False, 0, "", 0)
        elif verb == "stop":
            self.screen = replace(screen, stopped=True)
        else:
            action = rules.Action("undo") if verb == "undo" else action_for(verb, seat, 0)
            action = replace(action, batch=batch)
            if screen.stopped or rules.refusal(screen.state, action):
                return
            self.screen = replace(
                screen, state=rules.play(screen.state, action), length=screen.length + 1
            )
        form = {
            **{"tap": verb if seat is None else f"{verb} {seat}", "round": batch or ""},
            **{"game": screen.game, "seen": screen.seen, "mark": screen.mark},
            **{"id": self.evening.new_id(), "phone": self.id, "at": now_ms()},
            "follows": self.outbox[-1]["id"] if self.outbox else "",
        }
        self.outbox.append({name: str(value) for name, value in form.items()})
        self.evening.shown[form["id"]] = verb

    def book(self, winner, knocker):
        """One round, with Wins or by hand."""
        if self.chance.random() < 0.5:
            if knocker is not None:
                self.tap("knock", knocker)
            self.tap("win", winner)
            return
        batch = self.screen.length + 1
        for seat in set(self.screen.state.round.seats) - {winner}:
            for _point in range(1 if knocker is None else 2):
                self.tap("plus", seat, batch)

    def send(self, may_lose_the_reply=True):
        """All of the outbox. The last reply may be lost."""
        while self.outbox and not self._post(may_lose_the_reply):
            pass
        self.look()

    def _post(self, may_lose_the_reply):
        """Whether it failed."""
        try:
            table = Table(groups.find(self.secret)) if self.is_online else None
        except NotFound:
            table = None
        sent = self.outbox[: self.chance.choice([3, 99, 99, 99])]  # a request has a limit
        more = {"sent": str(now_ms()), "late": "1" if self.has_failed else ""}
        taken = table and board.take(table, [read_tap(form | more, None) for form in sent])
        self.has_failed = not table or (may_lose_the_reply and self.chance.random() < 0.12)
        if not self.has_failed:
            del self.outbox[: len(sent)]
            if isinstance(taken, dict):
                self.evening.refused |= {id_ for id_, it in taken.items() if it.refusal}
        return self.has_failed


class Evening:
    """With a witness, one phone books every round that it does not see, and people choose right.

    Without one, everybody also books the wrong winner, undoes, and chooses at random.
    """

    def __init__(self, chance, clock, has_witness):
        self.chance, self.clock = chance, clock
        self.table = Table(start_group(SETUP, "UTC"))
        self.secret, self.shown, self.refused = self.table.group.secret, {}, set()
        self.phones = [Phone(self) for _ in range(chance.randint(2, 4))]
        self.witness = self.phones[0] if has_witness else None
        self.truth = []  # each real game so far
        self.began = []
        self.choices = []

    def new_id(self):
        return f"{self.chance.getrandbits(48):x}"

    def play(self):
        for _game in range(self.chance.choice([1, 1, 1, 2, 2, 3])):
            self.clock.run(seconds=60)
            self.began.append(self.clock.now())
            self.truth.append(SETUP.start())
            while not self.truth[-1].finished:
                self._trouble()
                self._round()
        for phone in self.chance.sample(self.phones, len(self.phones)):
            phone.is_online, phone.secret = True, self.secret
            phone.send(may_lose_the_reply=False)
        self._choose()
        release()
        return self

    def _trouble(self):
        self.clock.run(seconds=self.chance.randint(30, 90))
        if self.chance.random() < 0.03:
            self.secret = links.replace_scorers(
                groups.find(self.secret), self.new_id(), False, Sent()
            )
        for phone in self.phones:
            if self.chance.random() < 0.25:
                phone.is_online = not phone.is_online
            if phone.is_online and self.chance.random() < 0.3:
                phone.secret = self.secret
                phone.reload()
            self._send(phone)

    def _round(self):
        before, chance = self.truth[-1], self.chance
        winner = chance.choice(before.round.seats)
        may_knock = [it for it in before.round.seats if not before.round.on_pelt(it)]
        knocker = chance.choice(may_knock) if may_knock and chance.random() < 0.25 else None
        for phone in self.phones:
            phone.look()
        knock = [] if knocker is None else [rules.Action("knock", knocker)]
        self.truth[-1] = rules.play(before, *knock, rules.Action("win", winner))
        for phone in chance.sample(self.phones, len(self.phones)):
            was = phone.screen
            if chance.random() < 0.8:  # or else two thumbs land together
                phone.look()
            if phone is self.witness:
                shows = phone.screen.game, phone.screen.state.scores
                is_due = shows != (len(self.truth), self.truth[-1].scores)
            else:
                is_due = phone.screen == was and chance.random() < 0.6
            if is_due:
                self._book(phone, before, winner, knocker)
                self._send(phone)

    def _book(self, phone, before, winner, knocker):
        while phone.screen.game < len(self.truth):
            if not phone.screen.over:
                phone.tap("stop")
            phone.tap("rematch")
        if phone is self.witness:
            while phone.screen.state.scores != before.scores and phone.screen.state.moves:
                phone.tap("undo")  # another phone's round of which only half has come
            if self.chance.random() < 0.1:  # a slip, which is put right
                phone.tap("win", self.chance.choice(before.round.seats))
                phone.tap("undo")
        elif not self.witness and self.chance.random() < 0.15:
            phone.tap("undo")
            winner = self.chance.randrange(len(NAMES))
        phone.book(winner, knocker)

    def _send(self, phone):
        had_taps = bool(phone.outbox)
        phone.send()
        if had_taps and not phone.outbox and (phone is self.witness or not self.witness):
            self._choose()
            phone.look()

    def _choose(self):
        group = self.table.group
        if not self.witness:
            for each in versions.listed(group):
                if self.chance.random() < (0.1 if each.choice else 0.6):
                    self._make(versions.load(group, each.id), self.chance.choice(list(Choice)))
            return
        while waiting := [each.id for each in versions.listed(group) if each.choice is None]:
            right = next(self._right_choices(waiting), None)
            assert right, "no choice gives the true score"
            self._make(*right)

    def _make(self, version, choice):
        choices.choose(self.table.group, version.id, choice, Sent())
        self.choices.append(choice)

    def _right_choices(self, version_ids):
        for id_ in reversed(version_ids):
            version = versions.load(self.table.group, id_)
            real = self.truth[max(bisect(self.began, version.game.started_at) - 1, 0)]
            for choice in (Choice.THEIRS, Choice.MINE, Choice.MINE_FIRST, Choice.THEIRS_FIRST):
                if choices.outcome(version, choice).game.scores == real.scores:
                    yield version, choice
