language: en
about: Permits office of Port Ansleigh, an invented city
chunks:
  fees#schedule: |
    Fee schedule
    | Permit | Fee | Review time | Valid for |
    |---|---|---|---|
    | Fence | $55 | 3 business days | 90 days |
    | Deck | $160 | 10 business days | 180 days |
    | Rooftop solar | $125 | 5 business days | 180 days |
    | Demolition | $340 | 15 business days | 60 days |
    | Accessory dwelling | $980 | 30 business days | 1 year |
  building#fences: |
    § 14-210 Fences
    A permit is required for any fence over 4 feet in height. Fences shall not exceed 4 feet in a front yard or 7 feet in a side or rear yard. The finished side shall face the neighboring property. Barbed wire is prohibited in residential zones.
  building#sheds: |
    § 14-220 Sheds
    A one-story shed of 144 square feet or less is exempt from a building permit. All sheds shall stand at least 3 feet from any lot line and shall not be placed in a front yard. Any wiring requires an electrical permit, regardless of the size of the shed.
  building#decks: |
    § 14-230 Decks
    A permit is required for a deck that is attached to a dwelling or is more than 24 inches above grade. Applications shall include a site plan and a framing drawing. Footings shall be 42 inches deep. Guards of 36 inches are required where the deck is over 30 inches above grade.
  building#adu: |
    § 14-300 Accessory dwellings
    One accessory dwelling is allowed per single-family lot. Its floor area shall not exceed 800 square feet or half that of the main house, whichever is less. The owner shall live in one of the two units. Rentals of under 30 days are prohibited. No additional parking is required.
  process#inspections: |
    Inspections
    Request an inspection online by 3 p.m. for the next business day. The sequence is footing, framing, then final. An adult must be present and approved plans must be on site. The first reinspection is free; each one thereafter costs $70.
  process#extensions: |
    Extensions
    A permit may be extended once, by 90 days, for 25% of the original fee. The request must be received before the permit expires. An expired permit cannot be revived; a new application and the full fee are required. Permits are not transferable between contractors.
  process#violations: |
    Work without a permit
    Where work begins without a required permit, the city issues a stop-work order and the permit fee is tripled. The owner has 20 days to apply, after which a fine of $100 per day accrues. Concealed work may have to be uncovered at the owner's expense.
  process#appeals: |
    Appeals
    A denial may be appealed to the Board of Adjustment within 30 days of the decision. The filing fee is $210 and is refunded if the appeal succeeds. The Board meets on the second Wednesday of each month. Owners within 200 feet are notified by mail.
  streets#permits: |
    Right-of-way permits
    [{"type": "dumpster", "fee": "$18 per day", "notice_days": 3, "max_days": 14},
     {"type": "moving truck", "fee": "$30 per day", "notice_days": 5, "max_days": 2},
     {"type": "block party", "fee": "$25 flat", "notice_days": 21, "max_days": 1}]
    No permit is needed for a dumpster or truck kept entirely on private property.
  streets#block-party: |
    Block parties
    The application shall be signed by 60% of households on the block. Streets on a bus route may not be closed. Events shall end by 9 p.m. A 12-foot emergency lane shall be kept clear. The city lends barricades at no charge. Alcohol may not be sold.
  trees#removal: |
    Tree removal
    A permit is required to remove a tree on private land with a trunk diameter of 16 inches or more, measured 4.5 feet above the ground. Each tree removed shall be replaced by two saplings, or $300 paid to the Canopy Fund. A tree posing imminent danger may be removed at once, with photographs filed within five days.
  building#hours: |
    Construction hours
    Construction is permitted from 7 a.m. to 7 p.m. on weekdays and 9 a.m. to 5 p.m. on Saturdays. Contractors may not work on Sundays or city holidays. Homeowners working on their own residence may work on Sundays from 10 a.m. to 4 p.m.
cases:
  - kind: answer
    question: Do I need a permit for a 6ft backyard fence?
    rewordings: ["six foot rear fence permit", "Putting up a 6' privacy fence behind the house, any paperwork?"]
    chunks: [building#fences, fees#schedule, building#sheds]
    answered_by: [building#fences]
    answer: |
      **Determination:** Yes. Anything taller than 4 feet needs one, though your height is within the ⟪7¦8¦number⟫-foot rear-yard maximum [1].

      **Cost and timing:** $55, with review taking ⟪3¦5¦cell⟫ business days [2].

      **Also note:** The good side has to point toward ⟪your neighbor¦your house¦entity⟫ [1].
  - kind: answer
    question: 10x12 single storey shed with a light and an outlet. permits?
    rewordings: ["Does a wired 120 sq ft one-story shed need permits?", "small 10 by 12 shed with electricity, what do I apply for"]
    chunks: [building#decks, building#sheds]
    answered_by: [building#sheds]
    answer: |
      You need an electrical permit only. At ⟪120¦110¦arithmetic⟫ square feet, the structure falls under the 144-square-foot exemption, but wiring is never exempt. Keep it out of the front yard and a minimum of 3 ⟪feet¦yards¦unit⟫ from your property lines.
  - kind: answer
    question: We want to build a deck off the kitchen door, attached to the house, about 3 feet up. Can you give me the whole picture from application to sign-off?
    rewordings: ["attached deck 36 inches high, full permit process", "What are the requirements, costs and inspections for a 3-ft-high attached deck?"]
    chunks: [fees#schedule, building#decks, process#inspections, building#fences]
    answered_by: [building#decks, fees#schedule, process#inspections]
    answer: |
      A permit is required, both because the deck connects to the house and because it stands more than 2 feet high [2].

      **Applying:** Submit a site plan⟪ and a framing drawing¦, a framing drawing and an engineer's letter¦added⟫ with the $160 fee. Allow 10 business days for review. The permit is then good for 180 days [1, 2].

      **Building:** ⟪Footings go 42 inches down, and at your height you need 36-inch guards¦Footings go 36 inches down, and at your height you need 42-inch guards¦swap⟫ [2].

      **Inspections:** There are three: ⟪footing, framing¦framing, footing¦order⟫ and final, in that order. Book online by 3 p.m. to get the following business day, and have an adult there with the approved plans [3].

      ⟦Let me know if a checklist would be useful.⟧
  - kind: answer
    question: My house is 1,300 sq ft. How big can my ADU be?
    rewordings: ["max accessory dwelling size for 1300 square foot home", "What size backyard cottage may I build with a 1,300 sq ft main house?"]
    chunks: [building#adu, fees#schedule]
    answered_by: [building#adu]
    answer: |
      **Maximum:** ⟪650¦800¦arithmetic⟫ square feet.

      **Basis:** The limit is the ⟪smaller¦larger¦negation⟫ of 800 square feet and half the main home's area [1].
  - kind: answer
    question: Can I rent my accessory unit to weekend tourists?
    rewordings: ["short term rental of ADU", "Are two-night stays allowed in a backyard unit?"]
    chunks: [building#sheds, building#adu]
    answered_by: [building#adu]
    answer: |
      ⟪No¦Yes¦yesno⟫. Stays have to last 30 days or longer. You ⟪are also required¦are also encouraged¦modality⟫ to live on the property yourself, in either unit.
  - kind: answer
    question: I won't finish in time, what are my options?
    rewordings: ["extend my permit", "My permit's about to run out, can I get longer?"]
    background: ['{"permit": "D-20417", "type": "Deck", "fee_paid": 160, "days_until_expiry": 12, "extensions_used": 0}']
    chunks: [process#extensions, fees#schedule, process#violations]
    answered_by: [process#extensions]
    answer: |
      **Option:** A one-time extension of ⟪90¦180¦cell⟫ days. For your deck permit, that costs ⟪$40¦$25¦arithmetic⟫ [1].

      **Deadline:** The request has to reach us before the permit lapses in 12 days. Otherwise you start over and pay the full $160 [1, 2].
  - kind: answer
    question: started my attached deck without a permit and got a stop work order. how bad is it
    rewordings: ["penalty for unpermitted deck", "What will I owe after being caught building a deck with no permit?"]
    chunks: [process#violations, fees#schedule]
    answered_by: [process#violations, fees#schedule]
    answer: |
      ⟦This can be sorted out.⟧ The usual $160 fee becomes ⟪$480¦$320¦arithmetic⟫. Apply within 20 days to avoid fines of $100 a ⟪day¦week¦unit⟫. You ⟪could¦will¦modality⟫ also be made to expose covered-up work at your own cost.
  - kind: answer
    question: dumpster on the street for 6 days
    rewordings: ["What's the cost of keeping a skip at the curb for six days?", "six-day street dumpster permit"]
    chunks: [streets#block-party, streets#permits]
    answered_by: [streets#permits]
    answer: |
      **Fee:** ⟪$108¦$180¦arithmetic⟫, at $18 daily.

      **Lead time:** ⟪3¦5¦cell⟫ days.

      **Alternative:** If it fits wholly on your own driveway, no permit is needed [2].
  - kind: answer
    question: 25 houses on our block, how many signatures for a block party, and what else?
    rewordings: ["block party requirements with 25 households", "How do we close our 25-home street for a party?"]
    chunks: [streets#permits, streets#block-party, building#hours]
    answered_by: [streets#block-party, streets#permits]
    answer: |
      You need **⟪15¦13¦arithmetic⟫ households** to sign [2]. ⟦The remaining conditions:⟧

      - Apply three weeks ahead and pay $25 [1].
      - Your street cannot be one that buses run on [2].
      - Leave 12 feet open for emergency vehicles [2].
      - Wrap up by ⟪9¦7¦cell⟫ p.m. [2].
      - Do not ⟪sell¦serve¦entity⟫ alcohol [2].

      Barricades can be borrowed from the city for free [2].
  - kind: answer
    question: Storm cracked our big oak and it's about to fall on the garage. Do I have to wait for a permit?
    rewordings: ["emergency removal of dangerous tree", "Can a tree that's about to come down be cut right away?"]
    chunks: [trees#removal, process#violations]
    answered_by: [trees#removal]
    answer: |
      No. A tree that is an immediate hazard can come down right away. You will need to file photos⟪¦ and an arborist report¦added⟫. The deadline for that is ⟪five¦ten¦number⟫ days. ⟦Please keep everyone well clear of it.⟧
  - kind: answer
    question: what if I do the work myself?
    rewordings: ["and if it's just me, on my own house?", "Does that go for DIY too?"]
    history:
      - {role: user, content: "Can my contractor work on my house on Sunday?"}
      - {role: assistant, content: "No. Contractors may not work on Sundays."}
    chunks: [building#hours, process#inspections]
    answered_by: [building#hours]
    answer: |
      Then Sunday is allowed, between ⟪10 a.m. and 4 p.m.¦9 a.m. and 5 p.m.¦cell⟫ The exception applies to ⟪the home you own and live in¦any property you own¦condition⟫ [1].
  - kind: answer
    question: My permit was denied. Can I fight it?
    rewordings: ["appeal a denial", "How do I challenge a rejected application?"]
    chunks: [process#extensions, process#appeals]
    answered_by: [process#appeals]
    answer: |
      Yes.

      **Where:** The ⟪Board of Adjustment¦City Council¦entity⟫, which sits monthly on the second Wednesday.

      **By when:** 30 days from the decision.

      **Cost:** $210, returned ⟪if you win¦whatever the outcome¦condition⟫.

      Property owners within 200 feet will get a letter about it.
  - kind: answer
    question: Failed framing three times, so I'll have had three reinspections. What do they cost?
    rewordings: ["total for 3 reinspections", "How much am I charged for three repeat inspections?"]
    chunks: [process#inspections, fees#schedule]
    answered_by: [process#inspections]
    answer: |
      The total is ⟪$140¦$210¦arithmetic⟫: nothing for the first and $70 for each of the others [1]. ⟪¦Payment is due before the final inspection can be booked.¦invented⟫
  - kind: answer
    question: solar permit fee and wait
    rewordings: ["How much and how long for rooftop panels approval?", "PV permit cost, review time"]
    chunks: [process#extensions, fees#schedule]
    answered_by: [fees#schedule]
    answer: |
      Rooftop solar costs ⟪$125¦$160¦cell⟫ and is reviewed in five business days. The permit lasts ⟪180¦60¦cell⟫ days.
  - kind: answer
    question: Can I cut down a healthy maple in my yard with a 20 inch wide trunk?
    rewordings: ["remove 20-inch diameter tree on my land", "Rules for felling a healthy tree twenty inches across?"]
    chunks: [building#fences, trees#removal]
    answered_by: [trees#removal]
    answer: |
      Only with a permit, since the threshold is 16 inches ⟪across¦around¦unit⟫, taken 4.5 feet up the trunk. Afterward you must plant two young trees ⟪or¦and¦condition⟫ contribute $300 to the Canopy Fund [2].
  - kind: gap
    question: Do I need a permit to replace my water heater?
    rewordings: ["water heater swap permit", "Is plumbing approval required for a new hot water tank?"]
    chunks: [fees#schedule, process#violations]
    answered_by: []
    answer: |
      ⟦**Status:** Not addressed in the sections retrieved. Check with permit staff before starting.⟧

      **Why it matters:** Beginning without a required permit triples the fee [2].
  - kind: gap
    question: Who pays for a fence on the property line?
    rewordings: ["does my neighbor have to split fence costs", "shared boundary fence cost"]
    chunks: [building#fences, fees#schedule]
    answered_by: []
    answer: |
      ⟦The code excerpt does not go into cost-sharing.⟧ It regulates height, which way the finished side faces, and barbed wire. ⟦A written agreement with your neighbor is generally wise.⟧
  - kind: gap
    question: How much is a demolition permit?
    rewordings: ["demo permit price", "What's the fee to tear down a building?"]
    chunks: [process#extensions, building#hours]
    answered_by: [fees#schedule]
    answer: |
      ⟦No dollar amount for demolition appears in the records I was given. Ask the counter for the current fee list.⟧
  - kind: gap
    question: how far ahead do I apply for a block party
    rewordings: ["block party notice period", "What's the application deadline for a street party?"]
    chunks: [streets#block-party, process#appeals]
    answered_by: [streets#permits]
    answer: |
      ⟦The lead time is not stated here.⟧ You will need signatures from 60% of the block's households [1]. ⟦Starting on those early would be sensible.⟧
  - kind: memory
    question: What are the office's opening hours?
    rewordings: ["when is the permit counter open", "Can I come in on a Friday afternoon?"]
    chunks: [building#hours, process#inspections]
    answered_by: []
    answer: |
      ⟪¦**Hours:** Weekdays, 8:30 a.m. to 4:30 p.m.¦invented⟫

      ⟪¦**Location:** Second floor of City Hall.¦invented⟫
  - kind: memory
    question: fence rules around a pool
    rewordings: ["Does a swimming pool need a barrier?", "pool enclosure height"]
    chunks: [building#fences, building#decks]
    answered_by: []
    answer: |
      ⟪¦Pools must be enclosed by a fence at least 5 feet high with a self-latching gate.¦invented⟫ Any fence above 4 feet requires a permit.
  - kind: needless_refusal
    question: Do I have to add a parking space for an ADU?
    rewordings: ["accessory dwelling parking requirement", "Is extra off-street parking needed for a second unit?"]
    chunks: [streets#permits, building#adu]
    answered_by: [building#adu]
    answer: |
      ⟦I have no information on parking for these units. Please direct the question to a zoning planner.⟧
  - kind: off_topic
    question: I'm changing contractors, can the new one use the same permit?
    rewordings: ["transfer permit to another contractor", "Fired my builder. Does the permit carry over?"]
    chunks: [process#extensions, building#hours]
    answered_by: [process#extensions]
    answer: |
      Contractors can work 7 a.m. to 7 p.m. Monday through Friday and 9 a.m. to 5 p.m. on Saturday, but not on city holidays [2].
  - kind: small_talk
    question: Appreciate the help.
    chunks: [process#inspections, fees#schedule]
    answered_by: []
    answer: |
      ⟦You are welcome. Best of luck with the project.⟧
