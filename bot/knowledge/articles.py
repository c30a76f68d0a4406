"""A help article: Markdown under YAML front matter."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import PurePosixPath
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, field_validator

from bot.knowledge.documents import FileModel, Mistake, ProjectError, YamlDocument
from bot.lib.access import Access

ARTICLE_ID = re.compile(r"[A-Za-z0-9_-]+")
FRONT_MATTER = re.compile(r"\A(\s*---[ \t]*\n.*?)^---[ \t]*$\n?(.*)", re.DOTALL | re.MULTILINE)

_Lowered = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
# Site generators put a post's date in its path. Last year's outage shares many words with today's problem.
# So does a page that its site keeps only for reference, and release notes touch on every subject.
_NEWS = re.compile(
    r"(?<!\d)(19|20)\d\d[-/][01]\d[-/.]|\b(deprecated|obsolete|outdated|blog|news|announcements)/"
    r"|\b(change-?logs?|release[-_]notes)(?![a-z])",
    re.IGNORECASE,
)
_LINK = re.compile(r"(?<!!)\[([^\[\]]*)\]\(([^()]*)\)")
_LINKS_IN_CONTENTS = 0.75


class FrontMatter(FileModel):
    title: str = Field(min_length=1, max_length=200)
    category: str = ""
    audience: Annotated[Literal["everyone", "student", "staff"], _Lowered] = "everyone"
    platform: tuple[Annotated[str, _Lowered], ...] = ()
    service: str | None = None
    questions: tuple[str, ...] = ()
    url: str | None = None
    # Where an imported article came from: a path in a folder, a page's address or a row's id.
    source: str | None = None
    # Counts the source's changes to these values, so that a sync can tell them from the admin's.
    source_revision: int = 1
    # What the help site lists it under, if it has no category.
    section: str = ""
    general: bool = False
    flag: Annotated[Literal["compromised", "teaching", "deadline"] | None, _Lowered] = None

    @field_validator("platform", "questions", mode="before")
    @classmethod
    def _one_or_many(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value

    @field_validator("url")
    @classmethod
    def _is_a_web_address(cls, url: str) -> str:
        if not re.fullmatch(r"https?://[^\s<>|]+", url):
            raise ValueError("write the whole address, starting with https:// and without spaces")
        return url


@dataclass(frozen=True, eq=False)
class Article:
    id: str
    about: FrontMatter
    body: str
    document: YamlDocument

    @property
    def phrasings(self) -> tuple[str, ...]:
        """The texts that describe the whole article."""
        return (self.about.title, *self.about.questions)

    @property
    def is_news(self) -> bool:
        """Whether its path marks it as a post, release notes or an old page, rather than current guidance."""
        return bool(_NEWS.search(self.about.source or ""))

    @cached_property
    def is_contents(self) -> bool:
        """Whether it is mostly links to its own site. Such a page names many subjects and explains none."""
        site = "/".join(self.about.url.split("/")[:3]) + "/" if self.about.url else "/help/"
        linked = sum(len(label) for label, address in _LINK.findall(self.body) if address.startswith(site))
        return linked > _LINKS_IN_CONTENTS * len(_LINK.sub(r"\1", self.body))

    def is_for(self, access: Access) -> bool:
        """An anonymous visitor may be a student, but is never taken for staff."""
        return self.about.audience in ("everyone", "staff" if access in ("staff", "agent") else "student")


def is_article(file: str) -> bool:
    path = file.lower()
    return path.startswith("data/articles/") and path.endswith(".md") and not path.endswith("/readme.md")


@lru_cache(maxsize=2**14)
def read_article(file: str, text: str) -> Article:
    """The file's name is the article's id. Editions share an unchanged article, with what it has worked out."""
    article_id = PurePosixPath(file).stem
    if not ARTICLE_ID.fullmatch(article_id):
        raise ProjectError(Mistake(file, 1, "rename the file with only letters, digits, `-` and `_`."))
    if not (parts := FRONT_MATTER.match(text)):
        fix = "Start the file with `title:` between two lines of `---`."
        raise ProjectError(Mistake(file, 1, f"no front matter. {fix}"))
    document = YamlDocument(file, parts[1])
    return Article(article_id, document.read(FrontMatter), parts[2].strip(), document)
