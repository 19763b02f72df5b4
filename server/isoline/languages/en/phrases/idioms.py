"""Fits an idiom's pattern to a sentence, word by word."""

from collections.abc import Iterator, Sequence

from isoline.languages.en.phrases.entries import Entry, Kind, word_classes
from isoline.languages.en.phrases.patterns import Slot, Step
from isoline.languages.en.phrases.words import (
    POSSESSIVES,
    Fit,
    Word,
    dependent,
    is_hyphen,
    is_passive,
    noun_after,
    noun_phrase_head,
)
from isoline.parsing.record import Parse

_LONGEST_SLOT = 6
_DETERMINERS = POSSESSIVES | {"a", "the", "'s"}
_ADVERBS = frozenset({"right", "straight", "well", "very", "so", "too", "quite", "rather", "more"})
_IN_AN_OWNER = ("DET", "ADJ", "NOUN", "PROPN", "PRON", "NUM")
_MODIFYING = ("compound", "amod", "nmod:poss", "det", "nummod")


def fit_idiom(
    parse: Parse, words: Sequence[Word], entry: Entry, steps: Sequence[Step]
) -> Iterator[Fit]:
    has_verb = entry.kind is Kind.VERB_IDIOM
    for place, word in enumerate(words):
        if steps[0].slot is None and not steps[0].accepts(word):
            continue
        if not has_verb:
            fit = _follow(parse, words, steps, place, Fit(()))
        elif _can_be_verb(words, place, len(steps)):
            fit = _follow(parse, words, steps[1:], place + 1, Fit((word.token,), word.token))
            if fit is None and is_passive(parse, word.token):
                fit = _passive(parse, words, entry, steps, place)
        else:
            continue
        if fit is None:
            continue
        is_noun = entry.kind is Kind.NOUN_IDIOM
        if _ends_in_noun(parse, fit, steps[-1]) if is_noun else not _runs_on(parse, fit):
            if fit.object is None and steps[-1].slot is None:
                fit = fit._replace(object=noun_after(parse, fit.tokens[-1]))
            yield fit


def _can_be_verb(words: Sequence[Word], place: int, n_steps: int) -> bool:
    """The tagger often takes the verb of an idiom for a noun, so its word is not final."""
    if words[place].pos in ("VERB", "AUX"):
        return True
    return n_steps > 2 and (place == 0 or words[place - 1].form not in _DETERMINERS)


def _follow(
    parse: Parse, words: Sequence[Word], steps: Sequence[Step], place: int, fit: Fit
) -> Fit | None:
    if not steps:
        return fit
    step, rest = steps[0], steps[1:]
    if place < len(words):
        for end, longer in _ways(parse, words, step, place, fit):
            if found := _follow(parse, words, rest, end, longer):
                return found
    return _follow(parse, words, rest, place, fit) if step.is_optional else None


def _ways(
    parse: Parse, words: Sequence[Word], step: Step, place: int, fit: Fit
) -> Iterator[tuple[int, Fit]]:
    """Each way to take one step, with the place where it ends."""
    word = words[place]
    taken = fit._replace(tokens=(*fit.tokens, word.token))
    if step.slot is None:
        if step.accepts(word):
            yield place + 1, taken
        elif fit.tokens and place + 1 < len(words) and _is_aside(words, place, step, fit):
            yield from _ways(parse, words, step, place + 1, fit)
    elif step.slot is Slot.ONESELF:
        if word.form.endswith(("self", "selves")):
            yield place + 1, taken
    elif step.slot in (Slot.ONES, Slot.SOMEONES):
        if word.form in POSSESSIVES:
            yield place + 1, taken
        if step.slot is Slot.SOMEONES or word.form == "one":
            for end in range(place + 1, min(place + _LONGEST_SLOT, len(words))):
                if words[end - 1].pos not in _IN_AN_OWNER:
                    break
                if words[end].form in ("'s", "'"):
                    yield end + 1, fit
    elif step.slot is Slot.SOMETHING or word.form != "it":
        for end in range(place + 1, min(place + _LONGEST_SLOT, len(words)) + 1):
            head = noun_phrase_head(parse, words[place:end])
            if head is not None:
                yield end, fit._replace(object=head) if fit.object is None else fit


def _is_aside(words: Sequence[Word], place: int, step: Step, fit: Fit) -> bool:
    """Whether the word may stand inside an idiom, as in "turn a completely blind eye"."""
    word, before = words[place], words[place - 1]
    # Only words that stress an idiom: "kick the red bucket" is about a bucket.
    if before.form in _DETERMINERS and word.form in word_classes()["@stress"]:
        return True
    if fit.verb is None and "be" not in before.bases:
        return False
    if before.token == fit.verb and word.form in word_classes()["@amount"]:
        return step.words.isdisjoint(_DETERMINERS) and words[place + 1].pos == "NOUN"
    if before.form in _DETERMINERS and word.pos == "ADJ":
        return step.admits_adjectives and word.form not in word_classes()["@literal"]
    return word.pos == "ADV" and (word.form in _ADVERBS or word.form.endswith("ly"))


def _passive(
    parse: Parse, words: Sequence[Word], entry: Entry, steps: Sequence[Step], place: int
) -> Fit | None:
    """The object, whether a slot or the idiom's own noun, has become the subject."""
    verb = words[place].token
    subject = dependent(parse, verb, "nsubj:pass")
    if steps[1].slot in (Slot.SOMEONE, Slot.SOMETHING):
        return _follow(parse, words, steps[2:], place + 1, Fit((verb,), verb, subject))
    # An idiom that is often literal is nearly always so in the passive.
    if subject is None or subject > verb or entry.context:
        return None
    end = next((i + 1 for i, word in enumerate(words) if word.token == subject), 0)
    noun = next((i for i in range(1, len(steps)) if steps[i].accepts(words[end - 1])), None)
    if noun is None:
        return None
    for start in range(max(end - noun - _LONGEST_SLOT, 0), end):
        fit = _follow(parse, words[:end], steps[1 : noun + 1], start, Fit(()))
        if fit and fit.tokens[-1] == subject:
            return _follow(
                parse, words, steps[noun + 1 :], place + 1, Fit((*fit.tokens, verb), verb)
            )
    return None


def _ends_in_noun(parse: Parse, fit: Fit, last: Step) -> bool:
    """As "weak links" does, and "weak linking" does not."""
    form = parse.tokens[fit.tokens[-1]].form.lower()
    return last.slot is not None or form in last.words or form.endswith(("s", "men"))


def _runs_on(parse: Parse, fit: Fit) -> bool:
    """Whether an end of it belongs to other words, as in "hit the road sign"."""
    first, last = fit.tokens[0], fit.tokens[-1]
    if is_hyphen(parse, last + 1) or is_hyphen(parse, first - 1):
        return True
    token = parse.tokens[last]
    return token.relation in _MODIFYING and token.head > last and not is_hyphen(parse, last - 1)
