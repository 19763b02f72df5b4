"""A glossary as a file: a page to print, a table, or cards for Anki."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Literal, NamedTuple

from isoline.advice.glossary import Entry, Glossary
from isoline.base.spreadsheets import formula_guard
from isoline.base.templates import templates_of
from isoline.engine.findings import Review
from isoline.languages.registry import language_for

_REACH = 10
_COLUMNS = ("word", "pronunciation", "part of speech", "level", "definition", "example", "uses")
_ANKI_HEADERS = "#separator:Tab\n#html:true\n#columns:Front\tBack\tTags\n#tags column:3\n"


class Heading(NamedTuple):
    title: str
    level: str

    @classmethod
    def of(cls, review: Review, file_stem: str) -> "Heading":
        """The text's own title, if it opens with one."""
        analysis = review.analysis
        opening = analysis[0].start if len(analysis) else len(analysis.text)
        titles = (heading.text for heading in analysis.headings if heading.start < opening)
        return cls(next(titles, file_stem), review.named_target)


class Handout(NamedTuple):
    write: Callable[[Glossary, Heading], str]
    signature: str
    """Near the start of every such file, so that only an earlier one is ever replaced."""


def numbered(definitions: Sequence[str], separator: str = " ") -> str:
    if len(definitions) < 2:
        return "".join(definitions)
    return separator.join(f"{n}. {definition}" for n, definition in enumerate(definitions, 1))


def _page(glossary: Glossary, heading: Heading) -> str:
    entries = glossary.in_text_order()
    languages = sorted({entry.language for entry in entries})
    credits = [language_for(code).open_lexicon().credit for code in languages]
    template = templates_of(__name__).get_template("page.html")
    return template.render(heading=heading, entries=entries, credits=credits, reach=_REACH)


def _table(glossary: Glossary, heading: Heading) -> str:
    rows = (
        (
            entry.word,
            entry.gloss.pronunciation,
            entry.gloss.part_of_speech,
            entry.grade or entry.level,
            numbered(entry.gloss.definitions),
            str(entry.example),
            str(entry.uses),
        )
        for entry in glossary.in_text_order()
    )
    guarded = ([formula_guard(cell) + cell for cell in row] for row in rows)
    # Without the byte order mark, Excel takes the file for a legacy encoding.
    return "\ufeff" + _delimited([_COLUMNS, *guarded], ",", csv.QUOTE_MINIMAL)


def _cards(glossary: Glossary, heading: Heading) -> str:
    # Anki skips a line that starts with an unquoted "#".
    return _ANKI_HEADERS + _delimited(map(_card, glossary.in_text_order()), "\t", csv.QUOTE_ALL)


def _card(entry: Entry) -> tuple[str, str, str]:
    """Anki takes notes with one front for the same. The sentence keeps two senses apart."""
    before, focus, after = map(_as_field, entry.example.within(_REACH))
    front = f"<b>{_as_field(entry.word)}</b><br><br>{before}<u>{focus}</u>{after}"
    back = [
        _as_field(entry.gloss.pronunciation),
        f"<i>{entry.gloss.part_of_speech}</i>",
        numbered(list(map(_as_field, entry.gloss.definitions)), "<br>"),
    ]
    tag = entry.grade.removeprefix("about ").replace(" ", "") or entry.level
    return front, "<br>".join(filter(None, back)), f"isoline {tag}"


def _as_field(text: str) -> str:
    """Anki would play "[sound:…]"."""
    return escape(text, quote=False).replace("[", "&#91;")


def _delimited(rows: Iterable[Sequence[str]], delimiter: str, quoting: Literal[0, 1]) -> str:
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, quoting=quoting, lineterminator="\n").writerows(rows)
    return file.getvalue()


HANDOUTS = {
    "html": Handout(_page, '<meta name="isoline" content="glossary">'),
    "csv": Handout(_table, ",".join(_COLUMNS)),
    "anki": Handout(_cards, _ANKI_HEADERS),
}
