"""Opens a pretrained model for inference: its tokenizer, and its graph in ONNX Runtime."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from nlu.checkpoints import VOCABULARY, Checkpoint

if TYPE_CHECKING:
    from nlu.transformer import Transformer

Inputs = dict[str, NDArray[np.int64]]


def open_tokenizer(checkpoint: Checkpoint, max_pieces: int) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(checkpoint.verified_file(VOCABULARY)))
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_pieces)
    return tokenizer


def open_session(
    checkpoint: Checkpoint, variant: str, build: Callable[["Transformer"], bytes]
) -> onnxruntime.InferenceSession:
    """The graph is kept on disk under its `variant`, because building it leaves a process 100 MB larger."""
    code = Path(__file__).with_name("transformer.py").read_bytes()
    key = sha256(code + f"{checkpoint.revision} {variant}".encode()).hexdigest()[:16]
    path = checkpoint.folder / f"graph-{key}.onnx"
    if not path.exists():
        from nlu.transformer import Transformer

        graph = build(Transformer(checkpoint.weights()))
        partial = path.with_suffix(f".{uuid4().hex}")
        partial.write_bytes(graph)
        partial.replace(path)
    return session_for(path)


def session_for(graph: Path | bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    onnxruntime.disable_telemetry_events()
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


def inputs_for(encoding: Encoding) -> Inputs:
    """One text a run: a quantised graph scales by the whole batch, so batch mates would shift the result."""
    return {
        "pieces": np.array([encoding.ids]),
        "segments": np.array([encoding.type_ids]),
        "positions": np.arange(len(encoding))[None],
    }
