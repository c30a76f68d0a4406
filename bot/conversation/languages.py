"""Tells someone who writes in another language that the bot reads only English."""

import unicodedata

from bot.conversation import handover
from bot.conversation.effects import Note
from bot.conversation.repeats import was_just_said
from bot.conversation.turn import Outcome, Turn
from bot.knowledge.phrases import plain_words
from bot.knowledge.search.terms import STOP_WORDS
from bot.recipes.dialogue import is_talking_of_recipes

_PROBABLY = 0.6
# This many of English's small words make a sentence, around whatever was pasted into it.
_WORDS_OF_A_SENTENCE = 4


def english_only(turn: Turn) -> Outcome | None:
    if turn.press or not is_in_another_language(turn) or is_talking_of_recipes(turn):
        return None
    key = (
        "help.still_english_only"
        if was_just_said(turn, turn.say("help.english_only"))
        else "help.english_only"
    )
    return turn.reply(key, handover.button(turn, "yes")).with_effect(Note("missed"))


def is_in_another_language(turn: Turn) -> bool:
    sounds_foreign = turn.parsed.acts_in("help_message").probability("other_language") >= _PROBABLY
    if not (sounds_foreign or _is_in_another_script(turn.text)):
        return False
    small_words = {word for word in plain_words(turn.text).split() if word in STOP_WORDS and len(word) > 1}
    return len(small_words) < _WORDS_OF_A_SENTENCE


def _is_in_another_script(text: str) -> bool:
    """A fifth of the letters is enough, as names such as "eduroam" stay Latin and a Chinese word is short."""
    if text.isascii():
        return False
    names = [
        unicodedata.name(letter, "") for letter in unicodedata.normalize("NFKC", text) if letter.isalpha()
    ]
    return 5 * sum(not name.startswith("LATIN") for name in names) > len(names) > 1
