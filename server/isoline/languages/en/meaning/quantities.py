"""How many and how often, where no number says: all, most, some, few, only."""

from collections.abc import Iterator

from isoline.languages.en.meaning.cues import Cue, Table, both_ways, change, overlap
from isoline.languages.en.meaning.passage import OPEN_CLASSES, Passage, Word
from isoline.scoring.meaning import MeaningChange

_CUES = Table({
    "": r"at (all|most)|(after|above) all|all (right|over)|(how|as|so|too) (many|often|much)"
        r"|not only|the most|(make|made|is|are|be) certain|each other"
        r"|only (if|when|where|after|once)|(some|only)(?= [\d£$€])"
        r"|most(?= \w+(ly|ive|ant|ent|ous|ful|ble|ular|mon|ed) )",
    "most": "(almost|nearly|virtually) (all|every|always|everyone)|most|majority",
    "some few": "not (all|every|always|everyone)|a few|a handful|a small number|minority",
    "few": "not (many|often|usually|common)|few|rarely|seldom|hardly ever|infrequently",
    "all": "all|every|always|everyone|everybody|invariably",
    "most many": "usually|generally|normally|typically|mostly",
    "many": "many|numerous|a (large|great|significant|substantial) number|often|frequently",
    "some many": "several|a number of",
    "some": "some|certain|sometimes|occasionally|at times|from time to time",
    "all ?": "each|any|anyone|whole|entire|both|throughout|everything|whenever|constantly",
    "most many ?": "mainly|largely|primarily|predominantly|common|commonly|usual|general|typical"
        "|normal|tend~|main|widely",
    "some many ?": "various|variety|range|multiple|different|lots?|plenty|regular(ly)?|frequent"
        "|much|countless|dozens|hundreds|thousands",
    "some few ?": "may|might|can|could|specific|particular|part|parts|partly|occasional|rare"
        "|uncommon|little|limited",
})  # fmt: skip
_ONLY = Table({
    "": "not (only|just)|only (if|when|where|after|once|just|a (few|little))|(the|an) only",
    "only": "only|solely|exclusively",
    "only ?": "just|alone|sole|merely|unless|except|until|limited|restricted|reserved|must|but"
        "|nothing|no|not|single|exclusive|purely|simply",
})  # fmt: skip


def changes(old: Passage, new: Passage) -> Iterator[MeaningChange]:
    unanswered = list(both_ways(_cues(_CUES, old), _cues(_CUES, new)))
    for cue, others, is_old in unanswered:
        rivals = [other for other, _, _ in unanswered if other in others and _is_rival(cue, other)]
        if rivals:
            yield change("quantity", cue, rivals[0], is_old)
        elif is_old and _leaves_a_sweeping_claim(cue):
            yield change("quantity", cue, "", is_old)
    for cue, _, is_old in both_ways(_cues(_ONLY, old), _cues(_ONLY, new)):
        is_of_number = any(word.pos == "NUM" for word in cue.scope[:3])
        if not is_of_number and any(word.twins for word in cue.scope):
            yield change("quantity", cue, "", is_old)


def _cues(table: Table, passage: Passage) -> list[Cue]:
    cues = table.find(passage)
    for cue in cues:
        last = cue.words[-1]
        following = passage.words[last.index + 1 : last.index + 5]
        scope = [word for word in following if word.pos in OPEN_CLASSES and word.is_telling][:2]
        cue.scope = [*scope, last.head] if last.head and last.head not in scope else scope
    return cues


def _is_rival(cue: Cue, other: Cue) -> bool:
    return overlap(cue, other) or not any(word.twins for word in (*cue.scope, *other.scope))


def _leaves_a_sweeping_claim(cue: Cue) -> bool:
    """ "Patients get a rash" says more than "some patients" did; "all patients" says no more."""
    last = cue.words[-1]
    if "all" in cue.readings or not last.head:
        return False
    if last.pos == "ADV" and last.head.pos != "NOUN":
        return any(twin.is_asserted for twin in last.head.twins)
    nouns: list[Word] = [word for word in cue.scope if word.pos == "NOUN"]
    return any(_is_subject(twin) for noun in nouns for twin in noun.twins) and any(
        map(_is_subject, (cue.words[0], *nouns))
    )


def _is_subject(word: Word) -> bool:
    return word.relation.startswith("nsubj") or word.beside(-1) in ("", ".")
