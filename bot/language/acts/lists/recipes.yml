# Lists that fill the `{gaps}` in the examples about recipes. Model-written.
#
# `[words](label)` marks what the tagger of corrections should find:
#   name_words    which recipe is meant          kept_words    a recipe that is to be left alone
#   new_when      the time that is wanted        old_when      the time that it replaces, or that is to go
#   more_when     a time to add                  kept_when     a time that stays, or is only mentioned
#   later_when    a delay                        earlier_when  the opposite
#   start_when    the first day of a series      end_when      its last
#   new_text      a dictated message             new_words     a new subject or keyword
#   old_words     words that are replaced        more_words    words to add
#   cut_words     words to take out
#   new_way       how it should arrive           old_way       how it should not
#   new_list      a list's name                  old_filter    a filter to drop
#   unused_words  a second request, which has to wait
#   aside_words   a reason, other chat, or what was taken back in the same breath

r_noun: |
  (gym|rent|bins|timetable|laundry|dentist|essay|tablets|meds|plants|yoga|choir|football|library|timesheet|shopping|swimming|revision|lab|seminar)
  (vitamins|recycling|backup|piano|tutorial|insulin|groceries|coursework|running|payday|stretching|bus|water|cat|thesis|netball|phone|car|visa|parcel)
  (VPN|wifi|email|printing|password|Blackboard|eduroam|Teams|news|sports|outage|calendar|webhook|deadline|exam|standup)
  (library books|phone bill|bin day|lab report|call mum|IT news|sports news|team meeting|book club|water the plants|dog walk|study group|council tax|gym session|pay rent|Spanish practice)
  (hoovering|ironing|dishes|compost|guitar|violin|karate|pilates|hockey|rowing|climbing|badminton|jogging|cycling|meditation|journal|flashcards|reading|volunteering|physio)
  (antibiotics|inhaler|eye drops|pill|medication|prescription|optician|haircut|vet|hamster|fish|rabbit|oven|freezer|meter|budget|invoice|loan|insurance|railcard)
  (grandad|mum|dad|nan|auntie|supervisor|tutor|landlord|dissertation|quiz|lecture|placement|rehearsal|society|bedtime|breakfast|dinner|packed lunch|meal prep|food shop)
  (driving lesson|electricity bill|gas meter|bus pass|weekly shop|bike lights|cat litter|problem sheet|reading group|feed the cat|take my pills|call home|ring gran|wash my kit|clean the kitchen|charge my laptop)
r_thing: |
  (some butter|some more milk|a card|a few bananas|noodles|parmesan|beans|a towel|the receipt|my goggles|bin bags|nan)
  (rice|pasta|milk|bread|eggs|coffee|tea|apples|stamps|paper|batteries|shampoo|flour|cheese|onions|ink|soap|tofu|lemons|juice)
  (mum|dad|gran|Sam|Priya|Tom|Aisha|Dr Chen|my sister|my brother|my tutor|the landlord|the bank|the doctor|the dentist|the vet|Maria|Leo)
  (chemistry|physics|maths|history|biology|essay|report|slides|poster|laptop|charger|passport|keys|umbrella|tennis|rugby|phishing|exams|parking|recycling)
  (oat milk|brown bread|the blue folder|room 12|chapter 4|the lab report|green bin|cat food|the reading list|my gym kit|£40|page 20)
  (yoghurt|cereal|potatoes|carrots|chicken|salmon|lentils|olive oil|toothpaste|loo roll|washing powder|paracetamol|light bulbs|envelopes|flowers|biscuits|crisps|tomatoes|garlic|honey)
  (grandpa|granny|auntie Sue|uncle Raj|Mr Okafor|Professor Hale|Dr Novak|Ms Ito|Jess|Omar|Mei|Kasia|my flatmate|my cousin|my manager|the pharmacy|the optician|the plumber|the council|the nurse)
  (a presentation|the worksheet|my portfolio|the abstract|a cover letter|the problem set|my CV|the consent form|the proposal|the bibliography|statistics|economics|French|anatomy|the quiz|the survey)
  (squash|pilates|hockey|running|boxing|karate|rowing|ballet|the herbs|the orchid|the rabbit|the goldfish|antibiotics|iron tablets|eye drops|the gas bill|the deposit|the boiler|towels|bedding)
  (almond milk|wholemeal flour|the black bin|glass recycling|a birthday cake|my student card|lab goggles|the spare key|vitamin C|printer ink|hay fever pills|football boots|a phone charger|the red notebook)
r_verb: |
  (buy|get|collect|return|renew|print|post|sign|email|ring|text|visit|cancel|book|pay|wash|feed|submit|start|finish|order|pack|check|clean)
r_task: |
  (buy|get|bring|order|collect|pick up|pack|return|find|cook|print|check) {r_thing}
  (call|ring|email|text|phone|meet|visit|pay|thank|message|chase|reply to) (mum|dad|gran|Sam|Priya|my tutor|my supervisor|the landlord|the bank|the GP|the garage|student finance)
  (submit|finish|hand in|start|proofread|upload|renew|sign|send|cancel|book|change|back up|update) (my|the) (essay|report|form|timesheet|passport|railcard|application|slides|subscription|bedsheets|password|thesis)
  (go to|leave for|get ready for|prepare for|revise for|pack for) (the gym|class|the lab|training|my shift|the seminar|the exam|choir|the airport|the interview)
  (water the plants|take the bins out|take my tablets|feed the cat|do the laundry|stretch|drink water|pay the rent|walk the dog|defrost the chicken|put the recycling out|go for a run|lock the lab|charge my phone|stop scrolling|leg day|time for bed)
  (call|ask|tell|email|text) (mum|dad|Jo|my tutor|the office|Ben) about (Sunday lunch|the Friday deadline|the 9am lecture|Monday's seminar|the weekend|the deposit|tomorrow's trip|the extension)
  (book|buy|confirm|prepare|print) (the 6pm train|tickets for Saturday|the Tuesday slot|notes for Monday's class|a table for 4|2 pints of milk)
  (buy|get|bring|pack) {r_thing} and {r_thing}
  {r_verb} {r_thing}
  {r_verb} {r_thing} (from|for|with|at) (the chemist|Lidl|the post room|reception|the library|the porters|my flatmate|the trip|the seminar|the co-op)
  (hoover my room|empty the dishwasher|hang up the washing|descale the kettle|top up the meter|lock the bike|move the car|turn the heating down|put the slow cooker on|change my contact lenses|do my physio exercises|practise the piano|log my hours|read chapter 3|apply for the bursary|register for modules|transfer the deposit|wish Ana luck)
  (take out the glass|bring the washing in|switch off the iron|go to bed|get off my phone|eat something|do ten press-ups|write 500 words|revise my flashcards|check my bank balance|send the invoice|top up my bus pass|fill in the survey|pick up my prescription|water the basil|clean the hob|go climbing|meet the study group)
  (email|message|text|mail|call) (Dr Rao|the module leader|my group|the letting agent|admissions|Jess|the coach) (about {r_thing}|the draft|my notes|back)
r_timed_task: |
  {r_task} (before|by|for|after|ahead of) ({r_weekday}|{r_clock}|tomorrow|tonight|the weekend|the {r_nth}|next week|{r_weekday} {r_clock})
  ({r_noun}|{r_thing}) (due|is due|closes|starts|is|ends|expires|arrives) (at {r_clock}|on {r_weekday}|tomorrow|today|tonight|{r_weekday}|in an hour|in 2 days|this week)
  ({r_weekday}|morning|evening|weekly|daily|monthly|{r_weekday} night|{r_clock}) ({r_noun}|quiz|run|class|meds|check-in|club|shop|call|lecture)
  {r_verb} ({r_weekday}'s|tomorrow's|this week's|next month's|tonight's|the {r_clock}|the {r_weekday}) (reading|notes|tickets|rota|dinner|bus|slides|homework|rent)
  {r_verb} {r_thing} for (the {r_clock} lecture|{r_weekday}'s match|{r_weekday} dinner|the {r_weekday} lab|the May ball|week 6|the March exam)
  (take 2 tablets|do 20 minutes of reading|stretch for 10 mins|run for half an hour|one hour of revision|pay 450 by the 1st|book room 4 for 2pm|leave now for the 8:15|bins out tonight|last day to enrol|ask about the 12th|catch the 5.40 train)
r_weekday: |
  (Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday)
  (monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  (mon|tues|tue|wed|weds|thurs|thu|fri|sat|sun)
r_weekdays: |
  (Mondays|Tuesdays|Wednesdays|Thursdays|Fridays|Saturdays|Sundays|mondays|thursdays|fridays|weekends|weekdays)
r_nth: |
  (1st|2nd|3rd|5th|9th|12th|15th|20th|22nd|25th|26th|28th)
r_day: |
  {r_weekday}
  {r_weekday}
  {r_weekday}
  {r_weekdays}
  (tomorrow|today|tonight|tmrw|next {r_weekday}|this {r_weekday}|the day after tomorrow|next week)
  the {r_nth}
  (the {r_nth} of April|{r_nth} March|March {r_nth}|12 May|{r_weekday} the {r_nth})
  (next|this|this coming) {r_weekday}
  (wensday|thrusday|tuseday|firday|saterday|tommorow|tomoz|2moro)
r_clock: |
  (1|2|3|4|5|6|7|8|9|10|11)(am|pm|pm| pm| am)
  (6|7|8|9|10|11)(:30|.30|:15|:45)(am|pm|pm|)
  (07:00|08:15|13:00|15:38|17:30|18:00|19:45|21:00|noon|midday|midnight)
  (4|5|6|7|8|9|10|11)
  (half past 7|half 8|quarter to 9|ten|eight|7 in the evening|9 in the morning|6 o'clock|10 at night|seven thirty)
  (half past|quarter past|quarter to|half past|ten past|twenty to|on the hour|20 past)
  (half six|half nine|quarter past 8|3 o clock|7ish|around 8pm|6 30|4 in the afternoon|8 of the morning|1830|7.15 pm|9 p.m.|ten to five|12:30)
  (9am|2pm|6pm|10:30|8|noon) (New York|Paris|Tokyo|Lagos|Delhi|Berlin|UK|Beijing) time
r_part: |
  (morning|evening|afternoon|am|pm|night)
r_repeat: |
  (every day|daily|weekly|monthly|every week|every month|every weekday|weekdays only|fortnightly|every other week|every two weeks|every 3 days|every 2 hours|just once|a one-off)
  (every|every other|each) {r_weekday}
  (every {r_weekday}|every day|weekdays|{r_weekdays}) at {r_clock}
  ({r_weekday} and {r_weekday}|{r_weekdays} and {r_weekdays}|{r_weekday}, {r_weekday} and {r_weekday}|the last day of the month|the {r_nth} of each month|the first {r_weekday} of the month)
r_time: |
  {r_clock}
  {r_clock}
  {r_day}
  {r_day}
  {r_day} (at|at|) {r_clock}
  ({r_clock} on {r_weekday}|{r_clock} tomorrow|{r_weekday} morning|tomorrow evening|{r_weekday} evening at {r_clock})
  {r_repeat}
r_at_time: |
  at {r_clock}
  on ({r_weekday}|{r_weekdays}|the {r_nth})
  (on {r_weekday}|tomorrow|on {r_weekdays}) at {r_clock}
  {r_repeat}
  (in 2 hours|in 45 minutes|in the evening|in the morning|tomorrow|tonight|in half an hour)
r_length: |
  (an hour|half an hour|30 minutes|15 mins|10 minutes|2 hours|two hours|a day|two days|a week|one hour|45 min|1 hour|3 days)
  (20 mins|half hour|5 minutes|a quarter of an hour|one day|2 days|an hour and a half|ninety minutes|1 week|three hours)
r_until: |
  for (a week|two weeks|3 days|a month|a fortnight|the next 2 weeks|10 days|a couple of weeks|one week|the rest of the week|this week|the rest of the month)
  (until|till|til) ({r_weekday}|next {r_weekday}|the {r_nth}|April|{r_nth} March|next week|the end of the month|after Easter|tomorrow)
  (this week|over Easter|for the holidays|while I'm away|until further notice|for a few days|during reading week|until I'm back|for the next fortnight|over the weekend|till term starts|for a month or so)

r_new: |
  [{r_time}](new_when)
r_new_at: |
  [{r_at_time}](new_when)
r_new_day: |
  [{r_day}](new_when)
r_new_clock: |
  [{r_clock}](new_when)
r_new_part: |
  [{r_part}](new_when)
r_new_repeat: |
  [{r_repeat}](new_when)
r_old: |
  {r_old_day}
  {r_old_clock}
r_old_day: |
  [{r_day}](old_when)
r_old_clock: |
  [{r_clock}](old_when)
r_old_part: |
  [{r_part}](old_when)
r_old_repeat: |
  [(every day|daily|weekly|every week|monthly|once|every {r_weekday})](old_when)
r_more: |
  [({r_weekday}|{r_weekdays}|{r_weekday}|{r_clock}|the {r_nth}|{r_weekday} and {r_weekday})](more_when)
r_kept: |
  [({r_weekday}|{r_weekdays}|{r_clock}|today|tomorrow)](kept_when)
r_later: |
  [{r_length}](later_when)
r_earlier: |
  [{r_length}](earlier_when)
r_limit_day: |
  ({r_nth} March|{r_nth} April|the {r_nth} of May|June {r_nth}|next week|next {r_weekday}|the {r_nth}|April|next month|the end of May|the end of April|end of June|the end of the month|tomorrow)
r_start: |
  [{r_limit_day}](start_when)
r_end: |
  [{r_limit_day}](end_when)
r_pause_end: |
  [{r_until}](new_when)
r_text: |
  [{r_task}](new_text)
  [{r_task}](new_text)
  [({r_thing}|{r_noun} time|don't forget {r_thing}|{r_noun} is due|{r_noun} now!)](new_text)
  "[{r_task}](new_text)"
  [{r_timed_task}](new_text)
  [{r_timed_task}](new_text)
  '[({r_task}|{r_timed_task})](new_text)'
r_new_task: |
  [{r_task}](new_words)
  [{r_timed_task}](new_words)
r_old_task: |
  [{r_task}](old_words)
r_new_thing: |
  [{r_thing}](new_words)
r_old_thing: |
  [{r_thing}](old_words)
r_new_verb: |
  [{r_verb}](new_words)
r_old_verb: |
  [{r_verb}](old_words)
r_cut_thing: |
  [({r_thing}|{r_thing}|urgent|please)](cut_words)
r_more_thing: |
  [({r_thing}|{r_thing}|{r_thing} and {r_thing})](more_words)
r_more_task: |
  [{r_task}](more_words)
r_way: |
  [(email|email|e-mail|mail|message|DM|text|WhatsApp|ping|call)](new_way)
r_by_way: |
  [(email|email|e-mail|mail|chat|SMS|text|WhatsApp|Slack)](new_way)
r_old_way: |
  [(email|email|e-mail|mail|message|text)](old_way)
r_by_mail: |
  (by|via|as an|in an|through|over|as|to my|with an) [(email|email|e-mail|mail)](new_way)
  (to|in|into) my (uni|university|student|||) [(inbox|email|mailbox|mail)](new_way)
  to my (uni|university|student|college) [address](new_way)
r_by_chat: |
  [(here|in chat|in this chat|on here|in the chat)](new_way)
  (as a|by|with a) [(message|chat message|DM|ping|message here)](new_way)
r_route: |
  {r_by_mail}
  {r_by_mail}
  {r_by_mail}
  {r_by_chat}
  {r_by_chat}
  (by|via|as a|on|to my) [(SMS|text|WhatsApp|phone|mobile|text message)](new_way)
r_old_route: |
  (by|an|via|as an|the|) [(email|e-mail|mail)](old_way)
  (a|by|in|as a|the) [(message|chat message|chat)](old_way)
  [(here|in this chat|on here)](old_way)
r_sent: |
  [(emailed|emailed|e-mailed|mailed|messaged|texted)](new_way)
r_way_why: |
  [(I never check this chat|I always miss chat messages|I don't read my email|my inbox is overflowing|emails get buried|I check my mail more often|I close this tab|I get too many emails|I live in Outlook|I won't be logged in here|mail goes to my junk|I only see emails at work)](aside_words)
r_channel: |
  #(lab|ops|general|halls|news)

r_name: |
  [{r_noun}](name_words)
r_time_name: |
  [({r_weekday}|{r_weekday}|morning|evening|daily|weekly|monthly|9am|6pm|{r_weekday} {r_noun}|morning {r_noun}|weekly {r_noun})](name_words)
r_kind: |
  (one|one|one|reminder|reminder|reminder|reminders|alert|recipe|digest|thing|notification|alarm|nudge|ping)
r_recipe: |
  (whichever one|the one that|the reminder that|the one which|whatever) (goes off|fires|comes|is|runs) (on|at|every) [({r_weekdays}|{r_weekday}|9am|7pm)](name_words)
  the (one|reminder) (on|at|for) [({r_weekdays}|{r_weekday}|8am|6pm|the {r_nth})](name_words)
  the {r_name} {r_kind}
  the {r_name} {r_kind}
  the {r_name} one
  my {r_name} (reminder|reminder|reminders|alert|digest|one|recipe|notifications)
  {r_name} (reminder|one|reminder|)
  (the|that|my) (one|reminder|reminder|alert) (about|for|about the|for the|for my|about my) {r_name}
  (the|my) (reminder|one that tells me|one reminding me) to [{r_task}](name_words)
  (the|my) {r_time_name} (one|reminder)
  (the|) {r_name}
  (number|recipe|reminder|no.) [(1|2|3|4)](name_words)
  the [(first|second|third|last|other)](name_words) (one|one|reminder)
  my {r_name} {r_kind}
  (the|my) (one|reminder) (about|for|regarding|concerning) [(calling|phoning|watering|paying|taking|feeding|emailing|buying|returning|washing) {r_thing}](name_words)
r_it: |
  {r_recipe}
  {r_recipe}
  {r_recipe}
  (it|it|that|that one|this one|the reminder|my reminder)
r_all: |
  (everything|all of them|them all|all my reminders|all reminders|all|both|both of them|all my recipes|the lot|every reminder)
r_spared: |
  the [{r_noun}](kept_words) (one|one|reminder)
  (the|my|) [{r_noun}](kept_words)
r_list: |
  (my|the) (reading|sport|backups|papers|change log|new starters|news|jobs|) (list|list|archive)
r_second: |
  [(delete|remove|pause|resume|cancel) the {r_noun} (one|reminder)](unused_words)
  [(move|change) the {r_noun} (one|reminder) to {r_time}](unused_words)

r_oops: |
  (no|no,|nope,|nah|sorry|sorry,|oops|oops,|wait|wait,|actually|actually,|hmm|oh|ah sorry|no wait|hang on,|my bad,|whoops|oh no,|um|er,)
  (on second thought,|scratch that,|my mistake,|that's wrong,|not quite,|almost,|close, but|typo,|I got that wrong,|hold on|changed my mind,|sorry I messed up,|no no,|wait no|hmm actually|one sec,)
  (yes but|yeah but|ok but|looks good but|fine, but|nearly right, just|great, only|perfect except|yep, although)
  (argh|ugh|doh,|lol no|haha sorry,|omg no|ah,|oh wait|oh hang on|sorry sorry|erm|wait wait|oh dear,|ah no,|hmm no,|no sorry,|oh actually|damn,|ooh|eek,)
  (Apologies,|My apologies.|Sorry, my error.|I beg your pardon,|On reflection,|Correction:|One correction:|Small change:|Excuse me,|Sorry, is mistake.|No, is not right.|Thanks, but|Thank you. However,|Come to think of it,|thinking about it,|tell you what,)
r_please: |
  (please|pls|can you|could you|can u|could you please|would you|can we|I want to|I'd like to|I need to|let's|just|kindly|is it possible to|I want you to|would you mind if we|any chance you could)
  (hi,|hey|hello,|ok|ok so|right,|also|oh and|actually|sorry,|hey can you|hi could you|actually can you|one more thing,|quick one:|go ahead and)
  (Would you kindly|I would be grateful if you could|Could you possibly|Would it be possible to|I wish to|I would like you to|do me a favour and|I wanna|can ya|plz|gonna need you to|you can|better|I think I'd better|may I ask you to|please can you)
r_thanks: |
  (please|pls|thanks|, thanks|thx|cheers|, thank you|for me|if you can|please?|?|!|ta|plz|from now on|if that's ok)
r_why: |
  [{r_reason}](aside_words)
r_reason: |
  (the|my|our) (post room|shop|office|pool|bank|lab|tutor|bus|train|shift|lecture|clinic) ('s shut|is closed|is cancelled|runs late|finishes late|opens later|is full|has moved|ends early) (then|that day|now|)
  (off on a trip|going away|heading home|reading week|just checked|turns out I'm busy|just realised I can't|looked at my calendar|got a cold|broke my wrist|bad week|exam season|new job|new timetable)
  (I'll be|I will be|I'd be|I'm still|I'm usually) (asleep|on the bus|in class|at work|out|driving|at my parents'|at the lab) (then|at that time|by then|)
  (I never have this tab open|I don't check the chat|I won't see it here|nobody told me|that's no use|I typed it wrong|autocorrect got me|I can't make that|it's a bank holiday)
  (I'm|I am|im|we're) (away|on holiday|ill|injured|going home|too busy|on placement|off sick|travelling|at work then|in lectures then|never up by then|swamped|on a field trip)
  (my|the|our) (class|shift|schedule|timetable|landlord|council|coach|tutor|flatmate|doctor|seminar|collection|routine) (changed|has changed|moved it|got moved|swapped things round|said so|clashes|was rescheduled|is different now)
  (that's too early|that's too late|it's driving me mad|I keep missing it|it clashes with work|I hurt my knee|plans changed|something came up|I got mixed up|I misread the letter|it wakes me up|that suits me better|I forgot I have a lecture|I won't be home|exams are coming|I finish late)
  (I have|I've got|there's) (a lecture|work|football|a meeting|a shift|labs) (on {r_weekday}|at {r_clock}|then|that day)
  (she's|he's|they're|mum is|my tutor is|my flatmate's|the coach is|nan's) (at work|away|out|busy|on nights|on holiday|in a meeting|asleep|not free|off sick) (then|on {r_weekday}|until {r_clock}|that day|at {r_clock}|this week|)
  (I|we) (finish|start|leave|get home|wake up|have class|get out of labs|work|eat|am in a seminar) (at|till|until|before|after) {r_clock}
  (the|my) (shop|pharmacy|office|pool|library|surgery|deadline|appointment|class|train|match|collection) (shuts|closes|opens|is|starts|leaves|finishes) at {r_clock}
  (I was looking at the wrong week|I read the email wrong|I had the wrong calendar open|I wasn't thinking|brain not working today|I need more coffee|my head's all over the place|I clicked too fast|I'm an idiot|long day|silly me|I misheard|they just rang me|just got a text from them|just seen the rota)
  (the deadline got extended|the appointment was rebooked|they've rescheduled|the council changed the rounds|payday has moved|my rota changed|the club folded|training's been moved|the class got cancelled|I've switched groups|the module ended|we swapped chores|the pool's being refurbished|I've got a new contract)
  (I've sprained my wrist|I pulled a muscle|I've got flu|I'm at my parents' for a bit|I'm in hospital|I'm abroad|I'm on a conference trip|my flatmate is covering it|I'm skint|I'm snowed under|it's getting annoying|it keeps going off in lectures|I keep ignoring it|I sleep through it)
  (I've got plenty|we have loads already|I already have some|I bought that yesterday|I did that one already|that's already done|I spoke to her earlier|I spelt it wrong|autocorrect strikes again|don't know why I typed that|I mixed them up|he's the one with the birthday|that one died)
  (I need time to get ready|I want some warning|that gives me more time|it takes a while to get there|I'd forget otherwise|that's cutting it fine|I like a lie-in|I'm not a morning person|I have no lectures then|it gets dark early|they need more water|the queue is shorter|that's when I get paid)
  (hurt my back|twisted my ankle|sore knee|got a migraine|down with covid|doctor's orders|physio said rest|money's tight|flat's empty|nobody's home|strike days|no classes|half term|on nights|on annual leave)
  (the|my) (coach|teacher|boss|tutor|landlord|council|GP|nurse|club|agency) (is away|has quit|rang|emailed|wants it sooner|changed the rota|put it back|brought it forward|cancelled|says so)
  (I don't get home till late|I don't finish until then|I'm not on campus then|I'm never awake for it|I've usually left by then|I'm still commuting|the kids are in bed by then|I have the school run|that's prayer time|I'm on the ward|I'm teaching then|we eat late)
  {r_chat}
  {r_chat}
  {r_chat}
  {r_chat}
  {r_chat}
  {r_chat}
  {r_chat}
  {r_chat}
  {r_chat}
  {r_chat}
  {r_chat}
  {r_chat}
  (there's|I've got|we have|they've set|just heard about) (a test|a mock test|a fun run|a trial shift|a list of jobs|a change of plan|a rest day|a driving test) (coming up|soon|after all|)
  (the trip's been cancelled|the strike was called off|they've stopped the works|I changed my mind|I failed the test|my run is back on|the move fell through|I skipped too many)
# Loosely made, so that the tagger learns the shape of a remark and not its words.
r_chat: |
  (I|we|i) (need to|have to|want to|gotta|must|like to|usually|always|still have to|can't|forgot to|promised to) {r_task} (first|before|then|beforehand|after|that day|on the way|anyway|)
  (I|we|i) (need|want|like|prefer|get|have|take|could use|hate|miss) (a nap|more sleep|a break|a shower|breakfast|the extra time|a head start|a lift|an early night|some notice|the rush|a long commute|no signal) (then|first|there|that day|)
  (I'm|im|I am|I'll be|we're|I was|she's|he's) (walking there|cooking|babysitting|revising|moving house|dieting|cutting down|trying something new|seeing friends|getting the coach|working late|half asleep|useless in the mornings|allergic|vegan|broke|knackered|double booked|being dim) (now|then|sorry|apparently|)
  (it|that|this|the walk|the queue|the drive|the oven|the form|the upload|traffic) (takes|needs|lasts|can take|is) (a while|so long|hours|a nightmare|longer than I thought|awful|slow|a pain|no good to me|miles away|quicker|cheaper|quieter) (then|usually|though|)
  (the|my|our) {r_noun} (broke|ran out|got stolen|overran|fell through|is a mess|was pushed|got shifted|is full|closed down|went up|takes priority|starts late|finished early|has been axed|isn't ready|never happens|is elsewhere) (again|apparently|sadly|)
  {r_thing} (has left|is ill|is off|ran out|went bad|can wait|is sorted|costs too much|won't be there|doesn't matter|was sold out|never answers|is on leave|asked me to|isn't needed|got cancelled)
  (I|i|just|totally|completely) (forgot about|remembered|found out about|didn't think of|heard about|mixed it up with|was thinking of|got confused with) (the|my) ({r_noun}|wedding|closure|clocks|holiday|match|party)
  (need|got|no|have|too much|not enough|lost|waiting for) (the van|a clash|work|time|money|people over|a deadline|my keys|the delivery|classes|energy) (then|that day|that week|before that|)
  (they|it|the shop|the desk|the office|she|he|the bar|reception) (doesn't open|don't start|isn't free|isn't back|won't answer|is closed|are shut|is busy) (until|till|before|after) ({r_clock}|{r_weekday})
  ({r_weekday}|{r_weekdays}|{r_clock}|the morning|the evening) (is manic|is a write-off|is my day off|was a typo|is when I work|is packed|is for family)
  (I|i) (typed too fast|got the numbers backwards|hit the wrong key|can't count|misremembered|double checked|looked it up|asked around|changed my plans|overslept last time|know myself|rest then|sleep in|go home then|study better then)
  (nobody|no one|everyone|my lot|the others|the kids|my housemates) (picks up|is around|turns up|is asleep|eats then|goes out|complained|can make it|prefers that) (then|otherwise|anyway|)
  (I|we) (cycle|walk|work from home|eat out|am off|get a lift|stay at Jo's|have no classes|am on site) (the rest of the week|the other days|on the other days|most days|at weekends|all week|every other day|the rest of the time)
r_done: |
  [{r_finished}](aside_words)
r_finished: |
  (I've quit|I've moved out|it's finished|I already did it|I sold it|the course is over|I paid it|I don't go any more|it's no use to me|I cancelled my membership|that's all sorted now|I handed it in)
  (I've dropped that module|I passed the test|I've finished the course of tablets|the contract ended|I left that job|I gave the cat back|it's on direct debit now|I've been already|they cancelled it|I remember by myself now|we broke up|the season's over|I graduated|my flatmate does it now|it was yesterday|she called me first|I've packed it in|I stopped going|I submitted it|just did it)
  (I've returned them|I took them back|that's been paid|it's been called off|I've handed it over|I've had the jab|the appointment's been and gone|the doctor took me off them|the plant died|I've left the club|I rang them this morning|the form's gone in|no longer relevant|that's done and dusted|I've got it on my phone now)
r_back: |
  [{r_returned}](aside_words)
r_returned: |
  (I'm back|I'm home again|holiday's over|I'm better now|term has started|my knee has healed|back from my trip|exams are done)
  (I'm back on campus|just got back|feeling better|the pool has reopened|I'm off the crutches|trip got cancelled|I'm not going away after all|new term, new me|the break is over|I have returned from my travels|ok I miss it|I keep forgetting without it)
  (my back|my ankle|the car|the pool|the weather|my cold) (is fine now|is better|is fixed|has cleared up|is ok again)

# What can follow "change the gym one".
r_to: |
  to {r_new}
  to {r_new}
  to {r_new} (instead|please|from now on|instead please)
  from {r_old_day} to {r_new_day}
  from {r_old_clock} to {r_new_clock}
  from {r_old_repeat} to {r_new_repeat}
  to {r_new_day} (instead of|rather than|not|, not) {r_old_day}
  to {r_new_clock} (instead of|rather than|not|, not) {r_old_clock}
  so (it's|its|it goes off|it comes|that it is|it fires|I get it) {r_new_at}

# Corrections that need not name their recipe: they follow a read-back, or a save.
r_correction: |
  {r_more} (aswell|as well|too|also|as well pls)
  [(stupid autocorrect|typo lol|fat fingers|oops my keyboard|haha|ugh sorry|spelling)](aside_words)(.|,|!) {r_new_thing} not {r_old_thing}
  (wrong month,|I mixed up the month,|sorry,|no) (it's|it must be|should be|make it) [(April|May|June|next month)](new_when)(|, same day|. The time stays.)
  (move it|change it|shift it|make it) to {r_new_day}(.|,) (same time|the time stays|timing is the same|keep the hour)
  {r_why}(,| so) (not|skip|no|leave out) {r_old_day}
  (no need for|no need of|forget the|skip the) {r_old_way}, [(here|chat|a message here)](new_way) is (enough|fine|ok)
  ({r_oops}|) {r_why}(,|.| -|, so) (make that|make it|do|can it be|better do|change it to) {r_new}
  ({r_oops}|) {r_why}(,|.| -) ({r_new}|{r_new_at}) (instead|please|is better|would be better|then)
  {r_why}(,|.| so) (can it come|could it go|can you send it|send it|can I have it) (by|via|as an) {r_by_way}(?|)
  (can|could) (it|that|this) (come|be sent|go|arrive|be) (by|via|as an|to my) {r_by_way} (instead|)(?|)
  {r_way} me (instead|it|) and (make it|move it to|do it at) {r_new}
  ({r_oops}|) not {r_old_thing}, {r_new_thing}(,|) and (make it|do it|move it to) {r_new}
  ({r_oops}|) {r_new_thing}(,|) (not|instead of) {r_old_thing}(,|.) (and|also|oh and) ({r_new_at}|make it {r_new})
  (and|oh and|plus|also) {r_more_thing} (too|as well|while I'm there|please)
  (can you|please|) (add|put|stick|tack on) {r_more_thing} (on the end|to that|in there|on it) (too|as well|)
  (no more|not|drop|no|skip|cut) {r_old_day}, (keep|leave) the (other days|rest|others)
  ({r_oops}|) (I meant|it's|that should be|should've been) {r_new_thing}, I (typed|said|wrote|put) {r_old_thing}
  ({r_oops}|) it's {r_new_thing} I (need|have|want) to (call|buy|email|see|bring), not {r_old_thing}
  ({r_oops}|) (the|my) [{r_noun} is](aside_words) {r_new_at}(,|) not {r_old}
  ({r_oops}|) (that should|it should|it's meant to|I want it to) (repeat|be|go off|happen) {r_new_repeat}(, not just once|)
  ({r_oops}|) (it's|this is|I only need it|only) [(just once|a one-off|once)](new_when)(,|) not {r_old_repeat}
  (make it|make that|can you make it|let's do|let's say|let's make it|better make it|could we do|put it at|set it for|go with|try|do|use) {r_new} ({r_thanks}|instead||)
  {r_oops} (make it|make that|can you make it|let's do|better make it|can we do|put|set it to) {r_new} ({r_thanks}|instead||)
  {r_oops} make it {r_new}
  {r_oops} {r_new}
  {r_oops} {r_new_at} (instead|please||)
  {r_oops} (I meant|i meant|I mean|meant|I meant to say|I said|I wanted|it's|its|it is) {r_new}
  (I meant|i meant|I said|I wanted|I need it|I want it|I'd prefer|I'd rather have it) {r_new_at}
  ({r_oops}|) (it should be|should be|it needs to be|that should be|it has to be|it's supposed to be|should have said|must be) {r_new}
  ({r_oops}|) (change|move|switch|shift|set|push|put|bump) (it|that|the time|the day|the date) {r_to}
  ({r_please}|) (change|move|switch|reschedule) (it|that|it|the time|) {r_to}
  ({r_new}|{r_new_at}) (instead|instead please|would be better|is better|works better|suits me better|actually|rather|is more good)
  (how about|what about|can it be|could it be|can I have it|is it possible|maybe|perhaps) {r_new} (instead|)(?|)
  ({r_oops}|) {r_new_day}(,|) not {r_old_day}
  ({r_oops}|) {r_new_clock}(,|) not {r_old_clock}
  ({r_oops}|) not {r_old_day}(,|, I meant|, make it| but|. It's|, on| -|) {r_new_day}
  ({r_oops}|) not (at|) {r_old_clock}(,|, I meant|, make it| but|, at| -) {r_new_clock}
  ({r_oops}|) (I meant|i said|it's|should be|make it) {r_new_day} (not|, not|instead of|rather than) {r_old_day}
  ({r_oops}|) (I meant|i said|it's|should be|make it) {r_new_clock} (not|, not|instead of|rather than) {r_old_clock}
  ({r_oops}|) (I meant|in the|) {r_new_part}(,|) not (the|in the|) {r_old_part}
  ({r_oops}|) (I meant|in the|I meant in the|that's) {r_new_part}
  ({r_oops}|) {r_new_repeat}(,|) not (just|) {r_old_repeat}
  ({r_oops}|) not {r_old_repeat}, (just|only|) {r_new}
  (instead of|rather than|in place of) {r_old}(,|) (do|make it|use|can you do|put|) {r_new}
  ({r_oops}|) (swap|replace|change|switch|move) {r_old_day} (for|with|to|to) {r_new_day}
  ({r_oops}|) (swap|replace|change|switch|move) (the|) {r_old_clock} (for|with|to|to) {r_new_clock}
  {r_old} (is no good|doesn't work|is too early|is too late|is wrong|won't work for me|is bad for me), (make it|do|try|can we do|how about|) {r_new}
  (I can't do|I'm busy|I won't be free|I said|I typed) {r_old}(,|, so|, but I meant) (make it|) {r_new}
  {r_why}(,|, so|.| so) (make it|can you make it|change it to|move it to|do|let's say) {r_new}
  (make it|change it to|move it to|can you do) {r_new}(,| because| as|, sorry,) {r_why}
  (same time|same thing|keep the time|the time is fine|the day is right|same day|text is fine|right day, wrong time)(,| but|, just|, but make it) {r_new_at}
  (keep|leave) {r_kept} (but|and|, just) (change|swap|move) {r_old_day} (to|for) {r_new_day}
  {r_kept} is (fine|right|ok) but (make it|at|it should be|change the time to) {r_new}
  (wrong day|wrong time|wrong date|the time is wrong|the day's wrong|too early|too late)(,|.| -) (it's|I meant|should be|make it|) {r_new}
  ({r_oops}|) (can you|please|) (remind me|ping me|tell me|send it) {r_new_at} instead
  ({r_oops}|) (make it|can it be|can you make it|I want it|it should) (repeat|recur|) {r_new_repeat}
  ({r_oops}|) (only|just) (on|) {r_new_day}
  ({r_oops}|) (make it|can you make it|do it|maybe|) {r_later} later ({r_thanks}|)
  ({r_oops}|) (make it|can you make it|do it|maybe|) {r_earlier} (earlier|sooner|before that) ({r_thanks}|)
  ({r_oops}|) (make it|put it|is possible|) ({r_later} more (late|later)|{r_earlier} more (early|soon)) (please|)
  ({r_please}|) (push|move|put|shift|knock) it back (by|) {r_later}
  ({r_please}|) (delay it|postpone it|make it later|later) by {r_later}
  ({r_please}|) (bring it forward|move it up|make it earlier|pull it forward|earlier) (by|) {r_earlier}
  (and|also|plus|and also|oh and) (on|at|) {r_more} (too|as well||)
  ({r_oops}|{r_please}|) add {r_more} (too|as well|to it||)
  (can you do|do|make it|remind me|I need it|) (on|at|) {r_more} (too|as well|also)
  {r_more} (as well as|in addition to|on top of) {r_kept}
  (keep|leave) {r_kept} (and|but) (add|also do|include) {r_more}
  ({r_oops}|) (not on|not|skip|drop|remove|take out|leave out|without|except|no|take off|lose|but not on) {r_old_day} ({r_thanks}|though||)
  (I don't need|don't do|no need for|don't remind me on|I don't want it on|get rid of) {r_old_day}
  (drop|remove|lose|forget) (the|) {r_old}(,| and| but) (keep|just keep|leave) {r_kept}
  ({r_oops}|) (make it|but|only|) (starting|starting from|from|beginning|as of|starting on) {r_start} (please|onwards|though|)
  ({r_oops}|) (make it|but|only|just|) (until|till|up to|ending|ending on|through to) {r_end} (please|though|)
  ({r_oops}|) (I meant|i meant|it's|its|should be|make it|I said|) {r_new_thing} (not|, not|instead of|rather than) {r_old_thing}
  ({r_oops}|) {r_new_thing}(,|) not {r_old_thing}
  ({r_oops}|) (it's|) not {r_old_thing}(,|, it's|, I meant| but|, its| -) {r_new_thing}
  ({r_oops}|) (change|swap|replace|switch) {r_old_thing} (to|for|with|to) {r_new_thing}
  ({r_oops}|) (it should say|it should be|should be|I meant|make it) {r_new_task}(,|) (not|instead of) ({r_old_task}|{r_old_thing})
  ({r_oops}|) {r_new_task}(,|) not ({r_old_task}|{r_old_thing})
  ({r_oops}|) (it's|I don't need|) not to {r_old_task}, (it's to|but to|I need to|to) {r_new_task}
  (instead of|rather than) {r_old_thing}(,|) (put|say|write|use|make it) {r_new_thing}
  {r_old_thing} (should be|should say|should read|is meant to be|was supposed to be) {r_new_thing}
  (I wrote|I said|I typed|you put|it says) {r_old_thing} but (I meant|it should be|it's) {r_new_thing}
  ({r_oops}|) (it should say|make it say|have it say|can it say|just say|say|I want it to say|it needs to say|should read|write|call it|word it as|get it to say) {r_text}
  ({r_oops}|) (it should say|make it say|can you make it say|say|put) {r_text} (instead|please|instead please)
  ({r_oops}|{r_please}|) (change|set|update|edit|make|fix) the (text|message|wording|words|title|note|description|name) (to|to|to say|to read|:|so it says) {r_text}
  (the|) (text|message|wording|reminder|new text|new message) (should be|should say|is|:|must be|needs to be|should read) {r_text}
  (the text is wrong|wrong message|the time is fine but|time's right but|same time but|keep the time,)(,|) (it should say|make it|it's|change it to|say) {r_text}
  ({r_oops}|) (change it to|change that to|make it|it should be|should be|rename it to|rename it|reword it to|I meant) {r_new_task}
  {r_oops} (it's to|its to|it is to|it's for|I need to|I have to|the reminder is to|I meant to|it's meant to be|it's actually to) {r_new_task}
  ({r_oops}|) (it's about|its about|it's for|make it about|it should be about|I meant) {r_new_thing}
  ({r_oops}|) (remind me to|) {r_new_task} instead
  {r_oops} {r_new_task}
  {r_oops} remind me to {r_new_task}
  ({r_oops}|) (add|also|and|also add|can you add|include|plus|and also) {r_more_thing} (too|as well|to it|to the message|to the text||)
  (also|and|and also|add) (to|mention|say|) {r_more_task} (too|as well|)
  (remove|take out|drop|delete|leave out) (the word|the bit about|the part about) {r_cut_thing} (from the text|from it|)
  ({r_oops}|) (make it|change it to|move it to|do) {r_new} and (say|make it say|change the text to|it should say|have it say) {r_text}
  ({r_oops}|) (say|make it say|change the text to|it should say) {r_text}(,|) and (make it|move it to|change the time to|do it at|set it for) {r_new}
  ({r_oops}|) {r_new_thing} not {r_old_thing}, and (make it|at|) {r_new}
  ({r_oops}|) {r_new_clock} not {r_old_clock}, and (it's|its|) {r_new_thing} not {r_old_thing}
  ({r_oops}|) {r_new_day} not {r_old_day}, and (at|make it|) {r_new_clock}
  ({r_oops}|) (it's to|remind me to|make it) {r_new_task} {r_new_at} instead
  ({r_oops}|{r_please}|) {r_way} (me|it to me|it) (instead|instead please|rather|)
  ({r_oops}|{r_please}|) (send it|do it|I want it|can I get it|I'd prefer it|make it|) (by|via|as an|over|on) {r_by_way} (instead|please|)
  ({r_oops}|) (don't|dont|do not|please don't|no need to|I don't want you to) {r_old_way} (me|it)
  ({r_oops}|) (not by|no|I don't want an|without the|not via|I never read my) {r_old_way} (please|thanks|)
  (don't|dont|no need to) {r_old_way} me, (just|) (tell me|message me|remind me|do it|send it) [(here|in chat|in this chat)](new_way)
  (just|) [(here|in chat|in this chat)](new_way) (is fine|please|instead), (not|no|not by) {r_old_way}
  (just|) (message me|tell me|send it|remind me) [(here|in chat|in this chat)](new_way) (instead|)
  (make it a|as a|put them in a|I'd rather have a) [weekly](new_when) [digest](new_way) (instead|)
  (just|) [(archive|post)](new_way) (it|them) instead
  [(open|raise) a ticket](new_way) instead
  ({r_oops}|) (in|post it in|use|make it|watch|put it in) {r_channel} (instead|please|)
  ({r_oops}|) {r_channel} (not|instead of|rather than) [{r_channel}](old_words)
  not (in|) [{r_channel}](old_words), (in|use|) {r_channel}
  (use|the link is|wrong link, it's|try|change the link to) https://news.example/feed.xml (instead|)
  (only|just) (ones|items|posts|deadlines|events|stories|things|the ones|) (about|mentioning|containing|with the word|on) {r_new_thing}
  (only|just) (if it mentions|when it's about) [{r_thing} or {r_thing}](new_words)
  (change|set|make) the (keyword|word|filter|topic) (to|) {r_new_thing}
  (the keyword should be|look for|watch for|filter on|keyword) {r_new_thing} (instead|)
  (also watch for|add the keyword|or|and anything about|also look for) {r_more_thing} (too|as well|)
  (no|remove the|drop the|without the|without a|forget the) [(keyword|filter)](old_filter)
  (any|all|every|in any) [(channel|category|categories|topic)](old_filter) (is fine|please|)
  (put it in|add it to|use|save them to) (my|the) [(reading|sport|papers|to read|jobs)](new_list) list (instead|)
  (call the list|a list called|name the list) [(reading|sport|papers|good ideas)](new_list)
  ({r_oops}|) (make it|) [({r_length}|the day|a week and a day) before](new_when) (at {r_new_clock}|instead||)
  (and|also|and again) [{r_length} before](more_when) (too|as well|)
  ({r_oops}|) (can|could|would|may) (it|this|that|the reminder) (come|be sent|go|arrive|reach me|be delivered|get sent) {r_route} (instead|please||)(?|)
  ({r_oops}|) (can|could|may) I (get|have|receive) (it|this|that|these|them) {r_route} (instead|please|rather than {r_old_route}|)(?|)
  (is it possible|would it be possible|is there a way|is there an option|are you able) to (get|send|have|receive|deliver) (it|this|that) {r_route} (instead|instead of {r_old_route}|)(?|)
  (any chance|any way|do you think|I wonder if|is it alright if|would it be ok if|what if) (you could|you|u can) {r_way} (it|me|it to me|that over|this) (instead|)(?|)
  (could you|can you|would you|will you|can u|would you mind) {r_way} (it|me|this one|that to me) (instead|please|)(?|)
  ({r_oops}|) (can I have|could I get|I'd like|I want|any chance of having|I'd rather have|I need|please have) (it|that|this) {r_sent} (to me|instead|please|)(?|)
  (can|could) (it|this|that) be {r_sent} (to me|instead|)(?|)
  (what about|how about|can we do|could it be|why not|can you do|maybe|I'd prefer|I prefer|I'd rather have|let's go with|switch to|make it) (an|) [(email|e-mail)](new_way) (instead|rather than {r_old_route}|)(?|)
  (could it be|can it be|make it|I'd rather have|I prefer|just|just send) a [(message|chat message|ping|DM)](new_way) (instead of|rather than|not|, not) (an|) [(email|e-mail|mail)](old_way)(?|)
  ({r_oops}|) (an|) [(email|e-mail|mail|chat|message|here)](new_way) (pls|please|is better|would be better|is fine|then|is easier|works best|will do|would suit me more) (actually||)
  (do you do|is there|have you got|do you support) [email](new_way)(?|,) (I'd like that|if so use that|that would be better|use that please)
  {r_way_why}(,|.| -|, so) (can you|please|just|could you|) {r_way} (me|it|it to me) (instead|)(?|)
  {r_way_why}(,|.| -|, so) (send it|I want it|can it come|put it|better) {r_route}(?|)
  (send it|do it|I'd like it|deliver it|please send this|remind me|tell me) {r_route}(,| because| as) {r_way_why}
  ({r_oops}|) not {r_old_route}(,|.| -) (send it|do it|I want it|) {r_route}
  ({r_oops}|) (send it|I want it|I prefer to receive|please deliver the reminder|it should come|I meant|) {r_route}(,|) (not|instead of|rather than) {r_old_route}
  ({r_oops}|) (no|skip the|forget the|I don't want an|don't bother with) [(email|emails|mail)](old_way)(,|.) (just|a|) [(message|ping|DM)](new_way) (me|me here|is fine|will do)
  (don't|do not|no need to) [(message|ping|DM)](old_way) me(,|.) [(email|mail)](new_way) (me|it) (instead|)
  (yes|yeah|ok|time is fine|all good|that's right)(,|) but {r_route} (please|)
  ({r_oops}|) (make it|move it to|do) {r_new}(,|) and (send it|can it come|also|do it|) {r_route}
  ({r_oops}|) {r_route}(,|) and (make it|at|move it to|can it be) {r_new_clock}
  ({r_oops}|) (send it|can it come) {r_route} and (say|make it say|have it read) {r_text}
  ({r_oops}|) (it should say|make it say|have it read|can it say|could it say|just put|the text should be|the message should be|the note should read|label it|title it|name it|call it|phrase it as|I'd like it to say) {r_text}
  ({r_oops}|{r_please}|) (amend|alter|correct|replace|rewrite|switch|change) the (text|message|wording|label|content|reminder text) (to|with|as|to say|to read|into) {r_text}
  ({r_oops}|) (can|could|would) (you|u) (make it say|have it say|word it|change the words to|write|put) {r_text} (instead|)(?|)
  (the text is not right|the words are wrong|wrong text|that's too vague|bad wording|not those words|time is good)(,|.| -) (please write|write|put|use|it must say|I want|say) {r_text}
  ({r_oops}|) (text|message|wording|new text|note)(:| -| =| should be) {r_text}
  (keep the time|same time|leave the day|don't change the time|time's fine)(,|, just| but| and) (say|change the text to|make the message|write|reword it to) {r_text}
  (say|make it say|the text should be|write) {r_text}(,|.) (same time|keep the time as it is|the time is fine|time stays the same|everything else is right)
  {r_why}(,|.| -|, so) (make it say|change the text to|it should say|put|call it) {r_text}
  ({r_oops}|) (wrong thing|wrong task|not that|that's not the job|different thing)(,|.| -) (I need reminding to|I need to|it's to|remind me to|it should be|I actually have to|I want to be reminded to) {r_new_task}
  ({r_oops}|) (what I need is|what I actually need is|what I meant was|the thing I need is|it's really|it's actually|it was meant to be|should be|it's supposed to be) {r_new_thing}
  ({r_oops}|) (what I really need to do is|the actual job is to|I'm supposed to|I actually need to|it should remind me to) {r_new_task}
  ({r_oops}|) not {r_old_thing}(,|.| -|!) {r_why}(,|.| -) (it's|I need|make it|I meant|put) {r_new_thing}
  ({r_oops}|) not {r_old_thing}(.|,|!|...|:|;|) {r_new_thing} (please|sorry|lol|!||)
  ({r_oops}|) (it's|its) {r_new_thing} (I need|I'm out of|we need|I have to get|I want|I should call|that's due|I'm seeing)(, not {r_old_thing}|)
  ({r_oops}|) (I meant|it's|make it|should be|I need) {r_new_thing}(,|.| -) {r_why}
  {r_why}(,|.| -|, so) (I meant|it's|make it|it should be|I need|put|change it to) {r_new_thing} (instead|not {r_old_thing}|)
  {r_why}(,|.| -|!) {r_new_thing}(,|) (not|instead of|rather than) {r_old_thing}
  ({r_oops}|) (it's|its|it is) {r_new_thing} (actually|really|sorry|in fact)(,|) not {r_old_thing}
  ({r_oops}|) (forget|scrap|never mind|ditch|skip|drop|lose) {r_old_thing}(,|.| -) (make it|it's|I need|I'm doing|put|let's do|I want|we're having) {r_new_thing} (now|instead|)
  ({r_oops}|) (we've got|I already have|I don't need|we don't need|I've already done) {r_old_thing}(,|.| -) (it's|I need|make it|change it to|get) {r_new_thing} (instead|we need|)
  (did I say|why did I write|I put|I keep typing|lol I said) {r_old_thing}(?|,|.) (I meant|it's|should be|obviously) {r_new_thing}
  ({r_please}|) (write|put|use|say) {r_new_thing} (in place of|instead of|where it says|rather than|and not) {r_old_thing}
  (I've|I have|we've) (swapped|replaced|traded|dropped) {r_old_thing} (for|with) {r_new_thing}(, can you change the text|, update it|, so change that|)
  (his name is|her name's|the name is|it's spelt|the spelling is|it's called) {r_new_thing}(,|) not {r_old_thing} (sorry|)
  ({r_oops}|) {r_new_verb}(,|) not {r_old_verb}
  ({r_oops}|) I (need|have|want) to {r_new_verb} (it|them|her|him)(,|) not {r_old_verb} (it|them|)
  ({r_oops}|) {r_old_thing} (->|=>|to|→) {r_new_thing}
  ({r_oops}|) (make it|make that|I mean|or rather|to be exact,|specifically) {r_new_thing}
  {r_new_thing} (specifically|to be precise|I mean|instead|actually|sorry|, I meant)
  ({r_oops}|) (and|plus|+|oh and|also) {r_more_thing}
  ({r_oops}|) (I also need|I need|we're also out of|don't forget|put|mention|also mention|also put|throw in|include) {r_more_thing} (too|as well|in it too|on there as well)
  ({r_oops}|) (take|leave|cut) {r_cut_thing} (out|off|out of the text|off it)
  ({r_oops}|) {r_new_day}(,|.) and (it's|I meant|it should be) {r_new_thing}(,| I need,|) not {r_old_thing}
  (two things|two changes|couple of fixes|both wrong)(:|,| -) {r_new}(,|) and {r_new_thing} (not|instead of) {r_old_thing}
  ({r_oops}|) {r_new_thing} (not|instead of) {r_old_thing}(,|) and {r_new_clock} (not|instead of) {r_old_clock}
  ({r_oops}|) (make it|do|can it be|I meant|) [(the day|the week|a day|an hour|half an hour|two days)](earlier_when) before (that|actually|instead|please|)
  ({r_oops}|) (make it|do|can it be|I meant|) [(the day|the week|a day|an hour|half an hour|two days)](later_when) after (that|actually|instead|please|)
  ({r_oops}|) not {r_old_day}, [the day](later_when) after
  ({r_oops}|) not {r_old_day}, [the day](earlier_when) before
  (give it|give me|I need|add|wait|allow) (another|an extra|a further) [(hour|half hour|20 minutes|day|week|15 mins|two hours)](later_when)
  {r_later} later (please|pls|would be better|is better|if you can|)
  {r_earlier} (earlier|sooner) (please|pls|would be better|is better|if you can|)
  ({r_earlier} earlier|{r_later} later|make it {r_new})(,| so that| because| as| -) {r_why}
  {r_why}(,|, so|.) (make it|can it be|do it|) ({r_earlier} earlier|{r_later} later)
  (a bit later|bit earlier|later|earlier|a little sooner|slightly later|too soon)(,|:| -|, say|, like|, maybe) {r_new_clock}
  {r_new} (is safer|makes more sense|is best|would be ideal|is easier|would work|might be wiser|is what I meant|is the right one|then|it is|sorry|I mean)
  ({r_oops}|) {r_new_day}(.|,) (same hour|same time|time as before|the time's right|time unchanged|keep {r_kept})
  (same day|that day is fine|right day|the date's ok)(,|) but [(in the afternoon, 4 o clock|in the evening at 7|morning, 9ish|at night, about 10|early, 7am|lunchtime, 1pm)](new_when)
  ({r_oops}|) [(next {r_weekday}|{r_weekday} next week|the {r_weekday} after)](new_when), not this (one|week)
  ({r_oops}|) (only|just) [(this week|this once|the once|one time|this {r_weekday})](new_when)(,|) (not {r_old_repeat}|no repeat|it shouldn't repeat|)
  {r_why}(,|.| so|, so) (remind me|ping me|tell me|I need it|better remind me) {r_new_at} (instead|then||)
  {r_old} (is too early|is too late|is no good|clashes)(,|.) {r_why}(,|.) (say|make it|try|do|let's do) {r_new}
  (make it|move it to|change it to) [{r_time}](aside_words)(,|...| -) (no wait|no sorry|actually no|or rather|I mean|scratch that)(,|) (make it|) {r_new}
  (I gave the wrong date|I typed the wrong time|I have made an error|that is not the correct day)(.|,) (It ought to be|It should read|The correct one is|Please use|I want) {r_new}
  (back to the reminder|anyway|ok about the reminder|thanks. for the reminder|right, that reminder)(,|:) (make it|change it to|can it be|move it to) {r_new}
  ({r_oops}|) {r_new} (was right|was fine|was correct|after all|like I first said) (after all|actually|)
  ({r_oops}|) (not|skip|leave out|no|drop) {r_old_day}(,| -| because) {r_why}
  ({r_new_repeat}|{r_new_at})(,| -| because) {r_why}
  ({r_oops}|) (remove|drop|delete|lose|cut|take off|take out|scrap|get rid of) (the|) {r_old_day} (one|please|)
  ({r_oops}|) (make it|do it|I need it) [the (morning|evening|night)](earlier_when) before (instead|, same time|)
  [(the appointment's|my class is|it starts|the bus goes|kick-off is|the exam's|my shift is) at {r_clock}](aside_words)(,| so|, so) (remind me|ping me|tell me|nudge me|make it) [at {r_clock}](new_when)
  ({r_oops}|) [(the deadline|the appointment|the class|my shift|the collection|it) (is|'s)](aside_words) {r_new_day}(,|) not {r_old_day}
  ({r_oops}|) (it's|its) {r_new_thing} I (need|have|want|meant) to (call|ring|email|buy|see|get|feed|pay|return)
  ({r_oops}|) (put|add|write|stick) {r_more_task} (at the end|on the end|after that|in there too)
  ({r_oops}|) not {r_old_verb}(,|.) I (need|have|want) to {r_new_verb} (him|her|it|them|)
  (ok|oh ok|fine|alright|ah well|in that case)(,|) (by|) [(email|e-mail|mail|here|message)](new_way) (then|is fine|will do|it is)
  (right|ok|thanks|anyway|cool)(,|.) (and|now|but|) (make|change|set|move) (the|that|my) reminder (to|for|) {r_new}
  (would|wud|it'd|it would|might) be (better|easier|nicer|handier) {r_route} (tbh|I think|really|)
  (same|keep the|the same) (hour|time)(,|) (but|just|) {r_new_day}
  ({r_oops}|) (start it|have it start|it should start|can it begin|I want it to kick off|the first one should be|first one|please commence|it starts) (on|from|) {r_start}
  ({r_oops}|) (don't start|no need to begin|hold off starting|it shouldn't start|don't send any) (until|till|before) {r_start}
  (the course|term|my placement|the class|the season|rehearsals) (only starts|doesn't start until|begins|starts) (on|) {r_start}(, so from then|, so start then|)
  ({r_oops}|) (stop it|have it stop|it should end|can it finish|make it end|the last one should be|last one|it can stop|and stop|end it) (on|after|) {r_end}
  (the course|term|my placement|the prescription|the season) (ends|finishes|runs out) (on|) {r_end}(, so stop then|, no need after that|)
  ({r_oops}|) (make it|I meant|should be|try|more like|) [(5|15|25|30|40|50|90)](new_when) (actually|please|)
  ({r_oops}|) (it's in|I meant|should be|) [(April|May|June|july|october)](new_when)(,|) not [(March|march|April|February)](old_when)
  ({r_oops}|) (apart from|except for|excluding|minus|bar|other than|just not|but never on|every day but) {r_old_day}
  ({r_oops}|) (not|never|no need) (on|at|at the|on the) [(weekends|weekend|Sundays|Saturdays)](old_when)(,|.| -) {r_why}
  ({r_oops}|) {r_new_thing}(.|,|) (and|and make it|but) {r_new_clock}
  ({r_oops}|) {r_new_clock}(.|,|) (and|and it's|also it's|oh and it's) {r_new_thing}
  ({r_oops}|) {r_new_day}(,|) {r_new_clock}(,|) and (it's|make it|) {r_new_thing}
  ({r_oops}|) (make it|change it to|it's) {r_new_thing} (at|and) {r_new_clock}
  {r_oops} {r_new_thing}
  [{r_day}](aside_words)(.|,|...|?) (no wait|no|sorry no|I mean|actually no|or no|hmm no)(,|) {r_new_day}
  [{r_clock}](aside_words)(.|,|...|?) (no wait|no|sorry no|I mean|actually no|or no|hmm no)(,|) (make it|) {r_new_clock}
  ({r_oops}|) {r_old_day} (is out|is no use|won't do|doesn't suit|is full|is impossible|is bad)(,| and) [(so is|as is|and neither is|same with) {r_weekday}](aside_words)(.|,| -) {r_new_day} (then|please|instead|at the same time)
  (I can't do|I'm not around|I'm not in|I'm working) {r_old_day} (or|and|nor) [{r_weekday}](aside_words)(,|.| so) (make it|try|let's say|) {r_new_day}
  ({r_oops}|) (add|also say|mention|can you add|put in|include|and say|add a note|note|also note) (that|) [(it's about {r_thing}|it's for {r_thing}|I need {r_thing}|it's in room 4|it's urgent|I should bring {r_thing}|it costs £5|she has {r_thing})](more_words)
  ({r_oops}|) (add|append|tack on|put|can you add|stick) "[({r_task}|{r_thing}|room 2.14|bring ID)](more_words)" (to the end|to it|to the message|at the end|)
  ({r_oops}|) (and|also|plus) (remind me to|I need to|tell me to|I have to) {r_more_task} (at the same time|in the same one|too|while I'm at it|as well)
  ({r_oops}|) {r_new_thing} (is|are) (what|the thing|the one) (I need|needs doing|I meant|that's due|I want|I have to sort)(,|) not {r_old_thing}
  ({r_oops}|) (it's|its|it is) {r_new_thing} (that needs|that wants|I should be|I'm meant to be) (fixing|washing|returning|feeding|paying|collecting|ringing)(,|) not {r_old_thing}
  ({r_oops}|) I (don't|do not) (need|want|mean) {r_old_thing}(,|.| -) I (need|want|mean) {r_new_thing}
  ({r_oops}|) (is not|it is not|it isn't|this is not) {r_old_thing}(,|.) (is|it is|it's) {r_new_thing}
  ({r_oops}|) (is not|it is not|it isn't|this is not) (on|at|) {r_old}(,|.) (is|it is|it's) (on|at|) {r_new}
  (why does it say|who said|I never said|I didn't say|where did you get) {r_old_thing}(?|,|.) (it's|I said|I want|should be) {r_new_thing}
  (why does it say|who said|I never said|I didn't say|where did you get) {r_old}(?|,|.) (it's|I said|I want|should be) {r_new}
  ({r_oops}|) (can|could) (it|the text|the message) (say|read|mention) {r_new_thing} (rather than|instead of|in place of) {r_old_thing}(?|)
  (the time's fine|right time|day and time are good|all good|that's right) (but|, only|, except) (it's|I meant|it should be) {r_new_thing}(, not {r_old_thing}|)
  {r_old_thing}(?|??|?!) (I meant|no,|sorry,|lol I meant) {r_new_thing}
  ({r_oops}|) (the|my) [(deadline|exam|appointment|hand-in|meeting|interview|viva|flight) (is really|is actually|has moved to|turns out to be|was moved to|falls on|is now)](aside_words) {r_new_day}(.|,|) (Same time is fine|Keep the time|The hour can stay|)
  ({r_oops}|) {r_new_clock}(,|.| -) [(I'm not a robot|I'm not that keen|I'm no early bird|I'm not made of time|obviously|who gets up then|I do sleep you know)](aside_words)
  ({r_oops}|) {r_new_clock} (gives me more time|is more realistic|is when I get in|is when it opens|would give me a chance|is plenty|is early enough|should do it)
  ({r_oops}|) (once a week|once a month|twice a month|every day) is (too much|too often|not enough|overkill)(,|.) (make it|do|just|) {r_new_repeat}
  ({r_oops}|) {r_new_repeat} (is enough|will do|is plenty|would be better|is what I need)
  ({r_oops}|) (can|could|would) (it|that|this) (repeat|recur|come round|go off|be) {r_new_repeat}(?|) (rather than {r_old_repeat}|)
  (don't|do not|no need to) (change|touch|move) the (time|day|text|hour|wording)(,|) (but|just|only) (make it|move it to|switch to|do) {r_new}
  ({r_oops}|) (pop|put|stick|drop|bung|fire) (it|that|this) (in an|into an|over by|across by) [email](new_way) (for me|instead|would you|)(?|)
  ({r_oops}|) (I|i) (prefer|would prefer|want|like) (to receive|receiving|to get|getting) (it|this|reminders) {r_route}
  {r_new} (actually|please|pls|sorry|rather|I think|maybe|)(,| -|.) {r_why}
  {r_why}(,| so|, so| -) {r_new} (please|then|)(?|)
  {r_why}(.|,) {r_new_clock}?
  (only|just) {r_new_day}(,|.| -) {r_why}
  {r_new_day} only (please|from now on|)
  {r_new_thing}(,| -|.) {r_why}
  {r_new_thing}(!|!!|.|...) (not|no) {r_old_thing}
  (instead of|rather than|not|in place of|forget) {r_old_thing}(,|:| -) {r_new_thing}(.|) (The rest is right|please|Everything else is fine|)
  ({r_oops}|) (forget|scrap|ignore|lose|drop|minus|without|no|skip|don't need|never mind) (the|) {r_cut_thing} (though|part|bit|)
  ({r_oops}|) (forget|scrap|ignore|scratch) (the|) {r_old_thing}(,|.) {r_why}(,|.) (what I need is|it's|I want|make it) {r_new_thing}
  ({r_oops}|) (should be|it's meant to be|ought to be|I meant|it was supposed to be) {r_new_task}
  ({r_oops}|) (it's|its) {r_new_thing} (actually|now|this week|that day)(,|.) [{r_thing} (is another time|comes later|was last week|is done)](aside_words)
  ({r_oops}|) (only|just|but only) (until|till|up until|up to) {r_end}
  ({r_oops}|) (miss out|skip|leave out) [(this week|the first one|tomorrow|the next couple)](aside_words) and (start|begin|go) (on|from) {r_start}
  (no|none|nothing|not) (on|at) [(weekends|the weekend|{r_weekdays})](old_when) (please|thanks|)
  [(it starts|we meet|it's due|the train is|doors open) (then|at {r_clock})](aside_words)(,|) so (remind me|tell me|ping me|make it) {r_earlier} (before|earlier|ahead|beforehand)
  ({r_oops}|) (remind me|tell me|warn me|I need it) {r_earlier} (before|beforehand|in advance|ahead of that)
  (*|**|sorry *)({r_new_thing}|{r_new_day}|{r_new_clock})
  (and|and also|plus|and again|and another) at [{r_clock}](more_when)
  (and|and also|plus) (on|) [({r_weekday}|{r_weekdays})](more_when)
  (the|) {r_new_thing} (is who|is what|is the one) I (need|have|want) to (phone|call|text|email|message|mail)
  ({r_oops}|) (it's|its) {r_new_thing} (I need to|I have to|I should|I'm meant to|I wanted to) (phone|call|text|email|message|ring)
  ({r_oops}|) (is it possible|is possible|can) (for it|that it|it) (to|) (come|arrive|go) {r_route}(?|)
  ({r_oops}|) (change|swap|replace|switch) {r_old_verb} (to|for|with) {r_new_verb}
  ({r_oops}|) (change|swap|replace) (the word|) "{r_old_verb}" (to|for|with) "{r_new_verb}"
  ({r_oops}|) [(don't repeat|do not repeat|no repeat|no repeating|not recurring|one time only|only once)](new_when) (it|please|)
  ({r_oops}|) (it|this) [(shouldn't repeat|should not repeat|doesn't repeat)](new_when)
  ({r_earlier} earlier|{r_earlier} sooner|{r_later} later)(,| and|, and) (at|make it|) {r_new_clock}
  (make it|do it|) [(the night|the evening|the day)](earlier_when) before(,| at|, say|, about) {r_new_clock}
  (make it|say|maybe|) [(ten to|five to|quarter to|five past|twenty past|half past)](new_when)(,| -) {r_why}
  [(the chemist|the desk|the gym|reception|the bank)('s not open| isn't open| doesn't open| is shut)](aside_words) (til|till|until|before) {r_new_clock}
  ({r_oops}|) (not|is not|it's not) [the (3|8|12|19|22)](old_when)(,|) (but|is|it's|) [the (4|9|13|20|23)](new_when)
  ({r_oops}|) (I meant|make it|should be|on) [the (2|6|14|17|26)](new_when)
  ({r_oops}|) (that's|it's|I meant|use|in|should be) [(Paris|New York|Nairobi|Sydney|Rome|Dubai) time](new_when) (please|not UK|)
  ({r_new}|{r_new_thing}) (sry|soz|srry|oops|my bad|tho|innit|lol|ty|plz|pleas|thnx)
  (sry|soz|srry|acc|actully|nvm|w8|hm) ({r_new}|{r_new_thing} not {r_old_thing}|shud be {r_new}|shd be {r_new}|can u do {r_new})
  ({r_oops}|) (not|no) {r_old_day}(,|) and (start|begin) (it|) (on|from|) {r_start}
  ({r_oops}|) [the {r_weekday}](later_when) after (that|that one|||)
  ({r_oops}|) not (this|that) {r_old_day}, [the (week|{r_weekday})](later_when) after
  {r_new_day}(,|.| -) [(the print shop|the library|the lab|the helpdesk|the pool|the office) (is shut|is closed|isn't open|'s closed) on {r_weekday}](aside_words)
  (I said|I know I said|I put) {r_old_clock} but {r_why}(.|,| -) {r_new_clock}
  no, [7pm](new_when)
  yes but make it [Thursday](new_when), [I'm in labs all Wednesday](aside_words)
  ok except it should say [pay Marta for the tickets](new_text)
  not [the 12th](old_when), [the 21st](new_when)
  Almost. Would you make it [half past ten](new_when)? [I teach until ten](aside_words).
  nah [an hour](earlier_when) earlier
  yep, and add [fridays](more_when)
  no its [Kerry](new_words) not [Kelly](old_words)
  [sorry I said it wrong](aside_words), I mean [next Monday](new_when)
  wait, [8](aside_words), no, [8:30](new_when)
  don't save yet, chnage it to [tomorrow](new_when)
  yes please, only [in the evening](new_when), not [morning](old_when)
  [the shop shuts at 5](aside_words) so better do [4](new_when)
  ok but drop [sunday](old_when)
  No, thank you. The wording should be [Collect gown from the robing room](new_text).
  sure, just push it [15 minutes](later_when) later, [my bus is always late](aside_words)
  day is correct but hour no, is [18:00](new_when)
  [Tuesday](kept_when)'s right, time should be [noon](new_when)
  yeah no make that [every week](new_when)
  close! swap [milk](old_words) for [oat milk](new_words)
  hmm [9am](old_when) is too early, [I don't get up till 10](aside_words). [11](new_when)
  y but [sat](new_when)
  before you save, put [bring student ID](new_text) as the message
  no I wanted [pm](new_when) not [am](old_when)
  OK. Actually no, [the 3rd](new_when), [the 2nd is a bank holiday](aside_words)
  yes and [at 9pm](more_when) too, [it's twice a day](aside_words)
  mkae it [6.45](new_when)
  [just checked the email](aside_words), it's [room B14](new_words), not [room B4](old_words)
  Quite right, save that it ought to be [a day](earlier_when) sooner.
  nope, [weekdays](new_when) only
  go on then, but at [half five](new_when), [I knock off at five](aside_words)
  not [every day](old_when) lol, just [this Friday](new_when)
  ok so the time's good, text should be [call the bursary office](new_text)
  [my friend tell me now the class is moved](aside_words), please put [Wednesday 3pm](new_when)
  yes, keep [monday](kept_when) and put [thursday](more_when) on as well
  no no, [March](new_when), not [May](old_when)
  can it be [a week](later_when) later? [I won't have been paid by the 20th](aside_words)
  yeah save it. oh wait, [10pm](new_when) would be better
  you've spelt it [Shivon](old_words), it's [Siobhan](new_words)
  [tonight](new_when), not [tomorrow night](old_when)
  Yes, although on reflection [Friday at 9](new_when) would be wiser, [as the office closes at noon](aside_words).
  k but [2 hrs](earlier_when) before that
  no dude, [the 1st of every month](new_when)
  fine but take out [wednesday](old_when), [that's my day off](aside_words)
  just have it say [bins out](new_text)
  [oh hang on, I've got football at 6](aside_words). [8pm](new_when) instead
  right text, wrong day. [Sunday](new_when)
  no sorry, [Tuesday](aside_words), ugh I mean [Thursday](new_when)
  ok but not once only, I need [each morning](new_when)
  yes with one tweak, [two tablets](new_words) in place of [one tablet](old_words), [dose went up on Monday](aside_words)
  move it to [quarter past 2](new_when) then save
  No. [Fortnightly](new_when), not [weekly](old_when). [They only collect every other week](aside_words).
  ya but shfit it [30 min](later_when) later
  [that's my birthday lol](aside_words), do [the 17th](new_when)
  nearly, the message is meant to be [submit ethics form to Dr Lin](new_text)
  okay, plus [Saturday at 10](more_when)
  I don't want [7](old_when), I want [7:20](new_when)
  Yes to [the 5th](kept_when), no to [8am](old_when). Make it [1pm](new_when).
  hold on, [deadline's at midday](aside_words), so [9 in the morning](new_when)
  no, write [ring Grandad](aside_words), actually [ring Grandad about Sunday lunch](new_text)
  is good but please more early, [20 minutes](earlier_when)
  [in 2 hours](new_when) rather
  yeah go for it but [mon and thurs](new_when), [timetable changed today](aside_words)
  I beg your pardon, I gave you the wrong date. It is [14 November](new_when).
  noo not [dentist](old_words), [doctor](new_words)
  alright but skip [the weekend](old_when), [weekdays](kept_when) are all I need
  [I'll still be on the train at 4](aside_words), can you do [5:15](new_when)
  yes!! but [midnight](new_when)
  dont save that, it shoud be [next week tuesday](new_when)
  ok and reword it to [gym, don't forget towel](new_text), [I forgot it twice last week](aside_words)
  mm, knock it back [a couple of days](later_when)
  correct apart from [Friday](old_when), which should be [Saturday](new_when)
  no, [I'm American, 3/4 means March](aside_words). [March 4th](new_when)
  sounds good, could it also go off [on the 28th](more_when)?
  yes ok but the name is not [Mr Wang](old_words), is [Professor Wang](new_words)
  [6](new_when) not [16](old_when), [fat fingers](aside_words)
  not quite mate, [half eight](new_when)
  Please do, but bring it [ten minutes](earlier_when) earlier; [it is a long walk from the car park](aside_words).
  nah scrap that wording, say [rent to Dave](new_text)
  save it for [lunchtime](new_when) instead
  ok wait [mum's working Sunday](aside_words), change to [saturday 11am](new_when)
  no need for [tuesday](old_when), the rest is right
  yes but I said [every other day](new_when)
  leave it at [3pm](kept_when), just make it [the day after tomorrow](new_when)
  nope. text: [renew parking permit online](new_text)
  sure, tho [an hour](aside_words), no, [90 mins](later_when) later is safer
  [They've just texted to say 2.40](aside_words), so no, [2.10](new_when) please
  yh but chnage [essay](old_words) to [lab report](new_words)
  that'd be fine if it was [Mondays at 9](new_when)
  No, one more day is needed, [Sunday](more_when) also, [because I work the weekend](aside_words)
  (make it|make that|can it be|no,) [(quarter to one|ten to one|half one|one o'clock|quarter past one|five past one)](new_when)
  not [(12|9|14|21)](old_when), I want [(19 March|3 April|the 16th|22 May)](new_when)
  (make it|make that|better make it|actually make it) [(an hour|an hour and a half|two hours|20 minutes|half an hour|90 mins|40 minutes)](new_when)(,|.| -) {r_why}
  {r_why}(,|.| so) (make it|make that|do) [(an hour|two and a half hours|25 minutes|half an hour|3 hours)](new_when)
  [the 16th](new_when) not [the 15th](old_when)
  [it's meant to pour on Saturday](aside_words), can we do [Sunday](new_when)
  make that [Monday, the 8th](new_when), [I misread the calendar](aside_words)
  [my shift is supposed to end at 4](aside_words) so [4:30](new_when) would be safer
  [a week](later_when) later pls
  Would you kindly move it to [10 a.m.](new_when)? [The office does not open until half past nine](aside_words).
  still [Friday](kept_when), [my train gets in at noon](aside_words), just at [2pm](new_when)
  drop [wednesdays](old_when) [im in the lab all day then](aside_words)
  add [Saturday](more_when) too
  [term doesn't begin till October](aside_words), so start it on [the 6th](start_when)
  stop after [Dec 12](end_when), [we all go home that weekend](aside_words)
  [an hour](earlier_when) sooner
  sorry [my english is mistake](aside_words), I want [thursday](new_when) no [tuesday](old_when)
  [the sign says closed Mondays](aside_words). [Tuesday](new_when) then, same time
  oh hang on, [mum's coming up on the 3rd](aside_words), better do [the day](later_when) after
  [9pm](new_when), not [9am](old_when)!
  keep [8:15](kept_when) but swap [Mon](old_when) for [Wed](new_when), [my seminar moved](aside_words)
  [tomorow](new_when) insted [im stuck at wrk tonite](aside_words)
  [I should be back from Leeds by Thursday](aside_words), so let's say [Friday morning](new_when)
  run it from [March 3](start_when) to [April 11](end_when)
  not [the 21st](old_when), [that's a bank holiday](aside_words), [the 22nd](new_when)
  can it go off [20 minutes](earlier_when) earlier? [the bus is never on time](aside_words)
  [new rota came out](aside_words) - [Tuesdays and Fridays](new_when) from now on
  The hour is correct; the date ought to read [Wednesday, 19 November](new_when).
  [forecast says snow overnight](aside_words) push it back [two hours](later_when)
  also at [6pm](more_when) bc [I always ignore the morning one](aside_words)
  no [weekends](old_when)
  [Thursday](kept_when) is fine, but [I teach until 3](aside_words), so [3:20](new_when)
  first one should be [Tuesday the 9th](start_when), [I'm away before that](aside_words)
  [it's my sister's graduation that day](aside_words), could you do [the day](earlier_when) before
  nah [noon](new_when)
  please to put [the 27th](new_when), because [on 26th I have visa appointment](aside_words)
  [the pool is supposed to be shut Fridays](aside_words) so take [Friday](old_when) off and put [Sunday](more_when) on
  [half an hour](later_when) later, [lectures always overrun](aside_words), same day though
  have it finish on [Friday, the 30th](end_when)
  ugh [just saw there's a rail strike on the 11th](aside_words). [13th](new_when)?
  [7](old_when) is too early, [the kids aren't even dressed by then](aside_words), try [8:45](new_when)
  I meant [next Monday](new_when) rather than [this one](old_when)
  [Dad's flight should land around 5](aside_words); bring it forward by [90 minutes](earlier_when)
  only until [the 20th](end_when) [my placement ends then](aside_words)
  [every other Thursday](new_when), not [every Thursday](old_when)
  [library shuts at 6 in the holidays](aside_words), [5](new_when) instead of [7](old_when)
  Please retain [Monday](kept_when) and include [Thursday](more_when), as [the committee now meets twice weekly](aside_words).
  same time on [the 2nd](new_when)
  whoops [I was looking at last year's timetable](aside_words) haha it's [Wednesday at 11](new_when)
  go with [sat the 14th](new_when), [its meant to be dry](aside_words)
  [I'm on nights this week](aside_words), don't begin before [next Monday](start_when)
  lose [the 1pm](old_when), leave [the 9am](kept_when)
  [two days](earlier_when) earlier if you can, [the portal says it closes on Wednesday](aside_words)
  [professor is change the class](aside_words) so now [14:00](new_when) please
  right day wrong time, [quarter to five](new_when)
  instead of [Sunday](old_when), since [we're at my nan's all weekend](aside_words), put [Monday evening](new_when)
  [exams should be over by June 5](aside_words), end it [the 6th](end_when)
  [campus is closed that whole week](aside_words) shift it [a fortnight](later_when) later
  [mondays](more_when) as well as [fridays](kept_when)
  Could we try [6:30 am](new_when)? [It's supposed to hit 35 degrees by lunchtime](aside_words).
  [teh 19th](new_when) sry [fat fingers](aside_words)
  [I swapped shifts with Priya](aside_words), so [Tuesday](old_when) is out and [Wednesday](new_when) is in
  kick off [tomorrow](start_when) and wrap up [the 28th](end_when)
  leave it on [the 10th](kept_when) but [evening](new_when), [I've got the dentist in the morning](aside_words)
  [the email says doors at 7](aside_words) so [45 mins](earlier_when) before what you have
  [weekdays only](new_when), [I don't come in on Saturdays](aside_words)
  change [3](old_when) to [4](new_when)
  [my son finishes nursery at 12](aside_words), which makes [11:30](new_when) better
  no no, [Friday, the 23rd](new_when), [the 16th is reading week](aside_words)
  skip [Thursdays](old_when), [that's choir night](aside_words), the rest is good
  delay by [3 days](later_when)
  [Owing to a departmental closure](aside_words), I would prefer [the 7th of January](new_when).
  [we're meant to get the keys on the 1st](aside_words) so starting [the 2nd](start_when) makes more sense
  one more at [21:00](more_when) pls [i take late bus on those days](aside_words)
  [10:30](kept_when) yes, [Tuesday](old_when) no. [Wednesday](new_when)
  [it's going to be dark by five](aside_words), knock it [an hour and a half](earlier_when) earlier
  let it carry on through [May 16](end_when), [they extended my contract](aside_words)
  [the boiler man is supposed to come between 8 and 12](aside_words) so [1ish](new_when)
  when I said [the 4th](old_when) I meant [the 14th](new_when)
  [tonight](new_when) actually, [I'm off to Bristol first thing tomorrow](aside_words)
  hmm [Monday](old_when) won't work, [the canteen's being refitted](aside_words), how about [Thursday, the 18th](new_when)
  [cafe put me on sunday mornings](aside_words) remove [sunday](old_when) keep [saturday](kept_when)
  is possible [one day](later_when) more late?
  [the app says my train leaves 8:07](aside_words) -> [7:30](new_when)
  Almost! Just make the last one [Thursday, the 27th](end_when). [I fly home on Friday](aside_words).
  [the week](earlier_when) before, same weekday
  [my supervisor should be in on Wednesday](aside_words) so do it [then](new_when)
  [5.15](new_when) cos [i dont clock off til 5](aside_words), still [the 12th](kept_when)
  tack on [Tuesday and Thursday](more_when), [coach wants us in more often](aside_words)
  [the 1st of each month](new_when) rather than [the 28th](old_when)
  [fog's meant to clear by ten](aside_words), give it another [two hours](later_when)
  I beg your pardon, [I had confused the two dates](aside_words); [the 24th](new_when) is correct.
  from [the 17th](start_when) onwards
  [grandma's birthday lunch is at 1](aside_words) can u do [4](new_when) not [2](old_when)
  not [mornings](old_when), [I'm on earlies all month](aside_words), [evenings at 7](new_when)
  [website says the gym reopens on the 9th](aside_words). begin [Monday, the 12th](start_when), keep [7am](kept_when)
  [15 min](earlier_when) earlier thx
  move to [wendsday](new_when) [the post office is shut tues](aside_words)
  [Friday](old_when) can go, [it's my day off now](aside_words), but [Monday and Wednesday](kept_when) stay
  [there's supposed to be a storm on the 5th](aside_words), postpone it [a week](later_when) and keep the time
  [Sunday, the 2nd](new_when), at [the same 6 o'clock](kept_when)
  [in my country is holiday this day](aside_words), better [the 13](new_when)
  cut it off at [the end of November](end_when) as [the module's finished by then](aside_words)
  [the ferry doesn't run before 9](aside_words), so [8](old_when) is pointless. [9:30](new_when).
  put in a [lunchtime](more_when) one too
  can you pull it forward [a day](earlier_when), [my brother's meant to arrive Saturday](aside_words), thanks
  [I've a tutorial at 2 and a lab at 4](aside_words), squeeze it in at [3:10](new_when)
  [25th](new_when). [26th](old_when) was a typo
  It should commence on [1 September](start_when), since [the building is locked throughout August](aside_words).
  [payday's the 28th](aside_words) lol make it [the 29th](new_when)
  replace [Thursday](old_when) with [Friday](new_when) and leave [noon](kept_when) alone
  [roads should be gritted by mid morning](aside_words) so maybe [11](new_when)?
  [10 mins](later_when) later [i have to walk over from the other campus](aside_words)
  yes but only up to [Easter](end_when)
  [my daughter has swimming Tuesdays](aside_words), so [Mondays](new_when), still at [5](kept_when)
  scrap [the 8pm one](old_when), [I'm supposed to be putting the baby down then](aside_words)
  wait wait [this Thursday, the 6th](new_when)
  [ticket says the 18th](aside_words), I need it [three days](earlier_when) sooner than that reminder
  try [Saturday at 10](new_when) - [the market's cancelled on Friday](aside_words) - if that's ok
  [i am working also in weekend now](aside_words) so plus [saturday and sunday](more_when)
  start [the 3rd](start_when), not [the 10th](old_when)
  [it's half term](aside_words), [the week](later_when) after is better
  [Midday](old_when) is inconvenient, as [I am expected at a viva from eleven](aside_words). Might we say [3 p.m.](new_when)?
  [18h30](new_when) same day
  [last tram is at 11](aside_words) n [i cant miss it again](aside_words) so [10:20](new_when)
  keep going till [the 31st](end_when), [the cast should be off by February](aside_words)
  [Tue](kept_when) ok, [Thu](old_when) no, add [Fri](more_when)
  [clinic rang, they've moved me to Monday](aside_words), so remind me [Sunday night](new_when)
  bump it to [the 30th](new_when), [results aren't meant to be out before the 29th](aside_words)
  you've got [am](old_when), I need [pm](new_when)
  [my lift is leaving at half 7 now](aside_words), same morning, [30 minutes](earlier_when) sooner
  hold off until [Wednesday, the 4th](start_when) for the first one, [I'm still at my parents'](aside_words)
  [its suposed to be windy thurs](aside_words) do [fri](new_when) insted
  exactly [one month](later_when) later
  [the archive only opens afternoons](aside_words): [1:30](new_when), with [Tuesday](kept_when) unchanged
  neither [Monday](old_when) nor [Friday](old_when) please, [I work from home those days](aside_words)
  [daily](new_when) would be better than [weekly](old_when)
  [boss says I'm closing on Wednesday](aside_words), any chance of [Thursday the 11th at 9](new_when)
  final day [the 19th](end_when), [halls shut on the 20th](aside_words), otherwise perfect
  [I should be awake by then](aside_words) so yeah go [2 hrs](earlier_when) earlier
  oops, [the 9th](old_when) should be [the 6th](new_when)
  so [my partner's got the car on Mondays](aside_words), which I totally forgot, can we switch to [Wednesdays](new_when)
  I should be grateful for an additional alert at [4 p.m.](more_when), as [the desk closes at five](aside_words).
  [the day after tomorrow](new_when), [today's a write-off](aside_words)
  between [the 5th](start_when) and [the 25th](end_when) only
  [replacement buses all Sunday](aside_words) ugh. [1 hr](earlier_when) earlier, still [Sunday](kept_when)
  dont do [6](old_when) [thats when i ring home](aside_words) do [7](new_when)
  [the notice on the door says back on the 15th](aside_words), therefore [the 16th](new_when)
  time good. day must be [Saturday, 22](new_when)
  nudge it [five minutes](later_when) later, [class is meant to finish on the hour but never does](aside_words)
  [my flatmate's away from Tuesday](aside_words), so start [Tuesday](start_when) and stop [Sunday](end_when)
  all of them except [Wednesday](old_when)
  [frost is due Thursday night](aside_words), it needs to be [Thursday afternoon](new_when) rather than [Friday](old_when)
  [the 8th](kept_when) stays, [I just got called in for the morning](aside_words), time goes to [17:45](new_when)
  could u chuck in [sundays](more_when) [ive got nothing else on](aside_words)
  [last Friday of the month](new_when), sorry, not [the first](old_when)
  [it's Eid on the 10th](aside_words), please shift by [two days](later_when)
  Let's have [8 sharp](new_when). [The car park is full by half past](aside_words).
  [feild trip got moved](aside_words) strat on [oct 20](start_when)
  bring the whole thing forward [two weeks](earlier_when)
  [my husband should return from trip on Monday](aside_words), for this reason [Tuesday, the 17th](new_when) is more good
  not til [after lunch](new_when), say, [there's meant to be a fire drill at 11](aside_words)
  end date is wrong, it's [July 4](end_when) not [June 4](old_when)
  [they've cut my Thursday shift](aside_words), so just keep [Tuesday](kept_when) and bin [Thursday](old_when)
  how about [the 20th, a Monday](new_when)? [The bank isn't open at the weekend](aside_words)
  [9](kept_when) and again at [3](more_when)
  [the lab's supposed to be cleaned at 8](aside_words) meaning we need it [40 minutes](later_when) on from that
  as [my in-laws are staying until Sunday](aside_words), I'd rather the series opened on [Monday, the 24th](start_when)

r_request: |
  remind me (on the {r_nth} of every month|every other {r_weekday}|every {r_weekday} and {r_weekday}|on {r_nth} March|every day|every weekday|on {r_weekday}|next {r_weekday}) at {r_clock} to {r_task}
  remind me (on the {r_nth} of each month|every month on the {r_nth}|each {r_weekday}|daily|tomorrow|{r_weekday}|on the last day of the month|tonight) at {r_clock} (to {r_task}|about the {r_noun})
  remind me to {r_task} (on the {r_nth} of every month|every other {r_weekday}|every {r_weekday} and {r_weekday}|on {r_nth} April|every day|on weekdays|on {r_weekday}|today) at {r_clock}
  (remind me|can you remind me|pls remind me|ping me|nudge me|also remind me|and remind me|remind me) (about|about the|about my|of the) {r_noun} {r_at_time}
  (on the {r_nth} of every month|every {r_weekday}|every morning|on {r_weekday}|every other {r_weekday}|tomorrow|weekdays|on {r_nth} May) at {r_clock} (remind me|ping me|tell me) to {r_task}
  remind me (every day|tonight|on {r_weekday}|tomorrow|every {r_weekday}) at {r_clock} (not to|that I need to|to|that I must) {r_task}
  (add|make|create|I also need|I want|set up|can I have|give me) (another|a new|a second|an extra|a separate) (one|reminder) (for|about) {r_noun} {r_at_time}
  ({r_noun}|{r_task}|{r_noun} is due), {r_day} {r_clock}, (remind me|ping me|set a reminder|remind me please)
  remind me {r_at_time} to {r_task}
  remind me to {r_task} {r_at_time}
  remind me to {r_task} (tomorrow|on {r_weekday}|every {r_weekday}|tonight) at {r_clock}
  remind me about (the|my|) {r_noun} (on {r_weekday}|every {r_weekday}|tomorrow) at {r_clock}
  (every {r_weekday}|tomorrow|every day|on the {r_nth}) at {r_clock}(,|) remind me to {r_task}
  (can you|could you|please|hey) (remind|ping|nudge) me to {r_task} {r_at_time}
  (also|and|oh and|one more:|another one:|now) remind me (to {r_task}|about {r_noun}) {r_at_time}
  (set|create|add|make|I need|I want) (a|another|a new|a second|a separate|one more) reminder (to {r_task}|for {r_noun}) {r_at_time}
  (new reminder|another reminder|reminder): {r_task} {r_at_time}
  {r_task}, remind me {r_at_time}
  {r_noun} on {r_weekday} at {r_clock}, (remind|ping) me {r_weekday} at {r_clock}
  I keep forgetting (my {r_noun}|to {r_task}), can you (ping|remind|nudge) me {r_at_time}
  (don't|dont) let me forget to {r_task} {r_at_time}
  (tell me|let me know|message me|alert me|email me) (when|if|whenever) (eduroam|the VPN|Blackboard|wifi|my ticket) (is back|goes down|changes|is fixed)
  (send me|email me|post|archive) (new|all|a weekly digest of) (IT news|sports news|library news) (about {r_thing}|in #lab|every {r_weekday}|)
  when (someone says {r_thing} in #lab|my webhook is called|IT news mentions {r_thing}) (message me|add it to my list|email me)
  (email me|message me|post in #lab) {r_at_time} (saying|to) {r_task}
  remind me to (stop|pause|cancel|delete|change|move|resume|restart|test) (my subscription|the dishwasher|my gym membership|the car|the backups|my order) {r_at_time}
  (set a reminder|make a new recipe|create an automation|set a timer for 10 minutes|give me a webhook that messages me)
  ({r_noun}|{r_task}|{r_thing})(,|:| -|.|!) (could I get|can I have|I need|I'd like) a (reminder|nudge) (for that|about it|) (on {r_weekday}|tomorrow|every {r_weekday}) at {r_clock}
  (for|about|regarding) (the|my) {r_noun}(,|) (I need a reminder|remind me|set a reminder|please ping me) (on {r_weekday}|tomorrow|every day|on the {r_nth}) at {r_clock}
  (my|the|Jo's) {r_noun} is (on {r_weekday}|on the {r_nth}|due {r_weekday}|next week)(.|,| so) (remind me|nudge me|give me a shout|email me) (on the {r_nth}|on {r_weekday}|tomorrow) at {r_clock} (to {r_task}|about it|)
  (I keep missing|I always forget|I never remember|I mustn't forget) (the|my) {r_noun}(,|, so|.) (every {r_weekday}|each day|tomorrow) at {r_clock} (remind me|ping me) (about it|please|)
  ({r_task}|{r_noun})(.|,| -|) ({r_weekday}|tomorrow|every {r_weekday}|daily) {r_clock}(.|,| -|) (remind me|reminder please|can you remind me?|ping me)
  ({r_noun}|{r_noun} appointment|{r_noun} deadline) ({r_nth} March|{r_weekday}|on {r_weekday} {r_clock})(,|.) (I need reminder|need a reminder|reminder|remind me|please remind) ({r_nth} March|{r_weekday}|tomorrow) {r_clock}
  ({r_noun}|{r_task}|{r_thing}) (tmrw|{r_weekday}|every morning|tonight) {r_clock} (reminder|pls remind|remind me|reminder pls)
  (the|my) {r_noun} (expires soon|is coming up|runs out next week|needs doing|is overdue)(,|) so (please|can you|) (email|remind|message) me (on {r_nth} March|on {r_weekday}|tomorrow) at {r_clock} to {r_task}

# Messages that share words with a command or a correction, and are neither.
r_elsewhere: |
  how do I (change|reset|cancel|delete|pause|stop|move|undo|turn off|restore|resume|test|rename) (my password|a print job|my account|OneDrive sync|an email|a Teams meeting|my submission|a file|notifications in Outlook|Windows updates)
  (actually|wait|sorry|hang on|btw|also|oh|before that|quick question|unrelated but)(,|) how do I (change my password|connect to eduroam|print in colour|get Office|set up the VPN|find my timetable)(?|)
  (actually|wait|sorry|hold on|btw|also|oh no|ugh)(,|) (my email|the wifi|my laptop|Blackboard|Teams|the printer|OneDrive) (stopped syncing|stopped working|crashed|went down|has been slow|won't open|broke|logged me out) (yesterday|this morning|on {r_weekday}|since {r_weekday}|at {r_clock}|today|again|)
  (is|will) the (helpdesk|library|IT desk|print room|lab|service desk|campus shop) (be|) open (on {r_weekday}|tomorrow|at {r_clock}|at the weekend|tonight|until {r_clock})(?|)
  (what time|when) (does|do) (the helpdesk|the library|you|IT support|the lab) (open|close|shut) (on {r_weekday}|today|tomorrow|)(?|)
  (can I|could I|where can I|am I able to) (borrow a laptop|collect my card|print|get help|book a room|see someone|return the charger) (on {r_weekday}|tomorrow|at {r_clock}|today|next week)(?|)
  (my|the) (essay|exam|quiz|assignment|interview) is (due|on|at) {r_time} and (Turnitin won't load|I can't log in|my laptop died|the upload fails)
  (is|was|will) (the wifi|Blackboard|the VPN|email|eduroam) (be|) (down|off|working|back|under maintenance) (on {r_weekday}|tomorrow|today|tonight|yesterday|)(?|)
  (I need to|I want to|please|can you|help me) (change|reset|update|delete|cancel|remove|move) my (password|email address|print job|MFA phone|account|files|room booking|signature|module|username)
  (stop|turn off|disable|mute|get rid of|block) (the|these|) (spam|Teams notifications|popups|Outlook alerts|automatic updates|junk emails|calendar invites|two factor prompts)
  (I|i) (deleted|lost|overwrote|removed) (a file|my essay|an email|a folder|my notes) (by mistake|by accident|yesterday|), (can I get it back|how do I undo that|can you restore it)
  (my|the) (download|sync|update|printer|video|upload|recording) (is paused|keeps pausing|won't resume|has stopped|was cancelled|won't start again)
  (my|the) (Outlook|Teams|phone|calendar) (reminders|notifications|alerts) (don't work|aren't showing|keep popping up|stopped|come late)
  (remove me from|how do I leave|how do I delete|who runs|add me to) (the mailing list|my Outlook archive|the distribution list|the reading list in Blackboard|a SharePoint list)
  (where is|how much is|what time is|when is|who runs) the (gym|rent office|library|laundry|dentist|bin collection|choir|exam)(?|)
  (my|the) (timetable|rent payment|library account|gym card|exam page|lab PC) (isn't showing|is wrong|won't load|didn't go through|doesn't work|has changed)
  (wifi|eduroam|the VPN|email|Blackboard|printing|my laptop) (is down|isn't working|keeps dropping|is broken|is so slow|won't connect)
  (I forgot my password|I'm locked out|can I talk to a person|I need a human|what's the wifi password|what can you do|are you a bot|who are you|what's the weather like|tell me a joke)
  (btw|by the way|oh also|one question first|different question|while I'm here|before I confirm)(,|:) (where can I print|is the library open {r_day}|my wifi is not working|can I borrow a charger|what is the helpdesk number|is there an outage)(?|)
  (what's|where's|send me|I need) the (link|URL|address) (for|to|of) (Blackboard|the VPN|webmail|the password page)
  (how do I|can I|how can I|where do I) (get|set up|read|forward|check|sync) (my|uni|) (email|mail|inbox) (on my phone|on my iPad|to Gmail|from home|in Outlook)(?|)
  (does|will|can) (Turnitin|Blackboard|the printer|Teams|eduroam|OneDrive|the VPN) (accept PDFs|work on a Mac|take cards|work abroad|keep old versions|do colour)(?|)
  (what's|what is) the (helpdesk's|IT desk's|library's) (email|email address|phone number|address)(?|)
  (before I say yes|before I confirm|side question|quick q|oh while I remember|off topic but|one thing first)(,|:| -) {help_question}
  (can|does|will|could) (Slurm|the cluster|the scheduler|the queue|Qualtrics|the print server|Jenkins|the booking system|Turnitin|OneDrive) (email|ping|notify|mail|message|alert|text) me (when|if|once|after) (a run is over|it completes|something fails|someone responds|the upload is through|a slot frees up)(?|)
  (how do I|how can I|is there a way to|what flag do I need to) (get|be|make it send me) (an email|notified|pinged|an alert|a mail) (from the cluster|from Forms|in Teams|from Blackboard|by the scheduler) when (it's done|my run starts|someone replies|marks are posted)(?|)

r_yes: |
  yes
  y
  yeah
  yep
  yup
  ok
  okay
  sure
  yes please
  go ahead
  do it
  confirm
  correct
  (ya|aye|yea|yh|k|kk|yess|mhm|uh huh|okey dokey|alright|fine|right)
  (ya go on|go on then|go for it|please do|yes do it|yes go ahead|ok go|sure thing|ok then|yeah go on|proceed|do that)
  (absolutely|definitely|of course|certainly|indeed|affirmative|confirmed|100%|for sure|agreed|I confirm|approved)
  (yes thanks|yes thank you|yep thanks|ok thanks|yeah cheers|yes pls|ok please|Yes.|YES|yes!|yes that one|si|oui)
r_no: |
  no
  n
  nope
  nah
  (no no|noo|No.|NO|no!|naw|negative|no way|no please|nah mate|not really|hmm no|oh no|definitely not|absolutely not)
r_cancel: |
  cancel
  never mind
  forget it
  stop
  (nvm|nevermind|abort|quit|exit|cancel that|cancel it|cancel this|stop it|stop please|cancel please)
  (forget about it|forget that|leave it|drop it|don't bother|scrap that|scratch that|ignore that|ignore me|forget the whole thing|call it off)
  {r_oops} (never mind|forget it|cancel|cancel that|leave it|don't bother|don't worry about it|scrap it|forget I asked)
  (I changed my mind|I've changed my mind|changed my mind|I give up|I'll do it myself|I'll just use my phone|it doesn't matter any more|let's start over)
  (never mind|forget it|cancel|don't worry), (I'll remember|I've done it|I don't need it|thanks anyway|it's been cancelled)
