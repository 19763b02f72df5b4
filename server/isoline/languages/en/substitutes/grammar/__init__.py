"""Gives an alternative the form that its place needs, or finds that it cannot stand there."""

from isoline.languages.en.substitutes import word_classes as classes
from isoline.languages.en.substitutes.grammar.modifiers import adjective_wording, adverb_wording
from isoline.languages.en.substitutes.grammar.nouns import noun_wording
from isoline.languages.en.substitutes.grammar.phrases import phrase_wording
from isoline.languages.en.substitutes.grammar.verbs import verb_wording
from isoline.languages.en.substitutes.grammar.wording import Wording
from isoline.languages.en.substitutes.match import Match

_ECHO_REACH = 4
_BY_POS = {
    "noun": noun_wording,
    "verb": verb_wording,
    "adj": adjective_wording,
    "adv": adverb_wording,
    "phrase": phrase_wording,
}


def put_in_place(match: Match, simpler: str) -> Wording | None:
    return None if _echoes(match, simpler) else _BY_POS[match.entry.pos](match, simpler)


def _echoes(match: Match, simpler: str) -> bool:
    """As "large and substantial" would, or a sentence that defines one word by the other."""
    content = set(simpler.split()) - classes.FUNCTION_WORDS - set(match.entry.hard.split())
    reach = range(1, _ECHO_REACH + 1)
    near = [*map(match.before, reach), *map(match.after, reach)]
    if simpler.split()[0] == match.before().text.lower():
        return True
    return any(token.lemma in content or token.text.lower() in content for token in near)
