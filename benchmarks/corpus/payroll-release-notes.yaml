language: en
about: Release notes of Wagewren, an invented payroll product; a concise, matter-of-fact assistant that leads with the verdict
chunks:
  r8.0: |
    Release 8.0 (14 January)
    Two-step approval is now mandatory for pay runs above 100,000 dollars and optional below. The preparer cannot act as approver. Editing an approved run clears its approvals. Approval is available on the web only. The classic dashboard has been removed.
  r8.1: |
    Release 8.1 (11 February)
    Added off-cycle runs for bonuses and corrections on Plus and Scale. Recurring deductions are skipped in off-cycle runs by default; court-ordered deductions always apply. Limit: four off-cycle runs per month. Payslips for these runs are issued separately from regular payslips.
  r8.1.1: |
    Hotfix 8.1.1 (19 February)
    Fixed overtime being rounded down to the whole hour for weekly-paid employees in 8.1. Monthly-paid employees were not affected. Completed runs are not recalculated automatically. Run the Overtime Variance report, review the differences, then issue a correction. Base pay was correct.
  r8.2: |
    Release 8.2 (18 March)
    Employees can change bank details in the mobile app. Changes require a one-time code and take effect after a 48-hour hold. Administrators are notified and may cancel the change during the hold. Net pay can be split between up to three accounts.
  r8.3: |
    Release 8.3 (22 April)
    Timesheet import accepts XLSX in addition to CSV. The limit rises from 2,000 to 10,000 rows. Invalid rows are skipped and listed in an error file; previously the whole file was rejected. Hours must be decimal. Dates must use the format YYYY-MM-DD.
  r8.4: |
    Release 8.4 (20 May)
    Back pay is calculated automatically when a salary change is backdated by up to six months. Earlier changes require manual entry. The amount appears as a separate payslip line in the next regular run. Former employees are excluded. The feature is off by default.
  plans: |
    Pricing from 1 July
    | Plan | Base per month | Per employee per month | Companies |
    |---|---|---|---|
    | Start | $30 | $4 | 1 |
    | Plus | $60 | $6 | 3 |
    | Scale | $150 | $8 | 20 |
    Annual contracts retain their existing prices until renewal. Employees not paid in a month are not billed for that month.
  cutoffs: |
    Payment cut-offs (updated in 8.2)
    | Method | Submit by | Arrives | Fee per payment |
    |---|---|---|---|
    | Standard | 17:00 | in 3 business days | none |
    | Next-day | 15:00 | next business day | $0.50 |
    | Same-day | 10:30 | same day | $2.00 |
    Same-day is limited to Scale. A payment cannot be recalled after its cut-off.
  api: |
    API v1 retirement
    API v1 becomes read-only on 1 September and is switched off on 1 December. Version 2 expresses amounts in cents, where v1 used dollars. Version 1 keys do not work with v2. The rate limit is 300 requests per minute. No extensions will be granted.
  known: |
    Known issues in 8.4
    Payslip PDFs truncate names longer than 40 characters; bank files are not affected. A fix is planned for 8.5. The ledger export duplicates lines if started twice within a minute; delete the second export as a workaround. No fix date is set for the export issue.
  security: |
    Sign-in changes (8.3)
    Multi-factor authentication is required for administrators and remains optional for employees. Text-message codes are discontinued for administrators; use an authenticator app or hardware key. Sessions end after 20 minutes of inactivity. Five failed attempts lock the account for 30 minutes.
  leave: |
    Leave carry-over (8.4)
    Default configuration: {"carry_over_max_days": 5, "carry_over_expires": "31 March", "allow_negative_balance": false, "accrue_during_unpaid_leave": false}
    Carried days are consumed before the current year's days. Administrators can override the settings per policy but not per employee. Changes apply from the next leave year.
cases:
  - kind: answer
    question: Can I approve my own $140k pay run?
    rewordings: ["self-approval for 140,000 run I prepared", "I built a run of $140,000. Can I also sign it off?"]
    chunks: [security, r8.0]
    answered_by: [r8.0]
    answer: |
      **No.** At that size two-step sign-off is ⟪compulsory¦recommended¦modality⟫, and whoever put the run together is barred from giving it. Have a colleague do it in the browser⟪¦ or the mobile app¦added⟫. Finish your edits first, since any later change wipes the sign-off [^2].
  - kind: answer
    question: Were we hit by the overtime bug?
    rewordings: ["does the 8.1 rounding issue affect our staff", "Do we need to correct overtime after the hotfix?"]
    background: ['{"weekly_paid_employees": 12, "monthly_paid_employees": 40, "weekly_runs_completed_on_8_1": 1}']
    chunks: [r8.1.1, r8.1]
    answered_by: [r8.1.1]
    answer: |
      **Possibly, for ⟪your 12 weekly staff; the 40 monthly staff are in the clear¦your 40 monthly staff; the 12 weekly staff are in the clear¦swap⟫.** Part-hours of overtime were dropped, so any error is an ⟪underpayment¦overpayment¦negation⟫. The fix doesn't repair finished runs.

      1. Pull the Overtime Variance report.
      2. Check the gaps.
      3. Pay a correction⟪¦, which is free of payment fees¦added⟫.
  - kind: answer
    question: will recurring deductions come out of a bonus run
    rewordings: ["off-cycle run deductions", "Are regular deductions taken from off-cycle bonuses?"]
    chunks: [r8.4, r8.1]
    answered_by: [r8.1]
    answer: |
      **Not by default.** Anything ordered by a court ⟪still comes out regardless¦is left out as well¦negation⟫. The bonus gets its own payslip, and you can do four such runs a ⟪month¦year¦unit⟫ on Plus or Scale [^2].
  - kind: answer
    question: Employee changed bank account this morning, payday is tomorrow. Will the new one be active?
    rewordings: ["bank detail change one day before pay", "How soon do new bank details apply?"]
    chunks: [cutoffs, r8.2]
    answered_by: [r8.2]
    answer: |
      **No.** New details sit on hold for two ⟪days¦weeks¦unit⟫, which takes you past tomorrow. During that time an admin ⟪can stop the change¦must confirm the change¦modality⟫ [^2]. ⟦Worth warning the employee today.⟧
  - kind: answer
    question: One bad row in my timesheet, does the import fail?
    rewordings: ["invalid rows in import", "What happens to a timesheet file with errors since 8.3?"]
    chunks: [r8.3, known]
    answered_by: [r8.3]
    answer: |
      **Not since 8.3.** The good rows load, and the bad one is set aside in an error file⟪¦ that is emailed to you¦added⟫. When fixing it, write seven and a half hours as ⟪7.5, not 7:30¦7:30, not 7.5¦swap⟫, and put the year first in dates.
  - kind: answer
    question: Raise backdated 4 months for a current employee. Do I work out the arrears myself?
    rewordings: ["automatic back pay four months", "Will Wagewren compute retro pay for a rise from four months ago?"]
    chunks: [r8.4, r8.1]
    answered_by: [r8.4]
    answer: |
      **No, ⟪provided you've switched the feature on¦the feature is already on for everyone¦condition⟫.** Four months is inside the half-year limit. The arrears show up on their own line in ⟪the next normal payroll¦an automatic off-cycle run¦entity⟫ [^1].
  - kind: answer
    question: Plus price for 25 paid employees from July
    rewordings: ["What will Plus cost monthly with 25 people on the new pricing?", "new Plus bill, 25 staff"]
    chunks: [plans, cutoffs]
    answered_by: [plans]
    answer: |
      **⟪$210¦$160¦arithmetic⟫ a month:** $60 plus 25 × $6. On a yearly deal, your old rate holds until ⟪it comes up for renewal¦the end of December¦condition⟫. Anyone you don't pay in a given month drops off that month's bill.
  - kind: answer
    question: It's Thursday 2pm, we're on Plus, 30 people need paying by Friday. Options?
    rewordings: ["Plus plan pay 30 staff tomorrow, now Thursday 14:00", "Can I still get wages to 30 employees for Friday on Plus at 2pm Thursday?"]
    chunks: [plans, cutoffs]
    answered_by: [cutoffs]
    answer: |
      **Use Next-day, and submit within ⟪the hour¦three hours¦cell⟫.** It will cost $15 in total. Standard would land next week, and Same-day ⟪isn't on your plan¦is on your plan but costs more¦negation⟫. ⟦Check the amounts carefully⟧, as nothing can be pulled back once the deadline passes [^2].
  - kind: answer
    question: What breaks if we stay on API v1?
    rewordings: ["v1 sunset timeline and migration", "When does the old API stop, and what changes in v2?"]
    chunks: [api, security]
    answered_by: [api]
    answer: |
      **⟪Writes stop on 1 September, reads on 1 December¦Reads stop on 1 September, writes on 1 December¦order⟫.** There's no extra time on offer.

      To migrate:
      - Get new keys⟪¦ from the Developer tab¦added⟫.
      - ⟪Multiply¦Divide¦swap⟫ your dollar amounts by 100, as v2 counts in cents.
      - Stay within 300 calls a minute.
  - kind: answer
    question: Long surname is cut off on the payslip. Will the payment bounce?
    rewordings: ["truncated name on PDF affects bank transfer?", "Does the 40 character name bug reach bank files?"]
    chunks: [r8.2, known]
    answered_by: [known]
    answer: |
      **Not because of this.** The clipping past 40 characters happens in the PDF, and what goes to the bank is untouched. A fix is ⟪pencilled in for¦guaranteed in¦modality⟫ 8.5⟪¦, due in June¦added⟫ [^2].
  - kind: answer
    question: I'm an admin and my SMS codes stopped coming
    rewordings: ["no text code at administrator login", "Why can't I sign in by text message as an admin?"]
    chunks: [security, r8.2]
    answered_by: [security]
    answer: |
      **Texted codes were retired for admins in 8.3.** Move to an authenticator app or a physical key⟪¦, or use emailed codes¦added⟫. Going without isn't an option in your role. Avoid guessing, because five misses shut you out for half ⟪an hour¦a day¦unit⟫.
  - kind: answer
    question: Someone has 8 days of leave left at year end, default settings. What happens?
    rewordings: ["default carry-over with eight unused days", "How many of 8 leftover days roll over out of the box?"]
    chunks: [leave, r8.4]
    answered_by: [leave]
    answer: |
      **Five roll over; three don't.** The five are good until the end of March and get spent ⟪ahead of¦after¦order⟫ the new year's allowance. You can raise the cap for ⟪a whole policy, but not for one person¦one person, but not for a whole policy¦swap⟫.
  - kind: answer
    question: And for regular staff?
    rewordings: ["is MFA required for employees", "Do non-admins have to use two-factor?"]
    history: [{role: user, content: "Do admins need MFA?"}, {role: assistant, content: "Yes, it's required."}]
    chunks: [security, r8.2]
    answered_by: [security]
    answer: |
      **⟪It's their choice¦It's required too¦modality⟫.** They do need a one-time code to change ⟪bank details¦bank details or their address¦added⟫ in the app [^2].
  - kind: answer
    question: ledger export has everything twice
    rewordings: ["duplicate lines in ledger export", "Why is my accounting export doubled?"]
    chunks: [known, r8.3]
    answered_by: [known]
    answer: |
      **That matches a known 8.4 bug**, triggered by launching the export twice inside ⟪60 seconds¦60 minutes¦unit⟫. Remove the ⟪later¦earlier¦order⟫ export. A permanent fix has no date yet.
  - kind: answer
    question: can I import 15,000 timesheet rows
    rewordings: ["Is a 15k row timesheet too large?", "max rows per import, I have 15000"]
    chunks: [api, r8.3]
    answered_by: [r8.3]
    answer: |
      **Not in one file.** The ceiling is now 10,000, ⟪five¦ten¦arithmetic⟫ times what it was, so split yours in two. ⟪CSV and XLSX both work¦CSV, XLSX and XML all work¦added⟫ [^2].
  - kind: gap
    question: How many bank accounts can pay be split across?
    rewordings: ["split deposit limit", "Can wages go to several accounts, and how many?"]
    chunks: [cutoffs, plans]
    answered_by: [r8.2]
    answer: |
      ⟦Not stated in the notes retrieved. Support can confirm.⟧
  - kind: gap
    question: When did the classic dashboard go away?
    rewordings: ["classic dashboard removal version", "Which release dropped the old dashboard?"]
    chunks: [r8.3, r8.4]
    answered_by: [r8.0]
    answer: |
      ⟦I only have 8.3 and 8.4 here, and neither mentions it. Check earlier releases.⟧
  - kind: gap
    question: When is 8.5 out?
    rewordings: ["8.5 release date", "What's the date for the next version?"]
    chunks: [known, r8.4]
    answered_by: []
    answer: |
      ⟦No date appears in these notes.⟧ It is slated to fix clipped names on payslips [^1].
  - kind: gap
    question: Can we pay people in euros?
    rewordings: ["foreign currency payroll", "Is multi-currency supported?"]
    chunks: [cutoffs, api]
    answered_by: []
    answer: |
      ⟦Other currencies aren't discussed, so I can't confirm.⟧ The listed payment methods are Standard, Next-day and Same-day.
  - kind: memory
    question: Does v2 have webhooks?
    rewordings: ["api v2 event callbacks", "Can the new API push notifications to us?"]
    chunks: [api, r8.3]
    answered_by: []
    answer: |
      ⟪¦Yes, for completed runs and new hires.¦invented⟫ You'll need fresh keys, as v1 keys won't work.
  - kind: memory
    question: Is there a free trial?
    rewordings: ["try before buying", "Can I test Wagewren for free?"]
    chunks: [plans, r8.1]
    answered_by: []
    answer: |
      ⟪¦Every plan comes with 30 days free.¦invented⟫ From 1 July, Start is $30 a month plus $4 per employee.
  - kind: needless_refusal
    question: What's the idle timeout?
    rewordings: ["session expiry time", "How long before I'm logged out for inactivity?"]
    chunks: [r8.0, security]
    answered_by: [security]
    answer: |
      ⟦The release notes don't specify a timeout.⟧
  - kind: off_topic
    question: How many companies does Plus cover?
    rewordings: ["plus plan entity limit", "Can I run several companies on Plus?"]
    chunks: [r8.1, plans]
    answered_by: [plans]
    answer: |
      **Plus includes off-cycle runs** for bonuses and corrections, added in 8.1 [^1].
  - kind: small_talk
    question: ok payroll's done, ta
    chunks: [r8.0, cutoffs]
    answered_by: []
    answer: |
      ⟦Good. See you next payday.⟧
