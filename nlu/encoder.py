"""Sentence vectors from an ONNX transformer. Needs neither Rasa nor TensorFlow."""

import inspect
from collections.abc import Callable, Sequence

import numpy as np
from tokenizers import Encoding

from nlu import skimming
from nlu.cache import Vector, cached_vectors
from nlu.checkpoints import ENCODER
from nlu.sessions import Inputs, Pretrained, Weights, digest_of, inputs_for
from nlu.text import bounded

# Enough for a passage of an article with its title.
MAX_PIECES = 192


def encode(text: str) -> Vector:
    """The text's unit vector. Nothing is stored, so this is the one for people's messages."""
    return encode_layers([text])[0][0]


def encode_cached(texts: Sequence[str], *, whole: bool = False) -> list[Vector]:
    """As `encode`, through the cache on disk: for an admin's texts. A `whole` one is never skimmed."""
    if not whole:
        return [layers[0] for layers in encode_layers_cached(texts)]
    tokenizer, session = MODEL.open()
    return _cached("whole", texts, lambda text: session.run(None, _whole(tokenizer.encode(text)))[0][0])


def encode_layers(texts: Sequence[str]) -> list[Vector]:
    """For each text, the unit vectors of the last layer and the fourth.

    The last says what a text is about. The fourth still knows how it was put: asked, told or denied.
    """
    return [layers for layers, _ in encode_with_states(texts)]


def encode_with_states(texts: Sequence[str]) -> list[tuple[Vector, Vector]]:
    """Adds the fourth layer's row for each word piece that was read, from which a project's tuned layers go on."""
    tokenizer, session = MODEL.open()
    # Each run drives all else out of the processor's cache, so the other work is done for all texts first.
    inputs = [_skimmed(tokenizer.encode(bounded(text))) for text in texts]
    outputs = (session.run(None, each) for each in inputs)
    return [(layers, states[0]) for layers, states in outputs]


def encode_words(words: Sequence[str]) -> Vector:
    """A row for each word of a sentence: the mean of its pieces in the fourth layer."""
    tokenizer, session = MODEL.open()
    encoding = tokenizer.encode(list(map(bounded, words)), is_pretokenized=True)
    # The top layers are of no use here, so they get one row.
    _, [states] = session.run(None, inputs_for(encoding) | {"top_rows": np.array([0])})
    inside = (np.array(encoding.word_ids) == np.arange(len(words))[:, None]).astype(np.float32)
    return inside @ states / np.maximum(inside.sum(axis=1, keepdims=True), 1)


def encode_layers_cached(texts: Sequence[str]) -> list[Vector]:
    # With the code in the key, a change to what is skimmed never meets older vectors.
    vectors = _cached(inspect.getsource(skimming), texts, lambda text: encode_layers([text])[0])
    return [vector.reshape(2, -1) for vector in vectors]


def known_words() -> list[str]:
    return list(MODEL.open()[0].get_vocab())


def unit(vectors: Vector) -> Vector:
    return vectors / np.maximum(np.sqrt((vectors * vectors).sum(axis=-1, keepdims=True)), 1e-9)


def _cached(method: str, texts: Sequence[str], encode_one: Callable[[str], Vector]) -> list[Vector]:
    space = f"{digest_of(MODEL.open()[1])} {MAX_PIECES} {method}"
    return cached_vectors(space, list(map(bounded, texts)), encode_one)


def _whole(encoding: Encoding) -> Inputs:
    return inputs_for(encoding) | {"top_rows": np.arange(len(encoding))}


def _skimmed(encoding: Encoding) -> Inputs:
    """The pieces that are read keep their positions."""
    lower, top = skimming.skim(encoding.tokens)
    inputs = {name: values.take(lower, axis=1) for name, values in inputs_for(encoding).items()}
    return inputs | {"top_rows": np.array(top)}


def _graph(weights: Weights) -> bytes:
    from nlu.transformer import Transformer

    return Transformer(weights).sentence_encoder()


MODEL = Pretrained(ENCODER, MAX_PIECES, _graph)
