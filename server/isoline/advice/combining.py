"""Makes several drafts of one sentence into one, where their changes do not touch."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from isoline.base.wording import listing
from isoline.scoring.draft import Draft, Keep, Part

_LONGEST_TITLE = 60
"""What fits in an editor's menu, with the gain after it."""


class _Edit(NamedTuple):
    start: int
    end: int
    parts: list[Part]


def combine(drafts: Sequence[Draft], prose: str) -> Draft:
    """Only the first may move words. A later one that clashes with an earlier is left out."""
    parts, steps = list(drafts[0].parts), [drafts[0]]
    for draft in drafts[1:]:
        # "Begin and commence" must not become "start and start".
        echoes = draft.replacement and draft.replacement in (s.replacement for s in steps)
        edited: list[Part] | None = None if echoes else parts
        for edit in _edits(draft, len(prose)):
            edited = edited and _with_edit(edited, edit)
        if edited:
            parts = edited
            steps.append(draft)
    if len(steps) == 1:
        return steps[0]
    return Draft(
        "several",
        _title(steps, prose),
        tuple(parts),
        (min(step.focus[0] for step in steps), max(step.focus[1] for step in steps)),
        is_sure=all(step.is_sure for step in steps),
        formulas=tuple(span for step in steps for span in step.formulas),
        steps=tuple(steps),
    )


def keeps_order(draft: Draft) -> bool:
    bounds = [bound for part in draft.parts if not isinstance(part, str) for bound in part[:2]]
    return bounds == sorted(bounds)


def _edits(draft: Draft, length: int) -> Iterator[_Edit]:
    done, between = 0, list[Part]()
    for part in (*draft.parts, Keep(length, length)):
        if not isinstance(part, Keep):
            between.append(part)
            continue
        if between or part.start > done:
            yield _Edit(done, part.start, between)
        done, between = part.end, []


def _with_edit(parts: Sequence[Part], edit: _Edit) -> list[Part] | None:
    edited: list[Part] = []
    is_made = False
    for part in parts:
        if isinstance(part, str) or part.end <= edit.start or edit.end <= part.start:
            edited.append(part)
        elif isinstance(part, Keep) and part.start <= edit.start and edit.end <= part.end:
            edited += [Keep(part.start, edit.start)] * (part.start < edit.start)
            edited += [*edit.parts, *[Keep(edit.end, part.end)] * (edit.end < part.end)]
            is_made = True
        else:
            return None
    return edited if is_made else None


def _title(steps: Sequence[Draft], prose: str) -> str:
    swaps = sorted((step for step in steps if step.replacement), key=lambda step: step.focus)
    titles = [step.title for step in steps if not step.replacement]
    pairs = [f"“{prose[slice(*s.focus)].rstrip(',')}” with “{s.replacement}”" for s in swaps]
    if swaps:
        named = listing(pairs)
        if len(pairs) > 1 and len("".join([*titles, named])) > _LONGEST_TITLE:
            noun = "words" if all(swap.kind == "word" for swap in swaps) else "words and phrases"
            named = f"{len(pairs)} {noun}"
        titles.append(f"Replace {named}")
    return ", and ".join([titles[0], *(title[0].lower() + title[1:] for title in titles[1:])])
