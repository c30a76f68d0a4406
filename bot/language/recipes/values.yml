# Words and slot values that fill the phrases of this folder. Model-written.
#
# One value a line, in the markup of triggers.yml. The names in data/services.yml join the list
# `service`, and those in sources.yml join `source`. The lists of times are in times.yml.

values:
  # Slot values

  channel: |
    #(general|random|lab|it-ops|ops|halls|help|alerts|news|social|announcements|staff|team|dev|support|library|freshers)
    #(chem|bio|physics|maths|cs|law|history|eng|phd|msc|it|net|web|av|desk|hpc|sec)-(team|help|chat|news|alerts|students|staff|2027|ops|lab|group)
    #(cs101|year2|comp_sci|project-x|reading-group|service-desk|rowing|incidents|status|new-starters|wins|outages|tickets|deadlines|digest|email|daily|webhooks)
  url: |
    https://$host/(feed|rss|feed.xml|rss.xml|atom.xml|index.xml|news.rss|blog/feed/|feeds/all.atom|news/rss|releases.atom|rss/cs.LG|?feed=rss2|news|blog|latest)
    (http://|www.|https://)$host/(feed|rss|atom|posts.xml|updates)
  calendar_url: |
    (https|https|webcal)://$host/(calendar.ics|cal/abc123.ics|timetable.ics|deadlines.ics|ical/u/4821|feed/learn.ics|basic.ics|export.ics?token=x9f2|calendar/feed|ical|cal|me.ics)
  hook_url: |
    https://$host/(hook|hooks/deploy|api/notify|webhook|api/v1/events|trigger|build|ping|in/8f3a|alerts|run?job=7|callback|refresh|start|incoming|status|x)
  host: |
    (news|blog|www|api|ci|hooks|status|it|library|learn|my|lab|ops|research|calendar).(uni|campus|college|dept|journal|team).example
  address: |
    (sam|j.patel|office|team|admin|prof.lee|helpdesk|boss)@(uni|dept|mail).example
  source: |
    (IT|sports|campus|library|university|research|security|tech|science|world|student|careers|union|local|business|football|uni|sport) news
    (sports breaking news|breaking news|breaking sports news|BBC news|Hacker News|arXiv|the Guardian|Nature)
    (IT|library|campus|security|careers|research|department|funding|service) (announcements|updates|bulletins|notices|blog|advisories|alerts|newsletter|headlines)
  keyword: |
    $term
    $term
    ("$term"|'$term'|“$term”)
    $term
    $term
    ($term or $term|$term, $term or $term)
  term: |
    (outage|urgent|help|down|broken|deadline|exam|pizza|cake|lunch|fire|error|bug|incident|refund|leak|flood|lost|emergency|deploy|release|cancelled|ticket|reminder)
    (VPN|eduroam|wifi|printer|password|phishing|MFA|Blackboard|Teams|Python|MATLAB|Linux|Windows|GPU|AI|ransomware|Outlook|email)
    (rugby|football|cricket|rowing|funding|scholarships|strikes|parking|graduation|climate|vaccines|elections|housing|maintenance|internships|quantum|genomics|tennis)
    (free food|machine learning|opening hours|exam results|data breach|not working|room change|power cut|Windows 11|tuition fees|help me|on call|open access|locked out|planned maintenance)
    $occasion
    (bus|student|exam|library|campus|data|research|summer|staff|cyber) (routes|fees|dates|hours|safety|jobs|grants|security|closures|events)
  service: |
    (eduroam|wifi|Wi-Fi|VPN|Blackboard|Moodle|Canvas|Turnitin|Outlook|email|Teams|OneDrive|SharePoint|printing|AppsAnywhere|Zoom|Panopto|internet|network|Adobe|MFA|Office|Slack)
    (eduroam|VPN|Blackboard|wifi|email|Teams|printing)
    (student portal|library catalogue|campus wifi|Microsoft 365|Office 365|print service|HPC cluster|Creative Cloud|lecture capture|remote desktop|shared drive|single sign-on|guest wifi|timetable system|mail server|HR system|VLE|printers)
  emoji: |
    :(eyes|tada|fire|star|pushpin|bookmark|white_check_mark|+1|thumbsup|heart|ticket|bug|rotating_light|warning|sos|memo|question|x|rocket|books|email|bell|100):
    :(eyes|tada|star|pushpin|bookmark|ticket|bug):
    (👀|🎉|🔥|⭐|📌|🔖|✅|👍|❤️|🎫|🐛|🚨|⚠️|👍🏽)
    (thumbs up|eyes|fire|star|heart|tick|pushpin|bookmark|tada|rocket|siren|check mark)
  category: |
    (wifi|password|security|printing|email|hardware|blackboard|adobe|appsanywhere|microsoft365|Wi-Fi|phishing|Microsoft 365|MFA|VPN|timetable|Blackboard|Adobe)
  list: |
    $list_name
    $list_name
    ("$list_name"|'$list_name')
  list_name: |
    (reading|outages|papers|ideas|news|links|jobs|bookmarks|todo|members|incidents|research|sport|kudos|downtime|favourites|joiners|deploys|flags|alerts|bugs|deadlines|recipes|history|starters|wins|watch)
    (to read|read later|good ideas|lab notes|new members|ticket history|security log|useful links|to-do|exam prep|job hunt|thesis sources|feature requests)
  lead: |
    $duration
    $duration
    (a day|an hour|a week|the day|the night|the morning|one day|two days|24 hours|15 minutes|half an hour|48h|3 days|10 mins|the evening)

  # What a message says

  task: |
    $verb $object
    $verb $object
    $verb $object $detail
    $verb $object and $verb $object
    (call|ring|phone|text|email|message|visit|meet|chase|thank|pay|reply to|write to|ping|remind|tell|ask) $person (back|about $topic|$detail|||)
    (stretch|eat|sleep|revise|study|breathe|leave|submit|log off|stand up|go home|drink water|take a break|go to bed|get up|clock out|hydrate|vote|practise|run|meditate|go outside|wake up)
    (go|head|walk|get|drive|cycle|come back) to (the gym|class|the lab|the library|my lecture|the dentist|work|the station|training|the seminar|choir)
    (take|put) (the bins|the rubbish|the recycling|the washing|the samples|the chicken|the cake) (out|in|out of the freezer|in the oven)
    (turn off|switch off|turn on|shut down|restart|lock|unplug) (the lights|the oven|the heater|the incubator|the server|my laptop|the centrifuge|the lab)
    (check|see|ask|find out) (if|whether|when) (the wifi is back|my grades are out|the results are in|the room is free|the job finished|$person replied|the VPN works|the shop opens)
    (open a ticket|post the agenda|email the minutes|send an email|archive my mail|update my ticket|read the news|check the feed|save my work|change my password|reset my password|post the letter|log my hours|send the summary)
    (prepare|book|print|plan|write|send|prep for|confirm) (the weekly report|the Monday meeting|next week's slides|the 9am lecture|tomorrow's seminar|my monthly return|the daily log|Friday's quiz|the week|my day|the annual review)
    (sign up for|register for|apply for|look into|pay for|revise for|get ready for|leave for|work on|think about|follow up on|start on|dial in to|log in to) $topic
    (read|finish|revise|print|do) (chapter|section|question|page|part|problem sheet|unit) $number
    (send an email to|send a text to|pick up|talk to|get back to|send the notes to) $person
    (set an alarm|get ready for bed|set up the room|give $person the keys|get my laptop fixed|make an appointment)
    $it_chore
    $it_chore
  # These are the subjects of help articles too, so they teach that the subject does not make a question.
  it_chore: |
    (set up|sort out|turn on|turn off|switch off|update|test|check|remove|redo) (my out of office|my auto-reply|mail forwarding|my inbox rules|MFA|two-factor|the authenticator|eduroam|the VPN|my email signature|OneDrive sync|disk encryption)
    (install|reinstall|update|uninstall|activate|renew|download) (Office|Photoshop|Acrobat|MATLAB|NVivo|Zoom|the antivirus|the printer driver|my Adobe licence|the Windows updates|the VPN client) (on my laptop|on the lab PCs|||)
    (change|reset|renew|update) my (uni password|expiring password|recovery phone number|SSH key|software licence|laptop loan)
    (top up my print credit|clear out my mailbox|return the loan laptop|report that phishing email|submit to Turnitin|upload the Panopto recording|release my print job|share the Zoom link|back up my OneDrive|open the Blackboard test|collect my poster|get a guest wifi code)
  it_job: |
    (the printer|the projector|the docking station|the lab PCs|my monitor|the wifi in our office|the shared mailbox|the loan laptops) to be (serviced|looked at|replaced|cleaned|updated|tested)
    (Stata|MATLAB|Acrobat|the updates|new toner|a second screen) to be (installed|ordered|set up) (for me|in the lab|on our machines|)
  verb: |
    (submit|check|send|finish|renew|return|book|buy|print|pay|collect|update|review|back up|clean|water|feed|take|bring|pack|order|cancel|upload|sign|read|write|start|test|charge|move|fill in|hand in|pick up|drop off|do|get)
    (rotate|replace|inspect|patch|audit|restock|empty|defrost|calibrate|approve|mark|proofread|export|file|log|prepare|tidy|wash|grab|fetch|chase|claim|complete|refill|top up|swap|verify|reboot|record|post|share|attend|join|watch|change|add|make|put away|sort out|look at)
  object: |
    (my|the|the|our) $noun
    (my|the|the|a|some|your) $noun
    $noun
  noun: |
    (essay|timesheet|report|coursework|dissertation|thesis draft|library books|lab report|slides|form|rent|laundry|plants|cat|meds|tablets|passport|laptop|charger|keys|notes|assignment|application|abstract|poster|invoice|expenses|milk|groceries|bike|parcel|prescription|lunch|umbrella|homework)
    (backups|certificates|toner|logs|licences|projector|servers|firewall rules|UPS|rota|queue|fridge|freezer|cell cultures|samples|gel|microscope|fume hood|printer paper|fire alarm|loan laptops|first aid kit|spare keys|SSL cert|disk space|agenda|minutes|budget|register|references|reading|inbox|calendar|tickets|password|wifi router)
    (ethics form|parking permit|bus pass|student card|grant proposal|risk assessment|marking|feedback|travel claim|module choices|train tickets|gym kit|conference fee|phone bill|reading list|safety training|progress report|council tax|VPN client|Blackboard quiz)
  detail: |
    (to|for|with|from) $person
    (in|at|from|to|for) the (lab|library|office|shop|post office|kitchen|server room|seminar|meeting|printers|front desk|car park|pharmacy)
    (on|to|in|from) (Blackboard|Turnitin|OneDrive|Teams|the portal|room $number|B$number|level $number|Moodle)
    (before I leave|before class|before the deadline|after the lecture|for the trip|again|properly|online|before it closes|on the way home|before it expires)
  topic: |
    (the|my|our) $occasion
    (the|my) $noun
    $occasion
    (the|my) $occasion (with $person|in room $number|at the library|deadline)
    (mum's birthday|Sam's leaving do|labs|bins|rent|office hours|stand-up|timesheets|revision|payday|the dentist|patching|toner checks)
  occasion: |
    (meeting|seminar|exam|lecture|tutorial|viva|supervision|interview|appointment|deadline|quiz|workshop|team meeting|lab session|fire drill|open day|careers fair|book club|yoga|football practice|group project|presentation|dentist appointment|safety check|audit|rehearsal|coffee morning|retro|pub quiz|induction|maintenance window)
  statement: |
    (the|my|our) ($occasion|$noun) (is due|is cancelled|has moved|starts soon|is ready|needs doing|is overdue|is on|closes soon|has arrived|needs checking|is about to start|expires soon|is in room $number)
    (timesheets|reports|forms|applications|marks|abstracts|expenses|nominations|library books) are (due|due today|due tomorrow|open|in|late|due on Friday|due by 5)
    (I have|I've got|we have|there's|there is) (a|an) $occasion (soon|coming up|with $person|)
    (it's|its|it is) (time to $task|bin day|payday|time for $occasion|my turn to cook|nearly the weekend|home time)
    (I need to|I should|we need to|I have to|everyone should|you need to) $task
    ($service|it|the build|the job|the server|the lab|the office|the kitchen) (is down|is back|is closed|is done|has finished|failed|is working again|is open|is being looked at)
    (we know|we're on it|we are looking into it|someone needs help|something broke|a new person joined|there is cake|all is well|coffee is ready)
  announcement: |
    (stand-up|standup time|good morning|hello|welcome|lunch|coffee time|happy Friday|all clear|heads up|time to go home|welcome aboard|hi there|well done|cake in the kitchen|morning all|back online|deploy done|tea break|last orders)
    $occasion (time|now|today|in 10 minutes|at $clock|starts now|tomorrow|in room $number|this afternoon)
    (please|don't forget to|remember to|time to) $task
    (welcome|hi|hello|morning)(,|!) (please read the pinned post|say hello|glad you're here|introduce yourself)
    (any blockers|who's in today|what did you do this week|anyone for lunch|how is it going)(?|)
  note: |
    $task
    $task
    $topic
    $statement
    $quoted
  quoted: |
    ("$said"|"$said"|'$said'|'$said'|“$said”|‘$said’)
  said: |
    ($task|$statement|$announcement|$announcement|$topic)(|||!|.)
  message: |
    $quoted
    $quoted
    $announcement
    $statement
  person: |
    (mum|dad|Sam|Priya|Alex|Tom|Dr Chen|Prof Okafor|Maria|John|grandma|@jo|@dave|Aisha|Bob|Sarah|HR|finance|the landlord|the bank|the dean|the registry)
    my (supervisor|tutor|manager|boss|flatmate|lecturer|mum|sister|partner|friend|lab partner|advisor|colleague|parents)

  # Wordings that many phrases share

  whenever: |
    when
    when
    when
    (whenever|if)
    (whenever|if)
    (every time|each time|any time|anytime|as soon as|once|the moment|everytime|the minute|next time|if ever|the second|wen)
  watch: |
    (watch|monitor|keep an eye on|track|check|keep tabs on|keep watching|scan)
  someone: |
    (someone|someone|somebody|anyone|anybody|a student|a person|people|a user|a colleague|sb)
  newcomer: |
    (someone|somebody|anyone|someone new|a new member|a new person|a newcomer|a student|a new starter|a user|somebody new|a person|a new colleague|a fresher)
  the_channel: |
    {channel}
    {channel}
    {channel}
    {channel}
    {channel}
    {channel}
    (the|our|the Slack channel|channel) {channel} (channel|)
    the [(general|lab|random|ops|staff|announcements|helpdesk|social|it-ops)](channel) channel
  in_channel: |
    (in $the_channel|in $the_channel|on $the_channel|anywhere|in any channel||||)
  the_service: |
    (the|the|our|||||) {service}
    (the|||) {service} (service|system|||||)
  feed: |
    (the||) {source}
    (the|our|) {source} (feed|feed|RSS|RSS feed|site|page|)
    {url}
    {url}
    (the feed|this feed|the RSS feed|the blog|the Atom feed|this RSS|my feed|the podcast) (at|) {url}
  item: |
    (item|post|article|story|entry|headline|update|episode|paper|announcement|blog post|release|piece)
  items: |
    (items|posts|articles|stories|entries|headlines|updates|episodes|papers|announcements|blog posts|releases)
  about: |
    ((about|about|mentioning|on|that mentions|containing|with the word|matching|related to|regarding|to do with|involving) {keyword}|with {keyword} in (the title|it)|(but|) only (if it mentions|the ones about|about) {keyword}|||||)
    ((about|mentioning) {keyword}||)
  calendar: |
    [$calendar_url](url)
    [$calendar_url](url)
    (my|this|the|our) (calendar|timetable|iCal feed|Blackboard calendar|course calendar|team calendar|ics|deadlines calendar|rota) (at|) [$calendar_url](url)
    (my|the|our) (calendar|timetable|Outlook calendar|Google calendar|Blackboard calendar|iCal)
  event: |
    (event|event|deadline|deadline|lecture|meeting|class|assignment|exam|entry|appointment|session|seminar|shift|booking|due date|item|thing)
  events: |
    (events|events|deadlines|deadlines|lectures|meetings|classes|assignments|exams|entries|appointments|sessions|shifts|due dates|things)
  before: |
    (before|before|before|before|ahead of|prior to|in advance of|b4)
  hook: |
    (webhook|webhook|webhook|web hook|hook|webhook URL|secret URL|incoming webhook|endpoint|secret link|trigger URL|inbound hook|private URL|recipe URL|callback URL|HTTP endpoint)
  caller: |
    (my|our|the|a) (script|CI|build server|cron job|pipeline|Raspberry Pi|app|monitoring|training job|backup job|sensor|cluster job|code|server|form)
    (something|someone|anything|Jenkins|GitHub|Grafana|GitLab|Zapier|Nagios|an external system)
  give_me: |
    (give me|make me|create|I need|I want|set up|generate|make|can I have|can I get|I'd like|get me)
  my_ticket: |
    my (ticket|ticket|ticket|helpdesk ticket|support ticket|IT ticket|case|support request|open ticket|request|support case)
    (the ticket I (raised|opened|logged|submitted)|my (laptop|wifi|printer|password) ticket|my ticket about (the VPN|my laptop|printing)|ticket $number|a ticket of mine|my ticket INC00$number)
  chat: |
    (conversation|conversation|chat|chat|convo|query|question|case|issue|enquiry|helpdesk chat|request)
  chats: |
    (conversations|conversations|chats|chats|convos|queries|questions|cases|issues)
  nudge: |
    (ping|nudge|message|DM|tell|notify|alert|warn|poke|prod|buzz|nag|bug|prompt|msg|pester|inform|chase|slack|remind|update) me
    (let me know|lmk|give me a (shout|nudge|heads up|heads-up|poke|prod|ping|buzz|yell|kick)|drop me a (line|note|message)|shout|shout at me|holler|holler at me|hit me up|get in touch|flag it to me|jog my memory|get back to me|yell at me|tip me off|clue me in)
    (lmk|lemme know|bug me|nag me|ping me|tell me)
    (give me a (bell|holler|wave|tap|prompt|reminder|warning)|drop me a (DM|ping)|keep me in the loop|wake me up|sound the alarm|flag me down)
  saying: |
    (saying|saying|saying|that says|with|with the text|with the message|reading|to say|which says|with the words|and say) [$message](text)
    (saying|with|saying:|with the note|:) [$quoted](text)
    (saying|saying that|to say|to say that) [$statement](text)
    (saying|:|:) [$task](text)
  post: |
    (post|post|post|post|send|put|say|announce|share|drop|write|publish|stick|pop|broadcast|chuck|shout)
  email: |
    (email|email|email|e-mail|mail|mail)
  by_email: |
    (by email|via email|by mail|over email|by e-mail|in an email|through email|on my email|with an email)
  endpoint: |
    [$hook_url](url)
    [$hook_url](url)
    (the|my|our|this) (webhook|endpoint|URL|API|hook|server|deploy hook|service) (at|) [$hook_url](url)
  open: |
    (open|open|raise|raise|create|log|file|submit|make|put in|start|generate|cut|lodge|auto-create|add)
  ticket: |
    (ticket|ticket|ticket|ticket|helpdesk ticket|support ticket|IT ticket|service desk ticket|case|support request|job with the helpdesk|incident ticket|service request|maintenance ticket)
  the_list: |
    (my|my|the|a|our) {list} (list|list|list|archive|log|sheet|collection)
    (a|my|the) (list|archive|log) (called|named|titled|) {list}
    (my|a|the) (list|archive|log|downloadable list|spreadsheet|CSV|records|saved items)
  digest: |
    (digest|digest|digest|summary|summary|roundup|round-up|recap|rundown|briefing|wrap-up|overview|bundle|catch-up)
  gather: |
    (collect|gather|bundle|batch|batch up|save up|round up|group|roll up|compile|combine|hold|bundle up|gather up|pile up|lump)

  # What people say around a request

  opening: |
    (please|pls|plz|can you|could you|can u|would you|will you|could you please|can you please|kindly|just)
    (hi|hey|hello|ok|right|so|yo|hiya|morning|hey bot|hi there|also|oh and|actually|um|Deskhand)(,|!|) (can you|could you|please||)
    (I want you to|I'd like you to|I need you to|is it possible to|would you mind if I asked you to|any chance you could|is there a way to|would it be possible to|I was wondering if you could|do me a favour and|be a star and|it would be great if you could|are you able to|how do I get you to)
    (new recipe|recipe|automation|new rule|set this up|make a recipe|create an automation|quick one|one more thing|automate this)(:|,| -)
    (set up a recipe to|create an automation to|make a rule to|set something up to|automatically|from now on|going forward|in future|make it so you|set it up so that you|always)
  closing: |
    (,|) (please|pls|thanks|thx|ta|cheers|thank you|plz|for me|if you can|if possible|would you|ok|if that's ok|automatically|from now on)(|||?|!|.)
    (.|?|!) (Thanks|Thank you|Cheers|Many thanks|Is that possible?|Can you do that?|That would help a lot|Much appreciated|🙏)
  aside: |
    (I keep forgetting|I always forget|my memory is terrible|I'm hopeless at remembering things|I will forget|I'm so forgetful|I never remember|I forgot last time|I'm useless with dates|my brain is fried)
    (I'm|I am|we're|im) (really busy|swamped|on call|away a lot|in the lab|snowed under|working from home|new here|in meetings|covering the desk|revising|travelling|on leave) (this week|today|all day|at the moment|this term|these days||)
    (I don't want to miss it|I keep missing things|we keep missing these|I'm tired of checking|I can't keep refreshing|nobody ever notices|it's important|I hate checking by hand|I rarely look at Slack|it saves me looking|the team needs to know|I get too many notifications)
    (I got locked out last time|my password ran out last term|I lost a week of work once|my licence lapsed without warning|my mailbox filled up again|I was fined for a late laptop|my deadline is close|I'll only get distracted)
    (sorry to bother you|not sure if you can do this|this might be a long shot|quick favour|bit of an odd one|hope this makes sense|long story|my supervisor asked for this|I run the society|I look after the lab|I've got a lot on|things are hectic)
