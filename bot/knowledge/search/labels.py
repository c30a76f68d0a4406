"""What articles' front matter says for and against them: category, device, service, audience and flag."""

from collections import Counter
from collections.abc import Collection, Mapping

from bot.knowledge.articles import Article
from bot.knowledge.base import Knowledge
from bot.knowledge.phrases import has_phrase, plain_words
from bot.knowledge.search.query import Query


class Labels:
    """Compares one query with articles' labels."""

    def __init__(self, query: Query, knowledge: Knowledge) -> None:
        self._query = query
        self._services = services_named(query.text, knowledge) or services_named(query.earlier, knowledge)
        self._is_hypothetical = knowledge.phrases.hears(knowledge.phrases.hypothetical, query.text)
        in_scope = (share for name, share in query.categories.items() if name in knowledge.categories)
        self._likeliest = max(in_scope, default=0.0)

    def signals(self, article: Article) -> dict[str, float]:
        about, named_a_device = article.about, bool(self._query.platforms)
        in_category = self._query.categories.get(about.category, 0.0)
        return {
            # An article without a category must not fall behind those that have one.
            "category": in_category if about.category else self._likeliest,
            "general": about.general * in_category,
            "same device": bool(about.platform) and named_a_device,
            "unnamed device": bool(about.platform) and not named_a_device,
            "other service": bool(about.service and self._services) and not mentions(article, self._services),
            "audience": about.audience != "everyone",
            "news": article.is_news,
            "contents": article.is_contents,
            "emergency heard": max(self._query.emergencies.get(about.flag or "", 0.0), 0.0),
            "emergency": bool(about.flag) * (3 if self._is_hypothetical else 1),
        }


def suits(article: Article, platforms: Collection[str]) -> bool:
    written_for = article.about.platform
    return not (platforms and written_for) or any(each in platforms for each in written_for)


def device_guesses(articles: Collection[Article]) -> set[Article]:
    """Where a service has a general article, and several devices have one each, the closest of those would only be
    a guess for someone who has named no device."""
    for_one_device = [each for each in articles if len(each.about.platform) == 1]
    counts = Counter(map(_subject, for_one_device))
    general = {each.about.category for each in articles if each.about.general and not each.about.platform}
    return {each for each in for_one_device if counts[_subject(each)] > 1 and each.about.category in general}


def services_named(text: str, knowledge: Knowledge) -> dict[str, str]:
    """The services that the text names, each with the name that was used for it."""
    words = f"{plain_words(text)} "
    return {key: name for key, name, its_words in knowledge.service_names if text and its_words in words}


def mentions(article: Article, services: Mapping[str, str]) -> bool:
    """A question on Blackboard may get Turnitin's article, as that article's own questions speak of Blackboard."""
    return article.about.service in services or any(
        has_phrase(" ".join(article.phrasings), name) for name in services.values()
    )


def same_subject(article: Article, other: Article) -> bool:
    services = {article.about.service, other.about.service} - {None}
    return article.about.category == other.about.category and len(services) < 2


def _subject(article: Article) -> tuple[str, str | None]:
    return article.about.category, article.about.service
