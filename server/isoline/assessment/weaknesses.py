"""What a writer of English should work on first."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from isoline.assessment.marking import Marked
from isoline.assessment.result import LearnerError
from isoline.assessment.strengths import LINKS
from isoline.base.wording import in_brief, listing, plural
from isoline.languages.en.mistakes.mistake import SPACING, Kind, capitalised

HEADINGS = {
    Kind.AGREEMENT: "Subjects and their verbs",
    Kind.VERB_FORM: "Verb forms",
    Kind.TENSE: "Tenses",
    Kind.ARTICLE: "Articles",
    Kind.PREPOSITION: "Prepositions",
    Kind.NUMBER: "Singular and plural",
    Kind.WORD_FORM: "Word forms",
    Kind.MISSING_WORD: "Missing words",
    Kind.EXTRA_WORD: "Extra words",
    Kind.RUN_ON: "Where sentences end",
    Kind.CAPITAL: "Capital letters",
}
_MAX_WEAKNESSES, _MAX_EXAMPLES = 3, 3
_OVERLONG = 45
_STOP_WITH_NO_SPACE = re.compile(r"(?<=[a-z ][.!?])(?=[A-Z])")
_BLAND = re.compile(r"\b(?:good|nice|bad|big|very|really|things?|a lot)\b")
_OVERUSED, _OVERUSED_SHARE = 4, 0.02
_BASIC_LINKS = re.compile(r"\b(?:and|but|so|because)\b")
_OTHER_LINKS = re.compile(r"\b(?:however|also|for example|then|while|since|first|finally|though)\b")
_LONG_ENOUGH_TO_LINK = 100


def heading(kind: str) -> str:
    return HEADINGS.get(Kind(kind)) or capitalised(kind)


def by_kind(errors: Iterable[LearnerError]) -> dict[str, list[LearnerError]]:
    """The kind with the most different errors comes first."""
    grouped = defaultdict(list)
    for error in errors:
        grouped[error.kind].append(error)

    def weight(kind: str) -> int:
        """All the misplaced spaces count as one error, since they are one habit."""
        return len({e.message not in SPACING and e.text.lower() for e in grouped[kind]})

    return {kind: grouped[kind] for kind in sorted(grouped, key=weight, reverse=True)}


def examples(errors: Iterable[LearnerError]) -> list[str]:
    """The commonest first, and among those the ones that have a correction."""
    counts = Counter(error.change for error in sorted(errors, key=lambda e: e.correction is None))
    return [change for change, _ in counts.most_common(_MAX_EXAMPLES)]


def weaknesses(marked: list[Marked], errors: Sequence[LearnerError]) -> list[str]:
    found = [_remark(kind, some) for kind, some in by_kind(errors).items()]
    texts = [sentence.text for sentence, parse, _ in marked if parse]
    overlong = [] if any(error.kind == Kind.RUN_ON for error in errors) else _overlong(texts)
    return [*found[:2], *overlong, *found[2:], *_habits(" ".join(texts), texts)][:_MAX_WEAKNESSES]


def _remark(kind: str, errors: Sequence[LearnerError]) -> str:
    shown = examples(errors)
    lead = ":" if len(shown) == len({error.change for error in errors}) else ", such as"
    return f"{heading(kind)}, in {plural(len(errors), 'place')}{lead} {listing(shown)}."


def _overlong(texts: list[str]) -> list[str]:
    sentences = (part for text in texts for part in _STOP_WITH_NO_SPACE.split(text))
    longest = max(sentences, key=lambda text: text.count(" "), default="")
    n_words = sum(any(map(str.isalnum, word)) for word in longest.split())
    remark = f"Divide the sentence of {n_words} words: {in_brief(longest)}"
    return [remark] * (n_words > _OVERLONG)


def _habits(whole: str, texts: list[str]) -> Iterator[str]:
    whole, n_words = whole.lower(), whole.count(" ") + 1
    for word, count in Counter(_BLAND.findall(whole)).most_common(1):
        if count >= max(_OVERUSED, _OVERUSED_SHARE * n_words):
            yield f"Try more exact words: “{word}” comes {count} times."
    is_linked = _OTHER_LINKS.search(whole) or any(map(LINKS.search, texts))
    basic = [f"“{word}”" for word in dict.fromkeys(_BASIC_LINKS.findall(whole))]
    if n_words >= _LONG_ENOUGH_TO_LINK and basic and not is_linked:
        yield f"Besides {listing(basic)}, try links such as “however” and “for example”."
