"""How a host finds a form on a real page, fills it in and sends it. A form goes by the name of its route's function."""

import re
from dataclasses import dataclass, replace

from werkzeug.datastructures import MultiDict

from tests.support.desk import HostDesk
from tests.support.forms import Submission
from tests.support.pages import Button, Page
from tests.weekend.room import answered

# The buttons on a page that asks before it acts.
_GO_ON = "button:is([name=despite], [name=shown]), input[name=despite] + button"
_MAY_ASK = re.compile('name="(despite|shown)"')
_WARNING = re.compile(r'class="warning[^>]*>(?:\s*<p role="status">)?\s*([^<]+)')


@dataclass(frozen=True, kw_only=True)
class Form:
    """Filled in, and not yet sent. The longer it is kept, the more stale it is."""

    host: HostDesk
    action: str
    submission: Submission


def open_page(room, path):
    page = room.dice.one_of(room.hosts).get(path)
    answered(page.response)
    return page


def form_on(room, path, action, **how):
    return form_in(room, open_page(room, path), action, **how)


def form_in(room, page, action, *, at_random=True, button=None, first=False, ticks=0, if_asked=None, **typed):
    """One of the page's forms for this action, with `typed` put in by the fields' names.

    Other lists and radio buttons are chosen `at_random`, and other text that is required is made up.
    `button` is the value of the button to press, unless it is the `first`. `ticks` is how many of a list of people
    to tick, and `if_asked` is for fields that the form does not always have.
    """
    buttons = [Button(page, tag) for tag in page.tag.find_all("button")]
    buttons = [found for found in buttons if found.sends and _action_of(room, found) == action]
    buttons = buttons[:1] if first else buttons
    pressed = room.dice.one_of(found for found in buttons if button in (None, found.tag.get("value", "")))
    controls = page.form_of(pressed.tag).find_all(["input", "select", "textarea"])
    names = {control.get("name") for control in controls}
    assert set(typed) <= names, f"The form of {action} lacks {set(typed) - names}"

    fields = MultiDict(pressed.submission().fields)
    asked = {name: value for name, value in (if_asked or {}).items() if name in names}
    for name, value in {**_made_up(room.dice, controls, at_random), **asked, **typed}.items():
        fields[name] = value
    if ticks:
        offered = [control["value"] for control in controls if control.get("name") == "ticked"]
        fields.setlist("ticked", room.dice.sample(offered, min(ticks, len(offered))))
    submission = Submission(method="POST", path=_path_of(pressed), fields=tuple(fields.items(multi=True)))
    return Form(host=page.visitor, action=action, submission=submission)


def signed_in_again(room, form):
    """Gives the form as it would be sent by a host who had since had to sign in again."""
    host = room.hosts[0]
    token = host.get("/host/more").tag.find("input", {"name": "csrf_token"})["value"]
    fields = tuple((name, token if name == "csrf_token" else value) for name, value in form.submission.fields)
    return replace(form, host=host, submission=replace(form.submission, fields=fields))


def _path_of(button):
    form = button.page.form_of(button.tag)
    return button.page.address_of(button.tag.get("formaction", form.get("action", "")))


def _action_of(room, button):
    if button.page.form_of(button.tag).get("method") != "post":
        return None
    endpoint, _ids = room.app.url_map.bind("").match(_path_of(button).partition("?")[0], "POST")
    return endpoint.removeprefix("host.")


def _made_up(dice, controls, at_random):
    options = {}
    for control in controls:
        name = control.get("name")
        if control.name == "select" and at_random:
            options[name] = [
                option["value"] for option in control.find_all("option") if option["value"] not in ("", "0")
            ]
        elif control.get("type") == "radio" and at_random:
            options.setdefault(name, []).append(control["value"])
        elif control.has_attr("required") and control.name != "select":
            options[name] = [control.get("value") or control.get_text().strip() or "Some words."]
    chosen = {name: dice.one_of(values) for name, values in options.items()}
    if "other" in chosen:  # The second of two teams.
        chosen["other"] = dice.one_of(team for team in options["other"] if team != chosen["one"])
    return chosen


def send(room, form):
    """Sends the form, and goes on if the answer asks first. Returns whether anything was done."""
    page, wrote = _send_once(room, form, form.submission)
    for _question in range(3):
        if wrote or not (_MAY_ASK.search(page.response.text) and (answers := page.tag.select(_GO_ON))):
            break
        answer = room.dice.one_of(answers)
        page, wrote = _send_once(room, form, Button(page, answer).submission())
    # To save time, the page that follows a success is not always opened.
    if page.response.location and (not wrote or room.dice.chance(0.25)):
        page = form.host.get(page.response.location)
        answered(page.response)
    if wrote:
        room.done[form.action] += 1
    else:
        room.note(f"  Nothing was done: {_WARNING.findall(page.response.text)}")
    return wrote


def _send_once(room, form, submission):
    def post():
        response = form.host.client.post(submission.path, data=submission.as_posted())
        return Page(form.host, answered(response))

    shown = " ".join(f"{name}={value}" for name, value in submission.fields if value and _is_worth_noting(name))
    return room.send(f"{form.action} {submission.path} {shown}", post)


def _is_worth_noting(name):
    return name not in ("csrf_token", "once", "had_seen", "photo") and not name.startswith("rules-")
