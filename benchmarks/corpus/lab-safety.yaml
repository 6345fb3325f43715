language: en
about: Safety procedures of the invented Corvell Research Institute; a calm mentor who explains the rules
chunks:
  spill: |
    Chemical spills
    Trained staff may clean spills of up to 500 ml of a known substance. Alert colleagues, put on protective equipment, surround the spill with absorbent and work inward. For larger or unidentified spills, and any quantity of mercury, evacuate the room, close the door and call extension 4400.
  exposure: |
    Eye and skin exposure
    Flush eyes at the eyewash for at least 15 minutes, holding the lids open. Remove contact lenses while flushing; do not delay flushing to do so. A colleague calls extension 4400. Do not apply neutralising agents. Medical assessment is mandatory after any eye exposure, even without symptoms.
  gloves: |
    Glove selection (stores stock)
    | Substance | Glove | Replace after |
    |---|---|---|
    | Ethanol | blue nitrile | 60 minutes |
    | Acetone | black butyl | 120 minutes |
    | Dichloromethane | silver laminate | 240 minutes |
    Replace any glove at once if torn. Latex gloves are not permitted. Gloves must be removed before touching door handles or telephones.
  hood: |
    Fume hoods
    Face velocity must read 0.4 to 0.6 m/s. Work at least 15 cm behind the sash, with the sash no higher than the yellow arrow. If the alarm sounds, cap containers, close the sash and then notify Facilities. Hoods are not to be used for storage.
  lone: |
    Lone working
    Out of hours means 19:00 to 07:00 and all weekend. Desk work alone is permitted. Low-risk laboratory work alone requires written supervisor approval and a check-in with Security every hour. Pyrophorics and cryogen transfers require a second person at all times. Undergraduates may never work alone in a laboratory.
  waste: |
    Waste streams
    | Waste | Container | Collection |
    |---|---|---|
    | Halogenated solvent | red can | Tuesday |
    | Non-halogenated solvent | white can | Thursday |
    | Sharps | yellow box | Friday |
    | Clean broken glass | blue carton | Monday |
    Fill to no more than three quarters. Label on first addition. Mixtures containing any halogenated solvent count as halogenated. No solvent may enter a drain.
  nitrogen: |
    Liquid nitrogen
    Evaporating nitrogen displaces oxygen without odour or other warning. Wear a face shield and loose insulated gloves. Dewars travel unaccompanied in the goods lift, with a barrier sign. Never seal a vessel. If the oxygen alarm sounds, leave and do not re-enter, including to assist a casualty.
  training: |
    Training
    [{"course": "General induction", "hours": 3, "valid_months": 36}, {"course": "Laser safety", "hours": 4, "valid_months": 24}, {"course": "Biological agents", "hours": 6, "valid_months": 12}]
    Induction must be passed before any other course is booked. Card access is suspended on the day a certificate expires. Certificates from other institutions are not recognised.
  report: |
    Incident reporting
    Injuries must be reported through the portal within 24 hours and near misses within three working days. Near misses may be reported anonymously; injuries may not. Reports are not used for disciplinary purposes except in cases of deliberate misconduct. The Safety Officer responds within one week.
  autoclave: |
    Autoclave
    Biological waste is treated at 121 °C for 45 minutes; media for 20 minutes. Loosen caps before loading. Bleach and solvents must not be autoclaved. Open the door only when the gauge reads zero, then leave liquids inside for ten minutes before removal. Record each run in the log.
  laser: |
    Class 4 lasers
    Switch on the door warning light before enabling the laser. Eyewear must match the wavelength in use. Remove watches and rings. Alignment is performed at the lowest practicable power. Interlocks may be overridden only by the Laser Officer. Visitors may enter only when the laser is off.
  peroxide: |
    Peroxide-forming solvents
    Date bottles on receipt and on opening. Test opened bottles every three months. Dispose of them 12 months after opening or at a reading of 50 ppm or more, whichever is earlier. If crystals are visible, do not move or open the bottle; call extension 4400.
cases:
  - kind: answer
    question: Broke a mercury thermometer, it's only a few drops. Can I wipe it up?
    rewordings: ["tiny mercury spill clean myself?", "What do I do about a few beads of mercury on the bench?"]
    chunks: [waste, spill]
    answered_by: [spill]
    answer: |
      No. ⟦I understand the urge to deal with it quietly, but please don't.⟧ The allowance for tidying up small spills yourself doesn't stretch to mercury, ⟪however little there is¦once there's more than a teaspoonful¦condition⟫.

      ⟪Get everyone out and shut the door behind you, then ring 4400¦Ring 4400 from the bench, then get everyone out and shut the door¦order⟫ 【2】.⟪¦ The response team will be with you inside ten minutes.¦invented⟫ ⟦Asking first was exactly the right instinct.⟧
  - kind: answer
    question: splash in eye, wearing contacts, take them out first?
    rewordings: ["Chemical in my eye with lenses in, what do I do?", "eyewash procedure contact lenses"]
    chunks: [exposure, report]
    answered_by: [exposure]
    answer: |
      **No, ⟪start rinsing now and get the lenses out as you go¦get the lenses out and then start rinsing¦order⟫.** Hold your eyelids apart and stay under the water for a quarter of an hour ⟪or longer¦at most¦condition⟫, while someone else phones 4400. Don't put anything in to counteract the chemical. Afterwards you ⟪need to be seen by a medic even if it feels fine¦can skip seeing a medic if it feels fine¦modality⟫ 【1】.
  - kind: answer
    question: Are the blue gloves fine for acetone?
    rewordings: ["which glove for acetone", "Can I use nitrile with acetone?"]
    chunks: [gloves, hood]
    answered_by: [gloves]
    answer: |
      No, the blue ones are listed for ethanol. For acetone, reach for the **black butyl** pair, and treat yourself to fresh ones every ⟪two hours¦four hours¦cell⟫, or straight away if you spot a rip⟪¦ or any discolouring¦added⟫ 【1】.

      ⟦And here's a habit worth building early:⟧ peel them off before you open a door or pick up the phone.
  - kind: answer
    question: Can I come in on Saturday and do some low-risk bench work on my own?
    rewordings: ["weekend lone lab work allowed for me?", "Am I permitted to run a simple experiment alone at the weekend?"]
    background: ['{"name": "Tomas", "status": "undergraduate", "induction": "passed"}']
    chunks: [training, lone]
    answered_by: [lone]
    answer: |
      No, Tomas, ⟦and that's no reflection on your ability⟧. As an undergraduate you need company in the lab ⟪whatever the day or hour¦at weekends only¦condition⟫. Others can do gentle bench work solo with their supervisor's written blessing and an hourly word with Security, but that route ⟪isn't open to you¦opens to you now you've passed induction¦negation⟫ 【2】.

      What you can do by yourself is desk work, so Saturday could still be a good day for writing up. ⟦If the experiment can't wait, why not ask whether anyone else is planning to be in?⟧
  - kind: answer
    question: Waste is 95% non-halogenated with a dash of halogenated. White can?
    rewordings: ["mixed solvent waste with a little halogenated, which container", "Where does a mostly non-halogenated mixture go?"]
    chunks: [waste, peroxide]
    answered_by: [waste]
    answer: |
      No, it belongs in the **red** one. The proportions make no difference here, because ⟪even a trace¦anything above one per cent¦condition⟫ of halogenated solvent decides the matter for the whole mixture.

      If you're starting a new can, write its label ⟪as the first drop goes in¦once it's ready for collection¦order⟫, and stop while a quarter of it is still empty. Red cans are taken away on ⟪Tuesdays¦Thursdays¦cell⟫ 【1】.
  - kind: answer
    question: Can I ride in the lift with the dewar? It's only one floor
    rewordings: ["accompany liquid nitrogen in elevator", "How do I move a dewar between floors?"]
    chunks: [lone, nitrogen]
    answered_by: [nitrogen]
    answer: |
      No, even for a single floor it makes the trip by itself, in the goods lift, with a sign to keep others out.

      ⟦It may help to understand the danger.⟧ As the liquid boils away it crowds out the oxygen you breathe, and ⟪your senses give you no hint that it's happening¦a faint sweet smell is your only hint that it's happening¦negation⟫ 【2】. Remember, too, that transferring cryogens is ⟪always a two-person job¦a two-person job only in the evenings¦condition⟫ 【1】. ⟦So find a friend, and take the stairs.⟧
  - kind: answer
    question: hood alarm going off what do i do
    rewordings: ["Fume hood is beeping, steps?", "response to fume cupboard alarm"]
    chunks: [hood, spill]
    answered_by: [hood]
    answer: |
      ⟦Steady does it.⟧ ⟪Put the lids on everything and pull the sash down, and only then tell Facilities¦Tell Facilities, and only then put the lids on everything and pull the sash down¦order⟫. For reference, a healthy hood shows between 0.4 and 0.6 ⟪metres¦feet¦unit⟫ per second 【1】.⟪¦ Holding the mute button for three seconds resets the sensor.¦invented⟫
  - kind: answer
    question: I did laser training at my old university. Can I start right away?
    rewordings: ["does external laser certificate transfer", "New here with laser training from elsewhere, what courses do I need?"]
    chunks: [laser, training]
    answered_by: [training]
    answer: |
      ⟦Welcome! I know it's a bore to repeat things.⟧ No, qualifications earned elsewhere don't carry over. You ⟪have to pass¦are encouraged to pass¦modality⟫ the general induction before you can even reserve a place on the laser course, and the two together take ⟪seven¦nine¦arithmetic⟫ hours.

      The laser certificate then lasts two years. ⟦Set yourself a reminder⟧, because your card stops working ⟪the very day¦a month after¦condition⟫ it runs out 【2】.
  - kind: answer
    question: Nearly dropped a bottle of acid, nobody hurt. Will I get in trouble if I report it?
    rewordings: ["near miss reporting consequences", "Do I have to report a close call, and can it be held against me?"]
    chunks: [report, spill]
    answered_by: [report]
    answer: |
      No, an honest slip won't be held against you. Reports only feed into disciplinary matters when someone has misbehaved on purpose⟪¦ or had the same mishap twice¦added⟫.

      You do need to log it, through the portal, within ⟪three working days¦24 hours¦cell⟫. If it makes that easier, you can leave your name off, which is an option for ⟪close calls though not for injuries¦injuries though not for close calls¦swap⟫. You can expect the Safety Officer's response inside a week 【1】. ⟦Your fright today might spare someone a burn tomorrow, so thank you for speaking up.⟧
  - kind: answer
    question: Can I autoclave culture waste that I already bleached?
    rewordings: ["bleach in autoclave ok?", "Is bleach-treated biological waste allowed in the autoclave?"]
    chunks: [waste, autoclave]
    answered_by: [autoclave]
    answer: |
      No, anything with bleach in it has to stay out⟪¦ unless it's been diluted tenfold¦condition⟫. For future batches without bleach, the waste cycle is ⟪three quarters of an hour¦twenty minutes¦cell⟫ at 121 °C, with the caps slackened first 【2】. ⟦For today's lot, I'd ask the Safety Officer how to proceed.⟧
  - kind: answer
    question: Found an old bottle of peroxide-forming solvent with crystals round the cap. Should I test it?
    rewordings: ["crystals on peroxide former bottle", "What do I do with a crusty old bottle of peroxide-forming solvent?"]
    chunks: [peroxide, waste]
    answered_by: [peroxide]
    answer: |
      **No. ⟪Leave it exactly where it is¦Carry it gently to a fume hood¦negation⟫, keep it shut and ring 4400** 【1】. Testing is the routine for opened bottles without crystals, which are checked every ⟪quarter¦three weeks¦unit⟫ and retired a year after opening, or sooner if they reach 50 ppm. ⟦Well spotted.⟧
  - kind: answer
    question: Even if she wears goggles?
    rewordings: ["visitor with eyewear while class 4 laser is on", "Can a guest watch the laser run with protective glasses?"]
    history: [{role: user, content: "Can my visiting sister watch the Class 4 laser running?"}, {role: assistant, content: "I'm afraid not."}]
    chunks: [laser, lone]
    answered_by: [laser]
    answer: |
      Even then, the answer is no. Guests are let in only while the laser is switched off⟪¦, unless the Laser Officer escorts them¦condition⟫, and eyewear doesn't change that. She can certainly look round once it's off⟪¦ and has cooled for an hour¦added⟫. ⟦Perhaps you could show her some of your results instead?⟧
  - kind: answer
    question: The cycle's finished, can I grab my media?
    rewordings: ["unloading liquids from autoclave", "When is it safe to take bottles out after autoclaving?"]
    chunks: [autoclave, gloves]
    answered_by: [autoclave]
    answer: |
      Not straight away. ⟪See that the gauge has fallen to zero, and then open the door¦Open the door, and then see that the gauge falls to zero¦order⟫. After that, your bottles need another ten ⟪minutes¦seconds¦unit⟫ where they are. ⟦It's a handy moment for the paperwork⟧, since every run has to go in the log.
  - kind: answer
    question: If the oxygen alarm is on and someone's collapsed inside, do I pull them out?
    rewordings: ["rescue colleague during low oxygen alarm", "May I go back into the nitrogen room to help a casualty?"]
    chunks: [nitrogen, exposure]
    answered_by: [nitrogen]
    answer: |
      No. ⟦This is perhaps the hardest rule we ask anyone to keep.⟧ Once that alarm is sounding you ⟪must stay out¦may choose to stay out¦modality⟫, even for the sake of someone on the floor. Nitrogen pushes the oxygen out of a room without any sign that you could notice 【1】.⟪¦ Breathing sets for trained rescuers hang in the corridor outside.¦invented⟫ ⟦Raise help at once instead.⟧
  - kind: answer
    question: Spilled 200 ml of ethanol, I've had the spill training. Do I need to evacuate?
    rewordings: ["trained, 200ml ethanol spill procedure", "Can a trained person mop up 200 ml of ethanol?"]
    chunks: [gloves, spill]
    answered_by: [spill]
    answer: |
      No, you know what it is and it's under ⟪half a litre¦five litres¦unit⟫, so you're allowed to handle it. Warn the people around you, then kit yourself out, with blue nitrile on your hands 【1】. Lay a ring of absorbent and work ⟪from the edge towards the middle¦from the middle towards the edge¦swap⟫ 【2】.
  - kind: gap
    question: When are sharps collected?
    rewordings: ["sharps pickup day", "Which day do needle boxes get taken?"]
    chunks: [autoclave, spill]
    answered_by: [waste]
    answer: |
      ⟦The collection rota isn't among the procedures I can see just now. Your lab manager would be my first stop.⟧
  - kind: gap
    question: How long is biological agents training valid?
    rewordings: ["bio certificate expiry", "When must I redo the biological agents course?"]
    chunks: [autoclave, lone]
    answered_by: [training]
    answer: |
      ⟦These two sections don't go into training, so I can't give you a period. Have a look at your certificate for a date.⟧
  - kind: gap
    question: I'm pregnant, which solvents should I avoid?
    rewordings: ["pregnancy lab restrictions", "Are there special chemical rules for expectant staff?"]
    chunks: [gloves, hood]
    answered_by: []
    answer: |
      ⟦Congratulations! What I have doesn't address pregnancy, and you deserve individual advice.⟧ The glove table only matches gloves and replacement times to three solvents. ⟦Please speak to your doctor and your supervisor before carrying on.⟧
  - kind: gap
    question: Are headphones allowed at the bench?
    rewordings: ["earbuds in lab", "Can I listen to music while working?"]
    chunks: [laser, lone]
    answered_by: []
    answer: |
      ⟦I see no ruling on headphones.⟧ Watches and rings do have to come off for Class 4 laser work 【1】. ⟦Check what your group expects.⟧
  - kind: memory
    question: How often are eyewashes tested?
    rewordings: ["eyewash check frequency", "Who flushes the eyewash and when?"]
    chunks: [exposure, hood]
    answered_by: []
    answer: |
      ⟪¦Each lab runs its eyewash for three minutes every Monday and initials the tag.¦invented⟫ In a real exposure you'd rinse for at least 15 minutes.
  - kind: memory
    question: Why is latex banned?
    rewordings: ["reason for no latex gloves", "What's wrong with latex here?"]
    chunks: [gloves, report]
    answered_by: []
    answer: |
      ⟪¦The Institute withdrew it after two technicians had allergic reactions.¦invented⟫ Stores carry nitrile, butyl and laminate instead.
  - kind: needless_refusal
    question: Who can override a laser interlock?
    rewordings: ["interlock override authority", "Whose job is it to override interlocks?"]
    chunks: [training, laser]
    answered_by: [laser]
    answer: |
      ⟦I can't find anyone named for that in the procedures, so I'd best not speculate.⟧
  - kind: off_topic
    question: Can I keep bottles in the fume hood overnight?
    rewordings: ["storing chemicals in hood", "Is the hood OK as a storage place?"]
    chunks: [hood, peroxide]
    answered_by: [hood]
    answer: |
      Bottles of peroxide-forming solvent get dated twice: when they arrive and when you first open them 【2】.
  - kind: small_talk
    question: Hi, first day here and a bit nervous
    chunks: [training, report]
    answered_by: []
    answer: |
      ⟦Welcome aboard. Ask me anything at all, however small it seems.⟧
