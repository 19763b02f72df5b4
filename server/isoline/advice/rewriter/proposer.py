"""What the loop asks of the two models, wherever they run."""

from collections.abc import Sequence
from threading import Event
from typing import Literal, NamedTuple, Protocol

from isoline.base.errors import ModelError


class RewriterError(ModelError):
    """A model is missing, cannot be reached or failed. Another sentence would fare no better."""


class Cancelled(Exception):
    """The caller set its `cancel` event."""


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


class Request(NamedTuple):
    messages: tuple[Message, ...]
    max_tokens: int
    temperature: float
    seed: int
    opening: str = ""
    """How the reply should begin. A proposer may ignore it."""


class Reply(NamedTuple):
    text: str
    is_whole: bool = True
    """False if it was cut off or withheld."""


class Proposer(Protocol):
    """A language model."""

    @property
    def is_tuned(self) -> bool:
        """Whether it was trained on our questions."""

    @property
    def identity(self) -> str:
        """Changes whenever the replies might."""

    @property
    def is_ready(self) -> bool:
        """False if the next reply has to wait for the model to load."""

    def reply(self, request: Request, cancel: Event) -> Reply:
        """Raises `Cancelled` soon after `cancel` is set."""

    def close(self) -> None: ...


class Critic(Protocol):
    """A language model that shows how sure it is."""

    @property
    def identity(self) -> str: ...

    def odds_of_yes(self, messages: Sequence[Message], cancel: Event) -> float:
        """The log of the odds that it answers "Yes" rather than "No"."""


class Entailment(Protocol):
    """A model that says whether one text follows from another."""

    @property
    def identity(self) -> str: ...

    def chances(self, pairs: Sequence[tuple[str, str]], cancel: Event) -> list[float]:
        """For each pair, the chance that the second text follows from the first."""

    def close(self) -> None: ...
