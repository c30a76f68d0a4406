"""Tells an account at risk, a blocked class or a closing deadline from an ordinary question on the subject."""

from collections.abc import Iterable
from dataclasses import replace

from bot.conversation.handover.facts import RaiseFlag
from bot.conversation.handover.flags import flag_text
from bot.conversation.messages import Press
from bot.conversation.reply_acts import open_problem
from bot.conversation.turn import Outcome, Turn
from bot.knowledge.acts import AFTER_AN_ANSWER
from bot.knowledge.articles import Article
from bot.knowledge.emergencies import Emergency
from bot.knowledge.phrases import Phrases
from bot.understanding.parse_result import FALLBACK

# Being the best article is not enough, as some article always is. How close it must be, if the scores allow:
_CLOSE_ENOUGH: dict[Emergency, float] = {"compromised": 0.39, "teaching": 0.5, "deadline": 0.55}
# This is as close as an article's own questions, which count whatever the model's scores say.
_AS_IF_QUOTED = 0.75
# A score raises a flag only where the model gives this chance to a category that has such an emergency.
_ON_THE_SUBJECT = 0.15
# The score raises the flag by itself from the first of these. From the second it needs a phrase, a close
# article or the person's press of a button as well.
_SURE, _POSSIBLE = 0.55, 0.41
_GOES_ON = (FALLBACK, "not_helped")


def heard(turn: Turn) -> Emergency | None:
    plain = None if turn.press else plain_from(turn.text, turn.knowledge.phrases)
    return plain or _like_the_examples(turn) or _added_to_the_problem(turn)


def plain_from(text: str, phrases: Phrases) -> Emergency | None:
    """This works while the model is down."""
    if phrases.hears(phrases.compromised, text) and not phrases.hears(phrases.hypothetical, text):
        return "compromised"
    if phrases.hears(phrases.due_soon, text) and phrases.hears(phrases.cannot_submit, text):
        return "deadline"
    if phrases.hears(phrases.in_class, text) and phrases.hears(phrases.fault, text):
        return "teaching"
    return None


def _like_the_examples(turn: Turn) -> Emergency | None:
    reason, score = _suspicion(turn, _subjects(turn))
    return reason if score >= (_POSSIBLE if reason == _short_of_time(turn) else _SURE) else None


def _suspicion(turn: Turn, categories: Iterable[str]) -> tuple[Emergency | None, float]:
    """Of the categories' emergencies, the one that the message is most like, and its score."""
    phrases, scores = turn.knowledge.phrases, turn.parsed.emergencies
    flags = {flag for category in categories for flag in turn.knowledge.flags_in.get(category, ())}
    if _only_reports_a_step(turn):
        flags.discard("compromised")
    if not (scores and flags):
        return None, 0.0
    reason = max(flags, key=scores.__getitem__)
    if scores[reason] >= _POSSIBLE and phrases.hears(phrases.hypothetical, turn.text):
        return None, 0.0
    return reason, scores[reason]


def _only_reports_a_step(turn: Turn) -> bool:
    """ "I clicked the link" is alarming after a question on phishing, but not after one on a password reset."""
    problem, phrases = turn.state.problem, turn.knowledge.phrases
    if not problem or "compromised" in turn.knowledge.flags_in.get(problem.category, ()):
        return False
    return phrases.hears(phrases.took_a_step, turn.text)


def _subjects(turn: Turn) -> list[str]:
    """A message that the model cannot place, such as "I already logged in on it", goes on from the last."""
    likely = [category for category, chance in turn.parsed.ranking.items() if chance >= _ON_THE_SUBJECT]
    problem = turn.state.problem
    return [*likely, problem.category] if problem and turn.parsed.intent in _GOES_ON else likely


def _added_to_the_problem(turn: Turn) -> Emergency | None:
    """A bare "it's due in ten minutes" says what is wrong only together with the question before it."""
    problem = turn.state.problem
    if not problem or turn.press:
        return None
    is_detail = turn.parsed.acts_in(AFTER_AN_ANSWER).best == "detail"
    # A time makes it sound like a reminder, though it asks for none.
    is_no_request = open_problem(turn) and turn.parsed.acts_in("saved_recipes").best != "create"
    goes_on = (problem.category, FALLBACK, *(["create_recipe"] if is_no_request else []))
    if not (is_detail or turn.parsed.intent in goes_on):
        return None
    reason = _short_of_time(turn) or _plain_only_together(problem.question, turn)
    return reason if reason in turn.knowledge.flags_in.get(problem.category, ()) else None


def _plain_only_together(question: str, turn: Turn) -> Emergency | None:
    phrases = turn.knowledge.phrases
    return None if plain_from(question, phrases) else plain_from(f"{question} {turn.text}", phrases)


def closeness(turn: Turn, article: Article) -> float:
    return 0.0 if turn.parsed.vector is None else turn.index.closeness(turn.parsed.vector, article)


def with_flag(turn: Turn, outcome: Outcome, article: Article) -> Outcome:
    """Raises the article's flag, or leaves that to one button when the message may be an ordinary one."""
    if not (reason := article.about.flag or _short_of_time(turn) or _might_be(turn, article)):
        return outcome
    (reply,) = outcome.replies
    if article.about.flag and _is_meant(turn, article, reason):
        text = turn.say("handover.act_now", title=article.about.title)
        # With a person on the way, the bot asks for no verdict on its answer.
        reply = reply.model_copy(update={"text": text, "closing": flag_text(turn, reason), "buttons": ()})
        outcome = replace(
            outcome, effects=(*outcome.effects, RaiseFlag(reason, article.about.category)), private=True
        )
    else:
        urgent = turn.button("handover.buttons.urgent", Press("urgent", reason))
        reply = reply.model_copy(update={"buttons": (*reply.buttons, urgent)})
    if reason == "teaching" and reason in (article.about.flag, _short_of_time(turn)):
        reply = reply.led_by(turn.say("handover.ring_now"))
    return replace(outcome, replies=(reply,))


def _is_meant(turn: Turn, article: Article, reason: Emergency) -> bool:
    phrases = turn.knowledge.phrases
    if turn.pressed("article") or heard(turn) == reason:
        return True
    if phrases.hears(phrases.hypothetical, turn.text) or _only_reports_a_step(turn):
        return False
    is_unlike = turn.parsed.emergencies.get(reason, _POSSIBLE) < _POSSIBLE
    is_doubtful = is_unlike or phrases.hears(phrases.asks_permission, turn.text)
    needed = _AS_IF_QUOTED if is_doubtful else _CLOSE_ENOUGH[reason]
    return _short_of_time(turn) == reason or closeness(turn, article) >= needed


def _short_of_time(turn: Turn) -> Emergency | None:
    phrases = turn.knowledge.phrases
    if phrases.hears(phrases.due_soon, turn.text):
        return "deadline"
    # A lecturer who is locked out may well be an anonymous visitor.
    return (
        "teaching" if turn.person.access != "student" and phrases.hears(phrases.in_class, turn.text) else None
    )


def _might_be(turn: Turn, article: Article) -> Emergency | None:
    # A report of a scam reads much like one of having fallen for it.
    if "compromised" in turn.knowledge.flags_in.get(article.about.category, ()):
        return "compromised"
    reason, score = _suspicion(turn, _subjects(turn))
    if score >= _POSSIBLE:
        return reason
    # An emergency can come up in any category, as when a failed login stops a class.
    reason, score = _suspicion(turn, turn.knowledge.flags_in)
    return reason if score >= _SURE else None
