"""A project's own copy of the encoder's top layers. The lower layers are shared with the untuned encoder."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from nlu.cache import Vector
from nlu.checkpoints import ENCODER, Checkpoint
from nlu.encoder import encode_with_states, unit
from nlu.memo import trained_once
from nlu.sessions import session_for

# Tuning holds the states of every example in memory, so it reads only the start of a long one.
MAX_PIECES = 48


class TunedLayers:
    def __init__(self, graph: bytes) -> None:
        self._graph = graph
        self._session = session_for(graph)

    def __reduce__(self) -> tuple[Any, ...]:
        return TunedLayers, (self._graph,)

    def encode(self, states: Vector) -> Vector:
        """A text's unit vector, from the states that `encode_with_states` gives."""
        return self._session.run(None, {"states": states[None]})[0][0]


def tune(rows: Sequence[tuple[str, str]]) -> TunedLayers:
    """From pairs of text and label. The same pairs, in any order, are tuned only once."""
    from nlu.transformer import Transformer

    weights = trained_once(_tuned_weights, ENCODER, sorted(rows), code=Path(__file__).parents[1])
    return TunedLayers(Transformer(weights).top_layers())


def _tuned_weights(checkpoint: Checkpoint, rows: Sequence[tuple[str, str]]) -> dict[str, Vector]:
    from nlu.tuning.network import fit

    names, labels = np.unique([label for _, label in rows], return_inverse=True)
    pretrained = checkpoint.weights()
    sums = np.zeros((len(names), pretrained["embeddings.LayerNorm.bias"].size), np.float32)
    texts = []
    # The states are not cached on disk: they are quick to make, and an example's words can be read back from them.
    for (text, _), label in zip(rows, labels, strict=True):
        [(layers, states)] = encode_with_states([text])
        sums[label] += layers[0]
        texts.append(states[:MAX_PIECES].astype(np.float16))
    return fit(pretrained, texts, labels, centres=unit(sums))
