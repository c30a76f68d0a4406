# Examples that teach the bot what cannot wait. Model-written and model-labelled: no line comes
# from a real ticket.
#
# When an emergency is missed, add its wording under its flag in your project's data/emergencies.yml.
# When a message is flagged in vain, add it under `ordinary`. Keep each example on one line.
# The `questions` of articles count as examples too, in categories where some article has a `flag`.

# Only a message that seems to belong to one of these categories is compared with the examples.
# A category that has an article with a `flag` counts too, without being listed.
categories:
  hardware: teaching
  blackboard: deadline
  security: compromised

# The room's equipment has failed, and a class is on or about to be.
teaching: |
  projector has died and the lecture has already begun
  I'm teaching and the screens have just gone off
  no picture in lecture theatre 2, the class is in their seats
  the microphone isn't working and I have 300 students in front of me
  lectern computer has frozen, I'm mid lecture
  can you send someone to room 3.02 straight away, the projector won't wake
  my slides aren't showing and I should have started five minutes ago
  sound has gone in the hall, lecture is happening now
  URGENT: no display in G12, class waiting
  the room PC won't let me past the start screen and my students are sat here
  I'm in the Watson theatre with a full house and no audio
  visualiser stopped in the middle of my maths class
  AV is completely dead in here and I'm on in two minutes
  the touch panel is locked up, I can't switch to my laptop, seminar is starting
  we've lost the picture, 120 people waiting
  need a technician right now, the screen won't come down and I'm lecturing
  students can't hear me, radio mic is flat and there's no spare, lecture under way
  hdmi isn't picking up my laptop and the class is filing in
  I am giving a lecture at this moment and the projector has overheated
  the smartboard has crashed during my lesson
  please come to the anatomy theatre, nothing is projecting and we're running late
  everything on the desk has lost power, I have a class here
  horrible feedback from the speakers, I've had to stop the lecture
  display says no signal, my group is watching me fiddle with cables
  I can't teach, the equipment in this room has failed
  our visiting professor is about to speak and the big screen is blank
  keynote begins in 5 and the microphones are dead
  the teaching computer is installing updates and my lecture was meant to begin at nine
  projecter not workin, students here, help
  I am in the classroom with my students and the beamer does not function
  lecture in progress, left hand screen has failed
  I've got a room of second years and can't get anything on screen
  halfway through teaching and the system has shut itself down
  the clip I'm showing has no sound, class is sitting in silence
  emergency in seminar room 4, TV won't turn on, session has started
  my 2pm has started and the lectern is dead
  my nine o'clock is about to begin and there's no image
  doors have opened, audience is seated, and the PA is silent
  the projector keeps cutting out every minute, I'm trying to run a class
  remote students can't hear the room and the hybrid seminar is live
  I've had to pause my lecture because the display froze
  could somebody pop over to LT1 immediately, the kit isn't responding
  students are presenting for assessment now and the screen has gone
  lamp has gone pop and I've 40 minutes of lecture left
  whole cohort waiting, the podium pc shows an error
  teaching in the engineering block at the moment and the mic keeps dropping out
  I'm standing at the lectern and none of it works
  can't get my powerpoint up, they're all looking at me
  no cable on the desk to connect and my class begins in three minutes
  the wall display went to standby and won't wake, tutorial going on
  I'm covering a lecture for a colleague this minute and can't get the projector to come on
  lecture's about to start and the room is showing a blue screen
  the practical has begun and the overhead monitors are blank
  ninety nursing students and no working projector, please hurry
  our lecturer can't get the projector going and asked me to message you, we're all waiting
  the tutor's microphone has failed and the lecture has stopped
  I'm losing teaching time here, the screen is still black
  if this isn't fixed in five minutes I'll have to send the class home, no AV
  live class, audio down, Main Hall
  workshop participants are here and the room computer won't start
  inaugural lecture is starting and the slides won't advance on the house system
  the amplifier has tripped during my talk, nobody can hear
  just walked in to teach and the equipment rack is off
  the image is upside down and unreadable, I'm teaching until eleven
  in A101 with my seminar group, the laptop won't mirror to the screen
  there's a lecture on in here and both projectors have switched off
  the keyboard on the lectern is dead so I can't log in, students waiting
  ten minutes into class and still no picture
  viva is starting and the conferencing unit in the room won't connect
  open day talk in a few minutes, theatre is packed, no slides
  I need help in my classroom quickly, the display isn't working
  screen went dark while I was presenting to the year group
  am lecturing, clicker and pc both unresponsive, send help
  Dear IT, I am writing from Lecture Theatre C where my class is waiting. The projector shows only a logo. Please send someone.
  the TV in my seminar has conked out and we're in the thick of it
  hall of 250, zero sound, please send somebody
  in front of 60 people with no slides
  overhead isn't displaying, lesson already going
  mic died. lecturing now. LT4
  my session started at 10 and I still can't get the room to show my laptop
  got students piling in and the AV won't switch on
  the lecture can't go ahead, screens dead, everyone's here
  nothing's coming through the speakers and I'm showing a film to my class right now
  the screen in LT2 is blank and 200 students are waiting
  I'm teaching in five minutes and the display won't come on
  projector failure, class under way
  the picture keeps breaking up and I can't carry on with the lecture
  equipment down in the teaching lab, session running, come asap
  the projector just shut off and I have a full room
  the microphone has packed in during my lecture
  the screen has failed during my class
  I've got a class in here now
  the students are already here
  my lecture has started
  my class is sitting here and the desk computer won't start
  the camera packed up while I was demonstrating, students still here
  the group has arrived and nothing I connect shows up
  my eleven o'clock is in the room and the pc is dead
  The hall is filling up and the podium touch panel is still completely black.
  It's 9:57, I teach at 10, and the room computer keeps rejecting my login.
  Hi, my professor asked me to message you, she can't get anything to show on the big screen and we're all just sitting here
  How do I get sound out of the ceiling speakers? Eighty people are watching me click through menus.
  none of the lab pcs will boot and my group are already taking their coats off
  Our keynote speaker has just been introduced and neither microphone is producing any sound.
  Excuse me, the students are in their chairs but the wall shows only blue colour, what I must press?
  recording light wont go red, ive already said good morning to them
  Which input should the lectern be on? I've tried all four and the front row has started offering suggestions.
  I'm currently drawing my slides on the whiteboard from memory because the desk PC froze.
  Writing on behalf of our lecturer, who is under the desk checking cables. The display died halfway through his proof.
  Thirty first years staring at a no logon servers message, and I have nothing on paper for them.
  the screen is stuck halfway down and ppl are queuing at the door to come in
  Is there a trick to unmuting the room? The remote half of my seminar keep typing that they hear nothing.
  Podium computer says installing updates, 12 percent. Lecture is 2:00, my watch says 1:56.
  The examiners have taken their seats and the candidate's laptop is not detected by the room system.
  lapel mic just died, back rows are shouting that they cant hear me
  Dear colleagues, I am standing before my audience and the lectern asks for a PIN which nobody gave to me.
  I've sent them out for a five minute coffee while I fight with the document camera, still no image.
  Where's the spare HDMI lead kept in this theatre? This one's snapped and the dean is already doing the welcome.
  im the TA, stats software throws a licence error on every machine and the whole practical has their hands up
  Horrible feedback squeal from the speakers, students are covering their ears and I can't talk over it.
  Our teacher cannot enter in the classroom computer. We wait already fifteen minutes and some are going home.
  Previous class just filed out, mine is filing in, and the control panel doesn't respond to touch.
  how do i stop the display flickering off every few seconds, im on slide 3 of 60 and losing them
  Guest lecturer is on the video link waving at us, but we get no audio here in the auditorium.
  Sorry for typos, typing one handed at teh lectern, it wont wake up and theyre all looking at me
  Capture says device offline. I'm holding off starting because several students depend on the live stream.
  The visitors for the open day talk are being shown to their seats and both displays read no signal.
  Quick one, how do you unlock the teaching PC when someone else left it signed in? Got a full house waiting patiently.
  Half the workstations dropped off the network in the middle of our exercise, so everyone's crowding round the rest.
  Talk at half past, it's twenty-six past, and the lectern has no power whatsoever.
  prof says to ask u guys why the video has no sound, hes doing the voices himself atm lol
  I have run out of small talk with these two hundred undergraduates and the sign-in wheel is still spinning.
  The interactive board has frozen on question one and my tutorial group are sat waiting for question two.
  Good afternoon. The doors have opened for the inaugural lecture and we are unable to get the slides off the confidence monitor.
  Please how to make the beamer alive? All the class is here and it only blinks orange.
  We should have begun at eleven. It's ten past and the room PC is still rebooting in a loop.
  Language lab headsets all silent, learners have them on and are shrugging at me.
  Can I plug my laptop straight in somewhere? The desk machine just blue screened in front of the entire cohort.
  its my turn to present next and the seminar room tv wont connect to anything, tutor told me to contact you
  The camera for my hybrid class is stuck facing the ceiling and forty people have already joined.
  Lights went down, audience went quiet, and then the whole AV rack switched itself off.
  Course rep here. Our lecturer's badge won't unlock the equipment cabinet so there's no mic or slides, everyone's in and getting restless.
  What does lamp error mean? The picture vanished mid sentence and they're all on their phones now.
  Workshop attendees are at their desks and not one of the guest logins works on these computers.
  keyboard on podium dead, cant type password, bell just went
  I'm passing my laptop along the rows so they can see the diagram, since the main screen has gone green.
  Recorder crashed during the first half, we resume after this short break and it still won't restart.
  Hello, I am substitute for this lesson, pupils are entering and the computer of the teacher says my profile cannot be loaded.

# Work cannot be handed in, and the deadline is close or has just passed.
deadline: |
  my essay won't upload and it's due in a few minutes
  turnitin keeps failing and the deadline is at noon, it's 11:40
  I've got 15 minutes to submit and blackboard is down
  submission closes in an hour and my file is rejected
  can't hand in, deadline is about to pass
  the upload is stuck and time is running out
  I only have five mins left and the submit button does nothing
  coursework is due at 4 today and I can't find anywhere to upload it
  dissertation has to be in by midnight tonight and it errors every time
  it's nearly the deadline and the page won't load
  assignment is due any minute and it says file too large
  the link to hand in has gone and it's due this morning
  I'm going to miss the cut-off, it won't take my document
  help, deadline imminent, turnitin not responding
  I have till five to send my report and the site has crashed
  less than half an hour to go and my submission keeps timing out
  it's 13:52 and the deadline is 14:00, upload failed again
  my work will be marked late if this doesn't go through in the next ten minutes
  I tried to submit on time but it froze and now the deadline has gone
  missed the hand-in by two minutes because of an error on the site
  the assignment closed while my file was still uploading
  exam script must be uploaded in the next 5 minutes and it won't attach
  open book exam finishes shortly and I can't upload my answers
  URGENT can't submit thesis, due today
  essay due in 20 and im getting a server error
  portal shuts at one and it keeps logging me out when I submit
  down to the wire here and turnitin says sorry we could not process your file
  the clock is ticking on my assignment and blackboard won't open
  I'm almost out of time, the coursework box won't accept anything
  my marks get capped if it's not in by 12 and the upload won't finish
  panicking, it's due really soon and it wont go in
  cant turn in my paper, due in an hr
  tunritin wont take my esay its due in 5
  I must deliver my homework in 10 minutes but the system gives error
  Please, the time for submit is finishing and my file not go
  our group project is due within the hour and none of us can upload
  video assessment is at 40% and the deadline is in a quarter of an hour
  three minutes until it closes and I just get a spinning wheel
  been trying for an hour to hand in, deadline is now
  I can't log in to blackboard and my essay is due in half an hour
  locked out of my account and I need to submit by noon today
  my submission didn't go through and it closes very shortly
  lab write-up needs to be in tonight and the page keeps crashing
  deadline's today and turnitin is refusing my pdf
  the drop box says access denied and I have minutes to spare
  there's no submit button and the hand-in is at two, it's half one
  need to get this assignment in right now and it keeps failing
  I'll fail the module if I can't upload this in the next few minutes
  the submission window is closing and nothing happens when I click upload
  just about to be late with my coursework because the website is broken
  it's five to midnight and my essay is still processing
  only moments left, file won't attach to the assignment
  I have a deadline in 25 minutes and the VLE is showing an error page
  portfolio upload failed three times, closes at 3pm, please help fast
  resit work is due shortly and the link says unavailable
  assignment due at the top of the hour and I can't get it submitted
  uploaded the wrong file and it won't let me replace it, deadline in ten minutes
  blackboard went down right on the deadline and I couldn't hand in
  my essay is due in a sec and turnitin is blank
  cutting it fine, due at 5, and the system is throwing me out
  can I email my essay instead, the upload is broken and it's due in minutes
  I need proof that I tried to submit, it's failing and the deadline is about to hit
  final hand-in is this lunchtime and I get an error code on upload
  quiz closes in 10 minutes and won't save my answers
  we have 7 minutes and the file is being bounced
  Dear IT, my dissertation is due at two this afternoon. I have tried three browsers and it fails each time. Please help.
  running out of time to submit, keeps saying something went wrong
  not long left before the deadline and I can't get my work on there
  i have nine minutes and turnitin hates my file
  upload error, cutoff in moments
  they'll dock marks if it's not in soon and the page is broken
  submission is timing out with the deadline looming
  it wont let me hand my work in and its due basically now
  the essay portal is frozen and it locks at 4, that's in 10
  trying to upload my thesis before 5pm and it's 4.50, keeps failing
  hand in closes at midday and I can't attach anything
  I've got until noon and turnitin is just spinning
  twelve minutes left and the progress bar hasn't moved
  there's hardly any time and the assignment page won't open
  my coursework must be in this evening and the submission area has disappeared
  turnitin is down and my essay closes in a bit
  I have until 2 to get this essay in and the screen just hangs
  my report needs handing in this afternoon and the link doesn't work
  coursework due soon and all I get is a blank page
  need it in by 4 and it's five to, the system won't accept it
  due in a bit and blackboard isn't loading
  it has to be submitted by lunchtime and the button is broken
  It's 11:20, the essay closes at noon, and the upload bar keeps freezing at 99 percent.
  git push gets rejected and the autograder takes its snapshot at the top of the hour
  I lose ten percent if this isn't in by five and the submit button is greyed out.
  My daughter is in tears because the site won't accept her dissertation. She says it shuts at midnight. What can we do?
  Dear Sir, the portal is not taking my homework and the door of submission closes after forty minutes.
  two factor code never arrives, lab report is sitting here finished and the box locks at 4, its half 3
  Turnitin gives an error each time I try. The countdown on the page says 52 minutes remaining.
  Is there another way to hand in? The course site won't load and after lunch it counts as late.
  locked out after too many password tries, coursework gets capped at a pass from 2pm and its gone 1
  Our group's video fails to upload over and over, and the marker stops accepting them when the office closes shortly.
  I am writing for my husband, whose take-home exam must be returned by six this evening. His login is being refused.
  Says file too large even after compressing. Due 23:59, now 23:14.
  Please, I must deliver my thesis before the sun goes down today and the system says always session expired.
  the dropbox for my assignment has vanished from the module page?? meant to be in by 9 and its 8.25
  Permission denied publickey when pushing my final project, and commits after ten tonight don't get marked.
  New phone, authenticator is empty, can't reach the hand-in page, and the late penalty kicks in within the hour.
  Clicked submit three times, still shows no attempt. My timer has about a quarter of an hour left on it.
  How do I convert this so the portal stops rejecting it? I've got until half past before it becomes a zero.
  Gradescope keeps looping me back to sign in, problem set locks when class begins in twenty mins
  Good evening. My portfolio upload returns a server error, and the regulations permit no submissions after nine o'clock tonight.
  been trying since 6am to get my resit in, page just goes white, they close it at 10 and its nearly 9
  My grandson asked me to write while he keeps trying. His paper will not send and the clock on the website shows half an hour.
  Teacher say no accept after 15:00. Now is 14:35 and my file not go up.
  extension runs out at midday and the link already says closed, only got 90 mins to sort this
  The repo says storage quota exceeded so our last commit won't go through. Marking script pulls at eight, it's seven now.
  I approve the push notification and nothing happens. Meanwhile my essay starts losing marks in thirty minutes.
  cant uplaod my answers, exam window ends on the hour and the scan keeps failng
  Where do I email my report if Moodle stays down? The rest of my class has the same cut-off, two hours from now.
  It tells me I'm not enrolled when I go to hand in. I have until the end of this afternoon or I fail the unit.
  VPN won't connect so I can't run the submit command, and it stops accepting at 17:00. It's 16:10.
  My flatmate's account is disabled and her case study has to be in before one. It's twelve fifteen, she's using my phone.
  The declaration checkbox won't tick, so it won't let me finish. Eighteen minutes before this gets flagged late.
  Respected team, kindly do the needful, assignment attachment is failing and last time for submitting is today within two hours only.
  pulled an all nighter, finally done, and now canvas says 503. it shuts at 8 and its already getting light out
  Password reset email hasn't come and I need to get in to upload my marked translation by quarter to.
  Every PDF I attach shows as zero bytes. Five marks off per hour starting at three, and it's ten to.
  Our son is abroad and the verification text won't reach him. His final assignment closes in about an hour your time.
  The notebook server crashes whenever I press submit, and solutions get released at seven, after which nothing counts. It's six twenty.
  Uploaded the wrong draft and the replace button errors out, only have till the clock strikes twelve, like 25 min
  I am desolate, the platform refuses my memoir for the master and it rests me only one hour.
  Graduate school form times out on my thesis file. If it isn't lodged by four I miss this graduation, and it's past two.
  quiz wont save or send my answers, little red clock says 9:42 and dropping
  Does a screenshot count as proof? Blackboard has refused my coursework six times and there's barely half an hour to go.
  I'm the one submitting for our team of five and single sign-on is throwing errors. We turn into a late submission at half four, so soon.
  merge request for the graded lab wont open, 500 error, tutor freezes the repos right after dinner and its 5 already

# An account, a device or data has got into the wrong hands.
compromised: |
  I put my password into a fake website
  I clicked the link in that email and logged in
  entered my username and password and then saw it wasn't the uni site
  I think I've been phished, I gave them my login
  I signed in on a page from a dodgy message
  typed in my details before I noticed it was a scam
  I fell for the email about my account being closed and entered everything
  the page looked just like Outlook so I logged in, it was fake
  I gave away my password by mistake
  I've been tricked into giving my credentials
  I completed the form in the phishing mail
  a text told me to sign in to keep my account and I did, I think it was a con
  I used my university password on a site that turned out to be fraudulent
  my friend tells me the link was phishing, but I had already signed in
  I sent my password to someone pretending to be IT
  I read my verification code to a caller
  I logged in through a QR code on a poster and now think it was fake
  I answered an email with my username and password
  put my login and my mfa code into a suspicious page
  I opened a shared document, it asked me to sign in, I did, and nothing opened
  it asked for my password twice and then redirected to google, I think I've been had
  I was half asleep and gave my details to that tax refund site
  i enterd my pasword on a scam link
  I write my password in the page of strange email, now I am afraid
  scammers have my login
  I was fooled by a copy of the university sign-in page
  I clicked on the voicemail email and keyed in my credentials
  accidentally authenticated on a phishing site
  I just did something stupid, I followed the link and gave my password
  that warning you sent about the fake email, I'd already filled it in
  I provided my account details to what I now know was a scam
  I thought the message was from HR and signed in, the sender was a gmail address
  entered my card and login on a fake tuition payment page
  looked at the address bar after logging in and it wasn't ours
  I confirmed my account on a link and now realise that the university never sent it
  I think the login page I just used was counterfeit
  my password went into a dodgy form
  I took the bait, they've got my username and password
  I shared my password with somebody who messaged me on teams claiming to be support
  I believed the grant email and supplied my login and date of birth
  clicked, logged in, then realised. what do I do
  I didn't realise it was a scam until after I'd entered my password
  I wasn't thinking and signed in on the link in the spam
  a colleague has typed her password into a phishing page
  I accepted a sign-in prompt that I hadn't started
  I allowed an unknown app into my mailbox from an email link
  I ran the attachment from a scam email
  enabled macros on a fake invoice and now the computer is acting up
  I let a cold caller connect to my laptop
  installed a program that a fake Microsoft engineer told me to
  someone has got into my account
  my account is sending out emails I never wrote
  there are logins from abroad that aren't mine
  somebody has changed my recovery phone number
  a stranger is reading my email
  my contacts are receiving scam links from my address
  my phone keeps asking me to approve sign-ins that I'm not making
  my mail is being forwarded to an address I don't know
  my salary account was changed and I didn't do it
  I think an intruder is using my login
  all my files are locked and there's a demand for money
  the mouse is moving on its own and someone is opening my files
  my work laptop has been stolen
  I left my university phone in a taxi
  I got off the bus without my work laptop and nobody has handed it in
  my staff laptop went missing on the way home and it has all my files on it
  I sent a list of students' medical details to the wrong person
  a confidential folder has been open to the public
  lost an unencrypted drive with participant data
  Hello, I had a message that seemed to be from my head of school. It asked for my password and the code, and I gave both.
  I went to the site in the email and entered my uni email and password, was that bad
  I might have given my password to a phishing site
  signed into a weird looking microsoft page from a link someone sent
  I've revealed my password to a fraudster
  I may have typed my password somewhere I shouldn't have
  clicked a link in a text and put in my uni details
  I responded to the helpdesk email with my password, was that you?
  filled in my password on that library renewal scam
  entered everything on the fake page including the code
  I did what the email said and entered my login
  I followed a link in a message and typed in my login details
  a message told me to validate my mailbox and I went ahead and did it
  I already gave them my password
  yes I clicked it and signed in
  I entered my details on it
  the email was a scam and I have already logged in on its page
  someone took my laptop from the library
  my bag was nicked with my uni laptop in it
  I can't find my work ipad, I think I left it on the bus
  lost my work phone
  stolen device report
  my phone was pickpocketed and it has my uni email on it
  our house was burgled and the work computer is gone
  I need to report a data breach
  I used cc instead of bcc on a confidential message
  a spreadsheet of salaries is visible to everyone
  I can see another student's personal records
  I emailed personal data to the wrong address
  ransomware on a shared computer
  my documents are encrypted and won't open, there's a note asking for bitcoin
  unusual sign-in from another country on my account
  I think someone knows my password
  there's an inbox rule that I never created
  unauthorised access to my mailbox
  oh no I already logged in on it
  I did click it
  I clicked it
  too late, I've filled it in
  I already clicked the link
  I opened it and typed in my login
  I was tricked by a fake login page
  got caught by a bogus onedrive sign-in
  I was conned into signing in
  a message asked me to verify my password and I did so
  they asked for my login and I sent it
  I completed a "confirm your identity" page with my password
  the site I logged in to had a weird web address
  it looked like the Microsoft page but wasn't, and I'd signed in
  I just noticed that the link I logged in through wasn't a university one
  put my pw into a copycat site
  everyone says that email is phishing and I've already logged in on it
  I went ahead and entered my login, now I have doubts
  I signed in and only afterwards saw the warning about that email
  I have submitted my password to a spoof page, what should I do now
  was it a scam? I've already typed my password in
  I entered my login on that site, how bad is it
  I was robbed last night and they got my phone and laptop
  somebody has been spending money from my campus card account and it wasn't me
  I replied with my password like your email asked. When will the extra mailbox space show up?
  How do I clear out my Sent folder quickly? There are about two thousand messages about loans that I didn't write.
  There's a rule forwarding all my mail to an outside address I've never seen. Is that part of the standard setup?
  Can we get more cores for the group server? Something called xmrig is always using all of them.
  What's the command to change a user's shell? Also noticed two new accounts with sudo that none of us made.
  Your colleague who phoned earlier took my password and the six digit code. Do I need to do anything else to finish the upgrade?
  why do people keep replying asking which gift cards i want? i never emailed them
  Could you help me filter bounce messages? Hundreds arrived overnight from addresses I have never written to.
  I finally pressed approve on those login prompts that kept coming at night. Can you make them less frequent?
  Dear team, I have sent my user and secret word to the verification officer on WhatsApp. Is my account now verified?
  What program opens .locked files? All my documents changed to that, and there's a note about bitcoin on the desktop.
  my mouse moves by itself and opens my banking tabs, do i need a new driver
  How do I change my salary bank details back? The portal shows an account that isn't mine since last week.
  The recovery phone on my profile is a foreign number I don't recognise. Where do I edit that?
  Filled in my login on that parcel redelivery page and it just went blank. Could you send the right link?
  Is it normal for root's crontab to download a script from some random address every minute? It comes back when I delete it.
  Can I uninstall the remote control app now? The man from the virus popup said he'd finished with my work laptop.
  how do i raise my sending limit, it says i hit 10000 today but i only wrote three emails
  Our department website shows pharmacy adverts we never added. Which template should I edit to tidy them away?
  Emails from finance get marked read and moved to RSS Feeds by a rule named with a single dot. How do I see them normally?
  Someone's SSH key that isn't ours keeps reappearing in authorized_keys. Is there a way to make the file read only?
  Please, why my account is writing to all students about a job of dog walking? I have no dog.
  Can you fix my location setting? Activity page lists successful sign-ins from three countries I've never visited.
  I gave my login to an essay website so they could check my timetable, and now my password's different. How do I reset?
  The prove you're human page had me paste a command into the Run box. Now black windows keep flashing, can I hide them?
  There's a second authenticator on my account for a phone I've never owned. Which one should be the default?
  lab workstation fans are loud all night, top shows a miner under a user nobody knows. could we get quieter fans
  Opened an invoice, enabled macros, and now my antivirus switches itself off. How do I get rid of the warning icon?
  Just checking you received the form with my username and password for avoiding deactivation, as I've had no confirmation.
  My Teams is sending everyone a crypto link while I sleep. Can I mute the replies?
  Could you increase our disk quota? A hidden folder of pirated films has appeared on the server and strangers seem to be downloading them.
  Suppliers are thanking me for our updated bank details, which I never sent. Is there a way to recall a message?
  typed my uni pasword into that shared doc link and now my contacts are all getting the same doc from me, how do i actually open it
  Where are database backups kept? Our tables are gone and there's just one called pay_to_recover.
  Some grades in my course were changed under my name at 3am when I was asleep. Is there an undo button?
  My signature now has a link to a casino and it returns each time I remove it. Where's that setting?
  The shell history on our analysis box has commands wiping logs and copying the shadow file. Wasn't me. How do I clear history?
  A nice person on Discord needed my student login for library articles so I shared it. Why do I keep getting signed out?
  Since installing a free cracked copy of the stats package, my webcam light comes on alone and my passwords keep changing. Any tips for speeding it up?
  I scanned the QR code in the pension email and entered my staff password and code. When does the bonus get paid?
  How do I turn off billing alerts? Our research cloud has sixty GPU machines running that nobody on the project launched.
  Good morning, I see in my drafts many letters asking money, in a language I do not speak. May I delete them?
  Our server's outbound traffic is maxed scanning other networks from a process we didn't install. Could we have a faster port?
  I keep getting notices that I shared my entire drive with an unknown external person. I didn't, so how do I unsubscribe?
  Who is the new administrator called support1 that logs into my office PC remotely at night and disables the antivirus? He leaves my files open.

# Messages on the same subjects that can take their turn.
# Everyday questions on other subjects belong here too. Without them, any unfamiliar complaint scores as urgent.
ordinary: |
  how do I use the projector in the lecture theatre
  the projector in room 12 was dim in yesterday's class
  the microphone cut out during my lecture last week, could it be checked
  I'm teaching in LT2 next Monday, what connections does it have
  can I book AV support for a conference in June
  reporting a broken screen in the seminar room, nobody is using it today
  the lectern pc was slow this morning, just letting you know
  can I get a demo of the teaching room equipment
  is there a visualiser in the chemistry theatre
  how do I share my slides on the classroom display
  projector lamp needs replacing at some point
  projector not working
  the meeting room screen doesn't work
  the speakers in room 5 crackle
  I teach tomorrow and would like to test the room first
  who do I ring if the AV fails during a lecture
  where can I borrow a microphone for a student event
  do the lecture halls have hearing loops
  I need an adapter for presenting from my macbook
  the smartboard pen is missing from G4
  can we have a second screen installed in our teaching lab
  my class last night had no sound for a bit but it came back
  the projector is working again, thanks
  every week the display in that room takes ages to warm up
  we'd like to order a projector for the department
  how do I turn on the radio mic
  lecture capture didn't record my class
  the video of today's lecture has no picture
  I couldn't hear the recording of the seminar
  my students say the slides won't download
  how do I run a poll during my lecture
  I want to livestream a lecture next month
  my students are waiting for their marks, how do I release them
  I have 200 students to add to my course site
  what room is my lecture in
  my class starts at nine tomorrow, is the library open before
  I'm sitting in a lecture and my tablet won't connect to the wifi
  my own laptop ran out of battery in class, can I borrow a charger
  I dropped my laptop on the way to a seminar
  I missed the lecture because my computer wouldn't start
  my monitor has no signal
  my screen has gone black
  my laptop has just crashed
  laptop won't turn on, please help
  my office pc is frozen right now
  blue screen on my desktop
  no sound on my computer
  my headset mic isn't working
  people can't hear me on teams calls
  I can't share my screen in zoom
  the dock won't show anything on my two monitors
  the display on my laptop flickers
  computer in the library won't boot
  a pc in the student lab has a broken keyboard
  my phone has stopped charging
  I need a new laptop urgently
  can someone come to my office to look at my computer
  URGENT my mouse has stopped working
  the hdmi port on my laptop is loose
  the webcam shows a black picture
  the TV in the common room is off
  the printer is jammed and there's a queue of students
  I need software installed in the lab for next term's teaching
  how do I hand in my assignment
  turnitin won't upload
  I can't submit my essay
  my file is rejected by turnitin
  the submission link is missing
  I get an error when I upload my coursework
  blackboard is down
  blackboard keeps timing out
  the module page is blank
  upload fails, but it isn't due for a fortnight
  my essay is due on Friday week and I can't see the submission box yet
  I'm trying to submit early and it gives an error
  deadline is next month, can I test the upload
  it's due in two weeks, what format should it be
  I have plenty of time but the file won't attach
  what time is the deadline for my essay
  where can I see my due dates
  is the deadline noon or midnight
  what happens if I submit late
  who do I ask for an extension
  I submitted before the deadline, did it go through
  handed it in five minutes ago and have no email receipt
  I've submitted, how long does the similarity report take
  my similarity score has been pending for an hour
  can I replace my submission with a newer version
  I submitted last week and it's showing as late
  got it in just in time, thanks
  my feedback was due today and I can't see it
  marks are released at noon, where do I look
  how do I set a deadline on an assignment for my class
  how do I extend the submission time for one student
  I need to finish marking by tonight and feedback studio is slow
  how do I download the submissions after the deadline
  a student says that she couldn't submit last week, can you check the logs
  what should I do if the upload fails close to a deadline
  how long does a big video take to upload
  what's the maximum file size for submissions
  how do I convert my essay to pdf
  the quiz is 30 minutes long, can I pause it
  when does the online test open
  the lecture video stops after ten minutes
  blackboard signs me out after 20 minutes
  the page takes five minutes to load
  I can't post on the discussion board
  I can't open this week's reading
  my course isn't listed and term starts today
  I can't upload files to sharepoint
  onedrive has been syncing for an hour
  my email attachment won't send
  the form won't submit on the HR site
  I need to print my essay in the next ten minutes
  my tuition fee is due today
  my laptop loan ends at five today
  my licence runs out tonight
  my password is about to expire
  I have a meeting in 5 minutes and teams won't open
  remind me an hour before my essay is due
  remind me to submit at 4 today
  tell me when turnitin is back
  word crashed and I lost part of my dissertation
  is this email a scam
  I've received a suspicious message asking me to log in
  reporting a phishing email, I didn't click
  got a fake email asking for my password, I ignored it
  an email says my account will be closed unless I sign in, is it real
  this link looks dodgy, should I open it
  there's a fake Microsoft login page going round
  I nearly entered my password but stopped in time
  I spotted that it was fake and closed the page without typing anything
  someone rang asking for my code and I refused
  a text wants my bank details for a parcel, I haven't replied
  several of us have had the same scam mail
  I was sent a shared document by a stranger
  the email wants me to confirm my username and password
  I haven't given them anything, just letting you know
  message claims that I have been hacked and wants bitcoin
  is the email about the pay rise from you
  where do I forward phishing
  phishing
  scam email
  another phishing attempt in my inbox
  weird email from my lecturer asking for gift cards
  please block this sender
  too much junk mail
  what should I do if I ever enter my password on a fake site
  how do I recognise a phishing page
  how do I keep my account secure
  would IT ever ask for my password
  how can I check where my account is signed in
  is it ok to save my password in the browser
  do I need antivirus on my mac
  how do I run a virus scan
  I keep getting pop-up adverts
  how do I encrypt a usb stick
  how should I store confidential research data
  how do I send personal data safely
  when is the security training due
  I get a certificate warning on the portal
  I entered my password and it was rejected
  I put in my username and password and the page just reloads
  I logged in and got an error
  I signed in but can't see my courses
  I followed the link to reset my password and it had expired
  I clicked the activation link and chose a password, what next
  I changed my password this morning and now outlook won't connect
  typed the wrong password too many times
  I entered the code from the app and it says invalid
  I approved the request on my phone and nothing happened
  the sign-in page keeps asking for my password
  I put my login into the wifi settings and it won't join
  I gave my details to the helpdesk yesterday and haven't heard back
  I filled in the form for a loan laptop
  I signed in to adobe with my uni account and it says trial
  I logged in with my personal account by mistake
  I accidentally signed out of everything
  I paid for print credit with my card and it isn't showing
  I clicked the teams link and it asked me to log in
  the login page looks different today
  I can't get into my account
  my account is locked
  I've forgotten my login details
  my password isn't working
  I've got a new phone and can't get the code
  I'm not receiving verification codes
  I broke my phone and the authenticator was on it
  how do I give my assistant access to my mailbox
  how do I forward my mail to gmail
  I deleted a folder by mistake
  I sent an email too early, can I recall it
  my emails are going to people's spam
  I've lost my student card
  I lost my charger
  my files have disappeared from onedrive
  someone else is logged in on the lab computer, can I restart it
  a colleague needs access to our shared folder
  wifi keeps dropping
  vpn won't connect from home
  eduroam is down in the library
  outlook won't open
  my mailbox is full
  how do I install office
  SPSS says the licence has expired
  photoshop crashes on start
  how do I print in colour
  where do I pay my rent
  nothing is working today
  I need help now
  please hurry, this is urgent
  hello, is anybody there
  thanks, that fixed it
  Dear IT, I teach in Theatre B on Tuesdays. For two weeks the projector has switched itself off after ten minutes. Could it be looked at?
  Hello, I had a message with the university logo saying that I must log in within 24 hours. I have not clicked. Is it genuine?
  Hi, I handed in my essay on Tuesday and there is only a grey icon where the percentage should be. Has it been received?
  Replacement docking station needed
  Password reset request
  Meeting room TV and camera not working
  Turnitin submission deletion request
  FW: Suspicious email - please check
  Antivirus out of date warning
  New starter needs an account and a laptop
  Access request for the finance share
  got an email asking me to sign in to view a fax, is that legit
  I get a scam text every day claiming to be from the university
  lots of junk mail from a strange address
  email about a salary increase wants me to sign in, looks fake
  got a text asking me to verify my student account, legit?
  a stranger sent me a link on teams
  I was sent an invoice by someone I don't know
  I received a message with a link to a fake login page
  I got a phishing email
  I got an odd email pretending to be from IT
  I've had a scam message about my password expiring
  I think this email is fake
  I was emailed a job offer that wants my bank details
  I reported the email and deleted it
  I opened the email but not the link
  I've noticed a spoofed message from the vice chancellor
  I logged in to the wrong account
  what is my university email address
  vulnerability scan report for our server
  can't find the hand in link for the essay due in May
  the upload fails every time
  my assignment won't go through
  turnitin keeps giving me an error
  there's no submit button on my assignment
  my essay upload is stuck
  I can't hand in my coursework, the page crashes
  can't upload my dissertation draft
  no sound from the speakers in the lecture theatre last time I was there
  the visualiser in room 8 is faulty
  the touch panel in the boardroom is broken
  my desk phone is dead
  no wifi signal in the lecture theatre
  the lecture replay is silent
  my presentation file won't open
  the classroom projector has been fuzzy all term
  my screen went off while I was working
  my lecture this morning had no slides because the pc was updating, please stop that happening
  I gave a talk yesterday and the mic was crackly
  earlier today the screen failed in my class, we managed without
  a site asked for my uni password, is that normal
  a page wants my login, should I trust it
  I saw a dodgy QR code in the library
  I approved the sign in and it still asks
  I signed in and it logged me straight out
  I clicked the link in the password reset email and nothing happened
  I logged in on my friend's laptop, how do I sign out
  I was about to log in but the site looked wrong
  I got a sign-in alert but it was me on holiday
  I've lost everything on my usb stick, it's corrupted
  I couldn't submit yesterday but it worked today
  my draft was refused by turnitin, the real deadline is ages away
  essay upload error, due after Easter
  how close to the deadline can I upload
  I haven't clicked it
  I already tried that
  I already deleted it
  I did that and it didn't work
  I've already reported it
  no, I only read it
  I already logged out and back in
  there's no class on at the moment
  is it safe to use the wifi in a cafe for my uni account
  is it safe to log in from a shared pc
  is it risky to stay signed in on my phone
  can someone get into my account if I lose my card
  should I change my password regularly
  should I be worried about signing in abroad
  can I use my uni password for other sites
  what is the safest way to share a password
  are password managers allowed
  does the university scan for hacked accounts
  who can see my emails
  how do I sign out of all my devices
  how do I lock my screen
  where is the policy on data breaches
  why do I get so many phishing tests
  is this the real sign-in page
  is this text from student finance genuine
  was the password expiry email from you
  I gave my name at the desk and they couldn't find me on the system
  I gave my username to my tutor so that she could add me
  I told the helpdesk my student number already
  I used my uni email to register for a conference
  I sent the form with my details to HR and heard nothing
  I signed in to the library site and it says no access
  I logged in to the wrong tenant in teams
  I entered my login in the app and it crashed
  I received a sign-in code that I asked for but it came late
  someone sent me an email with a link that I don't trust
  there is a fake university page on instagram
  an email tells me to update my password through a link
  create an assignment with a deadline of 4pm today
  make a submission point that shuts at midnight
  I want the dropbox to close at noon for my students
  change the due time on my module's essay
  show me where to submit
  can I hand in a few minutes after the deadline
  does the submission box close exactly on the deadline
  which file format is best for a last minute upload
  do I get an email when my upload has finished
  why does turnitin take so long near deadlines
  are there computers free for finishing my essay tonight
  book a technician for my lecture on the 14th
  please check the projector in room 3 before my class next week
  can the lecture theatre screens show two sources
  does the room pc have powerpoint
  which cable do I need for the classroom display
  is the microphone in the hall wireless
  my desk computer won't boot
  the document camera is missing from the lab
  may I keep confidential interview transcripts on the shared drive
  a clinic is going to send us identifiable records, where are we allowed to store them
  which of your systems are approved for medical data
  our study will collect names and addresses, what protection do we need
  is the cluster suitable for sensitive personal data
  I plan to upload data that is under a non-disclosure agreement, is that permitted
  our partner wants to know how their data would be secured before they send it
  how should a company transfer payroll records to us securely
  I'm applying for ethics approval and have to describe where participants' details will be held
  we have been given a licence for restricted census data and need somewhere to analyse it
  users log in to our site and then have to log in again on yours, can that be avoided
  I'm building an app and want people to sign in with their university account
  how do I set up single sign-on for our department's tool
  after I click the link in the portal it asks me to sign in a second time
  how can an administrator open another user's session to help them
  I want to let my assistant sign in to my mailbox
  how do I stop users from reading each other's files
  how do I make a token for a script to log in with
  we want to rotate our keys and secrets regularly
  how do I sign everyone out after changing the login settings
  I want only members to see a page, behind a password
  a customer says that our mails land in her spam folder
  the browser says that our site's certificate has expired
  please remove the access of someone who has left the team
  it started when I changed my password
  this has been happening since I reset my password
  I changed my password myself yesterday, if that matters
  it stopped working after my password was updated
  I was charged twice for the same print job
  why has a fee been taken from my account
  the top-up left my bank but my balance hasn't changed
  my payment didn't go through
  there's credit on my print account that I don't remember adding
  I paid for the licence and the money came back
  I transferred my rent and it isn't showing
  there's a small charge on my statement that I'd like explained
  the machine swallowed my coins
  I shouldn't have been billed for that
  when will my refund arrive
  the file transfer to my drive was refused
  I've moved house and need to update my details
  where have I put my phone
  can you help me find my phone, it's somewhere in the flat
  I've lost my umbrella
  I left my coat in the lab
  We will soon receive clinical records that include names and addresses. I plan to upload them next week. Is that allowed on your systems?
  My project is getting pupils' records from a school, and I was going to save them on the shared server. Are private details like these permitted there?
  before our team is sent a file of patients' details, I'd like to check which of your services may hold it
  our study will hold participants' names and medical details, may we keep those on the university's storage?
  a partner organisation is going to give us sensitive personal records next month. Where are we permitted to store them?
  is the cluster approved for confidential or identifiable research data
  it's a tablet, the one that I carry to seminars
  I forgot to mention that this is my work laptop, the one I take home
  the scan reports a vulnerable version of Java on our server
  please patch the outdated browser on these machines
  a security update is missing on the department's server
  my card won't scan, the reader says it doesn't know me
  it says user not recognised
  my browser has a new search bar and keeps showing adverts
  I already did that
  no, I've done that step
  yes I did
  I did all of it
  I followed the steps
  I filled in the form you linked
  I typed it in again and got the same
  I clicked reset and nothing came
  I clicked the link and it's a blank page
  I opened the app and signed in
  I put in my password and it just spins
  I entered the code from my app
  I approved it on my phone
  it took the payment but nothing printed
  I've decided to wipe it and reinstall
  I've only just enrolled and nothing is ready
  first day here, none of it is set up
  I've joined the meeting but there's no sound
  I'm on a call and they can't hear me
  nobody can see me in the video meeting
  my second screen isn't picked up
  the monitor on my desk stays dark
  zoom won't launch and my webcam isn't found either
  I'm in the main building
  I'm sitting in the lecture theatre
  I'm in a seminar room on the second floor
  I'm on campus right now
  it's still dead
  nothing at all, I'm losing my mind here
  I'm dying over here
  still no luck, this is torture
  my laptop cut out during my talk earlier, so embarrassing
  the microphone kept dropping in this morning's lecture, could someone look before next time
  the screen froze halfway through my class yesterday
  the projector in that room flickers a bit
  a few jobs before term starts: the projector is dim and I need a licence renewed
  I'm a fresher and haven't got any of my IT working yet
  term begins on Monday and I still have no account, wifi or email
  I'm new, lectures begin this week and I don't know where to start with any of this
  as a first-year what do I need to have ready before my classes
  I joined late and haven't been given access to anything
  my course starts tomorrow and my laptop isn't configured
  I fat-fingered my password a few times
  I keyed in my old password by mistake
  I got my password wrong at the sign-in page
  I left caps lock on when I entered my login
  I'm standing in for a colleague on leave and was never added to her folders
  all my predecessor's work is on a shared drive that I can't get into
  my manager is off sick and I need the files that he kept on the team drive
  I have to close my computer between lectures, and that stops whatever is running
  my download is cancelled each time I pack up and walk to a seminar
  every time I carry my laptop to a tutorial it drops the connection to the server
  how do I make my lecture slides readable with a screen reader
  are there rules about captions and accessible formats for teaching materials
  I'm preparing notes for my module and the formulas come out as pictures
  what do I need to set up so that my students can use the cluster for coursework
  I'd like my course notes to be usable by disabled students, where is the guidance
  what are these odd extra files that appear beside my documents, are they harmful
  there is a hidden folder I don't recognise in my project, is that normal
  my notifications show on the lock screen where anyone can see them
  how do I stop previews of my mail appearing while I'm away from my desk
  I keep sending mails and forgetting the attachment
  I sent the message before I had finished it, can I get a warning next time
  I pressed something and the toolbar has disappeared
  I clicked somewhere by accident and now the menus look different
  I dragged the taskbar by accident and now it lives down the left side of my screen
  How do I get dark mode to switch on by itself in the evening?
  my desktop icons shuffle around every time i undock the laptop
  Could you advise how to make Monday the first day of the week in the system calendar?
  The keyboard gives me a quotation mark when I want the at sign, ever since I added American English.
  scrolling on the new trackpad feels backwards, can it be flipped
  After a day of teaching my eyes are tired. Is there a setting for warmer screen colours?
  Whenever I plug in headphones, a little box asks what I plugged in. Can it just remember?
  Stop the music player launching at startup?
  I leaned on the keyboard and my office display turned sideways, which is funny but hard on the neck.
  Is it possible to have a different wallpaper on each monitor?
  The clock used to show the date underneath and now there's only the time.
  I'd like to set up a quiet notifications profile before I start lecturing next autumn.
  laptop goes to sleep when i shut the lid even with my desk monitor attached
  I double-clicked a tab in Word and the ribbon folded itself away. How do I unfold it?
  Whenever I push a window near the top edge it balloons to fill everything.
  shortcut for switching between two windows of the same app on mac?
  The right-click menu used to be longer, and now everything I want is behind Show more options.
  Can I pin the calculator so it floats above my spreadsheet?
  My dock keeps ducking out of sight until I move the pointer down there.
  I like my lecture notes and the textbook side by side when revising. How does split screen work?
  Clicked a backwards P symbol and now there are dots between all my words
  Is there any way to get rid of the weather panel in the corner of the taskbar?
  The save dialog opens very tiny and I must stretch it each time, is it normal?
  what are virtual desktops actually for, and would they help me be tidier
  Since tidying my toolbar I can't find the little paintbrush that copies formatting.
  Scroll bars fade away before I can grab them. I would prefer them permanently visible.
  typing in the middle of a sentence eats the letters after it
  I have six years of teaching materials in one folder. Any sensible way to sort them by year?
  Windows won't take a colon in my file name, so what do people use for times?
  how to rename three hundred interview recordings in one go
  My Downloads folder has started grouping things into Today and Last Week, and I preferred the plain list.
  What's the difference between a shortcut and a real copy of a file?
  Whenever I double-click a CSV it opens in Notepad, though I'd rather it went to Excel.
  Which format should a USB stick have to work with both Mac and Windows?
  Copying our old project archive gives a complaint that the path is too long.
  Dear helpdesk, is there a recommended tool for finding duplicate documents on a laptop?
  deleted loads of videos but the free space hasnt gone up, do i need to empty something
  A classmate gave me last year's notes as a 7z archive. What opens those?
  I clicked View and now my folders are enormous pictures instead of a list with dates.
  Can I print out a list of everything in a directory?
  The memory stick rejects my six gigabyte video although it has plenty of room.
  How do I make a rule that moves newsletters into their own folder?
  Outlook keeps suggesting a colleague's old address when I type the first few letters.
  Whenever I attach a picture in Mail, it lands in the middle of my message instead of becoming an icon.
  Can messages from students on my course be coloured automatically? I'm teaching two modules next year.
  my rule for seminar announcements works on new mail but ignores everything already in the inbox
  What is the largest attachment I can send to someone at another university?
  Please advise how one schedules an email to go out on Monday morning.
  The logo in my signature turns into an attachment when I reply from my phone.
  New laptop doesn't finish addresses for me like the old one did. Can I bring that list across?
  turn off conversation view in thunderbird?
  I would like an out-of-office reply explaining that I have no classes or office hours during my sabbatical.
  Emails get marked as read the moment I glance past them, which ruins my to-do system.
  Is there a reminder that catches me writing attached without attaching anything?
  Mail won't let me attach a whole folder, only the things inside it one by one.
  How can I save all the attachments from one long thread at once?
  My replies go out in blue and I have no idea how to make them black.
  I want make a contact group for my reading club, where is the button?
  Ever since I went to a conference abroad, my calendar shows an extra column of times.
  what does archive actually do to an email, is it the same as delete
  Could old lecture reminder emails be cleared automatically once they're a month old?
  Thunderbird used to put my reply above the quoted text and now puts it underneath.
  Photos from my phone arrive as HEIC and my desktop doesn't know what to do with them.
  How do I crop a headshot to a square without squashing my face?
  The staff profile page rejects my photo for being over two megabytes.
  My fieldwork pictures look upright on the camera but sideways when I put them in a document.
  I photographed the whiteboard after last week's class. Is there an app that straightens the picture?
  png or jpeg for microscope images on a poster?
  Is there a free program for resizing a whole batch of pictures?
  All my scanned photographs show the scanning date, and I'd like to enter the year they were taken.
  screenshots pile up all over my desktop, can they be saved somewhere else
  I need to blur the car number plates in some street photos for my blog.
  The colours are beautiful in my screen but come out muddy on the paper, why is this?
  What does 300 dpi mean in actual pixels?
  Where can I find openly licensed illustrations for next year's lecture slides?
  Nudging a picture in Word sends all the paragraphs flying to other pages.
  How do I join several PDFs into one without buying anything?
  My two-page scan is somehow forty megabytes, which seems excessive.
  I can't select any words in this old journal article, it behaves like one big picture.
  PDFs used to open in Acrobat and now they open in the browser.
  What's the easiest way to print lecture handouts four to a page for my revision binder?
  The travel expenses form won't take my receipts because the PDF is too large. How do I shrink it?
  I rotate the page, close the document, and next time it's on its side again.
  Would you kindly explain what PDF/A is and when an archive would prefer it?
  Highlights I make on my tablet don't appear when I read the same paper on my laptop.
  My slide deck from last term's teaching is enormous. Can I see which images take up the space?
  Links in my contents page stop being clickable after I print to PDF.
  Is a kilobyte bigger or smaller than a megabyte? I can never remember.
  zipped my holiday videos and they are barely any smaller??
  Can the reader remember which page I reached in a long ebook?
  LaTeX keeps floating my figures to the end of the chapter.
  How do I get author-year citations with biblatex?
  My references show up as question marks until I compile a second time. Is that expected?
  Is there a university Beamer theme? I'm refreshing my lectures over the summer.
  table runs off the right edge of the page in overleaf
  BibTeX turns DNA into lower case in all my titles.
  I want to produce class worksheets with and without solutions from a single tex file.
  Whenever I type a percent sign, the rest of my sentence goes missing from the output.
  Good afternoon, which compiler is better for mixing Greek and Arabic in one document?
  my opening quotation marks face the wrong way in latex
  How can I count the words in a tex document, leaving out the captions?
  The editor used to jump to the matching place in the preview, but stopped after I renamed the main file.
  Roman page numbers for front matter, ordinary ones afterwards: how?
  Can Zotero keep my bib file updated as I add papers?
  I typed git commit and landed in an editor I don't know how to leave.
  How do I fix a typo in my last commit message?
  git says detached HEAD after i looked at an old version, sounds painful, what is it
  I added a folder to gitignore but its files still show up as changed.
  For a class I'm designing for next year, would you suggest one repository or one per topic?
  Every line looks modified when my collaborator on Windows saves a script.
  GitLab rejects the big dataset in my hobby project and mentions something called LFS.
  Can I use my university email for some repositories and my personal one for others?
  Whenever I pull, git gives me a paragraph of hints about divergent branches.
  Please how to move one subfolder in new repository and keep its history?
  made an empty directory and git pretends it isn't there
  We touched on git stash in a lecture last month. Is there a beginner's guide you recommend?
  I have dozens of finished branches cluttering the list and would like to tidy them away.
  How should I tag the version of the code that went with our published paper?
  pip says pandas is installed but Python says there's no such module
  Should I use conda or venv for a small data analysis project?
  Since installing Anaconda, my terminal has the word base at the start of every line.
  I upgraded R and now it wants all my packages installed again.
  How can I keep the Python setup I use for teaching separate from my research one?
  RStudio brings back yesterday's variables every time it opens, and I'd like a clean start.
  What is the proper way to record package versions so a colleague can reproduce my results?
  VS Code puts yellow squiggles under my imports even though the script runs fine.
  Can two versions of R live on the same laptop?
  pip refuses to install anything and talks about an externally managed environment
  My statistics class finished in spring. How do I remove the software I installed for it?
  Accented letters turn into gibberish when I read my survey spreadsheet into R.
  Whenever I load dplyr it prints red text about masked objects. Does that matter?
  The labels on my matplotlib charts get chopped off when I save them.
  My cluster job has been pending since yesterday with the reason Priority. What does that mean?
  How do I estimate how much memory to ask Slurm for?
  The scheduler won't take a five-day time limit. Is there a queue for longer simulations?
  I only get to research between teaching blocks, so how long does scratch keep untouched files?
  job array example for 200 input files please
  I asked for sixteen cores but my program seems to use just one of them.
  squeue cuts off my job names so they all look identical
  Dear colleagues, what is the procedure for requesting GPU time for a new doctoral project?
  Every time I log in I have to load the same four modules again.
  Is it acceptable to compile small programs on the login node?
  My home directory is littered with slurm output files. Can they go in a subfolder?
  We're considering using the cluster for a master's class next academic year. Who should we talk to?
  Python print messages only appear in the log after the job has ended.
  How to make second job wait until the first one is finished?
  My ssh session drops whenever I wander off to make tea.
  Which type of ssh key do you recommend generating these days?
  tired of typing the full server name, can ssh do nicknames
  I copied my key to my new laptop and ssh grumbles that the file permissions are too open.
  How do I leave a script running remotely while I'm away giving lectures?
  Backspace prints odd symbols in the remote terminal instead of rubbing out letters.
  Plot windows won't appear over ssh, it just says cannot open display.
  PuTTY pastes whenever I right-click, and I keep doing it by mistake.
  Could you point me to instructions for connecting through the jump host from home?
  mouse wheel stopped scrolling the terminal once i started using tmux
  Can I browse my server directory like an ordinary folder on my Mac?
  Jupyter doesn't list my new conda environment among the kernels.
  I hit a key and my code cell turned into plain text with a big heading.
  My notebook works if I jump between cells but not when I run it from the top.
  I'm tidying notebooks from a class I taught last year. Can I clear all the outputs at once?
  pandas hides the middle columns of my table behind three dots
  What are these checkpoint folders that Jupyter leaves beside my notebooks?
  Is Quarto worth learning if I already use R Markdown?
  Whenever I edit my helper script, the notebook carries on using the old version until I restart.
  The progress bar prints a fresh line for every step, so my notebook is a mile long.
  Can I use R and Python together in same notebook, or it is bad idea?
  Does cloud sync count as a backup, or do I need something else too?
  Time Machine nags me whenever I leave the external disk at home.
  How far back do the snapshots of the shared drive go?
  I'd like to archive my recorded lectures from previous years. Where is best for long-term storage?
  The backup kicks in at lunchtime and makes the fan roar. Can it run at night?
  My phone backs up every meme from the group chat and it's eating my storage.
  How can I do a practice restore just to check that I know how?
  I turned on folder backup and now my work desktop icons appear on my laptop too.
  I graduate next summer and want to keep my class notes. What's the neatest way to export them?
  Is it possible to exclude cache folders from the nightly copy?
  My backup disk says it's still in use whenever I try to eject it.
  I edited our group web page but my browser shows the old wording until I refresh twice.
  How do I add a teaching section to my staff profile?
  Our lab site looks fine on a computer but the menu covers the title on phones.
  can student societies get space for a simple website
  I pinched the trackpad and now one website is permanently enormous.
  What is the recommended way to embed a campus map on our conference page?
  The events form won't take a phone number with spaces in it.
  My bookmarks bar has gone into hiding since I tried full screen mode.
  Is there a tool that checks our department's class descriptions for outdated links?
  Browser keeps offering to translate German pages, but I am German, I can read them.
  When I rename a page, can visitors with the old link be sent to the new one?
  The banner on my blog crops everybody's heads off.
  How do I make the mouse pointer bigger and easier to spot?
  I tapped Shift five times and switched on something called Sticky Keys.
  Is there software that will read journal articles aloud while I walk?
  I'd like to learn to write good alt text before revising my teaching slides this summer.
  Which chart colours work best for colour-blind readers?
  The sliding window animations make me a bit queasy. Can they be turned off?
  captions on old lecture recordings are tiny on my tablet, can i enlarge them
  Dictation writes out the word comma rather than putting one in.
  My hands shake a little, so double-clicking often drags things instead. Is there an adjustment?
  Could both earbuds play the same sound? I only hear on one side.
  After I enlarged the system text, some buttons no longer fit inside their boxes.
  A dyslexia-friendly font was mentioned in our study skills class. How do I install one?
  How can I choose which apps are allowed to use my location?
  Every website asks about cookies, over and over. Can I set my preference once?
  I'd prefer colleagues to see only busy or free in my calendar, apart from my teaching hours.
  turn off read receipts in teams?
  Does private browsing keep anything after I close the window?
  I set the browser to clear cookies on exit and now sites forget my language choice.
  How do I remove the author field from a Word template before sharing it?
  Can I stop my phone adding GPS coordinates to pictures?
  Each time I open the voice recorder, Safari asks for microphone permission again.
  Is it possible to opt out of those weekly productivity summaries?
  My status flips to Away when I'm only reading something on paper.
  My office screen locks after two minutes, usually halfway through a paragraph. Can it wait longer?
  What's the quickest key combination to lock my computer when I pop out for a class?
  fingerprint reader is fussy after i've been climbing, can i add another finger
  I'd like message previews hidden on my phone's lock screen.
  Face unlock doesn't recognise me with my new reading glasses on, so I end up using the PIN.
  Can the lock screen show one picture rather than a different landscape every day?
  The screensaver starts while I'm following along with a knitting video at lunch.
  How can I put an if-found message on my tablet's lock screen?
  Chrome offers to save passwords although I already use a separate manager. How do I stop it asking?
  Which password manager does the university recommend for staff?
  When I type my password for sudo no dots appear, though it works. Is that by design?
  I changed my password last week as planned. Where do I update the saved one for wifi?
  The PIN setup screen won't take four digits and wants six. Is that adjustable?
  Getting a new phone next month, how do I move my authenticator over?
  Whenever I update an app myself, my Mac wants my password. Could it use Touch ID instead?
  The library site makes me sign in again for each class reading, because I use private windows. Any shortcut?
  my password manager fills in my personal login first when i want the uni one
  Are spaces allowed in a passphrase here, just out of curiosity?
  Excel turns my sample codes into dates as soon as I type them.
  How do I make double-sided the default on the office printer?
  Autocorrect insists on American spelling no matter how often I tell it otherwise.
  Can I subscribe to next semester's lecture timetable in my phone calendar?
  bluetooth mouse takes a few seconds to wake up every morning
  Where do I take an old keyboard and a drawer full of cables for recycling?
  I teach music history and would love a recommendation for simple notation software.
  There's a blank page at the end of my document that refuses to be deleted.
  If the podium ever freezes while students are seated, which number should I ring?
  The microphone cut out during last Tuesday's lecture. We managed fine, just letting you know.
  Screen in the seminar room is stuck halfway down. Nobody's in there until next week.
  I teach at 10 next Thursday and would like to try signing in on the room computer beforehand.
  one of the lab pcs wont boot, room is empty and there are plenty of others
  How do I get sound out of the ceiling speakers? Planning to show a film later this term.
  Everyone's seated and the display is working now, so please cancel the technician. Thanks!
  Yesterday's lecture recording has a minute of silence at the start. Can I trim that off?
  We expect two hundred people at a talk next month. Could we reserve an additional lapel mic?
  My professor asked me to find out whether the hall has a document camera for next semester.
  Noticed the lectern panel was black while locking up. No teaching here over the vacation.
  Please, what I must press to make the recording? My first lesson is in two weeks.
  Class ran 2:00 to 2:50 and has gone home. The HDMI lead was a bit loose, worth swapping sometime.
  Thank you for rescuing me on Monday with a full house waiting and no picture.
  Is there a backup plan if the lab machines go down in the middle of a practical?
  rehearsing alone for my talk in nine days and the clicker seems to need batteries
  The keynote went beautifully. Where should we return the handheld microphones?
  Could the podium computer be set to avoid installing updates during teaching hours in future?
  I'm writing a guide for new tutors. Which input should the lectern be on for a laptop?
  Doing the summer room checks and found a lamp warning in the small theatre, no bookings until September.
  Last term the back rows said they couldn't hear. Can I request a different room for spring?
  Students arrive the week after next, so could the stats software go on the lab PCs before then?
  my lecturer said slides from this mornings class would be online, where do i look
  The room PC took ages to sign me in earlier, but it got there and the seminar finished normally.
  How many minutes before a lecture does the capture system normally switch on?
  Today's class was cancelled anyway, so no rush on the flickering screen.
  Our guest speaker visits in three weeks and uses a Mac. Will she need an adapter?
  Interactive board pen is a little off. I only use it occasionally, next time is after reading week.
  Do you run training on the podium equipment? I'd hate to be fumbling in front of a room.
  was studying in an empty classroom and the speakers hum, thought someone should know
  For our records, what caused the sound failure at the inaugural lecture in March?
  Suppose a visiting teacher cannot enter in the classroom computer, is there guest login for such case?
  I'm sitting in a lecture and wondering how to change my email profile photo, whenever you have time.
  The hybrid camera pointed at the ceiling last week until I found the preset. Maybe label the button?
  Can my recording schedule move from 9:00 to 9:05 for the rest of the year?
  Workshop attendees have all left. Do I need to shut the computers down or just sign out?
  The projector in our meeting room looks slightly yellow, nothing scheduled there for a fortnight.
  Submitted at 11:52 for a noon deadline and got my receipt. Where will the feedback appear?
  What happens if the portal goes down an hour before the cut-off?
  My essay is due in twelve days and the submit button is greyed out. Does it open later?
  git push was rejected last night but I pulled and it went through, you can close my ticket
  My daughter handed in her dissertation yesterday. How long will she keep her university email?
  Is the late penalty applied automatically by the system, or by the tutor? Just curious.
  Getting a new phone next month. How do I move two-factor over well before coursework season?
  Dear Sir, which size of file is permitted for the thesis? I will deliver it in the next semester.
  Turnitin gave an error once, then accepted my paper. Can I download a copy of the receipt?
  does 23:59 mean campus time or my local time? ill be abroad for a deadline in a few weeks
  I missed a hand-in last year because of a login problem, all resolved. How do I find that old ticket?
  Setting up SSH keys for a project due at the end of term and getting permission denied.
  Our group video uploaded with ten minutes to spare, phew. Can I delete it from my drive now?
  As module leader, how do I set next term's dropbox to close at five?
  The practice upload area rejects my test file. It isn't marked and there's no due date.
  Got a two week extension but the page still shows the old date. Will that update?
  My son starts in autumn. Which browser works best for submitting assignments?
  If my authenticator died on deadline day, could I use backup codes instead?
  Autograder ran at the top of the hour and everything passed. Can I make a personal copy of the repo?
  My homework is gone up with success, green tick is there. Must I also print it?
  cant open the marked version of the essay i handed in last month
  Will the planned Moodle maintenance next month overlap with any submission dates?
  The sign-in code was slow this morning but arrived, and my lab report is safely in.
  Portfolio isn't due until a week on Friday. What's a good way to compress the images?
  I finished the quiz with three minutes on the timer and it says submitted. When do scores come out?
  Can one person submit for a team of five? We've only just been given the brief.
  Writing for my husband, who would like to know if past assignments can be downloaded after he graduates.
  Is it possible to get a reminder two hours before each assignment closes?
  The upload froze at 99 percent on Monday, so my tutor accepted it by email. Just reporting the glitch.
  repo is near its quota, nothing due for three weeks but could it be bumped up
  For a student newspaper piece, how often does the submission system fail around midnight?
  Uploaded the wrong draft, but I have six more days. How do I replace it?
  Library book is due back at five today, can I renew it through the student portal?
  Canvas logs me out on my tablet. Laptop is fine and all my work is already handed in.
  I should like to confirm that PDF is an acceptable format for the resit in August.
  Where can I see what time my submission was recorded? It was on time, I just want a screenshot.
  Got an email asking me to reply with my password for more mailbox space. I deleted it.
  The sign-in alert from Spain was me, I'm at a conference. Do I need to tell anyone?
  How do I set up a rule forwarding my mail to a colleague while I'm on leave?
  Someone rang claiming to be IT and wanted my code. I hung up without giving anything.
  What should a person do if they ever typed their password into a fake page?
  My account was hacked two years ago and you sorted it. Can I now switch to a security key?
  I created two new users on our server for the summer interns. How do I give them sudo?
  Our server's CPU is maxed by my own simulation. Could we request more cores?
  fake dean asking for gift cards again, didnt reply, where do i forward it
  Those three hundred messages in my Sent folder are my conference mail merge. How can I archive them?
  Is cryptocurrency mining banned on the cluster? I want to quote the policy in our lab handbook.
  New device notification popped up right after I logged in on my new tablet. Can I mark it trusted?
  Please, I received strange letter about parcel. I did not click nothing. Is enough to block sender?
  How can I check that no forwarding rules exist on my mailbox? Just following the security training checklist.
  The unfamiliar account on our workstation turned out to be your backup service. Is it documented somewhere?
  I changed my password myself this morning and now my phone's mail app wants the new one. Where do I enter it?
  Would the helpdesk ever ask for my password by phone? Nobody has, I'm making an awareness poster.
  got one bounce message because i mistyped my supervisors address, how do i remove it from autocomplete
  A popup claimed I had a virus and gave a number. I closed the tab, called nobody, and the scan is clean.
  My login history shows another city whenever I turn on my VPN. Is that expected?
  Are the shared drives backed up in a way that would survive ransomware? A grant form asks.
  I approved the two-factor prompt for my own login. Can it remember this browser for longer?
  We need a data mining package installed on the teaching server for next year's module.
  Thanks for cleaning up the miner last spring. May we have the closing report for our audit?
  A colleague asked to borrow my login and I said no. How do I delegate calendar access properly?
  The second authenticator on my account is my old phone, which is in my drawer. How do I remove it?
  Spotted the dog walking job scam in my junk folder, never opened it. Does junk empty itself?
  I'd like to update my salary bank details as I've switched banks. Which page is it?
  How do I add my new laptop's SSH key to authorized_keys on our group machine?
  Your technician fixed my printer remotely at the appointment I booked. Can I uninstall the support tool?
  Invoice attachment looked dodgy so I left it unopened and hit report. Do you send an acknowledgement?
  that 3am sign in was just me not sleeping lol, ignore my earlier message
  I shared a folder with our external collaborator on purpose and received a warning. Can I set an expiry date?
  Which signs would tell me a server had unknown users on it? Studying for a sysadmin certificate.
  The password reset email I requested arrived and worked. How often must I change it?
  Could the lectern be lowered for a wheelchair user who is speaking at our symposium in November?
  reference manager wont sign me in, no panic, the bibliography isnt needed till after the holidays
  Our department changed its name, and the old one is in hundreds of file names. Can I rename them all at once?
  is there a bulk edit? every record in the database has the wrong prefix
  We merged with another school, so all our shared folders need new titles. What is the quickest way?
  how do I swap one word for another in all my documents in a folder
  All the photos from my camera have numbers for names. Can a script rename them by date?
  I need to change the extension on about five hundred data files from txt to csv.
  Would a virtual keyboard protect me from a keylogger, supposing I ever had one?
  Just curious, could spyware read what the browser fills in for me? Is there a setting against that?
  I worry about viruses a lot. How well would disk encryption protect my files from one?
  Is copying a password to the clipboard safe, or could a malicious program see it there?
