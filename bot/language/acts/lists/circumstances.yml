# What people tell around a problem. Each names some system or device, but has no fault or request. Model-written.
circumstance: |
  I was halfway through a Teams call with my supervisor when it happened
  it's the laptop the department gave me in September
  my phone gets on eduroam just fine from the same seat
  The VPN was connected the whole time, for what it's worth.
  only need it so i can upload my essay to turnitin
  This began shortly after I changed my password on Monday.
  using a lab PC for now so no massive rush
  We were setting up the projector for a guest speaker at the time.
  that was on the printer next to the library cafe
  Outlook itself opens and sends perfectly well.
  i have already Authenticator installed since last year
  it came up while I was saving a chapter in Word
  My tutor mentioned it in an announcement on Blackboard.
  luckily theres a copy of everything in onedrive
  This is the Excel workbook we use to track placement hours.
  sat right under the wifi box on level 3 btw
  I checked the cable going into the dock and it is firmly in.
  it all kicked off when i got my new phone
  The lecture in question is the week six one on Panopto.
  zoom was the only other thing i had open
  A colleague lent me her laptop to get through the afternoon.
  that's the Dell monitor, the one on the left of my desk
  I want it for running my survey results through SPSS.
  shared drive is all good, was in there a minute ago
  It happened in the moment when I close the lid of laptop.
  mid photoshop session, just cropping stuff for my portfolio
  The document came off the scanner in the school office originally.
  it's for a Zoom interview on Thursday morning
  i know the password is right cos i copied it from my notes
  Our administrator sent the instructions round on Teams last week.
  home wifi, not the uni one
  This laptop is about four years old and runs Windows 11.
  I'd just come back from the printer and there it was on screen
  everything else loads, blackboard included
  it was my flatmate who set up the VPN for me originally
  For context, the minutes are normally kept on the shared drive.
  im typing this on my phone in the meantime
  That message appeared just after I approved the Authenticator prompt.
  The file started life as a Word template from the graduate school.
  no dramas with excel, that's running sweet
  I teach in that room on Tuesdays and use the projector for worked examples.
  it's an ordinary lab PC, second row from the door
  my mate beside me is on eduroam too and hers is ok
  Noticed it first while clearing out old messages in Outlook.
  This is so my students can watch the Panopto recording before the exam.
  i alredy restarted the laptop twice before messaging
  We moved desks on Friday and the dock came with me.
  it was fine yesterday when I was using SPSS
  The Turnitin deadline is noon tomorrow, hence the panic.
  got the pics backed up on my phone so nothings lost
  I am in dormitory now and connected by Wi-Fi, not cable.
  That folder is the one my supervisor shared from her OneDrive.
  by printer i mean the big grey one outside the postgrad room
  My second monitor was plugged in throughout.
  it's coursework for the Photoshop part of my design module
  Following your colleague's advice, I reset my password this morning already.
  just been chilling on the library wifi all day, nothing unusual
  The meeting has moved to Zoom for today, so we can manage.
  this was right after I scanned my passport on the library scanner
  I got there by clicking the link on our Blackboard module page.
  teams chat works like normal
  It is my personal laptop, I bought it in my country.
  We use that Excel sheet for the weekly lab rota.
  had the vpn switched off at the time
  The technician who installed the projector said this might happen.
  it only matters because my dissertation is in OneDrive
  I have printed the handouts on the office printer as a fallback.
  same password i use for the student portal
  That would be the Outlook app, rather than the website.
  my lecturer wants it handed in as a Word file, thats why
  Was marking scripts in Turnitin when I first spotted it.
  it's a Samsung phone if that makes any difference
  I can reach the shared drive and my email without any trouble.
  the lab pc i was on is number 14 in the chemistry building
  This dates from when the new dock was delivered.
  Authenticator is showing its codes as usual.
  i was binge watching panopto lectures lol
  My data is from questionnaire, I entered it into SPSS last month.
  it did it on the train while i was tethering off my phone
  The monitor has power and the little light is white.
  Working from my parents' house this week, over the VPN.
  that's what the guy at the library desk said when he looked at my laptop
  I only joined eduroam for the first time yesterday, being a new starter.
  photoshop runs fine on the same machine
  It concerns the Teams channel for the admissions office.
  We had about forty people waiting on Zoom at that point.
  the pages are still sitting on the scanner, havent touched them
  it's the reading list I normally get to through Blackboard
  My manager needs the figures in Excel by close of play.
  jotting notes in word till its sorted
  I should add that the printer has plenty of paper and toner.
  This came about after I moved my photos into OneDrive over the weekend.
  full bars on the wifi here
  I heard about it from the newsletter that landed in my Outlook.
  it was a brand new password, only made it last night
  The seminar carried on without the projector and I used the whiteboard.
  borrowed laptop, from the self service lockers
  i did put authenticator on when i enrolled, like the welcome email said
  That spreadsheet lives in the Finance folder on the shared drive.
  My Turnitin receipt came through, so the essay is safely in.
  was literally just logging off the lab pc to go get lunch
  It's the little black dock with a single USB-C lead.
  I am needing this for record my presentation in Panopto.
  the stats tutor told us all to get SPSS before week three
  this happend while my phone was on charge
  To clarify, I was sharing my screen in Teams, not presenting in the room.
  We both use the same VPN and his is behaving itself.
  it's where I keep the layered Photoshop originals for the degree show
  My old monitor went to a colleague, this one came from stores.
  eduroam in the sports centre, thats where i was
  I double checked and Word is on the latest version.
  That was during my Zoom office hours, about ten past two.
  the scanner is the flatbed one in the archive reading room
  blackboard quiz is what im trying to get ready for
  It started the day my laptop came back from repair.
  I keep an eye on Outlook from my phone while I wait.
  printer credit is topped up, got like six quid on there
  The original was exported from Excel by our external partner.
  it's the cafe wifi im on, the place opposite the station
  My OneDrive has loads of free space, I looked earlier.
  Nobody else knows my password and I have never written it down.
  this is the ceiling projector in lecture theatre B
  i was grabbing last years papers off the shared drive
  We are a class of twenty, each on a lab PC.
  It was just after lunch, when I put the laptop back on the dock.
  the authenticator app is on my iphone, which i have here with me
  Panopto played through without a hitch this morning.
  I found out when a student messaged me on Teams.
  that essay is the one going into Turnitin on friday
  doing the sums by hand for now instead of SPSS
  My purpose is to read journals from abroad through the VPN.
  it's a poster I made in Photoshop for the open day
  The desk I am at today has one monitor and a wired keyboard.
  ngl i had about ten word docs open when it went
  I followed the eduroam guide on the IT pages step by step.
  This is for the external examiner, who will be joining by Zoom.
  our course rep posted about it on blackboard
  Signed consent forms, that is what I was feeding through the scanner.
  it was sat in my bag all night, the laptop i mean
  I've had the same Outlook setup since I joined in 2019.
  the other printer down the hall did the job for today
  My daughter was streaming on the same Wi-Fi at the time.
  That Excel file is about eight megabytes, with three tabs.
  onedrive shows green ticks on everything
  I typed the password slowly and with caps lock off.
  it cropped up as we were packing away the projector
  We inherited the shared drive folder from the previous research group.
  Currently in the 24 hour study room at a lab PC.
  this dock is shared between whoever books the hot desk
  i got the phone second hand off my brother
  The Authenticator step went through fine, number matched and everything.
  It relates to the Panopto videos for my distance learners.
  My supervisor and I meet on Teams every Wednesday, which is what I want it for.
  just a draft for the practice turnitin box, not the real submission
  I have the SPSS licence code already, the school emailed it.
  it was the first time id ever opened the vpn
  The photos came straight off a camera and into Photoshop.
  big curved monitor in the media suite, that one
  That is my thesis, around two hundred pages in Word.
  I walked over from halls with eduroam connected the whole way.
  zoom and spotify both work no bother
  We scan the invoices every morning, so the scanner gets a lot of use.
  It is the module which in Blackboard is called Introduction to Economics.
  my laptop was on battery, about sixty percent
  Prior to this I had been accepting calendar invitations in Outlook.
  this is the colour printer, the one you tap your card on
  I turned Wi-Fi off and on again before I wrote to you.
  the excel bit is done, i finished the charts last night
  It was our team leader who suggested putting things in OneDrive.
  I still have the letter with my temporary password on it.
  hdmi straight into the projector, no adapter
  My colleagues on the same corridor can all see the shared drive.
  that lab pc had just been used by someone else before me
  The dock was supplied by IT along with the keyboard and mouse.
  i was on the phone to my mum so wasnt really watching the screen
  It dates back to the week we all had to enrol in Authenticator.
  Revising from the slides rather than Panopto for the time being.
  we do our group project over teams, five of us
  This is a resubmission, so Turnitin has seen an earlier version.
  I was in middle of regression in SPSS in that moment.
  vpn says connected, green icon and all
  My Photoshop subscription is the one provided through the art school.
  it's the monitor I brought home during lockdown
  The wording was pasted in from a Word document a colleague sent.
  I'm visiting from Leiden and use eduroam with my home account.
  that zoom link came from the conference organisers
  used my phone camera instead of the scanner just for today
  I am enrolled on all four of my modules in Blackboard, I checked.
  It's a silver HP laptop with a university asset sticker underneath.
  my outlook inbox is up to date, last email was two mins ago
  We were running off exam papers on the staff printer.
  this was on the guest wifi at my placement hospital
  The macro in that Excel file was written by someone who has since retired.
  i always save to onedrive, force of habit
  It was the expiry reminder that prompted me to update my password.
  Fortunately the projector in the room next door is free until three.
  I only go on the shared drive about once a month, for timesheets.
  it's the lab PC hooked up to the microscope
  My charger goes into the dock rather than straight into the machine.
  phone is fully updated, did it on sunday
  The lady at enrolment helped me to scan the code for Authenticator.
  that was about twenty minutes into the panopto vid
  I have let the attendees know on Teams that I will be late.
  Handed a paper copy to the office as well as the Turnitin one, to be safe.
  it's for my psych project, the analysis has to be in SPSS
  We were told at induction to use the VPN whenever we are off site.
  i only use photoshop for resizing pictures tbh
  This was before I had even switched the monitor on.
  The tracked changes in the Word file are my supervisor's.
  been on eduroam since first year with zero hassle
  It was a webinar on Zoom, I was only listening.
  My scanner at home is a little Canon, that's the one I used.
  i downloaded the brief from blackboard earlier so i have that at least
  Just so you know, the laptop stays in my office overnight.
  it's the shared mailbox we open in Outlook for student enquiries
  I was queuing at the printer when a friend pointed it out.
  the wifi is solid, speed test gave me 90
  That table was copied across from Excel this morning.
  My notes from whole semester are inside the OneDrive, so it is important for me.
  pasword is saved in chrome so i never type it
  This room was refurbished over the summer and got a new projector.
  I mean the S drive, our departmental shared drive.
  we had a timetabled practical on the lab pcs right then
  It coincided with my swapping to a standing desk and moving the dock.
  The number you have on file is still my current phone.
  got a backup code tucked away from when i set up authenticator
  I record with Panopto from my office, usually the evening before.
  it popped up just as i hung up on teams
  Our programme leader asks for everything to go through Turnitin.
  The SPSS dataset has roughly three thousand rows, all anonymised.
  that's with the VPN on, like the library page recommends
  i sketch on a tablet and finish off in photoshop, thats the workflow
  Making do with the laptop screen instead of the monitor today.
  It is only a two page CV done in Word.
  My room is on the top floor, and eduroam is how I normally get online there.
  i did the zoom test call and that was all fine
  This batch went through the scanner at 300 dpi, double sided.
  The cohort is about three hundred students, all on one Blackboard site.
  dad bought me the laptop as a starting uni present
  I had left Outlook running over the bank holiday weekend.
  it's my boarding pass i was sending to the printer
  We have no cable sockets in this cabin, so everyone uses Wi-Fi.
  Budget forecasting in Excel, which is most of my job at this time of year.
  that link was to a video in my own onedrive
  My password was accepted on the library catalogue an hour ago.
  I have the projector remote here and the batteries are new.
  it was HR who pointed me to that folder on the shared drive
  the lab pc next to mine is free so ive hopped on that
  Both cables at the back of the dock are the ones it came with.
  This is my work phone rather than my personal one.
  i was abroad on holiday when i last used authenticator
  The captions on Panopto are what I rely on, as I am hard of hearing.
  it's the desktop version of Teams that I have
  I was reading my feedback on turnitin, got a 68 btw
  A PhD student in our group installed SPSS on there for me.
  That hotel is where I last connected to the VPN, in Lisbon.
  My tutor opened the same Photoshop file on her Mac quite happily.
  wiped the monitor down earlier but thats all ive done
  It has my references in it, the Word one I mentioned.
  I chose eduroam from the list because the poster in reception said to.
  we were in a breakout room on zoom doing a role play
  This scanner belongs to the geography department, we only borrow it.
  The announcement I was drafting for Blackboard is saved elsewhere, thankfully.
  laptop's a macbook air, the m2 one
  I do look after the Dean's diary in Outlook, which is why I noticed.
  it was right when the engineer had finished servicing the printer
  My telly and console are both happy on the halls wifi.
  Teacher gave us this Excel as homework for accounting class.
  that stuff all got moved to OneDrive during the migration in June
  I've got my student number and password ready to go.
  the projector was already on when i walked in
  It is chiefly for archiving committee papers to the shared drive.
  We finished the exercise in pairs, sharing one lab PC.
  no dock at home, i just plug things in directly
  It happened as I was taking a photo of the whiteboard with my phone.
  My line manager was standing beside me when I opened Authenticator.
  i missed the lecture cos i was ill, hence panopto
  That conversation was a one to one on Teams, nobody else in it.
  The file I prepared for Turnitin is a PDF of about 3000 words.
  spss version 29, the one from the software centre
  It's so I can get at the finance system over the VPN on Fridays.
  I'd been exporting from Photoshop for an hour or so beforehand.
  someone from estates mounted the monitor on an arm last week
  This form was sent to me by Registry as a Word attachment.
  On the bus into town, well out of eduroam range by then.
  My headset is the same one I always wear for Zoom.
  it's a stack of old field notebooks that I'm putting through the scanner
  I can see my grades in Blackboard as normal.
  we share the laptop between three of us on reception
  That email is still in my Outlook, I haven't deleted it.
  The printer I usually go to is in the law building basement.
  switched to mobile data instead of wifi to keep me going
  It was while sorting a column of marks in Excel.
  I tidied up my OneDrive a bit the night before, if that's relevant.
  havent changed my password since freshers week
  This is for a film screening on the projector in the student union.
  Our whole office was given the same model of dock in the spring.
  my supervisor put the raw data on the shared drive for me
  It was on a lab PC in the engineering block, around nine last night.
  I left my phone in the locker during the exam and saw it afterwards.
  authenticator notifications are switched on, just looked
  The Panopto folder was set up by our learning technologist.
  that was me joining teams from the car park
  I am module convenor, so I created the Turnitin assignment myself.
  Following along with a YouTube tutorial on SPSS, nothing fancy.
  it's the same VPN client I have had for two years
  My classmate say she saw the same when she was in Photoshop workshop.
  the monitor is just for having my readings up while i type
  This was at home on my own Wi-Fi, after dinner.
  I managed to get the last paragraph into Word before it happened.
  lecturer emailed us the zoom details so ive got those
  It's the combined printer and scanner by the pigeonholes.
  We keep the seminar sign up sheet on Blackboard, that's the page I meant.
  fresh out the box this laptop, unwrapped it yesterday
  That reminder came from my Outlook calendar, I set it myself.
  I can still do my other work in Excel and Word meanwhile.
  it was the careers adviser who told me to use OneDrive for it
