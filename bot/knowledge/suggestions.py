"""The questions that an empty chat suggests, once the starter's articles no longer answer the built-in ones."""

from collections.abc import Mapping

from bot.knowledge.articles import Article

SUGGESTIONS = "widget.examples"

_ANSWER_THE_BUILT_IN = {"eduroam-android", "password-reset", "appsanywhere-start"}
_COUNT = 3
# In words. A shorter title is often a section's name, and a longer one does not fit on a button.
_SHORTEST, _LONGEST = 4, 9


def suggestions_for(articles: Mapping[str, Article], built_in: str) -> str:
    """One a line. The last built-in one asks for a reminder, which any desk can give."""
    if not _ANSWER_THE_BUILT_IN.isdisjoint(articles):
        return built_in
    guides = (each for each in articles.values() if not (each.about.flag or each.is_news))
    public = (each.about for each in guides if each.is_for("anonymous"))
    texts = (" ".join((about.questions or [about.title])[0].split()) for about in public)
    fitting = [text for text in texts if _SHORTEST <= len(text.split()) <= _LONGEST]
    # From all over the list, as neighbours are usually on one subject.
    spread = fitting[:: max(len(fitting) // _COUNT, 1)][:_COUNT]
    return "\n".join([*spread, built_in.splitlines()[-1]])
