"""Opens a pretrained model for inference: its tokenizer, and its graph in ONNX Runtime."""

import threading
from collections.abc import Callable
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from nlu.cache import Vector
from nlu.checkpoints import VOCABULARY, Checkpoint

Inputs = dict[str, NDArray[np.int64]]
Weights = dict[str, Vector]

_GRAPH_CODE = ("graph.py", "transformer.py", "mpnet.py", "sessions.py")


class Pretrained:
    """A model that is opened on first use, by whichever thread comes first.

    Building its graph leaves a process far larger. So the graph is kept on disk, and `build` should import the
    builders only when it is called.
    """

    def __init__(self, checkpoint: Checkpoint, max_pieces: int, build: Callable[[Weights], bytes]) -> None:
        self._checkpoint = checkpoint
        self._max_pieces = max_pieces
        self._build = build
        self._opening = threading.Lock()

    def open(self) -> tuple[Tokenizer, onnxruntime.InferenceSession]:
        with self._opening:
            return self._tokenizer, self._session

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        tokenizer = Tokenizer.from_file(str(self._checkpoint.verified_file(VOCABULARY)))
        tokenizer.no_padding()
        tokenizer.enable_truncation(self._max_pieces)
        return tokenizer

    @cached_property
    def _session(self) -> onnxruntime.InferenceSession:
        code = b"".join(Path(__file__).with_name(name).read_bytes() for name in _GRAPH_CODE)
        key = sha256(code + f"{self._checkpoint.revision} {self._max_pieces}".encode()).hexdigest()[:16]
        path = self._checkpoint.folder / f"graph-{key}.onnx"
        if not path.exists():
            _save(self._build(self._checkpoint.weights()), path)
        return session_for(path)


def _save(graph: bytes, path: Path) -> None:
    """The weights get a file of their own. ONNX Runtime maps that, and so does not keep a second copy of them."""
    import onnx

    partial = path.with_suffix(f".{uuid4().hex}")
    model, weights = onnx.load_from_string(graph), f"{partial.name}.weights"
    onnx.save(model, partial, "protobuf", save_as_external_data=True, location=weights)
    partial.replace(path)


def session_for(graph: Path | bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    onnxruntime.disable_telemetry_events()
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


def digest_of(session: onnxruntime.InferenceSession) -> str:
    """Changes with the graph's steps or weights."""
    return session.get_modelmeta().description


def inputs_for(encoding: Encoding) -> Inputs:
    """One text a run: a quantised graph scales by the whole batch, so batch mates would shift the result."""
    return {
        "pieces": np.array([encoding.ids]),
        "segments": np.array([encoding.type_ids]),
        "positions": np.arange(len(encoding))[None],
    }
