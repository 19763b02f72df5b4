"""The address of the user's own server for OpenAI's chat API."""

import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from isoline.advice.rewriter.proposer import RewriterError

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Endpoint:
    """Build one only from what the user set. A project's files may not say where text goes."""

    url: str
    model: str
    key: str = field(default="", repr=False)

    def __post_init__(self) -> None:
        # No message repeats the address, which may hold a secret.
        try:
            parts = urlsplit(self.url)
            is_address = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_address = False
        if not is_address or not self.url.isprintable() or " " in self.url:
            raise RewriterError("the endpoint must be an address like http://localhost:11434/v1")
        if "@" in parts.netloc or parts.query or parts.fragment:
            raise RewriterError(
                "the endpoint's address may hold no password or query; "
                "put a key in ISOLINE_ENDPOINT_KEY"
            )
        if not self.model:
            raise RewriterError("the endpoint needs a model's name: set ISOLINE_ENDPOINT_MODEL")
        if not (self.key.isascii() and self.key.isprintable()):
            raise RewriterError("ISOLINE_ENDPOINT_KEY holds a character that no key can have")

    @property
    def is_on_this_machine(self) -> bool:
        return urlsplit(self.url).hostname in _THIS_MACHINE

    @property
    def notice(self) -> str:
        """To be shown before the first request."""
        is_open = urlsplit(self.url).scheme == "http" and not self.is_on_this_machine
        how = ", without encryption" * is_open
        return f"Hard sentences and their neighbours go to {self.url} (model {self.model}){how}."


def users_endpoint(url: str = "", model: str = "") -> Endpoint | None:
    """From the arguments, which are for the user's editor settings, or else the environment."""
    own = os.environ.get("ISOLINE_ENDPOINT", "").strip()
    if not (url := url.strip() or own):
        return None
    model = model.strip() or os.environ.get("ISOLINE_ENDPOINT_MODEL", "").strip()
    # A key that was set for one address is not shown to another.
    key = os.environ.get("ISOLINE_ENDPOINT_KEY", "").strip() if own in ("", url) else ""
    return Endpoint(url, model, key)
