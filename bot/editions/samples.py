"""Tells the starter's articles from a desk's own, even after names in them have been replaced."""

from collections import defaultdict
from difflib import SequenceMatcher
from pathlib import Path

from bot.editions.article_text import body_digest, is_imported, split
from bot.editions.checks.samples import SAMPLE_HOST
from bot.editions.project import starter_files
from bot.knowledge.articles import is_article
from bot.knowledge.base import Files

_DIGESTS = Path(__file__).with_name("samples.txt")
# The texts that earlier releases gave to projects, where the starter now has another.
_EARLIER = Path(__file__).with_name("earlier_samples")
_NOTE = "data/articles/README.md"
_MOST_WORDS_IN_A_NAME = 5
_LEAST_SHARE_KEPT = 0.6


def sample_articles(files: Files) -> list[str]:
    """Those that still name the starter's host or differ from its own only in names, under any file name."""
    samples = defaultdict(list)
    for body in map(_body, _shipped_texts()):
        samples[_layout(body)].append(body)

    def is_a_sample(text: str) -> bool:
        body = _body(text)
        return SAMPLE_HOST in text or any(_only_names_differ(each, body) for each in samples[_layout(body)])

    return [file for file, text in _articles(files).items() if not is_imported(text) and is_a_sample(text)]


def digests() -> str:
    """What `samples.txt` should hold."""
    return "".join(sorted(f"{body_digest(_body(text))}\n" for text in _articles(starter_files()).values()))


def _shipped_texts() -> list[str]:
    # In a checkout, the starter's folder may be the project, and so hold the desk's own articles too.
    shipped = _DIGESTS.read_text().split()
    present = [text for text in _articles(starter_files()).values() if body_digest(_body(text)) in shipped]
    return present + [path.read_text(encoding="utf-8") for path in _EARLIER.glob("*.md")]


def _articles(files: Files) -> dict[str, str]:
    return {file: text for file, text in files.items() if is_article(file) or file == _NOTE}


def _body(text: str) -> str:
    """The front matter is left out, as each release adds sample questions."""
    return split(text)[1]


def _layout(text: str) -> tuple[bool, ...]:
    """Which lines are empty. Find and replace never changes that."""
    return tuple(not line for line in text.splitlines())


def _only_names_differ(sample: str, text: str) -> bool:
    words = set(sample.split())
    if len(words.intersection(text.split())) < _LEAST_SHARE_KEPT * len(words):
        return False
    return all(
        max(end - start, new_end - new_start) <= _MOST_WORDS_IN_A_NAME
        for old, new in zip(sample.splitlines(), text.splitlines(), strict=True)
        for kind, start, end, new_start, new_end in SequenceMatcher(
            a=old.split(), b=new.split()
        ).get_opcodes()
        if kind != "equal"
    )


if __name__ == "__main__":
    _DIGESTS.write_text(digests())
