language: en
about: Contract summaries kept by the invented law firm Marrable Oake for its client Pellin Foods; a measured, counsel-like assistant that reasons to a conclusion
chunks:
  register: |
    Contract register, Pellin Foods
    | Counterparty | Subject | Expiry | Notice | Annual value |
    |---|---|---|---|---|
    | Garrowby Estates | Warehouse lease | 31 Dec 2036 | 9 months | £240,000 |
    | Nuvick Packaging | Carton supply | 30 Jun 2033 | 3 months | £610,000 |
    | Ostrel Systems | Software | 31 Mar 2033 | 60 days | £84,000 |
    | Davorin Trading | Distribution | 31 Dec 2034 | 6 months | £1,200,000 |
  lease-break: |
    Garrowby lease, clause 21 (break)
    Tenant may terminate on 31 December 2033 on not less than nine months' written notice, provided all rent is paid and vacant possession is given. Notice must be delivered by hand or recorded post; email is ineffective. Notice once served is irrevocable. Landlord has no break right.
  lease-repair: |
    Garrowby lease, clauses 9 to 11
    Landlord shall repair the roof and structure. Tenant shall repair the interior and loading doors. Non-structural alterations require Landlord's prior consent, not to be unreasonably withheld. Structural alterations are prohibited. Tenant shall remove alterations at expiry if Landlord so requests. Subletting of part is prohibited.
  supply-price: |
    Nuvick supply, clause 5 (price)
    Supplier may increase prices once per contract year, by no more than 4%, on 45 days' notice. Invoices are payable within 30 days of receipt. A 2% discount applies to payment within 10 days. Buyer may withhold sums disputed in good faith but shall pay the undisputed balance.
  supply-late: |
    Nuvick supply, clause 8 (delay)
    For each full week of delay Supplier shall credit 1.5% of the order value, capped at 9%. After four weeks' delay Buyer may cancel the order. No credit is due where delay results from Buyer's late approval of artwork. The agreement is non-exclusive.
  supply-fm: |
    Nuvick supply, clause 14 (force majeure)
    Performance is suspended by flood, fire, war or government order, if the affected party gives notice within five business days. Strikes by a party's own workforce and raw material price rises are excluded. Either party may terminate if suspension exceeds 90 days.
  soft-renew: |
    Ostrel licence, clause 3 (term)
    The licence renews automatically for 12 months unless either party gives 60 days' notice before expiry. Customer data is available for export for 30 days after termination and is then deleted. Prepaid fees are refunded only on termination for Ostrel's breach. Use is limited to 120 named users.
  soft-cap: |
    Ostrel licence, clause 12 (liability)
    | Type of loss | Cap |
    |---|---|
    | General | 100% of annual fees |
    | Data protection breach | 300% of annual fees |
    | Fraud | unlimited |
    Loss of profit is excluded save in the case of fraud. Claims must be notified within 12 months of discovery. Annual fees are £84,000.
  dist-excl: |
    Davorin distribution, clause 2 (exclusivity)
    Davorin is exclusive distributor to retailers in the Northern Isles. Pellin reserves online sales to consumers. If Davorin's purchases fall below 800 tonnes in two consecutive years, Pellin may make the appointment non-exclusive. A shortfall is not a ground for termination.
  dist-dispute: |
    Davorin distribution, clause 19 (disputes)
    Disputes shall be referred first to the managing directors for 20 business days, then to mediation, and failing settlement to a sole arbitrator. Mediation costs are shared equally. The award is final. Either party may apply to court at any time for an urgent injunction.
  nda: |
    Confidentiality agreement with Sorrel Labs
    Mutual. Obligations last three years from disclosure, and indefinitely for recipes. Disclosure to professional advisers is permitted if they are bound by confidentiality; disclosure to subcontractors needs written consent. Materials shall be returned or destroyed within 14 days of request. No licence is granted.
  control: |
    Change of control review
    On a sale of more than 50% of Pellin's shares, Davorin may terminate within 60 days of being informed. Ostrel must be notified within 30 days after completion but cannot terminate. The Garrowby lease and the Nuvick agreement contain no change of control provision.
cases:
  - kind: answer
    question: We want out of the warehouse early. Can I just email the landlord?
    rewordings: ["how to exercise Garrowby break", "Is an emailed break notice valid under our lease?"]
    chunks: [register, lease-break, lease-repair]
    answered_by: [lease-break]
    answer: |
      No. An email would count for nothing, however clearly worded. The letter needs to be handed over or sent by recorded post⟪¦ to Garrowby's registered office¦added⟫, at least nine months ahead of the exit date of 31 December 2033.

      A valid letter is only half the battle. You must ⟪both be up to date with the rent and¦either be up to date with the rent or¦condition⟫ hand the building back empty.

      ⟦I would urge you to have new premises lined up first.⟧ Once the notice has gone, you ⟪cannot change your mind¦have a month to change your mind¦negation⟫, so you would be committed to leaving whether or not you had somewhere to go.
  - kind: answer
    question: Roof is leaking and a loading door is jammed. Who pays?
    rewordings: ["warehouse repair responsibility roof and doors", "Is it us or Garrowby for a roof leak and a broken loading door?"]
    chunks: [lease-repair, lease-break]
    answered_by: [lease-repair]
    answer: |
      ⟦How tiresome to have both at once.⟧ The burden is divided: ⟪the roof falls to Garrowby and the door to you¦the door falls to Garrowby and the roof to you¦swap⟫. The line the lease draws is that the landlord looks after the shell, while the inside and the loading doors are the tenant's affair.⟪¦ If Garrowby has not acted within 28 days, you may do its share of the work and deduct the cost from the rent.¦invented⟫ ⟦I would photograph everything today and report it in writing.⟧
  - kind: answer
    question: Nuvick just announced a 7% rise from next week. Can they?
    rewordings: ["is a 7 percent carton price increase on a week's notice allowed", "Must we accept Nuvick putting prices up 7% in seven days?"]
    chunks: [supply-fm, supply-price]
    answered_by: [supply-price]
    answer: |
      No, and they fall short on two separate grounds. The most they can add is 4%, once in a contract year, and they owe you ⟪45 days'¦45 business days'¦unit⟫ warning. Nor could they plead force majeure over dearer raw materials, since that excuse is expressly ruled out.

      Should they invoice at the higher rate regardless, you ⟪are entitled¦are obliged¦modality⟫ to hold back the part you honestly contest. Do ⟪pay the remainder as usual¦feel free to hold back the remainder too¦negation⟫. ⟦A courteous letter quoting the clause would be my first move.⟧
  - kind: answer
    question: A £20,000 carton order is 3 and a half weeks late, not our fault. What are we owed, and can we cancel?
    rewordings: ["Nuvick 3.5 weeks late on 20k order through their own fault, remedies", "What credit and rights do we have when Nuvick alone delays a £20,000 order by 25 days?"]
    chunks: [supply-late, supply-price]
    answered_by: [supply-late]
    answer: |
      So far, a credit of **⟪£900¦£1,050¦arithmetic⟫**. Only completed weeks count, so you have three, at £300 each. The sum keeps growing until it reaches £1,800.

      As to cancelling, you are a few days early, because that door opens after four weeks. In the meantime you ⟪are free¦need Nuvick's permission¦negation⟫ to buy cartons elsewhere, as the deal is not exclusive. ⟦Before writing, do make sure your own house is in order⟧, since a hold-up caused by your signing off artwork late would ⟪wipe out¦halve¦number⟫ the credit.
  - kind: answer
    question: Nuvick's staff are on strike and they say it's force majeure. Right?
    rewordings: ["does a strike at Nuvick excuse them", "Can the supplier rely on clause 14 for its own workers' walkout?"]
    chunks: [supply-late, supply-fm]
    answered_by: [supply-fm]
    answer: |
      They are mistaken. A walkout by their own people is ⟪specifically carved out¦carved out only if it lasts under a week¦condition⟫. The clause is reserved for flood, fire, war⟪¦, epidemics¦added⟫ and government orders, and even then they would have had to tell you within five business days.

      It follows that the ordinary consequences of lateness apply, namely 1.5% of the order for every complete ⟪week¦day¦unit⟫, up to 9%.
  - kind: answer
    question: What happens if we do nothing about the Ostrel contract?
    rewordings: ["ostrel auto renewal", "Will the software licence lapse on its own?"]
    chunks: [soft-renew, register, soft-cap]
    answered_by: [soft-renew, register]
    answer: |
      Unless Ostrel gives notice itself, silence signs you up for another year when the term ends on ⟪31 March¦30 June¦cell⟫ 2033. To avoid that, you need to speak up 60 days beforehand.

      If you do leave, ⟦please plan the move early⟧: you have just 30 days ⟪after¦before¦order⟫ the end in which to retrieve your data, and then it is erased. Money paid in advance comes back ⟪only where you are ending things because Ostrel broke the contract¦whatever your reason for going¦condition⟫.
  - kind: answer
    question: If Ostrel leaks our customer data, what's the most we could recover?
    rewordings: ["ostrel data breach liability cap", "How much can we claim from the software vendor for a data protection failure?"]
    chunks: [soft-cap, nda]
    answered_by: [soft-cap]
    answer: |
      Fraud aside, the ceiling is **⟪£252,000¦£84,000¦cell⟫**. Bear in mind that this is a limit rather than an entitlement, and that profits you miss out on ⟪cannot¦can also¦negation⟫ be claimed. You would have a year to raise the matter, running from ⟪when you found out¦when the leak occurred¦condition⟫. ⟦If that seems thin beside the harm you fear, it is a conversation to have with your insurance broker.⟧
  - kind: answer
    question: Davorin bought 700 tonnes last year and 900 the year before. Can we drop them?
    rewordings: ["terminate Davorin after one year at 700t (previous 900t)", "Does a single year under 800 tonnes let us end Davorin's deal?"]
    chunks: [dist-dispute, dist-excl]
    answered_by: [dist-excl]
    answer: |
      No, not on that basis. Missing the 800-tonne mark ⟪never gives¦only after a written warning gives¦condition⟫ you a right to end the agreement. The most it can cost Davorin is its status as sole distributor, and that takes two poor years back to back, whereas you have had only one.

      Should this year also disappoint, you ⟪could choose¦would be required¦modality⟫ to open the territory to others. ⟦Until then, I suggest a frank conversation and careful record-keeping.⟧
  - kind: answer
    question: Can we sell from our webshop to households in the Northern Isles?
    rewordings: ["does Davorin exclusivity block online consumer sales", "Are direct internet orders from Northern Isles shoppers allowed?"]
    chunks: [dist-excl, register]
    answered_by: [dist-excl]
    answer: |
      Yes. ⟪You kept internet sales to the public for yourselves, and Davorin's exclusivity concerns supplying shops¦You kept supplying shops for yourselves, and Davorin's exclusivity concerns internet sales to the public¦swap⟫.⟪¦ Davorin is due a small commission on each such order.¦invented⟫
  - kind: answer
    question: can we sue Davorin straight away
    rewordings: ["Davorin dispute steps", "What's the procedure if we fall out with our distributor?"]
    chunks: [dist-excl, dist-dispute]
    answered_by: [dist-dispute]
    answer: |
      Only if you need an emergency injunction, for which the court is always open to you. Otherwise you have agreed to climb a ladder:

      1. The two managing directors have 20 ⟪working¦calendar¦unit⟫ days to sort it out.
      2. ⟪Next comes mediation, and only if that fails, a single arbitrator¦Next comes a single arbitrator, and only if that fails, mediation¦order⟫.

      The mediation bill is ⟪split down the middle¦met by whoever started the dispute¦entity⟫, and the arbitrator's word is the last. ⟦With so much riding on one person's view, I would take the earlier rungs seriously.⟧
  - kind: answer
    question: Which contracts does the deal affect?
    rewordings: ["change of control impact of our planned sale", "Who can walk away when we sell the stake?"]
    background: ["The client plans to sell 60% of Pellin Foods' shares to an investor."]
    chunks: [control, register]
    answered_by: [control]
    answer: |
      At 60% you are over the threshold, and two of the four are touched.

      | Counterparty | Consequence |
      |---|---|
      | Davorin | ⟪May walk away¦Agreement ends automatically¦modality⟫ within 60 days of being told |
      | Ostrel | Must be told within 30 days ⟪after¦before¦order⟫ closing; cannot leave |
      | Garrowby, Nuvick | No such clause |

      The awkward part is that the one party able to leave holds the largest contract on the register, worth £1.2 million ⟪a year¦over its whole term¦unit⟫. ⟦I would sound them out well before signing.⟧
  - kind: answer
    question: And our recipes?
    rewordings: ["how long are recipes protected under the Sorrel NDA", "Does Sorrel's duty on our recipes expire?"]
    history: [{role: user, content: "How long does the Sorrel NDA protect our pricing?"}, {role: assistant, content: "Three years from disclosure."}]
    chunks: [nda, control]
    answered_by: [nda]
    answer: |
      Those stay protected ⟪with no end date¦for ten years¦number⟫. Sorrel gains no right to exploit them under a licence, and if you ask, it has a fortnight to hand back or destroy what you shared⟪¦ and certify that it has done so¦added⟫.
  - kind: answer
    question: Can we put up some partition walls and rent that corner to another firm?
    rewordings: ["partition and sublet part of warehouse", "Does the lease let us wall off an area for a subtenant?"]
    chunks: [lease-break, lease-repair]
    answered_by: [lease-repair]
    answer: |
      The letting is where the plan fails, because renting out a portion of the building is ⟪forbidden outright¦allowed only with consent¦condition⟫.

      The walls alone are more promising. So long as they are not structural, you can put them up with Garrowby's agreement ⟪obtained beforehand¦obtained beforehand or afterwards¦order⟫, and it needs a sensible reason to refuse. ⟦Do budget for the far end, though⟧: you can be made to take them out when the lease expires.
  - kind: answer
    question: saving if we pay a £50k Nuvick invoice early?
    rewordings: ["Nuvick prompt payment discount on 50,000", "What do we gain by settling a £50,000 carton bill quickly?"]
    chunks: [register, supply-price]
    answered_by: [supply-price]
    answer: |
      You would keep **⟪£1,000¦£2,000¦arithmetic⟫**, provided you pay within ten days. Otherwise the whole amount is due 30 days from ⟪the invoice reaching you¦delivery of the cartons¦condition⟫.
  - kind: answer
    question: Can Garrowby use the break clause to kick us out?
    rewordings: ["is the lease break mutual", "Does the landlord have an early exit too?"]
    chunks: [lease-break, register]
    answered_by: [lease-break]
    answer: |
      ⟪No, that escape hatch is yours alone¦Yes, that escape hatch is open to both sides¦yesno⟫. If you leave it unused, the lease is set to run to the end of 2036⟪¦, with an option to renew for five years¦added⟫.
  - kind: gap
    question: How many users does the Ostrel licence allow?
    rewordings: ["ostrel seat limit", "How many of our staff can use the software?"]
    chunks: [soft-cap, register]
    answered_by: [soft-renew]
    answer: |
      ⟦The extracts before me do not state a user limit.⟧ They do record commercial points such as the £84,000 annual fee and the 60-day notice period. ⟦The licence itself should be consulted.⟧
  - kind: gap
    question: When does the Davorin agreement expire?
    rewordings: ["davorin end date", "How long is left on the distribution deal?"]
    chunks: [dist-excl, dist-dispute]
    answered_by: [register]
    answer: |
      ⟦Neither clause I have been shown gives an end date, and I should not like to infer one.⟧
  - kind: gap
    question: When is the next rent review?
    rewordings: ["garrowby rent increase date", "Can the warehouse rent be reviewed soon?"]
    chunks: [lease-repair, register]
    answered_by: []
    answer: |
      ⟦Rent review is not dealt with in these summaries, which is not to say the lease lacks one.⟧ The register values the lease at £240,000 a year. ⟦Your contact at the firm can check the full text.⟧
  - kind: gap
    question: Who owns the carton artwork?
    rewordings: ["IP in packaging designs Nuvick", "Do the box designs belong to us?"]
    chunks: [supply-late, supply-price]
    answered_by: []
    answer: |
      Artwork comes up only as something you approve. ⟦On ownership I can offer nothing, and it is a point worth settling before you change supplier.⟧
  - kind: memory
    question: Which law governs the Davorin contract?
    rewordings: ["davorin governing law", "What legal system applies to the distribution agreement?"]
    chunks: [dist-dispute, dist-excl]
    answered_by: []
    answer: |
      ⟪¦The agreement is subject to the law of the Northern Isles.¦invented⟫ Unsettled disputes end up before a single arbitrator.
  - kind: memory
    question: What interest does Nuvick charge on late payment?
    rewordings: ["overdue invoice interest nuvick", "What's the cost of paying for cartons late?"]
    chunks: [supply-price, supply-late]
    answered_by: []
    answer: |
      You have 30 days from receiving the invoice. ⟪¦Thereafter interest runs daily at four points above base rate.¦invented⟫
  - kind: needless_refusal
    question: Can we show Sorrel's information to a subcontractor?
    rewordings: ["NDA subcontractor disclosure", "May our contractors see Sorrel's confidential material?"]
    chunks: [control, nda]
    answered_by: [nda]
    answer: |
      ⟦I regret that the summaries do not address subcontractors, so I am unable to advise.⟧
  - kind: off_topic
    question: How long must force majeure last before we can terminate Nuvick?
    rewordings: ["clause 14 termination period", "After how many days of suspension can we end the carton contract?"]
    chunks: [supply-fm, supply-price]
    answered_by: [supply-fm]
    answer: |
      Nuvick is limited to one price rise in each contract year, of 4% at most.
  - kind: small_talk
    question: Much obliged, have a good weekend
    chunks: [register, nda]
    answered_by: []
    answer: |
      ⟦And the same to you. I hope it is free of small print.⟧
