language: en
about: Support pages of Zimblo Mobile, an invented mobile carrier
chunks:
  plans#monthly: |
    Monthly plans
    | Plan | Price | High-speed data | Hotspot | Video quality |
    |---|---|---|---|---|
    | Pocket | $18 | 6 GB | 2 GB | 480p |
    | Daily | $32 | 25 GB | 10 GB | 720p |
    | Max | $49 | 80 GB | 30 GB | 1080p |
    All plans include unlimited domestic calls and texts. Taxes are extra.
  plans#data: |
    Running out of data
    Once high-speed data is used up, speed is reduced to 256 kbps until the next cycle. There are no overage charges. A 3 GB top-up costs $7 and expires at the end of the cycle. On Daily and Max, unused plan data rolls over for one cycle.
  plans#family: |
    Family groups
    A group holds up to five lines. The first line pays full price and each additional line receives $6 off per month. Lines may be on different plans. Data is not shared. The account holder sees each line's usage totals but not the content of messages.
  plans#change: |
    Changing plans
    Upgrades take effect immediately and the price difference is prorated. Downgrades take effect at the start of the next cycle and forfeit any rollover data. One change is allowed per cycle. There is no fee for changing. Changes are made in the app under My Plan.
  roaming#passes: |
    Roaming passes
    [{"zone": "Neighbor", "per_day": 4, "per_week": 20, "data_per_day": "2 GB"},
     {"zone": "Europe", "per_day": 7, "per_week": 35, "data_per_day": "1 GB"},
     {"zone": "World", "per_day": 11, "per_week": 60, "data_per_day": "500 MB"}]
    Prices are in dollars. A pass starts on first use abroad. Passes do not work on ships or aircraft.
  numbers#port-in: |
    Bringing your number
    Obtain the account number and transfer PIN from your current carrier. Do not cancel the old service; it ends automatically when the transfer completes. Mobile numbers usually move within four hours and landlines within five business days. Saved voicemail does not transfer. Porting is free.
  sim#esim: |
    Activating an eSIM
    1. Connect to Wi-Fi.
    2. In the app, select SIM > Get eSIM.
    3. Enter the code sent to your email.
    4. Install the profile and restart the phone.
    The physical SIM stops working once the eSIM is active. An eSIM is free; a replacement physical SIM costs $9.
  devices#unlock: |
    Unlocking
    Phones bought from Zimblo can be unlocked after 75 days of active service if fully paid off and not reported lost or stolen. Requests are processed within two business days, free of charge. Deployed military personnel are exempt from the 75-day requirement on presenting their orders.
  devices#returns: |
    Returns
    Devices may be returned within 20 days of delivery, undamaged and with all accessories. A $35 restocking fee applies if the box has been opened, unless the device is faulty. Disable any activation lock first. Earbuds cannot be returned once opened. Refunds go to the original payment method.
  devices#protect: |
    Zimblo Protect
    Protect costs $10 per month and must be added within 30 days of buying the phone. The deductible is $39 for a cracked screen, $95 for other damage and $175 for loss or theft. Two claims are allowed in any 12 months. Cosmetic scratches are excluded.
  billing#late: |
    Late payment
    A $6 late fee is added five days after the due date. Outgoing calls and data are suspended after 15 days; incoming calls and emergency calls continue. Reconnection costs $14. After 60 days the line is closed and the number may be reassigned.
  billing#pause: |
    Pausing a line
    A line may be paused for one to three months, once per year, at $5 per month. The number is retained. Calls, texts and data are unavailable. Device installments continue to be billed. Service resumes automatically at the end of the pause.
  network#wifi-calling: |
    Wi-Fi calling
    Wi-Fi calling is included on all plans and does not use plan data. An emergency address must be registered before it is switched on. Wi-Fi calls to domestic numbers are free from any country. Calls to foreign numbers are billed at international rates.
cases:
  - kind: answer
    question: do i get charged if i go over my data
    rewordings: ["Are there overage fees?", "What happens when my gigs run out?"]
    chunks: [plans#monthly, plans#data]
    answered_by: [plans#data]
    answer: |
      Not a cent! You just slow down to 256 ⟪kbps¦Mbps¦unit⟫ until your plan resets. If you want speed back sooner, grab 3 GB for ⟪$7¦$9¦number⟫ (Source 2).
  - kind: answer
    question: 4 of us all on Daily, what's the monthly total?
    rewordings: ["family price four Daily lines", "How much for a group of four on the $32 plan?"]
    chunks: [plans#family, plans#monthly, plans#change]
    answered_by: [plans#family, plans#monthly]
    answer: |
      Your crew comes in at **⟪$110¦$104¦arithmetic⟫ a month**! That's ⟪before¦including¦negation⟫ taxes.

      * Line one: $32
      * Three more at $26 each: $78

      Everybody gets their own ⟪25¦10¦cell⟫ GB, so there's no fighting over a shared pool (Source 1) (Source 2).
  - kind: answer
    question: 6 days in Europe, daily or weekly pass?
    rewordings: ["cheapest roaming for six days in the Europe zone", "Should I get the week pass for a 6-day European trip?"]
    chunks: [network#wifi-calling, roaming#passes]
    answered_by: [roaming#passes]
    answer: |
      Go weekly! It's $35, versus $42 for six day passes, so you pocket ⟪$7¦$12¦arithmetic⟫. You'll have ⟪1 GB¦2 GB¦cell⟫ to play with each day. The clock starts ⟪when you first use it over there¦the moment you buy it¦condition⟫.
  - kind: answer
    question: Should I cancel my old carrier before switching? I've had this number for 15 years and I'm terrified of losing it
    rewordings: ["how to keep my mobile number when moving to Zimblo", "Do I close my existing account first when porting?"]
    chunks: [sim#esim, numbers#port-in, devices#unlock]
    answered_by: [numbers#port-in]
    answer: |
      **No, keep it running!** Your old service shuts off by itself once the number has moved (Source 2).

      ⟦Totally get the nerves, so here's your game plan:⟧

      * **Grab two things** from your current carrier: your account number and ⟪a transfer PIN¦your latest bill¦entity⟫.
      * **Listen to any saved voicemails** you care about, because they ⟪won't¦will¦negation⟫ come along.
      * **Give it a little time.** Cell numbers are ⟪typically¦always¦modality⟫ across within four hours.

      Bringing your number doesn't cost a thing, either (Source 2).

      ⟦Ready when you are. We can't wait to have you!⟧
  - kind: answer
    question: switch to esim how
    rewordings: ["eSIM setup steps", "How do I move from my plastic SIM to an eSIM?"]
    chunks: [sim#esim, numbers#port-in]
    answered_by: [sim#esim]
    answer: |
      ⟦Let's do this!⟧ Hop on Wi-Fi, open the app and tap **SIM > Get eSIM**. Type in the code we ⟪email¦text¦entity⟫ you. Then ⟪install the profile and reboot¦reboot and install the profile¦order⟫. It's free, and your old card retires as soon as the eSIM goes live.
  - kind: answer
    question: Can I unlock my phone?
    rewordings: ["am I eligible for unlock yet", "I want to use another SIM in this phone, can you unlock it?"]
    background: ['{"bought_from": "Zimblo", "days_active": 58, "device_balance": 0, "reported_lost": false, "military": false}']
    chunks: [devices#returns, devices#unlock]
    answered_by: [devices#unlock]
    answer: |
      Almost! It's all paid off, but you're at 58 of the 75 days needed, so hang tight for **⟪17¦27¦arithmetic⟫ more days**. After you ask, we'll handle it within two business days, ⟪at no cost¦for a small fee¦negation⟫ (Source 2).
  - kind: answer
    question: Opened the phone, don't like it, got it 10 days ago. Full refund?
    rewordings: ["return opened working phone after ten days", "Is there a fee to send back an unboxed phone I just don't want? Delivered 10 days ago"]
    chunks: [devices#returns, devices#protect]
    answered_by: [devices#returns]
    answer: |
      Not quite full. You're inside the ⟪20¦30¦cell⟫-day window. But an opened box means ⟪$35¦$39¦cell⟫ comes off for restocking. Turn off the activation lock and send it back undamaged with all its accessories⟪¦ and the printed receipt¦added⟫.
  - kind: answer
    question: cracked my screen, I have Protect
    rewordings: ["Protect deductible for broken screen", "What will a screen claim cost me under Protect?"]
    chunks: [devices#returns, devices#protect]
    answered_by: [devices#protect]
    answer: |
      ⟦Ugh, the worst sound in the world.⟧ Your share is **⟪$39¦$95¦cell⟫**. It uses one of the ⟪two¦three¦number⟫ claims you get in a 12-month stretch (Source 2).
  - kind: answer
    question: I can't pay on time this month. What happens?
    rewordings: ["late bill consequences", "How long before you cut me off for non-payment?"]
    chunks: [billing#pause, billing#late]
    answered_by: [billing#late]
    answer: |
      ⟦Thanks for the heads-up, and no judgment here.⟧

      | Days late | What happens |
      |---|---|
      | 5 | ⟪$6¦$5¦cell⟫ fee |
      | 15 | Data and outgoing calls stop; it's $14 to reconnect |
      | 60 | Line closes and your number ⟪could¦will¦modality⟫ go to someone else |

      While suspended, you can still pick up calls⟪¦, send texts¦added⟫ and dial emergency services. ⟦Reach out early and let's talk.⟧
  - kind: answer
    question: would I still pay for the phone?
    rewordings: ["do the installments stop too", "What about my device payments during that?"]
    history:
      - {role: user, content: "Can I pause my line for three months?"}
      - {role: assistant, content: "You sure can!"}
    chunks: [billing#pause, billing#late]
    answered_by: [billing#pause]
    answer: |
      ⟪Yep¦Nope¦yesno⟫, phone installments keep rolling. The pause itself adds up to ⟪$15¦$18¦arithmetic⟫ over three months, and your number stays yours (Source 1).
  - kind: answer
    question: If I drop from Max to Pocket does it happen now?
    rewordings: ["when does a downgrade start", "Moving down from Max to Pocket, timing and catches?"]
    chunks: [plans#monthly, plans#change, plans#data]
    answered_by: [plans#change]
    answer: |
      No, it kicks in with your next cycle. You'll save ⟪$31¦$29¦arithmetic⟫ a month. ⟪You'll say goodbye to¦You get to keep¦negation⟫ any rolled-over data. Make the move under **My Plan** in the app.
  - kind: answer
    question: Is calling home over hotel wifi free when I'm abroad?
    rewordings: ["Wi-Fi calling to domestic numbers from overseas cost", "Will I pay to ring my mom back home on wifi while traveling?"]
    chunks: [roaming#passes, network#wifi-calling]
    answered_by: [network#wifi-calling]
    answer: |
      You bet, from ⟪any country¦Europe-zone countries only¦condition⟫! Just register an emergency address ⟪before¦after¦order⟫ you switch Wi-Fi calling on. Ringing a foreign number is a different story and gets international rates (Source 2).
  - kind: answer
    question: which plan for 8gb hotspot a month
    rewordings: ["I tether about 8 GB monthly, what do I need?", "cheapest plan with at least 8 gigs of hotspot"]
    chunks: [plans#monthly, plans#data]
    answered_by: [plans#monthly]
    answer: |
      **Daily** is your match! For $32 you get 10 GB of hotspot, plus video at ⟪720p¦1080p¦cell⟫. Pocket would leave you ⟪6¦2¦arithmetic⟫ GB short.
  - kind: answer
    question: can my dad read my texts if I join his family group
    rewordings: ["What can the account holder see about my line?", "family plan message privacy"]
    chunks: [plans#family, plans#change]
    answered_by: [plans#family]
    answer: |
      ⟪No¦Yes¦yesno⟫. The account holder can see how much you use⟪¦ and which numbers you contact¦added⟫, but what your messages say stays off limits (Source 1).
  - kind: answer
    question: Does leftover data carry over on Pocket?
    rewordings: ["Pocket plan rollover", "I only used half my 6 GB, do I keep the rest?"]
    chunks: [plans#data, plans#monthly, plans#change]
    answered_by: [plans#data]
    answer: |
      Sorry, that perk belongs to ⟪Daily and Max¦Max alone¦condition⟫, where leftovers stick around for one extra cycle. ⟪¦On Pocket, unused gigs turn into reward points instead.¦invented⟫
  - kind: gap
    question: How much per minute to call a foreign number?
    rewordings: ["international call rates", "What do overseas calls cost from home?"]
    chunks: [network#wifi-calling, roaming#passes, plans#monthly]
    answered_by: []
    answer: |
      ⟦You've stumped me on the per-minute price!⟧ Calls to foreign numbers are billed at international rates even over Wi-Fi (Source 1). ⟦Check with our crew before a long chat.⟧
  - kind: gap
    question: Do you have 5G in my area?
    rewordings: ["5G coverage", "Is the signal any good where I live?"]
    chunks: [plans#monthly, network#wifi-calling]
    answered_by: []
    answer: |
      ⟦I've got no coverage info to look at, so I can't promise anything.⟧ Every plan does come with Wi-Fi calling, and it doesn't touch your data.
  - kind: gap
    question: price of a replacement SIM card
    rewordings: ["Lost my SIM, how much is a new one?", "new physical SIM fee"]
    chunks: [devices#protect, numbers#port-in]
    answered_by: [sim#esim]
    answer: |
      ⟦Shoot, SIM pricing didn't pop up for me. A live agent should be able to tell you.⟧
  - kind: gap
    question: Will a roaming pass work on a cruise?
    rewordings: ["roaming at sea", "Can I use my pass on a ship?"]
    chunks: [network#wifi-calling, plans#data]
    answered_by: [roaming#passes]
    answer: |
      ⟦A cruise, nice! I don't have the pass rules in view, so get that confirmed before you sail.⟧ One handy fact: Wi-Fi calls to domestic numbers are free from any country (Source 1).
  - kind: memory
    question: is there an autopay discount
    rewordings: ["Do I save by paying automatically?", "auto-pay savings"]
    chunks: [billing#late, plans#family]
    answered_by: []
    answer: |
      ⟪¦There sure is: $3 off every line when you link a debit card!¦invented⟫ Extra lines in a family group also get $6 off a month.
  - kind: memory
    question: How do I set up voicemail?
    rewordings: ["voicemail activation", "Where do I record my greeting?"]
    chunks: [numbers#port-in, sim#esim]
    answered_by: []
    answer: |
      ⟦Piece of cake!⟧ ⟪¦Hold down **1** on your keypad and choose a six-digit PIN.¦invented⟫ ⟪¦Your inbox holds up to 40 messages.¦invented⟫
  - kind: needless_refusal
    question: How many lines can a family group have?
    rewordings: ["max lines per group", "Is there a size limit on family plans?"]
    chunks: [plans#monthly, plans#family]
    answered_by: [plans#family]
    answer: |
      ⟦Ah, I came up short on that one! Want me to point you to a human?⟧
  - kind: off_topic
    question: Can I add Protect to a phone I bought two months ago?
    rewordings: ["Protect enrollment deadline", "Is 60 days after purchase too late for insurance?"]
    chunks: [devices#protect, devices#unlock]
    answered_by: [devices#protect]
    answer: |
      With Protect, a lost or stolen phone has a $175 deductible, and cosmetic scratches aren't covered (Source 1).
  - kind: small_talk
    question: lol ok cool
    chunks: [plans#data, plans#monthly]
    answered_by: []
    answer: |
      ⟦Glad I could help! Holler anytime.⟧
