"""Asks the user's own endpoint for rewrites."""

import re
from concurrent.futures import Future, wait
from threading import Event, Thread
from typing import Any

import openai

from isoline.advice.rewriter.endpoint import Endpoint
from isoline.advice.rewriter.proposer import Cancelled, Reply, Request, RewriterError

TIMEOUT_SECONDS = 120
_RETRIES = 3
_POLL_SECONDS = 0.05
_TOKENS_FOR_THOUGHT = 2_000
"""A reasoning model's hidden tokens count towards the limit."""
_THOUGHT = re.compile(r"^\s*<think>.*?</think>", re.DOTALL)
_HEADERS = {"accept", "content-length", "content-type", "host", "user-agent"}
_LONGEST_COMPLAINT = 200


class RemoteModel:
    """The client waits and tries again after a time-out, a 429 or a server's error."""

    is_ready, is_tuned = True, False

    def __init__(self, endpoint: Endpoint, timeout: float = TIMEOUT_SECONDS) -> None:
        self._endpoint, self._timeout = endpoint, timeout
        self.identity = f"{endpoint.url} {endpoint.model}"
        self._refused: set[str] = set()
        self._client = openai.OpenAI(
            base_url=endpoint.url,
            api_key="none",
            timeout=timeout,
            max_retries=_RETRIES,
            # A redirect or a proxy would take the text to a place that the user did not name.
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False,
                trust_env=not endpoint.is_on_this_machine,
                event_hooks={"request": [self._set_headers]},
            ),
        )

    def reply(self, request: Request, cancel: Event) -> Reply:
        future: Future[Reply] = Future()

        def ask() -> None:
            try:
                future.set_result(self._reply(request))
            except Exception as error:
                future.set_exception(error)

        # Not a pool's thread, which would keep the program from ending.
        Thread(target=ask, name="endpoint", daemon=True).start()
        while not wait([future], _POLL_SECONDS).done:
            if cancel.is_set():
                raise Cancelled
        return future.result()

    def close(self) -> None:
        self._client.close()

    def _set_headers(self, request: Any) -> None:
        """The client adds whatever OPENAI_ variables hold, which is meant for another server."""
        for name in set(request.headers) - _HEADERS:
            del request.headers[name]
        if self._endpoint.key:
            request.headers["authorization"] = f"Bearer {self._endpoint.key}"

    def _reply(self, request: Request) -> Reply:
        try:
            choice = self._completion(request).choices[0]
            text = _THOUGHT.sub("", choice.message.content or "")
            return Reply(text, choice.finish_reason in ("stop", None))
        except openai.APITimeoutError:
            problem = f"gave no answer in {self._timeout:g} seconds"
        except openai.APIConnectionError:
            problem = "cannot be reached"
        except openai.APIStatusError as error:
            if error.code == "content_filter":
                return Reply("", is_whole=False)
            problem = self._refusal(error)
        except (AttributeError, IndexError, TypeError, ValueError):
            problem = "does not answer as OpenAI's chat API does; its address usually ends in /v1"
        raise RewriterError(f"{self._endpoint.url} {problem}")

    def _completion(self, request: Request) -> Any:
        limit = request.max_tokens + _TOKENS_FOR_THOUGHT
        wishes = {"temperature": request.temperature, "seed": request.seed, "max_tokens": limit}
        if "max_tokens" in self._refused:
            wishes["max_completion_tokens"] = limit
        options: dict[str, Any] = {k: v for k, v in wishes.items() if k not in self._refused}
        messages: Any = [message._asdict() for message in request.messages]
        try:
            return self._client.chat.completions.create(
                model=self._endpoint.model, messages=messages, **options
            )
        except openai.BadRequestError as error:
            # Reasoning models take no temperature, and know the limit only by its newer name.
            if error.param not in options:
                raise
            self._refused.add(str(error.param))
        return self._completion(request)

    def _refusal(self, error: openai.APIStatusError) -> str:
        status = error.status_code
        if status in (401, 403):  # Its message often quotes a part of the key.
            return f"refused the key in ISOLINE_ENDPOINT_KEY (HTTP {status})"
        if status == 429:
            is_spent = error.code == "insufficient_quota"
            return f"{'says that the quota is spent' if is_spent else 'is too busy'} (HTTP 429)"
        if 300 <= status < 400:
            return f"sends requests elsewhere (HTTP {status}); name that address if you trust it"
        said = str(error.body.get("message", "") if isinstance(error.body, dict) else "")
        said = said.replace(self._endpoint.key, "…") if self._endpoint.key else said
        return f"answered HTTP {status}" + f": {said[:_LONGEST_COMPLAINT]}" * bool(said)
