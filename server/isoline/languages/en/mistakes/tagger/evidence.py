"""What speaks for or against an edit: its neighbours, the parse, and counts of n-grams."""

from collections.abc import Callable
from functools import cache
from itertools import accumulate
from zlib import crc32

from isoline.languages.en.mistakes import forms
from isoline.languages.en.mistakes.mistake import Kind
from isoline.languages.en.mistakes.tagger.edits import Edit
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.parsing.record import FINITE, Parse

N_WEIGHTS = 2**22
Frequencies = Callable[[list[str], int], list[float]]
"""As `Tables.log_frequencies`."""

_EDGE = ["#", "#"]
_NEED_COUNTS = frozenset({Kind.PREPOSITION, Kind.SPELLING, Kind.WORD_CHOICE, Kind.WORD_FORM})
"""Edits of these kinds are many, so only those that make a commoner phrase are weighed."""
_NAMED = frozenset(
    {"aux", "aux:pass", "cop", "mark", "case", "det", "expl", "cc", "nmod:poss", "compound:prt"}
)
_QUANTITIES = frozenset({"many", "several", "few", "other", "different", "various", "more", "all"})


class Evidence:
    def __init__(self, parse: Parse, vocabulary: Vocabulary, frequencies: Frequencies) -> None:
        self._parse, self._vocabulary, self._frequencies = parse, vocabulary, frequencies
        tokens = parse.tokens
        lower = ["0" if token.form.isdigit() else token.form.lower() for token in tokens]
        self._words, self._tags = lower + _EDGE, [token.tag for token in tokens] + _EDGE
        are_words = [token.is_word for token in tokens]
        self._run = [*_EDGE, *(w for w, is_word in zip(lower, are_words, strict=True) if is_word)]
        self._run += _EDGE
        self._places = list(accumulate(are_words, initial=len(_EDGE)))
        self._counts, self._role = cache(self._counts_with), cache(self._role_of)

    def slots(self, edit: Edit) -> list[int] | None:
        """Where the edit's weights are, or None if it is not worth weighing."""
        counts = self._of_counts(edit)
        if counts is None:
            return None
        facts = [*self._of_neighbours(edit), *self._role(edit.focus)]
        if edit.kind in (Kind.RUN_ON, Kind.PUNCTUATION):
            facts += self._of_clauses(edit)
        elif edit.kind == Kind.PREPOSITION and edit.first < edit.last:
            facts += self._of_phrase(edit.first)
        own, shared = crc32(edit.name.encode()), crc32(edit.kind.encode())
        if edit.kind in _NEED_COUNTS:
            slots = [crc32(fact.encode(), shared) % N_WEIGHTS for fact in counts]
            counts = counts[:2]
        else:
            slots = []
        named = (fact.encode(errors="replace") for fact in (*facts, *counts))
        return slots + [crc32(fact, own) % N_WEIGHTS for fact in named]

    def _of_neighbours(self, edit: Edit) -> list[str]:
        words, tags, left, right = self._words, self._tags, edit.first - 1, edit.last
        own = tags[edit.first] if edit.first < edit.last else ""
        return [
            "",
            f"a {words[left]}",
            f"b {words[right]}",
            f"c {tags[left]} {own} {tags[right]}",
            f"d {words[left]} {tags[right]}",
            f"e {tags[left]} {words[right]}",
            f"f {tags[left - 1]} {tags[left]} {own}",
            f"g {words[left - 1]} {words[left]}",
            f"h {own} {tags[right]} {tags[right + 1]}",
            f"i {words[left - 1]} {tags[left]}",
            f"j {words[left]} {words[edit.focus]}",
            f"k {words[edit.focus]} {words[edit.focus + 1]}",
        ]

    def _counts_with(self, first: int, last: int, new: str | None) -> tuple[list[float], ...]:
        start, end, run = self._places[first], self._places[last], self._run
        middle = run[start:end] if new is None else [new] * new.isalpha()
        return (
            self._frequencies(middle, 1),
            self._frequencies([run[start - 1], *middle, run[end]], 2),
            self._frequencies([*run[start - 2 : start], *middle, *run[end : end + 2]], 3),
        )

    def _of_counts(self, edit: Edit) -> list[str] | None:
        old1, old2, old3 = self._counts(edit.first, edit.last, None)
        if edit.new in (",", "."):
            return [f"2 {old2[0]:.0f}", f"3 {old3[0]:.0f} {old3[1]:.0f}"]
        new1, new2, new3 = self._counts(edit.first, edit.last, edit.new)
        gain3, by_word = sum(new3) - sum(old3), sum(new1) - sum(old1)
        gain2 = sum(new2) - sum(old2)
        if edit.kind in _NEED_COUNTS:
            is_insertion = not old1
            if gain3 <= 0 and (new2[0] - old2[0] < 1.5 if is_insertion else gain2 - by_word <= 0):
                return None
        size = f"{len(old1)}{len(new1)}"
        return [
            f"3 {size} {gain3 / 1.5:.0f}",
            f"2 {size} {(gain2 - by_word) / 1.5:.0f}",
            f"l {size} {old2[0] / 1.5:.0f} {new2[0] / 1.5:.0f}",
            f"r {size} {old2[-1] / 1.5:.0f} {new2[-1] / 1.5:.0f}",
            f"m {size} {max(old3):.0f} {max(new3):.0f}",
            f"s {size} {[*map(bool, old3)]} {[*map(bool, new3)]}",
            f"w {size} {by_word:.0f}",
        ]

    def _role_of(self, index: int) -> list[str]:
        tokens, words = self._parse.tokens, self._words
        token = tokens[index]
        head, role = tokens[token.head], f"{token.relation} {token.tag}"
        clause = token.head if token.relation in ("aux", "aux:pass", "cop") else index
        children = [(tokens[child], words[child]) for child in self._parse.children[clause]]
        small = " ".join(w for child, w in children if child.relation in _NAMED and child != token)
        facts = [
            f"A {words[index]}",
            f"B {role} {small}",
            f"C {token.relation} {head.lemma}",
            f"D {role} {head.tag}",
            f"E {role} {' '.join(sorted({child.relation for child, _ in children}))}",
        ]
        if token.pos == "NOUN":
            return facts + self._of_noun(index, small)
        subject = self._subject(clause)
        return [
            *facts,
            f"F {token.tag} {subject} {small}",
            f"G {subject} {role}",
            f"H {subject}",
        ]

    def _of_noun(self, index: int, small: str) -> list[str]:
        tokens, word, vocabulary = self._parse.tokens, self._words[index], self._vocabulary
        token = tokens[index]
        singular = (token.tag == "NNS" and forms.singular_of(word, vocabulary)) or word
        plural = forms.plural_of(singular, vocabulary)
        plurality = (
            round(2 * (vocabulary.zipf(plural) - vocabulary.zipf(singular))) if plural else 9
        )
        alone = self._frequencies([singular], 1)[0]
        a, an, the, of = (
            self._frequencies([before, singular], 2)[0] for before in ("a", "an", "the", "of")
        )
        countable = f"{max(a, an) - alone:.0f}" if a or an else f"never {alone / 2:.0f}"
        before = [child for child in self._parse.children[index] if child < index]
        amounts = " ".join(
            self._words[child] if self._words[child] in _QUANTITIES else tokens[child].tag
            for child in before
            if tokens[child].relation in ("amod", "nummod")
        )
        determiner = next((self._words[c] for c in before if tokens[c].relation == "det"), "")
        verb = self._finite_verb(token.head) if token.relation.startswith("nsubj") else ""
        return [
            f"I {plurality} {determiner}",
            f"J {countable} {determiner} {bool(amounts)}",
            f"K {the - alone:.0f} {of - alone:.0f} {determiner}",
            f"L {amounts} {determiner}",
            f"M {verb} {token.tag}",
            f"N {word} {small}",
            f"O {tokens[token.head].lemma} {small}",
            f"P {self._tags[index + 1]} {determiner} {token.relation}",
            f"Q {plurality} {countable}",
        ]

    def _finite_verb(self, clause: int) -> str:
        tokens = self._parse.tokens
        verbs = (c for c in self._parse.children[clause] if tokens[c].pos == "AUX")
        first = next(verbs, clause)
        return self._words[first] if tokens[first].pos == "AUX" else tokens[first].tag

    def _subject(self, clause: int) -> str:
        tokens, children = self._parse.tokens, self._parse.children
        subjects = (
            c for c in children[clause] if tokens[c].relation.startswith(("nsubj", "csubj"))
        )
        subject, token = next(subjects, None), tokens[clause]
        if subject is None:
            if token.relation != "conj" or token.head >= clause:
                return "none"
            return f"shared {self._finite_verb(token.head)} {tokens[token.head].tag}"
        if self._words[subject] in ("who", "which", "that") and token.relation == "acl:relcl":
            return f"relative {tokens[token.head].tag} {subject - token.head <= 2}"
        is_joined = any(tokens[child].relation == "conj" for child in children[subject])
        name = self._words[subject] if tokens[subject].pos == "PRON" else tokens[subject].tag
        return f"{name} {is_joined} {min(max(clause - subject, -1) // 3, 2)}"

    def _of_phrase(self, preposition: int) -> list[str]:
        tokens = self._parse.tokens
        noun = tokens[tokens[preposition].head]
        governor = tokens[noun.head]
        return [f"R {governor.lemma}", f"S {governor.lemma} {noun.tag}", f"T {noun.lemma}"]

    def _of_clauses(self, edit: Edit) -> list[str]:
        tokens, words, tags = self._parse.tokens, self._words, self._tags
        start = max((i + 1 for i in range(edit.first) if words[i] in (",", ";", ":")), default=0)
        before = tokens[: edit.first]
        n_verbs = sum(token.tag in FINITE for token in before)
        n_links = sum(
            token.tag in ("WDT", "WP", "WRB", "CC") or (token.pos == "SCONJ") for token in before
        )
        crossing = sorted(
            f"{token.relation}{index < edit.first}"
            for index, token in enumerate(tokens)
            if token.is_word and (index < edit.first) != (token.head < edit.first)
        )
        has_verb = any(tag in FINITE for tag in tags[start : edit.first])
        after = tokens[edit.focus]
        return [
            f"U {words[0]} {start == 0}",
            f"V {words[start]} {has_verb}",
            f"W {min(n_verbs, 3)} {min(n_links, 3)} {tags[0]}",
            f"X {crossing}",
            f"Y {min(edit.first - start, 12) // 2} {has_verb} {start == 0}",
            f"Z {after.relation} {after.head < edit.first} {min(len(tokens) - edit.last, 9) // 2}",
            f"y {any(t.text == chr(34) for t in tokens)} {words[-3]}",
            f"z {any(t.tag == 'CC' for t in tokens[edit.last :])} {after.relation}",
        ]
