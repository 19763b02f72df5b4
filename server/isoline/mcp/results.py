"""What the tools return. An assistant reads these descriptions in each tool's schema."""

from pydantic import BaseModel, ConfigDict

from isoline.base.levels import HskLevel, Level


class _Result(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Sentence(_Result):
    source: str
    """Exactly as it stands in the text, with its markup."""
    line: int
    """Counted from one."""
    level: Level | None
    score: float | None
    """From 1.0 (A1) to 6.0 (C2)."""
    is_hard: bool
    """Whether it is above the target."""
    unrated_because: str | None


class Grade(_Result):
    level: Level | None
    score: float | None
    target: Level | HskLevel
    n_sentences: int
    n_hard: int
    sentences: list[Sentence]
    """The first `limit` of them."""
    skipped: dict[str, int]
    """How many characters were not prose, by reason."""
    notices: list[str]


class Suggestion(_Result):
    title: str
    source: str
    """What could replace the sentence's source."""


class Target(Sentence):
    reasons: list[str]
    hard_words: list[str]
    terms: list[str]
    """Names for things in this document. Keep them word for word, and explain them if need be."""
    suggestions: list[Suggestion]
    """Made by rules. They may stop short of the target."""


class Targets(_Result):
    target: Level | HskLevel
    n_hard: int
    targets: list[Target]
    """The one that would lower the text's level most comes first."""
    notices: list[str]


class Verdict(_Result):
    passes: bool
    """The rewrite reaches the target, and no check saw a problem."""
    target: Level | HskLevel
    level_before: Level
    level_after: Level
    delta: float
    """The new score less the old: negative is easier."""
    verdict: str
    """easier, harder or no clear change."""
    still_hard: list[Target]
    """Up to ten of the rewrite's sentences that are above the target."""
    problems: list[str]
    """Changes of meaning, and lost links. None seen does not prove that the meaning is the same."""
    notices: list[str]
