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

  how: |
    (How do I|how do i|How can I|how can i|How to|how to|How do we|How can we|How would I|Where do I|Where can I|Can I|can i|What do I need to do to|What are the steps to|How does one)
  product: |
    (Outlook|Gmail|Thunderbird|Exchange|Teams|Zoom|SharePoint|Power Automate|Excel|Google Forms|Qualtrics|Moodle|Canvas|Mailchimp|Salesforce|Jira|Zendesk|Calendly)
    (my site|my website|our online shop|my store|the booking app|the site editor|the dashboard|my blog|WordPress|Shopify|Squarespace|the CRM|the mobile app|the portal|the events app)
    (Slurm|the cluster|cron|Jenkins|GitLab|Docker|Kubernetes|Postfix|Apache|Tomcat|Nagios|Ansible|PostgreSQL|Oracle|Windows Server|Ubuntu|the scheduler|a batch script|Jupyter|rsync)
    (the application server|the message broker|the monitoring agent|the gateway|the queue manager|the reporting server|the event console|version $number.$hour|the admin console|the probe|the connector)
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
