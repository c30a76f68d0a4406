# Whole first messages of several clauses, each about one problem. Model-written.
long_problem: |
  My landlord sent the tenancy agreement as a PDF and wants it back tonight. How do I put my signature on it in Acrobat?
  i can read the pdf fine but acrobat wont let me change any of the text, the edit button is greyed out
  I have six separate PDFs for my ethics application and they want one file, can Acrobat merge them and keep the page order?
  photoshop gets to the splash screen and then just vanishes, restarted twice and same thing. any ideas?
  Updated my graphics driver last night and now Premiere Pro crashes every time I export. The film is due Thursday.
  Illustrator is fine but InDesign closes itself after about ten seconds, no error or anything
  hiya, just started graphic design and our tutor says we get creative cloud free, where do i download it and does it cost anything
  I am needing Photoshop for my course, I have own laptop but I don't know from where to install it. Please guide me.
  New in the marketing office and I will be editing brochures, so I need the Adobe apps put on. What is the process?
  adobe says my trial has ended but i never had a trial, ive been using the uni one since september
  Came back after the summer, opened Lightroom and it wants me to buy a subscription. I'm still enrolled so surely that's wrong?
  There is a red banner in Illustrator saying licence expired, and it is counting down the days. Will I be locked out?
  When I put my uni address into Adobe it asks personal or school account, I choose school and it loops back to the start.
  Adobe keeps telling me activation limit reached. I only use it at home and in the studio, so I'm a bit confused.
  My course uses ArcGIS but I only own a MacBook, and AppsAnywhere shows it as unavailable. Is there a way round this?
  got a chromebook for uni and now they tell us we need spss, can it even run on this thing
  I run Ubuntu and would rather not dual boot. Can I still use the course software, and if so how?
  lecturer told us to get matlab off appsanywhere before next week, never heard of it, where do i start
  Hello, I am first year and need NVivo on my Windows laptop. Where is the AppsAnywhere and how I use it?
  We used Minitab in the workshop today and I'd like to practise at home, is it something students can download?
  appsanywhere just sits on validation in progress forever, tried chrome and edge and also reinstalled the client
  I can log in to AppsAnywhere but all the apps are greyed out and a bar at the top says validation failed.
  Clicked cancel on the AppsAnywhere popup by accident and now it wont validate my laptop, have i broken it
  I'm dyslexic and long journal articles take me forever, does the university have anything that reads them aloud?
  Following wrist surgery I cannot type for six weeks. I would be grateful for advice on obtaining dictation software.
  my study needs assessor mentioned mind mapping and text to speech tools, are they free and where do i get them
  cloudpaging player shows the app as ready, i press launch and nothing happens. been at it an hour
  The program downloads to 80 percent in Cloudpaging and then gives a virtualization error, I have plenty of disk space.
  Windows updated overnight and now nothing in Cloudpaging Player will start. It all worked yesterday!
  I'm teaching a stats practical next semester and need RStudio on all forty lab machines. Who do I tell, and by when?
  Our module is moving to a newer version of Python, so the teaching lab will need updating before week one. Can that be arranged?
  running a workshop for 60 students in march, they all need qgis ready to go on the room pcs, how much notice do you need
  SPSS opens and then says the licence has expired, my dissertation analysis is half done and im panicking
  matlab gives license manager error 15 at home but its fine on campus, what am i doing wrong
  SolidWorks could not obtain a licence this morning. I closed it, waited and tried again, but the message is same.
  I searched AppsAnywhere for Stata and it isn't listed. My supervisor insists on it, so can it be added?
  our lab wants a specialist imaging package thats not in the catalogue, we have grant money for it, who approves that
  There's a free transcription program I'd like to use, but it's not on AppsAnywhere. Is there a request form?
  blackboard is just a white page after i log in, every other site works and ive cleared my cookies
  Trying to get to my seminar reading but Blackboard throws a sign on error each time. Is it down or is it me?
  I've taken over a module this year and the Blackboard site is empty. Can I copy last year's content across?
  My slides are uploaded and I can see them, but the students say the course is unavailable. How do I open it to them?
  first time as module lead, want to arrange blackboard into weekly folders and release them by date, is there a guide
  switched from french to spanish last week and the new module still isnt on my blackboard, im falling behind
  Three of my modules show on Blackboard but the fourth does not, although it is on my timetable and my friends have it.
  I am resitting contract law in August but the course has vanished from my Blackboard list. Can it be put back?
  my blackboard quiz froze on question 12 and the timer kept going, will my answers have saved??
  I have an online test on Blackboard on Friday, never done one before. Can I go back to earlier questions and can I pause?
  accidentally closed the tab halfway through the class test and now it says no attempts left
  Was off sick on Monday and missed the lecture, where do I find the recording and how soon does it go up?
  panopto says i dont have permission to view this video but its my own module and last weeks one played fine
  The lecturer speaks very fast and English is my second language. Can I turn on subtitles in Panopto recordings?
  ESSAY DUE IN 8 MINUTES and the upload keeps failing, what do i do please
  deadline is at noon, its 11.54 and the submit button does nothing, im literally shaking
  I have tried three times to hand in and it errors each time. It closes in five minutes, will I be marked late?
  I need to set up a Turnitin dropbox for my second years, and it has to be anonymous. Which settings should I choose?
  Marking eighty scripts in Turnitin and I'd like to use a rubric, but I can't see where to attach one.
  created a turnitin assignment yesterday but put the wrong post date, can i change it now students have started submitting
  tutor says marks are out but i only see my essay in turnitin, no grade and no comments. where are they
  My similarity score came back at 34 percent and I'm worried. How do I open the report and see what matched?
  I can see the mark for my coursework, but the written feedback is nowhere, my coursemates all found theirs
  uploaded my draft to turnitin instead of the final version, its not due till next week, can i replace it
  This is my first assignment in UK and I must use Turnitin. Where I upload and how I know it was received?
  turnitin wont take my file, its a pages document, does it have to be word? got a few days yet
  I moved out of Chemistry a year ago and still get all their mailing list messages. Please could I be taken off?
  I look after the postgrad distribution list and twelve new people have started, how do I add them?
  everyone in my office gets the all staff bulletin but i dont, guessing im not on the list?
  just enrolled and they keep saying check your uni email, but where actually is it and how do i get in
  Something is off with my university mail today, I can't say exactly what, it just isn't behaving. Where should I start?
  I'm away at a conference without my own computer, can I read my work email in a browser and what's the address?
  My placement provider says they've emailed me twice but nothing has arrived, and I have checked junk too.
  got a notice that a message is held in quarantine, its from a journal and i need it, how do i release it
  internal emails come through fine but nothing from outside has reached me since tuesday, bit worrying
  Every message I send to our partner college bounces back as undeliverable. I've checked the address and it is correct.
  emails are piling up in my outbox and not going, i can recieve ok though
  I tried to send to my supervisor and got error 550 returned, then I tried again and same. What it means?
  bought a new iphone and want my uni email on it, do i use the mail app or outlook
  I travel between campuses a lot and keep missing messages, so I'd like my work mail on my Samsung. How is it done?
  just hit reply all with a really embarrassing joke, can i unsend it?? it was like two minutes ago
  I sent the newsletter before it was finished and half of it is placeholder text. Is it possible to recall it?
  Emailed the team the wrong meeting agenda, nothing confidential, but I'd like to pull it back. Does recall work and will they know?
  emptied my deleted items to tidy up and realised my offer letter email was in there. can it be recovered?
  I need a message from about three years ago for an audit, but Outlook search only shows recent ones.
  My finger slipped and a whole mail folder is gone, it had all my supervision emails, please say its not forever
  I never check my uni inbox and keep missing things, can I have it all forwarded to my gmail
  a sales company emails me every single day and unsubscribe does nothing, how do i block them
  I get dozens of automatic booking notices and they bury everything else. I'd like them to go straight into a folder.
  graduating in july, how long do i keep my account and what happens to everything in it
  I retire at the end of term after twenty years. Will my email address continue to work, or is it closed immediately?
  I'm withdrawing from my course and don't want to lose my work, how long have I got before access ends?
  outlook says my mailbox is 99 percent full, i deleted loads and the number hasnt moved
  I keep getting storage warnings on my mailbox, but I must retain most of the correspondence. Can it be archived?
  Back from maternity leave and my inbox is over quota, whats the quickest way to clear the big stuff
  Missed two meetings this week because Outlook didn't pop up a reminder. They're in the calendar and set to 15 minutes.
  calendar alerts show on my phone but never on my desktop outlook, they used to
  Since the last update my meeting reminders have gone silent, no box and no chime, and I keep turning up late.
  I have a new assistant and she needs to see my calendar and book things for me. How do I give her access?
  cancelled a recurring meeting in outlook but its still showing for everyone else, and people keep turning up
  Meeting invitations land in my calendar an hour out, though the sender sees the right time. Any thoughts?
  off on leave from friday for two weeks, how do i set an out of office and can it switch itself off
  I've been promoted and my email signature still has the old job title, where do I edit it?
  My automatic reply goes to colleagues but people outside the university don't get it. Have I missed a setting?
  outlook stuck on loading profile, left it half an hour and rebooted, still nothing
  It says Disconnected at the bottom of Outlook, but the internet is fine and webmail works.
  Outlook freezes whenever I click on anything and I have to force it closed. That's five times today and I'm losing patience.
  I joined admissions on Monday and need the team's shared inbox, my manager has already okayed it
  the enquiries mailbox used to sit under my own in outlook and now its gone, colleagues still have it
  I can read the department's shared mailbox but cannot send as it. Is that a separate permission, and who grants it?
  my wireless mouse has stopped moving, put new batteries in and tried another usb port, nothing
  Several keys on my office keyboard do nothing, including the E, which makes writing rather a challenge.
  plugged in the new headset and the light comes on but the computer doesnt detect it at all
  My work laptop takes fifteen minutes to become usable and then hangs all day. It's getting worse every week.
  pc keeps blue screening, twice yesterday and again just now, i wasnt even doing anything heavy
  the fan is very loud and everything is so slow, even open a folder takes one minute. what can i do
  Came in this morning, pressed the power button and nothing, no lights and no fan. The socket works.
  laptop did an update and now it wont get past the logo, just spinning dots for two hours
  Our team is moving to the second floor next month and we have nine computers to shift. Do you handle that?
  two people have left and their laptops are sitting in my cupboard, how do i return them
  We have five new starters in January and I need to order kit for all of them. I have the cost code ready.
  I work with huge spreadsheets and one screen isn't enough, can I get a second monitor and who signs it off?
  my staff laptop is six years old now, am i due a new one and how do i ask
  Occupational health recommended an ergonomic keyboard for me, so I'd like to know how to request one.
  dropped my uni laptop on the stairs and the screen is cracked right across, it still turns on though
  I have spilled tea over my work laptop. I switched it off straight away and turned it upside down. Where should I bring it?
  the hinge on my laptop has snapped and the lid wont close, can someone fix it or does it get sent away
  library is rammed and i need a pc, is there a way to see where theres free ones
  I work days and can only study late, are any computer rooms open after ten and do I need to book?
  I have no computer at home, so I want use one in the campus. Which buildings have them for students?
  laptop says plugged in not charging, borrowed a colleagues charger and its the same
  My battery used to last all day and now it dies in forty minutes, even with the brightness right down.
  The laptop works on mains but goes off the second I unplug it. Is the battery finished?
  left my laptop at my parents and wont get it back for a fortnight, can i borrow one till then
  Does the university lend out voice recorders? I have interviews next week and only need it for three days.
  I can't afford a laptop this term and heard there's a loan scheme, who's eligible and how long can you keep it
  projector is dead in lecture theatre 2 and i have 200 students sitting here, please send someone
  My class starts in three minutes and the lectern has frozen, I've pressed everything. Urgent!
  teaching right now, the room mic has cut out and the back rows cant hear me, need a technician asap
  my dock charges the laptop but both monitors say no signal, unplugged it all and plugged back in
  The second screen flickers every few seconds and it's giving me a headache. I have already swapped the cable.
  moved to a hot desk and the docking station does nothing when i connect, is there a trick to it
  My desk phone has no dial tone and the display says registering. Students are trying to ring me.
  work mobile shows no service since yesterday, took the sim out and put it back, no change
  Callers to my extension go straight to voicemail and the handset never rings, but I can dial out.
  I'm lecturing in a new room next week and want to use my own Mac. How do I connect it to the projector?
  planning to play a film clip in next months seminar, how do i get the sound through the room speakers
  I'd like slides on one screen and the visualiser on the other, is that possible in the teaching rooms and how?
  I'm going on the on-call rota and don't want to hand out my personal number. Can I be issued a work mobile?
  new colleague starts on the 3rd and has no phone extension yet, how do i get one set up
  We have a tablet for fieldwork but it needs a data SIM, who orders those and what do they cost?
  do students get copilot with the uni account, and if so where do i find it
  I'd like to use AI to summarise my meeting notes, but I'm unsure which tools are approved. Could you advise?
  My colleague has a Copilot button in Word and I don't. Do I need a special licence for it?
  saved over my dissertation chapter with an old version and lost a weeks work, can i get it back
  I wrote for three hours, then clicked don't save like an idiot. Is there an autosave copy anywhere?
  Deleted a folder of results last week thinking it was a duplicate, and it isn't in the recycle bin. Can it be restored?
  The Microsoft 365 site keeps putting me into my personal account, and I need the university one. How do I switch?
  I signed in to Office online but the page is different now and I cannot find where is Excel or other apps.
  word says unlicensed product at the top and wont let me type, ive got an essay to finish
  Office is asking for a product key, but I got it through the university and was never given one.
  There's a yellow bar in Excel saying activation required, I sign in and it goes away, next day it's back.
  excel crashes every time i open the budget workbook, other spreadsheets are fine
  PowerPoint says my file is corrupt and cannot be opened, I present tomorrow and have no other copy.
  Word stops responding when I scroll through my thesis, it's 200 pages with lots of figures. I've tried safe mode too.
  got a new macbook for my birthday and need word and excel on it, is it free through uni
  I was about to pay for Office but a friend said students get it included. How do I download it?
  I sometimes work on my home PC and would like the desktop Office apps there. Is that allowed, and on how many devices?
  onedrive has said processing changes for three days and none of my new files show up online
  There are red crosses on all my OneDrive folders. I paused and resumed it and also signed out, but no luck.
  uploaded a load of video and now onedrive says its full, can i get more space
  I need to run a questionnaire for my dissertation and it must be anonymous, which tool should I use?
  We're holding an open evening and want a simple online sign up form, can people outside the uni fill one in?
  made a survey in forms and got 90 replies, how do i get the answers out into a spreadsheet
  I have a 6GB video for an external examiner and it's far too big to attach. What's the best way to send it?
  a collaborator abroad wants to send me a massive dataset, email wont take it, is there a transfer service
  my portfolio is 900mb and the company wants it by friday, how can i get it to them
  Clicked the link to the faculty SharePoint and got access denied. I requested access last week but have heard nothing.
  my groupmate shared our report with me but it says i need permission, the other three can open it
  I've changed roles and now need the HR SharePoint site, who owns it and how do I get added?
  tutor gave us a code to join the class team but i cant see anywhere to type it
  I have a Teams interview at two and the link leaves me waiting in the lobby, am I joining it wrong?
  I'm in the project team but can't see the private channel everyone keeps talking about. How do I get in?
  My camera works in other apps but in Teams it's just a black square, and my viva is on Monday.
  connected my airpods and now teams calls have no sound at all, music plays fine
  Two people can't make Thursday's Teams meeting so I want to record it. How do I start that and where does it save?
  need to set up a weekly teams call with my supervisor, never scheduled one before, how
  I organised the meeting but the record option in Teams is greyed out. It was there last month.
  teams opens to a blank window and stays like that, reinstalled it and still the same
  Messages appear in Teams on my phone but the desktop app is stuck on last Wednesday. Very annoying.
  Teams says we ran into a problem and asks me to sign in, I do, and it asks again and again.
  my S drive has a red x on it and wont open, everyone else in the office can get on
  I've joined a research group and all their data is on a network drive. How do I get access and map it?
  Got a replacement PC and the departmental drive is no longer listed under This PC. How do I add it back?
  trying to share my screen on zoom and it says host disabled, im meant to present next
  In Zoom the students see my video clip but hear nothing from it, although my voice comes through.
  zoom cannot find my camera, i allowed the permission and restart the app but still is not showing
  My Zoom calls cut off at forty minutes, I thought we had a university licence. Am I signed in wrongly?
  hosting a zoom for outside speakers next week, how do i create the meeting and get the link
  Zoom is asking for a company domain when I choose SSO, and I've no idea what ours is.
  typed my password wrong too many times and now it says account locked, how long do i have to wait
  My account has locked itself for the third time today. I know the password and I am typing it correctly.
  had caps lock on without noticing and got locked out, can you unlock me, ive got class at 2
  the library pc wont let me log on but the same details work on my phone, tried two machines
  Lab computer says no logon servers are available. The person next to me got on fine.
  First time using a campus computer, do I type my whole email or only the username? It refused me once.
  got a new phone and traded in the old one, now the authenticator approval goes nowhere and i cant sign in
  My phone fell in the sea and Authenticator was on it. I have no backup method, so how do I get in?
  I factory reset my mobile and the authenticator app is empty now, but login still asks for code from it
  the login page shows a number to enter but no notification ever comes to my phone, same phone as always
  Authenticator gives me a six digit code and the site says it's invalid. I've tried about ten of them.
  i tap approve and it just times out, worked fine yesterday and i havent changed anything
  It says more information required and wants me to set up an authenticator. What is this and do I have to?
  I don't own a smartphone, but I've been told to register for multi-factor authentication. What are my options?
  setting up mfa for the first time, downloaded the app but where do i get the qr code to scan
  I got married in August and HR have my new surname, but my account still shows the old one.
  i go by a different first name and hate seeing the legal one on teams and email, can it be changed
  My profile photo is ten years old and frankly awful, how do I replace it and how long does it take to update?
  got a warning my password expires in 3 days, where do i change it
  I know my current password but want a stronger one, and everything I try is rejected. What are the rules?
  Returned from sabbatical and it tells me my password has expired. I do remember it. Can I renew it from home?
  havent logged in all summer and ive totally forgotten my password, help
  I forgot my password and the reset link goes to an old personal address I no longer have. What now?
  my browser always filled in the password for me, now its been wiped and i have no idea what it was
  new staff here, first day, been told to activate my account but the welcome link has expired
  Dear team, I am new international student and have only my student number. How can I do the first sign in?
  need an A0 poster for a conference next wednesday, where do i order it and how long does it take
  My thesis has passed and the school wants two hardbound copies. Does the university do binding?
  I'd like my research poster printed on fabric as I'm flying with it, is that offered and what file do you need?
  topped up five pounds of print credit, money left my bank but balance still says zero
  The printer charged me for thirty pages and they came out blank. Can I have the credit refunded?
  how much is colour printing per page and is it cheaper double sided, im on a tight budget
  I want to print from my own laptop but the campus printer isn't in the list. How do I add it?
  only got my ipad with me, can the uni printers be set up on it and do i need an app
  My Mac was wiped and the print queue went with it, could you tell me how to install it again?
  got a replacement id card and now the printer says unknown card when i tap
  My card opens the doors fine but the printer doesn't react to it. I've tried on two floors.
  i touch my student card on the printer reader, it beep and show red light, first time i use it
  printer on level 3 is jammed, i opened the side and pulled some paper out but its still flashing
  The copier in our corridor has been saying replace toner since Monday and everything's coming out faint. Who do we tell?
  theres a black stripe down every page from the library printer, happening to everyone not just me
  sent my essay to print and im stood at the machine, how do i actually make it come out
  I've never printed on campus and need a handout for tomorrow. Can I collect from any printer, and how long does the job wait?
  I pressed print in the library but must go to class now, can I release it later in another building?
  need to scan my passport for the visa office, can the big printers do that and where does the scan go
  I have forty pages of handwritten notes and want them scanned as one file, not forty. Is there a setting?
  want to photocopy a chapter from a book, never used the machine for copying, what do i press
  friends are getting weird emails from my uni address and i didnt send them, i think someones in my account
  I've had a sign-in alert from another country and I have never been there. Should I be worried?
  My recovery number has been changed and it wasn't me, also there are sent messages I never wrote. Am I hacked?
  I emailed a spreadsheet of student addresses and grades to the wrong person. I feel sick. Who do I report it to?
  just noticed a folder of participant medical details is open to the whole uni, its been like that for months
  Someone has sent me another employee's payslip by mistake, and I opened it before I realised. Does this need reporting?
  left my work laptop on the train, rang lost property and they havent got it
  My car was broken into last night and the university tablet was taken. I have a crime number. What next?
  cant find my work phone anywhere, last had it on saturday, can you wipe it remotely
  The antivirus says it found a trojan and could not remove it. I've stopped using the machine for now.
  plugged in a usb stick from a conference and my browser keeps going to dodgy sites since, is it infected
  i clicked a link about a parcel and put in my uni password, then realised it was fake. what do i do
  I'm embarrassed to say I fell for that payroll email and entered my login. It was about an hour ago.
  The message said my mailbox will close so I opened the link and gave my details, now my friend says it is scam
  got an email from the vice chancellor asking me to buy gift cards, obviously fake, where do i send it
  There's a message offering a tuition refund and the sender looks odd. I haven't clicked anything. Is it genuine?
  Several of us received the same suspicious invoice this morning, nobody opened it, but I thought you should know.
  all my files have a weird extension and theres a note demanding bitcoin, please help
  My mouse is moving on its own and windows are opening, someone is controlling my computer. Should I pull the plug?
  A red screen says my documents are encrypted and I have 48 hours to pay. I haven't touched anything.
  I'm going abroad for fieldwork and will be taking my laptop, what should I do to keep the data secure?
  i use the same password for everything and know thats bad, does the uni recommend a password manager
  Nothing has happened, but my flatmate got scammed and it scared me. Any tips for protecting my account?
  my pixel asks for a ca certificate and domain for eduroam and i dont know what to put
  Samsung phone says eduroam saved but never connects, I forgot the network and added again, still no.
  after the android update eduroam wont join on my phone, the do not validate option has disappeared
  trying to get my chromebook on eduroam and theres loads of boxes, which eap method is it
  My phone joined eduroam first go but my Chromebook says authentication certificate rejected. Any idea why?
  I've brought a Chromebook from college and it's my first day, how do I get it on the uni wifi?
  iphone says unable to join eduroam, ive turned it off and on and reset the network settings
  My iPad shows a certificate when I pick eduroam and says not trusted. Is it safe to accept?
  just moved into halls and burning through my data, how do i get my iphone onto eduroam
  On Fedora, NetworkManager keeps prompting for my eduroam credentials and never connects. Which inner authentication should I use?
  i use arch with iwd and the eduroam installer script fails, can you give me the manual settings
  Installed Linux Mint at the weekend and now I need eduroam on it, where is the certificate file?
  macbook sees eduroam but hangs on authenticating, it joins my home wifi no problem
  I upgraded macOS and eduroam now wants a profile installed. Where do I get it and how do I approve it?
  Hello, I have new MacBook Air and want connect to eduroam, I tried one time but it refuse.
  windows 11 just says cant connect to this network for eduroam, my phone is on it fine
  I've bought a Dell laptop with Windows and need it on eduroam before tomorrow's class. What are the steps?
  reinstalled windows and lost my eduroam setup, do i need that installer thing again
  I'm working from home tomorrow and need a program that's only on my office PC. Can I connect to it remotely?
  live two hours away and dont want to come in just for a lab pc, is there a virtual desktop
  Remote desktop says it can't find my office computer, but I definitely left it switched on.
  The VPN has been stuck on connecting all morning. I restarted the router and the laptop, and I've got reports to run.
  changed internet provider and now the vpn times out every time, worked on the old one
  I've been told I need the VPN to use the finance system at home, but I've never had it. How do I install it?
  going back to my country for the holidays and want to set up the uni vpn first, which app is it
  Do postgrads get the VPN, and is there a Mac version? I'll be off campus most of next term.
  We have a guest speaker on Thursday who isn't from a university, and she'll need wifi. How do I arrange it?
  my parents are visiting this weekend and have no uk data, is there a visitor wifi they can use
  Organising a conference for 120 delegates, do they each need a wifi login or can we have one code?
  changed my password yesterday and now eduroam wont connect on anything, it never asks for the new one
  Ever since I reset my password the wifi says authentication failed. The new one works for email.
  i think my phone still remembers the old password for wifi, i updated it monday and no connection since
  wifi in my halls room is painfully slow every evening, cant even load a video, fine in the morning
  The wireless in our office drops every few minutes and then comes back. All four of us have it.
  i get one bar at the back of the library and it keeps cutting out, can anything be done
  connected to the campus wifi but it says no internet, tried my phone and laptop and both the same
  Nobody in the science building can get online at the moment. Is there an outage, and when will it be back?
  The wifi networks have all disappeared in the students union, they were there before lunch. What should I check?
  theres an ethernet socket in my room, i plugged my pc in and got nothing, does it need registering
  I'd prefer a cable to wireless at my desk as I move big files. Can the wall port be made live?
  want to put my playstation on the wired network in halls, is that allowed and what do i need
  The heating in my room has been off for three days and I'm sleeping in a coat. Who do I contact?
  my student loan hasnt come in and rent is due friday, is there any emergency money
  I'll be driving in from next month, how do I get a parking permit and how much is it?
  ive been ill all week and wont finish my essay, how do i ask for an extension
  I returned a library book last Tuesday but I'm still being fined for it. Can somebody check?
  feeling really low lately and not coping with the course, is there someone i can talk to
  My visa ends in January but my course finishes in March, which office can advise me?
  My pay was short this month and the overtime is missing from it. Who should I speak to?
  is the campus gym open on sundays and do i have to book, thinking of going with my flatmate
  two of my seminars clash on tuesday morning and both are compulsory, who can move one
  I'd like to bring four people to graduation but only got two tickets. Can I buy more?
  left my blue coat in the canteen yesterday, went back and it was gone, is there a lost property
  Sorry to bother you. I filled in a PDF form, saved it and reopened it, and all the boxes are empty again.
  after effects wont open, it bounces in the dock and quits. cleared the preferences like youtube said, also no good
  The Creative Cloud installer gets to 42 percent and stops. I've run it three times and I'm getting fed up.
  so my whole group is on windows and im the only mac person, how am i supposed to run the simulation software
  I am partially sighted and start my degree next month. Is a screen magnifier provided, and can I have it at home too?
  Stats exam on Monday, and SPSS has picked today to ask for an authorisation code. Where do I get one?
  The Blackboard app logs me in, thinks about it, and logs me out again. The website does it too.
  I'm down to teach on the ethics module, but it's not among my Blackboard courses. The convenor thinks I should be there already.
  week 4 and week 6 recordings are on panopto but week 5 isnt, was it not recorded or am i blind
  I submitted on Turnitin last night, but no receipt came. Did it go through? The deadline is Friday so no rush.
  Good afternoon. We are forming a new reading group of about thirty staff and would like a mailing list for it.
  waiting on a verification email from a job site, pressed resend four times and nothing, could the uni be blocking it
  I wrote to 600 alumni in one go and now Outlook refuses to send anything. Have I hit a limit?
  mail on my phone stopped updating last week, its fine on the laptop. should i remove the account and add it again
  I made a rule to file my manager's messages, and now it moves everybody's. How do I fix the rule?
  My contract ends on the 30th but I have papers under review with this address. Can the account be extended?
  my colleague only sees busy on my calendar and not the details, i thought id shared it properly
  I installed an add-in this morning and Outlook hasn't opened since. It flashes up and closes.
  The webcam on top of my monitor isn't recognised by anything, no light either. Cable looks okay.
  honestly this computer is unusable, i type a sentence and watch it appear letter by letter, restarting doesnt help
  laptop wont switch on, held the button for 30 secs and left it charging all night, totally dead. any ideas?
  My bag got shut in a door and the laptop casing is bent and split. It's university property. Will I be charged?
  the laptop i borrowed is due back tomorrow but i still need it, can i renew and can i do that online
  Students are filing in, the screen won't come down and the control panel is black. Room 104, please hurry.
  One monitor works and the other stays black, but if I swap the cables round it's the other way.
  I've forgotten the voicemail PIN for my desk phone and the red light is blinking away. Can it be reset?
  is it ok to paste my interview transcripts into copilot, and does it keep what i give it
  power cut at home and the spreadsheet i was working on is back to this mornings version, is the rest gone for good
  I renamed my main folder and now OneDrive is making duplicates of everything and won't finish syncing.
  The shared spreadsheet link worked all last term, but today it says it has been removed or I lack permission.
  People say I sound like a robot on Teams, and there's an echo as well. It happens on every call.
  we recorded yesterdays teams meeting and now nobody can find the video, i looked in the chat and its not there
  I can open the shared drive and see the finance folder, but it says access denied when I go into it.
  got sent a zoom link for a seminar and it says authorised attendees only, i am a student here so why
  sat at a lab pc, put my details in and its been on preparing windows for twenty mins, should i wait
  Upgrading my phone on Saturday and I still have the old one. How do I move Authenticator over so I'm not stuck?
  im abroad and the sign in text codes arent arriving, normal texts come through ok
  My family name and given name are in wrong order on my account, so all teachers call me incorrectly. Please can you correct?
  tried the forgot password page and it says it cant verify me, did it twice, really need to get in today
  I'm leaving in June with twelve pounds still on my printing account, do I get that back?
  I sent a group email to patients in our study and used cc rather than bcc, so they can all see each other.
  scanned the qr code on a poster and logged in with my uni account, page looked wrong afterwards. have i been phished
  Someone phoned claiming to be from IT and asked for my code. I hung up and gave nothing, but wanted to report it.
  the vpn says connected but none of the internal sites load, disconnected and reconnected a few times already
  Moved my desk across the room, plugged into the other network socket and now it says cable unplugged.
  scanner said sent successfully but the scan never turned up, did it three times and checked my junk
  my flatmates party till 4 every night and i cant sleep, is it possible to change rooms
  I need a letter proving I'm a student for the council, and they want it this week. Where do I ask?
  Not sure this course is for me, I'd rather do history. Is it too late to switch and who decides?
  I have a severe nut allergy and eat on campus most days, where can I see the allergen information?
  The lift in the arts building is broken again and I use a wheelchair, so I can't reach my seminar.
  got a job interview next week and my cv is a mess, does anyone at the uni look over them
  hi, hope ur well! quick one, my teams wont load at all today. not urgent but would be nice to have it back
  To whom it may concern, my account was disabled after several failed attempts. I apologise for the trouble and ask that it be unlocked.
  printer says out of paper but the tray is full, took it out and put it back, still moaning
  Word, Excel and PowerPoint all say my subscription couldn't be verified. I can view files but not edit them.
  eduroam is great in the lecture halls but awful in the cafe, pages take ages and calls break up
  I put the wrong dates on my out of office and it's telling everyone I'm away. I'm not. How do I stop it?
  my bag was nicked in the pub with the loan laptop inside, ive told the police, am i in trouble
