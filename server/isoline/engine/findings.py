"""Judges an analysis against the reader's level."""

import hashlib
import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import starmap, takewhile

import numpy as np
from numpy.typing import NDArray

from isoline.base.knowledge import Knowledge
from isoline.base.levels import HskLevel, cefr_of, ceiling_of, level_of, parse_target
from isoline.base.settings import PLAIN_LANGUAGE, SEVERITIES, Settings, Severity
from isoline.base.typography import plain
from isoline.base.wording import listing, plural
from isoline.engine.analysis import Analysis, Sentence
from isoline.engine.expressions import hard_expressions, note_on
from isoline.engine.plain_language import Mark, PlainLanguage
from isoline.engine.terms import Terms
from isoline.engine.ungraded import find_ungraded
from isoline.engine.usage import FULL_SENTENCE, Usage, is_no_word, looks_like_a_name
from isoline.languages.registry import language_for
from isoline.prose.model import Directive, Heading
from isoline.prose.readings import readings
from isoline.scoring.rating import FAILED, GradedWord

_FEWEST_WORDS = 4
_ENOUGH_WORDS = FULL_SENTENCE
_LONG_SENTENCE = 25
_OPENING_WORDS = 3
_LONGEST_OPENING = 80
_MAX_WORD_MARKS = 5
_TEXT = re.compile(r"(?<![<\\\w])[^\W\d_]{3}")
"""A word, and not the name of a tag or a command."""
_NEIGHBOURS = 3


@dataclass(frozen=True, slots=True)
class Finding:
    code: str
    severity: Severity
    message: str
    start: int
    end: int
    sentences: range
    heading: str | None = None
    """If it is for a heading. `sentences` is then empty, and starts at the next one."""


def fingerprint(prose: str, is_heading: bool = False) -> str:
    """Names a sentence wherever it moves and however it is wrapped. Baselines store this."""
    name = "\n" * is_heading + plain(prose)  # A heading must not excuse a sentence like it.
    return hashlib.sha256(name.encode("utf-8", "replace")).hexdigest()[:16]


def misspelling_note(sentence: Sentence, word: GradedWord) -> str:
    written = sentence.text[word.start : word.end]
    return f"“{written}” looks like a misspelling of “{word.meant}”, and is graded as that word."


class Review:
    def __init__(
        self,
        analysis: Analysis,
        settings: Settings,
        accepted: Mapping[str, int] | None = None,
        is_silent: bool = False,
    ) -> None:
        """`accepted` counts, by fingerprint, the sentences that are to raise no finding."""
        self._is_silent = is_silent
        self.analysis = analysis
        self._accepted = accepted
        self.problems: list[tuple[str, Directive]] = []
        """Faults in the document's own settings, which were ignored."""
        self.has_own_target = False
        for directive in analysis.directives:
            if directive.kind == "target":
                try:
                    settings = replace(settings, target=parse_target(directive.value))
                    self.has_own_target = True
                except ValueError as error:
                    self.problems.append((f"The target in the front matter: {error}", directive))
            elif directive.kind == "unknown":
                self.problems.append((directive.value, directive))
        self.settings = settings
        self.named_target = settings.target
        """As the user gave it, which is how messages name it."""
        self.target = cefr_of(settings.target)
        self.hsk_target = settings.target if isinstance(settings.target, HskLevel) else None
        self.ceiling = ceiling_of(settings.target)
        self.aim = self.ceiling - 0.5
        """The score that is at the target, and from which distances are measured."""

    @cached_property
    def is_hard(self) -> NDArray[np.bool_]:
        """For each sentence, whether it is above the target and not silenced."""
        scores, n_words = self.analysis.scores, self.analysis.n_words
        # A few words are thin evidence: one of them must be hard, or the score's whole range.
        has_hard_word = self._has_hard_word
        is_sure = scores - self.analysis.calibration.half_range >= self.ceiling
        is_borne_out = has_hard_word | (is_sure & (n_words >= _FEWEST_WORDS))
        hard = (scores >= self.ceiling) & (is_borne_out | (n_words >= _ENOUGH_WORDS))
        return self._less_excused(hard)

    @cached_property
    def is_ungraded(self) -> NDArray[np.bool_]:
        """For each sentence, whether it is a finding that it has no level."""
        if self.settings.severity["ungraded-text"] == "off":
            return np.zeros(len(self.analysis), np.bool_)
        return self._less_excused(find_ungraded(self.analysis))

    @cached_property
    def hard(self) -> list[int]:
        return list(np.flatnonzero(self.is_hard).tolist())

    @cached_property
    def marked(self) -> list[int]:
        """The sentences that have a finding."""
        return list(np.flatnonzero(self.is_marked).tolist())

    @cached_property
    def is_marked(self) -> NDArray[np.bool_]:
        is_checked = self.settings.severity_of("misspelling") != "off"
        is_misspelt = self._less_excused((self.analysis.n_misspelt > 0) & is_checked)
        return self._has_word_marks | self._has_plain_marks | is_misspelt | self.is_ungraded

    @cached_property
    def _has_hard_word(self) -> NDArray[np.bool_]:
        """Or a hard expression. In a short sentence, the document's own terms do not count."""
        analysis = self.analysis
        has_one = analysis.hardest_words >= self.ceiling
        short = np.flatnonzero(has_one & (analysis.n_words < _ENOUGH_WORDS)).tolist()
        key = "short and hard", self.named_target, bool(self.settings.knowledge)
        has_one[short] = [
            is_sure or not all(map(self._usage.is_own, words))
            for is_sure, words in analysis.per_sentence(short, key, self._hardness_of_short)
        ]
        return has_one

    def _hardness_of_short(self, sentence: Sentence) -> tuple[bool, list[GradedWord]]:
        """Whether it is hard in any document, and the words that might make it so."""
        is_sure = bool(hard_expressions(sentence, self.target))
        if self.settings.knowledge:
            return is_sure or bool(sentence.rating.unknown), []
        return is_sure, list(self._above_target(sentence))

    @cached_property
    def _has_word_marks(self) -> NDArray[np.bool_]:
        """For each sentence, whether its hard words are findings."""
        analysis, severity = self.analysis, self.settings.severity
        # Brevity lowers a score, but gives the reader nothing to guess a hard word from.
        for_words = (analysis.n_words < _ENOUGH_WORDS) & (severity["hard-word"] != "off")
        for_words &= self._has_hard_word
        if self.settings.knowledge:  # A profile speaks of single words only.
            for number in np.flatnonzero(for_words).tolist():
                for_words[number] = bool(hard_expressions(analysis[number], self.target))
            for_words |= (analysis.n_unknown > 0) & (severity["unknown-word"] != "off")
        return self.is_hard | self._less_excused(for_words)

    @cached_property
    def _has_plain_marks(self) -> NDArray[np.bool_]:
        if not self._plain:
            return np.zeros(len(self.analysis), np.bool_)
        return self._less_excused(self._plain.has_marks())

    @cached_property
    def _plain(self) -> PlainLanguage | None:
        is_wanted = any(self.settings.severity_of(code) != "off" for code in PLAIN_LANGUAGE)
        return PlainLanguage(self.analysis, self.settings, self._usage) if is_wanted else None

    @cached_property
    def _usage(self) -> Usage:
        return Usage(self.analysis, self.ceiling)

    @property
    def passages(self) -> list[range]:
        """Each run of windows above the target, from its first hard sentence to its last."""
        return list(starmap(range, self._passages.tolist()))

    @cached_property
    def _passages(self) -> NDArray[np.intp]:
        """A row for each, with its start and stop."""
        rated, window = self.analysis.rated, self.settings.window
        if len(rated) < window:
            return np.zeros((0, 2), np.intp)
        above = np.flatnonzero(self.analysis.contour(window) >= self.ceiling)
        # Windows that share a sentence are of one passage.
        firsts = above[np.diff(above, prepend=-window) >= window]
        lasts = above[np.diff(above, append=len(rated) + window) >= window]
        hard = np.flatnonzero(self.is_hard)
        starts, stops = hard.searchsorted([rated[firsts], rated[lasts + window - 1] + 1])
        has_two = stops - starts >= 2
        return np.column_stack([hard[starts[has_two]], hard[stops[has_two] - 1] + 1])

    @cached_property
    def unrated(self) -> Counter[str]:
        """How many sentences have no level, by reason."""
        numbers = np.flatnonzero(np.isnan(self.analysis.scores)).tolist()
        return Counter(str(self.analysis[number].rating.unrated_because) for number in numbers)

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.analysis, self.settings.known_words)

    def hard_words(self, sentence: Sentence) -> list[GradedWord]:
        """The words above the target, or unknown to one particular reader; hardest first."""
        if self.settings.knowledge:
            missed = sentence.rating.missed
            return sorted(
                sentence.rating.unknown, key=lambda w: (w.start not in missed, -w.difficulty)
            )
        words = self._above_target(sentence)
        if sentence.rating.n_words < _ENOUGH_WORDS:
            words = (word for word in words if not self._usage.is_own(word))
        return sorted(words, key=lambda word: -word.difficulty)

    def _above_target(self, sentence: Sentence) -> Iterator[GradedWord]:
        words = (word for word in sentence.rating.words if word.difficulty >= self.ceiling)
        words = (word for word in words if not is_no_word(sentence.text, word))
        if sentence.rating.n_words < _ENOUGH_WORDS:
            words = (word for word in words if not looks_like_a_name(sentence.text, word))
        return words

    def plain_marks(self, number: int) -> list[Mark]:
        """What the plain-language rules have against a sentence."""
        if not self._plain or not self._has_plain_marks[number]:
            return []
        return self._plain.marks(self.analysis[number])

    def context_of(self, number: int) -> Hashable:
        """All that a marked sentence's findings take from outside its chunk, but the settings."""
        is_short = self.analysis.n_words[number] < _ENOUGH_WORDS
        words = tuple(self.hard_words(self.analysis[number])) if is_short else ()
        return words, self._plain and self._plain.abbreviations_in(number)

    def findings(self) -> list[Finding]:
        """In document order."""
        found = self.heading_findings() + self.passage_findings(range(len(self.analysis)))
        found += [finding for number in self.marked for finding in self.sentence_findings(number)]
        return sorted(found, key=lambda finding: finding.sentences.start)

    def sentence_findings(self, number: int) -> list[Finding]:
        """For a marked sentence: the sentence itself if it is hard, then its words."""
        sentence = self.analysis[number]
        if self.is_ungraded[number]:
            return list(self._ungraded(sentence))
        found = [self._sentence(sentence)] if self.is_hard[number] else []
        found += self._plain_findings(sentence)
        found += self._hard_expressions(sentence)
        if reader := self.settings.knowledge:
            found += (self._unknown_word(reader, sentence, w) for w in sentence.rating.unknown)
        elif self._has_word_marks[number]:
            words = sorted(self.hard_words(sentence)[:_MAX_WORD_MARKS])
            found += (self._hard_word(sentence, word) for word in words)
        found += (self._misspelling(sentence, w) for w in sentence.rating.words if w.meant)
        return [finding for finding in found if finding.severity != "off"]

    def _plain_findings(self, sentence: Sentence) -> Iterator[Finding]:
        number = sentence.number
        length, level = (
            SEVERITIES.index(self.settings.severity_of(code))
            for code in ("long-sentence", "hard-sentence")
        )
        for code, message, span in self.plain_marks(number):
            # A hard sentence's own message gives its length.
            if not (code == "long-sentence" and self.is_hard[number] and level <= length):
                span = sentence.source_span(*span) if span else self._mark(sentence, sentence)
                yield self._finding(code, message, span, range(number, number + 1))

    def _hard_expressions(self, sentence: Sentence) -> Iterator[Finding]:
        number = sentence.number
        if self.is_hard[number] or sentence.rating.n_words < _ENOUGH_WORDS:
            for found in hard_expressions(sentence, self.target)[:_MAX_WORD_MARKS]:
                span, note = sentence.source_span(found.start, found.end), note_on(sentence, found)
                yield self._finding("hard-word", note, span, range(number, number + 1))

    def heading_findings(self) -> list[Finding]:
        found, remaining = [], Counter(self._accepted)
        for heading, message in self._plain.hard_headings() if self._plain else ():
            remaining[key := fingerprint(heading.text, is_heading=True)] -= 1
            if remaining[key] < 0 and not self._is_silenced(heading):
                number = self.analysis.number_from(heading.end)
                span, numbers = (heading.start, heading.end), range(number, number)
                finding = self._finding("hard-heading", message, span, numbers)
                found.append(replace(finding, heading=heading.text))
        return found

    def passage_findings(self, numbers: range) -> list[Finding]:
        """The hard passages that touch these sentences."""
        if self.settings.severity["hard-passage"] == "off":
            return []
        starts, stops = self._passages.T
        near = self._passages[(starts < numbers.stop) & (numbers.start < stops)]
        return list(map(self._passage, starmap(range, near.tolist())))

    def _sentence(self, sentence: Sentence) -> Finding:
        numbers = range(sentence.number, sentence.number + 1)
        has_spaces = language_for(sentence.rating.language).has_spaces
        words = self.hard_words(sentence)[:_MAX_WORD_MARKS]
        quoted = [f"“{sentence.text[word.start : word.end]}”" for word in words]
        level = f"{sentence.level} ({sentence.hsk})" if sentence.hsk else sentence.level
        message = f"This sentence is {level}, which is hard for {self.named_target} readers."
        if sentence.rating.n_words >= _LONG_SENTENCE:
            n_words = len(sentence.text.split()) if has_spaces else sentence.rating.n_words
            message += f" It has {n_words} words."
        if words:
            message += f" They may not know {listing(list(dict.fromkeys(quoted))[:3], 'or')}."
        if expressions := hard_expressions(sentence, self.target):
            message += f" {note_on(sentence, expressions[0])}"
        return self._finding("hard-sentence", message, self._mark(sentence, sentence), numbers)

    def _hard_word(self, sentence: Sentence, word: GradedWord) -> Finding:
        grade = word.grade or f"a {level_of(word.difficulty)} word".replace("a A2", "an A2")
        sense = f" when it means “{word.sense}”" if word.sense else ""
        message = f"“{word.meant or sentence.text[word.start : word.end]}” is {grade}{sense}."
        span = sentence.source_span(word.start, word.end)
        return self._finding(
            "hard-word", message, span, range(sentence.number, sentence.number + 1)
        )

    def _misspelling(self, sentence: Sentence, word: GradedWord) -> Finding:
        span = sentence.source_span(word.start, word.end)
        numbers = range(sentence.number, sentence.number + 1)
        return self._finding("misspelling", misspelling_note(sentence, word), span, numbers)

    def _ungraded(self, sentence: Sentence) -> Iterator[Finding]:
        """One for each stretch of a paragraph, at its start."""
        number, reason = sentence.number, sentence.rating.unrated_because
        if number and self.is_ungraded[number - 1]:
            last = self.analysis[number - 1]
            if last.block == sentence.block and last.rating.unrated_because == reason:
                return
        verb = "" if reason == FAILED else "is "
        message = f"This text has no level, because it {verb}{reason}."
        yield self._finding("ungraded-text", message, _opening(sentence), range(number, number + 1))

    def _unknown_word(self, reader: Knowledge, sentence: Sentence, word: GradedWord) -> Finding:
        written = sentence.text[word.start : word.end]
        why = str(level_of(word.difficulty))
        if memory := reader.memory_of(word.lemma, plain(written).lower()):
            why += f"; last {'known' if memory.was_known else 'missed'} on {memory.date}"
        message = f"{reader.name} probably does not know “{written}” ({why})."
        span = sentence.source_span(word.start, word.end)
        return self._finding(
            "unknown-word", message, span, range(sentence.number, sentence.number + 1)
        )

    def _passage(self, numbers: range) -> Finding:
        n_hard = int(self.is_hard[numbers.start : numbers.stop].sum())
        share = f"{n_hard} of its {plural(len(numbers), 'sentence')} are"
        if n_hard == len(numbers):
            share = (
                "both its sentences are" if n_hard == 2 else f"all {n_hard} of its sentences are"
            )
        readers = f"{self.named_target} readers"
        message = f"This passage gives {readers} little rest: {share} above their level."
        span = self._mark(self.analysis[numbers[0]], self.analysis[numbers[-1]])
        return self._finding("hard-passage", message, span, numbers)

    def _finding(self, code: str, message: str, span: tuple[int, int], numbers: range) -> Finding:
        return Finding(code, self.settings.severity_of(code), message, *span, numbers)

    def _mark(self, first: Sentence, last: Sentence) -> tuple[int, int]:
        return _opening(first) if self.settings.marks == "quiet" else (first.start, last.end)

    def _less_excused(self, flagged: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Clears the sentences that are silenced, unchecked quotations, or accepted."""
        if self._is_silent:
            return np.zeros_like(flagged)
        for numbers in self._silenced():
            flagged[numbers.start : numbers.stop] = False
        if not self.settings.check_quotations:
            for number in np.flatnonzero(flagged).tolist():
                flagged[number] = not self.analysis[number].prose.quoted
        if self._accepted:
            remaining = Counter(self._accepted)
            for number in np.flatnonzero(flagged).tolist():
                key = fingerprint(self.analysis[number].text)
                remaining[key] -= 1
                flagged[number] = remaining[key] < 0 and (
                    key in self._accepted or not any(map(self._accepted.get, self._aliases(number)))
                )
        return flagged

    def _aliases(self, number: int) -> Iterator[str]:
        """Fingerprints that the same source has if it is split or spelt out in another way."""
        near = range(
            max(number - _NEIGHBOURS, 0), min(number + _NEIGHBOURS + 1, len(self.analysis))
        )
        block = self.analysis[number].block
        run = [s for s in map(self.analysis.__getitem__, near) if s.block == block]
        place = [s.number for s in run].index(number)
        return map(fingerprint, readings([(s.prose, s.chunk.source) for s in run], place))

    def _silenced(self) -> Iterator[range]:
        analysis = self.analysis
        off_from: int | None = None
        for directive in analysis.directives:
            number = analysis.number_from(directive.end)
            if directive.kind == "ignore-file":
                yield range(len(analysis))
            elif directive.kind == "ignore-sentence":
                yield range(number, number + 1)
            elif directive.kind == "ignore-block" and number < len(analysis):
                yield self._rest_of_block(number)
            elif directive.kind == "off" and off_from is None:
                off_from = number
            elif directive.kind == "on" and off_from is not None:
                yield range(off_from, number)
                off_from = None
        if off_from is not None:
            yield range(off_from, len(analysis))

    def _is_silenced(self, heading: Heading) -> bool:
        directives, text = self.analysis.directives, self.analysis.text
        before = [directive for directive in directives if directive.end <= heading.start]
        switches = [directive.kind for directive in before if directive.kind in ("off", "on")]
        is_next = bool(before) and before[-1].kind.startswith("ignore-")
        return (
            self._is_silent
            or switches[-1:] == ["off"]
            or any(directive.kind == "ignore-file" for directive in directives)
            or (is_next and not _TEXT.search(text, before[-1].end, heading.start))
        )

    def _rest_of_block(self, number: int) -> range:
        first = self.analysis[number]
        block = takewhile(
            lambda sentence: sentence.block == first.block,
            map(self.analysis.__getitem__, range(number, len(self.analysis))),
        )
        return range(number, number + len(list(block)))


def _opening(sentence: Sentence) -> tuple[int, int]:
    opening = " ".join(sentence.text.split(" ", _OPENING_WORDS)[:_OPENING_WORDS])
    has_spaces = language_for(sentence.rating.language).has_spaces
    longest = _LONGEST_OPENING if has_spaces else 2 * _OPENING_WORDS
    return sentence.start, sentence.source_span(0, min(len(opening), longest))[1]
