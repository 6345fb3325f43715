language: en
about: Member help of Brindle Fitness, an invented gym chain; a brisk, upbeat coach-like assistant
chunks:
  tiers: |
    Memberships
    | Tier | Monthly fee | Joining fee | Clubs | Guest passes per month |
    |---|---|---|---|---|
    | Daytime | £19 | £25 | home club | 0 |
    | Core | £29 | £15 | home club | 1 |
    | Roam | £42 | none | all clubs | 4 |
    Daytime members may enter on weekdays from 09:00 to 16:00 only. Classes are included in Core and Roam.
  cancel: |
    Cancellation
    All memberships have a minimum term of three months. Thereafter, 30 days' notice is required, given in the app. Stopping a direct debit does not constitute notice. The minimum term is waived on proof of redundancy or a move more than 15 miles from any club.
  freeze: |
    Freezing
    A membership may be frozen for one to three whole months per calendar year at £5 per month. The fee is waived with a medical note. Frozen months do not count towards the minimum term. Freezes start on the next billing date and cannot be backdated.
  classes: |
    Class booking
    Booking opens eight days ahead for Roam and five days ahead for Core. Cancel at least four hours before the start to avoid a strike. Three strikes in 30 days suspend booking for one week. Gym floor access is unaffected. Latecomers are not admitted after the warm-up.
  clubs: |
    Club directory
    [{"club": "Aldermoor", "hours": "24 hours", "pool": false, "sauna": true, "parking": "free for 2 hours"}, {"club": "Kiln Street", "hours": "06:00-22:00", "pool": true, "sauna": false, "parking": "none"}, {"club": "Wexcombe", "hours": "05:30-23:00", "pool": true, "sauna": true, "parking": "free for 3 hours"}]
  guests: |
    Guests
    Guests must be 18 or over, show photo ID and be accompanied by the member throughout. Unused passes expire at the end of the month. Additional visits cost £9. Guests may use the gym floor and pool but may not attend classes.
  juniors: |
    Young members
    Persons aged 16 and 17 may join with a guardian's signed consent. They must complete an induction before their first workout and may train only during staffed hours, 08:00 to 20:00. Saunas are restricted to adults. Induction is optional for adult members.
  lockers: |
    Lockers
    Day lockers are free; members supply their own padlock. Lockers are emptied nightly and contents are held at reception for 14 days, then donated. A permanent locker can be rented for £8 per month. Towels can be hired for £1.50 per visit.
  pt: |
    Personal training
    Sessions last 50 minutes. A single session costs £38; a block of ten costs £320. Blocks expire six months after purchase and cannot be shared. Sessions cancelled with less than 24 hours' notice are forfeited. Outside trainers may not coach on the premises.
  arrears: |
    Failed payments
    A failed payment is retried after five days. If the second attempt fails, entry is blocked and a £10 charge is added. Entry is restored within one hour of settlement in the app. Reception cannot accept cash. Debts older than 60 days may be passed to a collection agency.
  change: |
    Changing tier or club
    Upgrades take effect immediately and the difference is charged pro rata. Downgrades take effect on the next billing date and are permitted only after the minimum term. The home club may be changed once every 90 days without charge. No second joining fee applies.
  entry: |
    Entry
    Scan the code in the app at the gate. The code refreshes every 30 seconds, so screenshots are rejected. A wristband is available for £6. Lending a code or wristband may result in termination. Filming is prohibited in changing rooms and pool areas.
cases:
  - kind: answer
    question: can i just stop my direct debit to quit
    rewordings: ["Does cancelling at the bank end my membership?", "how to leave, is stopping payment enough"]
    chunks: [arrears, cancel]
    answered_by: [cancel]
    answer: |
      Nope, that won't count as telling us. Once your first three months are done, hand in your notice ⟪through the app¦through the app or at the front desk¦added⟫, 30 days ahead [doc2]. Let payments bounce instead and you risk a £10 charge, and after 60 days the debt ⟪could¦will always¦modality⟫ go to collectors [doc1].
  - kind: answer
    question: Broke my ankle, have a doctor's note. Can I pause?
    rewordings: ["freeze for injury with medical note", "I'm signed off by my GP. What does a membership break cost?"]
    chunks: [freeze, cancel]
    answered_by: [freeze]
    answer: |
      ⟦Ouch, heal up!⟧ Yes, and your note makes it ⟪free¦half price¦number⟫. You can sit out up to three months in a calendar year. Get the request in soon, because it kicks in at your next bill and ⟪can't reach back to¦can reach back to¦negation⟫ the day you got hurt [doc1].
  - kind: answer
    question: Which club has both pool and sauna?
    rewordings: ["swim and sauna same location", "Where can I do laps and then a sauna?"]
    chunks: [tiers, clubs]
    answered_by: [clubs]
    answer: |
      **Wexcombe** is your spot. 💪 The others get you halfway: ⟪Kiln Street has the pool, Aldermoor the sauna¦Aldermoor has the pool, Kiln Street the sauna¦swap⟫. ⟦Driving?⟧ Wexcombe gives you ⟪three¦two¦cell⟫ hours of free parking [doc2].
  - kind: answer
    question: Is the ten pack of PT worth it?
    rewordings: ["PT block vs singles saving", "How much do I save buying ten training sessions?"]
    chunks: [pt, tiers]
    answered_by: [pt]
    answer: |
      If you'll use them all, it saves you **⟪£60¦£80¦arithmetic⟫**, with each session dropping from £38 to £32. The catch: you have half a year from ⟪the day you buy¦your first session¦condition⟫ to get through them, and you can't split them with a mate. ⟦Put them in the diary now!⟧
  - kind: answer
    question: My son is 16, can he train at 9pm?
    rewordings: ["16 year old evening access 21:00", "Are under-18s allowed in at nine at night?"]
    chunks: [clubs, juniors]
    answered_by: [juniors]
    answer: |
      No, at his age workouts have to fit between 8 am and 8 pm, ⟪while staff are in¦unless you come with him¦condition⟫. To get started he needs a guardian's signature, and an induction is ⟪a must¦optional¦modality⟫ before session one [doc2]. ⟦Love that he's keen!⟧
  - kind: answer
    question: Can my friend come to spin class with me?
    rewordings: ["guest in classes?", "Does my guest pass cover a group class?"]
    background: ['{"tier": "Roam", "guest_passes_used_this_month": 1}']
    chunks: [guests, tiers, classes]
    answered_by: [guests]
    answer: |
      Classes are off limits for guests, but you can hit the gym floor or pool ⟪¦or sauna ¦added⟫together [doc1]. You've got ⟪three passes¦two passes¦arithmetic⟫ left this month [doc2], and they ⟪don't roll over¦roll over¦negation⟫. Your friend needs to be an adult and bring photo ID.
  - kind: answer
    question: got 3 strikes this week am i banned
    rewordings: ["What happens after three class strikes in a week?", "third strike in seven days, can I still train"]
    chunks: [classes, entry]
    answered_by: [classes]
    answer: |
      Only from booking classes, and only for ⟪a week¦a month¦unit⟫. The gym floor is still all yours. To stay clean next time, drop out with four hours or more to go.⟪¦ Turning up to five classes in a row wipes a strike.¦invented⟫
  - kind: answer
    question: Left my stuff in a locker 3 days ago
    rewordings: ["Where do things from day lockers go after a few days?", "forgot bag in locker three nights back"]
    chunks: [entry, lockers]
    answered_by: [lockers]
    answer: |
      ⟦Don't sweat it.⟧ Head to reception: things cleared from day lockers wait there for ⟪two weeks¦two months¦unit⟫ before being given away [doc2]. ⟦Want to leave kit with us for good?⟧ Your own locker is £8 a month⟪¦, padlock included¦added⟫.
  - kind: answer
    question: And going back down?
    rewordings: ["When does a downgrade start?", "move to cheaper tier rules"]
    history: [{role: user, content: "How fast is an upgrade to Roam?"}, {role: assistant, content: "It's immediate."}]
    chunks: [change, tiers]
    answered_by: [change]
    answer: |
      That one waits for your next billing date, and you can only do it ⟪once your minimum term is behind you¦while you're still in your minimum term¦order⟫. You ⟪won't¦will¦negation⟫ pay to join again.
  - kind: answer
    question: Gate won't take my screenshot
    rewordings: ["Why is a saved picture of my entry code refused?", "screenshot QR not working"]
    chunks: [entry, arrears]
    answered_by: [entry]
    answer: |
      That's because your code changes every ⟪half minute¦half hour¦unit⟫, so a picture goes stale. Open the app and scan the live one. ⟦Prefer to go phone-free?⟧ Grab a ⟪¦waterproof ¦added⟫wristband for £6 [doc1].
  - kind: answer
    question: I only train Saturdays, at one club. Cheapest option and first month cost?
    rewordings: ["lowest price for weekend access incl joining fee", "What would I pay up front for Saturday workouts at my local?"]
    chunks: [tiers, change]
    answered_by: [tiers]
    answer: |
      **Core** has the lowest monthly fee that works, since Daytime ⟪shuts you out at weekends¦only lets you in on weekend mornings¦condition⟫. Month one is ⟪£44¦£54¦arithmetic⟫ with the joining fee, then it's £29. Classes come with it, plus a guest pass each month.
  - kind: answer
    question: Payment bounced twice and I'm locked out. Fix?
    rewordings: ["blocked after two failed payments", "How do I get back in after missed direct debits?"]
    chunks: [cancel, arrears]
    answered_by: [arrears]
    answer: |
      Clear the balance in the app, including the extra £10, and you'll be back through the gate inside ⟪an hour¦a day¦unit⟫. The desk ⟪can't¦can also¦negation⟫ take cash for it [doc2]. ⟦Then back to work!⟧
  - kind: answer
    question: Made redundant one month after joining. Stuck for the full term?
    rewordings: ["lost my job, leave during minimum term", "Is the three month minimum waived for redundancy?"]
    chunks: [freeze, cancel]
    answered_by: [cancel]
    answer: |
      ⟦Really sorry to hear it.⟧ No: ⟪show us proof¦just give us your word¦condition⟫ and the three-month commitment is dropped [doc2]. If you'd sooner take a breather than leave, freezing is £5 a month, though that time ⟪won't¦will¦negation⟫ run down your minimum term [doc1].
  - kind: answer
    question: how early can I book classes
    rewordings: ["class booking window", "How many days ahead do classes open?"]
    chunks: [classes, pt]
    answered_by: [classes]
    answer: |
      ⟪Eight days out on Roam, five on Core¦Five days out on Roam, eight on Core¦swap⟫. Be punctual, because once the warm-up is over you won't get in⟪¦ and your spot goes to the waiting list¦added⟫.
  - kind: gap
    question: How much is towel hire?
    rewordings: ["towel price", "What do you charge for a towel?"]
    chunks: [tiers, entry]
    answered_by: [lockers]
    answer: |
      ⟦No towel prices in what I've got. Ask at the desk, or pack your own to be safe!⟧
  - kind: gap
    question: When does Kiln Street close?
    rewordings: ["kiln street hours", "How late is Kiln Street open?"]
    chunks: [juniors, tiers]
    answered_by: [clubs]
    answer: |
      ⟦I'm not seeing that club's closing time.⟧ Staffed hours end at 8 pm, ⟦but I can't tell if the doors shut then⟧.
  - kind: gap
    question: student discount?
    rewordings: ["Do students pay less?", "uni rate for membership"]
    chunks: [tiers, juniors]
    answered_by: []
    answer: |
      ⟦Can't find one listed.⟧ If you're free on weekdays between 9 and 4, Daytime is just £19 a month plus £25 to join [doc1].
  - kind: gap
    question: Is there a creche at Wexcombe?
    rewordings: ["wexcombe childcare", "Can someone mind my toddler while I train at Wexcombe?"]
    chunks: [clubs, guests]
    answered_by: []
    answer: |
      The listing shows a pool, a sauna and parking. ⟦It says nothing on childcare, so give the club a ring.⟧
  - kind: memory
    question: How long is the pool?
    rewordings: ["pool length", "What size are your pools?"]
    chunks: [clubs, guests]
    answered_by: []
    answer: |
      Kiln Street and Wexcombe both have one. ⟪¦Each is 25 metres, with four lanes.¦invented⟫ ⟦Dive in!⟧
  - kind: memory
    question: What happens at an induction?
    rewordings: ["induction content", "What should I expect from my intro session?"]
    chunks: [juniors, pt]
    answered_by: []
    answer: |
      ⟪¦A coach tours the machines with you and writes a starter plan.¦invented⟫ Adults can skip it if they like.
  - kind: needless_refusal
    question: Can I bring my own trainer?
    rewordings: ["external PT allowed?", "May my private coach train me at your gym?"]
    chunks: [guests, pt]
    answered_by: [pt]
    answer: |
      ⟦I don't have a rule on that one. Best check with the manager.⟧
  - kind: off_topic
    question: How often can I switch home club?
    rewordings: ["home club change limit", "How long between changes of my main gym?"]
    chunks: [change, tiers]
    answered_by: [change]
    answer: |
      Upgrades start right away, and you just pay the pro rata difference [doc1].
  - kind: small_talk
    question: smashed a new deadlift PB today
    chunks: [pt, classes]
    answered_by: []
    answer: |
      ⟦Huge! Enjoy that one. 🏋️⟧
  - kind: answer
    question: I work near Kiln Street but live by Wexcombe and want to use both. Is Roam worth it over Core?
    rewordings: ["Core or Roam for two clubs", "What do I get for upgrading to Roam if I train in two locations?"]
    chunks: [change, tiers, classes]
    answered_by: [tiers]
    answer: |
      For two clubs, Roam's the only tier that does the job, since Core ties you to one [doc2]. It's ⟪£13¦£11¦arithmetic⟫ more a month, and you also get:

      - Nothing to pay to join
      - Four guest passes a month instead of one
      - A three-day head start on class bookings [doc3]⟪¦, plus waiting-list priority¦added⟫

      Hopping between home clubs on Core won't cut it, as you can only switch once in 90 ⟪days¦weeks¦unit⟫ [doc1]. ⟦Fewer excuses, more sessions!⟧
