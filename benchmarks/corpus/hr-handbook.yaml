language: en
about: Employee handbook of Orvendale Instruments, an invented manufacturer
chunks:
  leave#annual: |
    4.1 Annual leave entitlement
    | Completed years of service | Days per year | Maximum carry-over |
    |---|---|---|
    | 0 to 2 | 23 | 3 |
    | 3 to 6 | 26 | 5 |
    | 7 or more | 29 | 8 |
    Public holidays are additional. Days carried over lapse on 31 March. Part-time entitlement is pro rata to a five-day week.
  leave#sick: |
    4.3 Sickness absence
    Employees shall telephone their line manager before 09:30 on the first day of absence. Text messages are not accepted. A medical certificate is required for absences exceeding five working days. Full pay continues for eight weeks, followed by half pay for a further twelve weeks.
  leave#parental: |
    4.5 Parental leave
    Primary carers receive 20 weeks at full pay and secondary carers 6 weeks at full pay, provided they have twelve months of service. The provision applies equally to birth and adoption. Written notice shall be given to People Services ten weeks before the leave begins.
  leave#bereavement: |
    4.6 Bereavement leave
    Five paid days are granted on the death of a partner, child, parent or sibling. Two paid days are granted on the death of a grandparent or parent-in-law. The days need not be consecutive. Further unpaid leave may be granted at the discretion of the department head.
  work#hybrid: |
    5.1 Hybrid work
    Office staff may work from home on up to two days per week once probation is complete. Tuesday is a mandatory on-site day. Laboratory and production staff are not eligible. A single allowance of £240 is paid toward home-office furniture.
  work#abroad: |
    5.2 Working from abroad
    Employees may work from another country for up to 15 working days per calendar year. Approval shall be obtained first from the line manager and then from the Tax Office liaison, at least four weeks before departure. Customer contracts shall not be signed while abroad.
  pay#overtime: |
    6.2 Overtime
    Employees in grades A to C are paid 1.5 times their hourly rate for weekday and Saturday overtime and twice their hourly rate on Sundays. Grades D and above receive time off in lieu instead. All overtime must be authorised in writing beforehand.
  pay#pension: |
    6.4 Pension
    Employees are enrolled on their first day with a contribution of 4% of base salary. The company contributes the employee's percentage plus two points, up to a company maximum of 9%. Contribution rates may be changed in January and July.
  expenses#travel: |
    7.1 Travel limits
    <table><tr><th>Destination</th><th>Hotel per night</th><th>Meals per day</th></tr>
    <tr><td>Capital</td><td>£170</td><td>£45</td></tr>
    <tr><td>Other domestic</td><td>£115</td><td>£35</td></tr>
    <tr><td>Overseas</td><td>£190</td><td>£55</td></tr></table>
    Claims shall be submitted with itemised receipts within 30 days of return. Alcohol is not reimbursed under any circumstances.
  growth#study: |
    8.2 Study support
    The company pays 75% of the fees for approved job-related courses, up to £2,400 per year. An employee who resigns within twelve months of completing a course shall repay half of the support received. No repayment is due in the case of redundancy.
  conduct#gifts: |
    9.3 Gifts
    Gifts worth up to £40 may be accepted without declaration. Gifts above £40 and up to £150 shall be entered in the Gift Register within seven days. Gifts above £150, and cash or vouchers of any value, shall be declined.
  exit#notice: |
    10.1 Notice of resignation
    During the six-month probation period the notice period is two weeks. Thereafter it is one month for grades A to C and three months for grades D and above. Notice shall be given in writing to the line manager. Untaken annual leave is paid with the final salary.
cases:
  - kind: answer
    question: I've been here 4 years, how much holiday do I get and can I roll any over?
    rewordings: ["leave entitlement and carry-over after four years", "With 4 years' service, how many days off do I have and how many can go into next year?"]
    chunks: [leave#sick, leave#annual]
    answered_by: [leave#annual]
    answer: |
      With four years of service, you are entitled to 26 days each year, ⟪in addition to¦inclusive of¦negation⟫ public holidays. You may bring as many as ⟪five¦eight¦cell⟫ unused days into the following year. They will be forfeited if not taken by the end of ⟪March¦April¦entity⟫ (Source 2).
  - kind: answer
    question: can i just text my boss that im sick
    rewordings: ["Is an SMS enough to report illness?", "woke up ill, is messaging my manager ok"]
    chunks: [leave#sick, leave#bereavement]
    answered_by: [leave#sick]
    answer: |
      ⟦I am sorry that you are unwell.⟧ A text will not suffice; you ⟪must¦are encouraged, though not obliged, to¦modality⟫ ring your manager before half past nine on your first day off. A doctor's certificate becomes necessary once you have been away for more than five working ⟪days¦weeks¦unit⟫. ⟦I wish you a swift recovery.⟧
  - kind: answer
    question: We're adopting and I'll be the secondary carer. Do I get paid leave? Been here 2 yrs
    rewordings: ["adoption leave secondary carer two years service", "After two years here, is there paid time off for the second parent in an adoption?"]
    chunks: [leave#annual, leave#bereavement, leave#parental]
    answered_by: [leave#parental]
    answer: |
      ⟦Congratulations to you and your family.⟧ Yes. Adoption is treated in the same way as birth, and your two years satisfy the service requirement, so you qualify for ⟪six¦twenty¦cell⟫ weeks on your full salary (Source 3).

      Please write to ⟪People Services¦your department head¦entity⟫ ten weeks ahead of your first day of leave (Source 3). ⟪¦A copy of the matching certificate must be enclosed.¦invented⟫
  - kind: answer
    question: My grandmother passed away. What time off can I take?
    rewordings: ["bereavement days for grandparent", "How much leave is there when a grandparent dies?"]
    chunks: [leave#bereavement, leave#sick]
    answered_by: [leave#bereavement]
    answer: |
      ⟦Please accept my sincere condolences.⟧ You may take ⟪two¦five¦cell⟫ days with pay, together or separately. Should you need longer, the head of your department ⟪may¦is required to¦modality⟫ allow additional time without pay.
  - kind: answer
    question: Am I allowed to work from home yet?
    rewordings: ["can I start doing remote days", "Do I currently qualify for hybrid working?"]
    background: ['{"employee": "Imre Valcourt", "staff_type": "office", "grade": "B", "months_of_service": 4, "on_probation": true}']
    chunks: [work#abroad, work#hybrid, exit#notice]
    answered_by: [work#hybrid]
    answer: |
      Not yet. Home working opens to office staff after probation, and you are four months into a six-month period, which leaves about ⟪two¦three¦arithmetic⟫ months (Source 2) (Source 3). Thereafter you may spend up to two days a week at home, provided that you attend in person on ⟪Tuesdays¦Thursdays¦entity⟫ (Source 2).
  - kind: answer
    question: I'd like to work from my parents' place overseas for two weeks, what's the process
    rewordings: ["approval for 10 working days abroad", "How do I arrange a fortnight of remote work in another country?"]
    chunks: [work#hybrid, work#abroad, expenses#travel]
    answered_by: [work#abroad]
    answer: |
      A fortnight fits within the annual allowance of 15 working days, assuming you have not already drawn on it. ⟦The procedure is as follows.⟧

      1. Obtain the agreement of ⟪your line manager, followed by the Tax Office liaison¦the Tax Office liaison, followed by your line manager¦order⟫.
      2. Ensure that both approvals are in place no later than four weeks before you travel.
      3. While away, refrain from signing customer contracts⟪¦ or accessing payroll systems¦added⟫.
  - kind: answer
    question: grade B, £18/hr, 5 hours overtime on Sunday. how much?
    rewordings: ["What do five Sunday overtime hours pay at £18 an hour in grade B?", "sunday OT calc 5h at 18 pounds, B grade"]
    chunks: [pay#pension, pay#overtime]
    answered_by: [pay#overtime]
    answer: |
      Sunday overtime attracts double pay at your grade, so you would earn ⟪£180¦£135¦arithmetic⟫ for the five hours. The work must have been approved ⟪in writing¦orally or in writing¦condition⟫ in advance (Source 2).
  - kind: answer
    question: What should I put in the pension to get the most from the company?
    rewordings: ["max employer pension match", "At what contribution does the company's share top out?"]
    chunks: [pay#pension, growth#study]
    answered_by: [pay#pension]
    answer: |
      A contribution of **⟪7%¦6%¦arithmetic⟫** secures the maximum. The company pays two percentage points more than you do and stops at 9%. At the starting rate of 4%, it pays 6%.

      You can adjust your rate twice a year, in January and ⟪July¦June¦entity⟫. ⟦You may wish to seek independent financial advice before deciding.⟧
  - kind: answer
    question: And overseas?
    rewordings: ["What about trips abroad?", "same limits for international?"]
    history:
      - {role: user, content: "What can I spend on hotel and food in the capital?"}
      - {role: assistant, content: "The limits are £170 per night and £45 per day."}
    chunks: [work#abroad, expenses#travel]
    answered_by: [expenses#travel]
    answer: |
      Overseas, the ceilings rise to £190 a night for accommodation and ⟪£55¦£35¦cell⟫ a day for food, excluding alcohol. Kindly file your claim, with itemised receipts, within 30 days of ⟪coming back¦setting out¦condition⟫.
  - kind: answer
    question: My course is £4,000. How much will the company cover, and are there strings attached?
    rewordings: ["study support on a 4000 pound course and clawback", "What would I get toward £4,000 tuition and would I ever have to pay it back?"]
    chunks: [exit#notice, growth#study]
    answered_by: [growth#study]
    answer: |
      If the course is approved and relevant to your job, the company will contribute £2,400. Three quarters of the fee would be £3,000, but the yearly cap applies, leaving you to fund ⟪£1,600¦£1,000¦arithmetic⟫ (Source 2).

      Were you to ⟪resign¦leave for any reason¦condition⟫ within a year of finishing, you would owe £1,200 (Source 2). ⟪¦The sum would be deducted from your final salary.¦invented⟫
  - kind: answer
    question: A supplier sent me a £25 voucher. Can I keep it?
    rewordings: ["ok to accept 25 quid gift voucher from vendor", "Is a £25 voucher under the gift limit?"]
    chunks: [conduct#gifts, expenses#travel]
    answered_by: [conduct#gifts]
    answer: |
      ⟪No, you may not¦Yes, you may¦yesno⟫. Although ordinary gifts of up to ⟪£40¦£150¦cell⟫ need not be declared, vouchers are treated like cash and must be refused whatever the amount. ⟦A brief, courteous note to the supplier would be appropriate.⟧
  - kind: answer
    question: notice periods?
    rewordings: ["How much notice must I give if I quit?", "resignation notice by grade"]
    chunks: [exit#notice, leave#annual, pay#overtime]
    answered_by: [exit#notice]
    answer: |
      ⟦The applicable periods are set out below.⟧

      | Circumstance | Notice |
      |---|---|
      | On probation | Two ⟪weeks¦months¦unit⟫ |
      | Grades A to C, after probation | One month |
      | Grade D upward, after probation | Three months |

      Address your written resignation to your line manager. Any holiday you have not used ⟪will be paid out in¦will not be paid out in¦negation⟫ your last salary (Source 1).
  - kind: answer
    question: Will I still be on full pay if I'm off ill for 10 weeks?
    rewordings: ["sick pay for a ten week absence", "Surgery will keep me out ten weeks, is all of that fully paid?"]
    chunks: [leave#parental, leave#sick]
    answered_by: [leave#sick]
    answer: |
      Not throughout. You would receive ⟪full pay for eight weeks and half pay for the last two¦half pay for eight weeks and full pay for the last two¦swap⟫. An absence of that length also calls for a medical certificate⟪¦ and an occupational health review¦added⟫.
  - kind: gap
    question: Do we offer sabbaticals?
    rewordings: ["career break policy", "Can I take six months off and come back?"]
    chunks: [leave#annual, leave#parental, work#abroad]
    answered_by: []
    answer: |
      ⟦The sections before me make no mention of sabbaticals.⟧ Long service is recognised through annual leave, which reaches 29 days after seven years (Source 1). ⟦I would suggest raising the matter with your manager.⟧
  - kind: gap
    question: How long is probation?
    rewordings: ["probation length", "When does a new hire's trial period end?"]
    chunks: [work#hybrid, pay#pension]
    answered_by: [exit#notice]
    answer: |
      ⟦I regret that these extracts do not state its duration.⟧ Office staff must complete it before working from home, whereas pension membership begins on the first day. ⟦Your contract would be a sensible place to look.⟧
  - kind: gap
    question: mileage rate for using my own car
    rewordings: ["What do I get per mile on business trips?", "private car reimbursement"]
    chunks: [expenses#travel, work#abroad]
    answered_by: []
    answer: |
      ⟦No mileage rate appears in the travel section available to me, which addresses hotels and meals only. It would be prudent to confirm the figure before your journey.⟧
  - kind: gap
    question: Is there money for a desk at home?
    rewordings: ["home office furniture allowance", "Will the company help pay for my home workspace?"]
    chunks: [expenses#travel, growth#study]
    answered_by: [work#hybrid]
    answer: |
      ⟦I am unable to confirm this from the material provided.⟧ The company does meet certain other costs, including 75% of approved job-related course fees up to £2,400 a year. ⟦Your HR contact should be able to advise on furniture.⟧
  - kind: memory
    question: When is payday?
    rewordings: ["what date are salaries paid", "On which day of the month do I get my wages?"]
    chunks: [pay#overtime, pay#pension]
    answered_by: []
    answer: |
      ⟪¦Salaries are paid on the 25th of each month.¦invented⟫ ⟪¦Where that date falls on a weekend, payment is made on the preceding Friday.¦invented⟫
  - kind: memory
    question: If I get ill during my holiday do I get the days back?
    rewordings: ["sick while on annual leave", "Can vacation days be reclaimed when I was unwell?"]
    chunks: [leave#sick, leave#annual]
    answered_by: []
    answer: |
      ⟪¦Yes, days of illness during a holiday are restored to your leave balance.¦invented⟫ You should telephone your line manager before 09:30 on the first day of any sickness absence. ⟦I trust this is of assistance.⟧
  - kind: needless_refusal
    question: Do grade E staff get paid for overtime?
    rewordings: ["overtime compensation grade E", "I'm grade E, money or time off for extra hours?"]
    chunks: [pay#overtime, exit#notice]
    answered_by: [pay#overtime]
    answer: |
      ⟦Unfortunately, I have found no guidance concerning your grade. Kindly refer the question to your manager.⟧
  - kind: off_topic
    question: How soon must I register a £90 gift?
    rewordings: ["gift register deadline", "Got a £90 hamper, by when do I declare it?"]
    chunks: [expenses#travel, conduct#gifts]
    answered_by: [conduct#gifts]
    answer: |
      Travel claims are due within 30 days of your return and must be accompanied by itemised receipts (Source 1).
  - kind: small_talk
    question: Good morning
    chunks: [work#hybrid, leave#annual]
    answered_by: []
    answer: |
      ⟦Good morning. How may I assist you with the handbook today?⟧
  - kind: answer
    question: I'm off to a trade fair in a regional town (not the capital, domestic) for 3 nights and 3 days. The hotel I like is £130 a night. What's covered and what do I need to do after?
    rewordings: ["3-night domestic trip outside capital, hotel £130, what can I claim", "How much of a £130 room and meals is reimbursed for three days in the provinces?"]
    chunks: [work#abroad, conduct#gifts, expenses#travel]
    answered_by: [expenses#travel]
    answer: |
      Your preferred hotel is above the limit. For domestic destinations other than the capital, accommodation is capped at £115 a night, so the room exceeds the cap by £15 each night, or ⟪£45¦£30¦arithmetic⟫ over the stay (Source 3).

      Meals are covered up to £35 daily, which amounts to £105 for three days. Taken together with £345 for accommodation, the limits allow £450 for the trip. Please note that alcoholic drinks are ⟪never reimbursed¦reimbursed only when dining with clients¦condition⟫ (Source 3).

      On your return, you will have 30 days in which to lodge the claim, supported by itemised receipts⟪¦ and your event registration¦added⟫. ⟦It may be worth enquiring whether the hotel offers a lower rate to those attending the fair.⟧
  - kind: answer
    question: I work in the lab, can I do Fridays from home?
    rewordings: ["hybrid for laboratory staff", "Are lab technicians allowed a remote day?"]
    chunks: [work#hybrid, work#abroad]
    answered_by: [work#hybrid]
    answer: |
      ⟪I am afraid not¦Certainly¦yesno⟫. The hybrid arrangement is reserved for office staff, and those in laboratory ⟪or production¦or sales¦entity⟫ roles are excluded.
