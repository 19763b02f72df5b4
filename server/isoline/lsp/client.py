"""What the editor can do, and the requests that the server makes of it."""

import asyncio
import logging
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from lsprotocol import types
from pygls.capabilities import get_capability  # type: ignore[attr-defined]
from pygls.exceptions import JsonRpcException

from isoline.lsp.protocol import Json, Protocol

_PATIENCE = 2.0
_REFRESHES = {
    "workspace.inlay_hint.refresh_support": types.WORKSPACE_INLAY_HINT_REFRESH,
    "workspace.code_lens.refresh_support": types.WORKSPACE_CODE_LENS_REFRESH,
}
# No capability tells either of these things, so these editors are known by name.
_KEYBOARD_DRIVEN = ("neovim", "helix")
_LACK_LENSES = ("helix",)

log = logging.getLogger(__name__)


class Client:
    def __init__(self, protocol: Protocol) -> None:
        self._protocol = protocol
        self.name = ""

    def supports(self, capability: str) -> Any:
        return get_capability(self._protocol.client_capabilities, capability)

    @property
    def pulls_diagnostics(self) -> bool:
        """A client that cannot be told to pull again would miss changes of settings."""
        return self.supports("text_document.diagnostic") is not None and bool(
            self.supports("workspace.diagnostics.refresh_support")
        )

    @property
    def refreshes_hints(self) -> bool:
        return bool(self.supports("workspace.inlay_hint.refresh_support"))

    @property
    def wants_summaries(self) -> bool:
        experimental = self.supports("experimental")
        return isinstance(experimental, dict) and bool(experimental.get("isoline"))

    @property
    def shows_rewriter(self) -> bool:
        """It has its own way to ask for whole-sentence rewrites, and needs no code action."""
        experimental = self.supports("experimental")
        return isinstance(experimental, dict) and bool(experimental.get("isolineRewriter"))

    @property
    def is_keyboard_driven(self) -> bool:
        """Its user steps from mark to mark, and has no button or side bar for our commands."""
        return self.name.lower() in _KEYBOARD_DRIVEN

    @property
    def lacks_lenses(self) -> bool:
        return self.name.lower() in _LACK_LENSES

    @property
    def shows_documents(self) -> bool:
        """Helix does, though it does not say so."""
        return bool(self.supports("window.show_document.support")) or self.is_keyboard_driven

    @property
    def prefers_markdown(self) -> bool:
        """The client lists its formats in order of preference."""
        kinds = self.supports("text_document.hover.content_format") or []
        return next(iter(kinds), None) == types.MarkupKind.Markdown

    def tell(self, name: str, params: Json) -> None:
        """Send one of our own notifications, to a client that asked for them."""
        if self.wants_summaries:
            self._protocol.send_notification(f"isoline/{name}", params)

    def warn(self, message: str) -> None:
        self._show(types.MessageType.Warning, message)

    def inform(self, message: str) -> None:
        self._show(types.MessageType.Info, message)

    def _show(self, kind: types.MessageType, message: str) -> None:
        params = {"type": kind.value, "message": message}
        self._protocol.send_notification(types.WINDOW_SHOW_MESSAGE, params)

    async def ask(self, method: str, params: Any = None, otherwise: Any = None) -> Any:
        """The client's answer, or `otherwise` if it refuses or is silent."""
        try:
            request = self._protocol.send_request_async(method, params)
            return await asyncio.wait_for(request, _PATIENCE)
        except (TimeoutError, JsonRpcException) as error:
            log.info("No answer to %s: %r", method, error)
            return otherwise

    async def confirm(self, question: str, button: str) -> bool:
        """It waits for as long as the user takes."""
        actions = [types.MessageActionItem(button)]
        params = types.ShowMessageRequestParams(types.MessageType.Info, question, actions)
        try:
            return bool(
                await self._protocol.send_request_async(types.WINDOW_SHOW_MESSAGE_REQUEST, params)
            )
        except JsonRpcException as error:
            log.info("The client cannot ask: %r", error)
            return False

    async def settings(self) -> Any:
        if not self.supports("workspace.configuration"):
            return None
        params = types.ConfigurationParams([types.ConfigurationItem(section="isoline")])
        answer = await self.ask(types.WORKSPACE_CONFIGURATION, params)
        return answer[0] if answer else None

    async def refresh(self) -> None:
        methods = [method for needed, method in _REFRESHES.items() if self.supports(needed)]
        methods += [types.WORKSPACE_DIAGNOSTIC_REFRESH] * self.pulls_diagnostics
        await asyncio.gather(*map(self.ask, methods))

    @asynccontextmanager
    async def progress(self, title: str) -> AsyncIterator[Callable[[int], None]]:
        """Yields a function that reports a percentage."""
        token, supported = str(uuid.uuid4()), self.supports("window.work_done_progress")

        def send(**value: Any) -> None:
            if supported:
                self._protocol.send_notification(types.PROGRESS, {"token": token, "value": value})

        if supported:
            params = types.WorkDoneProgressCreateParams(token)
            supported = (
                await self.ask(types.WINDOW_WORK_DONE_PROGRESS_CREATE, params, False) is None
            )
        send(kind="begin", title=title, percentage=0)
        try:
            yield lambda percentage: send(kind="report", percentage=percentage)
        finally:
            send(kind="end")
