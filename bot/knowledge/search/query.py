"""What is searched for."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from bot.lib.access import Access

Vectors = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Query:
    """Without a `vector`, as when the worker is down, only the words count. `categories` has the classifier's
    probability for each category, and `emergencies` the model's score for each flag.

    A follow-up has the `earlier` question, and the id of the `current` article, which answered that one. Its
    vector and categories are those of both questions together, and `own_vector` is its own.

    With a `large_vector`, from the large encoder, the search is a second and closer one, which is called reranking.
    """

    text: str
    access: Access
    vector: Vectors | None = None
    categories: Mapping[str, float] = field(default_factory=dict)
    platforms: tuple[str, ...] = ()
    earlier: str = ""
    current: str = ""
    emergencies: Mapping[str, float] = field(default_factory=dict)
    own_vector: Vectors | None = None
    large_vector: Vectors | None = None

    @property
    def whole_text(self) -> str:
        return f"{self.earlier} {self.text}".lstrip()
