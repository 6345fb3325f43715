language: en
about: Owner's manual of the Orvane Lumo, an invented electric car; a chatty, enthusiastic assistant that explains and advises at length
chunks:
  specs: |
    Specifications
    | Version | Usable battery | Rated range | Peak DC power | Braked trailer limit |
    |---|---|---|---|---|
    | City | 48 kWh | 320 km | 90 kW | not approved |
    | Tour | 72 kWh | 480 km | 150 kW | 1,000 kg |
    | Tour AWD | 72 kWh | 440 km | 150 kW | 1,500 kg |
    All versions accept AC charging at up to 11 kW.
  limit: |
    Charge limit
    For daily use, a limit of 80% is recommended on Tour and Tour AWD. Charge these versions to 100% only shortly before a long journey. The City battery should be charged to 100% at least once a week to calibrate the range display.
  dc: |
    DC charging
    Charging from 10% to 80% takes 28 minutes under optimal conditions. Power is reduced above 80% and when the battery is cold. The battery is preheated automatically if a DC station is set as the destination in the built-in navigation and charge exceeds 15%. Phone navigation does not trigger preheating.
  stuck: |
    Releasing a locked charging cable
    1. End the session on the display.
    2. Press the unlock button on the key twice.
    3. If the plug remains locked, pull the orange loop behind the left boot panel.
    WARNING: Never pull the loop while the port light flashes green.
  tyres: |
    Cold tyre pressures
    | Load | Front | Rear |
    |---|---|---|
    | Up to three occupants | 2.5 bar | 2.7 bar |
    | Full load | 2.7 bar | 3.0 bar |
    | Trailer | 2.7 bar | 3.2 bar |
    Check monthly. Reset the pressure monitor after adjustment. Snow chains may be fitted to the rear wheels only; do not exceed 40 km/h with chains.
  regen: |
    Regenerative braking
    Three levels are available: Coast, Normal and One-Pedal. Only One-Pedal brings the vehicle to a standstill. Regeneration is reduced when the battery is above 95% or cold; a dotted line then appears on the power meter. The friction brakes are unaffected. Use Coast on icy roads.
  storage: |
    Long-term parking
    For periods over four weeks, leave the battery between 50% and 60% and disable Watch Mode. The parked vehicle loses about 1% per week, or about 3% per day with Watch Mode enabled. Watch Mode switches off at 20%. Do not disconnect the 12 V battery.
  recovery: |
    Recovery
    The vehicle must be transported on a flatbed. Rotation of the wheels can damage the motor. Winching onto the flatbed is permitted for up to 20 metres at walking pace with Transport Mode engaged. The towing eye is under the boot floor and has a left-hand thread.
  warranty: |
    Warranty
    The vehicle is covered for four years or 100,000 km and the traction battery for eight years or 160,000 km, whichever occurs first. The battery is repaired or replaced if capacity falls below 70% in that period. Cover transfers to subsequent owners. Flood damage is excluded.
  wash: |
    Washing
    Before an automatic wash, close the windows and then select Wash Mode. This locks the charge flap, folds the mirrors and disables the wipers. Wash Mode ends above 15 km/h. Keep pressure washers at least 50 cm from cameras. Do not wash the vehicle during charging.
  child: |
    Child seats
    Anchor points are fitted on both outer rear seats. The centre rear seat has none. A rear-facing seat may be placed on the front passenger seat only when the passenger airbag is deactivated. The switch is in the glovebox. The setting persists after a restart.
  update: |
    Software updates
    Updates download over Wi-Fi only. Installation requires the vehicle to be parked with at least 25% charge and takes about 40 minutes. The vehicle cannot be driven or charged during installation. Doors remain operable. An installation cannot be cancelled once started.
  service: |
    Maintenance
    Replace the cabin filter every 12 months, brake fluid every 24 months and battery coolant every 72 months. Rotate the tyres every 15,000 km. Owners may replace the cabin filter and wiper blades. Coolant work must be performed by an authorised workshop.
cases:
  - kind: answer
    question: Fast charging was painfully slow this morning, minus 5 outside. I navigated there with my phone. Is something broken?
    rewordings: ["slow DC charge in freezing weather, used phone maps", "Why did the rapid charger crawl on a frosty day after I followed my phone to it?"]
    chunks: [limit, dc, specs]
    answered_by: [dc]
    answer: |
      ⟦Standing around in the cold is no fun at all!⟧ What you describe fits a chilly battery, which the car deliberately fills more slowly.

      The Lumo can warm things up on the way, but it needs to know where you're heading, and directions on your phone ⟪don't tip it off¦only tip it off over a cable¦condition⟫. So next time:

      - Pick the charger in the car's own navigation.
      - Make sure you have more than ⟪15%¦25%¦number⟫ left, or the warming won't kick in.
      - Consider leaving at 80%, since things slow down beyond that anyway.

      When everything lines up, going from 10% to 80% takes just under half an hour.⟪¦ A snowflake beside the battery icon tells you that warming is under way.¦invented⟫ 🔋
  - kind: answer
    question: Should I charge to 100%?
    rewordings: ["best charge limit for my car", "Is a full charge OK for my Lumo?"]
    background: ['{"model": "Lumo City", "odometer_km": 8400}']
    chunks: [limit, specs]
    answered_by: [limit]
    answer: |
      Yes, go right ahead! Your City should be filled to the brim at least ⟪weekly¦monthly¦unit⟫, because that's what keeps ⟪the range estimate honest¦the range estimate honest and the cells from ageing¦added⟫. If you've heard other owners swear by 80%, that advice is aimed at the two Tour versions, so you needn't follow their lead.
  - kind: answer
    question: cable won't come out!!
    rewordings: ["How do I free a stuck charging plug?", "charger locked in port"]
    chunks: [dc, stuck]
    answered_by: [stuck]
    answer: |
      ⟦No need to wrestle with it, we'll get you moving.⟧

      Begin by ⟪stopping the charge on the screen, then double-press unlock on your key¦double-pressing unlock on your key, then stop the charge on the screen¦order⟫. If it's still hanging on, there's a manual release: an orange loop tucked behind the panel on the ⟪left¦right¦entity⟫ of the boot.

      ⟦One safety check before you tug.⟧ Glance at the light by the socket, and ⟪leave the loop alone if¦only pull the loop if¦negation⟫ it's blinking green.
  - kind: answer
    question: Can my rear-drive Tour pull a 1,200 kg braked caravan?
    rewordings: ["Tour (not AWD) towing 1200kg braked", "Is a 1.2 tonne caravan with brakes too heavy for the plain Tour?"]
    chunks: [recovery, specs, tyres]
    answered_by: [specs]
    answer: |
      ⟦I hate to dampen the holiday plans!⟧ No, that caravan is 200 kg more than your car is allowed to pull. In the Lumo family only the Tour AWD could take it on, with a ceiling of ⟪one and a half tonnes¦two and a half tonnes¦number⟫.

      If you find something of 1,000 kg or less, you're back in business. Just remember to pump the tyres up for the job, to ⟪2.7 bar at the front and 3.2 at the back¦3.2 bar at the front and 2.7 at the back¦swap⟫, measured cold, and to reset the pressure monitor afterwards.
  - kind: answer
    question: Leaving the car at the airport for 6 weeks, tips?
    rewordings: ["How do I prepare the Lumo for a month and a half parked?", "six week storage battery drain"]
    chunks: [storage, limit]
    answered_by: [storage]
    answer: |
      ⟦Six weeks away, lucky you!⟧ Aim to park with the battery at 50–60%, and switch Watch Mode off.

      That second part makes a huge difference. Left to doze, the car sips about 1% a week, so you'd come home to roughly ⟪6¦12¦arithmetic⟫ points less than you left. With Watch Mode on guard, it gets through about 3% ⟪every day¦every week¦unit⟫, until the feature gives up at 20%.

      As for the little 12 V battery, ⟪leave it hooked up¦unhook it before you go¦negation⟫. ⟦And snap a photo of your parking bay!⟧
  - kind: answer
    question: Car didn't slow down like usual when I lifted off, just after a full charge
    rewordings: ["weak regen at 100%", "Why is there less lift-off braking with a full battery?"]
    chunks: [regen, limit]
    answered_by: [regen]
    answer: |
      ⟦That can be a startling moment.⟧ It's expected behaviour, though: above 95%, the car eases off its energy-recovering braking, and it does the same when the battery is ⟪cold¦cold or very hot¦added⟫. Your clue is a dotted line on the power meter. The ordinary brakes ⟪work just as well as ever¦are a little weaker too¦negation⟫, so be ready to use the pedal more until you've burned off some charge.
  - kind: answer
    question: Can my brother tow me home with a rope?
    rewordings: ["rope towing allowed?", "Can the Lumo be pulled along behind another car?"]
    chunks: [specs, recovery]
    answered_by: [recovery]
    answer: |
      ⟦Kind of him to offer!⟧ But no, the car ⟪has to travel¦can, if you prefer, travel¦modality⟫ on a flatbed, since turning wheels can harm the motor. The one bit of rolling that's allowed is being winched aboard: no more than 20 ⟪metres¦feet¦unit⟫, at a stroll, with Transport Mode on. You'll find the towing eye beneath the boot floor⟪¦, next to the jack¦added⟫.
  - kind: answer
    question: Buying a used Lumo, 5 years old, 90,000 km. Any warranty left?
    rewordings: ["second-hand five year old 90k km cover", "Would I inherit a warranty on a five-year-old Lumo with 90,000 km?"]
    chunks: [service, warranty]
    answered_by: [warranty]
    answer: |
      Yes, on the battery. Cover follows the car to its new owner⟪¦ once you've paid a transfer fee¦added⟫, and you'd have three more years or another ⟪70,000¦60,000¦arithmetic⟫ km, whichever you use up first. If the pack dropped under 70% of its capacity in that time, it would be fixed or swapped.

      The general vehicle warranty is a different story. The distance is within bounds, but its four years have run out. ⟦I'd ask the seller whether it has ever been in a flood⟧, as that kind of damage isn't covered.
  - kind: answer
    question: What do I do before a car wash?
    rewordings: ["automatic wash prep", "How do I get the Lumo ready for a drive-through wash?"]
    chunks: [wash, child]
    answered_by: [wash]
    answer: |
      ⟪Windows up first, then Wash Mode¦Wash Mode first, then windows up¦order⟫. The car takes care of the rest by tucking in its mirrors, securing the charge flap and keeping the wipers still⟪¦, and it mutes the parking sensors too¦added⟫. You don't even have to remember to turn it off, since it ends once you pass 15 km/h. ✨
  - kind: answer
    question: rear facing baby seat in front ok?
    rewordings: ["Can my infant ride backwards on the passenger seat?", "front seat rear-facing child seat rules"]
    chunks: [child, wash]
    answered_by: [child]
    answer: |
      Only with the passenger airbag turned off, which you do with a switch in the glovebox. The car ⟪remembers that choice¦forgets that choice¦negation⟫ the next time you start it, ⟦so make a habit of checking whenever the passenger changes⟧. If you'd rather use the back, there are anchors on ⟪the two outer seats¦all three seats¦condition⟫.
  - kind: answer
    question: Can I charge while it does that?
    rewordings: ["charging during software install", "Does the car charge while updating?"]
    history: [{role: user, content: "There's an update waiting to install."}, {role: assistant, content: "What would you like to know about it?"}]
    chunks: [update, dc]
    answered_by: [update]
    answer: |
      No, both charging and driving are on hold for roughly 40 minutes, although you can still get in and out. So if you're low, top up beforehand: you need at least ⟪a quarter of¦half¦number⟫ a battery to begin. ⟦Pick a moment when you have nowhere to be⟧, because ⟪there's no backing out midway¦backing out midway takes a restart¦negation⟫.
  - kind: answer
    question: What servicing does it need, and what can I do myself?
    rewordings: ["maintenance schedule and DIY jobs", "Which Lumo upkeep is due when, and can owners do any?"]
    chunks: [tyres, service]
    answered_by: [service]
    answer: |
      ⟦Here's your to-do list:⟧

      | Job | How often |
      |---|---|
      | Cabin filter | Yearly |
      | Brake fluid | Every ⟪two¦six¦cell⟫ years |
      | Battery coolant | Every six years |
      | Tyre rotation | Every 15,000 ⟪km¦miles¦unit⟫ |

      You're welcome to tackle the filter and wiper blades ⟪¦and headlamp bulbs ¦added⟫at home, but coolant is strictly a job for an authorised workshop.
  - kind: answer
    question: snow chains which wheels
    rewordings: ["Where do chains go on the Lumo?", "Front or rear for snow chains?"]
    chunks: [regen, tyres]
    answered_by: [tyres]
    answer: |
      On the back pair⟪, and nowhere else¦, or all four on the AWD¦condition⟫. Keep to 40 ⟪km/h¦mph¦unit⟫ or less while they're on, and if it's icy, set regeneration to Coast. ❄️
  - kind: answer
    question: Does the AWD go further than the normal Tour?
    rewordings: ["Tour vs Tour AWD range", "Do I gain range with all-wheel drive?"]
    chunks: [specs, dc]
    answered_by: [specs]
    answer: |
      No, it's the other way round. The two have the same usable capacity, yet ⟪the Tour is rated at 480 km and the AWD at 440¦the Tour is rated at 440 km and the AWD at 480¦swap⟫. What you gain in exchange is an extra half tonne of towing allowance⟪¦ and a higher peak charging speed¦added⟫. ⟦It comes down to which you'd miss more.⟧
  - kind: gap
    question: How often should brake fluid be changed?
    rewordings: ["brake fluid interval", "When is new brake fluid due?"]
    chunks: [regen, warranty]
    answered_by: [service]
    answer: |
      ⟦I've come up empty on fluid changes in these pages. Your workshop will know straight away!⟧
  - kind: gap
    question: What's the max AC charging power?
    rewordings: ["wallbox kW limit", "How fast can it charge on AC?"]
    chunks: [dc, limit]
    answered_by: [specs]
    answer: |
      ⟦The AC figure isn't in the sections I pulled up.⟧ On DC, the best case is 28 minutes from 10% to 80%, ⟦but I realise that won't help you choose a wallbox⟧.
  - kind: gap
    question: How much can go on the roof?
    rewordings: ["roof load limit", "Maximum weight for a roof box?"]
    chunks: [specs, tyres]
    answered_by: []
    answer: |
      ⟦I can't spot a roof limit, so do ask your dealer before loading up.⟧ For a fully laden car, the tyres should be at 2.7 bar in front and 3.0 behind.
  - kind: gap
    question: Can it power my house?
    rewordings: ["vehicle to home support", "Does the Lumo do bidirectional charging?"]
    chunks: [dc, specs, storage]
    answered_by: []
    answer: |
      ⟦Love the idea! Unfortunately these excerpts don't say whether power can flow back out, so I can't promise it.⟧
  - kind: memory
    question: How big is the boot?
    rewordings: ["luggage capacity", "How many litres of cargo space?"]
    chunks: [specs, recovery]
    answered_by: []
    answer: |
      ⟪¦You get a roomy 430 litres with the seats up.¦invented⟫ The towing eye lives under the boot floor.
  - kind: memory
    question: key battery is dead how do I get in
    rewordings: ["Unlock with a flat key fob?", "open car when remote has no power"]
    chunks: [stuck, storage]
    answered_by: []
    answer: |
      ⟦Easy fix!⟧ ⟪¦Hold the key against the driver's door pillar and the car will unlock.¦invented⟫ ⟪¦The key takes an ordinary coin cell.¦invented⟫
  - kind: needless_refusal
    question: Can updates download on mobile data?
    rewordings: ["need wifi for updates?", "Will software download over cellular?"]
    chunks: [storage, update]
    answered_by: [update]
    answer: |
      ⟦You've stumped me! The manual doesn't seem to say which connection is used.⟧
  - kind: off_topic
    question: Which regen level stops the car completely?
    rewordings: ["regen to a standstill", "What setting lets me stop without the brake pedal?"]
    chunks: [regen, tyres]
    answered_by: [regen]
    answer: |
      Give your tyre pressures a check once a month, while they're cold.
  - kind: small_talk
    question: just picked up my Lumo, love it
    chunks: [specs, limit]
    answered_by: []
    answer: |
      ⟦Congratulations! 🎉 Shout whenever a button puzzles you.⟧
