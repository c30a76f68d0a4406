"""What someone is told when their message is not taken."""

from bot.knowledge.base import Knowledge
from bot.runtime.inbox import LONGEST_MESSAGE, RefusedError


def explain(error: RefusedError, text: str, knowledge: Knowledge) -> str:
    """No limit stands between someone in distress and the crisis contacts."""
    if knowledge.phrases.hears(knowledge.phrases.distress, text[:LONGEST_MESSAGE]):
        return knowledge.wording.say(
            "refused.distress", contacts="\n".join(knowledge.profile.crisis_contacts)
        )
    return knowledge.wording.say(f"refused.{error.reason}")
