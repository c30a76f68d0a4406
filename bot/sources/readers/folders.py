"""Reads a folder as pages."""

import posixpath
from dataclasses import replace
from pathlib import PurePosixPath

from pathspec import GitIgnoreSpec

from bot.lib.errors import DeskhandError
from bot.sources.pages import Closed, Document, Page, Unreadable, as_title, with_sections
from bot.sources.readers.files import Folder
from bot.sources.readers.html_pages import (
    GENERATED,
    ClosedPageError,
    NotAnArticleError,
    parse_html,
    read_html,
    without_template,
)
from bot.sources.readers.markdown.reading import read_markdown
from bot.sources.readers.markdown.site import Site, read_site
from bot.sources.readers.pdf import read_pdf
from bot.sources.readers.word import read_word
from bot.sources.rejected import Rejected

_MARKDOWN = (".md", ".markdown")
_HTML = (".html", ".htm")
_ADVICE = {
    ".rst": "reStructuredText cannot be read: build the site, and import its HTML",
    ".mdx": "MDX cannot be read: build the site, and import its HTML",
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pptx"), "this format cannot be read: save it as .docx or PDF"),
}
_NOT_PAGES = GitIgnoreSpec.from_lines(
    [
        *("_includes/", "_layouts/", "_site/", "_build/", "_static/", "_sources/", "_modules/", "/vendor/"),
        *("includes/", "partials/", "_partials/", "_snippets/"),
        *("/LICEN[CS]E*", "/CODE_OF_CONDUCT.md", "/CONTRIBUTING.md"),
    ]
)
_INDEXES = ("index", "_index", "readme")


def is_document(name: str) -> bool:
    return name.lower().endswith((*_MARKDOWN, *_HTML, ".pdf", ".docx"))


def read_folder(folder: Folder) -> list[Page | Rejected]:
    site = read_site(folder)
    prefix = posixpath.join(site.root, "")
    unpublished = GitIgnoreSpec.from_lines(site.unpublished)
    pages = []
    for path in (path for path in folder.paths if path.startswith(prefix) and _may_be_a_page(site, path)):
        page = _read(site, path)
        if isinstance(page, Page) and unpublished.match_file(path.removeprefix(prefix)):
            page = replace(page, document=replace(page.document, marks={"status": "left out by the site"}))
        pages.append(page)
    # Which files are only parts of others is known once all have been read.
    parts = site.included - site.titles.keys()
    return with_sections(without_template([page for page in pages if page.where not in parts]))


def _may_be_a_page(site: Site, path: str) -> bool:
    if _NOT_PAGES.match_file(path) or GENERATED.search(path):
        return False
    if path.lower().endswith(_HTML) and site.has_generator:
        return site.folder.read(path).startswith(b"---")
    return is_document(path) or PurePosixPath(path).suffix.lower() in _ADVICE


def _read(site: Site, path: str) -> Page | Rejected:
    file = PurePosixPath(path).relative_to(site.root)
    if advice := _ADVICE.get(file.suffix.lower()):
        return Rejected(path, advice)
    if file.stem.lower() == "readme" and site.folder.has(str(PurePosixPath(path).with_name("index.md"))):
        return Rejected(path, "not needed, as the folder has an index page")
    try:
        document = _document(site, path)
    except ClosedPageError as error:
        return Closed(path, str(error), path)
    except NotAnArticleError as error:
        return Rejected(path, str(error))
    except DeskhandError as error:
        return Unreadable(path, str(error), path)
    except RecursionError:
        return Unreadable(path, "its blocks are nested too deeply, or its includes include each other", path)
    parts = [*file.parent.parts, file.stem]
    is_index = file.stem.lower() in _INDEXES
    if is_index and len(parts) > 1:
        parts.pop()
    title = document.title or ("Home" if parts[-1].lower() in _INDEXES else as_title(parts[-1]))
    return Page(path, path, (parts[-1], " ".join(parts)), replace(document, title=title), file.parent.parts)


def _document(site: Site, path: str) -> Document:
    name = path.lower()
    if name.endswith(_MARKDOWN) or (name.endswith(_HTML) and site.has_generator):
        return read_markdown(site, path)
    content = site.folder.read(path)
    if name.endswith(_HTML):
        return read_html(parse_html(content))
    return read_pdf(content) if name.endswith(".pdf") else read_word(content)
