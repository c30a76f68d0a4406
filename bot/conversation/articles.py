"""Weighs the search's findings against the classifier's intent, for chat, mail and `deskhand parse`."""

from dataclasses import replace

from bot.conversation.handover.distress import is_sure
from bot.knowledge.base import Knowledge
from bot.knowledge.search.findings import Findings, Hit, worth_naming
from bot.knowledge.search.index import SearchIndex
from bot.knowledge.search.labels import same_subject
from bot.knowledge.search.terms import words_of
from bot.recipes.dialogue import plainly_asks_for_one
from bot.understanding.parse_result import FALLBACK, ParseResult

# Someone who wants a person gets one, whatever the articles say.
_NEVER_OVERRULED = ("human", "distress", "frustrated")
# A verdict often names the article's subject, so a close title does not overrule it.
_VERDICTS = ("solved", "not_helped", "thanks", "affirm", "deny")
_SLOTS_OF_ANY_TEXT = {"text", "keyword"}
_WORDS_OF_A_BARE_REQUEST = 12
_WORDS_OF_A_DETAILED_REQUEST = 30
# The search's chance.
_BACKING = 0.25
# The classifier's.
_DOUBTFUL = 0.75
_CONFIDENT = 0.9
_CERTAIN = 0.95
# Cosines.
_CLOSE = 0.52
_CLOSE_TO_A_TITLE = 0.78
_SAME_QUESTION = 0.9
# A further link must be nearly as likely as the first, or it is noise.
_ALSO_RELEVANT = 1.0


def is_a_question(parsed: ParseResult, knowledge: Knowledge) -> bool:
    """Whether the intent is a category, the fallback, or distress short of a crisis."""
    if parsed.intent == "distress":
        return not is_sure(parsed)
    return parsed.intent == FALLBACK or parsed.intent in knowledge.categories


def may_be_a_question(text: str, parsed: ParseResult, knowledge: Knowledge) -> bool:
    """Whether an article may overrule this signpost, small talk or recipe intent."""
    if parsed.intent in _NEVER_OVERRULED or plainly_asks_for_one(text):
        return False
    if parsed.named or parsed.intent in knowledge.responses:
        return False
    return bool(words_of(text)) or text.endswith("?")


def outweighs_the_intent(findings: Findings, parsed: ParseResult) -> bool:
    """Whether the best article overrules the intent. A desk's articles may cover far more than its examples."""
    if findings.certainty == "nothing":
        return False
    if "recipe" in parsed.intent:
        return _outweighs_a_recipe(findings, parsed)
    if parsed.confidence < _CONFIDENT and findings.chance >= parsed.confidence / 2:
        return True
    return parsed.intent not in _VERDICTS and findings.hits[0].signals["title"] >= _CLOSE_TO_A_TITLE


def _outweighs_a_recipe(findings: Findings, parsed: ParseResult) -> bool:
    if _is_plainly_a_request(parsed):
        return False
    if parsed.confidence < _DOUBTFUL:
        could_only_be_refused = parsed.recipe is not None and not _is_complete(parsed)
        if findings.certainty == "sure" or (could_only_be_refused and findings.chance >= _BACKING):
            return True
    # A request names its subject too, so the article must be close to the whole message and not just lead.
    best = findings.hits[0].signals
    is_close = max(best["meaning"], best["title"]) >= _CLOSE
    return is_close and findings.chance >= 0.7 * parsed.confidence


def _is_plainly_a_request(parsed: ParseResult) -> bool:
    """Whether no article may take the message.

    Many questions get a recipe's intent, but few of the short ones have both a trigger and an action. Any other
    message needs high confidence. A detail, such as a time or a feed, allows more words and less confidence.
    """
    if parsed.intent != "create_recipe":
        return parsed.confidence >= _CONFIDENT
    has_details = any(each["entity"] not in _SLOTS_OF_ANY_TEXT for each in parsed.entities)
    most_words = _WORDS_OF_A_DETAILED_REQUEST if has_details else _WORDS_OF_A_BARE_REQUEST
    if len(parsed.core_text.split()) > most_words:
        return parsed.confidence >= _CERTAIN
    return _is_complete(parsed) or parsed.confidence >= (_CONFIDENT if has_details else _CERTAIN)


def _is_complete(parsed: ParseResult) -> bool:
    """Whether the request has both a trigger and an action that the bot has."""
    return bool(parsed.recipe and parsed.recipe["trigger"] and parsed.recipe["action"])


def as_a_question(parsed: ParseResult, findings: Findings, index: SearchIndex) -> ParseResult:
    """The parse of a message that is answered from the articles, with its category checked against them."""
    best = findings.hits[0] if findings.hits else None
    category = best.article.about.category if best else ""
    # This is what lets a new article name its category without training.
    if best and best.signals["title"] >= _SAME_QUESTION and category not in ("", parsed.intent):
        confidence = min(best.signals["title"], 0.99)
        others = {
            name: share * (1 - confidence) for name, share in parsed.ranking.items() if name != category
        }
        return replace(
            parsed, intent=category, confidence=confidence, ranking={category: confidence, **others}
        )
    is_doubted = index.in_category(parsed.intent) and _speaks_against(findings, category, parsed)
    if is_doubted or not is_a_question(parsed, index.knowledge):
        return replace(parsed, intent=FALLBACK)
    return parsed


def _speaks_against(findings: Findings, category: str, parsed: ParseResult) -> bool:
    """Whether to drop the category: a doubtful one without an article, or a likely one against a sure article."""
    agrees = category == parsed.intent
    if parsed.confidence < _DOUBTFUL:
        return not (agrees and findings.chance >= _BACKING)
    return parsed.confidence < _CONFIDENT and findings.certainty == "sure" and not agrees


def hits_to_link(findings: Findings) -> list[Hit]:
    if findings.certainty != "sure":
        return findings.likely
    best, *others = findings.within(_ALSO_RELEVANT)
    return worth_naming([best, *(hit for hit in others if could_follow(hit, best))])


def could_follow(hit: Hit, best: Hit) -> bool:
    """Whether the hit is a useful second try: on the same subject, and not for an emergency or another device."""
    is_a_guess = hit.signals["unnamed device"] or hit.article.about.flag
    return same_subject(hit.article, best.article) and not is_a_guess
