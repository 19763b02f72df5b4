"""Offers the tools through the SDK."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import wraps
from inspect import getdoc
from pathlib import Path
from typing import Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from isoline import __version__
from isoline.base.errors import IsolineError
from isoline.languages.raters import Raters
from isoline.mcp.tools import Tools

_INSTRUCTIONS = (
    "Isoline measures how hard a text is to read, on the CEFR scale from A1 to C2. To simplify a "
    "text, call list_targets, rewrite each sentence that it lists, and call check_rewrite until "
    "the rewrite passes. Keep the meaning and the listed terms, even if the level then stays high."
)
_HARMLESS = ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)


def create_server(raters: Raters, folder: Path) -> MCPServer:
    """The configuration is that of the project which holds `folder`."""
    server = MCPServer(
        "isoline", version=__version__, instructions=_INSTRUCTIONS, log_level="ERROR"
    )
    tools, thread = Tools(raters, folder), ThreadPoolExecutor(1, "analysis")
    for tool in (tools.grade, tools.list_targets, tools.check_rewrite):
        server.add_tool(_on(thread, tool), description=getdoc(tool), annotations=_HARMLESS)
    return server


def _on(thread: Executor, tool: Callable[..., Any]) -> Callable[..., Awaitable[Any]]:
    @wraps(tool)
    async def call(**arguments: Any) -> Any:
        try:
            return await asyncio.wrap_future(thread.submit(tool, **arguments))
        except IsolineError as error:
            raise ToolError(str(error)) from error

    return call
