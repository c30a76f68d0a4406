from nlu.skimming import skim


def read(text):
    """The pieces that the lower layers read, and those that the top ones do."""
    pieces = ["[CLS]", *text.split(), "[SEP]"]
    lower, top = skim(pieces)
    return " ".join(pieces[at] for at in lower[1:-1]), " ".join(pieces[lower[row]] for row in top[1:-1])


def test_a_short_message_is_read_whole():
    text = "no , it ' s the other one that i meant ."
    assert read(text) == (text, text)


def test_a_long_message_keeps_its_subject_its_negations_and_its_question():
    lower, top = read(
        "i ' m in the library , and my laptop is not joining the wifi . why can ' t it connect ?"
    )

    assert lower == "i in library and my laptop not joining wifi why can t it connect ?"
    assert top == "library laptop not joining wifi why can t connect ?"


def test_a_small_word_that_starts_a_longer_one_stays():
    _, top = read("is there a way for me to print a poster on a ##3 paper from an i ##mac in the lab ?")
    assert top == "way print poster a ##3 paper i ##mac lab ?"


def test_a_letter_that_names_a_drive_stays():
    lower, _ = read("it ' s my report , and i ' ve been trying all morning to save it to the s : drive")
    assert lower == "it my report and i been trying all morning to save it to s drive"
