"""Reads LaTeX from left to right, however deeply its groups nest."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial

from isoline.prose.block import OMISSION, Fragment
from isoline.prose.builder import Builder
from isoline.prose.latex import commands
from isoline.prose.latex.arguments import ArgumentFinder
from isoline.prose.latex.expansion import Expander, is_only_layout, opened_by, write
from isoline.prose.latex.macros import Macro
from isoline.prose.latex.regions import OPENER, QUOTATION, VERBATIM, region_at
from isoline.prose.leftovers import has_running_words
from isoline.prose.scanning import Lookahead, ends_line, interrupts_sentence, starts_line

_IN_PARAGRAPH = r"\n(?![ \t]*\n)"
_TOKEN = re.compile(
    r"(?=[\\%$\n{}&~`'|-])(?:(?P<comment>%.*+)|(?P<blank>\n[ \t]*+(?=\n))"
    rf"|(?P<region>{OPENER})"
    rf"|(?P<display>\$\$(?:[^$\n]|{_IN_PARAGRAPH})++\$\$"
    rf"|\\\[(?:[^\\\n]|\\[^\[\]]|{_IN_PARAGRAPH})*+\\\])"
    r"|(?P<note_mark>(?<=[.,;:!?])\$(?:\{\})?\^(?:\{[^{}$]{1,20}+\}|\\?\w++|\*)\$)"
    # A bar prints as a dash in text, so a pair of them is the shortvrb package's code.
    rf"|(?P<placeholder>{VERBATIM}|\|[^|\s][^|\n]{{0,100}}+\|"
    rf"|\$(?:\\(?:text[a-z]*+|mbox)\{{[^{{}}\n]*+\}}|[^$\\\n]|\\.|{_IN_PARAGRAPH})++\$"
    rf"|\\\((?:[^\\\n]|\\[^()]|{_IN_PARAGRAPH})*+\\\)|\\url\{{[^{{}}\s]*+\}}|\{{\\tt\b[^{{}}]*+\}})"
    r"|(?P<link>\\href\{[^{}\s]*+\}(?=\{))"
    r"|(?P<environment_edge>\\(?P<side>begin|end)\s*+\{(?P<name>[\w*-]*+)\}?)"
    r"""|(?P<accented>\\(?P<accent>[`'^~=."]|[urHvck](?![a-zA-Z]))"""
    r" ?(?P<brace>\{)?(?:\\(?=[ij]\b))?(?P<letter>[a-zA-Z])(?(brace)\}))"
    r"|(?P<row_end>\\\\\*?(?:\[[^\[\]\n]{0,20}\])?|\\newline\b)"
    r"|(?P<command>\\(?:[a-zA-Z]++\*?|[\s\S]|\Z))"
    r"|(?P<ligature>``?|''|---?|~)|(?P<other>[{}&$]))"
)
_NEXT_LINE = re.compile(r"\n[ \t]*+(?=\S)")
_DEFINED_NAME = re.compile(r"\s?\\[a-zA-Z@]++(?:#\d|=?\\[a-zA-Z@]++)*+")
_LENGTH = re.compile(r" ?=? ?-?[\d.]++ ?(?:pt|em|ex|[cm]m|in)\b")
_WORDS = re.compile(r"[A-Za-z][a-z]*+(?:-[a-z]++)*+\Z|.{0,80}?[A-Za-z]{2},?\s+[A-Za-z]", re.DOTALL)
_OVERLAY = re.compile(r"<[\d+,-]++>")
_COMMENT = re.compile(r"(?m)^[ \t]*+%.*+\n?|(?<!\\)%.*+|\\noindent|\\label\{[^{}]*+\}")
_ABSTRACT = re.compile(
    r"(?m)^[^%\n]*?(?:(?P<command>\\(?i:abstract))\s*+\{|(?P<environment>\\begin\{abstract\}))"
)
_CONTEXT = 400


class Reader:
    """Each step returns the offset at which to go on."""

    def __init__(self, text: str, builder: Builder, expander: Expander) -> None:
        self._text = text
        self._builder = builder
        self._expander = expander
        self._lookahead = Lookahead(text)
        self._arguments = ArgumentFinder(text)
        self._at_closing_brace: dict[int, Callable[[], None]] = {}
        self._after_closing_brace: dict[int, int] = {}
        """Where to go on, if the arguments that follow are not all prose."""
        self._in_table_row = False
        self._in_preamble = False
        self._has_guessed = False

    def read(self, done: int, end: int) -> None:
        while token := _TOKEN.search(self._text, done, end):
            self._builder.text(done, token.start())
            done = self._after_closing_brace.get(token.start(), 0)
            done = max(self._token(token), done)
        self._builder.text(done, end)

    def _token(self, token: re.Match[str]) -> int:
        builder = self._builder
        start, end = token.span()
        match token.lastgroup:
            case "comment":
                builder.comment(start, end)
                # A comment takes its line end with it.
                next_line = _NEXT_LINE.match(self._text, end)
                return next_line.end() if next_line else end
            case "blank":
                builder.end_block()
            case "region":
                return self._region(token)
            case "display":
                self._skip("maths", start, end)
            case "note_mark":
                builder.omit(start, end)
            case "placeholder":
                builder.placeholder(start, end)
            case "link":
                builder.opener(start, end)
            case "environment_edge" if token["side"] == "begin" and (
                after := self._own_environment(token)
            ):
                return after
            case "environment_edge":
                builder.end_block()
                if token["name"] in commands.QUOTATIONS:
                    builder.quote_depth = 0
                if token["side"] == "begin":
                    if token["name"] in commands.SIZED_ENVIRONMENTS:
                        end = self._arguments.after(end, 1, spaced=True).end
                    return self._arguments.after(end).end
            case "accented":
                letter = token["letter"] + commands.ACCENTS[token["accent"]]
                builder.replace(unicodedata.normalize("NFC", letter), start, end)
            case "row_end" if self._in_table_row:
                self._in_table_row = False
                builder.end_block()
            case "row_end":
                builder.line_break(start, end)
            case "command":
                return self._command(token[0][1:].removesuffix("*"), start, end)
            case "ligature":
                builder.replace(commands.LIGATURES[token[0]], start, end)
            case _:
                self._character(token[0], start)
        return end

    def _character(self, character: str, start: int) -> None:
        if character == "{":
            self._builder.opener(start, start + 1)
        elif character == "}":
            self._builder.closer(start, start + 1)
            if action := self._at_closing_brace.get(start):
                action()
        elif character == "&":
            self._in_table_row = True
            self._builder.end_block()

    def _region(self, token: re.Match[str]) -> int:
        builder = self._builder
        reason, start, end = region_at(token, self._lookahead)
        if reason == "maths":
            is_closed = self._text.endswith("}", 0, end)
            if not is_closed and (closer := self._closer(token["environment"], token.end())):
                end = min(end, closer.end())
            return self._skip(reason, start, end)
        if not (token["disabled"] and self._is_in_sentence(start, end)):
            builder.end_block()
        if reason == QUOTATION:
            builder.quote_depth = 1
            return token.end()
        if reason == "preamble":
            return self._preamble(start, end)
        if not token["ending"] or self._text[token.end() :].strip():
            builder.skip(reason, start, end)
        return end

    def _preamble(self, start: int, end: int) -> int:
        """Some classes take the abstract before the document begins."""
        text, builder = self._text, self._builder
        for comment in re.compile(r"%[^%\n]*isoline.*").finditer(text, start, end):
            builder.comment(*comment.span())
        if not self._in_preamble and (found := _ABSTRACT.search(text, start, end)):
            last = self._arguments.closing_brace.get(found.end() - 1, -1)
            last = last if found["command"] else text.find("\\end{abstract}", found.end(), end)
            if found.end() <= last < end:
                builder.skip("preamble", start, found.end())
                self._in_preamble, start = True, last
                self.read(found.end(), last)
                self._in_preamble = False
                builder.end_block()
        builder.skip("preamble", start, end)
        return end

    def _skip(self, reason: str, start: int, end: int) -> int:
        builder = self._builder
        in_sentence = reason == "maths" and self._is_in_sentence(start, end)
        if reason == "maths":
            # A comment beside it takes the line end that parts it from the words.
            builder.replace(" " * (in_sentence and starts_line(self._text, start)), start, start)
            builder.display_maths(start, end, in_sentence)
            builder.replace(" " * (in_sentence and self._text.startswith("%", end)), end, end)
        else:
            builder.end_block()
            builder.skip(reason, start, end)
        return end

    def _is_in_sentence(self, start: int, end: int) -> bool:
        before = _COMMENT.sub("", self._text[max(0, start - _CONTEXT) : start])
        after = _COMMENT.sub("", "." + self._text[end : end + _CONTEXT])[1:]
        return interrupts_sentence(before + after, len(before), len(before))

    def _closer(self, environment: str, inside: int) -> re.Match[str] | None:
        return self._lookahead.find_in_paragraph(
            self._expander.closing_pattern(environment), inside
        )

    def _command(self, name: str, start: int, end: int) -> int:
        builder, arguments = self._builder, self._arguments
        if name in commands.SYMBOLS:
            builder.replace(commands.SYMBOLS[name], start, end)
        elif name in commands.DECLARATIONS or not name.isalpha():
            builder.opener(start, end + self._text.startswith(" ", end))
        elif name in commands.BREAKS:
            builder.end_block()
            return self._after_label(end)
        elif (macro := self._own(name)) and (after := self._expand(macro, start, end)):
            return after
        elif name in commands.NAMING or commands.ACRONYM.fullmatch(name):
            end = arguments.after(end).end
            builder.placeholder(start, end)
        elif (
            name in commands.SILENT
            or commands.CITATION.fullmatch(name)
            or commands.DEFINING.fullmatch(name)
        ):
            return self._silent(name, start, end)
        elif name in commands.DROP_CAPITALS:
            groups = arguments.after(end, 2).groups
            builder.opener(start, end := groups[0][0] if groups else end)
        elif name in commands.CHOOSING and len((both := arguments.after(end, 2, True)).groups) == 2:
            return self._read_only([both.groups[commands.CHOOSING[name]]], start, both.end)
        elif name in commands.DELETING and (deleted := arguments.after(end, 1)).groups:
            builder.skip("deleted text", start, end := deleted.end)
            builder.omit(start, end)
        elif name in commands.STYLED:
            groups = arguments.after(end, commands.STYLED[name] + 1, spaced=True).groups
            end = groups[-1][0] if groups else end
            builder.opener(start, end)
        elif (
            name in commands.HEADING_DEPTHS or name in commands.OWN_BLOCK or name in commands.NOTES
        ):
            return self._separate_block(name, start, end)
        else:
            return self._unknown(name, start, end)
        return end

    def _own(self, name: str) -> Macro | None:
        """Where we know what a name is for, as with `\\code` or `\\todo`, that says more."""
        known = commands.NAMING, commands.SILENT, commands.NOTES, commands.HEADING_DEPTHS
        return (
            None
            if any(name in names for names in known)
            else self._expander.macros.get(f"\\{name}")
        )

    def _own_environment(self, token: re.Match[str]) -> int:
        macro = self._expander.macros.get(token["name"])
        if macro and (opened := opened_by(macro)):
            pattern = rf"\\end\{{{re.escape(macro.name)}\}}"
            if closer := self._lookahead.find_in_paragraph(pattern, token.end()):
                return self._skip(opened[1], token.start(), closer.end())
        return 0

    def _expand(self, macro: Macro, start: int, end: int) -> int:
        """Return 0 if the macro is not simple."""
        builder = self._builder
        if opened := opened_by(macro):
            closer = self._closer(opened[0], end)
            return self._skip(
                opened[1], start, closer.end() if closer else self._lookahead.paragraph_end(end)
            )
        if is_only_layout(macro):
            builder.end_block()
            return end
        groups, end = self._arguments.after(end, macro.n_arguments, spaced=True)
        template = self._expander.template(macro, self._prose_of)
        if not template or len(groups) < macro.n_arguments:
            return 0
        end += 2 * self._text.startswith("{}", end)
        printed = [groups[number] for number in template.arguments]
        self._read_only(printed, start, end)
        starts = [start, *(closing for _, closing in printed)]
        ends = [*(opening for opening, _ in printed), end]
        write(template.texts[0] or ("" if printed else OMISSION), start, ends[0], builder)
        for text, first, last in list(zip(template.texts, starts, ends, strict=True))[1:]:
            self._at_closing_brace[first] = partial(write, text, first, last, builder)
        return ends[0]

    def _prose_of(self, body: str) -> list[Fragment] | None:
        builder = Builder(body)
        reader = Reader(body, builder, self._expander)
        reader.read(0, len(body))
        return None if reader._has_guessed else builder.prose_so_far()

    def _read_only(self, groups: list[tuple[int, int]], start: int, end: int) -> int:
        """Of the command from `start` to `end`, read these arguments and pass over the rest."""
        stops = [*(opening for opening, _ in groups), end]
        for (_, closing), following in zip(groups, stops[1:], strict=True):
            self._after_closing_brace[closing] = following
        if groups:
            self._builder.opener(start, stops[0])
            self._builder.closer(groups[-1][1] + 1, end)
        return stops[0]

    def _after_label(self, end: int) -> int:
        if overlay := _OVERLAY.match(self._text, end):
            end = overlay.end()
        label = end + self._text.startswith(" [", end)
        if (
            self._text.startswith("[", label)
            and (close := self._text.find("]", label, label + 200)) > 0
        ):
            self._builder.skip("term", label, close + 1)
            return close + 1
        return end

    def _silent(self, name: str, start: int, end: int) -> int:
        defines = bool(commands.DEFINING.fullmatch(name))
        if bare := (_DEFINED_NAME if defines else _LENGTH).match(self._text, end):
            end = bare.end()
        end = self._arguments.after(end, spaced=defines).end
        if self._text.startswith("*{", end) and commands.CITATION.fullmatch(name):
            end = self._arguments.after(end + 1, 1).end
        if defines:
            self._builder.skip("definition", start, end)
        self._builder.omit(start, end)
        return end

    def _separate_block(self, name: str, start: int, end: int) -> int:
        builder = self._builder
        groups, after = self._arguments.after(end, 1, spaced=True)
        if not groups:
            builder.end_block()
            return after
        follows_stop = (
            self._text[max(0, start - 4) : start].rstrip("'}%\n ").endswith((".", "!", "?"))
        )
        if name in commands.NOTES and (name in ("todo", "thanks") or not follows_stop):
            # Sentences cannot overlap, so there is no room for one within another.
            builder.skip("footnote", start, after)
            builder.omit(start, after)
            return after
        builder.end_block()
        depth = commands.HEADING_DEPTHS.get(name)
        self._at_closing_brace[after - 1] = (
            partial(builder.end_heading, depth, start, after) if depth else builder.end_block
        )
        return groups[0][0] + 1

    def _unknown(self, name: str, start: int, end: int) -> int:
        """Arguments of words are prose. Otherwise the macro is a name, or else layout."""
        text = self._text
        self._has_guessed = True
        spread = self._arguments.after(end, spaced=True)
        is_spread = len(spread.groups) > 2 and starts_line(text, start)
        groups, end = spread if is_spread else self._arguments.after(end)
        if length := _LENGTH.match(text, end):
            end = length.end()
        is_layout = starts_line(text, start) and (
            ends_line(text, end) or text.startswith(("\\", "%"), end)
        )
        is_layout = is_layout and not interrupts_sentence(text, start, end)
        is_condition = len(groups) > 1 and commands.CONDITION.fullmatch(name)
        wordy = [
            (opening, closing)
            for opening, closing in groups[bool(is_condition) :]
            if has_running_words(text, opening, min(closing, opening + _CONTEXT))
        ]
        if wordy and wordy != groups[-1:]:
            if is_layout:
                self._builder.end_block()
            for _, closing in wordy if is_layout else wordy[:-1]:
                self._at_closing_brace[closing] = self._builder.end_block
            return self._read_only(wordy, start, end)
        words = _WORDS.match(text, groups[-1][0] + 1, groups[-1][1]) if groups else None
        if words and (not is_layout or len(words[0].split()) > 1):
            self._builder.opener(start, groups[-1][0])
            if is_layout:  # Alone on its line, it may be the author's own kind of heading.
                self._at_closing_brace[groups[-1][1]] = partial(self._builder.line_break, end, end)
            return groups[-1][0]
        if is_layout or length:
            self._builder.omit(start, end)
        else:
            self._builder.placeholder(start, end)
        return end
