language: en
about: Customer help pages of Halbrook Mutual, an invented retail bank
chunks:
  accounts#checking: |
    Checking accounts
    | Account | Monthly fee | Fee waived with daily balance of | Daily ATM limit | Non-network ATM fee |
    |---|---|---|---|---|
    | Basic | $5 | $500 | $400 | $3.00 |
    | Plus | $12 | $2,500 | $800 | $1.50 |
    | Summit | $25 | $15,000 | $1,500 | None |
  accounts#overdraft: |
    Overdrafts
    A fee of $28 applies to each item paid into overdraft, to a maximum of three fees per day. No fee is charged if the account is overdrawn by $20 or less at the end of the day. Fees are reversed if the balance is restored by 8 p.m. on the next business day.
  accounts#close: |
    Closing an account
    Accounts can be closed in a branch or by telephone, but not in the app. All pending transactions must have posted. A $20 fee applies to accounts closed within 120 days of opening. Any remaining balance is mailed by check within seven business days.
  accounts#joint: |
    Joint accounts
    To add a joint holder, both parties must attend a branch with government photo identification. Either holder may withdraw the whole balance without the consent of the other. Both are liable for any overdraft. A holder cannot be removed; the account must be closed instead.
  savings#cd: |
    Certificates of deposit
    [{"term_months": 6, "apy": "3.10%", "minimum": 500, "early_penalty": "60 days of interest"},
     {"term_months": 12, "apy": "3.60%", "minimum": 1000, "early_penalty": "90 days of interest"},
     {"term_months": 24, "apy": "3.45%", "minimum": 2500, "early_penalty": "180 days of interest"}]
    Certificates renew automatically after a grace period of ten days from maturity.
  savings#easy: |
    Easy Saver
    Easy Saver pays a variable 1.80% APY, credited monthly. There is no minimum balance. Four withdrawals per month are free; each further withdrawal costs $4. Withdrawals made at a teller do not count toward this limit. No debit card is issued.
  cards#lost: |
    Lost or stolen cards
    1. In the app, open Cards and select Freeze.
    2. Review recent transactions.
    3. Select Replace card.
    A frozen card can be unfrozen; a replaced card cannot be reactivated. Standard delivery is free and takes five business days. Courier delivery costs $18 and takes two. The PIN does not change.
  cards#abroad: |
    Using your card abroad
    Purchases in a foreign currency carry a fee of 2.5% of the dollar amount. The fee is waived for Summit accounts. Foreign ATM withdrawals cost $5 each on all accounts. Customers do not need to notify the bank of travel plans.
  cards#disputes: |
    Card disputes
    A dispute must be filed within 60 days of the date of the statement showing the charge. Pending charges cannot be disputed. Provisional credit is issued within ten business days. Investigations take up to 45 days, and the credit is withdrawn if the charge is found valid.
  payments#wires: |
    Wire transfers
    Outgoing domestic wires cost $22 and are sent the same business day if submitted by 4 p.m. Outgoing international wires cost $40 and have a 2 p.m. cutoff. Incoming wires are free. Wires above $50,000 must be requested in a branch.
  payments#checks: |
    Mobile check deposit
    Sign the check and write "For mobile deposit only" below the signature. The limit is $5,000 per day. The first $300 is available immediately and the remainder on the second business day. Keep the paper check for 14 days. Foreign checks and money orders are not accepted.
  security#scams: |
    Recognizing scams
    The bank never asks for a PIN, password or one-time code by telephone, and never asks customers to move money to a "safe account". End any such call and dial the number on the back of your card. The fraud desk is staffed 24 hours a day.
  loans#personal: |
    Personal loans
    Loans of $2,000 to $35,000 are offered over 12 to 60 months at a fixed rate. There is no origination fee and no prepayment penalty. Automatic payment from a Halbrook checking account lowers the rate by 0.25 percentage points. Loans may not be used for tuition.
cases:
  - kind: answer
    question: Why was I charged $12 this month?
    rewordings: ["what's this 12 dollar fee", "There's a $12 charge from the bank on my statement, can you explain?"]
    background: ['{"account": "Plus", "lowest_daily_balance_this_month": 2140, "current_balance": 3020}']
    chunks: [accounts#overdraft, accounts#checking]
    answered_by: [accounts#checking]
    answer: |
      That matches the monthly fee on your Plus account. It's waived when your daily balance stays at **⟪$2,500¦$3,000¦number⟫** or more. Yours dipped to $2,140, which is ⟪$360¦$460¦arithmetic⟫ short.[^2]

      ⟦Would you like to look at other account options?⟧
  - kind: answer
    question: I ended the day $14 in the red. Will I get hit with a fee?
    rewordings: ["overdrawn by 14 dollars at close of day, fee?", "Is there a charge for a -$14 end-of-day balance?"]
    chunks: [accounts#overdraft, accounts#checking, savings#easy]
    answered_by: [accounts#overdraft]
    answer: |
      **⟪No¦Yes¦yesno⟫.** You're inside the $20 cushion. Beyond that, overdrafts cost $28 per item, for at most ⟪$84¦$112¦arithmetic⟫ in one day.
  - kind: answer
    question: cant find my debit card, might be at the restaurant or might be stolen, what should i do
    rewordings: ["Misplaced my card, next steps?", "How do I block a missing card and get a new one if needed?"]
    chunks: [cards#disputes, security#scams, cards#lost]
    answered_by: [cards#lost]
    answer: |
      ⟦That's stressful, so let's get it secured.⟧

      1. **Freeze it now** under Cards in the app. You can undo this if the card turns up.[^3]
      2. **Look over your latest transactions.**
      3. **Choose Replace card** if it's really gone. After that, the old one ⟪can't be switched back on¦can still be switched back on¦negation⟫.[^3]

      | Delivery | Cost | Time |
      |---|---|---|
      | Standard | Free | 5 business days |
      | Courier | $18 | ⟪2 business days¦1 business day¦number⟫ |

      ⟪You'll keep your existing PIN¦A new PIN will arrive separately¦negation⟫.[^3] ⟦A quick call to the restaurant can't hurt, either.⟧
  - kind: answer
    question: Which CD has the best rate?
    rewordings: ["highest APY certificate", "What term earns the most interest per year?"]
    chunks: [savings#easy, savings#cd]
    answered_by: [savings#cd]
    answer: |
      The **12-month CD**, at 3.60% APY, beats both the 6-month (3.10%) and the 24-month (3.45%). You'll need at least ⟪$1,000¦$2,500¦cell⟫ to open it. Cashing out early costs ⟪90¦60¦cell⟫ days' interest.[^2]
  - kind: answer
    question: If I spend the equivalent of $600 in euros on my Plus card what's the fee
    rewordings: ["foreign transaction cost on $600, Plus account", "Plus customer here, what gets added to $600 of purchases in another currency?"]
    chunks: [cards#abroad, accounts#checking]
    answered_by: [cards#abroad]
    answer: |
      You'd pay **⟪$15¦$18¦arithmetic⟫**, which is 2.5% of $600. Taking out cash overseas is a separate $5 each time⟪, whichever account you have¦, unless you have Summit¦condition⟫. There's no need to tell us you're going. ⟦Enjoy the trip!⟧
  - kind: answer
    question: Someone from the bank just phoned asking for the code you texted me. Legit?
    rewordings: ["caller wants my one-time passcode", "Would Halbrook ever call and ask for a verification code?"]
    chunks: [cards#lost, security#scams]
    answered_by: [security#scams]
    answer: |
      **No. That isn't something we do.** We never ask for codes, passwords or PINs over the phone.[^2]

      Hang up, then call the number ⟪printed on the back of your card¦shown in the text message¦entity⟫. Our fraud team is there ⟪around the clock¦until midnight¦condition⟫.[^2] ⟦You did the right thing by checking.⟧
  - kind: answer
    question: I need to wire $62,000 for a house closing, domestic. Can I do it from home?
    rewordings: ["62k domestic wire online possible?", "Do I have to visit a branch to send a $62,000 wire within the country?"]
    chunks: [payments#checks, payments#wires]
    answered_by: [payments#wires]
    answer: |
      No, you'll have to visit a branch, because the amount is over $50,000.

      - **Cost:** ⟪$22¦$40¦cell⟫
      - **Timing:** get it in by ⟪4 p.m.¦2 p.m.¦cell⟫ on a business day and it goes out that day

      ⟦Do double-check the recipient's details with someone you trust.⟧
  - kind: answer
    question: depositing a $1,250 check by phone, when can I use the money
    rewordings: ["mobile deposit availability $1250", "How soon does a 1,250 dollar check clear through the app?"]
    chunks: [payments#checks, payments#wires, savings#easy]
    answered_by: [payments#checks]
    answer: |
      You can spend **$300 right away**, and the other **⟪$950¦$850¦arithmetic⟫** on the second business day.[^1]

      Before you deposit it, sign it and add "For mobile deposit only" ⟪under your signature¦and your account number under your signature¦added⟫. Then hold on to the original for two ⟪weeks¦months¦unit⟫.[^1]
  - kind: answer
    question: How do I take my ex off our joint account?
    rewordings: ["remove joint holder", "We've split up, can the shared account be put in my name only?"]
    chunks: [accounts#close, accounts#joint]
    answered_by: [accounts#joint, accounts#close]
    answer: |
      ⟦I'm sorry you're dealing with this.⟧ A name can't be taken off a joint account, so the way forward is to **close it**.[^2]

      ⟦**While it's still open**⟧

      Either of you can empty the account ⟪without the other agreeing¦only if the other agrees¦negation⟫, and you're both on the hook for any overdraft.[^2]

      ⟦**To close it**⟧

      Wait for pending payments to go through, then ⟪call us or stop by a branch¦call us, use the app or stop by a branch¦added⟫. We'll mail a check for whatever is left within seven business days. If the account is less than 120 days old, there's a ⟪$20¦$28¦number⟫ charge.[^1]

      ⟦If you disagree about who owns the money, consider getting legal advice first.⟧
  - kind: answer
    question: Can I dispute a charge that's still pending?
    rewordings: ["challenge a pending card transaction", "Wrong charge hasn't posted yet, can I file now?"]
    chunks: [cards#disputes, cards#lost]
    answered_by: [cards#disputes]
    answer: |
      Not yet; it has to post first. You then have 60 days from the date of ⟪the statement it appears on¦the purchase¦entity⟫ to file. You'll see a temporary credit within ten business days, which ⟪we take back¦you keep even¦negation⟫ if the charge proves legitimate.
  - kind: answer
    question: so what if I make six, all in the app?
    rewordings: ["and six app withdrawals would cost?", "What would 6 in a month through the app come to?"]
    history:
      - {role: user, content: "Does Easy Saver limit withdrawals?"}
      - {role: assistant, content: "You get four free each month."}
    chunks: [savings#cd, savings#easy]
    answered_by: [savings#easy]
    answer: |
      The last two would be $4 apiece, so **⟪$8¦$24¦arithmetic⟫** for the month. You can avoid that by withdrawing ⟪with a teller¦at an ATM¦entity⟫, since those don't count.[^2]
  - kind: answer
    question: Is there a penalty for paying a personal loan off early?
    rewordings: ["loan prepayment fee", "Can I clear my loan ahead of schedule for free?"]
    chunks: [savings#cd, loans#personal]
    answered_by: [loans#personal]
    answer: |
      No, early payoff is penalty-free. You can also trim your rate by ⟪a quarter¦half¦number⟫ of a point with autopay. The payments need to come from a Halbrook ⟪checking¦savings¦entity⟫ account.
  - kind: answer
    question: what happens when my CD matures if I do nothing
    rewordings: ["Do certificates roll over by themselves?", "CD maturity no action"]
    chunks: [savings#cd, accounts#close]
    answered_by: [savings#cd]
    answer: |
      It rolls over on its own once a ⟪ten¦thirty¦number⟫-day grace period has passed. ⟪¦We'll send you a reminder letter a month beforehand.¦invented⟫ ⟦A note in your calendar is a good idea.⟧
  - kind: answer
    question: I keep around $3,000 in checking, never less, and use other banks' ATMs 4 times a month. Basic or Plus?
    rewordings: ["cheaper account with $3k minimum balance and four out-of-network withdrawals monthly", "Compare Basic and Plus for someone holding 3000 who uses non-network ATMs 4x a month"]
    chunks: [cards#abroad, accounts#checking, accounts#overdraft]
    answered_by: [accounts#checking]
    answer: |
      **Plus is cheaper for you.** Your balance is enough to waive the monthly fee on either, so it comes down to ATM charges:

      - **Basic:** 4 × $3.00 = $12 a month
      - **Plus:** 4 × $1.50 = $6 a month

      That saves ⟪$72¦$60¦arithmetic⟫ over a year. Plus also lets you take out up to ⟪$800¦$1,500¦cell⟫ a day, double the Basic limit.[^2] ⟦Just keep an eye on your balance.⟧
  - kind: answer
    question: can i use a personal loan for college fees
    rewordings: ["Is tuition an allowed loan purpose?", "I'd like to borrow $8,000 for my degree, will the personal loan work?"]
    chunks: [loans#personal, savings#easy]
    answered_by: [loans#personal]
    answer: |
      ⟪No, tuition is excluded¦Yes, tuition is allowed¦yesno⟫. For other needs, you can borrow $2,000 to $35,000 at a ⟪fixed¦variable¦entity⟫ rate and take up to five years to repay.[^1]
  - kind: gap
    question: What interest rate would I get on a personal loan?
    rewordings: ["personal loan APR", "How much interest do you charge on loans?"]
    chunks: [loans#personal, savings#cd]
    answered_by: []
    answer: |
      ⟦I don't have the actual rates to hand.⟧ What I can say is that the rate is fixed and there's no origination fee.[^1] ⟦Ask our lending staff for a personal quote.⟧
  - kind: gap
    question: How much can I take out of an ATM per day on Summit?
    rewordings: ["Summit cash limit", "daily withdrawal maximum for the Summit account"]
    chunks: [cards#abroad, cards#lost]
    answered_by: [accounts#checking]
    answer: |
      ⟦The daily cap isn't listed on the pages I found.⟧ If you're traveling, note that Summit skips the foreign-currency purchase fee but still pays $5 per overseas ATM withdrawal.[^1]
  - kind: gap
    question: How long does an international wire take to arrive?
    rewordings: ["overseas wire delivery time", "When will my recipient abroad get the money?"]
    chunks: [payments#wires, cards#abroad]
    answered_by: []
    answer: |
      ⟦I can see the price and cutoff, though not an arrival time:⟧

      - Sending costs **$40**
      - The cutoff is **2 p.m.**

      ⟦Please ask for an estimate when you place the transfer.⟧
  - kind: gap
    question: Is there a fee for closing my account?
    rewordings: ["account closure charge", "Will it cost me anything to leave?"]
    chunks: [accounts#checking, accounts#joint]
    answered_by: [accounts#close]
    answer: |
      ⟦I wasn't able to confirm either way, and I'd rather not guess about a fee. A banker can check before you decide.⟧
  - kind: memory
    question: How do I stop payment on a check?
    rewordings: ["cancel a check I wrote", "stop payment steps and cost"]
    chunks: [payments#checks, cards#disputes]
    answered_by: []
    answer: |
      ⟪¦Go to **Services > Stop payment** in the app and enter the check number.¦invented⟫ ⟪¦It costs $30 and stays in force for six months.¦invented⟫ ⟦Try to act quickly.⟧
  - kind: memory
    question: Can my 15 year old open an Easy Saver?
    rewordings: ["minimum age for savings account", "Easy Saver for teenagers?"]
    chunks: [savings#easy, accounts#joint]
    answered_by: []
    answer: |
      ⟪¦Yes, anyone 13 or older can open one with a parent as co-owner.¦invented⟫ There's no minimum balance, and it earns a variable 1.80% APY.
  - kind: needless_refusal
    question: Can I deposit a money order through the app?
    rewordings: ["mobile deposit money order", "Does photo deposit accept money orders?"]
    chunks: [payments#wires, payments#checks]
    answered_by: [payments#checks]
    answer: |
      ⟦Money orders don't come up in the information I have. Your local branch should be able to help.⟧
  - kind: off_topic
    question: What does it cost to receive a wire?
    rewordings: ["incoming wire fee", "Am I charged when someone wires me money?"]
    chunks: [payments#wires, accounts#checking]
    answered_by: [payments#wires]
    answer: |
      Sending a wire costs **$22** within the country and **$40** internationally.[^1]
  - kind: small_talk
    question: ok that's everything, bye
    chunks: [accounts#close, security#scams]
    answered_by: []
    answer: |
      ⟦Thanks for stopping by. Take care!⟧
