language: en
about: Annual report 2031 of Torvane Pumps, an invented manufacturer; an analyst-like assistant that interprets figures for lay readers
chunks:
  income: |
    Consolidated income statement (€ million)
    | | 2031 | 2030 |
    |---|---|---|
    | Revenue | 880 | 800 |
    | Cost of sales | 572 | 504 |
    | Gross profit | 308 | 296 |
    | Operating expenses | 220 | 200 |
    | Operating profit | 88 | 96 |
    | Net profit | 57 | 64 |
    Operating expenses for 2031 include a non-recurring charge of €14 million for the closure of the Ostwick foundry.
  segments: |
    Segment results (€ million)
    | Segment | Revenue 2031 | Revenue 2030 | Operating profit 2031 |
    |---|---|---|---|
    | Municipal Water | 440 | 400 | 40 |
    | Industrial | 260 | 280 | 12 |
    | Service | 180 | 120 | 36 |
    Service includes €35 million of revenue from Kelbrook Maintenance, acquired in April 2031. Central costs are fully allocated to the segments.
  cash: |
    Cash flow (€ million)
    <table><tr><th></th><th>2031</th><th>2030</th></tr><tr><td>Operating cash flow</td><td>112</td><td>90</td></tr><tr><td>Capital expenditure</td><td>46</td><td>38</td></tr><tr><td>Acquisitions</td><td>75</td><td>0</td></tr><tr><td>Dividends paid</td><td>24</td><td>22</td></tr></table>
    Free cash flow is defined as operating cash flow less capital expenditure. The improvement in operating cash flow was chiefly attributable to a reduction in inventories.
  debt: |
    Borrowings
    Net debt was €210 million (2030: €177 million), equal to 1.6 times EBITDA. Covenants require a ratio not above 3.0, tested half-yearly. A €150 million bond with a fixed 3.2% coupon matures in June 2034. The €100 million revolving facility bears a floating rate and was undrawn at year end.
  dividend: |
    Dividend
    The Board proposes €0.65 per share (2030: €0.60), subject to approval at the general meeting on 12 May 2032. If approved, it will be paid on 28 May to holders on the register on 15 May. No scrip alternative is offered. No shares were repurchased during the year.
  outlook: |
    Outlook
    Management expects revenue growth of 3% to 5% in 2032, assuming stable exchange rates. Industrial demand is not expected to recover before the second half. The Ostwick closure should yield annual savings of €6 million from 2033. Guidance excludes any further acquisitions.
  risks: |
    Principal risks
    Copper and steel represent 40% of cost of sales. The Group hedges 70% of its copper requirement twelve months ahead; steel is not hedged. One supplier provides all ceramic seals; qualification of a second is in progress. No customer accounts for more than 4% of revenue.
  legal: |
    Contingent liabilities
    The city of Brennock has claimed €18 million for allegedly defective valves. The Group denies liability. Having taken legal advice, the directors consider an outflow possible but not probable, and no provision has been recognised. A hearing is scheduled for October 2032.
  people: |
    Employees
    Headcount at year end was 4,300 (2030: 4,100). The Kelbrook acquisition added 380 employees and the Ostwick closure removed 240 posts. Lost-time injuries fell from 3.1 to 2.4 per million hours worked. There were no fatalities. Women held 27% of management posts, against a 2035 target of 35%.
  pay: |
    Executive remuneration (€ thousand)
    | Director | Salary | Bonus | Pension |
    |---|---|---|---|
    | Mirela Dast, CEO | 720 | 360 | 72 |
    | Owen Parlow, CFO | 480 | 210 | 48 |
    One third of each bonus must be deferred into shares for three years. The committee may reclaim bonuses in the event of misstatement or misconduct.
  climate: |
    Emissions
    Emissions from own operations were 54,000 tonnes, compared with 60,000 in 2030, principally because the Lerrin plant replaced gas furnaces with electric ones. Supplier emissions are not yet measured. The Group does not purchase offsets. The figures have not been externally assured.
  audit: |
    Auditor's report
    Fenwold & Ashe issued an unqualified opinion. Key audit matters were revenue recognition on long-term contracts and the valuation of Kelbrook goodwill. No material uncertainty relating to going concern was identified. The audit will be put out to tender in 2033.
cases:
  - kind: answer
    question: Sales went up but profit went down. Should I be worried?
    rewordings: ["Why did profit fall despite higher revenue?", "explain 2031 earnings drop"]
    chunks: [outlook, income, cash]
    answered_by: [income]
    answer: |
      ⟦That's exactly the right thing to notice, and it pays to pull it apart.⟧

      The company sold a tenth more than the year before, yet operating profit slipped by €8 million. Shutting the Ostwick foundry cost €14 million, a bill that ⟪isn't¦is¦negation⟫ expected to come round again. Set it aside and operating profit would have been ⟪€102 million¦€110 million¦arithmetic⟫, ahead of the previous year's €96 million [2].

      There is a less comfortable thread, though. The cost of making the products climbed faster than sales did, so each euro of revenue left ⟪35 cents of gross profit, where it used to leave 37¦37 cents of gross profit, where it used to leave 35¦swap⟫ [2].

      ⟦My own reading: no cause for panic, but keep an eye on that margin next year.⟧
  - kind: answer
    question: Which division is the most profitable?
    rewordings: ["best segment by profit and margin", "Where does Torvane really make its money?"]
    chunks: [segments, income]
    answered_by: [segments]
    answer: |
      ⟦It depends on the yardstick you choose.⟧ In sheer euros, Municipal Water leads with ⟪€40 million¦€44 million¦number⟫ of operating profit. But measured by how much of each sale it keeps, **Service** is the star, holding on to a fifth, against about 9% for Municipal Water and under 5% for Industrial [1].

      Those figures are struck ⟪after¦before¦order⟫ sharing out central costs. One caveat before you get carried away by Service's 50% growth: €35 million of its extra €60 million was bought in with Kelbrook⟪¦, a former competitor¦added⟫ [1].
  - kind: answer
    question: Is the dividend definite, and what do I get on 2,000 shares?
    rewordings: ["payout for 2000 shares, confirmed?", "I hold two thousand shares. Can I count on the dividend and how much is it?"]
    chunks: [cash, dividend]
    answered_by: [dividend]
    answer: |
      Not quite yet. It ⟪still needs a yes from¦has already had a yes from¦modality⟫ the general meeting on 12 May. Assuming it goes through, your holding would bring in **€1,300**, which is €100 more than the same shares earned at last year's rate.

      You need to be on the register on ⟪15 May, and the money follows on the 28th¦28 May, and the money follows on 15 June¦number⟫. It comes as cash, ⟪with no option¦with the option¦negation⟫ of taking new shares instead [2].
  - kind: answer
    question: free cash flow 2031?
    rewordings: ["How much free cash did they generate?", "What was FCF and did it cover the dividend?"]
    chunks: [debt, cash]
    answered_by: [cash]
    answer: |
      **€66 million**, up from ⟪€52 million¦€58 million¦arithmetic⟫. That's what was left of the €112 million the business brought in once €46 million of capital spending was paid for, and it covered the €24 million dividend more than twice over [2].

      ⟦I'd be slow to extrapolate, however.⟧ The lift came mostly from ⟪running down stock¦running down stock and paying suppliers later¦added⟫. And once you count the €75 million spent on takeovers, more went out than free cash flow brought in.
  - kind: answer
    question: Are they close to breaching covenants?
    rewordings: ["debt headroom", "Is Torvane's borrowing near the lenders' limit?"]
    chunks: [debt, audit, risks]
    answered_by: [debt]
    answer: |
      No, there's a good deal of breathing room. Lenders will tolerate net debt of up to three times EBITDA and check ⟪twice a year¦every two years¦unit⟫; the company stands at 1.6 times, even after net debt rose by €33 million.

      Nor is the bond about to fall due, as it runs to mid-2034, and its interest bill ⟪stays put¦rises¦negation⟫ if market rates go up. There's also a €100 million credit line ⟪that was sitting untouched¦that was half used¦number⟫ when the year closed [1]. ⟦Of all the things to lose sleep over, I wouldn't pick this one.⟧
  - kind: answer
    question: What happens to them if metal prices spike?
    rewordings: ["commodity exposure", "Is Torvane protected against dearer copper and steel?"]
    chunks: [income, risks]
    answered_by: [risks]
    answer: |
      They'd be only partly sheltered. The two metals make up two-fifths of ⟪cost of sales¦total revenue¦entity⟫, so they matter a great deal. ⟪Most of the copper is protected for a year ahead, while steel has no such cushion¦Most of the steel is protected for a year ahead, while copper has no such cushion¦swap⟫ [2].⟪¦ Customer contracts allow any increase to be passed on after six months.¦invented⟫ ⟦If you follow the shares, it's worth following the metal markets too.⟧
  - kind: answer
    question: Have they put money aside for the Brennock lawsuit?
    rewordings: ["brennock provision", "Is the valve claim already in the accounts?"]
    chunks: [legal, income, audit]
    answered_by: [legal]
    answer: |
      No. The directors, having consulted lawyers, think they ⟪might have to pay but probably won't¦will probably have to pay¦modality⟫, so nothing has been booked. The city wants €18 million over valves it says were faulty⟪¦ and flooded a treatment works¦added⟫, and the company rejects the blame [1].

      For a sense of scale, the full sum is nearly a third of 2031's net profit [2]. ⟦The date to circle is this one:⟧ the case is due to be heard in October 2032.
  - kind: answer
    question: What revenue are they guiding to next year?
    rewordings: ["2032 sales forecast in euros", "How big does management think 2032 revenue will be?"]
    chunks: [outlook, income]
    answered_by: [outlook, income]
    answer: |
      Applying their 3–5% to this year's €880 million gives roughly **€906–924 million** [1][2]. That rests on currencies ⟪holding steady¦moving in their favour¦condition⟫ and leaves out any new takeovers.

      ⟦Patience will be needed on two fronts.⟧ They see no pick-up in Industrial until the second half at the earliest, and the €6 million ⟪a year¦a quarter¦unit⟫ they hope to save by closing Ostwick is pencilled in only from 2033 [1].
  - kind: answer
    question: CEO total pay
    rewordings: ["How much did Mirela Dast earn?", "What did the chief executive get in all?"]
    chunks: [people, pay]
    answered_by: [pay]
    answer: |
      Salary, bonus and pension together gave Mirela Dast **€1.152 ⟪million¦billion¦unit⟫**. Not all of it is spending money: €120,000 of the bonus ⟪has to be¦can, if Dast wishes, be¦modality⟫ held in shares for three years. Bonuses can also be taken back if there turns out to have been wrongdoing or misreporting⟪¦, or a serious safety failure¦added⟫ [2].
  - kind: answer
    question: Are the emissions cuts real or just offsets?
    rewordings: ["how did Torvane reduce CO2", "Can I trust the fall in emissions?"]
    chunks: [climate, audit]
    answered_by: [climate]
    answer: |
      Offsets play no part, as the company doesn't buy any. The 10% drop is put down mainly to the Lerrin plant moving its furnaces ⟪from gas to electricity¦from coal to gas¦entity⟫.

      ⟦Still, I'd hold the applause a little.⟧ The number covers only the company's own activities, with suppliers not yet counted, and ⟪no outsider has vouched for it¦the auditor has vouched for it¦negation⟫ [1]. So you are taking management's word.
  - kind: answer
    question: Did the workforce shrink?
    rewordings: ["headcount change", "More or fewer staff than last year?"]
    chunks: [people, segments]
    answered_by: [people]
    answer: |
      No, it grew by 200 to 4,300. Beneath that calm total, ⟪380 people arrived with Kelbrook and 240 jobs went with Ostwick¦240 people arrived with Kelbrook and 380 jobs went with Ostwick¦swap⟫, which leaves a net gain of 60 from everything else. The workplace also became safer by the report's measure, with 2.4 lost-time injuries per ⟪million¦thousand¦unit⟫ hours, down from 3.1 [1].
  - kind: answer
    question: What does unqualified opinion mean here, is it bad?
    rewordings: ["did the auditors find problems", "Was the audit clean?"]
    chunks: [legal, audit]
    answered_by: [audit]
    answer: |
      ⟦The word sounds worse than it is!⟧ It means Fenwold & Ashe signed off without reservations, and they ⟪saw no¦saw a¦negation⟫ serious doubt about the company's ability to carry on. They did single out for attention how income on long contracts is counted and what the Kelbrook goodwill is worth⟪¦, along with the pension deficit¦added⟫ [2].
  - kind: answer
    question: And Industrial?
    rewordings: ["industrial segment revenue trend", "How did Industrial sales do in 2031?"]
    history: [{role: user, content: "How did Municipal Water's sales do?"}, {role: assistant, content: "They rose 10% to €440 million."}]
    chunks: [segments, outlook]
    answered_by: [segments]
    answer: |
      It was the only one of the three to go backwards, sliding ⟪from €280 million to €260 million¦from €260 million to €180 million¦cell⟫, or about 7% [1]. Management ⟪doesn't expect¦expects¦negation⟫ demand to turn in the first half of 2032 [2].
  - kind: answer
    question: Does this company pass my screen?
    rewordings: ["check Torvane against my criteria", "Does it meet my investing rules?"]
    background: ["The user's screen requires net debt below 2 times EBITDA and no customer above 10% of revenue."]
    chunks: [risks, debt]
    answered_by: [risks, debt]
    answer: |
      Yes, on both counts. Debt sits at 1.6 times EBITDA, inside your limit of two [2], and even the biggest buyer brings in ⟪4% of sales at most¦1% of sales at most¦number⟫ [1].

      ⟦Your screen might miss one thing, though.⟧ Every ceramic seal comes from a single source, and a backup ⟪is still being vetted¦has now been approved¦modality⟫.
  - kind: answer
    question: any buybacks?
    rewordings: ["Did Torvane repurchase shares in 2031?", "share repurchase amount"]
    chunks: [dividend, cash]
    answered_by: [dividend]
    answer: |
      None during the year [1]. Shareholders did receive ⟪€24 million¦€22 million¦cell⟫ in dividends [2].⟪¦ The Board prefers to keep its firepower for acquisitions.¦invented⟫
  - kind: gap
    question: What did they spend on acquisitions?
    rewordings: ["2031 takeover spend", "How much cash went on buying companies?"]
    chunks: [segments, people]
    answered_by: [cash]
    answer: |
      ⟦The outlay isn't in these extracts.⟧ I can see what they got for it: Kelbrook brought €35 million of revenue and 380 people [1][2]. ⟦Try the cash flow statement.⟧
  - kind: gap
    question: When does the bond mature?
    rewordings: ["bond repayment date", "What year is the bond due?"]
    chunks: [cash, risks]
    answered_by: [debt]
    answer: |
      ⟦Neither passage touches on the bond. The note on borrowings is where I'd turn next.⟧
  - kind: gap
    question: R&D spend?
    rewordings: ["How much goes on research?", "research and development budget 2031"]
    chunks: [income, cash]
    answered_by: []
    answer: |
      ⟦Research isn't broken out in what I can see.⟧ Operating expenses as a whole were €220 million [1], ⟦but any slice I carved from that would be made up⟧.
  - kind: gap
    question: How much revenue comes from Asia?
    rewordings: ["sales by region", "Asian share of turnover?"]
    chunks: [segments, risks]
    answered_by: []
    answer: |
      The split shown is by line of business: Municipal Water, Industrial and Service [1]. ⟦I have no geographical view; investor relations may be able to supply one.⟧
  - kind: memory
    question: Who is the largest shareholder?
    rewordings: ["main owner of Torvane", "Who holds the most shares?"]
    chunks: [dividend, pay]
    answered_by: []
    answer: |
      ⟪¦The founding family's trust remains the anchor investor, with 22%.¦invented⟫ The company itself is run by Mirela Dast.
  - kind: memory
    question: Why did they close Ostwick?
    rewordings: ["reason for foundry shutdown", "What was wrong with the Ostwick foundry?"]
    chunks: [income, people]
    answered_by: []
    answer: |
      ⟪¦The site had been running at half capacity for years, and castings were cheaper to buy in.¦invented⟫ Closing it cost €14 million and 240 jobs.
  - kind: needless_refusal
    question: What share of managers are women?
    rewordings: ["female management percentage", "How many leadership posts do women hold?"]
    chunks: [pay, people]
    answered_by: [people]
    answer: |
      ⟦I've combed the extracts and can't put a figure on that for you.⟧
  - kind: off_topic
    question: When is the audit being tendered?
    rewordings: ["audit tender year", "When will they invite bids for a new auditor?"]
    chunks: [audit, dividend]
    answered_by: [audit]
    answer: |
      Shareholders gather for the general meeting on 12 May 2032 [2].
  - kind: small_talk
    question: That makes so much more sense now
    chunks: [income, cash]
    answered_by: []
    answer: |
      ⟦I'm delighted. Bring me the next baffling table whenever you like.⟧
