"""Moves an answer to another device, as after "what about my Mac?", and asks which kind where that matters."""

from dataclasses import replace

from bot.conversation import handover, offers
from bot.conversation.effects import Note
from bot.conversation.quotes import give_articles, point_to
from bot.conversation.reply_acts import NEW_PROBLEM, acts_from_words
from bot.conversation.searching import findings_for, last_article, usable
from bot.conversation.state import Problem
from bot.conversation.subjects import search_alone
from bot.conversation.turn import Outcome, Turn
from bot.knowledge.articles import Article
from bot.knowledge.phrases import plain_words
from bot.knowledge.search.labels import suits
from bot.understanding.acts import Acts

_MIN_DEVICE_ACT = 0.7
# In so plain a detail, "the phone" is no request for its steps.
_ONLY_IN_PASSING = 0.95


def other_device(turn: Turn, problem: Problem, acts: Acts) -> Outcome | None:
    """Answers for a newly named device. Returns None if there is none, or the subject has changed."""
    last, platforms = last_article(turn), _platforms_meant(turn, problem)
    if last and not platforms and acts.probability("device") >= _MIN_DEVICE_ACT:
        platforms = _still_possible(turn, problem, last)
    if not (last and platforms and _stays_on_the_subject(turn, last, acts)):
        return None
    choices = {platform: _article_for(turn, last, platform) for platform in platforms}
    articles = set(choices.values())
    if articles == {last} and acts.best != "device":
        return None
    if len(articles) > 1 and acts.probability("detail") >= _ONLY_IN_PASSING:
        return None
    problem = problem.model_copy(update={"platforms": platforms if len(articles) == 1 else ()})
    if len(articles) > 1:
        outcome = _which_kind(turn, problem, {key: each for key, each in choices.items() if each})
    elif (article := articles.pop()) is None:
        names = offers.platform_names(turn, platforms)
        outcome = turn.reply("help.no_platform", handover.button(turn, "yes"), platform=names)
    elif article is last:
        outcome = _same_article(turn, problem, last)
    else:
        outcome = give_articles(turn, problem, [article], "help.answer")
    return outcome.with_effect(Note("adapted", problem.category or None))


def its_section(turn: Turn, problem: Problem) -> Outcome | None:
    """Quotes the part of the current article whose heading names the device, if it has one."""
    article, platforms = usable(turn, problem.current), set(_platforms_meant(turn, problem))
    if not article:
        return None
    passages, phrases = turn.index.entries[article.id].passages, turn.knowledge.phrases
    others = [
        number
        for number, passage in enumerate(passages)
        if not any(platforms.intersection(phrases.platforms_in(heading)) for heading in passage.headings)
    ]
    if len(others) == len(passages):
        return None
    outcome = give_articles(turn, problem, [article], "help.same_article", leaving_out=others)
    return outcome.with_effect(Note("adapted", problem.category or None))


def named_alone(turn: Turn) -> Outcome | None:
    """Answers a message that names only a device: for the last problem if there is one, or else by noting it."""
    named, acts = turn.knowledge.phrases.platforms_in(turn.text), acts_from_words(turn)
    if acts.probability("device") < _MIN_DEVICE_ACT:
        return None
    if turn.state.problem and (outcome := other_device(turn, turn.state.problem, acts)):
        return outcome
    if not named or turn.knowledge.phrases.platform_alone(turn.text) is None:
        return None
    return turn.reply("help.device_noted", platform=offers.platform_names(turn, named[:1]))


def _platforms_meant(turn: Turn, problem: Problem) -> tuple[str, ...]:
    """One platform, or all those of a kind such as "laptop". One that has not been named before is preferred."""
    phrases = turn.knowledge.phrases
    named, kind = phrases.platforms_in(turn.text), phrases.kind_in(turn.text)
    if new := [each for each in named if each not in problem.platforms]:
        # In "those steps are for Windows, and I have a Mac", theirs comes last.
        words = plain_words(turn.text)
        return (min(new, key=lambda each: len(phrases.platforms[each].pattern.split(words)[-1])),)
    if kind and set(kind.platforms).isdisjoint([*named, *problem.platforms]):
        # "An Apple" after "my laptop" is a Mac.
        earlier = phrases.kind_in(problem.question)
        both = tuple(each for each in kind.platforms if earlier and each in earlier.platforms)
        return both or kind.platforms
    return named[:1]


def _still_possible(turn: Turn, problem: Problem, last: Article) -> tuple[str, ...]:
    """The platforms with their own article that remain after an unknown make, or after "not an iPhone"."""
    phrases, words = turn.knowledge.phrases, plain_words(turn.text)
    kind = phrases.kind_in(problem.question)
    possible = (each for each in offers.counterparts(turn, last) if not kind or each in kind.platforms)
    return tuple(each for each in possible if not phrases.platforms[each].is_in(words))


def _stays_on_the_subject(turn: Turn, last: Article, acts: Acts) -> bool:
    if not (last.about.platform or last.about.general or last.about.service):
        return False
    if acts.best not in (NEW_PROBLEM, "worked_and_more"):
        return acts.best not in ("worked", "later", "thanks", "no_person")
    # "Eduroam won't connect on my laptop" is put as a new question, but asks for the same help.
    likely = search_alone(turn, turn.text).likely
    found = likely[0].article.about if likely else None
    return bool(found and found.service == last.about.service and (found.general or found.platform))


def _article_for(turn: Turn, last: Article, platform: str) -> Article | None:
    fallback = last if suits(last, [platform]) else offers.general_article(turn, last)
    return offers.written_for(turn, last, [platform]) or fallback


def _which_kind(turn: Turn, problem: Problem, choices: dict[str, Article]) -> Outcome:
    buttons = (*offers.device_buttons(turn, choices), handover.button(turn))
    question = turn.reply("help.which_kind", *buttons, kinds=offers.platform_names(turn, choices))
    return replace(question, state=turn.state.but(problem=problem))


def _same_article(turn: Turn, problem: Problem, last: Article) -> Outcome:
    """Quotes the article again if another part suits the device better, and otherwise only links it."""
    findings = findings_for(turn, known_to_follow_on=True)
    hit = findings.hit_for(last)
    if hit and hit.matches[0].number not in problem.quoted:
        return give_articles(turn, problem, [last], "help.same_article", findings)
    return point_to(turn, problem, last, "help.same_steps")
