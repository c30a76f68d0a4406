"""A trained Rasa model, ready to parse."""

from collections.abc import Callable, Mapping, Sequence
from itertools import compress, zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphNode
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.shared.nlu.training_data.message import Message

from nlu.boilerplate import strip_boilerplate
from nlu.deferred import defer_import
from nlu.encoder import encode
from nlu.intents import FALLBACK, OFF_TOPIC
from nlu.text import bounded, has_words

FIRST_NODE = "nlu_message_converter"

# Every Rasa component imports this module, and through it TensorFlow: seconds and 300 MB that only
# the neural components need.
defer_import("rasa.utils.train_utils")


class Model:
    """Runs the nodes of Rasa's graph in turn: its own scheduler would add a fifth to each parse.

    The graph's first and last nodes are left out. One strips the text, which would shift the
    entities' offsets, and the other obeys a typed "/intent" as a command. The tokenizer is left out too
    when every component says that it does not read tokens.
    """

    def __init__(self, archive: Path) -> None:
        with TemporaryDirectory() as folder:
            storage, metadata = LocalModelStorage.from_model_archive(Path(folder), archive)
            schema, last = metadata.predict_schema, metadata.nlu_target
            context = ExecutionContext(schema, metadata.model_id)
            nodes = {name: schema.nodes[name] for name in schema.nodes if name not in (FIRST_NODE, last)}
            tokens_are_read = any(_may_read_tokens(node.uses) for node in nodes.values())
            self._steps = [
                (GraphNode.from_schema_node(name, node, storage, context), list(node.needs.values()))
                if tokens_are_read or not hasattr(node.uses, "tokenize")
                else (_passing_on(name), list(node.needs.values()))
                for name, node in nodes.items()
            ]
        self._last = schema.nodes[last].needs["messages"]

    def parse(self, texts: Sequence[str], options: Sequence[Mapping[str, bool]] = ()) -> list[dict[str, Any]]:
        """For each text: `intent`, `intent_ranking`, `entities`, `recipe`, `acts`, `readings`, `safety`, `vector`.

        Each text's `options` are set on its message, and let components leave out work that is not wanted.
        """
        messages = [
            Message({"text": bounded(text), **(own or {})}) for text, own in zip_longest(texts, options)
        ]
        worded = [has_words(message.get("text")) for message in messages]
        parsed = iter(self._run(list(compress(messages, worded))))
        return [
            _result(next(parsed) if ran else message) for message, ran in zip(messages, worded, strict=True)
        ]

    def _run(self, messages: list[Message]) -> list[Message]:
        outputs = {FIRST_NODE: messages}
        for node, needs in self._steps:
            outputs.update([node(*((name, outputs[name]) for name in needs))])
        return outputs[self._last]


def _may_read_tokens(component: type) -> bool:
    return getattr(component, "reads_tokens", component.__name__ != "FallbackClassifier")


def _passing_on(name: str) -> Callable[[tuple[str, Any]], tuple[str, Any]]:
    return lambda needed: (name, needed[1])


def _result(message: Message) -> dict[str, Any]:
    predicted = message.get("intent", {"name": None})
    ranking = [
        {"name": intent["name"], "confidence": float(intent["confidence"])}
        for intent in message.get("intent_ranking") or [predicted]
        if intent["name"] not in (None, FALLBACK, OFF_TOPIC)
    ]
    vector, core_text = (
        message.get("vector"),
        message.get("core_text") or strip_boilerplate(message.get("text")),
    )
    return {
        "intent": _intent(predicted["name"], ranking),
        "intent_ranking": ranking,
        "entities": message.get("entities", []),
        "recipe": message.get("recipe"),
        "acts": message.get("acts", {}),
        "readings": message.get("readings", []),
        "safety": message.get("safety") if has_words(message.get("text")) else {"distress": 0.0},
        "vector": encode(core_text) if vector is None else vector,
        "core_text": core_text,
    }


def _intent(name: str | None, ranking: list[dict[str, Any]]) -> dict[str, Any]:
    """A fallback keeps the best real intent's confidence, so that low always means unsure."""
    confidence = ranking[0]["confidence"] if ranking else 0.0
    return {"name": FALLBACK if name in (None, OFF_TOPIC) else name, "confidence": confidence}
