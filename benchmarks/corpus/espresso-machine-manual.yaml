language: en
about: Owner's manual of the Brevanti Ottava, an invented range of home espresso machines
chunks:
  specs#models: |
    Specifications
    | Model | Tank | Power | Warm-up | Boilers | Weight |
    |---|---|---|---|---|---|
    | Ottava One | 1.4 L | 1,250 W | 4 min | 1 | 7.2 kg |
    | Ottava Duo | 2.1 L | 1,600 W | 7 min | 2 | 10.5 kg |
    | Ottava Studio | 2.6 L | 1,850 W | 9 min | 2 | 13.8 kg |
    Only two-boiler models can brew and steam simultaneously.
  setup#first-use: |
    Before first use
    1. Soak the water filter for five minutes and fit it in the tank.
    2. Fill the tank with cold water.
    3. Open the steam valve, then press Power.
    4. Close the valve when water flows from the wand.
    5. Run three shots without coffee.
    Do not use distilled water: the level sensor cannot detect it.
  brew#baskets: |
    Baskets
    Use 9 g of coffee in the single basket and 18 g in the double. Single-wall baskets are intended for freshly ground beans; dual-wall baskets are intended for pre-ground coffee. Aim for a beverage weight of twice the dose in 25 to 32 seconds.
  brew#taste: |
    Correcting extraction
    A sour, thin shot that runs in under 20 seconds is under-extracted: grind finer. A bitter shot that takes over 40 seconds is over-extracted: grind coarser. Change one variable at a time. During extraction the gauge should read between 8 and 10 bar.
  brew#temperature: |
    Brew temperature
    The factory setting is 93 °C. Hold the 1-Cup button for four seconds to enter the menu, turn the dial to select from 89 to 96 °C, and press Power to save. Light roasts benefit from higher settings and dark roasts from lower settings.
  milk#steaming: |
    Steaming milk
    Fill the jug one third with cold milk. Purge the wand for two seconds. Hold the tip just below the surface until the volume has grown by a quarter, then submerge it. Stop at 60 to 65 °C. Wipe and purge the wand immediately afterwards.
  care#descale: |
    Descaling
    Remove the water filter. Dissolve one sachet of descaler in 1 litre of water and pour it into the tank. Hold Steam and 2-Cup together for three seconds. The cycle takes 25 minutes. Rinse with two full tanks of fresh water. Never use vinegar, which damages the seals.
  care#intervals: |
    Maintenance intervals
    <table><tr><th>Water</th><th>Descale</th><th>Replace filter</th></tr>
    <tr><td>Soft (below 7 °dH)</td><td>every 6 months</td><td>every 12 weeks</td></tr>
    <tr><td>Medium (7 to 14 °dH)</td><td>every 4 months</td><td>every 8 weeks</td></tr>
    <tr><td>Hard (above 14 °dH)</td><td>every 2 months</td><td>every 5 weeks</td></tr></table>
    A hardness test strip is supplied with the machine.
  care#backflush: |
    Backflushing
    The Clean light flashes after 150 shots. Place the rubber disc and one cleaning tablet in the single basket, lock in the portafilter and hold 2-Cup for five seconds. The cycle takes six minutes. Repeat without a tablet to rinse. Backflushing removes coffee oils, not limescale.
  care#parts: |
    Washing the parts
    The baskets and milk jug are dishwasher safe on the top rack. The portafilter, tank and drip tray must be washed by hand in warm soapy water. Wipe the housing with a damp cloth. Do not use abrasive pads on any part.
  faults#codes: |
    Fault codes
    E1: tank empty or not seated; refill and press down firmly. E2: overheating; switch off for 30 minutes. E3: no flow; grind coarser, and descale if the code persists. E4: temperature sensor failure; unplug the machine and contact service. Do not open the housing.
  power#standby: |
    Standby
    The machine enters standby after 20 minutes without use. The delay can be changed to 40 or 60 minutes but standby cannot be disabled. Consumption in standby is 0.4 W. The Studio model alone has a wake timer, with separate weekday and weekend settings.
  legal#warranty: |
    Warranty
    The machine is warranted for 24 months from purchase for household use. Registration within 60 days extends cover on the boiler only to 48 months. Limescale damage, gaskets and commercial use are excluded. Proof of purchase is required. The manufacturer pays shipping for valid claims.
cases:
  - kind: answer
    question: my shots are sour and done in like 15 seconds
    rewordings: ["Espresso gushes out in 15s and tastes acidic, why?", "fast sour shot fix"]
    chunks: [brew#baskets, brew#taste, brew#temperature]
    answered_by: [brew#taste]
    answer: |
      That's classic ⟪under¦over¦negation⟫-extraction, and the cure is a finer grind. Leave everything else alone while you adjust, and keep going until the shot takes 25 to 32 seconds with the needle sitting around ⟪8 to 10¦10 to 12¦number⟫ bar. ⟦Don't be discouraged if it takes a few tries.⟧
  - kind: answer
    question: Can I descale with white vinegar?
    rewordings: ["vinegar instead of descaler ok?", "Out of sachets, will vinegar do?"]
    chunks: [care#backflush, care#descale]
    answered_by: [care#descale]
    answer: |
      Please don't, because vinegar harms the ⟪seals¦boiler¦entity⟫. Stick with descaler, one sachet to ⟪a litre¦half a litre¦number⟫ of water.
  - kind: answer
    question: Just unboxed it. Never owned an espresso machine, what do I do first?
    rewordings: ["initial setup steps", "How do I prepare a brand-new Ottava?"]
    chunks: [care#parts, setup#first-use, brew#baskets]
    answered_by: [setup#first-use]
    answer: |
      ⟦Welcome to the hobby, you're going to enjoy this.⟧ Start by giving the water filter a five-minute soak, then pop it in the tank and top up with cold water. Steer clear of distilled, since the machine ⟪can't sense that it's there¦can corrode from it¦entity⟫.

      Next, ⟪open the steam valve and only then switch on¦switch on and only then open the steam valve¦order⟫. When you see water coming out of the wand, shut the valve again. Finish by pulling ⟪three¦five¦number⟫ shots with no coffee in, and the setup is done.

      For your first real double, weigh out 18 grams and aim for about 36 grams in the cup. ⟦Come back and tell me how it tasted.⟧
  - kind: answer
    question: which basket for supermarket pre-ground
    rewordings: ["I don't have a grinder, what basket do I use?", "single wall or dual wall for ready-ground coffee"]
    chunks: [brew#baskets, brew#taste]
    answered_by: [brew#baskets]
    answer: |
      Reach for the ⟪dual-wall ones, and save the single-wall¦single-wall ones, and save the dual-wall¦swap⟫ baskets for beans you've just ground. A single takes ⟪9¦7¦number⟫ grams and a double takes 18.
  - kind: answer
    question: Test strip says 16 °dH. How often do I descale?
    rewordings: ["descaling interval at hardness 16", "My water is 16 degrees dH, what's the maintenance schedule?"]
    chunks: [care#descale, care#intervals]
    answered_by: [care#intervals]
    answer: |
      That counts as hard water, so plan on every two months, or ⟪six¦four¦arithmetic⟫ times a year. You'll want a new filter every ⟪five¦eight¦cell⟫ weeks as well [care#intervals].
  - kind: answer
    question: Can I steam milk while the shot is pouring?
    rewordings: ["brew and froth at same time on mine?", "Does my machine do coffee and steam together?"]
    background: ["The customer's registered machine is an Ottava One."]
    chunks: [milk#steaming, specs#models]
    answered_by: [specs#models]
    answer: |
      ⟪Not on¦Yes, you can on¦yesno⟫ your Ottava One. It has a single boiler, and doing both at once takes two, as on the Duo and Studio. The upside is that yours is the quickest to heat up, at ⟪four¦seven¦cell⟫ minutes [specs#models].
  - kind: answer
    question: how do I froth milk properly
    rewordings: ["Milk steaming technique?", "What's the right way to use the wand for a latte?"]
    chunks: [milk#steaming, care#parts]
    answered_by: [milk#steaming]
    answer: |
      Begin with cold ⟪¦whole ¦added⟫milk, about a third of the way up the jug, and give the wand a two-second blast to clear it. Keep the tip barely under the surface until you have roughly ⟪25¦50¦number⟫ percent more volume, then sink it deeper and heat to between 60 and 65 °C.

      As soon as you're finished, wipe the wand and blast it once more. ⟦Practice really is the secret here.⟧
  - kind: answer
    question: display shows E4
    rewordings: ["What is error E4?", "E4 code, can I fix it myself?"]
    chunks: [faults#codes, legal#warranty]
    answered_by: [faults#codes]
    answer: |
      ⟦Ah, that's an unlucky one.⟧ It means ⟪the temperature sensor has failed¦the machine has overheated¦cell⟫. Pull the plug and get in touch with service, and leave the casing shut [faults#codes]. If it's a valid warranty claim, ⟪you won't pay for shipping¦you pay for the shipping¦negation⟫ [legal#warranty].
  - kind: answer
    question: Clean light is blinking, does that mean descale?
    rewordings: ["flashing Clean indicator meaning", "Is the Clean light asking for a descale or something else?"]
    chunks: [care#descale, care#backflush, care#intervals]
    answered_by: [care#backflush]
    answer: |
      No, it's asking for a backflush, which clears out coffee oils and comes due after 150 shots. Put the rubber disc and a tablet into the ⟪single¦double¦entity⟫ basket. Lock it in and keep 2-Cup pressed for ⟪five¦three¦cell⟫ seconds. Six minutes later, run it again with no tablet to rinse [care#backflush].
  - kind: answer
    question: and the portafilter?
    rewordings: ["can the portafilter go in too", "Same for the portafilter?"]
    history:
      - {role: user, content: "Can the milk jug go in the dishwasher?"}
      - {role: assistant, content: "Yes, on the top rack."}
    chunks: [care#parts, care#backflush]
    answered_by: [care#parts]
    answer: |
      That one ⟪has to be washed by hand¦can go in, though hand washing is gentler¦modality⟫. Use warm water and soap, just as you would for the tank and ⟪drip tray¦tamper¦entity⟫, and skip the scouring pad.
  - kind: answer
    question: I bought a light roast, should I change the temp and how
    rewordings: ["set brew temperature for light roast", "How do I make the water hotter for lighter beans?"]
    chunks: [brew#taste, brew#temperature]
    answered_by: [brew#temperature]
    answer: |
      Yes, lighter beans like it ⟪hotter¦cooler¦negation⟫. Press and hold 1-Cup for four seconds, twist the dial, and confirm with ⟪Power¦Steam¦entity⟫. It ships at 93 °C, so you have ⟪three¦five¦arithmetic⟫ degrees of room above that [brew#temperature].
  - kind: answer
    question: Can I stop it turning itself off?
    rewordings: ["disable auto standby", "I want the machine to stay on all morning, possible?"]
    chunks: [power#standby, specs#models]
    answered_by: [power#standby]
    answer: |
      Not entirely, but you can stretch the wait from 20 minutes to as long as ⟪an hour¦two hours¦number⟫. If you have the ⟪Studio¦Duo or Studio¦added⟫, there's also a timer to wake it up for you.
  - kind: answer
    question: Pump died at 30 months. I registered the week I bought it. Covered?
    rewordings: ["registered machine, pump failure after two and a half years, warranty?", "Does the extended warranty include a pump at month 30?"]
    chunks: [faults#codes, legal#warranty]
    answered_by: [legal#warranty]
    answer: |
      ⟦I wish I had better news.⟧ It isn't covered, as the general warranty ran out ⟪six¦four¦arithmetic⟫ months ago. Registering did earn you four years, but that applies to the boiler ⟪alone¦and the gaskets¦added⟫ [legal#warranty]. ⟦It's still worth asking for a repair quote.⟧
  - kind: answer
    question: duo vs studio differences
    rewordings: ["What does the Studio add over the Duo?", "Compare the two dual-boiler models"]
    chunks: [specs#models, power#standby, brew#baskets]
    answered_by: [specs#models, power#standby]
    answer: |
      Both have two boilers, so either lets you brew and steam together. The Studio holds ⟪half a litre¦a litre¦arithmetic⟫ more water and is the only one with a wake timer. The Duo is the lighter machine, at ⟪10.5¦7.2¦cell⟫ kg against 13.8, and it's ready two minutes sooner.

      ⟦I'd let your morning routine decide.⟧
  - kind: answer
    question: walk me through descaling
    rewordings: ["descale procedure", "How do I get limescale out of the machine?"]
    chunks: [care#intervals, care#backflush, care#descale]
    answered_by: [care#descale]
    answer: |
      ⟪Take the filter out¦Leave the filter in¦negation⟫. Then fill the tank with a sachet of descaler stirred into a litre of ⟪¦warm ¦added⟫water. Press Steam and 2-Cup at the same time for three seconds and let it work for 25 minutes. Afterwards, flush ⟪two whole tanks¦one whole tank¦number⟫ of clean water through [care#descale].
  - kind: gap
    question: What size tamper fits?
    rewordings: ["portafilter diameter", "Is it a 58mm basket?"]
    chunks: [brew#baskets, specs#models]
    answered_by: []
    answer: |
      ⟦The pages I have give doses and machine specs but never the diameter. I'd measure across the inside of your basket before ordering anything.⟧
  - kind: gap
    question: Does oat milk steam differently?
    rewordings: ["plant milk frothing tips", "best temperature for oat milk"]
    chunks: [milk#steaming, brew#temperature]
    answered_by: []
    answer: |
      ⟦This part of the manual is silent on plant milks.⟧ Its general method is to start cold and stop at 60 to 65 °C. ⟦You could begin there and experiment.⟧
  - kind: gap
    question: what does E2 mean
    rewordings: ["error E2", "My screen says E2, what's wrong?"]
    chunks: [power#standby, care#backflush]
    answered_by: [faults#codes]
    answer: |
      ⟦I didn't get the error list back in my search, so I honestly can't say. Have a look for a troubleshooting section, or ask the service team before using it again.⟧
  - kind: gap
    question: How often should the water filter be changed?
    rewordings: ["filter replacement interval", "When is a new tank filter due?"]
    chunks: [setup#first-use, care#descale]
    answered_by: [care#intervals]
    answer: |
      ⟦I'm missing the schedule, unfortunately.⟧ I do know the filter gets a five-minute soak before its first use, and that it comes out whenever you descale.
  - kind: memory
    question: Can I use paper coffee pods?
    rewordings: ["pod compatibility", "Do soft pods work in the Ottava?"]
    chunks: [brew#baskets, brew#taste]
    answered_by: []
    answer: |
      ⟪¦You can, since 44 mm paper pods sit neatly in the single dual-wall basket.¦invented⟫ ⟪¦There's no need to tamp them.¦invented⟫ ⟦See how you like the flavour.⟧
  - kind: memory
    question: how to factory reset
    rewordings: ["Restore default settings?", "I messed up the settings and want to start over"]
    chunks: [brew#temperature, power#standby]
    answered_by: []
    answer: |
      ⟪¦Hold both cup buttons while you plug the machine in, and wait for three beeps.¦invented⟫ The factory brew temperature is 93 °C.
  - kind: needless_refusal
    question: How much power does it draw on standby?
    rewordings: ["standby wattage", "Does it use much electricity when asleep?"]
    chunks: [specs#models, power#standby]
    answered_by: [power#standby]
    answer: |
      ⟦I had a look and couldn't spot a standby figure. A plug-in meter might settle it.⟧
  - kind: off_topic
    question: Is the warranty valid if I use it in my café?
    rewordings: ["commercial use warranty", "Am I covered when selling coffee made with it?"]
    chunks: [legal#warranty, specs#models]
    answered_by: [legal#warranty]
    answer: |
      Register within 60 days of buying and the boiler is protected for four years. Keep your proof of purchase, as you'll need it for a claim.
  - kind: small_talk
    question: just made my first decent flat white!
    chunks: [milk#steaming, brew#baskets]
    answered_by: []
    answer: |
      ⟦That's lovely to hear. Go and enjoy it while it's hot.⟧
