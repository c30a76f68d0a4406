# How people say what a recipe should do. Model-written.
#
# The markup is that of triggers.yml, with two more marks:
#   {it}   what the trigger brings: "it", or one of the trigger's `things`
#   ...    where the trigger may stand: "remind me ... to call home"
#
# `nothing` holds requests that no action serves, so that the bot declines them.
# An action of your own goes in data/actions/, with its phrases.

actions:
  chat.message_me:
    weight: 2
    phrases: |
      remind me ... to [$task](text)
      remind me ... to [$task](text)
      remind me ... (about|of|re|regarding) [$topic](text)
      remind me ... (that|) [$statement](text)
      remind me ...(:|,| -|) [$note](text)
      (remind me|reminder|remind)
      $nudge ... to [$task](text)
      $nudge ... (about [$topic](text)|that [$statement](text))
      $nudge ... $saying
      $nudge (here|in here|in this chat|on Slack|in a DM|privately|directly|right away|straight away||||)
      $nudge
      (tell me|let me know|notify me|alert me|ping me|message me|DM me|warn me)
      (set|create|add|make|schedule|set up|put in|new|I need|I want|can I have|can I get|I'd like) (a|a|me a|) (reminder|alert|nudge|alarm|notification) ... ((for me|||) to [$task](text)|about [$topic](text)|for [$topic](text)|that [$statement](text)|$saying|)
      (reminder|alarm|note to self|nudge|remind) ...(:| -|,| to|) [$task](text)
      (don't let me forget|dont let me forget|make sure I remember|help me remember|I mustn't forget|make sure I don't forget|I need to remember|remember) ... (to [$task](text)|about [$topic](text))
      (could I get|could I have|may I have|can I get) a (reminder|nudge|message) (from you|) ... to [$task](text)
      $nudge ... about [(setting up|renewing|updating|changing|returning|installing|backing up|finishing) $object](text)
      (make sure I|check that I|see that I|get me to|tell me to) [$task](text)
      (I want|I'd like|I need|I would like|id like) to (know|be told|be notified|be alerted|hear|be pinged|find out|be warned|get a message|get a notification|be informed)
      (I want|I'd like|I need) (to be reminded|reminding) ... (to [$task](text)|about [$topic](text))
      (send|give|drop|shoot) me a (quick|little|||) (message|DM|note|reminder|notification|ping|nudge|heads up|heads-up|direct message|Slack message|msg) ... ($saying|to [$task](text)|about [$topic](text)|)
      (send me|message me|DM me|tell me|ping me|say to me) ... [$quoted](text)
      ask me ... (whether|if) [I have (done my reading|eaten|finished the draft|backed up|taken a break)](text)
      (I have to|I need to|I've got to|I must|gotta|need to) [$task](text)(,|.| so| -) (remind me|ping me|nudge me|give me a shout)
      [$note](text)(,|.| -|:) (remind me|reminder|ping me|nudge me)
      (send|DM|message|show|give|ping|slack|forward) me {it}
      (send|forward|DM|pass|push|bring|pass on) {it} to me (here|in chat|on Slack|as a DM|||)
      (tell me|let me know|notify me|alert me|ping me|message me|warn me|remind me|inform me|update me) (about|about|of|with|on|to) {it}
      keep me (posted|updated|informed|in the loop|up to date) (on|about|with) {it}
      (I want|I'd like|can I get|give me|set up) (alerts|notifications|a ping|a heads up|reminders|a message) (for|about|on|of) {it}
      (I want|I'd like|I need) to (know about|hear about|see|be told about) {it}
      remind me ... [($task|$task|not to $task)](text)
      (I wanna know|I'd want to know|I need to hear about it|tell me about it|I want in on it|I'd appreciate a heads up|a nudge would be good|a ping would be great|say something to me|give me the word)
      (send|throw|pass|fire) {it} (my way|over|over to me|along|here|to this chat)
      (tell|prompt|nag|get|ask) me ... to [$task](text)
      (heads up|a heads up|a ping|a nudge|a quick message|notification) (please|pls|would be nice|)
      (I want|I'd like) to be (the first to know|kept informed|told straight away)

  slack.post:
    phrases: |
      $post ... [$quoted](text) (in|to|into|on) $the_channel
      $post [$message](text) (in|to|into|on) $the_channel
      $post [$announcement](text) (in|to) $the_channel
      $post (in|to|into|on) $the_channel ... $saying
      $post (a message|a note|a reminder|a notice|an alert|a warning|a heads up|something|an update|an announcement) (in|to|into|on) $the_channel ... ($saying|$saying|)
      $post (a message|a note|a reminder|a notice) $saying (in|to) $the_channel
      (post|announce|shout|say so|say something|write) (in|to|on) $the_channel
      (tell|notify|alert|warn|ping|message|inform|nudge|update|remind) $the_channel
      (tell|notify|alert|warn|ping|message|remind|ask) $the_channel ... (that [$statement](text)|[$message](text)|[$quoted](text)|$saying)
      (tell|remind|ask|nudge|get) (everyone in|the team in|people in|the folks in||||) $the_channel ... (to [$task](text)|about [$topic](text))
      let (everyone in|the team in|people in|||) $the_channel know (that [$statement](text)|[$message](text)|||)
      (give|send) $the_channel a (heads up|shout|nudge|reminder|message|ping) ... ($saying|)
      (in|to) $the_channel(,|) (post|say|write|announce) [$message](text)
      (post|announce|say) [$message](text) (on Slack|in the channel|in a channel|there|in the same channel|)
      (post|send|put) (a message|something|a reminder) (in|to) (a channel|the channel|our channel|my team's channel|a Slack channel)
      (schedule|set up|I want|I need) a (post|message|announcement|reminder) (in|for|to) $the_channel ... ($saying|)
      {channel} should (get|see|be told) ([$quoted](text)|a message|a reminder)
      (have|get) [$quoted](text) (posted|sent|announced) (in|to) $the_channel
      $post {it} (in|to|into|on) $the_channel
      (forward|copy|repost|cross-post|relay|mirror|pipe|push|echo|route|feed|send|share|pass) {it} (to|into|over to|with|on to) $the_channel
      (tell|notify|alert|warn|ping|update) $the_channel (about|of|with) {it}
      let $the_channel know about {it}
      $post {it} (in|to) $the_channel $saying
      (I want|I'd like|can we have|can we get|get) {it} (posted|shared|to go|to show up|announced|to appear|) (in|to|into) $the_channel
      {it} (to|into|->|should go to|goes to) {channel}
      (post|put|share) {it} in $the_channel
      (mention|flag|note|report) {it} (in|to) $the_channel
      {channel} (should|needs to|ought to) (get|see|hear about|know about|be told about) {it}
      (have|get|I want) $the_channel (reminded|told|pinged|notified) ... (to [$task](text)|that [$statement](text)|)

  email.send_me:
    phrases: |
      $email me
      $email me ... $saying
      $email me ... [$quoted](text)
      $email me ... (to [$task](text)|about [$topic](text)|that [$statement](text))
      $email me a (reminder|note|nudge|heads up|warning|copy|link) ... (to [$task](text)|about [$topic](text)|$saying|)
      (send|drop|shoot|ping|write|fire|pop|give|bung) me (an|a quick|an) (email|e-mail|mail) ... ($saying|to [$task](text)|about [$topic](text)|reminding me to [$task](text)||)
      (send|fire off) (an email|a mail|a message|a note|a reminder) to (me|myself|my inbox|my email|my uni email|my address|my mailbox) ... ($saying|)
      (remind me|tell me|let me know|notify me|alert me|warn me|ping me|nudge me|message me) $by_email
      (remind me|nudge me|tell me) $by_email ... (to [$task](text)|about [$topic](text)|that [$statement](text))
      remind me ... (to [$task](text)|about [$topic](text)) $by_email
      (I want|I'd like|I need|can I get|can I have|set up|send|schedule) an (email|e-mail|email reminder|email alert|email notification) ... ($saying|to [$task](text)|about [$topic](text)||)
      (I want|I'd like) to (be emailed|get an email|get a mail|hear by email|receive an email)
      (email|mail|email reminder|email alert) (please|pls|)
      (email|mail|send) [$quoted](text) to (me by email|my inbox|my email)
      $email me (about|with|||) {it}
      (email|mail|e-mail) {it} to (me|myself)
      (send|forward|deliver|put|drop|push|copy) {it} (to|in|into) my (inbox|email|mailbox|uni email|mail|email address|work email)
      (send me|forward me|tell me about|notify me of|let me know about|keep me posted on) {it} $by_email
      (I want|I'd like|can I get|get) {it} (emailed to me|in my inbox|by email|mailed to me|sent to my email)
      (send me|I want|I'd like) (an email|emails|email alerts) (about|for|with|of) {it}
      {it} (to|->) my (inbox|email)
      (send|fire|get) (an email|a mail) (my way|over|out to me|to me)

  webhook.call:
    phrases: |
      (call|hit|ping|trigger|invoke|poke|curl|fire|request|notify|kick|touch|run) $endpoint
      (call|hit|ping) $endpoint
      (POST|post|send a POST|make a POST|do a POST|do an HTTP POST|send JSON|post JSON|POST some JSON) to $endpoint
      (send|make|fire|fire off|issue|shoot) (a|an) (request|HTTP request|webhook|call|POST request|callback|payload|API call|ping|signed request|web request) (to|at) $endpoint
      (call|trigger|fire|hit|ping) (a|my|our|the) (webhook|endpoint|API|URL|hook|callback)
      (webhook|outgoing webhook|callback|HTTP POST) (to|) [$hook_url](url)
      (tell|let) (our|my|the) (server|system|app|monitoring|dashboard|API) (know|) (at|via|on) [$hook_url](url)
      (kick off|start|trigger|run) (the|my|our) (build|job|sync|deploy|script|backup) (by calling|via|at|with a POST to|by hitting) [$hook_url](url)
      [$hook_url](url) (should be|needs to be|needs|gets) (called|hit|pinged|calling)
      (POST|post|send|forward|push|relay|pipe|pass|deliver|ship) {it} (as JSON|on|||) to $endpoint
      (call|hit|ping|notify) $endpoint (with|for|about|on) {it}
      {it} (to|->) [$hook_url](url)

  ticket.open:
    phrases: |
      $open (a|a new|an) $ticket
      $open (a|a new|an) $ticket ... $saying
      $open (a|an) $ticket ... (to [$task](text)|for [$topic](text)|about [$topic](text))
      $open (a|an) $ticket ... (titled|called|with the title|with the subject|named|with the description) [$note](text)
      $open (a|an) $ticket ...(:| -|) [$quoted](text)
      $open a [$quoted](text) $ticket
      $open (a|an) $ticket ... (asking for|requesting|for) [$it_job](text)
      $open (a|an) $ticket (with|for|to|on) (IT|the helpdesk|the service desk|support|the desk|me) ... ($saying|to [$task](text)|asking them to [$task](text)|)
      (I want|I need|I'd like|have|get|can we get) a $ticket (opened|raised|logged|created|filed) ... ($saying|to [$task](text)|for [$topic](text)|)
      (new ticket|ticket|auto-ticket|make it a ticket|ticket it|recurring ticket) ...(: [$note](text)|)
      (turn|convert|make) {it} into (a ticket|tickets|a helpdesk ticket|support tickets)
      $open (a $ticket|tickets) (for|from|about|out of|with) {it}
      (log|raise|file|report|submit) {it} (as a ticket|as tickets|with the helpdesk|to the service desk|as a support request)
      {it} (should|must|needs to) (become|turn into|open|raise|create) a $ticket
      (open|raise|create|file) (tickets|helpdesk tickets)

  archive.append:
    phrases: |
      (archive|log|save|record|store|keep|bookmark|collect|file away|stash|track|note down|jot down|write down|capture) {it}
      archive {it}
      (archive|log|save|record|store|keep) {it} (for me|for later|somewhere|so I can download them|for my records|so I can look back later)
      (add|append|save|log|put|write|stick|copy|send|file|record|pop|chuck|archive|store|keep|collect|note|dump|drop) {it} (to|in|into|on|onto) $the_list
      (add|append|save|log) {it} to $the_list
      (keep|make|build|start|maintain|compile) (a|a running|me a) (list|log|record|archive|tally|history|spreadsheet|CSV|table) of {it}
      (keep|make|start) a (list|log|archive) (called|named) {list} (of|with|for) {it}
      (keep|make|start) a (list|log|record) of {it} (called|named|in|under) {list}
      (archive|file|save|log|store) {it} (under|as|to|in) {list}
      keep (track|a note|a copy) of {it}
      (I want|I'd like|get) {it} (archived|logged|saved|recorded|kept) (in $the_list|)
      {it} (to|into|->|should go in) $the_list
      (add|append|write|log|put|save|record) (a row|a line|an entry|a record|a note|the time|a timestamp|the date|the details|their name) (to|in|on) $the_list
      (add a row|make a note of it|log it|archive it|keep a record|note it down|write it down|record it)
      {it} (goes|go|should go|belongs|should end up|should be saved|should be added) (in|into|on|to) $the_list
      (log|record|archive|save) {it}
      (save|archive|keep|log|hang on to|hold on to|tuck away|put aside|squirrel away|preserve|list) {it}

  digest.add:
    phrases: |
      (send me|give me|I want|I'd like|can I get|make me|DM me|set up|put together|compile|create) a [$period](when) $digest of {it}
      (send me|give me|I want|I'd like|can I have|message me|make) (a|one|a single) $digest of {it} [$each_period](when)
      [$each_period](when)(,|) (send me|give me|I want|DM me) (a|one) $digest of {it}
      (send me|give me|I'd like) (a|one) $digest [$each_period](when) (of|with|covering) {it}
      (send me|give me|I want|I'd like|a|) (a|) [$period](when) $digest (of|with|for) {it} [$at_time](when)
      (a|) [$period](when) $digest (of|for|with) {it}
      (add|put|include|save|stick|roll|throw|pop|drop|send) {it} (to|in|into) (my|a|the) [$period](when) $digest
      (add|put|include|save) {it} (to|in|for|into) (my|a) $digest ([$each_period](when)|sent [$each_period](when)|that goes out [$each_period](when)||)
      $gather {it} (into|in|as|for) (a|one) [$period](when) ($digest|message|update)
      $gather {it} (into|in|as) (a|one|a single) ($digest|message) [$each_period](when)
      $gather {it} and (send them|send them to me|tell me|message me|send me the lot|give me them|send it over|send me one message|send me a $digest|DM me|let me have them) (all together|in one go|all at once|||) [$each_period](when)
      (summarise|summarize|digest|round up|batch|bundle|recap|sum up) {it} (for me|) [$each_period](when)
      (send me|give me|tell me about|show me) {it} (as|in) (a|one) [$period](when) ($digest|batch|bundle)
      (send me|give me|tell me about) {it} (in one go|all at once|in one message|in a batch|batched up|bundled together|but only|just) [$each_period](when)
      (don't ping me each time, just|instead of one by one,|rather than separate messages,) $gather {it} [$each_period](when)
      (I want|make me|send me|set up|start) a $digest (of|for) {it}
      {it} (as a|in a|->|in my|) [$period](when) $digest
      (collect|gather|save up|bundle) {it} (and|then|,) (send it to me|send them to me|give me the lot|give them to me|send me the list|tell me) [$each_period](when)
      (digest|summary|roundup) of {it}(,|) [$each_period](when)
      (I only want to hear about|only tell me about|catch me up on|brief me on|fill me in on) {it} [$each_period](when)

  nothing:
    phrases: |
      (text|SMS|txt|WhatsApp|iMessage|Telegram|Signal|page|fax|Snapchat) me ... (to [$task](text)|about [$topic](text)|$saying|||)
      text me ... (to [$task](text)|[$quoted](text)||)
      (send|drop|shoot) me (a text|an SMS|a text message|a WhatsApp|a WhatsApp message|a Telegram message|a letter|a postcard|a voice note) ... ($saying||)
      (remind me|tell me|notify me|let me know|alert me|message me|ping me) (by text|by SMS|via WhatsApp|on WhatsApp|by phone|on Telegram|on Discord|on my watch|by text message|on Signal|with a phone call|on Messenger) ... (to [$task](text)||)
      (call|phone|ring|FaceTime) (me|my phone|my mobile|$person|the on-call engineer|07700 900123)
      (give me a|make a|I want a) (ring|call|phone call|wake-up call)
      (call|phone|ring) me (back|) ... about (my password|my account|my laptop|the wifi|my ticket|the printer|my email|$occasion)
      (text|SMS|send a text to|WhatsApp|page) ($person|my phone|my mobile|07700 900456) ... ($saying|)
      (email|mail|e-mail|write to|send an email to|send a mail to) ($person|$person|the whole class|all staff|everyone|my students|the department|$address|$address) ... ($saying|about [$topic](text)||)
      (remind|DM|message|tell|notify|nudge|chase|ping) $person ... (to [$task](text)|about [$topic](text)|$saying|)
      (post|send|put|share|say) ([$quoted](text)|a message|an update) (on|to|in) (Teams|Microsoft Teams|our Teams channel|Discord|the WhatsApp group|Twitter|Facebook|Instagram|LinkedIn|Reddit|Mastodon|my blog|X|Bluesky)
      (tweet|retweet|toot) ([$quoted](text)|about it|the link|something|)
      (turn|switch|put) (on|off) (the|my) (lights|light|lamp|desk lamp|bedroom lights|lab lights)
      (turn|switch|put) (on|off|up|down) (the|my) (heating|fan|kettle|air con|TV|projector|radiator|coffee machine|oven|music|plug|PC)
      (turn|switch|make|flash|blink|dim|set) (the|my) (lights|lamp|smart bulb|Hue lights|office light) (on|off|red|blue|green|to $number%|)
      (set|lower|raise) the (thermostat|temperature|heating|volume|blinds) (to $number|)
      (lock|unlock|open|close|shut) (the|my) (door|front door|windows|garage|blinds|lab|gate|screen)
      (play|start|stop|pause) (some music|my playlist|a song|Spotify|a sound|the radio|a siren|the dishwasher|the vacuum)
      (order|buy|get|book|reserve) (me|us|) (a pizza|a coffee|lunch|a taxi|an Uber|more toner|a train ticket|milk|flowers|a takeaway|the textbook|some shares)
      (book|reserve|cancel|grab) (me|) (a|the|my) (study room|room|desk|seat|meeting room|gym slot|appointment|table|parking space|place)
      (add|put|create|make|schedule) (an event|a meeting|an entry|an invite|a block) (in|to|on) my (calendar|Google Calendar|Outlook calendar|diary)
      (create|make|add|open) a (Trello card|Jira issue|GitHub issue|Notion page|Todoist task|Google Doc|Planner task|Zoom meeting|pull request)
      (reset|change|rotate|renew|unlock|disable) my (password|account|MFA|licence|library books|parking permit|loan)
      (restart|reboot|shut down|wipe|update|patch|fix|power cycle|back up|scan|defrag) (the server|my laptop|my PC|the router|the printer|the lab machines|my files|my OneDrive|the database|my phone|it)
      (approve|accept|block|delete|report|quarantine|release|forward) (the sign-in request|my MFA requests|the sender|spam|suspicious emails|my print jobs|the meeting invite) (for me|yourself|on my behalf|)
      (create|set up|disable|lock|unlock|extend|remove) (their account|my account|a mailbox for them|their licence|my laptop loan|a guest login) (for me|yourself|)
      (install|update|reinstall|reconnect|restart|resubmit|copy|upload|move) (Office|Zoom|the VPN|my job|my files|the recording|my draft) (on my laptop|to OneDrive|to Blackboard|to the shared drive||) (for me|yourself|on my behalf|without asking me)
      (run|execute|launch|install|deploy) (my script|a shell command|the tests|MATLAB|the updates|this Python code|a virus scan|a SQL query)
      (delete|clear|empty|clean out|remove|purge|move|sort) (my inbox|old emails|the message|my downloads|the files|my junk folder|the recycle bin|the post|the logs)
      (print|print out|scan|photocopy) (my notes|the timetable|the handout|a copy|the agenda|my essay|a label)
      (submit|upload|hand in|write|finish|do|mark) my (essay|assignment|coursework|homework|timesheet|attendance|report) (for me|to Turnitin|)
      (pay|transfer|send|top up|donate|sell) (my rent|£$number|money|my print credit|my fees|the invoice|my shares|my card)
      (kick|ban|remove|mute|block|invite|add|promote) (them|that person|the user|the author|$person) (from the channel|to the workspace|to the group|to the mailing list||)
      (react with a thumbs up|add an emoji|pin the message|create a channel|archive the channel|change the channel topic|start a huddle|delete it)
      (set|change|update|turn on|switch on|clear) my (Slack status|status|out of office|auto-reply|do not disturb|wallpaper|profile picture) (to away|to busy||)
      (close|delete|reassign|escalate|reopen|resolve|cancel) (the|my|all my) (ticket|tickets|case)
      (enrol|register|sign|check|clock|log) me (in|up|out|on the module|for the class)
      (mute|silence|locate|lock|vibrate) my (phone|laptop|watch|notifications)
      (give|grant) (them|me|$person) (admin rights|access|a licence|an extension|more storage)
      (text|SMS|WhatsApp|fax|Telegram) me (about|with||) {it}
      (send|forward|text|push) {it} to (my phone by SMS|my mobile|WhatsApp|Telegram|Discord|Teams|my Kindle|my watch)
      (email|forward|mail|send|DM) {it} to ($person|$address|the whole team|all students|my colleagues)
      (save|upload|copy|sync|back up|add|put|move) {it} (to|in|into) (Dropbox|Google Drive|OneDrive|Evernote|Notion|Pocket|a Google Sheet|Google Sheets|SharePoint|Trello|Zotero|Airtable|OneNote|a USB stick)
      (add|put|sync|copy) {it} (to|in|into|on) my (calendar|Google Calendar|Outlook calendar|diary|Spotify playlist)
      (post|share|publish|put|cross-post) {it} (on|to) (Twitter|Facebook|Instagram|LinkedIn|Discord|Teams|our website|my blog|Reddit|X)
      (tweet|print|translate|delete|read aloud|pin|hide|reply to|like|unsend|shred) {it}
      (water|feed|heat|preheat|brew|boil|start|warm up|charge|cool|wash|unlock|arm|mow|vacuum|defrost|ventilate) (the|my) (plants|cat|oven|coffee|kettle|car|room|flat|greenhouse|bike|lawn|alarm system|heater|washing machine) (automatically|for me||)
      (email|mail|remind|message|DM|tell) $person ... (that [$statement](text)|to [$task](text))
      (switch|turn) the (heater|heating|lights|fan|oven|pump|sprinklers) (on|off)
      (phone|ring|call|text|SMS) me
      (save|copy|upload|archive) {it} (to|in) (my|our|) (Dropbox|Google Drive|OneDrive|Notion|Google Sheet|SharePoint)
      (remind|tell|nudge|ping) (Jack|Emma|Omar|Li|Chloe|Ben|him|her|my team|my group|everyone) ... (to [$task](text)|about [$topic](text))
      (send|tell|give|show|message|get|read) me ... (the weather|the weather forecast|the forecast|today's weather|my horoscope|a joke|a motivational quote|the football scores|the train times|the bus times|the canteen menu|the exchange rate|my bank balance|my grades|a random fact|the traffic report|the pollen count)
      (send|tell|give) me (the weather|the weather forecast|the forecast|a joke|a quote of the day|the scores|the share price|the lunch menu|my timetable for the day|a word of the day)
      remind me ... (to [$task](text)|about [$topic](text)) (by SMS|by text|via SMS|on WhatsApp|via WhatsApp|by text message|with a phone call)
