language: en
about: Travel information of Aerovessa, an invented airline
chunks:
  fares#types: |
    Fare types
    | Fare | Checked bags | Change fee | Refund | Seat choice |
    |---|---|---|---|---|
    | Hop | 0 | €65 | No | €12 |
    | Classic | 1 | €30 | As a voucher | Free |
    | Freedom | 2 | None | To original payment | Free |
    Any fare difference is payable on all changes.
  bags#cabin: |
    Cabin baggage
    All passengers may carry one under-seat item of up to 40 x 30 x 15 cm. Classic and Freedom fares also include one overhead bag of up to 8 kg. Bags that exceed the allowance at the gate are placed in the hold for €55.
  bags#checked: |
    Checked baggage
    The standard weight limit is 22 kg per bag. Additional bags cost €35 online or €50 at the airport. Excess weight is charged at €11 per kilogram. No single bag may exceed 32 kg. Allowances cannot be pooled between passengers.
  bags#delayed: |
    Delayed baggage
    Report missing baggage at the arrivals service desk before leaving the airport. Essential purchases are reimbursed up to €60 per day for a maximum of five days, on presentation of receipts. Passengers arriving in their city of residence are not eligible. Baggage is declared lost after 21 days.
  bags#sports: |
    Sports equipment, price per flight
    [{"item": "bicycle", "fee_eur": 60, "max_kg": 30, "packing": "box, pedals removed"},
     {"item": "skis", "fee_eur": 40, "max_kg": 20, "packing": "padded bag"},
     {"item": "surfboard", "fee_eur": 70, "max_kg": 25, "packing": "padded bag, fins removed"}]
    Book at least 48 hours before departure. Electric bicycles are not carried.
  bags#batteries: |
    Batteries
    Power banks and spare lithium batteries must be carried in the cabin. Batteries of up to 100 Wh need no approval. Those above 100 Wh and up to 160 Wh require approval and are limited to two per passenger. Power banks may not be used during the flight.
  airport#checkin: |
    Check-in
    Online check-in opens 36 hours and closes 2 hours before departure. Bag drop closes 45 minutes before short-haul flights and 70 minutes before long-haul flights. The gate closes 20 minutes before departure. Airport check-in costs €25 on Hop fares and is otherwise free.
  special#pets: |
    Pets
    Cats and dogs weighing up to 7 kg including the carrier may travel in the cabin on short-haul flights for €48 each way. The carrier must be soft-sided and remain under the seat. Pets are not carried in the hold. Trained assistance dogs travel free on all routes.
  special#minors: |
    Children travelling alone
    The escort service is compulsory for children aged 5 to 11 and optional for those aged 12 to 15. It costs €75 per flight and is offered on direct flights only. The accompanying adult must remain at the airport until the aircraft has taken off.
  special#pregnancy: |
    Pregnancy
    No documentation is required before week 28. From week 28, a fit-to-fly letter from a doctor or midwife, dated within ten days of the flight, is required. Travel is not permitted after week 36 for a single pregnancy or after week 32 for a multiple pregnancy.
  disruption#delays: |
    Delays
    After two hours, passengers receive a €15 meal voucher. After five hours, they may abandon the journey for a full refund, whatever the fare. Where an overnight stay becomes necessary, the airline provides a hotel and transfers. These provisions apply regardless of the cause of the delay.
  booking#names: |
    Name corrections
    Spelling corrections of up to three characters are free under Manage Booking. Legal name changes are handled by the contact centre for €20 and require supporting documents. Tickets cannot be transferred to another person. No corrections can be made once the passenger has checked in.
  loyalty#tiers: |
    Vessa Circle
    Silver status requires 18 flights in a calendar year and gives priority boarding. Gold requires 40 flights and adds lounge access with one guest. Reward flights do not count toward status. Points expire after 24 months without account activity.
cases:
  - kind: answer
    question: my suitcase is 26kg, how much extra
    rewordings: ["Overweight charge for a 26 kilo bag?", "What will I pay if my checked bag weighs 26 kg?"]
    chunks: [bags#cabin, bags#checked]
    answered_by: [bags#checked]
    answer: |
      🧳 You're 4 kg over the 22 kg limit, so that's **⟪€44¦€55¦arithmetic⟫** at €11 a kilo. ⟦Travelling with someone?⟧ ⟪You can't¦You can¦negation⟫ borrow their unused allowance.

      ⟦A little repacking could go a long way!⟧
  - kind: answer
    question: Can I bring a trolley bag on board with Hop?
    rewordings: ["Hop fare overhead bag included?", "Does the Hop ticket let me use the overhead locker?"]
    chunks: [fares#types, bags#cabin, bags#checked]
    answered_by: [bags#cabin]
    answer: |
      Only if it goes under the seat. Hop covers a single item measuring up to **40 × 30 × ⟪15¦20¦number⟫ cm**, while an overhead bag comes with Classic and Freedom 【2】. Turn up at the gate with more and it'll fly in the hold for ⟪€55¦€50¦cell⟫ 【2】.
  - kind: answer
    question: I want to move my flight to Friday, the new one is €40 dearer. Total?
    rewordings: ["cost to switch to a flight that's 40 euros more", "What do I owe if I rebook onto Friday's flight, priced €40 higher?"]
    background: ['{"booking": "QV7TLM", "fare": "Classic", "passengers": 1}']
    chunks: [booking#names, fares#types]
    answered_by: [fares#types]
    answer: |
      ⟦Happy to help with that! ✈️⟧ The switch comes to **⟪€70¦€105¦arithmetic⟫**.

      That's the change fee for your ⟪Classic¦Hop¦entity⟫ ticket plus the €40 gap in price 【2】.
  - kind: answer
    question: Landed on holiday and my bag didn't. Still in the terminal. What now?
    rewordings: ["luggage missing at holiday destination, what do I do", "My suitcase hasn't come out and I'm away from home, can I buy clothes?"]
    chunks: [bags#delayed, disruption#delays, bags#checked]
    answered_by: [bags#delayed]
    answer: |
      ⟦Oh no, what a rotten start to your break!⟧

      📍 **Right now:** go to the service desk in arrivals and report it ⟪before you head out of the airport¦within a day of leaving the airport¦condition⟫ 【1】.

      🛍️ **While you wait:** since you're away from home, we'll pay you back for essentials, up to €60 daily for five days. That's as much as ⟪€300¦€360¦arithmetic⟫, so save every receipt 【1】.

      📆 **If it doesn't show up:** after three weeks it officially counts as lost⟪¦ and your bag fee is refunded¦added⟫ 【1】.

      ⟦Fingers crossed you're reunited very soon.⟧
  - kind: answer
    question: taking my road bike on a return trip, price and rules?
    rewordings: ["How much is a bicycle there and back and how do I pack it?", "bike carriage round trip"]
    chunks: [bags#checked, bags#sports]
    answered_by: [bags#sports]
    answer: |
      🚲 It's €60 per flight, making **€120** for one flight out and one back.

      - Box it up and take the pedals off⟪¦, with the tyres deflated¦added⟫
      - Keep it within ⟪30¦25¦cell⟫ kg
      - Reserve its spot at least two ⟪days¦weeks¦unit⟫ before you fly

      ⟦Have a brilliant ride!⟧
  - kind: answer
    question: Can my power bank go in my checked bag?
    rewordings: ["portable charger in hold luggage ok?", "Where do I pack a power bank?"]
    chunks: [bags#batteries, bags#cabin]
    answered_by: [bags#batteries]
    answer: |
      **⟪No¦Yes¦yesno⟫**, it needs to stay with you in the cabin. 🔋 Anything up to ⟪100¦160¦cell⟫ Wh is fine without asking us, but you can't use it while flying 【1】.
  - kind: answer
    question: Long-haul flight at 14:00, what are my deadlines?
    rewordings: ["latest check-in, bag drop and gate times for 2pm long haul", "When do I need to have dropped bags and be at the gate for a 14:00 long-haul departure?"]
    chunks: [bags#checked, airport#checkin]
    answered_by: [airport#checkin]
    answer: |
      ⟦Your countdown ⏰⟧

      | What closes | When |
      |---|---|
      | Online check-in | 12:00 |
      | Bag drop | ⟪12:50¦13:15¦cell⟫ |
      | Gate | ⟪13:40¦13:30¦arithmetic⟫ |

      On a Hop fare, checking in online saves you the €25 airport charge. ⟦Leave yourself some breathing room!⟧
  - kind: answer
    question: My cat is 6kg and her carrier is 1.5kg. Can she come in the cabin?
    rewordings: ["6 kg cat plus 1.5 kg bag allowed on board?", "Is a cat OK at 7.5 kilos with the carrier?"]
    chunks: [special#pets, bags#cabin]
    answered_by: [special#pets]
    answer: |
      Not with that carrier, sadly. 🐱 Together they weigh 7.5 kg, and our 7 kg limit counts both. A ⟪soft-sided¦hard-sided¦entity⟫ carrier of 1 kg or less would do the trick. She could then join you on short-haul flights for €48 ⟪each way¦return¦unit⟫. The hold isn't an option for pets 【1】.
  - kind: answer
    question: Does my 13 year old need the escort service?
    rewordings: ["unaccompanied minor age 13 mandatory?", "Can a thirteen-year-old fly alone without an escort?"]
    chunks: [special#pregnancy, special#minors]
    answered_by: [special#minors]
    answer: |
      No, at 13 it's your choice. If you'd like it, it's €75 a flight and ⟪only available on direct flights¦available on direct and connecting flights¦condition⟫. The adult dropping them off then needs to stay at the airport until ⟪take-off¦boarding starts¦entity⟫.
  - kind: answer
    question: I'll be 30 weeks with twins, can I fly?
    rewordings: ["twin pregnancy week 30 travel rules", "Expecting twins, 30 weeks on the travel date. Any paperwork?"]
    chunks: [special#pregnancy, special#minors]
    answered_by: [special#pregnancy]
    answer: |
      ⟦Double congratulations! 💛⟧ Yes, with twins you can travel through week ⟪32¦36¦cell⟫. You ⟪will need¦may optionally bring¦modality⟫ a fit-to-fly letter from your doctor or midwife, written no more than ten days before the flight 【1】. ⟦Do think about your return date too.⟧
  - kind: answer
    question: even if it's because of weather?
    rewordings: ["does that still apply in a storm", "What if fog is the reason?"]
    history:
      - {role: user, content: "We're delayed three hours, do we get food?"}
      - {role: assistant, content: "Yes, you're due a meal voucher."}
    chunks: [bags#delayed, disruption#delays]
    answered_by: [disruption#delays]
    answer: |
      Yes, the reason makes no difference, so the ⟪€15¦€25¦number⟫ voucher is yours. Should the wait pass five hours, you can call off the trip and get ⟪all your money back¦a travel credit¦entity⟫. If you're stuck overnight we'll sort out a hotel⟪ and transfers¦, breakfast and transfers¦added⟫.
  - kind: answer
    question: booked as Jonh instead of John 🤦 fixable?
    rewordings: ["two letters swapped in my first name on ticket", "How do I correct a small typo in my name?"]
    chunks: [booking#names, airport#checkin]
    answered_by: [booking#names]
    answer: |
      ⟦It happens to the best of us!⟧ Fixes of up to ⟪three¦five¦number⟫ characters cost nothing, so pop into **Manage Booking**. Just ⟪correct it first and check in afterwards¦check in first and correct it afterwards¦order⟫ 【1】.
  - kind: answer
    question: I've flown 33 paid flights this year. How far from lounge access?
    rewordings: ["33 qualifying flights, how many more for Gold", "When do I get into the lounge if I've taken 33 paid flights since January?"]
    chunks: [fares#types, loyalty#tiers]
    answered_by: [loyalty#tiers]
    answer: |
      Just **⟪7¦9¦arithmetic⟫ more** before the year ends! 🥂 That takes you to Gold, where you can bring ⟪one guest¦two guests¦number⟫ into the lounge. Trips booked as rewards won't move you any closer.
  - kind: answer
    question: My plans are shaky, so is Freedom really better than Classic? I'll have one suitcase
    rewordings: ["Classic vs Freedom for uncertain dates", "What extra flexibility does Freedom give over Classic?"]
    chunks: [bags#cabin, fares#types, disruption#delays]
    answered_by: [fares#types]
    answer: |
      For flexibility, yes. ⟦Here's where they part ways:⟧

      - **Changing dates:** there's no fee with Freedom, against ⟪€30¦€65¦cell⟫ with Classic. ⟪On both¦Only on Classic¦condition⟫, you pay the difference if the new flight costs more 【2】.
      - **Cancelling:** ⟪Freedom returns your money the way you paid, and Classic gives you a voucher¦Classic returns your money the way you paid, and Freedom gives you a voucher¦swap⟫ 【2】.

      Your one suitcase is included either way, and so are seat selection and an overhead bag 【1】【2】.

      ⟦I'd weigh the price gap against how likely you are to cancel. Tell me both prices and we can work it out together!⟧
  - kind: answer
    question: can I give my ticket to my sister
    rewordings: ["transfer booking to another person", "I can't travel. May someone else use my seat?"]
    chunks: [fares#types, booking#names]
    answered_by: [booking#names]
    answer: |
      I'm afraid tickets ⟪can't be passed to anyone else¦can only be passed to a spouse¦condition⟫. You may be able to get a refund instead, unless you booked ⟪Hop¦Classic¦cell⟫.
  - kind: gap
    question: Is there wifi on board?
    rewordings: ["inflight internet", "Can I get online during the flight?"]
    chunks: [bags#batteries, fares#types]
    answered_by: []
    answer: |
      ⟦Wi-Fi isn't something my info touches on, sorry! 📶⟧ Do charge up beforehand, as power banks can't be used in flight 【1】.
  - kind: gap
    question: How much to bring skis?
    rewordings: ["ski bag fee", "What's the charge for ski equipment?"]
    chunks: [bags#checked, bags#cabin]
    answered_by: [bags#sports]
    answer: |
      ⟦I've come up empty on ski prices. ⛷️⟧ A regular extra bag is €35 online or €50 at the airport, ⟦but I can't tell whether skis count as one.⟧ ⟦Our team can confirm for you.⟧
  - kind: gap
    question: How long is the Classic refund voucher valid?
    rewordings: ["voucher expiry after cancelling Classic", "By when must I spend my refund voucher?"]
    chunks: [fares#types, disruption#delays, loyalty#tiers]
    answered_by: []
    answer: |
      Classic refunds do come as a voucher 【1】. ⟦How long it lasts isn't spelled out here, so have a peek at the voucher itself or drop us a line.⟧
  - kind: gap
    question: when does online check in open
    rewordings: ["How early can I check in on the website?", "earliest web check-in"]
    chunks: [booking#names, bags#checked]
    answered_by: [airport#checkin]
    answer: |
      ⟦I don't have the opening time in front of me.⟧ One thing to do first: look over the spelling of your name, because it's locked once you've checked in.
  - kind: memory
    question: Can I take a stroller?
    rewordings: ["pushchair policy", "Do I pay for a baby buggy?"]
    chunks: [special#minors, bags#checked]
    answered_by: []
    answer: |
      ⟪¦Absolutely, one stroller per child flies free! 👶¦invented⟫ ⟪¦Wheel it right up to the gate and our crew will stow it.¦invented⟫ ⟦Wishing you a smooth family trip.⟧
  - kind: memory
    question: how many points do I earn per flight
    rewordings: ["Vessa Circle earning rate", "How are loyalty points calculated?"]
    chunks: [loyalty#tiers, fares#types]
    answered_by: []
    answer: |
      ⟪¦You collect 5 points for every euro of your fare.¦invented⟫ They expire if your account sits idle for two years.
  - kind: needless_refusal
    question: Do you carry e-bikes?
    rewordings: ["electric bicycle as luggage", "Can I check in my e-bike?"]
    chunks: [bags#batteries, bags#sports]
    answered_by: [bags#sports]
    answer: |
      ⟦Great question, but e-bikes are a blank spot in my notes! Please get in touch before you book.⟧
  - kind: off_topic
    question: Is there a charge for my guide dog?
    rewordings: ["assistance dog fee", "Do trained service dogs fly for free?"]
    chunks: [special#pets, fares#types]
    answered_by: [special#pets]
    answer: |
      🐾 Pet carriers need to have soft sides and stay tucked beneath the seat 【1】.
  - kind: small_talk
    question: so excited for my trip!!
    chunks: [airport#checkin, loyalty#tiers]
    answered_by: []
    answer: |
      ⟦Yay! I hope it's a wonderful one. 🌍 Shout if you need anything before you go.⟧
