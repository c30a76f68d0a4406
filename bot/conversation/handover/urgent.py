"""Answers what plainly cannot wait with the article for it, whatever the model thinks, or if it is down."""

from bot.conversation.handover import emergencies
from bot.conversation.handover.flags import flag
from bot.conversation.quotes import give_articles
from bot.conversation.state import Problem
from bot.conversation.turn import Outcome, Turn
from bot.knowledge.articles import Article
from bot.knowledge.phrases import plain_words
from bot.recipes.dialogue import plainly_changes_a_recipe


def answer(turn: Turn) -> Outcome | None:
    if not (reason := emergencies.heard(turn)):
        return None
    # "Make it stop" is also said of a hacked account, so talk of recipes never explains that away.
    is_doubtful = reason != "compromised" and not emergencies.plain_from(turn.text, turn.knowledge.phrases)
    if is_doubtful and plainly_changes_a_recipe(turn):
        return None
    articles = turn.knowledge.articles.values()
    written = [each for each in articles if each.about.flag == reason and each.is_for(turn.person.access)]
    if not written:
        return flag(turn, reason)
    best = max(written, key=lambda article: _fit(turn, article))
    return give_articles(turn, Problem(category=best.about.category), [best], "help.answer")


def _fit(turn: Turn, article: Article) -> float:
    if turn.parsed.vector is not None:
        return emergencies.closeness(turn, article)
    words = set(plain_words(turn.text).split()) - turn.knowledge.phrases.filler
    return len(words.intersection(plain_words(" ".join(article.phrasings)).split()))
