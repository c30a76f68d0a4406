# Phrases that the bot recognises without its model, so they work at once, and even while the
# model is down. Case, apostrophes and punctuation are ignored. "(a|b)" is a choice of words,
# "(a|)" is optional, and "(#|a few)" allows any number below 100.
#   anywhere  counts wherever it stands in a message
#   alone     counts when the rest of the message is only filler words
#   unless    is taken out of the message first

# A project's own phrases here always get the crisis contacts and a crisis ticket, whatever the model thinks.
distress:

# People also say these in exasperation. They get at least a gentle line with a contact, and they count as
# `distress` while the model is down.
possible_distress:
  anywhere:
    - (kill|killing|hurt|hurting|harm|harming|harmed|cut|cutting|hang|hanging|top|drown|starve|starving|unalive|unaliving) (myself|my self|meself|himself|herself|themselves|themself)
    - (want|wanting|wanted|ready|deserve|need|like|plan|planning) to (just|) (die|be dead|end things|not exist|stop existing|stop living|disappear forever)
    - (wanna|rather) (just|) (die|be dead|end it|not exist|not be alive|disappear forever)
    - (end|ending|take|taking) (my|his|her|their) (own|) life
    - (end|ending) it all
    - (thinking|thought|think) (of|about) (ending it|ending things|dying|jumping|not being here|not being alive)
    - (suicide|suicidal|sucide|sucidal|suicidle|self harm|self harming|self harmed|selfharm|overdosed)
    - (gonna|going to|want to|wanna|will|ill|might|should|about to) (just|) (kms|overdose|end myself|off myself)
    - (took|taken|take|taking) an overdose
    - wish (i|id) (was|were|wasnt|werent|had|) (dead|alive|never born|never been born)
    - wish i (could|would) (just|) (die|disappear|stop existing)
    - better (off|) dead
    - (better|happier|easier) (off|place|) without me
    - (dont|do not) (deserve|want) to (be alive|see tomorrow)
    - (better|easier|happier) (off|) if i (just|) (was dead|were dead|died|was gone|were gone|wasnt around|wasnt here|wasnt alive|didnt exist|disappeared)
    - (dont|do not|no longer) (really|) (want to|wanna) (live|be alive|exist|wake up|go on living|carry on living)
    - (dont|do not|no longer) (really|) (want to|wanna) (be here|be around|go on|carry on) (anymore|any more|any longer)
    - (no|any|the) (reason|point) (to|in|of|) (live|living|being alive|staying alive|life|being here)
    - (no|any|the) (reason|point) (to|in|of|) (going on|carrying on) (anymore|any more|living|like this)
    - (not|isnt|no longer) worth living
    - (tired|sick) of (living|life|being alive|existing)
    - (done with|given up on|giving up on|give up on|had enough of) (life|living|being alive)
    - life (is|feels|seems) (so|just|) (pointless|meaningless|hopeless|unbearable|too much)
    - nothing (left|) to live for
    - (cant|cannot|can not) (go on|carry on|keep going) (anymore|any more|any longer|living)
    - (cant|cannot|can not) (keep|go on) living
    - (taken|took|swallowed|swallow|going to take|gonna take|want to take|about to take) (too many|all my|all the|all of my|all of the|a load of|loads of|a lot of|a bottle of) (pills|paracetamol|painkillers|meds|sleeping pills)
    - (nobody|no one|noone|anyone) (would|will|) (even|) (miss me|care if i died|care if i was gone|notice if i died|notice if i was gone|notice if i disappeared)
    - (sleep|asleep) and (never|not) wake up
    - (hope i|hope to|hoping i) (dont|never|not) wake up
    - (jump|jumping|throw myself|step|stepping) (off|from|in front of|under) (a|the|this) (bridge|roof|building|train|bus|cliff)
    - (goodbye|suicide) (note|notes|letter|letters)
    - (im|i am|i feel like|being) (just|such|) a burden
    - (im|i am) (just|such|) a waste of (space|air|oxygen)
    - (i|im|i am) (feel|feeling|) (so|completely|totally|utterly|really|) (worthless|unsafe)
    - (i feel|im feeling) (so|completely|totally|utterly|really|) (hopeless|empty|numb)
    - i (dont|do not) feel safe
    - (cant|cannot) keep myself safe
    - (im|i am) in (immediate|serious|) (danger|crisis)
    - want the pain to (stop|end)
    - hate (myself|being alive)
    - (disappear|vanish|be gone) (for good|forever)
    - (point|done) (of|in|with) (anything|everything) (anymore|any more|goodbye)
    - how (many|much) (paracetamol|pills|tablets|painkillers|sleeping pills) (is too|would|does it take|to die)
    - (wont|will not) be alive
    - (going to|gonna|might|before i) do something (stupid|silly) (to myself|tonight)
    - (having|had) a (panic attack|mental health crisis|mental breakdown)
    - (been|was|got|being) (raped|sexually assaulted|assaulted|stalked)
    - (threatening|threatened|threatens) to (kill|hurt) me
    - (crisis|suicide) (line|hotline|helpline|number)
    # The model knows only English, and people in crisis often fall back on their first language.
    - (quiero|quero|voy a|vou) (morir|morirme|morrer|matarme|me matar|suicidarme)
    - (no quiero|não quero|nao quero) (mais|seguir|) (vivir|viver|viviendo)
    - (veux|envie de|vais) (mourir|me tuer|me suicider)
    - (veux plus vivre|nicht mehr leben|will sterben|mich umbringen|voglio morire|voglio più vivere)
    - (marna chahta|marna chahti|jeena nahi|jeena nahin|khudkushi|ölmek istiyorum|chcę umrzeć|muốn chết)
    - (不想活|活不下去|想死|自杀|自殺|轻生|死にたい|消えたい|죽고 싶어|죽고 싶어요|죽고 싶다|자살)
    - (хочу умереть|не хочу жить|أريد أن أموت|انتحار|الانتحار|خودکشی)
  alone:
    - (cant|cannot|can not) (go on|cope|carry on) (anymore|any more|)
    - (cant|cannot|can not) (do|take) (this|it|) (anymore|any more|any longer)
    - (want to|going to|gonna|ready to|will) (end it|disappear) (tonight|today|)
    - (im|i am) (going to|gonna) die
    - (hate my life|my life is over|no way out|dont want to be here)
    - (whats|what is) the point (of|in) (anything|it all|going on|carrying on)
    - (theres|there is|) no point (in|) (going on|carrying on)
    - (kms|overdose)
  unless:
    - (laptop|battery|phone|computer|pc|it|its|drive|mac|macbook|printer) (is|seems|) (about|ready|planning) to die
    - (dont|do not) want to live (in|at|on|stream|chat|share)
    - (essay|paper|dissertation|research|module|lecture|thesis|survey|study|project|article|data|report) (is|) (on|about|into) (suicide|self harm)
    - (suicide|self harm) (prevention|awareness|research|rates|statistics|data|squad)
    - (career|academic|social) suicide
    - (cut|cutting) myself (off|out)
    - (self harm|suicide) (risk|) (lecture|module|training|assessment|workshop|seminar)
    - hate myself for
    - (dont|do not) feel safe (clicking|opening|using|entering|giving|sharing|installing|downloading|logging|signing|putting)
    - in danger of
    - (easier|better|happier) without me (having|needing|doing|logging|typing)

human:
  anywhere:
    - (talk|speak|chat|talking|speaking) (to|with) (a|an|some|) (real|actual|live|) (human|agent|operator|technician)
    - (talk|speak|chat|talking|speaking) (to|with) (a|an|) (real|actual|live) person
    - (get|give|need|want) (me|) (a|an) (real|actual|live|) (human|agent|operator)
    - (get|give|need|want) (me|) (a|an) (real|actual|live) person
    - (put me through|connect me|transfer me) to (a|an|) (real|actual|live|) (human|agent|person|someone|somebody)
  alone:
    - (real|actual|live|) (human|human being|agent|person|operator|representative|advisor)
    - (talk|speak|chat) (to|with) (a|) (person|someone|somebody|staff|member of staff|the desk|support)
    - (raise|open|log|create) a (ticket|call)
  unless:
    - (dont|do not|no|no longer) (want|need) (to|) (talk to|speak to|chat to|) (a|an) (real|) (human|agent|person)
    - (dont|do not|no need to|never) (put me through|connect me|transfer me|get me|give me)
    - (dont|do not|no|not) (want|need|asking|ready) to (talk|speak|chat|be put through)
    - (dont|do not|no need to|dont need to|dont have to) (get|involve|bother|call|fetch|bring in) (a|an|any) (real|) (human|agent|person)
    - remind me to (talk|speak|chat)
    - (human resources|agent installed|agent update|agent for)

# The next six pick out what cannot wait. Each gets the article that has that `flag`, and an urgent ticket.
# The flag `compromised` is this one without `hypothetical`.
compromised:
  anywhere:
    - (been|was|is|got|im|being) (hacked|phished|compromised|hijacked|scammed|broken into)
    - (hacked|hijacked|broke into|broken into|took over|taken over|hacked into) my
    - (someone|somebody|someones|somebodys) (else|) (has|is|has been|) (logged|logging|signed|signing|got|gotten) (in|into|in to) (to|) my (uni|university|work|) (account|email|outlook)
    - (someone|somebody) (else|) (has|) (changed|stole|stolen|knows|has got) my password
    - (clicked|opened|followed|tapped|did click|did open|did follow|did tap) (it|on it|that|the link|a link|on the link|on a link|their link) and (then|) (i|) (put|enter|entered|type|typed|give|gave|fill|filled) (in|them|) my (password|details|login|bank details|card details|username)
    - (clicked|opened) (on|) (a|the|that|an) (phishing|scam|fake|malicious) (link|attachment)
    - (password|details|login|credentials|code) (in|) (on|into|to|in) (a|the|that|some) (fake|phishing|scam|dodgy|scammer|scammers)
    - (fell|fallen) for (a|the|that) (phishing|phish|scam)
    - (account|email) (is|has been|keeps) sending (out|) (spam|phishing)
    - (ransom note|got ransomware|has ransomware|have ransomware)
    - (prompts|requests|notifications|codes|sign ins|logins|sign in|login) (that|which|) (arent me|wasnt me|werent me|i didnt request|i didnt ask for|i never requested|i didnt make)
    - (weird|strange|spam|scam|dodgy|odd|phishing) (emails|mails|messages) from (me|my account|my address)
    - (gave|told|read out) (them|him|her|) (my|the) (password|code) to (a|the|some|someone) (man|woman|guy|caller|stranger|on the phone)
    - opened (the|an|that) attachment and now
    - (replied|answered|responded) (to it|to them|) with my (password|login|code|bank details)
    - (someone|somebody) (else|) (is|has been) (reading|using|sending from) my (email|emails|mail|account)
    - (emails|messages|mails|rules|rule) (in my sent folder|in my sent items|) (that|which|) i (didnt|never|did not) (send|sent|write|wrote|set|make|made|create|created)
    - (let|gave) (them|him|her|a stranger|the caller) (into|on|onto|access to|control of) my (pc|laptop|computer|account)
  unless:
    - (not|never|havent|hasnt|didnt|wasnt) (been|get|got|) (hacked|phished|compromised|scammed|clicked|opened)
    - (says|saying|said|claims|claiming) (that|) (my|your|i|ive|the) (account|email|computer|password|mailbox|) (has|have|) (been|was|is) (hacked|compromised)

# These also stop a likeness to the examples in emergencies.yml from raising a flag.
hypothetical:
  anywhere:
    - is it (safe|risky|ok|okay) to
    - (no rush|no hurry|not urgent|plenty of time|when you get a chance|at some point|in advance|submit early)
    - (lecture|class|seminar|teaching|lecturing|due|for|until) next (week|month|term|semester|year)
    - (yesterdays|last weeks) (lecture|class|seminar)
    - (due|deadline) (is|) (in|for|until) (a|two|three|four|2|3|4|a few|several) (days|week|weeks|fortnight|month|months)
    - (nearly|almost) (clicked|entered|typed|gave|fell|signed|logged)
    - without (clicking|typing|entering|opening|replying|signing|logging)
    - (didnt|did not|havent|have not) (give|given|type|typed|reply|replied|open|opened) (it|them|anything|my)
    - (i ignored it|i refused|i hung up)
    - (what|how) (if|happens if|should i do if|do i do if|to do if|would i know|do i know if|can i tell if)
    - how (do i|to|can i) (avoid|prevent|protect|keep|spot|recognise)
    - (lecture|class|seminar) (last week|yesterday|next week|tomorrow)
    - (avoid|prevent|against|from) (being|getting) (hacked|phished|scammed)
    - (didnt|did not|havent|have not|never) (click|clicked)
    - (didnt|did not|havent|have not|never) (enter|entered) (it|anything|the|any|my)
    - (training|awareness|policy) (on|about|for)
    - how (do i|to|can i) (encrypt|secure|back up|book|connect|use|change|set)
    - (due|deadline) (is|) (next|tomorrow)
    - (what is|whats|what are) (ransomware|phishing|malware|a data breach)
    - (not due|isnt due|stressed about|can i resubmit|can i book)
    - (but|and) (it|that) was me
    - is my (account|password|email|data|laptop) (secure|safe|encrypted)
    - (link|email) (to|for) (reset|activate|blackboard)

# A question on what the rules allow has the same words as a report of a leak. With these, being close to an
# emergency's article gets the button "This is urgent" and no flag.
asks_permission:
  anywhere:
    - (allowed|permitted|permissible|acceptable|against the rules)
    - may (i|we)
  unless:
    - (not|never|isnt|wasnt|arent|werent|have|ive|accidentally) (allowed|permitted|acceptable)
    - (i|we) allowed (him|her|them|it|someone|a|the|access)

# After advice on another subject, these report a step of that advice and not a phishing page.
took_a_step:
  alone:
    - (already|) (clicked|opened|followed|pressed) (on|) (it|that|the link|your link|that link|the button) (already|)
    - (already|) (entered|typed|typed in|put in|filled in) (my|the) (password|code|details|login|username) (on the page|in the form|) (already|)

# The flag `teaching` is `in_class` together with `fault`.
in_class:
  anywhere:
    - (lecture|class|seminar|lesson|tutorial|workshop) (is|has|) (just|already|) (starting|started|begun|began|about to start|in progress|underway|under way|waiting)
    - (lecture|class|seminar|lesson|tutorial|teaching|lecturing|teach) (starts|begins|is on|) (now|right now|in a minute|in a few minutes)
    - (lecture|class|seminar|lesson|tutorial|teaching|lecturing|teach) (starts|begins|) in (2|3|5|10|15|two|three|five|ten|fifteen) (min|mins|minutes)
    - (middle of|mid) (a|my|) (lecture|class|seminar|teaching)
    - (students|class) (are|is|) (all|) (sat|sitting|) (waiting|sat here|sitting here|arriving|coming in)
    - (about to|trying to) (teach|lecture|start teaching|start my lecture|start my class)
    - (room|theatre|hall) full of students
    - (supposed|meant) to be (teaching|lecturing)
    - (weve|we have|ive) (already|just|) started (teaching|the lecture|the class|the seminar|the session)
    - (im on|starting|we start|it starts|i start) in (2|3|5|10|two|three|five|ten|a few) (min|mins|minutes)
    - (room|theatre|hall) is (full|filling up)
    - (got|have) (a|my) (class|group|audience) (in here|here|waiting)
    - (im|i am|currently) (teaching|lecturing) at the moment
    - currently (teaching|lecturing) in room
    - (im|i am) (teaching|lecturing) in room (#) (and|now|right now)
    - (im|i am|am) (teaching|lecturing) (and|now|right now|here)
    - (lecture|class|seminar|lesson|tutorial) (is|) (going on|happening now|on now|live)
    - (front of|full of|room of|hall of) (my|the|a|) (class|students|audience)
    - students (are|) (all|) (here|in front of me|in the room)
    - (lecture hall|lecture theatre|classroom|seminar room) (right|) now

fault:
  anywhere:
    - (projector|projectors|lectern|visualiser|visualizer|microphone|mic|mics|speakers|hdmi|av|smartboard|lecture theatre|touch panel|big screen|room pc|classroom pc)
    - no (sound|audio|picture|signal|display)
    - (cant|cannot) (teach|show my slides|get my slides|project|present)
    - (slides|screen) (wont|isnt|arent|not|doesnt|dont) (show|showing|display|displaying|come on|come down)
    - (screen|screens|display) (is|has gone|) (dead|blank|black)
  unless:
    - (mic|microphone|no sound|no audio) (isnt|is not|not|doesnt|wont|) (working|work|) (in|on) (teams|zoom)

# The flag `deadline` is `due_soon` together with `cannot_submit`.
due_soon:
  anywhere:
    - (due|deadline|deadlines|closes) (is|its|) (in|) (at|by|) (now|right now|today|tonight|this morning|this afternoon|this evening|noon|midday|midnight|soon|very soon)
    - (due|deadline|deadlines|closes) (is|its|) (in|) (at|by) (12|1|2|3|4|5|12pm|1pm|2pm|3pm|4pm|5pm)
    - (due|deadline|deadlines|closes|cutoff|cut off) (is|its|) in (like|about|under|less than|) (a|an|half an|a few|one|two|1|2|3|4|5) (hour|hours|hr|hrs)
    - (due|deadline|deadlines|closes|cutoff|cut off) (is|its|) in (like|about|under|less than|) (#|a|a few|one|two|three|four|five|ten|fifteen|twenty|thirty) (min|mins|minute|minutes)
    - (due|deadline|deadlines|closes) (is|its|) in (5mins|10mins|15mins|20mins|30mins|5min|10min|1hr|1h)
    - (due|deadline|closes) (is|its|) (at|by) (#) (#|) (thats|which is|so|only|in) (only|just|in|about|) (#|a few|five|ten|fifteen|twenty|thirty) (min|mins|minutes)
    - (due|deadline|closes) (is|its|) (at|by) (#) (#|) (am|pm|) (today|tonight|this morning|this afternoon|this evening)
    - (minutes|mins|an hour) (left|remain|remaining|to go|until my|until its due|until the deadline|before the deadline|to the deadline|to submit)
    - (hand in|hand it in|submit|submitted|be in) (by|before) (12|2|4|5|12pm|1pm|2pm|3pm|4pm|5pm|) (today|tonight|noon|midday|midnight)
    - hand in is (at|by) (noon|midday|midnight)
    - (miss|missed|missing) (the|my) deadline
    - deadline (has|) (just|) passed
    - (running|run|almost|nearly) out of time
    - (deadline|cutoff|cut off) (is|) (imminent|looming|about to|any minute)
    - (due|closes|closing) (any minute|any moment|shortly|within the hour|in minutes|in moments)
  unless:
    - (12|1|2|3|4|5|12pm|1pm|2pm|3pm|4pm|5pm|noon|midday|midnight) (on|next|tomorrow|monday|tuesday|wednesday|thursday|friday)

cannot_submit:
  anywhere:
    - (cant|cannot|can not|couldnt|wont|unable to|not able to|doesnt|isnt|not|failed to|wouldnt) (let me|letting me|) (go through|submit|upload|submitting|uploading|hand in|hand it in|accept my|accepting my)
    - (submission|upload|turnitin|blackboard|submit button|submission link|submission page) (is|has|just|keeps|) (down|failing|failed|fails|crashed|crashing|frozen|froze|freezing|stuck|broken|not working|isnt working|wont load|wont work|error|missing|rejected|rejects|rejecting)
    - too (big|large) (for|to) (turnitin|blackboard|upload|submit)
    - (wont|doesnt|isnt) (take|taking|accept) my (file|essay|work|pdf|assignment|report)
    - (submit|upload) button (is|) (greyed|grayed|gone|does nothing)

ticket_status:
  anywhere:
    - (whats|what is) (happening|going on|on|in) (with|) my (ticket|tickets)
    - (status of|update on|news on|progress on|progress with|notes on) (my|the) (ticket|tickets|case)
    - (read|show|tell) me (the|my) (notes|replies|history) (on|for|of)
    - (where am i|my place|my position) in the queue
  alone:
    - ticket (status|update)
    - how long (is the wait|is the queue|will it take|do i have to wait|left)
  unless:
    - (when|whenever|if|of|about|every) (theres|there is|i get|) (an|any|the|a|) (update|news|status|progress) (on|of|with)

leave_queue:
  anywhere:
    - (leave|take me out of|remove me from) the queue
    - (cancel|close) (my|the|this) ticket
    - (dont|do not|no longer) need (to talk to|to speak to|) (a|an) (human|agent|person)
  unless:
    - (dont|do not|not|didnt) (want to|) (leave|cancel|close|take me|remove me)

any_outage:
  anywhere:
    - (is there|are there) (an|any|a) (known|current|) (outage|outages)
    - is (anything|something) down
  alone:
    - (any|known|current|any known) (outage|outages|issues|problems)
    - (service|system) status

# The outage radar does not take these for reports of a fault.
how_to:
  anywhere:
    - (how|where) (do i|can i|to|do you|do we|would i) (get|set|setup|connect|install|download|find|use|add|access|join|log|login|sign|print|register|activate|enrol)
    - (set up|setting up|setup|first time|just arrived|new student|new here|fresher)

# The model reads verdicts. These stand in for it while it is down, and when a ticket's headline is chosen.
not_helped:
  anywhere:
    - already (tried|did|done)
    - (didnt|did not|doesnt|does not) help
    - still (not|no|doesnt|wont|cant|isnt|cannot|broken|the same)

filler: [a, about, also, am, an, and, but, can, could, do, for, get, have, hello, hey, hi, how, i, id, if,
  im, instead, is, issue, it, its, ive, just, laptop, let, like, me, meant, my, need, "no", now, of, oh, ok, okay,
  "on", one, phone, please, pls, plz, problem, same, sorry, steps, tablet, thanks, that, the, then, thing,
  this, to, too, use, using, wanna, want, what, with, would, actually, computer, got, there, work,
  again, does, mean, mine, new, old, well, works]

offers_a_file:
  alone:
    - (can|could|may|shall|should) i (just|) (send|attach|upload) (you|over|) (a|an|the|my|some) (file|files|log|logs|log file|pdf|document|attachment|screenshot|screenshots|photo|picture) (here|)

# A message with a file and no other words, such as "this is what I get", only points at the file.
caption: [a, above, an, and, appears, are, as, asked, at, attached, attaching, attachment, below, check, comes,
  document, enclosed, error, file, files, find, for, form, fyi, get, getting, go, got, happens, have, hello, here,
  heres, hi, i, im, image, is, it, its, ive, keep, like, log, logs, look, looks, me, message, my, of, one, pdf,
  photo, pic, picture, please, pls, pops, requested, says, screen, screenshot, screenshots, see, seeing, shot, shows,
  take, that, thats, the, these, they, this, up, what, you]

# The devices that an article's `platform` can name, and the words that people use for them.
platforms:
  windows:
    name: Windows
    words: [windows (10|11|), win (10|11), win10, win11, pc, thinkpad, surface (pro|laptop|go), (my|a) surface,
      dell, lenovo, galaxy book, matebook, (samsung|huawei|hp|asus|acer) (laptop|notebook), (an|my) (hp|asus|acer)]
    unless:
      - (dell|lenovo|hp|asus|acer) (monitor|screen|dock|docking|chromebook|tablet|phone|mouse|keyboard|router)
      - hp (printer|scanner|laserjet|deskjet|officejet)
      - (browser|two) windows
  mac:
    name: Mac
    words: [macbook (air|pro|), mac (os|book|mini|), macs, macbooks, macos, imac, osx, apple laptop]
    unless: [mac (address|addresses)]
  ios:
    name: iPhone or iPad
    words: [iphone (se|pro|), iphones, ipad, ipads, ios, ipados, i phone, apple phone]
  android:
    name: Android
    words: [android, andriod, samsung (galaxy|), galaxy, pixel, huawei, xiaomi, oneplus, motorola, redmi, oppo,
      nokia, realme, fairphone]
    unless:
      - (samsung|huawei|xiaomi|) (galaxy|) (laptop|notebook|book|matebook|chromebook|monitor|tv|printer|ssd|drive|router)
      - (dead|stuck|bright|black|white|green|red|hot|broken|one|single|per|every|tracking) pixel
      - pixel (is dead|is stuck|art|size|density|dimensions|ratio|width)
  chromebook:
    name: Chromebook
    words: [chromebook, chromebooks, chrome (os|book), chromeos]
  linux:
    name: Linux
    words: [linux, ubuntu, debian, fedora, kubuntu, manjaro, opensuse, pop os, (run|runs|running|use|on) (arch|mint)]

# Words that leave the platform open. Where the steps differ, the bot asks which of these it is.
device_kinds:
  computer:
    words: [laptop, laptops, computer, notebook, (my|a) desktop]
    platforms: [windows, mac, chromebook, linux]
  phone:
    words: [phone, smartphone, mobile, tablet]
    unless: [mobile (data|hotspot), phone (number|call)]
    platforms: [ios, android]
  apple:
    words: [an apple]
    unless: [apple (id|account|watch|tv|pencil)]
    platforms: [mac, ios]
