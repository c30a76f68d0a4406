from typing import Any

import numpy as np
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.featurizers.dense_featurizer.dense_featurizer import DenseFeaturizer
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from nlu.boilerplate import strip_boilerplate
from nlu.cache import Vector
from nlu.components.stored import StoredComponent
from nlu.encoder import encode_layers_cached, encode_with_states
from nlu.intents.kernel import Reading
from nlu.lemmas import lemmas_of
from nlu.spelling import Speller


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=True)
class SentenceEncoder(StoredComponent[Speller], DenseFeaturizer):
    """Encodes each message without its boilerplate, and with its typos repaired.

    Sets `core_text`, `cleaned_text`, `vector` and `layers`, and after a tokenizer dense features.
    A parse also gets `states`, the input of tuned layers. It learns only the project's words.
    """

    reads_tokens = False

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return DenseFeaturizer.get_default_config()

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        StoredComponent.__init__(self, config, storage, resource)
        DenseFeaturizer.__init__(self, resource.name, config)

    @classmethod
    def validate_config(cls, config: dict[str, Any]) -> None:
        """There are no settings."""

    def train(self, training_data: TrainingData) -> Resource:
        return self.store(Speller(example.get(TEXT) for example in training_data.intent_examples))

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        examples = [example for example in training_data.training_examples if example.get(TEXT)]
        texts = self._cleaned(examples)
        for example, text, layers in zip(examples, texts, encode_layers_cached(texts), strict=True):
            self._featurise(example, text, layers)
        return training_data

    def process(self, messages: list[Message]) -> list[Message]:
        texts = self._cleaned(messages)
        for message, text, (layers, states) in zip(messages, texts, encode_with_states(texts), strict=True):
            self._featurise(message, text, layers)
            message.set("states", states)
        return messages

    def _cleaned(self, messages: list[Message]) -> list[str]:
        for message in messages:
            message.set("core_text", strip_boilerplate(message.get(TEXT)))
        return [self.learnt.correct(message.get("core_text")) for message in messages]

    def _featurise(self, message: Message, text: str, layers: Vector) -> None:
        message.data.update(cleaned_text=text, vector=layers[0], layers=layers)
        if (tokens := message.get("text_tokens")) is not None:
            # DIET refuses a message that lacks a row for each token.
            rows = np.broadcast_to(layers[0], (len(tokens), layers.shape[1]))
            self.add_features_to_message(rows, layers[:1], TEXT, message)


def reading_of(message: Message) -> Reading:
    """Of a message that has been through the `SentenceEncoder`."""
    return Reading(message.get("layers"), lemmas_of(message.get("cleaned_text")), message.get("states"))
