"""`python -m nlu.worker FD` answers JSON Lines on an inherited socket, until that closes.

Loading, embedding and the large encoder have threads of their own, so they never hold up a parse.
The protocol is in docs/developers/nlu.md.
"""

import base64
import contextlib
import gc
import json
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from nlu.errors import NluError, root_cause
from nlu.quiet import silence_libraries

if TYPE_CHECKING:
    from nlu.model import Model

Request = dict[str, Any]
Operation = Callable[[list[Request]], list[Any]]

# Larger batches save little more, and keep their first message waiting.
PARSE_BATCH = 16
PARSE_OPTIONS = ("only_requests", "excerpt")
_BYTES_A_READ = 2**16


class Operations:
    """Libraries are imported on first use, in the operation's thread, while the socket is watched."""

    def __init__(self) -> None:
        self._model: Model | None = None
        # Two threads that import NumPy at once can each see the other's half-made modules.
        self._importing = threading.Lock()

    def load(self, requests: list[Request]) -> list[None]:
        self._import("encoder")
        silence_libraries()
        from nlu.model import Model

        model = Model(Path(requests[0]["model"]))
        model.parse(["Warm up, and prove that the model works."])
        self._model = model
        _settle_heap()
        return [None]

    def parse(self, requests: list[Request]) -> list[dict[str, Any]]:
        if self._model is None:
            raise NluError("No model is loaded.")
        texts = _texts([request.get("text") for request in requests])
        options = [{name: bool(request.get(name)) for name in PARSE_OPTIONS} for request in requests]
        return self._model.parse(texts, options)

    def embed(self, requests: list[Request]) -> list[Any]:
        texts, whole = _texts(requests[0].get("texts")), bool(requests[0].get("whole"))
        return [self._import("encoder").encode_cached(texts, whole=whole)]

    def embed_large(self, requests: list[Request]) -> list[Any]:
        return [self._import("large_encoder").encode_cached(_texts(requests[0].get("texts")))]

    def encode_large(self, requests: list[Request]) -> list[Any]:
        [text] = _texts([requests[0].get("text")])
        return [self._import("large_encoder").encode(text)]

    def _import(self, module: str) -> Any:
        with self._importing:
            return import_module(f"nlu.{module}")


def _settle_heap() -> None:
    """Frees the old model, and spares parses the pauses in which the collector would walk all of Rasa."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()


def _texts(value: Any) -> list[str]:
    if not (isinstance(value, list) and all(isinstance(text, str) for text in value)):
        raise NluError("`text` must be a string, and `texts` a list of strings.")
    return value


class Server:
    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection
        self._sending = threading.Lock()
        self._operations = Operations()
        self._parses: list[Request] = []
        self._takers = {
            "load": self._in_a_thread(self._operations.load),
            "embed": self._in_a_thread(self._operations.embed),
            "embed_large": self._in_a_thread(self._operations.embed_large),
            "encode_large": self._in_a_thread(self._operations.encode_large),
            "parse": self._parses.append,
        }

    def serve(self) -> None:
        unfinished = b""
        with contextlib.suppress(ConnectionError):
            while received := self._connection.recv(_BYTES_A_READ):
                *lines, unfinished = (unfinished + received).split(b"\n")
                for line in lines:
                    self._accept(line)
                self._parse_waiting()

    def _parse_waiting(self) -> None:
        """A small batch costs more for each message, so the last one first takes in what has arrived meanwhile."""
        while batch := self._parses[:PARSE_BATCH]:
            del self._parses[:PARSE_BATCH]
            self._send(_answers(self._operations.parse, batch))
            if len(self._parses) < PARSE_BATCH and self._has_unread_bytes():
                return

    def _has_unread_bytes(self) -> bool:
        with contextlib.suppress(BlockingIOError):
            return bool(self._connection.recv(1, socket.MSG_PEEK | socket.MSG_DONTWAIT))
        return False

    def _accept(self, line: bytes) -> None:
        request: Request = {}
        try:
            request = {**json.loads(line)}
            self._takers[request["op"]](request)
        except (ValueError, TypeError, KeyError):
            problem = f"A request is a JSON object whose `op` is one of: {', '.join(self._takers)}."
            self._send(_line(request, error=problem))

    def _in_a_thread(self, operation: Operation) -> Callable[[Request], None]:
        queue: SimpleQueue[Request] = SimpleQueue()

        def work() -> None:
            while True:
                self._send(_answers(operation, [queue.get()]))

        threading.Thread(target=work, daemon=True).start()
        return queue.put

    def _send(self, lines: bytes) -> None:
        with self._sending, contextlib.suppress(ConnectionError):
            self._connection.sendall(lines)


def _answers(operation: Operation, batch: list[Request]) -> bytes:
    try:
        results = zip(batch, operation(batch), strict=True)
        return b"".join(_line(request, result=result) for request, result in results)
    except Exception as error:
        if len(batch) > 1:  # One bad request must not fail its batch mates.
            return b"".join(_answers(operation, [request]) for request in batch)
        cause = root_cause(error)
        return _line(batch[0], error=str(cause) if isinstance(cause, NluError) else _describe(cause))


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"


def _line(request: Request, **answer: Any) -> bytes:
    return json.dumps({"id": request.get("id"), **answer}, default=_from_numpy).encode() + b"\n"


def _from_numpy(value: Any) -> Any:
    return base64.b64encode(value.tobytes()).decode() if value.ndim else value.item()


def main() -> None:
    # Ctrl-C reaches the whole process group, but the bot still needs answers while it winds down.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A parse gives up the interpreter lock often, and would wait 5 ms each time while a model loads.
    sys.setswitchinterval(0.0005)
    connection = socket.socket(fileno=int(sys.argv[1]))
    connection.setblocking(True)
    Server(connection).serve()
    os._exit(0)  # A normal exit would wait for a thread that is importing or loading.


if __name__ == "__main__":
    main()
