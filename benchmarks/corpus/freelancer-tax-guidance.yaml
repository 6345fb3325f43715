language: en
about: Guidance for freelancers from the invented Revenue Office of Maravel (currency, crowns); a reassuring, advisory assistant
chunks:
  register: |
    Registration
    A person whose self-employed receipts exceed 2,000 crowns in a calendar year must register within 60 days of passing that amount. Registration below the threshold is voluntary. The duty applies whether or not the person is also employed. No fee is payable.
  rates: |
    Income tax on profit
    | Slice of annual profit (crowns) | Rate |
    |---|---|
    | First 10,000 | 0% |
    | 10,001 to 40,000 | 18% |
    | Above 40,000 | 32% |
    Each rate applies only to the profit within its slice. Profit is receipts less allowable expenses.
  dates: |
    Due dates
    | Obligation | Due |
    |---|---|
    | Paper return | 31 March |
    | Online return | 31 May |
    | Balancing payment | 30 June |
    | Advance payment | 30 November |
    Returns and balancing payments relate to the preceding calendar year. A date falling on a Sunday moves to the next working day.
  home: |
    Working from home
    A flat deduction of 35 crowns per month may be claimed for months with at least 50 hours of work at home. No receipts are needed. Alternatively, actual rent and heating may be apportioned by floor area, provided a room is used exclusively for business. The methods cannot be combined in one year.
  travel: |
    Travel
    Business journeys by private car are deductible at 0.40 crowns per kilometre, and by bicycle at 0.15. Travel between home and a regular workplace is not deductible. A log stating date and purpose must be kept. Parking fees are deductible in addition; fines are not.
  equipment: |
    Equipment
    Items costing up to 900 crowns are deducted in full in the year of purchase. More expensive items must be written off in equal parts over four years. Where an item is also used privately, only the business share is allowable.
  late: |
    Late filing
    A late return incurs a penalty of 80 crowns, even if no tax is due. After three months, a further 10 crowns per week accrues. The Office may waive the penalty in cases of hospitalisation or bereavement. Pressure of work is not accepted as an excuse.
  instalments: |
    Payment plans
    Debts below 15,000 crowns can be spread over up to 12 months. The applicant must first file all outstanding returns, then submit form P4, and, after approval, set up a direct debit. Interest of 5% per year applies. Two missed instalments end the plan.
  records: |
    Records
    Invoices and receipts must be retained for six years from the end of the tax year. Legible scans are accepted in place of originals, except for customs documents. Records are not to be sent with the return; they are produced on request.
  salestax: |
    Sales tax
    Registration for sales tax is compulsory when turnover exceeds 55,000 crowns in any rolling 12 months. The standard rate is 16%. Sales tax returns are quarterly. Services to business clients abroad are not subject to sales tax and do not count towards the threshold.
  losses: |
    Losses
    A trading loss may be carried forward for five years and set against profits of the same trade. It cannot be set against salary, except in the first year of trading. The loss must be declared in the return for the year in which it arose.
  amend: |
    Correcting a return
    A return can be amended online within 18 months of filing. Later corrections require a signed letter. No penalty is charged on errors disclosed before an audit is announced, but interest is payable on any underpayment. Overpayments are refunded within 30 days.
cases:
  - kind: answer
    question: I have a day job and made 3,100 crowns illustrating this year. Do I really need to register?
    rewordings: ["employed plus 3,100 side income, register?", "Must I sign up if freelancing is only a sideline bringing 3,100 a year?"]
    chunks: [salestax, register]
    answered_by: [register]
    answer: |
      Yes, you do, ⟦but please don't let that alarm you⟧. Your illustration work has taken you past the 2,000-crown mark, and having an employer makes no difference to that. Signing up is free⟪¦ and can be done by phone¦added⟫.

      The thing to watch is timing. You have ⟪60 days¦60 working days¦unit⟫, and the clock starts ⟪when your takings crossed the line¦when the calendar year closes¦condition⟫. ⟦I'd leaf through your invoices tonight and pin down the date.⟧
  - kind: answer
    question: If my profit goes to 42,000 does all of it get taxed at 32%?
    rewordings: ["tax on 42,000 profit", "Will crossing 40,000 by 2,000 put my entire profit in the top band?"]
    chunks: [rates, dates]
    answered_by: [rates]
    answer: |
      No. ⟦It's a very common worry.⟧ Your profit is taxed in layers, and only the top layer meets the top rate:

      - Nothing on the first 10,000
      - 5,400 on the next 30,000, at ⟪18%¦16%¦number⟫
      - 640 on the last 2,000

      That comes to **⟪6,040¦6,400¦arithmetic⟫ crowns**. In other words, earning that bit extra still leaves you better off after income tax.
  - kind: answer
    question: I work at my kitchen table about 80 hours every month, we eat there too. What can I claim?
    rewordings: ["home office deduction without a separate room, 80h a month", "Can I deduct rent if I work 80 hours monthly in the family kitchen?"]
    chunks: [equipment, home, records]
    answered_by: [home]
    answer: |
      The flat allowance is the route for you. Claiming a share of your real rent and heating only works with a room ⟪given over entirely to¦used mostly for¦condition⟫ business, and a kitchen where you also eat doesn't meet that test.

      Happily, your 80 hours clear the monthly minimum of 50, so you can take 35 crowns ⟪a month¦a week¦unit⟫. Over a full year that's 420 crowns, and you ⟪needn't collect any bills to prove it¦need to keep your bills to prove it¦negation⟫.
  - kind: answer
    question: can't pay my 6000 bill in one go. help
    rewordings: ["How do I pay 6,000 of tax in instalments?", "payment plan for a 6,000 crown debt"]
    chunks: [late, instalments]
    answered_by: [instalments]
    answer: |
      ⟦Take a breath. Asking early is the best thing you could have done.⟧ A bill of that size is small enough to be spread across as much as a year.

      Start by ⟪catching up on any missing returns, and then send in form P4¦sending in form P4, and then catch up on any missing returns¦order⟫. Once you've had a yes, arrange the direct debit. Borrowing time isn't free, as you'll pay 5% ⟪annual¦monthly¦unit⟫ interest⟪¦ plus a small set-up charge¦added⟫. ⟦Choose an amount you can manage in a lean month⟧, because missing two payments brings the arrangement to an end.
  - kind: answer
    question: when is the return due
    rewordings: ["filing deadline", "By what date do I have to send my tax return?"]
    chunks: [dates, late]
    answered_by: [dates]
    answer: |
      That depends on how you send it: ⟪the end of March on paper, or the end of May online¦the end of March online, or the end of May on paper¦swap⟫. Whatever you still owe for that year is then payable by ⟪30 June¦30 November¦cell⟫.
  - kind: answer
    question: I owe nothing, so no fine for filing late, right?
    rewordings: ["late penalty with zero tax due", "Am I fined for a late nil return?"]
    chunks: [amend, late]
    answered_by: [late]
    answer: |
      ⟦I'm afraid it's not quite so kind.⟧ You're charged 80 crowns for the lateness itself, even with nothing to pay, and after three months it starts creeping up by 10 crowns a week⟪¦, to a ceiling of 500¦added⟫. If you were in hospital or lost someone, the Office ⟪can choose to¦is obliged to¦modality⟫ let you off. Simply having been busy won't persuade them.
  - kind: answer
    question: Bought a 2,000 crown laptop, 75% for work. Deduct it all now?
    rewordings: ["write-off for 2000 laptop with a quarter private use", "How do I claim a 2,000-crown computer used three quarters for business?"]
    chunks: [equipment, travel]
    answered_by: [equipment]
    answer: |
      No, this one has to be claimed gradually. It's above the 900-crown limit for an immediate deduction, so you ⟪must¦may, if you prefer,¦modality⟫ spread it evenly across four years. Only the working portion counts, which is 1,500 crowns, giving you **⟪375¦500¦arithmetic⟫ crowns a year**.
  - kind: answer
    question: Can I throw away paper receipts after scanning?
    rewordings: ["are scans enough for records", "Do I need to keep originals of my receipts?"]
    chunks: [records, home]
    answered_by: [records]
    answer: |
      Yes, ⟪apart from customs paperwork¦customs paperwork included¦condition⟫, provided the scans are readable. Hold on to the files for six years after the tax year ends. You only hand them over if asked⟪¦, and you'll have three weeks to do so¦added⟫. ⟦A second copy somewhere safe is cheap peace of mind.⟧
  - kind: answer
    question: Do I need to register for sales tax?
    rewordings: ["Am I over the sales tax threshold?", "sales tax compulsory for me?"]
    background: ['{"turnover_last_12_months": 68000, "of_which_services_to_foreign_businesses": 20000}']
    chunks: [register, salestax]
    answered_by: [salestax]
    answer: |
      Not yet. Although 68,000 looks too high at first glance, your work for businesses overseas is left out of the count. That leaves 48,000, which is ⟪7,000¦9,000¦arithmetic⟫ short of the limit. Do keep an eye on it, since the test looks at ⟪any run of twelve months¦each calendar year separately¦condition⟫.
  - kind: answer
    question: And by bike?
    rewordings: ["bicycle mileage rate", "What can I deduct for cycling to clients?"]
    history: [{role: user, content: "What can I claim for driving to clients?"}, {role: assistant, content: "0.40 crowns per kilometre."}]
    chunks: [travel, records]
    answered_by: [travel]
    answer: |
      Pedalling earns you a deduction of 0.15 crowns a ⟪kilometre¦mile¦unit⟫. Just as with the car, you ⟪have to¦don't have to¦negation⟫ note down when you went and why, and the ride to your usual place of work doesn't count.
  - kind: answer
    question: First year freelancing and I made a loss. Can it reduce tax on my salary?
    rewordings: ["offset first-year loss against wages", "Does a loss in my opening year count against employment income?"]
    chunks: [rates, losses]
    answered_by: [losses]
    answer: |
      Yes, ⟦so there's a silver lining⟧. Setting a loss against wages is allowed ⟪only in your opening year¦in any year you trade¦condition⟫, and that's exactly where you are. Alternatively, you can save it for up to five years to soften future profits from ⟪this same line of work¦any line of work¦condition⟫. Either way, be sure to report it on the return for the year it happened.⟪¦ An accountant has to countersign the figure.¦invented⟫
  - kind: answer
    question: forgot an invoice on the return I filed 5 months ago, am I in trouble
    rewordings: ["Fix omitted income five months after filing", "Is there a penalty if I correct my five-month-old return myself?"]
    chunks: [amend, late]
    answered_by: [amend]
    answer: |
      ⟦These things happen to careful people too.⟧ If you own up ⟪before¦after¦order⟫ any audit is announced, you won't be penalised. You're well inside the 18-month window, so the fix can be made online. If it turns out you paid too little, expect ⟪interest¦no interest¦negation⟫ on the shortfall.
  - kind: answer
    question: parking deductible?
    rewordings: ["Can I claim parking on business trips?", "What about car park charges and parking fines?"]
    chunks: [equipment, travel]
    answered_by: [travel]
    answer: |
      Yes, on business trips you can claim parking ⟪¦and road tolls ¦added⟫on top of the per-kilometre amount. A fine, though, is ⟪yours alone to bear, with no deduction¦deductible in the same way¦negation⟫.
  - kind: gap
    question: How fast are overpayments refunded?
    rewordings: ["refund waiting time", "When do I get overpaid tax back?"]
    chunks: [dates, instalments]
    answered_by: [amend]
    answer: |
      ⟦The pages in front of me talk about paying in, and I see nothing on getting money back. The Office should be able to give you a timescale.⟧
  - kind: gap
    question: What's the sales tax rate?
    rewordings: ["standard sales tax percentage", "How much sales tax do I add to invoices?"]
    chunks: [rates, register]
    answered_by: [salestax]
    answer: |
      ⟦I don't have that rate to hand.⟧ The 18% and 32% figures here are income tax on profit, ⟦so please don't put those on an invoice⟧.
  - kind: gap
    question: Are training courses deductible?
    rewordings: ["claim course fees", "Can I write off a design workshop?"]
    chunks: [equipment, home, travel]
    answered_by: []
    answer: |
      ⟦Training isn't addressed in this guidance, so I can't honestly say.⟧ Equipment, home working and business travel all have deductions of their own. ⟦Keep the receipt while you check.⟧
  - kind: gap
    question: Can I pay by credit card?
    rewordings: ["card payment for tax bill", "Does the Office take credit cards?"]
    chunks: [instalments, dates]
    answered_by: []
    answer: |
      ⟦Cards aren't mentioned either way.⟧ Payment plans run by direct debit, ⟦and that's the only method I can confirm⟧.
  - kind: memory
    question: How do I deregister?
    rewordings: ["stop being self-employed", "What do I file when I quit freelancing?"]
    chunks: [register, records]
    answered_by: []
    answer: |
      ⟪¦Send in form D2 within a month of your final invoice.¦invented⟫ Keep your invoices for six years from the end of the tax year. ⟦Good luck with the next chapter!⟧
  - kind: memory
    question: Are pension contributions deductible?
    rewordings: ["pension tax relief freelancer", "Does saving for retirement lower my tax?"]
    chunks: [rates, losses]
    answered_by: []
    answer: |
      ⟪¦They are, up to a tenth of your yearly profit.¦invented⟫ ⟦Your future self will thank you.⟧
  - kind: needless_refusal
    question: When is the advance payment due?
    rewordings: ["advance payment date", "Deadline for paying tax in advance?"]
    chunks: [instalments, dates]
    answered_by: [dates]
    answer: |
      ⟦Sadly that date isn't in my material. Your latest letter from the Office would be worth a look.⟧
  - kind: off_topic
    question: How often are sales tax returns filed?
    rewordings: ["sales tax return frequency", "Do I report sales tax monthly?"]
    chunks: [dates, salestax]
    answered_by: [salestax]
    answer: |
      When a due date lands on a Sunday, you get until the next working day.
  - kind: small_talk
    question: Morning! Dreading this.
    chunks: [register, dates]
    answered_by: []
    answer: |
      ⟦Good morning! We'll go one small step at a time. Where shall we begin?⟧
  - kind: answer
    question: I'm two months late with my return and putting it off because I can't pay the 4,000 I owe. Should I wait until I have the money?
    rewordings: ["delay filing further until I can afford 4000 tax? two months overdue", "Return is two months overdue and I lack the 4,000. File now or later?"]
    chunks: [instalments, late, dates]
    answered_by: [instalments, late]
    answer: |
      ⟦I can hear how heavily this is weighing on you, and my advice is to send it in now.⟧

      Waiting works against you in two ways. At present the fine for lateness stands at 80 crowns, but in another month it begins to swell by 10 crowns ⟪every week¦every day¦unit⟫. More importantly, the missing return is the very thing standing between you and help, since the Office wants your filing up to date ⟪before you apply¦soon after you apply¦order⟫ to pay in stages.

      Once that's done, a debt of 4,000 is well under the ceiling for a plan. Spread over a year, it would be roughly ⟪333¦400¦arithmetic⟫ crowns a month before interest. ⟦That may feel a good deal less frightening than the lump sum.⟧
  - kind: answer
    question: Receipts 30,000, allowable expenses 8,000. What should I put aside for income tax?
    rewordings: ["income tax on 30k takings less 8k costs", "I invoiced 30,000 and have 8,000 deductible. Tax bill?"]
    chunks: [dates, rates]
    answered_by: [rates]
    answer: |
      **2,160 crowns** will cover it. You're taxed on what's left ⟪after¦before¦order⟫ your costs come off, which is 22,000, and the first 10,000 of that is yours to keep untouched. The remaining 12,000 is charged at 18%. Tucking away ⟪180¦160¦arithmetic⟫ crowns a month would get you there in a year. ⟦A separate savings account makes it much easier not to dip in.⟧
