"""What an assessment says. Importing this loads nothing."""

from dataclasses import dataclass, field

CAUTION = "An estimate from one text: not for grades, placement or other high-stakes decisions."


@dataclass(frozen=True)
class LearnerError:
    kind: str
    """In a teacher's words, such as "spelling" or "verb form"."""
    start: int
    end: int
    """Offsets in the text that was assessed. A missing word is marked on its neighbour."""
    correction: str | None
    """What to put in place of the range, if that is sure."""
    message: str
    text: str
    """The words in the range, without markup."""

    @property
    def change(self) -> str:
        return f"“{self.text}”" + (f" → “{self.correction}”" if self.correction else "")


@dataclass(frozen=True)
class Assessment:
    model: str
    words: int
    unread_sentences: int
    """Left out, such as those in another language."""
    level: str | None = None
    """A `Level`, or one of the labels that the user's own model was trained on."""
    score: float | None = None
    """1 for the lowest level, 2 for the next, and so on."""
    level_range: tuple[str, str] | None = None
    score_range: tuple[float, float] | None = None
    """Four in five human ratings fall within this range."""
    traits: dict[str, float] = field(default_factory=dict)
    strengths: list[str] = field(default_factory=list)
    weaknesses: list[str] = field(default_factory=list)
    unrated_because: str | None = None
    language: str = "en"
    warning: str | None = None
    """Set if the model was trained with another parser."""
    errors: list[LearnerError] = field(default_factory=list)
    """In English only. A text that is too short for a level has them too."""

    @property
    def likely(self) -> str:
        """The range in words."""
        return " to ".join(dict.fromkeys(self.level_range or ()))
