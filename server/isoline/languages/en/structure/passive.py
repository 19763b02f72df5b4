"""Turns a passive main clause that names its agent into an active one."""

from collections.abc import Iterator

from isoline.base.wording import word_set
from isoline.languages.en.structure import scope
from isoline.languages.en.structure.assembly import capitalised, swap, uncapitalised
from isoline.languages.en.structure.clauses import Clause, clause_in, is_plural, main_verb
from isoline.languages.en.structure.mentions import subject_phrase
from isoline.languages.en.structure.sentence import Sentence
from isoline.languages.en.structure.words import DETERMINERS, QUANTIFIERS, THIRD_PERSON, TIMES
from isoline.languages.en.substitutes.inflection import inflect
from isoline.scoring.draft import Draft, Part

_TITLE = "Make it active"
_MAX_AGENT_WORDS = 12
_SETTINGS = word_set("in on during last")
_OBJECT_FORMS = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them", "it": "it"}
# After these, "by" gives a means, a measure or an order more often than a doer.
_NO_AGENT = word_set(
    "measure determine define characterize characterise calculate assess analyze analyse estimate "
    "obtain follow precede accompany divide multiply sort group order increase reduce know mean "
    "identify detect confirm separate evaluate quantify achieve bear name call mark reach purify "
    "verify perform examine compare test isolate remove collect prepare visualize monitor "
    "evidence represent indicate denote give show"
)


def drafts(sentence: Sentence) -> Iterator[Draft]:
    clause = clause_in(sentence, range(sentence.stop))
    if clause is None or not _is_simple_passive(sentence, clause):
        return
    patient = subject_phrase(sentence, clause)
    agent = _agent(sentence, main_verb(sentence, clause.verb) + 2)
    if not patient or not agent or patient.stop != clause.verb:
        return
    if not _can_trade_places(sentence, patient, agent):
        return
    verb, new_object = _active_verb(sentence, clause, agent), _as_object(sentence, patient)
    if verb is None or new_object is None:
        return
    parts: list[Part] = [*capitalised(sentence, agent)]
    if patient.start > 0:
        parts = [sentence.keep(range(patient.start)), " ", sentence.keep(agent)]
    parts += [" ", *verb, " ", *new_object]
    if agent.stop < len(sentence.tokens):
        rest = sentence.keep(range(agent.stop, len(sentence.tokens)))
        parts += [" ", rest] if agent.stop < sentence.stop else [rest]
    yield Draft("active", _TITLE, tuple(parts), sentence.keep(range(clause.verb, agent.stop)))


def _is_simple_passive(sentence: Sentence, clause: Clause) -> bool:
    participle = main_verb(sentence, clause.verb)
    return (
        sentence.tag(participle) == "VBN"
        and sentence.tokens[participle].lemma not in _NO_AGENT
        and sentence.word(participle + 1) == "by"
        and not scope.is_negated(sentence, range(sentence.stop))
    )


def _agent(sentence: Sentence, start: int) -> range | None:
    """A noun phrase that runs to the end of the sentence, or to a closing time or place."""
    whole = range(start, sentence.stop)
    if sentence.pauses(whole) or scope.has_open_clause(sentence, whole):
        return None
    stops = [i for i in sentence.find(_SETTINGS, whole[1:]) if _sets_scene(sentence, i, start - 2)]
    span = range(start, min(stops, default=sentence.stop))
    head = sentence.head_of(span)
    if head is None or len(span) > _MAX_AGENT_WORDS or sentence.words[head] in TIMES:
        return None
    for index in span:
        tag = sentence.tag(index)
        if tag in ("IN", "TO", "RB") and sentence.words[index] not in ("of", "at", "from"):
            return None
        if tag.startswith("VB") and (index > head or tag != "VBN"):
            return None
    is_definite = sentence.words[start] in DETERMINERS
    tag = sentence.tag(head)
    # A bare singular names a means: "by hand", "by email".
    return span if tag in ("NNP", "NNPS", "NNS") or (tag == "NN" and is_definite) else None


def _sets_scene(sentence: Sentence, preposition: int, participle: int) -> bool:
    """Whether a phrase says when or where the deed was done, and not who the agent is."""
    following = preposition + 1
    if sentence.word(following) in TIMES or sentence.word(following).isdigit():
        return True
    noun = sentence.tokens[preposition].head
    return sentence.tag(preposition - 1) == "NNP" and sentence.tokens[noun].head == participle


def _can_trade_places(sentence: Sentence, patient: range, agent: range) -> bool:
    both = [*patient, *agent]
    return (
        not scope.has_open_clause(sentence, range(patient.stop))
        and not any(sentence.words[index] in QUANTIFIERS for index in both)
        and not sentence.find(THIRD_PERSON | {"or"}, agent)
        and not any(sentence.tag(index) in ("VBG", "VBN") for index in range(patient.start))
    )


def _active_verb(sentence: Sentence, clause: Clause, agent: range) -> list[Part] | None:
    participle = main_verb(sentence, clause.verb)
    auxiliaries = sentence.words[clause.verb : participle]
    adverb = ""
    if auxiliaries and sentence.tag(participle - 1) == "RB":
        adverb = auxiliaries.pop() + " "
    head = sentence.head_of(agent)
    plural = head is not None and is_plural(sentence, head)
    match auxiliaries:
        case ["was" | "were"]:
            lead, tag = "", "VBD"
        case ["is" | "are"]:
            lead, tag = "", "VBP" if plural else "VBZ"
        case ["has" | "have", "been"]:
            lead, tag = "have " if plural else "has ", "VBN"
        case ["had", "been"]:
            lead, tag = "had ", "VBN"
        case ["is" | "are", "being"]:
            lead, tag = "are " if plural else "is ", "VBG"
        case ["will" | "would" | "must" | "should" | "can" | "could" | "may" as modal, "be"]:
            lead, tag = modal + " ", "VB"
        case _:
            return None
    lemma = sentence.tokens[participle].lemma
    # The lemmatiser guesses; a lemma that gives back the participle is a safe guess.
    if inflect(lemma, "VBN") != sentence.words[participle] or not (form := inflect(lemma, tag)):
        return None
    return [lead + adverb, swap(sentence, participle, form)]


def _as_object(sentence: Sentence, patient: range) -> list[Part] | None:
    word, tag = sentence.words[patient.start], sentence.tag(patient.start)
    if word in _OBJECT_FORMS:
        return [swap(sentence, patient.start, _OBJECT_FORMS[word])] if len(patient) == 1 else None
    if patient.start > 0 or tag == "NNP":
        return [sentence.keep(patient)]
    # Any other capital may be a name's, as in "French troops".
    return uncapitalised(sentence, patient) if word in DETERMINERS or tag == "NNS" else None
