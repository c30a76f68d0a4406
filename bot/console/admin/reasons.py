"""Explains in plain words why one article ranked above another."""

from collections import defaultdict

from bot.knowledge.search.findings import Findings, Hit

# Signals that say much the same share a name. One that is not listed goes by its own.
_SIGNALS = {
    "what its text means": ("meaning", "distinct meaning", "passage", "opening"),
    "its title and questions": (
        "title",
        "title, in a long text",
        "same question",
        "sample questions",
        "questions together",
    ),
    "words in common": ("keywords",),
    "exact phrases": ("phrases",),
    "an exact code or name": ("codes",),
    "its category": ("category",),
    "being a general guide": ("general",),
    "the device that it is for": ("same device", "unnamed device"),
    "the service that it is about": ("other service",),
    "who it is for": ("audience",),
    "being everyday rather than emergency advice": ("emergency",),
    "being for the emergency that was described": ("emergency heard",),
    "being a guide rather than news": ("news",),
    "being a guide rather than a list of links": ("contents",),
    "having answered the last question": ("current article",),
    "what a larger model makes of its text": ("large meaning", "large meaning, with questions"),
}
_NAMES = {signal: name for name, signals in _SIGNALS.items() for signal in signals}
# In log odds.
_WORTH_SAYING = 0.2
_MOST_REASONS = 3


def reasons(findings: Findings, hit: Hit) -> tuple[list[str], list[str]]:
    """What it is ahead on and behind on, weightiest first. The first hit is compared with the second, and any
    other with the first."""
    rival = next((each for each in findings.hits if each is not hit), hit)
    leads: dict[str, float] = defaultdict(float)
    for signal, weight in findings.model.article.items():
        leads[_NAMES.get(signal, signal)] += weight * (hit.signals[signal] - rival.signals[signal])
    names = sorted(leads, key=lambda name: -abs(leads[name]))
    ahead = [name for name in names if leads[name] >= _WORTH_SAYING]
    behind = [name for name in names if leads[name] <= -_WORTH_SAYING]
    return ahead[:_MOST_REASONS], behind[:_MOST_REASONS]
