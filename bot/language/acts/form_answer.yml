# The bot has asked one of a form's questions, as in "Which folder?" or "What do you need it for?".
# Model-written and model-labelled. lists/forms.yml has the lists.

answer: |
  {f_value}
  {f_value} (please|thanks|I think|if possible|would be great|is fine)
  (it's|its|it is|that would be|that's|probably|I think it's|should be|just|only) {f_value}
  (the|my|her|his|their) {f_field} is {f_value}
  (it's called|she's called|his name is|the one called|it's named) {f_word}
  the {f_word} (folder|one|drive|package)
  (I need|I'd like|I want|I'll take|I only need|I just need|we need) {f_option}
  (I need to|I'll have to|I want to|I only want to|just to|to) (edit the files|read them|save things there|look at the documents|upload and change files|view them)
  (I don't need to edit|no editing needed|not edit, just read|I won't change anything|not sure what it says exactly|no error, it just reloads)
  (from|on|until|till|by|starting|back on|up to) {f_day}
  (I'll pick it up|I'll bring it back|she arrives|he leaves|they're here until|I can collect it|I'll return it) {f_day}
  {f_day} (to|until) {f_day}
  (can I have it|could I get it|can I keep it until|is it ok if I come|how about|what about|could we say) {f_day}?
  {f_option}?
  (for|just for|about) (a week|two days|3 weeks|the day|a fortnight|one month)
  (for|it's for|I need it for|mainly for|to help with) (my dissertation|teaching|data analysis|a research project|the stats module|marking|my PhD|lab work|editing lecture videos)
  (to|I need to|I have to|so I can|we want to|I'm going to) (analyse survey data|code interviews|draw diagrams|run simulations|teach a class|manage references|make posters|open files from a partner)
  (analysing|teaching|writing|editing|modelling|preparing|managing|transcribing) (survey results|first years|my thesis|videos|fluid flow|figures for a paper|project plans|interviews)
  (research|teaching|statistics|coursework|admin work|qualitative analysis|3D modelling|a grant application)
  (because|as|since) (mine is broken|my laptop is being repaired|I've changed jobs|my supervisor asked me to|the old version doesn't work|I'm covering for a colleague)
  (it says|the page says|I get|the message is|something like|it just says) (account locked|your account has been disabled|too many attempts|sign-in blocked|an error code|contact your administrator)
  (on|for|it's for|I'll use it on) (my office PC|my own laptop|the lab machines|my work computer|my personal mac|a university desktop)
  (you can ring me on|call me on|my mobile is|try|my number is|reach me at) (07700 900123|ext 4412|0113 496 0000)
  (my manager|my supervisor|the owner is|ask|that's) {f_name}(,|) ({f_address}|)
  {f_value}, (and|) {f_value}
  (here it is|here you go|attached|see the picture|this one)
  (she is|he is|her name|his name|the visitor is|the guest is|it is for|name is) {f_name}
  (it is called|the name is|I think it's called|we call it|it's listed as|it goes by|should be under|something like) {f_word}
  (charge it to|put it on|use|bill it to|book it against|take it from|our code is|it comes out of) (CC-1042|R4471|AB123|4410-22|PHY-220|grant 88123)
  (best number is|the office line,|my desk phone,|mobile|ring|phone is|you'll get me on|try my office first,) (07700 900123|ext 4412|0113 496 0000|07700900456)( after lunch| any time|, I'm in until 4|)
  (I have the laptop already|I've got a mic|no need for a camera|not the charger|I don't need the bag), (just|only|I only need|it's just) {f_option}
  (I need to add things|I'll be uploading|I have to keep the spreadsheet up to date|I won't be changing anything|only for reference|looking is enough|just need to see them|I am needing to modify)
  (the one the department gave me|the machine in my office|a laptop I own|in the computer room|my home desktop|the PC on my desk|on the university one|it's my personal one)
  (there is no message|it just spins|it is written that account is blocked|it shows a number|nothing about being locked|it tells me to try later|same as last time, locked|neither of those)
  (she comes|he is coming|they land|she will arrive|he starts|they get here|I take it|I will come for it) (on|in|) {f_day}
  (she goes home|he is finishing|they fly back|I give it back|I'd have it back to you|I am returning it|we're done|it can stop) (on|by|) {f_day}
  (the same day|that evening|only that day|a week later|the day after|two days after that|just overnight|until the end of that week)
  {f_day}( morning| afternoon|, first thing| if that's ok|, if there is one free| at the latest|, before five|, I hope)
  (I use it for|we need it to do|it is for make|it's what we use for|needed for|purpose is|I'm doing|we are running) (image analysis|the figures of my article|survey design|exam timetables|a workshop for PhD students|circuit design|mapping field sites|sound editing)
  (my students need it for their projects|our partner sends files in that format|I can't do the analysis in Excel|the journal requires it|I'm supervising a project that uses it|the old one is no longer supported|I have to check students' code|nothing else reads the microscope files)
  (the owner is|it belongs to|the responsible is|it's run by|our head of school,|you'd want|it was Sam but now it's|the person to ask is) {f_name}(,| on| at|, email) {f_address}
  (not mine, hers is|his email is|she uses|send it to|write to him at|her work one is|best address is|email:) {f_address}
  (Your account has been locked|This account is disabled|Sign-in is blocked|Too many failed attempts, try again later|Your account has been suspended, contact your administrator|We couldn't sign you in|Account temporarily locked for security reasons)
  (the message reads|word for word:|in red it says|it comes up with|there's a box saying) (your account has been locked to protect it|this user is disabled|access has been blocked|something went wrong)
"yes": |
  {r_yes}
  (yes|yeah|yep|yup|yes,|yeah,) (it is|it does|I do|they were|that was me|I think so|just for a while|it's paid|only temporary|my fault)
  (yes|yeah|yep)(,|) (until {f_day}|just for a month|the code is CC-1042|I kept mistyping it|we have a budget)
  (I think so|probably|most likely|I believe so|definitely|of course|afraid so|I guess so|it does|it is|they could|that's right|very likely)
  (that was me|it was me|I mistyped it a few times|my own fault|I had caps lock on|all mine|guilty|I kept getting it wrong|could well have been)
  (just temporary|only for a while|temporarily|only for the project|short term|for a limited time|just this term)
  (it's paid|it costs money|it needs a licence|we have to buy it|it's not free|it's commercial|there's a fee)
  (yes it is with a cost|about two hundred pounds|it's a yearly subscription|there's a charge per seat|I expect so|sadly yes|it's quite expensive|you have to pay for it)
  (only while she's on leave|just until the audit is over|for some weeks only|until my contract ends|only for the summer|just for the handover|yes, a few months|till the project finishes)
  (I did try several times|I forgot I'd changed it|yes I was guessing|my keyboard was set to French|I had the wrong password in my head|that'll be my phone|I suppose they could|more than likely me)
  (all correct|that's all fine|everything is right|looks good to me|spot on|just right|that's the lot|exactly so)
  (send|send it|send it please|please send|ok send it off|yes submit|submit it|you can send it)
  (go ahead|please proceed|go for it|please do|carry on and send|off it goes|fire away|put it through)
  (confirmed|I confirm|approved|agreed|that is correct|it is correct now|now it is good|no changes)
  (perfect|great|lovely|brilliant|that's better|very good|fine|that'll do)(, thanks|, send it|, thank you|, go ahead|)
  (yes|yep|ok|yeah), (as soon as you can|and hurry please|thanks a lot|many thanks|that's everything|just do it|nothing to change|all good)
  (it costs about £90|around $50 a month|it's a few hundred euros|they charge for it|the website wants payment|there's a licence fee|it's on subscription|I was quoted a price)
  (just while I'm covering|only during the secondment|for the length of the grant|until she's back|it's a one-off|just for this year's exams|a couple of months|only till the summer)
  (I expect it was my tablet|my phone has the old password so probably|could be|quite possibly|it might well have been|I did get it wrong once or twice|maybe|I wouldn't rule it out)
  (that's right now|now it's correct|yes, today if you can|good, send it now|ok now send it|that's it now)
  (can't rule it out|I can't swear they weren't|it's possible|they may have been|I'd not be surprised|knowing me, yes|in all likelihood|I had just changed it, so they could be)
  (it isn't free|it's certainly not cheap|I'm afraid it does|not free, no|there is a cost|it has to be bought)
  (aye|ya|yh|yes indeed|uh huh|affirmative|correct|sure is)
  (not for ever|it won't be for long|only till Easter|it's a fixed-term post|just for the one meeting)
  (I reset it on Monday and keep typing the old one|I'd forgotten my new password and had a few guesses|my mail app has been trying the old password|I tried every password I could think of)
"no": |
  {r_no}
  (no|nope|nah|no,|nope,) (it isn't|it doesn't|I don't|not me|it's permanent|it's free|ongoing|I wasn't even online|I need it for good|I don't think so)
  (I don't think so|probably not|I doubt it|not at all|not that I know of|it doesn't|it isn't|not likely|never)
  (that wasn't me|it was not me|not mine|I haven't tried to sign in|I was asleep|someone else must have|I didn't try at all)
  (permanent|permanently|ongoing|for good|indefinitely|no end date|long term|as long as I work here)
  (it's free|free|open source|no cost|it's freeware|doesn't cost anything|no licence needed)
  (no, my post is permanent|for as long as I'm in the job|it's part of my role now|no, I'm staying|always|no limit|for the foreseeable future|no, open ended)
  (I was on leave|I haven't signed in for days|it can't have been me|I was nowhere near a computer|definitely not|I only tried once|I was teaching at the time|I don't believe so)
  (there's no charge|it is without payment|nothing to pay|it's a free download|no, it's GPL|free for academics|shouldn't cost anything|we don't have to pay)
  (I haven't used it for months|I've not logged in since the summer|I hadn't been near it|I was on a plane|I was in bed|my laptop was switched off|I've been off sick all week|I never get it wrong)
  (I hadn't even tried yet|this was my first go today|I was away from my desk|I was driving at the time|they can't be mine|no way|impossible|not a chance)
  (not for academic use|the basic version is free|it's a free tool|no money involved|it's gratis)
  (I'll always need it|it's my job from now on|I've moved here for good|until I retire|there's no end in sight)
  (I entered it just once, correctly|I got it right first time|it was already locked when I arrived|I made a single attempt)
unknown: |
  (I don't know|dunno|no idea|not sure|idk|don't know|I'm not sure|no clue|haven't a clue|can't remember) (sorry|yet|who that is|tbh|to be honest|)
  (skip|skip it|skip that|skip this one|pass|next|leave it blank|leave that out|can I skip this?|can we leave that empty|n/a|none)
  (I don't have|haven't got|I do not have|don't have|there isn't) (one|it|that|a code|a number|their address|a phone|a screenshot) (yet|to hand|sorry|right now|)
  (I'd rather not|prefer not to|rather not|I don't want to) (say|give it|give my number|share that|be called)
  (I'll have to find out|I'll send it later|I'd need to ask my manager|will find out|no need to call|don't ring me|no phone, use chat)
  (not sure|I don't know|no idea) (who owns it|what the code is|if it's paid|which one|their email)
  (I haven't been given it yet|finance haven't told me|I'm still waiting for the code|I will provide it later|can I add that afterwards|to follow|tbc|I'll get back to you on that)
  (carry on without it|please continue without|can we do without|leave it for now|move on|let's skip that|go on without one|put unknown)
  (email is better|please use email|I'd prefer a message here|I can't take calls|I'm not near a phone|don't call, I'm in meetings|contact me by email|no calls please)
  (I am not knowing|I do not know who is it|no idea, sorry|I was hoping you'd know|your guess is as good as mine|couldn't tell you|nobody seems to know|I have no this information)
  (I can't take one|I don't know how to do that|the message has gone now|can't, I'm on my phone|I didn't get a picture|I closed the window|no screenshot|I am not able to)
  (just email|email me instead|message me on Teams|chat is fine|I'll ask finance|I'll have to chase that up|I'd have to look it up|haven't the faintest)
correct: |
  {f_oops} (I meant|make it|make that|it should be|it's|change it to|change that to) {f_value}
  {f_oops} (I need|I want|can I have|I'd rather have|better make it|let's say) {f_value} (instead|after all|)
  {f_oops} {f_value}
  ({f_oops}|) {f_value}(,|) not {f_value}
  ({f_oops}|) not {f_value}, {f_value}
  ({f_oops}|) {f_value} (instead|instead of that|rather than {f_value}|instead of {f_value})
  ({f_oops}|) the {f_field} (should be|is actually|is wrong, it's|needs to be) {f_value}
  (change|can you change|please update|could you switch|set|correct|move) (the|my|her) {f_field} to {f_value}
  {f_oops} (she arrives|he's leaving|I'll collect it|I'll return it|it starts|I need it until) {f_day}
  (I got|I typed|I gave you|I spelt) the {f_field} wrong(, it's {f_value}|)
  (typo|typo,|I misspelt it,|wrong one,|that's wrong,) (it's|should be|) {f_value}
  (wrong|change the|can I change the|I need to fix the|go back to the) {f_field}
  (excuse me, I was wrong,|apologies, I misspoke,|I told you the wrong thing,|I have made an error,|ignore what I said,|silly me,|I mixed them up,|forgive me,) (it is|it's|it will be|it should have been|I need) {f_value}
  (I've just checked and|I had another look and|I asked her and|it turns out|my manager says|she has just told me|now I see that|I've just realised) (it's|it is really|it should be|we need|the right one is) {f_value}
  (I checked again and|on a closer look|I misread it,|now I look,|I got that wrong,|having tried again,) (it says blocked|the message is locked|it's a different error|it says disabled and not locked)
  (thinking about it,|come to think of it,|actually, you know what,|on reflection|I've changed my mind,|better idea,) (I'll need to edit too|read only is enough|I'd rather have it on my own laptop|make it permanent|it's only temporary|a camera would be better|that probably was me|it is a paid one)
  (her flight has changed|the trip has moved|the dates have shifted|he's staying longer|the event was postponed|I'm away that day|she's coming earlier|the project got extended), (so make it|so it's now|can you put|she now arrives|he now leaves|please extend to|I'll collect on|I'll bring it back) {f_day}
  (that's my old|that was the wrong|I gave you last year's|that's not the right|oops, wrong|I mistyped the|there's a typo in the|I swapped two digits in the) {f_field}, (it's|the new one is|use|the right one is|should be) {f_value}
  (not|sorry, not|no, not|it isn't) {f_value}(.|,| -) {f_value} (is what I need|is the right one|is the one|please)
  (can we push|please bring forward|could you shift|let's move|extend|put back) the (start|end|return|collection|last day|first day) to {f_day}
  (one change,|just one thing,|nearly,|almost,|all fine except|yes but|ok except that|small correction:) (the|her|my) {f_field} (is|should be) {f_value}
  (her surname is spelt|it's spelled|he writes it|the correct spelling is|her full name is actually|it's a different person now,) {f_name}
  (oh wait,|hold on,|ah,|hmm,|now I think of it,|I take that back,) (my phone kept retrying so|I did try from home so|I was away then so|it does cost money so|there's a free version so|it's only a short contract so) (yes|no|make that a yes|make that a no|yes after all|it's a no)
  (no wait|no sorry|no actually|no hang on)(,|) (put it on my own laptop|I need to edit|make it a charger|it's for the lab|it says disabled|use my work computer) (instead|after all|)
  (actually|sorry,|on reflection|come to think of it) (the attempts|those sign-ins|the failed logins) (may have been mine|were probably me|can't have been mine|weren't me), (my phone has the old password|I was away|I did try last night|I was asleep)
  (I've just found out|turns out|I checked the website and|my manager tells me) (it does need paying for|it's free after all|it's only for six months|the job is permanent)
  (could I hang on to it longer|can I have it for the weekend too|is it all right if I keep it|would it be OK to extend it) and (return it|bring it back|drop it off) (on|by) {f_day}?
  (could she stay on|can he come earlier,|can I pick it up sooner,|could the access run on) (until|say|on) {f_day}?
undo: |
  (go back|back|undo|undo that|previous question|back one step|can I go back|take that back|let me redo the last one)
# About the form or its question, which no article would answer.
about_it: |
  (why do you need|why are you asking for|what do you do with|who will see|do you really need) (that|this|my number|the {f_field}|their address)(?|)
  (what do you mean|what does that mean|which do you mean|what should I put|what are the options|like what|what format|can you give an example)(?|)
  (what is|what's|where do I find|how do I find out) (a cost code|the owner|the path|my cost code|that)(?|)
  (how long will|how long does|when will) (this|it|the request|approval|that) (take|be done|be ready|usually take)(?|)
  (who|how|when) (approves this|gets this request|will I hear back|will you contact me|will they be told|will I know)(?|)
  (can I change it later|how many questions are there|is this required|does that matter|what's the difference|will I get a confirmation)(?|)
wait: |
  (hmm|um|erm|hang on|hold on|one sec|wait|just a moment|give me a minute|brb)
  (let me|I'll|hang on, I'll|one moment while I) (check|look it up|ask her|find it|look at my calendar)
  (I haven't|I have not yet|not had a chance to|haven't had time to) (tried it|try that|try the steps)
  (I'll|let me|I shall) try (that|the steps|it) (first|later|in a moment)
cancel: |
  {r_cancel}
  (cancel|withdraw|drop|scrap|forget|stop|bin|delete) (the|this|my|that) (request|form|booking|whole thing)
  ({f_oops}|never mind,|forget it,|cancel that,) (I don't need it any more|I found one|my colleague lent me one|the visit is off|it's working again|I've got in now|I already have access)
  (I don't need|I no longer need|I don't want|we won't need) (it|this|one|the laptop|the account|access) (any more|after all|now)
  (I'll do this later|not now|I'll come back to this another day|don't send it|don't submit anything|I didn't want to request anything|that's not what I asked for)
  (please disregard this|ignore this request|you can forget about this|scrap it|call it off|no longer needed|let's leave it|abandon this)
  (my colleague has already asked for it|someone has just sorted it|it turns out I have it already|she isn't coming after all|the trip's been called off|there's no money for it|I've managed to get in|I'll use my own), (so cancel|cancel this|please cancel|so never mind|don't bother|no need now|so forget it|drop it)
  (oh, it's just unlocked itself|I'm back in now|found it in my bag|he has cancelled his visit|my boss said no|we've decided against it), (no need|thanks anyway|sorry to waste your time|ignore this|you can close this)
  (no, don't send|no, please do not submit it|no, drop it|no, leave it|no, I've changed my mind|no, cancel it|don't bother sending|no, not needed now)
  (bin|ditch|kill|shelve|abort|pull|delete|void) (it|this|that|the request|the booking|the lot)
  (she's just pulled out|he can't come now|the visit has been postponed indefinitely|the event is cancelled|my own laptop is back|I've been given one by my school|it has started working|they've added me already)(.|,| so) (bin it|scrap the request|cancel the whole thing|forget the request|stop this|no need to send it|leave it|withdraw it)
  (oh wait|ah|hang on|oh|sorry|actually)(,|) (forget it|never mind|scrap that|cancel this|don't bother|leave it), {f_no_need}
  (forget it|never mind|scratch that|cancel|stop|ignore this|don't worry about it|no need)(,|.| -) {f_no_need}
  (oh|hang on,|ah,|sorry,|wait,|ha,|good news,|) {f_no_need}(.|,| so) (scrap this one|cancel that|forget it|don't bother|never mind|drop the request|no need after all|you can bin this)
  {f_no_need}(.|,) (please cancel|please don't send this|I withdraw the request|let's not go ahead|call it off|sorry for the trouble, cancel it)
  (please don't send this|hold off on this|let's not submit it|I'd better not go ahead|leave this for now)(.|,) (I should ask my manager first|I need to check the budget|I'll come back when I know more|I want to think about it)
  (I followed the steps|did what the article said|I waited and tried again|tried once more) and (it works|I'm in|it let me in|it's fine now)
  (it's working now|all sorted|I'm back in|fixed it myself|it has cleared up), (thanks|no need for the request|so never mind)
# A question or a fault for the articles, or anything else that leaves the form waiting.
other: |
  {help_request}
  {r_elsewhere}
  (btw|by the way|also|quick question|unrelated, but|while I'm here|before I forget|side question:|oh and) {help_request}(?|)
  (btw|by the way|also|oh and|separately,|while you're there,) {help_fault}
  (how long can I|can I|where do I|how do I) (keep a loan laptop|renew a loan|collect it|map the drive|install it myself|use it from home|take it abroad)(?|)
  (for how many days|until when|how long for|how much|at what cost|how long do I get it|and for how long is that)(?|)
  (is there|do I have to pay|does it come with|will it have|is it) (a charge|a deposit|a charger|Office on it|free for staff|backed up)(?|)
  (can|does|will|do) (my guest|a visitor|they|the account) (use eduroam|print|get email|need a password|unlock by itself|work in the library)(?|)
  (talk to a person|get me a human|I want to speak to someone|what are your opening hours|where is the service desk|is the wifi down)(?|)
  (that didn't work|that didn't help|it still doesn't work|what about on a mac)
  remind me (tomorrow|at 5|on Friday) to {r_task}
  (where do I pick it up|where is the desk|when are you open for collection|what happens if it's late|what if I break it|can someone else collect it|is it insured|does it come with a bag)(?|)
  (will he be able to print|can she use the library with it|how does she get her password|does it work for wifi|can it be extended later|how long can guests stay|does he get an email address|what can a guest access)(?|)
  (how do I open it from home|how will I find the drive afterwards|can I get to it on a Mac|is the drive backed up|how much space is there|do I need the VPN for it|can I share it with a student|why can't I see it now)(?|)
  (why do accounts lock|how long does a lock last|how do I stop it happening again|should I change my password|what makes it lock|will I lose my email|how do I reset my password|can I unlock it myself)(?|)
  (is it on AppsAnywhere already|does it run on a Mac|can students use it too|what software is free|can I put it on two computers|do we have a site licence|is there a free alternative|how do I get Office at home)(?|)
