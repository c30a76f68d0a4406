# Messages that sound like a request for a recipe and are not: they ask how to make some other product do a thing,
# or report that it fails to. They teach the detector of requests. Model-written and model-labelled.
#
# The markup is that of triggers.yml. When a question is taken for a request, add it under `not_a_request`.

values:
  not_a_request: |
    $how (set up|create|add|configure|enable|build|turn on|edit|disable|remove|test) $feature (in|on|for|with) $product(?|)
    $how (set up|create|configure|customise|manage|turn off) $feature(?|)
    $how $job (automatically|automatically|every $interval|on a schedule|when $happening|whenever $happening|each time $happening)(?|)
    $how $job (in|with|using|from|through) $product(?|)
    $how $job (in|with|using) $product (when|whenever|after|if|before|once) $happening(?|)
    $how (get|make|have|tell|force|configure) $product (to|) $job (automatically|every $interval|when $happening|)(?|)
    $how stop $product from (sending|emailing|posting|syncing|restarting|notifying) (me|users|people|) (every $interval|each time $happening|automatically|)(?|)
    $how (get|receive|see|turn on|change) (notifications|alerts|an email|emails|a notification|a report) (from|in) $product when $happening(?|)
    $how (change|edit|customise|translate|preview) the (email|message|notification|reminder|confirmation|invoice) that (is sent|goes out|$audience receive|$product sends) when $happening(?|)
    $how (schedule|automate|trigger|cron|batch) (a job|a script|backups|a report|a post|a campaign|a task|a workflow|an export) (in|on|with) $product(?|)
    (Can|Does|Will|Could|Should) $product $job (automatically|every $interval|when $happening|for me|by itself)(?|)
    (Does|Will) $product (send|email|notify|alert|remind|tell) (me|us|$audience) (when|if|before|after) $happening(?|)
    (Do|Will|Can) $audience (get|receive|see) (an email|a notification|a reminder|a text|a receipt|an alert) (when|if|before|after) $happening(?|)
    (Is there|Is there any|Do you have|Where is) (a way|an option|a setting|a plugin|a command|an API|documentation) (in $product|) to $job (automatically|when $happening|every $interval|)(?|)
    Is it possible (in $product to|for $product to) $job (automatically|when $happening|every $interval|)(?|)
    Is it possible to $job (in|with|on) $product(?|)
    (I want|I need|I'd like|I would like|We want|We need|We would like|I'm trying|I am trying|We are looking) to $job (in|on|with|from|using) $product(.|. How?|. Where do I start?|. Which setting is it?|)
    (I want|I need|I'd like|We want|I'm trying|I am looking) to (set up|create|add|configure|enable|use|change) $feature (in|on|for) $product(.|. How?|. What are the steps?|)
    (I want|I need|I'd like|We need|I would like) (to know|to learn|to understand|to find out|information on|help with|instructions on) how to $job (automatically|when $happening|in $product|)(.|)
    (I want|I need|I'd like|We want) $audience to (get|receive|be sent) (an email|a confirmation|a reminder|a notification|a receipt|a welcome message) (when|after|before|once) $happening(.|)
    (I want|I need|We want|I'd like) $product to $job (automatically|when $happening|every $interval)(.|. Can it?|)
    (I want|I need|I'd like) to (add|change|remove|connect|display|hide|update|cancel|transfer|upgrade|link) (a|my|the) (page|domain|logo|menu|plan|payment method|gallery|form|button|site|member area|calendar|blog feed) (on|to|in|from) $product(.|)
    (Why|How come|Any idea why) (does|doesn't|did|won't|would) $product $job (every $interval|when $happening|automatically|twice|)(?|)
    (Why|How come) (am I|are we|are $audience) (not|still|) (getting|receiving) (emails|alerts|notifications|reminders|messages) (from $product|) (when $happening|every $interval|)(?|)
    (What happens|What should I do|What do I do|Who is told|What is logged|Which email is sent) (when|if|after) $happening(?|)
    (When|How often|At what time) (does|will|should) $product $job(?|)
    (When|Whenever|Every time|Each time|After|If|As soon as) $happening(,|) $fault(.|)
    (When|Whenever|Every time|Each time) I (try to|) $job(,|) $fault(.|)
    $fault (when|whenever|every time|each time|after|as soon as) $happening(.|)
    $fault (every $interval|at midnight|every day at $clock|each $weekday|since $weekday)(.|. Why?|, any ideas?)
    $product (does not|doesn't|won't|fails to|no longer will|is supposed to|used to|should) $job (when $happening|every $interval|automatically|)(.|, but it doesn't.|. How do I fix it?)
    (I set up|I created|We configured|I have|We have|I enabled) $feature (in $product|) (but|and) (it never fires|nothing is sent|it runs twice|it stopped|$fault)(.|)
    (Setting up|Configuring|Creating|About|Troubleshooting|Question about|Problem with|Help with|Disabling) $feature (in|on|for) $product
    (Sending|Scheduling|Forwarding|Exporting|Archiving|Syncing|Posting) (mail|reports|logs|invoices|files|events|alerts) (from|in|with) $product (automatically|every $interval|)
    $product(:| -) $job (automatically|every $interval|when $happening|)(?|)
    (What is|What's|Which is) the (best|right|recommended|easiest) way to $job (automatically|every $interval|when $happening|)(?|)
    (Can you|Could you|Please|Can someone) (tell me|explain|show me|let me know|advise) (how to|how I can|whether I can|the steps to) $job (in $product|automatically|)(?|)
    (Can you|Could you|Please) (send me|email me|give me|point me to) (the steps|the documentation|a guide|the link|the fix|the download|the manual) for ($feature|$product)(?|.|)
    $greeting $background $fault (when $happening|every $interval|)(.|!) $plea
    $greeting $background $how $job (automatically|when $happening|every $interval|)? $plea
    $greeting $background $background (We|I) (need|want|would like) to $job (in $product|when $happening|every $interval). $plea
    $background (When|Whenever) $happening, $fault. $background $plea
    $fault. $background $how $job? $plea
    (If|When|Once|After|Suppose) ($happening|$doing)(,|) $consequence(?|)
    $background (If|When) ($happening|$doing), $consequence? ($plea|)
    (When|Whenever|Every time|Each time|Any time) $doing(,|) $symptom(.|. Any way round that?|, why?|. How do I stop it?|. Is that normal?)
    $symptom (when|whenever|every time|each time|as soon as) $doing(.|. Any ideas?|, can it be fixed?)
    (I want|I'd like|I need|We want|want|need) $part to (act as|show|open|start in|use|default to|stay on|point to) (the other one|a different folder|my own settings|the second screen|the same thing everywhere|full size)(.|. Possible?|)
    (I want to|I'd like to|I need to|want to|trying to) (put|show|change|hide|move|keep) (a notice|a logo|the date|a link|a warning) (on|at the top of|across|in) (every page|the login screen|each slide|all my mail|$part)(.|)
    (What is|What's|Which is|whats|Where is) the (command|setting|option|flag|shortcut) (to|that lets me) $job (every $interval|when $happening|automatically|)(?|)
    (My supervisor|The auditors|Our group|The department|My manager) (wants|want|asked for|needs) (a log|a record|a report|a history) of (when|who|how often) (people sign in|jobs fail|files are opened|the machine restarts|settings change)(.|. Possible?|. Does it keep one?)
    $greeting $background Before I (copy|install|delete|move|upgrade) anything, (I wanted to check|could you tell me|I'd like to know) (whether|if) (that is allowed|it is safe|there is a limit|it will be backed up). $plea
    (I need to|I want to|How can I|Where can I) (track|check|follow|see) the (status|progress) of (my order|a refund|a payment|my job|the upload|a delivery|the build)(.|?|)
    $how (get $app to|make $app|have $app|set up $app so it will) $tell_me ($whenever $app_event|$ahead)(?|)
    $how $app_job (in|on|with) $app ($once|$repeat|so it goes out $once|so that it happens $repeat)(?|)
    (Can|Will|Does|Could|can|will|does|Why doesn't) $app $tell_me ($whenever $app_event|$ahead)(?|$where_is_it)
    (I want|I'd like|I need|want|Get|get|Set up|Make) $app to $tell_me ($whenever $app_event|$ahead)$where_is_it
    (I want|I'd like|I need|Get|get|Set up|set up) $app to $app_job (automatically|$once|$repeat|$whenever $app_event)($where_is_it|$where_is_it|)
    (Set up|set up|Make|Create|I need|Add) (a rule|a filter|an alert|a reminder|a flow) in $app so (that|) (mail from $person is filed|I am told|it is flagged|people get a reply)($where_is_it|)
    $app (emails me|pings me|reminds me|notifies me|sends me an email|alerts me|never tells me|doesn't notify me|logs me out) ($repeat|$whenever $app_event)(.|| and I want it to stop|, is that normal?|, how do I turn it off)
    (Tell me|Show me|Remind me|Walk me through|tell me|remind me) (how to|how I can|the way to) $app_job (in $app|$once|$repeat|)(.|)
    (Tell me|Remind me|remind me|tell me|Let me know) (what the command is|which menu it is|where the setting is|what the steps are) to ($job|$app_job)(.|?|)
    (Is there|is there) (a|an) $app (setting|option|feature) (that|to) ($tell_me|$app_job) ($whenever $app_event|$ahead|)(?|)
    ($app|crontab|systemd|sbatch) $app_job ($repeat|$once|automatically) (syntax|example|steps|setting|how to|instructions|guide)
    (Tell me|tell me|Let me know|Please tell me|Explain) (what to do|what happens|what I should do|who to contact|how to cope) (when|if) ($app goes down|$app is down|my connection drops|$happening)(.|| in the middle of something)
    (Can you remind me|Remind me|remind me|Could you remind me) (what|where) the (server address|port|login page|file size limit|phone number|download) (for $app|) is(?|? I need it $once)
    $pasted_link (won't open|gives an error|is not loading|says access denied|shows a blank page|is empty|has stopped updating|keeps asking me to sign in)(.|, why?|. $plea|)
    ($fault|$symptom|$app is broken|$app won't load)(,|.| -) (the link is|here is the link:|see|same with|also on|it happens at|and neither does) $pasted_link
    (I can't open|I can't get into|I get an error at|Is this safe:|Is this really from you:|I clicked|It sends me to|I can't add) $pasted_link (in $app|on my phone|from home||)
    $repeat $app (pops up|shows|throws up|gives me|sends me) (a notification|a message|a warning|a box|an error) (saying|that says|that) (it is paused|I must sign in|storage is full|an update failed)(.|. Why?|, what does it mean?|)
    (Need|I need|I want|Trying to get) (my test|the assignment|the form|my meeting|the recording|a post) (in $app|) to (open|close|start|go live|repeat) ($once|$repeat)(. Can you walk me through it?|. What are the steps?|, how?|$where_is_it)
    $app_job $once (in|on|) $app(,| -|.) (steps please|steps?|how?|instructions please|how do I do that?|where do I click?)
    I want Lightroom to keep my edits when I move the originals to an external drive
    I need Excel to stop turning my part numbers into dates
    I'd like Thunderbird to show the newest message at the top of each thread
    i want firefox to reopen yesterdays tabs instead of that blank start page
    I need my Slurm job to wait until the preprocessing one has finished successfully.
    We would like our Shopify checkout to ask customers for a preferred delivery day.
    I want Zotero to name PDFs by year and title, where is that setting?
    I'd like a fade to black at the end of each clip in Kdenlive
    I am needing that restic skip the cache folders when it make the backup
    I want my iPhone alarm to vibrate only, the sound wakes the baby
    need Jupyter to remember my variables after a kernel restart, is that even a thing
    I'd like WordPress to hold comments for approval if they contain a link.
    I want the GitLab pipeline to carry on even if the lint stage fails
    I need a second time zone down the side of my Outlook calendar
    I'd love for MusicBee to pick up an audiobook where I left off
    i want dolphin to open folders in a new tab not a new windwo
    I need page numbering in Word to start after the table of contents.
    I would like digiKam to write face tags into the files rather than only its database.
    I want Time Machine to leave my virtual machines alone, they are enormous
    I need Premiere to keep the subtitles in sync when I trim the intro
    I'd like Squarespace to list past events separately from the upcoming ones
    want my android to stay unlocked while its connected to the car
    I need EndNote to put the access date on every web reference.
    I want Google Sheets to turn a row red once its deadline has passed
    I'd like Kubernetes to give my pod longer to start before it checks its health
    I need WooCommerce to add tax after the discount, right now it does it before
    I want Safari to ask me where to save each download
    Our department would like PowerPoint to return to the first slide when the presentation ends.
    i need beets to leave my genre tags untouched during import
    I want Gmail to reply from whichever alias the message was sent to
    I'd like Jenkins to keep only the last ten builds of each branch
    I need Finder to show folder sizes in list view, all I get is dashes
    I want that Immich show the photos of my wife in same timeline with mine
    I'd like Obsidian to put pasted screenshots in one folder instead of next to the note
    I need DaVinci Resolve to export every marker as a still image
    honestly I just want Spotify to stop adding its own songs after my playlist ends
    I want declined meetings to stay visible in Google Calendar, just greyed out
    I need Hugo to leave drafts out of the sitemap and the feed
    I'd like Syncthing to keep old versions of anything I overwrite by mistake.
    i want LibreOffice Calc to keep the header row on screen while i scroll
    Every time I plug in my camera, Photos opens and tries to import everything again
    Whenever I paste a table into Word the columns run off the page
    Outlook freezes for a minute after I dismiss a reminder, what causes that?
    When my laptop wakes up, Borg complains that the repository is locked.
    Once the render hits the first transition, Shotcut closes without any error
    Chrome signs me out of everything each time I quit it, why?
    my notebook kernel dies before the last cell finishes, every single time
    After I updated Elementor, the menu disappeared from the mobile version of our site
    Whenever someone opens a pull request, GitHub Actions runs the same tests twice. What is wrong?
    When I add a citation, Mendeley renumbers the whole bibliography in the wrong order
    every time i take out one earbud my phone skips to the next track
    Once a customer applies a coupon, PrestaShop forgets the shipping method they picked.
    After the job starts on the compute node it cannot find my conda environment
    Why does File Explorer hang whenever I right-click something on the network drive?
    When I star a track in Navidrome the star is gone after refreshing
    Before it sends anything, Apple Mail asks me for my password again and again
    Each time I export from darktable, the colours come out duller than in the preview.
    when i am accepting invitation in Thunderbird, event is appearing two times in calendar
    Excel recalculates for ages whenever anyone changes a single cell in the shared workbook
    After the VPN reconnects, the Nextcloud client uploads my entire documents folder again
    Once the battery drops low my Pixel stops showing new messages until I unlock it
    Final Cut loses the link to my media every time I eject the SSD
    Whenever I publish in Wix, visitors keep seeing the old header for hours
    When a node reboots, my pods stay stuck in Terminating. Is this expected?
    Duplicati throws a missing files warning after each run although restores seem fine
    evrey time i save in Impress the embeded video turns into a grey box
    Before the CircleCI tests even begin, the cache step fails with a permissions error.
    When I drag a paper into a Zotero group library, my highlights don't come along
    Edge jumps back to the top of the PDF whenever I switch tabs
    After I rename an album in iTunes it splits into three albums with the same cover
    Once I close the lid, Colab disconnects and my training progress is lost
    Whenever we refund an order, Magento leaves the stock count where it was.
    Nautilus forgets my sort order as soon as I leave the folder
    Why do my Google Photos edits vanish when I download the album as a zip?
    The audio drifts out of sync after about ten minutes whenever I import phone footage into OpenShot
    When I move one occurrence in Apple Calendar the entire series moves with it
    every time the screen rotates the samsung keyboard covers the text box
    After restoring from Veeam, the machine boots but has no network adapter.
    OneNote creates a conflict page whenever my colleague and I type at the same time
    Once I turned on dark mode in JupyterLab, the plot labels became unreadable
    Since Monday my Lightroom catalog takes five minutes to open, how do I speed it up?
    Our 9:30 standup shows as 10:30 in Outlook for everyone in the Lisbon office
    I have about 40,000 photos from 2009 to 2018, can Shotwell cope with that many?
    The thesis is due Friday and Zotero has just lost its toolbar in Word
    Why does Excel treat 29 February 1900 as a real date?
    My Slurm job was killed at 3am although I had requested 48 hours
    google calendar starts my week on sunday, where do i change it to monday
    We launch on 14 March, so how long does Webflow usually need to issue a certificate?
    Tuesday's Backblaze upload was 200 GB even though I barely changed anything. Why so large?
    All my scanned pictures show 1 January 1970 in PhotoPrism, how can I correct them?
    I bought Office 2016 years ago, will it open files made in the 2024 edition?
    The Friday evening build took 52 minutes in TeamCity, normally it is 8. Where are step timings?
    my iphone alarm was set for 6:45 and it rang with no sound at all
    Shopify shows Saturday's orders under Sunday in the sales report, is that a time zone setting?
    I am presenting tomorrow at 11 and Keynote will not detect the projector
    Can Premiere Pro 2023 open a project that was saved in the 2025 version?
    Rhythmbox lists my 1977 albums under 2011 because they are remasters, which field controls this?
    Thunderbird displays 17:00 but I prefer 5 PM, how to change the format please
    For two papers by the same author in 2020, how does BibTeX decide which is 2020a?
    It's been three weeks and Dropbox still says it is indexing 12 files
    My pandas notebook reads 03/04/2022 as March when it should be April
    On Thursday we moved 600 products to BigCommerce and half the images are missing
    Firefox history only goes back to last October, is there a size limit?
    Clocks changed on Sunday and now the Airflow interface is an hour off from my watch
    wedding video is 2 hours 15 min, what HandBrake settings get it under 4 GB
    The footer of our Ghost site still says 2021, which theme file contains it?
    I work Wednesday to Saturday, does Microsoft Project support a four day working week?
    Yesterday around noon Finder began showing every file as zero bytes
    Is a Galaxy phone from 2019 still able to run Android Auto?
    Our cluster allocation ends on 30 June. How do I read the remaining core hours in sreport?
    Birthdays before 1950 are showing one day early in my Apple Calendar
    i got 3 copys of the same newsletter at 8 this morning in Roundcube, is it a sync bug
    The rsnapshot folder from Monday looks like 90 GB, are hard links being counted twice?
    Why does LibreOffice Calc show 25 hours as 01:00 in my timesheet?
    Plex put our Christmas 2015 home videos in with the television shows
    Last weekend we used all 2,000 Bitbucket Pipelines minutes, what counts toward that total?
    In Audacity there is a loud click at 12:07, which tool removes it cleanly?
    Etsy says dispatch by Monday but that is a bank holiday, does it count against my shop?
    Papers I added in December 2022 have no page numbers in JabRef
    Between 5 and 6 pm JupyterHub takes forever to spawn, which log explains slow starts?
    Is there a way to make Lightroom apply a preset automatically during import?
    How can I get Time Machine to back up only at night?
    Can Outlook send an out of office reply every Friday without me switching it on?
    How do I schedule a GitHub Actions workflow for the first day of each month?
    is there a way for firefox to clear cookies by itself on exit
    Can WordPress publish a finished post at 7 tomorrow morning, or does that take a plugin?
    Does Shopify have a setting that hides products automatically once they sell out?
    How can I make Excel refresh a pivot table each time the workbook opens?
    Can Zotero fetch the PDF by itself whenever I add a DOI?
    Is it possible for Android to switch to silent during calendar events?
    How would one configure Slurm to requeue a job automatically following a node failure?
    Can Media Encoder watch a folder and convert whatever lands in it?
    is there any way jupyter can autosave more often than every two minutes
    How can I have Finder empty the Trash after thirty days?
    Can Jellyfin rescan my music library nightly rather than constantly?
    Is possible in Thunderbird to archive automatic the mails older than one year?
    How do I get Kopia to take a snapshot as soon as the USB disk is plugged in?
    Can Google Calendar automatically decline invitations that fall outside my working hours?
    Is there a Jenkins option to retry a flaky stage three times before failing?
    how do i make powerpoint advance slides on its own every 20 secs
    Can Squarespace take a banner down by itself when the sale is over?
    Does digiKam have a way to tag new pictures by location without me doing each one?
    How can Kubernetes scale a deployment down at weekends and back up on Monday?
    Could DaVinci Resolve be set to generate proxies in the background for new footage?
    Is there a setting in WooCommerce that cancels unpaid orders after an hour?
    can my iphone delete old voice messages automaticaly, im out of space
    How do I have Databricks run a notebook every weekday before the analysts arrive?
    Will Vivaldi reload a tab at a fixed interval, and where is that option?
    Is there a way for Better BibTeX to re-export my bibliography whenever the collection changes?
    How can Hazel sort my downloads into folders by month?
    Can Apple Podcasts remove episodes on its own after I've listened to them?
    What is the recommended way to have Proxmox prune old backups weekly?
    Does Word have a feature to update the table of contents automatically before printing?
    how to make Netlify rebuild the site daily so future dated posts show up
    Can Gmail forward invoices to our accountant automatically, and does she have to confirm first?
    I wonder if OBS can stop recording by itself after ninety minutes.
    Is there a way to have Google Photos upload only while the phone is charging?
    Can Power BI email a report to managers on a schedule with the basic licence?
    How can I get FreeFileSync to mirror two folders at logon?
    Please, can Picard rename the music files automatic after it finds the match?
    Why do my Outlook rules only work when I run them by hand?
    Where does Safari keep the Reading List, and can it be exported?
    How do I add several songs to a Spotify playlist in one go?
    What is the difference between a tag and a collection in Zotero?
    Google Calendar notifications appear on my tablet but never on my phone, what should I check?
    Does saving a copy in Photoshop keep the layers or flatten them?
    How many addresses can one Thunderbird mailing list hold?
    Who receives the new order email in WooCommerce, and where do I change the recipient?
    can i turn off the disk not ejected properly alert on mac
    Do Finder tags survive if I send the files to someone on Windows?
    In what order does GitLab evaluate the rules on a job?
    How do I add a new choice to an existing dropdown list in Excel?
    Are Lightroom virtual copies included when the catalog gets backed up?
    Why is Gmail saving two copies of everything I send from my desktop client?
    What does the pending state mean for an alert rule in Prometheus?
    How do I block those notification prompts that every site shows in Chrome?
    My iPhone Reminders list is shared, so why can't my partner add items?
    Where does Premiere save its autosave copies on a Windows machine?
    Is there a limit to how many tags a Shopify product can have?
    what are cell tags for in jupyter and how do i see them
    Which Slurm mail type covers the warning about approaching the time limit?
    WordPress contact form says sent but no message arrives, where do I look?
    How do I remove a film from my Plex watchlist without marking it watched?
    Does Backblaze keep a copy of files I deleted from the laptop?
    In Word, how do I continue a numbered list after inserting a picture?
    Can a smart playlist in Apple Music combine all and any rules?
    How to stop Android from grouping all my chat notifications in one bubble
    Why does Mendeley add a duplicate when I save an article from the browser?
    What happens to Wix wishlist items if a shopper hasn't logged in?
    Does adding someone to a Calendar event resend the invitation to all the other guests?
    jenkins failure emails go to people who left ages ago, where's that recipient list stored
    How can I copy keywords from one photo to fifty others in Capture One?
    Is the Synology low space alert based on a percentage or a fixed amount?
    Where did the Send To menu go in Windows 11 Explorer?
    Which conditional formatting rule wins in Google Sheets if two match the same cell?
    I am not understanding difference of flag and category in Outlook, which one is syncing to phone?
    Do Final Cut keyword collections carry across when I copy an event to another library?
    Why are my saved Firefox bookmarks missing their tags on mobile?
    Can customers unsubscribe from back in stock alerts in PrestaShop themselves?
    When I react with an emoji in iMessage, why do Android friends get a separate text?
    outlook reminder window hidden behind other apps
    lightroom auto import watched folder greyed out
    rsync daily backup exit code 23 meaning
    excel formula for next working day after a holiday
    iphone notifications delayed until screen is unlocked
    zotero add by identifier not finding isbn
    github actions cron schedule running late or skipped
    wordpress missed schedule error on queued posts
    thunderbird filter move to folder not firing on imap
    slurm job pending forever reason priority explanation
    premiere export stuck at 99 percent overnight
    shopify abandoned cart email template location in admin
    chrome save password prompt never appears anymore
    jupyter run all cells above keyboard shortcut
    foobar2000 add to queue versus add to playlist
    time machine preparing backup for six hours
    google calendar repeat last thursday of month option
    finder copy interrupted error 36 on sd card
    word track changes author and time missing
    android do not disturb exceptions for repeat callers
    kubernetes cronjob time zone field syntax example
    darktable tags lost after moving sidecar files
    gitlab scheduled pipeline owner inactive, nothing runs
    endnote cite while you write slow after each edit
    squarespace form submissions not saving to spreadsheet
    vlc resume playback where left off setting
    borg prune keep weekly keep monthly difference
    libreoffice autorecovery every 10 min freezes typing
    woocomerce low stock treshold per variation not global
    capcut auto captions wrong language, redo steps
    apple mail send later with laptop asleep
    total commander batch rename add date prefix
    edge sleeping tabs exception list for one site
    colab idle timeout length on free tier
    mp3tag remove comment field from whole album
    whatsapp nightly backup stuck waiting for wifi
    powerpoint animation start after previous, delay ignored
    drupal cron last run three weeks ago warning
    google photos memories alerts, turning off for certain dates
    azure pipelines trigger on tag only, yaml syntax
    I came home from holiday with three cards full of near identical shots. Tell me how stacking works in Lightroom.
    My old laptop died and all I have is the Arq backup. Let me know what I need in order to restore it.
    We missed a client call because the invite landed in junk. I'd like to understand Outlook's safe senders list.
    My supervisor changed journals at the last minute, so now everything needs footnotes. Tell me where Zotero switches styles.
    ran a simulation all weekend and it hit the wall time with nothing saved. tell me how checkpointing works with slurm
    A customer ordered twice by accident and wants one parcel. Let me know whether Shopify can merge orders.
    I finally ripped my late father's CDs, but the compilations are scattered everywhere. I want Plex to group them properly.
    Our volunteer built the site and then moved abroad. I just want to know how to change opening hours in Joomla.
    Spent all evening cutting a school play and the export has no sound. Please tell me which iMovie setting I missed.
    My daughter borrowed my phone and now everything is read aloud. I'd like the steps for turning TalkBack off.
    I inherited a budget workbook with thirty hidden sheets. Let me know if Excel can unhide them together.
    So I closed a window with about eighty research tabs in it, ugh. Tell me Firefox has a way to get them back.
    We added a second test suite and now merges take forever. I want to learn how parallel jobs work in CircleCI.
    A student sent me a notebook that runs on her machine only. Could you tell me how Jupyter chooses a kernel?
    I dragged a folder somewhere while eating lunch and cannot find it. Let me know if Explorer has an undo history.
    I am new in company and my calendar is visible for all. Please tell me how Google Calendar makes events private.
    The printer rejected our brochure for having no bleed. I need to know where Publisher sets that.
    Our band recorded a rehearsal and one microphone was far too quiet. Tell me how to level it in GarageBand.
    We changed banks last month and payouts have been bouncing since. Let me know where Etsy keeps the deposit details.
    i switched from iphone to samsung and group texts stopped coming, tell me what i was supposed to turn off
    The auditors asked whether our backups are encrypted, and nobody knew. Kindly let me know how to check in Veeam.
    Grandma's slides are all scanned now, but sideways. I'd like to rotate them in XnView without losing quality.
    My coauthor uses Overleaf while I keep everything in Mendeley. Tell me how the two connect.
    Someone on the team deleted a namespace by accident. We want to know which Kubernetes roles permit that.
    I sent the wrong attachment to forty parents this morning. Tell me honestly, does recall in Outlook ever work?
    The shop looked fine until I tried a new theme, now it's a mess. I want to roll Wix back to an earlier version.
    Filmed an interview on two cameras and forgot to clap. Let me know if Resolve can line them up by waveform.
    My work and personal bookmarks got mixed after signing in. I would like separate Chrome profiles, what are the steps?
    Three of us edited the grant proposal offline on the train. Tell me how Word combines the different copies.
    a secret got printed in our build log, already rotated it. let me know how masking works in gitlab
    I DJ on Saturdays and the venue has no signal. I want to know how long Tidal downloads remain playable offline.
    My drive filled up and the culprit seems to be thumbnails. Tell me whether Thunar rebuilds them if I clear the cache.
    We got married in spring and my surname changed. I'd like Proton Mail to show the new one as sender.
    The lecturer wants a PDF but my plots are cut off. Can you tell me how Quarto sizes figures?
    Dropped my phone in a lake, replacement arrives soon. Let me know what an iCloud backup actually includes.
    Our choir keeps rehearsal dates in a spreadsheet and retyping them is painful. I want to import them into Apple Calendar.
    I tidied my library and merged two papers that were not duplicates. Tell me if Paperpile can separate them again.
    Our bakery started taking orders online and people choose days we're closed. I'd like to know how Square handles pickup hours.
    Tried restoring one file and rclone started pulling the whole bucket. tell me what the include flag realy does
    My blog moved from Blogger and all the old links broke. Let me know how redirects are done in Ghost.
    When did Google Photos stop offering unlimited free storage?
    How can I see when a cell was last changed in Google Sheets?
    When was my last successful Time Machine backup, and where does the Mac display that?
    Which sacct column tells me when my job actually started running?
    When did Firefox drop support for the old style of extensions?
    Can I find out what time an email was really sent from the headers in Thunderbird?
    Where does Zotero show the date I added a paper?
    when did wordpress switch to the block editor by default
    How do I tell when a customer changed their address in Shopify?
    In which release did JupyterLab get a built in debugger?
    Does Spotify record when I first added a song to my liked list?
    When was this photo taken, if Lightroom shows two different dates for it?
    Where in Jenkins can I see when a job's configuration was edited and by whom?
    When did Apple split iTunes into separate apps on the Mac?
    Is there a log showing when my Android phone last restarted?
    How do I check when a meeting was moved in Outlook, the organiser swears it wasn't?
    What year did Premiere remove the legacy title tool?
    Does the modified date in Finder mean when I saved the file or when I copied it?
    When did Kubernetes remove dockershim, and which version came just before?
    how can i know when was deleted a folder in Dropbox
    Since when does Excel have XLOOKUP? My copy doesn't recognise it.
    Where can I look up when a Squarespace page was first published?
    When did Chrome last update itself, is there a history page for that?
    Can restic show in which snapshot a file first appeared?
    When did Mendeley discontinue its mobile app, and what replaced it?
    I'm trying to work out when a Word comment was resolved, is that stored anywhere?
    When did Travis CI change its free plan for open source projects?
    Does WooCommerce note the exact time an order went from processing to completed?
    wen did iphones start saving pictures as heic insted of jpg
    How do I find the time each cell was executed in an old notebook?
    When was Windows Movie Maker retired, and can anything still open its projects?
    Could you explain where Google Calendar records the creation date of an event?
    Where does Jellyfin show when the last library scan finished?
    When did File Explorer gain tabs? I don't seem to have them.
    How far back does Gmail show when my account was signed in to?
    Which kubectl output shows when a container last crashed?
    When exactly did support for Magento 1 come to an end?
    Is it possible to see when a GitHub workflow was disabled for inactivity?
    Does Final Cut keep track of when each project snapshot was made?
    At what point did digiKam move its face data into a separate database?
  how: |
    (How do I|how do i|How can I|how can i|How to|how to|How do we|How can we|How would I|Where do I|Where can I|Can I|can i|What do I need to do to|What are the steps to|How does one)
  product: |
    (Outlook|Gmail|Thunderbird|Exchange|Teams|Zoom|SharePoint|Power Automate|Excel|Google Forms|Qualtrics|Moodle|Canvas|Mailchimp|Salesforce|Jira|Zendesk|Calendly)
    (my site|my website|our online shop|my store|the booking app|the site editor|the dashboard|my blog|WordPress|Shopify|Squarespace|the CRM|the mobile app|the portal|the events app)
    (Slurm|the cluster|cron|Jenkins|GitLab|Docker|Kubernetes|Postfix|Apache|Tomcat|Nagios|Ansible|PostgreSQL|Oracle|Windows Server|Ubuntu|the scheduler|a batch script|Jupyter|rsync)
    (the application server|the message broker|the monitoring agent|the gateway|the queue manager|the reporting server|the event console|version $number.$hour|the admin console|the probe|the connector)
  # For messages with a request's times and its "me", in which another program is to do the work.
  app: |
    (Outlook|Teams|Zoom|SharePoint|OneDrive|Blackboard|Panopto|Moodle|Word|Windows|Forms|Planner|my phone|my laptop|the calendar app|the library system)
    (Slurm|cron|the scheduler|my script|GitHub|Jenkins|Snakemake|Overleaf|Trello|Qualtrics|the finance system|the HR portal|my site)
  tell_me: |
    (email me|notify me|remind me|alert me|tell me|ping me|warn me|send me an email|send me an alert|send me a reminder|let me know)
  app_event: |
    (someone replies|a file is changed|a student submits|my job ends|the run fails|somebody joins the call|a meeting is about to start|I am mentioned|a form is filled in|an invoice is approved|new mail comes in|a comment is added)
  ahead: |
    $lead before (a meeting|each event|something is due|my calls)
  app_job: |
    (schedule an email|delay a message|publish an announcement|release the quiz|start recording|turn on my auto-reply|run a backup|run my job|lock the screen|post an update|send out invitations|book a recurring meeting|remind attendees|install updates)
  where_is_it: |
    (, where is that?|, which setting is it?|. Is there an option for that?| - how?|, can't find it in the menus|. What's the syntax?|, is that possible?)
  pasted_link: |
    ($url|$calendar_url)
    https://$host/(help|mail|account|downloads|timetable|my-files)
    https://$host/(login|portal/home|courses/4471/content|share/d/9xk2|j/8812034|print/queue|reset?id=31)
  feature: |
    (an|the|) (automatic reply|auto-responder|out of office message|inbox rule|email alert|email notification|automated email|automation|approval workflow|alert rule|event trigger)
    (automatic backups|automatic updates|recurring payments|recurring invoices|scheduled reports|email notifications|push notifications|booking reminders|SMS reminders|abandoned basket emails|log rotation|mail forwarding|auto-renewal|automations)
    (a|the) (scheduled task|cron job|recurring event|recurring meeting|weekly newsletter|mail merge|webhook|RSS feed|daily digest|welcome email|retention policy|nightly build|confirmation message|subscription plan|monitoring threshold)
  job: |
    (send|email|mail|forward|resend) (an email|a confirmation|a receipt|an invoice|a newsletter|a reminder|a notification|a report|an alert|a thank-you message|the output|a coupon) (to $audience|to $audience|)
    (notify|remind|email|alert|message|charge|invite|tag|approve|unsubscribe) $audience
    (back up|archive|delete|export|sync|rotate|purge|copy|upload|compress|import|publish|share|save) (old logs|my files|the database|form submissions|orders|my contacts|old mail|attachments|blog posts|results|the calendar|my data)
    (run|start|restart|stop|submit|schedule|resubmit|trigger|kill) (a job|my script|the service|the server|a report|the agent|a backup|a build|a query|the workflow|a scan)
    (renew|update|refresh|change|check|monitor|clear|reset|track) (the certificate|my subscription|stock levels|prices|the cache|disk usage|the token|the feed|opening hours|the queue|visitor numbers)
    (post|add|show|display|create|open|log) (new posts on social media|an event|a pop-up|a banner|an incident|a new row|a booking|a calendar entry|a warning|a message)
  audience: |
    (customers|my customers|clients|my clients|users|members|site visitors|subscribers|my students|attendees|guests|staff|the admin|my contacts|buyers|participants|the approver)
  happening: |
    (someone|a customer|a visitor|a user|a client|a member|a student) (books|places an order|submits the form|signs up|pays|cancels|logs in|comments|subscribes|uploads a file|replies|registers|leaves a review)
    (my job|the job|the build|a backup|the script|the transfer|the import|a payment|the service|the connection|the scan) (finishes|fails|ends|starts|completes|times out|is cancelled|restarts|is declined)
    (a new order comes in|an email arrives|a file changes|the disk is full|the server reboots|the certificate expires|a threshold is passed|an item is out of stock|a record is updated|the plan renews|an error is logged|the session ends)
    I (log in|publish|save|upgrade|open it|restart|send mail|click submit|connect|close the lid|print|install the patch)
  doing: |
    I (log out|log in|close the lid|restart|plug in the dock|open a terminal|save|switch networks|shut the tab|change my password|run out of space|unplug it|press print|update it)
    (the server|my session|the job|the connection|my laptop|the program|the disk|my account|the licence) (crashes|drops|times out|restarts|fills up|expires|goes to sleep|is killed)
  consequence: |
    (do|will|would) (I|we|they|the others|$audience) (lose|keep|still have|get back|have to redo) (the work|my files|the session|the settings|access|anything)
    (does|will|would) (that|it|this) (stop the job|free the memory|sign me out everywhere|delete anything|count against my quota|affect anyone else|carry on by itself|cost anything)
    (is|are) (my work|the data|the results|my files) (saved|lost|kept|still there|safe)
  symptom: |
    (everyone|the whole class|my colleague|the other window|the drive|the printer|the vpn) (gets disconnected|disappears|freezes|is signed out|stops responding)
    (it|the thing|$product) (asks for my password again|forgets my settings|opens twice|takes ages|shows an error|starts from scratch|beeps at me)
  part: |
    (the keyboard|this key|the terminal|my browser|the file manager|the editor|the home page|the menu|the trackpad|the printer dialog)
  interval: |
    (day|night|week|month|hour|morning|$count minutes|$weekday|few hours|year|time)
  fault: |
    ($product|it|the server|the page|the app|the job|the client) (crashes|hangs|freezes|logs me out|restarts|times out|throws an exception|returns error $number|sends the same email twice|stops responding|runs out of memory|asks for my password|loses the connection)
    (I|we|$audience) (get|see|receive) (an error|a warning|a blank page|duplicate notifications|a timeout|no email|a bounce message|an alert that makes no sense|the wrong reminder)
    (the email|the notification|the reminder|the scheduled report|the alert|the automation|the webhook|the confirmation) (is not sent|never arrives|goes to spam|is sent late|does not trigger|fails|is empty|has the wrong time)
  greeting: |
    (Hi,|Hello,|Dear support,|Good morning,|Hi team,|Dear IT Services,|Hello all,||)
  background: |
    (We|I) (run|use|have installed|recently upgraded|are migrating to|manage|just moved to|have been testing) $product (on Linux|in production|for our department|for a small business|since last $month|on two nodes|).
    (We|I) have (a job|a script|a report|a process|a rule|a form) that (runs|sends mail|starts|polls|posts updates) every $interval.
    (It worked until last week|Nothing has changed on our side|I have tried restarting|The log shows nothing useful|This is affecting $audience|I followed the guide|I am in the office on $weekdays|The deadline is $weekday at $clock).
    The (log|console|message|trace) says "(connection refused|task failed to start|unable to send notification|event queue is full|timer expired|access denied)".
  plea: |
    (Please advise|Any help is appreciated|What am I missing?|Is there a fix?|Is this a known issue?|Let me know if you need more details|Please let me know what to do|Email me if you need the logs|Please get back to me when you can) (Thanks|Regards, $person|Many thanks||)
