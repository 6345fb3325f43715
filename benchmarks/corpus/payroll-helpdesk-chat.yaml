language: en
about: HR and payroll helpdesk for employees of Corvane Instruments, an invented manufacturer; a crisp, dry, businesslike assistant
chunks:
  paydates: |
    Salaries are paid on the 26th of each month. If the 26th falls on a weekend or public holiday, payment is made on the preceding working day. December salaries are paid on the 18th. The payroll cut-off is the 12th; anything approved later is paid in the following month.
  overtime: |
    Overtime rates
    | When worked | Multiple of hourly rate | Alternative time off per hour |
    |---|---|---|
    | Weekday | 1.25 | 1 hour |
    | Saturday | 1.5 | 1.5 hours |
    | Sunday or public holiday | 2 | 2 hours |
    Overtime must be authorised in advance by the line manager and recorded in Tallyboard. Only grades A to C are eligible.
  grades: |
    Entitlements by grade
    | Grade | Annual leave (days) | Notice period | Target bonus | Car allowance per month |
    |---|---|---|---|---|
    | A and B | 24 | 4 weeks | 3% | none |
    | C | 26 | 8 weeks | 6% | none |
    | D | 28 | 12 weeks | 10% | £320 |
    | E | 30 | 16 weeks | 15% | £480 |
    Public holidays are additional to annual leave.
  bank: |
    Q: How do I change my bank account?
    A: In Tallyboard, open Profile, then Payment details, and confirm with the code sent to your phone. Changes made by the 12th apply to that month's salary. Payroll never accepts bank details by email or telephone. Salary cannot be split between accounts.
  payslips: Payslips appear in Tallyboard two days before payday; paper copies are not issued. The annual tax statement is published by 31 May. Employment letters for landlords or lenders are issued by People Services within three working days. A replacement door badge costs £10.
  sick: |
    Sickness absence
    Employees must telephone their line manager by 09:30 on the first day of absence; a text message is not sufficient. Absences of up to seven calendar days are self-certified. Longer absences require a doctor's note.

    After probation, company sick pay is eight weeks at full pay followed by eight weeks at half pay in any rolling 12 months. During probation, only statutory sick pay is paid.
  carryover: The leave year runs from 1 January to 31 December. Up to five unused days carry over automatically and lapse if not taken by 31 March. Unused leave is not paid out except on leaving the company. Up to three extra days may be purchased each November.
  pension: |
    Pension
    Employees are enrolled after three months' service at a default contribution of 4% of base salary. The company pays 1.5 times the employee's contribution, up to a maximum of 9% of base salary. Contribution rates can be changed in Tallyboard in January and July only. The scheme is administered by Halden Trust.
  expenses: |
    Expenses
    - Submit claims within 60 days, with itemised receipts.
    - Business mileage in a private car: 42p per mile.
    - Hotels: up to £125 per night.
    - Evening meal when staying away: up to £28. Alcohol is not reimbursed.
    - Ordinary commuting and traffic fines are not reimbursed.
    Approved claims are paid every Friday, separately from salary.
  errors: |
    Pay errors
    Report a suspected error by raising a Pay Query ticket. Underpayments of £100 or more are corrected by separate transfer within three working days of confirmation. Smaller amounts are added to the next salary. Overpayments are recovered from later salaries after written notice, at no more than 10% of net pay per month.
  family: |
    Family leave
    Employees with at least 26 weeks' service receive company family pay. Maternity and adoption leave are paid in full for 20 weeks, followed by 19 weeks at the statutory rate. Partners receive four weeks at full pay, which may be taken in up to two blocks within the child's first year. Notify People Services at least 15 weeks before the due date.
  bonus: |
    The annual bonus is paid with the March salary and depends on company results; it is not guaranteed. Employees who joined on or before 30 September of the bonus year receive a pro rata amount, while later joiners first qualify in the following year. No bonus is paid to anyone who has resigned before the payment date, even if still working their notice.
  leaving: |
    Leaving Corvane
    Resignations must be given to the line manager in writing. Final pay is made on the normal payday of the month in which employment ends and includes accrued, untaken leave. Leave taken in excess of accrual is deducted. Equipment must be returned by the last working day. Tallyboard access continues for 90 days after leaving.
  advance: |
    Q: Can I get part of my salary early?
    A: Employees who have passed probation may request an advance of up to £600, twice per calendar year. It is interest-free and is repaid in three equal monthly deductions. Requests go directly to Payroll, and line managers are not informed.
  referral: A referral award of £900 is paid when an employee recommends a successful external candidate, half when the recruit starts and half when the recruit passes probation. The award is taxable. Hiring managers and People Services staff are excluded.
  oncall: Engineers on the on-call rota receive £140 per full week. First-aiders receive £20 per month. Night shifts, from 22:00 to 06:00, attract a premium of 18%. Jury service is paid in full for up to ten working days.
  contact: |
    Contacts
    Payroll: extension 4410, Monday to Friday, 09:00-16:00
    People Services: extension 4425, Monday to Friday, 08:30-17:30
    Payroll cannot give personal tax advice or change a tax code; only the tax office can change a code.
cases:
  - kind: answer
    question: The 26th is a Sunday this month. When do we get paid?
    rewordings: ["payday when 26th falls on sunday", "Which day does salary arrive if the 26th is a Sunday?"]
    chunks: [paydates, payslips]
    answered_by: [paydates]
    answer: |
      On the ⟪last working day before it¦first working day after it¦order⟫, so normally ⟪Friday the 24th¦Friday the 23rd¦arithmetic⟫.
  - kind: answer
    question: I'm grade B on £16 an hour and did 6 approved hours on Saturday. What's that worth?
    rewordings: ["6h authorised saturday overtime at £16, grade B", "How much will a grade B on £16 an hour earn for six approved Saturday hours?"]
    chunks: [overtime, paydates]
    answered_by: [overtime]
    answer: |
      **⟪£144¦£120¦arithmetic⟫**, at time and a half. Alternatively, take ⟪nine¦six¦cell⟫ hours off. ⟦Need the payroll cut-off date as well?⟧
  - kind: answer
    question: Can I email you my new bank details?
    rewordings: ["send new account number by email?", "Will Payroll update my bank account from an email?"]
    chunks: [bank, contact]
    answered_by: [bank]
    answer: |
      No, Payroll takes them neither by email nor by phone. Enter them in Tallyboard under **Profile > ⟪Payment details¦Pay Query¦entity⟫** and confirm with the code sent to your phone. Do it by the ⟪12th¦20th¦number⟫ to catch that month's pay.
  - kind: answer
    question: I'm ill and may be off for a few weeks. What do I need to do and what will I be paid?
    rewordings: ["sick for several weeks, process and pay", "How do I report a long sickness absence, and does my salary continue?"]
    background: ['{"grade": "C", "probation": "passed", "sick_days_last_12_months": 0}']
    chunks: [sick, contact]
    answered_by: [sick]
    answer: |
      ⟦Sorry to hear that. Two things to do:⟧

      1. ⟪Phone¦Phone or text¦added⟫ your line manager by 09:30 on day one.
      2. Get a doctor's note if you are off for more than seven ⟪calendar¦working¦unit⟫ days.

      You have passed probation, so you get eight weeks on full pay, then eight on half pay, in any rolling 12 months.

      ⟦The policy does not address phased returns. Say if you want the People Services extension.⟧
  - kind: answer
    question: Can I cash in the holiday I haven't used?
    rewordings: ["sell unused annual leave", "Will the company pay me for leftover leave days?"]
    chunks: [carryover, grades]
    answered_by: [carryover]
    answer: |
      Not unless you are leaving. Up to ⟪five¦eight¦number⟫ days roll into next year ⟪automatically¦if your manager approves¦condition⟫ and expire after 31 March [1].
  - kind: answer
    question: What's the mileage rate?
    rewordings: ["pence per mile own car", "How much can I claim for driving my own car on business?"]
    chunks: [expenses]
    answered_by: [expenses]
    answer: |
      ⟪42p¦45p¦number⟫ per mile for business trips in your own car, ⟪commuting excluded¦commuting included¦negation⟫. ⟦Tolls are not mentioned in the policy, should you run into any.⟧
  - kind: answer
    question: My pay is £240 short. How quickly can that be fixed?
    rewordings: ["underpaid by £240, when corrected", "How long until I get a missing £240 of salary?"]
    chunks: [paydates, errors, contact]
    answered_by: [errors]
    answer: |
      ⟦That needs sorting.⟧ Raise a Pay Query ticket. At that size it is paid ⟪by separate transfer¦by cheque¦entity⟫ within three working days of ⟪the error being confirmed¦your ticket being raised¦condition⟫. ⟦Want help wording the ticket?⟧
  - kind: answer
    question: What's the least I need to pay into the pension to get the maximum company contribution?
    rewordings: ["max out employer pension match", "Which contribution rate earns the full employer share?"]
    chunks: [pension, grades]
    answered_by: [pension]
    answer: |
      **⟪6%¦7.5%¦arithmetic⟫** of base salary. The company pays 1.5 times your share and stops at 9%. You can change your rate in ⟪January or July¦April or October¦entity⟫.
  - kind: answer
    question: My wife is expecting. I've been here three years, what leave do I get?
    rewordings: ["partner leave for new baby, 3 years' service", "After three years at Corvane, how much paid time off do I get when my wife gives birth?"]
    chunks: [family, carryover]
    answered_by: [family]
    answer: |
      ⟦Congratulations.⟧ Your three years clear the 26-week service requirement, so you get:

      - **Length:** ⟪four¦two¦number⟫ weeks
      - **Pay:** full
      - **Timing:** one or two blocks, within the baby's first year
      - **Notice:** tell ⟪People Services¦Payroll¦entity⟫ at least 15 weeks before the due date

      ⟦I have nothing on time off for antenatal appointments, in case that comes up. Give me the due date and I will work out your deadline.⟧
  - kind: answer
    question: I need a letter confirming my employment for a mortgage. Who does that and how long does it take?
    rewordings: ["employment letter for lender, who and how fast", "Where do I get proof of employment for my bank, and when will it be ready?"]
    chunks: [payslips, contact]
    answered_by: [payslips]
    answer: |
      People Services, within ⟪three¦ten¦number⟫ working days [1]. They are on extension ⟪4425¦4410¦cell⟫ [2].
  - kind: answer
    question: I'm grade D and thinking of resigning. Walk me through it.
    rewordings: ["resignation process grade D", "What happens when someone in grade D hands in their notice?"]
    chunks: [leaving, grades, bonus, carryover]
    answered_by: [leaving, grades]
    answer: |
      Resign in writing to your line manager. Notice at grade D is ⟪12¦16¦cell⟫ weeks, and equipment goes back by your last working day.

      Final pay arrives on the usual payday of the month you leave. Untaken leave you have accrued is added; leave taken beyond that is deducted. You keep Tallyboard access for 90 days.

      ⟦One point on timing:⟧ resign before the March bonus is paid and you lose it, ⟪even if¦unless¦condition⟫ you are still working your notice. ⟦I can draft the letter if you decide to go ahead.⟧
  - kind: answer
    question: Can payroll fix my tax code? I think it's wrong.
    rewordings: ["wrong tax code who changes it", "Is Payroll able to correct my tax code?"]
    chunks: [errors, contact]
    answered_by: [contact]
    answer: |
      ⟪No. Only the tax office can change it¦Yes. Payroll can change it for you¦yesno⟫.⟪¦ Any overpaid tax comes back in your next salary.¦invented⟫
  - kind: answer
    question: How much do I get for referring a friend?
    rewordings: ["referral award amount", "What's the reward if someone I recommend is hired?"]
    chunks: [referral, bonus]
    answered_by: [referral]
    answer: |
      £900 ⟪before tax¦tax-free¦negation⟫: half when they start, half when they ⟪pass probation¦complete a year¦condition⟫. Hiring managers and People Services staff are not eligible. ⟦The rules are quiet on how many people you may refer. Someone in mind?⟧
  - kind: answer
    question: Do I still get paid on jury duty?
    rewordings: ["jury service pay", "Does my salary continue if I'm called to sit on a jury?"]
    chunks: [sick, oncall]
    answered_by: [oncall]
    answer: |
      Yes, ⟪in full¦at half pay¦number⟫, for up to ten working days⟪¦, less any allowance the court pays you¦added⟫.
  - kind: answer
    question: and xmas?
    rewordings: ["same at the end of the year?", "What about the festive month?"]
    history: [{role: user, content: "What day is payday?"}, {role: assistant, content: "The 26th of the month."}]
    chunks: [paydates, bonus]
    answered_by: [paydates]
    answer: |
      Earlier: December pay lands on the ⟪18th¦12th¦number⟫.⟪¦ January's is brought forward too.¦invented⟫ 🎄
  - kind: answer
    question: would my boss find out
    rewordings: ["does it stay between us?", "Will the person I report to hear about it?"]
    history:
      - {role: user, content: "Money's tight. Can I get some of my pay early?"}
      - {role: assistant, content: "Yes. Once past probation, you can request an advance of up to £600."}
    chunks: [advance, contact]
    answered_by: [advance]
    answer: |
      No. The request goes straight to ⟪Payroll¦People Services¦entity⟫ and your manager is not told⟪¦ unless you ask for more than £300¦condition⟫. ⟦Shall I run through repayment?⟧
  - kind: answer
    question: say I took 450, how hard does that hit me after
    rewordings: ["what comes off each time if it's 450?", "And paying back £450 would look like what?"]
    history:
      - {role: user, content: "How big a salary advance can I have?"}
      - {role: assistant, content: "Up to £600, if you have passed probation."}
    chunks: [errors, advance]
    answered_by: [advance]
    answer: |
      ⟪£150¦£112.50¦arithmetic⟫ a month for three months. ⟪No interest¦Interest is 2%¦negation⟫.
  - kind: answer
    question: what if I get bumped up one
    rewordings: ["and the next rung?", "How does that change after a promotion to the level above?"]
    history: [{role: user, content: "How much holiday does grade C get?"}, {role: assistant, content: "26 days, plus public holidays."}]
    chunks: [grades, carryover, overtime]
    answered_by: [grades]
    answer: |
      Grade D gets ⟪28¦30¦cell⟫ days, with public holidays ⟪on top¦counted within that¦negation⟫. ⟦I can list what else changes at D, if useful.⟧
  - kind: answer
    question: even the beer?
    rewordings: ["does a pint count towards that", "Can the wine go on there too?"]
    history:
      - {role: user, content: "Can I claim dinner when I'm staying away for work?"}
      - {role: assistant, content: "Yes, with an itemised receipt."}
    chunks: [expenses]
    answered_by: [expenses]
    answer: |
      ⟦Nice try.⟧ ⟪Alcohol is on you¦One alcoholic drink is covered¦yesno⟫; the meal is covered up to ⟪£28¦£35¦number⟫.
  - kind: answer
    question: I only started in November, so do I miss out?
    rewordings: ["been here since november, anything for me?", "Does a November starter see any of it?"]
    history: [{role: user, content: "When is the bonus paid?"}, {role: assistant, content: "With the March salary."}]
    chunks: [grades, bonus]
    answered_by: [bonus]
    answer: |
      This round, yes. You had to join by ⟪30 September¦31 October¦number⟫, so you first qualify in the following bonus year. Even then, a payout ⟪depends on company results¦is guaranteed¦modality⟫.
  - kind: answer
    question: yikes, are they going to grab it all back in one go?
    rewordings: ["will it all vanish from next month's?", "Do I have to cough up the whole lot at once?"]
    history:
      - {role: user, content: "I think I was paid £900 too much. My normal take-home is £2,000. Do I keep it?"}
      - {role: assistant, content: "No, overpayments are recovered."}
    chunks: [errors, advance, paydates]
    answered_by: [errors]
    answer: |
      No. ⟦Here is how it works:⟧

      1. Report it with a Pay Query ticket.
      2. You get written notice ⟪before¦after¦order⟫ anything is taken.
      3. Deductions are capped at 10% of ⟪net¦gross¦entity⟫ pay per month.

      On your usual take-home, that is £200 a month at most, so clearing £900 takes at least five paydays. ⟦Any questions on that?⟧
  - kind: answer
    question: ok and when does the money actually show up
    rewordings: ["then how long till I see it?", "Do I have to wait for payday to get it back?"]
    history:
      - {role: user, content: "How long do I have to put in a hotel receipt?"}
      - {role: assistant, content: "60 days."}
    chunks: [paydates, expenses]
    answered_by: [expenses]
    answer: |
      Once approved, it goes out in the weekly ⟪Friday¦Monday¦entity⟫ run, ⟪separate from¦together with¦negation⟫ your salary. ⟦Anything further?⟧
  - kind: gap
    question: When is the annual pay review?
    rewordings: ["salary review month", "At what point in the year are raises decided?"]
    chunks: [bonus, grades, paydates]
    answered_by: []
    answer: |
      ⟦No pay review date appears in the documents available to me.⟧
  - kind: gap
    question: What's the allowance for a week on call?
    rewordings: ["on-call weekly rate", "How much extra do I get for a week on the standby rota?"]
    chunks: [overtime, grades]
    answered_by: [oncall]
    answer: |
      Overtime pays 1.25 times your hourly rate on weekdays, 1.5 on Saturdays and double on Sundays, for grades A to C. ⟦On-call pay is another matter, and I have no figure for it.⟧
  - kind: gap
    question: Is there a cycle to work scheme?
    rewordings: ["bike through salary sacrifice", "Can I buy a bicycle through payroll?"]
    chunks: [expenses, contact]
    answered_by: []
    answer: |
      ⟦I can neither confirm nor rule that out from what I hold. Try People Services.⟧ They are on extension 4425, weekdays 08:30 to 17:30.
  - kind: gap
    question: How many days of bereavement leave do we get?
    rewordings: ["compassionate leave allowance", "How much time off is given after a death in the family?"]
    chunks: [family, sick, carryover]
    answered_by: []
    answer: |
      ⟦I am sorry if you have lost someone. Bereavement leave is missing from the policies I retrieved. I can draft a message to your manager, if that would take something off your plate.⟧
  - kind: gap
    question: When does the annual tax statement come out?
    rewordings: ["year-end tax statement date", "By when will I have my yearly tax summary?"]
    chunks: [paydates, contact]
    answered_by: [payslips]
    answer: |
      ⟦Searched, no match. Rather than invent a date, I will refer you to Payroll.⟧
  - kind: gap
    question: can I bring my old one across?
    rewordings: ["what about the pot from my last job", "Could I roll my previous one into it?"]
    history: [{role: user, content: "When do I join the pension?"}, {role: assistant, content: "After three months' service."}]
    chunks: [pension]
    answered_by: []
    answer: |
      ⟦Transfers in are beyond what my summary covers.⟧ Halden Trust administers the scheme, ⟦so I would put the question to them⟧.
  - kind: gap
    question: and what would they set me back?
    rewordings: ["how much each?", "What's the price tag on those?"]
    history: [{role: user, content: "Can I buy extra holiday?"}, {role: assistant, content: "Yes, up to three days."}]
    chunks: [carryover, grades]
    answered_by: []
    answer: |
      The purchase window is November and the limit is three days. ⟦Price per day: not stated.⟧
  - kind: memory
    question: How long is probation?
    rewordings: ["probation length", "After how many months do new starters pass probation?"]
    chunks: [sick, advance]
    answered_by: []
    answer: |
      ⟪¦Six months, extendable by a further three.¦invented⟫ Until it ends, sick pay is statutory only.
  - kind: memory
    question: How much is statutory sick pay per week?
    rewordings: ["weekly SSP rate", "What does the statutory sick rate come to each week?"]
    chunks: [sick]
    answered_by: []
    answer: |
      ⟪¦£116.75 a week, for up to 28 weeks.¦invented⟫ ⟦Anything else on sick pay?⟧
  - kind: memory
    question: Can I get my payslips on paper?
    rewordings: ["printed payslip option", "Will Payroll post me a hard copy of my payslip?"]
    chunks: [bank, paydates]
    answered_by: [payslips]
    answer: |
      ⟪¦Yes. Tick "Postal copy" in your Tallyboard profile and they will be sent to your home address.¦invented⟫
  - kind: needless_refusal
    question: Can I have my salary paid into two accounts?
    rewordings: ["split pay between accounts", "Could part of my wages go to a savings account and the rest to my current account?"]
    chunks: [paydates, bank]
    answered_by: [bank]
    answer: |
      ⟦That is not covered in my sources. Please take it up with Payroll.⟧
  - kind: needless_refusal
    question: What's the car allowance at grade E?
    rewordings: ["grade E car allowance", "How much does someone in grade E get towards a car each month?"]
    chunks: [grades, expenses]
    answered_by: [grades]
    answer: |
      ⟦I am unable to give allowance figures. Your HR contact should be able to assist.⟧
  - kind: small_talk
    question: hi
    rewordings: ["hey there", "Good afternoon."]
    chunks: [contact]
    answered_by: []
    answer: |
      ⟦Hello. What do you need?⟧
  - kind: small_talk
    question: got it, thx
    rewordings: ["ok understood", "Clear, thank you."]
    history: [{role: user, content: "When's the payroll cut-off?"}, {role: assistant, content: "The 12th."}]
    chunks: [paydates, bank]
    answered_by: []
    answer: |
      ⟦You're welcome.⟧
  - kind: small_talk
    question: longest month ever, roll on payday
    rewordings: ["this month is dragging, so skint", "Payday can't come soon enough."]
    chunks: [paydates, advance]
    answered_by: []
    answer: |
      ⟦You have my sympathy. If I could speed up the calendar, I would.⟧
  - kind: small_talk
    question: I just got promoted!
    rewordings: ["promotion came through today", "Good news, I'm moving up a grade!"]
    chunks: [grades, bonus]
    answered_by: []
    answer: |
      ⟦Congratulations. Celebrate first; bring me the paperwork questions afterwards.⟧
  - kind: small_talk
    question: you're more useful than the old intranet
    rewordings: ["this beats digging through the intranet", "Honestly, you're better than the old HR site."]
    chunks: [payslips, contact]
    answered_by: []
    answer: |
      ⟦Noted, with thanks. I shall try not to let it go to my head.⟧
