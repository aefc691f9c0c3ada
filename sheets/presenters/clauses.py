"""The clauses as one game plays them: with its settings, its house rules, and its club's own words."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from sheets.desk.events.setup.club_words import TOPICS
from sheets.rules.clause import Clause
from sheets.rules.formats import FORMAT_RULES
from sheets.rules.house import house_rules
from sheets.rules.rule_book import BIDDING, CLAUSES, PLAY, RULE_BOOK, SCORING, THE_END
from sheets.rules.settings import PRINTED_UNDER_BIDDING, PRINTED_UNDER_OFFENCES, PRINTED_UNDER_THE_END, SETTINGS, Rules
from sheets.rules.words import fill_in, setting_text

Book = dict[str, list[Clause]]
"""By section."""

AT_THIS_CLUB = "At this club"

_SECTIONS = {
    **dict.fromkeys(("bidding", *PRINTED_UNDER_BIDDING), BIDDING),
    **dict.fromkeys(("renege_tricks", *PRINTED_UNDER_OFFENCES), PLAY),
    **dict.fromkeys(PRINTED_UNDER_THE_END, THE_END),
}
_KINDS = {
    **dict.fromkeys(("renege_tricks", "renege_tricks_to", "reneges_lose"), "renege"),
    **dict.fromkeys(("misdeals_lose_deal", "misdeal"), "misdeal"),
}


def book_of(rules: Rules, club_words: Mapping[str, str]) -> Book:
    """Gives the clauses that are in force, with their blanks filled."""
    book = {
        AT_THIS_CLUB: [_own(topic, TOPICS[topic], f"{TOPICS[topic]}: {text}") for topic, text in club_words.items()]
    }
    for section, clauses in RULE_BOOK.items():
        in_force = [clause for clause in clauses if is_in_force(clause, rules, club_words)]
        book[section] = [replace(clause, text=fill_in(clause.text, rules)) for clause in in_force]
    book[BIDDING] += _of_the_format(rules)
    for key, sentence in house_rules(rules).items():
        book[_SECTIONS.get(key, SCORING)].append(_own(key, SETTINGS[key].label, sentence))
    return {section: clauses for section, clauses in book.items() if clauses}


def is_in_force(clause: Clause, rules: Rules, club_words: Mapping[str, str]) -> bool:
    is_replaced = any(name in club_words or getattr(rules, name, None) is not None for name in clause.unless)
    return not is_replaced and not (clause.needs and getattr(rules, clause.needs) is None)


def _own(name: str, title: str, text: str) -> Clause:
    return Clause(key=f"own-{name}", title=title, text=text, standing="house", kind=_KINDS.get(name, "rules"))


def _of_the_format(rules: Rules) -> Iterator[Clause]:
    if rules.alt:
        least = fill_in("[ The nil bidder's partner bids at least {suicide_least}.]", rules)
        text = f"{setting_text('alt', rules)}: {FORMAT_RULES[rules.alt]}{least}"
        yield Clause(key="own-alt", title="The format", text=text, standing="usual", kind="misbid")


def title_of_clause(key: str | None) -> str:
    """Works for any game, so that a ruling can be listed without its sheet."""
    name = (key or "").removeprefix("own-")
    if key in CLAUSES:
        return CLAUSES[key].title
    return SETTINGS[name].label if name in SETTINGS else TOPICS.get(name, "")


def clauses_matching(book: Book, wanted: str) -> Book:
    """Goes by words' stems, as static/pages/search.js does, so that "reneged" finds "renege"."""
    stems = [re.sub(r"(\w{3,}?)(ing|ed|es|s)$", r"\1", word) for word in re.findall(r"\w+", wanted.lower())]

    def matches(section: str, clause: Clause) -> bool:
        text = f"{section} {clause.title} {clause.text} {clause.words}".lower()
        return all(re.search(rf"\b{stem}", text) for stem in stems)

    found = {section: [clause for clause in clauses if matches(section, clause)] for section, clauses in book.items()}
    return {section: clauses for section, clauses in found.items() if clauses}
