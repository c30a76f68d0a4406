from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.nlu.constants import INTENT, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from sklearn.tree import DecisionTreeClassifier

from nlu.components.ranking import set_ranking
from nlu.components.stored import StoredComponent
from nlu.helpdesk_paper.keywords import PAPER, Keywords, read_keywords


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class KeywordTree(StoredComponent[tuple[Keywords, DecisionTreeClassifier]], IntentClassifier):
    """A decision tree over the presence of each keyword."""

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"keywords": PAPER, "seed": 0}

    def train(self, training_data: TrainingData) -> Resource:
        keywords = read_keywords(self.config["keywords"])
        examples = training_data.intent_examples
        tree = DecisionTreeClassifier(random_state=self.config["seed"])
        tree.fit([keywords.present(e.get(TEXT)) for e in examples], [e.get(INTENT) for e in examples])
        return self.store((keywords, tree))

    def process(self, messages: list[Message]) -> list[Message]:
        keywords, tree = self.learnt
        for message in messages:
            set_ranking(message, tree.classes_, tree.predict_proba([keywords.present(message.get(TEXT))])[0])
        return messages
