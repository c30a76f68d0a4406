"""Finds free-text answers in a message, by how a form's examples mark them.

A name is a run of words that the examples do not have, next to words that stand beside a mark there. A missed
one only costs a question, so it takes two pieces of evidence.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, takewhile

from bot.forms.reading.choices import words_for
from bot.forms.reading.clauses import asking_clauses
from bot.forms.reading.marks import Context, contexts_of
from bot.forms.reading.spelling import respelt
from bot.forms.reading.tokens import Token, opens_a_sentence, tokens_of
from bot.knowledge.forms import MARK, Form
from bot.knowledge.phrases import plain_words
from bot.knowledge.search.terms import STOP_WORDS, terms_of

_INSIDE_A_NAME = {
    "and",
    "of",
    "&",
    "de",
    "van",
    "der",
    "den",
    "von",
    "da",
    "di",
    "du",
    "del",
    "la",
    "bin",
    "al",
}
_TITLES = {"professor", "prof", "doctor"}
_ENDS_A_PHRASE = {"", "and", "but", "on", "by", "before", "until", "from"}
_LEAD_IN = re.compile(
    r"(?:(?:sorry|oops|oh|ah|um|hmm|no|wait|actually|ok|okay|yes|sure|typo|hang on|my mistake|correction|please"
    r"|i think|probably|just|it['’]?s|it is|that['’]?s|that would be|it should be|should be|called|i meant?"
    r"|(?:can|could) you|make (?:it|that)|change (?:it|that) to|i(?: need| want|['’]d like)(?! to)(?: it)?"
    r"|s?he(?: is|['’]s)|(?:his|her|their|the|my) \w+(?: \w+)? is|(?:his |her |their )name|spel(?:t|led)"
    r")(?:[\s,:!.-]+))*",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(
    r"(?:[\s,]+(?:please|pls|thanks|thank you|instead|sorry|actually|i think))*[\s.!,]*$", re.IGNORECASE
)
_OBJECT = re.compile(r"(\w+)(?: me| us)?(?: to| on)? (?:an?|the|my|our)(?= (.+))")
# Without one of these, all of a reply may be the name.
_MAKES_A_SENTENCE = re.compile(r" (?:i|we|it|she|he|you|is|was|are|be|its|thats)\b")
_ENOUGH, _MOST_WORDS = 2, 6


class TextReader:
    def __init__(self, form: Form) -> None:
        questions, unmarked = form.about.questions, [MARK.sub(" ", each) for each in form.about.examples]
        self._contexts, self._terms = contexts_of(form), form.terms
        # Such as the "folder" of "the Finance folder", and the S of "the S drive".
        self._frames = frozenset(plain_words(form.about.title).split()).union(
            *(each.after for each in self._contexts.values()),
            (each.word for text in unmarked for each in tokens_of(text)[1:] if each.text.isupper()),
        )
        self._own = self._frames.union(*(each.before for each in self._contexts.values()))
        self._known = self._own.union(
            plain_words(" ".join([*unmarked, *(each.ask for each in questions.values())])).split(),
            *(words_for(each, choice) for each in questions.values() for choice in each.choices),
        )

    def answers_in(self, text: str) -> dict[str, str]:
        found = self._names_in(text)
        for name, context in self._contexts.items():
            for phrase in _phrases(text, context) if context.is_a_phrase else ():
                # One word, as in "for my research", says too little to spare the question.
                says_enough = self.says_more(phrase) and len(terms_of(phrase)) > 1
                if says_enough and not any(each in phrase for each in found.values()):
                    found.setdefault(name, phrase)
        return found

    def is_a_phrase(self, name: str) -> bool:
        return name in self._contexts and self._contexts[name].is_a_phrase

    def could_replace(self, name: str, text: str) -> bool:
        """Whether the text could be a new answer by itself. A whole sentence could not."""
        words = plain_words(self.tidied(text, name))
        is_short = self.is_a_phrase(name) or len(words.split()) <= _MOST_WORDS
        return is_short and not _MAKES_A_SENTENCE.search(words)

    def own_terms_in(self, text: str) -> set[str]:
        """The terms that the text shares with the form's title and examples."""
        words = (respelt(each, self._known) for each in plain_words(text).split())
        return set(terms_of(" ".join(words))) & self._terms

    def says_more(self, text: str) -> bool:
        """Whether it has a word that is not the form's own."""
        return any(map(self._is_new, tokens_of(text)))

    def proper_names_in(self, text: str) -> list[str]:
        """The words inside a sentence that stand out, and are not the form's own."""
        tokens = tokens_of(text)
        inside = (each for at, each in enumerate(tokens) if not opens_a_sentence(tokens, at))
        return [each.text for each in inside if each.stands_out and self._is_new(each)]

    def another_thing_in(self, text: str) -> str:
        """The thing asked for, if the form does not know it: "stapler" in "can I borrow a stapler"."""
        for clause in asking_clauses(text) or [text]:
            for found in _OBJECT.finditer(plain_words(clause)):
                thing = list(takewhile(lambda each: not each.is_small, tokens_of(found[2])))
                if thing and self._terms.intersection(terms_of(found[1])):
                    return thing[-1].word if self._is_new(thing[-1]) else ""
        return ""

    def tidied(self, text: str, name: str = "") -> str:
        """A reply without the words that lead up to its answer, as in "it's the Finance folder, thanks"."""
        lead_in, context = _LEAD_IN.match(text), self._contexts.get(name, Context())
        assert lead_in
        answer = _SIGN_OFF.sub("", " ".join(text[lead_in.end() :].split()))
        framed = re.fullmatch(r"the (.+) (\w+)", answer, re.IGNORECASE)
        if framed and framed[2].lower() in context.after - STOP_WORDS:
            answer = framed[1]
        if context.values and not context.is_a_phrase:
            answer = self._without_its_sentence(answer)
        return answer.strip('"“”')

    def _names_in(self, text: str) -> dict[str, str]:
        tokens = tokens_of(text)
        runs = list(self._runs(tokens))
        is_alone = sum(tokens[first].stands_out and first > 0 for first, _ in runs) < 2
        scored = [
            (score, name, text[tokens[first].start : tokens[last].end])
            for first, last in runs
            for name, context in self._contexts.items()
            if not context.is_a_phrase
            and (score := context.score(tokens, first, last, is_alone=is_alone)) >= _ENOUGH
        ]
        found: dict[str, str] = {}
        for score, name, value in sorted(scored, key=lambda each: -each[0]):
            is_in_doubt = any(each[1] == name and each[2] != value and each[0] >= score for each in scored)
            if value not in found.values() and not is_in_doubt:
                found.setdefault(name, value)
        return found

    def _without_its_sentence(self, text: str) -> str:
        """Cuts a sentence down to its one name: "Praat" for "Praat is the one that I need"."""
        tokens = tokens_of(text)
        names = [
            (tokens[first], tokens[last]) for first, last in self._runs(tokens) if tokens[first].stands_out
        ]
        if len(names) != 1 or all(each.stands_out for each in tokens):
            return text
        start, end = names[0][0].start, names[0][1].end
        is_sure = _MAKES_A_SENTENCE.search(plain_words(text[:start])) or _MAKES_A_SENTENCE.match(
            plain_words(text[end:])
        )
        return text[start:end] if is_sure else text

    def _is_new(self, token: Token) -> bool:
        return not token.is_small and token.word not in self._known

    def _runs(self, tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
        """The first and last position of each run of tokens that could be a name."""
        for is_run, group in groupby(range(len(tokens)), lambda at: self._is_in_a_name(tokens, at)):
            run = list(group)
            plain = [at for at in run if tokens[at].stands_out or self._is_new(tokens[at])]
            if not (is_run and plain and len(run) <= _MOST_WORDS):
                continue
            has_capitals = tokens[plain[0]].stands_out
            if has_capitals and re.fullmatch(r"[a-z]+(?:ing|ed)", tokens[plain[-1]].text):
                # As in "we need QGIS putting on".
                plain.pop()
            # Without capitals, nothing says where the name begins.
            first = plain[0] if has_capitals else run[0]
            if first > 0 or any(self._is_new(tokens[at]) for at in run):
                yield first, plain[-1]

    def _is_in_a_name(self, tokens: Sequence[Token], at: int) -> bool:
        """Whether the token could be part of a name. Among capitals an everyday word can, as in "Dr Will May"."""
        token = tokens[at]
        beside = [each for each in (at - 1, at + 1) if 0 <= each < len(tokens)]
        if token.text in _INSIDE_A_NAME:
            sides = (reversed(tokens[:at]), tokens[at + 1 :])
            nearest = (
                next((each for each in side if each.text not in _INSIDE_A_NAME), None) for side in sides
            )
            return all(each and each.is_capitalised and each.text != "I" for each in nearest)
        word = token.word if token.stands_out else respelt(token.word, self._own)
        if not token.is_small and word not in self._own:
            return True
        if token.word in _TITLES and token.is_capitalised:
            return True
        is_named = token.is_capitalised and token.text != "I" and token.word not in self._frames
        return (
            is_named
            and not opens_a_sentence(tokens, at)
            and any(tokens[each].is_capitalised and self._is_new(tokens[each]) for each in beside)
        )


@lru_cache(maxsize=256)
def text_reader(form: Form) -> TextReader:
    return TextReader(form)


def _phrases(text: str, context: Context) -> Iterator[str]:
    """Each stretch from a word that introduces the answer to the end of its clause, or to the next such word."""
    tokens, ends = tokens_of(text), _ENDS_A_PHRASE | context.before
    for at, token in enumerate(tokens):
        if token.word and token.word in context.before:
            end = next((each.start for each in tokens[at + 1 :] if each.word in ends), None)
            yield _SIGN_OFF.sub("", text[token.end : end]).strip()
