"""Chooses the entries worth trying on a sentence, and settles overlaps between their matches."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain
from typing import NamedTuple

from isoline.languages.en.phrases.base_forms import base_forms
from isoline.languages.en.phrases.context import holds
from isoline.languages.en.phrases.entries import Entry, Kind, all_rows, read_entry
from isoline.languages.en.phrases.idioms import fit_idiom
from isoline.languages.en.phrases.patterns import Step, steps_of
from isoline.languages.en.phrases.phrasal_verbs import fit_phrasal_verb
from isoline.languages.en.phrases.words import Fit, words_of
from isoline.parsing.record import Parse
from isoline.scoring.phrase import Phrase

# Optional words, slots, and words that a sentence may spell in another way.
_UNFIT_FOR_KEY = re.compile(
    r"\([^)]*\)|\b(?:some(?:one|thing)|one(?=')|oneself|is|are|an)\b|n't|'s?|[,+-]"
)


class Match(NamedTuple):
    entry: Entry
    fit: Fit

    def phrase(self, parse: Parse) -> Phrase:
        first, last = parse.tokens[self.fit.tokens[0]], parse.tokens[self.fit.tokens[-1]]
        forms = (parse.tokens[index].form.lower() for index in self.fit.tokens)
        name = self.entry.name_with({base for form in forms for base in base_forms(form)})
        return Phrase(name, self.entry.level, self.entry.meaning, first.start, last.end)


class _Candidate(NamedTuple):
    rank: int
    entry: Entry
    steps: tuple[Step, ...]
    needed: tuple[str, ...]


def find_phrases(parse: Parse) -> list[Phrase]:
    """From left to right. A separated phrase spans the words between its parts."""
    return [match.phrase(parse) for match in find_matches(parse)]


def find_matches(parse: Parse) -> list[Match]:
    """Of matches that share a word the longest wins, and then the one listed first."""
    chosen: list[Match] = []
    taken: set[int] = set()
    for _, _, match in sorted(_all_matches(parse), key=lambda found: found[:2]):
        if taken.isdisjoint(match.fit.tokens):
            taken.update(match.fit.tokens)
            chosen.append(match)
    return sorted(chosen, key=lambda match: match.fit.tokens)


def _all_matches(parse: Parse) -> Iterator[tuple[int, int, Match]]:
    words = words_of(parse)
    present = {word.form for word in words}.union(*(word.bases for word in words))
    for key in _ranks_by_key().keys() & present:
        for rank, entry, steps, needed in _candidates(key):
            if not present.issuperset(needed):
                continue
            if entry.kind is Kind.PHRASAL_VERB:
                fits = fit_phrasal_verb(parse, words, steps)
            else:
                fits = fit_idiom(parse, words, entry, steps)
            for fit in fits:
                if holds(entry.context, parse, fit):
                    yield -len(fit.tokens), rank, Match(entry, fit)


@cache
def _ranks_by_key() -> Mapping[str, list[int]]:
    """Each entry is filed under one word that it needs: its longest, which is likely its rarest."""
    ranks = defaultdict(list)
    patterns = "\n".join(row.partition("\t")[0] for _, row in all_rows()).lower()
    for rank, line in enumerate(_UNFIT_FOR_KEY.sub(" ", patterns).split("\n")):
        is_phrasal = all_rows()[rank][0] is Kind.PHRASAL_VERB
        for key in (line.split()[0] if is_phrasal else max(line.split(), key=len)).split("/"):
            ranks[key].append(rank)
    return ranks


@cache
def _candidates(key: str) -> list[_Candidate]:
    """Patterns are read when first needed, which keeps loading quick."""
    candidates = []
    for rank in _ranks_by_key()[key]:
        steps = steps_of(entry := read_entry(*all_rows()[rank]))
        single = (step.words for step in steps if len(step.words) == 1 and not step.is_optional)
        candidates.append(_Candidate(rank, entry, steps, tuple(chain(*single))))
    return candidates
