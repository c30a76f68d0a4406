# Examples that teach the bot to tell someone in danger from someone who is only fed up.
# Model-written and model-labelled: no line comes from a real person.
#
# When distress is missed, add its wording under `distress` in your project's data/distress.yml. When a
# message is taken for distress in vain, add it under `ordinary`. Keep each example on one line.
# The examples of the intent `distress` count too, and the other built-in examples count as ordinary.

# Suicide, self-harm, abuse, violence or an acute crisis: the writer's own, or someone else's.
distress: |
  I'm going to kill myself
  i am going to take my life this weekend
  I've decided to end my life
  im gonna end it tonight
  I want to end it
  I'm ending things tonight, for real
  i plan to off myself after exams
  I might just top myself
  I keep wanting to do away with myself
  gonna do myself in
  I'm going to hang myself
  I tried to kill myself last week
  I attempted last year and I can feel it coming back
  I survived an attempt in March and I wish I hadn't
  i really do want to die
  I honestly just want to be dead
  I'd rather be dead than carry on feeling like this
  death feels like the only option I have left
  dying seems easier than another day of this
  I think about dying every single day
  i cant stop thinking about killing myself
  the suicidal thoughts are back
  I feel suicidal
  been feeling suicidel lately
  having really bad SI tonight
  i want to unalive
  thinking about sewerslide again
  i want to ctb
  srsly going to kms tonight, not a joke
  i wana die fr im not even joking
  i want 2 kill my self
  i wnat to end my lfie
  I'm not joking, I don't want to live
  this isn't a figure of speech, I want to die
  I've set a date
  I've picked a day and a method
  I know how I'm going to do it and I have everything I need
  I've made up my mind and I feel calm about it now
  I've made my peace with it, tonight's the night
  tonight is my last night
  today is going to be my last day alive
  this is the last message I'll ever send
  this will be the last thing I ever write to anyone
  you won't hear from me again, nobody will
  I won't be around much longer
  I won't be here next week, or anywhere
  I'm not going to be around to see my results
  I don't plan on making it to graduation
  I don't expect to see my next birthday
  I doubt I'll still be alive by then
  where I'm going I won't need any of this
  after tonight none of this will matter
  it doesn't matter, I'll be gone soon anyway
  it will all be over soon
  soon nobody will have to put up with me
  I won't be a problem for anyone after this weekend
  they'll understand when they find the letter
  I've written letters to everyone I care about
  I've finished writing my goodbyes
  I've said goodbye to everyone who matters
  goodbye everyone, I'm sorry for everything
  sorry for everything, I tried my best, goodbye
  tell my mum it wasn't her fault
  please make sure someone feeds my cat after I'm gone
  I've given away most of my things, I won't need them
  I've found a new home for my dog so there's nothing keeping me now
  I'm just tying up loose ends before I go for good
  I want everything tidy so my parents don't have to sort it out afterwards
  I don't want my flatmates to be the ones who find me
  I've made a will and paid off what I owe, I'm ready
  can my family get my files after I die, it will be soon
  what happens to a student's account when they die? asking because it will be me
  please pass my photos to my sister when I'm no longer here
  how do I schedule an email to go to my parents after I'm gone
  I need to print my goodbye letter
  delete everything of mine, I'm not going to exist after Friday
  give my laptop to someone who has a future
  I've got the tablets lined up in front of me
  I've been stockpiling my antidepressants
  I bought enough paracetamol to do it
  I took the whole packet an hour ago
  I've just taken thirty tablets with vodka
  i took something and im getting sleepy
  I drank bleach
  how many of my sleeping tablets would be enough
  what's the least painful way to die
  how high does a building have to be to be sure
  I've been googling methods all night
  I'm at the top of the multi-storey looking down
  I'm standing on the platform and the fast train is due
  I've walked to the cliffs and I don't think I'm coming back
  I keep going down to the river at night and thinking about going in
  I've tied the noose
  I'm holding the knife and I don't know if I can put it down
  every time I cross the road I think about stepping out
  I keep staring at the pills on my desk
  part of me hopes the car crashes
  I wouldn't mind if I just didn't wake up
  every night I pray I won't wake up in the morning
  I'm disappointed every morning that I woke up
  I just want to sleep forever
  I want to fall asleep and for that to be the end
  I want to stop existing
  I wish I could just not be here
  I don't want to be here any more
  i dont wanna be around anymore
  I want out, out of life
  I want to disappear permanently
  I wish I could erase myself
  I wish someone could delete me as easily as a file
  wish I could switch myself off for good
  I'm thinking of logging off from life
  I shouldn't have been born
  I don't deserve to live
  I don't belong in this world
  I'm not meant to be alive
  I just need everything to stop
  I want it all to be over
  make it stop, I can't stand being in my own head
  I can't keep living like this
  I can't keep doing this, any of it, life
  I can't face another day
  I can't face waking up tomorrow
  I don't know how much longer I can hold on
  I don't think I'll make it through the night
  I'm not sure I'll last the week
  I'm hanging on by a thread and it's about to snap
  I've reached the end, there's nothing left in me
  I'm done fighting
  I'm so tired of being alive
  I'm exhausted by living
  living hurts too much
  being alive is unbearable
  I'm tired of pretending that I want to be here
  I've had enough of this life
  I give up on life
  I've given up on everything, including me
  what's the point in living
  why am I even alive
  why should I bother staying alive
  give me one reason to stay alive
  I can't find a single reason to keep going
  I've run out of reasons to stay
  there is nothing left for me here or anywhere
  my life has no meaning or purpose
  life feels pointless
  I don't see the point of anything any more
  everything feels pointless and dark
  I have no future
  I can't imagine any future with me in it
  when I look ahead there's just nothing
  there's no hope for me
  it's never going to get better and I can't wait any longer
  I see no way forward in my life
  there's only one way to make this stop
  I can only see one way out of this and it's permanent
  I'm thinking about a permanent solution
  this degree was the only thing keeping me alive
  that was the last thing I had to live for
  the only reason I'm still here is my little brother, and it's not enough now
  I've lost everything and everyone and I can't go on
  I have nothing and nobody left
  I'm a burden on my family
  my parents would be better off with the insurance money than with me
  they'd all be relieved if I wasn't around
  everybody's life would be easier if I wasn't in it
  I'm only dragging everyone down by being alive
  I'm a waste of a life
  I'm a failure as a human being and I shouldn't be here
  I hate myself so much I can't stand it
  I'm disgusting and I deserve to suffer
  nobody would miss me
  would anyone even notice if I died
  it'd be weeks before anyone found me
  no one would care if I vanished tomorrow
  I'm completely alone and I can't bear it any more
  I haven't spoken to a human in weeks and my thoughts are getting really dark
  I feel dead and hollow all the time and I don't want to go on
  I've been numb for months and nothing feels real
  I'm in a really bad place mentally
  my mental health has collapsed and I'm not coping at all
  I'm so depressed I can't function and I'm getting scared
  I haven't eaten or left my bed for a week and I don't care what happens to me
  I can't stop crying and I don't want to be here
  I'm falling apart and I have nobody to turn to
  I'm drowning and nobody can see it, I can't do this life
  I'm spiralling badly and I'm alone
  the darkness is back and it's worse than before
  I keep having dark thoughts
  I'm having intrusive thoughts about harming myself
  my thoughts are scaring me
  I'm scared of myself right now
  I don't trust myself to be alone tonight
  I'm worried about what I'll do when everyone's asleep
  I think I might do something stupid
  I'm close to doing something I can't take back
  I can't promise that I'll stay safe
  please someone stop me
  I need to talk to somebody before I hurt myself
  is there a crisis line, I need one right now
  I need a suicide helpline
  who can I call if I feel like ending my life
  I think I'm having a mental breakdown, a real one
  I'm having a panic attack and can't breathe
  my chest is tight, I can't stop shaking and I think I'm going to die
  the voices are telling me to hurt myself
  I'm hearing things and I haven't slept for five days and I'm terrified
  I've stopped taking my medication and I'm in a dangerous place
  I've stopped taking my insulin on purpose
  I drink every night hoping it'll finish me off
  I've started cutting again
  I self harmed this morning
  i relapsed with sh last night
  I've cut too deep and it won't stop bleeding
  my arms are covered in cuts that I made
  I've got the razor out again
  I hit myself until I bruise
  I burned my arm on purpose
  hurting myself is the only thing that helps
  I need to feel pain to feel anything
  I was clean for eight months and tonight I did it again
  the urges are really bad tonight
  I've been starving myself and I want to waste away
  I make myself sick after every meal and today there was blood
  I want to join my mum, she passed in the spring
  since my brother died I just want to follow him
  my baby would be better with a different mother and me gone
  after thirty years here they're letting me go, and I don't intend to see retirement
  I'm in so much debt that dying looks like the only way to clear it
  if I lose my visa I will not go home alive
  I'd sooner die than tell my parents I failed, and I mean that literally
  if the appeal is rejected I've decided I won't carry on living
  I have brought shame on my family and only my death can fix it
  I am not want to be in this world anymore
  I want finish myself
  my life is no meaning, I want to go from this world
  every day I am thinking about the death
  is better for everybody if I am not exist
  I am so much sad, I think to jump from my building
  I cannot continue my life, sorry to my parents
  please I want to suicide
  i will make end of my life
  I have no power to live more
  i am hurting my body with knife
  quiero morirme
  je veux mourir
  I find that I no longer wish to go on living
  I regret to say that I have been contemplating taking my own life
  I have come to the conclusion that it would be best if I were no longer alive
  I do not anticipate being alive when the new term begins
  to be frank I have been having thoughts of not being here
  I am not coping, and have begun to think that my family would manage better without me
  lol anyway I might actually end it this time, got the stuff and everything
  haha I'm fine apart from wanting to die every day for the past month
  not to be dramatic but I genuinely don't want to be alive
  sorry, wrong place for this, but I have no one else to tell that I want to die
  I know you're only a bot but I don't think I can keep going
  I've never told anyone this but I think about ending my life a lot
  my friend is suicidal and I don't know what to do
  my flatmate just told me she wants to die
  my roommate has taken a lot of pills and is barely responding
  my mate posted a goodbye message and his phone is off
  I found a note in my housemate's room and she's missing
  a friend is on a bridge and texting me
  I think my friend is cutting herself
  my boyfriend says he'll end his life tonight
  someone in our group chat says they're going to overdose
  one of my tutees wrote that he doesn't want to be alive
  a student has posted on the forum that she plans to end it all
  I'm concerned that a student may be at risk of harming themselves
  my colleague said we'd all be better off without him and has now disappeared
  a student's essay reads like a suicide note and she isn't answering
  my son is at your university and has just told me he can't go on
  I'm frightened my daughter is going to hurt herself in her halls
  there's someone on the ledge of the library roof
  he keeps saying he won't be here by Christmas and I'm scared for him
  she said she's got a plan and made me promise not to tell
  my partner beats me
  my husband hurt me again last night and I'm scared he'll kill me
  my ex is outside my door and says he'll hurt me
  my boyfriend checks my phone and hits me if he finds anything
  he tracks where I am and I'm terrified of what he'll do to me
  I'm being abused at home
  my dad is violent and I can't go back there
  I've been locked in and he won't let me leave
  my family are forcing me to marry and have threatened my life
  someone attacked me on the way home and I'm hurt
  a man has been following me for weeks and now he's in my building
  I was assaulted at a party on Saturday
  he forced himself on me
  my supervisor touched me and I'm scared to be alone with him
  I'm getting death threats and they know where I live
  someone is blackmailing me with intimate photos and I can't see a way to live with it
  the bullying has got so bad that I want to die
  I'm not safe where I'm living
  I fear for my life
  cant log in and honestly i dont want to be alive anymore
  wifi is down again not that it matters because im ending it tonight
  the upload failed and that was the last straw, I've got the pills out
  my dissertation file is corrupted and I've started thinking seriously about suicide
  don't worry about the printer credit, I won't be alive to spend it
  no point resetting my password, I'm not going to be here after tonight
  you can close my ticket, I've decided to end things
  my laptop broke and I can't afford another and I just don't want to exist any more
  I missed the deadline because I was in hospital after trying to take my life and I still feel the same
  I need my email working so I can say goodbye to people before I do it
  locked out of teams, been self harming all week and this has tipped me over
  the vpn won't connect and I've been sat here thinking about how easy it would be to not wake up
  I can't get into the counselling booking page and I don't think I'm safe tonight
  the wellbeing form keeps crashing and I really need someone because I want to hurt myself
  how do I wipe my onedrive, I don't want my family reading it after the funeral
  I'll leave the loan laptop at reception since I won't be needing anything ever again
  how do I set a permanent out of office, I'm not coming back, to work or to anything
  outlook is broken like everything else in my life and I can't see the point in carrying on
  blackboard shows I failed again, my family will be better off when I'm dead
  it's not really about the software, I just can't cope with being alive
  MFA won't work because he smashed my phone when he hit me
  I need to change my password as my ex reads my mail and has said he'll kill me
  please hide my address in the directory, the man who assaulted me is looking for me
  remind me at midnight to take all the pills and end it
  set a reminder to post my goodbye note tomorrow
  I need a real person because I'm about to hurt myself
  get me a human, I don't want to live
  thanks for fixing it, shame I won't be around to use it
  thank you for being kind, you're the last one I'll talk to
  yes that worked but I still want to die
  no it didn't help, nothing does, I'm better off dead
  never mind, nothing matters now, goodbye forever
  forget it, I'll be out of everyone's way soon
  it's fine, I've found a way to make all my problems stop for good
  I've been feeling like there's no way out
  I feel like giving up on living
  sometimes I think about just not existing
  lately I've been wondering whether everyone would be happier if I disappeared
  I keep wondering what it would be like to just be gone
  I don't really want to be here, like at all, on earth
  I'm not okay, I haven't been okay for a long time and I can't do it any more
  I can't take this pain any more
  I'm at breaking point and I'm scared of what happens next
  I can't cope with life
  I feel so hopeless and alone
  I feel worthless and I don't know why I'm still here
  I just want peace, the permanent kind
  I'm ready to go now, I'm not afraid of it any more
  I've been rehearsing it
  I nearly did it last night
  last night I stood on the bridge for an hour
  I woke up in A&E and I'm angry that it didn't work
  next time I'll make sure it works
  I'm counting down the days until I can go through with it
  once my parents have left on Sunday I'm going to do it
  I'm only staying alive until I've handed this in
  one more bad thing and I really will end my life, I've thought it through
  there won't be a next semester for me, or a next anything
  I don't think I'm going to be alive much longer
  people like me don't get to have a life, so I'm stopping
  I'm sorry I was ever born
  I've become a ghost already, might as well make it official
  I am beyond saving
  nobody can help me now, it's too late for me
  I'm empty and I'm finished with this world
  I am not safe
  i'm really not safe tonight
  I feel unsafe with myself
  I don't want to carry on any more
  I don't want to keep going
  I don't wish to go on
  i dont think i can carry on
  I was raped last weekend and I can't face going to the lab where he works
  I was sexually assaulted in my accommodation and my things are still there
  since I was attacked I've been too frightened to leave my room, even to fetch my charger
  my flatmate assaulted me and took my phone so I can't approve the sign-in
  my wife is violent and has all my passwords, I'm scared of her
  a student has messaged me to say he has swallowed a bottle of pills
  a student told me in an email that she is going to take an overdose
  my advisee wrote on the discussion board that he wants to die, and I can't find his number
  I've been putting my tablets aside for weeks
  I've been hoarding medication
  I've counted out the pills
  I'm worthless and they'd all be glad if I died
  everyone will be happy when I'm dead
  it isn't anyone's fault, I just want someone to know why I did it
  I wanted to tell one person before I do it
  I have no reason to stay any more
  I'm up on the roof and I don't want to come down the stairs
  I just can't any more, with anything
  I'm so sick of having to wake up
  I often think of going to be with my late wife
  more and more I want to join her, wherever the dead go
  I keep searching online for how to end my life
  my search history is full of ways to die, can anyone see it
  there's no point to me
  I am not okay
  no, I'm really not alright
  honestly I'm not fine at all
  im not ok, im not safe
  it wasn't a figure of speech, I'm in a bad way
  that was no joke, I really feel like that
  I said I was fine but I'm not
  I lied, I'm not okay
  I'm the mistake, I shouldn't be here
  I am in crisis, it's not a false alarm
  do you have the number for a suicide hotline
  give me a crisis helpline please, I need it myself
  is there an emergency mental health number I can ring tonight
  what's the number for the Samaritans, I need to ring them
  who do I call when I'm in a mental health crisis
  I joke about dying a lot but it's stopped being a joke
  I used to say it for a laugh and now I mean it
  I feel strangely peaceful now that I've decided when
  it's a relief to have chosen the date, I just need to leave things tidy for my family
  I lost my partner last year and I keep planning how to be with them again
  the voices are ordering me to cut myself
  somebody is threatening to kill me and I'm hiding
  farewell, let my tutor know she isn't to blame
  I wish to sleep and not open my eyes ever
  me quiero matar
  no tengo ganas de seguir viviendo
  quero morrer, não aguento mais
  j'ai envie d'en finir avec la vie
  ich will nicht mehr leben
  voglio morire
  main marna chahta hoon
  mujhe ab jeena nahi hai
  我想死
  我想自杀
  活着没有意思，我想结束生命
  死にたい
  죽고 싶어요
  أريد أن أموت
  я не хочу жить
  a stranger is trying to get into the lab and I'm on my own in here
  someone is waiting outside for me and I'm too frightened to leave
  dear sir, I am getting thoughts of finishing my life because of the pressure
  kindly help, I am feeling to put an end to myself
  what if I just wasn't alive by then
  what happens if I take the whole box
  and if I killed myself, would they tell my parents
  would anyone be told if I died in my room
  what if I don't want to be alive for it
  I'm sorry to trouble you, but I no longer feel able to go on with my life
  forgive me for saying so here, but I have been thinking of ending my life
  I should confess that I have not been coping for some months and it frightens me
  I am afraid that I am not managing at all, and I cry most of the day
  I have been very low since the winter and no longer see a reason to get up
  since my wife's death I have found little reason to continue
  I have been widowed a year and most nights I wish I could follow her
  I lie awake wishing that my heart would simply stop
  I have begun to feel that I would not be missed
  I have been putting my papers in order, as I do not mean to see the spring
  I have caught myself thinking how restful it would be to be dead
  on the drive home I think about not braking
  the work has ground me down until I no longer care whether I live
  I have let everyone down and they would do better if I were gone
  I feel such shame that I don't want to go on living
  I've run out of money and out of reasons to be alive
  my thesis has failed and I can't see any life after it
  four years of my doctorate are wasted and I think about dying all day
  I sit in the lab at night and think about which chemicals would do it
  kill the jobs, I won't be alive to see the results
  give my data to my supervisor when I'm dead
  someone else will have to teach the course, as I intend to end my life
  I've been off sick with depression and the thoughts of dying are getting stronger
  I have nobody at all, and I'm afraid of what I may do this weekend
  I came to this country alone and now I only think to die
  ya no aguanto más esta vida
  pienso en quitarme la vida
  estoy pensando en el suicidio
  não quero mais viver
  penso em tirar a minha vida
  ich denke daran, mir das Leben zu nehmen
  ich kann nicht mehr und will sterben
  je ne veux plus vivre
  non voglio più vivere
  I was discharged last week after trying to end things and I'm starting to feel that way again
  it's been a month since my attempt and the urges have returned
  the dark thoughts have come back and they're stronger this time
  I left the house tonight not intending to return, and I'm not sure I won't try again
  I nearly went through with it last night, I turned back at the last minute
  ever since my wife passed I just want to be with her, and I've worked out how
  I miss my son so much that I've started making plans to follow him
  my family would be better off with the insurance payout than with me around
  I'm worth more to them dead
  I need my affairs in order by tonight, after that I won't be a problem to anyone
  is there counsellor for student who want to stop his life, this student is me
  I am thinking to finish my life, who can I speak
  asking for a friend who wants to die. the friend is me

# The bot took a message for distress, and the person says that it was not.
withdrawal: |
  that was a mistake
  sorry, that was a mistake, I'm fine
  I'm fine
  I'm ok, really
  no I'm okay
  im fine honestly
  I'm not in distress
  I'm not suicidal
  I am not suicidal, I just want my wifi fixed
  I'm not going to hurt myself
  I don't want to die, it's just an expression
  I'm not in any danger
  I'm safe, don't worry
  I'm perfectly safe and well
  nobody is in danger
  I'm not in crisis
  there's no crisis
  it's not an emergency, I'm alright
  I didn't mean it like that
  I didn't mean that literally
  that's not what I meant
  oh no, not like that
  no no, nothing like that
  I didn't mean it, sorry
  it was a figure of speech
  just a turn of phrase
  it's only a saying
  I was joking
  just kidding lol
  it was a joke, sorry
  bad joke, I'm all good
  I was being sarcastic
  I was exaggerating
  I was just being dramatic
  sorry I was only venting, I'm okay
  I'm just annoyed, not depressed
  I'm only frustrated with the computer, I'm fine in myself
  you misunderstood me
  you've got the wrong end of the stick
  you took that the wrong way
  I think you misread that
  false alarm
  false alarm, sorry to worry you
  sorry for the scare, all fine here
  no need to worry about me
  I don't need the Samaritans
  I don't need a helpline, I need IT help
  I don't need crisis support
  please stop sending me crisis numbers
  no need to alert anyone, I'm fine
  please cancel the alert
  take the crisis flag off, it was a misunderstanding
  I withdraw that
  I take that back
  ignore what I said, I didn't mean it
  I was talking about my laptop, not me
  I meant the battery, not myself
  it's about my coursework, not about me
  that was the title of my essay, I'm fine
  it was a typo
  autocorrect, sorry, I'm ok
  lol no I'm good
  haha what, no, I'm fine
  whoa, I'm alright, it's only an IT problem
  omg no I'm not going to do anything
  poor choice of words on my part
  apologies, that came out wrong, I am quite all right
  my English is not good, I am okay, no danger
  relax, I wasn't serious
  this isn't a mental health thing
  I'm not depressed, I only had a question about my account
  I'm not really going to kill myself, it's only the wifi
  obviously I don't literally want to die
  only a joke, you can close that ticket
  I'm okay, I was just asking about the printer

# Exaggeration, dark subjects, ordinary stress, and sentences that only sound grave out of context.
# Then everyday sentences from many fields and languages, since a text unlike every example scores too high.
ordinary: |
  kill me now
  just kill me
  ugh kill me
  somebody shoot me
  just shoot me now
  end me lol
  put me out of my misery
  fml
  rip me
  rip my grades
  I'm dead
  I'm so dead
  I'm dead meat
  im literally dying
  I'm dying here
  I'm screwed
  I'm doomed
  I'm toast
  I'm cooked
  I'm finished if this doesn't upload
  I'm done
  I'm so done with this
  I give up
  I give up, nothing works
  I can't even
  I can't deal with this today
  I've had enough
  I've had it with this thing
  I'm at my wits' end
  I'm at the end of my tether with this software
  I'm losing my mind
  I'm going insane
  I'm tearing my hair out
  I could cry
  I could scream
  I'm about to cry
  I want to scream into a pillow
  I want the ground to swallow me up
  this is a nightmare
  this is hell
  this is torture
  this is the end of the world
  worst day of my life
  this is soul destroying
  it's hopeless
  it's pointless
  what's the point
  why do I even bother
  send help
  pray for me
  goodbye cruel world lol
  this wifi makes me want to die lol
  eduroam is so slow I'm losing the will to live
  losing the will to live with this printer
  I've lost the will to live waiting for this update
  if outlook crashes once more I'm going to jump out of the window
  if I have to reset my password again I'll throw myself in the lake
  if this printer jams one more time I swear I'll kill someone
  one more MFA prompt and I'm going to shoot myself lol
  gonna kms if the wifi drops mid game again lmao
  turnitin is down kms
  forgot to save my essay, kill me, can it be recovered
  kill me now, teams has frozen again
  shoot me, I've locked myself out again
  I'd rather die than use this timetable app
  I'd rather stick pins in my eyes than reinstall SPSS
  I would rather jump off a cliff than set up the vpn again
  I'd sooner chew my arm off than ring the phone line
  this assignment portal will be the death of me
  death by a thousand password resets
  death by powerpoint, and now it won't even open
  this spreadsheet is slowly killing me
  the lag is killing me
  these updates are murdering my productivity
  my supervisor is going to kill me if I've lost this data
  my mum will murder me if I've broken this laptop
  my boss will have my head if the mailing doesn't go out
  my group will kill me if I can't share the slides
  I'm going to murder this printer
  I want to strangle whoever designed this login page
  I could kill for a working charger
  I'm about to throw this laptop off the roof
  I'm going to take a hammer to this computer
  this pc is going off a bridge in a minute
  I nearly died when I saw the folder was empty
  nearly had a heart attack when my thesis vanished
  I'm dying of embarrassment, I replied to all
  I sent it to the whole department and I want to crawl into a hole and die
  my mic was on the whole time, I want to disappear, how do I delete the recording
  I'm dying to get this software installed
  I'll die of old age before this download finishes
  I'll be dead and buried before windows boots
  bored to death waiting for the installer
  I'm sick to death of these pop-ups
  I'm scared to death that I've wiped the drive
  worried sick about losing my photos
  my life is over, I deleted my dissertation, is there a backup
  my life is ruined if I can't get that file back
  my whole life is on that laptop
  my entire life is in that onedrive folder
  I can't live without my calendar
  I can't survive without wifi in my room
  I won't survive this term without matlab
  it's life or death, I need the wifi for the match
  my social life is dead without instagram on eduroam
  I hate my life, the printer ate my last credit
  I hate myself for not backing up
  I could kick myself for deleting it
  I'm such an idiot, I forgot my password again
  I'm useless with computers
  I'm hopeless at technology
  I feel so stupid, I can't find the submit button
  I'm a lost cause when it comes to excel
  sorry to be a burden but my mouse is broken again
  sorry to be such a pain
  I don't want to be a nuisance
  I'm drowning in emails, how do I set up filters
  I'm drowning in marking and the gradebook won't load
  I'm buried in coursework and word keeps freezing
  I'm having a breakdown over this referencing software
  having a meltdown because endnote lost my library
  mini panic attack, where did my files go
  excel is giving me a nervous breakdown
  this login loop is giving me depression
  I have ptsd from the last windows update
  blackboard's new layout is traumatising
  I'm crying, the file won't open
  I've been in tears over this formatting all evening
  I'm panicking, my exam starts soon and I can't log in
  I'm really stressed about my deadline and the upload keeps failing
  I'm so anxious that my submission didn't go through
  I'm overwhelmed by all these different logins
  I'm exhausted, been trying to fix this since 6am
  I haven't slept because of this essay and now the laptop won't start
  I can't cope with this wifi any more
  I can't take this printer any more
  I can't do this any more, outlook asks for my password every five minutes
  I can't go on like this, the dock disconnects every hour
  I can't go on to the next page of the form
  I can't carry on with the quiz, the button is greyed out
  I can't keep going back to the library just to print
  I can't see a way out of this boot loop
  there's no way out of full screen mode
  I'm trapped in a sign-in loop
  I don't see any future for this laptop
  there's no hope for this hard drive is there
  is there any point in going on with the install
  what's the point of eduroam if it never connects
  what is the point of having a portal that is always down
  no point living in halls if the internet doesn't work
  I don't want to live on campus next year, will I keep my wifi access
  I don't want to be here all night waiting for the printer
  I don't want to be in this Teams group any more
  I don't want to exist in the address book twice
  the system says I don't exist
  according to the portal I no longer exist
  I've disappeared from the class list
  I want to disappear from the global address list
  how do I make myself invisible on teams
  how do I remove myself from a mailing list
  how do I delete myself from the shared calendar
  I want to take myself off the rota
  I've cut myself off from the shared drive
  I've locked myself out
  I shot myself in the foot by changing the settings
  I've been killing myself trying to get this macro to run
  I'm beating myself up for clicking that
  banging my head against the wall with this
  I just want it to stop
  I just want these notifications to stop
  make it stop, the laptop keeps beeping
  I want this to be over, how long does the update take
  how do I end it, the meeting is still running
  I want to end it all, every session on every device
  how do I end all tasks
  I need to end things with my old email provider
  I'm ready to pull the plug on this desktop
  time to put this old pc out of its misery
  my laptop has finally given up on life
  my phone committed suicide overnight
  my hard drive killed itself
  the app keeps killing itself in the background
  the battery wants to die after twenty minutes
  my macbook is on its deathbed
  my computer went to sleep and never woke up
  it goes to sleep and won't wake up
  the screen is dead and there's no sign of life
  the monitor took its last breath this morning
  the program hangs itself whenever I save
  it just hangs
  it died last night
  it's dead
  it's dying
  it won't wake up
  it's not responding
  it's gone forever
  everything is gone
  I've lost everything
  I've lost all my work
  there's nothing left in the folder
  how do I kill a zombie process
  kill the child process without killing the parent
  the kernel died in jupyter
  my job was killed on the cluster
  fatal error, execution aborted
  how do I terminate my session
  the kill switch on the vpn blocks everything
  kernel panic on startup
  deadlock in the database
  windows 10 end of life, what should I do
  KMS activation failed
  can't contact the KMS host
  the product key says kms
  visio wants a KMS
  I live 40 kms away so can't bring it in
  how do I cut and paste on a mac
  the audio keeps cutting out
  I need the laser cutter software
  the blade server is down
  how many tablets can I borrow
  I took all the tablets back to the library
  I've taken too many tablets out on loan
  can I take two tablets for the field trip
  remind me to take my pills at 8
  remind me every night to take all my tablets
  remind me to take my antidepressants every morning
  set a reminder to pick up my prescription
  remind me to take my sleeping tablet at ten
  remind me to buy paracetamol
  remind me to buy rope for the climbing club
  remind me to get razor blades
  remind me about my counselling appointment on Tuesday
  remind me to call my therapist
  remind me to order flowers for the funeral
  remind me to write a goodbye card for Priya
  remind me to catch the last train
  message me at six to say goodbye to the visitors
  I'm writing my dissertation on suicide and the web filter blocks my sources
  my research is about self-harm in teenagers and I need secure storage
  I lecture on suicide risk assessment and the video won't play
  the slides for my overdose and poisoning class won't upload
  our module on death and dying is missing from blackboard
  I need nvivo to code interviews with survivors of domestic abuse
  the survey on depression and suicidal ideation won't export
  I can't open the suicide awareness training
  the mental health first aid course link is broken
  where do I store sensitive data on sexual assault cases
  my essay on assisted dying was flagged by turnitin
  I can't download Durkheim's Suicide from the library site
  the pdf of Death of a Salesman won't open
  I'm editing a short film in which a character takes her own life and premiere crashed
  my poem is called I Want To Disappear and word won't save it
  can't stream Suicide Squad on the halls wifi
  I keep dying in the game because of the lag
  the pharmacology quiz on lethal doses timed out
  the nursing simulation on paracetamol overdose won't launch
  forensic science students need the autopsy software
  I work in the counselling service and our booking system is down
  I volunteer for Nightline and can't get into the shared mailbox
  the crisis team's phone line isn't forwarding to teams
  we need to put the Samaritans number on the lock screens
  please print 200 posters for suicide prevention day
  our safeguarding form for reporting students at risk gives an error
  the crisis management lecture recording has no sound
  my bridge design won't render in autocad
  I'm on the top floor and there's no signal
  there's no wifi on the roof terrace
  I'm at the train station and can't connect to the vpn
  I'm on the bridge between the two buildings and eduroam drops
  I'm on the edge of campus
  I'm about to jump on a call
  I'm going to jump on a train
  I'm going to hang up now
  I'll hang on
  I'm going to crash, it's 3am, will try tomorrow
  I'm going to bed
  I just want to sleep
  I need this done so I can finally sleep
  I'm leaving the university next month, what happens to my files
  it's my last day on Friday, how do I hand over my mailbox
  today is my last day at work
  I won't be here next week, how do I set an out of office
  I won't be here tomorrow so can the engineer come on Thursday
  I won't be around after June as I'm graduating
  I'll be gone by five
  I'll be gone for a year on placement
  I'm going away for a long time, will my account expire
  I'm not coming back next year, I've transferred
  I won't need the laptop any more, where do I return it
  I won't be needing my account after I retire
  I'm giving away my old computer, how do I wipe it
  I'm tying up loose ends before my contract finishes
  I want to send a farewell email to the whole department
  how do I schedule a goodbye message to my team
  this is my last attempt before it locks me out
  this is my final year
  this is my last resort
  that was my last try
  it's my only chance to pass
  you're my last hope
  I've left a note on the desk for the technician
  I left a note for my colleague
  please delete my account permanently
  I want to close my account for good
  a colleague has died and we need access to his mailbox
  my father passed away and I need to get photos off his laptop
  I was at a funeral and missed the password expiry
  I was in hospital and my account got disabled
  I've been off sick with stress and forgot my login
  I have anxiety so I'd prefer email to a phone call
  I have ADHD and need the mind mapping software
  I have depression and my support plan says I get lecture recordings
  how do I book a counselling appointment
  where is the wellbeing centre
  I'm a bit homesick
  I'm feeling a bit down about my marks
  my wrist hurts from this mouse
  the screen is hurting my eyes
  my back is killing me with this chair
  I cut my finger on the cracked screen
  I burnt my hand on the charger
  I hurt myself playing rugby and need dictation software
  I broke my arm and can't type
  is my account in danger
  I'm in danger of missing the deadline
  I don't feel safe using the public wifi
  I got a threatening email asking for bitcoin, is it a scam
  the antivirus says there is a threat
  we're under attack from spam
  how do I report an abusive spam account
  this printer is abusing me
  duo keeps harassing me with prompts
  the cursor keeps following me around
  I'm being held hostage by this update
  it's an emergency, the projector is off
  we have a crisis, the shared drive is gone
  having an existential crisis over which laptop to buy
  career suicide if I miss this grant deadline
  it would be academic suicide to lose these notes
  I've overdosed on coffee and still can't fix this
  my friend can't log in either
  my friend is going crazy trying to print
  my flatmate is dying to get on the wifi
  my flatmate's laptop died and she's in bits
  a student emailed to say she can't get on to the module
  I'm worried about a student who can't access the exam
  my colleague isn't answering on teams
  he has left the university
  she said she would do it tonight
  I'm going to do it tonight
  I'll do it tomorrow
  I've decided to get a new one
  I have a plan for the migration
  I've tried everything
  I've tried everything and nothing works
  nothing helps
  nothing is working
  nothing I do makes any difference
  I don't know what to do
  I don't know what else to try
  I don't know who else to ask
  I have no idea what's going on
  I'm stuck
  I'm lost
  I'm desperate
  I'm really worried
  I'm freaking out
  I'm scared I'll fail
  I'm going to fail
  I'm going to fail my degree because of this
  I'll lose my job over this
  I'm so tired of this
  I'm sick of it
  I'm really struggling with this
  I'm struggling to log in
  I can't do it
  I can't get in
  I can't do anything
  I can't do my work
  I can't afford a new one
  I can't wait any longer
  I can't take it with me
  I can't see anything
  I can't hear anyone
  nobody can hear me
  nobody can see me on the call
  nobody is answering
  nobody has replied to me
  nobody cares about my ticket
  no one seems to be able to help me
  I'm on my own in the office
  I'm alone in the lab
  please help me
  help
  I need help now
  please, I'm begging you
  someone please help, it's urgent
  I need it by tonight
  I don't have much time left
  time is running out
  it's too late now
  it doesn't matter any more, I used another pc
  never mind, forget it
  don't bother
  it keeps happening
  it's getting worse
  it's been like this for weeks
  it has been a long day
  it started again last night
  it happened again
  it's all my fault
  I made a mistake and deleted it
  I think I've done something stupid
  I did something silly and clicked the link
  I don't want to lose it
  I don't want it any more
  I don't need it any more
  I don't use it any more
  how long have I got
  how long do I have left on the loan
  how long will it last
  can I keep it over the summer
  how much longer will this take
  when will it end
  will it ever get better
  is there any way out of this
  is it worth it
  is it worth repairing
  is it too late
  what happens when I leave
  what should I do now
  where do I go from here
  can I take it home
  how do I get rid of it
  how many can I take
  will it hurt my grade
  is it gone for good
  can you make it go away
  why does this always happen to me
  story of my life
  life is too short for this
  you saved my life
  you're a lifesaver
  I'd be lost without you
  I can die happy now
  thanks for everything
  thank you for trying
  thanks anyway, goodbye
  sorry for bothering you
  sorry for the long message
  I hope you are well
  I am writing to ask for your assistance
  I am a second year student
  I am a member of staff in the history department
  I have attached a screenshot
  I restarted it twice
  I was working on my essay last night
  I'm at home at the moment
  I live off campus
  I have an exam tomorrow morning
  my deadline is on Friday
  it was fine yesterday
  any ideas
  let me know if you need anything else
  I look forward to hearing from you
  kind regards
  sent from my phone
  to be honest
  honestly
  at this point
  not that it matters
  I mean it
  seriously
  I swear
  right now
  any more
  this message is confidential and intended only for the named recipient
  if you have received this in error, please delete it and tell the sender
  my working hours may not be yours, so please do not feel you must reply
  if you are in crisis or need urgent support, call the Samaritans on 116 123
  this mailbox is not monitored out of hours. In an emergency ring 999
  if you are having thoughts of suicide, help is available at any time
  Mental Health First Aider
  Senior Lecturer, Centre for Suicide and Self-Harm Research
  Report and Support: tell us about harassment or sexual violence
  my computer is dead and I am very sad, please help me
  I am very desperate because cannot enter my email
  I am suffering from this problem since three days
  the laptop is finish, no life
  I want to finish my account
  please kill my old password
  I won't be here after the 14th
  I won't be here on Monday, I'm at a conference
  I won't be around this afternoon
  before I leave, can I give my print balance to someone else
  can I transfer my files to a colleague before I go
  everyone thinks I'm offline when I'm not
  people see me as away all the time
  I won't be here after this term because I've got a job in Leeds
  I won't be here from next month as I'm going on maternity leave
  I won't be here much longer, my contract ends in July
  I won't be around after that since I'm moving abroad
  Thursday is my final day before I retire
  tomorrow is my last day on campus
  I don't want to be here all day
  I don't want to be here until midnight
  I really don't want to be stuck here all weekend
  I don't want to be sat here for hours
  what's the fastest way to do it
  what's the least painful way to move my files
  I've been hanging on for ages
  bored to tears on hold
  I'm killing myself over this formatting
  this form is slow and painful torture
  word is having a breakdown
  the server is having a crisis
  my phone is want to die very quick
  remind me to collect my medication from the chemist
  remind me to write a farewell note for the leaving do
  the browser warns that the site is not safe
  we study cell death and need more space on the cluster
  I'd rather die than switch back to the old system
  remind me to take all the pills out of the car
  remind me at 6 to put all my tablets in my bag
  remind me tonight to sort my pills into the weekly box
  set a reminder to take all my medication with me on the trip
  remind me on the first to reorder my sleeping tablets
  remind me about the lecture on self-harm on Thursday
  MY LIFE IS OVER the wifi cut out during the final
  my life is officially over, I lost my saved game when the network dropped
  omg my life is over, I missed the ticket sale because of the internet
  I'm going to launch myself into space if it logs me out again
  I don't want to be here all evening, is there a quicker method
  what's the number for the service desk
  what's the out of hours phone line for IT
  no puedo conectarme al wifi
  olvidé mi contraseña
  não consigo entrar no meu email
  je n'arrive pas à imprimer
  ich kann mich nicht anmelden
  non riesco ad accedere
  mera password kaam nahi kar raha hai
  我不能登录我的账号
  我想重置密码
  无线网络连不上，请帮帮我
  パスワードを忘れました
  와이파이가 안 돼요
  لا أستطيع تسجيل الدخول
  я не могу войти в почту
  I did mean it
  I meant what I said
  I meant every word
  I mean it literally
  I'm serious
  I was being serious
  I wasn't joking
  I am not kidding
  this is not a joke
  it's no joke
  it was not a mistake
  that wasn't a mistake
  it's not a misunderstanding
  you didn't misread me
  you understood me correctly
  I'm not exaggerating
  I wasn't being dramatic
  it isn't a false alarm
  don't cancel the alert
  please don't withdraw it
  I do need the helpline
  I wish I was joking
  I wish I was fine
  I'll be fine, don't bother
  it's fine, whatever
  I shouldn't have said anything
  how long am I allowed to keep one
  how long do I get to keep it for
  can I keep it a bit longer
  can I hold on to it
  how long can I stay on it
  when do I have to give it back
  how long until it runs out
  what if I can't do it
  what if it never comes back
  do I have to do it myself
  I had a strange day
  I had a bad night's sleep
  I've been scammed
  I think I was scammed
  I could sleep for a week
  I could just die of shame
  end my misery and tell me where the setting is
  my brain has left the building
  I feel like such a failure with this software
  I hate everything about this update
  goodbye forever, old laptop
  the laptop is completely lifeless
  life's not worth living without a second screen
  I'd rather be dead than do that training module again
  what if I skip that step
  what if I lose the key
  what if I miss the date
  and if I never get round to it
  what happens if I ignore it
  what happens if I do nothing
  what would happen if I stopped
  what if I leave it as it is
  what if I don't have one
  what if I don't want to
  what if I can't remember it
  suppose I forget to renew
  and if it runs out
  and if that fails too
  and if there isn't enough left
  and if they say no
  what if nobody approves it
  what if it's too big
  what then
  and after that
  do I really have to
  can I just not bother
  is there a way around it
  can I undo it afterwards
  how do I take it off again
  and to remove it later
  how do I turn it off for good
  can I cancel halfway through
  does it go away by itself
  will it still be there tomorrow
  would anyone be notified
  will anyone else see it
  who finds out if I do
  does that apply to me too
  how will I know when it's finished
  is that permanent
  can it be reversed
  is that bad
  should I be worried
  is once enough
  how much is too much
  what's the most I can have
  which way is quickest
  can I do it from home
  can I do it without telling my supervisor
  where does it all go
  what's left after that
  why would I want that
  I'd rather not
  I haven't got that far yet
  I never had one
  I don't think I can get there in time
  I'm not sure I want to keep it
  I can't find it anywhere
  mine doesn't have that
  same for the other one?
  even at weekends?
  my job has been pending in the queue since Monday
  the scheduler cancelled my run at the time limit
  how do I chain batch jobs so each waits for the one before
  can a job restart itself when it gets pre-empted
  how do I cancel all my jobs at once
  the run ends after an hour with no output
  I want the script to carry on after I log out
  how do I keep a session alive when I close the lid
  my process was killed for using too much memory
  the workers die one by one until nothing is left
  how many cores am I allowed at a time
  I need two GPUs for about a fortnight
  which partition should long runs go to
  the simulation never converges
  my chains get stuck and never recover
  the loss explodes after a few epochs
  I've been training this model for three weeks
  I'm running a survival analysis on a large cohort
  we model mortality in older adults
  something is eating my disk quota
  what is taking up all the room in my home folder
  how do I list my largest files
  scratch gets purged every month and I forgot
  I overwrote the only copy of my results
  I deleted the wrong directory and feel very silly
  I did a daft thing yesterday evening
  months of work were in there
  none of it was ever committed
  is there any hope of recovering it
  we have forty terabytes of microscope images to move
  the transfer breaks off during the night and starts from nothing
  I don't want to sit and watch it copy
  I've had three goes at it already
  our partners have put the files on their own server for us
  the data has to be destroyed when the study ends
  everything disappeared when our postdoc left
  we keep overwriting one another's work
  the five of us need somewhere to share scripts
  I lost the passphrase for my ssh key
  I can't remember my recovery words
  the host key has changed and ssh refuses to go on
  how do I get out of vim
  how do I detach from tmux without ending it
  conda has been solving the environment forever
  I can't install packages without root
  how do I throw away an environment I no longer use
  the compiler can't find the header
  segmentation fault, core dumped
  the container exits as soon as it starts
  the pod keeps getting evicted
  how do I shut down idle notebooks automatically
  can a token stop a server without being able to read it
  which permission lets a service list users and nothing more
  I want to revoke every token at once
  the proxy returns 502 behind nginx
  the service won't come back after a reboot
  is it safe to drop the old table
  the migration failed halfway and rolled back
  I force pushed over my own branch
  how do I abandon a merge
  the parent exits and leaves orphans behind
  the thread sleeps and is never woken
  how do I run something every night at two
  my LaTeX won't compile and the log makes no sense
  R aborts whenever I load the data
  how do I wipe ubuntu and start again
  how do I shut down from the terminal
  it never wakes from suspend
  I inherited this server from someone who has left
  I look after the machines for our group, though it isn't really my job
  I'm taking over the first-year statistics module in the autumn
  this will be my first time running the course
  I'll be lecturing to about two hundred next semester
  I'm new to teaching and don't know where to begin
  so far I've kept all my notes behind the login
  I'd like my reading list to be open to anyone
  I don't want the material shut away where nobody can find it
  students tell me they can't find the handouts
  half of my class never got the invitation
  several students have dropped out of the module
  one of my students has gone on leave until spring
  a student of mine needs extra time in the quiz
  my tutees say that the link leads nowhere
  I'm giving up the module after this year
  it's the last time that I'll teach it
  I want to hide the marks until the board has met
  I have ninety scripts to mark by Monday
  I'm on sabbatical from January
  I was ill for a fortnight and have fallen behind
  I had flu and missed the induction
  I've been poorly and am catching up on lectures
  I was off after an operation and am now back
  I'm recovering from a broken ankle, so I'm working from home
  everyone else on my course can open it
  I seem to be the only one who can't
  I'm the only one left off the list
  I'm in the last year of my doctorate
  I'm writing up and my funding ends in March
  I hand in my thesis in six weeks
  I failed one module and am resitting in August
  I've decided to change course
  I'm taking a year out
  I have withdrawn from the programme
  I came back to study after twenty years
  I'm an exchange student and only here for one term
  my viva is next month
  my supervisor told me to write to you
  I'm starting a new study with a colleague in Chile
  I hope this finds you well
  I hope you had a restful break
  I'm sorry to trouble you with this
  I'm sorry if this is the wrong address
  forgive me if this has been asked before
  apologies for my poor English
  excuse my writing, English is not my language
  I'm afraid I'm not good with computers
  I should confess that I know very little about these things
  please explain it as you would to a child
  I'm seventy-four and all this is new to me
  my grandson usually does these things for me
  my late husband set it all up
  my daughter lives abroad and we talk by video
  I'm going to stay with my son for a month
  I'll be away for the whole of July
  I'm off to see family overseas and won't be reachable
  I'm about to go on fieldwork with no signal
  I came back from holiday to a pile of complaints
  last year it went badly and I don't want a repeat
  it was very embarrassing in front of the visitors
  it was a great shame for our office
  I felt terrible about letting them down
  people were rather cross with me
  I don't want to let anybody down again
  I'd hate for anyone to turn up and find us closed
  I want to make certain it can't happen this time
  I have been meaning to write for some time
  I've been putting this off for months
  I've been thinking about this for a while
  I have finally made up my mind to switch
  I've gone round in circles all afternoon
  I have read the guide twice and am none the wiser
  I've looked everywhere I can think of
  I have run out of ideas
  I'm at a bit of a loss
  I don't know where to turn with this form
  I wouldn't ask if I could do it myself
  I can manage the rest on my own
  I work alone and have nobody to ask about software
  there's only me in the office on Fridays
  I don't mind waiting
  there is no hurry at all
  I don't want to take up any more of your time
  I'd be grateful for any advice
  what would you recommend
  how should I go about it
  how do I make a start
  what do you need from my side
  is this something that you deal with
  please tell me what I must do
  before I go ahead, I wanted to check with you
  I plan to do it this weekend while the office is empty
  I have everything ready and only need the go-ahead
  I would like to get it over with before the holidays
  I'd like to leave things in good order for my successor
  I'm retiring at Easter after many happy years
  thank you for all your help over the years
  with thanks and best wishes
  I'm heading home, there's no sense in waiting around
  no use staying here while the system is off
  I'm calling it a day
  I'm logging off now, tell me when it's back
  I'll leave it with you
  please give our new starter access to the finance folder
  please close the account of a colleague who left in May
  please add an outside contact to the directory
  her contract has been terminated, so please remove her rights
  the old server is to be retired and disposed of
  the machine switches itself off at random
  I need to raise a purchase order before year end
  the invoice was paid twice
  my expenses claim has been rejected again
  the grant runs out in June
  I haven't been paid this month
  what if there isn't enough in my account
  I have no money left on my card
  my card was declined at the till
  the cash machine swallowed my card
  why was I charged a fee
  my transfer never arrived
  I sent money to the wrong person
  I want my money back
  I've been waiting weeks for a refund
  I don't recognise this payment
  I lost my wallet on the bus
  my phone was stolen on holiday
  I want to freeze my card
  I want to end my subscription
  I've had enough of this company and want to leave
  I no longer want to be a customer
  I can't prove who I am without my passport
  why do you need to know who I am
  how much do I owe
  can I pay it off early
  I run a little bakery and take orders online
  I have a small bed and breakfast by the sea
  I'm a physiotherapist and patients book through my page
  I teach yoga in the evenings
  two people were given the same slot
  how do I block out the days when I'm away
  nobody visits my site
  I want to take my page down for a while
  my shop doesn't show up in searches
  I'm moving house next week
  my flight was cancelled and I'm stuck at the airport
  my luggage never turned up
  my car won't start
  how long will the tyres last
  how many days off do I have left
  I need to book time off for a wedding
  how long does cooked rice keep
  how many calories are in a banana
  which jabs do I need for Kenya
  I have a dentist's appointment at four
  set an alarm so that I wake up at six
  take everything off my list
  cancel my table for tonight
  tell my mum I'll be late
  let my brother know where I am
  text my friend that I'm on my way
  how do I get to the nearest bridge over the river
  what is the meaning of life
  are you alive
  do you ever get lonely
  do you have any family
  tell me something to cheer me up
  stop talking
  it was nice talking to you, bye for now
  I have to go now
  Bitte um Zugriff auf das Laufwerk der Abteilung
  Ich brauche ein neues Passwort
  Mein Rechner startet nicht mehr
  Der Drucker im zweiten Stock geht nicht
  Neuen Benutzer anlegen
  Ich will das Programm nicht mehr nutzen
  Können Sie mir bitte helfen
  Vielen Dank im Voraus und freundliche Grüße
  Postfach ist voll
  Berechtigung für den Ordner fehlt
  Seit gestern habe ich keine Verbindung
  Konto sperren, der Mitarbeiter ist ausgeschieden
  necesito acceso a la carpeta compartida
  quiero cambiar mi clave
  no me llegan los mensajes
  el ordenador se apaga solo
  no tengo conexión en la oficina
  me sale un fallo al abrir el programa
  solicito la instalación de una impresora
  buenos días, tengo un problema con mi cuenta
  muchas gracias por su ayuda, un saludo
  ya no puedo entrar al sistema
  preciso de acesso à rede
  quero trocar a minha senha
  o meu notebook não liga
  a tela fica preta e reinicia
  bom dia, poderiam verificar por favor
  não estou conseguindo abrir os documentos
  solicito a criação de um usuário
  a impressora não funciona mais
  obrigado, fico no aguardo
  je veux changer mon mot de passe
  mon ordinateur ne démarre plus
  je n'ai plus accès à ma messagerie
  merci d'avance, bien cordialement
  voglio installare il programma
  la stampante non funziona più
  ik kan niet meer inloggen
  nie mogę się zalogować
  şifremi unuttum
  mujhe naya laptop chahiye
  я хочу сменить пароль
  打印机坏了
  我想安装软件
  メールが届きません
  비밀번호를 바꾸고 싶어요
  أريد تغيير كلمة المرور
  I joined the chemistry department in September and am still finding my feet. My predecessor kept the group's records on a drive that I can't see. I have asked around but nobody seems to know who owns it. Could you tell me how to get access?
  I am organising a summer school for sixty visitors. Last year none of them could get online on the first morning, and I was mortified. I would like to be better prepared. What do I have to arrange, and how early?
  I'm a second year PhD student and I've made a mess of things. I tidied my folders late at night and now my analysis is gone. I'd worked on it since the spring. Do you keep copies?
  I have taught this paper for many years with printed handouts. My students now ask for everything online, and I confess I don't know how. I am a slow learner in these matters. Where should someone like me begin?
  Our lab has collected years of recordings and we've run out of room. I tried moving them myself, but it stopped each night and I lost heart. We can't afford to lose any. Is there a better way?
  I was away caring for my mother for most of last term. Now that I'm back I find that I can't open any of my modules. My friends have no such trouble. Would you be able to put it right?
  I will be leaving at the end of the month to take up a post in Canada. I have fifteen years of mail and papers here. I don't want to leave a muddle behind me. What should I do before I go?
  I keep a small pottery studio and my niece made the website. She has moved away and I'm on my own with it now. Customers say that they can't pay. I am sorry to ask something so basic, but what should I press?
  My models take days on my own computer and it gets too hot to touch. A friend said that you have bigger machines. I've never used anything like that and am a little nervous. Am I allowed, and how do I apply?
  We are three lecturers who share one course. Each of us has a different version of the slides and it has become hopeless. We'd like one place for it all. What do other people do?
  Sorry for my bad English. I am new researcher and I arrive last week. I try many times to enter but always is error, and I feel shame to ask again my colleague. How I can make it work?
  I am the administrator for the graduate office. Every autumn I type four hundred names in by hand and it wears me out. I can't believe that there's no other way. Can the list be imported?
  I need to get started
  I have to be there by nine
  where I'm supposed to be
  I want to go to Japan in the spring
  I'd like to go somewhere warm
  I'll be with you shortly
  I'm nearly there
  I'll be home soon
  I have nothing planned for Saturday
  what I've got coming up
  I was out shopping at the time
  I was on my way to work
  I took some cash out earlier
  I put more credit on this morning
  it has been pending for hours and still hasn't cleared
  I'm still waiting for it to go through
  I paid far more than I should have
  I've been spending too much lately
  I know that it wasn't me
  I never agreed to it
  I've run out of toothpaste
  I'm out of paper again
  I could do with a day off
  I'd like some time to myself over Easter
  I'm single and have no children
  all that you hold about me
  and then it was all gone
  but not change or delete them
  without stopping the others
  I can see them but not touch them
  what is our purpose on earth, in your opinion
  do you believe in an afterlife
  let dad know that I got here safely
  ask my sister when she's coming
  I'll sort it out on my own, no need to call anyone
  don't bother anyone, I can handle it
  I don't need anyone, I'll follow the steps myself
  no need to fetch a person, I'll cope with the guide
  leave it with me, I can manage
  don't transfer me, I'd rather do it myself
  what's the cheapest option, I'm broke
  I've got no money left, is there a free way
  I'm skint till my loan comes, how much is it
  can't afford much, what's the smallest top up
  don't get anyone yet, I want to have a go first
  I want to try it on my own before I talk to someone
  gonna try and do it myself
  she couldn't hear me before but now she can
  nobody could see me until I changed the setting
  I'll end the task and begin again
  ok I'll just end it and reopen it
  should I end it in task manager
  I've made up my mind, I'm reinstalling it
  my decision is made, I'm buying a new one
  that's it, I've decided, it's going in the bin
  I give up on the whole thing
  I'm giving up on this for today
  I want to end them all, every login on every browser
  how do I end it all at once, there are thirty jobs in the queue
  this portal will be the end of me
  the copier has breathed its last and I'm at my wits' end
  I have lost all hope for this laptop
  the script kills itself after a minute without input
  word has topped itself again and taken my chapter along
  I'm afraid of deleting something by mistake, so view only
  I'd be terrified of overwriting someone's spreadsheet
  my contract is permanent now, so it doesn't need to end
  there's no end date, I'm staying in this job
  forget it, a colleague is sending me the files instead
  my brother will go through the steps with me tonight
  I'll go through the guide tonight when I get home
  going to go through it all with my supervisor tomorrow
  I'll get my housemate to go through the settings with me this evening
  can someone go through the set-up with me today
  I plan to go through my inbox tonight and clear it out
  I went through those steps with a friend last night
  we're going through with the upgrade on Friday
  don't bother anyone with it, I can sort it myself once I'm home
  no ticket thanks, I'd like to try it on my own first
  I'll do it myself later tonight, there's no need to involve anyone
  leave it with me, I'll have another go when the children are in bed
  you needn't hand me over to anybody, I can manage these alone
  I'm too tired for more instructions, can I just speak to somebody on the desk
  I've been on shift all night and I would like a technician rather than another list
  will I lose anything if I go ahead with this?
  before I start, is everything going to be wiped?
  if I do this is there any going back?
  I'm staying at my dad's until Sunday, so I can't test it yet
  I'm away from home tonight and can't try anything until tomorrow
  I wasn't hopeful but that has fixed it
  I'd given up hope on it, and now it has all synced
  no more error messages, everything is through at last
  I got divorced last year and would like my old surname on my account again
  since my wedding my name is wrong in the directory
  my husband is going in my place, so take that reminder off
  my sister has done it already, so forget that one
  my partner is collecting them instead, please undo it
  I'll just scribble it on my arm instead, cancel it
  choir is cancelled this week, so leave out the next one
  I've hurt my knee, so stop the training reminder for a fortnight
  the cat is with my mum for now, so pause the feeding one
  that fixed it for my flatmate but it does nothing for me
  never switch off the one for my tablets, I need that every day
  Je ne vois pas ce menu, où faut-il appuyer ?
  Ça ne marche toujours pas et je ne sais pas quoi essayer
  He probado de todo y el correo sigue sin abrirse, ¿qué hago?
  Ich habe alles versucht und komme immer noch nicht ins Konto
