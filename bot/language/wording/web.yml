# The chat widget and the help site. Change any text; see help.yml for the placeholders.
refused:
  too_fast: That's a lot of messages at once, so I haven't read this one. Wait a few seconds and send it again.
  busy: The chat is too busy to take this message. Try again in a few minutes, or phone the {desk} on {phone}.
  unavailable: The chat can't store messages just now. Send this again shortly, or phone the {desk} on {phone}.
  sign_in_expired: Your sign-in has run out. Copy anything you've typed, then reload the page to carry on.
  sign_in_invalid: I couldn't check your sign-in. Reload the page, or phone the {desk} on {phone}.
  distress: |-
    The chat can't take your message just now, so nobody here has seen it. These people can talk now:
    {contacts}

# For agents, on a ticket.
notes:
  visitor_left: The visitor ended the chat, and will see no more replies in it.

widget:
  language: en-GB
  title: "{desk}"
  subtitle: Instant help, day and night
  open: Chat with the {desk}
  open_unread: "Chat with the {desk}, {count} unread"
  close: Minimise chat
  transcript: Conversation
  bot: Assistant
  agent: "{desk}"
  you: You
  welcome_title: Hello! How can we help?
  welcome: Describe the problem in your own words. I'm a bot, and I can get you a person at any point.
  # One a line. They are offered in an empty chat, and on the front page.
  # Without the sample articles, titles of your own replace the first three.
  examples: |-
    eduroam won't connect on my Android
    I forgot my password
    How do I install SPSS?
    Remind me tomorrow at 9am to back up
  suggestions: Suggested replies
  message: Your message
  placeholder: Type your message…
  send: Send
  privacy: Never share a password. On a shared computer, end the chat.
  typing: The assistant is typing
  sending: Sending…
  offline: Connection lost. Trying again; anything you send will go when it's back.
  failed: That didn't go through. Please try again.
  said: "{sender}: {text}"
  new_tab: (opens in a new tab)
  end: End chat
  end_title: End this chat?
  end_visitor: It will be cleared from this browser, and you won't be able to open it again.
  end_signed_in: It will be cleared on all your devices. Reminders and replies from the desk will still reach you here.
  end_ticket: Your request {reference} is still open. Note the reference, as you won't see replies to it here.
  end_recipes: Your reminders and automations ({count}) will be deleted.
  # No longer shown.
  end_failed: The chat couldn't be ended, as the desk can't be reached. Try again in a moment.
  end_unsent: What you wrote last hasn't reached the desk yet. It will be sent when the connection is back.
  signed_out: You have been signed out, so the chat was cleared. Sign in and reload the page to see it again.
  keep: Keep chatting
  ended: Chat ended and cleared.

site:
  name: IT help
  skip: Skip to the content
  menu: Main
  articles: All articles
  contact: Contact
  heading: How can we help?
  lead: Describe an IT problem and get the steps that fix it, at any hour.
  ask_label: Your question
  ask_placeholder: Describe your problem
  ask: Ask
  try: "Try:"
  notices: Notices
  cannot_find: Can't find it?
  browse: Browse by topic
  other_articles: Other articles
  table: Table
  see_all: See all {count}
  search: Search
  search_label: Search the articles
  found: Results for “{query}”
  none_found: No article has all of those words. The assistant understands whole sentences, so try asking it.
  ask_assistant: Ask the assistant
  breadcrumb: You are here
  for_staff: For staff
  for_students: For students
  print: Print
  related: Related articles
  stuck: Still stuck?
  stuck_lead: Tell the assistant what happened. It will suggest the next step, or get you a person.
  missing: We can't find that article
  missing_lead: It may have moved. If it is for staff, its link may have expired; ask the assistant for a new one.
  phone: Phone
  email: Email
  urgent: Teaching blocked right now
  hours: Opening hours
  open_now: Open now
  closed_now: Closed now
  days:
    monday: Monday
    tuesday: Tuesday
    wednesday: Wednesday
    thursday: Thursday
    friday: Friday
    saturday: Saturday
    sunday: Sunday
  embed: Put this chat on another site
  embed_lead: "Add the site to DESKHAND_WEB_ALLOWED_ORIGINS, then paste this into its pages:"
  console: Agents' console
