console: article_only
handover.flagged: asked{desk}, misses{desk}, frustrated{desk}, compromised{desk}, teaching{desk},
  deadline{desk}{time}, already{desk}
handover: ring_now{urgent_phone}, act_now{title}, reference{reference}, next, place{place}, overflow{phone},
  say_more, added{reference}, still_waiting{reference}{standing}, still_needed, left{reference},
  stays{reference}, not_queued, closing{closed}{reference}, joined{agent}{desk}, requeued, handed_back{desk},
  resolved{desk}{reference}, external{desk}{ours}{reference}, external_late{desk}{reference}
handover.buttons: urgent, leave
handover.distress: contacts{contacts}, more{contacts}, person{contacts}, with_agent{desk}, watched{desk},
  unsure{desk}, unwatched{closed}, parting, closing{contacts}, resolved{desk}
hours: moment{day}{time}{zone}, open{desk}, closed{desk}, closed_until{desk}{when}, days{first}{last},
  usual{desk_email}{hours}{phone}{zone}
tickets: own{tickets}, line{reference}{status}{title}, untitled{reference}{status}, none, none_here{phone},
  not_by_mail
contact: noted{reference}, offer, keep_open{phone}, sent{address}, already{address},
  too_many{phone}{reference}, confirmed{address}, link_subject{desk}, link_mail{desk}{link}{university},
  reply_subject{desk}{reference}, reply_mail{agent}{desk}{phone}{reference}{text}
contact.page: question_title, question{address}{desk}, button, done_title, done{address}, expired_title,
  expired{phone}
outage: notice{notice}{service}, pinned{desk}{text}, tell_me, none{desk}, standard{desk},
  standard_for_category{desk}, update{service}{text}
desk: unnamed_agent, no_category
desk.reasons: distress, compromised, teaching, deadline, frustrated, asked, misses, mail, recipe
desk.statuses: overflow, waiting, claimed, replied, handed_back, resolved
desk.refused: gone, taken{agent}, resolved, overflow, superseded{reference}, not_an_agent, no_such_category,
  no_such_service, empty, too_long
help: answer{title}, next{title}, same_steps{title}, did_it_help, welcome, take_your_time,
  device_noted{platform}, solved, torn, generic{desk}, no_article{category}, staff_only,
  no_platform{platform}, nothing_else, which_problem, gone, empty, moved, secret_hidden
refused: too_long, disabled{desk}{phone}, too_fast, busy{desk}{phone}, sign_in_expired,
  sign_in_invalid{desk}{phone}, distress{contacts}
buttons: solved, not_helped, human, also{title}, none
small_talk: greet{desk}, goodbye, thanks, affirm, deny, cancel, capabilities{categories}
mail: subject{reference}{subject}, no_subject{desk}, tailored{title}, standard, secret_hidden,
  distress{contacts}{desk}, from_agent{agent}{desk}{reference}{text},
  from_bot{desk}{reference}{text}{university}
mail.remarks: attachments{names}, reply_to{address}, unreadable, whole{part}{parts}{text}, undelivered{cause}
ticket_system: description{category}{channel}{link}{person}{reason}{reference}{transcript}, verified{name},
  unverified{name}, visitor, bot, line{author}{text}{time}, private_title, private, refused{cause}
ticket_system.events: said{text}, replied{agent}{text}, note{text}, raised{reason}, resolved, reopened
recipes: saved{recipe}, updated{recipe}, updated_but_paused{recipe}, duplicate{recipe}, cancelled, unchanged,
  replaced, kept, stale, gone, passed, not_saved_yet, not_understood, way_out, given_up,
  summary{action}{trigger}
recipes.trigger.feed: new_item{source}, new_item+keyword{keyword}{source}
recipes.trigger.calendar: upcoming{lead}{url}
recipes.trigger.service: down{service}, restored{service}, restored+once{service}
recipes.trigger.webhook: received
recipes.trigger.slack: keyword{channel}{keyword}, reaction{emoji}, reaction+channel{channel}{emoji},
  member_joined{channel}
recipes.trigger.ticket: updated
recipes.trigger.desk: flagged, flagged+category{category}
recipes.action.chat: message_me, message_me+text{text}
recipes.action.slack: post{channel}, post+text{channel}{text}
recipes.action.email: send_me, send_me+text{text}
recipes.action.webhook: call{url}
recipes.action.ticket: open, open+text{text}
recipes.action.archive: append, append+list{list}
recipes.action.digest: add{period}
recipes.action: defined{description}, defined_with{description}{slots}, removed{name}
recipes.read_back: opening{recipe}, closing, zone{zone}, next_runs{zone}, all_day{zone}, sample{sample}, here,
  in_this_chat, in_this_browser, or_by_mail, by_mail{address}, signed, only_new, no_pings, untimed{words}
recipes.ask: trigger, action, source, service, category, period, lead, change, change_schedule,
  delete{recipes}
recipes.ask.action: text, channel, url
recipes.ask.trigger: channel, keyword, emoji, url
recipes.wrong: source{said}, service{said}, category{said}, channel{said}, url, host{desk}{host}, emoji,
  lead{days}, too_long{limit}
recipes.unclear: missing, no_clock, no_day, no_window, no_weekday, no_monthday, am_or_pm{choices},
  midnight{choices}, which_day{choices}, which_day+words{choices}{words}, which_start{choices},
  which_end{choices}, which_zone{words}, how_often, how_often+words{words}, once_or_weekly, once_or_monthly,
  short_months, mixed_times, too_often, past, impossible, impossible+words{words}, skipped_hour, conflict,
  not_understood, not_understood+words{words}
recipes.answers: in an hour, tomorrow at 9am, today, tomorrow, mondays, tuesdays, wednesdays, thursdays,
  fridays, the 1st, the 15th, the last day, just once, every day, every week, every other week, every month,
  use the last day, skip those months, every 15 minutes, every hour, 15 minutes, 1 hour, 1 day, 1 week
recipes.declined: both{actions}{triggers}, no_trigger, no_action, other_triggers{possible},
  other_actions{possible}, anonymous, only_staff, only_agent, no_slack, no_email, nothing_to_collect,
  quota{quota}, mail
recipes.can.schedule: once, repeat
recipes.can.feed: new_item
recipes.can.calendar: upcoming
recipes.can.service: down, restored
recipes.can.webhook: received, call
recipes.can.slack: keyword, reaction, member_joined, post
recipes.can.ticket: updated, open
recipes.can.desk: flagged
recipes.can.chat: message_me
recipes.can.email: send_me
recipes.can.archive: append
recipes.can.digest: add
recipes.list: opening, closing, none, paused{recipe}, paused_because{cause}{recipe}, which, no_match, lists,
  no_lists
recipes.done: pause{recipe}, resume{recipe}, pause_all, resume_all, test{recipe}, renew, delete
recipes.cannot: pause{recipe}, resume{recipe}, resume_late{recipe}, renew{recipe}
recipes.runs: opening, none, done{at}, late{at}, waiting{at}, failed{at}{cause}, next{at}{zone}
recipes.buttons: save, change, cancel, carry_on, pause, resume, edit, test, runs, renew, delete,
  really_delete, keep
recipes.time: and{last}{others}, or{last}{others}, days_and_times{days}{times}, on{days}, at{times},
  between{every}{first}{last}, every{period}, weekly{days}, weeks{days}{every}, of{days}{every},
  in{days}{months}, nth{day}{nth}, last, last_but_one, weekday, or_last_day{days}, until{end}{schedule}
recipes.time.one: minute, hour, day, week, month, year
recipes.time.many: minute, hour, day, week, month, year
runs.default.schedule: once{time}, repeat{time}
runs.default.feed: new_item{link}{title}
runs.default.calendar: upcoming{link}{location}{time}{title}
runs.default.service: down{service}{title}, restored{service}
runs.default.webhook: received{link}{text}{title}
runs.default.slack: keyword{author}{channel}{link}{text}, reaction{author}{channel}{emoji}{link},
  member_joined{channel}{member}
runs.default.ticket: updated{status}{ticket}{title}
runs.default.desk: flagged{category}{link}{reason}
runs.burst.feed: new_item{count}{headlines}
runs.burst.calendar: upcoming{count}{headlines}
runs: reminder{text}, late{text}{time}, trial{text}, sample{field}, time{day}{time}, post{owner}{text},
  someone, mail{desk}{text}, digest{count}{recipe}, digest_continued, open{host},
  ticket_opened{reference}{text}, default_list, list_link, secret_url{url}, signing_secret{secret},
  paused{cause}{recipe}, over_quota{quota}, trial_failed{cause}
runs.cause: action_gone, disabled, fault, list_full{most}, no_address, no_mail, no_slack,
  not_in_channel{channel}, role, source_gone, withdrawn
slack: chosen{label}, not_your_button
slack.command: usage{command}, answered
slack.home: title{desk}{university}, welcome{phone}, tickets, ticket{reference}{status}{title}, recipes,
  no_recipes, about_buttons, more_recipes{count}
slack.agents: title{priority}{reason}{reference}, unnamed_asker, verified{access}{asker}{channel},
  unverified{asker}{channel}, category{category}, status{status}, owner{owner}, tried, earlier{count},
  undelivered{cause}, standing_unknown
slack.agents.priorities: crisis, urgent, high, normal
slack.agents.rules: unowned{asker}, owned{asker}{owner}
slack.agents.authors: user{asker}, bot, agent{sender}
slack.agents.events: said{asker}, replied{actor}{asker}, note{actor}, raised{detail}, claimed{actor}{asker},
  transferred{actor}{detail}, released{asker}, handed_back{actor}{asker}, resolved{asker}, reopened,
  corrected{actor}{detail}, external{detail}, contact{asker}
slack.agents.not_sent: note{asker}, not_owner{asker}, files{asker}, refused{why}
slack.agents.alert: title{subject}, figures{people}{usual}, open{subject}, declared, dismissed
slack.agents.buttons: claim, resolve, hand_back, release, reopen, console, declare, dismiss
notes: visitor_left
widget: language, title{desk}, subtitle, open{desk}, open_unread{count}{desk}, close, transcript, bot,
  agent{desk}, you, welcome_title, welcome, examples, suggestions, message, placeholder, send, privacy,
  typing, sending, offline, failed, said{sender}{text}, new_tab, end, end_title, end_visitor, end_signed_in,
  end_ticket{reference}, end_recipes{count}, end_failed, keep, ended
site: name, skip, menu, articles, contact, heading, lead, ask_label, ask_placeholder, ask, try, notices,
  cannot_find, browse, see_all{count}, search, search_label, found{query}, none_found, ask_assistant,
  breadcrumb, for_staff, for_students, print, related, stuck, stuck_lead, missing, missing_lead, phone, email,
  urgent, hours, open_now, closed_now, embed, embed_lead, console
site.days: monday, tuesday, wednesday, thursday, friday, saturday, sunday
