language: en
about: Passenger chat of Skerrow Ferries, an invented island ferry line; a breezy, chatty assistant with a taste for emoji and sea talk
chunks:
  fares: |
    Single fares from Port Averil
    | Destination | Adult | Child (5-15) | Car | Motorcycle |
    |---|---|---|---|---|
    | Tolsay | £9 | £4 | £28 | £12 |
    | Great Hessa | £16 | £8 | £47 | £21 |
    | Orrin Head | £38 | £19 | £95 | £44 |
    Vehicle fares do not include the driver. Children under 5 travel free. A return costs twice the single fare.
  timetable: |
    Summer timetable, 1 April to 30 September
    | Destination | Vessel | Leaves Port Averil | Crossing time | Days |
    |---|---|---|---|---|
    | Tolsay | MV Dunlin | 07:15, 11:15, 17:45 | 40 minutes | daily |
    | Great Hessa | MV Fulmar | 08:30, 14:20 | 1 hour 50 minutes | Monday to Saturday |
    | Orrin Head | MV Solan | 21:30 | 9 hours | Tuesday and Friday |
  checkin: |
    Check-in closes 45 minutes before departure for vehicles and 20 minutes before departure for foot passengers. Space that is unclaimed at closing is released to the standby queue. Passengers aged 18 and over must present photo identification on the Orrin Head route; none is required on other routes.
  tickets: |
    Ticket conditions
    Standard tickets are non-refundable. They may be amended up to 24 hours before departure for a fee of £10 per booking. Flexi tickets may be amended without charge until check-in closes and are refunded in full if cancelled at least 48 hours before departure. Amendments are made under My Trips on the website. Tickets of either type cannot be transferred to another person.
  weather: |
    Disruption
    The decision to sail rests with the master of the vessel. An amber notice means that a sailing is under review; a red notice means that it has been cancelled. Notices are sent by text message to the number on the booking.

    Where Skerrow Ferries cancels a sailing, passengers may choose between a place on the next sailing with space and a full refund, regardless of ticket type. Refunds reach the original payment card within seven working days. Accommodation costs are not reimbursed when the cause is weather. When the cause is a technical fault, they are reimbursed up to £80 per person per night on production of receipts.
  pets: |
    Q: Can I bring my dog?
    A: Yes. Dogs travel free, up to two per booking. They must be kept on a lead and are permitted on the outside decks and in the aft lounge. They are not permitted in the cafe or in cabins. Assistance dogs are admitted to all passenger areas.
  cabins: |
    Cabins are offered on MV Solan only. An inside cabin sleeps two and costs £60 per crossing. A sea-view cabin sleeps four and costs £105 per crossing. Both have a shower and bed linen. Passengers without a cabin may use a reclining seat at no charge. Cabins must be vacated 30 minutes before arrival.
  onboard: |
    Good to know
    Wi-Fi is free on MV Fulmar and MV Solan; MV Dunlin has none. The cafes accept cards only. Smoking and vaping are confined to the marked area on the stern deck. Baby-changing tables are provided on every vessel.
  cardeck: |
    The vehicle deck is locked while the vessel is at sea and no passenger may remain in or return to a vehicle. Drivers must apply the handbrake and disable the alarm. Electric vehicles are carried at the normal fare but may not be charged on board.
  dangerous: |
    Restricted goods
    - Camping gas: up to two cylinders per vehicle, valves closed, declared at check-in
    - Petrol cans: prohibited, whether full or empty
    - Diving cylinders: accepted if declared at booking
    - Fireworks: prohibited
  bikes: Bicycles are carried free but a space must be reserved, as each sailing takes only 12. E-bikes are accepted provided that the battery stays attached. Kayaks cost £7 each way. Foot passengers may bring three bags each.
  access: |
    Assisted travel
    Assistance should be requested at least 48 hours before departure by calling the Harbour Desk. MV Fulmar and MV Solan have lifts from the vehicle deck. MV Dunlin has no lift, but has a step-free lounge at boarding level. Wheelchairs are lent without charge at every terminal. One carer travels free with each disabled passenger.
  islander: |
    The Islander Card is available to people whose main home is on Tolsay or Great Hessa. It costs £15 a year and gives 40% off passenger fares and 25% off vehicle fares. Owners of second homes are not eligible. To apply, upload a council tax bill and a photograph; the card is posted within ten days.
  terminal: |
    Port Averil terminal
    Parking costs £6 per day and cannot be reserved. Bus 14 runs from the railway station every half hour. The waiting room opens at 06:00. There are no luggage lockers.
  minors: |
    Q: Can children travel alone?
    A: Children under 12 must be accompanied by an adult. Those aged 12 to 15 may travel alone to Tolsay or Great Hessa with a consent form signed by a parent. Nobody under 16 may travel alone to Orrin Head.
  lost: Items found on board are taken to the Harbour Desk at Port Averil and kept for 28 days. Collection is free. Items can be posted for £8. Food is disposed of on the day.
  groups: Parties of 12 or more foot passengers receive 15% off. A deposit of £50 secures the booking, and the balance is due 14 days before travel.
  contact: The Harbour Desk answers calls from 07:00 to 19:00 every day. Complaints are answered within 15 working days. Gift vouchers are valid for 18 months.
cases:
  - kind: answer
    question: how long is the boat to Tolsay
    rewordings: ["Tolsay crossing time", "How much time will I spend at sea going to Tolsay?"]
    chunks: [timetable]
    answered_by: [timetable]
    answer: |
      Just ⟪40¦25¦number⟫ minutes, aboard ⟪MV Dunlin¦MV Fulmar¦cell⟫. ⛴️
  - kind: answer
    question: What's the one-way total to Great Hessa for two adults, a 9 year old and our car?
    rewordings: ["single to Great Hessa, car + 2 adults + child aged 9", "How much do a couple, their nine-year-old and a car pay for one crossing to Great Hessa?"]
    chunks: [timetable, fares]
    answered_by: [fares]
    answer: |
      ⟦Let's tot it up!⟧ It comes to **⟪£87¦£79¦arithmetic⟫**: £32 for the grown-ups, £8 for your child and ⟪£47 for the car¦£47 for the car, parking at the terminal included¦added⟫. ⟦Shall I price the trip home too?⟧
  - kind: answer
    question: Can I get to Great Hessa on a Sunday in July?
    rewordings: ["july sunday sailing great hessa", "Does the Great Hessa ferry run on Sundays in summer?"]
    chunks: [fares, timetable, checkin]
    answered_by: [timetable]
    answer: |
      ⟪Sadly not, that boat takes Sundays off¦Yes, that boat does Sundays as well¦yesno⟫. Monday to Saturday you can leave Port Averil at 08:30 or ⟪14:20¦17:45¦cell⟫. ⟦Could a Saturday work for you?⟧
  - kind: answer
    question: Are dogs allowed on the ferry?
    rewordings: ["taking my spaniel on board", "Can our dog come along on the crossing?"]
    chunks: [pets, onboard]
    answered_by: [pets]
    answer: |
      They are, and up to ⟪two¦three¦number⟫ per booking sail for free 🐾 Keep the lead on and stick to the open decks or the ⟪aft lounge¦cafe¦entity⟫. ⟦My notes don't mention water bowls, so maybe pack one.⟧
  - kind: answer
    question: You cancelled my sailing because of the storm. What are my options, and will you pay for a hotel?
    rewordings: ["ferry called off for bad weather, refund and hotel?", "What am I entitled to after a weather cancellation, including somewhere to stay?"]
    chunks: [weather, tickets, contact]
    answered_by: [weather]
    answer: |
      ⟦Oh, what rotten luck.⟧ ⟪Whatever ticket you hold¦As long as you hold a Flexi ticket¦condition⟫, you get to pick:

      - **Sail later**, on the next departure that has room
      - **Take a full refund**, back on the card you paid with inside seven working days

      The hotel is on you, I'm afraid. We cover up to £80 a head per night after a technical fault, but not for weather.⟪¦ You can collect a £10 meal voucher at the terminal, though.¦invented⟫

      ⟦Which way are you leaning?⟧
  - kind: answer
    question: Can I pay cash in the cafe?
    rewordings: ["cafe payment methods", "Do they take notes and coins for food on board?"]
    chunks: [onboard, terminal]
    answered_by: [onboard]
    answer: |
      ⟪Nope, cards only¦Yep, cash or card¦yesno⟫.⟪¦ There's a £3 minimum spend.¦invented⟫
  - kind: answer
    question: I'm driving onto the 08:30 to Great Hessa. What's the latest I can check in?
    rewordings: ["car check-in deadline for 08:30 sailing", "By what time must a vehicle be checked in for the half past eight boat?"]
    chunks: [checkin, timetable]
    answered_by: [checkin]
    answer: |
      **⟪07:45¦08:10¦arithmetic⟫** is your cut-off. Any later and your spot ⟪goes to the standby queue¦is moved to the next sailing¦entity⟫ [1].
  - kind: answer
    question: We're taking the campervan. Are gas bottles and a spare can of petrol ok?
    rewordings: ["camping gas and jerry can rules", "May I carry gas cylinders and a petrol can in my van?"]
    chunks: [cardeck, dangerous]
    answered_by: [dangerous]
    answer: |
      ⟦Half good news!⟧ Camping gas is fine, two cylinders at most per ⟪vehicle¦passenger¦unit⟫, so long as you shut the valves and tell us at check-in. The petrol can has to stay ashore, ⟪even if it's empty¦unless it's empty¦condition⟫. ⟦Anything else in the van you're unsure about?⟧
  - kind: answer
    question: What are the sleeping options on the night boat to Orrin Head?
    rewordings: ["orrin head cabins and seats", "Where can I sleep on the Orrin Head crossing?"]
    chunks: [timetable, cabins, fares]
    answered_by: [cabins]
    answer: |
      You've got three ways to snooze through the nine hours on MV Solan 🌙

      1. **Reclining seat**: costs nothing extra
      2. **Inside cabin**: sleeps two, £60 a crossing
      3. **Sea-view cabin**: sleeps ⟪four¦six¦number⟫, £105 a crossing

      Both cabins come with a shower and bedding⟪¦, plus breakfast at your door¦added⟫, and you need to be out half an hour before we dock. ⟦I haven't got anything on whether there are plug sockets by the beds. Tell me how many you are and I'll help you choose.⟧
  - kind: answer
    question: Is there a charge for bicycles?
    rewordings: ["bike fare", "What do I pay to bring my bike across?"]
    chunks: [fares, bikes]
    answered_by: [bikes]
    answer: |
      Not a penny! 🚲 You ⟪do have to¦don't have to¦negation⟫ reserve a space, and each sailing fits only ⟪a dozen¦twenty¦number⟫. ⟦Where they're stowed on board isn't something my info covers.⟧
  - kind: answer
    question: My dad uses a wheelchair and we're going to Tolsay. How does that work?
    rewordings: ["wheelchair access tolsay ferry", "What help is there for a disabled passenger on the Tolsay route?"]
    chunks: [access, timetable, contact]
    answered_by: [access]
    answer: |
      ⟦We'd love to have him aboard.⟧ The Tolsay boat is MV Dunlin, which has ⟪no lift but does have¦a lift as well as¦negation⟫ a step-free lounge on the level where you board [1][2]. To line up assistance, ring the Harbour Desk at least ⟪two days¦two hours¦unit⟫ ahead; they pick up from 7 am to 7 pm daily [1][3]. And one carer can sail with him for free [1].
  - kind: answer
    question: I own a holiday cottage on Tolsay, do I qualify for the Islander Card?
    rewordings: ["islander card second home", "Can holiday-home owners get the residents' discount?"]
    chunks: [islander, fares]
    answered_by: [islander]
    answer: |
      Not with a holiday place, ⟦sorry⟧. It's kept for folk whose main home is on Tolsay or ⟪Great Hessa¦Orrin Head¦entity⟫⟪¦ and who have lived there at least a year¦condition⟫.
  - kind: answer
    question: How much to park at Port Averil for five days?
    rewordings: ["5 days terminal parking cost", "What will I pay to leave the car at the port for five days?"]
    chunks: [terminal]
    answered_by: [terminal]
    answer: |
      ⟪£30¦£36¦arithmetic⟫, at £6 a day. Spaces ⟪can't be booked ahead¦can be booked ahead¦negation⟫. ⟦I can't see a word about a height barrier, in case your car's a tall one.⟧
  - kind: answer
    question: Left my jacket on the ferry yesterday, how do I get it back?
    rewordings: ["lost property collection", "I forgot a coat on board. Where would it be now?"]
    chunks: [contact, lost]
    answered_by: [lost]
    answer: |
      ⟦Fingers crossed!⟧ If it's been found, it goes to the Harbour Desk in Port Averil and waits there for ⟪four weeks¦four months¦unit⟫. ⟪Picking it up is free, or we'll post it for £8¦Picking it up is £8, or we'll post it for free¦swap⟫. ⟦Want the desk's phone hours?⟧
  - kind: answer
    question: and if we ditch the motor?
    rewordings: ["what about walking on", "And without the car?"]
    history:
      - {role: user, content: "When does check-in close if we bring the car?"}
      - {role: assistant, content: "45 minutes before departure."}
    chunks: [checkin, terminal]
    answered_by: [checkin]
    answer: |
      Then you can cut it finer: check-in shuts ⟪20¦10¦number⟫ minutes before we cast off.⟪¦ Just tap your ticket at the self-service gate.¦invented⟫
  - kind: answer
    question: ugh I got the other kind
    rewordings: ["mine's the normal one though", "And if it isn't Flexi?"]
    history:
      - {role: user, content: "Can I move my crossing to another day?"}
      - {role: assistant, content: "With a Flexi ticket you can, free of charge, right up until check-in closes."}
    chunks: [weather, tickets]
    answered_by: [tickets]
    answer: |
      ⟦All is not lost!⟧ A Standard ticket can still be moved for £10 ⟪per booking¦per passenger¦unit⟫, as long as you do it at least ⟪24¦48¦number⟫ hours before departure. You'll find it under My Trips. ⟦What day did you have in mind?⟧
  - kind: answer
    question: can he bunk with us tho
    rewordings: ["so he sleeps in our room?", "Is he OK in there with us overnight?"]
    history:
      - {role: user, content: "We've booked a cabin to Orrin Head. Does our pet labrador need a ticket?"}
      - {role: assistant, content: "No, dogs travel free."}
    chunks: [cabins, pets]
    answered_by: [pets]
    answer: |
      ⟪Afraid not, cabins are out of bounds for pet dogs¦He can, pet dogs are welcome in cabins¦yesno⟫. He can settle in the aft lounge on his lead⟪¦, or in one of our heated kennels¦added⟫. 🐶
  - kind: answer
    question: could I just nap in it on the way over
    rewordings: ["ok to stay put in the driver's seat?", "Do I have to get out once we're moving?"]
    history: [{role: user, content: "Do you take electric cars?"}, {role: assistant, content: "We do, at the normal fare."}]
    chunks: [cardeck]
    answered_by: [cardeck]
    answer: |
      ⟦Tempting, I know.⟧ But everyone ⟪has to¦is encouraged to¦modality⟫ leave their car, and the deck is locked at sea. Before you go, put the handbrake on and switch the alarm ⟪off¦on¦negation⟫.
  - kind: answer
    question: what about her brother, he's 13
    rewordings: ["and a 13yo?", "Would it be different for my thirteen-year-old?"]
    history:
      - {role: user, content: "Can my 10 year old go to Tolsay by herself?"}
      - {role: assistant, content: "No, under-12s need an adult with them."}
    chunks: [minors, fares, checkin]
    answered_by: [minors]
    answer: |
      He can sail solo to Tolsay with a consent form signed by ⟪a parent¦a parent or teacher¦added⟫. The same goes for Great Hessa, but for Orrin Head he'd have to wait until he's ⟪16¦18¦number⟫. ⟦Give me a shout if you'd like his fare.⟧
  - kind: answer
    question: it's gone orange, should I panic
    rewordings: ["just got an amber one, is it off?", "What does the orangey one mean for us?"]
    history:
      - {role: user, content: "How will I hear if the wind affects my trip?"}
      - {role: assistant, content: "We text a notice to the number on your booking."}
    chunks: [weather, timetable]
    answered_by: [weather]
    answer: |
      ⟦Deep breath!⟧ ⟪Amber only means the sailing is being looked at; red means it's off¦Amber means the sailing is off; red only means it's being looked at¦swap⟫. The final call belongs to the ⟪ship's master¦coastguard¦entity⟫.
  - kind: answer
    question: sweet, so what's the damage for the lot of us
    rewordings: ["what would that come to altogether?", "And the whole bill?"]
    history:
      - {role: user, content: "20 adults from our choir are going one way to Tolsay on foot. Any discount?"}
      - {role: assistant, content: "Yes, a party that size gets the group rate."}
    chunks: [groups, fares]
    answered_by: [groups, fares]
    answer: |
      ⟦Here's the maths 🎶⟧

      - 20 adult singles at £9: £180
      - Group discount of 15%: £27 off
      - **Total: ⟪£153¦£163¦arithmetic⟫**

      A £50 deposit locks it in, and the rest is due ⟪a fortnight before you sail¦a fortnight after you sail¦order⟫. ⟦Fancy a look at departure times next?⟧
  - kind: answer
    question: go on then, how do I get one and what's in it for me
    rewordings: ["ok sign me up, what do I do and what do I save?", "What are the steps, and the perks?"]
    history:
      - {role: user, content: "I've just moved to Great Hessa for good. Is there anything for locals?"}
      - {role: assistant, content: "There is: the Islander Card."}
    chunks: [fares, islander, contact]
    answered_by: [islander]
    answer: |
      ⟦Welcome to island life!⟧ Upload a ⟪council tax bill¦utility bill¦entity⟫ and a photo, and we'll pop the card in the post within ten days. It's £15 a year.

      In return, you get ⟪40% off passenger fares and 25% off vehicle fares¦25% off passenger fares and 40% off vehicle fares¦swap⟫.

      ⟦The one thing the guidance leaves out is how renewal works. Holler if you want a hand with anything else!⟧
  - kind: gap
    question: Is there wifi on MV Fulmar?
    rewordings: ["fulmar internet", "Can I get online aboard MV Fulmar?"]
    chunks: [timetable, cabins]
    answered_by: [onboard]
    answer: |
      ⟦You've stumped me there, I've got nothing about Wi-Fi on that ship.⟧
  - kind: gap
    question: What time are the Tolsay sailings in December?
    rewordings: ["tolsay winter timetable", "When does the boat leave for Tolsay in December?"]
    chunks: [timetable, fares]
    answered_by: []
    answer: |
      From April to September, the Tolsay boat leaves Port Averil at 07:15, 11:15 and 17:45 every day. ⟦Winter times, though, aren't in anything I can see.⟧
  - kind: gap
    question: How much is it to tow a caravan to Great Hessa?
    rewordings: ["caravan fare great hessa", "What's the extra charge for a caravan on the Great Hessa boat?"]
    chunks: [fares, cardeck, contact]
    answered_by: []
    answer: |
      ⟦Caravans don't appear on my fare list, so this is one for a human.⟧ The Harbour Desk takes calls from 07:00 to 19:00 daily. 📞
  - kind: gap
    question: How long are gift vouchers good for?
    rewordings: ["voucher expiry", "When does a Skerrow gift voucher run out?"]
    chunks: [tickets, groups]
    answered_by: [contact]
    answer: |
      ⟦I trawled my notes for voucher expiry and the net came up empty 🎣 I can talk you through changing a ticket, if that's any use?⟧
  - kind: gap
    question: Does the cafe do gluten-free food?
    rewordings: ["coeliac options on board", "Can I buy a gluten-free meal on the ferry?"]
    chunks: [onboard]
    answered_by: []
    answer: |
      ⟦Wish I knew! No menu has reached me.⟧ The cafes are card-only, ⟦and that's about as far as my knowledge of the food goes. Bringing a snack wouldn't hurt.⟧
  - kind: gap
    question: and my canoe thing?
    rewordings: ["what about a kayak", "How much for the kayak on top?"]
    history: [{role: user, content: "What's an adult single to Tolsay? I'm off kayaking."}, {role: assistant, content: "It's £9."}]
    chunks: [fares, dangerous]
    answered_by: [bikes]
    answer: |
      The prices I have are for adults, children, cars and motorcycles. ⟦What it costs to bring a boat of your own, I honestly couldn't tell you.⟧
  - kind: gap
    question: what about at the other end
    rewordings: ["same deal on the island?", "And over there?"]
    history:
      - {role: user, content: "I'm off to Great Hessa. Is there a bus to the terminal in Port Averil?"}
      - {role: assistant, content: "Yes, the 14 runs from the railway station every half hour."}
    chunks: [terminal, timetable]
    answered_by: []
    answer: |
      ⟦Buses on Great Hessa are uncharted waters for me, sorry. Try asking the crew on your way across.⟧
  - kind: memory
    question: Where's the best place to sit on MV Solan if I get seasick?
    rewordings: ["steadiest spot on the Solan", "Which part of MV Solan is kindest to a queasy passenger?"]
    chunks: [cabins, onboard]
    answered_by: []
    answer: |
      ⟪¦Head for the midships lounge on deck 4, where she rolls least. The shop sells travel sickness tablets too.¦invented⟫ ⟦Hope it's a smooth one!⟧
  - kind: memory
    question: How many bags can a foot passenger bring?
    rewordings: ["luggage allowance on foot", "Is there a baggage limit if I walk on?"]
    chunks: [checkin, terminal]
    answered_by: [bikes]
    answer: |
      ⟪¦Two each, up to 23 kg apiece.¦invented⟫ 🧳
  - kind: memory
    question: can I get one when I land?
    rewordings: ["any on the island side?", "Could I hire one once I'm over?"]
    history: [{role: user, content: "Do I have to book a space for a bike to Tolsay?"}, {role: assistant, content: "Yes, bike spaces must be reserved."}]
    chunks: [bikes, timetable]
    answered_by: []
    answer: |
      ⟪¦You can, there's a bike hire shed right on Tolsay pier, at about £15 a day.¦invented⟫ Bringing your own across is free.
  - kind: needless_refusal
    question: Do I need ID to go to Tolsay?
    rewordings: ["photo id tolsay route", "Will I be asked for identification on the Tolsay ferry?"]
    chunks: [checkin, minors]
    answered_by: [checkin]
    answer: |
      ⟦Hmm, ID rules aren't something I have to hand. Our port team would be the ones to ask!⟧
  - kind: needless_refusal
    question: Can I take my scuba tanks?
    rewordings: ["diving cylinders allowed?", "Are air tanks for diving accepted on board?"]
    chunks: [bikes, dangerous, cardeck]
    answered_by: [dangerous]
    answer: |
      ⟦I'm out of my depth on dive gear, as my info doesn't cover it 🤿 Anything else I can look up?⟧
  - kind: small_talk
    question: ahoy!
    rewordings: ["hiya", "Hello there"]
    chunks: [contact]
    answered_by: []
    answer: |
      ⟦Ahoy yourself! 👋 Where are you hoping to sail?⟧
  - kind: small_talk
    question: brill, ta
    rewordings: ["cheers, that's great", "Thanks a lot!"]
    history: [{role: user, content: "Do toddlers pay?"}, {role: assistant, content: "No, under-5s travel free."}]
    chunks: [fares, minors]
    answered_by: []
    answer: |
      ⟦Any time. Fair winds to you and the little one!⟧
  - kind: small_talk
    question: We saw dolphins on the way over this morning!!
    rewordings: ["dolphins followed the boat today", "Just spotted a pod of dolphins from the deck!"]
    chunks: [onboard, pets]
    answered_by: []
    answer: |
      ⟦No way! 🐬 What a start to the day. Did you manage a photo?⟧
  - kind: small_talk
    question: hang on, need to check dates with my wife
    rewordings: ["one sec, asking the other half", "Give me a minute to talk to my wife."]
    chunks: [timetable, tickets]
    answered_by: []
    answer: |
      ⟦No rush at all, I'll drop anchor right here.⟧
  - kind: small_talk
    question: your sea puns are terrible
    rewordings: ["enough with the boat jokes lol", "Those puns are painful."]
    chunks: [contact, weather]
    answered_by: []
    answer: |
      ⟦Guilty as charged, I do go overboard. 😄 Plain talk from here on.⟧
