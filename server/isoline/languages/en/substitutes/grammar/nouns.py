"""A new noun has to agree with the old in number and in whether it can be counted."""

from isoline.languages.en.substitutes import word_classes as classes
from isoline.languages.en.substitutes.grammar.wording import Wording, plainly
from isoline.languages.en.substitutes.inflection import inflect
from isoline.languages.en.substitutes.match import Match
from isoline.prose.model import PLACEHOLDER


def noun_wording(match: Match, simpler: str) -> Wording | None:
    if match.after().tag.startswith("NN"):
        return None  # Part of a term, such as "migration policy".
    if match.before().tag in ("TO", "MD"):
        return None  # It is a verb after all.
    if any(token.text == PLACEHOLDER for token in match.parse.tokens):
        return None  # Beside code, a noun is likely to be the name of something.
    noun = simpler.split()[-1]
    is_plural = match.tag == "NNS" or match.parse.tokens[match.head].tag == "NNS"
    determiners = {t.lemma for t in match.dependents("det", "nmod:poss", "nummod")}
    if match.before().tag in ("DT", "PRP$", "POS"):
        determiners.add(match.before().lemma)
    is_counted = is_plural or bool(determiners & classes.COUNTING_WORDS)
    if is_counted and noun in classes.MASS_NOUNS:
        return None
    can_be_bare = _looks_plural(noun) or noun in classes.MASS_NOUNS | classes.MASS_OR_COUNT_NOUNS
    if not (is_plural or determiners or can_be_bare):
        return None
    if " " in simpler and match.before().tag.startswith(("JJ", "NN", "VBN")):
        return None
    if set(simpler.split()) & classes.FUNCTION_WORDS and match.tag == "NNS":
        return None
    if _looks_plural(noun) and noun not in classes.MASS_NOUNS:
        # "Leaves" can stand for "foliage" only where no other word shows the number.
        is_subject = match.parse.tokens[match.head].relation.startswith("nsubj")
        is_fit = is_plural or not (
            is_subject or determiners & {"this", "that", *classes.COUNTING_WORDS}
        )
        return plainly(match, simpler) if is_fit and match.after().tag != "POS" else None
    if is_plural and match.tag != "NNS":
        return None
    inflected = inflect(simpler, match.tag)
    if match.after().text == "'" and inflected and not inflected.endswith("s"):
        return None  # "People" cannot take the bare apostrophe of "individuals'".
    return plainly(match, inflected)


def _looks_plural(noun: str) -> bool:
    return noun in classes.PLURAL_NOUNS or (noun[-1] == "s" and noun[-2:] not in ("ss", "is", "us"))
