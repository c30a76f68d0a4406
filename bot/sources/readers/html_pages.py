"""Finds a web page's own content among its menus, banners and footers.

trafilatura does not serve for MkDocs and Sphinx sites. It drops every heading's id, which answers link to, and gives
a very short page as one run of text, with its menus and without its tables or code.
"""

import re
from collections import Counter
from dataclasses import replace

from bs4 import BeautifulSoup, Tag

from bot.sources.html.cleaning import classes
from bot.sources.html.headings import other_ids
from bot.sources.pages import Document, Page, split_title
from bot.sources.rejected import Rejected

# Pages that generators add to every site.
GENERATED = re.compile(r"(?:^|/)(?:(?:genindex|py-modindex|print_page)(?:\.html|/.*)|404\.html)$")

# The narrowest first: those of MkDocs, Sphinx, Confluence, Zendesk and others, and then HTML's own.
_CONTENT = (
    *(".md-content__inner", "[itemprop=articleBody]", ".bd-article", ".theme-doc-markdown", ".td-content"),
    *("#main-content.wiki-content", ".article-body", "#mw-content-text", ".entry-content"),
    *("main article", "[role=main]", "main", "article"),
    *("#main-content", "#maincontent", "#content", "#main", ".main-content"),
)
_FURNITURE_TAGS = {"nav", "footer", "dialog"}
_INLINE_TAGS = {"a", "b", "strong", "i", "em", "span", "kbd", "samp", "code", "tt"}
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "search", "dialog", "complementary"}
_FURNITURE_NAMES = re.compile(
    r"(?:(?:site|page|main|top|left|right|global|primary|md|wy|td)[-_]*)?"
    r"(?:nav|navbar|navigation|sidenav|menu|sidebar|sphinxsidebar|footer|masthead|breadcrumbs?|toc|skip(?:-?link)?"
    r"|pagination|pager|prev-next-area|feedback|share|social|comments|source-file|content__button|editsection"
    r"|(?:cookies?|consent)[-_](?:banner|notice|bar|consent))",
    re.IGNORECASE,
)
_SIGN_IN = re.compile(
    r"(?:please )?(?:sign|log)[ -]?(?:in|on)(?: required| to continue| to your account)?|single sign-on"
    r"|authentication required|access denied|unauthori[sz]ed|(?:404\W*)?(?:page )?not found",
    re.IGNORECASE,
)
# A page that reloads itself, or that sends away only readers without JavaScript, is still a page.
_REDIRECT = 'meta[http-equiv="refresh" i][content*="url" i]:not(noscript *)'
# The file's name is no sign of a search page, as a manual's page about searching is often search.html too.
_SEARCH_TITLES = ("search", "search results")
_ACCOUNT_FIELD = re.compile("user|login|mail|identifier", re.IGNORECASE)
_TITLE_SEPARATOR = re.compile(r"\s+[|–—·:»-]\s+")
_SHORT_PAGE = 600
_LONGEST_REPEATED_BLOCK = 1000


class NotAnArticleError(Exception):
    """The message says what the page is instead."""


class ClosedPageError(NotAnArticleError):
    """The site does not show this page to the public."""


def parse_html(content: bytes, encoding: str | None = None) -> BeautifulSoup:
    return BeautifulSoup(content, "lxml", from_encoding=encoding)


def robots_rules(page: BeautifulSoup) -> str:
    tags = page.find_all("meta", attrs={"name": re.compile("^(robots|deskhand)$", re.IGNORECASE)})
    return ",".join(str(tag.get("content")).lower() for tag in tags)


def read_html(page: BeautifulSoup) -> Document:
    """It takes the page apart, so read any links from it first."""
    if "noindex" in robots_rules(page):
        raise ClosedPageError("it asks not to be indexed")
    window_title = " ".join(page.title.get_text().split()) if page.title else ""
    asks_for_password = page.find("input", type=re.compile("^password$", re.IGNORECASE)) is not None
    is_redirect = page.select_one(_REDIRECT) is not None
    headings = [" ".join(each.get_text().split()) for each in page.find_all("h1")]
    content = _content(page)
    body = content or page.body or page
    _drop_furniture(body, is_whole_page=content is None)
    title, html = split_title(body.decode_contents())
    title = title or _own_title(window_title, headings)
    text = "".join(body.get_text().split())
    if asks_for_password:
        is_sign_in = len(text) < _SHORT_PAGE or bool(_SIGN_IN.search(f"{title} {window_title}"))
    else:
        # A help article may have such a title too, but has more to say and does not ask who is reading.
        asks_for_name = body.find("input", attrs={"name": _ACCOUNT_FIELD}) is not None
        is_sign_in = (asks_for_name or len(text) < _SHORT_PAGE / 4) and bool(_SIGN_IN.fullmatch(title))
    if is_sign_in and not body.ol:
        error = NotAnArticleError if title.lower().endswith("not found") else ClosedPageError
        raise error("it is a sign-in or error page")
    if len(text) < _SHORT_PAGE and is_redirect:
        raise NotAnArticleError("it only redirects")
    if len(text) < _SHORT_PAGE and title.lower() in _SEARCH_TITLES:
        raise NotAnArticleError("it is the site's search page")
    if text.rstrip("¶#") in ("", "".join(title.split())) and not body.find(["img", "iframe"]):
        raise NotAnArticleError("it has no text of its own, or needs JavaScript to show it")
    return Document(title, html, other_ids=other_ids(body), is_whole_page=content is None)


def _content(page: BeautifulSoup) -> Tag | None:
    for selector in _CONTENT:
        found = page.select(selector, limit=2)
        if len(found) == 1 and not _is_a_teaser(found[0]):
            return found[0]
    return None


def _is_a_teaser(tag: Tag) -> bool:
    """Such as a lone <article> for a news item, beside the page's real text."""
    main = tag.find_parent("main") or tag.find_parent("body")
    return tag.name == "article" and not tag.h1 and main is not None and len(tag.text) < len(main.text) / 3


def _drop_furniture(body: Tag, *, is_whole_page: bool) -> None:
    size = len(body.get_text())
    for tag in body.find_all(True):
        if tag.name in {"script", "style", "noscript"} or tag.find("input", type="password", recursive=False):
            tag.extract()
        elif _is_furniture(tag, is_whole_page) and not tag.find_parent(["pre", "code"]):
            # A class such as "sidebar" may also be on the wrapper of a page that has one.
            is_wrapper = tag.name not in _FURNITURE_TAGS and tag.h1 and len(tag.get_text()) > size / 2
            if not is_wrapper:
                tag.extract()


def _is_furniture(tag: Tag, is_whole_page: bool) -> bool:
    if tag.name in _FURNITURE_TAGS or tag.get("role") in _FURNITURE_ROLES:
        return not tag.find(role="tab")
    if is_whole_page and (tag.name in {"header", "aside"} or "header" in [tag.get("id"), *classes(tag)]):
        return not tag.h1 or bool(tag.h1.a)
    # The id of a section or a heading comes from its title, which may well be "Feedback".
    names = [*classes(tag), str(tag.get("id", "")) if tag.name in {"div", "ul", "aside"} else ""]
    is_text = "section" in names or tag.find(role="tab")
    return not is_text and any(map(_FURNITURE_NAMES.fullmatch, names)) and not _is_in_a_sentence(tag)


def _is_in_a_sentence(tag: Tag) -> bool:
    """Such as the name of a menu in a step. A link counts only if there are words beside it."""
    if tag.name not in _INLINE_TAGS:
        return False
    has_words_beside = any(
        isinstance(each, str) and each.strip() for each in (tag.previous_sibling, tag.next_sibling)
    )
    return not (tag.name == "a" or tag.a) or (
        has_words_beside and tag.find_parent(["p", "li", "td"]) is not None
    )


def _own_title(window_title: str, headings: list[str]) -> str:
    """A window's title also names the site."""
    named = [heading for heading in headings if heading and heading in window_title]
    if len(named) == 1:
        return named[0]
    first, *rest = _TITLE_SEPARATOR.split(window_title)
    # Confluence writes "Space : Page".
    return window_title.partition(" : ")[2] or (first if rest else window_title)


def without_template(pages: list[Page | Rejected]) -> list[Page | Rejected]:
    """Where a site does not mark its content, a block that most of its pages repeat is part of its template."""
    unmarked = {
        page.source: BeautifulSoup(page.document.html, "lxml")
        for page in pages
        if isinstance(page, Page) and page.document.is_whole_page
    }
    counts = Counter(text for soup in unmarked.values() for text in {text for text, _ in _blocks(soup)})
    repeated = {text for text, times in counts.items() if times >= max(3, 0.8 * len(unmarked))}

    def trimmed(page: Page) -> Page:
        for text, block in _blocks(unmarked[page.source]):
            if text in repeated:
                block.extract()
        return replace(page, document=replace(page.document, html=str(unmarked[page.source])))

    return [trimmed(page) if isinstance(page, Page) and page.source in unmarked else page for page in pages]


def _blocks(soup: BeautifulSoup) -> list[tuple[str, Tag]]:
    texts = ((" ".join(tag.get_text().split()), tag) for tag in soup.find_all(["div", "td", "ul", "address"]))
    return [(text, tag) for text, tag in texts if 15 < len(text) < _LONGEST_REPEATED_BLOCK]
