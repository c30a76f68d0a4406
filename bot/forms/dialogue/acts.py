"""The states of a conversation about a request. Each is a file of examples in bot/language/acts/."""

from collections.abc import Sequence

from bot.conversation.drafts import DRAFT, plain_reply
from bot.conversation.turn import Turn
from bot.forms.dialogue.effects import AskingClauses, LastClause
from bot.forms.reading.clauses import asking_clauses
from bot.knowledge.acts import IN_A_FORM
from bot.understanding.acts import Acts
from bot.understanding.parse_result import ParseResult

OPENING = "form_request"

_TO_A_QUESTION = {"yes": "yes", "no": "no", "cancel": "cancel", "stop": "cancel"}
_TO_THE_READ_BACK = {"yes": "confirm", "no": "refuse", "cancel": "cancel", "stop": "cancel"}


def opening_acts(turn: Turn) -> Acts:
    return turn.parsed.acts_in(OPENING)


def reply_acts(turn: Turn) -> Acts:
    plain = _TO_A_QUESTION.get(plain_reply(turn))
    return Acts({plain: 1.0}) if plain else turn.parsed.acts_in(IN_A_FORM)


def clauses_parsed(turn: Turn) -> Sequence[ParseResult]:
    return turn.fact(AskingClauses).parses if asking_clauses(turn.text) else ()


def closing_acts(turn: Turn) -> Acts:
    """The acts of a reply's last clause, as "so forget it" comes after its reason."""
    last = turn.fact(LastClause).parse if asking_clauses(turn.text) else None
    return last.acts_in(IN_A_FORM) if last else reply_acts(turn)


def read_back_acts(turn: Turn) -> Acts:
    plain = _TO_THE_READ_BACK.get(plain_reply(turn))
    return Acts({plain: 1.0}) if plain else turn.parsed.acts_in(DRAFT)
