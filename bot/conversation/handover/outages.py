"""Puts what the desk is announcing in front of the answers that it bears on."""

from dataclasses import replace

from bot.conversation.effects import Note
from bot.conversation.handover.facts import JoinIncident, RaiseFlag
from bot.conversation.handover.memory import Memory, remember
from bot.conversation.messages import Button, Press, Reply
from bot.conversation.turn import Outcome, Turn
from bot.knowledge.base import Knowledge
from bot.knowledge.phrases import has_phrase, plain_words
from bot.knowledge.search.labels import services_named
from bot.knowledge.search.terms import words_of
from bot.store.incidents import Incident, Notices

_WORDS_OF_A_PROBLEM = 2


def service_of(turn: Turn, note: Note) -> str | None:
    """The service that a question is about. It goes by words and articles, so it needs no training."""
    return _service_in(turn.text, turn.knowledge, note)


def is_announced(text: str, knowledge: Knowledge, notices: Notices) -> bool:
    """Whether the words alone would get a notice, or the news that there is none."""
    subjects = {incident.subject for incident in notices.incidents}
    asks = knowledge.phrases.hears(knowledge.phrases.any_outage, text)
    return asks or _service_in(text, knowledge, Note("missed")) in subjects


def _service_in(text: str, knowledge: Knowledge, note: Note) -> str | None:
    services = knowledge.services
    article = knowledge.articles.get(note.article or "")
    of_article = article.about.service if article else None
    # "A phishing email" is not about the mail service.
    possible = {
        key: each for key, each in services.items() if not article or each.category in (None, note.category)
    }
    named = [key for key, each in possible.items() if has_phrase(text, each.name)]
    # "No internet on the VPN" is about what it names outright.
    found = named or [
        key for key, each in possible.items() if any(has_phrase(text, alias) for alias in each.aliases)
    ]
    return of_article if of_article in found or not found else found[0]


def with_incident(turn: Turn, outcome: Outcome, note: Note | None) -> Outcome:
    incidents = turn.fact(Notices).incidents
    if not (note and outcome.replies):
        return outcome
    reasons = {effect.reason for effect in outcome.effects if isinstance(effect, RaiseFlag)}
    subjects = (service_of(turn, note), note.category) if incidents else ()
    incident = next((each for subject in subjects for each in incidents if each.subject == subject), None)
    if incident is None:
        return _with_no_outage(turn, outcome)
    # Someone who has clicked needs the steps and a person, and must not be answered with the crowd.
    if "compromised" in reasons:
        return outcome
    reply, notice = outcome.replies[0], _notice(turn, incident)
    if note in outcome.effects and note.kind != "answered":
        reply = Reply(text=notice, buttons=(turn.button("buttons.human", Press("human")),))
    elif "teaching" in reasons:
        reply = reply.model_copy(update={"closing": f"{notice}\n\n{reply.closing}"})
    else:
        reply = reply.led_by(notice)
    reply = reply.model_copy(update={"buttons": (*_tell_me(turn, incident), *reply.buttons)})
    effects = (*outcome.effects, JoinIncident(incident.id))
    return replace(outcome, replies=(reply, *outcome.replies[1:]), effects=effects)


def _with_no_outage(turn: Turn, outcome: Outcome) -> Outcome:
    if not turn.knowledge.phrases.hears(turn.knowledge.phrases.any_outage, turn.text):
        return outcome
    return outcome.led_by(turn.say("outage.none_for_that"))


def with_pin(turn: Turn, outcome: Outcome) -> Outcome:
    """Puts the pinned notice before the reply, once in each conversation."""
    pin = turn.fact(Notices).pin
    if not (pin and pin.until > turn.now and outcome.replies) or Memory.of(turn.state).pin == pin.id:
        return outcome
    outcome = outcome.led_by(turn.say("outage.pinned", text=pin.text))
    return replace(outcome, state=remember(outcome.state, pin=pin.id))


def only_asks_about_outages(turn: Turn) -> bool:
    """False if the message also says what is wrong. It is then answered as a question, which the radar counts."""
    phrases = turn.knowledge.phrases
    if not phrases.hears(phrases.any_outage, turn.text):
        return False
    rest = phrases.any_outage.anywhere_pattern.sub("", plain_words(turn.text))
    describes_one = (
        turn.parsed.intent in turn.knowledge.categories and len(words_of(rest)) >= _WORDS_OF_A_PROBLEM
    )
    return not (describes_one or services_named(rest, turn.knowledge))


def already_back(turn: Turn) -> Outcome | None:
    """Answers a press of "Tell me when it's back" after the incident is over."""
    if not (turn.press and turn.pressed("tell_me")):
        return None
    subject = turn.press.argument
    service = turn.knowledge.services.get(subject)
    if not service or any(each.subject == subject for each in turn.fact(Notices).incidents):
        return None
    return turn.reply("outage.already_back", service=service.name)


def known_problems(turn: Turn) -> Outcome:
    incidents = turn.fact(Notices).incidents
    if not incidents:
        return turn.reply("outage.none")
    text = "\n\n".join(_notice(turn, incident) for incident in incidents)
    buttons = _tell_me(turn, incidents[0]) if len(incidents) == 1 else ()
    return Outcome(turn.state, (Reply(text=text, buttons=buttons),))


def _notice(turn: Turn, incident: Incident) -> str:
    return turn.say("outage.notice", service=incident.title, notice=incident.notice)


def _tell_me(turn: Turn, incident: Incident) -> tuple[Button, ...]:
    if not (turn.place.live and incident.subject in turn.knowledge.services):
        return ()
    return (turn.button("outage.tell_me", Press("tell_me", incident.subject)),)
