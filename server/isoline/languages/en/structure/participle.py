"""Turns a closing "-ing" phrase into a sentence: ", making it" becomes ". This makes it"."""

from collections.abc import Iterator

from isoline.base.wording import word_set
from isoline.languages.en.structure import scope
from isoline.languages.en.structure.assembly import split, swap
from isoline.languages.en.structure.clauses import Clause, clause_in
from isoline.languages.en.structure.mentions import mention_subject
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.substitutes.inflection import inflect
from isoline.scoring.draft import Draft, Part


def _by_participle(verbs: str) -> dict[str, str]:
    return {inflect(verb, "VBG") or verb: verb for verb in word_set(verbs)}


_INFERENCES = _by_participle("mean suggest indicate imply")
_RESULTS = _by_participle("make allow enable cause prompt force result lead spark trigger")
_SPEECH = _by_participle("say add argue claim warn insist note explain state cite describe")


def drafts(sentence: Sentence) -> Iterator[Draft]:
    for comma in sentence.find((",",)):
        word = sentence.word(comma + 1)
        verb = _INFERENCES.get(word) or _RESULTS.get(word) or _SPEECH.get(word)
        left, right = range(comma), range(comma + 1, sentence.stop)
        first = clause_in(sentence, left)
        if verb is None or first is None or not _is_one_closing_phrase(sentence, right):
            continue
        opening = _opening(sentence, first, left, word)
        form = inflect(verb, _tense(sentence, first, word))
        if opening and form:
            yield split(sentence, left, [*opening, " ", swap(sentence, comma + 1, form)], comma + 2)


def _is_one_closing_phrase(sentence: Sentence, span: range) -> bool:
    # A second participle would be left without a partner: ", making ... and leaving ...".
    has_partner = any(
        "VBG" in (sentence.tag(index + 1), sentence.tag(index + 2))
        for index in sentence.find(("and", "but", "or", ","), span)
    )
    return (
        sentence.count_words(span) > 4
        and sentence.tag(span.start) == "VBG"
        and not has_partner
        and not sentence.pauses(span)
    )


def _opening(sentence: Sentence, first: Clause, left: range, word: str) -> list[Part] | None:
    predicate = range(first.verb + 1, left.stop)
    if scope.is_conditional(sentence, left) or scope.has_open_aside(sentence, left):
        return None
    if inflect(sentence.words[first.verb], "VBD") == sentence.words[first.verb]:
        return None  # "They cut" does not show its tense.
    if word in _SPEECH:
        if word == "claiming" and not sentence.finite_verbs(range(left.stop, sentence.stop)):
            return None  # A storm claims lives.
        if sentence.tag(first.verb) != "VBD" or scope.has_open_clause(sentence, predicate):
            return None
        return mention_subject(sentence, first)
    if scope.is_reported(sentence, left):
        return None
    if word == "meaning":  # With no clause after it, it gives the meaning of a word.
        start = left.stop + 2 + (sentence.word(left.stop + 2) == "that")
        return ["This"] if clause_in(sentence, range(start, sentence.stop)) else None
    if word in _RESULTS:
        is_result = _is_one_event(sentence, first, left) and _states_result(sentence, left.stop + 1)
        return ["This"] if is_result else None
    return ["This"]


def _is_one_event(sentence: Sentence, clause: Clause, span: range) -> bool:
    """Whether the clause tells of one thing that happens, in a tense that its result can share."""
    predicate = range(clause.verb + 1, span.stop)
    return not (
        sentence.tag(clause.verb) == "MD"
        or sentence.words[clause.verb] in ("has", "have")
        or scope.is_negated(sentence, span)
        or scope.has_open_clause(sentence, predicate)
        or any(sentence.tag(index) in ("VBG", "TO") for index in predicate)
    )


def _states_result(sentence: Sentence, participle: int) -> bool:
    """Tells a result of the clause ("making it hard") from a deed ("making a noise")."""
    following = range(participle + 1, min(participle + 7, sentence.stop))
    if sentence.words[participle] == "making":
        return sentence.words[participle + 1] in ("it", "them", "him", "her")
    if sentence.words[participle] in ("allowing", "enabling", "forcing"):
        return bool(sentence.find(("to",), following))
    return sentence.tag(participle + 1) != "NNP" and sentence.tag(participle + 2) != "NNP"


def _tense(sentence: Sentence, first: Clause, word: str) -> str:
    is_timeless = word in _INFERENCES and word != "meaning"
    return "VBD" if sentence.tag(first.verb) == "VBD" and not is_timeless else "VBZ"
