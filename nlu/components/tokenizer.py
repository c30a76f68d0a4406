import re
from typing import Any

import spacy
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.tokenizers.tokenizer import Token, Tokenizer
from rasa.shared.nlu.training_data.message import Message

from nlu.lemmas import lemma

# spaCy remembers every word that it meets, so it is replaced before that adds up.
MAX_REMEMBERED_WORDS = 30_000


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_TOKENIZER, is_trainable=False)
class LemmaTokenizer(Tokenizer):
    """spaCy's English tokens, with lower-case lemmas from its lookup table. Needs no trained model."""

    reads_tokens = False

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"intent_tokenization_flag": False, "intent_split_symbol": "_"}

    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__(config)
        self._split = _splitter()

    def tokenize(self, message: Message, attribute: str) -> list[Token]:
        if len(self._split.vocab) > MAX_REMEMBERED_WORDS:
            self._split = _splitter()
        return [
            Token(word.text, word.idx, lemma=lemma(word.lower_))
            for word in self._split(message.get(attribute))
            if not word.is_space
        ]


def _splitter() -> Any:
    splitter = spacy.blank("en").tokenizer
    # spaCy peels punctuation off in quadratic time, so a very long word stays whole.
    splitter.token_match = re.compile(r".{200}").match
    return splitter
