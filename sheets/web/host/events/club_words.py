"""The club's own words for what the score sheet cannot see."""

from flask import render_template, url_for
from wtforms import Form

from sheets.desk.events.setup.club_words import MAX_CLUB_WORDS, TOPICS, club_words_of, set_club_words
from sheets.store.event_models import Event
from sheets.store.queries.rows import get_row
from sheets.web.host.action import Done, FormData, form_action, form_for, submitted
from sheets.web.host.forms.fields import line
from sheets.web.host.gate import blueprint


class ClubWordsForm(Form):
    deck = line(TOPICS["deck"], MAX_CLUB_WORDS, required=False, tall=True)
    deal = line(TOPICS["deal"], MAX_CLUB_WORDS, required=False, tall=True)
    misdeal = line(TOPICS["misdeal"], MAX_CLUB_WORDS, required=False, tall=True)
    conduct = line(TOPICS["conduct"], MAX_CLUB_WORDS, required=False, tall=True)
    other = line(TOPICS["other"], MAX_CLUB_WORDS, required=False, tall=True)

    def __init__(self, sent: FormData, event: Event) -> None:
        super().__init__(sent, data=club_words_of(event))


@blueprint.get("/events/<int:event_id>/club-words")
def club_words_page(event_id: int) -> str:
    event = get_row(Event, event_id)
    return render_template("host/events/club_words.html", event=event, form=form_for(ClubWordsForm, event))


@blueprint.post("/events/<int:event_id>/club-words")
@form_action(club_words_page)
def change_club_words(event_id: int) -> Done:
    event = get_row(Event, event_id)
    set_club_words(event, submitted(ClubWordsForm, event).data)
    return Done("changed the club's own words.", then=url_for(".rule_sets_page", event_id=event_id))
