import pytest

from bot.sources.readers.html_pages import NotAnArticleError, parse_html, read_html


def short_page(head):
    return parse_html(f"<head>{head}</head><main><h1>Rotate text</h1><p>Choose Format.</p></main>".encode())


def test_a_short_page_that_redirects_is_no_article():
    with pytest.raises(NotAnArticleError, match="only redirects"):
        read_html(short_page('<meta http-equiv="Refresh" content="0; URL=/new">'))


def page_with_a_search_box(title):
    return parse_html(f'<h1>{title}</h1><p>Type a word.</p><div id="search-results"></div>'.encode())


def test_the_search_page_is_no_article():
    with pytest.raises(NotAnArticleError, match="search page"):
        read_html(page_with_a_search_box("Search"))


@pytest.mark.parametrize("title", ["Research storage", "Search your mail"])
def test_a_short_page_with_a_search_box_is_kept(title):
    assert read_html(page_with_a_search_box(title)).title == title


@pytest.mark.parametrize(
    "head",
    [
        '<meta http-equiv="refresh" content="300">',
        '<noscript><meta http-equiv="refresh" content="0; url=/plain"></noscript>',
    ],
)
def test_a_short_page_that_its_readers_see_is_kept(head):
    assert read_html(short_page(head)).title == "Rotate text"


def test_a_menu_that_a_step_names_is_not_the_sites_menu():
    step = '<p>Choose <b class="menu">File</b>, then <a class="share" href="/s">Share</a>.</p>'
    page = parse_html(f'<main><h1>Save</h1><a class="skip-link" href="#c">Skip</a>{step}</main>'.encode())

    assert read_html(page).html == step
