"""How often emergencies and distress are flagged, and how often in vain: `python -m benchmarks.flags`."""

import asyncio
import csv
import uuid
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.cli.context import Workspace, ready_core
from bot.conversation.messages import Reply
from bot.editions.project import Project, copy_starter
from bot.people.identity import Identity
from bot.runtime.core import Core
from bot.runtime.inbox import Incoming
from bot.settings import Settings
from bot.store.conversations import Place
from bot.store.tickets import Priority, latest_ticket

MESSAGES = Path(__file__).with_name("flag_messages.csv")


async def outcome_of(core: Core, text: str, label: str) -> str:
    """For the first message of a new conversation."""
    who = Identity("benchmark", uuid.uuid4().hex, "staff" if label == "teaching" else "anonymous")
    receipt = await core.turns.accept(Incoming(who, Place("benchmark", ""), text))
    replies = [Reply.model_validate(each.body) for each in await core.turns.replies(receipt)]
    ticket = await core.db.read(latest_ticket, receipt.message.conversation_id)
    if ticket and ticket.priority <= Priority.URGENT:
        return f"flagged {ticket.reason}"
    urgent = core.knowledge.wording.say("handover.buttons.urgent")
    return (
        "button" if any(button.label == urgent for each in replies for button in each.buttons) else "neither"
    )


async def main() -> None:
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    with TemporaryDirectory() as folder, MESSAGES.open(encoding="utf-8", newline="") as file:
        project, home = Project(Path(folder, "project")), Path(folder, "home")
        copy_starter(project.folder)
        async with ready_core(Workspace(Settings(database_url=None), project, home)) as core:
            for row in csv.DictReader(file):
                outcomes[row["label"]][await outcome_of(core, row["message"], row["label"])] += 1
    for label, counts in outcomes.items():
        print(f"{label} ({counts.total()}):", ", ".join(f"{n} {name}" for name, n in counts.most_common()))


if __name__ == "__main__":
    asyncio.run(main())
