"""A new verb has to take the same form, objects and complements as the old."""

from isoline.languages.en.substitutes import frames
from isoline.languages.en.substitutes import word_classes as classes
from isoline.languages.en.substitutes.grammar.wording import Wording, plainly
from isoline.languages.en.substitutes.inflection import inflect
from isoline.languages.en.substitutes.match import Match

_BEFORE_NOUNS = ("DT", "PRP$", "JJ", "POS", "CD")


def verb_wording(match: Match, simpler: str) -> Wording | None:
    verb, *rest = simpler.split()
    token, following = match.parse.tokens[match.head], match.after()
    if token.relation in ("amod", "compound") or match.before().tag in _BEFORE_NOUNS:
        return None
    if match.tag == "VBG" and match.before().tag == following.tag == "NN":
        return None  # Inside a term, such as "error reporting tool".
    if frames.is_passive(match) and following.pos == "NOUN" and len(match.span) == 1:
        return None  # It describes the noun, as in "inhaled dust".
    if following.tag == "RP" or (rest and following.text.lower() == rest[-1]):
        return None
    has_object = bool(match.dependents("obj"))
    has_complement = has_object or bool(match.dependents("ccomp", "xcomp"))
    is_intransitive = not has_complement and match.tag != "VBN" and len(match.span) == 1
    if is_intransitive and simpler in classes.VERBS_NEEDING_OBJECT and match.auxiliary != "be":
        return None
    if has_object and simpler in classes.VERBS_WITHOUT_OBJECT:
        return None
    if rest and rest[-1] in classes.PARTICLES and following.tag == "PRP":
        return None  # "Give up it".
    if rest and rest[-1] in classes.PREPOSITIONS and not has_object and len(match.span) == 1:
        return None
    if not _takes_same_complement(match, simpler):
        return None
    if match.tag == "VBG" and verb in classes.STATIVE_VERBS and match.auxiliary == "be":
        return None
    if match.tag in ("VBD", "VBN"):
        return _past(match, simpler)
    return plainly(match, inflect(simpler, token.tag))


def _takes_same_complement(match: Match, simpler: str) -> bool:
    has_patient = frames.has_object(match) or frames.is_passive(match)
    if frames.has_infinitive(match) and not match.entry.hard.endswith(" to"):
        return simpler in (
            classes.VERBS_WITH_INFINITIVE if has_patient else classes.VERBS_OF_INTENT
        )
    if frames.has_clause(match) and not frames.has_object(match) and len(match.span) == 1:
        return simpler in classes.VERBS_WITH_CLAUSE
    return match.after().tag != "VBG" or simpler in classes.VERBS_WITH_GERUND


def _past(match: Match, simpler: str) -> Wording | None:
    """The tagger often confuses "-ed" forms, which matters for "took" and "taken"."""
    past, participle = inflect(simpler, "VBD"), inflect(simpler, "VBN")
    auxiliary = match.auxiliary
    is_passive = auxiliary == "be" or (match.tag == "VBN" and not auxiliary)
    if is_passive and simpler.split()[0] in classes.VERBS_WITHOUT_PASSIVE:
        return None
    if auxiliary or match.after().lemma == "by":
        return plainly(match, participle)
    has_subject = match.tag == "VBD" and bool(match.dependents("nsubj"))
    has_complement = bool(match.dependents("obj", "ccomp", "xcomp")) or match.before().tag == "PRP"
    return plainly(match, past) if past == participle or (has_subject and has_complement) else None
