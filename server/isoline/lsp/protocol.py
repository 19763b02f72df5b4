"""Where pygls departs from the specification or is too slow, this does the job instead."""

import json
import logging
import os
import sys
from typing import Any, NoReturn

from lsprotocol import types
from pygls.exceptions import (
    JsonRpcContentModified,
    JsonRpcException,
    JsonRpcInvalidParams,
    JsonRpcInvalidRequest,
    JsonRpcServerNotInitialized,
)
from pygls.protocol import (
    JsonRPCNotification,
    JsonRPCRequestMessage,
    LanguageServerProtocol,
    lsp_method,
)

Json = dict[str, Any]

log = logging.getLogger(__name__)


class Serialised(str):
    """A value that is already JSON text."""


def serialise(value: Any) -> str:
    if isinstance(value, Serialised):
        return value
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def is_worth_logging(record: logging.LogRecord) -> bool:
    """pygls logs every refused request as an error, even one that an edit made pointless."""
    return not (record.exc_info and isinstance(record.exc_info[1], JsonRpcContentModified))


def _is_id(value: object) -> bool:
    return type(value) in (int, str)


def _is_json_rpc(message: object) -> bool:
    if not isinstance(message, dict) or message.get("jsonrpc") != "2.0":
        return False
    if "method" not in message:
        is_answer = "result" in message or "error" in message
        return is_answer and "id" in message and (message["id"] is None or _is_id(message["id"]))
    has_params = isinstance(message.get("params"), dict | list | None)
    return isinstance(message["method"], str) and _is_id(message.get("id", 0)) and has_params


class Protocol(LanguageServerProtocol):
    # pygls would keep its own copy of each document, with other ideas of where lines end.
    @lsp_method(types.TEXT_DOCUMENT_DID_OPEN)
    def lsp_text_document__did_open(self, params: Any) -> Any:
        self.fm.features[types.TEXT_DOCUMENT_DID_OPEN](params)

    @lsp_method(types.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: Any) -> Any:
        self.fm.features[types.TEXT_DOCUMENT_DID_CHANGE](params)

    @lsp_method(types.TEXT_DOCUMENT_DID_CLOSE)
    def lsp_text_document__did_close(self, params: Any) -> Any:
        self.fm.features[types.TEXT_DOCUMENT_DID_CLOSE](params)

    @lsp_method(types.EXIT)
    def lsp_exit(self, *args: Any) -> Any:
        self.exit()

    def exit(self) -> NoReturn:
        # Not sys.exit: that would wait for the analysis in hand and for the thread on stdin.
        sys.stderr.flush()
        os._exit(0 if self._shutdown else 1)

    def structure_message(self, data: Json) -> Json:
        """pygls calls this for every object within a message, and answers none that it refuses."""
        return data

    def handle_message(self, message: Any) -> None:
        if not _is_json_rpc(message):
            has_id = isinstance(message, dict) and "method" in message and _is_id(message.get("id"))
            error = JsonRpcInvalidRequest("This is not a JSON-RPC 2.0 message")
            self.refuse(message["id"] if has_id else None, error)
            return
        method = message.get("method")
        try:
            if method not in (None, types.EXIT):
                self._expect_in_turn(method)
            structured = self._structure(message)
        except JsonRpcException as error:
            if method is None:
                self._handle_response(message["id"])
            elif "id" in message:
                self.refuse(message["id"], error)
            else:
                log.error("Ignoring a notification. %s", error.message)
        else:
            super().handle_message(structured)

    def refuse(self, msg_id: int | str | None, error: JsonRpcException) -> None:
        fields = {"code": error.code, "message": error.message}
        self._write(serialise({"jsonrpc": "2.0", "id": msg_id, "error": fields}))

    def _expect_in_turn(self, method: str) -> None:
        if self._shutdown:
            raise JsonRpcInvalidRequest("The server has been shut down")
        if self._workspace is None and method != types.INITIALIZE:
            raise JsonRpcServerNotInitialized(f"{method} came before initialize")
        if self._workspace is not None and method == types.INITIALIZE:
            raise JsonRpcInvalidRequest("The server has been initialized already")

    def _structure(self, message: Json) -> Any:
        method = message.get("method")
        if method is not None and not self.get_message_type(method):
            if "id" in message:
                params = message.get("params") or {}
                return JsonRPCRequestMessage(message["id"], method, "2.0", params)
            return JsonRPCNotification(method, "2.0", None)
        try:
            return super().structure_message(message)
        except JsonRpcException as error:
            raise JsonRpcInvalidParams(f"The parameters of {method} are not valid") from error

    def send_notification(self, method: str, params: Json | Serialised) -> None:
        self._write(f'{{"jsonrpc":"2.0","method":"{method}","params":{serialise(params)}}}')

    def _send_response(self, msg_id: Any, result: Any = None, error: Any = None) -> None:
        if error is None and isinstance(result, dict | list | Serialised):
            self._write(
                f'{{"jsonrpc":"2.0","id":{json.dumps(msg_id)},"result":{serialise(result)}}}'
            )
        else:
            super()._send_response(msg_id, result, error)

    def _write(self, body: str) -> None:
        """`body` is ASCII, so its length is its size in bytes."""
        if self.writer is not None:
            self.writer.write(f"Content-Length: {len(body)}\r\n\r\n{body}".encode())
