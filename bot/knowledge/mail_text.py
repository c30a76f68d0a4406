"""What a mail's sender wrote this time: no quoted replies, signature or disclaimer."""

import re
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.headerregistry import BaseHeader, HeaderRegistry
from email.message import EmailMessage, MIMEPart
from functools import lru_cache

import quotequail

from bot.knowledge.html_text import html_to_text

# The problem is stated at the top, and the search for quotes is quadratic in the number of lines.
MAX_CHARACTERS = 20_000
MAX_LINES = 300
MAX_FORWARDS = 3

_SUBJECT_PREFIXES = re.compile(r"(?:\s*(?:(?:re|fwd?|aw|wg|sv|tr)\s*:|\[ext(?:ernal)?\]:?))+", re.I)
_FORWARD_PREFIX = re.compile(r"\b(?:fwd?|wg|tr)\s*:", re.I)
_BANNER = re.compile(
    r"\W*(?:(?:caution|warning|external(?: e-?mail)?)\W.{0,60}\b(?:originated|sent|came|is) from outside"
    r"|this (?:e-?mail|message) (?:originated|was sent) from outside"
    r"|(?:you don.t|some people who received this message don.t) often get e-?mail from)",
    re.I,
)
_FOOTER = re.compile(
    r"--$|sent from (?:my|outlook|mail for|yahoo)(?: \S+){0,4}$|get outlook for "
    r"|\W*(?:disclaimer|confidentiality notice)\s*(?::|$)"
    r"|\W*(?:this|the information (?:contained )?in this) (?:e-?mail|message)\b.{0,90}"
    r"\b(?:confidential|privileged|intended (?:solely|only))"
    r"|if you are not the intended recipient|please consider the environment"
    r"|.{0,80}\bis a (?:registered|scottish) charity",
    re.I,
)
_SIGN_OFF = re.compile(
    r"(?:(?:many )?thanks?(?: you)?(?: (?:again|in advance|so much|very much))?(?: (?:and|&) regards)?"
    r"|(?:with )?(?:(?:kind|kindest|best|warm|warmest) )?(?:regards|wishes)|(?:all the )?best|cheers"
    r"|(?:yours )?(?:sincerely|faithfully)|yours)[ ,.!]*",
    re.I,
)
_QUOTE_HINT = re.compile(r"^(?:>|---|___|\*?[-\w ]{2,20}:|.*[:>]$)", re.MULTILINE)
_POSTSCRIPT = re.compile(r"p\.?s\b", re.I)


class _Headers(HeaderRegistry):
    """Parsing a header is slow, and the mail parser asks for each part's content type many times."""

    def __init__(self) -> None:
        super().__init__()
        self._remembered = lru_cache(maxsize=64)(super().__call__)

    def __call__(self, name: str, value: str) -> BaseHeader:
        parse = self._remembered if name.lower().startswith("content-") else super().__call__
        return parse(name, value)


_POLICY = policy.default.clone(header_factory=_Headers())


@dataclass(frozen=True)
class MailText:
    subject: str
    body: str

    @property
    def text(self) -> str:
        """Subject and body joined, as they are classified. A subject that the body repeats stands once."""
        if self.body.casefold().startswith(self.subject.casefold()):
            return self.body
        return f"{self.subject}\n{self.body}".strip()


def parse_mail(raw: bytes) -> EmailMessage:
    return message_from_bytes(raw, EmailMessage, policy=_POLICY)


def mail_body(mail: EmailMessage) -> str:
    """The whole body as plain text, quotes included. Attachments are ignored."""
    for kind in ("plain", "html"):
        part = mail.get_body((kind,))
        if part is not None and (content := _decoded(part)).strip():
            return html_to_text(content) if kind == "html" else content
    return ""


def new_text(subject: str, body: str) -> MailText:
    """Clean a subject and a plain body. A forward keeps the forwarded text, which holds the problem."""
    prefixes = match.group() if (match := _SUBJECT_PREFIXES.match(subject)) else ""
    forwards = MAX_FORWARDS if _FORWARD_PREFIX.search(prefixes) else 0
    lines = [line.strip() for line in body[:MAX_CHARACTERS].splitlines()[:MAX_LINES]]
    own = _own_text("\n".join(line for line in lines if not _BANNER.match(line)), forwards)
    return MailText(" ".join(subject[len(prefixes) :].split()), own)


def _decoded(part: MIMEPart) -> str:
    payload = part.get_payload(decode=True)
    if not isinstance(payload, bytes):
        return ""
    try:
        return payload.decode(part.get_content_charset("utf-8"), errors="replace")
    except (LookupError, ValueError):
        # Senders name character sets that do not exist, and their mail still deserves an answer.
        return payload.decode(errors="replace")


def _own_text(body: str, forwards: int) -> str:
    # The library is slow on each line, so it starts just above the first that could open a quote.
    hint = _QUOTE_HINT.search(body) if "\n" in body else None
    start = body.rfind("\n", 0, max(0, hint.start() - 1)) + 1 if hint else 0
    parts = quotequail.unwrap(body[start:]) if hint else None
    if parts is None or _is_mistaken_for_a_forward(parts):
        return _without_signature(body)
    pieces = [_without_signature(body[:start] + parts.get("text_top", ""))]
    if forwards:
        pieces.append(_own_text(parts.get("text", ""), forwards - 1))
    pieces.append(_without_signature(parts.get("text_bottom", "")))
    return "\n".join(filter(None, pieces))


def _is_mistaken_for_a_forward(parts: dict[str, str]) -> bool:
    """A ruled line, or a form with "From:" and "To:", is not the head of an earlier mail."""
    return parts["type"] == "forward" and not ("from" in parts and ("date" in parts or "subject" in parts))


def _without_signature(text: str) -> str:
    lines = [line for line in text.split("\n") if line and not line.startswith(">")]
    footer = next((at for at, line in enumerate(lines) if _FOOTER.match(line)), len(lines))
    del lines[footer:]
    for at in range(1, len(lines)):
        if _SIGN_OFF.fullmatch(lines[at]) and _opens_a_signature(lines[at + 1 :]):
            return "\n".join(lines[:at] + [line for line in lines[at:] if _POSTSCRIPT.match(line)])
    return "\n".join(lines)


def _opens_a_signature(lines: list[str]) -> bool:
    """A name follows a real sign-off. A sentence follows the "Thanks!" that opens a reply."""
    return not lines or len(lines[0].split()) <= 4 or lines[0].istitle() or "|" in lines[0]
