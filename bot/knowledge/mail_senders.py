"""Tells people from machines, by a mail's headers."""

import re
from collections.abc import Mapping

_MACHINE = re.compile(r"(?:mailer-daemon|postmaster|bounces?)(?:[+-].*)?|.*-bounces(?:\+.*)?|owner-.*")
_NO_REPLY = re.compile(r"(?:.*[-_.+])?(?:no|do[-_.]?not)[-_.]?reply(?:[-_.+\d].*)?")
_COMMENT = re.compile(r"\([^()]*\)")
_IN_BULK = ("bulk", "junk")
_AUTOMATIC_HEADERS = ("x-autoreply", "x-autorespond", "x-failed-recipients")
_AUTOMATIC_SUBJECT = re.compile(
    r"\s*(?:automatic reply|auto-?reply|out of (?:the )?office(?: auto-?reply)?|undeliverable)\s*:", re.I
)

Headers = Mapping[str, str]
"""Values by lower-case name."""


def why_not_a_persons(headers: Headers, address: str) -> str | None:
    """Such mail gets neither a reply nor a ticket."""
    if reason := why_automatic(headers, address):
        return reason
    if _is_from_a_list(headers):
        return "it came from a list"
    return None if address else "it has no sender's address"


def why_automatic(headers: Headers, address: str) -> str | None:
    """Why no person wrote it. One may well have written what a list passes on."""
    local = address.partition("@")[0]
    null_sender = "".join(headers.get("return-path", "").split()) == "<>"
    if null_sender or _word(headers, "content-type") == "multipart/report" or _MACHINE.fullmatch(local):
        return "it is a bounce or a report"
    if (
        _word(headers, "auto-submitted") not in ("", "no")
        or _word(headers, "precedence") == "auto_reply"
        or (_word(headers, "precedence") in _IN_BULK and not _is_from_a_list(headers))
        or any(name in headers for name in _AUTOMATIC_HEADERS)
        or _AUTOMATIC_SUBJECT.match(headers.get("subject", ""))
    ):
        return "it was sent automatically"
    return "its sender takes no replies" if _takes_no_replies(address) else None


def writer(address: str, reply_to: str) -> str:
    """A web form writes from a no-reply address, on behalf of whoever filled it in."""
    return reply_to if reply_to and _takes_no_replies(address) else address


def asks_for_silence(headers: Headers) -> bool:
    """People's mail carries these too, so it still gets its ticket."""
    suppressed = re.findall(r"\w+", headers.get("x-auto-response-suppress", "").lower())
    return "x-ms-exchange-inbox-rules-loop" in headers or not {"all", "oof", "autoreply"}.isdisjoint(
        suppressed
    )


def _takes_no_replies(address: str) -> bool:
    return bool(_NO_REPLY.fullmatch(address.partition("@")[0]))


def _is_from_a_list(headers: Headers) -> bool:
    return any(name.startswith("list-") for name in headers) or _word(headers, "precedence") == "list"


def _word(headers: Headers, name: str) -> str:
    return _COMMENT.sub("", headers.get(name, "")).partition(";")[0].strip().lower()
