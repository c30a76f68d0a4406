"""Sentence vectors that know more than the encoder's and cost eight times as much. Only the search uses them."""

import threading
from collections.abc import Sequence
from functools import cache

import onnxruntime
from tokenizers import Tokenizer

from nlu.cache import Vector, cached_vectors
from nlu.checkpoints import LARGE_ENCODER
from nlu.sessions import Weights, digest_of, inputs_for, open_session, open_tokenizer
from nlu.text import bounded

MAX_PIECES = 192

_loading = threading.Lock()


def encode(text: str) -> Vector:
    """The text's unit vector. Nothing is stored, so this is the one for people's messages."""
    tokenizer, session = _parts()
    return session.run(None, inputs_for(tokenizer.encode(bounded(text))))[0][0]


def encode_cached(texts: Sequence[str]) -> list[Vector]:
    """As `encode`, through the cache on disk: for an admin's texts."""
    return cached_vectors(digest_of(_parts()[1]), list(map(bounded, texts)), encode)


def _parts() -> tuple[Tokenizer, onnxruntime.InferenceSession]:
    with _loading:
        return load()


@cache
def load() -> tuple[Tokenizer, onnxruntime.InferenceSession]:
    session = open_session(LARGE_ENCODER, f"sentences {MAX_PIECES}", _graph)
    return open_tokenizer(LARGE_ENCODER, MAX_PIECES), session


def _graph(weights: Weights) -> bytes:
    from nlu.mpnet import MPNet

    return MPNet(weights, MAX_PIECES).sentence_encoder()
