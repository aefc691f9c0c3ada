"""The roster: registering, checking in, and name tags."""

from flask import Response, render_template, request, url_for
from wtforms import BooleanField, Form, SelectField

from sheets.desk.events.people import came_before
from sheets.desk.events.registration import roster
from sheets.desk.events.registration.erasing import erase_details
from sheets.desk.events.roster_search import players_matching, without_partners
from sheets.desk.events.weekends import get_player, weekend_of
from sheets.disputes.casebook import histories_of
from sheets.printing.pdf import tags_pdf
from sheets.printing.tags import STOCKS, tag_of
from sheets.rules.gamefile import MAX_NAME
from sheets.rules.reading import InvalidError, read_choice
from sheets.rules.registration import MAX_FULL_NAME, MAX_TEAM_NAME, Registration
from sheets.rules.words import count_of
from sheets.store.event_models import Event
from sheets.store.queries.people import records_of_person
from sheets.store.queries.rows import get_row
from sheets.store.tournament_models import PlayerRow
from sheets.web.downloads import pdf_response
from sheets.web.host.action import (
    Done,
    FormData,
    back_to,
    button_action,
    button_value,
    confirmation,
    form_action,
    form_for,
    submitted,
)
from sheets.web.host.forms.fields import choices, line
from sheets.web.host.gate import blueprint
from sheets.weekend.people import person_of


class PlayerForm(Form):
    name = line("Name", MAX_FULL_NAME)
    nickname = line(
        "Nickname", MAX_NAME, required=False, description="Public pages and new sheets show it in place of the name."
    )
    partner = line("Usual partner", MAX_FULL_NAME, required=False)
    team = line("Their team's name", MAX_TEAM_NAME, required=False)
    guest = BooleanField("A guest, who does not play")

    def __init__(self, sent: FormData, player: PlayerRow | None = None) -> None:
        super().__init__(sent, obj=player)

    def registration(self) -> Registration:
        return Registration(
            name=self.name.data,
            nickname=self.nickname.data or None,
            partner=self.partner.data or None,
            guest=self.guest.data,
            team=self.team.data or None,
        )


class PartnersForm(Form):
    one = SelectField("Player")
    other = SelectField("Partner")

    def __init__(self, sent: FormData, event_id: int) -> None:
        self.alone = without_partners(weekend_of(event_id))
        waiting = [player.id for player in self.alone if player.checked_in]
        super().__init__(sent, data=dict(zip(("one", "other"), waiting, strict=False)))
        names = {player.id: player.shown_as + (", here" if player.checked_in else "") for player in self.alone}
        self.one.choices = self.other.choices = choices({0: "Choose", **names})

    def players(self) -> list[PlayerRow]:
        chosen = [player for player in self.alone if str(player.id) in (self.one.data, self.other.data)]
        if len(chosen) != 2:
            raise InvalidError("Choose two different players.")
        return [get_row(PlayerRow, player.id) for player in chosen]


class SamePersonForm(Form):
    other = SelectField("The same person as")

    def __init__(self, sent: FormData, player: PlayerRow) -> None:
        super().__init__(sent)
        here = {
            one.id: f"{one.name}, number {one.number}"
            for one in weekend_of(player.event_id).roster
            if one.id != player.id
        }
        before = {one.id: f"{one.name}, at {one.event.name}" for one in came_before(player.event_id)}
        self.other.choices = choices({"": "Choose", **here, **before})


@blueprint.get("/events/<int:event_id>/roster")
def roster_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    players = weekend_of(event_id).roster
    wanted = request.args.get("find", "")
    return render_template(
        "host/roster/roster.html",
        event=event,
        form=form_for(PlayerForm),
        partners_form=form_for(PartnersForm, event_id),
        players=players,
        barred=weekend_of(event_id).barred,
        found=players_matching(players, wanted),
        wanted=wanted,
        came_before=came_before(event_id),
        stocks=STOCKS,
    )


@blueprint.post("/events/<int:event_id>/roster/returning")
@button_action(back_to(".roster_page"))
def register_returning(event_id: int) -> Done:
    ticked = request.form.getlist("ticked", int)
    people = [player for player in came_before(get_row(Event, event_id).id) if player.id in ticked]
    if not people:
        raise InvalidError("Tick those who have come again.")
    roster.add_returning(event_id, people)
    return Done(f"registered {count_of(len(people), 'player')} from earlier events.")


@blueprint.post("/events/<int:event_id>/roster")
@form_action(roster_page)
def register_player(event_id: int) -> Done:
    event = get_row(Event, event_id)
    player = roster.add_player(event.id, submitted(PlayerForm).registration(), confirmation())
    return Done(
        f"registered {player.name}, as number {player.number}.",
        notice=f"{player.name} is registered, as number {player.number}.",
        then=url_for(".roster_page", event_id=event_id, adding="yes"),
    )


@blueprint.post("/events/<int:event_id>/roster/partners")
@form_action(roster_page)
def make_partners(event_id: int) -> Done:
    one, other = submitted(PartnersForm, get_row(Event, event_id).id).players()
    roster.make_partners(one, other)
    return Done(f"made {one.shown_as} and {other.shown_as} partners.")


@blueprint.get("/players/<int:player_id>")
def player_page(player_id: int) -> str:
    player = get_row(PlayerRow, get_player(player_id).id)
    return render_template(
        "host/roster/player.html",
        event=get_row(Event, player.event_id),
        player=player,
        history=histories_of(player.event, [person_of(get_player(player_id))])[0],
        form=form_for(PlayerForm, player),
        same_form=form_for(SamePersonForm, player),
        other_events=[other for other in records_of_person(player.person) if other.event_id != player.event_id],
        stocks=STOCKS,
    )


def _roster_of_player(player_id: int) -> str:
    return url_for(".roster_page", event_id=get_row(PlayerRow, player_id).event_id)


def _place_on_roster(player_id: int) -> str:
    return f"{_roster_of_player(player_id)}#player-{player_id}"


@blueprint.post("/players/<int:player_id>")
@form_action(player_page)
def change_player(player_id: int) -> Done:
    player = get_row(PlayerRow, player_id)
    roster.change_player(player, submitted(PlayerForm, player).registration())
    return Done(f"changed the details of {player.name}, number {player.number}.", then=_place_on_roster(player_id))


@blueprint.post("/players/<int:player_id>/same")
@form_action(player_page)
def join_records(player_id: int) -> Done:
    player = get_row(PlayerRow, player_id)
    chosen = submitted(SamePersonForm, player).other.data
    if not chosen:
        raise InvalidError("Choose who else this is.")
    other = get_row(PlayerRow, int(chosen))
    roster.join_records(player, other)
    return Done(f"said that {player.name}, number {player.number}, is the same person as {other.name}.")


@blueprint.post("/players/<int:player_id>/check-in")
@button_action(_place_on_roster)
def check_in(player_id: int) -> Done:
    player = get_row(PlayerRow, player_id)
    here = bool(button_value())
    roster.check_in(player, here)
    return Done(f"checked {player.name} in." if here else f"took back {player.name}'s check-in.")


@blueprint.post("/players/<int:player_id>/erase")
@button_action(_place_on_roster)
def erase_player(player_id: int) -> Done:
    player = get_row(PlayerRow, player_id)
    erase_details(player)
    warning = "Signed sheets cannot change, and earlier backups and archives still have the details."
    return Done(f"erased the private details of {player.shown_as}.", warning=warning)


@blueprint.post("/players/<int:player_id>/remove")
@button_action(_roster_of_player)
def remove_player(player_id: int) -> Done:
    player = get_row(PlayerRow, player_id)
    roster.remove_player(player)
    return Done(f"took {player.name}, number {player.number}, off the roster.")


@blueprint.get("/events/<int:event_id>/tags.pdf")
def name_tags_pdf(event_id: int) -> Response:
    event = get_row(Event, event_id)
    only = request.args.get("player", type=int)
    stock = STOCKS[read_choice(request.args.get("stock", "5395"), "The kind of sheet", list(STOCKS))]
    tags = [tag_of(player) for player in weekend_of(event_id).roster if only in (None, player.id)]
    if not tags:
        raise InvalidError("There is nobody to print a tag for. Register them under People first.")
    return pdf_response(tags_pdf(event.name, tags, stock), "name-tags")
