"""Finds what a message is about, under the courtesies, signatures and ticket boilerplate of mail."""

import re

from nlu.text import bounded

_NOISE = re.compile(
    r"""
    (?: \ ?
        (?: \[[A-Z][A-Z_ ]{1,20}\] | \[hidden\]                               # masks
          | \[(?i:image|cid:|external)[^\]]{0,80}\]                           # tags
          | \b(?:RE|Re|FW|Fw|FWD|Fwd|AW|WG|RV|Subject):                       # subject prefixes
          | <?mailto:(?:email\ address)?>? | \#\d+ | [-_=*]{3,}
        )
    )+ (?:\ (?![ -]))?
    """,
    re.VERBOSE,
)
_ADDRESS = re.compile(r"\[EMAIL\]|(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.-]*\w")
_LINK = re.compile(r"https?://([^\s/]*)\S*")
# Exports often run the subject straight into the body.
_GLUED = re.compile(r"(?<=[a-z]{2})(?=(?:Hello|Hi|Dear|Good|Please|I|My|We|The|When|Can|Is|A|Our)\b)")
_BREAK = re.compile(r"(?<=[.!?])\s+|\s{2,}|\n|\s[-–|]\s")
_WORD = re.compile(r"[^\W\d_]+")

_HEADER = re.compile(r"(From|Sent|To|Cc|Date|Importance):")
_GREETING = re.compile(
    r"(?i:hi|hello|hey|dear|good (morning|afternoon|evening))"
    r"(( (all|team|there|[A-Z][\w.]*)){0,3}?[,!:])? "
)
_SIGN_OFF = re.compile(
    r"((kind|best|warm|with best) )?regards|best wishes|(yours )?(sincerely|faithfully)|sent from my"
    r"|(many thanks|thanks|thank you|cheers|best)\W*$"
    r"|(?-i:(Many thanks|Thanks|Thank you|Cheers), [A-Z]\w+(,|$))",
    re.I,
)
_DISCLAIMER = re.compile(
    r"(intended|named) (recipient|addressee)|(is|are|be) (strictly )?(confidential|privileged) (and|or)"
    r"|received (it|this \S+) in error|originated from outside|consider the environment",
    re.I,
)
# A passage with no other words than these says nothing of the problem.
_EMPTY_WORDS = frozenset(
    """
    a address advance afternoon all an and any appreciated are as asap assigned assist attached attachment
    be been below can closed colleagues could created dear desk email evening everyone finds for forwarded
    fyi good group has have hello help helpdesk hi hope i id in information is it kind madam many me message
    mobile morning much new on opened or original phone please queue received regards request role see
    service sir so support team tel thank thanks the there this ticket to updated urgent very was well with
    would you your
    """.split()  # noqa: SIM905
)
_PROSE = re.compile(r"\b(i|my|we|our|you|your|it|is|are|was|not|can|cannot|has|have|also|please)\b")
_SHORT_MESSAGE_WORDS = 8


def strip_boilerplate(text: str) -> str:
    """The sentences that carry the message's meaning, or the whole text if none seems to."""
    text = bounded(text)
    plain = _LINK.sub(r"\1", _ADDRESS.sub("email address", text))
    pieces = [piece.strip(" -") for piece in _BREAK.split(_NOISE.sub(" ", _GLUED.sub(". ", plain)))]
    if len(text.split()) > _SHORT_MESSAGE_WORDS:
        pieces = _without_boilerplate(pieces)
    return " ".join(pieces).strip() or text


def _without_boilerplate(pieces: list[str]) -> list[str]:
    kept: list[str] = []
    signed = False
    for piece in pieces:
        if kept and _SIGN_OFF.match(piece):
            signed = True
        elif _says_something(piece) and (not signed or _PROSE.search(piece.lower())):
            greeting = _GREETING.match(piece)
            kept.append(piece[greeting.end() :] if greeting else piece)
    return kept


def _says_something(piece: str) -> bool:
    if _HEADER.match(piece) or _DISCLAIMER.search(piece):
        return False
    return not _EMPTY_WORDS.issuperset(_WORD.findall(piece.lower()))
