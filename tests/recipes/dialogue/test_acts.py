"""Each state and act, with the parse given, so that no model is needed."""

from dataclasses import replace
from datetime import timedelta

import pytest

from bot.conversation.state import State
from bot.recipes.dialogue.effects import DeleteRecipe
from bot.recipes.dialogue.facts import OwnedRecipe
from tests.recipes.dialogue.given_parse import GYM, PASTA, Talk, drafting, weekly


@pytest.mark.parametrize(
    ("message", "act", "reply", "effects"),
    [
        ("pause the [gym](name_words) one", "pause", "Paused until you", ["PauseRecipe gym"]),
        ("pause the [workout](name_words) one", "pause", "go to the gym", ["PauseRecipe gym"]),
        ("pause [gym](name_words) [for a week](new_when)", "pause", "Monday 8 March", ["PauseRecipe gym"]),
        ("pause all but the [gym](kept_words)", "pause", "buy pasta", ["PauseRecipe pasta"]),
        ("I don't need [gym](name_words) at all", "delete", "for good?\n\nEvery Tuesday", []),
        ("pause [gym](name_words), I hurt all over", "pause", "go to the gym", ["PauseRecipe gym"]),
        ("pause [gym](name_words). Don't touch [pasta](name_words)", "pause", "gym", ["PauseRecipe gym"]),
        ("pause everything, leave [pasta](name_words)", "pause", "go to the gym", ["PauseRecipe gym"]),
        ("pause [gym](name_words), I hurt all over but the pasta helps", "pause", "gym", ["PauseRecipe gym"]),
        ("pause it all right now", "pause", "All your", ["PauseRecipe gym", "PauseRecipe pasta"]),
        ("skip the next [gym](name_words) one", "skip", "2 March 2027, 18:01", ["PauseRecipe gym"]),
        ("don't pause the [gym](name_words) one", "keep", "left it", []),
        ("pause the [gym](name_words) one", {"pause": 0.5, "delete": 0.4}, "Pause / Delete", []),
        ("pause the [gym](name_words) one", {"pause": 0.5, "keep": 0.4}, "not sure", []),
        ("resume the [gym](name_words) one", "resume", "already running", []),
        ("delete the [Friday](name_words) one", "delete", "for good?\n\nEvery Friday", []),
        ("delete the [Thursday](name_words) one", "delete", "“go to the gym”", []),
        ("test number [2](name_words)", "test", "as a test", ["TryRecipe pasta"]),
        ("did the [gym](name_words) one run", "runs", "hasn't run", []),
        ("my reminders", "list", "2. Every Friday", []),
        (
            "[gym](name_words): [Thursday](old_when) to [Friday](new_when)",
            "edit",
            "After: Every Tuesday and Friday",
            [],
        ),
        ("no [gym](name_words) on [Tuesdays](old_when)", "edit", "After: Every Thursday at", []),
        ("[gym](name_words) on [Sunday](more_when) too", "edit", "Tuesday, Thursday and Sunday", []),
        ("push [gym](name_words) back [an hour](later_when)", "edit", "Thursday at 19:00", []),
        ("push [pasta](name_words) back [a day](later_when)", "edit", "After: Every Saturday", []),
        (
            "[gym](new_words) at [7pm](new_when) instead",
            "edit",
            "19:00, I'll message you “go to the gym”",
            [],
        ),
    ],
)
def test_saved_recipes(message, act, reply, effects):
    talk = Talk()
    assert reply in talk.say(message, saved_recipes=act)
    assert talk.effects == effects


def test_a_question_that_shares_a_word_with_a_recipe_is_left_to_the_articles():
    assert Talk().say("where is the gym") is None


@pytest.mark.parametrize(
    ("message", "act", "reply"),
    [
        ("go on", "confirm", "Saved."),
        ("save it", "save", "Saved."),
        ("fine I guess", {"confirm": 0.5, "refuse": 0.4}, "nothing is saved yet"),
        ("that's wrong", "refuse", "What should I change?"),
        ("delete it", "cancel", "Nothing was saved"),
        ("the time", "other_time", "When?"),
        ("the words", "other_text", "What should it say?"),
        ("one moment", "wait", "isn't saved yet"),
        ("where will it go", "ask", "It will reach you"),
        ("[tea](new_words) not [milk](old_words)", "correct", "“buy tea”"),
        ("[milk](new_words) not [tea](old_words)", "correct", "“buy tea”"),
        ("and [eggs](more_words)", "correct", "“buy milk and eggs”"),
        (
            "it's to [ask about Sunday](new_words)",
            "correct",
            "2 March 2027 at 17:00, I'll message you “ask about Sunday”",
        ),
        ("make it [6](new_when)", "correct", "After: On Tuesday 2 March 2027 at 18:00"),
        ("by [SMS](new_way)", "correct", "I can't do that"),
    ],
)
def test_draft(message, act, reply):
    talk = drafting()
    assert reply in talk.say(message, draft=act)
    assert bool(talk.effects) == (reply == "Saved.")


def test_a_message_that_is_not_for_the_draft_is_left_to_others():
    assert drafting().say("are you open on Saturday?") is None


@pytest.mark.parametrize(("ending", "times"), [("", "at 18:00,"), (" too", "at 17:00 and 18:00,")])
def test_a_time_after_a_corrected_day_is_a_correction_unless_it_is_added(ending, times):
    talk = drafting()
    talk.say("[friday](new_when) rather", draft="correct")
    assert f"After: On Friday 5 March 2027 {times}" in talk.say(
        f"and [6pm](more_when){ending}", draft="correct"
    )


def test_undo_in_a_draft_takes_back_the_last_correction():
    talk = drafting()
    talk.say("make it [6](new_when)", draft="correct")
    assert "After: On Tuesday 2 March 2027 at 17:00" in talk.say("undo", draft="undo")


@pytest.mark.parametrize(
    ("message", "act", "reply"),
    [
        ("feed the cat", "answer", "“feed the cat”"),
        ("nothing", "skip", "message you."),
        ("forget it", "cancel", "Cancelled"),
    ],
)
def test_draft_question(message, act, reply):
    talk = drafting()
    talk.say("the words", draft="other_text")
    assert talk.say("how do I print?") is None
    assert reply in talk.say(message, draft_question=act)


@pytest.mark.parametrize(
    ("act", "reply", "effects"),
    [
        ("delete", "Deleted", ["DeleteRecipe gym"]),
        ("keep", "left it", []),
        ("unsure", "Nothing is deleted yet", []),
        ({"delete": 0.5, "keep": 0.4}, "Nothing is deleted yet", []),
    ],
)
def test_deletion(act, reply, effects):
    talk = Talk()
    talk.say("delete the [gym](name_words) one", saved_recipes="delete")
    assert reply in talk.say("well then", deletion=act)
    assert talk.effects == effects


def test_undo_restores_a_deleted_recipe_once():
    talk = Talk()
    talk.say("delete the [gym](name_words) one", saved_recipes="delete")
    talk.say("yes")
    talk.recipes = (PASTA,)
    assert "Undone" in talk.say("undo", saved_recipes="undo")
    assert talk.effects == ["SaveRecipe gym"]
    assert "nothing that I can undo" in talk.say("undo", saved_recipes="undo")


@pytest.mark.parametrize(
    ("act", "effects"),
    [("wrong_one", ["ResumeRecipe gym", "PauseRecipe pasta"]), ("same_again", ["PauseRecipe pasta"])],
)
def test_a_request_can_be_moved_to_another_recipe_or_repeated(act, effects):
    talk = Talk()
    talk.say("pause the [gym](name_words) one", saved_recipes="pause")
    talk.recipes = (replace(GYM, paused=True), PASTA)
    talk.say("the [pasta](name_words) one", saved_recipes=act)
    assert talk.effects == effects


def test_a_draft_and_a_question_stored_by_the_last_release_still_open():
    when = {"clocks": [{"hour": 17, "settled": True}], "days": ["2027-03-02"]}
    draft = {
        "trigger": "schedule.once",
        "action": "chat.message_me",
        "slots": {"action.text": "nap"},
        "when": when,
    }
    talk = Talk(State(recipes={"work": {"id": "a1", "draft": draft, "asking": "change", "token": "7"}}))
    assert "at 18:00, I'll message you “nap”" in talk.say("[6pm](new_when)", draft="correct")

    choice = {"verb": "edit", "asked_in": 7, "change": " to 8pm"}
    talk = Talk(State(recipes={"choice": choice, "listed": ["gym", "pasta"]}))
    assert "After: Every Friday at 20:00" in talk.say("2", draft_question="answer")


@pytest.mark.parametrize(
    ("text", "message", "result"),
    [
        ("buy pasta", "[buy rice](new_words) not [pasta](old_words)", "buy rice"),
        ("buy some pasta", "[buy rice](new_words) not [pasta](old_words)", "buy rice"),
        (
            "buy milk, eggs and pasta",
            "[buy rice](new_words) not [pasta](old_words)",
            "buy milk, eggs and rice",
        ),
        ("buy pasta and rice cakes", "[rice](new_words) not [pasta](old_words)", "buy rice and rice cakes"),
        ("put the red bin out", "[green bin](new_words) not [red](old_words)", "put the green bin out"),
        (
            "take the bins out and call the dentist",
            "[the doctor](new_words) not [the dentist](old_words)",
            "take the bins out and call the doctor",
        ),
        ("dial in", "make it say [join http://127.0.0.1/j/1](new_text)", "join http://127.0.0.1/j/1"),
    ],
)
def test_a_correction_changes_only_the_words_that_it_names(text, message, result):
    talk = Talk()
    talk.recipes = (weekly("only", text, 4),)
    talk.say("my reminders", saved_recipes="list")
    assert f"After: Every Friday at 18:00, I'll message you “{result}”" in talk.say(
        message, saved_recipes="edit"
    )


def test_a_text_and_a_channel_change_together():
    reply = drafting().say('post it in #ops and say "[hello](new_text)"', draft="correct")
    assert "post “hello” in #ops" in reply


def test_a_draft_switches_to_email_and_back():
    talk = drafting()
    assert "email you" in talk.say("[email](new_way) me", draft="correct").partition("After")[2]
    assert "message you" in talk.say("don't [email](old_way) me", draft="correct").partition("After")[2]


@pytest.mark.parametrize(("second", "asks"), [(0.45, True), (0.05, False)])
def test_two_close_readings_are_asked_about(second, asks):
    talk = drafting()
    readings = {"[eggs](new_words) please": 0.5, "[eggs](more_words) please": second}
    reply = talk.say(readings, draft="correct")
    assert ("two ways" in reply) == asks
    if asks:
        assert "“buy milk and eggs”" in talk.say(talk.state.offered[1].payload)


@pytest.mark.parametrize("reply", ["ok", "👍"])
def test_a_question_about_deleting_lapses(reply):
    talk = Talk()
    talk.say("delete the [gym](name_words) one", saved_recipes="delete")
    talk.now += timedelta(hours=1)
    assert talk.say(reply) is None


def test_undo_removes_a_recipe_that_was_just_saved():
    talk = drafting()
    talk.say("yes")
    (saving,) = talk.made
    talk.recipes = (GYM, OwnedRecipe(saving.id, saving.recipe))
    assert "Removed: On Tuesday" in talk.say("undo", saved_recipes="undo")
    assert talk.made == [DeleteRecipe(saving.id)]


def test_undo_reverses_a_saved_change():
    talk = Talk()
    talk.say("move [gym](name_words) to [7pm](new_when)", saved_recipes="edit")
    talk.say("yes")
    talk.recipes = (replace(GYM, recipe=talk.made[0].recipe), PASTA)
    talk.say("undo", saved_recipes="undo")
    assert [(each.id, each.recipe) for each in talk.made] == [("gym", GYM.recipe)]


def test_undo_reverses_a_pause_and_asks_first_once_time_has_passed():
    talk = Talk()
    talk.say("pause [gym](name_words)", saved_recipes="pause")
    talk.recipes = (replace(GYM, paused=True), PASTA)
    talk.now += timedelta(hours=1)
    assert "Shall I undo" in talk.say("undo", saved_recipes="undo")
    assert talk.effects == []
    talk.say(talk.state.offered[0].payload)
    assert talk.effects == ["ResumeRecipe gym"]


def test_keep_running_takes_back_one_part_of_a_pause():
    talk = Talk()
    talk.say("pause everything", saved_recipes="pause")
    talk.recipes = (replace(GYM, paused=True), replace(PASTA, paused=True))
    talk.say("keep [gym](name_words) going", saved_recipes="keep_running")
    assert talk.effects == ["ResumeRecipe gym"]


@pytest.mark.parametrize(
    "remark", ["that’s all", "I'm away all weekend", "it's all sorted", "everything is fine"]
)
def test_all_in_a_remark_leaves_the_other_recipes_alone(remark):
    talk = Talk()
    talk.say("did the [gym](name_words) one run", saved_recipes="runs")
    talk.say(f"pause it, {remark}", saved_recipes="pause")
    assert talk.effects == ["PauseRecipe gym"]


def test_every_name_in_a_list_of_spared_recipes_is_spared():
    talk = Talk()
    talk.recipes += (weekly("rent", "pay the rent", 0),)
    talk.say(
        "pause [gym](name_words), don't touch [pasta](name_words) or [rent](name_words)",
        saved_recipes="pause",
    )
    assert talk.effects == ["PauseRecipe gym"]


def test_two_days_are_dropped_at_once():
    talk = Talk()
    talk.recipes = (weekly("gym", "go to the gym", 0, 1, 3),)
    reply = talk.say(
        "no [gym](name_words) on [Mondays](old_when) or [Tuesdays](old_when)", saved_recipes="edit"
    )
    assert "After: Every Thursday" in reply


def test_a_bare_day_leaves_the_rest_of_a_correction_in_force():
    reply = drafting().say(
        "[3](new_when) not [2](old_when), and on [5 March](more_when) too", draft="correct"
    )
    after = reply.partition("After:")[2]
    assert ("3 March" in after, "5 March" in after, "2 March" in after) == (True, True, False)
