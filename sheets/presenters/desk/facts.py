"""What a host's page showed, in pieces that an action can depend on (web/host/stale.py).

Each function takes the ids in an action's address, and always gives a fact about the same subjects.
"""

from dataclasses import dataclass

from sheets.draws.progress import FixtureState
from sheets.events.games import fingerprint_of, hosted_part, sheet_of
from sheets.events.paper.photos import photo_of
from sheets.events.setup.rule_sets import rules_on_offer
from sheets.ledger.absences import seated
from sheets.ledger.history import cell_labels, cells_of
from sheets.ledger.sheet import standing_signatures
from sheets.presenters.desk.differences import differences_on
from sheets.rules.seats import SEATS, TEAMS
from sheets.rules.words import count_of, figure, hand_name, team_name
from sheets.store.event_models import Dispute, Event, RoundOfPlay, ScheduledGame, Table
from sheets.store.queries.disputes import disputes_of_game
from sheets.store.queries.games import open_games_of_round
from sheets.store.queries.rows import get_row
from sheets.store.queries.tournaments import champions_of
from sheets.store.tournament_models import Player, TeamRow, Tournament
from sheets.tournaments.champions import places_of
from sheets.tournaments.state import progress_of


@dataclass(frozen=True, kw_only=True)
class Fact:
    subject: str
    value: object
    """Plain values, which are written out the same way by every process."""
    news: str
    """What to tell a host whose page had another value."""


def _columns(row: object, *names: str) -> list[object]:
    return [getattr(row, name) for name in names]


def seats(game_id: int) -> list[Fact]:
    sheet = sheet_of(get_row(ScheduledGame, game_id))
    names = [seated(sheet).players[seat] for seat in SEATS]
    return [Fact(subject="seats", value=names, news=f"The players are now, clockwise, {', '.join(names)}.")]


def claim(game_id: int) -> list[Fact]:
    game = get_row(ScheduledGame, game_id)
    place = f"at table {game.table.number}" if game.table else "at some table"
    news = f"A phone {place} has taken this game since." if game.claimed_at else "No phone has this game now."
    return [Fact(subject="claim", value=(game.sheet_id, game.claimed_at), news=news)]


def table(game_id: int) -> list[Fact]:
    game = get_row(ScheduledGame, game_id)
    news = f"The game is now at table {game.table.number}." if game.table else "The game has no table now."
    return [Fact(subject="table", value=game.table_id, news=news)]


def given_tables(round_id: int) -> list[Fact]:
    round_ = get_row(RoundOfPlay, round_id)
    given = [game.id for game in open_games_of_round(round_) if game.table_was_given]
    return [Fact(subject="tables", value=given, news=f"The tables given out for {round_.name} have changed.")]


def scorekeeper(game_id: int) -> list[Fact]:
    sheet = sheet_of(get_row(ScheduledGame, game_id))
    value = (sheet.pen_phone, hosted_part(sheet).pen_asked_by)
    return [Fact(subject="scorekeeper", value=value, news="Another phone keeps the score now, or asks to.")]


def game_clock(game_id: int) -> list[Fact]:
    hosted = hosted_part(sheet_of(get_row(ScheduledGame, game_id)))
    value = (hosted.clock, hosted.time_call)
    return [Fact(subject="clock", value=value, news="A host has changed this table's time.")]


def round_clock(round_id: int) -> list[Fact]:
    round_ = get_row(RoundOfPlay, round_id)
    value = _columns(round_, "started_at", "minutes", "called_at")
    return [Fact(subject="clock", value=value, news=f"The clock of {round_.name} has been changed.")]


def result(game_id: int) -> list[Fact]:
    game = get_row(ScheduledGame, game_id)
    sheet = sheet_of(game)
    signed_at = [signature.at for signature in standing_signatures(sheet)]
    approvals = (signed_at, hosted_part(sheet).accepted is not None)
    tallies = sheet.play.result.tallies
    scores = ", ".join(f"{team_name(seated(sheet), team)} {figure(tallies[team].score)}" for team in TEAMS)
    return [
        Fact(subject="score", value=fingerprint_of(game, sheet), news=f"The score has changed. It is now {scores}."),
        Fact(subject="approvals", value=approvals, news="The sheet has been signed, accepted or reopened."),
    ]


def photo(game_id: int) -> list[Fact]:
    attached = photo_of(get_row(ScheduledGame, game_id))
    if attached is None:
        return [Fact(subject="photo", value=None, news="This game has no photo now.")]
    value = (attached.at, len(attached.jpeg))
    return [Fact(subject="photo", value=value, news="This game's photo has been added or changed.")]


def hands(game_id: int) -> list[Fact]:
    play = sheet_of(get_row(ScheduledGame, game_id)).play
    setup = play.game.setup
    labels = cell_labels(setup)
    count = len(play.game.hands)
    facts = [
        *seats(game_id),
        Fact(subject="dealer", value=setup.first_dealer, news=f"{setup.players[setup.first_dealer]} dealt first."),
        Fact(subject="hands", value=count, news=f"The sheet now has {count_of(count, 'hand')}."),
    ]
    for number, hand in enumerate(play.game.hands, 1):
        boxes = ", ".join(f"{labels[cell]} {value}" for cell, value in cells_of(hand).items())
        name = hand_name(setup, number)
        facts.append(Fact(subject=name, value=boxes, news=f"{name} now has {boxes}."))
    return facts


def differences(game_id: int) -> list[Fact]:
    found = differences_on(sheet_of(get_row(ScheduledGame, game_id)))
    return [Fact(subject="differences", value=found, news="The differences on this sheet have changed.")]


def open_disputes(game_id: int) -> list[Fact]:
    ids = [dispute.id for dispute in disputes_of_game(game_id) if not dispute.closed_at]
    return [Fact(subject="disputes", value=ids, news=f"This game now has {count_of(len(ids), 'open dispute')}.")]


def dispute(dispute_id: int) -> list[Fact]:
    found = get_row(Dispute, dispute_id)
    return [
        Fact(subject="about", value=(found.kind, found.hand_id), news="Its kind or its hand has changed."),
        Fact(subject="heard", value=len(found.testimonies), news="Another statement has been recorded."),
    ]


def teams(tournament_id: int) -> list[Fact]:
    tournament = get_row(Tournament, tournament_id)
    value = [_columns(team, "id", "one_id", "two_id", "out") for team in tournament.teams]
    playing = sum(not team.out for team in tournament.teams)
    news = f"The teams have changed: {tournament.name} now has {count_of(playing, 'team')}."
    return [Fact(subject="teams", value=value, news=news)]


def draw(tournament_id: int) -> list[Fact]:
    tournament = get_row(Tournament, tournament_id)
    places = [(team.id, team.place) for team in tournament.teams if team.place]
    pairings = [(match.round, match.sources) for match in tournament.matches]
    if not pairings:
        news = "There is no draw now."
    elif tournament.seed and not tournament.changed_by_hand:
        news = f"It has been drawn again, with seed {tournament.seed}."
    else:
        news = "The pairings have changed."
    return [*teams(tournament_id), Fact(subject="draw", value=(places, pairings), news=news)]


def games_to_publish(tournament_id: int) -> list[Fact]:
    fixtures = progress_of(get_row(Tournament, tournament_id)).fixtures.values()
    ready = [fixture.sides for fixture in fixtures if fixture.state is FixtureState.READY]
    news = "The games waiting to be published have changed."
    return [*draw(tournament_id), Fact(subject="ready", value=ready, news=news)]


def winners(tournament_id: int) -> list[Fact]:
    tournament = get_row(Tournament, tournament_id)
    results = [(match.decided, match.winner_id) for match in tournament.matches]
    finishes = [(team.id, team.finish) for team in tournament.teams if team.finish]
    return [Fact(subject="winners", value=(results, finishes), news="A result, or the winners, have changed.")]


def start_times(tournament_id: int) -> list[Fact]:
    times = [round_.starts_at for round_ in get_row(Tournament, tournament_id).rounds]
    return [Fact(subject="start", value=times, news="A round's start time has changed.")]


def tournament_details(tournament_id: int) -> list[Fact]:
    tournament = get_row(Tournament, tournament_id)
    value = _columns(tournament, "name", "rules", "form", "pools", "going_on", "random_partners", "break_minutes")
    value += _columns(tournament, "winners_gift", "runners_up_gift", "consolation", "third_place", "later_rules")
    value += _columns(tournament, "qualifying_rounds", "open_until")
    return [Fact(subject="details", value=value, news=f"A host has changed the details of {tournament.name}.")]


def club_words(event_id: int) -> list[Fact]:
    words = get_row(Event, event_id).club_words
    return [Fact(subject="words", value=words, news="A host has changed the club's words.")]


def team(team_id: int) -> list[Fact]:
    found = get_row(TeamRow, team_id)
    news = f"{found.name} are out of the tournament." if found.out else f"The team is now {found.name}."
    return [Fact(subject="team", value=_columns(found, "one_id", "two_id", "out", "finish"), news=news)]


def qualifiers(event_id: int) -> list[Fact]:
    places = places_of(get_row(Event, event_id))
    value = [(place.team.name, place.points) for place in places if place.team]
    champions = champions_of(event_id)
    return [
        Fact(subject="qualifiers", value=value, news="The qualifiers, or their points, have changed."),
        Fact(subject="seed", value=champions and champions.seed, news="The champions' draw has changed."),
    ]


def points(event_id: int) -> list[Fact]:
    value = _columns(get_row(Event, event_id), "win_points", "loss_points", "bye_points", "points_are_scores")
    return [Fact(subject="points", value=value, news="A host has changed how points are earned.")]


def event_details(event_id: int) -> list[Fact]:
    event = get_row(Event, event_id)
    value = [*_columns(event, "name", "starts_on", "ends_on", "zone", "rules"), len(event.tables)]
    return [Fact(subject="event", value=value, news=f"A host has changed the details or the rules of {event.name}.")]


def card_address(event_id: int) -> list[Fact]:
    address = get_row(Event, event_id).card_address
    return [Fact(subject="address", value=address, news=f"The address on the cards is now {address}.")]


def card_code(table_id: int) -> list[Fact]:
    found = get_row(Table, table_id)
    return [Fact(subject="code", value=found.code, news=f"Table {found.number} has a new code already.")]


def rule_set(event_id: int, key: str) -> list[Fact]:
    offer = rules_on_offer(get_row(Event, event_id)).get(key)
    return [Fact(subject="rules", value=offer and offer.rules, news="A host has changed these rules.")]


def player(player_id: int) -> list[Fact]:
    found = get_row(Player, player_id)
    value = _columns(found, "name", "nickname", "partner", "team", "guest")
    return [Fact(subject="player", value=value, news=f"A host has changed the details of {found.name}.")]
