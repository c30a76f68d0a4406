"""Answers a question from the articles: with a quote when sure, with possibilities when not, or not at all."""

from collections.abc import Sequence
from dataclasses import replace

from bot.conversation import handover, offers
from bot.conversation.articles import (
    as_a_question,
    could_follow,
    hits_to_link,
    is_a_question,
    may_be_a_question,
    outweighs_the_intent,
)
from bot.conversation.effects import Note
from bot.conversation.handover.waiting import queued_ticket
from bot.conversation.messages import Link, Press, Reply
from bot.conversation.quotes import give_articles, is_private, with_quote
from bot.conversation.searching import earlier_findings, findings_for
from bot.conversation.state import LONGEST_QUESTION, Problem
from bot.conversation.turn import Outcome, Turn
from bot.knowledge.articles import Article
from bot.knowledge.search.findings import Findings
from bot.knowledge.search.labels import same_subject
from bot.recipes.dialogue import is_talking_of_recipes
from bot.understanding.search import Question

# Below this probability, the closest article is linked but not quoted.
_WORTH_QUOTING = 0.15
# From this probability on, an emergency's article is given even if the search is unsure.
_FOR_AN_EMERGENCY = 0.35
# In log odds, how far behind the best an article may be and still be tried if that one does not help.
_WORTH_TRYING = 7.0


def answer_before_the_intent(turn: Turn) -> Outcome | None:
    """Answers from an article that clearly fits, although the intent is a signpost, small talk or a recipe."""
    if turn.press or is_a_question(turn.parsed, turn.knowledge) or is_talking_of_recipes(turn):
        return None
    if not may_be_a_question(turn.text, turn.parsed, turn.knowledge):
        return None
    # Small talk is not worth reranking for, but a question in the shape of a recipe is.
    if not outweighs_the_intent(findings_for(turn, rerank="recipe" in turn.parsed.intent), turn.parsed):
        return None
    findings = findings_for(turn)
    return answer(turn, findings) if findings.likely else None


def answer_question(turn: Turn) -> Outcome | None:
    if turn.press or not is_a_question(turn.parsed, turn.knowledge):
        return None
    return answer(turn, findings_for(turn))


def answer_choice(turn: Turn) -> Outcome | None:
    if not (turn.press and turn.press.name == "article"):
        return None
    article = turn.knowledge.articles.get(turn.press.argument)
    if not (article and article.is_for(turn.person.access)):
        return turn.reply("help.gone", handover.button(turn))
    earlier, findings = turn.state.problem, earlier_findings(turn)
    in_category = turn.index.in_category(article.about.category)
    general = [each for each in in_category if each.about.general and same_subject(each, article)]
    offered = earlier.candidates if earlier and article.id in earlier.candidates else ()
    problem = Problem(
        category=article.about.category,
        question=earlier.question if earlier and findings.hit_for(article) else article.about.title,
        platforms=article.about.platform,
        candidates=(*_ids(general), *offered),
        second=earlier.second if earlier and earlier.second != article.id else None,
    )
    return give_articles(turn, _continued(turn, problem, article), [article], "help.answer", findings)


def signpost(turn: Turn) -> Outcome | None:
    if not (post := turn.knowledge.signposts.get(turn.parsed.intent)):
        return None
    reply = Reply(text=post.text, links=(Link(title=post.title, url=post.url),))
    return Outcome(turn.state, (reply,), (Note("signposted", turn.parsed.intent),))


def last_resort(turn: Turn) -> Outcome:
    """For an intent that led nowhere, such as one about recipes from someone who has none.

    From someone in the queue, such a message is usually meant for the agent.
    """
    if turn.press or queued_ticket(turn):
        return do_not_know(turn)
    findings = findings_for(turn)
    return answer(turn, findings) if findings.certainty == "sure" else do_not_know(turn)


def do_not_know(turn: Turn) -> Outcome:
    outcome = turn.reply("help.generic", handover.button(turn, "yes"))
    return outcome if turn.press else replace(outcome, effects=(Note("missed"),))


def answer(turn: Turn, findings: Findings, question: str = "") -> Outcome:
    """`question` is what was searched for, if that is not the turn's text."""
    turn = replace(turn, parsed=as_a_question(turn.parsed, findings, turn.index))
    problem = _problem(turn, findings)
    if _is_a_staff_matter(turn, findings, question or turn.text):
        return _no_article(turn, problem, "help.staff_only")
    if not findings.likely:
        if problem.category:
            return _no_article(turn, problem, "help.no_article")
        # What comes next must not be read with a question that the person has left behind.
        return do_not_know(turn if findings.follows_on else replace(turn, state=turn.state.but(problem=None)))
    best = findings.hits[0].article
    if findings.certainty == "unsure" and not (best.about.flag and findings.chance >= _FOR_AN_EMERGENCY):
        return _possibilities(turn, problem, findings)
    articles = _for_the_device_named_earlier(turn, [hit.article for hit in hits_to_link(findings)])
    is_the_same = findings.follows_on and turn.state.problem and turn.state.problem.answer == best.id
    opening = "help.same_article" if is_the_same else "help.answer"
    return give_articles(turn, _continued(turn, problem, articles[0]), articles, opening, findings)


def _problem(turn: Turn, findings: Findings) -> Problem:
    """The problem to remember. Its category is the answer's or, if that has none, the classifier's."""
    category = turn.parsed.intent if turn.parsed.intent in turn.knowledge.categories else ""
    earlier = turn.state.problem if findings.follows_on else None
    candidates = []
    if findings.likely:
        best, *others = findings.within(_WORTH_TRYING)
        is_sure = findings.certainty == "sure"
        category = (best.article.about.category or category) if is_sure else category
        candidates = [hit for hit in others if could_follow(hit, best)] if is_sure else findings.likely
    return Problem(
        category=category or (earlier.category if earlier else ""),
        question=earlier.question if earlier else (turn.parsed.core_text or turn.text)[:LONGEST_QUESTION],
        platforms=turn.knowledge.phrases.platforms_in(turn.text) or (earlier.platforms if earlier else ()),
        candidates=_ids([hit.article for hit in candidates]),
        second=earlier.second if earlier else None,
    )


def _possibilities(turn: Turn, problem: Problem, findings: Findings) -> Outcome:
    articles = [hit.article for hit in findings.likely]
    devices = offers.devices_to_ask_about(turn, problem, articles)
    buttons = (
        *(offers.article_button(each, each.about.title) for each in articles),
        turn.button("buttons.none", Press("none"), "no"),
        *offers.device_buttons(turn, devices),
        handover.button(turn),
    )
    reply = Reply(text=turn.say("help.torn"), buttons=buttons, certainty="unsure", chance=findings.chance)
    quoting = reply.model_copy(
        update={
            "text": turn.say("help.closest", title=articles[0].about.title),
            "closing": offers.closing(turn, "help.is_it_there", devices),
        }
    )
    quoting, quote = with_quote(turn, quoting, articles, findings)
    is_quoted = quote.markdown and findings.chance >= _WORTH_QUOTING
    reply = quoting if is_quoted else reply.model_copy(update={"links": quoting.links})
    problem = problem.model_copy(update={"quoted": quote.numbers if is_quoted else ()})
    note = Note("torn", problem.category or None)
    outcome = Outcome(turn.state.but(problem=problem), (reply,), (note,), is_private(turn, articles))
    return outcome if articles[0].about.flag else handover.after_answer(turn, outcome, articles[0])


def _is_a_staff_matter(turn: Turn, findings: Findings, question: str) -> bool:
    """Whether a staff article answers someone who has not signed in. They are told so, as they may be staff."""
    if not (findings.for_staff and turn.person.access == "anonymous"):
        return False
    as_staff = turn.search(Question(question, "staff"), rerank=False)
    return as_staff.certainty == "sure" and as_staff.hits[0].article.about.audience == "staff"


def _no_article(turn: Turn, problem: Problem, key: str) -> Outcome:
    category = turn.knowledge.categories.get(problem.category)
    replies = turn.reply(
        key, handover.button(turn, "yes"), category=category.title if category else ""
    ).replies
    note = Note("missed", problem.category or None)
    return Outcome(turn.state.but(problem=problem), replies, (note,), bool(category and category.private))


def _continued(turn: Turn, problem: Problem, best: Article) -> Problem:
    """A further question on the same subject keeps what has been tried, so that it is not suggested again."""
    earlier = turn.state.problem
    last = turn.knowledge.articles.get(earlier.answer or "") if earlier else None
    if not (earlier and last and same_subject(last, best)):
        return problem
    candidates = problem.candidates if turn.press is None else (*problem.candidates, *earlier.candidates)
    kept = {"answer": earlier.answer, "shown": earlier.shown, "quoted": earlier.quoted}
    return problem.model_copy(update=kept | {"candidates": tuple(dict.fromkeys(candidates))})


def _for_the_device_named_earlier(turn: Turn, articles: list[Article]) -> list[Article]:
    """Puts the article for a device that was named earlier before the general one, which stays linked."""
    best, named_now = articles[0], turn.knowledge.phrases.platforms_in(turn.text)
    if named_now or not (best.about.general and best.about.service and len(turn.state.platforms) == 1):
        return articles
    written = offers.written_for(turn, best, turn.state.platforms)
    return [written, best] if written and len(written.about.platform) == 1 else articles


def _ids(articles: Sequence[Article]) -> tuple[str, ...]:
    return tuple(article.id for article in articles)
