"""Disputes across games and events, for hosts only: what was decided, about whom, and under which rule.

All of it comes from rows and weekends, so that no sheet has to be replayed.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from sheets.common.names import folded
from sheets.desk.events.weekends import game_of, weekend_of
from sheets.disputes.calls import is_cancelled
from sheets.ledger.rulings import NO_EFFECT
from sheets.presenters.clauses import title_of_clause
from sheets.rules.rule_book import CLAUSES
from sheets.store.event_models import Dispute, Event, RulingRow
from sheets.store.queries import disputes as stored
from sheets.store.queries.people import records_of_person
from sheets.store.vocabulary import KIND_NAMES, DisputeKind
from sheets.weekend.conduct import Record, standing
from sheets.weekend.people import Person


@dataclass(frozen=True)
class Case:
    dispute: Dispute

    @property
    def ruling(self) -> RulingRow | None:
        """Gives the one that stands."""
        return self.dispute.rulings[-1] if self.dispute.rulings else None

    @property
    def about(self) -> str:
        return KIND_NAMES[self.dispute.kind]

    @cached_property
    def people(self) -> list[Person]:
        """Lists those whom the ruling concerns."""
        names = self.ruling.concerns.splitlines() if self.ruling else []
        return [game_of(self.dispute.game).person(name) for name in names]

    @property
    def decided(self) -> str:
        """Says it in a line, with whom it concerns."""
        if self.ruling is None:
            return "Cancelled" if is_cancelled(self.dispute) else "No ruling" if self.dispute.closed_at else "Open"
        mended = [f"It mends: {_in_a_line(earlier)}" for earlier in self.dispute.rulings[-2:-1]]
        return " ".join([_in_a_line(self.ruling), *mended])

    @property
    def clause_keys(self) -> list[str]:
        if self.dispute.clause or self.dispute.kind is DisputeKind.RULES:
            return [self.dispute.clause or ""]
        return [clause.key for clause in CLAUSES.values() if clause.kind == self.dispute.kind]

    def has_words(self, wanted: str) -> bool:
        """Looks among its players, rules, hosts and all that was said."""
        dispute = self.dispute
        game = game_of(dispute.game)
        players = [game.person(name).player for name in game.summary.names]
        parts = [self.about, self.decided, dispute.game.round, dispute.answered_by, dispute.precedent]
        parts += [*game.summary.names, *(player.name for player in players if player)]
        parts += [f"{title_of_clause(key)} {CLAUSES[key].words if key in CLAUSES else ''}" for key in self.clause_keys]
        parts += [f"{ruling.host} {ruling.words} {ruling.effect}" for ruling in dispute.rulings]
        parts += [testimony.text for testimony in dispute.testimonies]
        text = folded(" ".join(filter(None, parts)))
        return all(word in text for word in folded(wanted).split())


def _in_a_line(ruling: RulingRow) -> str:
    line = ruling.decided or (ruling.words if ruling.effect == NO_EFFECT else ruling.effect)
    names = ruling.concerns.splitlines()
    return line if all(name in line for name in names) else f"{' & '.join(names)}. {line}"


@dataclass(frozen=True)
class History:
    """What is on record about one person, at every event, the latest first."""

    person: Person
    cases: list[Case]
    conduct: list[tuple[Event, Record]]

    def __len__(self) -> int:
        return len(self.cases) + len(self.conduct)

    @property
    def in_brief(self) -> str:
        kinds = [f"{count} for {about.lower()}" for about, count in counts_by_kind(self.cases)]
        return " · ".join([*kinds, *([f"{len(self.conduct)} under Conduct"] if self.conduct else [])])


def cases_of(event: Event | None, wanted: str = "") -> list[Case]:
    """Gives those of one event or of all, the latest first."""
    disputes = stored.disputes_of_event(event.id) if event else stored.every_dispute()
    return [case for case in _latest_first(disputes) if not wanted or case.has_words(wanted)]


def _latest_first(disputes: Sequence[Dispute]) -> list[Case]:
    return [Case(dispute) for dispute in sorted(disputes, key=lambda one: (one.opened_at, one.id), reverse=True)]


def counts_by_kind(cases: Iterable[Case]) -> list[tuple[str, int]]:
    return Counter(case.about for case in cases).most_common()


def histories_of(event: Event, people: Iterable[Person]) -> list[History]:
    """Someone who is on no roster has a history only at this event."""
    by_event: dict[int, dict[int | str, list[Case]]] = {}
    histories = []
    for person in people:
        history = History(person, cases=[], conduct=[])
        for other, identity in _attendances(event, person):
            if other.id not in by_event:
                by_event[other.id] = _by_person(_latest_first(stored.disputes_naming_anyone(other.id)))
            history.cases.extend(by_event[other.id][identity])
            records = reversed(standing(weekend_of(other.id).conduct))
            history.conduct.extend((other, record) for record in records if record.person.identity == identity)
        histories.append(history)
    return histories


def _attendances(event: Event, person: Person) -> list[tuple[Event, int | str]]:
    """Gives each event that they came to, with who they were there."""
    if person.player is None:
        return [(event, person.identity)]
    records = records_of_person(person.player.person)
    kept = [(record.event, weekend_of(record.event_id).people.numbered(record.number)) for record in records]
    return list(dict.fromkeys((other, player.number) for other, player in kept if player))


def _by_person(cases: Iterable[Case]) -> dict[int | str, list[Case]]:
    found = defaultdict(list)
    for case in cases:
        for person in case.people:
            found[person.identity].append(case)
    return found


def more_than_once(event: Event) -> list[History]:
    """Gives those who came up at this event, and have more than one thing on record at any."""
    named = [person for case in _latest_first(stored.disputes_naming_anyone(event.id)) for person in case.people]
    named += [record.person for record in standing(weekend_of(event.id).conduct)]
    histories = histories_of(event, {person.identity: person for person in named}.values())
    return sorted((history for history in histories if len(history) > 1), key=len, reverse=True)


def times_ruled(dispute: Dispute) -> Counter[str]:
    """Counts the verdicts in other disputes like this one, at every event."""
    like_it = [Case(other) for other in stored.disputes_ruled_on(dispute.kind) if other is not dispute]
    keys = set(Case(dispute).clause_keys)
    return Counter(case.ruling.verdict for case in like_it if case.ruling and keys.intersection(case.clause_keys))


def precedents_by_clause() -> dict[str, list[Case]]:
    """Each is under the first clause that it was ruled by."""
    found = defaultdict(list)
    for case in _latest_first(stored.precedents()):
        for key in case.clause_keys[:1]:
            found[key].append(case)
    return found
