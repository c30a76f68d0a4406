# A draft has been read back with "Shall I save it?", or the bot has asked "When?" or "What should I change?".
# Model-written and model-labelled. lists/recipes.yml has the lists, and explains the marks.

confirm: |
  {r_yes}
  {r_yes}(,|) (that's right|that's it|thats the one|looks good|all correct|that's what I want|that's better|much better|exactly that|spot on)
  (looks|sounds|seems|that's|thats|that is|all|that looks|it's) (good|right|fine|great|correct|perfect|ok|alright) (to me|now|thanks|)
  (perfect|great|lovely|brilliant|excellent|awesome|cool|nice|grand|sweet|ideal|super|good)(, thanks|, thank you|!|, cheers|)
  (that works|works for me|that'll do|that will do|good to go|all good|spot on|exactly|bang on|you got it|that's the one|just right|now it's right|lgtm)
  (keep it|keep that|yes keep it|keep it like that|leave it like that and save|set it|lock it in|make it so|let's do it|ship it|send it)
  (yes|yeah|ok)(,|) (change it|update it|make the change|move it|apply it|do the change|save the change)
  (yse|yess|yeh|yas|ys|okk|oki|okey|yes pls|ye)
  (yes|yep|ok|yeah)(,|) ({r_clock}|{r_weekday}|that time|the text) is (right|fine|good|perfect)
  (Yes, that is correct|That is exactly right, thank you|Yes, please proceed|That will be fine|All is correct|yes is good|yeah that'll do nicely|go on then, ta|yep all good now|there we go|yes, much better thanks)
  (that's more like it|better|yes that's the one|now you've got it|finally|there you go|that'll be grand|champion|splendid|yes, precisely|sound|bet|aight|yes ta|sweet, ta|Correct.|Indeed it is|please do|fine by me|happy with that)
  (Thank you|Thanks|Many thanks|Cheers|ty|ta)(,|.|!) (that is right|that's correct|it is good now|yes|all correct|this is what I want|that's perfect|it's right)
  (no|nah|nope|no no)(,|) (that's perfect|it's fine|all good|that's right|looks great|it's correct) (actually|as it is|thanks|)
  (Confirmed.|Confirm.|Approved.|Agreed.|That is fine.|Very good.|Quite right.|Yes, confirmed|I agree|Please go ahead.)
  (yes|yep|correct|that's right|ok|perfect)(,|.) (no changes needed|nothing to change|no need to change anything|don't change a thing|no edits|nothing wrong with that)
  (no changes needed|nothing to change|wouldn't change a thing|no corrections)
# The same, in words that can only be about the draft.
save: |
  (save|save it|save that|save it please|please save|yes save|ok save it|just save it|go ahead and save|you can save it|save pls)
  save it
  (submit|submit it|submit that|please submit|send the request|send it off|send it in|file it|put it through|raise it|go ahead and send it|send away)
  (yes|yep|looks good|all correct|that's right|perfect|ok|great)(,|) (submit it|submit|send it|please send|send it off|send the request|go ahead and submit|put it in)
  {r_yes}(,|) (save it|save|save that|set it|set it up|create it|add it|book it in|lock it in|schedule it)
  (no changes|nothing to change|no need to change anything|don't change anything|no problem|no that's fine|no it's right|nothing wrong with that|can't fault it)(, save it|, go ahead|, just save)
  (why not|sure why not|I don't see why not|no worries, go ahead|not bad, save it|yeah no that's good)
  (don't|do not) (cancel|delete|discard) it, (save it|keep it)
  (never mind|actually|on second thought|ignore that|sorry)(,|) (it's fine|it was right|that's fine as it is)(,|) (save it|go ahead)
  (ok|anyway|right|thanks|great, now|back to the reminder)(,|) (yes save it|save the reminder|save my reminder|yes to the reminder|please save that reminder)
  (is|it is) (correct|good|ok), (please save|you can save|thank you)
  (yes|ok|yeah|anyway|ok thanks|got it)(,|) (save it|save the reminder|set the reminder|the reminder is fine|confirm the reminder)
  (thanks|cheers|great|ok cool|got it|good to know|that helps|thank you|ah ok|right|fair enough)(.|,|!) (and|anyway|now|so|) (yes|yeah|please|) (save|set|confirm|keep|go ahead with) (the|that|my|this) (reminder|one) (please|as it is|)
  (anyway|ok|and|oh and|also)(,|) (yes|yes please|go ahead) (to|for|with|on) (the|that) reminder
  (ok|fine|never mind|no worries|then)(,|) (just|) save it (as it is|like that|as is|anyway|then)
  (ok|anyway|right|thanks)(,|) (yes|) (save|confirm|set) the [{r_noun}](name_words) (one|reminder)
  (the reminder|that reminder|the plan) (is fine|looks right|is good|is correct)(,|.) (save it|go ahead|please save)
  (ok will try|thanks I'll try that|I'll look later|ok I'll do that|noted|fine, I'll check)(.|,) (yes to|and yes to|save|please save|confirm) the [{r_noun}](name_words) reminder
  (nothing to change|no changes needed|wouldn't change a thing|no complaints|nothing else|no corrections|no mistakes|no objections)(,|.|) (looks good|that's perfect|it's just right|all correct|)
  (I won't say no|can't argue with that|no reason not to|I don't object|don't see a problem|not a problem)
  (good|fine|great|ok good|in that case|right)(,|) (then|) (please|) (save it|save that|go ahead and save|keep it)
refuse: |
  {r_no}
  (no|nope|nah|hmm|um)(,|) (that's wrong|that's not right|not quite|not like that|that's not it|not really|that isn't what I said|not what I meant)
  (that's wrong|wrong|not quite|not right|incorrect|that's not what I asked for|you got it wrong|not exactly|that isn't correct|not good)
  (change|change it|change something|edit|edit it|I want to change it|can I change something|let me change that|I need to fix something|modify it|needs a change)
  (yes|ok|yeah|fine) but (louder|not like that|different|change it|something is off|not exactly|with a change|wait)
  (almost|nearly|close|not yet, it needs a change|there's a mistake)
  (don't|do not) save (it|that) (like that|as it is), (it's wrong|I need to change it)
other_time: |
  (the|wrong|change the|different|another|a different|not that|no the|fix the) (time|day|date)
  (the time|the day|the date) (is wrong|is off|isn't right|needs changing|please)
  ({r_please}|) (change|edit|pick another|alter) (the|) (time|day|date)
  (too early|too late|that's too early|make it later|earlier please|when it goes off|not then)
  time
other_text: |
  (the|wrong|change the|different|another|no the|fix the|new) (text|message|wording|words|title)
  (the text|the message|the wording|what it says) (is wrong|is off|isn't right|needs changing|please|has a typo)
  ({r_please}|) (change|edit|reword|rewrite) (the text|the message|what it says|the wording)
  (it should say something else|I want it to say something different|there's a typo)
  text
  (no|) that's not the right (text|message|wording)
cancel: |
  {r_cancel}
  (delete|remove|bin|scrap|discard|ditch|trash|erase|kill|drop|get rid of) (it|that|this|the draft|the reminder) ({r_thanks}|)
  delete it
  {r_oops} (delete|bin|scrap|discard|remove|cancel) (it|that)
  (don't|dont|do not|please don't|no don't|no, do not) (save|save it|save that|set it|create it|do it|bother saving)
  (don't|dont) save it
  (no|nah|actually|sorry)(,|) (I don't need it|I don't want it|I don't need a reminder|no reminder|I'll remember myself|I already did it|not needed|no need) (any more|after all|now|)
  (no|nah|actually|never mind)(,|) (leave it as it was|keep the old one|keep it how it was|don't change it|leave it alone|keep the original|leave it as it is|the old time is fine)
  (leave it as it was|keep the old time|don't change it after all|keep it as it was|don't move it)
  (I'd rather not|let's not|better not|rather not|not any more|no thanks|no thank you|nah you're alright)
  (yeah|ok|yes)(,|) (no, forget it|actually cancel that|never mind|don't bother|cancel it)
  {r_done}(,|.| -|, so) (no need|forget it|scrap that|cancel|don't bother|never mind|don't save it|bin it|I don't need it)
  ({r_oops}|) (no need|forget it|scrap it|cancel that|don't bother|never mind|leave it)(,|.| -) ({r_done}|{r_why})
  (No thank you|No, thanks|Please do not proceed|Please disregard this|Kindly cancel)(,|.) (I have changed my mind|I no longer require it|it is not necessary|I will manage without)
  (I no want it|not need anymore|I don't want this no more|is not necessary now|no make this reminder|please no save)
  ({r_oops}|) (leave it|keep it|let it stay|stick with) (at|on|) {r_kept} (after all|as it was|like before|)
  (nah|no|actually|hmm no)(,|) {r_kept} (is|was) (fine|ok|alright) (really|after all|as it is)(, leave it|, don't change it|)
  (don't|dont|no need to) (save|bother with|set) (it|that)(,|.| -) {r_done}
undo: |
  (undo|undo that|undo it|revert|revert that|go back|undo the last change|undo please)
  undo
  ({r_oops}|) (put|change|switch) it back (to how it was|as it was|to what I said first|)
  (go back to|use|I prefer|back to) (the first time|what I said before|the previous one|the earlier version|the original)
  (it was right|it was better|I was right) (before|the first time)
  ({r_oops}|) (can you|please|) (put|change|set|switch) (it|that|the time|the text) back (please|to before|to what it was|)
  ({r_oops}|) (the first one|the original|the earlier time|what I had first) was (right|better|fine)(, go back to that|, use that|)
correct: |
  {r_correction}
  {r_new}
  {r_new} ({r_thanks}|)
  {r_new_at}
  {r_new_at} ({r_thanks}|)
  {r_new_clock}
  {r_new_day}
  {r_new_repeat}
  (in the|the|) {r_new_part} (one|please|)
  (yes|yeah|ok|yep|sure)(,|) {r_new}
  (yes|yeah|ok|yep|sure|great|fine|perfect)(,|) but ({r_new}|{r_new_at}|make it {r_new}|change it to {r_new})
  (yes|yeah|ok|sure|looks good)(,|) but (say {r_text}|{r_new_thing} not {r_old_thing}|{r_way} me|add {r_more} too)
  (save it|save|go ahead)(,|) but (for|at|make it|change it to) {r_new}
  (don't save|don't save it yet|don't save that|before you save)(,|) (make it|change it to|it should be) {r_new}
  (no|no,|nope) {r_new}
  (remind me|ping me|do it|send it) {r_new_at}
  (let's say|say|maybe|around|about|probably|I think|ideally|I guess) {r_new}
  ({r_oops}|) [{r_length}](new_when)
  {r_new_task}
  {r_new_task} ({r_thanks}|)
  to {r_new_task}
  {r_text}
  (change|move|make) {r_recipe} {r_to}
  (leave that out|use the last day|skip those months|my time|just once|only once)
  (https://learn.example/mine.ics|#lab|in #ops|:eyes:)
  {r_new_thing}
  {r_new_thing} ({r_thanks}|)
ask: |
  (where|how) (will|would|does|do) (it go|it come|it reach me|it arrive|you send it|you remind me|I get it|I see it)(?|)
  (will|does|would) it (work|still come|still go off|arrive) if I (close the tab|shut the browser|log out|am offline|leave this chat)(?|)
  (what time zone|which time zone|what day|which date|what time) is (that|it)(?|)
  (is that|is it|will it be|does that mean) (UK time|am or pm|every week|just once|by email|in the morning|this week|repeating|private)(?|)
  (can I|will I be able to|how do I) (change|delete|pause|cancel|stop|edit) it (later|afterwards|after saving)(?|)
  (what will it say|what does that mean|can you repeat that|show me again|read it back|what did I set|who can see it|when is the first one|is it saved|did you save it)(?|)
  (will|does) it (repeat|make a sound|email me|cost anything|go off on {r_weekday})(?|)
  (will|does|is) (this|that|it) (come|arrive|going to come|be sent) (by email or here|here or by email|in this chat|as a message or an email)(?|)
  (how|where) (exactly|) (will|do) (I be reminded|you tell me|these show up|reminders appear)(?|)
  (just checking|quick question|before I say yes|one thing)(,|:) (is that UK time|can I edit it later|will it repeat|can I delete it afterwards|is it free|does it work when I'm offline|what happens when the clocks change)(?|)
  (how many reminders can I have|is there a limit|do reminders cost anything|can anyone else see this|do I need to be logged in|can I snooze it when it comes|what if I miss it)(?|)
  (wait|sorry|hang on|um|) (what's the date on|what date is|which date is) {r_weekday}(?|)
  (can you|do you) (also|) (send texts|do SMS|do phone calls|remind other people|do WhatsApp)(?|)
  (I didn't put|did I say|that's not|you haven't put|is that|it isn't) ({r_clock}|{r_weekday})(,|) (did I|is it|right|by any chance|have you)?
  (that's|so that's|you mean|that is) (this|next) {r_weekday}(,|) (right|yes|isn't it|correct)?
  (is|will) (that|it) (be|) (in|on|) (British time|GMT|my time|local time|UK time|24 hour clock)(?|)
wait: |
  (hmm|hmmm|um|erm|uh|hm ok wait|huh|eh|?|what)
  hmm
  thanks
  (wait|hold on|hang on|one sec|one moment|give me a minute|just a second|let me think|let me check|brb|not yet|don't save it yet|wait a moment)
  (let me check|I need to check|I'll look at|hang on, checking) (my calendar|my diary|my timetable|with my flatmate|the date) (first|)
  (maybe|not sure|I'm not sure|I don't know|dunno|perhaps|idk|possibly|I can't decide)
  (thanks|thank you|cheers|thx|ta|bye|goodbye|see you)
  (test|pause|try|run|resume|preview) (it|that) (first|now|)
  (blorp|asdf|flurb|qwerty|jkjk|xx)
carry_on: |
  (right|ok|anyway|so|now|thanks|cool|great)(,|) (back to|let's finish|on with|return to|continue with) the {r_noun} (one|reminder)
  (carry on|continue|go on with it|where were we|let's continue|resume the draft|keep going|let's finish that)
  carry on
  (ok|right|anyway|so|thanks,|yes) (carry on|continue|where were we|back to it)
  (ok|anyway|now|) (back to|let's go back to|carry on with|finish|what about|continue with) (my|the|that) (reminder|recipe|draft)
  (ok|right|anyway|so|thanks,|cool,|sorted,|) (back to|now back to|let's get back to|returning to|about|as for) (that|the|my|this) reminder (then|now|please|)
  (can we|could we|let's|I want to) (finish|go back to|get back to|pick up|return to) (that|the|my) reminder(?|)
  (what about|what happened to|where's) (that|the|my) reminder (I was making|from before|we were doing|)(?|)
manage: |
  (hang on|wait|first|before that|sorry)(,|) (what reminders have I already got|what do I have so far|show me my reminders|do I already have one like that)(?|)
  (pause|resume|delete|remove|test|unpause|stop|cancel) the {r_name} (one|reminder|alert)
  ({r_please}|first|wait,) (pause|delete|resume|mute|get rid of) (my|the) {r_name} (one|reminder) (first|)
  (pause|resume|delete) (number [2](name_words)|all my reminders|everything)
  (what reminders do I have|show my recipes|my reminders|list my reminders|which ones do I already have|my recipes|show my lists)
  (did|when is|when does) (the|my) {r_name} (one|reminder) (run|go off|)
create: |
  {r_request}
other: |
  {help_question}
  {r_elsewhere}
  (hello|hi|hey there|good morning)
  (that didn't work|it still doesn't work|that fixed it|still broken|I tried that already|what about on my mac)
  (that worked|that solved it|that helped, thanks|it's working now|no that didn't help)
  (lol|haha|ugh|omg|sorry|) (my cat|the dog|my flatmate|my toddler|someone) (just walked in|sat on my laptop|is being so loud|knocked my tea over|is at the door)
