"""Fields that several of the hosts' forms use."""

from collections.abc import Mapping
from typing import Any

from wtforms import SelectChoice, StringField, TextAreaField, ValidationError
from wtforms.validators import DataRequired, Length

from sheets.rules.reading import InvalidError
from sheets.web.host.forms.typed import read_figure


def tidy(text: str | None) -> str:
    return " ".join((text or "").split())


def line(label: str, longest: int, required: bool = True, tall: bool = False, **more: Any) -> Any:
    """Text that is stored on one line. A `tall` box shows several lines of it."""
    too_long = Length(max=longest, message=f"This is longer than {longest} characters.")
    too_long.field_flags = {}  # No maxlength: a browser would cut pasted text short in silence.
    validators = [DataRequired("This is needed."), too_long] if required else [too_long]
    field = TextAreaField if tall else StringField
    return field(label, validators, filters=[tidy], **more)


class FigureField(StringField):
    """A whole number, or None when empty. It is shown again just as it was typed."""

    number: int | None = None

    def __init__(self, label: str, least: int, most: int, required: bool = False, **more: Any) -> None:
        # A phone's number pad may have no minus.
        super().__init__(label, render_kw={"inputmode": "numeric"} if least >= 0 else {}, **more)
        self._least = least
        self._most = most
        self._required = required

    def pre_validate(self, form: Any) -> None:
        try:
            self.number = read_figure("" if self.data is None else str(self.data), "This")
        except InvalidError as error:
            raise ValidationError(str(error)) from error
        if self.number is None and not self._required:
            return
        if self.number is None or not self._least <= self.number <= self._most:
            raise ValidationError(f"This must be a number from {self._least} to {self._most}.")


def choices(labels: Mapping[Any, str]) -> list[SelectChoice]:
    return [SelectChoice(str(value), label) for value, label in labels.items()]
