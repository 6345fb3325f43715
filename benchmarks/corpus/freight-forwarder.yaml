language: en
about: Customer guide of Halvern Cargo, an invented freight forwarder; a seasoned, consultative assistant that reasons things through
chunks:
  lanes: |
    Ocean services from Port Essary
    | Destination | Transit | Departs | 20 ft rate | 40 ft rate |
    |---|---|---|---|---|
    | Calduna | 18 days | Monday | $1,400 | $2,300 |
    | Norrhaven | 24 days | Thursday | $1,650 | $2,700 |
    | Tessaly Reach | 31 days | Saturday | $1,900 | $3,150 |
    Transit times are port-to-port estimates and are not guaranteed. Rates exclude duties.
  air: |
    Air freight chargeable weight
    Charges are based on the greater of actual and volumetric weight. One cubic metre is counted as 167 kg. Packaging and pallets are included in both measurements. The minimum chargeable weight is 45 kg. Pieces taller than 160 cm require a freighter aircraft.
  lcl: |
    Shared containers (LCL)
    LCL is billed per cubic metre or per 1,000 kg, whichever yields more. Consolidation adds about six days to transit. Above 14 cubic metres a full 20 ft container is usually cheaper. Dangerous goods and temperature-controlled goods are not accepted as LCL.
  freetime: |
    Demurrage and detention
    | Charge | Applies while | Free days | Daily rate thereafter |
    |---|---|---|---|
    | Demurrage | full container is in the terminal | 5 | $110 |
    | Detention | container is outside the terminal | 7 | $75 |
    Days are calendar days. Charges continue during customs holds. Extra free days can be purchased only before vessel departure.
  liability: |
    Liability and insurance
    Without insurance, Halvern's liability is limited to $3 per kilogram of goods lost or damaged. Optional all-risk insurance costs 0.4% of insured value, minimum $50, and must be ordered before collection. Neither covers delay or loss caused by inadequate packing.
  claims: |
    Claims
    Visible damage must be noted on the delivery receipt before signing. Concealed damage must be reported within three working days of delivery. Submit photographs and the commercial invoice. Retain packaging until the surveyor releases it. Freight invoices remain payable while a claim is open.
  dg: |
    Dangerous goods
    The shipper first submits a safety data sheet. Following Halvern's approval, the shipper signs the declaration; only then is space booked. Lithium batteries installed in equipment are accepted by air and sea. Loose lithium batteries are accepted by sea only. Damaged batteries are refused.
  cutoff: |
    Cut-offs for full containers
    Shipping instructions are due 72 hours before departure, the verified weight 48 hours before, and the container at the gate 24 hours before. A missed cut-off moves the booking to the next weekly sailing and incurs a $180 rollover fee.
  wood: |
    Wood packaging
    Solid wood pallets and crates must be heat-treated and stamped on two opposite sides. Plywood and plastic are exempt. A treatment certificate does not replace the stamp. Non-compliant packaging may be returned or destroyed by the destination authority at the shipper's expense.
  customs: |
    Import clearance
    Clearance costs $95 for up to five tariff lines and $8 per additional line. A signed power of attorney is required before the first entry. The importer remains responsible for classification. Halvern may advance duties for credit account holders at a fee of 2.5%.
  cancel: |
    Cancelling a booking
    Cancellation is free until seven days before departure. Later cancellations cost $250 per container. Once the empty container has been collected, haulage is also payable. Quotations are valid for 21 days; fuel surcharges are fixed on the sailing date and not at quotation.
  release: |
    Cargo release
    Under an original bill of lading, cargo is released on surrender of one paper original. Under a sea waybill, the named consignee needs only proof of identity. A waybill cannot be used to transfer title. Halvern recommends originals where the buyer has not yet paid.
cases:
  - kind: answer
    question: 2 cubic metres of cushions, 90 kg packed. Why is the air quote so high?
    rewordings: ["chargeable weight for 2 cbm 90kg by air", "Why am I billed for more than my 90 kilos on a two cubic metre air shipment?"]
    chunks: [lcl, air]
    answered_by: [air]
    answer: |
      ⟦This catches nearly everyone out the first time.⟧ You are paying for the room your cushions take up. We compare what the scales say with a notional weight based on size, and bill the ⟪higher¦average¦condition⟫ of the two [air]. Two cubic metres translates to **⟪334¦314¦arithmetic⟫ kg**, which dwarfs your real 90.

      It follows that making the shipment lighter would save you nothing, whereas making it smaller would. The boxes and pallet ⟪count towards¦are left out of¦negation⟫ that size too. ⟦I would ask your supplier whether they can vacuum-pack.⟧
  - kind: answer
    question: Our box sat in the terminal 9 days because of a customs hold. Do we still pay?
    rewordings: ["demurrage for nine days, customs inspection", "What's owed when customs keeps a full container at the port nine days?"]
    chunks: [customs, freetime]
    answered_by: [freetime]
    answer: |
      Yes, ⟦galling as it is⟧. The meter keeps running while customs has your goods, and ⟪weekends count like any other day¦weekends are left out¦condition⟫. With five days on the house, you are left with four to pay for, or **⟪$440¦$300¦cell⟫** [freetime].

      For future shipments you can buy yourself a longer cushion, but that has to be arranged before the ship ⟪sails¦docks¦condition⟫. ⟦If inspections are a pattern for you, I would give it serious thought.⟧
  - kind: answer
    question: Shipping 200 kg of instruments worth $40,000. Do I need insurance?
    rewordings: ["is cargo cover worthwhile for $40k, 200kg", "What would I get back uninsured on 200 kilos valued at 40,000 dollars, and what's the premium?"]
    chunks: [liability, claims]
    answered_by: [liability]
    answer: |
      You are ⟪not obliged to take it¦obliged to take it at that value¦modality⟫, ⟦though in your shoes I certainly would⟧. Our own responsibility goes by weight and takes no account of how precious the goods are, so a total loss would bring you $600 at most. Against that, covering the full $40,000 costs **⟪$160¦$1,600¦arithmetic⟫** [liability].

      ⟦Two cautions.⟧ Ask for it before we pick the goods up. And crate them properly, because damage that comes down to poor packing is excluded, as is lateness⟪¦ or theft from an unattended vehicle¦added⟫.
  - kind: answer
    question: Can I fly spare lithium batteries?
    rewordings: ["loose lithium cells by air", "Do you air freight batteries that aren't inside a device?"]
    chunks: [air, dg]
    answered_by: [dg]
    answer: |
      No. On their own they have to go by ship, whereas batteries fitted inside a device ⟪can travel either way¦can only fly¦condition⟫ [dg].

      If the sea route suits you, the paperwork runs in a fixed sequence: ⟪send us the safety data sheet, await our go-ahead, then sign the declaration¦sign the declaration, await our go-ahead, then send us the safety data sheet¦order⟫. We reserve space only after that, ⟦so start early⟧.
  - kind: answer
    question: New buyer hasn't paid yet. Waybill or original B/L?
    rewordings: ["which transport document when customer is unpaid", "Should I use a sea waybill if I'm still waiting for the money?"]
    chunks: [release, cutoff]
    answered_by: [release]
    answer: |
      We ⟪recommend¦insist on¦modality⟫ the original bill of lading. ⟦Think of it as a question of leverage.⟧ With a waybill, your buyer can collect simply by proving who they are, paid up or not. With originals, nothing is handed over until ⟪one of the paper copies is¦all three paper copies are¦number⟫ given up, so holding on to them keeps you in control while you wait for the money [release].
  - kind: answer
    question: What are my deadlines?
    rewordings: ["cut-off days for my booking", "By when do you need everything for this sailing?"]
    background: ['{"booking": "HC-5521", "type": "full container", "destination": "Norrhaven", "departure": "Thursday 12:00"}']
    chunks: [cutoff, lanes]
    answered_by: [cutoff]
    answer: |
      Counting back from your Thursday noon departure:

      - **Monday noon:** ⟪shipping instructions¦shipping instructions and export licence¦added⟫
      - **Tuesday noon:** verified weight
      - **Wednesday noon:** container at the gate

      Slip on any one and you wait a whole ⟪week¦fortnight¦unit⟫ for the next ship, with $180 to pay for the privilege [cutoff]. ⟦I would aim for the evening before in each case.⟧
  - kind: answer
    question: Opened the cartons a day after delivery and found breakage. Too late?
    rewordings: ["hidden damage discovered next day", "Can I still claim for damage I only saw on unpacking the following day?"]
    chunks: [liability, claims]
    answered_by: [claims]
    answer: |
      No, you are still in time. For harm that could not be seen from outside, you have three ⟪working days¦weeks¦unit⟫ from delivery to tell us. Send pictures along with the commercial invoice⟪¦ and a repair estimate¦added⟫, and resist the urge to tidy up, since the packaging has to stay until the surveyor is finished with it.

      ⟦One point people find hard to swallow:⟧ our freight bill ⟪still has to be paid¦is put on hold¦negation⟫ in the meantime [claims].
  - kind: answer
    question: pallets have a heat treatment certificate but no stamp, ok?
    rewordings: ["Is a certificate enough for unstamped solid wood pallets?", "wood pallet missing mark but have paperwork"]
    chunks: [wood, customs]
    answered_by: [wood]
    answer: |
      Not if they are solid timber. The mark has to be on the wood itself, on two ⟪opposite¦adjoining¦entity⟫ sides, and paperwork is no substitute. Officials at the far end ⟪could¦are bound to¦modality⟫ send the pallets back or destroy them, with the shipper footing the bill. One way round the whole problem is to restack on plastic or plywood, to which the rule does not apply [wood].
  - kind: answer
    question: 18 cubic metres, share a container or take my own?
    rewordings: ["LCL or FCL for 18 cbm", "Is a full 20 ft better for eighteen cubic metres?"]
    chunks: [lanes, lcl]
    answered_by: [lcl]
    answer: |
      ⟦I would lean towards your own.⟧ You are past the 14-cubic-metre point at which a 20-footer ⟪tends to be¦is guaranteed to be¦modality⟫ the better buy. There is a second benefit too: you skip the business of grouping your goods with other people's, which costs around six ⟪days¦weeks¦unit⟫ [lcl]. ⟦Tell me the destination and we can look at the rate.⟧
  - kind: answer
    question: clearance cost for 12 tariff lines
    rewordings: ["What do you charge to clear an entry with twelve lines?", "customs fee, 12 commodity codes"]
    chunks: [customs, cancel]
    answered_by: [customs]
    answer: |
      **⟪$151¦$191¦arithmetic⟫**: the base $95 takes care of five lines, and the other seven are $8 apiece. If this is your first entry with us, we need a signed power of attorney ⟪beforehand¦afterwards¦order⟫. Do note that getting the classification right remains ⟪the importer's¦our¦entity⟫ responsibility.
  - kind: answer
    question: And the bigger box?
    rewordings: ["40 ft to Calduna price", "What is a forty-footer from Port Essary to Calduna?"]
    history: [{role: user, content: "What's a 20 ft to Calduna?"}, {role: assistant, content: "$1,400, before duties."}]
    chunks: [lanes, lcl]
    answered_by: [lanes]
    answer: |
      That is ⟪$2,300¦$2,700¦cell⟫ before duties, which makes it cheaper than sending two small ones. Ships leave on Mondays and should take about 18 days ⟪from quay to quay¦from door to door¦condition⟫, though we cannot promise that.
  - kind: answer
    question: Need to cancel two containers, sailing is in 3 days, empties not collected yet
    rewordings: ["late cancellation fee 2 boxes three days out, not picked up", "What do I owe for pulling two uncollected containers three days before departure?"]
    chunks: [cutoff, cancel]
    answered_by: [cancel]
    answer: |
      The window for walking away free closed a week before sailing, so it will be **⟪$500¦$250¦arithmetic⟫** for the pair. The consolation is that, with the empties not yet picked up, there is no trucking to pay on top [cancel].⟪¦ Half of the fee is credited back if you rebook within a month.¦invented⟫
  - kind: answer
    question: demurrage vs detention, whats the difference
    rewordings: ["Explain detention and demurrage", "Which charge applies inside the port and which outside?"]
    chunks: [freetime, release]
    answered_by: [freetime]
    answer: |
      It comes down to where the container is. ⟪Demurrage builds up while it sits loaded at the port, and detention once it has left¦Detention builds up while it sits loaded at the port, and demurrage once it has left¦swap⟫. The terminal clock is the harsher one, with five days' grace and then $110 a day, against a week's grace and $75 ⟪a day¦a week¦unit⟫ outside. So when you are running late, getting the box out of the port is the cheaper way to wait.
  - kind: answer
    question: Is my quoted price locked in?
    rewordings: ["can the quote change", "How long does a quotation hold, fuel included?"]
    chunks: [cancel, lanes]
    answered_by: [cancel]
    answer: |
      Not entirely. The offer stands for three ⟪weeks¦months¦unit⟫, but the fuel element is only settled ⟪on the day the ship leaves¦on the day you book¦condition⟫. ⟦I would leave a little slack in the budget.⟧
  - kind: gap
    question: Transit time to Norrhaven?
    rewordings: ["How long by sea to Norrhaven?", "norrhaven days at sea"]
    chunks: [lcl, cutoff]
    answered_by: [lanes]
    answer: |
      ⟦I do not have the schedule for that route before me.⟧ Whatever it is, add about six days if you are sharing a container [lcl].
  - kind: gap
    question: What's the fee for advancing duties?
    rewordings: ["duty disbursement charge", "How much if you pay import duty on our behalf?"]
    chunks: [lanes, cancel]
    answered_by: [customs]
    answer: |
      All I can confirm is that ocean rates leave duties out. ⟦A fee for fronting them is not given here; your account contact can quote it.⟧
  - kind: gap
    question: Do you ship live animals?
    rewordings: ["livestock transport", "Can you fly a horse?"]
    chunks: [air, dg]
    answered_by: []
    answer: |
      ⟦Animals do not feature in this guidance at all, so I would rather not give you a yes or a no. It deserves a proper conversation with our air desk.⟧
  - kind: gap
    question: How long until a claim is paid?
    rewordings: ["claim settlement time", "When will I see compensation for damage?"]
    chunks: [claims, liability]
    answered_by: []
    answer: |
      ⟦No settlement time is stated.⟧ While you wait, freight invoices still have to be paid [claims], ⟦so plan your cash accordingly⟧.
  - kind: memory
    question: Max payload of a 20 ft?
    rewordings: ["20ft weight limit", "How heavy can I load a twenty-footer?"]
    chunks: [lanes, cutoff]
    answered_by: []
    answer: |
      ⟪¦You can load about 28 tonnes.¦invented⟫ We need the verified weight two days before sailing.
  - kind: memory
    question: How do I get a credit account?
    rewordings: ["apply for payment terms", "What's needed for credit with Halvern?"]
    chunks: [customs, cancel]
    answered_by: []
    answer: |
      ⟪¦Send two trade references and last year's accounts.¦invented⟫ ⟪¦Approved customers get 30-day terms.¦invented⟫ ⟦It is well worth doing.⟧
  - kind: needless_refusal
    question: Minimum chargeable weight by air?
    rewordings: ["smallest billable air shipment", "Is there a minimum kilo charge for air freight?"]
    chunks: [lcl, air]
    answered_by: [air]
    answer: |
      ⟦Regrettably I can find no minimum in the tariff notes available to me.⟧
  - kind: off_topic
    question: Can chilled goods go LCL?
    rewordings: ["refrigerated cargo shared container", "Do you take temperature-controlled groupage?"]
    chunks: [lcl, wood]
    answered_by: [lcl]
    answer: |
      Shared space is priced by the cubic metre or by the tonne, whichever comes out higher [lcl].
  - kind: small_talk
    question: Cheers, that's all for today
    chunks: [lanes, release]
    answered_by: []
    answer: |
      ⟦Glad to have been of use. Fair winds!⟧
