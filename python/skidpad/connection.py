"""OpenEnv's messages, over a WebSocket to `skidpad env`."""

import json
import re
from contextlib import ExitStack, suppress
from typing import Any

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import connect

from .errors import TrialError
from .server import Server

TIMEOUT_S = 60


class Connection:
    def __init__(self, server: Server) -> None:
        self._url = server.url
        self._cleanup = ExitStack()
        try:
            self._socket = self._cleanup.enter_context(
                connect(
                    f"{re.sub('^http', 'ws', server.url).rstrip('/')}/ws",
                    additional_headers={"Authorization": f"Bearer {server.token}"} if server.token else None,
                    proxy=None,
                    compression=None,
                    max_size=None,
                    open_timeout=TIMEOUT_S,
                    ping_timeout=TIMEOUT_S,
                )
            )
        except InvalidStatus as error:
            why = bytes(error.response.body or b"").decode(errors="replace")[:500]
            raise TrialError(f"{self._url} refused the connection ({error.response.status_code}): {why}") from None
        except (OSError, WebSocketException) as error:
            raise TrialError(f'No "skidpad env" answers at {self._url}: {error}') from error

    def ask(self, kind: str, data: dict[str, Any]) -> dict[str, Any]:
        try:
            self._socket.send(json.dumps({"type": kind, "data": data}))
            reply = json.loads(self._socket.recv())
        except (OSError, WebSocketException) as error:
            raise TrialError(f"The connection to {self._url} was lost: {error}") from error
        answer: dict[str, Any] = reply["data"]
        if reply["type"] == "error":
            raise TrialError(answer["message"])
        return answer

    def close(self, *, wait: bool) -> None:
        """With `wait`, it returns when the server has graded the episode and freed its place."""
        with self._cleanup, suppress(OSError, WebSocketException):
            if wait:
                self._socket.send('{"type": "close"}')
                self._socket.recv(TIMEOUT_S)
