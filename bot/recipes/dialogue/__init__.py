"""Conversations about recipes, as pure functions. The rest of the bot uses only the names listed here."""

from bot.recipes.dialogue.cues import plainly_asks_for_one
from bot.recipes.dialogue.facts import OwnedRecipe
from bot.recipes.dialogue.interruptions import keep_draft
from bot.recipes.dialogue.memory import has_a_draft
from bot.recipes.dialogue.routing import converse, is_talking_of_recipes, plainly_changes_a_recipe
from bot.recipes.dialogue.showing import buttons_for, status

__all__ = [
    "OwnedRecipe",
    "buttons_for",
    "converse",
    "has_a_draft",
    "is_talking_of_recipes",
    "keep_draft",
    "plainly_asks_for_one",
    "plainly_changes_a_recipe",
    "status",
]
