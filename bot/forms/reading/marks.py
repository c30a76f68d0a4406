"""The words that surround a question's answer in a form's examples."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.forms.reading.tokens import Token, opens_a_sentence, tokens_of
from bot.knowledge.forms import MARK, Form
from bot.knowledge.phrases import plain_words
from bot.knowledge.search.terms import STOP_WORDS

_ARTICLES = {"a", "an", "the", "our", "my", "is"}
_POSSESSIVE = re.compile(r"['’]s$")


@dataclass
class Context:
    """The words that stand before and after a question's marks, and the marked `values` themselves."""

    before: set[str] = field(default_factory=set)
    two_before: set[str] = field(default_factory=set)
    after: set[str] = field(default_factory=set)
    values: set[str] = field(default_factory=set)
    # True for a folder's name, and false for a person's.
    follows_the: bool = False
    # True for an answer such as "my thesis", and false for a name.
    is_a_phrase: bool = False

    def score(self, tokens: Sequence[Token], first: int, last: int, *, is_alone: bool) -> int:
        """Scores the evidence that these tokens are the answer.

        A familiar neighbour scores 2, or 1 if it is a stop word. A capital and a known value score 1 each. `is_alone`
        means that the message has no other name.
        """
        run = tokens[first : last + 1]
        value, leading = " ".join(each.word for each in run), tokens[first - 1].word if first else ""
        is_of_its_kind = any(map(str.isalpha, "".join(self.values))) == any(map(str.isalpha, value))
        if (
            not is_of_its_kind
            or _POSSESSIVE.search(run[-1].text)
            or (leading == "the" and not self.follows_the)
        ):
            return 0
        before = {_words_before(tokens[:first], 1)} & self.before - {""}
        after = {each.word for each in tokens[last + 1 : last + 2]} & self.after - {""}
        # Any sentence begins with a capital.
        stands_out = any(
            each.stands_out for each in run[opens_a_sentence(tokens, first) and run[0].text.istitle() :]
        )
        if (
            first == last
            and run[0].is_capitalised
            and run[0].text.istitle()
            and before
            and before <= STOP_WORDS
            and not after
        ):
            # A small word and one capital could be anybody, as in "I'm covering for Ann".
            stands_out = _words_before(tokens[:first], 2) in self.two_before
        is_known = bool(before or after or is_alone) and any(
            f" {each} " in f" {value} " for each in self.values
        )
        if leading in ("a", "an") and not (stands_out or is_known):
            return 0
        return sum(1 if word in STOP_WORDS else 2 for word in (*before, *after)) + stands_out + is_known


def contexts_of(form: Form) -> dict[str, Context]:
    """The context of each written question that has marks in the examples."""
    contexts: dict[str, Context] = defaultdict(Context)
    for example in form.about.examples:
        for mark in MARK.finditer(example):
            if form.about.questions[mark[2]].is_written and (value := plain_words(mark[1]).strip()):
                context, leading = contexts[mark[2]], tokens_of(MARK.sub(".", example[: mark.start()]))
                context.before.add(_words_before(leading, 1))
                context.two_before.add(_words_before(leading, 2))
                context.after.update(each.word for each in tokens_of(example[mark.end() :])[:1])
                context.values.add(value)
                context.follows_the |= any(each.word == "the" for each in leading[-1:])
                context.is_a_phrase |= mark[1].split()[0] in STOP_WORDS
    return dict(contexts)


def _words_before(tokens: Sequence[Token], count: int) -> str:
    return " ".join([each.word for each in tokens if each.word and each.word not in _ARTICLES][-count:])
