"""The proposer that needs no language model: a language's own rules and word lists."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby

from isoline.advice.combining import combine, keeps_order
from isoline.advice.judging import Judge
from isoline.advice.quoted import spoken_in
from isoline.advice.rewrites import Rewrite
from isoline.engine.analysis import Sentence
from isoline.engine.findings import Review
from isoline.languages.en.terms import key_of
from isoline.languages.raters import Raters
from isoline.scoring.draft import Draft, Scope

_RESHAPING = ("split", "lift", "list", "order", "active")
"""Each of these decides where sentences end or what comes first, so two cannot be combined."""
_NEARBY_SENTENCES = 3


def find_rewrites(raters: Raters, review: Review, sentence: Sentence) -> list[Rewrite]:
    """What an editor shows."""
    return by_rules(Judge(raters, review, sentence, quoted=spoken_in(review.analysis, sentence)))


def by_rules(judge: Judge) -> list[Rewrite]:
    """The clear gains, from one change or from several together. The greatest comes first."""
    places = _Limits(judge).drafts()
    if not judge.policy.is_attended and (best := _all_at_once(judge, places)) is not None:
        return list(filter(judge.is_clear, best))
    groups = _weighed(judge, places)
    for draft in _combinations([group[0].draft for group in groups], judge.sentence.text, 1):
        if draft.steps and isinstance(together := judge.weigh(draft), Rewrite):
            alone = (group[0] for group in groups if group[0].draft in draft.steps)
            if all(together.gain.delta < rewrite.gain.delta for rewrite in alone):
                groups.append([together])
    return list(filter(judge.is_clear, _in_order(groups)))


def sound_rewrites(judge: Judge) -> list[Rewrite]:
    """Each single change that lowers the score, however little, with more near substitutes."""
    return _in_order(_weighed(judge, _Limits(judge, needs_company=False).drafts()))


def allowed_drafts(judge: Judge, own: Iterable[Draft]) -> list[Draft]:
    """A caller's `own` and then the language's, less those that the settings or terms rule out."""
    limits = _Limits(judge)
    return [*limits.among(own), *(draft for place in limits.drafts() for draft in place)]


def never_offer_entry(draft: Draft, prose: str) -> str:
    """What the `never-offer` setting has to hold to stop a draft of one change."""
    if draft.replacement is None:
        return f"kind:{draft.kind}"
    return prose[slice(*draft.focus)].rstrip(", ").lower()


def _weighed(judge: Judge, places: Iterable[Sequence[Draft]]) -> list[list[Rewrite]]:
    passed = ([r for r in map(judge.weigh, drafts) if isinstance(r, Rewrite)] for drafts in places)
    return sorted(filter(None, passed), key=lambda group: group[0].gain.delta)


def _in_order(groups: Iterable[Sequence[Rewrite]]) -> list[Rewrite]:
    """Substitutes for one word stay together, in order of fit."""
    ordered = sorted(groups, key=lambda group: group[0].gain.delta)
    return list({rewrite.text: rewrite for group in ordered for rewrite in group}.values())


def _all_at_once(judge: Judge, places: Sequence[Sequence[Draft]]) -> list[Rewrite] | None:
    """The best combination, without the cost of weighing each change. None if one spoils it."""
    drafts = _combinations([drafts[0] for drafts in places], judge.sentence.text, len(places))
    passed = []
    for draft in drafts:
        if isinstance(outcome := judge.weigh(draft), Rewrite):
            passed.append(outcome)
        elif draft.steps and outcome.ground != "level":
            return None
    return sorted(passed, key=lambda rewrite: rewrite.gain.delta)[:1]


def _combinations(drafts: Sequence[Draft], prose: str, n_shapes: int) -> Iterator[Draft]:
    """All the changes of wording: by themselves, and with each of the first changes of shape."""
    wordings = [draft for draft in drafts if draft.kind not in _RESHAPING and keeps_order(draft)]
    if wordings:
        yield combine(wordings, prose)
    for shape in [draft for draft in drafts if draft not in wordings][:n_shapes]:
        yield combine([shape, *wordings], prose)


class _Limits:
    """Which drafts this document, its readers and the policy have any use for."""

    def __init__(self, judge: Judge, needs_company: bool = True) -> None:
        self._needs_company = needs_company
        self._judge, self._review, self._sentence = judge, judge.review, judge.sentence

    def drafts(self) -> list[list[Draft]]:
        """The alternatives for each place."""
        text, rating, terms = self._sentence.text, self._sentence.rating, self._review.terms
        if rating.score is None:
            return []
        sure_only = terms.is_technical or not self._judge.policy.is_attended
        following = (s.text for s in self._neighbours if s.number > self._sentence.number)
        scope = Scope(self._may_replace, sure_only, self._needs_company, next(following, ""))
        drafts = self._judge.rater.drafts(text, rating, scope)
        allowed = (draft for draft in drafts if self._allows(draft))
        return [list(group) for _, group in groupby(allowed, key=lambda d: (d.kind, d.focus))]

    def _allows(self, draft: Draft) -> bool:
        text, policy = self._sentence.text, self._judge.policy
        if policy.kinds and draft.kind not in policy.kinds:
            return False
        if not (draft.is_sure or policy.is_attended) or self._is_unwanted(draft):
            return False
        original = text[slice(*draft.focus)]
        if draft.kind == "word" and " " not in original and not self._may_replace(*draft.focus):
            return False
        if not draft.is_sure and not self._is_above_target(draft):
            return False  # Only a word that stops the reader is worth a shade of meaning.
        if draft.kind == "word" and self._qualifies_a_term(draft):
            return False
        if draft.replacement and self._leaves_another_use(draft, original):
            return False
        return self._judge.what_is_lost(draft, draft.render(text)) is None

    def among(self, drafts: Iterable[Draft]) -> Iterator[Draft]:
        return filter(self._allows, drafts)

    def _is_unwanted(self, draft: Draft) -> bool:
        unwanted = self._review.settings.never_offer
        if not unwanted:
            return False
        entry = never_offer_entry(draft, self._sentence.text)
        return f"kind:{draft.kind}" in unwanted or key_of(entry) in map(key_of, unwanted)

    def _may_replace(self, start: int, end: int) -> bool:
        """Words that the audience knows, or that lie below its level, stay as they were written."""
        rating = self._sentence.rating
        if self._review.settings.knowledge:
            return any(start <= word.start < end for word in rating.unknown)
        floor = self._review.target.number - 0.5
        return any(start <= w.start < end and w.difficulty >= floor for w in rating.words)

    def _is_above_target(self, draft: Draft) -> bool:
        start, end = draft.focus
        return any(start <= word.start < end for word in self._review.hard_words(self._sentence))

    def _qualifies_a_term(self, draft: Draft) -> bool:
        """In "pernicious anemia", the adjective is a part of the name."""
        return (
            any(
                use.start == draft.focus[1] + 1 and use.ground in ("fixed", "defined")
                for use in self._judge.terms
            )
            and self._sentence.text[slice(*draft.focus)].isalpha()
        )

    def _leaves_another_use(self, draft: Draft, original: str) -> bool:
        """A reader takes two words to mean two things."""
        used, left = (f" {' '.join(key_of(t))} " for t in (original, self._render(draft)))
        if used in left:
            return True
        if draft.formulas or not (stems := key_of(original)):
            return False
        if not draft.is_sure and self._review.terms.is_repeated(original.split()[0]):
            return True
        return any(set(stems) <= set(key_of(other.text)) for other in self._neighbours)

    def _render(self, draft: Draft) -> str:
        return draft.render(self._sentence.text)

    @cached_property
    def _neighbours(self) -> list[Sentence]:
        """The sentences around this one, in its paragraph."""
        analysis, own = self._review.analysis, self._sentence
        numbers = range(own.number - _NEARBY_SENTENCES, own.number + _NEARBY_SENTENCES + 1)
        others = (analysis[n] for n in numbers if 0 <= n < len(analysis) and n != own.number)
        return [other for other in others if other.block == own.block]
