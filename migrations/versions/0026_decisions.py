"""An event is a list of decisions. Those that led to what earlier releases stored are worked out from its rows.

Nothing here may import the app, which will change. So the deeds are written as plain JSON, and the ranking is the one
that those releases announced.
"""

import hashlib
import json
import secrets
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0026"
down_revision = "0025"

Row = Any
Deed = dict[str, Any]

_THE_DESK = "The desk"
_AT_THE_END = 2**62
_DROPPED_TABLES = (
    *("sanctions", "typed_seatings", "tournament_notes", "appearances", "seatings"),
    *("matches", "rounds", "teams", "conduct"),
)
_DROPPED_FROM_TOURNAMENTS = (
    "partner_seed",
    "odd_player_id",
    "seed",
    "changed_by_hand",
    "published",
    "finished",
    "revised_rules",
)
_OF_A_PAPER_RESULT = ("paper-totals", "correct", "certify", "accept", "reopen", "call-time", "ruling")


@dataclass(kw_only=True)
class Decision:
    event_id: int
    order: int
    """A time, by which it is put in order."""
    at: int
    did: str
    deeds: list[Deed] = field(default_factory=list)
    host: str = _THE_DESK
    entries: dict[str, list[str]] = field(default_factory=dict)
    is_final: bool = True


def upgrade() -> None:
    _add_columns()
    decisions = _Old().decisions()
    decisions.sort(key=lambda decision: decision.order)
    _store(decisions)
    for table in _DROPPED_TABLES:
        op.drop_table(table)
    # SQLite drops a column that has a foreign key only by making the table again.
    with op.batch_alter_table("tournaments") as tournaments:
        for column in _DROPPED_FROM_TOURNAMENTS:
            tournaments.drop_column(column)
    op.drop_column("players", "barred")
    op.drop_column("games", "table_was_given")
    op.execute("DELETE FROM summaries")


def _add_columns() -> None:
    op.create_table(
        "decisions",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("event_id", sa.Integer, sa.ForeignKey("events.id"), nullable=False),
        sa.Column("key", sa.String(32), nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("host", sa.String(40), nullable=False),
        *(
            sa.Column(name, sa.Text, nullable=False)
            for name in ("did", "deeds", "undoes", "entries", "rows", "subjects")
        ),
        sa.Column("is_final", sa.Boolean, nullable=False),
        sa.Column("chain", sa.String(16), nullable=False),
        sa.UniqueConstraint("event_id", "key"),
    )
    op.add_column("host_log", sa.Column("decision_id", sa.Integer))
    op.add_column("receipts", sa.Column("decision_id", sa.Integer))
    op.add_column("events", sa.Column("last_tournament_number", sa.Integer))
    op.add_column("events", sa.Column("announcement", sa.String(120)))
    op.add_column("tournaments", sa.Column("number", sa.Integer, nullable=False, server_default="0"))
    op.add_column("tournaments", sa.Column("begins_at", sa.BigInteger))
    op.execute("UPDATE tournaments SET number = id")
    op.execute(
        "UPDATE events SET last_tournament_number = (SELECT max(id) FROM tournaments WHERE event_id = events.id)"
    )
    last_player = "(SELECT max(number) FROM players WHERE event_id = events.id)"
    op.execute(f"UPDATE events SET last_tag_number = {last_player} WHERE coalesce(last_tag_number, 0) < {last_player}")


def _store(decisions: Sequence[Decision]) -> None:
    chains: dict[int, str] = defaultdict(str)
    rows = []
    for decision in decisions:
        key = secrets.token_hex(8)
        deeds = json.dumps(decision.deeds, separators=(",", ":"))
        chains[decision.event_id] = _digest(f"{chains[decision.event_id]}{key}{deeds}[]")
        row = {name: getattr(decision, name) for name in ("event_id", "at", "host", "did", "is_final")}
        row |= {"key": key, "deeds": deeds, "undoes": "[]", "rows": "[]", "chain": chains[decision.event_id]}
        subjects = [f"sheet {sheet_id} play" for sheet_id in decision.entries]
        rows.append({**row, "entries": json.dumps(decision.entries), "subjects": json.dumps(subjects)})
    if rows:
        op.get_bind().execute(sa.table("decisions", *map(sa.column, rows[0])).insert(), rows)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _all(query: str) -> Sequence[Row]:
    return op.get_bind().execute(sa.text(query)).all()


def _grouped(query: str, column: str) -> dict[Any, list[Row]]:
    groups = defaultdict(list)
    for row in _all(query):
        groups[getattr(row, column)].append(row)
    return groups


def _deed(kind: str, **fields: object) -> Deed:
    return {"kind": kind, **fields}


class _Old:
    """The rows that are about to be dropped."""

    def __init__(self) -> None:
        self.numbers = {row.id: row.number for row in _all("SELECT id, number FROM players")}
        games = _all(
            "SELECT games.*, sheets.created_at FROM games JOIN sheets ON sheets.id = sheet_id ORDER BY games.id"
        )
        self.games = {game.id: game for game in games}
        # A game that was released has a younger sheet, so it goes by those that were made after it.
        self.made_at: dict[int, int] = {}
        earliest = _AT_THE_END
        for game in reversed(games):
            earliest = self.made_at[game.id] = min(earliest, game.created_at)
        self.tournaments = _all("SELECT * FROM tournaments ORDER BY id")
        self.teams = _grouped("SELECT * FROM teams ORDER BY id", "tournament_id")
        self.rounds = _grouped("SELECT * FROM rounds ORDER BY number", "tournament_id")
        self.matches = _grouped("SELECT * FROM matches ORDER BY number", "tournament_id")
        self.seatings = _grouped("SELECT * FROM seatings", "match_id")
        self.appearances = _grouped("SELECT * FROM appearances", "match_id")
        self.byes = _grouped("SELECT * FROM appearances WHERE outcome = 'bye'", "match_id")
        self.notes = _grouped("SELECT * FROM tournament_notes ORDER BY id", "tournament_id")
        self.sanctions = _grouped("SELECT * FROM sanctions ORDER BY id", "record_id")
        of_rulings = "SELECT entry_id, game_id FROM rulings JOIN disputes ON disputes.id = dispute_id"
        self.ruled_games = {row.entry_id: self.games[row.game_id] for row in _all(of_rulings)}
        by_hosts = "SELECT sheet_id, body FROM entries WHERE key_digest IS NULL ORDER BY sheet_id, position"
        self._hosts_entries = _grouped(by_hosts, "sheet_id")

    def decisions(self) -> list[Decision]:
        decisions = [decision for row in self.tournaments for decision in _Tournament(self, row).decisions()]
        conduct, explained = self._conduct()
        for tournament in self.tournaments:
            for team in self.teams[tournament.id]:
                if team.out and team.id not in explained:
                    at = self.last_played_at(tournament)
                    leaving = Decision(
                        event_id=tournament.event_id, order=_AT_THE_END, at=at, did="took the team out.", is_final=False
                    )
                    decisions.append(self._with_exit(leaving, team))
        return [*decisions, *self._games_in_no_draw(), *self._paper_results(), *conduct]

    def last_played_at(self, tournament: Row) -> int:
        return max((self.made_at[match.game_id] for match in self.matches[tournament.id] if match.game_id), default=0)

    def hosts_entries(self, game: Row) -> list[dict[str, Any]]:
        return [json.loads(row.body) for row in self._hosts_entries[game.sheet_id]]

    def setups(self, game: Row) -> list[dict[str, Any]]:
        """Gives the entries that have named a game's four players, in order."""
        query = sa.text("SELECT body FROM entries WHERE sheet_id = :id AND body LIKE :players ORDER BY position")
        bodies = op.get_bind().scalars(query, {"id": game.sheet_id, "players": '%"players"%'})
        return [
            entry
            for entry in map(json.loads, bodies)
            if entry.get("kind") in ("start", "setup") and not entry.get("held")
        ]

    def _games_in_no_draw(self) -> Iterator[Decision]:
        drawn = {match.game_id for matches in self.matches.values() for match in matches}
        seatings = _grouped("SELECT * FROM typed_seatings", "game_id")
        for game in self.games.values():
            if game.id in drawn:
                continue
            players = {seating.name: self.numbers[seating.player_id] for seating in seatings[game.id]}
            deeds = [_deed("Schedule", game=game.code), _deed("Names", game=game.code, players=players)]
            if game.state in ("recalled", "withdrawn"):
                deeds[0] = _deed(
                    "Publish", tournament=0, number=game.number, game=game.code, teams=[0, 0], players=[[], []]
                )
                deeds.append(_deed("Withdraw", game=game.code, reason=""))
            if game.state == "withdrawn":
                deeds.append(_deed("Tell", game=game.code))
            at = self.made_at[game.id]
            yield Decision(event_id=game.event_id, order=at, at=at, did=f"set up a game in {game.round}.", deeds=deeds)

    def _paper_results(self) -> Iterator[Decision]:
        """These can still be undone, as they could be taken back."""
        for game in self.games.values():
            entries = self.hosts_entries(game)
            results = [entry for entry in entries if entry.get("kind") == "paper-totals"]
            if results and results[-1].get("totals"):
                since = entries[entries.index(results[0]) :]
                ids = [
                    entry["id"]
                    for entry in since
                    if entry["kind"] in _OF_A_PAPER_RESULT and entry["id"] not in self.ruled_games
                ]
                at = results[-1]["at"]
                did = "saved a result from paper."
                yield Decision(
                    event_id=game.event_id,
                    order=at,
                    at=at,
                    host=results[-1]["host"],
                    did=did,
                    entries={game.sheet_id: ids},
                    is_final=False,
                )

    def _conduct(self) -> tuple[list[Decision], set[int]]:
        """Returns a decision for each record, and the ids of the teams whose exits they account for."""
        teams = {team.id: team for teams in self.teams.values() for team in teams}
        decisions = []
        explained = set()
        order = 0
        for record in _all("SELECT * FROM conduct ORDER BY id"):
            order = max(order, record.at)
            game = self.ruled_games.get(record.ruling_id)
            number = self.numbers.get(record.player_id)
            deed = _deed("Conduct", name=record.player, player=number, step=record.step, reason=record.reason)
            deed |= {"game": game and game.code, "ruling": record.ruling_id}
            did = f"recorded something for {record.player}: “{record.reason}”"
            decision = Decision(
                event_id=record.event_id, order=order, at=record.at, host=record.host, did=did, deeds=[deed]
            )
            decisions.append(decision)
            if record.struck_at:
                deed["struck"] = {"because": record.struck_because, "host": record.host, "at": record.at}
                decision.host, decision.at = record.struck_by, record.struck_at
                continue
            decision.is_final = record.ruling_id is not None
            for sanction in self.sanctions[record.id]:
                if sanction.tournament_id and record.step == "removed" and number:
                    decision.deeds.append(
                        _deed("Exclude", tournament=sanction.tournament_id, player=number, team=None, why="removed")
                    )
                team = teams.get(sanction.team_id)
                if sanction.kind == "team-out" and team and team.out and team.id not in explained:
                    explained.add(team.id)
                    self._with_exit(decision, team)
                    games = [match.game_id for match in self.matches[team.tournament_id] if match.game_id]
                    order = decision.order = max(order, min((self.made_at[game_id] for game_id in games), default=0))
        return decisions, explained

    def _with_exit(self, decision: Decision, team: Row) -> Decision:
        """Adds the team's exit, and the entries by which it forfeited a game."""
        decision.deeds.append(_deed("Leave", tournament=team.tournament_id, team=team.id, why=team.out))
        for match in self.matches[team.tournament_id]:
            if team.exit_ruling_id and match.game_id and team.id in (match.first_id, match.second_id):
                game = self.games[match.game_id]
                ids = [entry["id"] for entry in self.hosts_entries(game)]
                if team.exit_ruling_id in ids:
                    start = ids.index(team.exit_ruling_id)
                    decision.entries[game.sheet_id] = ids[start : start + 3]  # It was certified and accepted at once.
        return decision


class _Tournament:
    def __init__(self, old: _Old, row: Row) -> None:
        self.old = old
        self.row = row
        self.teams = {team.id: team for team in old.teams[row.id]}
        self.matches = old.matches[row.id]
        self.played = sorted((match for match in self.matches if match.game_id), key=lambda match: match.game_id)
        self.is_by_hand = row.form == "by-hand"
        self.has_qualifying = row.form in ("qualifying", "open-play")
        self.has_two_stages = self.has_qualifying or row.form == "round-robin"
        self.has_playoff = any(not match.pool for match in self.played)
        self.at_place = {team.place: team.id for team in self.teams.values() if team.place}

    def _deed(self, kind: str, **fields: object) -> Deed:
        return _deed(kind, tournament=self.row.id, **fields)

    def _decision(self, order: int, at: int, did: str, deeds: Iterable[Deed]) -> Decision:
        return Decision(event_id=self.row.event_id, order=order, at=at, did=did, deeds=list(deeds))

    def decisions(self) -> Iterator[Decision]:
        last = self.old.last_played_at(self.row)
        began = self.old.made_at[self.played[0].game_id] if self.played else 0
        yield self._decision(0, began, "entered the teams, and made any draw.", self._entries_and_draw())
        batches = defaultdict(list)
        for match in self.played:
            batches[self.old.made_at[match.game_id]].append(match)
        for at, matches in batches.items():
            yield self._decision(at, at, "published games.", (deed for match in matches for deed in self._game(match)))
        for note in self.old.notes[self.row.id]:
            decision = self._decision(note.at, note.at, f"noted: {note.text}", [self._deed("OfTournament")])
            decision.host = note.host
            yield decision
        if self.row.published:
            yield self._decision(last, last, "kept what the room had been told.", self._as_it_stands())

    def _players_of(self, team: Row) -> list[int]:
        return [self.old.numbers[team.one_id], self.old.numbers[team.two_id]]

    def _entries_and_draw(self) -> Iterator[Deed]:
        row = self.row
        yield self._deed("Partners", seed=row.partner_seed, odd_player=self.old.numbers.get(row.odd_player_id))
        for team in self.teams.values():
            qualified = [team.qualified_in_id, self._team_sent(team)] if team.qualified_in_id else None
            yield self._deed(
                "Enter",
                team=team.id,
                players=self._players_of(team),
                title=team.title,
                qualified=qualified,
                points=team.drawn_points,
            )
        if not self.matches:
            return
        if not self.is_by_hand:
            names = () if self.has_qualifying else ("pools", "going_on", "consolation", "third_place")
            settings = {name: getattr(row, name) for name in ("form", *names)}
            places = [[team, place] for place, team in self.at_place.items()]
            yield self._deed(
                "Lots", seed=row.seed, places=places, settings=settings, changed_by_hand=bool(row.changed_by_hand)
            )
        titles = {round_.number: round_.title for round_ in self.old.rounds[row.id]}
        pairings = [
            [match.number, match.round, titles[match.round], match.pool, *self._sources(match)]
            for match in self._fixed()
        ]
        yield self._deed("Pair", pairings=pairings, settings={"form": row.form})
        for round_ in self.old.rounds[row.id]:
            if round_.starts_at:
                yield self._deed("Announce", round=round_.number, at=round_.starts_at)

    def _team_sent(self, entrant: Row) -> int:
        sender = next(other for other in self.old.tournaments if other.id == entrant.qualified_in_id)
        finish = 2 if sender.qualifies == "runners-up" else 1
        return next((team.id for team in self.old.teams[sender.id] if team.finish == finish), 0)

    def _fixed(self) -> list[Row]:
        """Leaves out the games of qualifying that were only worked out, and a playoff that no host has touched."""
        if not (self.has_qualifying and self.played) or self.has_playoff:
            return self.matches
        if self.row.changed_by_hand and any(not match.pool for match in self.matches):
            return self.matches
        if self.row.form == "open-play":
            return [match for match in self.matches if match.game_id]
        return [match for match in self.matches if match.round <= max(other.round for other in self.played)]

    def _sources(self, match: Row) -> list[list[Any]]:
        """Where a host pairs the rounds, a team's place is now its own number."""
        sources = json.loads(match.sources)
        return [["place", self.at_place.get(source[1], 0)] for source in sources] if self.is_by_hand else sources

    def _began(self, match: Row, team_id: int) -> list[int]:
        """Gives the two who began a game for the team. Whoever is still in the team keeps their side of it."""
        names = self.old.setups(self.old.games[match.game_id])[-1]["players"].values()
        seatings = [
            seating for seating in self.old.seatings[match.id] if seating.name in names and seating.team_id == team_id
        ]
        one, two = self._players_of(self.teams[team_id])
        return sorted(
            (self.old.numbers[seating.player_id] for seating in seatings), key=lambda who: (who != one, who == two)
        )

    def _game(self, match: Row) -> Iterator[Deed]:
        game = self.old.games[match.game_id]
        teams = [match.first_id, match.second_id]
        seatings = self.old.seatings[match.id]
        yield self._deed(
            "Publish",
            number=match.number,
            game=game.code,
            teams=teams,
            players=[self._began(match, team) for team in teams],
        )
        players = {seating.name: self.old.numbers[seating.player_id] for seating in seatings}
        yield _deed(
            "Names", game=game.code, players=players, teams={seating.name: seating.team_id for seating in seatings}
        )
        if match.decided and (match.overturned or match.stands_despite or game.state != "accepted"):
            ended_by = "disqualification" if match.disqualified else "forfeit" if match.forfeited else ""
            points = [match.first_points, match.second_points]
            names = {seating.player_id: seating.name for seating in seatings}
            figures = {
                names[one.player_id]: [one.nils_bid, one.nils_made, one.bags, one.sets]
                for one in self.old.appearances[match.id]
            }
            yield _deed(
                "Hold",
                game=game.code,
                winner=match.winner_id,
                points=points,
                ended_by=ended_by,
                figures=figures,
                despite=match.stands_despite,
            )

    def _as_it_stands(self) -> Iterator[Deed]:
        for team in self.teams.values():
            yield from self._replacements(team)
        for match in self.matches:
            if players := [self.old.numbers[bye.player_id] for bye in self.old.byes[match.id]]:
                yield self._deed("Bye", number=match.number, players=players)
            if (
                match.decided
                and match.winner_id is None
                and self.row.form.startswith("double")
                and not self.row.revised_rules
            ):
                yield from (self._deed("Leave", team=team, why=None) for team in (match.first_id, match.second_id))
        ranking = self._ranking()
        if self.has_two_stages and self.has_playoff:
            yield self._deed("Rank", **ranking)
        placed = {team.finish: team.id for team in self.teams.values()}
        if self.row.finished or placed.keys() & {1, 2}:
            yield self._deed("Place", winners=placed.get(1), runners_up=placed.get(2), basis=self._basis(), **ranking)

    def _replacements(self, team: Row) -> Iterator[Deed]:
        """Leads from the team's last game to its players now, whoever that game's sheet would keep in it."""
        theirs = [match for match in self.played if team.id in (match.first_id, match.second_id)]
        seatings = (
            [seating for seating in self.old.seatings[theirs[-1].id] if seating.team_id == team.id] if theirs else []
        )
        now = self._players_of(team)
        kept = [self.old.numbers[seating.player_id] for seating in seatings if seating.stays_for]
        if not theirs or (kept and set(now) <= {*kept, *self._began(theirs[-1], team.id)}):
            return
        began = self._began(theirs[-1], team.id)
        pairs = [(old, new) for old, new in zip(began, now, strict=False) if old not in now]
        if theirs[-1].decided:
            others = {self.old.numbers[seating.player_id] for seating in seatings}.difference(began, now)
            pairs += [(old, new) for old in sorted(others) for new in now]
        yield from (self._deed("Replace", team=team.id, old=old, new=new) for old, new in pairs)

    def _basis(self) -> str:
        results = [
            [
                self.old.games[match.game_id].code,
                match.winner_id,
                [match.first_points, match.second_points] if self.has_two_stages else None,
            ]
            for match in self.played
            if match.decided
        ]
        return _digest(json.dumps(sorted(results)))

    def _ranking(self) -> dict[str, Any]:
        ranks = {}
        left: set[int] = set()
        for pool in sorted({match.pool for match in self.matches if match.pool}):
            matches = [match for match in self.matches if match.pool == pool]
            if self.has_qualifying:
                ranks[str(pool)] = self._qualifying_ranks(matches)
            else:
                ranks[str(pool)], leavers = self._pool_ranks(matches)
                left |= leavers if self.row.revised_rules else set()
        return {"ranks": ranks, "left": sorted(left)}

    def _results(self, matches: Sequence[Row]) -> Iterator[tuple[dict[int, int], int | None, Row]]:
        """Gives each game's points by team, its winners, and its match. A game against a team that is out is a bye."""
        out = {team.id for team in self.teams.values() if team.out}
        out |= {
            team
            for match in self.played
            if match.disqualified
            for team in (match.first_id, match.second_id)
            if team != match.winner_id
        }
        for match in matches:
            teams = [team for source in json.loads(match.sources) if (team := self.at_place.get(source[1]))]
            still_in = [team for team in teams if team not in out]
            if match.decided:
                yield {match.first_id: match.first_points, match.second_id: match.second_points}, match.winner_id, match
            elif not match.game_id and len(still_in) < 2:
                had_it = [team for team in teams if self.old.byes[match.id] and len(teams) == 1]
                yield dict.fromkeys(teams, 0), next(iter(still_in or had_it), None), match

    def _qualifying_ranks(self, matches: Sequence[Row]) -> list[int]:
        begun = {match.round for match in self.played}
        won, played, scored, margin = Counter[Any](), Counter[Any](), Counter[Any](), Counter[Any]()
        for points, winner, match in self._results([match for match in matches if match.round in begun]):
            won[winner] += 1
            played.update(list(points) if match.decided else [winner])
            for team, theirs in points.items():
                scored[team] += theirs
                margin[team] += 2 * theirs - sum(points.values())
        in_order = [team for _place, team in sorted(self.at_place.items())]
        return sorted(
            in_order,
            key=lambda team: (self.teams[team].out_in_pools, -won[team], played[team], -margin[team], -scored[team]),
        )

    def _pool_ranks(self, matches: Sequence[Row]) -> tuple[list[int], set[int]]:
        results = [result for result in self._results(matches) if len(result[0]) == 2]
        leavers: set[int] = set()
        for points, winner, match in results:
            stayed_away = self.row.revised_rules and match.forfeited and not any(points.values())
            leavers |= {
                team
                for team in points
                if team != winner and (not match.decided or (stayed_away and self.teams[team].out_in_pools))
            }
        games = [
            (points, winner)
            for points, winner, _match in results
            if not (self.row.revised_rules and leavers & points.keys())
        ]
        won = Counter(winner for _points, winner in games)

        def merit(team: int) -> tuple[object, ...]:
            level = {other for other in self.teams if (other in leavers, won[other]) == (team in leavers, won[team])}
            among_level = sum(winner == team for points, winner in games if points.keys() <= level)
            theirs = [points for points, _winner in games if team in points]
            margin = sum(2 * points[team] - sum(points.values()) for points in theirs)
            return team in leavers, -won[team], -among_level, -margin, -sum(points[team] for points in theirs)

        places = sorted({source[1] for match in matches for source in json.loads(match.sources)} & self.at_place.keys())
        return sorted((self.at_place[place] for place in places), key=merit), leavers
