# How people say when a recipe should run. Model-written.
#
# Training joins these phrases with those of actions.yml, so a phrase says the trigger only.
#   phrases  can stand before or after any action: "when eduroam is down"
#   things   are what the trigger brings, for actions that take {it}: "post new IT news in #lab"
#   weight   makes a row that many times as common in training
#
# One phrase a line, in this markup:
#   (a|b|)          a, b or nothing
#   $name           a line of that list in values.yml
#   {slot}          a slot, filled from the list of the same name
#   [words](slot)   a slot, with its value written in place
#   ...             where the action's words may come in between
#
# `nothing` holds requests that no trigger serves, so that the bot declines them.

triggers:
  schedule.once:
    weight: 5
    phrases: |
      [$once](when)
      [$day $at_time](when)
      [$at_time $day](when)
      [$day](when) ... [$at_time](when)
      [$at_time](when) ... [$day](when)
      [$from_now](when)
      [$day](when)
      [$at_time](when)
      (|||just once |once |one time only, |as a one-off )[$once](when)
      [at $hour](when)

  schedule.repeat:
    weight: 5
    phrases: |
      [$repeat](when)
      [$repeat $bounds](when)
      [$days $at_time](when)
      [$days $at_times](when)
      [$at_time $days](when)
      [$days](when) ... [$at_time](when)
      [$at_time](when) ... [$days](when)
      [$repeat](when) ... [$bounds](when)
      [$bounds(,|) $repeat](when)
      [$days](when)

  feed.new_item:
    phrases: |
      $whenever $feed (has|gets|posts|publishes|puts out|adds) (a new|another|a) $item $about
      $whenever $feed (has|posts|publishes) (something|anything) (new|) $about
      $whenever (there is|there's|theres) (a new|a|another) $item (on|in|from|at) $feed $about
      $whenever (there is|there's|theres) (something|anything) new (on|in|from|at) $feed $about
      $whenever (a new|a|an) $item (appears|comes out|goes up|is published|is posted|lands|drops|shows up|comes in) (on|in|at) $feed
      $whenever (something|anything) (new|) $about (appears|turns up|comes up|shows up|is posted|gets added) (on|in|to) $feed
      $whenever $feed (updates|is updated|changes|publishes|posts|has news|gets an update)
      $whenever $feed (mentions|talks about|covers|says anything about|has anything on|reports on|writes about) {keyword}
      $whenever {keyword} (comes up|is mentioned|appears|shows up|turns up) (in|on) $feed
      $whenever (a|an) $item (in|on|from) $feed (mentions|contains|includes|is about|has the word|matches) {keyword}
      $whenever (there is|there's|there are) (new|fresh|more|) {source} $about
      $whenever (new|) {source} (comes out|is published|breaks|arrives|drops|comes in)
      $whenever (this|the|that|an|my) (feed|RSS feed|Atom feed|blog|podcast) (has something new|updates|gets a new $item)(:|) ({url}|{url}|)
      $whenever (a|an|my|the) (feed|RSS feed|news feed|blog that I follow) (has|gets) (a new $item|something new)
      (for|on|with) (each|every|any) new $item (in|on|from|at) $feed $about
      new $item (on|in|from|at) $feed $about
      $watch $feed ... (for new $items|for anything new|for updates|) $about
      $watch $feed for (mentions of|anything about|news of|the word|$items on|) {keyword}
      (follow|subscribe to|poll|track) $feed $about
      (if|when) (it|one|the title) (mentions|contains) {keyword} (on|in) $feed
    things: |
      (new|all|all new|any|the latest|any new|) {source} $about
      (new|all|all new|any|the latest|every|each|) {source} ($items|$item) $about
      (new|all|any new|the latest|the|fresh) $items (from|on|in|of|at) $feed $about
      (every|each|any) (new|) $item (from|on|in|at) $feed $about
      (everything|anything|whatever|stuff) (new|) (from|on|in) $feed $about
      (anything|everything|$items|news|updates) (about|on|mentioning|to do with|containing) {keyword} (from|in|on) $feed
      (any|new|all|) {keyword} ($items|news) (from|in|on) $feed
      (whatever|what|anything that|everything) $feed (posts|publishes|puts out)
      (new|all|) $items ... (from|on) $feed $about
      (new|all|any|) {source} ... (about|on|mentioning|that mentions) {keyword}
      $feed
      (the|an|my|this) (RSS|Atom|news|) feed ({url}|)
      (the news|news|new articles|the headlines) (about {keyword}|)
      {url}
      (new|) (stuff|things|content|bits) (from|on|in) $feed $about
      (new|) $items (from|on|in) $feed (that mention|which mention|that contain|mentioning|about) {keyword}
      (new|all|) {source} about {keyword}

  calendar.upcoming:
    phrases: |
      {lead} $before (each|every|any|an|a|the next) $event (in|on|from) $calendar
      {lead} $before (anything|everything|something|stuff) (in|on) $calendar (is due|starts|begins||)
      {lead} $before (my|the|all my|all|any of my|) $events (in|on|from|at) $calendar
      {lead} $before (each|every|any|my) $event (starts|is due|begins||) ... (using|see|from|it's at|calendar:|the link is) [$calendar_url](url)
      {lead} $before (each|every|any|my next|a) $event (starts|is due||)
      {lead} $before (my|all my|the) (calendar|timetable|Blackboard|Outlook|) $events
      {lead} $before [$calendar_url](url) $events
      {lead} $before (anything|$events|any $event) (about|mentioning|containing) {keyword} (in|on) $calendar
      $before (each|every|any) $event (in|on) $calendar
      $before (my|the) (calendar|) $events (in $calendar|)
      $whenever (a|an|any) $event (in|on|from) $calendar is {lead} (away|off|out|from starting)
      $whenever (a|an|any) $event (in|on|from) $calendar (starts|is due|begins|is coming up|is) (in|within) {lead}
      $whenever (a|an|something|any) $event (in|on) $calendar is (near|close|coming up|about to start|due soon|approaching)
      $whenever (there is|there's|I have|I've got) {lead} (left|to go) (until|before|till) (a|an) $event (in|on) $calendar
      $watch $calendar ... {lead} $before (each|every|any) (one|$event)
      (here is|here's|this is) my (calendar|timetable|ical|deadlines calendar)(:|,|) [$calendar_url](url) ... {lead} (before|beforehand|ahead|in advance|before each one|before each $event)
      (using|from|for|with) $calendar(,|) ... {lead} $before (each|every|any) $event
      (for|about|of) (each|every|any) $event (in|on) $calendar ... {lead} (before|beforehand|ahead|in advance|early|before it starts|before it's due)
      with {lead} (notice|warning|to go|to spare) (of|for|before) $events (in|on) $calendar
    things: |
      (upcoming|my|the|all|) $events (in|on|from) $calendar ... {lead} (before|beforehand|ahead|in advance|early|before they start|before they're due|ahead of time)
      (each|every|any) $event (in|on|from) $calendar ... {lead} (before|beforehand|ahead|in advance|before it starts|before it is due)
      (upcoming|approaching) $events (in|on|from) $calendar
      (anything|whatever is|what's|$events) (due|starting|coming up) (in|within|in the next) {lead} (in|on|from) $calendar
      my upcoming (calendar|) $events

  service.down:
    phrases: |
      $whenever $the_service (is|goes|is going|has gone|'s) (down|offline|off|out)
      $whenever $the_service (goes|is) down (again||)
      $whenever $the_service (breaks|fails|crashes|dies|falls over|packs in|conks out|drops out|goes kaput|keels over|goes dark|tanks)
      $whenever $the_service (stops working|stops responding|isn't working|is not working|is broken|is unavailable|becomes unavailable|is out of action|is unreachable)
      $whenever $the_service (has|suffers|gets|is having|is hit by) (an outage|problems|issues|an incident|downtime|a wobble|trouble)
      $whenever (there is|there's|theres|we have|we get) (a|an|another) {service} (outage|incident|problem|failure|disruption)
      $whenever (there is|there's) (an outage|an incident|a problem|downtime|a fault) (on|with|of|for|affecting) $the_service
      $whenever (an outage|an incident) (is declared|is announced|is reported|starts|begins) (for|on|with) $the_service
      $whenever (a|an) {service} (outage|incident) (is declared|is announced|starts|begins|happens)
      $whenever (IT|you|the desk|they|someone) (declares|declare|announce|reports|marks) ((a|an) {service} outage|$the_service (as|) down|an outage (of|for) $the_service)
      (should|in case|next time|if ever) $the_service (go|goes) (down|offline)
      (in the event of|in case of|on|during|at the start of) (a|an|any) {service} (outage|failure)
      {service} (down|outage|goes down|offline)
      $watch $the_service ... (if|when) it (goes down|breaks|falls over|stops working)
      $whenever (something|a service|anything|a system) (goes down|is down|has an outage)
      $whenever (there is|there's) an outage
      (if|should) $the_service (ever|) (die|dies|crash|crashes|fail|break|breaks|has a meltdown|goes belly up|plays up|is acting up|stops) (again|)
      $whenever $the_service (goes down|is down|dies|breaks)
      $whenever an outage is (declared|reported) for $the_service
      $whenever {service} (is having an outage|has an outage|crashes|goes down)
    things: |
      (any|all|every|each|) {service} (outages|outage|downtime|incidents|failures|outage alerts|outage notices)
      (any|all|every|) (outages|outage|downtime|incidents) (of|on|for|affecting|with) $the_service
      (each|every) time $the_service (goes down|breaks|fails)
      (any|all|service|) outages

  service.restored:
    phrases: |
      $whenever $the_service (is|comes|'s|has come|gets) back (up|online|on|again|up again|to normal|up and running|in action|to life|||)
      (when|once|as soon as) $the_service (is|are|has been|gets|is finally) (fixed|restored|sorted|resolved|repaired|mended|sorted out|recovered)
      (when|once|as soon as|if) $the_service (is|are) (working|up|running|online|available|usable|OK|alive|fine|healthy|live|up and running) (again|again|)
      $whenever $the_service (works again|recovers|returns|starts working|starts working again|is no longer down|stops being broken|isn't down any more|resumes)
      $whenever the {service} (outage|incident|problem|issue|downtime|fault) (ends|is over|is resolved|is fixed|clears|has ended|finishes|is cleared|is sorted|is closed)
      $whenever the (outage|incident|problem) (on|with|of|affecting) $the_service (ends|is over|is resolved|is fixed)
      $whenever $the_service (recovers|comes back|is restored) (from|after) (an|the|its) outage
      (when|once) (you|they|IT|you've|they've) (fix|fixed|restore|get|have fixed|bring back|sort out) $the_service (working|back||)
      (when|once) (I|we) can (use|get on|get into|log in to|connect to|access) $the_service again
      after $the_service (comes back|is restored|recovers|is fixed)
      $the_service (is|'s|seems to be|has been) (down|dead|broken|out)(,|.| so| and) ... (when|once|as soon as) (it's|its|it is) (back|fixed|working again|back up|sorted|up again)
      (when|once|as soon as) (it's|its|it is|this is|that's|things are|everything is) (back|fixed|working again|back up|sorted|restored|back online)
      (when|once) the outage (ends|is over|is resolved)
      {service} (back up|restored|back online|fixed)
      on {service} (recovery|restoration)
      (when|once|as soon as|whenever) (the|a|an|any) {service} outage (ends|is over|has ended|is resolved|is finished|gets fixed|has been cleared|is done)
      (when|once|as soon as) $the_service (is back|is back up|comes back|is working again|is restored|is fixed)
      $the_service (is down|has died|isn't working|keeps failing|won't load) (again|for me|right now|)(,|.| -) ... (when|once) (it's|it is|its|it) (back|fixed|sorted|up|working|works|comes back|returns|recovers|resolved)
      {service} (down|broken|dead|not loading) (again|again?!|lol|)(,|.| -) ... (when|once|the second|the moment|as soon as) it (works|works again|is working|is back)
      (when|once|as soon as) {service}'s (back|fixed|working|working again|up again|back up|sorted)
    things: |
      (any|all|every|) {service} (recoveries|recovery|restorations|all-clears)
      the all-clear (for|on) $the_service
      the end of (each|every|the|any) {service} outage

  webhook.received:
    phrases: |
      $whenever (my|the|a|this|our) $hook (is|gets) (called|hit|triggered|pinged|invoked|posted to|fired|requested)
      $whenever (my|the|a|our) $hook (fires|comes in|arrives|goes off|triggers|is received)
      $whenever (my|the|a) $hook (receives|gets) (something|a request|a call|a POST|data|a payload|a hit|anything)
      $whenever $caller (calls|hits|pings|posts to|triggers|curls|sends something to|pokes|sends a request to) (my|the|a|your|its|this recipe's) $hook
      $whenever (you|we|I) (get|receive) (a|an) (webhook|incoming webhook|HTTP request|POST|webhook call|callback)
      $whenever (a|an) (request|POST|payload|HTTP call|call) (comes in|arrives|lands) (on|at|to|via) (my|the|a) $hook
      $give_me (a|an) $hook (that|which|to|and|so that I can) (will|should|can||)
      $give_me (a|an) $hook (that|) (I|$caller) can (call|hit|curl|POST to|ping) ... (to|and|that will|which should|so you)
      $give_me (a|an) $hook ... $whenever (it's|it is|it gets|its) (called|hit|triggered|pinged|used)
      $give_me (a|an) $hook for $caller ... $whenever (it|something|anything|someone) (calls it|hits it|fires|posts to it)
      $give_me (a|an) (URL|link|address|endpoint) (that|) (I|$caller) can (call|hit|curl|POST to|ping) ... (to|and|that will|when it's done to)
      $give_me (a|an) (URL|link|address|endpoint) ... $whenever (it's|it is|it gets) (called|hit|requested|posted to)
      (on|for) (each|every|an|any|) (incoming|inbound|) webhook (call|request|hit|)
      (webhook|incoming webhook|webhook in|webhook received)
      (via|through|from|triggered by) a $hook (that $caller calls|)
      (I want|I need|let) $caller (to be able to|to|) (call|hit|POST to) (a|an) (URL|$hook) (and|to|that will)
    things: |
      (incoming|inbound|all|any|my) webhook (calls|payloads|requests|events|data|hits|messages)
      (whatever|anything that|everything that|what) (comes in|arrives|is sent|gets posted|is posted) (on|to|at|through|via) (my|a|the) $hook
      (each|every|any) (call|request|POST|payload|hit) (to|on) (my|a|the) $hook
      (whatever|what|anything) $caller (sends|posts) to (my|a|the) $hook
      (incoming|inbound) webhooks

  slack.keyword:
    phrases: |
      $whenever $someone (says|mentions|writes|types|posts|uses|brings up|asks about|talks about|uses the word|says the word|complains about) {keyword} (in|on) $the_channel
      $whenever $someone (in|on) $the_channel (says|mentions|writes|types|posts|brings up|asks about|uses the word|talks about) {keyword}
      $whenever (the word|the phrase|the term|||) {keyword} (is mentioned|is said|comes up|appears|shows up|pops up|gets mentioned|is posted|crops up|is used|turns up|gets typed) (in|on) $the_channel
      $whenever (a|any) (message|post|msg) (in|on) $the_channel (contains|mentions|includes|has|says|has the word|matches|contains the word|is about) {keyword} (in it||||)
      $whenever (a|any) (message|post) (containing|mentioning|with|about|with the word) {keyword} (is posted|appears|lands|is sent) (in|to) $the_channel
      $whenever $the_channel (mentions|says|talks about|has a message with|gets a message containing|discusses) {keyword}
      $whenever (there is|there's) (a mention|talk|a message|a post) (of|about) {keyword} in $the_channel
      $whenever you (see|spot|hear|notice) (the word|) {keyword} in $the_channel
      $watch $the_channel for (the word|mentions of|the phrase|messages containing|anyone saying|messages about|the keyword|||) {keyword}
      (listen|look out|watch|keep an eye out) for (the word|) {keyword} (in|on) $the_channel
      in $the_channel(,|) ... $whenever $someone (says|mentions|types) {keyword}
      $whenever $someone (says|mentions|types) {keyword} (on Slack|in a channel|in here|in this channel||)
      $whenever $someone (says|mentions|uses) (a word|a keyword|a certain word|a particular phrase) in $the_channel
      (keyword|on the word|on any mention of|) {keyword} in {channel}
      $whenever $someone (says|mentions|writes) {keyword} in $the_channel
      $whenever {keyword} (is|gets) (mentioned|said|posted|written|brought up) in $the_channel
    things: |
      (any|all|every|each|) (messages|message|posts|post) (in|from) $the_channel (that mention|that mentions|containing|mentioning|with|about|that say|with the word|that contain|which include) {keyword}
      (any|all|every|) (messages|message|posts|anything|everything) (that mention|containing|mentioning|with|about|with the word|saying) {keyword} (in|from) $the_channel
      (any|all|every|) (mentions|mention|uses) of (the word|||) {keyword} (in|from|on) $the_channel
      (any|all|) {keyword} (mentions|messages|posts) (in|from) $the_channel
      (any|all|) {channel} (messages|posts) (containing|mentioning|about|with) {keyword}
      (anything|everything|whatever is said) in $the_channel (about|mentioning|containing|that says) {keyword}

  slack.reaction:
    phrases: |
      $whenever $someone (reacts|responds|react) (with|using|) (a|the|||) {emoji} (emoji|||) $in_channel
      $whenever $someone (adds|puts|leaves|drops|sticks|uses|gives|slaps) (a|an|the|) {emoji} (reaction|emoji|react||) (on|to) (a message|a post|something|anything|my message) $in_channel
      $whenever $someone (reacts to|marks|tags|flags|react to|mark|tag) (a message|a post|something|anything) $in_channel (with|using) (a|the||) {emoji}
      $whenever (a message|a post|something|anything|any message) $in_channel (gets|receives|is given|picks up|has|earns) (a|an|the|) {emoji} (reaction|emoji|react|||)
      $whenever (a message|a post|something|anything) (gets|receives) (a|an|the|) {emoji} (reaction|emoji||) $in_channel
      $whenever (a message|a post|something) $in_channel (is|gets) (marked|tagged|reacted to|flagged|stamped) (with|) {emoji}
      $whenever (a|the|) {emoji} (reaction|emoji|react|) (is added|is used|appears|gets added|lands|shows up) (to a message|on a post||) $in_channel
      $whenever (there is|there's) a {emoji} (reaction|react) $in_channel
      $whenever I (react|react to something|react to a message) (with|) {emoji} $in_channel
      $whenever (I|someone) {emoji} (a message|something|a post) $in_channel
      $whenever $someone (in|on) $the_channel (reacts|reacts with|uses) {emoji}
      $whenever $someone (reacts to a message|adds a reaction|reacts with an emoji) $in_channel
      $watch $the_channel for {emoji} (reactions|reacts|)
      (on|) (a|any|) {emoji} (reaction|react|) $in_channel
    things: |
      (any|all|every|) (messages|message|posts|anything|everything) $in_channel (that gets|that get|with|marked|marked with|tagged|tagged with|given|that receives) (a|the||) {emoji} (reaction|||)
      (any|all|every|) (messages|message|posts|anything|everything|whatever) (I|people|someone|we) (react to|mark|tag|react) with {emoji} $in_channel
      (messages|anything|posts|whatever) (reacted to with|that gets a|with a|marked|gets a) {emoji} $in_channel
      (any|all|every|) {emoji} (reactions|messages|reaction|posts) $in_channel

  slack.member_joined:
    phrases: |
      $whenever $newcomer (joins|enters|is added to|gets added to|arrives in|comes into|has joined|turns up in|signs up to|hops into|lands in|pops into) $the_channel
      $whenever $newcomer joins $the_channel
      $whenever (people|new people|new members|students|new starters|folks|users|newcomers) (join|are added to|arrive in|enter) $the_channel
      $whenever $the_channel (gets|has|gains) (a new member|a newcomer|a new person|new members|someone new|a new joiner)
      $whenever (there is|there's|we get|we have) (a new member|a newcomer|someone new|a new face|a new arrival) in $the_channel
      $whenever $newcomer (becomes a member of|is invited to and joins) $the_channel
      $whenever $newcomer joins (a channel|the channel|this channel|my channel|our channel|)
      (for|on) (each|every|any) (new member|newcomer|new joiner|new arrival|join) (in|of|to) $the_channel
      (new member|new joiner|someone new|newcomer) (in|joins) $the_channel
      $watch $the_channel for (new members|newcomers|joiners|people joining|new arrivals)
    things: |
      (new members|newcomers|new joiners|new arrivals|joins|new people|new starters) (of|in|to) $the_channel
      (everyone|anyone|whoever|each person|every person|people|the names of people) (who joins|that joins|joining|who join|joins) $the_channel
      who joins $the_channel
      (each|every|any) (new member|newcomer|new joiner) (of|in|to) $the_channel
      (new|) {channel} (members|joiners|joins|newcomers)

  ticket.updated:
    phrases: |
      $whenever $my_ticket (is|gets|has been) (updated|changed|answered|replied to|touched|picked up|closed|resolved|assigned|looked at|commented on)
      $whenever $my_ticket (changes|updates|moves|changes status|progresses|moves on|changes state)
      $whenever $my_ticket (gets|has|receives) (an update|a reply|a response|a new comment|an answer|a note|a status change|any activity)
      $whenever (there is|there's|theres) (an update|news|any news|a reply|movement|progress|a change|activity|any update|something new) (on|to|about|with) $my_ticket
      $whenever (someone|an agent|IT|the helpdesk|anyone|the desk|support|a technician) (updates|replies to|answers|responds to|comments on|touches|closes|picks up|works on|gets back to me on) $my_ticket
      $whenever (anything|something) (happens|changes|moves) (on|to|with|in) $my_ticket
      $whenever the (status|state) of $my_ticket changes
      $whenever (one of|any of) my (tickets|cases|support requests|open tickets) (changes|is updated|gets a reply|moves)
      $whenever (my tickets|the tickets I raised|my cases) (change|are updated|get updated|get replies)
      (on|for|after|with) (each|every|any) (update|change|reply) (to|on|of) $my_ticket
      $watch $my_ticket (for updates|for changes||)
      (ticket updated|ticket update|on ticket change|my ticket changes)
    things: |
      (any|all|every|each|the|) (updates|update|changes|change|replies|progress|news|activity) (to|on|about|of) ($my_ticket|my tickets)
      (my|all my|any|all|) ticket (updates|changes|replies|status changes|activity|notifications)
      (whatever|anything that|what) happens (to|on|with) $my_ticket
      (changes|updates|replies) (to|on) my (tickets|ticket)
      ticket (updates|changes)

  desk.flagged:
    phrases: |
      $whenever (a|an|any) ({category}|{category}|) $chat (is|gets|has been) (flagged|escalated|flagged for an agent|flagged up|handed over|passed to an agent|flagged for a human|flagged for review)
      $whenever (a|any) $chat (about|on|in|regarding|to do with|under|in the category) {category} (is|gets) (flagged|escalated)
      $whenever (a|any) $chat (is|gets) (flagged|escalated) (about|for|as|under|in|with|with category|in category) {category}
      $whenever (a|any) $chat (is|gets) (flagged|escalated) in the {category} (category|queue)
      $whenever (the bot|you|Deskhand|the desk|someone) (flags|flag|escalates|escalate|hands over) (a|any) ({category}|) $chat
      $whenever (the bot|you) (flags|flag) (something|anything|someone) (about {category}|as {category}|)
      $whenever (something|anything) (about {category}|{category} related||) (is|gets) (flagged|escalated) (on the desk|for us|for agents||)
      $whenever (there is|there's|we get) a (new|) (flagged|escalated) ({category}|) $chat
      $whenever (there is|there's|we get) a (new|) ({category}|) (flag|escalation)
      $whenever a (new|) ({category}|) (flag|escalation) (comes in|is raised|appears|lands|arrives|hits the queue|goes up)
      $whenever a flagged ({category}|) $chat (comes in|lands in the queue|arrives|appears|is waiting)
      $whenever (a|any) ({category}|) $chat (needs an agent|needs a human|joins the queue|lands in the agent queue)
      $whenever (a student|someone|a user) (asks for a human|needs an agent|is flagged|gets escalated) (about {category}||)
      (on|for) (each|every|any) (new|) (flagged ({category}|) $chat|({category}|) flag)
      $watch the (desk|queue) for ({category}|) (flags|flagged $chats|escalations)
      $whenever a {category} $chat (is|gets) flagged
    things: |
      (all|any|new|the|) (flagged|escalated) ({category}|{category}|) $chats
      (each|every|any) (flagged|escalated) ({category}|) $chat
      (all|any|new|) (flagged|escalated) $chats (about|on|in|for|under) {category}
      (all|any|new|the) ({category}|desk|) (flags|escalations)
      (all|any|) ({category}|) $chats (that get|that are|which get) (flagged|escalated)
      (anything|everything|whatever gets) flagged (for {category}|as {category}|on the desk|)

  nothing:
    phrases: |
      $whenever (my|the|our) (grades|marks|results|exam results|final marks|essay feedback|module results|degree classification) (are out|come out|are released|are posted|are published|go up|change|are in|is ready|are available)
      $whenever (my|the) (essay|assignment|coursework|exam|dissertation|lab report) (is|gets|has been) (marked|graded|returned|approved)
      $whenever (a new|my|a) (grade|mark|score|result) (is posted|appears|goes up|is released|drops below 40) (on Blackboard|in the portal|on Moodle|)
      $whenever (my lecturer|the tutor|my professor|someone) (uploads|posts|adds|releases) (the slides|new notes|a recording|an assignment|the past papers|a file) (to Blackboard|on Moodle|)
      $whenever it (rains|snows|is going to rain|starts raining|gets cold|is sunny|freezes|gets dark|looks like rain|is windy|is hot) (outside|tomorrow|on campus||)
      $whenever (the|) (temperature|humidity|pollen count|air quality|CO2 level|wind speed|pressure) (in the lab|in the server room|outside||) (goes above|drops below|exceeds|falls under|hits|reaches|is over) $number (degrees|percent||)
      $whenever (rain|snow|a storm|frost|a heatwave|bad weather) is (forecast|expected|on the way|predicted)
      $whenever the (weather|forecast) (changes|says rain|is bad|turns|is nice)
      (at|around|just before|after) (sunset|sunrise|dusk|dawn|high tide|the full moon)
      $whenever I (get|receive) (an email|a mail|a message|a DM|a text|a call|a voicemail|a letter|a Teams message|an invite) (from $person|with an attachment|about funding|)
      $whenever $person (emails|mails|messages|texts|calls|rings|DMs|replies to|writes to|writes back to) me
      $whenever (an|a new|new|an urgent) (email|mail) (from $person|) (arrives|comes in|lands in my inbox|hits the shared mailbox)
      $whenever $person (is online|comes online|logs in|is free|is in the office|goes offline|changes their status|is back from leave|is back|arrives|is available)
      $whenever I (arrive at|get to|leave|reach|am near|walk into|enter|walk past|get back to|am at) (campus|the library|home|work|the lab|the office|the gym|the station|the shop|uni|halls)
      $whenever I (get home|wake up|go to bed|log in|log off|open my laptop|start my car|plug in my phone|finish my run|take a photo|am running late|turn on my PC|connect to the wifi)
      $whenever my (phone|laptop|) battery (is low|drops below $number%|dies|is full|is charged)
      $whenever (my|the) (mailbox|OneDrive|disk|storage|quota|drive|inbox|home folder) (is|gets) (full|nearly full|almost full|over $number%|low on space)
      $whenever (my|the) (print credit|bank balance|card balance|data allowance|budget|meal plan) (runs low|is low|drops below £$number|runs out|goes under $number|goes negative)
      $whenever (my|the) (password|licence|certificate|visa|ID card|library loan|parking permit|subscription) (is about to expire|expires|is due|runs out|needs renewing)
      $whenever (a|the|my|any) (file|document|folder|spreadsheet|photo|PDF|shared doc) (is added|changes|is uploaded|is edited|is shared|gets modified|is deleted|appears) (in|to|on) (OneDrive|Dropbox|SharePoint|Google Drive|the shared drive|my folder)
      $whenever $someone (edits|shares|uploads|deletes|opens|comments on|downloads|signs) (my|a|the|our) (file|document|spreadsheet|thesis draft|slides|folder|wiki page)
      $whenever $someone (fills in|submits|completes|answers|signs up on) (my|the|our) (form|survey|poll|questionnaire|quiz|sign-up sheet)
      $whenever $someone (tweets|posts on Instagram|uploads a video|goes live on Twitch|posts a TikTok|tags me on Facebook|follows me|likes my post|views my LinkedIn|retweets me|posts on X) (about us||)
      $whenever (the university|$person|NASA|my favourite band) (tweets|posts on Instagram|posts on Twitter|uploads to YouTube|goes live|releases an album)
      $whenever $someone (opens a pull request|pushes to main|stars my repo|merges a PR|files a GitHub issue|commits|assigns me a Jira issue|moves a Trello card)
      $whenever (the|my|our) (build|pipeline|backup|cluster job|simulation|download|render|experiment|print job|PCR run) (fails|finishes|is done|completes|passes|ends)
      $whenever (the|) (CPU|memory|load|disk usage|latency|traffic) (on the server|) (spikes|goes over $number%|is high|passes $number)
      $whenever (bitcoin|the pound|the FTSE|Tesla stock|the exchange rate|my shares|ethereum|gold|the share price) (drops|rises|goes above $number|falls below $number|hits $number|crashes|goes up|goes down)
      $whenever (the price of|) (flights|a MacBook|the textbook|train tickets|that laptop|the iPad|petrol) (drops|goes on sale|gets cheaper|is back in stock|goes down in price|is discounted)
      $whenever (tickets|gig tickets|ball tickets|festival tickets|graduation tickets) (go on sale|are released|sell out|are available)
      $whenever (a|the|any) (study room|desk|seat|PC|parking space|washing machine|dryer|squash court|locker|slot|appointment|place on the course) (in the library|) (is free|becomes available|frees up|opens up|is available|comes free|is empty)
      $whenever (the|my) (library|gym|canteen|cafe|bar|pool|shop|car park) (opens|closes|is quiet|is busy|is full|gets crowded|has space)
      $whenever (the|my) (book|library book|reservation|parcel|package|order|delivery|ID card|new laptop|transcript|post) (arrives|is ready|is delivered|is returned|is overdue|ships|comes in|is available|is ready to collect)
      $whenever (my|the) (bus|train|tram|flight|shuttle|taxi) (is late|is delayed|is cancelled|is coming|arrives|is $number minutes away|leaves|lands)
      $whenever (my|the) (student loan|salary|stipend|bursary|refund|pay|rent|expenses claim|application|extension request) (is paid|comes in|lands|arrives|goes out|is approved|is accepted)
      $whenever (my|a|the) (lecture|class|seminar|exam|timetable|room) (is cancelled|changes|is moved|gets rescheduled|is published|comes out)
      $whenever (Arsenal|England|my team|Liverpool|the rugby team) (score|win|lose|scores|are playing|concede)
      $whenever (the|my) (door|window|freezer|fridge|garage|lab door|incubator) (opens|is left open|is unlocked|gets too warm|closes)
      $whenever (the doorbell rings|motion is detected|the fire alarm goes off|the smoke alarm sounds|the sensor trips|the kettle boils|the laundry is done|the plants need water|the coffee is ready|someone is at the door)
      $whenever the (canteen|refectory|cafe|menu) (has|serves|is doing) (pizza|curry|chips|something vegan|fish)
      $whenever (there is|there's) (free food|a strike|traffic|an earthquake|a queue|a fire drill|a sale|a cancellation|an aurora|a new version of Python|a Windows update) (on campus|nearby||)
      $whenever $someone (leaves|quits|is removed from|renames|archives|mutes) $the_channel
      $whenever $someone (creates a new channel|deletes a message|edits a message|starts a huddle|pins a message|uploads a file|changes the topic) (in $the_channel|)
      $whenever $the_channel (goes quiet|is silent for a day|reaches $number members|is archived)
      $whenever $someone (logs in to my account|uses my card|tries my password|signs in from abroad|books the room|cites my paper|borrows the key|swipes in)
      $whenever (my paper|my article|my thesis) (is cited|gets accepted|gets a review|is downloaded)
      $whenever (my heart rate|my step count|my weight|my screen time|my attendance) (goes over|hits|drops below|reaches) $number
      $watch my (mailbox size|storage|print balance|submission|Blackboard course|battery|cluster job|laptop loan|account) ... (if|when|once) (it's nearly full|it runs low|it changes|the mark is in|the report is ready|it fails|someone signs in)
      $whenever (a student|someone|anyone) (submits to|enrols on|posts in|mentions me in|watches|joins) (my Turnitin inbox|my Blackboard course|the discussion board|a Teams chat|my Panopto video|my Zoom meeting)
      $whenever (a loan laptop|a licence|a GPU|a new version of Office|an Adobe update|my Turnitin report|the lecture recording) (is available|is free|comes out|is ready)
      $whenever the printer (runs out of|is low on|needs) (toner|paper|ink)
      $whenever (I say|I tell) (Alexa|Siri|Google) (goodnight|hello|to start)
      $whenever (the|my|a|our) $noun (is ready|runs out|goes missing|is empty|is full|gets too hot|arrives|is finished|breaks|is stolen|is cheap|gets approved|jams|warms up|is left on)
      $whenever $person (finishes|starts|reads|opens|signs|approves|sends|cancels|books|leaves|forgets|joins) (the|my) ($noun|$occasion)
      $whenever (I'm|I am|im) (at|in|near|on|outside|passing|leaving) (the supermarket|the library|campus|town|the bus|the office|home|the pub|the wifi)
      $whenever $someone (leaves|has left|exits|drops out of) $the_channel
      $whenever (concert|train|cinema|match|cheap|early bird) tickets (drop|appear|go live|are on sale|come out|get cheaper)
      $whenever (a web page|this page|the website|the course page|the portal|the waiting list|the league table|the exam timetable) (changes|is edited|is updated|moves|goes live)
    things: |
      (my|new|all my|any new) (grades|marks|exam results|feedback) (as they come out|when they're released|from Blackboard|)
      (the|today's|tomorrow's|any) (weather warnings|rain alerts|traffic alerts|train delays|price drops|stock price changes|flood warnings)
      (all|any|new|my|every) (emails|email attachments|mail|texts|voicemails|DMs|invoices|receipts) (from $person|I get|that arrive|in my inbox)
      (my|new|all my|all) (tweets|Instagram photos|Facebook posts|liked songs|photos|screenshots|YouTube likes|Strava runs|TikToks|bank transactions)
      (new|any|all) (files|uploads|documents|changes) (in|on|to) (Dropbox|OneDrive|the shared drive|SharePoint|my folder)
      (new|any|all) (GitHub issues|pull requests|commits|form responses|survey answers|sensor readings|room bookings|citations of my paper)
