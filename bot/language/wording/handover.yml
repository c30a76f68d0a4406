# What the bot says about getting a person, tickets and outages.
handover:
  flagged:
    asked: I've asked a person at the {desk} to pick this up.
    misses: Sorry, neither of those helped, so I've asked a person at the {desk} to pick this up.
    frustrated: I'm sorry this has been so frustrating. I've asked a person at the {desk} to pick it up.
    compromised: I've passed this to a person at the {desk} as urgent. Don't wait for them before you act.
    teaching: I've also flagged this to the {desk} as urgent.
    deadline: >-
      I've recorded that you reported this on {time}, and flagged it as urgent. The {desk} keeps this
      conversation with its times, but can't grant or promise an extension.
    already: I've already asked a person at the {desk}, and they'll see what you write here.
  ring_now: "If a class is waiting, ring {urgent_phone} now."
  act_now: "{title}. Here is what to do now."
  reference: Your reference is {reference}.
  next: You're first in the queue.
  place: You're number {place} in the queue.
  overflow: The queue is full just now, so this could take a long time. Please phone {phone} if it can't wait.
  say_more: Tell me what it's about, and they'll see it when they join.
  added: Thanks, I've added that to {reference} for the person who picks it up.
  answered: Thanks, I've added that to {reference}.
  still_waiting: "Hello. {reference} is still waiting for a person. {standing} I can still help meanwhile."
  still_needed: Glad to hear it. Shall I take you out of the queue?
  not_wanted: You are in the queue for a person. Shall I take you out of it?
  left: All right, I've closed {reference} and taken you out of the queue.
  stays: I've noted that on {reference}. A person will still look at it, to be on the safe side.
  not_queued: You're not in the queue.
  closing: "Sorry, nobody was free before closing time. {closed} Your ticket {reference} keeps its place, and the reply will come here."
  buttons:
    urgent: This is urgent
    leave: Leave the queue
    support: I need support now
    no_crisis: I'm OK, that was a mistake
  joined: "{agent} from the {desk} has joined, and can see what you've written so far."
  passed_on: "This chat has been passed to {agent} at the {desk}, who isn't here yet. They'll see what you've written."
  to_team: This chat has been passed to our {team} team. They'll see what you've written, so you needn't repeat anything.
  requeued: Sorry, the person helping you had to leave. You've kept your place in the queue, and needn't repeat anything.
  handed_back: You're back with me, the {desk}'s assistant. Ask for a person again whenever you need one.
  resolved: The {desk} has marked {reference} as resolved. If it isn't, ask for a person again.
  cancelled: The {desk} has closed {reference} without resolving it. If you still need help, ask for a person again.
  ended_by_mail: The {desk} has closed {reference}. If you still need help, reply to this mail.
  external: Your ticket is now in the {desk}'s own system as {reference}. Quote that instead of {ours}.
  external_late: >-
    The {desk}'s ticket system isn't answering, so I'll keep trying it. Your request is safe in our queue
    as {reference}, and you needn't send it again.
  distress:
    contacts: |-
      I'm really sorry you're going through this. I'm only a bot, but these people can talk with you right now:
      {contacts}
    more: |-
      Thank you for telling me. I'm a bot and can't give you the support you deserve, but these people can, now:
      {contacts}
    person: |-
      The quickest way to reach a person right now is one of these:
      {contacts}
    with_agent: The person from the {desk} in this chat can see this too, and I've marked it as top priority.
    others_alerted: >-
      The person who was helping you may have stepped away, so I've alerted everyone who is online at the {desk}.
      They aren't counsellors, so please don't wait for them.
    watched: Someone at the {desk} is online, and I've put you at the front of their queue. They aren't counsellors, so please don't wait for them.
    unsure: I've alerted the {desk} as top priority, but I can't see anyone watching right now. Please don't wait for them.
    unwatched: "Nobody is watching this chat right now, so please don't wait for a reply here. {closed} They'll see your message first."
    gentle: "If things feel like too much right now, you don't have to face them alone. {contact}"
    unread: "I can't read messages fully just now, so I may miss something. If you're struggling or unsafe: {contact}"
    withdrawn: Sorry, I misread you, and I'm glad you're OK. I've withdrawn the alert, and those lines are there if you ever need them. If you had an IT question, put it another way and I'll help.
    lowered: Sorry, I misread you, and I'm glad you're OK. I've withdrawn the alert, and {reference} is an ordinary ticket again.
    did_i_misread: I want to be sure I've understood. Did I misread you? If you're OK, say yes and I'll withdraw the alert. Otherwise it stands, and the lines above are there for you now.
    misread: I'm glad you're OK. Tell me if there's anything I can help with.
    parting: Take care of yourself. Those lines are there whenever you need them, and you can write here at any time.
    closing: |-
      I'm sorry, nobody reached you before closing time, and nobody is watching this chat now. Please talk to one of these:
      {contacts}
    resolved: This chat with the {desk} has ended. You can write here again at any time.

hours:
  moment: "{day} at {time} {zone}"
  open: The {desk} is open now.
  closed: The {desk} is closed now.
  closed_until: The {desk} is closed now, and opens on {when}.
  days: "{first} to {last}"
  usual: |-
    Usual hours ({zone}), except on holidays:
    {hours}
    Phone {phone}, or write to {desk_email}.

tickets:
  own: |-
    Here is where things stand:
    {tickets}
  line: "{reference} ({title}): {status}"
  untitled: "{reference}: {status}"
  none: I can't see any tickets of yours here. For one that you raised by phone or mail, ask a person.
  none_here: >-
    There are no tickets from this chat. I can't look any up by name, address or reference, as I can't tell
    who you are. Sign in, or phone {phone}.
  not_by_mail: I can't give out the details of a ticket by automatic mail. A person will reply.

contact:
  noted: Thanks, I've added that address to {reference}. I can't send mail myself, so look for the reply here too.
  offer: If you can't stay, type an email address that you can open, and the reply will go there too.
  keep_open: The reply will come in this chat. If you can't stay, phone {phone} and quote your reference.
  sent: I've sent a link to {address}. Open it and confirm, and replies will go there too.
  already: Replies already go to {address}.
  too_many: I can't send any more links just now. The reply will still come in this chat, or phone {phone} and quote {reference}.
  confirmed: Thanks, {address} is confirmed. Replies will go there too.
  link_subject: Confirm your address for the {desk}
  link_mail: |-
    Someone asked the {desk} at {university} to send its replies to this address.

    If that was you, open this link and press Confirm:
    {link}

    If it wasn't, ignore this mail. Nothing else will be sent.
  reply_subject: "[{reference}] A reply from the {desk}"
  reply_mail: |-
    {text}

    {agent}, {desk}

    To answer, go back to the chat, or phone {phone} and quote {reference}.
  ended_subject: "[{reference}] Your ticket is closed"
  ended_mail: The {desk} has closed {reference}. If you still need help, go back to the chat, or phone {phone}.
  page:
    question_title: Confirm your address
    question: Send the {desk}'s replies to {address}?
    button: Confirm
    done_title: Address confirmed
    done: Replies will go to {address}. You can close this page.
    expired_title: This link no longer works
    expired: Type your address in the chat again for a new link, or phone {phone}.

outage:
  notice: "Known problem ({service}): {notice}"
  pinned: "Notice from the {desk}: {text}"
  tell_me: Tell me when it's back
  none: The {desk} hasn't announced any outage. Tell me what isn't working, and I'll try to help.
  none_for_that: The {desk} hasn't announced an outage of that.
  already_back: "{service} is back already. If it still isn't working for you, tell me what happens."
  standard: It isn't working properly at the moment. The {desk} is working on it.
  standard_for_category: We're getting a lot of reports about this. The {desk} is looking into it.
  update: "An update on {service}: {text}"

# What agents read.
desk:
  unnamed_agent: Someone
  no_category: No category
  no_team: No team
  crisis_withdrawn: The person says that they are not in distress, and has withdrawn the crisis flag.
  nearly_due:
    first_reply: The first reply is due by {when}
    resolution: Resolution is due by {when}
  missed:
    first_reply: The first reply is overdue
    resolution: Resolution is overdue
  reasons:
    distress: In distress
    compromised: Account or data at risk
    teaching: Teaching blocked
    deadline: Deadline at risk
    frustrated: Frustrated
    asked: Asked for a person
    misses: Answers didn't help
    mail: Mail
    recipe: Opened by a recipe
    request: Request
  statuses:
    overflow: waiting for room in the queue
    waiting: waiting for a person
    claimed: being worked on
    replied: answered
    handed_back: back with the assistant
    resolved: resolved
  refused:
    gone: That no longer exists.
    taken: "{agent} already has this conversation."
    resolved: This ticket is resolved. Reopen it first.
    overflow: This ticket is not in the queue yet. Claim it first.
    superseded: This conversation has a newer open ticket, {reference}. Use that one.
    not_an_agent: Only an agent with an active account can do that.
    no_such_category: There is no such category.
    undecided: This request is waiting for approval. Approve or decline it.
    not_awaiting: This request is not waiting for approval.
    own_request: Another agent must approve your own request.
    no_such_team: There is no such team.
    no_such_service: There is no such service or category.
    empty: Write something first.
    too_long: That is over 10,000 characters. Please shorten it.
