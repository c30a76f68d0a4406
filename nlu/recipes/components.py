"""The Rasa components. They do nothing in a project without recipe phrases."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.shared.nlu.constants import ENTITIES, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from nlu.components.stored import StoredComponent
from nlu.memo import Model, trained_once
from nlu.recipes import INTENT, NOTHING, VAGUE
from nlu.recipes.detector import Detector
from nlu.recipes.examples import non_requests_in, requests_in
from nlu.recipes.recogniser import Recogniser, Recognition
from nlu.recipes.request import Pair, Request, Span, Tagged
from nlu.recipes.slots import SlotFinder

PLAUSIBLE = 0.05
# Below this chance the classifier's word is final, so that most messages skip the detector.
CONCEIVABLE = 0.0002
# The classifier goes by the subject, so it can be sure that a reminder about a password is a question.
LEAST_LOG_ODDS = -4.0
# It has no other intent for a question on a subject that the desk lacks, so it can be sure that this is a request.
MOST_LOG_ODDS = 2.0
# Weights of log odds, fitted on model-written messages that neither was trained on.
CLASSIFIER_WEIGHT, DETECTOR_WEIGHT = 0.5, 0.7
DETECTOR_REQUESTS = 5000

_TAGGED = "recipe_spans"
_EXTRACTOR = "SlotTagger"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class RequestDetector(StoredComponent[Detector | None]):
    """A second opinion on `create_recipe`. Goes between the intent classifier and the fallback.

    A classifier of meanings hears Wi-Fi in "ping me once eduroam is back", and sees too few of the
    composed requests to learn better.
    """

    reads_tokens = False

    def train(self, training_data: TrainingData) -> Resource:
        requests = [request.tagged().text for request in requests_in(training_data)[:DETECTOR_REQUESTS]]
        examples = training_data.intent_examples
        own = [example.get(TEXT) for example in examples if example.get("intent") == INTENT]
        others = [example.get(TEXT) for example in examples if example.get("intent") != INTENT]
        return self.store(
            Detector(requests + own, others + non_requests_in(training_data)) if requests and others else None
        )

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            if self.learnt and (chance := min(_chance_of_a_recipe(message), 1 - CONCEIVABLE)) > CONCEIVABLE:
                first = min(max(math.log(chance / (1 - chance)), LEAST_LOG_ODDS), MOST_LOG_ODDS)
                second = self.learnt.log_odds(message.get(TEXT))
                log_odds = CLASSIFIER_WEIGHT * first + DETECTOR_WEIGHT * second
                _rerank(message, chance, 1 / (1 + math.exp(-log_odds)))
        return messages


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True)
class SlotTagger(StoredComponent[SlotFinder | None]):
    """Adds slots as entities with the role `trigger` or `action`. Goes after the intent classifier."""

    reads_tokens = False

    def train(self, training_data: TrainingData) -> Resource:
        requests = requests_in(training_data)
        return self.store(_trained(SlotFinder, requests) if requests else None)

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            if self.learnt and _is_worth_tagging(message):
                tagged, first_odds = self.learnt.tag(message.get(TEXT))
                message.set(_TAGGED, (tagged, first_odds))
                _set_slots(message, [span for span in tagged.spans if span.slot])
        return messages


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR, is_trainable=True)
class RecipeRecogniser(StoredComponent[Recogniser | None]):
    """Sets `recipe`, and leaves only the slots that its trigger and action have. Goes after the tagger."""

    reads_tokens = False

    def train(self, training_data: TrainingData) -> Resource:
        requests = requests_in(training_data)
        return self.store(_trained(Recogniser, requests) if requests else None)

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            if self.learnt and message.get(_TAGGED):
                tagged, first_odds = message.get(_TAGGED)
                found = self.learnt.decide(tagged, (first_odds + self.learnt.weigh(tagged)) / 2)
                message.set("recipe", _recipe(found), add_to_output=True)
                _set_slots(message, found.slots)
        return messages


def _trained(train: Callable[[list[Tagged], list[Pair]], Model], requests: list[Request]) -> Model:
    tagged, pairs = [each.tagged() for each in requests], [each.pair for each in requests]
    return trained_once(train, tagged, pairs, code=Path(__file__).parent)


def _ranking(message: Message) -> list[dict[str, Any]]:
    return message.get(INTENT_RANKING_KEY) or [message.get("intent", {})]


def _chance_of_a_recipe(message: Message) -> float:
    return next((intent["confidence"] for intent in _ranking(message) if intent.get("name") == INTENT), 0)


def _is_worth_tagging(message: Message) -> bool:
    if message.get("only_requests"):
        return message.get("intent", {}).get("name") == INTENT
    return _chance_of_a_recipe(message) >= PLAUSIBLE


def _rerank(message: Message, before: float, after: float) -> None:
    """The other intents share what is left, as they shared it before."""
    scale = (1 - after) / (1 - before)
    ranking = [
        {**intent, "confidence": after if intent["name"] == INTENT else intent["confidence"] * scale}
        for intent in _ranking(message)
    ]
    ranking.sort(key=lambda intent: -intent["confidence"])
    message.set("intent", ranking[0], add_to_output=True)
    message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)


def _set_slots(message: Message, slots: list[Span]) -> None:
    others = [entity for entity in message.get(ENTITIES, []) if entity.get("extractor") != _EXTRACTOR]
    message.set(ENTITIES, others + [_entity(message.get(TEXT), span) for span in slots], add_to_output=True)


def _entity(text: str, span: Span) -> dict[str, Any]:
    place = {"value": text[span.start : span.end], "start": span.start, "end": span.end}
    return {"entity": span.slot, "role": span.role, **place, "extractor": _EXTRACTOR}


def _recipe(found: Recognition) -> dict[str, Any]:
    return {
        "trigger": None if found.trigger in (NOTHING, VAGUE) else found.trigger,
        "action": None if found.action in (NOTHING, VAGUE) else found.action,
        "trigger_confidence": found.trigger_confidence,
        "action_confidence": found.action_confidence,
        **({"vague": True} if found.trigger == VAGUE else {}),
    }
