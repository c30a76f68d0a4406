from email.message import EmailMessage

import pytest

from bot.knowledge.mail_text import mail_body, new_text, parse_mail

PROBLEM = "Eduroam drops every minute."


def mail_text(mail):
    return new_text(str(mail.get("Subject", "")), mail_body(mail))


def received(body, subject="Wi-Fi", **content):
    mail = EmailMessage()
    mail["Subject"] = subject
    mail.set_content(body, **content)
    return parse_mail(mail.as_bytes())


@pytest.mark.parametrize(
    "ending",
    [
        "\n\nKind regards,\nKim Lee\nSchool of Physics | 0113 496 0000",
        "\n-- \nKim Lee",
        "\n\nSent from my iPhone",
        "\n\nThis email and any attachments are confidential and may be privileged.",
        "\n\nOn Mon, 4 Jan 2027 at 09:00, IT Desk <it@uni.example>\nwrote:\n> Reset your password.",
        "\n\nFrom: IT Desk\nSent: 04 January 2027\nTo: Kim\nSubject: Your ticket\n\nReset your password.",
        "\n\n-----Original Message-----\nFrom: IT Desk\nSent: Monday\n\nReset your password.",
    ],
)
def test_only_the_new_text_is_kept(ending):
    assert mail_text(received(PROBLEM + ending)).body == PROBLEM


def test_an_answer_below_the_quote_is_kept():
    assert new_text("", f"On Monday, IT wrote:\n> Is it fixed?\n\n{PROBLEM}").body == PROBLEM


@pytest.mark.parametrize(
    "body",
    [
        "Hello\nThanks!\nThat fixed it, but now the printer is offline.",
        "Mail bounces.\nFrom: my staff account\nTo: any outside address\nIt began today.",
        "Room 4\n________________________________\nThe projector is dead.",
    ],
)
def test_text_that_only_resembles_an_ending_is_kept(body):
    assert new_text("", body).body == body


def test_a_forward_keeps_the_forwarded_problem():
    body = f"See below\n\n--- Forwarded message ---\nFrom: Kim\nDate: Monday\n\n{PROBLEM}\nThanks\nKim"
    assert new_text("[EXT] Fwd: Re: Wi-Fi", body).text == f"Wi-Fi\nSee below\n{PROBLEM}"


def test_a_warning_about_outside_mail_is_not_the_problem():
    banner = "CAUTION: This email originated from outside the University. Beware of phishing.\n"
    assert new_text("", banner + PROBLEM).body == PROBLEM


def test_html_only_mail_in_another_character_set_is_ordinary():
    html = (
        "<style>p {color: red}</style><p>No Wi-Fi in the café &amp; library</p><![endif]><![odd]>"
        "<blockquote>Reset your password</blockquote><div class='gmail_signature'>Kim Lee</div>"
    )
    mail = received(html, subject="RE: Café", subtype="html", charset="iso-8859-1")
    assert mail_text(mail).text == "Café\nNo Wi-Fi in the café & library"


def test_a_character_set_that_does_not_exist_loses_nothing():
    assert mail_text(parse_mail(b"Content-Type: text/plain; charset=nonsense\n\nNo Wi-Fi")).text == "No Wi-Fi"


def test_attachments_are_not_read():
    mail = received(PROBLEM)
    mail.add_attachment("printer log", filename="log.txt")
    assert mail_text(parse_mail(mail.as_bytes())).body == PROBLEM
