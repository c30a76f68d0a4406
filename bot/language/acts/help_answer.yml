# What people say after an answer, when the bot has asked "Did this solve it?".

# The problem is solved.
worked: |
  yes
  yep
  yeah
  yup
  yes it did
  it did
  yes thanks
  yes, thank you
  yeah cheers
  yes!!
  ya
  y
  aye
  it has, ta
  sure did
  that worked
  it worked
  worked
  works
  it works
  works now
  working now
  it's working again
  worked a treat
  worked like a charm
  worked first time
  that worked, thanks
  thanks, it works now
  ok that worked
  ok it works
  sorted
  all sorted
  sorted, cheers
  that's sorted it
  fixed
  fixed it
  that fixed it
  solved
  problem solved
  resolved, thank you
  issue is resolved
  success
  bingo
  that did it
  that did the trick
  that's done it
  did the job
  that was it
  nailed it
  all good now
  all good
  it's fine now
  all fine now thanks
  everything is ok now
  back to normal
  we're back in business
  up and running
  good to go
  I'm all set
  happy days, all working
  I'm in
  I'm in now, thanks
  got in
  I'm back in
  I'm connected
  connected!
  back online
  I'm online now
  logged in fine this time
  it let me in
  I can sign in again
  it connected straight away
  it printed
  pages are coming out now
  it went through
  it's uploaded and I have the receipt
  submitted, phew
  they can hear me now
  I can see it now
  it's showing up now
  it has appeared
  found it, thank you
  got my file back
  it opens now
  it's installed and running
  mail is coming through again
  it's syncing again
  the code came and it accepted it
  picture is back
  it's charging now
  much faster now
  the credit is showing now
  {help_thing} (works|is working|is fine|is back) now
  (great|brilliant|lovely), {help_thing} is working again
  thanks, {help_thing} (works|loads) perfectly now
  it's working on my {help_device} now (thanks|cheers|)
  my {help_device} is (connected|fine) now
  no more errors
  the error has gone
  it doesn't crash any more
  it's not dropping any more
  no problems now
  no issues since
  hasn't frozen since, thanks
  it stopped asking for my password, great
  not a problem any more
  no longer getting the message
  nothing wrong with it now
  never mind, it's working now
  nvm fixed it
  nvm got it working
  don't worry, I sorted it
  no need, it's come back by itself
  ignore me, I had caps lock on, I'm in
  figured it out
  I managed it in the end
  no worries, all working
  didn't work at first but it does now
  it failed once and then worked
  took two goes but it's fine now
  I didn't think it would work but it did
  wasn't working until I restarted, now it's fine
  can't believe it was that simple, it works
  took a while but we got there
  finally works
  at last, it's on
  restarting fixed it
  step 2 did it
  the last step solved it
  forgetting the network did the trick
  clearing the cache sorted it
  reinstalled and now it's fine
  turned it off and on and it came back
  you were right, it was the cable
  followed the steps and it's all working
  I tried that and it worked
  done, and it works
  did what you said and I'm in
  now is working, thank you very much
  it is work now
  problem is finish thanks
  yes now ok
  now I can enter, thanks you
  is good now
  my problem solved already
  it can already, thanks
  it wokred
  wrks now thx
  you're a lifesaver, that's it working
  legend, sorted
  omg yes it worked
  perfect, just what I needed
  that answers my question
  exactly what I was looking for
  that helped, thanks
  yes that helps
  Many thanks, the matter is now resolved.
  I can confirm that this has fixed the problem
  you can close this, it's fixed
  (ok|right|yep|ah), that (one|way|link) (did it|worked)
  the second (one|suggestion) (worked|fixed it)
  this time it (worked|went through)
  that (has|seems to have) (worked|fixed it|sorted it)
  (seems|looks) (fine|ok|good) now
  (seems|appears) to be working (now|again)
  I think that's (fixed|done) it
  it's (grand|great|perfect|behaving) now
  (tried|did) (it|that) and (it's fine|I'm in|all good|it's back) now
  (did|followed) the steps and (it works|it connected|it's sorted)
  (after|with) a (restart|reboot|reinstall) it (works|came back|is fine)
  (had to|needed to) (restart|do it twice), but (it's working|it's fine) now
  (no luck|nothing) at first, but (now it works|then it connected)
  it (wouldn't|didn't) at first, but it's (fine|ok|going) now
  (bit fiddly|took ages) but (it worked|I'm on|done)
  was about to give up and then it worked
  (turns out|turned out) (it was muted|I had a typo|it was unplugged), (sorted|fine|works) now
  (my bad|silly me), wrong (password|setting), (fixed|all good) now
  it (fixed|sorted) itself
  (got|have) it (going|working|sorted|set up) (now|thanks)
  managed to (get in|print|submit|connect|install it) (now|thanks|)
  (I can|can) (print|log in|see them|open it|send) (now|again)
  (all|it's all) (done|set up|installed|connected) (now|thanks)
  (reset|changed|updated) it and (I'm in|it works|all is well)
  the (problem|issue|error|message|warning) (has gone|is gone|went away|has disappeared|has cleared)
  (it's|it has) stopped (crashing|dropping|freezing|flickering)
  (it isn't|it's no longer) (crashing|broken|slow|stuck) (now|any more)
  (not|no longer) locked out (now|any more)
  no (more|further) (trouble|issues|help needed)
  (don't|won't) need anything else, it's (working|fixed)
  can't complain, works perfectly
  haven't had the problem since
  (my|the) (files|emails|modules|marks) are (back|there|showing) (now|again)
  (sound|camera|internet) is (back|on|working) (now|again)
  (brilliant|awesome|fab|wonderful|yay|woohoo), (that worked|it works|I'm in|sorted|all good)
  (thank you|thanks so much|cheers), (that solved it|all working|it's fixed|that was the problem)
  (yes|yeah), (all sorted|solved|it's fine now|that's it|perfect)
  that's (all|everything) I needed
  spot on
  job done
  it's alive!
  crisis averted, it uploaded
  {help_went_wrong} at first but now {help_went_right}
  {help_went_wrong} the first time but after a restart {help_went_right}
  first try {help_went_wrong}, but second time {help_went_right}
  {help_went_wrong} to begin with but I waited a bit and {help_went_right}
  {help_went_wrong} earlier but {help_went_right} now
  {help_went_wrong} in chrome but I used edge and {help_went_right}
  {help_went_wrong} until I signed out, but since then {help_went_right}
  I had to reopen {help_thing} but {help_went_right} now
  not sure what I did but {help_went_right} now
  I was going to give up but {help_went_right} now
  I nearly rang the desk but that has solved it
  no need for a human, {help_went_right} now
  don't need to talk to anyone after all, {help_went_right}
  (oh wait|wait|hold on|ah), (now {help_went_right}|there we go|it just came through)
  (actually|scratch that), {help_went_right} now
  oh, {help_went_right} now, (phew|false alarm|thanks)
  I did (step 3|what it says|the reset) and now {help_went_right}
  (restarted|updated) {help_thing} and {help_went_right}
  {help_went_right} now (thanks|cheers|, you can close this)
  there we go
  phew, we're good
  {help_delight} {help_went_right} now, {help_gratitude}
  {help_delight} that was it, {help_gratitude}
  {help_delight} it was in the (deleted items|junk folder|other tab) all along, {help_gratitude}
  {help_delight} (found|recovered|got) (it|them|my essay), {help_gratitude}
  it was (on mute|in spam|under another name|the wrong network), (found it|changed it|fine now). {help_gratitude}
  {help_delight} (it's there|they're back|I see it) now
  {help_opening} {help_went_right} now
  (there it is|it was there), got it, {help_gratitude}
  the (recycle bin|version history|backup) had it, {help_gratitude}
  Before {help_went_wrong}, but after your steps {help_went_right}. {help_gratitude}
  I made like you said and now {help_went_right}, {help_gratitude}
  After the step 2 {help_went_right}. {help_gratitude}
  step (1|3|4) was the one, {help_went_right} now
  (I have followed|I did) all the instruction and now {help_thing} is working (very well|normally|without problem)
  Now (my teacher can hear me|I can see my course|the document is printed) (very good|perfectly). {help_gratitude}
  Yesterday it was not possible but today with this guide I could do it
  The problem is not existing any more, {help_gratitude}
  I changed the setting as described and my colleagues tell me that the sound is now perfect
  Just to let you know that I went through the steps this afternoon and everything is behaving as it should
  (ok|yep), (that|this) one (did it|did the trick|has done it)
  that did do it
  I was (about|going) to (ask for|call) (someone|a human), but (that's sorted it|it works)
  (didn't expect|never thought|I doubted) (a restart|the cable|the cache|the vpn) (would matter|was the cause), but (the warning has gone|{help_went_right} now)
  (I was sceptical|sounded too simple), but (it's running|the message has gone) and I'm (working again|back at it)
  {help_delight} it was in (the bin|version history|quarantine), (got it back|restored it), (so relieved|you saved my degree)
  (the error's gone|it's launched) and my (analysis is running|work is all there)
  (got|have) (it|them|everything) back
  green ticks on all my folders again
  everything has uploaded and the icon is blue
  sync finished, all my files are across
  password reset and I'm signed in
  made a new password and it accepted it
  the reset link came and I'm back in my account
  changed it, all signed in, nothing else needed
  account's unlocked, I got straight in
  waited the half hour and it let me log on
  found my username in the welcome email and activated it
  the authenticator is on my new phone and approving again
  the prompt came through this time
  fixed the clock on my phone and the codes are accepted
  mfa is all set up
  my name shows correctly now
  lab pc logged me on this time
  the scan is in my email
  my copies came out fine
  card registered and my pages printed
  tapped again and it knew my card
  credit has gone on, printing as we speak
  the printer is in my list now
  collected my printout
  job released, got my essay in my hand
  they refunded the credit
  poster is ordered
  outlook started in safe mode and then normally
  new profile made and my inbox is loading
  the outbox has emptied, they all sent
  it was in quarantine, released it
  the missing email has turned up
  deleted the old attachments and mail is sending
  plenty of space in the mailbox now
  auto reply is on
  the rule is moving them nicely
  mail is on my phone now
  the shared mailbox has appeared in the sidebar
  recall succeeded
  reminders are popping up again
  she can see my calendar now
  I'm off the mailing list
  the module has popped up on my course list
  blackboard loaded in a private window
  got the submission receipt
  essay's in with ten minutes to spare
  I can see my grade and the comments
  the recording plays now
  quiz opened and I finished it
  saved it as a pdf and turnitin took it
  the wrong mic was selected, they hear me fine
  there was tape over the lens, camera's on
  gave it permission and my video shows
  I'm in the meeting
  teams launched after I cleared the cache
  screen sharing is going now
  headset was switched off, ha. All fine
  sound is coming through loud and clear
  office activated, the yellow bar has gone
  word is installed and I'm typing away
  disabled the add-in and excel is stable
  the spreadsheet opens again
  autosave had a copy, nothing lost
  restored the older version, it's all there
  she received the file
  I have access to the site now
  the drive is mapped and I see my folders
  survey is live
  photoshop launched
  the trial message has vanished
  signed out of the other computer and adobe let me on
  creative cloud is installed
  pdf is signed and sent
  validation passed and spss is opening
  matlab found its licence
  cloudpaging launched it this time
  vpn says connected
  vpn has held for an hour, no drops
  I can reach my files from home
  remote desktop is up
  eduroam joined, full bars
  typed the new password and wifi came straight back
  my guest is online
  speed is back to normal
  swapped the cable and the socket is live
  held the power button and it booted
  different charger did it, battery's going up
  both screens are on
  new batteries and the mouse lives
  it's running much quicker after the cleanup
  keyboard is typing again
  projector is showing my slides
  booked a laptop, picking it up at two
  scan came back clean
  reported it and deleted it, all done
  job is running now
  the package imported fine
  ssh let me on
  the transfer completed
  the build passes now
  not (freezing|lagging|dropping out|beeping|flickering|asking for a password|bouncing|stuck) (anymore|any more|now)(!|, thanks|)
  no (crashes|dropouts|errors|popups|echo|freezes) (since|now|so far, looks fixed)
  (hasn't|has not) (crashed|dropped|happened|come back|locked) (once since|again|since I did that)
  doesn't (say|show) that (any more|now), (all fine|thanks)
  I'm not getting (the error|kicked off|that warning) (now|any more)
  (done|done!|all done|done, ta|done and dusted|complete|finished, thanks)
  (connected|installed|printed|submitted|unlocked|restored|activated|synced|sent|recovered|uploaded)(!|, thanks|, cheers| now|)
  (printing|syncing|sending|loading|charging|playing|showing) (fine|ok|nicely|properly|again) now
  oh wait, (it's just started printing|there's the code|it has connected|the screen came on), (never mind|we're good|)
  hang on, (that's it going now|it's come up|it went through after all)
  (wait|hold on) no it (worked|did work|is working), (ignore that|sorry)
  spoke too soon, it (works|has come through) after all
  I take it back, (that did fix it|it's working)
  well (what do you know|I'll be|would you look at that), (it works|it was the switch|that's cured it)
  (embarrassing|oops|facepalm|duh), it (wasn't plugged in|was on airplane mode|was on mute|was caps lock). (Fine now|Sorted|Works)
  (not gonna lie|ngl|honestly) (didn't think that would do anything|I had no hope) but (it's fixed|here we are, working)
  no (further|more|other) questions, (it's working|all set|that covered it)
  (nope|no), (nothing else|that's everything), (it's all working|it's fixed|that sorted it)
  no (problem|trouble|issue) (any more|at all now|this time)
  I (no longer need|don't need any more) help, (it's fixed|it works|I got in)
  (consider it|mark it as|you can mark this) (solved|resolved|fixed|closed)
  (case closed|panic over|disaster averted|all is well|happy bunny|we have liftoff|and we're live|boom, works|tada|hallelujah|result!|winner)
  (that|it) (cured|cracked|nailed|resolved|cleared) it
  (worked|works) (perfectly|great|a charm|beautifully|like magic|wonders)
  right as rain now
  good as new
  couldn't be better now
  running smoothly again
  that's cleared it right up
  Your instructions were correct and the difficulty has been overcome.
  I am pleased to report that all is now in order.
  The suggested remedy was effective, thank you.
  Thank you, that was precisely the information I required.
  that tells me what I needed to know
  great, that's my question answered
  Now all is functioning, I am very grateful
  It's ok now, I can to open it
  I did the steps and the problem is disappeared
  yes teacher it is solve
  finally I success
  it's a bit slow but it works, that'll do
  not pretty but it did the job
  only the last step was needed, all fine
  I skipped step one and it still worked
  it's still working after a restart so I think we're good
  still connected an hour later, thanks
  workign now
  fixd thx
  sortd
  al good
  that workd ty
  its fine now lol
  switched it back online and all my mail poured in
  turned that setting off and the messages started arriving
  flipped the switch you mentioned and everything came through
  registered the card at the panel and it recognises me now
  re-linked my account and it remembers me
  paired it again like you said and it finds it now
  ticked the box and the recordings showed up
  unticked it and the warnings went away
  moved the slider and people say I sound great
  deleted the old profile, added it again, straight on
  took the battery out, put it back, booted first go
  unplugged the dock for ten seconds and both displays woke up
  emptied deleted items and my mail is going out
  freed up 20 gig and it's flying
  closed the other tabs and it stopped stuttering
  used firefox instead and the page came up
  tried incognito and got right in
  exported as docx and it uploaded straight off
  put in the full email address and it took it
  it was the domain I had wrong, on now
  had the wrong account selected, changed it and my files appeared
  ran the update and the crashing has stopped
  repaired office and word behaves
  rebooted the router and the vpn holds
  opened the app directly and the request was waiting, approved it, in
  used the text option and the code arrived
  asked the owner and she's added me
  my tutor enrolled me and it's on my list
  the money showed up after five minutes
  looked in the other tab and there they were
  it was hiding in archive
  it was on the second page all along, thanks
  the light has gone green
  the tick is back
  the little cloud is happy again
  I have bars!
  the queue has cleared
  paper is coming out
  she lives!
  it's back from the dead
  we have sound
  we have a picture
  houston, we have wifi
  and there was light
  (the first|step one) didn't help but (the second|step three|the last one) (did|fixed it|worked)
  got stuck on step 2 for a bit but it's all (done|working) now
  my (tutor|friend|colleague) (has got it|can open it|can hear me|received it) now, (thanks|cheers)
  (great|super|ace|lush|class|sweet|mint), (all working|that's me sorted|I'm up and running|does what I need)
  (yes|yep|yeah) (that's solved it|that answers it|it did, thank you kindly|we got there|problem gone)
  (that's|this is) (much|loads|way) better, (thanks|cheers|ta)
  I (understand|know what to do|have what I need) now and it (worked|is done), thank you
  (no|nah) (it's|its) (fine|ok|sorted|all good) now
  (took ages|that was a faff|lost my lunch hour to it|bit of a slog) but (it's working|I'm in|we got there|it's done)
  (Many thanks for the reply|I am grateful for your kind help|Thank you for the quick response), (the fault has gone|now it is normal|my trouble is finished|everything is in order)
  (I was sure|I assumed|it looked like) it (had failed|hadn't helped|wouldn't work), but (it did|it has|it's fine after all)
  (the fault|the error|it) (has not come back|hasn't happened again|never returned|has not reappeared) (since|all day|)
  (ah|ok|yes|right), (this one|the second one|that article|the new link|that last suggestion) (did the job|fixed it|worked|did it|was it)
  hasn't dropped since, cheers
  Can't fault it now.
  didn't expect that to work but it did
  pages are coming out
  no need for a technician, I'm in
  Well blow me down, there's my inbox
  that annoying popup has gone
  It doesn't freeze anymore 🙌
  Bob's your uncle, connected
  I am pleased to report that the difficulty has not recurred.
  yep step 3 was the one
  Now is not asking password again and again, thank you
  ugh can't believe it was just caps lock. sorted
  slides are up on the big screen
  never mind the ticket, that cured it
  all my files have green ticks again
  not a single crash after the update
  they can hear me now!!
  Failed the first time because I mistyped, second go went straight through
  zero complaints here
  The code arrived and it let me through.
  no longer locked out
  omg lifesaver, essay submitted with 4 mins to spare
  I hate that turning it off and on actually fixed it
  S drive has reappeared
  don't send anyone over, the projector's behaving itself
  right as rain
  problem is disappear after restart
  couldn't be better, full bars
  thats done teh trick
  Haven't been kicked off the VPN once in the past hour
  outbox just emptied itself, all twelve sent
  nothing else needed, it installed fine
  Splendid. My calendar is precisely as it ought to be.
  no red cross on the icon any more
  I was wrong to doubt you, it loads perfectly
  can see all four modules now
  The horrible buzzing has stopped at last.
  you nailed it dude
  not stuck anymore ty
  SPSS opened and I'm already running my analysis
  Please do not trouble your colleagues, all is in order now.
  licence warning never came back
  typing this from eduroam 😎
  Wasn't easy but got there in the end
  no lag, no echo, no nothing. perfect
  Yes, I can enter to my account finally
  it quit nagging me to sign in
  battery's charging, 14% and climbing
  nope, no issues left
  wow a chatbot that actually fixed something
  Turns out nothing was lost, the whole folder was in the recycle bin like you said
  The first method didn't help but the second one did, so all fine
  there's my face, camera lives
  emails aren't bouncing now
  crisis averted, stand down
  new password accepted everywhere
  I don't have this trouble any more, very grateful
  smooth sailing ever since I cleared the cache
  cancel the callout, managed it with your steps
  no sign of the blue screen after three restarts
  both monitors lit up
  not broken any more lol
  job's a good un
  Got my printout in my hand, ta
  Sync finished without a hitch.
  feel stupid, cable was in the wrong socket. picture's there now
  spam has stopped flooding in
  Phone buzzed, I approved, and here's my dashboard
  won't be needing an agent after all, it's mended
  huh. fixed.
  Can't reproduce the fault now however hard I try
  the journal article downloaded this time
  Not bad, robot, not bad. Back online
  cooking with gas now
  it isnt slow at all now, boots in seconds
  Students at the back say the mic is loud and clear
  no further action required, access restored
  that got rid of it
  Thought I'd be here all night but nope, logged right in
  my colleague just opened the link ok so we're golden
  The spinning wheel is no more 🎉
  nobody has to ring me, everything's back to normal
  (no need to get anyone involved|don't bother the team|no ticket needed|won't need a person), (that did the trick|it's working|that sorted it|all fixed)
  (that did it|it works now|sorted|all good now), (so no need for a person|don't trouble your colleagues|no need to escalate|nobody has to call me)
  (didn't at first|not straight away|no luck at first|not the first time), but (after a restart|on the second go|a minute later) (it's fine|it came good|it's grand)
  (that worked|worked perfectly|that did it|brilliant), (it's printing now|it's syncing now|it scans now|I'm on the wifi now|mail is coming through now|the VPN connects now)
  (Understood|Got it|I see|Right)(.|,) I (have just|'ve just|just) (made a test call|sent a test message|printed a test page|done a trial run) and it (worked|went through|was fine)(, thank you|)
  (There it is|There they are|I can see it now|It's showing|Found it)(,|!) (right at the top|just under the other one|in the second tab|where you said)(. Cheers!|, thanks|)

# It is solved, and the same message brings another problem.
worked_and_more: |
  that worked, but now {help_fault}
  thanks that fixed it. also {help_fault}
  sorted! next thing, {help_request}
  great, that's working. {help_request}?
  yes thanks. one more thing, {help_fault}
  all good now, but {help_fault}
  I'm in now. {help_request}?
  {help_thing} is fine now but {help_fault}
  {help_thing} works now, thanks! {help_request}
  fixed, cheers. while I'm here, {help_request}
  yes that did it, now {help_request}
  ok that's solved, my other problem is that {help_fault}
  perfect that worked. different question: {help_request}
  it works! however {help_fault}
  brilliant, connected. and {help_request}?
  that one is sorted, but {help_fault} as well
  now is working thank you, but I have other problem, {help_fault}
  got it working, though now {help_fault}
  yep. also {help_request}
  problem solved. unfortunately {help_fault} too
  did the trick, ta. btw {help_fault}
  {help_thing} is sorted, now {help_fault}
  worked thanks, can you also tell me {help_request}
  nice, back online. last thing: {help_request}
  {help_thing} is (sorted|working|fine|back) (now|), (but|now|and now) {help_fault}
  (thanks|cheers|great), {help_thing} works now. {help_request}?
  (that fixed|that sorted) {help_thing}, (but|though) {help_fault}
  (I can get in|it's connected|it printed) now, (but|only) {help_fault}
  (uploaded|printed|connected|installed|logged in|submitted)(!|, thanks.) (Now|Next,|And) {help_request}?
  (sorted|done|fixed|nice|perfect|works). {help_request}?
  (sorted|that worked|ok that's fixed), (new|next|different) problem: {help_fault}
  I'm (in|on|connected) now (but|although) {help_fault}
  (The first matter is resolved|That has been rectified), thank you. (However,|In addition,) {help_fault}.
  {help_delight} that worked. (ok so now|also|one more,) {help_request}
  (got my file back|the password is changed|sound is fine now|my module is there now), (thanks. Also|but now|though) {help_fault}
  (cheers that's fixed|all working ta), (need matlab next|now I need the vpn|printing next please)
  (it's in|got in|all uploaded|that's on) now! (where do I see my marks|how do I add my email|what about printing)?
  (ran the update|reset it|did that) and (it's fine|I'm in). (But|Now|Only now) {help_fault}
  (that cured|that's fixed|that did it for) {help_thing} but {help_thing} (does it too|has the same fault|is doing the same)
  (got it back|there it is|all recovered), (thanks|cheers)! (how do I back it up properly|how can I avoid that next time|how do I keep it safe)
  it (starts|loads|connects|prints|launches|syncs|installs) now(,|) but {help_fault}
  (now it opens|now it loads|now I can sign in|now it joins), (but|except|only) {help_fault}
  {help_thing} is (no longer an issue|not a problem any more|behind me|dealt with). (What I can't work out is|What I need now is|Now I'm wondering) (how to scan a page|how to borrow a laptop|where my marks are|how to record a meeting)
  (ok fixed|sorted|that worked|all good). (but|now|however) {help_fault} and (also|) {help_fault}
  (There it is|Found it|Got it back|It's showing now|There we go)(, cheers|, thanks|)(.|!) {help_request}?
  {help_thing} (isn't the problem any more|isnt the issue now|is not the trouble anymore|is fine now), (it's|its|now it's) my (laptop battery not charging|mouse that's dead|screen flickering|mailbox being full|headset not working)

# They tried it, or had already, and it did not help.
failed: |
  (followed|did|worked through|completed|tried) (all the steps|each step|the whole list|the lot|all of it) and it (quit|froze|crashed|died|hung|shut|cut out) (on me|) (again|once more|anyway)
  (followed|did|worked through|completed) (all the steps|each step|the guide) and it (kicked me out|logged me out|threw me off|shut itself down|disappeared|gave up) again
  it (quit|froze|hung|shut down|cut out|timed out|gave up|went blank) on me (again|a second time)
  no
  nope
  nah
  n
  no it didn't
  it didn't
  not really
  no sorry
  afraid not
  sadly not
  unfortunately no
  not at all
  negative
  no, thanks anyway
  didn't work
  that didn't work
  doesn't work
  not working
  it's not working
  didnt help
  that doesn't help
  not helpful
  that hasn't fixed it
  not fixed
  not solved
  it isn't sorted
  none of that worked
  none of those steps helped
  nothing works
  that failed too
  that didn't work either
  nor that
  that too
  neither worked
  no luck
  no joy
  no dice
  no good
  no change
  no difference
  made no difference
  nothing changed
  nothing happened
  did nothing
  nada
  no better
  it's worse now
  that made it worse
  back to square one
  still not working
  still broken
  still nothing
  still the same
  still no
  still can't get in
  still won't connect
  still locked out
  it's still doing it
  still stuck
  it still crashes
  still can't see it
  they still can't hear me
  still won't print
  still blank
  still getting the error
  I'm still having the problem
  it keeps happening
  the problem persists
  the issue remains
  same
  same thing
  same error
  same problem again
  exactly the same as before
  same message comes up
  it did it again
  same result
  {help_thing} (is still not working|still doesn't work)
  {help_thing} is still (down|broken|playing up)
  did all that and {help_thing} still won't (work|load|connect)
  no, {help_thing} is the same
  still not working on my {help_device}
  no, my {help_device} still won't do it
  already tried that
  tried that
  I did that
  no I did that
  done all that
  been there, done that
  I've already done those steps
  that's the first thing I tried
  tried it twice
  I did all of this before asking
  I've read that page already
  yes I tried that already
  yeah I did that, nothing
  yes but it still doesn't work
  I already restarted it
  I've reinstalled it three times
  I followed every step and it's no different
  went through the whole list, no change
  I already checked that
  obviously I've turned it off and on
  you already told me that
  thanks but that didn't work
  thanks, but no luck
  thank you but still the same
  ok tried it, didn't help
  ok did that and nothing
  appreciate it but it's still broken
  great, still doesn't work
  oh brilliant, same error
  well that was no use
  I wish it had worked
  if only
  I thought it was fixed but it isn't
  spoke too soon
  it worked for a minute and then stopped again
  worked once, now it's broken again
  it was fine for a bit but the problem is back
  almost worked, then failed again
  anything else I can try?
  what else can I do
  any other ideas
  got another suggestion?
  is there another way, that one failed
  what now, it didn't work
  that's not what I asked
  that's not my problem
  wrong answer
  not what I meant
  that isn't relevant
  this doesn't answer my question
  that doesn't apply to me
  you misunderstood
  is not work
  still have problem
  I do all but same
  I try already, cannot
  still cannot
  problem is not solve
  again not working sir
  stil not wroking
  dosent work
  I have followed the instructions, without success.
  Regrettably this has not resolved the matter.
  tried that, it connects and then drops after a minute
  did that but now it says my account is locked
  no, it still asks for my password over and over
  didn't work, I get a licence error
  followed the steps but the code never arrives
  I restarted and it still shows a black screen
  nope, it says access denied
  I did the reset but it still says wrong password
  done that and the job still isn't in the queue
  reinstalled but it still freezes on opening
  (tried|did) (it|that|those) and (it's the same|nothing changed|it still fails|no luck)
  (did|followed) (the steps|everything|all of it) (and|but) (it won't work|I still can't|the error is still there)
  (after|even after) a (restart|reboot|reinstall) it (still fails|is the same|does it)
  (restarted|reinstalled|reset it), (same thing|no change|still dead)
  that (one|way|link) (didn't do it|failed|was no good) (either|too|)
  (it|that) (hasn't|has not) (worked|helped|solved it|changed anything)
  (it's|it is) (not|still not) (fixed|sorted|solved|resolved|right)
  (didn't|doesn't) (fix|solve|sort|change) (it|anything)
  didn't do the trick
  the (problem|issue|error|message) (is still there|is back|hasn't gone|came back|continues)
  it's (back|happening|broken|crashed|dropped) again
  (worked|was ok) (briefly|for a second|at first) (but|and) (now it's gone again|then died|then the error came back)
  I (wish|would love to say) (that fixed it|it was sorted)
  (you'd think|I hoped) that would work, but no
  (it should have worked|thought that would do it) but (it didn't|no)
  far from solved
  (cheers|thanks for trying), (but it's no better|no luck though|still stuck though)
  (ugh|argh|sigh|hmm), (no|still nothing|same again)
  (I've|I have) (done|tried) (all of those|everything there|this) (before|already)
  (what|anything) else(?| to try)
  any other (options|suggestions|fixes)
  {help_went_right} at first but then {help_went_wrong}
  for a moment {help_went_right} but now {help_went_wrong}
  I thought {help_went_right} but {help_went_wrong}
  it says {help_went_right} but {help_went_wrong}
  I restarted {help_thing} but {help_went_wrong}
  I did (step 3|what it says|the reset) and {help_went_wrong}
  (oh wait|actually|scratch that), {help_went_wrong}
  the steps were clear but {help_went_wrong}
  {help_opening} {help_went_wrong} again
  {help_opening} I did that and {help_went_wrong}
  I made like you said but {help_went_wrong}
  I have followed all the instruction but the situation is the same
  Unfortunately after these steps {help_thing} is not working also
  I went through the steps twice this afternoon and I am afraid it is behaving exactly as before
  (bruh|mate|lol) (no|it's still dead|that did nowt)
  did the lot, still (borked|knackered|cooked)
  (thanks for that|thanks for the steps|appreciate the help|cheers for trying), but (nothing new has arrived|the folder is still empty|it still shows last week's|I'm still looking at the same page|the light is still red)
  (oh great|oh wonderful|fantastic|lovely), now (it won't even open|I get the error twice|it's even slower|the same thing happens on both)
  (well that's just perfect|brilliant), (exactly the same|still a blank screen)
  (thank you|thanks), but (my|the) (file|module|message) is still (missing|not there)
  (zilch|zip|nowt|nope nothing|diddly squat|not a sausage|not a thing|naw|nuh uh|nooo|nay|nein, same)
  (nothing|still dead|dead|no go|fail|failed|unchanged|identical|unsuccessful|useless, same error|same old|as before|ditto)
  (times out|crashed|froze|dropped|rejected|bounced|failed|denied|locked|jammed) again
  still (spinning|greyed out|offline|pending|missing|empty|black|silent|slow|full|unlicensed|bouncing|frozen|flickering|disconnected|paused)
  still no (sound|code|email|signal|picture|module|receipt|internet|popup|power)
  the (banner|warning|red cross|popup|yellow bar|error box|padlock|spinner)('s| is) still (there|showing|up)
  signed out and back in as it says, (and the message is still up|no different|still unlicensed)
  cleared (the cache|cookies|my history) like you said, (the page is still white|same loop|it's no better)
  (forgot the network and rejoined|re-entered my password|removed the profile), (still can't get on|it fails the same way|no internet still)
  (checked|looked in) (junk|the recycle bin|quarantine|deleted items|version history), (it's not there|nothing|empty)
  (held the power button|swapped the cable|tried another charger|changed the port), (still no lights|not a flicker|nothing at all)
  (picked the right mic|allowed the camera|unmuted), (they still hear nothing|still a black square)
  (ran the repair|updated it|started in safe mode|reset the preferences) and it (crashes just the same|still won't open|hung again)
  (tapped my card again|resent the job|topped up), (printer still ignores me|still nothing comes out)
  (waited 30 minutes|waited a day|left it overnight) and (I'm still locked out|it's still not showing|it hasn't budged)
  (fixed|sorted|changed) (the settings|the date and time|my password) as described, (but the error remains|and it's still refusing)
  (unlinked and relinked|paused and resumed), (files are still stuck|same red x)
  (resubmitted the job|reloaded the module|regenerated the key), (same failure|still permission denied)
  (thanks a lot|thanks a million|cheers), that (was pointless|achieved nothing|wasted my morning|broke it more)
  (wow|gee|yeah) thanks, (really helpful. not|that did absolutely nothing|still broken)
  (nice|good|clear|lovely) (guide|article|steps|idea), (shame it doesn't work|but no effect|didn't help me though)
  (perfect|great|wonderful|super), now (it's lost my work as well|nothing loads at all|it's worse than before)
  (solved|fixed|sorted|worked)? (no|not even close|I wish|hardly|ha, no)
  I (wouldn't|can't|cannot) say (it's fixed|that worked|it helped)
  (it's|that's) (anything but|nowhere near|not exactly|not quite) (fixed|working|solved)
  (all done|done|did it all|finished the steps), (but|and) (no change|it's as broken as ever|the fault is still there)
  (yes|yeah|yep) I (did|followed|read) (it|them|all that), (no it didn't help|and no|to no avail)
  it said (success|connected|fixed) but (it isn't|nothing loads|it plainly hasn't worked)
  it (connected|opened|loaded) for (two seconds|a moment|about a minute) and (died|went again|crashed)
  (that|it) only (half|partly|sort of) worked
  (Sadly|Alas|I regret to say) the (fault|difficulty|problem) (is unchanged|has recurred|is ongoing)
  The (proposed|suggested) (solution|steps) (had no effect|did not produce any result|proved ineffective).
  I am doing this steps two times and it is not helping
  Sorry but it's not function yet
  the same problem is coming
  no sir not solved
  that's the same (thing|article|answer) you (just sent|gave me before)
  you're repeating yourself
  you didn't answer my question
  I'll ask again
  I don't want (a person|to talk to anyone|a ticket), (just another fix|have you got anything else|what else is there)
  (don't pass me to anyone|no humans please), (but that didn't work|give me something else to try)
  (failed|broke|dropped|went down) again (today|this morning|at 10|just now|twice since)
  (stopped|gone|off|down) again
  (IT. DOES. NOT. WORK.|STILL. NOT. WORKING.|NOT. FIXED.|WIFI. NOT. CONNECTING.)
  (I said|like I said,|as I already told you,|again,|I repeat,) {help_fault}
  (hello??|are you listening?|for the third time,) {help_fault}
  toggled it off and on and (the inbox is as empty as before|nothing came through|no mail has arrived)
  registered the card again and (it still doesn't know me|it says the same)
  ticked the box but (the recordings aren't there|nothing showed up|it unticks itself)
  deleted the profile, added it again, (same rubbish|no difference|still refuses)
  unplugged the dock and (the displays stayed dark|nothing woke up)
  used another browser and (got the identical error|the page is blank there too)
  freed up space and it's (just as slow|no quicker|still says full)
  ran the update and (it crashed straight away|the crashing continues)
  (the first|step one|the first part) (worked|was fine|went ok) but (the second fails|I can't do the next one|it falls over at step 3|then it errored)
  (got as far as|I get to) (step 3|the last step|the sign in bit) and (it fails|it stops|then nothing)
  (it's|that's) (a bit|slightly) better but (still drops|not fixed|still unusable)
  (that fixed|that solved) (nothing|absolutely nothing|precisely nothing)
  (my friend|my tutor) still (can't open it|hasn't got it|can't hear me)
  (no|nope), (not in there|not there either|none of them|that option isn't there)
  (Many thanks for the reply|I am grateful for your kind help|Thank you for the quick response|I appreciate the explanation), (however|but sadly|but still) (the fault continues|the situation is same|nothing is changed|my trouble is not gone|it stays like before)
  (terrific|marvellous|splendid|amazing|superb), (an hour of my life|half the afternoon|twenty minutes|all evening) (wasted|down the drain|for nothing)
  (great|cheers|excellent|awesome|lovely), (back to square one|right where I started|still stuck|got me precisely nowhere|none the wiser)
  (I'm|we're) (getting nowhere|going round in circles|no closer|no better off|back where I began|at a dead end)
  (all that effort|all those steps|three restarts|so much faff) (for nothing|and it's the same|and nothing to show for it)
  (oh joy|how delightful|love that for me|just what I needed|what a surprise), (another error|it failed again|the same message|it's still down)
  (well that was|that was) (a roaring success. not|a waste of time|a fat lot of good|about as useful as a chocolate teapot|a non-starter)
  (worked like a charm|works a treat|really useful), (if you like error messages|apart from not working|said no one|except it didn't)
  (no progress|no improvement|no headway|not an inch of progress|no nearer a fix) (so far|I'm afraid|at all|)
  (I was hopeful|looked promising|thought it had worked|got excited for a second) but (no|it's gone again|it fell over|same as ever)
  (I followed every instruction|I did everything as written|All of it is done|I completed each point|I have applied your advice) (and|but|yet) (the fault|the error|my trouble|the issue) (goes on|continues|remains|stays|is persisting|is still existing)
  (the error|the fault|this issue|same trouble) (is carrying on|keeps on|is staying|is repeating|still exists|is not going away|continues to occur)
  (After doing|Having done|Even after) (all of this|what you advise|the whole procedure), (it is same|there is no result|nothing is better|I am having the issue again)
  (we made|I make|I have done) (everything|all instruction|the reset) (and|but) (it's not resolve|no any change|the same is happening|it is not became better)
  thanks, but I'm back where I started
  much the same I'm afraid
  lovely guide, shame about the result
  worked for a minute
  Did all five steps and it won't connect.
  Great, now it crashes even faster 👍
  didnt work
  I followed your instructions to the letter, regrettably to no avail.
  I do all like you say but problem is remain
  Appreciate the effort, the printer remains unmoved
  well that was ten minutes well spent 🙄
  Restarted twice, nothing changed
  close but no cigar
  reinstalled and it doesn't open either
  Very clear steps, and yet here I am staring at the login page again
  got my hopes up and then it dropped again
  The new password gets rejected just like the old one
  swing and a miss
  cleared the cache, made no difference whatsoever
  Thank you kindly. Alas, the message persists.
  nah mate
  wheel keeps on spinning after all that
  tried both ways, neither helped
  I wish I could say yes
  sitll cant get in
  Fine until I rebooted, then the fault came straight back
  that did sod all
  Sorry, it is not success for me
  good news: I found the setting. bad news: changing it did zilch
  Swapped the cable as suggested and the screen is as black as ever
  no luck 😞
  cheers anyway, guess I'll live with it broken
  Removed the account, added it again, inbox still empty
  same old same old
  It hasn't solved anything.
  it says repair successful, and then does exactly what it did before
  useless, did it three times
  nice try though
  Unfortunately the drive has not reappeared.
  aaand it's frozen again
  code still isn't arriving after the resync
  Perfect, if the aim was to get the identical warning
  that's a negative
  I've been through the lot and I'm no further forward
  thx but the popup survived
  After doing this the situation is equal as before
  didn't do squat
  So close! Reached 99% this time and rolled back
  they can't hear me even with the right mic selected
  might as well have sung to it
  Forgot the network and rejoined. Kicked off within seconds.
  yeah that was a bust
  My assistant and I have both attempted the procedure without success.
  all done, all ticked, and the paper tray is as empty as my soul
  none of that helps, I just went through it
  the fix lasted about as long as my coffee
  doesnt seem to have done anything tbh
  yes I did it, and yes it's doing it again
  Unlinked OneDrive, relinked, files won't sync
  bless you for trying, it's as dead as before
  Brilliant, two error boxes instead of one
  went incognito like it said and the course is not there either
  spoke too soon, it's back
  I made the update however it cannot start
  fell over at the same spot
  Ran the troubleshooter, it found nothing and fixed nothing
  the steps were easy enough, pity the laptop disagrees
  ❌ not working
  Many thanks for the suggestion; the outcome was identical.
  ffs still broken
  struck out on all three options
  If anything it's slower after that
  couldn't get it going even with the guide
  Helpful in theory. In practice I'm looking at access denied again
  power cycled the dock, nada
  like flogging a dead horse, every attempt ends the same way
  Not really, no.
  it let me in and promptly threw me out
  reset link didn't do the job
  Thank you dear, I tried, but it continues to ask the password
  drew a blank with that one
  The upload failed again after I renamed the file
  ha, if only
  gave it a whirl and I'm still stuck
  Everything went smoothly right up to the part where it was meant to connect
  that ain't it chief
  Followed along, pressed finish, problem's alive and well
  no improvement after toggling it off and on
  10/10 instructions, 0/10 internet
  I'm sorry to say it has not had the desired effect.
  groundhog day, sign in loop again
  nothing doing
  one page printed and then it jammed all over again
  did that, messages r still sat in the outbox
  worth a shot I suppose, oh well
  VPN times out regardless of which fix I use
  The echo is very much with us, even after muting
  waited the full 30 mins and it never unlocked
  hoped that would crack it but here we are
  Third run through your list, third failure
  works beautifully apart from the bit I asked about

# They have not tried it yet, or only acknowledge it.
later: |
  ok
  okay
  k
  kk
  alright
  right
  sure
  cool
  got it
  I see
  understood
  noted
  hmm
  oh ok
  ah right
  makes sense
  fair enough
  will do
  sounds good
  okey dokey
  hang on
  hold on
  one sec
  wait
  give me a minute
  just a moment
  bear with me
  brb
  two ticks
  gimme 5 mins
  let me try
  I'll try that
  ok I'll give it a go
  lemme check
  trying now
  doing it now
  on it
  going to try it
  I'll have a look
  let me see if that works
  ok let's see if it worked
  I'll give that a shot
  worth a try
  yes I'll try that
  yeah ok will try
  thanks, I'll try it
  great, will give it a go later
  cheers, I'll let you know
  not yet
  haven't tried yet
  I haven't had a chance to try it
  not tried it
  don't know yet
  not sure yet
  no idea yet, need to test it
  can't tell yet
  too early to say
  I haven't done it yet
  no, I haven't tried, give me a sec
  didn't try yet
  I'll try when I get home
  will test it tomorrow
  I can't try it now, I'm on the bus
  I'm not on campus until Monday, I'll try then
  don't have my {help_device} with me, will try tonight
  I'll do it after my lecture
  I'll check later and get back to you
  I'll come back if it doesn't work
  will let you know if it works
  I'll tell you whether that fixes it
  can't test until the morning
  hope it works
  hopefully that fixes it
  fingers crossed
  that should work
  that might do it
  looks promising
  sounds like it will solve it
  we'll see
  maybe
  it's restarting
  still downloading, hang on
  it's installing now, will see
  waiting for it to reboot
  still reading
  I'm still working through the steps
  halfway through
  just updating it first
  I will try and tell you
  ok I try now
  wait please I am checking
  later I try, thank you
  I shall try this and report back.
  (great|ok|cool|thanks), that (should|ought to|might|will probably) (sort it|fix it|help|do the trick)
  (hopefully|I hope|let's hope) (that works|this sorts it|it's fixed after that)
  (perfect|brilliant|lovely), I'll (do that|try it|give it a go) (now|tonight|later)
  I'll (see|check|find out) (if|whether) (it works|that fixed it|it's sorted) (tomorrow|later|)
  (haven't|have not) (tested|checked|got to|done) (it|that) (yet|so far)
  (won't|don't) know (if it works|if it worked) (until|till) (tomorrow|I'm back)
  (about to|just going to|off to) (try|test|do) (it|that)
  (give me|I need) (a sec|a few minutes|a bit) to (try|read) it
  (I'm|still) (trying|doing|following) (it|the steps) (now|at the moment)
  (got it|noted|understood), (thanks|will try)
  if it (doesn't work|fails) I'll (message again|be back)
  no time now, I'll do it (later|at the weekend)
  (it's|still) (loading|updating|restarting), one moment
  I can do that myself, thanks
  I should be ok on my own now
  {help_opening} I'll (try it|have a look|give it a bash) (in a bit|after class|first)
  I will follow these steps (this evening|when I arrive to the campus) and inform you
  (gonna|wanna) (try|do) it (myself|on my own) first
  (yes|ok) (that makes sense|I follow|the steps are clear), (haven't done them yet|not tried though|I'll do them tonight)
  (read it|I've read it|got the link), (not tried it yet|will do it later|about to start)
  it (would|will) be (great|nice|a miracle) if (that works|it worked|this fixes it)
  (if that works|if this sorts it) (I'll be so happy|you're a legend|I owe you one)
  (thanks|ta), I'll (see|check|tell you) (after my seminar|tomorrow|at home) (if it's sorted|whether it worked)
  I'll (know|find out) (in my next call|when I next print|on Monday) (if it's fixed|whether it's solved)
  (ask me|check back) (again |)(in ten minutes|tomorrow|later)
  (it's|the update is) (running|downloading|at 40%), (we'll see|too soon to tell|will report back)
  if this fails I'll (ask for a human|ring the desk|want to speak to someone)
  (great|nice|good|lovely|cool cool)
  (done|finished|I've done|that's|completed) (the first bit|the first step|part one|the download|two of them)( so far|, on to the next|, carrying on|)
  (right|ok|so far so good), (on step 2 now|onto the third step|halfway through|first part complete|two more to go|nearly at the end)
  (step one|step 2|the first bit|number 3) (complete|is done|ticked off|finished), (doing the next|moving on|next one now|continuing)
  (opened|found|I'm in|I've got to) (the settings|the menu|the page you linked|the download page)(, doing the rest now|, so far so good|)
  (it's|its) (downloading|installing|restarting|updating|loading the installer|at 40%) (now|at the moment|, we'll see)
  (right|k|alright|yep|)(,|) (step two|step 3|the first step|first one|part 1) (done|finished|complete|sorted)
  (did|done|finished|got through) (step one|step 2|steps 1 and 2|the first two steps|the first part)
  that's very clear, thank you, I'll have a go after lunch
  will try tonight
  Haven't done it yet, on the bus
  Brilliant, thanks so much! I'll do this when I'm home
  ok gimme a sec to try
  I shall attempt this tomorrow morning and let you know.
  bookmarked for later 👍
  Perfect, just the guide I was after. Saving it for the weekend
  can't test until I'm back on campus Monday
  Thank you for good explanation, I will make it after my class
  dunno yet, about to start
  Looks easy enough, gonna give it a shot in a bit
  laptop's flat, will go through it once I find a charger
  You're a star, I'll follow these next time I'm at the printer
  hang on, doing it now
  Most helpful. I have written the steps down for when I return to my office.
  ill let u know
  teaching till 4 so it'll have to wait
  Amazing, sounds like exactly the thing, fingers crossed for this evening
  not had a chance yet
  cheers, will crack on with that shortly
  I need to save my work before restarting, so bear with me
  Such well written instructions! Looking forward to trying them
  tomorrow's problem, I'm off to bed
  My daughter is visiting on Sunday and we'll work through it together
  awesome thanks, that's first on my list after this meeting
  brb rebooting
  Ask me again in an hour, I've only read it so far
  Great stuff, I'll test it in the lecture theatre before Thursday's session
  I didn't try still, maybe in the evening
  screenshotted, will do on my break
  That makes total sense, thank you. Will report back once I've run it
  too early to say, the installer's still downloading
  Lovely, ta. Cup of tea first, then I'll tackle it
  phone's in my locker so I'll set it up after my shift
  thanks a million, trying it first thing
  I'll get round to it after marking
  Really appreciate the detail ❤️ going to sit down with it after dinner
  k will see
  Not at my desk right now but this looks promising
  Excellent advice, which I intend to follow on my return from leave.
  lemme finish this quiz then I'll mess with the settings
  super helpful, i'll pick up a cable and try tmrw
  Give me ten minutes to work through those
  Many thanks, when I arrive to the library I will apply it
  not risking it mid-call, afterwards for sure
  Nice one, that should do it, I'll find out when I get to halls
  I've emailed the steps to myself for later on
  wil try it latr thx
  Wonderful, even I can follow that. I'll make a start this afternoon
  going to back everything up first and then do the reinstall
  Good to know! Next time I log on I'll use that method
  yet to try, but thank you for being so quick
  The room's occupied until two, I'll pop in then and see
  sweet, on it as soon as I land
  Oh joy, homework. Fine, I'll do it tonight
  Very kind of you. I'll print this and take it slowly tomorrow
  parking this until my deadline's passed
  I like the sound of option two, will start there when I'm free
  one moment please, I go to try
  Fab, couldn't ask for clearer, I'll have a bash at it in the morning
  won't know till I'm home and can use the VPN
  sounds like a plan, I'll circle back Friday
  Thanks heaps, will give it a burl this arvo
  no time now, later today hopefully
  Exactly the info I needed 🙏 will put it into practice after my lab
  Noted with thanks; I will revert once tested.
  just fetching the laptop from the car to try it
  love how simple that looks, can't wait to test it after work
  the kids have the computer, my turn's at eight so I'll do it then
  (my flatmate|my brother|a friend|my son|my partner) (is good with computers|works in IT|knows this stuff), I'll (get him to|ask her to|have them) (go through it with me|help me with the steps|have a look) (tonight|tomorrow|at the weekend)

# Thanks alone does not say that it worked.
thanks: |
  thanks
  thank you
  thx
  ty
  ta
  cheers
  many thanks
  thanks a lot
  thank you so much
  ok thanks
  okay thank you
  cool thanks
  great thanks
  thanks for the info
  thanks for the link
  thanks for your help
  much appreciated
  appreciate it
  nice one
  thanks mate
  thank you for the quick reply
  good to know, thanks
  thanks you
  tysm

# More about the same problem. Some of these sound like a verdict, and are not.
detail: |
  it worked yesterday
  it was working this morning
  it worked fine last week
  it used to work
  it was fine until today
  it always worked before
  worked perfectly last term
  was all good until the update
  it was ok an hour ago
  everything was fine on Friday
  I never had this problem before
  before it was working normal
  {help_thing} (worked|was working) fine (yesterday|last night|before the weekend)
  weird, it connected fine on Monday
  it has worked all year
  last time a restart fixed it
  they fixed it once before, in October
  it works at home
  it works for my friend
  my flatmate's is working fine
  everyone else can get in
  it works on mobile data
  it works in the browser but not the app
  other websites work fine
  it only works sometimes
  works on and off
  it works in other buildings
  the sound works in other apps
  my colleague says that fixed it for her
  it only works if I stand by the door
  my password works everywhere else
  it has never worked
  I need it working by tomorrow
  I just want it fixed
  I need this sorted before my exam
  I'm in the library
  this is in the library, second floor
  I'm in halls
  I live in student accommodation
  I'm at home
  I'm off campus
  I'm abroad at the moment
  I am in China now
  it's in room 2.14
  in the engineering building
  I'm in the sports centre
  it's the one by the cafe
  I'm at the students' union
  only in my bedroom
  I'm on placement at a hospital
  near the car park
  it's the one next to the careers office
  I'm in my office
  on campus
  I'm a first year
  I'm staff
  I'm a PhD student
  I only enrolled last week
  I'm a visitor, not a student
  I graduated in July
  it's for my dissertation
  it's for a visiting speaker
  I'm in the law school
  it's for my nursing course
  I changed course recently
  it's my own, not a university one
  it's a work machine
  it belongs to the department
  it's a .pages file
  it's a pdf
  the file is 200MB
  it's a video
  it's a zip
  the document has lots of images
  it's a spreadsheet with macros
  about 40 pages
  it's A3
  it's version 2024
  I'm using Chrome
  I use Safari
  it's the desktop app
  I'm using the web version
  it's a bluetooth one
  it's plugged in by USB
  it's connected through a dock
  over HDMI
  I'm using headphones
  it was saved on a memory stick
  the file was in my onedrive
  it says authentication failed
  it says my account is locked
  the error is 0x80070005
  error 403
  I get "access denied"
  the message says licence expired
  it says connected but no internet
  it's asking for a certificate
  there's a popup about storage being full
  it shows a red cross
  it says file type not supported
  it comes up with gateway not responding
  it tells me the password has expired
  says insufficient funds
  the screen says paper jam in tray 2
  it shows me message invalid user
  there's an orange light flashing
  there is no error message
  it says too many devices
  I get a bounce saying undeliverable
  it just spins
  it connects and then drops
  it keeps cutting out every few minutes
  it's really slow rather than off
  it freezes on the loading screen
  it closes straight away
  the page goes white
  it keeps asking for my password
  it makes a clicking noise
  it gets very hot
  the fan spins but the screen stays black
  it doesn't recognise my card
  the code never arrives
  the button is greyed out
  I don't see that option
  there's no such menu on mine
  the link just takes me back to the start
  it's not in the list
  they can see me but not hear me
  it's only the camera
  the pages come out blank
  it took my money though
  actually it does connect, it just drops
  it goes to the sign in page and loops
  it started after I changed my password
  I changed my password yesterday, if that matters
  this began after an update
  since Tuesday
  it started this morning
  it's been like this for a week
  it only happens in the evening
  only when I share my screen
  only with big attachments
  just with external addresses
  only for one module
  it happens every time
  I spilled coffee on it
  I dropped it yesterday
  I got a new phone last week
  I deleted it about a month ago
  I emptied the bin too
  other people have the same problem
  the whole office is affected
  it's only me
  I don't have the old phone any more
  my old one is broken
  I sold the old one
  my number changed too
  I don't have admin rights
  I never set up a recovery address
  I can't get to that email either
  I don't know my username
  I haven't got my card with me
  I have no signal here
  I don't have a smartphone
  I can't come to campus
  I don't remember the old one
  but I can't log in to do that
  I have no other device
  I know my password, that's not the issue
  the password is definitely right
  forgot to say, it's a shared one
  I should mention it's brand new
  to be clear, I mean sending, not receiving
  sorry, I meant the calendar
  I mean the wired one
  no I mean for a guest
  btw it's only the one folder
  oh and it beeps
  also it's making a noise
  fyi I'm on the latest version
  it's the Finance folder
  the drive is called Research-Bio
  my manager is the head of admissions and has approved it
  I need read and write access
  the module code is BIO2041
  my student number is 20451187
  asset tag 004512
  I need it for two weeks
  from next Monday
  for me and two colleagues
  the mailbox is called enquiries
  it's the HR team's one, under Projects
  there are about 30 of us
  it (worked|was working|was fine|connected) (ok|fine|perfectly|) (earlier|last month|on Sunday|before Christmas|at my old uni)
  (this|that) (worked|fixed it) (last time|last year|for my friend)
  (it's|its) (fine|ok|working) (for|on) (everyone else|my housemate|other networks|other sites)
  (I could|I was able to) (get in|print|connect|open it) (yesterday|last week|this morning)
  (strange|odd|funny) (because|thing is) it (worked|was fine) (before|yesterday)
  I thought IT had (fixed|sorted) this last week
  (my friend|someone) (said|told me) it's (working|fixed) for them
  it (says|shows|keeps saying) (no licence available|my session has expired|the file is corrupt|can't reach the server|invalid credentials|quota exceeded)
  the (error|message|popup) (says|is|reads) (something about a certificate|sign in required|upload failed|not authorised)
  I (get|keep getting) (a timeout|a blank page|error 500|a message about permissions)
  (it|the thing) (won't|doesn't) (charge|light up|respond|let me click|accept the code)
  (it|mine) (crashes|hangs|stops|logs me out) (when I save|halfway|after a few seconds|at 99%)
  it (started|began|has been happening) (after|since) (I moved rooms|the upgrade|I reset my password|I got a new laptop)
  (it's|this is) (only|just|mainly) (in|on|at) (the evenings|one floor|this room|weekends)
  (the problem is|the thing is|it's more that) (it's slow|it disconnects|I never get the text|the card isn't read)
  the password is right, the problem is the code
  my login is fine, it's the app that is empty
  it is not the cable, that one is new
  it's due (in an hour|at noon|tonight)
  my (class|exam|meeting) starts (soon|in ten minutes)
  it's urgent
  {help_opening} I can (get in|open it|connect) (fine|ok), it's (just|only) (one folder that is missing|the sound that is off|that it's slow)
  (signing in|the password|the connection) is (fine|not the problem), (it's that|but) (my course isn't listed|nothing sends|the page is empty)
  {help_opening} it (opens|loads|starts) but (then it closes|nothing is in it|the list is empty)
  (To be precise|More precisely|To be more specific|I explain better), (when I send a message it returns to me|it is asking a code which I don't receive|it disconnects each five minutes|the file stays at 0 percent)
  (The exact problem is|What happens is|My situation is) that (the mail comes back to me|it shows a red message|the screen becomes black after the logo|it asks me to pay)
  when I (click submit|press print|write to someone|open the link|join the call) (it comes back with an error|nothing appears|it says I have no permission|I am thrown out)
  {help_opening} it says (mailbox unavailable|unknown card|subscription ended|network not found)
  {help_opening} it's (only in my room|a really old one|for my thesis)
  I forgot to (mention|tell) that (I am exchange student|it is a shared computer|I use it from another country)
  (for context|if it helps|not sure if it's relevant but) (it's a refurbished one|I updated last night|I'm on the guest network)
  I (have it|installed it|downloaded it) already, (but when I open it there is an error|it complains when it starts)
  (It is written|It appears a message|The screen is telling) that (my account is disabled|the time is over|delivery has failed)
  my (message|mail|form) is (returning|coming back|rejected) (every time|with an error)
  it says (I'm signed in on too many devices|activation limit reached|my trial has run out|I have no subscription|the licence server can't be found|validation failed)
  it says (my mailbox is nearly full|recipient not found|message too large|cannot start outlook|trying to connect|need password)
  it says (wrong password|too many attempts|more information required|request denied|we couldn't verify your account|no logon servers)
  it says (not enough credit|card not registered|toner low|no jobs waiting|driver unavailable)
  it says (unable to join|can't connect to this network|obtaining IP address|certificate not trusted|limited connectivity)
  it says (product deactivated|read only|sync pending|you need permission|file in use|no camera found)
  it says (I'm not enrolled|the due date has passed|this video is unavailable|no boot device|plugged in, not charging)
  (says|it keeps telling me|now it's saying|the box says|I'm getting) (my balance is too low|the subscription has lapsed|I've used all my storage|my password has expired|out of memory|disk quota exceeded)
  there's (a yellow banner|a red bar|a little warning|a grey box) (at the top |)(saying|about) (activation|my licence|storage|signing in)
  I can (log in|sign in|get on) (fine|ok|no problem), (but one module is missing|but my course isn't there|it's the videos that won't play|but I can't find where to submit)
  I can (receive|read) (them|mail) (fine|ok), (it's sending that fails|but mine never leave|they just won't send)
  (sending is fine|I can send), (it's incoming that's missing|I'm just not getting any|but nothing arrives)
  (my tutor|the office|a company) (says they|swears they) (emailed|wrote to) me (but I never got it|and it isn't there)
  (they|messages|the emails) (sit in the outbox|bounce straight back|go to junk|never reach me)
  (nobody|no one|the others) can (hear|see) me (in calls|in the meeting|when I speak)
  it (just shows|is stuck on|never gets past) (a white window|the logo|the splash screen|loading profile|validating)
  (the battery|it) (lasts twenty minutes|dies when unplugged|is stuck at 0%|drains overnight)
  (everything|it) takes (ages|forever|five minutes) to (open|load|start)
  (no lights|no fan|not a sound), (nothing|it's completely dead) when I press (the button|power)
  (the hinge|the screen|a key|the case) (is cracked|has snapped|came off|is smashed)
  (paper is stuck inside|it's chewing the paper|the prints are streaky|the tray is empty)
  (nothing happens|it beeps red|it doesn't know me) when I (tap|swipe|scan) my (card|ID)
  (the printer|the queue|the network) (doesn't show up|isn't listed|is missing) (on my laptop|in the list)
  (thing is|problem is|trouble is|only thing is) I (can't remember the old one|already clicked on it|changed phones|never had a login|deleted the app)
  I (know|remember) (it|my password), I (only|just) want (to change it|a new one)
  I (wiped|replaced|lost|upgraded) my phone (so|and) (the app is empty|I can't approve it|the codes are gone)
  I (only started|joined|arrived) (today|this week) and (have no login yet|haven't activated anything)
  it's (not for me|for someone else), (my dad is visiting|it's for a conference guest|she isn't a student)
  (this is|I'm using|I mean) (the cable|the wall socket|ethernet), not (wifi|wireless)
  it's (already installed|set up already|on there), it (just won't connect|keeps timing out|disconnects)
  (it was|it's) (an email|a whole folder|a word document) (actually|), I (deleted|overwrote|never saved) it
  (only|just) in (zoom|teams|outlook|one app|the browser), (everything else is fine|not anywhere else)
  (may be relevant|possibly related|for what it's worth|in case it matters), I (changed my password on Monday|have just moved halls|updated the system|switched phones)
  (more info|to add|to clarify|specifically|update): it (only affects one folder|happens after sign in|fails at the last step|is the web version)
  (it's|this is) (the lab computers|a campus PC|the lecture theatre one|my office desktop|the one in the library) (I mean|specifically|)
  (my tutor|my flatmate|the librarian|someone on reddit) (said|reckons|told me) (that solved it for them|it's been fixed|this works|it's all sorted now)
  it (works|is fine|connects) (if I wiggle the cable|when I sit near the router|on my hotspot|for five minutes at a time), (but not otherwise|that's all)
  (that|this) (fixed|solved|sorted) it (last term|the last time it happened|for my sister)(, not sure about now|)
  (I spoke to|I asked|I rang) (someone at the desk|a technician|IT) (yesterday|last week) and (they said to reinstall|they reset it|they weren't sure)
  (a person|someone|a guy) (from IT|at the desk) (set it up|looked at it|changed something) (in January|before)
  (every time|all the time|every day|since Monday|twice a day|mornings mostly|randomly|on and off|about 9am)
  (the job|my script|it) (needs a GPU|runs for three days|gets killed after an hour|uses 200GB)
  (keeps|it keeps) (going back to the sign in screen|looping|throwing me out|asking me to activate|restarting itself)
  (second floor|ground floor|level 3) (of the library|in the science block|next to the lifts)
  (left side|one ear|the top half|half the keys) (is dead|has gone|crackles|don't respond)
  it's (5GB|about 300MB|a huge video|sixty pages), (so email won't take it|if that matters)
  it (took the money|charged my account|said sent|showed as done) but (nothing arrived|I got nothing|there's no sign of it)
  it (gets stuck|hangs|stalls) on (one large file|the last step|the same slide|a particular folder)
  I (typed it wrong|tried it|got it wrong) (too many times|five times|a few times) and now (it's blocked me|it won't take anything)
  I (looked|searched|checked) (there|in the catalogue|on the portal) and (it isn't on it|mine isn't listed)
  I'm (trying|attempting) to (upload my coursework|join a call|open a shared folder) and (it fails|it won't)
  (the fan screams|it whirs|it rattles) and (the whole thing crawls|it all slows down|the cursor stutters)
  (pages|videos|documents) (take a minute to load|buffer constantly|come out with stripes|open as gibberish)
  I (sent|forwarded|shared) it (to the wrong address|to the whole list|with the wrong person) and (want to undo it|need it back)
  I (want|need) (it back|to get it back|the old version back|my money back|them to hear me)
  (everything|all of it|the whole screen) (lags|stutters|is tiny|has gone pink|is in Spanish)
  (forgot it entirely|can't remember it at all|no idea what it is|I've completely forgotten it)
  the (wheel|progress bar|little circle) (goes round for ages|stops at half|runs for a bit) and then (it quits|times out|nothing)
  I (don't have it|haven't got it|never installed it) on (this machine|my new laptop) (yet|at all)
  (lots of|constant|weird) (adverts|popups|redirects|beeps) (keep appearing|I didn't ask for|since yesterday)
  I (left|lost|forgot) it (on the train|in a taxi|in the lecture theatre|at my parents')
  (I'm|I am) (brand new|a fresher|an exchange student) and (nothing is set up|I haven't had any emails about it)
  it (logs in|starts up|joins|opens) (fine|ok) and then (boots me out|the picture freezes|goes silent|hangs)
  (my friend's|the other one|the old one) (connected|printed|works) (first time|without trouble), mine (doesn't|won't)
  I (did|have) (click|tap|open) (the link|it|the attachment) and (typed my login|put in my details|signed in), (sorry|I'm afraid|stupidly)
  (unfortunately|the thing is|to be honest) I (already entered my password|replied to it|approved the prompt|downloaded the file)
  I (logged in|signed in|filled it in) on (their page|the site it sent me to) before I realised
  (the login|the reset page|the first bit|the website) (works|loads|is fine), (but the text never comes|it's the next screen that hangs)
  I'm stuck (on the second step|at the part about settings|where it says to sign in)
  (we|IT|I) (fixed|sorted|solved) (the camera|a different problem|the password) (last week|before), this is (about the sound|something else|new)
  (is not|it's not) (the wifi|the app|my laptop), (is|it's) (the cable|the website|the office computer)
  (the job|it) is (in the queue|listed|there) but it says (low balance|held|not enough funds)
  (my brother|a friend|my roommate|someone else) (got it working|managed it|got on|had no trouble) (on hers|on their laptop|with the same steps)
  (logging in|connecting|opening it|the password|installing) (is not the problem|isn't the trouble|is fine|works ok), (it's the speed|the trouble is a missing folder|it closes when I save|the sound is what's wrong)
  (I can get in fine|that's not quite it|no trouble getting on), (one folder is missing|it's the upload that fails|only the videos won't play|it cuts out later)
  (no|nope|don't worry), I (didn't open it|never replied|haven't typed anything in|didn't change any settings|haven't installed anything)
  (says|it's saying|message reads|red banner says) (licence expired|subscription ended|session timed out|account disabled|not activated)
  (sorry|oops|my mistake|wait), (I meant|it's|I should have said|it's actually) (word|outlook|the scanner|the vpn|onedrive), not (excel|teams|the printer|the wifi|sharepoint)
  (no|nope|hang on) not (outlook|excel|the printer|photoshop), (I mean|I'm talking about|it's) (teams|powerpoint|the scanner|acrobat)
  (it has|it's got|there is|it came with) (an attachment|a button|a logo|a QR code|two pictures) (in it|on it|at the bottom|)
  (I can get in fine|signing in works|the site itself loads|it opens ok) and (the others are there|I can see the rest|everything else shows), (it's only|it's just|but) (one module that's missing|one folder that isn't listed|last week's that I can't find|the one course that doesn't appear)
  it's a Mac btw
  Should have said, this only happens in the library basement, and everywhere else on campus the signal holds for the whole day.
  started on Tuesday
  Forgot to mention that I got a new phone at the weekend and the old one was wiped and traded in at the shop.
  the error says 0x800CCC0E
  It's a university managed laptop, so I don't have admin rights and anything that needs installing asks for a password I was never given.
  only with PDFs
  I ought to add that this began immediately after I changed my password last Friday, when the reminder email told me it was expiring.
  I'm in halls, block C
  The exact wording on that box is "your organisation has disabled this device", with a close button and a long reference number underneath.
  my flatmate gets it too
  For context I am in China for fieldwork until March, so all of this is going through a hotel connection with its own login page.
  Windows 11 if that matters
  One more thing, it seems to happen whenever I unplug from the dock and carry the laptop down the corridor to a meeting room.
  mostly in the mornings
  Sorry I did not say before, I am exchange student and my account was created only three days ago by the international office.
  there's an orange light flashing on it
  This is the shared departmental mailbox rather than my own, and four of us in the school office have it open at the same time.
  the file's about 3GB
  Probably relevant: I spilled a bit of tea near the keyboard the night before this all kicked off, though I dried it straight away.
  it's the printer on level 2
  When it goes, the picture freezes first, then the sound cuts about five seconds later, and a banner comes up saying poor network quality.
  I use Firefox
  I should point out that I'm both staff and a part time student, so I have two accounts and this is on the student one.
  happens on my ipad as well
  That drive is the one our research group uses for microscope images, and it was moved to a new server sometime over the summer.
  Room 1.14, Chemistry building
  Meant to say earlier, the money comes off my print balance every time it does this, so I'm down about four quid since Monday.
  it says certificate not trusted
  The thing is I can't get as far as the settings menu, because this happens on the very first screen before the desktop even loads.
  webmail's fine, it's just the app
  In case it helps, the module shows up for everyone else in my seminar group, but I transferred onto it two weeks late.
  I don't own a smartphone
  It may be worth noting that the machine in question is some nine years old and was inherited from a colleague who has since retired.
  right after the Sonoma update
  oh and it only does it when im sharing my screen, normal calls with just the camera on can go for hours and hours
  I'm on Virgin broadband at home
  Those reset messages go to my old personal address, which belonged to my secondary school and was closed down when I left two years ago.
  version 29 of SPSS
  Left out a bit: the projector shows the lectern PC happily, it's when I plug my own laptop in that it says no signal.
  external recipients only
  My surname changed in August and HR updated it on their system, which is roughly when I first noticed this with my sign in.
  roughly every 20 minutes
  The folder this affects was shared with me by my supervisor, who left the university last month, and it has all our interview transcripts in it.
  its a chromebook
  Also I have noticed it is coming more often in the evening, when all the people in my residence are watching films and playing games.
  the bounce message mentions a full mailbox
  I neglected to mention that I use a screen reader, and this occurs at the point where the focus moves into the verification box.
  I'm using bluetooth headphones
  FYI the computer is bolted inside a locked cabinet under the podium, so there's no way for me to reach the cables or power button.
  began after the power cut
  To be more precise, it gets to about eighty percent, sits there for a few minutes, and then says the licence server cannot be reached.
  my card was replaced last week
  Not sure if it's connected, but the same day this started I installed a free antivirus that came bundled with something my son downloaded.
  asset tag ends 4471
  I'm on placement at the hospital, should've mentioned, so this is on one of their computers and they block loads of outside websites.
  the whole corridor is affected
  What I didn't tell you is that the document has around two hundred tracked changes and three other people editing it from different countries.
  It's Android, a Samsung A52
  By the way this is a Turnitin submission rather than a normal assignment, and the file was exported from Pages on my tablet.
  there's 200MB left on the disk
  It tends to do it after the lid has been shut overnight, whereas during the day I can leave it for hours and it wakes normally.
  colour jobs specifically
  Just remembered, I was on a leave of absence all last semester and this is the first time I've signed in since coming back.
  code 809 shows in the corner
  The texts for this go to my Indian number, and that SIM is at my parents' house because I switched to a UK one.
  Might be a clue: the clock on that laptop is always about seven minutes behind, and it has been ever since the battery was replaced.
  it's a USB-C adapter, third party
  Those missing emails are all from before 2022, and I used to keep them in subfolders under a heading called Archive on the left.
  I joined as a guest
  shoulda said its my xbox im trying to get online, not a computer, so theres nowhere on it to type a username
  The fan gets really loud just beforehand.
  Our office moved to the annexe across the road two weeks ago, and the first time anybody saw this was the morning we unpacked.
  only in the big lecture theatre
  For what it's worth the meeting was set up by someone at another university, and it's their invitations in particular that leave me in the lobby.
  I'm running Ubuntu
  Additional information: the message appears in German because I bought this computer at home, and it means something like network path was not found.
  display reads tray 2 misfeed
  I forgot to say I clicked a link in a parcel delivery email on Wednesday, and this started happening a few hours after that.
  it was fine before Easter
  The recording in question is from Monday's nine o'clock lecture, and it has sound for the first twelve minutes before going silent for the rest.
  personal laptop, not a uni one
  Bit more background, I'm a visiting examiner so I have one of those temporary logins that begins with ext and no staff card at all.
  my username has an apostrophe in it
  When this happens the icon by the clock turns grey, and hovering over it shows processing changes followed by a number in the thousands.
  no ethernet port on this thing
  It's actually my manager's calendar that I'm trying to open, as I look after her diary and was made a delegate some years ago.
  I'm tethering off my phone
  There is a yellow bar across the top as well, which I overlooked before, saying most features are disabled because the product is unlicensed.
  just the left speaker
  Thinking back, it first did that on the train, when I'd been switching between the onboard wifi and my hotspot for most of the journey.
  the quiz uses LockDown Browser
  We aren't allowed to restart that PC as it controls an instrument in the lab and there's an experiment running on it until next Thursday.
  Three different cluster PCs, all in the same room
  I should clarify that the pages do come out, but each has a thick black stripe down the left side, about an inch from the edge.
  the number ends in 62, that's my old one
  Another thing about it, the spreadsheet is full of macros somebody wrote years ago and it pulls figures from a second file on the finance drive.
  it beeps three times first
  Didn't think to mention I have a work account from my other job signed in on here too, and its logo is the one that appears.
  My contract was renewed on the 1st.
  This concerns only the students who enrolled in January; the September group are all listed in the grade centre with their marks as usual.
  new Outlook, not classic
  so the weird part is it says connected with full bars the entire time, it's just that every website sits there blank while it's happening
  I dropped it yesterday 😬
  The loan laptop I'm seeing this on came from the library lockers this morning, and it had somebody else's name on the welcome screen.
  filenames are in Arabic
  In my previous message I forgot one thing, the camera has this behaviour since I connected second monitor which also has small camera inside.
  also it's a dual boot machine
  As far as I can tell it's limited to one subfolder, the one called Exams, which had its permissions tightened up after the audit.
  usually about 3pm
  I work in a basement lab with no mobile reception, which is where I am most days when it asks me for that code.
  the prompt says too many attempts
  Y'all should know this is the older projector with the pull down screen, and there was a lamp warning on it for most of last week.
  it's the Blackboard app, on iPhone
  I realise I never said where: this is at the medical school site across town, on the top floor by the common room.
  attachments over 10MB set it off
  Come to think of it, that warning began the day I copied my entire photo library into the same folder as my thesis.
  my keyboard has a French layout
  It's the desktop in my office that I'm trying to reach with this, and facilities switched off the sockets on our floor over Christmas.
  second time this month
  Should add that MATLAB came from my previous university originally, so this copy may still be tied to the licence I had there.
  the status column says held
  ps the authenticator lists two entries with the same name for me, and it's been like that ever since I restored from a backup
  affects channels, chats are normal
  My tutor sees this from her side as well, she says my name has a little grey cross next to it in the class list.
  the charger's a borrowed one
  One detail I missed out is that it happens on battery power, typically once the level falls below about thirty percent or so.
  I'm behind a work proxy
  The laptop this is on has a cracked screen, so I'm using it through the telly and can see just half of each window.
  {circumstance}
  it was (in|on|under) (my home directory|/tmp|the shared drive|my Downloads folder|a USB stick|the desktop|my project space|OneDrive)
  (it's|they were|the file is|the folder was) (in|on) (/data|my home folder|the group share|the cluster|the lab server|an external disk)

# A question about the answer.
question: |
  what do I put for domain?
  what should I enter as the username
  which one do I pick
  what's the server address
  which password is that
  is that my uni password?
  do I use my full email address
  what goes in the identity box
  which option should I choose
  what's the portal address again
  do I tick that box?
  where is that?
  where do I find that setting
  where's the button
  where do I download it
  where do I go to collect it
  where is the desk
  what's the link
  which menu is it under
  where do I type that
  who do I ask for that
  who approves it?
  how long does that take
  how long can I keep it
  how long is it valid for
  when will it be ready
  how soon will it show up
  how far back does it go
  how often do I have to do this
  does it expire
  can I extend it
  can I renew it afterwards
  how much is it
  is it free?
  does it cost anything
  do I have to pay for that
  and in colour?
  and A3?
  what about double sided
  is there a limit
  what's the maximum size
  how many can I have
  what's the minimum
  can I pay by card
  do I get it back if I don't use it
  how many devices can I put it on
  will I lose my files?
  does that delete anything
  is that safe
  will it wipe my settings
  can I undo it
  will they be notified
  can other people see it
  will that log me out everywhere
  does that affect my email too
  will I get in trouble
  will it count as late
  does it keep the old version
  what does that mean
  what's a CA certificate
  what is MFA
  what do you mean by forget the network
  what's a private window
  what does cache mean
  I don't understand the second part
  can you explain that
  sorry what is the portal
  what is meaning of release
  why do I need to do that
  why does it happen
  how do I do that
  how do I clear it
  how do I check that
  and how do I turn it off again
  how do I get there
  then what
  what next
  what do I do after that
  how will I know it worked
  how do I know if it's fixed
  how do I remove it later
  and to change it back?
  ok and how do I stop it
  how can I see which version I have
  do I need to restart
  do I have to be on campus
  do I need the vpn for that
  do I need to bring ID
  do I have to book
  must I install the app
  is that step necessary
  can I skip that
  should I uninstall it first
  do I need admin rights for it
  it is necessary to make this every time?
  can I do that from home
  does it work off campus
  does this work abroad
  will that work?
  are you sure that will fix it
  does that work for staff too
  can students use it
  can I do it online instead
  can I use a text message instead
  is there a way without the app
  can someone else collect it for me
  can I share it with a friend
  does it come with a charger
  is that included
  which formats does it take
  can I do several at once
  is it open at weekends
  what if it doesn't work
  what if I don't get the code
  what happens if I miss it
  what if I return it late
  and if it's older than that?
  what if I've forgotten it
  what happens when it runs out
  even after I graduate?
  and for groups?
  what about with a password on it
  or by post?
  what about the older ones
  thanks, and how long does it last?
  ok but where exactly
  great, does it need a restart after?
  (where|how) (exactly|) do I (find|get to|open) (that|it|the settings|that page)
  (what|which) (is|are) (that|those|the settings|the requirements) (exactly|)
  (how long|how many days) (will|does) (it|that|this) (take|last)
  (is|will) (that|it|this) (be free|permanent|automatic|the same password)
  (can|could) I (use|do) (it|that|this) (offline|twice|on two devices|without my card)
  (do|will) I (lose|keep) (my work|anything|my emails) (if I do that|)
  (sorry|quick question), (what's|where's) (the company portal|the security info page|self service)
  (and|so) (who|where) do I (send|take|return) it (to|)
  for how long?
  how much?
  which one?
  where?
  why?
  (can|could) I (delete|bin|uninstall|get rid of) (it|the app|that) (after|afterwards|once it's done), (I'm low on space|my phone is full|)
  do I (have|need) to keep (it|the app|the profile) (installed|on there|)
  (what's|whats) the (least|most|smallest amount) I can (add|pay|send)(, I'm broke|)
  (how much|what) does (that|it) cost, (money's tight|I've only got a fiver)
  how long (does that take|will I wait), (I'm in a rush|I need it for Friday)
  (I have a doubt|One question|Small question|Just to check). (Is it obligatory?|Which number is acceptable?|How many times it is allowed?|Where I must click?)
  {help_opening} (is that every time|do I need an account for it|who sees that|what counts as too big)
  (does|will) (he|she|the other person|my guest) need (an account|the app|to sign in) (too|for that|)
  (my supervisor|my participant|a colleague) is (external|at another university). Can (they|she|he) (open it|join|use it) too?
  I'm going (abroad|home) next week. Will it (still work|be the same) there?
  It is (possible|permitted|necessary) to (do it from home|use it after graduation|pay something)?
  (wait|hang on), (does that wipe it|which password|is that the blue one)
  and (firefox|edge|python|excel)?
  and (postgraduates|alumni|external examiners|guests)?
  (what about|how about) (videos|contractors|subfolders|R)
  (and|or) (weekends|overseas|in euros)?
  and (emeritus staff|part-time students)?
  how do I (see|reach|get at) (my files|the results|it) from (there|inside it)
  (is|would) it (fixed|solved|sorted) (if I just|once I) (reinstall|restart|sign out)?
  (will|would|does) that (definitely|really|actually) (fix|solve|sort) it(?| for good?)
  (has|did) that (work|worked) for (other people|anyone else)?
  (what does it cost|how much is it|what's the price) (per page|per sheet|for colour|a day|for binding)
  (can|may) I (resubmit|upload another version|replace it|hand it in again) (afterwards|before the deadline|if I made a mistake)
  (does|will) (the recipient|my tutor|the sender|the organiser) (know|get a notification|see that I did it)
  (does|will) (the link|the code|the guest account|the licence|the recording) (expire|run out|get deleted)
  (how long|how many characters) (must|does|should) (the new one|the password|it) (be|have to be)
  (can|could) I (reuse an old one|use the same password|pick my own)
  (where|which folder) (does|will) (the scan|the recording|the file|it) (go|end up|get saved)
  (who|who else) (can|is able to) (see|watch|open|edit) (it|the recording|the responses)
  can I (download|save|keep) (them|it|a copy) (for offline|to watch later|on my own drive)
  (will|do) my (files|emails|notes|settings) (get deleted|stay|disappear) (if|when) I (unlink|reinstall|sign out|reset it)
  (do|will) I (need|have to use) (it|that|the vpn|the app) (on campus|in halls|every time I log in)
  (can|does) it (turn itself off|stop automatically|run on a schedule) (when I'm back|on a date|)
  (how early|how far ahead|how much notice) (should I|do I need to) (book|order|ask)
  (how long|how many minutes) (until|before) (it unlocks|I can try again|it shows up|the credit appears)
  (does|will) it (still work|stay active|be mine) (after I leave|when I finish my course|over the summer)
  (what|which) (file types|sizes|browsers|versions) (are allowed|does it accept|work with it)
  is there (a deposit|a fine|a charge|a waiting list|a word limit|a time limit)
  (do I|should I) (put|type|include) (the @ part|my student number|my whole address) (as the username|in that box)
  (should I|do I) (trust|accept) (the certificate|that warning)
  (sorry|excuse me|please), what (means|is the meaning of) ("safe mode"|"quarantine"|"cache"|"release")
  what (is|does) (a recovery method|safe mode|an add-in|a similarity score|the authenticator|a partition) (mean|exactly|)
  you (said|mention) (the portal|a recycle bin|settings|a form), (where is that|which one|how do I open it)
  (the article|it|step 2) (says|mentions) (to clear the cache|an app|a code), (how|which|where from)?
  (can|could) (the other person|my guest|a colleague|someone outside the uni) (edit it|open it|collect it|use mine)
  (is|does) (a person|someone|a human) (check|read|approve) (it|the request|those)
  (just checking|to confirm|so), (that won't wipe anything|I don't have to pay|it's the same login), (right|yeah|correct)?
  (before I do that|before I start), (will I lose anything|should I back up|is it reversible)
  (how|where) do I (set the time limit|see the output|choose the version|check my usage|cancel it)
  (for how long|how many days|how many pages|what size|which floor|from where|by when|how often)
  (can|could) I (copy things|print|get my files) (from it|out of it|through that)
  is it (ok|allowed|safe|acceptable) to (put personal data in it|use it for coursework|leave it on|use someone else's)
  what if (my connection drops|the power goes|it freezes|I run out of time) (halfway|in the middle|during it)
  (must I|do I have to) be (on the uni wifi|signed in|at a campus PC) (first|for it|)
  would (a cable|another browser|the app) (be better|be faster|help)
  (I'm not asking for|I don't need|not after) (a human|a person|an agent), (just wondering|I only want to know) (how long it takes|if it costs anything|where that is)
  (so is that|is that|does that mean it's) (it|all|fixed|sorted) (then|now), or (is there more|do I need to do anything else)?
  where do I find Settings?
  Will that delete my files?
  which password does it want in step 2
  Do I need to be on campus for this?
  what's a cache
  Is it the same on a Mac?
  how long should the reset take to go through
  Might I ask what is meant by "forget the network"?
  do i put the full email or just the username
  Can I skip the restart?
  What goes in the domain box
  sorry, which one is the three dots menu
  Is it safe to accept that certificate?
  Should I do these on the phone or the laptop?
  does the VPN have to be on first
  Please, what means "map a drive"?
  32 or 64 bit?
  If I remove the account will my drafts survive
  Are those two methods alternatives or do I do both?
  where's the QR code supposed to show up
  Could you explain the fourth step more simply?
  is the app free
  Would I have to repeat this every time I log in?
  by portal do you mean the student one or the Microsoft one
  what do I type for server address
  Does signing out kick me off my other devices too?
  how do i open task manager
  u sure I should untick that?
  Which of the cables on the desk is the HDMI?
  Am I right in thinking I should close Word beforehand?
  any chance of pictures for those steps
  Does the order matter
  how long do I hold the power button for
  Can I undo this afterwards?
  when you say reinstall, do I uninstall the old one first
  What should I see once it's finished?
  is Company Portal the same as Software Center
  Must I be administrator for make this?
  wait, left click or right click
  Why does it need my mobile number?
  will clearing cookies wipe my saved passwords 😬
  Where on the printer do I tap my card?
  which queue do I pick, mono or colour
  Is there a link for the download you mentioned?
  and after I hit Apply, then what
  Would Safari do instead of Chrome?
  How do I check which version I've got, for the first bit?
  PEAP or TTLS, which one
  Could you tell me whether the spaces in the code should be typed?
  do I really have to turn off my antivirus for that
  what counts as a special character
  Does unlinking OneDrive affect people I've shared with?
  is that the cog at the top or the one down the side
  How much space will the update need?
  can i do all this from my tablet
  Whereabouts is the lectern's source button?
  In step one, is it old password or the new?
  Are those slashes forward or back?
  so do I leave anonymous identity blank
  Where am I meant to keep the backup codes?
  what does safe mode actually do
  Is a shutdown as good as a restart here?
  Will it lose my quiz answers if I refresh as you suggest?
  how do u get a private window
  Should the charger stay plugged in throughout?
  Do I choose work or school account, or personal?
  which folder exactly am I deleting
  Can this be done during a meeting without dropping out?
  system tray, is that the bit by the clock?
  Is there a shorter way than all nine steps?

# The same help, for another device.
device: |
  what about my {help_device}
  and on {help_system}?
  how about on a {help_device}
  same on {help_system}?
  and for my {help_device}
  {help_system}
  it's a {help_device}
  I'm on {help_system}
  I have a {help_device}
  I use {help_system} actually
  sorry, I meant my {help_device}
  not {help_system}, {help_system}
  no it's a {help_device}
  those steps are for {help_system}, I've got a {help_device}
  I don't have a {help_device}, I have a {help_device}
  does that also work for {help_system}
  is it the same for a {help_device}
  do you have steps for {help_system}
  {help_system} version please
  how do I do it on my {help_device}
  can I do this from my {help_device} instead
  now my {help_device}
  I also need it on my {help_device}
  need to do my {help_device} too
  my {help_device} has the same problem
  same issue on the {help_device}
  my {help_device} won't connect either
  it works on my {help_device} now but not on my {help_device}
  {help_thing} is fine on the {help_device} but not the {help_device}
  {help_device} is sorted, what about the {help_device}
  that worked, now how about my {help_device}
  thanks! and the {help_device}?
  great, {help_device} done. {help_device} next
  and if I am having {help_device}?
  for {help_system} how to do
  my friend has a {help_device}, what should she do
  forgot to say it's a {help_device}
  mine is a {help_device} though
  on my {help_device}
  what about my other laptop
  its a macbook pro 2021
  it's a Dell
  a Samsung laptop
  running Windows 10
  I (don't|do not) (have|use|own) {help_system} (though|tho|), (only|just) a {help_device}
  {help_opening} I'm on (a {help_device}|{help_system})
  My computer is not {help_system}, it is {help_system}
  (all I've got|the only thing I have) is a {help_device}
  And for the {help_device} of my (wife|friend), it is the same procedure?
  (it's|its|mine's|I've got) (an HP|an Acer|an Asus|a Lenovo|a Toshiba|an MSI|a Nokia|an Oppo)
  (ok|right|great|done), (laptop|phone|tablet|computer) (next|now)
  I (dual boot|also run|switched to) {help_system}, (what about there|same steps?|how does it go there)
  my {help_device} (too|as well) (pls|please|)
  ({help_device}'s|the {help_device} is) (fine|on|ok), it's the {help_device} that (isn't|won't|fails)
  (Could you|Would you kindly) (give|tell) me the (same|equivalent|instructions) for (my {help_device}|{help_system})?
  (oops|wait|my mistake), (wrong device|not that one), (it's|I'm on) a {help_device}
  from my {help_device}?
  my other (machine|one|device) (runs|is on|has) {help_system}
  (it's|its) (an Apple|an apple one|a redmi|a Fairphone|a Framework)
  (I'll also be using|I'm bringing|I shall have|next week I get|at home I use) (my|a) {help_device}( as well| tomorrow| for lectures|). (How do I set that up|Is it the same on that|What do I do on that one|How does it go there)?
  (I've also got|there's also|I also own|I sometimes work on) (a|my) {help_device}, (how do I do that one|can you do the steps for it|what do I do for that|same thing on there?)
  (My other device is|The next one is|I would also like to connect|I should like to do the same with) (a|my) {help_device}. (How is that done|What are the steps|Could you advise)?
  (hi|hello|hey|fyi|btw|oh)(,|) (I'm on|im on|I use|I'm using|i have) (a mac|a macbook|windows|an iphone|android|a chromebook|linux)
  (I'm on|im on|I am using|I use|mine is|it's) (a mac|a macbook|windows|an iphone|an android|a chromebook|ubuntu|an ipad)
  (and|what about|how about|and what about|same) on (a mac|a macbook|a pc|an iphone|an ipad|a chromebook|android|linux)?
  (and|what about|how about) (for|with) (a mac|windows|an iphone|a tablet|a chromebook|android)?

# They turn to a second problem that came with the first.
other_problem: |
  and the other thing?
  what about my other problem
  now the second issue
  ok and the other one?
  what about the second thing I asked
  you missed my other question
  I asked two things
  and my second question?
  that is only one of my problems
  now for the other bit
  you didn't answer the second part
  right, on to problem two
  and the {help_thing} (problem|issue|question)?
  (ok|right|cool), and the (printing|password|email|wifi|teams) (bit|part|thing|one)?
  (what about|how about|and) the (other|second) (bit|part|issue|question|one)
  (The first|That one) is (clear|fine|understood). (Now the second please|And the other?|Tell me about the other)
  (please|can you) (explain|answer|do) (my|the) (second|other|next) (one|question|problem) (now|too|)
  (got that|thanks), now (the other one|number two|the second)
  next one please
  (ok |)and (the|my) (word|vpn|onedrive|laptop|zoom|module) (thing|issue|problem)?
  what about (the|my) (printer|mailbox|battery|other) (problem|issue) (I mentioned|though|)

# They ask the bot to carry it out.
do_it: |
  can you do it for me?
  can you just do it
  could you do that for me please
  do it for me
  can't you fix it yourself
  can you sort it from your end
  please just reset it for me
  can you unlock it for me
  could you set it up for me
  can you add me
  I'd rather you did it
  can you remote in and fix it
  please go ahead and request it
  just give me access
  can you check on your side
  you do it please, I don't know how
  I'm no good with computers, could you do it
  can you book it for me
  pls make it for me
  are you able to action this

# They want a person to take over.
person: |
  can I talk to a person
  (can|could|may) I (just |)(speak|talk|chat) (to|with) (someone|somebody|a human|an adviser|one of your staff|a technician) (instead|please|about it|)
  (get|find|fetch|give) me (someone|somebody|a human|an engineer|a real person) (who can help|who knows about this|please|now)
  (this is useless|this isn't helping|enough links|I give up|forget the articles), (get me somebody|I want a human|put me through to IT|let me talk to staff)
  (that didn't work|no luck|still broken|tried it all), (can I speak to someone|I need a person|please escalate|can somebody take over)
  (would it be possible for|could|can) (a member of staff|someone in your team|one of the technicians|a colleague of yours|somebody) (to |)(look at it|take a look|contact me|help me directly|ring me)
  I('d| would) (rather|prefer to|like to) (deal with|explain it to|hear from|be helped by) (a person|a technician|a human being|someone real)
  (please |)(pass|hand|transfer|forward|refer) (me|this|it) (on |over |)to (the service desk|a colleague|the IT team|support|a human|whoever deals with it)
  (please |)(escalate|escalate this|escalate it|log a ticket|raise a ticket for this|open a case)
  (is|are) there (anyone|a human|any staff|an actual person|real people) (there|around|available|I can talk to)
  (human|agent|person|real person|staff|operator|technician) (pls|please|now)
  I (need|want) (a human|real help from a person|someone to walk me through it|to be put through)
  (I don't want|no more|sick of) (a bot|the robot|automatic answers|articles), (a person please|I want staff|get someone)
  (I'm not technical|I don't understand any of this|this is beyond me), (can someone help me|I need somebody to talk me through it|is there a person)
  (can|could) (someone|somebody|IT) (call|phone|email|message) me (back|about this|)
  can (someone|somebody) (do this for me|come and look at it)
  I think (this needs|it's time for|I need) (a human|a technician|an actual engineer)
  (Kindly|Please) (connect me with|put me in touch with|arrange for me to speak to) (a support officer|a member of the helpdesk|the responsible person).
  I want (speak|talking) with (real person|the staff|human operator) (please|not machine)
  (who|is there someone) (can I|I can) (talk|speak) to (about this|in person)
  (no offence|thanks|you've tried), but I('d like| need| want) (a real person|one of the team|a human) (now|for this)
  I don't want a bot
  no more articles, someone please
  human
  Can I speak to a real person?
  raise a ticket for me
  I should be grateful if a member of staff would telephone me.
  not doing this myself, send a technician
  get me an agent
  Please I need talk with somebody from IT
  enough guides, put me through
  is there nobody there I can actually talk to
  live rep pls
  No offence but I'd prefer someone with a pulse
  escalate this
  could somebody come to the lecture room now
  don't send another link, just have them call me
  I'd like an appointment at the helpdesk
  wanna chat to an actual techie 🙏
  I won't follow any more steps until I've spoken to staff
  log it with the team please
  Why can't I just have a person?
  opertor please
  Stop. Transfer me to support.
  I'm no good with computers, can someone do it with me
  don't close this, I need an advisor to look
  Any chance one of your lot could give me a bell?
  nothing automated, a human being
  have an engineer remote in
  I wouldn't say no to a callback
  Changed my mind, I do want that ticket opened
  (can u|can you|could you|pls|please) (log|raise|open|make|put in) a (ticket|tiket|call|job) (so someone looks at it|for the IT people|for me|and have a technician check)
  (I don't have my old laptop any more|My card was cancelled last week|I can't get at that mailbox|That menu isn't on my computer|The printer in question has been removed|I have no way to receive the code)(.|,) (please|kindly|so could you|can you) (raise|log|open) a (ticket|case|request) (for me|on my behalf|with the helpdesk|with IT)
  (pass|send|forward|hand) (this|it) (to|on to|over to) (the IT guys|one of your ppl|a technician|the team)
  (I want|I'd like|can I get) (one of the IT people|a techie|somebody from the desk) to (look at it|check it|take this on)
  (no|nope|nah|no thanks)(,|.|!) (agent|human|person|a real person|operator|get me someone) (please|pls|now|)
  (no|nope|nah)(,|.) (agent|human|a person) please
  no(,|.) (I want|I need|give me|get me) (an agent|a human|a person|someone)

# They do not want one, and give no verdict.
no_person: |
  no need to get anyone, I can take it from here
  (I'd rather|I prefer to) (do it myself|not talk to anyone|keep going with you)
  I (don't want|do not need|would rather not have) (a human|an agent|to speak to anyone) (yet|for now|just yet)
  (please don't|do not|don't) (transfer me|escalate|put me through|open a ticket), I'll (manage|try the steps)
  no need (to raise a ticket|to involve anyone|for a person), I'll (look for it|have a go|sort it) myself
  no need (for|to get) (a person|a human|an agent|staff), I'll (try this|have a go|read it) (first|myself)
  don't (get|fetch|call) (anyone|a person) yet, I want to (have a go|try it) first
  I don't need a person yet, let me try first
  I might (need a person|ask for someone) later, but (let me try this|not yet)
  don't raise a ticket, I'll keep trying myself
  no need to bother anyone yet
  no agent please
  I'd rather not speak to anybody
  Please do not arrange a call.
  dont transfer me
  happy to stick with the bot
  I would prefer that this not be passed to your colleagues at present.
  hold off on the ticket
  No human, I want continue here
  pls don't get anyone to ring me, I hate phones
  Let's not escalate
  I'm not asking for a technician
  skip the live chat thing
  There's no call for sending someone round
  nah don't log it
  I wanna figure this out on my own, no support staff
  keep it between us, robot 🤫
  Not ready to talk to a person
  leave the helpdesk team out of it for now
  I never said I wanted an advisor
  It is not necessary to open the case for me
  no callback thanks
  Kindly refrain from booking an engineer.
  last thing I need is another ticket number
  don't put me in the queue
  I can do without a rep, thanks
  they're busy enough, don't drag them into this
  no tiket pls
  Rather read articles than deal with a human tbh
  stop offering me an agent
  I don't wish to be contacted about this
  cancel that, I don't want to be put through
  nobody needs to come to my office
  Self service suits me, so no handover
  not worth anyone's time, don't report it
  Please no operator, my spoken English is not so good
  I'll pass on talking to someone
  No need to loop in IT staff
  too anxious for a call, let's just carry on typing
  don't go waking the on-call guy
  An appointment won't be required, I prefer to potter on by myself.
  no people, just you
  I hit the talk to a person button by mistake, ignore it
  If I want a human I'll ask, so not now
  do NOT forward this chat to anyone
  can we do this without involving the service desk
  no thanks to the ticket
  Don't have anybody email me
  I'd sooner muddle through than have a techie out
  not looking to get handed off
  Save your staff for something urgent, I'll handle it
  i dont need somebody to remote in
  Let me have another think before you bring anyone in
  agent? no ta
  Please don't make it an official request
  We can leave the humans in peace for today
  no visit, no phone call, I'm a DIY sort
  I am not wanting to speak with staff
  forget the referral, I'm staying in this chat
  (My tutor|My manager|A friend|The library) (said|told me) to (speak to IT|ring you|log a call) but (I'd rather not|I don't want to), (no ticket yet please|don't raise anything|leave it for now)
  I (don't|do not|dont) (want|need) (a person|a human|an agent|a real person|anyone|a ticket|to talk to a person|to speak to a human)
  I don't want (a person|a human|an agent|a real person)
  i dont need (a person|a human|an agent|a real person) (thanks|)
  (no|not) (a person|a human|an agent) (thanks|yet|for now)
  (don't|do not|please don't) (get|fetch|call|bring in) (a person|a human|an agent|anyone)
  (no thanks|it's ok|actually|no)(,|) I (don't want|don't need|no longer need) (a person|a human|an agent|to talk to anyone)
# They offer a picture or a file.
screenshot: |
  can I send you a screenshot?
  can I send a photo
  shall I send a picture of the error
  would a screenshot help
  do you want a screenshot
  how do I attach an image here
  can I upload a pic in this chat
  let me show you a screenshot
  I have a screenshot of it
  I took a photo of the screen, want to see?
  can I show you what I see
  can you look at a screen grab
  I can send you a video of it
  can you read images
  I send you picture ok?
  where do I send you the screenshot

# Anything that leaves the answer behind: another problem, a recipe, or small talk.
new_problem: |
  (oops|oh no|uh oh|whoops), (while|when) (doing that|I was tidying up|sorting that out|I was in there) I (lost a folder|wiped the wrong file|locked myself out|removed something I need)
  {help_question}
  {help_fault}
  {help_request}
  also {help_fault}
  and {help_fault}
  oh and {help_request}
  another thing, {help_fault}
  different question: {help_request}
  unrelated, but {help_fault}
  separate issue, {help_fault}
  while I'm here, {help_request}
  btw {help_request}
  forget that, {help_fault}
  never mind that, {help_request}
  actually my real problem is that {help_fault}
  {help_fault} too
  {help_fault} as well
  ok. {help_request}?
  thanks. {help_request}?
  I'll try that later. also {help_fault}
  one more: {help_request}
  now {help_fault}
  I have other problem, {help_fault}
  on my {help_device} {help_fault}
  {help_request} on my {help_device}
  leave that for now, {help_fault}
  can you also tell me {help_request}
  my keyboard is broken too
  and my headset still doesn't work either
  also the webcam is still dead
  my {help_device} won't turn on
  my {help_device} screen is cracked
  I lost my {help_device}
  I have another question
  can I ask something else
  new problem
  can you reset my password for me
  give me access to the shared drive
  please install SPSS on my computer
  how do I take a screenshot on a mac
  I can't attach a photo to my email
  how do I submit a batch job
  is scratch storage backed up
  which machines have GPUs
  what is the quota on home directories
  how do I create a conda environment
  can I host a personal web page
  how do I add a product to my store
  how can customers cancel a booking
  what payment providers are supported
  how do I upgrade the database server
  the installer fails with a java exception
  how do I copy files to the server
  when is my loan paid
  what time does the library close
  how do I renew a library book
  where is my timetable
  how do I apply for accommodation
  I need an extension on my essay
  where can I park
  how do I pay my fees
  what's the weather like
  tell me a joke
  who won the football
  remind me tomorrow at 9 to try this
  remind me to do that tonight
  every Monday remind me to back up
  tell me when it's back
  let me know when {help_thing} is working again
  show my reminders
  pause the gym one
  delete my reminder
  move the rent reminder to Friday
  undo
  stop
  hello
  hi there
  good morning
  bye
  goodbye
  see you
  are you a bot
  what can you do
  when is the helpdesk open
  what's happening with my ticket
  is there an outage
  is anything down
  cancel
  forget it
  {help_opening} {help_fault}
  {help_opening} {help_request}
  I have also another question. {help_request}?
  Apart from this, {help_fault}
  (On another matter|Changing the subject|Completely different thing|On a separate note), {help_fault}
  (forget|leave|park) {help_thing} for now. {help_request}?
  (cool|ok|k|right). (need|I also need|next I need) (spss|office|the vpn|photoshop|a loan laptop) (too|as well|)
  (zoom|teams|word|outlook|my phone) (has no sound|won't open|is broken|crashes) (either|too|as well)
  (my keyboard|the trackpad|my charger|the scanner|my headset|the dock) is (still broken|still not working|also dead) (too|as well|by the way)
  (meanwhile|in the meantime|until then|while that runs), {help_request}
  (I'll deal with that later|that can wait|scrap that|ignore that), (more urgently|what I really need is|bigger problem:) {help_fault}
  (Additionally|Furthermore|A second matter:|I should also mention that) {help_fault}.
  (oh no|ugh|great), (and now|now) {help_fault}
  where (is|can I find) (the nearest cash machine|a prayer room|the lost property office|somewhere to eat)
  (is there|do we have) (a bike shed|a doctor|a laundry) (on campus|near here)
  can I (bring a guest to graduation|change my course|retake an exam|get a parking permit)
  my (heating|shower|bus pass|locker key|room lock) (is broken|has gone missing|doesn't work)
  how do I use (zotero|overleaf|git|the library catalogue)
  I can't (submit|log in|print|connect to anything|get my email)
  (no internet|printer jammed|forgot password|laptop dead|teams broken)
  (ping|nudge|message|email) me (at 6pm|tomorrow morning|in an hour|on Friday) (to try again|about this|to charge my laptop)
  (every weekday at 8|each Sunday evening|on the 1st of every month) (send me my deadlines|tell me to back up|message me about rent)
  (set|make|add) a reminder (for 3pm|for next Tuesday|to return the laptop)
  (alert|notify|tell) me (when|if|whenever) (eduroam goes down|there's a new security alert|the library posts news)
  (give me a shout|can you prod me|don't let me forget) (tonight|at noon|in 20 minutes) (to restart it|to hand it in|)
  I keep forgetting (my password expiry|to back up), (can you ping me weekly|nudge me on Mondays)
  {r_request}
  (OK|Right|Thanks|Will do), I'll (try that|do it later|have a go). (Different thing:|Meanwhile,|Also,|Another question,) {help_request}?
  (my outlook|my onedrive|the printer|photoshop|my phone) (says|keeps saying|is telling me) (it's full|it's offline|I need to sign in|there's no licence)
  {long_problem}
  I was in a Teams call this morning and nobody could hear me
  my laptop has stopped charging since i got back from the library
  The printer on level two has jammed with my handouts inside.
  eduroam keeps kicking me off every ten minutes in halls
  We went to start the seminar and the projector just says no signal.
  i got a new phone and now authenticator wont give me codes
  Outlook has not received a single message since yesterday afternoon.
  it says my password has expired and i cant get past that screen
  My supervisor told me to get SPSS, where do I download it?
  tried handing in my essay and turnitin rejected the file
  The shared drive has vanished from my list of folders.
  I am in my country now and VPN is not connecting.
  second monitor's gone all green and flickery
  This morning Word crashed and took two hours of my writing with it.
  one of my modules isnt showing up on blackboard
  I recorded a lecture on Panopto and it has come out with no sound.
  onedrive been stuck on syncing for three days straight
  Our budget workbook in Excel opens as read only for everyone.
  photoshop reckons my trial ended but im meant to have it free
  The scanner puts a black stripe down every page.
  sat down at a lab pc and its been on the welcome screen for twenty mins
  My dock no longer picks up the keyboard or mouse.
  Zoom cut my class off after forty minutes, how do I get a full licence?
  i spilt tea on my laptop and half the keys are dead
  We have a visitor coming on Monday who will need Wi-Fi access.
  That new printer in our office charged me but printed nothing.
  I clicked a link in a weird email and typed my password in, what now
  A colleague starts next week and needs adding to our Teams channels.
  cant find where to see my marker's comments in turnitin
  The battery on my work phone has swollen and the back is lifting off.
  I deleted a folder from the shared drive by mistake and need it back.
  how do i put my uni email on my iphone
  My students say the Blackboard quiz closes before they can finish.
  it wont let me share my screen on zoom, button's greyed out
  I would like to request a larger monitor for my office, please.
  spss shuts itself whenever i open my data file
  Since the weekend my Outlook calendar shows every meeting an hour late.
  left my laptop on the bus, its a uni one, who do i tell
  The projector in room 104 overheats and switches off mid lecture.
  authenticator keeps pinging me at 3am and its not me logging in
  Please, how I can make page numbers start from chapter one in Word?
  we've got no wifi at all in the kitchen of our flat
  My OneDrive is apparently full and refuses to save anything new.
  All the formulas in my Excel sheet have turned into errors overnight.
  panopto just buffers forever when i try watch last weeks lecture
  I plugged in at the hot desk and the dock started making a buzzing noise.
  The VPN drops each time I open the finance system.
  need to borrow a laptop for exam week, is that possible
  Nothing I send from the scanner ever arrives in my inbox.
  this lab pc has no internet and the others are all taken
  My camera shows a black square whenever I join Teams.
  forgot my pasword over summer and im locked out
  We need Photoshop installed on six machines before the workshop.
  The library printer does not recognise my new ID card.
  oh and my xbox wont go on the halls network
  I sent an email to the whole year by accident, can Outlook recall it?
  blackboard logs me out the second i click on anything
  My external collaborator gets access denied on the OneDrive link I sent.
  Uploaded the wrong draft to Turnitin and the resubmit button is missing.
  laptop fan is screaming and the whole thing is mad slow
  I cannot find the cloud recording of yesterday's Zoom meeting.
  The monitor at reception will not turn on at all today.
  word says unlicensed product and wont let me type
  After update my phone is asking certificate for eduroam and refuses to join.
  Could someone give our new intern permission to the shared drive?
  my spss licence ran out in the middle of my analysis
  I need to trim the first five minutes off a Panopto video and can't see how.
  excel keeps chopping the zeros off the student numbers
  We lost the remote for the projector and need a replacement.
  It turns out my Teams account still shows my old surname.
  dropped my phone in the sea so i have no way to approve sign ins
  The lecture theatre microphone cuts out whenever I walk away from the lectern.
  i try to save in photoshop and it says scratch disk full
  My laptop booted to a blue screen asking for a recovery key.
  Is there a way to print A1 posters anywhere on campus?
  someone's sending spam from my account, my mates all got it
  I went to install the VPN and it demands an administrator login.
  The sound on this lab PC doesn't work through my headphones.
  wifi in the lecture hall is so slow the polls never load
  Messages from our funder keep landing in my Outlook junk folder.
  My Word document opens as a page of strange symbols.
  also the scanner feeder is chewing up pages
  I graduate in July, what happens to my OneDrive files then?
  Our office printer is out of toner and we have no spares.
  teams is stuck in a loop asking me to sign in over and over
  I have been asked to copy last year's Blackboard content across and do not know how.
  the cable on my dock is frayed and wires are poking out
  My similarity report has been pending on Turnitin for two days.
  everyone on zoom says theres a horrible echo coming from me
  When I open shared drive from home it tells network path not found.
  We want to book a Teams webinar for two hundred people, how is that arranged?
  cracked my monitor moving desks, need it swapped
  The new password I chose keeps being refused as too weak.
  I'm away from Friday and need help setting an automatic reply in Outlook.
  my usb stick doesnt show up on any of the library computers
  Panopto put my recording in another lecturer's module.
  this excel file freezes solid as soon as i filter anything
  My desk phone has had no dial tone since the office move.
  Everything on the projector is upside down and I teach in ten minutes.
  the qr code for authenticator comes up as invalid when i scan it
