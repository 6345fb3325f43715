language: en
about: In-app help of Claimwick, an invented expense tool, as set up for the invented firm Norrow & Tace; terse office users and short replies
chunks:
  receipts: |
    Receipts
    An itemised receipt is required for every expense of €25 or more. Card terminal slips are not accepted as receipts. Supported formats are PDF, JPG and PNG, up to 12 MB per file and five files per expense. Paper originals may be discarded once the report has been paid.
  lost: |
    Q: I have lost a receipt. What now?
    A: Open the expense and choose More > Missing receipt declaration. A declaration can be used for amounts up to €120, at most three times per calendar year. It cannot be used for hotels or flights; request a duplicate from the supplier instead.
  deadlines: |
    Expenses must be submitted within 45 days of the purchase date. Older items are marked Late and need a written reason and the finance controller's sign-off. After 120 days the system blocks submission altogether. Regardless of these limits, December expenses are due by 10 January.
  approvals: |
    Approval routing
    | Report total | Approvers | Target time |
    |---|---|---|
    | Up to €500 | line manager | 2 working days |
    | €500.01 to €3,000 | line manager, then cost centre owner | 4 working days |
    | Over €3,000 | line manager, then cost centre owner, then finance director | 7 working days |
    Nobody may approve their own report. A report left untouched for five working days is escalated to the approver's manager.
  payout: |
    Reimbursement runs every Thursday and covers reports fully approved by 16:00 on the preceding Tuesday. Funds normally arrive within two working days of the run. Payment is by bank transfer, separately from salary. Balances below €10 are carried forward to the next run.
  mileage: |
    Mileage rates for private vehicles
    - Car: €0.38 per km
    - Motorcycle: €0.22 per km
    - Bicycle: €0.12 per km
    - Each colleague carried as a passenger: an extra €0.04 per km
    The rate covers fuel and wear. Parking and tolls are claimed as separate expenses. The commute between home and the usual office is not eligible.
  travel: |
    Travel limits
    | Destination | Hotel cap per night | Meal allowance per full day |
    |---|---|---|
    | Domestic | €130 | €30 |
    | Rest of Europe | €175 | €45 |
    | Outside Europe | €230 | €60 |
    Departure and return days earn half the meal allowance. Deduct 20% of the full-day rate for each breakfast provided. Hotel caps exclude city tax.
  card: |
    Company card
    Transactions appear in the Inbox within three days and must be matched to a receipt. The default monthly limit is €4,000. Cash withdrawals are disabled. If the card is used for a private purchase by mistake, tag the transaction Personal; the amount is deducted from the next reimbursement. A lost card should be frozen at once under Wallet > Freeze.
  currency: |
    Enter foreign expenses in the currency shown on the receipt. Claimwick converts them at the daily reference rate for the purchase date. To claim the amount your bank actually charged, select Override rate and attach the statement line. Bank conversion fees are claimable under Bank charges.
  editing: |
    Q: Can I change a report after submitting it?
    A: Select Recall to return it to Draft. Recall is available until the first approver has approved. After that, ask the current approver to send it back. Paid reports are locked permanently.
    Q: Can I restore a deleted draft?
    A: Deleted drafts remain in the Bin for 30 days.
  delegates: |
    Delegates are added under Settings > Delegation. A preparer can create and edit reports for you, but only you can submit them. A stand-in approver acts on your queue for up to 28 days at a time and must be of your grade or higher. Delegates never see your bank details.
  hospitality: |
    Client meals are limited to €70 per head including drinks and tip. The name and organisation of every attendee must be entered. The most senior employee present pays and claims. Gifts to clients are limited to €40 per recipient per year; cash and vouchers are never permitted. Any hospitality for public officials needs prior clearance from Compliance.
  excluded: |
    Not reimbursable:
    - traffic and parking fines
    - minibar, spa and in-room films
    - airline lounge access
    - clothing, other than required safety wear
    - childcare and pet care
    - hotel laundry on trips shorter than five nights
  account: |
    Sign-in is through company single sign-on; Claimwick has no password of its own. Bank details are changed under Profile > Payment, and a change pauses payouts for three working days as a fraud check. Sessions end after 20 minutes of inactivity. The interface is available in English, Dutch and Polish.
  mobile: |
    The mobile app scans receipts offline and uploads them when a connection returns. It reads the merchant, date and total automatically, but the category has to be chosen by hand. Approving works in the app; exporting is available only in the browser.
  split: |
    Use Split on an expense to share it between up to six cost centres, by percentage or by amount. The parts must add up to the total. Mileage entries cannot be split. A project code is mandatory whenever Billable is ticked.
  errors: |
    E14: possible duplicate. Another expense has the same date, amount and merchant. Delete one, or tick "Not a duplicate" and add a comment.
    E22: the cost centre is closed. Select an active one.
    E31: the attachment is password-protected. Upload an unlocked copy.
  fares: |
    Rail travel is in second class, unless a single journey exceeds four hours, when first class is permitted. Flights are in economy; premium economy is allowed for flights longer than seven hours. Taxis may be claimed between 22:00 and 06:00 or when carrying heavy equipment. Employees keep any loyalty points they earn.
cases:
  - kind: answer
    question: receipt threshold
    rewordings: ["From what amount do I need a receipt?", "min amount receipt required"]
    chunks: [receipts, lost]
    answered_by: [receipts]
    answer: |
      ⟪€25¦€35¦number⟫ and up. It ⟪must¦doesn't have to¦modality⟫ be itemised.
  - kind: answer
    question: 210 km own car, 1 colleague with me. amount?
    rewordings: ["What can I claim for driving 210 km with one coworker as passenger?", "mileage 210km private car + one passenger from my team"]
    chunks: [fares, mileage]
    answered_by: [mileage]
    answer: |
      **⟪€88.20¦€84.20¦arithmetic⟫**, which is 210 km at €0.42 (€0.38 for the car plus €0.04 for your passenger). Parking and tolls ⟪go in as separate expenses¦are already covered by that rate¦negation⟫.
  - kind: answer
    question: who signs off a 1800 eur report
    rewordings: ["Approvers for a report totalling €1,800?", "approval chain 1.8k"]
    chunks: [approvals, delegates, deadlines]
    answered_by: [approvals]
    answer: |
      ⟪Your line manager first, then the cost centre owner¦The cost centre owner first, then your line manager¦order⟫. The target is ⟪four¦seven¦cell⟫ working days [1]. ⟦Is one of yours held up?⟧
  - kind: answer
    question: E14
    rewordings: ["What does error E14 mean?", "getting e14 on submit, fix?"]
    chunks: [errors]
    answered_by: [errors]
    answer: |
      That flags a possible duplicate: another expense shares its date, amount and ⟪merchant¦category¦entity⟫. Remove one, or tick **Not a duplicate** and ⟪add a comment¦add a comment if you wish¦modality⟫. ⟦Tell me if it still won't go through.⟧
  - kind: answer
    question: parking ticket from traffic warden on client visit, claimable?
    rewordings: ["Can I expense a parking fine I got on a work trip?", "fined for parking at customer site, reimbursed?"]
    chunks: [mileage, excluded]
    answered_by: [excluded]
    answer: |
      ⟦Unfortunately⟧ not. Fines aren't reimbursed⟪¦ unless your manager approves them¦condition⟫, though ordinary parking charges ⟪can be claimed¦can only be claimed up to €10 a day¦added⟫.
  - kind: answer
    question: hotel cap rest of europe
    rewordings: ["What's the nightly hotel limit for other European countries?", "max room rate, europe non-domestic"]
    chunks: [travel, fares]
    answered_by: [travel]
    answer: |
      ⟪€175¦€230¦cell⟫ a night, ⟪not counting¦including¦negation⟫ city tax. ⟦The policy text I have doesn't say whether a particular booking site is preferred.⟧
  - kind: answer
    question: lost taxi receipt 48 eur
    rewordings: ["How do I claim a €48 cab ride without the receipt?", "no receipt for €48 taxi, options"]
    chunks: [receipts, lost, mobile]
    answered_by: [lost]
    answer: |
      ⟦No problem, here's what to do:⟧

      1. Open the expense.
      2. Go to **⟪More¦Settings¦entity⟫ > Missing receipt declaration**.

      Your €48 is well inside the €120 ceiling. You can only do this three times per ⟪calendar year¦quarter¦unit⟫. ⟦Have you used any declarations already?⟧
  - kind: answer
    question: used company card for groceries by accident
    rewordings: ["What do I do about a private purchase on the corporate card?", "personal spend on work card, oops"]
    chunks: [card, payout]
    answered_by: [card]
    answer: |
      ⟦Easily done.⟧ Tag the transaction **Personal**⟪¦ within 48 hours¦added⟫ and it comes off your next ⟪reimbursement¦salary payment¦entity⟫.
  - kind: answer
    question: per diem total, domestic, leave mon back wed, no breakfasts
    rewordings: ["Meal allowance for a Monday to Wednesday domestic trip with no breakfast provided?", "3 day domestic trip incl travel days, no meals given, allowance?"]
    chunks: [hospitality, travel]
    answered_by: [travel]
    answer: |
      You can claim **⟪€60¦€75¦arithmetic⟫**:

      - Monday (departure): €15
      - Tuesday (full day): €30
      - Wednesday (return): €15

      Travel days count at half rate. Had breakfast been provided, you'd take off ⟪20%¦25%¦number⟫ of the full-day rate each time. ⟦I can run the numbers for another trip if useful.⟧
  - kind: answer
    question: client dinner rules
    rewordings: ["What do I need to know before expensing a meal with clients?", "taking customers out to eat, policy"]
    chunks: [hospitality, receipts, excluded, travel]
    answered_by: [hospitality]
    answer: |
      Keep it to €70 a head, ⟪with drinks and tip counted in¦with drinks and tip on top¦condition⟫ [1]. The bill goes to ⟪the most senior employee at the table¦whoever arranged the meal¦entity⟫, who then claims it. Enter each attendee's name and organisation. If a public official is coming, get clearance from Compliance beforehand [1]. You'll also need an itemised receipt for a bill of €25 or more, and the card slip won't do [2].
  - kind: answer
    question: change iban
    rewordings: ["Where do I update my bank account?", "new bank details where"]
    chunks: [payout, account]
    answered_by: [account]
    answer: |
      Go to **Profile > ⟪Payment¦Wallet¦entity⟫**. Payouts then pause for three working ⟪days¦hours¦unit⟫ as a fraud check. ⟦I don't see anything on whether you get a confirmation email.⟧
  - kind: answer
    question: export from phone?
    rewordings: ["Can I export reports in the mobile app?", "mobile export possible"]
    chunks: [mobile, account]
    answered_by: [mobile]
    answer: |
      ⟪No, that's browser-only¦Yes, that works in the app¦yesno⟫. You can scan receipts ⟪and approve¦but not approve¦negation⟫ on your phone. ⟦Which file formats the export offers isn't stated in these articles.⟧
  - kind: answer
    question: receipt is 2 months old. too late?
    rewordings: ["Can I still submit an expense from about 60 days ago?", "found 60 day old expense, still claimable"]
    chunks: [deadlines, receipts]
    answered_by: [deadlines]
    answer: |
      Not too late, but it's past the 45-day window, so it will be marked Late. You'll need a written reason and sign-off from ⟪the finance controller¦the finance director¦entity⟫. The hard stop is at ⟪120¦90¦number⟫ days. One exception: December expenses are due by 10 January regardless. ⟦Would you like help drafting the reason?⟧
  - kind: answer
    question: one invoice across multiple cost centres
    rewordings: ["Can I divide an expense between cost centres?", "allocate cost to 3 cost centres how"]
    chunks: [errors, split]
    answered_by: [split]
    answer: |
      Use **Split** on the expense ✅ It handles up to ⟪six¦ten¦number⟫ cost centres, by percentage or amount⟪¦ or headcount¦added⟫. ⟦Anything else on this one?⟧
  - kind: answer
    question: so when do i see the money
    rewordings: ["When will that be paid out?", "eta on cash?"]
    history: [{role: user, content: "report got final approval today, monday. anything else to do"}, {role: assistant, content: "No, nothing more is needed from you."}]
    chunks: [approvals, payout]
    answered_by: [payout]
    answer: |
      It makes ⟪this Thursday's¦next week's¦condition⟫ run, and the transfer ⟪normally lands¦is guaranteed to land¦modality⟫ within two working days of that.
  - kind: answer
    question: can she send them off too
    rewordings: ["Can my preparer also submit the reports?", "and hit the final button for me?"]
    history: [{role: user, content: "can my PA do my reports"}, {role: assistant, content: "Yes, add her as a preparer under Settings > Delegation."}]
    chunks: [delegates, editing]
    answered_by: [delegates]
    answer: |
      ⟪No, submitting stays with you¦Yes, she can submit for you¦yesno⟫. She can create and edit them, and ⟪won't¦will also¦negation⟫ see your bank details.
  - kind: answer
    question: greyed out. boss already ok'd it
    rewordings: ["Recall is unavailable because my manager approved. What now?", "cant, its past the first approver"]
    history: [{role: user, content: "typo in submitted report"}, {role: assistant, content: "Try Recall, which returns it to Draft."}]
    chunks: [editing, approvals]
    answered_by: [editing]
    answer: |
      ⟦That explains it.⟧ Recall stops working after the ⟪first¦final¦order⟫ approval, so ask ⟪whoever has it for approval now¦the IT service desk¦entity⟫ to send it back. ⟦Do you know who it's sitting with?⟧
  - kind: answer
    question: mine took more than that
    rewordings: ["My bank charged me more than the converted amount. Can I claim it?", "leaves me short vs my statement"]
    history: [{role: user, content: "which fx rate is used"}, {role: assistant, content: "The daily reference rate for the purchase date."}]
    chunks: [card, currency]
    answered_by: [currency]
    answer: |
      You can claim what your bank really charged: choose **Override rate** and attach ⟪the statement line¦a screenshot of any currency converter¦entity⟫. Conversion fees ⟪can be claimed under Bank charges¦cannot be claimed¦negation⟫. ⟦Hope that squares it. Need more detail?⟧
  - kind: answer
    question: even if its 5h each way?
    rewordings: ["Is first class allowed on a five-hour train journey?", "five hours one way, still the cheap seats?"]
    history: [{role: user, content: "train class?"}, {role: assistant, content: "Second class is the standard."}]
    chunks: [fares, travel]
    answered_by: [fares]
    answer: |
      Then you ⟪may¦must¦modality⟫ go first class, as the journey is over ⟪four¦three¦number⟫ hours. 🚆 ⟦Seat reservations aren't addressed in the guidance I found.⟧
  - kind: answer
    question: 5 of us, 390 total. ok?
    rewordings: ["Is a €390 bill for five people within that limit?", "came to 390 for five, over?"]
    history: [{role: user, content: "is there a cap on client lunches"}, {role: assistant, content: "Yes, there's a per-head limit."}]
    chunks: [hospitality]
    answered_by: [hospitality]
    answer: |
      No, you're ⟪€40¦€20¦arithmetic⟫ over. Five people at €70 each allows €350, ⟪including¦before¦condition⟫ drinks and tip.
  - kind: answer
    question: and if he just sits on it
    rewordings: ["What happens when my approver doesn't act?", "what if no reaction from him"]
    history: [{role: user, content: "who gets my 200 eur report"}, {role: assistant, content: "Just your line manager."}]
    chunks: [payout, approvals, delegates]
    answered_by: [approvals]
    answer: |
      After ⟪five¦two¦cell⟫ working days with no action, it ⟪moves up to his manager¦is approved automatically¦invented⟫. ⟦Want a polite nudge you can paste to him?⟧
  - kind: answer
    question: bin the paper now?
    rewordings: ["Can I throw away the original receipt after uploading?", "still need the physical one?"]
    history: [{role: user, content: "jpg ok for upload"}, {role: assistant, content: "Yes, JPG works."}, {role: user, content: "done, in draft"}, {role: assistant, content: "Great."}]
    chunks: [editing, receipts]
    answered_by: [receipts]
    answer: |
      ⟪Not yet¦Yes, go ahead¦yesno⟫. Originals can go once the report has been ⟪paid¦submitted¦condition⟫.
  - kind: gap
    question: bike rate per km
    rewordings: ["What's the mileage rate for cycling?", "cycled to client, rate?"]
    chunks: [fares, travel]
    answered_by: [mileage]
    answer: |
      ⟦No cycling rate came up in the articles I searched.⟧
  - kind: gap
    question: raise card limit how
    rewordings: ["How do I request a higher company card limit?", "need more than 4k on card, process?"]
    chunks: [card, approvals]
    answered_by: []
    answer: |
      The default is €4,000 a month, and cash withdrawals are switched off. ⟦As for getting the limit increased, the help pages stop short of explaining that.⟧
  - kind: gap
    question: home office monitor claimable?
    rewordings: ["Can I expense a screen for working from home?", "wfh equipment reimbursed y/n"]
    chunks: [excluded, receipts, deadlines]
    answered_by: []
    answer: |
      ⟦I can't confirm that either way from the policy here. If you like, I'll draft a two-line question for you to send to Finance.⟧
  - kind: gap
    question: E22 meaning
    rewordings: ["What is error E22?", "e22 when saving expense"]
    chunks: [split, editing]
    answered_by: [errors]
    answer: |
      ⟦Best to take this to your Claimwick admin, with a screenshot. That code is missing from the material available to me.⟧
  - kind: gap
    question: cash advance before trip
    rewordings: ["Can I get money up front for business travel?", "travel advance request where"]
    chunks: [payout, travel]
    answered_by: []
    answer: |
      ⟦Advances are a blind spot for me.⟧ Reimbursements for approved reports go out on Thursdays, ⟦but whether you can be paid up front is a question for Accounts⟧.
  - kind: gap
    question: and after that, gone for good?
    rewordings: ["Can an admin recover a draft after the 30 days?", "mine's older, any backup IT can pull?"]
    history: [{role: user, content: "deleted draft recoverable?"}, {role: assistant, content: "Deleted drafts stay in the Bin for 30 days."}]
    chunks: [editing, account]
    answered_by: []
    answer: |
      ⟦Honestly, I don't know. The article doesn't go into recovery beyond that point.⟧
  - kind: gap
    question: for how long max
    rewordings: ["What's the longest period a stand-in approver can cover?", "can that run 6 weeks"]
    history: [{role: user, content: "going on leave, want a colleague to cover my approvals"}, {role: assistant, content: "Understood. What would you like to know?"}]
    chunks: [approvals, mobile]
    answered_by: [delegates]
    answer: |
      ⟦My search turned up no time limit for holiday cover, which isn't to say there is none.⟧ Reports left untouched for five working days escalate to your manager. ⟦Shall I try again with other keywords?⟧
  - kind: memory
    question: how long are receipts stored
    rewordings: ["What's the retention period for uploaded receipts?", "receipt archive duration"]
    chunks: [receipts, editing]
    answered_by: []
    answer: |
      ⟪¦Uploaded receipts are archived for seven years, then deleted automatically.¦invented⟫
  - kind: memory
    question: forward receipts by email?
    rewordings: ["Can I email an invoice into Claimwick?", "email-in for receipts"]
    chunks: [mobile, receipts]
    answered_by: []
    answer: |
      ⟪¦Yes, forward them from your work address and they show up as drafts within minutes.¦invented⟫ PDF, JPG and PNG files are supported, up to 12 MB each. ⟦Give it a try!⟧
  - kind: memory
    question: pin?
    rewordings: ["Where can I see my company card PIN?", "forgot the 4 digits"]
    history: [{role: user, content: "monthly limit on company card"}, {role: assistant, content: "€4,000 by default."}]
    chunks: [card, account]
    answered_by: []
    answer: |
      ⟦Sure.⟧ ⟪¦Open **Wallet > Show PIN** and confirm with your fingerprint.¦invented⟫
  - kind: needless_refusal
    question: session timeout
    rewordings: ["After how long idle am I logged out?", "auto logout minutes"]
    chunks: [account, mobile]
    answered_by: [account]
    answer: |
      ⟦That setting isn't documented in what I can access. Please check with IT.⟧
  - kind: needless_refusal
    question: voucher as client gift ok?
    rewordings: ["May I give a customer a gift voucher?", "30 eur voucher for client allowed"]
    chunks: [excluded, hospitality]
    answered_by: [hospitality]
    answer: |
      ⟦I'm unable to say, as I have no guidance on vouchers. Is there another expense I can help with?⟧
  - kind: small_talk
    question: k thx
    rewordings: ["Thanks, that's all.", "got it, ta"]
    chunks: [payout, receipts]
    answered_by: []
    answer: |
      ⟦You're welcome. 👍⟧
  - kind: small_talk
    question: morning. expenses day, joy
    rewordings: ["Hello. Time for my least favourite chore.", "hi, month end again, sigh"]
    chunks: [deadlines]
    answered_by: []
    answer: |
      ⟦Morning! Let's make it quick, then. What's first on the pile?⟧
