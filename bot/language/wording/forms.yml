# What the bot says about requests. A form's own questions are in its file in data/forms/.
forms:
  begin: "I can take that request: {title}."
  noted: "So far I have:\n{fields}"
  replaced: I've dropped your unfinished request ({title}).
  field: "{label}: {value}"
  skipped: not given
  "yes": "Yes"
  "no": "No"
  read_back: "Here is your request: {title}.\n{fields}\n\nShall I send it?"
  still_send: Shall I send your request ({title})?
  back_to_it: "Back to your request: {question}"
  changed: "I've changed that.\n{fields}"
  change: What should I change?
  which_day: Which day do you mean?
  own_address:
    label: Own address (not verified)
    ask: I can't tell who you are here. What is your university email address?
  other_files:
    label: Files
    ask: Please send the files that should go with it.
    noted: Thanks, {names} will go with your request.
  offered: I can also take a request for the {desk}.
  unread:
    text: Sorry, I didn't catch that.
    code: Sorry, I need the number or code.
    choice: Sorry, I need one of these.
    yes_no: Sorry, I need a yes or a no.
    date: Sorry, I need a day, such as "Friday" or "14 March".
    email: Sorry, I need a whole email address.
    file: Sorry, I need a file.
    change: Sorry, I couldn't tell what to change.
  left_blank: I found no number or code in that, so I've left it blank.
  past: That day has passed.
  too_early: That is before {other}.
  too_long: Please keep that under {limit} characters.
  needed: I can't send the request without this.
  about_it: The {desk} asks this to deal with your request, and a person there can tell you more.
  about_the_request: A person at the {desk} will see the request, and can tell you more.
  waiting: Take your time. Nothing has been sent yet.
  not_sure: I haven't sent it, as I'm not sure that you agreed.
  way_out: You can also cancel this request, or talk to a person.
  cancelled: All right, I haven't sent anything.
  solved: Glad that's sorted.
  kept: I've kept your unfinished request ({title}).
  stale: That button is from an earlier question.
  gone: That request is no longer available. Shall I get you a person?
  sign_in: "To make that request ({title}), sign in and ask again. Or shall I get you a person?"
  not_allowed: "Your account can't make that request ({title}). Shall I get you a person?"
  needs_a_file: "That request ({title}) needs a file, which I can't take here. Shall I get you a person?"
  too_many: You already have {count} open requests, so I can't send another yet. Shall I get you a person?
  duplicate: You have already sent that request, as {reference}, and it is still open.
  sent:
    ticket: I've sent your request to the {desk}. Your reference is {reference}.
    awaiting: I've sent your request to the {desk} for approval. Your reference is {reference}, and I'll tell you the result here.
    queued: I'm doing that now, and will tell you the result here. Your reference is {reference}.
  added: Thanks, I've added that to {reference}.
  withdraw: Shall I withdraw your request {reference}?
  withdrawn: All right, I've withdrawn {reference}.
  withdrawn_to_change: I've withdrawn {reference}, so that it isn't done with the old answer.
  too_late: "{reference} can no longer be withdrawn here. Shall I get you a person?"
  done: Your request {reference} ({title}) is done. {more}
  failed: I couldn't complete your request {reference} ({title}), so a person at the {desk} will pick it up.
  declined: The {desk} has declined your request {reference} ({title}).
  buttons:
    start: "Request: {title}"
    send: Send it
    change: Change something
    skip: Skip
    cancel: Cancel
    carry_on: Carry on with the request
    withdraw: Withdraw it
  # For agents.
  actions:
    awaiting: "Waiting for approval to {action}"
    queued: "About to {action}"
    calling: "About to {action}"
    done: "Done: {action}"
    failed: "Failed to {action}"
    declined: "Declined: {action}"
    withheld: "Not run: {action}. It needs a signed-in person with the right role and details"
  causes:
    interrupted: the bot stopped during the call, so it may or may not have worked
    not_allowed: the person's account may no longer run it
    gone: the action no longer exists
    closed: the ticket was closed first
  withdrawn_note: The person has withdrawn this request.
