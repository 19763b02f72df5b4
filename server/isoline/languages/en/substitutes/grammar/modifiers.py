"""A new adjective or adverb has to suit the position and the degree of the old."""

from isoline.languages.en.substitutes import word_classes as classes
from isoline.languages.en.substitutes.frames import FRAMES
from isoline.languages.en.substitutes.grammar.phrases import conjunction_wording
from isoline.languages.en.substitutes.grammar.wording import Wording, plainly
from isoline.languages.en.substitutes.inflection import compared, inflect
from isoline.languages.en.substitutes.match import Match


def adjective_wording(match: Match, simpler: str) -> Wording | None:
    words, previous = simpler.split(), match.before()
    precedes_noun = match.parse.tokens[match.head].relation == "amod" or (
        match.after().tag.startswith(("NN", "JJ"))
    )
    if simpler in classes.QUANTITIES:
        opens_phrase = not previous.tag.startswith(("DT", "JJ", "CD", "PRP$", "POS", "RB", "CC"))
        is_fit = precedes_noun and opens_phrase and match.tag == "JJ"
        return plainly(match, simpler) if is_fit else None
    if precedes_noun:
        if simpler in classes.AFTER_NOUN_ONLY or (len(words) > 1 and words[0] != "very"):
            return None
    elif simpler in classes.BEFORE_NOUN_ONLY or previous.tag.startswith(
        ("DT", "PRP$", "POS", "JJ")
    ):
        return None
    if match.tag != "JJ":
        return plainly(match, inflect(simpler, match.tag)) if len(words) == 1 else None
    return _graded(match, simpler)


def _graded(match: Match, simpler: str) -> Wording | None:
    """Minds a word of degree before the match: "more substantial" becomes "larger"."""
    degree = match.before().text.lower()
    if degree in ("more", "most", "less", "least"):
        form = compared(simpler, superlative=degree.endswith("st"))
        if " " in simpler or simpler in classes.UNGRADABLE:
            return None
        if " " in form:
            return plainly(match, simpler)
        # With no article or verb before it, "more" may count the noun: "more affluent people".
        compares = match.before(2).lemma in ("a", "an", "the", "be", "much", "far", "become")
        if degree in ("more", "most") and compares:
            return Wording(form, range(match.span.start - 1, match.span.stop))
        return None
    is_modified = match.before().tag == "RB" and degree not in ("not", "n't", "also", "still")
    if (is_modified or degree in ("as", "how")) and (
        " " in simpler or simpler in classes.UNGRADABLE
    ):
        return None
    return plainly(match, simpler)


def adverb_wording(match: Match, simpler: str) -> Wording | None:
    if simpler in classes.CONJUNCTIONS:
        return conjunction_wording(match, simpler)
    if simpler == "much" and FRAMES["comparison"](match):
        return plainly(match, simpler)
    precedes_verb = match.after().pos in ("VERB", "ADJ", "ADV", "AUX")
    is_inside = match.before().pos == "AUX" or (precedes_verb and match.before().is_word)
    if is_inside and simpler in classes.AFTER_VERB_ONLY:
        return None
    ends_phrase = not match.after().is_word or match.after().pos in ("ADP", "CCONJ", "SCONJ")
    if " " in simpler and not ends_phrase and match.span.start > 0:
        return None
    return _graded(match, simpler)
