"""Lifts out a non-restrictive relative clause."""

from collections.abc import Iterator

from isoline.base.wording import word_set
from isoline.languages.en.structure import scope
from isoline.languages.en.structure.asides import Aside, asides, lift, names_speaker
from isoline.languages.en.structure.assembly import capitalised, swap
from isoline.languages.en.structure.clauses import (
    clause_in,
    main_verb,
    opens_relative,
    phrase_start,
    wants_plural,
)
from isoline.languages.en.structure.mentions import mention_subject, name_ending_at
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.structure.words import DETERMINERS, SAYING, THINKING
from isoline.scoring.draft import Draft, Part

_PARTITIVES = word_set("many most some all both each several none half one two three")
_PLACE_PREPOSITIONS = word_set("in at to from near of on")
# The subject of these is usually the whole of what went before.
_CONSEQUENCES = word_set("mean make lead cause allow suggest result leave force prompt explain")
_COMMENTS = word_set("why how what where because surprising unusual unfortunate")
_VERDICTS = word_set("problem pity shame sign reason mistake surprise result case way thing idea")
_DESCRIBING = word_set("contain include consist comprise lie stand open own employ date house")


def drafts(sentence: Sentence) -> Iterator[Draft]:
    for aside in asides(sentence):
        if not _may_resume(sentence, aside) and (statement := _statement(sentence, aside)):
            word = sentence.words[sentence.find(("who", "which", "where", "whom"), aside.span)[0]]
            yield lift(sentence, aside, statement, f"Make the “{word}” clause a sentence")


def _may_resume(sentence: Sentence, aside: Aside) -> bool:
    """Whether a comma inside the clause may be the one that ends it."""
    commas = sentence.pauses(aside.span)
    if not commas:
        return False
    rest = range(commas[0], aside.span.stop)
    is_list = all(sentence.tag(comma + 1).startswith(("NN", "JJ")) for comma in commas)
    is_list &= bool(sentence.find(("and", "or"), rest))
    return not is_list or scope.has_open_clause(sentence, rest) or sentence.word(commas[0]) != ","


def _statement(sentence: Sentence, aside: Aside) -> list[Part] | None:
    span = aside.span
    word, rest = sentence.words[span.start], span[1:]
    if word in ("who", "which") and opens_relative(sentence, span.start):
        subject = _subject(sentence, aside, sentence.after_adverb(rest.start))
        return subject and [*subject, " ", sentence.keep(rest)]
    if aside.clause is not None:
        return None
    if word == "where" and _tells_of_place(sentence, aside):
        return [swap(sentence, span.start, "There,"), " ", sentence.keep(rest)]
    if word in _PARTITIVES and _tells_of_some(sentence, aside):
        pronoun = swap(sentence, span[2], "them")
        return [*capitalised(sentence, span[:2]), " ", pronoun, " ", sentence.keep(span[3:])]
    return None


def _subject(sentence: Sentence, aside: Aside, verb: int) -> list[Part] | None:
    if aside.clause is not None:
        return mention_subject(sentence, aside.clause, repeat=True)
    if sentence.words[aside.span.start] == "who":
        return _person(sentence, aside, wants_plural(sentence, verb))
    return _thing(sentence, aside, verb)


def _person(sentence: Sentence, aside: Aside, plural: bool | None) -> list[Part] | None:
    last = aside.before[-1]
    if name := name_ending_at(sentence, last):
        is_clear = names_speaker(sentence, aside.before) or _is_sole_candidate(sentence, name)
        return capitalised(sentence, name) if is_clear and not plural else None
    if sentence.tag(last) != "NNS" or plural is False:
        return None
    return None if _has_plural_before(sentence, phrase_start(sentence, last)) else ["They"]


def _thing(sentence: Sentence, aside: Aside, verb: int) -> list[Part] | None:
    """A reader takes "This" for the whole of what went before, so a noun is said again."""
    last, plural, which = aside.before[-1], wants_plural(sentence, verb), aside.span.start
    if plural:
        is_group = sentence.tag(last) in ("NNS", "NNPS")
        is_only = not any(sentence.tag(i) == "NNS" for i in range(phrase_start(sentence, last)))
        return [swap(sentence, which, "These")] if is_group and is_only else None
    main = main_verb(sentence, verb)
    is_passive = sentence.tag(main) == "VBN" and sentence.tokens[main - 1].lemma != "have"
    lemma, following = sentence.tokens[main].lemma, sentence.word(sentence.after_adverb(main + 1))
    if plural is None and sentence.tag(last) in ("NNS", "NNPS") and lemma != "mean":
        return None  # In "germs, which can cause", they may be the subject.
    if (lemma in _CONSEQUENCES and not is_passive) or (lemma == "be" and following in _COMMENTS):
        return [swap(sentence, which, "This")]
    is_kind = lemma == "be" and following in ("a", "an", "the")
    is_kind &= not sentence.find(_VERDICTS, aside.span)
    if not (is_kind or lemma in _DESCRIBING or (is_passive and lemma not in SAYING | THINKING)):
        return None
    if name := name_ending_at(sentence, last):
        return capitalised(sentence, name) if _is_sole_candidate(sentence, name) else None
    start = phrase_start(sentence, last)
    is_named = sentence.tag(last) == "NN" and sentence.tokens[last].text.islower()
    if is_named and sentence.word(start) in DETERMINERS and _follows_verb(sentence, start):
        has_partner = sentence.tag(last - 1) in ("NN", "HYPH") or sentence.tag(last - 1) == "NNP"
        noun = range(start + 1 if has_partner else last, last + 1)
        return [swap(sentence, which, "The"), " ", sentence.keep(noun)]
    return None


def _follows_verb(sentence: Sentence, start: int) -> bool:
    """Whether no other noun stands between the verb and the phrase that starts here."""
    return sentence.tag(start - 1 - (sentence.tag(start - 1) in ("IN", "TO"))).startswith("VB")


def _is_sole_candidate(sentence: Sentence, name: range) -> bool:
    """In "the mayor of Leeds, who", the clause is not about the name."""
    before = name.start - 1
    if sentence.word(before) in ("by", "with", "to", "against", "from"):
        return sentence.tag(before - 1).startswith("VB")
    if sentence.word(before) == ",":
        return sentence.tag(before - 1) == "NN" and len(sentence.pauses(range(name.start))) == 1
    return sentence.tag(before).startswith("VB") or sentence.tag(before) == "NN"


def _has_plural_before(sentence: Sentence, stop: int) -> bool:
    return any(
        sentence.tag(index) in ("NNS", "NNPS") or sentence.words[index] in ("they", "and")
        for index in range(stop)
    )


def _tells_of_place(sentence: Sentence, aside: Aside) -> bool:
    name, rest = name_ending_at(sentence, aside.before[-1]), aside.span[1:]
    return (
        name is not None
        and sentence.word(name.start - 1) in _PLACE_PREPOSITIONS
        and clause_in(sentence, rest) is not None
        and not sentence.find(("there", "where"), rest)
    )


def _tells_of_some(sentence: Sentence, aside: Aside) -> bool:
    """As in ", many of whom fled"."""
    part, of, pronoun, verb = aside.span[:4]
    is_singular = sentence.words[part] in ("each", "one")
    return (
        sentence.words[of] == "of"
        and sentence.words[pronoun] in ("whom", "which")
        and opens_relative(sentence, pronoun)
        and wants_plural(sentence, verb) in (None, not is_singular)
        and sentence.tag(aside.before[-1]) == "NNS"
    )
