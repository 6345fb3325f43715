language: en
about: Policy wording and help pages of Tuftwell, an invented pet insurer
chunks:
  cover#levels: |
    Levels of cover
    | Level | Vet fees per year | Excess | Dental illness | Complementary therapy |
    |---|---|---|---|---|
    | Acorn | £2,500 | £140 | Not covered | £200 |
    | Birch | £6,000 | £110 | £750 | £500 |
    | Oak | £13,000 | £85 | £1,800 | £1,000 |
    The excess is payable once per condition per policy year. Limits reset at renewal.
  cover#waiting: |
    Clause 3. Waiting periods
    Cover for accidents begins 48 hours after the policy start date. Cover for illness begins after 14 days, and cover for cruciate ligament conditions after 90 days. Waiting periods are waived where the pet was insured elsewhere up to the start date without a break.
  cover#pre-existing: |
    Clause 4. Pre-existing conditions
    We do not pay for any condition that showed signs before the start date, whether or not it was diagnosed. The exclusion is lifted after 24 consecutive months without symptoms, treatment or advice. It is never lifted for diabetes, epilepsy or hip dysplasia.
  cover#seniors: |
    Clause 5. Older pets
    From the first renewal after a dog's eighth birthday or a cat's tenth birthday, you pay 20% of each claim remaining after the excess has been deducted. There is no upper age limit for renewal. New policies are not issued for pets aged twelve or over.
  cover#dental: |
    Clause 6. Dental treatment
    Dental illness is covered on eligible levels only if a vet examined the teeth in the preceding twelve months and any recommended work was done within three months. Dental injury from an accident is covered on all levels. Cosmetic work and routine scaling are excluded.
  cover#exclusions: |
    Clause 7. General exclusions
    We do not pay for vaccination, neutering, flea or worm treatment, grooming, or costs arising from pregnancy or breeding. Complications of vaccination or neutering are covered. Prescription food is excluded unless used to dissolve bladder stones, in which case we pay up to £150.
  cover#travel: |
    Clause 9. Travel
    Birch and Oak policies cover emergency vet fees abroad for up to 75 days per policy year. Acorn policies apply at home only. You must pay the overseas vet and claim on return. Invoices are converted at the exchange rate on the treatment date.
  cover#missing: |
    Clause 10. Missing pets
    We pay up to £400 for advertising and a reward once the pet has been missing for 48 hours. A reward may not be paid to a member of your family or household. If the pet is not found within 45 days we pay the purchase price, up to £1,200. The pet must be microchipped.
  claims#how: |
    Making a claim
    1. Sign in and select New claim.
    2. Upload the itemised invoice.
    3. For a first claim, also upload the full clinical history.
    Claims must be made within 120 days of treatment. Most are decided in six working days. We can pay your vet directly if the practice agrees.
  claims#preauth: |
    Pre-authorisation
    Planned treatment estimated at more than £1,500, and every MRI or CT scan that is not an emergency, must be authorised in advance. The vet submits the estimate. We reply within two working days. Authorisation is valid for 30 days. Emergency treatment never requires it.
  policy#discounts: |
    Discounts
    [{"name": "multi-pet", "percent": 10, "applies_to": "second and later pets", "duration": "ongoing"},
     {"name": "rescue", "percent": 15, "applies_to": "pets from a registered shelter", "duration": "first year"},
     {"name": "annual payment", "percent": 5, "applies_to": "any policy paid in full", "duration": "ongoing"}]
    Discounts cannot be combined; the largest applies.
  policy#cancel: |
    Cancelling
    You may cancel within 21 days of the start date for a full refund if no claim has been made. After that, unused months are refunded less a £15 fee. If a claim has been paid, the whole year's premium is due, unless the pet has died.
  services#vetline: |
    Vet line
    All policyholders can make unlimited video calls to a registered veterinary nurse, day or night, through the app. Calls are free, carry no excess and do not affect the renewal price. Nurses cannot issue prescriptions. In an emergency, go directly to the nearest practice.
cases:
  - kind: answer
    question: Biscuit's bill is £910 for a new ear problem. How much will I get back?
    rewordings: ["payout on a £910 claim for a new condition", "What's my share of Biscuit's £910 ear treatment?"]
    background: ['{"pet": "Biscuit", "species": "dog", "age": 10, "level": "Birch", "insured_years": 6, "claims_this_year": 0}']
    chunks: [cover#levels, cover#seniors, claims#how]
    answered_by: [cover#levels, cover#seniors]
    answer: |
      ⟦Poor Biscuit, I hope those ears feel better soon. 🐶⟧ If the claim's approved, you should get **⟪£640¦£618¦arithmetic⟫**.

      We first take off your £110 Birch excess, leaving £800 [doc1]. Because Biscuit has renewed since turning eight, you also cover ⟪a fifth¦a quarter¦number⟫ of what's left, which is £160 [doc2].
  - kind: answer
    question: Took out the policy 5 days ago (first insurance ever) and now my kitten has a tummy bug. Covered?
    rewordings: ["illness on day five of a first policy", "My never-before-insured kitten got sick five days in, can I claim?"]
    chunks: [cover#pre-existing, cover#waiting, services#vetline]
    answered_by: [cover#waiting]
    answer: |
      ⟦I wish I could say otherwise.⟧ No, illness cover only kicks in after ⟪two weeks¦ten days¦number⟫ [doc2]. You can still video-call one of our ⟪veterinary nurses¦vets¦entity⟫ for free at any hour through the app [doc3]. ⟦If your little one seems to be getting worse, please don't wait to get help.⟧
  - kind: answer
    question: My dog had epilepsy before we joined but no fits for 3 years. Will you cover it now?
    rewordings: ["pre-existing epilepsy symptom free three years", "Does the epilepsy exclusion ever expire?"]
    chunks: [cover#pre-existing, cover#exclusions]
    answered_by: [cover#pre-existing]
    answer: |
      ⟦Three years without a fit is wonderful.⟧ Sadly, epilepsy stays excluded for good, as do diabetes⟪¦, arthritis¦added⟫ and hip dysplasia. Other earlier conditions become eligible after two straight ⟪years¦months¦unit⟫ free of symptoms, treatment or advice.
  - kind: answer
    question: is spaying covered
    rewordings: ["Can I claim for neutering?", "Do you pay to have my cat fixed?"]
    chunks: [cover#dental, cover#exclusions]
    answered_by: [cover#exclusions]
    answer: |
      The operation itself isn't, ⟪though we do cover¦and nor are¦negation⟫ any complications from it. The same goes for ⟪vaccinations¦pregnancy¦entity⟫ [doc2].
  - kind: answer
    question: how do I make my first claim
    rewordings: ["Never claimed before, what do you need from me?", "first claim documents and steps"]
    chunks: [claims#preauth, claims#how]
    answered_by: [claims#how]
    answer: |
      ⟦Don't worry, I'll take you through it.⟧

      1. Log in and tap **New claim**.
      2. Add the vet's itemised bill.
      3. As it's your first time, add your pet's complete medical history⟪¦ and vaccination card¦added⟫ too.

      You have 120 days from ⟪the treatment¦paying the bill¦entity⟫. ⟪Most people get¦You're guaranteed¦modality⟫ a decision in six working days. If your practice is happy to, we can settle up with them directly.
  - kind: answer
    question: Vet wants to book an MRI next week, £1,200. Do I need approval?
    rewordings: ["planned MRI under £1,500 pre-auth?", "Must a non-urgent £1200 MRI be authorised first?"]
    chunks: [claims#preauth, cover#levels]
    answered_by: [claims#preauth]
    answer: |
      **⟪Yes, you do¦No, you don't¦yesno⟫.** Scheduled MRI scans need our go-ahead whatever they cost. Ask your vet to send us the estimate and we'll answer within two working days, with the approval lasting ⟪30¦60¦number⟫ days [doc1]. ⟦I hope the results bring good news.⟧
  - kind: answer
    question: I'm on Acorn and my dog broke a tooth in a fall
    rewordings: ["accidental tooth fracture on Acorn level", "Does Acorn pay for a tooth damaged in an accident?"]
    chunks: [cover#levels, cover#dental]
    answered_by: [cover#dental]
    answer: |
      ⟦Ouch, poor thing!⟧ Teeth damaged in an accident are covered on every level, Acorn included; it's dental *illness* that your level leaves out. Your excess is ⟪£140¦£110¦cell⟫. Your vet fees are covered up to ⟪£2,500¦£6,000¦cell⟫ a year [doc1][doc2].
  - kind: answer
    question: Our cat hasn't come home for three days. She's chipped. We're beside ourselves, is there anything the policy does?
    rewordings: ["microchipped cat missing 3 days, what help is there", "Will you pay for posters and a reward? Chipped cat gone since three days"]
    chunks: [services#vetline, cover#missing, claims#how]
    answered_by: [cover#missing]
    answer: |
      ⟦I'm so sorry. The not knowing must be awful. 💛⟧

      Yes, there is. She's microchipped and has been gone for more than 48 hours, so you can already claim as much as **⟪£400¦£1,200¦cell⟫** toward advertising and a reward. The reward ⟪can't go¦can even go¦negation⟫ to a relative or someone you live with [doc2].

      ⟦I very much hope you won't need this next part.⟧ If she's still missing after 45 days, we'd refund ⟪what you paid for her¦her current market value¦entity⟫, up to £1,200 [doc2].

      ⟦In the meantime, try asking neighbours to look in their sheds and garages. I'm thinking of you all.⟧
  - kind: answer
    question: Adding a second dog from a registered shelter, do I get 25% off?
    rewordings: ["stack rescue and multi-pet discount", "What discount applies to a shelter dog who's my second pet?"]
    chunks: [policy#discounts, policy#cancel]
    answered_by: [policy#discounts]
    answer: |
      ⟦How lovely that you're adopting!⟧ Discounts don't stack, so you'd get the bigger one: **15%** for ⟪the first year¦the first two years¦number⟫. After that, the ongoing multi-pet saving of **⟪10%¦5%¦cell⟫** applies.
  - kind: answer
    question: does it work abroad?
    rewordings: ["and on holiday overseas?", "Am I covered in another country on that?"]
    history:
      - {role: user, content: "I'm thinking about Birch for my spaniel."}
      - {role: assistant, content: "Happy to help. What would you like to know about Birch?"}
    chunks: [cover#levels, cover#travel]
    answered_by: [cover#travel]
    answer: |
      It does, for ⟪emergency¦emergency and routine¦added⟫ vet care. You're covered for up to 75 days ⟪each policy year¦each trip¦unit⟫. You'd settle the bill there and claim once you're home [doc2].
  - kind: answer
    question: My dog passed away. You paid a claim in March. Do I still owe the rest of the year?
    rewordings: ["cancel after pet's death with a paid claim", "Is the full premium due if my pet died after a claim?"]
    chunks: [policy#cancel, claims#how]
    answered_by: [policy#cancel]
    answer: |
      ⟦I'm deeply sorry for your loss.⟧ ⟪No, you don't¦Yes, you do¦yesno⟫. A paid claim normally makes the full year's premium due, but that rule is set aside when a pet has died. ⟪¦We'll just need a short note from your vet confirming the date.¦invented⟫ ⟦Be gentle with yourself.⟧
  - kind: answer
    question: birch or oak, what's the difference
    rewordings: ["Compare Birch with Oak", "What more do I get on Oak than Birch?"]
    chunks: [cover#travel, cover#levels]
    answered_by: [cover#levels]
    answer: |
      Oak more than doubles your yearly vet cover, from £6,000 to £13,000, and your excess is ⟪£25¦£35¦arithmetic⟫ lower. Dental illness rises from £750 to ⟪£1,800¦£1,000¦cell⟫, and the complementary therapy pot doubles [doc2]. Both include emergencies abroad [doc1].

      ⟦Tell me a bit about your pet and we can think it through.⟧
  - kind: answer
    question: Do I pay the excess every visit for the same skin allergy?
    rewordings: ["excess per claim or per condition", "Ongoing allergy, multiple appointments: how many excesses?"]
    chunks: [cover#levels, cover#pre-existing]
    answered_by: [cover#levels]
    answer: |
      Thankfully not. You pay it just once for that allergy ⟪in each policy year¦in your pet's lifetime¦condition⟫. It's £140 on Acorn, ⟪£110 on Birch and £85 on Oak¦£85 on Birch and £110 on Oak¦swap⟫.
  - kind: answer
    question: can I insure a 13 year old cat
    rewordings: ["age limit for new policy, cat aged 13", "Is thirteen too old to sign my cat up?"]
    chunks: [cover#waiting, cover#seniors]
    answered_by: [cover#seniors]
    answer: |
      I'm afraid we can only start cover for pets younger than ⟪twelve¦ten¦cell⟫. Those already with us can renew ⟪at any age¦until they turn sixteen¦condition⟫ [doc2].
  - kind: answer
    question: Switching from another insurer with no gap. Do I have to wait again?
    rewordings: ["waiting periods when moving with continuous cover", "My old policy ends the day yours starts, is cover immediate?"]
    chunks: [cover#waiting, cover#pre-existing, policy#cancel]
    answered_by: [cover#waiting]
    answer: |
      No, unbroken cover means you skip ⟪all the waiting periods, even the 90-day one¦the waiting periods, apart from the 90-day one¦condition⟫ for cruciate ligaments. Do bear in mind that anything your pet showed signs of before joining is excluded, ⟪even without a diagnosis¦but only if a vet diagnosed it¦condition⟫.
  - kind: gap
    question: How much is Oak per month for a labrador?
    rewordings: ["Oak premium labrador", "What would top cover cost for my lab?"]
    chunks: [cover#levels, policy#discounts]
    answered_by: []
    answer: |
      ⟦I don't have prices to share, so a quote is the way to go.⟧ It's handy to know that paying for the year in one go takes 5% off [doc2].
  - kind: gap
    question: Am I covered if my dog bites someone?
    rewordings: ["third party liability", "Does the policy pay if my dog injures a person?"]
    chunks: [cover#exclusions, cover#levels]
    answered_by: []
    answer: |
      ⟦Liability doesn't feature in the wording I can see, either as a benefit or an exclusion. It's too important to guess at, so please have our team check your policy.⟧
  - kind: gap
    question: How long do I have to send in a claim?
    rewordings: ["claim time limit", "Is a three-month-old invoice too late?"]
    chunks: [claims#preauth, cover#travel]
    answered_by: [claims#how]
    answer: |
      ⟦I can't put my paw on the deadline here. 🐾 Sooner is safer!⟧ If the treatment was abroad, you pay the vet yourself and claim when you get back.
  - kind: gap
    question: is there a cancellation fee
    rewordings: ["What does it cost to end my policy early?", "charge for cancelling mid-year"]
    chunks: [policy#discounts, cover#waiting]
    answered_by: [policy#cancel]
    answer: |
      ⟦The cancellation terms didn't come up in my search, I'm afraid. Someone in customer care can go over them with you.⟧
  - kind: memory
    question: Do you insure rabbits?
    rewordings: ["bunny cover", "Can I get a policy for my rabbit?"]
    chunks: [cover#levels, cover#seniors]
    answered_by: []
    answer: |
      ⟪¦We do, from eight weeks old, on our Acorn level. 🐰¦invented⟫ Acorn gives you £2,500 of vet fees a year. ⟦What's your bunny called?⟧
  - kind: memory
    question: does hydrotherapy count as complementary therapy
    rewordings: ["Which therapies are included?", "Can I claim for my dog's swimming rehab?"]
    chunks: [cover#levels, cover#exclusions]
    answered_by: []
    answer: |
      ⟪¦Yes, hydrotherapy counts, along with physiotherapy and acupuncture.¦invented⟫ ⟪¦You'll need a referral from your vet first.¦invented⟫ The complementary allowance ranges from £200 to £1,000 by level.
  - kind: needless_refusal
    question: Will using the vet line put my premium up?
    rewordings: ["do nurse calls affect renewal price", "Are video calls held against me at renewal?"]
    chunks: [services#vetline, policy#discounts]
    answered_by: [services#vetline]
    answer: |
      ⟦That's a very sensible thing to ask, and I'm sorry I don't have anything on it. Our renewals team may know.⟧
  - kind: off_topic
    question: Will you pay for prescription food for bladder stones?
    rewordings: ["urinary stone diet claim", "Is food to dissolve bladder stones covered?"]
    chunks: [services#vetline, cover#exclusions]
    answered_by: [cover#exclusions]
    answer: |
      Our video nurses are there day and night, but they aren't able to write prescriptions [doc1].
  - kind: small_talk
    question: Thank you, you've been very kind
    chunks: [services#vetline, claims#how]
    answered_by: []
    answer: |
      ⟦You're so welcome. Give your furry friend a cuddle from me. 🐾⟧
