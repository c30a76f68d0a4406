# Whether a message asks the desk to do or provide something. A form's own examples then say which thing.
# Model-written and model-labelled. lists/forms.yml has the lists.

request: |
  {f_deed}
  (please|pls|kindly|just|plz|hi, please) {f_deed}
  {f_deed} {f_detail}
  (can you|could you|can u|could you please|would you|can someone|could somebody|can IT) {f_deed}(?|)
  (can you|could you|would you be able to|any chance you could|are you able to|could the desk|pls can you) {f_deed} {f_detail}(?|)
  (I need you to|I'd like you to|I need someone to|I'd be grateful if you could|it would be great if you could|I was wondering if you could) {f_deed}
  (I need to|I'd like to|I want to|I would like to|need to|I wish to|wanna|hoping to) {f_own_deed}
  (I need to|I'd like to|I want to|I'm looking to|I am writing to|we'd like to|need to) {f_own_deed} {f_detail}
  (can I|could I|may I|can i please|could we|please can I) {f_own_deed}(?|)
  (can I|could I|is it possible to|would it be possible to|any chance I could|can we) {f_own_deed} {f_detail}(?|)
  (I need|need|I'd like|I want|can I get|could I have) {f_program} (installed|installing|installed on my office PC|put on the lab machines|adding to my work laptop|ordering)
  (I need|need|I want|can I get) my (account|login) (unlocked|unblocked|unlocking|re-enabled|reactivated) (please|asap|now|)
  (requesting|request for|request:|I'm requesting|this is a request for|please raise a request for|applying for|new request -) {f_thing}
  {f_thing} (please|pls|needed|required|request|wanted)
  {f_thing} {f_detail} (please|pls)
  (software|laptop loan|guest account|drive access|account unlock|equipment|folder access|parking) (request|request please|form please|please)
  {f_story}, (can you|could you|please|pls) {f_deed}
  {f_story}. (Can you|Could you please|Please|Would you) {f_deed}? (Thanks|)
  {f_story}, (can I|could I|I need to|I'd like to) {f_own_deed} {f_detail}
  (I'm locked out|my account is locked|account got blocked|my login has been disabled|locked myself out), (please unlock it|can you unlock it|unlock pls|could you let me back in|please re-enable it|can you sort it)
  (can I|could I|can we) (get|have) {f_program}( please|| on my PC)
  (can I|could I) (borrow|loan|book) (a laptop|a camera|a charger|a mic) {f_detail}
  (can you|could you|please) (do|arrange|request|book|sort|set up) (it|that|this|one) for me(?|)
  (I'd like to|I want to|let me|can I) (make|put in|raise|submit|start) (a|the|that) request
  (can you|could you|can someone|would you|can IT|could u) (install|put|add) {f_program} (on my work laptop|on my PC|onto my desktop|on the lab computers|for me)(?|)
  (can you|could you|can someone|would you|can the uni|could we) (buy|order|get me|purchase) ({f_program}|a licence for {f_program})(?|)
  (can you|could you|can someone|would you|will you) (unlock|unblock|reactivate|open) (my account|me|my login|it)( please| for me|)(?|)
  (can you|could you|can someone|would you) (add me to|give me access to|let me into|grant me rights to) the (Finance|HR|lab|admissions) (folder|drive|share)(?|)
  (can you|could you|can someone|would you) (set up|create|make|sort out|register) (a guest account|a login|a temporary account) for {f_name}(?|)
  (could I be|can I be|I'd like to be|I need to be|may I be) (given|granted|issued with|sent) {f_thing}
  {f_story}, (could you sort it out|can you fix that for me|please sort this|can you let me in|could you do the needful|can you arrange it)(?|)
  (do you have|have you got|is there) (a laptop|a spare charger|a camera|a mic) (I could borrow|I can have|you could lend me) {f_detail}(?|)
  (unlock it|unblock it|release it|reactivate it|switch it back on|open it up|let me in|take the lock off) (please|pls|now please|asap|when you can|for me)
  (can you|could you|please|would you|pls|can someone|kindly|please help me to) (release it|unlock|free it up|lift the block|get me back in|open it again|enable it|reset the lock)(?|)
  (can you|could you|please|would you|can someone|could one of you) (add me|put me on it|give me access|let me have it|set one up|make her one|order it|install it|lend me one)(?|)
  (please help|help me|pls help|kindly help|I need help|can you help me) (to unlock my account|to get access to the folder|to install {f_program}|to borrow a laptop|to create account for my visitor|unlock it)
  (I would like that you|I want that you|I ask you to|is possible you|it is possible to|I am requesting you to|please to|I request to) {f_deed}
  (is possible|it's possible|is it possible|would it be ok|any way|is there any chance) (to borrow a camera|to lend me a laptop|to have access to the folder|to make account for my guest|to install {f_program} for me|to unlock my account)(?|)
  (would you mind|do you mind|how about|are you OK with) (adding me to the folder|installing {f_program}|unlocking my account|setting up a guest login|putting a laptop aside|giving me edit rights)(?|)
  (have you got|do you have|is there|got|would you have|might you have) (anything|something|one|a spare|any kit|a camera) (I could borrow|I can take|to lend me|I could use for the day|going spare for me)(?|)
  (I'd like to request|I want to request|I'm requesting|I wish to order|requesting|I'd like to order|please get me|can you get me) {f_program}
  (can I get|could I have|can I have|may I have|could we get|please can I get) a ({f_program} licence|licence for {f_program}|copy of {f_program}|seat for {f_program})( for my laptop| for my work PC|)(?|)
  (my account needs|the account wants|my login needs|I think it needs) (unlocking|unblocking|reactivating|to be unlocked|re-enabling)( please|)
  ({f_program} needs|we need {f_program}|I need {f_program}) (installing|putting on|to be installed|adding|deploying) (in the lab|on my PC|on the teaching machines|before term)
  (my manager|the head of school|my supervisor|our administrator) (told me to ask you for|has asked me to arrange|says I should request|wants me to get) {f_thing}
  (I should like|I would be most grateful for|I'd appreciate|I would appreciate being given|I am writing to ask for|I'm after|I hereby request|may I ask for) {f_thing}
  (I would be grateful if|I'd appreciate it if|it would help if|could you arrange that) (my account could be unlocked|{f_program} could be installed|I could be added to the folder|a laptop could be reserved|an account were created for my guest)
  (acct|access|loan|unlock|install|licence|temp login|folder perms) (for my visitor|to the HR drive|pls|needed today|request|req|needed please)
  (can I have|could I have|can I get|may I have|could I please have|can I be given|can we have|could I request) (view|edit|read|write|full|temporary) (access|rights|permission) (to|for|on) the (Minutes|Projects|Teaching|Grants) (drive|folder|share)(?|)
  (can I get|could I have|could I get|any chance of|any chance of getting|can we get|might I have|could you get me) {f_program}(?|)
  (could you|can you|please|would you) (buy it|get it for me|buy a licence|turn it back on|undo that|sort one out|make him an account|add me to it)(?|)
  (please|kindly|could you|can you) (reactivate|restore|enable|re-open|unsuspend|unfreeze) my (account|staff account|university login|username)
  (just|now|so|please just) (get|have) (my account unlocked|it unblocked|me back in|it installed|me added to the folder|one set up for her)
  (unlock|unblock|reactivate) (me|it|my account|the thing|my login)( now| already| ffs|!|)
  (please|kindly|I'd like you to|could you) (purchase|buy|order|procure|get me) (a {f_program} licence|{f_program}|a subscription to {f_program}|two licences of {f_program})( for me| for our group|)
  {f_plight}. (Can you sort that out|Could you see to it|Can you help her out|Could you get that organised|Can you oblige|Anything you can do|Could you set that up|Can you fix me up)?
  {f_plight}, (so please do the necessary|please put that right|so could you take care of it|can you get him set up|would you get that going|can you sort us out|so I'm asking for one|hence this request)
  {f_plight}. (Please|Could you|Can someone|I'd be obliged if you would) {f_deed}.
  (It says I'm suspended|My sign-in has been frozen|An admin seems to have disabled me|I've been barred from logging in|The page won't have me|I'm shut out of everything). (I need it reinstated|I need that lifted|I want it put back|I need it turned on again|I must have it reopened|I need it working again today, please unlock it)
  (whatever the cause|anyway|in any case|long story short|the upshot is|bottom line,) I need (it unlocked|it re-enabled|adding to it|it installed|to borrow one|an account for him)
  (would you kindly|might I trouble you to|I should be obliged if you could|I write to ask that you|be a star and|do us a favour and) (arrange for me to get|see that I am given|provide me with|supply|obtain|get hold of) ({f_program}|{f_thing})
  (can i|cud i|could i|can u let me|pls can i) (borow|barrow|lend|loan|hav|get) (a labtop|a lap top|a camra|a chager|a mike|acess to the drive)( pls| plz|)
  (can I nab|could I pinch|can I grab|could I nick|can I sign out|mind if I take) (a laptop|a charger|one of your cameras|a mic|a spare) {f_detail}(?|)
  (put me down for|sign me up for|I'll take|count me in for|hook me up with|sort me out with) {f_thing}
  (I'd like to put in for|I want to put in an order for|I'd like to apply for|putting in a request for|I'm asking for|this is to ask for) ({f_program}|{f_thing})
  (hi,|hello,|morning,|hey) I need {f_program}(,|) (please|pls|thanks|if you can)
  (I'd like to|I would like to|I wish to|we want to|I'm writing to) (request|apply for|order|book|put in for) {f_thing} (for my seminar group|for the lab PCs|for our office|for a project|for use at home|for next term)
  (I'd like to|I would like to|we'd like to|may I) request {f_program} (for my desktop|for the machines in the teaching lab|for my research group|on the library PCs|for a module I teach)
  (requesting|request for|this is a request for|putting in a request for) ({f_thing}|{f_program})
  {circumstance} (Could you|Can you|Please) {f_deed}
  {circumstance}, so (could you|can someone|please) {f_deed}
# Only says what is needed, which an article may well tell them how to get.
need: |
  (I need|need|I'd like|I want|I require|we need|I would like|i am needing) {f_thing}
  (I need|need|I'd like|I'm after|I'll need|we'll need|looking for|gonna need) {f_thing} {f_detail}
  {f_story} (and I need|so I need|so I'd like|, need|and will need) {f_thing}
  (my visitor|our guest|a visiting researcher|my colleague|{f_name}) (needs|will need|requires) {f_thing} {f_detail}
  (I need|need|I want|I'd like|we need|I have to have) {f_program}
  (I need|need|I want|I'd like|I require|I am need) {f_program} (for my module|for my thesis|on my laptop|at home|for tomorrow's lab|on my office PC|for a project)
  (I need|need|I want|we need) (a charger|a laptop|a camera|access|an account|a licence)
  (I have|I've got|we have|there's) (a visitor|a guest|a speaker|a contractor) (coming on Monday|from Spain|next week|) (who needs|and she needs|that will need) (an account|a login|wifi|access)
  (I need|I'll need|I require|I'm going to need|I have to get|I am needing) (to get into it|access to it|edit rights|one for a week|it on my PC|to borrow one|adding to their drive|a replacement for a few days)
  (she needs|he'll need|they will need|she'll want|he has to have|they require) (a login|an account|a temporary username|to get on our network|access to our computers|guest credentials)
  (I haven't been given|nobody has given me|I was never added to|I still don't have) (access to the team folder|the department drive|rights to the share|the project folder)
  {f_plight}
  (the old package can't do what I need|Excel isn't up to it|the free version is too limited|my co-authors all use it|the reviewers want a different analysis), so (I'm after|I'd like|I'm going to need|I want to switch to|I'll have to get) {f_program}( instead|)
  (my class|the second years|our new module|the workshop|my research group) (will need|is going to need|can't run without|depends on) {f_program}(, and the lab machines don't have it| and it isn't installed anywhere| next term|, which we haven't got)
  {circumstance} (So I need|I'll need|We need|I'd like) {f_thing}
  (I need|we need|I'll need|I'd like) {f_program} (for my coursework|on the lab PCs|for a class I teach|on my office machine|to analyse my data)
question: |
  (how do I|how can I|how to|how would I|where do I|where can I|how does one|what's the way to) {f_own_deed}(?|)
  (how do I|how can I|where do I go to|who do I ask to|what do I do to|what do I need to) {f_own_deed} {f_detail}(?|)
  (how do I|how to|how can I|where do I) (install|download|update|uninstall|open|activate|find) {f_program} (myself|at home|on a Mac|)(?|)
  (how do I|how can I|how to|where do I) (unlock my account|map the shared drive|renew my loan|return a laptop|connect a guest to wifi|extend a guest account)(?|)
  (how long does it take to|how much does it cost to|who is allowed to|what is the process to|what's the policy if I want to|do I need approval to) {f_own_deed}(?|)
  (can students|can staff|are postgrads allowed to|can anyone|do visitors|can alumni|are we allowed to|am I allowed to) {f_own_deed}(?|)
  (is there|do you have|does the university offer|do we have|is there such a thing as|do you do) {f_thing}(?|)
  (can you|could you|please) (tell me|explain|show me|let me know|remind me|advise) how (to|I can|I) {f_own_deed}
  (I need|I'd like|I want|looking for|send me) (instructions|information|the guide|the steps|some advice|the rules) (on|about|for) {f_thing}
  (I want to know|I'd like to know|I was wondering|just curious|not sure|I need to know) (how to|whether I can|if staff can|where to) {f_own_deed}
  (how long|how many days) (does|do|can) (a loan|a guest account|the lock|access|a licence|a lockout) (last|stay|run for)(?|)
  (what happens if|what if|is there a fine if|who pays if) (I return it late|I lose the loan laptop|my guest stays longer|my account locks again|the licence runs out)(?|)
  (why does|why did|why would|when does|when will) (my account lock|my access end|the licence expire|my account unlock|the guest login stop)(?|)
  (is|does) {f_program} (free|available|on AppsAnywhere|work on a Mac|licensed for home use|cost anything)(?|)
  (what|which) (software|equipment|laptops|folders|drives|cameras) (can I borrow|is available|do you have|do students get|are there)(?|)
  (who|what) (can see|owns|approves|is|decides on) {f_thing}(?|)
  (does my visitor|do guests|do I|does a speaker) (need|really need|have to have) {f_thing}(?|)
  (can I|could I|am I able to|is it possible to) (use|open|reach|access) (the shared drive|the software|my files|the loan laptop|guest wifi) (from home|abroad|on my phone|on a Mac|off campus)(?|)
  (what is the status of|any news on|has anyone looked at|where is|did you get) my (request|order|loan|software request|access request)(?|)
  how do I (print in colour|set up the vpn|change my password|set an out of office|get email on my phone|record a meeting)
  (where|how) can I (get|download|find) {f_program}(?|)
  (I need to|I want to|I'm trying to|I'd like to) (install|download|set up|update) {f_program} (myself|at home|on my own)
  (could you tell me|can you let me know|please advise|I'd like to know|can you explain|do you know) (what I have to arrange|what the procedure is|who I should ask|what is needed|whether that's allowed|how that works|what my options are|if there is a form)(?|)
  (what do I need to do|what should I do|how do I go about it|who do I ask|where do I start|is that allowed|how does it work|what are the rules)(?|)
  (can you|could you|please|would you) (confirm|check|tell me) (whether my account is locked|if we have a licence|when my loan is due|who owns the folder|if guests can print|how long it takes)(?|)
  (I only want to know|I'm just asking|just a question,|out of interest,|for future reference,|hypothetically,) (how loans work|who can request software|whether guests need an account|how access is granted|why accounts lock)
  (can I|could I|can you|am I able to|is it possible to|may I) (open|use|see|map|reach|run|install|sync) (it|the drive|the folder|the share|the program) (on my tablet|from abroad|on Linux|at home|offline|on two computers|without the VPN|myself)(?|)
  (when will|how soon will|do you know when|will) (her account|my access|the laptop|the licence|his login) be (ready|set up|working|available)(?|)
  (I'm visiting another university next month|I'll be a guest lecturer in Oslo|I'm going on sabbatical|I've been lent a laptop|We have a speaker coming|I'm changing department soon). (Will my login work there|Does my account carry on|Will I keep my folders|Is the wifi the same|Will that be a problem|Does that change anything)?
  (will|would|does|is) (my account|my login|eduroam|the licence|my access|the loan laptop) (still work|work abroad|be affected|carry over|stop|be any use) (there|when I move|over the summer|after I leave|at another campus)(?|)
  (I'm not asking for one yet|I don't need one now|nothing is booked yet|no request as such|before I ask for anything|I'm writing our staff handbook), (but how does it work|I just wondered what it costs|what are the rules|how much notice do you need|who is eligible|how long does it take)(?|)
  (what's the difference between|which is better,|do I want|should I be using) (OneDrive and the shared drive|read and edit access|a guest account and guest wifi|locked and disabled|SPSS or Stata)(?|)
  (how many|how much|how far ahead|how often) (wrong passwords before it locks|notice do you need for a guest|can I book a camera|can I borrow one|does a licence cost|do the drives get backed up)(?|)
  (I've had a message saying|a text claims|this email says|a pop-up tells me) (my account is going to be blocked|I must confirm my login or lose it|my access is suspended|my licence needs renewing). (Is it genuine|Is that from you|Should I trust it|Is this phishing)?
problem: |
  (my account is locked|account locked|I'm locked out|my account keeps locking|it says my account is disabled|locked out again|my account was locked yesterday)
  (I can't|cannot|unable to|can't seem to|couldn't) (open the shared drive|see the S drive|save to the folder|install the program|log in to the loan laptop|get on the guest wifi|sign in)
  (the|my) (shared drive|network folder|S drive|file share) (has disappeared|is full|is slow|shows a red cross|won't connect|says access denied|keeps dropping)
  (the|my) (loan laptop|borrowed camera|charger|microphone|laptop I borrowed) (won't turn on|is broken|is overdue|isn't working|was stolen|has no sound|won't charge)
  {f_program} (won't install|keeps crashing|says the licence has expired|won't open|is missing|gives an error|is really slow|failed to update)
  (my guest|our visitor|the speaker) (can't connect|never got the code|can't log in|forgot the password|says the wifi is down)
  (I already have|I was given|I got|I requested|they set up) {f_thing} (but it doesn't work|but it's stopped working|and now there's an error|last week and heard nothing)
  (can you help|help|please help|can you fix this|I need help), {help_fault}
  (sign in blocked|access denied|account disabled|licence expired|too many attempts|install failed), (contact your admin|it says|what now|error 53003|again)
  (someone|somebody) (is in my account|has been using my login|changed my folder|took the loan laptop)
  {f_program} (wants a product key|asks for a serial number|needs admin approval|has no free seats)
  {help_fault}
  (can you help|can you fix it|could you take a look|please look into it|can someone check|any ideas|please advise|could you investigate)(?|)
  (I can't get into it|it won't let me in|it stopped working|it keeps happening|I need it working|I need this fixed|nothing I try works|I need it to stop crashing)
  (please|can you|could you) (fix|repair|look at|check|update|replace) (the loan laptop|the camera I borrowed|the shared drive|{f_program}|my guest's login|the licence error)
  (the visitor account you made|the camera you lent me|the folder you added me to|the program you installed|the licence you bought us|the charger I borrowed) (has stopped working|won't open|gives an error|is faulty|keeps cutting out|was fine until today)(. Can you take a look?|, any ideas?|)
  (Good morning|Hello|Dear team|Hi there)(.|,) (My|The) (university account|staff login|shared drive|loan laptop) (has been locked|has been disabled|has stopped working|is not accessible).
other: |
  (I need to|I want to|I'd like to|can I|please) (return|renew|extend|give back|cancel|drop off) (my loan|the laptop I borrowed|the camera|my booking|the guest account|my request)
  (please|can you|could you|I want you to) (remove|revoke|delete|uninstall|close|take away|disable|lock) (my access|her access to the folder|the guest account|this software|my old account|my account)
  (I don't need|I no longer need|no need for|I don't want|I didn't ask for|we won't need) {f_thing}
  (thanks for|thank you for|cheers for|I've now got|I received) {f_thing}
  (remind me|set a reminder|ping me) (tomorrow|on Friday|at 9|next week) to (return the laptop|request a guest account|borrow a camera|install SPSS|ask for drive access)
  (hello|thanks|bye|ok|yes|no|talk to a person|what can you do|that worked|that didn't help|never mind)
  (password|shared drive|guest wifi|laptop|software|licence|AADSTS50053|loans|permissions|login problem)
  {f_program} (download|installation|at home|for Mac|)
  (can|could) (a colleague|my friend|someone else) (pick up|return|collect|use) (my laptop|the camera|my licence)(?|)
  (can you|could you|please|can I) (extend|renew|prolong) (my laptop loan|the loan|my booking|the guest account|her access) (by a week|until Friday|)
  (can I get|I need|please give us|can we have) more (space|storage|room) on the (shared drive|S drive|file share)
  (please|can you|could you|I need you to) (restore|recover|rename|move|create|back up|delete|archive) (a folder on the shared drive|the files I deleted|our team's folder|yesterday's version)
  (please|can you|could you) (take her off it|remove him|close it|cancel it|uninstall it|take it off my PC|end his access|shut it down)(?|)
  (no need to do anything|you don't have to do anything|I don't need it unlocked|please don't install anything|nothing needed from you|just letting you know|it's sorted now|I'm not asking for one)
  (I'd like to|I need to|can I|I want to) (bring it back|hand it in|keep it longer|return it early|extend it|swap it|report it lost|renew it)(?|)
  (thanks for|thank you for|many thanks for|cheers for) (setting up the account|adding me to the folder|installing it|unlocking my account|lending me the camera|sorting the licence|creating her login|the quick help)
  (please|can you|could you|I need you to) (lock|suspend|block|disable|freeze|deactivate) (my account|her login|the guest account|his access)
  (please|can you|could you) (take|remove|drop) ({f_name}|me|my colleague|our old intern) (off|from) the (folder|drive|share|group)
  (I need to|I want to|I have to|I'm going to) (install|download|put|set up) {f_program} on my (laptop|computer|Mac|phone|home PC)
  (I've found|somebody has left|there's|I picked up) (a loan laptop|one of your chargers|a camera with your sticker on|a microphone) (in the library|in my seminar room|on a desk|by the lifts)(, thought you should know|, is it yours?|)
  (please|can you|could you|kindly) (remove|revoke|end|withdraw|take away) (Sam's|Dr Khan's|our intern's|my colleague's) (access to the Finance folder|rights on the Exams drive|guest account|licence)
  (just so you know|for your information|fyi|to let you know,) (the guest has gone home|I've returned the laptop|the folder works now|we no longer use that program|the lock cleared by itself)
  {circumstance}
