"""What a conversation remembers about recipes between turns."""

from datetime import datetime, timedelta
from hashlib import sha256

from pydantic import BaseModel, ConfigDict, Field

from actions.recipe import Recipe
from actions.schedules.when import Doubt
from bot.conversation.drafts import KEPT_FOR, OpenDraft
from bot.conversation.messages import Press
from bot.conversation.state import State
from bot.conversation.turn import Turn
from bot.recipes.dialogue.facts import OwnedRecipe
from bot.recipes.reading import Draft
from bot.understanding.correction import Correction
from bot.understanding.parse_result import Mark, Reading

CARRY_ON = Press("recipe_carry_on")

# For this long, "make it 10" is about the recipe that was last spoken of.
_FRESH_FOR = timedelta(minutes=15)
# An alias is a field's key in stored conversations.
_STORED_BY_ALIAS = ConfigDict(validate_by_name=True, serialize_by_alias=True)


class DraftState(OpenDraft):
    """A draft and the question about it that is open.

    `asking` is "trigger", "action", "when", "confirm", "change" or a slot such as "action.channel".
    `agreed` is the recipe as it was read back. `previous` is the draft before its latest correction.
    `guesses` are what a correction may have meant, while the person is asked which.
    A `declined` draft lingers only in case the person takes up one of the alternatives.
    """

    id: str
    draft: Draft
    previous: Draft | None = None
    guesses: tuple[Draft, ...] = ()
    editing: bool = False
    vague: bool = False
    doubt: Doubt | None = None
    choices: dict[str, str] = Field(default_factory=dict)
    agreed: Recipe | None = None
    declined: bool = False

    @property
    def time_in_doubt(self) -> Doubt | None:
        """What has been asked about the time, if that is the open question."""
        return self.doubt or (Doubt(reason="missing") if self.asking == "when" else None)


class OpenChoice(BaseModel):
    """A request to do `verb`, which may be waiting for "Which one?" or, with `pending_delete`, for a yes.

    `change` is the message that made it, with the `marks` that were chosen among its `readings`.
    """

    model_config = _STORED_BY_ALIAS

    verb: str
    asked_in: int
    change: str = ""
    pending_delete: tuple[str, ...] = Field((), alias="doomed")
    marks: tuple[Mark, ...] = ()
    readings: tuple[Reading, ...] = ()

    @property
    def correction(self) -> Correction:
        return Correction(self.change, self.marks, self.readings)


class Step(BaseModel):
    """Something that can be undone. `before` has each recipe as it was, by id, or None if it was new."""

    taken_in: int
    at: datetime
    before: dict[str, OwnedRecipe | None]

    def is_recent(self, turn: Turn) -> bool:
        return turn.now - self.at < _FRESH_FOR


class Memory(BaseModel):
    """`last` is the recipe that "it" means, and `listed` gives "the second one" its meaning.

    `request` is the latest one carried out, and `moved_on` is set once a help question has come since.
    """

    model_config = _STORED_BY_ALIAS

    draft_state: DraftState | None = Field(None, alias="work")
    choice: OpenChoice | None = None
    choice_at: datetime | None = None
    last: str | None = None
    last_at: datetime | None = None
    listed: tuple[str, ...] = ()
    request: OpenChoice | None = None
    steps: tuple[Step, ...] = ()
    moved_on: bool = False

    def is_fresh(self, turn: Turn) -> bool:
        return bool(self.last_at and turn.now - self.last_at < _FRESH_FOR and not self.moved_on)

    def about(self, recipe_id: str, turn: Turn) -> "Memory":
        return self.but(last=recipe_id, last_at=turn.now, moved_on=False)

    def asking(self, choice: OpenChoice, turn: Turn) -> "Memory":
        return self.but(choice=choice, choice_at=turn.now)

    def but(self, **changes: object) -> "Memory":
        return self.model_copy(update=changes)


def recall(turn: Turn) -> Memory:
    memory = Memory.model_validate(turn.state.recipes)
    memory = memory.but(steps=tuple(step for step in memory.steps if turn.now - step.at <= KEPT_FOR))
    if memory.choice and _has_lapsed(memory.choice, memory.choice_at, turn):
        memory = memory.but(choice=None)
    has_lapsed = memory.draft_state and memory.draft_state.has_lapsed(turn)
    return memory.but(draft_state=None) if has_lapsed else memory


def _has_lapsed(choice: OpenChoice, asked_at: datetime | None, turn: Turn) -> bool:
    """A later "ok" may answer a reminder, and must not delete anything. Earlier releases stored no time."""
    if choice.pending_delete:
        return not asked_at or turn.now - asked_at > _FRESH_FOR
    return bool(asked_at and turn.now - asked_at > KEPT_FOR)


def has_a_draft(state: State) -> bool:
    return "work" in state.recipes


def remembering(state: State, memory: Memory) -> State:
    return state.but(recipes=memory.model_dump(mode="json", exclude_defaults=True))


def new_id(turn: Turn) -> str:
    """The same however often the turn is taken."""
    return sha256(f"{turn.person.id} {turn.id} {turn.now}".encode()).hexdigest()[:12]
