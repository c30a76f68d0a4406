# Whole requests, for wordings that do not fall into a trigger's phrase and an action's. Model-written.
#
# The markup is that of triggers.yml. The trigger's words stand between < and >, and the rest is the
# action's. `vague` marks a request that names neither. To teach the bot a request that it got wrong,
# add it here.

requests:
  - trigger: vague
    action: vague
    phrases: |
      (automate|schedule) (something|a task|stuff|a thing|things) (for me|)
      (create|make|set up|add|build|start|write|configure) (a|an|a new|another|me a) (recipe|automation|rule|workflow|applet|automatic task)
      (new|another) (recipe|automation|workflow|rule)
      (I want|I need|I'd like) (a|an|a new) (recipe|automation|workflow)
      (I want|I'd like|I need|help me|let's) (to|) (automate something|make a recipe|set up an automation|set something up to run automatically)
      how do I (make|create|set up) (a recipe|an automation|a workflow)
      (do|run) something (automatically|on its own|if this then that style)
      (recipe|automation|automate|IFTTT|if this then that)

  - trigger: schedule.once
    action: chat.message_me
    phrases: |
      remind me to [$task](text)
      remind me (about [$topic](text)|that [$statement](text))
      (set|create|add|make|I need|I want|new|schedule|can I have) (a|) reminder (to [$task](text)|about [$topic](text)|for [$topic](text)||)
      (set|add|create|make|start) reminder (to [$task](text)|for [$topic](text)|that [$statement](text)|about [$topic](text)|)
      (set|add|create|make|start) (reminder|a reminder|another reminder|a new reminder) (for <[($duration|$bare_day|$clock)](when)>|to [$task](text)|for [$topic](text)|)
      (I want|I need|I'd like) to be reminded (to [$task](text)|about [$topic](text))
      (remind me|nudge me|ping me) (later|sometime|at some point|soon|) (to [$task](text)|)
      (don't let me forget|help me remember) to [$task](text)
      (set|create|add|make) (a reminder|an alarm|an alert) for <[($clock|$bare_day|$bare_day $at_time|$clock $day)](when)> (to [$task](text)|about [$topic](text)|$saying|)
      (set|create|add) (a reminder|an alarm) to [$task](text) for <[($clock|$clock $day|$bare_day $at_time)](when)>
      remind me <[$once](when)> that [(the|my) $occasion is ($bare_day|on $weekday|at $clock|$weekday at $clock)](text)
      (set|start) a timer for <[$duration](when)> (to [$task](text)|)
      (wake me|wake me up|get me up) <[$once](when)>
      <[$once](when)>(:|,| -) [$note](text)
      (I have|I've got) [$topic](text) (coming up|soon|to deal with), remind me <[$once](when)>
      (I need to|I have to|I must) [$task](text) <[$once](when)>(,|.) (can you|please|) remind me
      [($task|$task|$topic)](text)(,|,|.| -|:) (can you|please|||) (remind me|remind me|ping me|nudge me) (about it|of that|||||) <[$once](when)>
      [$topic (on $weekday|on $weekday at $clock|tomorrow at $clock|is on $date|is due $weekday|due $date)](text)(,|.| -|, so) (can you|please|||) (remind me|ping me) <[$once](when)>
      (I keep forgetting|I always forget|I mustn't forget|I'll forget|I can't forget) (to [$task](text)|[(my|the) $noun](text))(,|.| so) (can you|could you|please|) (remind|ping|nudge) me <[$once](when)>
      (add|set|create) a <[$clock](when)> (reminder|alarm) (to [$task](text)|for [$topic](text)) (<[$day](when)>|)

  - trigger: schedule.repeat
    action: chat.message_me
    phrases: |
      (set up|set|create|add|I need|I want|make) a <(recurring|repeating|regular)> (reminder|alarm|nudge) (to [$task](text)|about [$topic](text)|)
      (set up|set|create|add|I need|I want|make) a <(recurring|repeating|regular)> reminder (for|) <[$repeat](when)> (to [$task](text)|about [$topic](text)|)
      (set up a|set a|create a|I need a|send me a||) <[$period](when)> (reminder|nudge|alarm|ping) (to [$task](text)|about [$topic](text)|for [$topic](text)) (<[$at_time](when)>|)
      (can I have|can I get|could I have|may I have|could you set|can you make) a <(recurring|repeating|regular)> (reminder|nudge) (to [$task](text)|about [$topic](text))
      (set up a|set a|give me a||) <[$period](when)> (reminder|nudge|alarm) (<[$at_time](when)>|<[on $weekdays $at_time](when)>) (to [$task](text)|about [$topic](text)|$saying)
      (remind|nag|nudge) me <(regularly|every so often|now and then|repeatedly|from time to time)> to [$task](text)
      [$task](text) (reminder|reminders|nudge) <[$repeat](when)>
      keep reminding me (<[$repeat](when)>|<[$repeat $bounds](when)>) (to [$task](text)|about [$topic](text))
      <[$repeat](when)>(:|,| -) [$note](text)
      remind me <[$days](when)> to [$task](text) <[$at_time](when)>(,|) <[$bounds](when)>
      <[$bounds](when)>(,|) remind me <[$repeat](when)> to [$task](text)
      [($task|$task|$topic)](text)(,|,|.| -|:) (can you|please|||) (remind me|remind me|ping me|nudge me) (about it|||||) <[$repeat](when)>
      (I keep forgetting|I always forget|I never remember|I keep missing) (to [$task](text)|[(my|the) $noun](text)|[$topic](text))(,|.| so) (can you|could you|please|) (remind|ping|nudge) me <[$repeat](when)>
      (wake me|wake me up) <[$repeat](when)>

  - trigger: schedule.once
    action: slack.post
    phrases: |
      (post|say|announce) [$message](text) in $the_channel (later|)
      schedule (a message|a post|an announcement) (in|for|to) $the_channel ($saying|)
      schedule [$quoted](text) (in|for|to) $the_channel for <[($clock|$bare_day $at_time)](when)>

  - trigger: schedule.repeat
    action: slack.post
    phrases: |
      (set up a|schedule a|I want a|we need a|) <[$period](when)> (post|message|reminder|announcement) (in|for|to) $the_channel (<[$at_time](when)>|) ($saying|)
      (set up|schedule|I want) a <(recurring|regular|repeating)> (post|message) in $the_channel ($saying|)

  - trigger: schedule.once
    action: email.send_me
    phrases: |
      $email me a reminder (to [$task](text)|about [$topic](text)|later|)

  - trigger: schedule.repeat
    action: email.send_me
    phrases: |
      (send me a|I want a|set up a|) <[$period](when)> (email|email reminder|mail) (<[$at_time](when)>|) ($saying|to [$task](text)|about [$topic](text))

  - trigger: schedule.repeat
    action: ticket.open
    phrases: |
      ($open a|I need a|) <[$period](when)> $ticket (<[$at_time](when)>|) ($saying|to [$task](text)|for [$topic](text))

  - trigger: feed.new_item
    action: chat.message_me
    phrases: |
      (subscribe me|sign me up|subscribe) <(to|for) $feed $about>
      (I want to|I'd like to|let me||) <(follow|watch|track|monitor|keep up with|keep an eye on) $feed $about> (for me|)
      <{source} $about> (alerts|notifications|updates) (please|)
      <(watch|monitor|keep an eye on|check|scan) $feed for (anything about|mentions of|news of||||) {keyword}> (for me|please|)
      <$watch (the|) {source} for {keyword}>
      <(watch|follow|monitor|subscribe to|keep an eye on) {url}> (for me|please||)
      (tell me about|send me|let me know about) <{source} (about|on|mentioning) {keyword}> (please|pls|thanks)
      I don't want to miss <(any|anything from|anything on) {source} $about>

  - trigger: feed.new_item
    action: digest.add
    phrases: |
      (send me a|I want a|give me a|set up a|) [$period](when) <{source}> $digest ([$at_time](when)|)
      (send me a|I want a|) <{source}> $digest [$each_period](when)
      (set up|make me|I want|start) a ([$period](when)|) digest

  - trigger: calendar.upcoming
    action: chat.message_me
    phrases: |
      (give me|I want|I need|I'd like) <(a|) {lead}> (warning|notice|heads up|reminder) <(of|before|for) (each|every|any) $event (in|on) $calendar>
      (remind|warn|ping) me <{lead} $before (each|every|any) [(exam|essay|quiz|lab|viva|presentation|tutorial|match|rehearsal)](keyword) (in|on) $calendar>
      <{lead}> (reminders|warnings|alerts) <for (the|my|all|) $events (in|on|from) $calendar>
      (set up|I want|) <(deadline|calendar|timetable|lecture)> (reminders|alerts) <(from|for) $calendar(, {lead} (before|ahead)|)>

  - trigger: service.down
    action: chat.message_me
    phrases: |
      (subscribe me to|sign me up for|I want|set up|) <{service} (outage|downtime)> (alerts|notifications|warnings)
      <$watch $the_service (for outages|for downtime|)> (for me|)

  - trigger: service.restored
    action: chat.message_me
    phrases: |
      <$the_service (is down|is broken|has gone down|isn't working|is dead) (again|)>(,|.| -) (can you|please|) $nudge <(when|once|as soon as) (it's|its|it is) (back|fixed|sorted|working|up again|back up)>
      <(I can't get on|I'm waiting for|I need|no) $the_service>(,|.| so) $nudge <(when|once) it (comes back|works|is back|recovers|is fixed)>
      $nudge <(when|once|the second) $the_service (is back|comes back online|works again)> so I can (submit|log in|get on with my work|try again|finish)

  - trigger: ticket.updated
    action: chat.message_me
    phrases: |
      keep me (posted|updated|informed|in the loop) <(on|about|with) $my_ticket>
      (subscribe me to|let me follow|I want to follow|follow|track) <$my_ticket>

  - trigger: webhook.received
    action: chat.message_me
    phrases: |
      <$give_me (a|an) $hook (for $caller|)>
      <$give_me (a|an) ($hook|URL) (that|which)> (messages|pings|DMs|notifies|alerts|tells) me ($saying|<when it's (called|hit)>|)
      <(I want|let|allow) $caller (to|)> (message|ping|notify) me <(through|via|with|by calling) a (webhook|URL)>

  - trigger: webhook.received
    action: slack.post
    phrases: |
      <$give_me (a|an) ($hook|URL) (that|which)> (posts|writes|sends a message|posts [$quoted](text)) (to|in|into) $the_channel (<when it's (called|hit)>|)
      <$give_me (a|an) $hook> for $the_channel

  - trigger: webhook.received
    action: email.send_me
    phrases: |
      <$give_me (a|an) ($hook|URL) (that|which)> (emails|mails) me ($saying|<when it's (called|hit)>|)

  - trigger: webhook.received
    action: ticket.open
    phrases: |
      <$give_me (a|an) ($hook|URL) (that|which)> (opens|raises|creates|logs|files) a $ticket ($saying|<when it's (called|hit)>|)

  - trigger: webhook.received
    action: archive.append
    phrases: |
      <$give_me (a|an) ($hook|URL) (that|which)> (logs|saves|adds|appends|records) (each call|a row|the payload|everything|) (to|in) $the_list

  - trigger: webhook.received
    action: webhook.call
    phrases: |
      <$give_me (a|an) ($hook|URL) (that|which)> (calls|forwards to|relays to|hits|POSTs to) $endpoint

  - trigger: slack.member_joined
    action: slack.post
    phrases: |
      (welcome|greet|say hello to|say hi to) <(new members|newcomers|new people|everyone new|new joiners) (of|in|to) $the_channel> (with [$message](text)|$saying|)
      (welcome|greet) <(anyone who joins|people who join|whoever joins|everyone joining) $the_channel> (with [$message](text)|by posting [$quoted](text) in $the_channel|in $the_channel|)
      <$whenever $newcomer joins $the_channel>(,|) (welcome them|greet them|say hello|post a welcome|post a welcome message) (in $the_channel|there|) (with [$message](text)|)
      <$whenever $newcomer joins $the_channel>(,|) (post|say) [$message](text) (there|in there|in the channel|in that channel|)

  - trigger: slack.keyword
    action: slack.post
    phrases: |
      <$whenever $someone (says|mentions|asks about) {keyword} in $the_channel>(,|) (reply|respond|answer) (with|saying|) [$message](text) (in $the_channel|there||)

  - trigger: slack.keyword
    action: chat.message_me
    phrases: |
      (set up a|I want a|) <keyword> alert <for {keyword} in $the_channel>
      <$watch $the_channel for (the word|mentions of|) {keyword}> (for me|)

  - trigger: nothing
    action: nothing
    phrases: |
      (lock|unlock|dim|open|turn on|turn off|start) (the|my) (door|lights|heating|blinds|music|alarm) <(when|whenever|if) I (get home|leave|arrive|fall asleep|walk in)>
      (copy|put|sync|back up|upload|export) <(all|) my (photos|steps|tweets|emails|files|lecture recordings|notes|grades)> (to|into|in) (Dropbox|iCloud|a Google Sheet|Google Drive|Notion) (automatically|as they come in|)
      (sync|mirror|connect|link) <my (Outlook calendar|OneDrive|Dropbox|Fitbit|Instagram|Gmail)> (with|to) (Google Calendar|Google Drive|Notion|my phone|Facebook)
      (automatically|auto) (reply to|sort|delete|translate|forward) <(my emails|my mail|spam|messages from $person)>
