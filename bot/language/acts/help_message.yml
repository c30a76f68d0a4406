# What any message holds, whatever came before it.

# One problem or none, in English. A pasted error or command counts as English.
one_problem: |
  {told_problem}
  {help_question}
  {help_fault}
  {help_request}
  {help_fault} and I don't know why
  {help_fault} and I have a deadline tomorrow
  {help_fault} and I've tried restarting
  {help_fault}, and it has been like that all week
  hi, I'm a second year and {help_fault}
  {help_fault}. It was fine yesterday. Can you help?
  I'm in the library and {help_fault}
  {help_fault} on my {help_device} and it's driving me mad
  I'm new here. {help_request}?
  {help_request} and how long does it take
  {help_fault}, my friend has it too
  is there an outage? {help_fault}
  {help_thing} works but {help_fault}
  {help_fault}. I also tried another browser
  I changed my password and now the wifi won't connect
  I got a new phone and can't approve the sign in
  I opened outlook and it froze
  my laptop is slow and keeps freezing
  the wifi connects and then drops
  I topped up and the credit isn't showing
  I sent it to the printer and nothing came out
  teams camera and microphone don't work
  I clicked a link and typed my password
  how do I download and install office
  word crashed and I lost my essay
  I forgot my password and can't get into my email
  my mailbox is full and I can't send anything
  I plugged in the dock and the monitor stays black
  I'm at home and need the vpn to reach my files
  I uploaded my essay to turnitin on blackboard and got no receipt
  I need to print a pdf from my email
  the teams invite isn't in my outlook calendar
  my keyboard and mouse are dead
  yes
  no
  ok
  nope
  thanks
  ta
  hiya
  lol
  hmm
  nada
  no dice
  brb
  nvm
  that worked
  still the same
  what about my mac
  it's a pdf
  I'm in halls
  and A3?
  remind me tomorrow at 9 to call mum
  talk to a person
  asdfgh jkl
  qwerty zxcvb
  xkcdq wvrtz
  aaaaaa
  cnat conect to eduraom
  pasword resett plz
  prnter brokn
  outlok nt wrking
  wifi dun work lah
  yo me wifi's proper knackered innit
  cannae get intae ma emails
  pls halp cant login 2 bb
  I no can enter in my account
  sir kindly do the needful for my password
  my name is Xiaoling Zhang and my account is locked
  Señor García can't open the file
  eduroam
  matlab spss nvivo
  lenovo ideapad
  huawei matebook eduroam
  panopto
  mfa sso vpn
  sudo apt-get install openconnect
  ssh -X user@login.hpc.example
  pip install numpy scipy pandas
  conda env create -f env.yml
  sbatch --gres=gpu:1 run.sh
  ls -la /usr/local/bin
  ipconfig /flushdns
  git push origin main fatal: unable to access
  ERR_CONNECTION_TIMED_OUT
  0x800CCC0E
  AADSTS50126: Error validating credentials
  java.lang.NullPointerException at com.example.Main
  Segmentation fault (core dumped)
  ModuleNotFoundError: No module named 'torch'
  EAP-PEAP MSCHAPv2 auth failed
  550 5.1.1 RESOLVER.ADR.RecipNotFound
  msvcp140.dll vcruntime140.dll
  License Manager Error -15 lmgrd
  DRIVER_IRQL_NOT_LESS_OR_EQUAL nvlddmkm.sys
  Permission denied (publickey,gssapi-keyex)
  chmod 600 ~/.ssh/id_rsa
  SELECT id FROM users WHERE name IS NULL
  my laptop says "Connexion impossible à ce réseau" when I join the wifi
  I get this error in outlook: Die Verbindung mit dem Server wurde unterbrochen
  word shows "Producto sin licencia", what do I do
  the error is 无法连接到此网络 and I can't get online
  how do I change my keyboard from français to English
  forget {help_thing}, {help_request}
  never mind {help_thing}. {help_fault}
  leave {help_thing} for now, {help_request}
  {help_thing} is fine now, but {help_fault}
  that worked, thanks. {help_request}
  also {help_fault}
  and {help_fault} too
  another thing, {help_request}
  {help_thing} (keeps crashing|won't load|is slow) and (I can't get anything done|it's really annoying|I've lost an hour|nothing I try helps)
  {help_thing} (opens|starts|connects) and then (closes|freezes|drops)
  Well I never. It was the cable all along. Works now.
  tried that, and it still fails. Any other ideas?
  {help_thing} (kaput|borked|no worky|is cooked|ded)
  (I updated my laptop|got a new phone|reset my password|moved into halls|installed an update) (last week|on Monday|this morning) and (ever since|since then|now) {help_fault}
  (changed my login|upgraded windows|swapped phones|renewed my account) and {help_thing} (has been broken since|hasn't worked since|stopped right after)
  {long_problem}
  (I want|I need|I'd like|can I have|how do I get) (my photos and documents|my calendar and contacts|the inbox and the archive|my bookmarks and passwords|old invoices and receipts|the slides and the recording|my notes and tasks|incoming and outgoing calls) (saved|stored|backed up|shown|moved|listed|synced) (in one place|on the network drive|to the new machine|side by side|somewhere other than the desktop|under a different account)
  (how do I|can I|is there a way to) (rename|hide|export|sort|lock|colour) (rows and columns|files and folders|headers and footers|my labels and rules|users and groups|tabs and windows) (at the same time|in one go|without losing anything|by date|for everyone in the team)
  what is the difference between (a folder and a label|the guest network and eduroam|archiving and deleting|a list and a group|memory and storage)
  {help_fault} and (my lecture begins in five minutes|I'm teaching at two|the seminar is about to start|my essay is due at noon|I have an exam this afternoon|I'm in a meeting shortly)

# Two separate problems.
two_problems: |
  {help_fault} and {help_fault}
  {help_fault}, and {help_fault}
  {help_fault} and also {help_fault}
  {help_fault}. Also {help_fault}
  {help_fault}, also {help_request}
  {help_fault} and {help_fault} too
  {help_fault} and {help_fault} as well
  {help_fault}, plus {help_fault}
  {help_fault} + {help_fault}
  {help_fault} & {help_fault}
  {help_fault}; {help_fault}
  {help_fault}, {help_fault}
  {help_fault}. {help_fault}.
  two things: {help_fault} and {help_fault}
  two problems, {help_fault} and {help_request}
  2 questions. {help_request}? {help_request}?
  1) {help_fault} 2) {help_fault}
  1. {help_request} 2. {help_fault}
  first, {help_fault}. second, {help_fault}
  firstly {help_fault} and secondly {help_request}
  {help_request} and {help_request}
  {help_request}? and {help_request}?
  {help_request}, and also {help_request}
  {help_request}? Also, {help_fault}
  {help_fault} and on top of that {help_fault}
  {help_fault}. Separately, {help_fault}
  {help_fault}. Another thing, {help_request}
  {help_fault}, oh and {help_fault}
  {help_fault} and btw {help_request}
  {help_fault}, and while I'm here {help_request}
  hi, a couple of issues: {help_fault}, and {help_fault}
  not only {help_fault} but {help_fault}
  what a day, {help_fault} and now {help_fault}
  I have two problem, {help_fault} and {help_fault}
  {help_fault} and {help_request}
  {help_fault}. Unrelated, but {help_request}
  neither {help_thing} nor {help_thing} is working
  {help_thing} and {help_thing} are both broken
  I need help with {help_thing} and {help_thing}
  {help_thing} is down and {help_thing} won't open
  can't print and can't get on wifi
  need to reset my password and install office
  {help_thing} (keeps crashing|keeps dropping|won't load|is slow) and {help_thing} (keeps freezing|won't sign in|keeps crashing|is broken)
  {help_fault}. Oh, and {help_fault}.
  {help_fault} and separately {help_fault}
  {help_fault}, and I also need (matlab|office on my laptop|a loan laptop|the vpn|to print a poster)
  (need|I need) (office|photoshop|spss) (and|+|plus) (vpn setup|wifi for a guest|print credit)
  (Good morning|Dear IT|Hello). (I have two queries|There are two matters). Firstly, {help_fault}. Secondly, {help_fault}.
  {help_request}? (Also|And|Plus) {help_request}?
  {help_fault} n {help_fault}
  (couple of things|2 things|double trouble|two for you) - {help_fault}, (and|also) {help_fault}
  {help_fault}, (and to top it off|and as if that wasn't enough|and besides that|and in addition) {help_fault}
  a) {help_fault} b) {help_request}
  {help_fault} (and|, and) {help_fault}, (help|any ideas|can you help with both)
  {help_fault} / {help_fault}
  (Besides|Apart from|As well as) {help_thing} (being down|not working), {help_fault}
  {help_fault}. {help_fault} either.
  (First of all,|In the first place,|To begin with,) I (would like to|need to|wish to) (print a poster|install the vpn|forward my mail|book a laptop). (Second,|In addition,|Furthermore,|My second request:) (my mailbox must be enlarged|I should like to join a mailing list|a password has to be reset|{help_fault}).
  (I am writing about two matters|I have two requests|Kindly assist with the following)(:|.) {help_request}. (Moreover,|Besides this,|Secondly,) {help_fault}, (as I am leaving soon|since I have moved office|which is inconvenient).
  (One|Number one|First thing), {help_request}. (Two|Number two|Second thing), {help_fault}
  my outlook wont open this morning, also how do i top up my print credit
  I need to install the VPN at home. Second thing, my desk phone has no dial tone.
  cant get my iphone on eduroam, btw where do i find last weeks lecture recordings
  Photoshop crashes on launch. Also, is it possible to borrow a camera for the weekend?
  Two questions: how do I set an automatic reply, and who do I ask for a second monitor?
  forgot my password and need to reset it. unrelated but the printer on floor 2 is jammed
  One of my modules is missing from Blackboard, and on a separate note I'd like Office on my own laptop.
  nobody can hear me in teams calls. oh and how do i get a poster printed
  My mailbox is nearly full. While I'm here, could you tell me how to get wifi for a visitor?
  spss says licence expired, also i got a dodgy email about a tax refund i want to report
  Firstly, my laptop will not charge. Secondly, I require access to the finance shared mailbox.
  how do i sign a pdf? another thing, onedrive has stopped syncing on my mac
  I have new phone and cannot approve the sign in. Also I want to know how much costs thesis binding.
  the vpn drops every few minutes, plus my surname is spelt wrong on my account
  Where do I see my Turnitin feedback? Different question, which computer rooms are open on Sunday?
  appsanywhere fails validation on my laptop and btw the printer doesnt recognise my card either
  Please remove me from the engineering mailing list. Separately, my docking station has stopped detecting the monitors.
  deleted a folder by accident and need it back, also whats the best tool for making a survey
  Couple of things. Zoom won't share my screen, and I need a work mobile for my new role.
  need dictation software for my rsi, and another question, what happens to my email after i graduate
  Excel keeps crashing on one file. In addition, I should like to know how to share my calendar.
  my account is locked, and totally different thing, how do i get a parking permit
  can i use copilot as a student? also the wifi in my halls is really slow
  I need to send a 4GB file to a publisher. One more thing, my keyboard is missing out letters.
  word says unlicensed product. second issue is my chromebook wont join eduroam
  How do I record a Teams meeting? And while I have you, the S drive has disappeared from my PC.
  lost my work phone on the bus, also need to know how to set up a turnitin assignment
  Adobe says I'm on too many devices. By the way, how do I scan something to my email?
  emails to my tutor keep bouncing. on top of that my laptop screen is cracked
  I'd like Stata added to AppsAnywhere, and as a separate matter my Outlook reminders have stopped appearing.
  two things pls, how to put uni mail on my android and how to submit on turnitin
  My PC is terribly slow. Also the radiator in our office is leaking, who deals with that?
  cloudpaging wont launch anything, other problem is i cant log on to the library computers
  Could you explain how to use the projector in the seminar rooms? I also need access to the research SharePoint.
  sent an email too early and want to recall it, oh also is there an ethernet port i can use in halls
  I need to set up MFA. Apart from that, I want ask how to get Creative Cloud for my course.
  teams is stuck on the loading screen, and aside from that how do i block a sender in outlook
  Blackboard won't load for me today. Unrelated, but can I reach my office PC from home?
  think my laptop has a virus, popups everywhere. btw how do i renew a library book
  We need six computers moved to the new office. Additionally, I'd like Python installed in the lab for my spring class.
  my password expires tomorrow, where do i change it? also can i run solidworks on a mac
  First, an email I'm expecting is stuck in quarantine. Second, how do I host a Zoom meeting?
  how do i add the printer to my laptop, and one other thing, my blackboard quiz crashed halfway
  I've not been given my username yet. Also, are there any tips on keeping my laptop safe when travelling?
  wifi stopped after i changed my password. different topic, i need an old email i deleted in march
  My desktop won't power on, and my other question is how to copy a Blackboard course from last year.
  someone is sending spam from my account!! also, less urgent, how do i book a poster print
  I shared student records with the wrong person and must report it. Separately, my headset has stopped working.
  need eduroam settings for ubuntu, and also how do i join a team with a code
  Adobe says my trial is over. Next question, how do I release a print job?
  clicked a fake link and typed my password in. btw my laptop battery only lasts half an hour too
  How do I use Excel online? I also wanted to ask about getting my MacBook onto eduroam.
  authenticator codes keep being rejected, second thing, who do i see about an essay extension
  The lecture room projector has died and my class is waiting. Also, for later, I need a new mailing list.
  where do i log in to my student email, and unrelated, how do i download matlab
  My files are all encrypted with a ransom note. On another matter, a colleague needs a phone extension.
  windows laptop wont connect to eduroam. ps how do i change my profile photo
  cant submit and its due in ten mins!! also my print credit top up never showed
  No internet anywhere in the law building. And something else, Acrobat won't let me combine files.
  android wont get on eduroam, as well as that i need a screen reader for my course
  Quick pair of questions, can I borrow a laptop for a week, and how do I forward my mail to Gmail?
  My webcam isn't detected. Not related, but where can I get a council tax exemption letter?
  panopto videos wont play for me, and then theres another issue, my onedrive is full
  I would like to request a new laptop. I would also be grateful for instructions on recalling an email.
  how do i photocopy double sided? oh and my vpn wont connect from home
  Besides needing access to the HR drive, I have a second problem, which is that PowerPoint crashes on opening.
  zoom has no sound, also wondering when my account closes after i leave in june
  Issue one, my card doesn't work on the printers. Issue two, I can't find my similarity report.
  i need guest wifi for my mum on saturday, btw is copilot free for us
  My work mobile can't make calls. Changing the subject, how do I make an online booking form?
  hello, i want to install office on my tablet. and i have one more doubt, where is the prayer room
  Outlook says disconnected all the time. The other thing is that I need NVivo from AppsAnywhere.
  got a suspicious text claiming to be the uni, also my monitor keeps going black
  Can you help me update my email signature? Also MATLAB is throwing a licence error.
  missing a module on blackboard and also, nothing to do with that, my laptop hinge has snapped
  I overwrote my report and need yesterday's version. Lastly, how do I get onto the staff mailing list?
  teams camera is black. while im at it, how do i get my thesis bound
  May I ask two things? My mailbox is over quota, and the network socket by my desk is dead.
  indesign freezes on startup, separate q, are there any free pcs in the library right now
  I need to move Authenticator to my new iPhone, and secondly the toner has run out in our copier.
  how do i get on the virtual desktop? also whats the number for student counselling
  Our team has old laptops to return. Oh, and my meeting invites are showing at the wrong time.
  sharepoint says access denied, and another one for you, how do i send a huge video to someone outside
  My hall wifi keeps dropping. Also I lost my room key, who should I tell?
  need to schedule a teams meeting for monday btw my office says it needs activating as well
  my laptop wont turn on and i need to know how to print in colour on campus
  Outlook keeps freezing. How do I get wifi for a visiting examiner next week?
  cant find my module on blackboard, printer wont read my student card
  I need Photoshop for my course and my university emails aren't coming through on my phone.
  The VPN won't connect. My office keyboard has a broken space bar.
  how do i reset my forgotten password and where can i get an A1 poster printed
  teams wont open, i need a loan laptop for a field trip in may
  My OneDrive isn't syncing and the phone on my desk doesn't ring any more.
  Where are the lecture recordings? How do I connect my Android phone to eduroam?
  spss gives a licence error and my mailbox is full, having a great day
  I would like to change the surname on my account. The printer in the post room is out of toner.
  need to get into the admissions shared inbox, my second monitor has no signal
  how i can submit essay in turnitin and how i can install vpn on my laptop
  Word crashes whenever I paste a table. I got a strange email asking for my bank details.
  my authenticator isnt sending prompts and i want to know what time the gym shuts
  Please tell me how to set an out of office, and how to order a SIM for our fieldwork tablet.
  wifi in the library is crawling, adobe says my licence has run out
  I deleted an important email last week. My laptop battery drains in under an hour.
  can i get text to speech software and can i get a refund on my print credit
  Nobody hears me on Zoom and I can't open the department's network drive.
  appsanywhere wont validate. where do i see my marks for the last essay
  I'm looking for a survey tool for my research, and my office computer keeps freezing.
  account locked again, need to know how to scan a document on the library machines
  My tablet was stolen from the staff room. How do I share my calendar with the new administrator?
  how do i get office on my mac and who do i talk to about paying my fees late
  The Blackboard page is blank when I log in, and my headset microphone has snapped off.
  need r installed in the lab for my class in feb, my outlook reminders never pop up
  I want to leave the social committee mailing list. Can I use my office PC from home?
  my macbook wont join eduroam and i cant work out how to sign this pdf
  Messages are stuck in my outbox, the projector remote in room 12 needs explaining before I teach there next week.
  what happens to my files when i graduate, and how do i add the campus printer to my phone
  Illustrator crashes when I save. I need to send a 10GB folder to a museum.
  im new and dont know my username, is there a bus from the station to campus
  Cloudpaging Player gives an error on launch and I've lost a Word document I forgot to save.
  Is Copilot approved for staff use? My docking station won't pick up either screen.
  i cracked my work laptop screen and i need adding to the marketing sharepoint
  How do I create a Turnitin assignment? The ethernet port in my office seems to be dead.
  excel says unlicensed and wont let me edit, my iphone keeps refusing to join eduroam
  I need to change my password before it expires and I'd like to request a larger monitor.
  my quiz on blackboard submitted itself early. where can i find a computer on campus after midnight
  Can you recall an email I sent just now, and can someone collect three old PCs from our office?
  pop ups all over my laptop saying virus, i cant find the recording of tuesdays lecture
  Good morning. I require a work mobile. My Teams camera shows only a black picture.
  how to run windows course software on chromebook and how to block emails from one person
  The lab PC won't accept my login and the vending machine outside took my money.
  I gave my password to a fake website. The copier on our floor is jammed.
  want to record my teams tutorial, need eduroam working on my debian laptop
  Adobe won't let me sign in, and mail from my funder keeps landing in quarantine.
  My Blackboard course needs making visible to students. Where do I get the VPN client?
  wifi wont connect since my password change and i need a quote for binding two copies of my thesis
  I'd like to request a program that isn't on AppsAnywhere. My mouse keeps disconnecting.
  how do i set up the authenticator app, how much does a4 printing cost
  There are logins on my account that aren't mine and my laptop charger has stopped charging.
  Where do I sign in to Zoom with my staff account? I need to restore a spreadsheet I deleted.
  class starts now and the room speakers are dead, my mailbox is saying its full too
  A confidential report went to the wrong address. I need a new extension set up for our receptionist.
  cant get my hp windows laptop on eduroam and i need to see a doctor, is there one on campus
  How do I open PowerPoint in the browser and how do I book a loan projector for a society event?
  my pc is showing a ransom message, i need guest wifi codes for tomorrows visitors
  The internet is down in the music block. Could I have my profile picture changed?
  i need the code to join my seminar on teams and solidworks says no licence available
  What's the safest way to store my passwords, and where do I collect my printing from?
  deadline in 5 mins and turnitin is erroring, my headphones arent detected on this laptop
  I can't find where to open my university mail. My friend and I want to know how to join the hiking society.
  lost the phone with my authenticator on it and photoshop keeps crashing on my desktop
  Teams messages aren't updating. I'd like my mail sorted into folders automatically.
  please i need arcgis from appsanywhere, my name is showing wrong in the email account
  The VPN keeps timing out and I need to know how to claim travel expenses.
  onedrive is out of space, the screen sharing button in zoom does nothing
  My computer shows no boot device. How do I add a logo to my email signature?
  can i plug my xbox into the wall socket in halls and where do i download creative cloud
  I need the estates shared drive mapped, and my work mobile has no signal anywhere.
  Powerpoint wont open my slides. Whats the eduroam setup for a samsung tablet?
  got a phishing email to report and i want to borrow a microphone for a podcast
  My emails to outside addresses bounce. Is there software that helps with spelling for dyslexic students?
  how do i make a feedback form for my event, laptop is running super slow lately
  I've forgotten my password, and there's no hot water in our flat in block C.
  The printer ignores my staff card. Students need MATLAB ready in the lab for my October practical.
  need to edit text in a pdf and my calendar invites keep vanishing from outlook
  Where is my tutor's feedback on Turnitin? The wifi in my room cuts out every night.
  i am leaving the university next month what happens with my account, my monitor is flickering very much
  Blackboard keeps signing me out and I have a 3GB recording to get to an outside transcriber.
  When is the exam timetable published? How do I put my uni email on my iPhone?
  My remote desktop session won't start. I'd like to know if the library does interlibrary loans.
  outlook search cant find last years emails and the library printer is chewing up paper
  (ok that's fine now|great, sorted|thanks, that worked|right, done). {help_fault} (plus|and also|and) {help_fault}

# A language other than English, in Latin letters. Other scripts are told without examples.
other_language: |
  je n'arrive pas à me connecter au wifi
  j'ai oublié mon mot de passe
  bonjour, l'imprimante ne marche pas
  comment installer office sur mon ordinateur ?
  mon compte est bloqué, pouvez-vous m'aider
  ça ne fonctionne toujours pas
  parlez-vous français
  outlook ne s'ouvre plus depuis hier
  ou est mon cours sur blackboard
  no puedo conectarme a eduroam
  olvidé mi contraseña
  hola, necesito ayuda con mi correo
  la impresora no funciona
  como puedo instalar el vpn en mi portatil
  sigue sin funcionar
  hablas español?
  no me deja entrar a teams
  ich kann mich nicht anmelden
  mein WLAN geht nicht
  Passwort vergessen
  wie kann ich auf dem Campus drucken
  Hallo, mein Laptop startet nicht mehr
  Outlook funktioniert seit gestern nicht
  das hat leider nicht geholfen
  non riesco ad accedere alla posta
  ho dimenticato la password
  ciao, il wifi non funziona
  come faccio a stampare
  não consigo entrar na minha conta
  esqueci minha senha
  olá, a internet não está funcionando
  preciso de ajuda com o teams
  ik kan niet inloggen op mijn account
  de printer doet het niet
  wachtwoord vergeten
  jag kan inte logga in
  jeg har glemt passordet mitt
  mit internet virker ikke
  en pääse kirjautumaan sisään
  salasana unohtui
  nie mogę połączyć się z wifi
  zapomniałem hasła
  drukarka nie dziala
  nemůžu se přihlásit
  nu mă pot conecta la internet
  am uitat parola
  elfelejtettem a jelszavamat
  ne mogu se prijaviti
  negaliu prisijungti
  şifremi unuttum
  internete bağlanamıyorum
  merhaba, yazici calismiyor
  tôi không thể đăng nhập
  toi quen mat khau
  wifi bị lỗi, giúp tôi với
  saya lupa kata sandi
  tidak bisa konek ke wifi
  saya tak boleh log masuk
  hindi ako makapag login sa email ko
  nakalimutan ko ang password ko
  mera wifi nahi chal raha hai
  password bhool gaya kya karu
  mujhe print karna hai kaise hoga
  laptop kaam nahi kar raha
  amar email kaj korche na
  ana mish 3aref adkhol 3al email
  nimesahau nenosiri langu
  siwezi kuingia kwenye akaunti
  dw i wedi anghofio fy nghyfrinair
  dydy'r wifi ddim yn gweithio
  no puc entrar al correu
  mo ti gbagbe oro igbaniwole mi
  wo de mima wang le
  den mporo na syndetho
  mein (Teams|Word|OneDrive|VPN) (startet nicht|geht nicht mehr|stürzt immer ab|synchronisiert nicht)
  (Outlook|Zoom|Excel|eduroam) (ne démarre pas|plante tout le temps|ne fonctionne plus|est bloqué)
  (Teams|Word|Turnitin|Blackboard) (no abre|no carga|se cierra solo|no me deja subir el archivo)
  (Outlook|Teams|Photoshop|Zoom) (non si apre|non parte|si blocca sempre)
  o (Teams|Outlook|Word|OneDrive) (não abre|não funciona|trava sempre)
  (Outlook|Teams|eduroam|Word) (werkt niet|start niet op|nie działa|nie uruchamia się)
  (Outlook|Zoom|Word|VPN) (nu merge|nu se deschide|nefunguje|nem működik)
  (Teams|Outlook|eduroam|OneDrive) (açılmıyor|çalışmıyor|fungerar inte|virker ikke|ei toimi)
  (Teams|Word|Zoom|email) (tidak bisa dibuka|không mở được|nahi khul raha|hindi bumubukas)
  Guten Tag, ich habe ein Problem mit meinem Konto und brauche dringend Hilfe
  Wo finde ich die Aufzeichnungen der Vorlesung?
  Pourriez-vous m'expliquer comment configurer le VPN ?
  Je ne comprends pas, vous pouvez répéter en français ?
  ¿Dónde puedo recargar el saldo de impresión?
  Buenos días, mi portátil no enciende y tengo un examen
  Buongiorno, non riesco a consegnare il compito su Turnitin
  Bom dia, como faço para conectar ao eduroam no celular?
  Dzień dobry, nie mogę się zalogować do poczty
  Merhaba, hesabım kilitlendi, yardım eder misiniz?
  mein (Outlook|Excel|Zoom|Photoshop) (öffnet sich nicht|funktioniert nicht|hängt|lädt nicht)
