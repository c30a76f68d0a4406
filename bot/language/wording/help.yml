# What the bot says. To change a text, give its key in any file in your project's data/wording/, with
# the {placeholders} that you need. Every text, in every file of this folder, may also use {desk},
# {university}, {phone}, {urgent_phone} and {desk_email}.
help:
  answer: "This should help: {title}."
  next: "Sorry about that. Try this instead: {title}."
  next_part: "Sorry about that. There is more in {title}:"
  same_article: "From {title}:"
  step: "This is step {number} of {title}:"
  which_step: I can't find a step with that number in {title}. Tell me what you were doing, and what happened.
  what_happens: What happens when you try it? Tell me what you see, or I can get you a person.
  same_steps: "The same steps apply there: {title}."
  noted: >-
    Thanks. I have nothing more specific for that, so {title} is still the best that I have. If it doesn't
    fit, a person can take over, and will see what you've written.
  as_quoted: "The closest that I have on that is in what I just quoted from {title}:"
  not_in_it: I can't find that in {title}. A person at the {desk} could tell you.
  which_kind: "Which kind is it: {kinds}? The steps differ."
  if_not_which_kind: "If not, which kind of device is it: {kinds}? Each has its own steps."
  either: "{others} or {last}"
  was_it_solved: Sorry, I want to be sure that I've understood. Is it working now?
  one_solved: Good, that's one done.
  second_problem: For your other problem, see {title}.
  other_problem: Shall we look at your other problem now? I have {title}.
  want_a_person: Shall I get you a person at the {desk}?
  cannot_do_it: I can't make changes or requests myself, but a person at the {desk} can help. Shall I get you one?
  no_pictures: I can only read text, so please type what the screen says. A person at the {desk} can ask you for a picture.
  english_only: Sorry, I can only read English. Please write in English if you can, or shall I get you a person?
  still_english_only: I still can't read that, as I know only English. Shall I get you a person?
  nothing_new: I have nothing to add to my last answer. Shall I get you a person?
  only_a_person: I'm sorry, I can't take this any further. A person at the {desk} can, so shall I ask for one?
  did_it_help: Did this solve it?
  welcome: You're welcome. Tell me whether it works.
  take_your_time: Take your time, and tell me whether it works.
  no_person: All right, I won't bring anyone in. Tell me how you get on.
  device_noted: "{platform}, noted. What's the problem?"
  solved: Glad that's sorted. Ask again any time.
  torn: I'm not sure that I have the answer, but it might be in one of these.
  closest: "I'm not sure that I have the answer. The closest that I found is in {title}:"
  is_it_there: Might it be one of these?
  generic: >-
    I don't have an answer for that, and I'd rather not guess. You could describe it another way, naming
    the app or device, or I can pass it to a person at the {desk}.
  no_article: That sounds like a question about {category}, but I have no article for it. Shall I get you a person?
  staff_only: >-
    The guide to that is for staff, and I can't tell who you are here. Sign in and ask again, or shall I get
    you a person?
  no_platform: I have no steps for {platform}. Shall I get you a person?
  nothing_else: Sorry, that's all I have on this. Shall I get you a person?
  which_problem: Sorry to hear that. Tell me what isn't working, and on which device.
  gone: That article is no longer available. Describe the problem again, or I can get you a person.
  empty: Tell me in a few words what's wrong.
  picture: Picture
  moved: I've replied in a direct message, to keep this private.
  secret_hidden: >-
    That looked like a password, code or card number, so I hid it and haven't kept it. Never share these,
    even with us. If it was a real password, change it now; if it was a card, tell your bank.

refused:
  too_long: That message is over 10,000 characters, so I haven't read or kept it. Please send the main point.
  disabled: This account has been disabled. Please phone the {desk} on {phone}.

buttons:
  solved: That solved it
  not_helped: That didn't help
  human: Talk to a person
  also: "Also: {title}"
  or: "Or: {title}"
  none: None of these

# Each key is an intent in small_talk.yml.
small_talk:
  greet: Hello! I'm the {desk}'s assistant. What can I help you with?
  goodbye: Goodbye. Come back any time.
  thanks: You're welcome.
  affirm: All right. Tell me if there's anything else.
  deny: All right. Tell me if there's anything else.
  cancel: All right. Tell me if there's anything else.
  capabilities: >-
    I'm a bot. Describe an IT problem and I'll find the steps that fix it. I know about: {categories}.
    I can also set up reminders and automations, such as "remind me every Monday at 9 to back up", or get
    you a person.
