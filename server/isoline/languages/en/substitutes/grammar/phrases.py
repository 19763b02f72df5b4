"""Fixed phrases are replaced as they stand, but for a comma or an "of" beside them."""

from isoline.languages.en.substitutes import word_classes as classes
from isoline.languages.en.substitutes.grammar.wording import Wording, plainly
from isoline.languages.en.substitutes.match import Match


def conjunction_wording(match: Match, simpler: str) -> Wording | None:
    """Unlike "however", "but" has to open its sentence, and takes no comma."""
    if match.span.start > 0:
        return plainly(match, simpler) if (simpler, match.before().text) == ("so", "and") else None
    has_comma = match.after().text == ","
    return Wording(simpler, range(match.span.stop + has_comma))


def phrase_wording(match: Match, simpler: str) -> Wording | None:
    if simpler in classes.CONJUNCTIONS:
        return conjunction_wording(match, simpler)
    if match.before().tag in ("DT", "PRP$", "POS") or match.before().lemma in classes.DEGREES:
        return None
    if match.before().lemma == "such":
        return None  # It takes a noun, as in "such a number of", and no quantifier.
    if simpler in ("as well as", "besides") and match.before().lemma == "be":
        return None  # Neither can be a predicate, as "in addition to" can.
    if simpler == "despite" and not match.after().is_word:
        return None  # It cannot follow its noun, as "notwithstanding" can.
    if simpler == "about" and not match.before().is_word:
        return None  # It cannot announce a topic, as "regarding" can.
    is_partitive = match.after().tag in ("DT", "PRP$", "PRP", "WDT", "WP")
    quantity = simpler.removesuffix(" of")
    if match.entry.hard.endswith(" of") and quantity in classes.QUANTITIES:
        if match.after().pos == "PROPN" or match.after().tag == "CD":
            return None
        return plainly(match, f"{quantity} of" if is_partitive else quantity)
    return plainly(match, simpler)
