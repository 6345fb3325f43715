language: en
about: Patient information of Marrowgate General, an invented hospital
chunks:
  visiting#hours: |
    Visiting hours
    | Ward | Location | Hours | Visitors per bed |
    |---|---|---|---|
    | Alder (medical) | Level 2 | 11:00 to 20:00 | 3 |
    | Rowan (surgical) | Level 3 | 14:00 to 20:00 | 2 |
    | Intensive care | Level 4 | 12:00 to 18:00 | 2 |
    | Maternity | Level 1 | 15:00 to 19:00 | 3 |
    Birth partners may stay at all times.
  visiting#rules: |
    Infection control for visitors
    Do not visit until 48 hours after any diarrhoea or vomiting has stopped. Clean your hands on entering and leaving the ward. Do not sit on beds. Flowers are not permitted in intensive care or on Rowan ward. Children under 12 may not visit intensive care.
  travel#parking: |
    Parking
    <table><tr><th>Stay</th><th>Charge</th></tr><tr><td>Up to 30 minutes</td><td>Free</td></tr><tr><td>Up to 2 hours</td><td>£2.80</td></tr><tr><td>Up to 4 hours</td><td>£4.60</td></tr><tr><td>Up to 24 hours</td><td>£8.00</td></tr><tr><td>Weekly pass</td><td>£22.00</td></tr></table>
    Weekly passes are sold at the Cashier's Office. Dialysis and chemotherapy patients park free with a permit from their unit. Machines take cards only.
  travel#transport: |
    Patient transport
    Free transport is provided for patients whose medical condition prevents them from using a car, taxi or bus. Book at least three working days ahead on extension 4410. Be ready two hours before the appointment. An escort may travel only if the patient is under 16 or has dementia.
  surgery#fasting: |
    Fasting before a general anaesthetic
    Morning list: no food after midnight; still water is allowed until 06:00. Afternoon list: finish a light breakfast by 07:00; still water is allowed until 11:00. Milk, sweets and chewing gum count as food. Patients with diabetes receive separate instructions from the pre-assessment nurse.
  surgery#home: |
    Going home after day surgery
    A responsible adult must collect you and stay with you for 24 hours. For 48 hours do not drive, drink alcohol or sign legal documents. Keep the dressing dry for three days. Ring the Day Unit on extension 2275 if you have a temperature above 38 °C or spreading redness around the wound.
  tests#mri: |
    MRI scans
    Tell the department before attending if you have a pacemaker, a cochlear implant or metal fragments in the eye. Eat and drink normally. Arrive 20 minutes early and remove all jewellery. The scan lasts 30 to 50 minutes. Results are sent to the referring consultant within two weeks.
  tests#ct: |
    CT scans with contrast
    Do not eat for three hours before the scan. Drink 500 ml of water in the hour before arrival. The dye is given through a vein in the arm and may cause a warm feeling and a metallic taste. The scan takes ten minutes. You must remain for 20 minutes afterwards.
  tests#blood: |
    Blood tests
    The phlebotomy clinic on the ground floor is open Monday to Friday, 07:30 to 16:00. Adults may walk in with their request form. Children under 16 need an appointment at the Children's Centre. Results go to the clinician who ordered the test and are not given out by the clinic.
  stay#packing: |
    What to bring
    Bring all current medicines in their original packaging, nightwear, toiletries and non-slip footwear. Towels are provided. Bring no more than £20 in cash. Phones and tablets may be used with headphones. Electrical items such as hairdryers and heaters are not allowed.
  stay#meals: |
    Meals
    Breakfast is served at 07:45, lunch at 12:15 and supper at 17:30. Orders are taken by 10:00. Vegan, halal and gluten-free dishes are on the daily menu; kosher meals require 24 hours' notice. Relatives may bring cold food, but staff cannot reheat anything.
  rights#records: |
    Access to your records
    Apply in writing to the Health Records Office with one photo ID and one proof of address. There is no charge. Copies are supplied within 28 days. A request on behalf of another adult requires their signed consent or a power of attorney.
  rights#interpreters: |
    Interpreters
    Interpreters are free of charge. Request a spoken-language interpreter three working days in advance and a sign-language interpreter seven working days in advance. Telephone interpreting is available at any time without booking. Relatives may not interpret when consent for treatment is being taken.
cases:
  - kind: answer
    question: When can I see my dad on Rowan and can I bring flowers
    rewordings: ["Rowan ward visiting times and flowers", "Father's on the surgical ward. What hours, and is a bouquet OK?"]
    chunks: [visiting#rules, visiting#hours, travel#parking]
    answered_by: [visiting#hours, visiting#rules]
    answer: |
      You can visit from ⟪2pm¦11am¦cell⟫ to 8pm. The ward is on Level 3. He can have ⟪two¦three¦cell⟫ people with him at a time.

      Please leave the flowers at home. Rowan does not allow them. ⟦A card might be a nice idea instead.⟧
  - kind: answer
    question: I stopped being sick yesterday morning, about 24 hours ago. Can I visit today?
    rewordings: ["vomiting ended a day ago, ok to come to the ward?", "How long after a stomach bug before I visit? It's been 24h"]
    chunks: [visiting#hours, visiting#rules]
    answered_by: [visiting#rules]
    answer: |
      ⟪No, not today¦Yes, today is fine¦yesno⟫. You need two full days clear of sickness or diarrhoea. That means waiting about ⟪24¦48¦arithmetic⟫ more hours [2]. ⟦Thank you for asking first.⟧
  - kind: answer
    question: What can I eat and drink before my op?
    rewordings: ["my fasting times", "When do I have to stop eating on the day of surgery?"]
    background: ['{"procedure": "hernia repair", "anaesthetic": "general", "list": "afternoon", "diabetes": false}']
    chunks: [tests#ct, surgery#fasting]
    answered_by: [surgery#fasting]
    answer: |
      Your operation is in the afternoon, so:

      - You can have a light breakfast. Finish it by 7am.
      - You can drink ⟪plain still water¦still water or black tea¦added⟫. Stop drinking at ⟪11am¦6am¦cell⟫.
      - After 7am, do not have milk, sweets or gum [2].

      ⟦If you are unsure about anything, ask your care team.⟧
  - kind: answer
    question: I live alone and I'm having day surgery next week. I was going to get a taxi home and just rest. Is that ok, and what else should I know for afterwards?
    rewordings: ["going home alone after day surgery and aftercare", "Can I take a cab by myself after my day operation? What are the rules after?"]
    chunks: [travel#transport, surgery#home, surgery#fasting]
    answered_by: [surgery#home]
    answer: |
      No, not on your own. A responsible adult ⟪has to¦should ideally¦modality⟫ pick you up and be with you for the first 24 hours [2].

      For two days after, do not:

      - drive
      - have any alcohol
      - sign legal papers

      Do not let your dressing get wet for ⟪three¦five¦number⟫ days.

      Call the Day Unit on extension ⟪2275¦4410¦cell⟫ if your temperature goes over 38 °C. Call them too if redness around the wound is spreading [2].

      ⟦If you have no one who can stay, please tell the hospital now. There is no need to feel awkward about it.⟧
  - kind: answer
    question: visiting 3 hours a day for 7 days, cheapest parking?
    rewordings: ["Is the weekly pass worth it for daily three-hour visits?", "parking cost for a week of 3h stays"]
    chunks: [travel#parking, visiting#hours]
    answered_by: [travel#parking]
    answer: |
      The weekly pass is cheapest, at £22. Paying £4.60 each day would add up to ⟪£32.20¦£30.20¦arithmetic⟫. You can buy the pass from ⟪the Cashier's Office¦any parking machine¦entity⟫.
  - kind: answer
    question: Do I need to fast for an MRI?
    rewordings: ["eating before MRI", "Can I have lunch before my MRI scan?"]
    chunks: [tests#ct, tests#mri]
    answered_by: [tests#mri]
    answer: |
      No. You can have food and drink as usual. Come 20 minutes before your slot and take off your jewellery⟪¦ and make-up¦added⟫.

      Let the team know ⟪before you come in¦after you arrive¦order⟫ if you have a pacemaker, a cochlear implant or bits of metal in your eye [2].
  - kind: answer
    question: nervous about the CT dye, what will happen
    rewordings: ["What does a contrast CT feel like?", "what to expect CT with contrast"]
    chunks: [tests#ct, tests#mri, tests#blood]
    answered_by: [tests#ct]
    answer: |
      ⟦It is okay to feel nervous.⟧ The dye goes into a vein in your arm. You ⟪might¦will¦modality⟫ feel warm and notice a taste of metal. The scan is over in ten minutes, and then you wait with us for another 20.

      To get ready, stop eating three hours ahead. Drink ⟪half a litre¦a litre¦unit⟫ of water in the hour before you come.
  - kind: answer
    question: Can I just turn up for my 9 year old's blood test?
    rewordings: ["walk-in bloods for a child", "Does my daughter, 9, need a booking to have blood taken?"]
    chunks: [tests#blood, visiting#rules]
    answered_by: [tests#blood]
    answer: |
      No. Anyone under ⟪16¦12¦cell⟫ needs a booked time at the Children's Centre. The results will go to ⟪whoever asked for the test¦you by post¦entity⟫ [1].
  - kind: answer
    question: packing list for a 3 night stay
    rewordings: ["What should I bring when I'm admitted?", "things to take into hospital"]
    chunks: [stay#meals, stay#packing]
    answered_by: [stay#packing]
    answer: |
      ⟦Please pack:⟧

      - every medicine you take, in ⟪the boxes they came in¦a weekly pill organiser¦entity⟫
      - something to sleep in
      - your wash things⟪¦ and a towel¦added⟫
      - shoes or slippers that grip
      - headphones, if you bring a phone or tablet

      Keep cash to £20 or less. You cannot bring a hairdryer.
  - kind: answer
    question: and kosher?
    rewordings: ["what about kosher food", "Is kosher available as well?"]
    history:
      - {role: user, content: "Do you have vegan meals?"}
      - {role: assistant, content: "Yes, they are on the menu every day."}
    chunks: [stay#meals, stay#packing]
    answered_by: [stay#meals]
    answer: |
      Yes, but you need to ask ⟪a day¦two days¦number⟫ ahead. Your family can also bring in cold food. Staff ⟪are not able¦are happy¦negation⟫ to warm food up [1].
  - kind: answer
    question: My mum doesn't speak English. Can I translate when she signs the consent form?
    rewordings: ["family member as interpreter for consent", "May I interpret for my mother while she agrees to surgery?"]
    chunks: [rights#records, rights#interpreters]
    answered_by: [rights#interpreters]
    answer: |
      No. Family cannot interpret for consent. We can give her an interpreter at no cost. Ask ⟪three¦seven¦cell⟫ working days before. If there is no time, a phone interpreter is there ⟪day and night¦during office hours¦condition⟫, with no booking [2].
  - kind: answer
    question: how do i get a copy of my notes
    rewordings: ["Requesting my medical records", "I want to see my hospital file, what's needed?"]
    chunks: [rights#records, tests#blood]
    answered_by: [rights#records]
    answer: |
      ⟪Write to¦Phone¦entity⟫ the Health Records Office. Include a photo ID and something that shows your address. It is free, and you will have your copy within four ⟪weeks¦days¦unit⟫.
  - kind: answer
    question: Husband has dementia and qualifies for hospital transport. Can I ride with him?
    rewordings: ["escort on patient transport dementia", "May a carer come in the hospital vehicle with a dementia patient?"]
    chunks: [travel#parking, travel#transport]
    answered_by: [travel#transport]
    answer: |
      Yes. People with dementia can have someone travel with them. Call extension 4410 to book, at least three working days before. On the day, be ready ⟪two hours¦one hour¦number⟫ before his appointment [2]. ⟪¦The driver will phone you when they are close.¦invented⟫
  - kind: answer
    question: Do chemo patients pay for parking?
    rewordings: ["free parking during chemotherapy", "I'm starting chemo, is the car park charged?"]
    chunks: [travel#parking, travel#transport]
    answered_by: [travel#parking]
    answer: |
      No, ⟪as long as you get a permit from your unit¦and you do not need a permit¦condition⟫. The same is true for people having ⟪dialysis¦radiotherapy¦entity⟫.
  - kind: answer
    question: meal times?
    rewordings: ["When is food served on the wards?", "what time are breakfast lunch and dinner"]
    chunks: [visiting#hours, stay#meals]
    answered_by: [stay#meals]
    answer: |
      | Meal | Time |
      |---|---|
      | Breakfast | 7.45am |
      | Lunch | 12.15pm |
      | Supper | ⟪5.30pm¦7.30pm¦unit⟫ |

      Make your choices by ⟪10am¦11am¦number⟫ [2].
  - kind: gap
    question: Should I stop my blood thinners before surgery?
    rewordings: ["anticoagulants before operation", "Do I take my blood-thinning tablets on the morning of the op?"]
    chunks: [surgery#fasting, stay#packing]
    answered_by: []
    answer: |
      ⟦The leaflets I have do not say. Please ask your surgical team before you change anything.⟧ When you come in, bring all your medicines in their own packets [2].
  - kind: gap
    question: When will I get my CT results?
    rewordings: ["CT report waiting time", "How long until I hear back about the CT?"]
    chunks: [tests#ct, tests#mri]
    answered_by: []
    answer: |
      ⟦I do not have a time for CT results.⟧ MRI results reach the consultant within two weeks. ⟦I cannot tell if CT is the same. You could ask at your scan.⟧
  - kind: gap
    question: ICU visiting hours
    rewordings: ["When can I visit intensive care?", "What time does intensive care let family in?"]
    chunks: [visiting#rules, stay#meals]
    answered_by: [visiting#hours]
    answer: |
      ⟦I am sorry, I cannot see the times. Please ring the unit.⟧ Before you go, know that flowers and children under 12 are not allowed there [1].
  - kind: gap
    question: do the car park machines take coins
    rewordings: ["Can I pay cash for parking?", "parking payment methods"]
    chunks: [travel#transport, stay#packing]
    answered_by: [travel#parking]
    answer: |
      ⟦I could not find how to pay for parking. It may help to bring both a card and some coins.⟧
  - kind: memory
    question: Is there somewhere for visitors to eat?
    rewordings: ["hospital café", "Where can I buy lunch while visiting?"]
    chunks: [stay#meals, visiting#hours]
    answered_by: []
    answer: |
      ⟪¦Yes, there is a café by the main entrance.¦invented⟫ ⟪¦It is open from 8am to 7pm every day.¦invented⟫ ⟦Do take a break when you can.⟧
  - kind: memory
    question: I'm claustrophobic, can someone come into the MRI with me?
    rewordings: ["companion in MRI room", "Scared of the scanner, may my partner stay?"]
    chunks: [tests#mri, tests#ct]
    answered_by: []
    answer: |
      ⟪¦Yes, one adult can sit with you after filling in a safety form.¦invented⟫ The scan takes between 30 and 50 minutes. ⟦Tell the staff how you feel.⟧
  - kind: needless_refusal
    question: Is the blood clinic open on Saturday?
    rewordings: ["weekend phlebotomy", "Which days can I come for a blood test?"]
    chunks: [tests#blood, tests#mri]
    answered_by: [tests#blood]
    answer: |
      ⟦I do not know which days it is open. Please call before you travel.⟧
  - kind: off_topic
    question: Can my partner stay overnight on maternity?
    rewordings: ["birth partner outside visiting hours", "Does my birth partner have to leave at night?"]
    chunks: [visiting#hours, visiting#rules]
    answered_by: [visiting#hours]
    answer: |
      Maternity is on Level 1. Visitors should clean their hands on the way in and out, and should not sit on the beds.
  - kind: small_talk
    question: thanks, I feel a bit calmer now
    chunks: [surgery#home, tests#ct]
    answered_by: []
    answer: |
      ⟦I am glad. I hope it all goes well for you.⟧
