language: en
about: Benefits guide of Orrindale Instruments, an invented US employer
chunks:
  enroll#eligibility: |
    Who is eligible
    Regular employees scheduled for at least 24 hours a week are eligible for benefits. Interns and contractors are not. Coverage begins on the first day of the month following the hire date. New hires must enroll within 30 days of starting. Those who do not are placed in the Core medical plan with employee-only coverage and no dental or vision.
  enroll#events: |
    Qualifying life events
    Marriage, divorce, birth, adoption or loss of other coverage allows a mid-year change. Within 31 days of the event:
    1. Open BenefitDesk and select Report a life event.
    2. Upload supporting documents.
    3. Choose your new coverage and submit.
    Changes for a birth or adoption are backdated to the event. All others take effect on the first of the next month.
  enroll#dependents: |
    Covering dependents
    You may cover a spouse, a domestic partner and children up to the end of the month in which they turn 26, regardless of student status. Domestic partners must have lived with you for 12 months, and a signed affidavit is required. Parents and siblings are not eligible. A $50 monthly surcharge applies if a spouse declines their own employer's coverage.
  medical#plans: |
    Medical plans
    | Plan | Monthly premium, employee only | Monthly premium, family | Individual deductible | Individual out-of-pocket maximum |
    |---|---|---|---|---|
    | Saver | $40 | $190 | $2,200 | $5,000 |
    | Core | $95 | $340 | $900 | $3,800 |
    | Premier | $170 | $520 | $300 | $2,000 |
    In-network preventive care is free on all plans. Premiums are deducted from pay before tax.
  medical#hsa: |
    Health savings account
    The HSA is available only to employees in the Saver plan. Orrindale contributes $600 a year for employee-only coverage and $1,200 for family coverage, in equal quarterly installments. The balance carries over each year and remains yours if you leave. Funds may be invested once the balance reaches $1,500.
  medical#fsa: |
    Health care flexible spending account
    Employees in Core or Premier may set aside up to $2,800 a year before tax. The full election is available on January 1. Up to $500 of unused funds carries over to the next year, and the rest is forfeited. Claims for the previous year must be submitted by March 31 with an itemized receipt.
  medical#dental: |
    Dental coverage
    | Service | Plan pays | Waiting period |
    |---|---|---|
    | Cleanings, two a year | 100% | None |
    | Fillings | 80% | None |
    | Crowns | 50% | 6 months |
    | Orthodontics, under age 19 only | 40% | 12 months |
    There is no deductible. The plan pays up to $1,800 per person each year. Pre-treatment estimates are recommended for work over $400.
  medical#vision: |
    Vision coverage
    The plan, administered by Clearfield Vision, covers one eye exam each calendar year with a $15 copay. Members receive a $180 allowance for either frames or contact lenses, but not both, every calendar year. No ID card is issued; give the provider your employee number. Laser surgery is not covered.
  retire#match: |
    401(k) plan
    Orrindale matches 100% of the first 3% of salary you contribute and 50% of the next 2%. Bonuses are not matched. New employees are enrolled automatically at 3% after 60 days. You can change your rate at any time on the Larkmoor Retirement website. Both pre-tax and Roth contributions qualify for the match.
  retire#vesting: |
    Vesting
    Your own 401(k) contributions are always fully vested. Company matching contributions vest according to completed years of service: 25% after one year, 50% after two years and 100% after three years. Unvested amounts are forfeited when employment ends. Time on approved leave counts as service.
  time#pto: |
    Paid time off
    | Completed years of service | Days per year |
    |---|---|
    | 0 to 2 | 16 |
    | 3 to 6 | 21 |
    | 7 or more | 26 |
    Up to five unused days carry over and must be taken by April 30. Requests for more than three consecutive days require two weeks' notice. Sick leave is separate from PTO.
  time#parental: |
    Parental leave
    After six months of service, birth parents receive 16 weeks of leave at full pay and other parents, including adoptive parents, receive 10 weeks. Leave must be completed within 12 months of the birth or placement and may be split into two blocks. Notify the Leave team at least 30 days ahead. Health coverage continues throughout.
  time#bereavement: |
    Bereavement leave
    Employees receive ten paid days following the death of a spouse, partner or child, five for a parent or sibling, and three for a grandparent or in-law. Two further days are granted when travel exceeds 500 miles. The days need not be consecutive. Tell your manager; no documentation is required.
  protect#disability: |
    Short-term disability
    The company-paid plan replaces 65% of base pay, up to $1,900 a week, when illness or injury prevents you from working. Payments begin after a waiting period of seven calendar days and last up to 25 weeks. You may use sick leave during the wait. File claims with Ashgrove Assurance. A physician's statement is required.
  wellbeing#eap: |
    Employee assistance program
    Employees and members of their household each receive eight free counseling sessions per issue per year, in person or by video. Enrollment in a medical plan is not required. The helpline is open 24 hours a day, and the number is on the BenefitDesk home page. Orrindale is never told who uses the service.
  wellbeing#stipend: |
    Wellness stipend
    Up to $480 per calendar year is reimbursed for gym memberships, fitness classes and home exercise equipment. Clothing, supplements and smartwatches are excluded. Submit receipts in BenefitDesk within 60 days of purchase. Reimbursements are paid through payroll and are taxable. Unused amounts do not carry over.
  growth#tuition: |
    Tuition assistance
    Employees with one year of service may claim up to $4,500 a year for job-related courses at accredited institutions. Obtain your manager's approval before enrolling. After finishing with a grade of B or better, submit your transcript and receipt within 45 days. Employees who resign within 12 months of a payment must repay it in full.
  leaving#coverage: |
    When you leave
    Medical, dental and vision coverage ends on the last day of the month in which employment ends. You may continue it under COBRA for up to 18 months at your own expense. An election notice is mailed within 14 days, and you have 60 days from the notice to elect. Unused PTO is paid out in the final paycheck; sick leave is not.
cases:
  - kind: answer
    question: when does my health insurance kick in
    rewordings: ["coverage start date for me", "I just joined, from when am I insured?"]
    background: ['{"name": "Tomas", "hire_date": "March 10", "type": "regular", "weekly_hours": 40}']
    chunks: [enroll#eligibility, medical#plans, enroll#events]
    answered_by: [enroll#eligibility]
    answer: |
      ⟦Welcome aboard, Tomas.⟧ Coverage begins on the first day of the month after your hire date, which for you is **April 1**. [1]

      Please be sure to enroll within ⟪30¦45¦number⟫ days of starting. [1] Otherwise, you will be placed in the ⟪Core¦Saver¦entity⟫ medical plan with employee-only coverage and no dental or vision. [1]
  - kind: answer
    question: We just had a baby! How do I add her to my plan?
    rewordings: ["add newborn to insurance", "What do I need to do to get my new daughter covered?"]
    chunks: [enroll#dependents, enroll#events, time#parental]
    answered_by: [enroll#events]
    answer: |
      ⟦Congratulations on your new arrival!⟧ A birth is a qualifying life event, and you have **31 days** to make the change. [2]

      1. Open BenefitDesk and select **Report a life event**. [2]
      2. ⟪Upload your supporting documents, then choose your new coverage and submit¦Choose your new coverage and submit, then upload your supporting documents¦order⟫. [2]

      Her coverage will ⟪be backdated to the day she was born¦begin on the first of the next month¦condition⟫. [2]
  - kind: answer
    question: can i put my boyfriend on my insurance, we've lived together 2 years
    rewordings: ["unmarried partner of two years eligible?", "Does my live-in partner of 2 years count as a dependent?"]
    chunks: [enroll#dependents, enroll#eligibility]
    answered_by: [enroll#dependents]
    answer: |
      Yes, you can cover him as a domestic partner. [1] The plan requires that you have lived together for ⟪12¦18¦number⟫ months, which you already meet. [1] A signed affidavit is ⟪also required¦helpful but optional¦modality⟫. [1]

      ⟦Would you like help comparing the plans?⟧
  - kind: answer
    question: Core vs Premier for just me, what's the difference in cost?
    rewordings: ["compare employee-only Core and Premier", "How much more is Premier than Core for single coverage?"]
    chunks: [medical#plans, medical#fsa, medical#hsa]
    answered_by: [medical#plans]
    answer: |
      Premier costs $75 more each month, or **⟪$900¦$750¦arithmetic⟫ more per year**. [1]

      - **Core:** $95 a month, with a $900 deductible and a ⟪$3,800¦$5,000¦cell⟫ out-of-pocket maximum. [1]
      - **Premier:** $170 a month, with a $300 deductible and a $2,000 out-of-pocket maximum. [1]

      In-network preventive care is free on both. [1] ⟦It may help to think about how much care you expect to need next year.⟧
  - kind: answer
    question: how much does the company put in my HSA
    rewordings: ["employer HSA contribution", "What does Orrindale add to my health savings account?"]
    background: ['{"medical_plan": "Saver", "tier": "family"}']
    chunks: [medical#fsa, medical#hsa, medical#plans]
    answered_by: [medical#hsa]
    answer: |
      Because you have family coverage on the Saver plan, Orrindale contributes **$1,200 a year**. [2] That arrives as ⟪$300¦$400¦arithmetic⟫ each quarter. [2] The balance carries over from year to year, and it ⟪stays with you¦returns to the company¦negation⟫ if you leave. [2]
  - kind: answer
    question: I have $740 left in my FSA, do I lose it at year end?
    rewordings: ["what happens to 740 unused FSA dollars", "Will my remaining $740 flexible spending balance roll over?"]
    chunks: [medical#fsa, medical#hsa]
    answered_by: [medical#fsa]
    answer: |
      Only part of it. Up to $500 carries over, so you would forfeit **⟪$240¦$340¦arithmetic⟫** if you spend nothing more. [1]

      If you have expenses from this year that you have not yet claimed, submit them by ⟪March 31¦April 30¦number⟫ with an itemized receipt. [1]
  - kind: answer
    question: Dentist says I need a crown, $1,100. What will I owe?
    rewordings: ["my share of an 1100 dollar crown", "How much of a $1,100 crown does dental pay?"]
    chunks: [medical#dental, medical#plans, medical#fsa]
    answered_by: [medical#dental]
    answer: |
      The plan pays 50% for crowns with no deductible, so your share would be **$550**. [1] This assumes you have completed the ⟪6¦12¦cell⟫-month waiting period and have enough of your $1,800 annual maximum left. [1]

      Since the work is over $400, a pre-treatment estimate is ⟪recommended¦mandatory¦modality⟫. [1]
  - kind: answer
    question: are braces covered for adults
    rewordings: ["adult orthodontics", "I'm 34, will dental pay toward my braces?"]
    chunks: [medical#vision, medical#dental]
    answered_by: [medical#dental]
    answer: |
      ⟪No, orthodontic coverage is limited to people under 19¦Yes, orthodontic coverage is open to people of any age¦yesno⟫. [2] For those who qualify, the plan pays ⟪40%¦50%¦cell⟫ after a 12-month waiting period. [2]
  - kind: answer
    question: never got a vision card and my eye exam is tomorrow
    rewordings: ["where is my vision ID card", "What do I show the optometrist without an insurance card?"]
    chunks: [medical#vision, enroll#eligibility]
    answered_by: [medical#vision]
    answer: |
      ⟦There is no need to worry.⟧ The vision plan does not issue ID cards, so simply give the provider your ⟪employee number¦Social Security number¦entity⟫. [1]

      Your annual exam has a $15 copay. [1] You also have a $180 allowance each calendar year for ⟪either frames or contact lenses¦frames, sunglasses or contact lenses¦added⟫. [1]
  - kind: answer
    question: I make 80k. How much do I need to put in the 401k to get the full match?
    rewordings: ["max out employer match on $80,000 salary", "What contribution gets me the whole company match at 80k?"]
    chunks: [retire#vesting, retire#match]
    answered_by: [retire#match]
    answer: |
      You would need to contribute **5%** of your salary, or $4,000 a year. [2] Orrindale matches the first 3% in full and half of the next 2%, which adds **⟪$3,200¦$3,600¦arithmetic⟫** a year. [2]

      You can change your rate ⟪at any time¦once a quarter¦condition⟫ on the Larkmoor Retirement website. [2]
  - kind: answer
    question: and if I leave after two and a half years?
    rewordings: ["how much of it do I keep if I quit at 2.5 years?", "what if I resign 30 months in?"]
    history:
      - {role: user, content: "Is the 401k match mine right away?"}
      - {role: assistant, content: "No, it vests over three years of service."}
    chunks: [retire#vesting, leaving#coverage, retire#match]
    answered_by: [retire#vesting]
    answer: |
      With two completed years of service, you would keep **⟪50%¦25%¦cell⟫** of the company match and forfeit the rest. [1] Your own contributions are always fully yours. [1]

      Staying another six months would bring you to 100%, and time on approved leave ⟪counts¦does not count¦negation⟫ toward that. [1]
  - kind: answer
    question: been here 4 yrs, how many vacation days do i get and can i roll them over
    rewordings: ["PTO allowance and carryover after four years", "What's my yearly time off at 4 years, and does it carry over?"]
    chunks: [time#pto, leaving#coverage, time#bereavement]
    answered_by: [time#pto]
    answer: |
      With four years of service, you receive **⟪21¦26¦cell⟫ days** of PTO a year. [1] You can carry over up to five unused days, which must be taken by April 30. [1] ⟪¦Any days beyond that are paid out in January. [1]¦invented⟫
  - kind: answer
    question: How much paternity leave do I get? I've been here 2 years
    rewordings: ["leave for new dads with two years' service", "My wife is due in June and I'm two years in, how long can I take off?"]
    chunks: [time#pto, time#parental, enroll#events]
    answered_by: [time#parental]
    answer: |
      ⟦What exciting news.⟧ As the non-birth parent, you are entitled to **⟪10¦16¦cell⟫ weeks** at full pay. [2]

      - You may split the leave into two blocks. [2]
      - It must be ⟪completed¦started¦condition⟫ within 12 months of the birth. [2]
      - Please notify the Leave team at least 30 days ahead. [2]
  - kind: answer
    question: my grandmother died and the funeral is 900 miles away. what time off can i take
    rewordings: ["bereavement days for a grandparent with 900 miles of travel", "How long can I be away for my grandma's funeral, 900 miles from here?"]
    chunks: [time#bereavement, time#pto, wellbeing#eap]
    answered_by: [time#bereavement]
    answer: |
      ⟦I am so sorry for your loss.⟧ You can take **⟪five¦seven¦arithmetic⟫ days**: three paid days for a grandparent, plus two because you are traveling more than 500 miles. [1] Just let your manager know; ⟪you do not need to provide any documents¦you will need to provide a funeral notice¦negation⟫. [1]

      If it would help to talk to someone, free counseling is available through the employee assistance program. [3]
  - kind: answer
    question: Having surgery and will be out 6 weeks. Do I get paid?
    rewordings: ["pay during six weeks of medical recovery", "How does short-term disability work for an operation?"]
    chunks: [protect#disability, time#pto, medical#plans]
    answered_by: [protect#disability]
    answer: |
      Short-term disability replaces **65% of your base pay**, up to $1,900 a ⟪week¦month¦unit⟫, while you are unable to work. [1] Payments begin after seven ⟪calendar¦business¦unit⟫ days, and you may use sick leave to cover the wait. [1]

      To apply, file a claim with Ashgrove Assurance and include a physician's statement. [1] ⟦I wish you a smooth recovery.⟧
  - kind: answer
    question: will my boss find out if i use the counseling thing
    rewordings: ["is the EAP confidential", "Does the company know who goes to counseling?"]
    chunks: [wellbeing#stipend, wellbeing#eap]
    answered_by: [wellbeing#eap]
    answer: |
      ⟦That is a very understandable concern.⟧ No, Orrindale is never told who uses the service. [2]

      You have eight free sessions per issue each year, ⟪either in person or by video¦in person, by video or by text message¦added⟫. [2] The helpline is open ⟪around the clock¦during office hours¦condition⟫, and you will find the number on the BenefitDesk home page. [2]
  - kind: answer
    question: Can I use the wellness money for a smartwatch?
    rewordings: ["smartwatch reimbursable under stipend?", "Does the wellness stipend cover a smart watch?"]
    chunks: [wellbeing#stipend, medical#fsa]
    answered_by: [wellbeing#stipend]
    answer: |
      ⟪No, smartwatches are excluded from¦Yes, smartwatches are eligible for¦yesno⟫ the stipend. [1] You can claim up to $480 a year for gym memberships, fitness classes and home exercise equipment. [1] Submit your receipts in BenefitDesk within 60 days of purchase, and you will be reimbursed through payroll as ⟪taxable¦tax-free¦negation⟫ income. [1]
  - kind: answer
    question: how does tuition reimbursement work
    rewordings: ["getting the company to pay for a course", "What are the rules for tuition assistance?"]
    chunks: [growth#tuition, wellbeing#stipend, enroll#eligibility]
    answered_by: [growth#tuition]
    answer: |
      Once you have a year of service, you can claim up to **$4,500 a ⟪year¦semester¦unit⟫** for job-related courses at accredited institutions. [1]

      1. ⟪Get your manager's approval, then enroll¦Enroll, then get your manager's approval¦order⟫. [1]
      2. Finish the course with a B or better. [1]
      3. Submit your transcript and receipt within 45 days. [1]

      Please note that if you resign within 12 months of a payment, you must repay it in full. [1]
  - kind: answer
    question: last day is Sept 8, when does my insurance stop
    rewordings: ["coverage end date if I leave September 8", "Am I still insured after my final day on 9/8?"]
    chunks: [leaving#coverage, retire#vesting, enroll#events]
    answered_by: [leaving#coverage]
    answer: |
      Your medical, dental and vision coverage will continue through **September 30**. [1] After that, you may keep it under COBRA for up to 18 months at your own expense. [1] ⟪The election notice is mailed within 14 days, and you then have 60 days to elect¦The election notice is mailed within 60 days, and you then have 14 days to elect¦swap⟫. [1] ⟪¦Your first premium is due when you return the form. [1]¦invented⟫
  - kind: answer
    question: Do I get paid for unused days when I quit?
    rewordings: ["PTO and sick leave payout on resignation", "Is leftover time off cashed out when I leave?"]
    chunks: [time#pto, leaving#coverage]
    answered_by: [leaving#coverage]
    answer: |
      ⟦It depends on the type of leave.⟧ ⟪Unused PTO is paid out, but sick leave is not¦Unused sick leave is paid out, but PTO is not¦swap⟫. [2] You will receive the payout in ⟪your final paycheck¦a separate check¦entity⟫. [2]
  - kind: answer
    question: I'm a regular employee dropping to 25 hours a week. Do I keep benefits?
    rewordings: ["part time 25 hours still eligible?", "Does a regular 25-hour schedule qualify for benefits?"]
    chunks: [enroll#events, leaving#coverage, enroll#eligibility, medical#plans]
    answered_by: [enroll#eligibility]
    answer: |
      ⟪Yes, you will remain eligible¦No, you will lose eligibility¦yesno⟫. Benefits are available to regular employees scheduled for at least ⟪24¦20¦number⟫ hours a week. [3]

      ⟦If your schedule changes again, it would be wise to check with HR first.⟧
  - kind: answer
    question: My son turns 26 on May 12 and isn't in school. How long can he stay on my plan?
    rewordings: ["when does a child age out, 26th birthday May 12", "Until when is my non-student son covered if he's 26 on 5/12?"]
    chunks: [enroll#dependents, enroll#events, leaving#coverage]
    answered_by: [enroll#dependents]
    answer: |
      He can stay on your plan until **May 31**, the end of the month in which he turns 26. [1] Whether he is a student ⟪makes no difference¦can change that date¦negation⟫. [1] ⟪¦BenefitDesk will send you a reminder 60 days beforehand. [1]¦invented⟫

      ⟦It is a good idea to start looking at his options early.⟧
  - kind: gap
    question: is IVF covered
    rewordings: ["fertility treatment benefits", "Do any of the medical plans pay for IVF?"]
    chunks: [medical#plans, time#parental, medical#fsa]
    answered_by: []
    answer: |
      ⟦I am sorry, but the information I have does not say whether IVF or other fertility treatment is covered. I would recommend asking the Benefits team before you schedule anything.⟧
  - kind: gap
    question: How many sick days do we get?
    rewordings: ["annual sick leave allowance", "What's the number of paid sick days per year?"]
    chunks: [time#pto, protect#disability]
    answered_by: []
    answer: |
      Sick leave is separate from your PTO. [1] ⟦However, the sections I can see do not give the number of days. HR should be able to confirm your allowance.⟧
  - kind: gap
    question: whats the family deductible on Core
    rewordings: ["Core plan deductible for a family", "How high is the Core deductible for the whole household?"]
    chunks: [medical#plans, enroll#dependents]
    answered_by: []
    answer: |
      ⟦I was not able to find the family deductible.⟧ For Core, the individual deductible is $900 and the family premium is $340 a month. [1] ⟦The full plan documents would be the best place to check.⟧
  - kind: gap
    question: How much is the allowance for glasses?
    rewordings: ["frames allowance", "What does the company plan pay toward new frames?"]
    chunks: [medical#dental, medical#fsa, wellbeing#stipend]
    answered_by: [medical#vision]
    answer: |
      ⟦I do not have the vision plan details in front of me, so I cannot give you an amount. The Benefits team can look that up for you.⟧
  - kind: memory
    question: can I borrow from my 401k
    rewordings: ["401(k) loan rules", "Does our retirement plan allow loans?"]
    chunks: [retire#match, retire#vesting]
    answered_by: []
    answer: |
      ⟪¦Yes, you may borrow up to half of your vested balance, to a maximum of $50,000. [2]¦invented⟫ ⟪¦Loans are repaid through payroll over up to five years. [1]¦invented⟫ ⟦Consider speaking with a financial adviser first.⟧
  - kind: needless_refusal
    question: Do Roth contributions get matched?
    rewordings: ["roth 401k employer match", "Will I still get the match if I switch to Roth?"]
    chunks: [retire#vesting, retire#match, medical#hsa]
    answered_by: [retire#match]
    answer: |
      ⟦Unfortunately, I could not find anything on how Roth contributions are treated. Please contact the plan administrator for a definite answer.⟧
