"""Sets out a long series that ends a sentence as a list. Every word and comma stays."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from isoline.base.wording import word_set
from isoline.languages.en.structure import scope
from isoline.languages.en.structure.clauses import clause_in, is_command
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.tables import shipped_tables
from isoline.prose.model import PLACEHOLDER
from isoline.scoring.draft import NEW_ITEM, Draft, Part, Swap

_MIN_ITEMS = 4
_MIN_WORDS = 8
_MIN_WORDS_IN_THREE = 18
_JOINERS = ("and", "or")
_LABELS = ("a b c d e f g h", "1 2 3 4 5 6 7 8", "i ii iii iv v vi vii viii")
_INTRODUCING = word_set("including include includes included are were")
_NO_ITEM = word_set(
    "which who whom whose that where when while if unless but so such including especially "
    "particularly for e.g. i.e. etc. etc as not although because then respectively"
)
_IN_NOUN_PHRASE = ("NN", "JJ", "DT", "PRP$", "POS", "CD", "HYPH")
_OPENING_NOUN_PHRASE = (*_IN_NOUN_PHRASE, "VBG")


def drafts(sentence: Sentence) -> Iterator[Draft]:
    if sentence.words[-1] != "." or not (starts := item_starts(sentence)):
        return
    starts[0] += _shares_determiner(sentence, starts)
    items = [range(a, b) for a, b in pairwise([*starts, len(sentence.tokens)])]
    lead, parts = range(starts[0]), list[Part]()
    if sentence.words[lead[-1]] == ",":
        parts += [sentence.keep(lead[:-1]), Swap(*sentence.keep(lead[-1:]), ":")]
    else:
        parts += [sentence.keep(lead), *":" * (sentence.words[lead[-1]] != ":")]
    for item in items:
        parts += [NEW_ITEM, sentence.keep(item)]
    focus = sentence.keep(range(starts[0], sentence.stop))
    yield Draft("list", f"Make a list of the {len(items)} items", tuple(parts), focus)


def item_starts(sentence: Sentence) -> list[int]:
    """Where each item of a long closing series starts. Empty if there is none, or any doubt."""
    starts = _labelled(sentence) or _of_phrases(sentence)
    if not starts or not _is_lead(sentence, range(starts[0])):
        return []
    n_words = sentence.count_words(range(starts[0], sentence.stop))
    is_long = n_words >= (_MIN_WORDS if len(starts) >= _MIN_ITEMS else _MIN_WORDS_IN_THREE)
    return starts if is_long and len(starts) >= 3 else []


def _shares_determiner(sentence: Sentence, starts: Sequence[int]) -> bool:
    """As in "our logos, names or marks"."""
    is_led = sentence.tag(starts[0]) == "PRP$" or sentence.words[starts[0]] in ("any", "all")
    return is_led and not any(sentence.tag(start) in ("DT", "PRP$") for start in starts[1:])


def _is_lead(sentence: Sentence, span: range) -> bool:
    """Whether the main clause has begun, so that none of it comes after the series."""
    if len(span) < 2 or not sentence.is_open(span[-1]):
        return False
    if sentence.words[span[-1]] == "not":
        span = span[:-1]
    if (
        sentence.tag(span[-1]) in ("MD", "VB", "VBP", "VBZ")
        or sentence.words[span[-1]] in _INTRODUCING
    ):
        before_verbs = range(min(sentence.finite_verbs(span), default=0))
        if len(sentence.finite_verbs(span)) == 1 and not scope.has_open_clause(
            sentence, before_verbs
        ):
            return not scope.is_conditional(sentence, span)
    whole = range(span.stop - (sentence.words[span[-1]] == ":"))
    return bool(clause_in(sentence, whole)) or is_command(sentence, whole)


def _labelled(sentence: Sentence) -> list[int]:
    """As in "(a) ..., (b) ..., and (c) ..."."""
    brackets = [
        i for i in range(1, sentence.stop - 3) if sentence.words[i : i + 3 : 2] == ["(", ")"]
    ]
    labels = " ".join(sentence.words[index + 1] for index in brackets)
    if len(brackets) < 2 or not any(f"{known} ".startswith(f"{labels} ") for known in _LABELS):
        return []
    are_apart = all(sentence.words[i - 1] in (",", ";", *_JOINERS) for i in brackets[1:])
    runs_on = sentence.pauses(range(brackets[-1], sentence.stop))
    return brackets if are_apart and not runs_on else []


def _of_phrases(sentence: Sentence) -> list[int]:
    colons = sentence.find((":",))
    after = range(colons[-1] + 1 if colons else 0, sentence.stop)
    marks = sentence.find((";",), after) or sentence.find((",",), after)
    if not marks:
        return []
    joiners = sentence.find(_JOINERS, range(marks[-1], sentence.stop))
    if not joiners or (len(joiners) > 1 and joiners[0] != marks[-1] + 1):
        return []
    later = sorted({*(mark + 1 for mark in marks), joiners[0] + 1} - {joiners[0]})
    if any(sentence.tag(start) == "CC" for start in later):
        return []  # One series lies inside another.
    if colons:
        starts = [after.start, *later]
        is_series = (
            sentence.words[marks[0]] == ";"
            and joiners[0] == marks[-1] + 1
            and not sentence.pauses(range(later[-1], sentence.stop))
        )
        return starts if is_series or _are_alike(sentence, starts) else []
    # The earliest start from which all the items are alike, since commas may come before it.
    for place, second in enumerate(later[:-1]):
        first = _first_item(
            sentence, range(later[place - 1] if place else 0, second - 1), later[place:]
        )
        if first is not None and _are_alike(sentence, [first, *later[place:]]):
            return [first, *later[place:]]
    return []


def _first_item(sentence: Sentence, span: range, later: Sequence[int]) -> int | None:
    """Its start, which no comma marks. `later` are the starts of the others."""
    if _repeat_a_preposition(sentence, later):
        is_verb = sentence.tag(later[0] + 1) == "VB"
        alike = sentence.find((sentence.words[later[0]],), span)
        alike = [index for index in alike if (sentence.tag(index + 1) == "VB") == is_verb]
        return alike[0] if len(alike) == 1 else None
    if tag := _verb_form(sentence, later):
        verbs = [index for index in span if sentence.tag(index) == tag]
        if len(verbs) != 1:
            return None
        leader = verbs[0] - 1 - (sentence.word(verbs[0] - 1) == "not")
        return verbs[0] if sentence.tag(leader) in ("MD", "TO", "IN") else None
    start = span.stop
    while start > span.start and sentence.tag(start - 1).startswith(_IN_NOUN_PHRASE):
        start -= 1
    is_led = sentence.word(start - 1) in _INTRODUCING or (
        sentence.words[max(start - 2, 0) : start] in (["such", "as"], ["consists", "of"])
    )
    if start == span.stop or sentence.tag(start) == "POS":
        return None
    relation = "obl" if sentence.word(start - 1) in ("with", "to", "from") else "obj"
    is_object = (
        (relation == "obl" or sentence.tag(start - 1) in ("VB", "VBP", "VBZ"))
        and sentence.tokens[span[-1]].relation == relation
        and bool(sentence.dependents(span[-1], "conj"))
    )
    return start if is_led or is_object else None


def _repeat_a_preposition(sentence: Sentence, starts: Sequence[int]) -> bool:
    words = {sentence.words[start] for start in starts}
    return len(words) == 1 and words <= {"to", "for", "by", "with", "from", "in", "on"}


def _verb_form(sentence: Sentence, starts: Sequence[int]) -> str | None:
    """The tag of the verbs that start all these items. The tagger takes some for nouns."""
    if all(sentence.words[start].endswith("ing") for start in starts):
        return "VBG"
    n_tagged = sum(sentence.tag(start) in ("VB", "VBP") for start in starts)
    seen = shipped_tables().ngram_log_frequency
    may_be = all(
        sentence.tag(start) in ("VB", "VBP")
        or (sentence.tag(start) in ("NN", "JJ") and seen(f"to {sentence.words[start]} the"))
        for start in starts
    )
    return "VB" if may_be and 2 * n_tagged >= len(starts) else None


def _are_alike(sentence: Sentence, starts: Sequence[int]) -> bool:
    """Whether no item is an aside, and the last holds no words that belong to all of them."""
    items = [
        [i for i in range(a, b) if sentence.is_open(i) and sentence.tag(i) not in (",", "CC")]
        for a, b in pairwise([*starts, sentence.stop])
    ]
    last = range(starts[-1] + 1, sentence.stop)
    if not all(items) or sentence.pauses(last) or sentence.find(_NO_ITEM - {"for"}, last):
        return False
    if any(sentence.finite_verbs(range(item[0] + 1, item[-1] + 1)) for item in items):
        return False
    if _repeat_a_preposition(sentence, starts) or _verb_form(sentence, starts):
        lengths = list(map(len, items))
        return min(lengths) > 1 and lengths[-1] <= max(lengths[:-1]) + 2
    return (
        all(sentence.tag(item[0]).startswith(_OPENING_NOUN_PHRASE) for item in items)
        and not any(sentence.words[item[0]] in _NO_ITEM for item in items)
        and sum(sentence.tokens[item[0]].text == PLACEHOLDER for item in items) < len(items) - 1
        and all(sentence.tag(item[-1]).startswith(("NN", "VBG")) for item in items)
        and all(sentence.tag(index).startswith(_IN_NOUN_PHRASE) for index in items[-1])
        and (len(items[-1]) == 1 or max(map(len, items[:-1])) > 1)
    )
