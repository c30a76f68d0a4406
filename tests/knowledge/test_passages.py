import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.knowledge.markdown import to_plain
from bot.knowledge.passages import cut_passages
from bot.knowledge.search.findings import PassageMatch
from bot.knowledge.search.quoting import LONGEST_QUOTE, numbered_step, quote

FILLER = "This sentence is only here to take up some room in the page."


def quote_with(markdown, words, **options):
    passages = cut_passages(markdown)
    number = next(number for number, passage in enumerate(passages) if words in passage.text)
    return quote(passages, [PassageMatch(number, {}, 0.0)], **options)


def test_a_passage_knows_its_headings_and_links_to_the_last():
    passages = cut_passages(
        "Opening.\n\n## Mac\n\n### Old versions {#old}\n\nUpdate.\n\n## Windows\n\nRestart."
    )

    assert [(each.headings, each.anchor, each.text) for each in passages] == [
        ((), "", "Opening."),
        (("Mac", "Old versions"), "old", "Update."),
        (("Windows",), "windows", "Restart."),
    ]


def test_a_list_of_steps_is_quoted_whole_and_numbered_from_whichever_step_matched():
    steps = "\n".join(f"1. Open window{number}. {FILLER}" for number in range(1, 15))

    quoted = to_plain(quote_with(f"Do this:\n\n{steps}", "window13").markdown)

    assert quoted.startswith("Do this:")
    assert all(f"{number}. Open window{number}." in quoted for number in range(1, 15))


def test_a_bare_introduction_runs_on_into_the_first_section_before_any_other():
    long = f"{FILLER} " * 10
    page = f"This page is on jobs.\n\n## Submit\n\n{long}Use sbatch.\n\n## Faults\n\n{long * 2}"

    quoted = quote(cut_passages(page), [PassageMatch(0, {}, 0.0), PassageMatch(2, {}, -1.0)])

    assert "Use sbatch." in quoted.markdown


def test_a_list_too_long_for_a_chat_shows_that_it_goes_on():
    steps = "\n".join(f"{number}. Open window{number}. {FILLER}" for number in range(1, 60))

    quoted = to_plain(quote_with(steps, "window1.").markdown)

    assert quoted.startswith("1. Open window1.")
    assert quoted.endswith("…")
    assert len(quoted) <= LONGEST_QUOTE


def test_a_table_row_keeps_its_header():
    rows = "\n".join(f"| queue{number} | {number} days | {FILLER} |" for number in range(80))
    markdown = f"| Queue | Limit | Notes |\n|---|---|---|\n{rows}"

    quoted = quote_with(markdown, "Queue: queue57; Limit: 57 days").markdown

    assert quoted.startswith("| Queue | Limit | Notes |\n|---|---|---|\n")
    assert "| queue57 | 57 days |" in quoted
    assert quoted.count("| Queue |") == 1


def test_rows_that_matched_share_one_header_and_bring_only_their_neighbours():
    rows = "\n".join(f"| queue{number} | {number} days | {FILLER} |" for number in range(40))
    passages = cut_passages(f"| Queue | Limit | Notes |\n|---|---|---|\n{rows}")

    quoted = quote(passages, [PassageMatch(9, {}, 0.0), PassageMatch(3, {}, -0.5)])

    header = "| Queue | Limit | Notes |\n|---|---|---|"
    assert quoted.markdown == f"{header}\n{passages[3].markdown}\n{passages[9].markdown}\n\n…"
    assert passages[9].markdown.count("queue") <= 3


@pytest.mark.parametrize(
    ("markdown", "quoted"),
    [
        ("| Ring | 4242 |\n|---|---|", "Ring – 4242"),
        ("Prices\n\n| Size | Cost |\n|---|---|\n| | |\n| A3 | 8p |", "Prices\n\nSize: A3\nCost: 8p"),
        ("Prices\r\r| Size |\r|---|\r| A3 |", "Prices\n\nSize: A3"),
        ("Do this\n\n1. ![a shot](a.png)\n2. Save.", "Do this\n\n2. Save."),
        ("## Ring *42* or 4_2_\n## Open all day", "Ring 42 or 4_2_\n\nOpen all day"),
        ("## Mac\n### Old\nUpdate.\n## Or ring us", "Old\n\nUpdate.\n\nOr ring us"),
    ],
)
def test_an_oddly_made_page_keeps_its_words_and_its_shape(markdown, quoted):
    assert to_plain(quote(cut_passages(markdown)).markdown) == quoted


def test_a_command_stays_with_the_words_that_introduce_it():
    markdown = f"{FILLER * 7}\n\nTo see your quota, run:\n\n```sh\nquota -s a[0](x)\n```"

    (passage,) = [each for each in cut_passages(markdown) if "quota -s" in each.text]

    assert passage.markdown.endswith("run:\n\n```\nquota -s a[0](x)\n```")


def test_a_quote_keeps_only_the_links_that_work_in_a_chat():
    markdown = (
        "See ![a shot](a.png)[the VPN](/help/vpn), [the portal][p] and `[x](y)`.\n\n[p]: https://a.example"
    )

    assert (
        quote(cut_passages(markdown)).markdown == "See the VPN, [the portal](https://a.example) and `[x](y)`."
    )


def test_a_wall_of_text_is_cut_at_sentences_even_without_spaces():
    passages = cut_passages(
        "".join(f"Sentence {number} of the page says very little." for number in range(99))
    )

    assert len(passages) > 5
    assert all(each.text.startswith("Sentence") and len(each.text) < 1100 for each in passages)


def test_a_step_is_found_in_the_list_that_was_quoted():
    passages = cut_passages(
        "## Mac\n\n1. Open.\n2. Drag.\n\n## Windows\n\n1. Open.\n2. Click:\n   - here\n3. Done."
    )

    assert numbered_step(passages, [1], 2).markdown == "2. Click:\n   - here"
    assert numbered_step(passages, [1], 4) is None


blocks = st.sampled_from(["{}", "## {}", "- {}\n- more", "1. {}", "> {}", "| a |\n|---|\n| {} |"])


@given(st.lists(st.tuples(blocks, st.integers(0, 40)), max_size=12))
def test_no_word_is_lost_and_every_passage_can_be_quoted(parts):
    texts = [
        f"word{at}x. " + f"{FILLER} " * (0 if shape[0] in "#|" else size)
        for at, (shape, size) in enumerate(parts)
    ]
    markdown = "\n\n".join(shape.format(text) for (shape, _), text in zip(parts, texts, strict=True))

    passages = cut_passages(markdown)

    searchable = " ".join(text for each in passages for text in (*each.headings, each.text))
    assert all(f"word{at}x" in searchable for at in range(len(parts)))
    for number, passage in enumerate(passages):
        quoted = quote(passages, [PassageMatch(number, {}, 0.0)])
        assert number in quoted.numbers
        assert passage.markdown in quoted.markdown
        assert len(to_plain(quoted.markdown)) <= LONGEST_QUOTE
