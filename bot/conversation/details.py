"""Answers more detail on the open problem, or a question about its answer, by searching for both together."""

from collections.abc import Mapping
from dataclasses import replace

from bot.conversation import answers
from bot.conversation.clauses import after_the_opening
from bot.conversation.effects import Note
from bot.conversation.quotes import give_articles, point_to
from bot.conversation.reply_acts import acts_in_context
from bot.conversation.searching import findings_for, last_article
from bot.conversation.state import LONGEST_QUESTION, Problem
from bot.conversation.subjects import has_its_own_subject, search_alone
from bot.conversation.turn import Outcome, Turn
from bot.knowledge.articles import Article
from bot.knowledge.search.context import has_a_pronoun
from bot.knowledge.search.findings import Findings
from bot.knowledge.search.terms import terms_of

# Changes to an article's score, in log odds. The earlier question tends to find its own answer again, so that answer
# is penalised after a detail. A general article is penalised more if the detail supports a close rival.
_LAST_ANSWER_PENALTY, _GENERAL_ANSWER_PENALTY = -1.75, -6.0
# A detail often names something that is not at fault, such as the Teams call during which a laptop froze.
_OTHER_CATEGORY_PENALTY = -5.0
# For an article that the message finds without the earlier question.
_FOUND_ALONE_BONUS = 3.0
# After a question, for the last answer or for each possibility that was offered, as most questions are about those.
_QUESTION_BONUS = 2.5
# In place of that, if it lacks the word that is asked about and a rival within the margin has it.
_LACKS_THE_WORD_PENALTY, _RIVAL_MARGIN = -12.0, 12.0
# A detail supports every article that scores within this many log odds of its best one.
_SUPPORT_MARGIN = 5.0
_RIVALS = 3
_MAY_BE_FOUND, _PLAINLY_FOUND = 0.5, 0.95
# In log odds, how far behind the best passage one that the person has not seen may be, and still be quoted.
_PASSAGE_MARGIN = 1.0


def detail(turn: Turn, problem: Problem) -> Outcome:
    """Adds the detail to the stored question, and answers the two together."""
    last = last_article(turn)
    findings = _refined(turn, problem, last)
    fuller = problem.model_copy(update={"question": f"{problem.question} {turn.text}"[:LONGEST_QUESTION]})
    turn = replace(turn, state=turn.state.but(problem=fuller))
    if not last or (findings.likely and findings.hits[0].article is not last):
        outcome = answers.answer(turn, findings)
    else:
        outcome = more_from(turn, fuller, last, findings)
    return outcome.with_effect(Note("adapted", problem.category or None))


def more_from(turn: Turn, problem: Problem, last: Article, findings: Findings) -> Outcome:
    """Quotes a part of the last article that fits and has not been seen, or else only links the article."""
    if _has_unseen_passage(problem, last, findings):
        return give_articles(turn, problem, [last], "help.same_article", findings, problem.quoted)
    return point_to(turn, problem, last, "help.noted")


def question(turn: Turn, problem: Problem) -> Outcome:
    last = last_article(turn)
    together = findings_for(turn, known_to_follow_on=True)
    bonus = _LACKS_THE_WORD_PENALTY if _is_answered_elsewhere(turn, problem, together) else _QUESTION_BONUS
    possibilities = dict.fromkeys(() if last else problem.candidates, _QUESTION_BONUS)
    another = _bonus_for_another(turn, problem, _QUESTION_BONUS + _FOUND_ALONE_BONUS)
    findings = _shifted(together, possibilities | {problem.current: bonus} | another)
    if last and not findings.likely:
        return point_to(turn, problem, last, "help.not_in_it").with_effect(Note("missed"))
    return answers.answer(turn, findings)


def question_about(turn: Turn, article: Article) -> Outcome | None:
    """Answers a question about an article that was only linked, or about a later answer if there is one.

    Returns None if the message is no such question.
    """
    about = article.about
    linked = Problem(category=about.category, question=about.title, answer=article.id, shown=(article.id,))
    problem = (turn.state.last_answer and turn.state.problem) or linked
    turn = replace(turn, state=turn.state.but(problem=problem))
    return question(turn, problem) if acts_in_context(turn, problem).best == "question" else None


def _is_answered_elsewhere(turn: Turn, problem: Problem, together: Findings) -> bool:
    """Whether the question turns on one word, as "what about Python" does, which only a rival of the answer has.

    In "how do I stop it?" the word is no new subject, as the pronoun keeps the last one.
    """
    if len(terms_of(turn.text)) != 1 or has_a_pronoun(turn.text):
        return False
    shares = {hit.article.id: hit.signals["words"] for hit in together.within(_RIVAL_MARGIN)}
    return shares.get(problem.current) == 0 and any(shares.values())


def _refined(turn: Turn, problem: Problem, last: Article | None) -> Findings:
    together, alone = findings_for(turn, known_to_follow_on=True), search_alone(turn, turn.text)
    if not (last and together.certainty == "sure"):
        return together
    together = _shifted(together, _penalties_for_other_categories(together, last))
    penalty = _penalty(turn, last, together)
    refined = _shifted(together, {last.id: penalty} | _bonus_for_another(turn, problem, _FOUND_ALONE_BONUS))
    # "My OneDrive says it's full" is put like a detail, but adds nothing to a question about printing.
    is_new = alone.chance >= _PLAINLY_FOUND and has_its_own_subject(turn, problem, alone)
    return alone if is_new and refined.hits[0].article is last else refined


def _penalties_for_other_categories(together: Findings, last: Article) -> dict[str, float]:
    abouts = {hit.article.id: hit.article.about for hit in together.hits}
    others = (
        key for key, about in abouts.items() if about.category != last.about.category and not about.flag
    )
    return dict.fromkeys(others, _OTHER_CATEGORY_PENALTY)


def _penalty(turn: Turn, last: Article, together: Findings) -> float:
    """The change to the last answer's score. It is zero if it could promote an emergency's article."""
    rival = next((hit.article for hit in together.hits if hit.article is not last), last)
    if rival.about.flag:
        return 0.0
    rivals = {hit.article.id for hit in together.hits[:_RIVALS] if hit.article is not last}
    is_superseded = last.about.general and not rivals.isdisjoint(_supported_articles(turn))
    return _GENERAL_ANSWER_PENALTY if is_superseded else _LAST_ANSWER_PENALTY


def _supported_articles(turn: Turn) -> set[str]:
    """The ids of the articles that the detail finds, either whole or without its opening clause."""
    findings = (search_alone(turn, text) for text in (turn.text, after_the_opening(turn.text)))
    return {hit.article.id for each in findings if each.likely for hit in each.within(_SUPPORT_MARGIN)}


def _bonus_for_another(turn: Turn, problem: Problem, bonus: float) -> dict[str, float]:
    """The bonus by article id, if the message alone is sure of an article other than the current one.

    An emergency's article need only be likely, but must be in the open problem's category.
    """
    for text in (turn.text, after_the_opening(turn.text)):
        alone = search_alone(turn, text)
        if alone.chance < _MAY_BE_FOUND or (found := alone.hits[0].article).id == problem.current:
            continue
        is_an_emergency = found.about.flag and found.about.category == problem.category
        if is_an_emergency or (alone.certainty == "sure" and not found.about.flag):
            return {found.id: bonus}
    return {}


def _shifted(findings: Findings, shifts: Mapping[str, float]) -> Findings:
    hits = [replace(hit, score=hit.score + shifts.get(hit.article.id, 0)) for hit in findings.hits]
    return replace(findings, hits=tuple(sorted(hits, key=lambda hit: -hit.score)))


def _has_unseen_passage(problem: Problem, last: Article, findings: Findings) -> bool:
    if not (hit := findings.hit_for(last)):
        return False
    fitting = (each for each in hit.matches if each.score >= hit.matches[0].score - _PASSAGE_MARGIN)
    return any(each.number not in problem.quoted for each in fitting)
