# Nothing has been asked, and the person may have saved recipes. Model-written and model-labelled.
# lists/recipes.yml has the lists, and explains the marks.

pause: |
  {r_why}(,|.| -|, so) (pause|please pause|can you pause|mute|hold|silence|stop|switch off) {r_all} {r_pause_end}
  {r_why}(,|.| -) (put|can you put) ({r_recipe}|{r_all}) on hold ({r_pause_end}|)
  {r_why}(,|.| so) no {r_name} (reminders|pings|messages) {r_pause_end}
  (pause|pause|suspend|mute|snooze|silence|freeze|disable|deactivate|hold) {r_it}
  pause {r_recipe}
  pause {r_recipe} {r_thanks}
  pause {r_it} {r_pause_end}
  pause {r_recipe} {r_pause_end} {r_thanks}
  {r_please} pause {r_recipe}
  {r_please} (pause|suspend|mute|snooze) {r_it} {r_pause_end}
  {r_please} (mute|silence|disable|suspend) {r_recipe} (for now|for a bit|for a while|temporarily|)
  ({r_please}|) put {r_it} on (hold|pause|ice|mute) ({r_pause_end}|for now|)
  put {r_recipe} on hold
  ({r_please}|) (turn|switch) off {r_recipe} (for now|for a bit|{r_pause_end}|)
  ({r_please}|) (turn|switch|shut) {r_it} off (for now|temporarily|{r_pause_end}|)
  stop {r_recipe}
  ({r_please}|) stop {r_it} (for now|for a while|for a bit|temporarily|for the moment|for the time being)
  ({r_please}|) stop {r_it} {r_pause_end}
  (stop|quit) (reminding|nagging|pinging) me about {r_name} ({r_pause_end}|for now|for a while)
  (don't|dont|do not) remind me about (the|) {r_name} {r_pause_end}
  (no|I don't need|I don't want|I won't need) {r_name} reminders {r_pause_end}
  I (don't|won't) need {r_recipe} ({r_pause_end}|for now|at the moment|for a while)
  {r_why}(,|, so|.) (pause|can you pause|please pause|hold|mute|suspend) {r_recipe} ({r_pause_end}|)
  {r_why}, (stop|turn off|hold off on) {r_recipe} ({r_pause_end}|for now|until I say)
  I'm (away|on holiday|off|ill|at home) {r_pause_end}(,|, so|.) (pause|can you pause|mute|stop) ({r_recipe}|{r_all})
  (pause|suspend|mute) {r_recipe} ({r_pause_end}|)(,| because| as) {r_why}
  {r_recipe}(,|:| -|) (pause|pause it|pause please|on hold please|mute it|off for now) ({r_pause_end}|)
  {r_recipe} (can be paused|needs pausing|should be paused|can go on hold|can wait) ({r_pause_end}|for now|)
  (I want|I need|I'd like|can I have) a (break|rest) from {r_recipe} ({r_pause_end}|)
  give {r_recipe} a (rest|break) ({r_pause_end}|)
  (hold off on|hold off|ease off|lay off|take a break from) {r_recipe} ({r_pause_end}|for now|)
  (don't|dont|do not) delete (it|{r_recipe}), (just|only) pause it
  (no|actually|wait|hmm)(,|) (just|) pause (it|that) (instead|{r_pause_end}|)
  (pause|mute) {r_it}(,| but) (don't|do not) (delete|remove) it
  (keep|leave) {r_recipe} but (pause it|turn it off|stop it) ({r_pause_end}|for now)
  ({r_please}|) (pause|mute|suspend|turn off) {r_all} ({r_pause_end}|for now|)
  (pause|stop|mute) {r_all} (except|but|apart from|other than|but not|except for) {r_spared}
  (pause|mute) {r_recipe} and {r_recipe} ({r_pause_end}|)
  pause (the|both|my|) {r_name} and (the|) {r_name} (ones|reminders|)
  pause {r_recipe}(,| but|, and) (not|leave|keep|don't touch|don't pause) {r_spared} (alone|running|on|)
  (don't pause|leave|keep|not|don't touch) {r_spared}(,|, just|, but|, only) pause {r_recipe}
  pause {r_recipe} (and|, then|and then|and also) {r_second}
  (please|) (make|do) (pause|a pause) (for|of|on|to) {r_recipe}
  I (want|would like|need) {r_recipe} (paused|on hold|switched off|muted|to stop for a while) ({r_pause_end}|)
  (stop|STOP|stop it|stop this|stop these|make it stop|stop please|please stop|pause|pause pls|unsubscribe)
  stop
  stop (messaging|reminding|pinging) me
  (puase|pasue|paus|pauze) {r_recipe}
  (extend the pause|keep it paused|make the pause last|leave it off) {r_pause_end}
  ({r_oops}|) (only|just) (pause it|) {r_pause_end}
  {r_why}(,|.| -|, so) (can you|please|could you|) (pause|hold|suspend|snooze|freeze|shelve|park) {r_recipe} ({r_pause_end}|for now|for a bit|)
  {r_why}(,|.|, so) (I won't need|no need for|I can do without|don't send) {r_recipe} ({r_pause_end}|for now|for a while)
  (don't|do not) (stop|pause|touch) {r_spared}(,|.| -) (stop|pause|mute) {r_recipe} (for now|instead|)
  (not|it's not) {r_spared}(,|.) (it's|its) {r_recipe} (I want|that needs|I need|that should be) (paused|on hold|pausing|muted)
  (keep|leave) {r_spared} (going|on|running|active)(,| but| and) (pause|suspend|hold|mute) {r_recipe}
  (I don't want to|I'm not asking to|no need to|don't) (delete|lose|remove) {r_recipe}(,|.) (just|only|I just want to) (pause it|stop it for a while|put it on hold|have a break from it)
  (it's not that I want|I don't want) {r_recipe} (gone|deleted|removed)(,|) (just|only) (paused|off for a bit|on hold)
  (delete|remove|cancel) {r_recipe}(,|...| -) (no wait|actually no|or rather|hmm no)(,|) (just|) pause it
  pause {r_spared}(,|...| -) (no wait|no sorry|I mean|sorry I mean|actually no)(,|) {r_recipe}
  (I would like to|I wish to|Please|Kindly) (temporarily|) (suspend|halt|deactivate|interrupt) {r_recipe} ({r_pause_end}|temporarily)
  (pause|mute|stop|hold) {r_all} (apart from|except|bar|but keep|but leave) {r_spared}(,| -) {r_why}
  no {r_name} (reminders|pings|nudges) {r_pause_end}(,| -) {r_why}
  (not that I want to|I'd rather not|I don't wish to) (delete|lose) {r_recipe}(,|) but (could it be|can it be|I'd like it) (paused|put on hold|suspended)(?|)
  (could|can) {r_recipe} be (paused|put on hold|suspended|switched off|muted) ({r_pause_end}|for now|)(?|)
  {r_why}(,| so|, so) no {r_name} {r_pause_end}
  (no need for|I can do without|I shan't need|don't bother with|spare me) {r_recipe} {r_pause_end}(,|.| -) {r_why}
  (no|not doing|not going to|skipping|can't do) {r_name} {r_pause_end}(,|.| so) (pause it|mute that one|hold the reminder|turn it off till then)
  (I'm sick of|I'm fed up with|enough of|can't face) {r_recipe}(,|.|!) (turn it off for a bit|mute it|pause it|shut it up for now)
  (keep|leave) {r_recipe} (saved|on the list|there) but (don't send it|stop sending it|keep it quiet|switch it off) ({r_pause_end}|for now)
  (please|) (stop|close|freeze) {r_recipe} (only|just) (for some time|temporary|for some days|for a short time)(,|) (not delete|I will need it later|)
  (no need for|don't need|won't need|I can skip) {r_recipe} [(this week|next week|this month|for the week|for a few days)](new_when)(,|.| -) {r_why}
  {r_why}(,|.|, so) (stop|hold|drop|cut|silence) (that|the|this) (reminder|one) [(until {r_weekday}|till the {r_nth}|till {r_weekday}|until {r_nth} March|for a week|for ten days)](new_when)
  (I've run out of|I've lost|I can't do|there's no|I'm off) (the|my|) {r_name}(,|.| so) (stop|pause|hold|mute) (that reminder|that one|it|the reminder) {r_pause_end}
  (pause|stop|hold|mute|suspend) {r_it} [(from {r_weekday}|from the {r_nth}|from tomorrow|from next week|from {r_weekday} until {r_weekday}|from 8 to 14 April|for a week from {r_weekday}|starting {r_weekday}|next week|next month|for April)](new_when)
  pause [swimming](name_words) [til friday](new_when)
  [The pool's shut for repairs](aside_words), so give the [aqua fit](name_words) one a rest [for a month](new_when)
  Would you kindly suspend my [faculty board](name_words) reminder [until 6 January](new_when)? [I shall be on research leave](aside_words).
  [bins](name_words) off [for 2 wks](new_when) pls
  puase the [guitar practice](name_words) one
  don't delete [yoga](name_words), just put it on hold
  Leave [tablets](kept_words) running. It's the [morning jog](name_words) one I want paused.
  [i go to my country for holiday](aside_words), please make stop the [laundry](name_words) reminder [during 3 weeks](new_when)
  yo chill with the [leg day](name_words) pings [for a few days](new_when), [I can barely walk](aside_words)
  mute [Duolingo](name_words) [for a week](aside_words), no actually [for ten days](new_when)
  Stop [choir](name_words) [until after Easter](new_when). Don't touch [rent](kept_words).
  can the [water the ferns](name_words) one go quiet for now? [my flatmate's doing them](aside_words)
  [until monday](new_when) no [lab log](name_words) reminders please
  [exams are killing me](aside_words). freeze [netball](name_words) but keep [revision](kept_words) going
  I'm not getting rid of it, I only want a break from the [meditation](name_words) reminder
  [Gran's on a cruise till the 20th](aside_words) so pasue [call gran](name_words)
  [car wash](name_words), pause it. [insurance](kept_words) stays on
  not [inhaler](kept_words), [vitamin D](name_words) is the one to suspend
  hold off on [office hours](name_words) [over reading week](new_when)
  Good morning. [The students have all gone home](aside_words). Please silence the [attendance register](name_words) reminder [until the 15th of September](new_when).
  switch [spin class](name_words) off temporarily
  [I still need the 8am one for my meds](aside_words), just pause [stretching](name_words)
  scrap the [climbing](name_words) one... wait no, only pause it, [I'll be back once my wrist heals](aside_words)
  knock [five a side](name_words) on the head [for a fortnight](new_when) mate, [pitch is flooded](aside_words)
  The [insulin](kept_words) reminder must carry on. The [evening walk](name_words) one may be suspended [for five days](new_when).
  is possible to pause [German homework](name_words) [until next month](new_when)?
  skip [trash day](name_words) [this week](new_when), [we're out of town](aside_words)
  put [sourdough](name_words) to sleep [till the 3rd](new_when) and leave [feed the cat](kept_words) be
  i dont want [packed lunch](name_words) going off [for the next 4 days](new_when)
  [ugh got the flu](aside_words) pause [rowing](name_words)
  keep [thesis writing](kept_words) as is, but [journal club](name_words) can take a breather [until March](new_when)
  suspnd [timesheet](name_words) [for 3 weeks](new_when)
  The [allotment](name_words) one needn't trouble me [until April](new_when); [the ground is frozen solid](aside_words).
  pause [karate](name_words). NOT [physio](kept_words), that one has to keep coming
  could u shelve [job applications](name_words) for a bit
  [spring break baby](aside_words)! no [flashcards](name_words) nudges [for a week](new_when)
  take [bike to campus](name_words) off [until tuesday](aside_words), sorry, [until thursday](new_when)
  Whatever you do don't stop [blood pressure](kept_words). Just rest the [badminton](name_words) one [for six weeks](new_when).
  [for a month](new_when), stop the [piano](name_words) reminder, [my teacher is having a baby](aside_words)
  [dog walk](name_words) on hold please, [he's at my mum's this weekend](aside_words). [worming tablet](kept_words) can stay
  I would like that the [library shift](name_words) is not active [for two days](new_when), but no delete
  paws the [recycling](name_words) reminder [untill the 9th](new_when)
  [rent](kept_words) is fine, [meal prep](name_words) needs pausing
  [We are on strike Monday to Wednesday](aside_words). Hold the [marking](name_words) reminder [until Thursday](new_when).
  gimme [a week](new_when) off from the [cold shower](name_words) one
  stop [iron tablets](name_words) for the time being, [doctor wants a blood test first](aside_words), and don't mess with [folic acid](kept_words)
  [book club](name_words)? park it [until the new year](new_when)
  no need to pause [hoovering](kept_words). do pause [ironing](name_words) though
  [lab's closed](aside_words) so disable [check cell cultures](name_words) [thru sunday](new_when), I'll want it back after
  Might the [bell ringing](name_words) reminder be set aside [for a couple of months](new_when)?
  pause everyt- no, just [salsa](name_words). leave [bus pass](kept_words) alone
  hush the [drink water](name_words) one [for 30 days](new_when), [I'm fasting](aside_words)
  [my supervisor is in conference](aside_words) so the [weekly report](name_words) not need [until 22 May](new_when)
  Apart from [eye drops](kept_words), which I still need, could you just pause [crossword](name_words)
  temp stop on [parkrun](name_words) ta
  [Cheers for yesterday](aside_words). Can you pause [tutoring](name_words) [over the summer](new_when)? [The kid's away](aside_words).
  [hockey](name_words) shouldn't fire again [until the 11th](new_when), [phone bill](kept_words) should carry on as normal
  I wanna pause [grocery run](name_words), not cancel it
  dont stop [contact lenses](kept_words)!! only [skincare](name_words), [for 3 days](new_when)
  [It's chucking it down all week](aside_words), lay off the [water tomatoes](name_words) reminders [till saturday](new_when)
  pls pause teh [mosque volunteering](name_words) one [for one week](new_when) thank you very much
  Kindly discontinue [school run](name_words) [until term resumes](new_when), leaving [parking permit](kept_words) untouched.
  the one about [cleaning the fish tank](name_words), can it sit out [the next two weeks](new_when)
  [Moving house on the 4th, total chaos](aside_words). Pause [pilates](name_words). I still want [council tax](kept_words).
  turn off [alarm for bakery shift](name_words) [until wed](new_when) then it can carry on
  hmm [debate society](name_words) isn't worth deleting yet, pause it for now
  [antibiotics](kept_words) keeps going ok? and [pub quiz](name_words) stops [for a week](new_when), [can't drink on these](aside_words)
  [I'm on jury service from Monday](aside_words), so nothing about [seminar prep](name_words) [for a fortnight](new_when) please
  pasue [podcast editing](name_words) n leave [radio show](kept_words) on
  time out on the [protein shake](name_words) thing [till payday](new_when), [I'm broke](aside_words)
  {r_why}(,|.| -) (pasue|puase|paus|pouse) (it|that|{r_recipe})
  (don't|do not) (pause|stop|mute) {r_spared}(.|!|;) {r_recipe} (you can pause|can be paused|is the one to pause|can go on hold)
  (pause|mute|hold) {r_recipe}(.|!|;) (Do not|Don't|Please don't) (touch|pause|change) {r_spared}
  I (don't|do not) want {r_recipe} (deleted|removed|gone|cancelled)(,|.) (just|only) (paused|on hold|muted)
  {r_recipe}(,|:) (paused|on hold|muted)(,|) not (deleted|removed|cancelled)
skip: |
  skip {r_recipe} (this time|once|just once|next time|for one time)
  ({r_please}|) skip the next {r_name} (one|reminder)
  skip (the next one|it this time|the next reminder|just the next one|it once)
  ({r_please}|) skip {r_recipe} [(this week|tomorrow|today|tonight|this {r_weekday}|this month)](new_when)
  (no|don't send|I don't need|don't send me) {r_recipe} [(this week|tomorrow|today|tonight)](new_when)(, just this once|, only this time|)
  skip [(tomorrow's|today's|this week's|tonight's)](new_when) {r_name} (one|reminder|)
  {r_why}, (skip|miss out|leave out) the next {r_name} (one|reminder)
  [(no class this week|the hall is closed this week|I'm away this weekend|it's cancelled tomorrow|there's no session today)](aside_words)(,| so|, so) (skip|just skip|miss) (the next one|it this once|that one|this week's)
  {r_why}(,| so|.) (skip|please skip|can you skip) (the next one|one|it this time|the coming one)
resume: |
  (resume|unpause|restart|reactivate|unmute|re-enable|enable|continue|unfreeze|activate) {r_it}
  resume {r_recipe}
  unpause {r_recipe}
  (resume|unpause) {r_it} {r_thanks}
  {r_please} (resume|unpause|restart|reactivate) {r_recipe}
  ({r_please}|) (turn|switch|put) {r_it} back on
  (turn|switch) {r_recipe} (on|on again|back on) ({r_thanks}|)
  (turn|switch) (on|back on) {r_recipe} (again|)
  start {r_it} (again|back up|up again)
  (start it again|start it back up|restart it|turn it on again|resume|unpause|resume it|ok resume that)
  (start|go back to|carry on|begin) reminding me about (the|) {r_name} (again|)
  take {r_it} off (hold|pause|mute)
  get {r_it} (going|running) again
  {r_back}(,|, so|!|.) (resume|unpause|restart|you can resume|please turn on) ({r_recipe}|{r_all})
  {r_back}, (turn|switch|put) ({r_recipe}|{r_all}) back on
  {r_back}, I (want|need) {r_recipe} (again|back)
  {r_recipe} (can start again|back on please|can come back|should be on again|can go again|on again)
  {r_recipe}(,|:| -) (resume|unpause it|resume it|turn it back on)
  (I want|I need|I'd like|can I have) {r_recipe} (back on|running again|active again|again|unpaused)
  (bring back|carry on with|wake up|end the pause on|stop pausing|lift the pause on) {r_recipe}
  ({r_please}|) (resume|unpause|restart) {r_all}
  (resume|unpause) {r_all} (except|but|apart from) {r_spared}
  (resume|unpause) {r_recipe} and {r_recipe}
  (resume|unpause) {r_recipe}(,| but) (leave|keep) {r_spared} (paused|off)
  resume {r_recipe} (and|, then) {r_second}
  I don't want {r_recipe} paused (any more|anymore|now)
  {r_back}(,|.|!|, so) (start|get|fire|switch) ({r_recipe}|it) (up again|going again|back on|on again)
  {r_back}(,|.|!|, so) (can you|please|) (resume|reactivate|unpause|restart|bring back) ({r_recipe}|it)
  (resume|unpause|restart|turn on) (just|only) {r_recipe}
  (not|don't resume|leave) {r_spared}(,|.) (just|only|) (resume|unpause|turn on) {r_recipe}
  (Please|Kindly|I would like to) (reinstate|reactivate|recommence|re-enable) {r_recipe}
  (resume|unpause|restart|unmute|reactivate) {r_name}
  (ok|right|actually|alright)(,|) (you can|please|) (start|switch|turn|put) {r_it} (up again|back on|on again)
  {r_back}(,|.|!) (switch|turn|put|get) (the|my|) {r_name} (on|back on|going)
  (switch|turn) (the|my|) {r_name} (one|reminder|) on
  {r_why}(,|.|, so| -) (unpause|resume|restart|reactivate|unmute) (it|that|{r_recipe}) ({r_thanks}|)
  {r_why}(,|.|, so| -) (turn|switch|put) (it|that|{r_recipe}) (back on|on again)
  {r_back}(,|.|!|, so) I (want|need|would like|could do with) (it|that|them|those reminders) (again|running again|on again)
  (Please|Kindly|Could you|I would like you to) (reactivate|resume|restart|re-enable|switch on again) the (reminder|one) (that|which) (you|I|we) (paused|have just paused|suspended|put on hold|stopped) (earlier|just now|)
  ({r_oops}|) (end|lift|cancel|remove|stop|call off) the (pause|hold|suspension|break) (now|early|please|)
  ({r_oops}|) (you can|please|can you|) (start|carry on|go back to|keep) (sending|reminding me|sending it|sending them|nagging me) again
  (make it active again|please on it again|I want it work again|open it again please|back on pls|on again|un-pause|un pause it|unsnooze it|wake it up)
  unpause [gym](name_words)
  [ankle's all better](aside_words), switch [running](name_words) back on
  Kindly reinstate the suspended [faculty board](name_words) reminder. [I returned on Monday](aside_words).
  resmue [bins](name_words)
  [yoga](name_words) back on pls
  [I am come back from my country](aside_words), please activate again the [laundry](name_words)
  don't keep [choir](name_words) paused any longer
  fire up the [leg day](name_words) one again bro
  wake [sourdough](name_words) up, [I'm baking this weekend](aside_words)
  can I start getting the [vitamin](name_words) reminders again?
  Leave [netball](kept_words) paused. Restart [revision](name_words).
  [Gran's home a week early](aside_words) so take [call gran](name_words) off hold
  delete [piano](name_words)... no wait, turn it back on, [I'll give it another go](aside_words)
  the [office hours](name_words) one can carry on now
  [term's started, boo](aside_words). get [packed lunch](name_words) going again
  unmute [Duolingo](name_words), [my streak is in ruins](aside_words)
  I should be grateful if the [allotment](name_words) reminder could recommence.
  no need for a new one, just unpuase [swimming](name_words)
  break's over for [thesis writing](name_words), start it up
  [I know I said till the 20th](aside_words) but I want [climbing](name_words) running again now
  reactivate [timesheet](name_words)
  [dog walk](name_words), continue it please, [he's back from the kennels](aside_words)
  not [spin](kept_words), it's [pilates](name_words) I want resumed
  lift the pause on [marking](name_words); [the strike is over](aside_words)
  ready for the [meditation](name_words) nudges again
  [doc says I can go back on them](aside_words), re-enable [iron tablets](name_words)
  is [recycling](name_words) still off? put it on again then
  make the [German homework](name_words) to work again, no more pause
  right, crack on with the [job applications](name_words) reminders again, [didn't get the last one](aside_words)
  pick [book club](name_words) back up where we left off
  strat [parkrun](name_words) again
  [Missed trash day twice now](aside_words). Turn [trash](name_words) back on, and don't change anything else.
  resume [eye drops](name_words) but [crossword](kept_words) can stay off
  [lab reopened this morning](aside_words) - unfreeze [cell cultures](name_words)
  I miss the [drink water](name_words) one, let it run again
delete: |
  (stop reminding me|please stop reminding me|you can stop reminding me|quit reminding me|stop nagging me|no need to remind me|stop telling me|can you stop reminding me) about (the|my|) {r_name}
  (please|can you|could you|just|pls|) (remove|delete|cancel|get rid of) {r_recipe}
  (delete|remove|cancel|erase|scrap|bin|kill|ditch|drop|trash|axe|clear) {r_recipe}
  delete {r_recipe}
  delete {r_it} {r_thanks}
  cancel {r_recipe} ({r_thanks}|)
  remove {r_recipe} ({r_thanks}|)
  {r_please} (delete|remove|cancel) {r_recipe}
  {r_please} (delete|remove|get rid of|scrap) {r_it} (for good|permanently|completely|altogether|)
  get rid of {r_it}
  (delete it|delete that|remove it|delete|actually delete it|just delete it|cancel it|cancel the reminder|delete this one)
  I (don't|dont|do not|no longer) (need|want) {r_recipe} (any more|anymore|now|)
  I (don't|dont|no longer) need (reminding|to be reminded|reminders) about (the|) {r_name} (any more|anymore|)
  (stop|quit) reminding me (about|about the|of) {r_name} (for good|forever|permanently|)
  stop reminding me to [{r_task}](name_words)
  (stop|end|turn off) {r_recipe} (for good|forever|permanently|completely)
  no more {r_name} (reminders|alerts|messages) (please|ever|)
  (never|don't ever|don't) remind me about (the|) {r_name} (again|any more)
  {r_done}(,|, so|.) (delete|remove|cancel|you can delete|get rid of|scrap|drop) {r_recipe}
  {r_done}, (no need for|I don't need|forget) {r_recipe}
  (delete|remove|cancel) {r_recipe}(,| because| as) {r_done}
  {r_recipe} (can go|can be deleted|is not needed|is no longer needed|needs to go|should be removed|is useless now)
  {r_recipe}(,|:| -|) (delete|delete it|remove it|cancel it|get rid of it|bin it) (please|)
  (take|wipe|cross) {r_recipe} off (my list|the list|)
  (unsubscribe me from|forget about|forget|throw away|I'm done with) {r_recipe}
  (don't|dont) (just|) pause (it|{r_recipe}), (delete|remove|get rid of) it
  ({r_please}|) (delete|remove|clear|cancel|wipe) {r_all}
  (delete|remove|cancel) {r_all} (except|but|apart from|other than) {r_spared}
  (delete|remove) {r_recipe} and {r_recipe}
  (delete|remove|cancel) (the|both|my|) {r_name} and (the|) {r_name} (ones|reminders|)
  (delete|remove) {r_recipe}(,| but|, and) (not|leave|keep|don't touch) {r_spared}
  (keep|leave|don't delete|not) {r_spared}(,|, just| but| and) (delete|remove|get rid of) {r_recipe}
  delete {r_recipe} (and|, then) {r_second}
  (delet|dlete|deleet|del|remvoe) {r_recipe}
  {r_done}(,|.| -|, so) (you can|please|can you|) (lose|ditch|bin|chuck|scrap|remove|delete|cancel|take off|wipe) ({r_recipe}|that one|that reminder|it)
  (I've quit|I've stopped|I gave up|I'm done with|I've finished|I no longer do|I've dropped|I already did|I've been to) (the|) {r_name}(,|.| -|, so) (you can|please|) (lose|ditch|bin|remove|delete|cancel|get rid of) (that one|that reminder|it|the reminder)
  {r_done}(,| so) {r_recipe} is (pointless|no use|redundant|not needed) (now|)(, remove it|, delete it|, bin it|)
  (Please|Kindly|I would like to|I wish to) (discontinue|terminate|withdraw|permanently remove|erase) {r_recipe} (permanently|entirely|)
  (don't|do not) (delete|remove|touch) {r_spared}(,|.| -) (delete|remove|get rid of) {r_recipe}
  (not|it's not) {r_spared}(,|.) (it's|its) {r_recipe} (I want|that needs|that should be) (deleted|gone|removed|deleting)
  (pause|mute) {r_recipe}(,|...| -) (no wait|actually no|or rather|actually)(,|) (just|) (delete it|get rid of it)
  (pausing isn't enough|no point pausing|don't bother pausing)(,|.) (delete|remove) {r_it}
  ({r_recipe}|{r_name} one) (can go|can go now|can come off|has to go|isn't needed now)
  (already|I already|I've already|just) (went to|did|done|sorted|finished|paid) (the|my|) {r_name}(,|.| so) (cancel|delete|remove|bin) (that one|it|the reminder)
  (cancel|delete|remove) {r_spared}(.|,|...) (wait no|no wait|sorry|I mean|no sorry)(,|) (cancel|delete|remove|) {r_recipe}
  {r_done}(,|.| -|, thanks,) (don't need|no need for|I won't need|won't be needing) (that|that one|{r_recipe}) (anymore|any more|now|again)
  (the|my|) {r_name} (is done|is sorted|is over|is finished|is paid|went back|got cancelled)(,|.| so) (that one can go|you can drop it|no need for the reminder|take it off|remove pls|don't need that now)
  {r_recipe} I (don't|do not|no) (need|want) (it|) (anymore|any more|more|now)(,|.) (please|you can|) (remove it|wipe it|take it away|cancel it)
  (get shot of|chuck|nuke|destroy|eliminate|do away with|take down|throw out) {r_recipe}
  (keep|leave) {r_spared}(.|,| but) (lose|bin|drop|ditch|scrap|axe) (the|) {r_name}
  {r_spared} (stays|can stay|is fine)(,|.| but) {r_recipe} (goes|can go|needs deleting)
  I (have|'ve) (quit|given up|left|packed in|stopped doing|finished with) {r_name} (for good|now|)
  (only keep|keep only|just keep|I only want) {r_spared}(,|) (and|) (delete|remove|bin) (everything else|all the others|all the rest)
  {r_done}(.|,) (get rid|bin it|delete|remove|scrap it) (pls|please|)
  (not|I'm not|no longer) (doing|going to|taking) (the|my|) {r_name} (any more|anymore|now)(,|.) {r_why}(.|,) (get rid|delete it|remove it|bin it)
  bin the [dentist](name_words) one
  [handed it in at 11 last night](aside_words)!! get rid of [essay deadline](name_words)
  Please remove the [senate papers](name_words) reminder permanently; [my term of office has ended](aside_words).
  delte [gym](name_words)
  don't pause [rowing](name_words), delete it. [I've quit](aside_words)
  Keep [rent](kept_words). Scrap [TV licence](name_words).
  [car tax](name_words) can go, [sold the car on Saturday](aside_words)
  i no need anymore the [visa appointment](name_words) reminder, erase please
  nuke [chem quiz](name_words)
  pause [ukulele](name_words)... actually who am I kidding, delete it
  [We broke up](aside_words). Lose the [anniversary](name_words) reminder.
  it's [old locker code](name_words) I want gone, not [locker rental](kept_words)
  I never want to see the [5am run](name_words) one again
  chuck [water the basil](name_words), [it died](aside_words)
  The [projector booking](name_words) reminder is no longer required at all. The [room booking](kept_words) one should remain.
  remvoe the [netflix trial](name_words) thing
  [course finished on Tuesday](aside_words) so [antibiotics](name_words) can be deleted, leave [hay fever](kept_words) tho
  trash [FAFSA](name_words), [already filed](aside_words)
  could you take [return library books](name_words) off my list for good
  [tablets](kept_words) stays, [cough syrup](name_words) goes
  not a break, I mean forever: stop the [fencing](name_words) reminder
  [my colleague does this now](aside_words), so you can to cancel [order toner](name_words)
  sack off the [pub crawl](name_words) one mate
  delete [bins](kept_words), no sorry not that, delete [bottle bank](name_words)
  [passport renewal](name_words) - done with it, wipe it
  Be so good as to strike out the [external examiner](name_words) reminder.
  [I passed](aside_words)!!! no more [driving lessons](name_words) reminders ever
  Ditch [stats tutorial](name_words). Don't you dare touch [stats exam](kept_words).
  dont need [pick up parcel](name_words) at all now
  cancle the [haircut](name_words) reminder, [barber's closed down](aside_words)
  I don't want [chess club](name_words) moved or paused, I want it removed
  hands off [call mum](kept_words), but [call landlord](name_words) can be binned
  [that was last semester](aside_words) lol why is [macro lecture](name_words) still there, delete
  del [flu jab](name_words)
  [Paid the final instalment on the 1st](aside_words). You may dispose of the [laptop loan](name_words) reminder.
  yeet the [journaling](name_words) one
  make disappear [IELTS practice](name_words) for always, [I got 7.5](aside_words)
  get shot of [window cleaner](name_words) but hang on to [boiler service](kept_words)
  The [grant report](name_words) one? Delete. [Funding fell through](aside_words).
  forget about [buy printer ink](name_words) completely
  I still use [timesheet](kept_words) so leave it. [expenses](name_words) is the one to erase
  no point keeping [feed Priya's rabbit](name_words), [she got back on Sunday](aside_words)
  pls dleete [cheer practice](name_words) thx
  Rather than suspending [French conversation](name_words), please delete it outright.
  axe [newsletter](name_words), spare [committee minutes](kept_words)
  [hiya, bit of a clear out today](aside_words), the [defrost freezer](name_words) one can go in the bin
  drop the [scholarship form](name_words) reminder altogether
  [I thought I'd need it till June but nope](aside_words). Remove [retainer](name_words).
  everything's fine with [yoga](kept_words), only [hot yoga](name_words) needs deleting
  kill [standup](name_words) for good
  throw away the reminder of [pay dormitory](name_words), [I live now with my cousin](aside_words)
  was gonna keep [bake sale](name_words) but nah, scrap it
  Clear out [ethics application](name_words) please, and let [participant emails](kept_words) be.
  i won't be needing [night bus](name_words) ever again
  [Since I retire on Friday](aside_words), the [staff meeting](name_words) reminder can be done away with.
  [mouthguard](name_words) delete, [rugby](kept_words) no delete
  scarp the [open day](name_words) one, [it's been called off](aside_words)
  can u permanently remove the thing about [topping up the meter](name_words)
  stop pausing [couch to 5k](name_words) and just get rid
  Not [Dad's birthday](kept_words), obviously. Just [order cake](name_words). Delete that.
  [oops made it by accident](aside_words), erase [test test](name_words)
  I have no further use for the [microfiche](name_words) reminder.
  toss [quarters for laundry](name_words), [the machines take cards now](aside_words)
  take out [poster printing](name_words) entirely; [conference travel](kept_words) I'm keeping
  [nicotine patch](name_words) begone, [six months clean today](aside_words)
  would you mind deleting [lift share](name_words)? no need to keep a copy
  leave [morning pills](kept_words) where it is and delet [evening pills](name_words), [GP took me off them](aside_words)
  [dropped the module](aside_words), [latin vocab](name_words) is pointless now, bin pls
  that [renew railcard](name_words) one is over and done with, remove
  I said delete [sauna](name_words), not put it on hold
  Hello, I want unsubscribe from [tandem partner](name_words) reminder definitively.
  [Viva's done](aside_words)! Wipe [mock viva](name_words). [Corrections](kept_words) had better stay.
  rm [backup server](name_words)
  do us a favour and bin off [darts](name_words), [team's folded](aside_words)
  if [guinea pig vet](name_words) is still on there, get rid of it
  You can leave [water bill](kept_words) alone. It's [gas bill](name_words) that's dead, so delete that one.
  ok [I've finally read it](aside_words), cross [Middlemarch](name_words) off for good
  never mind changing [optician](name_words), just delete the whole thing
  [sublet ad](name_words) needs to go, [found someone yesterday](aside_words), dont change [deposit](kept_words)
  Deleting the [fire warden](name_words) reminder would be a great help, thank you.
  (bin|scrap|ditch|chuck) the {r_name} one
  I (no longer|don't|do not) (need|want) {r_recipe} at all
  {r_recipe}(,|:|.) (delete|remove|bin) it(.|!|;) (Do not|Don't|Please don't) (touch|delete|change) {r_spared}
  (don't|do not) (delete|remove) {r_spared}(.|!|;) {r_recipe} (you can delete|can go|is the one to remove)
edit: |
  ({r_please}|) (advance|shift|prepone|transfer|rearrange) {r_recipe} to {r_new_day}(?|.|,) (Same time|The hour stays the same|Keep the time)
  (no more|not on|skip|drop|no|cut|lose) {r_old_day} (for|on|from|in) {r_recipe}(, keep the other days|, the rest stay|, leave the others|)
  {r_recipe} (shouldn't|should not|doesn't need to|needn't) (go off|come|be|fire|run) on {r_old_day} (any more|now|)
  (I want|I'd like|can I get|can I have) {r_recipe} (by|via|as an) {r_by_way}
  {r_why}(,|.| -|, so) {r_recipe} (should be|needs to be|can be|has to move to) {r_new}
  {r_recipe}(,|:| -) {r_new} (instead|from now on|please|would be better|not {r_old})
  {r_correction}
  (change|move|switch|shift|set|reschedule|update|swap|push|bump) {r_recipe} {r_to}
  change {r_recipe} {r_to}
  move {r_recipe} {r_to}
  move {r_recipe} to {r_new}
  change {r_recipe} from {r_old_day} to {r_new_day}
  {r_please} (change|move) {r_recipe} {r_to}
  {r_please} (switch|shift|reschedule|update|set|alter|adjust|edit|amend) {r_recipe} {r_to}
  {r_why}(,|, so|.) (can you|please|) (change|move|shift) {r_recipe} {r_to}
  (change|move) {r_recipe} {r_to}(,| because| as) {r_why}
  (change|move|update|set) the (time|day|date) (of|on|for) {r_recipe} {r_to}
  (change|update) {r_recipe} (time|day|date) {r_to}
  ({r_please}|) (make|put|do|have|set) {r_recipe} ({r_new}|{r_new_at}) (instead||)
  make {r_recipe} {r_new} (instead of|not|rather than) {r_old}
  (push|move|put|shift) {r_recipe} (back|forward|up|over|earlier|later) to {r_new}
  (push back|bring forward|postpone|delay) {r_recipe} (to|until|till) {r_new}
  ({r_please}|) (push|move|put|shift) {r_recipe} back (by|) {r_later}
  ({r_please}|) (delay|postpone|push back) {r_recipe} (by|by|) {r_later}
  (push|move|put|shift|knock) {r_recipe} back (by|) {r_later}(,|.| -) {r_why}
  {r_why}(,|.|, so) (push|move|put|shift|bump) {r_recipe} back (by|) {r_later}
  ({r_please}|) (bring|move|pull) {r_recipe} (forward|earlier|up) (by|) {r_earlier}
  ({r_please}|) (make|move|shift|send|have) {r_recipe} {r_later} later
  ({r_please}|) (make|move|shift|send|have) {r_recipe} {r_earlier} (earlier|sooner)
  ({r_please}|) (make|put|I want|I need) {r_recipe} ({r_later} more (late|later)|{r_earlier} more (early|soon))
  {r_recipe} (should be|needs to be|has to be|should go off|must be|should come|ought to be) ({r_new}|{r_new_at}) (now|instead|from now on||)
  {r_recipe} (should be|needs to be|is) {r_new_day}(,|) not {r_old_day}
  {r_recipe} (should be|needs to be|is) (at|) {r_new_clock}(,|) not {r_old_clock}
  {r_recipe}(,|:| -) (make it|change it to|move it to|move to|can it be|can you make it|change to) {r_new}
  {r_recipe} (is too early|is too late|is wrong|is on the wrong day|comes at a bad time)(,|.) (make it|can you do|move it to|try|it should be) {r_new}
  {r_name} (is|is now|has moved to|got moved to|has changed to|are now|day is now|is due) {r_new} (now|from now on|these days|)(, update the reminder|, can you change it|, please fix my reminder|)
  (my|the) {r_name} (moved|has moved|changed|switched|got moved) from {r_old_day} to {r_new_day}(, update it|, can you update the reminder|)
  (they|the council|my landlord|the coach) (moved|changed) (the|my|) {r_name} (day|) to {r_new}(,| so) (update|change|fix|move) (it|the reminder|that one)
  {r_name} (to|->|now|at) {r_new} (instead|please|pls)
  {r_name} {r_new} (instead of|not) {r_old}
  (can|could) {r_recipe} (be|go off|come|move to|be moved to|be changed to) {r_new} (instead|)(?|)
  (I want|I'd like|I need|can I have|can I get|I'd prefer) {r_recipe} {r_new_at} (instead|now|from now on|rather than {r_old})
  (I want|I'd like|I need) {r_recipe} (moved|changed|shifted) {r_to}
  remind me about (the|my|) {r_name} {r_new_at} (instead|instead please|from now on instead)
  remind me (about|of) (the|my|) {r_name} {r_new_at} (instead of|not|rather than) {r_old}
  (actually|from now on|no,|) remind me to [{r_task}](name_words) {r_new_at} instead
  (instead of|rather than) {r_old}, (remind me about|do|send) {r_recipe} {r_new_at}
  (for|on|in|with|about|regarding) {r_recipe}(,|) (swap|change|replace|switch) {r_old_day} (for|to|with) {r_new_day}
  (for|on|with|about) {r_recipe}(,|) (make it|use|do|can we do|I want) {r_new}
  (swap|change|replace|switch|move) {r_old_day} (for|to|with) {r_new_day} (on|in|for) {r_recipe}
  (move|change|switch) (the|my|) {r_old_day}('s|) {r_name} (one|reminder|session|) to {r_new_day}
  ({r_please}|) add {r_more} to {r_recipe} (too|as well||)
  (make|do|have|I want|I need|send) {r_recipe} (on|at|) {r_more} (too|as well|also)
  (also|) remind me about (the|) {r_name} (on|at) {r_more} (too|as well)
  {r_recipe} (should also be|should also go off|needs to include|also) (on|at|) {r_more}
  ({r_please}|) (remove|drop|take|cut|delete) {r_old_day} (from|off|out of) {r_recipe}
  (no more|stop the|drop the|I don't need the|cancel the) {r_name} (reminder|one|) on {r_old_day}, (keep|just|only) {r_kept}
  I (don't|no longer) (do|go to|have) (the|) {r_name} on {r_old_day} (any more|anymore|now)(, take it off|, remove that day|)
  (make|change|set) {r_recipe} (to|) (only|just) (on|) {r_new_day}
  (make|change|set) {r_recipe} (to|) {r_new_repeat} (only|instead|)
  (don't|dont) (delete|pause|cancel) {r_recipe}, just (move|change) it {r_to}
  (leave|keep|don't change) {r_spared} (alone|as it is|)(,| but) (move|change) {r_recipe} {r_to}
  (move|change) {r_recipe} {r_to} (and|, then) {r_second}
  ({r_please}|) (change|update|edit|set|reword) {r_recipe} (to say|to read|so it says|so that it says|text to|message to) {r_text}
  ({r_please}|) (make|have|get|let) {r_recipe} (say|to say|read) {r_text} (instead|)
  ({r_please}|) (change|update|edit|set) the (text|message|wording|name|title) (of|on|for|in) {r_recipe} to {r_text}
  (rename|reword|retitle) {r_recipe} (to|as) {r_text}
  {r_recipe} (should say|needs to say|should read|must say) {r_text} (instead|now|)
  (can|could) {r_recipe} say {r_text} (instead|)(?|)
  (change|update|switch) {r_recipe} to {r_new_task}
  (in|on|for) {r_recipe}(,|) (change|replace|swap) {r_old_thing} (to|with|for) {r_new_thing}
  (change|replace|swap) {r_old_thing} (to|with|for) {r_new_thing} (in|on) {r_recipe}
  (change|switch) {r_recipe} from {r_old_thing} to {r_new_thing}
  {r_recipe} should (say|be) {r_new_thing}(,|) (not|instead of) {r_old_thing}
  ({r_please}|) add {r_more_thing} to {r_recipe}
  (change|move) {r_recipe} to {r_new} and (make it say|have it say|change the text to) {r_text}
  (switch|change|move) {r_recipe} to {r_by_way}
  (send|give me|I want) {r_recipe} by {r_by_way} (instead|)
  {r_way} me {r_recipe} instead
  (don't|stop) [(email|emailing|mailing)](old_way) me {r_recipe}, (just|) (message me|tell me|send it) [here](new_way)
  (make|have) {r_recipe} post in {r_channel} instead
  (change|set) the (keyword|filter) (on|of|for) {r_recipe} to {r_new_thing}
  ({r_please}|) (edit|change|modify|update|amend|tweak|alter|adjust|fix|reschedule) {r_it}
  (I want to|I need to|can I|how do I) (change|edit) {r_recipe}
  (change|edit|fix) the (time|text|day|wording) (of|on) {r_recipe}
  (chnage|chang|mvoe|mov) {r_recipe} {r_to}
  (can|could|would) {r_recipe} (come|be sent|go|arrive|be delivered) {r_route} (instead|from now on|)(?|)
  (is it possible to|can I|could I|any chance I can|I'd like to|I would prefer to) (have|get) {r_recipe} ({r_sent}|{r_sent} to me|{r_route}) (instead|)(?|)
  {r_way_why}(,|.|, so) (send|can you send|switch|put) {r_recipe} {r_route}
  (stop|quit|no more) [(emailing|mailing)](old_way) (me|) {r_recipe}(,|.) (just|) [(message|ping|DM)](new_way) me (instead|here|)
  ({r_please}|) {r_way} (me|) {r_recipe} (instead|from now on|rather than {r_old_route})
  {r_recipe}(,|:| -|) {r_route} (please|instead|from now on|not {r_old_route})
  (the|my|) {r_name} (day's|day has|has|have|class has|appointment has|got|has been) (changed|moved|switched|been moved|rearranged|rebooked|put back) to {r_new}(,|.| so) (can you|please|) (shift|update|move|change|fix) (that reminder|it|the reminder|that)
  (the|my|) {r_name} (got|has been|was|has) (moved|rearranged|rescheduled|changed) to {r_new_day}(, same time|)
  (my landlord|the council|my boss|the coach|my tutor|the bank) (wants it|needs it|comes|does it|expects it) (on|by|) {r_new_day} now(,|.| so) (can you|please|) (update|change|move|fix) {r_recipe}
  {r_name} [(is busy at 5 now|isn't home then|is out on Sundays|has a class at 6|clashes with my lecture|deadline got extended|is too early for me|is closed that day)](aside_words)(,|.| so|!) (make|move|push|change) (that one|it|that reminder) (to|) {r_new}
  {r_why}(,|.| -) (change|switch|rename|update) ({r_recipe}|that one) to {r_new_task}
  (I've|I have) (swapped|replaced|dropped) {r_old_thing} (for|with) {r_new_thing}(,|.| so) (can you|please|) (change|update|fix) (the wording|that reminder|the text|it)
  ({r_please}|) (rename|reword|relabel|retitle|call) {r_recipe} (to|as|to|) {r_text}
  {r_recipe} (should say|needs to say|ought to read|should read|can say|is meant to say) {r_text}
  {r_recipe} should (be|be about|be for|say) {r_new_thing} (instead|now|)
  {r_recipe}(,|:| -) {r_new_thing}(,|) (not|instead of) {r_old_thing}
  {r_recipe}(,|:| -|) ({r_later} later|{r_earlier} earlier) (please|pls|)
  (about|for|regarding|re|as for) {r_recipe}(,|:) ({r_later} later|{r_earlier} earlier|{r_new} instead|could we do {r_new} rather than {r_old}) (please|)
  (I don't want to|no need to|I'm not trying to) (delete|pause|cancel|lose) {r_recipe}(,|.) (only to|just|I just want to) (move|change|shift) it to {r_new}
  (move|change) {r_recipe} to [{r_time}](aside_words)(,|...| -) (no sorry|no wait|actually no|I mean|hmm no)(,|) (leave the day and make it|make it|make that|) {r_new}
  (move|change) {r_spared}(,|...| -) (no sorry|I mean|no wait)(,|) {r_recipe}(,|) to {r_new}
  (I want|I need|please) {r_recipe} also (on|at) {r_more}
  I (don't|no longer) (go to|do|have) {r_name} on {r_old_day} (anymore|any more|now|)(,|.) (only|just) {r_kept}
  (keep|leave) {r_recipe} (on|at) {r_kept} but (make it|change the time to|move it to) {r_new}
  {r_recipe} (is too early|is too late|comes too soon|is at a bad time)(.|,|!) {r_new_clock} (please|would be better|)
  (don't|do not) (delete|cancel|pause) {r_recipe}(,|.) I (just|only) (want|need) it ({r_later} later|{r_earlier} earlier|{r_new_at})
  {r_why}(,|.| -) (make|change) (that one|that reminder|it) (to|) {r_new_task} (instead|)
  ({r_oops}|) (it's|its) {r_new_thing} (I need|I want|now)(,|) not {r_old_thing}(,|.) (fix|change|update) (that|the|my) reminder
  {r_name} (comes out|goes out|is taken|gets collected|falls|happens|runs|meets|starts|is due) {r_new_at} (now|these days|from now on|this term)
  {r_name}('s| is| are) (on|at|) {r_new} (now|these days|this term|from next week)(,|) (not {r_old}|)
  (I|we) (do|have|go to|take|pay) (the|my|) {r_name} {r_new_at} (now|these days|this term|nowadays)
  (I|we) (don't|dont|no longer|can't) (do|have|make|go to) {r_name} (on|) [{r_weekdays}](old_when) (anymore|any more|now|this term)
  (no|no more|scrap|cancel|drop|delete|remove|stop) (the|) [{r_weekday}](old_when) {r_name}(,|.| -) (keep|just|only|leave) (the rest|the others|{r_kept})
  {r_name} (is|has been) (cancelled|dropped|off|scrapped) on [{r_weekdays}](old_when) (now|for good|from now on)
  I've (switched|changed|moved|gone over) to {r_new_thing}(,| so|, so) {r_recipe} (should say that|needs updating|needs to say that|is out of date) (instead|now|)
  (it's|its|I'm on|I take|I'm doing) {r_new_thing} (now|these days)(,|.| so) (can you|please|) (update|change|fix|correct|reword) {r_recipe}
  (my landlord|the council|my boss|the agency|the bank) [(wants the cash|needs the form|takes the payment|collects the bags|expects my hours)](aside_words) {r_new_at} (now|these days)(,|.| so) (please|) (update|change|fix|move) {r_recipe}
  (please|) I (am wanting|want|would like|need|wish) that {r_recipe} (is coming|comes|will come|will be|is sent|rings) {r_new_at}
  (please|) (make|do|put) (change|the change|a change) (for|of|in|on) {r_recipe}(,|) (I want|new time is|must be|to) {r_new}
  {r_recipe} (wants|needs|could do with) (moving|shifting|changing|bumping|switching) to {r_new}
  {r_recipe} (wants|needs|could do with) (to be|being|to come) ({r_later} later|{r_earlier} earlier)
  (got an extension on|they've moved|they rebooked|they've postponed|new date for) (the|my|) {r_name}(,|.| so) (make it|it's now|put it on|shift it to|change that to) {r_new}
  ({r_please}|) (start|have|make) {r_recipe} (from|start on|begin on|start from) {r_start}
  ({r_please}|) (end|stop|finish) {r_recipe} after {r_end}
  {r_recipe} (only needs to run|should only go|is only needed) (until|till|up to) {r_end}
  (keep|leave) {r_spared} (as it is|alone|where it is)(,|.|;) (it's|only|just) {r_recipe} (that needs to be|I want|that moves to|should be) {r_new}
  (why is|how come) {r_recipe} (so early|so late|at that time)(?|??|,) (make it|change it to|I want|put it at) {r_new_clock}
  (who set|I hate|I can't stand|fed up with) {r_recipe} (at|being at|going off at) {r_old_clock}(,|.|!) (make it|do|move it to) {r_new_clock}
  {r_recipe}(,|.) (please|can you) (change|move|put) it (for|in|on|at) {r_new}(,|.) (the hour is the same|same hour|other things same|)
  no {r_name} (reminder|reminders|) (on|at) [(weekends|the weekend|{r_weekdays})](old_when) (please|any more|)
  (set|put|make|do) {r_name} (for|to|at|on) {r_new}
  {r_recipe} [(comes while I'm driving|goes off mid-lecture|arrives too late to be useful|wakes the baby|lands when I'm busy)](aside_words)(.|,| -) {r_new_clock} (instead|maybe|please|)(?|)
  {r_why}(,|, so) (make|put|have) (the|my) {r_name} reminder {r_new}
  remind me to [{r_task}](name_words) {r_new_at} (instead of|rather than|, not|and not) (on|) {r_old}
  (from now on|in future|going forward)(,|) remind me to [{r_task}](name_words) {r_new_at} (instead of|rather than|not) {r_old}
  (please|can you|) remind me to [{r_task}](name_words) on [{r_weekdays}](new_when) (instead of|rather than|not) [{r_weekdays}](old_when)
  {r_name} {r_name} (-|:|,) {r_new} (instead|please)
  (Would you be so good as to|I wonder if you might|Might I trouble you to|Could I ask you to) (bring|move|pull) {r_recipe} forward (by|) {r_earlier}(?|)
  (Would you be so good as to|I wonder if you might|Might I trouble you to|Could I ask you to) (push|put|move) {r_recipe} back (by|) {r_later}(?|)
  {r_recipe} (could be|can be|might as well be|only needs to be|may as well go) {r_new_repeat} (tbh|really|I think|)
  {r_name} {r_new_at} (instead|now|from now on|pls|plz)
  {r_name} {r_new_clock} (instead|now|from now on|pls)
  [gym](name_words) to [7pm](new_when)
  [I've got a lecture at 9 now](aside_words), so make [tablets](name_words) [8:15](new_when)
  Would you please move the [dentist](name_words) reminder from [Tuesday](old_when) to [Thursday](new_when)? [The surgery rang this morning](aside_words).
  chnage [rent](name_words) to [the 28th](new_when)
  [bins](name_words) is [wednesday](new_when) now not [monday](old_when), [council changed it](aside_words)
  shove [laundry](name_words) back [two hours](later_when)
  bring [essay deadline](name_words) forward [3 days](earlier_when), [I'm away on the Friday](aside_words)
  add [saturdays](more_when) to [swimming](name_words)
  no more [fridays](old_when) for [yoga](name_words), [I work Friday nights now](aside_words)
  make the [call gran](name_words) one say [ring Gran on the landline](new_text)
  in the [seminar](name_words) reminder swap [room 12](old_words) for [room 40](new_words)
  move [physio](name_words) to [3](aside_words), no wait, [4:30](new_when)
  don't delete [choir](name_words), just put it on [Sundays](new_when)
  [my shift finish at 10 in the night](aside_words) so please put [feed cat](name_words) at [10.30pm](new_when)
  keep [monday](kept_when) for [running](name_words) but lose [thursday](old_when)
  [half an hour](earlier_when) earlier for [school run](name_words) please
  [6am](old_when) is brutal. [8](new_when) for the [workout](name_words) one
  Leave [rent](kept_words) alone. It's [phone bill](name_words) that should be on [the 5th](new_when).
  [spanish](name_words) on [tuesdays](kept_when) is good, I want [fridays](more_when) as well
  The [committee](name_words) reminder ought to read [Bring the revised budget and six copies](new_text).
  psuh [haircut](name_words) [a day](later_when) later
  [payday moved to the 25th](aside_words), can [savings transfer](name_words) be [the 26th](new_when)
  same day, but [noon](new_when) instead of [10](old_when) for [supervisor meeting](name_words)
  [it's not Tom who's driving any more](aside_words), change [Tom](old_words) to [Aisha](new_words) in [lift share](name_words)
  take [weekends](old_when) off the [wake up](name_words) one, [I deserve a lie in](aside_words)
  delay [library books](name_words) by [a fortnight](later_when); [I renewed them yesterday](aside_words)
  I need [inhaler](name_words) at [9pm](more_when) too, not only [9am](kept_when)
  reschedule [advisor](name_words) for [next Wednesday at 2](new_when)
  [tomorrow at 5](new_when) would suit better for [collect parcel](name_words)
  bump [trash](name_words) [an hour](earlier_when) earlier, [truck came at 6:30 last week](aside_words)
  reword [meds](name_words): [two white ones with food](new_text)
  [The Dean cannot do the 14th](aside_words). Please amend [appraisal](name_words) to [the 21st at 11 o'clock](new_when).
  make [water plants](name_words) [every 3 days](new_when) rather than [daily](old_when), [I'm drowning them](aside_words)
  mvoe [lab report](name_words) to [sunday evening](new_when)
  [netball](name_words) [15 mins](later_when) later pls
  is wrong the hour of [visa appointment](name_words), must be [14:00](new_when)
  I was going to say [Monday](aside_words) but make it [Tuesday](new_when) for [ironing](name_words)
  [football](name_words): drop [wed](old_when), keep [sat](kept_when)
  [train's at 7.40 these days](aside_words) so I need the [leave house](name_words) one [ten minutes](earlier_when) sooner
  the [birthday](name_words) one says [Jon](old_words), should be [John](new_words)
  stick [a Sunday](more_when) on the [revision](name_words) reminder too, [exams are in 3 weeks](aside_words)
  don't change the time on [groceries](name_words), only the words: [Aldi, take the big bags](new_text)
  can [meal prep](name_words) happen [sundays at 4](new_when) from now on
  postpone [MOT](name_words) [one week](later_when). [Garage is full till Thursday](aside_words).
  [half seven](new_when) for [pub quiz](name_words) mate, not [eight](old_when)
  I'd like [marking](name_words) on [weekdays](new_when) only, and please leave [tablets](kept_words) as it stands
  [bc my 8am got cancelled](aside_words) switch [breakfast](name_words) to [9:30](new_when)
  rename [stuff](name_words) to [email the housing office](new_text)
  not earlier, later! [bedtime](name_words) by [45 minutes](later_when)
  [Thursdays](old_when) are no good for [piano](name_words) any more. [Mondays](new_when) please.
  ad [6pm](more_when) to the [eye drops](name_words) reminder
  [The clocks went back on Sunday and the dog hasn't noticed](aside_words). [walkies](name_words) [an hour](earlier_when) earlier
  update [rent](name_words) so it says [£540](new_words) instead of [£495](old_words)
  I don't want [timesheet](name_words) paused, I want it at [4pm on Fridays](new_when)
  put [flu jab](name_words) on [the 8th](aside_words), sorry misread the text, [the 18th](new_when)
  please to remove only the [Tuesday](old_when) from [language cafe](name_words), other days are ok
  [conference abstract](name_words) needs to be [two days](earlier_when) sooner than it is
  [It used to be at 1 but they moved it](aside_words), [journal club](name_words) is [3pm](new_when) now
  Might I have the [blood pressure](name_words) reminder on [Saturday mornings](more_when) in addition to [Wednesdays](kept_when)?
  edit [shopping](name_words) text to [oat milk, rice, bin bags](new_text)
  [call dad](name_words) → [sun 6pm](new_when)
  [he's 5 hours behind](aside_words), so knock [skype Ravi](name_words) back [three hours](later_when)
  get rid of the [lunchtime](old_when) slot on [stretching](name_words), the [evening](kept_when) one is enough
  [2pm](kept_when) is right for [optician](name_words) but the day's wrong, it's [Friday](new_when)
  shfit [band practice](name_words) from [thurs](old_when) to [tues](new_when)
  [I keep sleeping through it at 7](aside_words). try [7:45](new_when) for [vitamins](name_words)
  where [tutorial](name_words) has [Zoom](old_words) put [Baxter Building](new_words), [we're in person from next week](aside_words)
  make [change sheets](name_words) [fortnightly](new_when)
  not [bins](kept_words), [recycling](name_words). move that to [thursday night](new_when)
  [coach added a session](aside_words) so [rowing](name_words) is also [Monday 6am](more_when)
  give me [20 more minutes](later_when) before the [dishes](name_words) one goes off each night
  Kindly advance the [exam board](name_words) reminder by [one day](earlier_when), [as I do not come in on Fridays](aside_words).
  scrap [dentist](name_words), no hang on, just move it to [March 3rd](new_when)
  the wording on [mum](name_words) is useless, put [ask Mum how the scan went](new_text)
  i cant do [mornings](old_when) for [flashcards](name_words), do [9 at night](new_when)
  [credit card](name_words) on [the last day of the month](new_when) pls, [got a late fee on the 2nd](aside_words)
  cut [sunday](old_when) out of [gym](name_words), [it shuts at 4 and I never make it](aside_words)
  can u make [take chicken out](name_words) go off like [2 hrs](earlier_when) before it does now
  [Professor said deadline is not Monday, is Wednesday](aside_words). So change [assignment](name_words) for [Tuesday 20h](new_when)
  replace [chapter 3](old_words) with [chapter 4](new_words) on the [reading](name_words) one, [finished it last night](aside_words)
  [Friday](more_when) too for [bike lights](name_words)
  set [parking](name_words) for [quarter to nine](new_when), [warden comes round at nine](aside_words). Don't touch [permit](kept_words).
  kick [taxes](name_words) down the road [a month](later_when)
  instead of [the 1st](old_when) could [allowance](name_words) land on [the 3rd](new_when)
  [Sorry to be a nuisance](aside_words), but [chapel](name_words) should be [10.15](new_when) and not [10.45](old_when).
  [hamster](name_words) one should say [clean cage](aside_words), no, [clean cage and top up water](new_text)
  leave the [8am](kept_when) on [insulin](name_words) and add another at [7pm](more_when)
  push [project demo](name_words) back [a day](aside_words), actually make that [two days](later_when)
  [therapy](name_words)'s [every other Thursday](new_when) now
  [no class on Wednesdays this semester](aside_words), remove [Wednesday](old_when) from [commute](name_words)
  resheduel [vet](name_words) [sat 11am](new_when)
  it isn't [Dr Patel](old_words) any more, it's [Dr Okafor](new_words), fix the [checkup](name_words) reminder
  I'd rather get [backup laptop](name_words) [monthly](new_when). [Weekly](old_when) is overkill.
  scoot [study group](name_words) up [30 min](earlier_when), [library closes at 8 tonight](aside_words)
  [my sister's visiting on the 10th](aside_words) so [deep clean](name_words) had better be [the 9th](new_when)
  for [prayer](name_words) reminder I want [5 minutes](earlier_when) more early
  keep [Tuesday](kept_when), swap [Friday](old_when) for [Saturday](new_when) on [boxing](name_words)
  Please alter the text of the [keys](name_words) reminder to "[Return master key to the porters' lodge](new_text)".
  [contact lenses](name_words) at [11pm](new_when), [I'm never in bed by 10](aside_words)
  dont stop [pill](name_words), just have it come [an hour and a half](later_when) later
  [we've started doing Thursdays as well](aside_words), so tack [Thursday](more_when) onto [badminton](name_words)
  wrong month on [graduation tickets](name_words)! [June 4](new_when), not [July 4](old_when)
  the [monday](old_when) [hoover](name_words) reminder, make it [saturday](new_when)
  [seminar overran till 5 again](aside_words). put [nursery pickup](name_words) [20 mins](earlier_when) earlier so I can sneak out
  corect the [bank](name_words) one, [Barclays](old_words) should read [Monzo](new_words)
  [tonight at 8](new_when) is when I actually need [book flights](name_words)
  I no longer require [office hours](name_words) on [Mondays](old_when), though [Thursdays](kept_when) should continue.
  [tuition](kept_words) is fine. [student loan form](name_words) wants moving [a week](earlier_when) earlier
  how about [6ish](new_when) for [cook dinner](name_words), [5](old_when) is too early
  have [grant](name_words) say [send costings to Helen](new_text) instead, [the draft went off on Monday](aside_words)
  [freezer check](name_words) needs [a 3pm](more_when) on top of what's there
  [kickoff's been put back to 8](aside_words), slide [match](name_words) by [an hour](later_when) later
  switch [language lab](name_words) to [mon wed fri](new_when)
  I told you [the 6th](old_when) for [interview](name_words) but I was wrong, it's [the 16th](new_when)
  can we not do [saturday](old_when) on the [inbox](name_words) one? rest is fine
  defer [reference letter](name_words) by [ten days](later_when), if you would. [The student has not sent her CV](aside_words).
  [Ramadan starts Tuesday](aside_words), change [medicine](name_words) to [4:30am](new_when) pls
  new message for [landlord](name_words) - [chase him about the mould](new_text)
  [first thing monday](new_when) for [print handouts](name_words), [printer's broken today](aside_words)
  [salsa](name_words) not only [Wednesday](kept_when), also [Sunday](more_when) please
  pull [airport taxi](name_words) [40 minutes](earlier_when) earlier, [flight's now 6:05](aside_words)
  [it's only a typo but it's bugging me](aside_words): [libary](old_words) to [library](new_words) in [study room](name_words)
  make [nap](name_words) [1pm](aside_words). hmm no. [2pm](new_when)
  y'all got [sorority dues](name_words) on [the 15th](old_when), needs to be [the 10th](new_when)
  [worked till midnight, not doing it today](aside_words), shunt [grading](name_words) to [tomorrow afternoon](new_when)
  stop the [7am](old_when) one for [antihistamine](name_words) but not the [7pm](kept_when)
  don't add a new one, move the existing [blood donation](name_words) to [Nov 12](new_when)
  everything about [tai chi](name_words) stays except the time, which is now [half past six](new_when)
  [a couple of days](later_when) later on [send invoice](name_words) would be grand, [finance is shut till Wednesday](aside_words)
  put [compost](name_words) bak [1 hr](later_when) n leave [bins](kept_words)
  {r_name} is (only|just) on {r_new_day} (from now on|now|this term)(, can you update the reminder|, please fix it|)
  I (don't|no longer) (want|need) {r_recipe} on [{r_weekdays}](old_when) or [{r_weekdays}](old_when) (any more|now|)(, other days are fine|, keep the rest|)
keep_running: |
  (don't|dont|do not|please don't) pause {r_it}
  (don't|dont|do not) (stop|mute|turn off|suspend|disable) {r_recipe}
  ({r_oops}|) (keep|leave) {r_recipe} (running|on|going|active|switched on) (though|please|)
  ({r_oops}|) I (still want|still need|do want) {r_recipe} (to run|to come|running|to go off)
  ({r_oops}|) {r_recipe} (should stay on|must not be paused|needs to keep going|has to keep running) (though|)
  ({r_oops}|) I (didn't|did not|don't) want {r_recipe} (paused|muted|on hold)
  ({r_oops}|) (keep|leave) (it|that|that one) (running|on|going|active|coming) (after all|please|actually|)
  {r_oops} (don't pause it|don't stop it|no pause|let it run|let it carry on|I want it to keep coming|it shouldn't be paused)
  ({r_oops}|) {r_why}(,|.|, so) (keep it going|leave it running|don't pause it after all|no need to pause it)
  don't pause [gym](name_words)
  [I'm away next week](aside_words) but keep the [tablets](name_words) one coming
  Please do not suspend the [marking](name_words) reminder; [I shall be working through the vacation](aside_words).
  [bins](name_words) needs to keep running
  dont puase [rent](name_words)
  pause [yoga](name_words)... actually no, let it run
  please no stop the [vocabulary](name_words) reminder, [I study also in holiday](aside_words)
  keep em coming for [leg day](name_words), no breaks
  [trip got cancelled](aside_words), so no need to put [laundry](name_words) on hold
  never mute [insulin](name_words)
  I still want [call gran](name_words) going off [over Christmas](kept_when), don't stop it
  leave [swimming](name_words) switched on
  The [blood pressure](name_words) reminder is to continue without interruption.
  [ankle's not as bad as I thought](aside_words). [running](name_words) doesn't need pausing
  whatever happens don't turn off [feed the fish](name_words)
  no pause for [thesis](name_words) thanks
  [I know I keep ignoring it](aside_words) but don't stop nagging me about [flossing](name_words)
  was thinking of a break from [Duolingo](name_words), decided against it
  dont stpo the [inhaler](name_words) one
  [timesheet](name_words) should stay active [during reading week](kept_when), [I'm still on shift](aside_words)
  I didn't say freeze [choir](name_words), keep it going
  carry on with [vitamins](name_words) as normal, don't skip any
  I would prefer that [office hours](name_words) not be put in abeyance.
  nah don't shut off [trash day](name_words), [my roommate always forgets](aside_words)
  is not necessary to pause [prayer](name_words), let it continue
  don't pause it, [I'm back tomorrow anyway](aside_words)
  [cell cultures](name_words) can't stop, not even for a day
  [exams or no exams](aside_words), [five a side](name_words) stays on
  keep [eye drops](name_words) and [antibiotics](name_words) both ticking over, no pausing
  put [piano](name_words) on hold? no way
  [it's only a cold](aside_words), you needn't silence [morning walk](name_words)
  pls dont snooze or suspend [job hunt](name_words)
  just let the [recycling](name_words) one keep firing
  No time off from [revision](name_words). [Resit is on the 14th](aside_words).
  I hope you won't stop the [watering](name_words) reminders, I rely on them
keep: |
  (don't|dont|do not|please don't) (delete|remove|cancel) {r_it}
  (don't|dont|do not|please do not) (change|move|touch|edit|alter) {r_it}
  (don't|dont|do not) (resume|unpause|restart|turn on) {r_it} (yet|)
  (don't|dont|do not) (move|change) {r_recipe} to {r_time}
  (don't|dont) (get rid of|scrap|drop|lose) {r_recipe}(, I still need it|, I use it|)
  (whatever you do|just to be clear|actually|no|wait|please)(,|) (don't|do not|never) (pause|delete|stop|change|cancel) {r_recipe}
  I (don't|do not|didn't|never) (want|ask|asked) (you|) to (pause|delete|change|stop|move|remove) {r_recipe}
  I (don't|do not) want {r_recipe} (paused|deleted|changed|stopped|moved|removed)
  (no need|there's no need|you don't need|you don't have) to (pause|delete|change|move|stop|cancel) {r_it}
  (no need|there's no need|you don't need|you don't have|I don't need you|I no longer want) to (move|change|shift|switch|put) {r_recipe} to {r_time}( any more| now|, it's fine|, it stays put|, false alarm|)
  (forget about|never mind|don't bother|hold off) (moving|changing|shifting) {r_recipe} to {r_time}(, it's right as it is|, I was wrong|)
  (i dont|I don't|I really don't|no I don't|we don't|I wouldn't) want {r_recipe} (deleted|removed|cancelled|gone|taken off|wiped|paused)( thanks|, keep it|)
  (i dont|I don't|I do not) (want|need) {r_recipe} to (be deleted|be removed|be paused|stop|go away|change)
  (no need to|don't|you needn't|let's not|I've decided not to) (move|change|shift) ({r_name}|the {r_name}|{r_recipe}) to ({r_clock}|{r_weekday}) (after all|in the end|then)
  ({r_oops}|) (no need to|don't bother to|no reason to) (move|push|bring forward|reschedule) ({r_name}|{r_it}) to {r_clock} after all(, thanks|, it's back to normal|)
  (never|never ever) (pause|delete|stop|remove) {r_recipe}
  (keep|leave) {r_it} (as it is|as is|alone|the same|how it is|where it is)
  keep {r_recipe} ({r_thanks}|)
  (leave|keep) {r_it} (paused|off|on hold)
  keep reminding me about (the|) {r_name}
  {r_recipe} (is fine|is perfect|can stay|stays|is good as it is|is really useful|works great|shouldn't be deleted|doesn't need changing)
  I (still need|still want|love|like|rely on) {r_recipe}
  I (was going to|thought I'd|nearly|almost wanted to|was about to) (pause|delete|cancel|move) {r_recipe} but (never mind|I'll keep it|leave it|no|changed my mind)
  I (might|may|will probably) (pause|delete|change|move) {r_recipe} (later|some day|next term|at some point)(, not now|, but not yet|)
  (make sure|be sure) {r_recipe} (isn't|doesn't get|is not) (paused|deleted|changed)
  (I'm not|I am not) (asking you to|saying|trying to) (pause|delete|change) {r_it}
  (thanks for|thank you for|glad I have) {r_recipe}
  (don't|dont|do not) (undo|reverse) (that|it|anything)
  (please|) (don't|do not) (change|reset|replace|renew|delete) the (link|URL) (to|for|of) {r_list}
  (don't|do not) (delete|clear|empty) {r_list}
  (no|not) (pause|delete|change) {r_recipe} please
  (pause|delete|stop|cancel|remove|mute) {r_recipe}(,|...| -|.) (actually no|no wait|wait no|hmm no|on second thought|actually|no)(,|) (don't|leave it|keep it|never mind|forget that|leave it on|keep it going)
  (move|change) {r_recipe} to {r_time}(,|...| -) (actually no|no wait|hmm no)(,|) (don't|leave it|it's fine|never mind)
  (should I|shall I|do I want to|maybe I should) (pause|delete|stop|drop) {r_recipe}(?|...) (no|nah|no, better not)(,|.) (keep it|leave it|keep it going|I need it)
  I (was thinking of|considered|thought about|was tempted by) (pausing|deleting|stopping|moving) {r_recipe} but (no|I won't|I'll keep it|leave it|I need it|decided not to)
  {r_why}(,|) but (don't|do not|please don't) (pause|stop|delete|change) {r_recipe}
  {r_why}(,|) but (keep|leave) {r_recipe} (on|running|going|as it is)
  (don't|do not|please do not|never) (pause|stop|delete|mute) {r_recipe}(,|) (even|not even) (in the holidays|if I'm away|at weekends|over Easter|if I ask)
  (my flatmate|my friend|mum) (says|said|thinks) I should (pause|delete|stop) {r_recipe} but (I won't|I want it|no|I'm keeping it)
  {r_recipe} (has been|is|was) (a lifesaver|so helpful|brilliant|the best thing|really handy|saving me)(,|.|!|) (thanks|I'd be lost without it|don't ever remove it|I wouldn't dream of deleting it|long may it continue|)
  I (nearly|almost|would have) (forgot|forgotten|missed) (the|my|) {r_name} (last week|yesterday|on {r_weekday}|today)(,|) (good thing you reminded me|thanks for the nudge|lol)
  I (skipped|missed|ignored|slept through|forgot) (the|my|) {r_name} (last week|yesterday|this morning|on {r_weekday}) (lol|oops|but keep it|but I'll go next time|)
  (just checking|just so you know|to be clear|for the record)(,|:) {r_recipe} (stays|should stay|is staying|must stay) (on|at|) {r_kept}
  (I'm only asking|just curious|only wondering)(,|.) (don't|do not) (do anything|change it|pause it|delete it|actually do it)
  don't delete [rent](name_words)
  leave the [dentist](name_words) one as it is, [they didn't cancel after all](aside_words)
  Please make no alteration to the [exam board](name_words) reminder.
  [gym](name_words) is fine where it is
  dont chnage [tablets](name_words)
  [I'd be lost without it](aside_words), so never get rid of [bins](name_words)
  I was going to move [yoga](name_words) but nah, leave it
  please not remove the [visa](name_words) reminder, [is very important for me](aside_words)
  hands off [call gran](name_words)
  [7am](kept_when) still works for [running](name_words), no need to shift it
  keep [essay deadline](name_words). [I didn't get the extension](aside_words)
  delete [piano](name_words)... no, don't. Keep it.
  [The meeting is going ahead on Thursday as planned](aside_words), so the [senate](name_words) reminder may stand.
  no changes to [laundry](name_words) thx
  don't you dare bin [pub quiz](name_words)
  I never asked for [physio](name_words) to be moved and I don't want it moved
  [trash](name_words) is all good dude, don't mess with it
  hang on to the [passport](name_words) one, [I haven't sent it off yet](aside_words)
  the wording on [shopping](name_words) doesn't need editing
  kepp [choir](name_words) on [tuesdays](kept_when) like it is
  [false alarm](aside_words), [lab report](name_words) stays put
  On no account should the [pension](name_words) reminder be erased.
  no need to push [library books](name_words) back, [I'll drop them in tomorrow](aside_words)
  it's fine as it is, don't change anything
  [my friend said to make it later but I like it early](aside_words). [meditation](name_words) stays the same
  do NOT scrap [insulin](name_words)
  the [tuition](name_words) must to remain same, no touch please
  I'd rather you didn't reschedule [supervisor meeting](name_words)
  [thought about it overnight](aside_words) and I'm keeping [climbing](name_words)
  let [water plants](name_words) be
  neither [rent](name_words) nor [council tax](name_words) should be deleted
  dont delet the [bus pass](name_words) one pls [i still use it](aside_words)
  [haircut](name_words) on [the 9th](kept_when) is correct, leave it there
  On reflection I shall retain the [bridge club](name_words) reminder unchanged.
  [timesheet](name_words)'s spot on, no faffing with it
  wait don't remove it, [I still need that](aside_words)
  [I moaned about it on Monday, I know](aside_words), but don't move [wake up](name_words)
  nothing wrong with [feed cat](name_words), keep as is
  shift [netball](name_words)? no, it's ok how it is
  make sure [mum's birthday](name_words) doesn't get wiped
  [schedule didn't change after all](aside_words) so no edits on [work study](name_words)
  not earlier, not later, [bedtime](name_words) is perfect
  I don't want to lose the [prescription](name_words) one. Leave it on the list.
  you needn't add any days to [swimming](name_words), [twice a week is plenty](aside_words)
  leav [parking](name_words) alone
undo: |
  undo
  undo that
  (undo|undo it|undo please|UNDO|undo!|undo this|pls undo|ctrl z|revert|revert that|reverse that|roll that back|go back)
  {r_oops} undo (that|it|)
  {r_please} (undo|revert|reverse) (that|it|the last change|what you just did|my last change|the last thing)
  (undo|revert|reverse|cancel|take back) (the|that|my) (change|pause|deletion|delete|move|edit|last step|save)
  undo (the change to|the pause on|deleting|what you did to) {r_recipe}
  ({r_oops}|) (put|change|move|set|switch) (it|that|{r_recipe}) back (how it was|to how it was|as it was|the way it was|to what it was|like before|to the old time|to the original)
  ({r_oops}|) (put|change|bring|get) it back ({r_thanks}|)
  ({r_oops}|) I (didn't|did not) mean (to do that|that|to delete it|to pause it|to save that|to change it|to delete that)
  (that was a mistake|I made a mistake|my mistake|wrong button|that was an accident)(,|.) (undo it|reverse it|put it back|take it back|undo|restore it|bring it back)
  I (deleted|removed|paused|changed) (it|that|{r_recipe}) by (mistake|accident)(, can I get it back|, bring it back|, undo|)
  (restore|recover|undelete|un-delete) {r_it}
  (can I|I want to|I need to) (get|have) (it|that|that one) back(?|)
  (I want|I need) it back
  (go|change|revert) back to (how it was|the old one|the previous time|the original|what it was before)
  (it was better before|I preferred the old time|the old one was right|I liked it how it was)(, change it back|, revert|, go back|)
  ({r_oops}|) (cancel|scrap|scratch|take back) that
  I take (that|it) back
  (I shouldn't have|I wish I hadn't) (deleted|paused|changed|saved) (it|that)
  ({r_oops}|) {r_why}(,|.| -|!) (can you|could you|please|just|) (put|change|set|switch|move) (it|that) back (please|how it was|to what it was|as before|)(?|)
  ({r_oops}|) {r_why}(,|.| -|!) (can you|please|just|) (undo|revert|reverse) (that|it|the change|)
  ({r_oops}|) (put|change|set|switch) (it|that) back(,|.| -) {r_why}
  ({r_oops}|) (undo|revert) (that|it|)(,|.| -) {r_why}
  ({r_oops}|) (I still need that|I needed that one|I do need it|I shouldn't have done that|that was the wrong thing to do|I regret that|I didn't want that|that was silly)(,|.|!) (put it back|bring it back|restore it|undo|can I have it back|get it back|reverse it) (please|)
  (Sorry,|Apologies,|I am sorry,|) (that was an error|that was my mistake|I did that in error|it was a mistake|is mistake|I acted too hastily)(,|.) (could you|please|would you kindly|can you) (restore it|reinstate it|reverse it|return it back|revert it|recover it|put it back as it was)(?|)
  ({r_oops}|) (can you|could you|please|pls|can we|is it possible to) (put|change|bring|switch|set) (it|that|that one) back(?|)
  ({r_oops}|) (bring|put|get) {r_recipe} back (please|as it was|)
  ({r_oops}|) (go back to|return to|I want|let's have|stick with|restore) (how it was|the old time|the old wording|the previous version|the original day|what I had) (before|after all|please|)
  ({r_oops}|) (the old time|the old wording|the original|the way it was|the previous day) (was better|was fine|was right|suited me more) (after all|actually|)
  ({r_oops}|) (ignore|forget|disregard|scrap) (that|that change|what I just said|the last bit)(,|.) (change it back|put it back|back to how it was|leave it as it was before)
  ({r_oops}|) I (didn't mean to|never meant to|shouldn't have|didn't want to) (save|pause|delete|change|move|confirm) (that|it)(, take it back|, undo it|, reverse that|)
  (make it like before|make as it was|return how it was before|please come back the old one|give back my reminder|cancel the last action|unsave that|unod|udno that|undooo|no no undo)
  undo that deletion, [I still need it](aside_words)
  put it back how it was
  I shouldn't have deleted that
  [oops wrong one](aside_words), bring it back
  Would you kindly reverse the change you have just made? [I was looking at last year's diary](aside_words).
  udno
  take back that pause, [trip's off](aside_words)
  no no no I didn't mean to bin [rent](name_words), restore it
  ctrl z
  please return like before, [I did mistake](aside_words)
  revert the last edit
  [my bad](aside_words), unsave that
  I didn't want that saved. Take it back.
  undelete [dentist](name_words)
  [turns out the class is still on Tuesday](aside_words), so undo the move
  can we pretend I never changed that
  that pause was a mistake, reverse it
  ah crap, roll that back
  The deletion was made in error. Please restore the reminder.
  go back to the old time, [the new one clashes with my 2pm](aside_words)
  don't make a new one, just undo the delete
  [cat walked on the keyboard](aside_words) lol undo whatever that did
  revret that change pls
  wish I hadn't scrapped the [gym](name_words) one, can I have it back
  is possible cancel my last action?
  the old wording was better, change it back
  yeah that's fine... wait no, undo it
  [I pressed yes too fast](aside_words), undo the save
  scratch that last change
  I spoke too soon in pausing it; please retract that.
  whoa I didn't mean delete! get it back
  undo what you just did to [bins](name_words), [I misread the council letter](aside_words)
  never should've moved it. back to how it was please
  [bloody autocorrect](aside_words). undo that edit
  recover the one I just removed
  one step back pls
  not what I wanted, reverse it
  [Sam says we ARE meeting Friday](aside_words), so un-cancel that
  I regret the last modification, make it as it was before
  undo the pause on [tablets](name_words), I never meant that one
  hold up, take that back
  Please disregard my previous instruction and put things as they were.
  that shouldn't have been saved, [I've already got one for it](aside_words), undo
  resurrect that reminder, [deleted it half asleep](aside_words)
  undo just the last thing, leave [rent](kept_words) alone
  can you unod the deletion
  [ugh, 6am was a terrible idea](aside_words). revert
  you deleted the wrong one, put it back
  rewind that mate
  it was right the first time, undo my change
  sorry, [I have confused the two reminders](aside_words), please annul the deleting
  any way to get back what I just erased?
  I take it back, I shouldn't have paused that
  [changed my mind already](aside_words), undo the rename
wrong_one: |
  ({r_oops}|) I meant {r_recipe}
  {r_oops} I meant the {r_name} (one|reminder)
  ({r_oops}|) wrong one(,|.| -) (I meant|it's|I wanted|it should be|) {r_recipe}
  ({r_oops}|) not (that one|that|this one)(,|.) (I meant|) {r_recipe}
  ({r_oops}|) not {r_spared}(,|, I meant| but) the {r_name} (one|reminder)
  ({r_oops}|) the {r_name} (one|reminder)(,|) not {r_spared}
  {r_oops} the {r_name} (one|reminder) (instead|)
  (that's the wrong one|you picked the wrong reminder|wrong reminder|not that one|wrong one)
  no(,|) the [other](name_words) one
  ({r_oops}|) I meant (the|) {r_name}
  ({r_oops}|) (I meant to|I wanted to|should have said) (pause|delete|stop) {r_recipe}(,|) not (that one|{r_spared})
  ({r_oops}|) (wrong one|wrong reminder|not that one|other one)(,|.|!| -) (I meant|it was|it's|I wanted) (the|) {r_name}
  ({r_oops}|) (it was|it's|that should have been) {r_recipe} I (meant|wanted)
same_again: |
  (and|also|plus|oh and) the {r_name} (one|reminder) (too|as well|)
  {r_recipe} (too|as well|also) ({r_thanks}|)
  (same|the same|do the same|same thing|likewise|ditto) (for|with|to) {r_recipe}
  (and|also) {r_name} (too|as well)
  (now|and|) do {r_recipe} (too|as well)
  (and|also|plus|oh and) the {r_name}
  (and|also|plus) (my|the) {r_name} (one|reminder)
  (same|ditto|likewise) {r_name}
  {r_name} (too|as well|also)
  n the [laundry](name_words) one
  same for [swimming](name_words)
  [yoga](name_words) too, [it's in the same building](aside_words)
  Kindly do likewise with the [faculty lunch](name_words) reminder.
  oh and [recycling](name_words)
  ditto [piano](name_words)
  [forgot about this one](aside_words), [protein shake](name_words) as well pls
  please make the same thing also for [German class](name_words)
  do that to [netball](name_words) too but not [physio](kept_words)
  smae with [parking](name_words)
  while you're at it, [book club](name_words)
  [I won't be here for that either](aside_words), so same goes for [choir](name_words)
  and [rent](kept_words)... no not that, I mean and [wifi bill](name_words)
  [trash day](name_words), same deal
  cheers. now the [darts](name_words) one
  Leave [tablets](kept_words). But [vitamins](name_words) can go the same way.
  can u do [flashcards](name_words) aswell, [exam was yesterday](aside_words)
  plus [bike lights](name_words)
  The same applies to [seminar prep](name_words), [the module having finished](aside_words).
  one more: [meal prep](name_words)
  might as well do [stretching](name_words) too, [no gym means no stretching](aside_words)
  don't forget the [bus pass](name_words) one, same thing
  repeat that for [lab log](name_words)
  [ha that was easy](aside_words). [ironing](name_words) next
  what you just did, do it to [water plants](name_words) also
  (n|&|+|an|nd) the {r_name} one
test: |
  (test|try|try out|preview|simulate|trigger|fire|dry run) {r_it} (now|)
  {r_please} (test|try out|do a test of|do a test run of) {r_recipe}
  (run|send|fire|set off) {r_it} (now|right now|once now) (as a test|so I can see it|)
  (send me|give me|show me) a (test|sample|preview) of {r_recipe}
  (test it|test that|give it a try|run it now)
  (check|see) (that|if) {r_recipe} works
runs: |
  (did|has) {r_it} (run|fire|go off|fired|gone off|been sent) (today|yet|this morning|yesterday|)(?|)
  (show|list|what are) the (recent runs|history|log|last runs) (of|for) {r_recipe}
  when (did|does|will|is) {r_it} (last run|go off|next fire|due next|come|set for)(?|)
  (what time|what day|when) is {r_recipe} (set for|at|on|)(?|)
  (is|was) {r_it} (paused|still on|running|active|deleted|still there|on hold|saved|set up)(?|)
  (did you|have you|did I) (pause|delete|change|paused|changed|save|move) {r_it}(?|)
  why (didn't|did|is|was) {r_recipe} (run|fail|paused|stop|not come)(?|)
  what does {r_recipe} (say|do)(?|)
  (is|isn't) {r_recipe} (on|at) {r_time}(?|)
  what (happens|would happen) if I (pause|delete|change) {r_it}(?|)
  (if I|will it, if I) (pause|delete) {r_recipe}(,|) (can I get it back|is it gone|will I lose it)(?|)
  (recent runs|run history|show failed runs|recipe history)
  (what would happen|what happens|what will it do) if I (paused|deleted|stop|removed) {r_recipe}(?|,) (just asking|don't do it yet|only curious|not saying I will)
  (is it possible|would I be able|am I allowed) to (pause|delete) {r_recipe} (later|some day|in the summer|if I need to)(?|) (not now|just wondering|)
list: |
  (what|which) (reminders|recipes|automations|alerts) (do I have|have I got|are set|are active|are paused|did I set up)(?|)
  (show|list|view|see|display|show me) (my|all my|all|the) (reminders|recipes|automations|alerts) ({r_thanks}|)
  {r_please} (show|list|see) my (reminders|recipes)
  my (reminders|recipes|automations)
  (what have I set up|what's scheduled|what am I subscribed to|what's left|what do I have now|how many reminders do I have)(?|)
  (do I have|have I got|are there) any (reminders|recipes) (set|for tomorrow|left|)(?|)
renew: |
  (give me|I need|can I get|can I have|generate|make) (a new|another|a fresh|a different) (secret|webhook|hook|secret webhook) (URL|url|link|address) (for {r_recipe}|)
  (my|the) (webhook|secret|hook) (URL|url|link|address|token) (leaked|got out|was exposed|is public|has been shared|is compromised|ended up on GitHub)(, can I get a new one|, replace it|, please reset it|)
  (reset|renew|rotate|revoke|regenerate|replace|change) (my|the) (secret|webhook|hook) (URL|url|link|token) (for {r_recipe}|)
  I (lost|accidentally posted|pasted|committed|shared) my (webhook|secret) (URL|link)(, I need another|, give me a new one|)
  (I need|give me) (another|a new) (secret|webhook) (url|URL) for {r_list}
  new (secret|webhook) url
show_lists: |
  (show|see|open|download|export|get|show me) {r_list}
  (show|see|where are|what are|show me) my (lists|archives)
  my (lists|list|archive)
  (give me|send me|what's|where is|I need) the (link|URL|download link) (to|for|of) {r_list}
  (give me|send me|what is) the link (to|for) my (new|fresh|change log|reset|other) list
  (where can I|how do I|can I) (download|find|see) {r_list}(?|)
renew_list: |
  (new|a new|another|a fresh|a different) (link|download link|url) for {r_list}
  (give me|I need|can I have|make) (a new|another|a fresh) (link|download link) (for|to) {r_list}
  (reset|renew|rotate|revoke|regenerate|replace|change|disable) the (link|download link|URL) (to|for|of) {r_list}
  {r_list}'s (link|url|address) (leaked|got out|was shared)
  the link to {r_list} (leaked|got out|was shared by mistake)
  (I want|give me) new links for (all|both) my lists
delete_list: |
  (delete|remove|erase|clear|empty|wipe|bin) {r_list} ({r_thanks}|)
  {r_please} (delete|get rid of|throw away|remove) {r_list}
  (get rid of|delete) (my|the) list ({r_thanks}|)
  (delete|remove|clear) (all|both|all of) my lists
  I don't (need|want) {r_list} any more
create: |
  {r_request}
other: |
  {told_problem}
  (right|ok|anyway|so|now)(,|) back to (the {r_noun} one|my reminder|the {r_noun} reminder|that|the draft)
  how do I (stop|pause|change|delete|move) my (email|wifi|printing|timetable|password|laptop) (going to junk|dropping|from syncing|in Outlook|on Blackboard|updating)
  {help_question}
  {r_elsewhere}
  (yes|no|ok|okay|yep|nope|sure|yes please|no thanks|alright|fine|maybe)
  yes
  no
  ok
  (yes|yeah|ok|yep)(,|) (save it|do it|go ahead|that's right|confirm|I'm sure|please do)
  (thanks|thank you|cheers|great thanks|perfect|brilliant, thank you|that's all|bye|hello|hi there|cool|nice one)
  (thanks|great|perfect|lovely)(,|!) (that's all|that's it for now|see you|that helps|bye)
  (that didn't work|it still doesn't work|it worked|that fixed it|still broken|I tried that|it stopped again|what about my mac|on my phone instead|I meant on Windows|no, it's an iPhone|it's a laptop not a desktop)
  (it stopped working|it started|it happened|it broke|it was fine) (yesterday|on {r_weekday}|at {r_clock}|this morning)
  (never mind|nvm|forget it|carry on|hmm|what?|I don't understand)
  (yes|yeah|ok|yep)(,|) (that's it|perfect|thanks|that's fine|go on|please change it|sounds good)
  (that solved it|that worked thanks|sorted|all good now|it's back|it came back on|it works again)
  (perfect|great|good|lovely|fine|ok good)(,|) (then|so|) (please|) (save it|save that|go ahead|confirm it)
  (yes please|please do|go for it|do that|that's it|correct|exactly|that's the one|sounds good|ye|yh|yep ta)
  {long_problem}
