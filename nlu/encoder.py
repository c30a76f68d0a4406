"""Sentence vectors from an ONNX transformer. Needs neither Rasa nor TensorFlow."""

import threading
from collections.abc import Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from nlu.cache import Vector, cached_vectors
from nlu.fetch import ENCODER, VOCABULARY, WEIGHTS, encoder_folder
from nlu.text import bounded

MAX_PIECES = 128
# The last layer says what a text is about. The fourth still knows how it was put: asked, told or denied.
LAYERS = (5, 3)
_POSITIONS = np.arange(MAX_PIECES)[None]

_loading = threading.Lock()


def encode(text: str) -> Vector:
    """The text's unit vector. Nothing is stored, so this is the one for people's messages."""
    return encode_layers([text])[0][0]


def encode_cached(texts: Sequence[str]) -> list[Vector]:
    """As `encode`, through the cache on disk: for training examples and articles."""
    return [layers[0] for layers in encode_layers_cached(texts)]


def encode_layers(texts: Sequence[str]) -> list[Vector]:
    """For each text, a unit vector for each of `LAYERS`."""
    tokenizer, session = _parts()
    # Each run drives all else out of the processor's cache, so the other work is done for all texts first.
    rows = [np.array([each.ids]) for each in tokenizer.encode_batch_fast(list(map(bounded, texts)))]
    inputs = [{"pieces": row, "positions": _POSITIONS[:, : row.size]} for row in rows]
    # One text a run: the quantised model scales by the whole batch, so batch mates would shift the result.
    return [session.run(None, each)[0] for each in inputs]


def encode_layers_cached(texts: Sequence[str]) -> list[Vector]:
    space = f"{ENCODER} {WEIGHTS} {MAX_PIECES} {LAYERS}"
    vectors = cached_vectors(space, list(map(bounded, texts)), lambda text: encode_layers([text])[0])
    return [vector.reshape(len(LAYERS), -1) for vector in vectors]


def known_words() -> list[str]:
    return list(_parts()[0].get_vocab())


def unit(vectors: Vector) -> Vector:
    return vectors / np.maximum(np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)), 1e-9)


def _parts() -> tuple[Tokenizer, onnxruntime.InferenceSession]:
    with _loading:
        return _load()


@cache
def _load() -> tuple[Tokenizer, onnxruntime.InferenceSession]:
    folder = encoder_folder()
    tokenizer = Tokenizer.from_file(str(folder / VOCABULARY))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_PIECES)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    onnxruntime.disable_telemetry_events()
    return tokenizer, onnxruntime.InferenceSession(
        _fused(folder / WEIGHTS), options, ["CPUExecutionProvider"]
    )


def _fused(published: Path) -> Path:
    """Kept on disk, as building it leaves a process 100 MB larger."""
    recipe = Path(__file__).with_name("transformer.py").read_bytes() + bytes(LAYERS)
    path = published.with_name(f"fused-{sha256(recipe).hexdigest()[:16]}.onnx")
    if not path.exists():
        from nlu.transformer import fused_model

        partial = path.with_suffix(f".{uuid4().hex}")
        partial.write_bytes(fused_model(published, LAYERS))
        partial.replace(path)
    return path
