language: en
about: Guest chat of Otterslade Meadows, an invented lakeside campsite; casual guests and a friendly assistant with short replies
chunks:
  pitches: |
    Pitch prices per night
    | Pitch | Low season | High season | Hook-up | Size |
    |---|---|---|---|---|
    | Meadow grass | £18 | £26 | none | 8 x 8 m |
    | Orchard grass | £23 | £32 | 10 amp | 9 x 9 m |
    | Lakeside hardstanding | £29 | £41 | 16 amp | 10 x 12 m |
    Prices cover two people and one car. Each further adult is £7 a night and each further child aged 3 to 15 is £4. Under-threes stay free. High season is July and August.
  glamping: |
    Ready-made stays
    | Unit | Sleeps | Per night | Heating | Own toilet | Dogs |
    |---|---|---|---|---|---|
    | Bell tent | 4 | £65 | none | no | no |
    | Timber pod | 3 | £78 | electric radiator | no | yes |
    | Shepherd's hut | 2 | £105 | wood stove | yes | no |
    The minimum stay is two nights. Bed linen is supplied in the shepherd's hut only. Towels are not supplied in any unit.
  arrival: |
    Arriving and leaving
    Pitches are available from 13:00 and ready-made units from 15:30. All guests must depart by 11:00. Pitch guests may extend to 17:00 for £8, except on Saturdays. The entrance barrier is locked to vehicles between 22:00 and 07:00. Anyone arriving in that period must leave their vehicle in the outer car park and continue on foot; barrows are provided beside the gate.
  cancelling: |
    A deposit of 25% is taken on booking and the balance is collected 21 days before arrival. Guests who cancel more than 21 days ahead are refunded in full, less a £10 handling fee. From 21 to 7 days ahead, half the total price is returned. Nothing is refunded after that. Poor weather is not grounds for a refund unless the management closes the site.
  dogs: |
    Q: Can we bring the dog?
    A: Up to two dogs are welcome per booking, at £3 per dog per night. Assistance dogs are free. Dogs must be on a lead everywhere except in the fenced paddock behind the barn. They are barred from the swimming beach from May to September and must never be left unattended. There is a warm dog wash by the recycling point.
  fires: |
    Campfires are permitted only in raised fire pits, which reception hires out at £5 a night. They must be extinguished by 23:00. Logs cost £7 a net. Fallen branches are a wildlife habitat and may not be gathered. Disposable barbecues, fireworks and sky lanterns are prohibited. When the red flag flies at reception, only gas stoves may be used.
  washblock: |
    Wash blocks
    - Hot showers are included in the price; no tokens are needed
    - Heron block closes for cleaning 11:00-12:00, Coot block 14:00-15:00
    - Family bathroom with baby bath: Coot block
    - Accessible wet room: Heron block, key from reception
    - Washing machines £4 a load, dryers £2.50, card only
  shop: |
    The Barn Shop opens daily from 08:00 to 18:00. Bread and croissants ordered by 16:00 can be collected the next morning from 08:15. Ice packs are refrozen for 50p each. The shop exchanges butane cylinders but does not stock propane. Lost property is kept behind the till for four weeks.
  lake: |
    Using the lake
    Swimming is allowed inside the yellow buoys from 07:00 until dusk. No lifeguard is on duty at any time, and children under 14 must be accompanied by an adult. Guests may launch their own canoes and paddleboards from the slipway free of charge once staff have inspected them for invasive weed. Engines of any kind, including electric outboards, are banned.
  hire: |
    Hire rates: kayak £12 an hour, paddleboard £15 an hour, rowing boat £18 an hour (seats four). Buoyancy aids are included and compulsory. Bicycles are £16 a day for adults and £9 for children, helmet included. The hire hut opens at 09:30 and the last boat goes out at 16:30.
  quiet: |
    Otterslade is a family site. Quiet hours run from 22:30 to 07:30. Amplified music and generators are not allowed at any hour. Stag and hen parties are not accepted, and other groups of more than six adults need the manager's written approval before booking. Guests disturbed at night should ring the warden using the green phone outside reception.
  odds: |
    Good to know
    Wi-Fi is free but reaches only the barn and its terrace. Electric cars must not be charged from pitch hook-ups; two chargers in the outer car park cost 55p per kWh. The site speed limit is 5 mph. A defibrillator hangs in the reception porch.
  food: |
    Visiting food vans, 17:30 to 20:30, April to September
    Tuesday: Captain Pollock (fish and chips)
    Friday: Ember & Crust (pizza; gluten-free bases on request)
    Saturday: Little Tiffin (curry; all vegan)
    Vans park beside the barn. Takeaway drivers may deliver to the barrier but not to pitches.
  visitors: |
    Q: Can friends pop in for the day?
    A: Yes. Day visitors sign in at reception, pay £4 each and leave by 21:00. Their cars stay in the outer car park.
    Q: May we put up a second tent?
    A: One pup tent for children is free if it fits within the pitch. Gazebos cost £3 a night.
  travel: |
    Do not follow satnav down Withy Lane, which has a ford and a 2.4 m bridge. Caravans and motorhomes should approach by Tollbar Road. The 47 bus from Marlbeck station stops at the gate hourly, Monday to Saturday; there is no Sunday service. Guests who arrive on foot or by bicycle receive 20% off Meadow pitches.
  fishing: |
    Fishing is from the east bank only, with a day ticket from reception (£9 adults, £4 under-16s). Hooks must be barbless and all fish returned to the water. Night fishing is not permitted.
  kids: |
    The Otter Club runs on weekday mornings in the school summer holidays, 10:00 to 12:00, for ages 5 to 11. Sessions cost £6 and have to be booked by the evening before. The playground shuts at 20:00. A free bat walk leaves the barn at sunset on Wednesdays.
  waste: |
    Chemical toilets are emptied at the disposal point behind Heron block, never in the ordinary toilets. Only formaldehyde-free fluid may be used, because the site drains to a reed bed. Drinking water taps are marked in blue. Glass should go in the bottle bank between 09:00 and 20:00.
cases:
  - kind: answer
    question: do i need coins for the showers
    rewordings: ["Are showers extra?", "shower tokens needed or nah"]
    chunks: [washblock, shop]
    answered_by: [washblock]
    answer: |
      ⟪Nope, no coins needed¦Yep, bring some coins¦yesno⟫. Hot showers are included in the price⟪¦ for the first five minutes¦condition⟫ 🚿
  - kind: answer
    question: how much for 3 nights on orchard in august, 2 adults and a 7 year old
    rewordings: ["August price, Orchard pitch, three nights, couple plus a child of seven", "what would me, my wife and our kid (7) pay for three august nights in the orchard"]
    chunks: [glamping, pitches, cancelling]
    answered_by: [pitches]
    answer: |
      That comes to **⟪£108¦£118¦arithmetic⟫**: £32 a night for the pitch plus £4 a night for your child. ⟪One car is¦Two cars are¦number⟫ included. ⟦Shall I talk you through the deposit?⟧
  - kind: answer
    question: can we use one of those throwaway bbqs
    rewordings: ["Are disposable barbecues OK?", "bringing a foil tray bbq, allowed?"]
    chunks: [fires]
    answered_by: [fires]
    answer: |
      Not here, ⟦I'm afraid⟧. You can rent a raised fire pit from ⟪reception¦the hire hut¦entity⟫ for a fiver ⟪a night¦a week¦unit⟫ instead.
  - kind: answer
    question: stuck in traffic, wont be there til like 11pm. can we still get in??
    rewordings: ["What happens if we turn up at 23:00?", "arriving an hour before midnight, is the gate shut"]
    chunks: [quiet, arrival, travel]
    answered_by: [arrival]
    answer: |
      ⟦Oh no, what a slog!⟧ You can, just not by car, as the barrier locks at ⟪10 pm¦9 pm¦number⟫. Park in the outer car park and walk in. There are ⟪barrows¦electric buggies¦entity⟫ by the gate for your gear. Quiet hours will have started by then, ⟦so go easy with the mallet. Drive safe!⟧
  - kind: answer
    question: which glamping thing takes dogs
    rewordings: ["Which of the ready-made units is dog friendly?", "pod, hut or bell tent if we have a spaniel"]
    chunks: [glamping, dogs]
    answered_by: [glamping]
    answer: |
      Only the ⟪timber pod¦shepherd's hut¦cell⟫ [1]. It's ⟪£3¦£6¦number⟫ a night for each dog [2]. ⟦The guest info doesn't say whether bowls or a dog bed are provided.⟧
  - kind: answer
    question: wheres the wifi work
    rewordings: ["Where on site can I get online?", "wifi coverage area"]
    chunks: [shop, odds]
    answered_by: [odds]
    answer: |
      Just in ⟪the barn¦the wash blocks¦entity⟫ and out on the terrace, and it's ⟪free¦£2 a day¦number⟫. ⟦I've got nothing on speeds, mind.⟧
  - kind: answer
    question: we have to cancel, trip's in 10 days and we paid £180. what do we get back
    rewordings: ["Refund on a £180 booking cancelled ten days before arrival?", "pulling out 10 days ahead, total was 180 quid, how much comes back"]
    chunks: [cancelling, arrival]
    answered_by: [cancelling]
    answer: |
      ⟦Sorry you can't make it.⟧ You'd get ⟪£90¦£135¦arithmetic⟫ back. ⟦Don't sit on it too long⟧: with under ⟪a week¦three days¦number⟫ to go, there's no refund at all.
  - kind: answer
    question: can i bring my own paddleboard
    rewordings: ["Is launching my own SUP allowed?", "got my own board, ok to take it on the lake?"]
    chunks: [hire, lake, fishing]
    answered_by: [lake]
    answer: |
      Yes, and launching from the slipway ⟪costs nothing¦costs £15¦number⟫ 🏄 Staff have to check it for invasive weed ⟪before you go out¦after you come back in¦order⟫. ⟦Anything else you're wondering about the lake?⟧
  - kind: answer
    question: whats the deal with campfires
    rewordings: ["Can you run me through the fire rules?", "campfire dos and donts"]
    chunks: [quiet, fires]
    answered_by: [fires]
    answer: |
      ⟦Here's the short version 🔥⟧

      - Fires go in a **raised pit** only (£5 a night from reception)
      - Logs are £7 a net, and you ⟪can't¦can also¦negation⟫ collect fallen wood
      - Everything out by 11 pm
      - Red flag up at reception? Then it's ⟪gas stoves only¦gas stoves and charcoal only¦added⟫

      ⟦Don't forget the marshmallows!⟧
  - kind: answer
    question: any food vans at the weekend? fri to sun
    rewordings: ["Which food trucks come Friday to Sunday?", "here friday till sunday, what vans are on"]
    chunks: [food, shop]
    answered_by: [food]
    answer: |
      From April to September there are two. ⟪Friday is pizza and Saturday is curry¦Friday is curry and Saturday is pizza¦swap⟫, with no van on the Sunday schedule. You'll find them next to the barn from 5:30 to ⟪8:30¦9:30¦number⟫ pm. Little Tiffin is entirely vegan, and Ember & Crust does gluten-free bases if you ask. ⟦Their prices aren't in my notes, so you'd have to check those on the night.⟧
  - kind: answer
    question: towing a caravan, which way should i come in
    rewordings: ["Best approach road with a caravan?", "route to the site for a tourer"]
    chunks: [travel, arrival, pitches, waste]
    answered_by: [travel]
    answer: |
      Take **⟪Tollbar Road¦Marlbeck Road¦entity⟫**. Ignore the satnav if it suggests Withy Lane, which has a ford and a ⟪2.4 m¦3.4 m¦number⟫ bridge. ⟦What time are you hoping to get here?⟧
  - kind: answer
    question: can i plug my ev into the pitch socket overnight
    rewordings: ["May I charge an electric car from my hook-up?", "trickle charging the car at the tent ok?"]
    chunks: [pitches, odds]
    answered_by: [odds]
    answer: |
      ⟪No, that's not allowed¦Yes, that's allowed¦yesno⟫. There are two ⟪¦rapid ¦added⟫chargers in the outer car park at 55p per kWh.
  - kind: answer
    question: first time in the bell tent, do we need to bring bedding and will it be warm
    rewordings: ["Does the bell tent have linen and heating?", "bell tent: sheets provided? any heater?"]
    chunks: [arrival, glamping]
    answered_by: [glamping]
    answer: |
      ⟦Ooh, exciting!⟧ Do bring your own bedding, because only the ⟪shepherd's hut¦timber pod¦entity⟫ comes with linen. Pack towels too. The bell tent has ⟪no heating¦a wood stove¦cell⟫, ⟦so a few extra layers never hurt⟧. It's yours from 3:30 pm on arrival day. ⟦Fancy a packing list?⟧
  - kind: answer
    question: what time does the shop shut
    rewordings: ["Barn Shop closing time?", "how late can i nip to the shop"]
    chunks: [shop, food]
    answered_by: [shop]
    answer: |
      ⟪6 pm¦8 pm¦number⟫, ⟪every day¦every day except Sunday¦condition⟫.
  - kind: answer
    question: any way to hang about a bit longer?
    rewordings: ["Can we leave our pitch later than that?", "ugh thats early, can we push it"]
    history: [{role: user, content: "we're on a grass pitch, when do we have to be off on sunday"}, {role: assistant, content: "By 11 am."}]
    chunks: [arrival, visitors]
    answered_by: [arrival]
    answer: |
      ⟦Sure!⟧ For ⟪£8¦£18¦number⟫ you can keep the pitch until 5 pm. ⟪Saturday¦Friday¦entity⟫ is the only day that's not offered, so Sunday's fine.
  - kind: answer
    question: anywhere he can have a proper run?
    rewordings: ["Is there an off-lead area?", "where can i let him loose"]
    history: [{role: user, content: "ok to bring our collie?"}, {role: assistant, content: "Of course, dogs are welcome at £3 a night."}]
    chunks: [lake, dogs]
    answered_by: [dogs]
    answer: |
      The fenced paddock behind ⟪the barn¦reception¦entity⟫ 🐕 Everywhere else, the lead ⟪has to stay on¦is recommended but optional¦modality⟫. ⟦Want to know where to wash him down afterwards?⟧
  - kind: answer
    question: and two of them for a couple of hours?
    rewordings: ["What's the total for two kayaks for two hours?", "so 2 of those, 2 hrs, whats the damage"]
    history: [{role: user, content: "do you rent kayaks"}, {role: assistant, content: "We do, from the hire hut."}]
    chunks: [hire, lake]
    answered_by: [hire]
    answer: |
      ⟪£48¦£24¦arithmetic⟫ all in, buoyancy aids ⟪¦and wetsuits ¦added⟫included. ⟦I can't see whether you're able to reserve ahead.⟧
  - kind: answer
    question: what if it just chucks it down all week
    rewordings: ["Do we get our money back for rain?", "and if the forecast is grim?"]
    history: [{role: user, content: "can i get a refund if i cancel 2 days before"}, {role: assistant, content: "No, nothing is refunded that close to arrival."}]
    chunks: [cancelling]
    answered_by: [cancelling]
    answer: |
      Rain alone ⟪won't¦will¦negation⟫ get you your money back. Weather only counts if ⟪we close the site¦there's an official storm warning¦condition⟫.
  - kind: answer
    question: theyre still at it, who do i tell
    rewordings: ["How do I report noisy neighbours at night?", "its midnight and they wont stop, help"]
    history: [{role: user, content: "are people allowed speakers? next tent is blasting music"}, {role: assistant, content: "No, amplified music isn't allowed at any time."}]
    chunks: [odds, quiet, visitors]
    answered_by: [quiet]
    answer: |
      ⟦Ugh, sorry about that.⟧ Call the warden from the green phone outside ⟪reception¦Coot block¦entity⟫.⟪¦ Someone will be at your pitch within ten minutes.¦invented⟫ ⟦Message me again if you get no joy.⟧
  - kind: answer
    question: would my two be old enough? 4 and 8
    rewordings: ["Can a four-year-old and an eight-year-old both join?", "mine are 4 and 8, ok for that?"]
    history: [{role: user, content: "anything on for kids in the summer hols"}, {role: assistant, content: "Yes, there's the Otter Club on weekday mornings."}]
    chunks: [kids, lake]
    answered_by: [kids]
    answer: |
      Your eight-year-old is, but the little one's a year short, as it's for ages 5 to ⟪11¦14¦number⟫. Sessions run from 10 till noon and cost £6. You ⟪need to book by the evening before¦can book on the morning itself¦condition⟫. There's also a free bat walk at sunset on Wednesdays 🦇 ⟦Which days are you with us?⟧
  - kind: answer
    question: same on sundays?
    rewordings: ["Does that bus run on a Sunday?", "we'd be coming sunday tho, still ok?"]
    history: [{role: user, content: "can we get to you from the station without a car"}, {role: assistant, content: "Yes, the 47 bus stops right at our gate."}]
    chunks: [arrival, travel]
    answered_by: [travel]
    answer: |
      ⟪No, the 47 doesn't run on Sundays¦Yes, the 47 runs on Sundays too¦yesno⟫. It's ⟪hourly¦half-hourly¦number⟫ from Monday to Saturday [2]. ⟦Fares aren't covered in what I have. Could you travel a day earlier?⟧
  - kind: answer
    question: nice, can we cook what we get?
    rewordings: ["Are we allowed to keep our catch?", "ok to have one for tea?"]
    history: [{role: user, content: "is fishing allowed"}, {role: assistant, content: "Yes, with a day ticket from reception."}]
    chunks: [fires, fishing]
    answered_by: [fishing]
    answer: |
      No, every fish ⟪¦under 30 cm ¦condition⟫has to go back in the water. Use barbless hooks and stick to the ⟪east¦west¦entity⟫ bank. ⟦Happy to suggest other dinner plans if you like!⟧
  - kind: gap
    question: how much is the washing machine
    rewordings: ["What does a load of laundry cost?", "price to do a wash"]
    chunks: [shop, waste]
    answered_by: [washblock]
    answer: |
      ⟦I don't have laundry prices to hand, sorry.⟧
  - kind: gap
    question: how deep is the swimming bit
    rewordings: ["What's the water depth inside the buoys?", "can you stand up in the swim area"]
    chunks: [lake, hire]
    answered_by: []
    answer: |
      Swimming is inside the yellow buoys, there's no lifeguard, and under-14s need an adult with them. ⟦How deep it gets isn't mentioned anywhere I can see, though.⟧
  - kind: gap
    question: can i fly my drone
    rewordings: ["Are drones permitted on site?", "ok to get some aerial shots with a quadcopter"]
    chunks: [quiet, odds, fires]
    answered_by: []
    answer: |
      ⟦You've stumped me there! Not a peep about drones in my notes. Want a hand wording a message to the team?⟧
  - kind: gap
    question: what does it cost if my parents visit for the afternoon
    rewordings: ["Is there a fee for day visitors?", "mum and dad popping by for a few hours, do they pay"]
    chunks: [pitches, arrival]
    answered_by: [visitors]
    answer: |
      ⟦That's one for the folks at reception, as the prices I'm looking at don't cover day guests.⟧
  - kind: gap
    question: are you open over christmas
    rewordings: ["Can we camp on 25 December?", "xmas week, open or closed"]
    chunks: [pitches, food]
    answered_by: []
    answer: |
      ⟦I couldn't find our opening dates, so I'd rather not guess.⟧ December would count as low season, since high season is July and August. ⟦Do check with the office before making plans 🎄⟧
  - kind: gap
    question: and the chunky electric ones?
    rewordings: ["Do you hire out e-bikes as well?", "any with a motor?"]
    history: [{role: user, content: "how much are bikes"}, {role: assistant, content: "£16 a day for adults and £9 for children."}]
    chunks: [hire, travel]
    answered_by: []
    answer: |
      ⟦Hmm, the rate list is silent on e-bikes.⟧ The hire hut opens at 9:30, ⟦so you could ask there⟧.
  - kind: gap
    question: where do i dump it when its full
    rewordings: ["Where is the chemical toilet disposal point?", "and emptying the thing?"]
    history: [{role: user, content: "our van has a cassette loo, are we still allowed to use your showers"}, {role: assistant, content: "Yes, hot showers are included in the price."}]
    chunks: [washblock, odds]
    answered_by: [waste]
    answer: |
      ⟦Wish I could point you to it, but I'm drawing a blank on where cassettes get emptied. Grab a member of staff and ask.⟧
  - kind: memory
    question: is there a pub in walking distance
    rewordings: ["Nearest pub on foot?", "anywhere close for a pint"]
    chunks: [food, travel]
    answered_by: []
    answer: |
      ⟪¦Yes, the Drover's Rest is a 15-minute stroll along the lake path.¦invented⟫ ⟦Cheers! 🍻⟧
  - kind: memory
    question: what fish are in the lake
    rewordings: ["Which species can I catch?", "whats the lake stocked with"]
    chunks: [fishing, lake]
    answered_by: []
    answer: |
      ⟪¦Mostly carp, tench and roach, with the odd pike.¦invented⟫ An adult day ticket is £9 from reception.
  - kind: memory
    question: do the wash blocks have hairdryers
    rewordings: ["Are hairdryers provided?", "should i pack a hairdryer or do u have them"]
    chunks: [washblock]
    answered_by: []
    answer: |
      ⟪¦Both blocks have free hairdryers next to the mirrors.¦invented⟫ ⟦Need anything else for your packing list?⟧
  - kind: needless_refusal
    question: can u freeze my cool box blocks
    rewordings: ["Is there somewhere to refreeze ice packs?", "ice packs have gone warm, can you help"]
    chunks: [odds, shop]
    answered_by: [shop]
    answer: |
      ⟦Sorry, I can't find anything about that. Try asking when you check in!⟧
  - kind: needless_refusal
    question: do you take hen dos
    rewordings: ["Can I book for a hen party?", "planning my sisters hen weekend, can we come to you"]
    chunks: [quiet, pitches, visitors]
    answered_by: [quiet]
    answer: |
      ⟦Sounds fun! Unfortunately our policy on that isn't something I have information about.⟧
  - kind: small_talk
    question: tent's up and the kettle's on, bliss
    rewordings: ["All pitched and having a cuppa!", "finally set up, feet up now"]
    chunks: [fires, shop]
    answered_by: []
    answer: |
      ⟦That's the best bit. Enjoy! ☕⟧
  - kind: small_talk
    question: ta, youve been a star
    rewordings: ["Thanks so much for the help.", "cheers thats everything"]
    chunks: [arrival]
    answered_by: []
    answer: |
      ⟦Aw, any time! Give me a shout if something else crops up.⟧
