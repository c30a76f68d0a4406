"""Sentence vectors that know more than the encoder's and cost eight times as much. Only the search uses them."""

from collections.abc import Sequence

from nlu.cache import Vector, cached_vectors
from nlu.checkpoints import LARGE_ENCODER
from nlu.sessions import Pretrained, Weights, digest_of, inputs_for
from nlu.text import bounded

MAX_PIECES = 192


def encode(text: str) -> Vector:
    """The text's unit vector. Nothing is stored, so this is the one for people's messages."""
    tokenizer, session = MODEL.open()
    return session.run(None, inputs_for(tokenizer.encode(bounded(text))))[0][0]


def encode_cached(texts: Sequence[str]) -> list[Vector]:
    """As `encode`, through the cache on disk: for an admin's texts."""
    return cached_vectors(digest_of(MODEL.open()[1]), list(map(bounded, texts)), encode)


def _graph(weights: Weights) -> bytes:
    from nlu.mpnet import MPNet

    return MPNet(weights, MAX_PIECES).sentence_encoder()


MODEL = Pretrained(LARGE_ENCODER, MAX_PIECES, _graph)
