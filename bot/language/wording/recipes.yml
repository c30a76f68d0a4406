# What the bot says while someone makes or manages a recipe. A key with a plus, such as
# `feed.new_item+keyword`, is used in place of the plain one when that detail was given.
recipes:
  saved: "Saved. {recipe} Say “my recipes” to see or change it."
  updated: "Changed. {recipe}"
  updated_but_paused: "Changed, and still paused until you resume it. {recipe}"
  updated_but_paused_until: "Changed, and still paused until {until}. {recipe}"
  duplicate: "You already have that one, so I haven't added another. {recipe}"
  cancelled: Cancelled. Nothing was saved.
  unchanged: All right, I've left it as it was.
  replaced: I've dropped the earlier draft.
  kept: Your draft recipe is kept; say “carry on” when you're ready.
  stale: That button is from an earlier question, so it did nothing.
  gone: That recipe has finished or been deleted. Say “my recipes” to see the rest.
  passed: That time passed before you confirmed, so nothing is saved yet.
  not_saved_yet: It isn't saved yet.
  not_sure: I wasn't sure what you meant, so nothing is saved yet.
  still_save: "Shall I still save this? {recipe}"
  one_at_a_time: I take one request at a time, so ask me again for “{words}” after this one.
  unread_end: I couldn't work out “{words}”.
  not_understood: Sorry, I didn't follow that.
  not_understood+words: Sorry, I didn't follow “{words}”.
  so_far: "Nothing is saved yet, and this is what I have: {recipe}"
  way_out: If this isn't getting anywhere, say “cancel”, or I can get you a person.
  # No longer said, as a draft is never dropped unasked. Kept for projects that override it.
  given_up: I'm not following, sorry, so I've dropped that draft. Nothing was saved. Shall I get you a person?

  summary: "{trigger}, I'll {action}."
  between_keywords: ” or “
  trigger:
    feed.new_item: when {source} has a new item
    feed.new_item+keyword: when {source} has a new item about “{keyword}”
    calendar.upcoming: "{lead} before each event in the calendar at {url}"
    calendar.upcoming+keyword: "{lead} before each event about “{keyword}” in the calendar at {url}"
    service.down: whenever an outage of {service} is declared
    service.restored: whenever {service} is back after an outage
    service.restored+once: as soon as {service} is back
    webhook.received: when the recipe's secret URL is called
    slack.keyword: when someone says “{keyword}” in {channel}
    slack.reaction: "when a message in one of your channels gets :{emoji}:"
    slack.reaction+channel: "when a message in {channel} gets :{emoji}:"
    slack.member_joined: when someone joins {channel}
    ticket.updated: when a ticket of yours changes
    desk.flagged: when a conversation is flagged
    desk.flagged+category: when a conversation about {category} is flagged
    other: "{description}"
    other+url: "{description} at {url}"
  action:
    chat.message_me: message you
    chat.message_me+text: message you “{text}”
    slack.post: post it in {channel}
    slack.post+text: post “{text}” in {channel}
    email.send_me: email you
    email.send_me+text: email you “{text}”
    webhook.call: call the webhook at {url}
    ticket.open: open a ticket
    ticket.open+text: open a ticket saying “{text}”
    archive.append: add it to your list
    archive.append+list: add it to your list “{list}”
    digest.add: collect it for a digest that you get {period}
    defined: "{description}"
    defined_with: "{description} ({slots})"
    removed: do “{name}”, which is no longer offered

  read_back:
    opening: "Here's the plan. {recipe}"
    change: "Here's the change.\nBefore: {before}\nAfter: {after}"
    unused: I haven't used “{words}”.
    closing: Shall I save it?
    zone: That is {zone} time.
    next_runs: "The next runs, in {zone} time:"
    all_day: An all-day event counts from 09:00, {zone} time.
    sample: "It will look like this: {sample}"
    here: It will reach you here, in this conversation.
    in_this_chat: It will reach you in this chat only. If the chat is closed, it waits here until you come back.
    in_this_browser: >-
      It will reach you only in this chat, in this browser. If the tab is closed, it waits here until you come
      back, and if you end the chat it is lost.
    or_by_mail: Say “email me instead” to get it by email.
    by_mail: It will go to {address}.
    signed: Each post will name you as its owner.
    only_new: Items that are already there are skipped.
    near_events: If an event is already nearer than that, its reminder comes straight away.
    no_pings: A post never pings a whole channel, so that part will be plain text.
    untimed: I can't limit this to “{words}”, so it will run each time it happens. For set times, ask for a digest.

  ask:
    trigger: What should set it off? Pick one, or tell me in your own words.
    action: And what should I do then?
    action.text: What should it say?
    action.channel: Which channel should I post in?
    action.url: Which URL should I call?
    trigger.channel: Which channel should I watch?
    trigger.keyword: Which word or phrase should I look out for?
    trigger.emoji: "Which emoji? For example :eyes:."
    trigger.url: What is the calendar's link? Look for “subscribe”, “share” or “iCal” in its settings.
    link: Which link should I watch?
    source: Which feed? Pick one, or paste the link of an RSS or Atom feed.
    service: Which service?
    category: Which category?
    period: How often should the digest come?
    lead: How long before each event?
    change: What should I change? For example “email me instead” or “say ‘have a look’”. Or say “cancel”.
    change_schedule: What should I change? For example “make it 10”, “on Fridays” or “say ‘call home’”. Or say “cancel”.
    reading: "I can read that in two ways. Which do you mean?\n\n{recipes}"
    delete: "Delete this for good?\n\n{recipes}"
    delete_again: Nothing is deleted yet. Shall I delete it, or keep it?
    pick: Nothing has changed yet. Which of those do you mean?
    verb: "I'm not sure what you'd like. Is it this: {choices}?\n\n{recipe}"
  wrong:
    source: I don't know a feed called “{said}”. Pick one of these, or paste the link of an RSS or Atom feed.
    service: I don't track outages of “{said}”. Is it one of these? You can also type another name.
    category: There is no category “{said}”. Pick one, or say “any”.
    channel: I can only use a channel that we are both in, and {said} isn't one. Join it and invite me, or pick another.
    url: That doesn't look like a link. Paste the whole address, starting with https://.
    host: I may only call hosts that an admin has allowed, and {host} isn't one. Give another URL, or ask the {desk}.
    internal: I can't read from {host}, as it's on a private network and no admin has allowed it. Give another link, or ask the {desk}.
    emoji: "I don't know that emoji. Type its Slack name, such as :eyes:."
    lead: I can look at most {days} days ahead. How long before each event?
    way: Sorry, I can't do that. I can {possible}.
    too_long: That's too long. Please keep it to {limit} characters.

  unclear:
    missing: When? For example “tomorrow at 9”, “in 20 minutes” or “every Monday at 2pm”.
    no_clock: At what time of day?
    no_day: On which day?
    no_window: Between which times? For example “from 9am to 5pm”.
    no_weekday: On which day or days of the week?
    no_monthday: On which day of the month?
    am_or_pm: "Is that in the morning or the afternoon or evening: {choices}?"
    midnight: "Is that at the very start of the day or at its end: {choices}?"
    which_day: "Which day do you mean: {choices}?"
    which_day+words: "Which day do you mean by “{words}”: {choices}?"
    which_start: "When should it start: {choices}?"
    which_end: "When should it end: {choices}?"
    which_zone: I can't tell which time zone “{words}” is. Name a city, as in “Chicago time”, or say “my time”.
    how_often: How often should it repeat?
    how_often+words: “{words}” can be read more than one way. How often should it repeat?
    once_or_weekly: Just once, or every week?
    once_or_monthly: Just once, or every month?
    short_months: Some months don't have that day. Shall I use their last day, or skip those months?
    mixed_times: A recipe uses the same times on all of its days. Give me one of them now, and make a second recipe for the other.
    too_often: I can repeat something every 5 minutes at most. How often should it be?
    past: That time has already passed. When should it be?
    impossible: That date or time doesn't exist. When should it be?
    impossible+words: “{words}” isn't a date or time that exists. What should it be?
    skipped_hour: The clocks go forward that night, so that time doesn't exist. Which time should I use?
    conflict: I read more than one time there, and they don't agree. Tell me the day and time once more.
    not_understood: I couldn't work out the time. Try something like “Friday at 2pm”.
    not_understood+words: I couldn't work out “{words}”. Give me a date or time for that, or say “leave that out”.
  answers:
    in an hour: In an hour
    tomorrow at 9am: Tomorrow at 09:00
    today: Today
    tomorrow: Tomorrow
    mondays: Monday
    tuesdays: Tuesday
    wednesdays: Wednesday
    thursdays: Thursday
    fridays: Friday
    the 1st: The 1st
    the 15th: The 15th
    the last day: The last day
    just once: Just once
    every day: Every day
    every week: Every week
    every other week: Every other week
    every month: Every month
    use the last day: Use the last day
    skip those months: Skip those months
    every 15 minutes: Every 15 minutes
    every hour: Every hour
    15 minutes: 15 minutes
    1 hour: 1 hour
    1 day: 1 day
    1 week: 1 week

  declined:
    both: "Sorry, I can't do that, and I've set nothing up. I can {actions}. I can do so {triggers}."
    no_trigger: Sorry, I can't tell when that happens, so I've set nothing up.
    no_action: Sorry, I can't do that, so I've set nothing up.
    other_triggers: I can act {possible}.
    other_actions: Instead, I can {possible}.
    anonymous: Sorry, I can't do that unless you're signed in, so I've set nothing up.
    only_staff: Sorry, only staff can do that, so I've set nothing up.
    only_agent: Sorry, only the desk's agents can do that, so I've set nothing up.
    no_slack: Sorry, I can't use Slack channels from here, so I've set nothing up. Ask me in Slack for that.
    no_email: Sorry, I can't email you, as I have no verified address that I can send to. I've set nothing up.
    nothing_to_collect: A digest needs something to collect, such as a feed.
    quota: You have {quota} recipes, which is as many as one person can have. Say “my recipes” and delete one first.
    lists: You have {quota} lists, which is as many as one person can have. Say “my lists” and delete one first.
    mail: I can't make or change reminders and other recipes by email. Please ask me in the web chat or in Slack.
  can:
    schedule.once: at a set time
    schedule.repeat: on a schedule
    feed.new_item: when a feed has news
    calendar.upcoming: before a calendar event
    service.down: when a service goes down
    service.restored: when a service is back
    webhook.received: when a webhook is called
    slack.keyword: when a word is said in a channel
    slack.reaction: when a message gets an emoji
    slack.member_joined: when someone joins a channel
    ticket.updated: when your ticket changes
    desk.flagged: when a conversation is flagged
    chat.message_me: message you here
    slack.post: post in a Slack channel
    email.send_me: email you
    webhook.call: call a webhook
    ticket.open: open a ticket
    archive.append: add to a list
    digest.add: send you a digest

  list:
    opening: "Your recipes:"
    closing: You can pause, resume, change, test or delete one, as in “pause number 1”, or ask for its recent runs.
    none: You have no reminders or other recipes. To make one, say something like “remind me every Monday at 9 to back up”.
    paused: "Paused: {recipe}"
    paused_because: "Paused ({cause}): {recipe}"
    paused_until: "Paused until {until}: {recipe}"
    pause_planned: "{recipe} It will be paused from {start} until you resume it."
    pause_planned+until: "{recipe} It will be paused from {start} until {until}."
    which: Which one?
    no_match: I can't find one like that. Is it one of these?
    lists: Here are your lists. Anyone who has a link can download that list.
    no_lists: You have no lists.
  lists:
    which: "Which list?\n\n{lists}"
    delete: >-
      Delete this for good, with all that is in it? A recipe that still adds to it will start it afresh, under a
      new link.

      {lists}
    renewed: The old link no longer works. The new one follows.
    renewed_but_hook: >-
      The old download link no longer works, and the new one follows. The secret URL that adds to the list is
      unchanged. If that has got out too, press the button.
    gone: That list has been deleted.
  done:
    pause: "Paused until you resume it: {recipe}"
    resume: "Resumed. {recipe}"
    pause_all: All your recipes are paused until you resume them.
    pause_all_until: Your running recipes are paused until {until}.
    pause_replaced: That replaces the pause that you had planned.
    resume_all: All your recipes are running again.
    test: "Running it once now, as a test: {recipe}"
    renew: The old secret URL no longer works. The new one follows.
    delete: Deleted.
    several: "Done. They now stand like this:\n\n{recipes}"
  undo:
    done: "Undone.\n\n{recipes}"
    ask: "Shall I undo the last change to your recipes? That would leave:\n\n{recipes}"
    removed: "Removed: {recipe}"
    nothing: There is nothing that I can undo. Say “my recipes” to see what you have.
    other_one: I've put the other one back as it was.
    hint: If that was a mistake, say “undo”.
  cannot:
    pause: "That one is already paused: {recipe}"
    resume: "That one is already running. {recipe}"
    skip_last: "That is its last run, so I haven't skipped it. You can change or delete it instead. {recipe}"
    skip_untimed: "That one has no next run to skip. You can pause it, as in “pause it for a day”. {recipe}"
    skip_unread: Nothing is skipped. Give me a date, as in “skip it on 3 May”.
    resume_late: "Its time has passed, so there is nothing to resume: {recipe}"
    renew: "That one has no secret URL. {recipe}"
  runs:
    opening: "Its latest runs:"
    none: It hasn't run yet.
    done: "{at}: done"
    late: "{at}: done, but late"
    waiting: "{at}: on its way"
    failed: "{at}: failed ({cause})"
    next: The next run is on {at}, {zone} time.

  buttons:
    save: Yes, save it
    change: Change something
    cancel: Cancel
    carry_on: Carry on with my recipe
    pause: Pause
    resume: Resume
    edit: Change
    test: Test
    runs: Recent runs
    renew: New secret URL
    delete: Delete
    renew_list: New link
    delete_list: Delete a list
    really_delete: Yes, delete
    keep: No, keep it
    leave: Leave it as it is
    skip: Skip the next one
    undo: Undo

  time:
    and: "{others} and {last}"
    or: "{others} or {last}"
    days_and_times: "{days} {times}"
    "on": on {days}
    at: at {times}
    between: from {first} to {last}, {every}
    every: every {period}
    weekly: every {days}
    weeks: "{every} on {days}"
    of: on {days} of {every}
    in: "{days} in {months}"
    nth: the {nth} {day}
    and_again: before and again {lead}
    lead_at: at {time}, {lead}
    same_day_at: at {time} on the same day,
    last: last
    last_but_one: second-to-last
    weekday: weekday
    or_last_day: "{days} (or the last day of a shorter month)"
    until: "{schedule}, until {end}"
    one: {minute: minute, hour: hour, day: day, week: week, month: month, year: year}
    many: {minute: minutes, hour: hours, day: days, week: weeks, month: months, year: years}
