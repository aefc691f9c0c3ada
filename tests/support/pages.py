"""Pages as a person meets them, over Flask's test client: things are found by their role and their name.

    visitor = Visitor(app)
    page = visitor.get("/host/sign-in")
    board = page.press("Sign in", {"Your name": "Pat", "Password": "sample password"})
    assert "Round 1" in board
    visitor.send(board.sent)  # The same form, a second time.

A name is the whole of a label, or a compiled pattern to look for in it. A page never changes, so one that is kept
is a stale page. A browser's own checks, such as `required`, are not made: the server's are the ones under test.
"""

import re
from functools import cached_property
from urllib.parse import urldefrag, urljoin

from bs4 import BeautifulSoup

from tests.support.forms import Submission, fields_sent, value_shown
from tests.support.markup import name_of, role_of, shown_inside, text_of


class Visitor:
    """One browser, with its own cookies. `page` is the last that it opened."""

    agrees_to_previews = True
    """It goes straight on past the page that says what will change."""

    def __init__(self, app):
        self.app = app
        self.client = app.test_client()
        self.page = None

    def get(self, path):
        self.page = Page(self, self.client.get(path, follow_redirects=True))
        return self.page

    def send(self, submission):
        self.page = Page(self, submission.open_with(self.client), sent=submission)
        if self.agrees_to_previews and self.page.status == 409 and "Yes, do that" in self.page.response.text:
            return self.page.press("Yes, do that")
        return self.page


class Part:
    """An element and all that is inside it. `"words" in part` looks in the text that it shows."""

    def __init__(self, page, tag):
        self.page = page
        self.tag = tag

    @cached_property
    def text(self):
        return text_of(self.tag)

    @cached_property
    def name(self):
        return name_of(self.tag, self.page)

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return repr(self.text or self.name)

    def word_after(self, words):
        """For a code, a seed or a link that a sentence gives. The sentence's full stop is left off."""
        assert words in self
        return self.text.partition(words)[2].split()[0].rstrip(".,")

    def all(self, role, name=None):
        """Everything with this role and name, in the order of the page."""
        kind = _KIND_OF_ROLE.get(role, Part)
        parts = [kind(self.page, tag) for tag in shown_inside(self.tag) if role_of(tag) == role]
        return _named(parts, name)

    def one(self, role, name=None, near=None):
        """Where several have one name, `near` is some text that is closest to the one that is wanted."""
        found = self.all(role, name)
        assert found, f"no {role} is called {name!r}. There are {self.names(role)}, in: {self.text}"
        if near:
            assert near in self, f"{near!r} is not in: {self.text}"
            closest = min(part._distance_to(near) for part in found)
            found = [part for part in found if part._distance_to(near) == closest]
        assert all(part._does_the_same_as(found[0]) for part in found), f"more than one {role} is called {name!r}"
        return found[0]

    def names(self, role):
        return [part.name for part in self.all(role)]

    def button(self, name, near=None):
        return self.one("button", name, near)

    def link(self, name, near=None):
        return self.one("link", name, near)

    def field(self, label, near=None):
        return self.one("field", label, near)

    def row(self, name):
        return self.one("row", name)

    def heading(self, name):
        return self.one("heading", name)

    @property
    def alerts(self):
        """The text of each refusal and warning."""
        return [alert.text for alert in self.all("alert")]

    def press(self, name, fill=None, near=None):
        """Fills in the button's form by label, presses the button, and returns the page that answers."""
        return self.button(name, near).press(fill)

    def follow(self, name, near=None):
        return self.link(name, near).follow()

    def _distance_to(self, words):
        """The length of the least text that holds both this part and the words."""
        texts = (text_of(parent) for parent in self.tag.parents)
        return next(len(text) for text in texts if words in text)

    def _does_the_same_as(self, other):
        return self.tag is other.tag


class Page(Part):
    """Its markup is parsed only once something is asked of it."""

    def __init__(self, visitor, response, sent=None):
        self.page = self
        self.visitor = visitor
        self.response = response
        self.sent = sent
        """The submission that this page answers, if any."""
        self.status = response.status_code
        self.path = response.request.path

    @cached_property
    def tag(self):
        assert self.response.mimetype == "text/html", f"{self.path} is {self.response.mimetype}, not a page"
        return BeautifulSoup(self.response.text, "html.parser")

    @cached_property
    def with_id(self):
        return {tag["id"]: tag for tag in self.tag.find_all(id=True)}

    @cached_property
    def label_for(self):
        return {label["for"]: label for label in self.tag.find_all("label") if label.has_attr("for")}

    @property
    def buttons_that_send(self):
        return [button for button in self.all("button") if button.sends]

    def address_of(self, reference):
        """Where an href or an action on this page leads."""
        here = self.response.request.full_path.removesuffix("?")
        return urldefrag(urljoin(here, reference)).url

    def form_of(self, control):
        if control.has_attr("form"):
            return self.with_id[control["form"]]
        return control.find_parent("form")


class Link(Part):
    @property
    def path(self):
        return self.page.address_of(self.tag["href"])

    def follow(self):
        return self.page.visitor.get(self.path)

    def _does_the_same_as(self, other):
        return self.path == other.path


class Row(Part):
    @property
    def cells(self):
        """The text of each cell after the row's header."""
        return [cell.text for cell in self.all("cell") if cell.tag.get("scope") != "row"]


class Field(Part):
    @property
    def value(self):
        """Its text, the text of its chosen option, or whether it is ticked."""
        return value_shown(self.tag)

    @property
    def options(self):
        return [text_of(option) for option in self.tag.find_all("option")]


class Button(Part):
    @property
    def sends(self):
        submits = self.tag.get("type", "submit") == "submit" and not self.tag.has_attr("disabled")
        return submits and self._form is not None

    @property
    def fields(self):
        """Those of its form that a person can fill in."""
        return [field for field in self.page.all("field") if self.page.form_of(field.tag) is self._form]

    def submission(self, fill=None):
        """What pressing it would send.

        `fill` maps a label or a Field to text, an option's text, True or False for a tick, or a file's bytes.
        """
        assert self.sends, f"{self.name!r} sends no form"
        everywhere = self.page.tag.find_all(["button", "input", "select", "textarea"])
        controls = [control for control in everywhere if self.page.form_of(control) is self._form]
        return Submission(
            method=self.tag.get("formmethod", self._form.get("method", "get")).upper(),
            path=self.page.address_of(self.tag.get("formaction", self._form.get("action", ""))),
            fields=tuple(fields_sent(controls, self.tag, self._by_control(fill or {}))),
        )

    def press(self, fill=None):
        return self.page.visitor.send(self.submission(fill))

    @cached_property
    def _form(self):
        return self.page.form_of(self.tag)

    def _by_control(self, fill):
        fields = self.fields if fill else []
        filled = {}
        for label, value in fill.items():
            found = _named(fields, label)
            assert len(found) == 1, f"{len(found)} fields are {label!r}, among {[field.name for field in fields]}"
            filled[id(found[0].tag)] = value  # Tags that look alike are equal, so a tag cannot be the key.
        return filled

    def _does_the_same_as(self, other):
        return self.tag is other.tag or self.submission() == other.submission()


_KIND_OF_ROLE = {"button": Button, "field": Field, "link": Link, "row": Row}


def _named(parts, name):
    if name is None:
        return parts
    if isinstance(name, Part):
        return [part for part in parts if part.tag is name.tag]
    if isinstance(name, re.Pattern):
        return [part for part in parts if name.search(part.name)]
    return [part for part in parts if part.name == name]
