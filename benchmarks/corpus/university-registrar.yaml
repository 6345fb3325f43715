language: en
about: Registrar's office of Wexmoor Vale University, an invented university
chunks:
  calendar#deadlines: |
    Academic deadlines
    | Term | Classes begin | Last day to add | Last day to drop | Last day to withdraw |
    |---|---|---|---|---|
    | Fall | August 30 | September 8 | September 15 | November 5 |
    | Spring | January 18 | January 27 | February 3 | March 26 |
    | Summer | June 1 | June 4 | June 8 | July 9 |
  enrollment#withdraw: |
    Dropping and withdrawing
    A dropped course does not appear on the transcript. After the drop deadline, a student may withdraw with the advisor's signature and receives a W, which does not affect the GPA. Undergraduates are limited to five W grades. Ceasing to attend does not constitute withdrawal.
  enrollment#load: |
    Course load
    Full-time status requires 12 credits for undergraduates and 9 for graduate students. Undergraduates may register for up to 18 credits. An overload of up to 21 credits requires a cumulative GPA of 3.3 and the dean's approval. First-semester students may not overload.
  enrollment#waitlist: |
    Waitlists
    When a seat opens, the first student on the waitlist is notified by university email and has 24 hours to claim it in the portal. Enrollment is not automatic. A student who misses the offer is removed from the list. Students may join three waitlists at a time.
  enrollment#holds: |
    Holds
    [{"code": "B1", "reason": "balance over $250", "blocks": ["registration", "diploma"], "office": "Bursar"},
     {"code": "H2", "reason": "missing immunization record", "blocks": ["registration"], "office": "Student Health"},
     {"code": "L3", "reason": "unreturned library items", "blocks": ["diploma"], "office": "Library"}]
    Only the office that placed a hold can release it.
  enrollment#leave: |
    Leave of absence
    Students in good standing may take leave for up to two consecutive semesters. The request is due before the first day of classes. Email access continues during leave; housing and library borrowing do not. Students absent for longer must apply for readmission and pay a $60 fee.
  tuition#refunds: |
    Tuition refunds
    Students who leave all courses receive a refund of 100% of tuition in week one, 75% in week two, 50% in week three and 25% in week four. No refund is made thereafter. Student fees are not refundable once classes have begun.
  grades#pass-fail: |
    Pass/fail option
    Undergraduates may take one elective per semester on a pass/fail basis, up to four in total. Courses in the major are ineligible. A grade of C or higher is recorded as P and does not affect the GPA; a failing grade counts as an F. The election is irrevocable.
  grades#repeat: |
    Repeating a course
    A course graded C- or lower may be repeated once. The second grade replaces the first in the GPA, even if it is lower. Both attempts remain on the transcript. Credit is earned only once. The repeat must be taken at Wexmoor Vale.
  grades#appeal: |
    Grade appeals
    1. Discuss the grade with the instructor within 15 business days of posting.
    2. If unresolved, write to the department chair.
    3. Finally, petition the Academic Standards Committee, whose decision is final.
    Appeals are heard only for calculation error or departure from the syllabus.
  records#transcripts: |
    Transcripts
    Official electronic transcripts cost $8 and are sent within one business day. Paper transcripts cost $12 and are mailed within four business days; express shipping adds $25 per order. Unofficial transcripts are free in the portal. Records from before 1995 are available on paper only.
  records#transfer: |
    Transfer credit
    Up to 60 credits from accredited institutions may be applied to a bachelor's degree. A grade of C or better is required. Grades do not transfer into the GPA. Quarter credits are converted at two thirds of a semester credit. Transcripts must be sent directly by the institution.
  graduation#honors: |
    Graduation and honors
    A bachelor's degree requires 120 credits and a GPA of 2.0. Cum laude requires 3.50, magna cum laude 3.70 and summa cum laude 3.90. GPAs are not rounded. Honors require at least 54 credits earned in residence. Diplomas are mailed eight weeks after conferral.
cases:
  - kind: answer
    question: It's October 10, can I still get out of my chem class?
    rewordings: ["leave a fall course on Oct 10", "Is the tenth of October too late to quit a class?"]
    chunks: [calendar#deadlines, enrollment#withdraw, tuition#refunds]
    answered_by: [calendar#deadlines, enrollment#withdraw]
    answer: |
      ⟦## Short answer⟧
      **Yes, by withdrawing.** The fall drop date (**September 15**) has passed, but withdrawal stays open until **⟪November 5¦November 15¦number⟫** [1].

      ⟦## What to know⟧
      - **Approval:** your **⟪advisor¦instructor¦entity⟫** has to sign off [2].
      - **Transcript:** you'll see a **W**, with **no GPA impact** [2].
      - **Limit:** undergraduates get **five** of these ⟪¦per year ¦condition⟫at most [2].

      > ⚠️ Simply not showing up does **not** take you out of the course [2].

      ⟦## Next step⟧
      ⟦Consider talking it through with someone before you decide. I can help you draft the email.⟧
  - kind: answer
    question: Can I take 20 credits next semester?
    rewordings: ["am I eligible for a 20 credit overload", "I'd like to register for twenty credits, is that allowed for me?"]
    background: ['{"level": "undergraduate", "semesters_completed": 3, "cumulative_gpa": 3.42}']
    chunks: [enrollment#load, enrollment#waitlist]
    answered_by: [enrollment#load]
    answer: |
      **Yes, if the ⟪dean¦registrar¦entity⟫ approves.**

      - ✅ **GPA:** your 3.42 clears the **⟪3.3¦3.0¦number⟫** bar
      - ✅ **Standing:** you're past your first semester
      - ✅ **Size:** 20 is above the usual 18 but inside the **21**-credit ceiling
  - kind: answer
    question: what is an H2 hold
    rewordings: ["Portal shows hold H2, how do I clear it?", "H2 code on my account"]
    chunks: [records#transcripts, enrollment#holds]
    answered_by: [enrollment#holds]
    answer: |
      ⟦### Hold H2⟧
      - **Cause:** your vaccination record isn't on file
      - **Effect:** you can't ⟪register for classes¦register for classes or receive your diploma¦added⟫
      - **Who can lift it:** only **⟪Student Health¦the Bursar¦cell⟫** [2]
  - kind: answer
    question: Tuition was $9,200. If I leave the university in week 3 what do I get back?
    rewordings: ["third week full withdrawal refund on 9200", "How much of $9,200 is returned when quitting all classes in week three?"]
    chunks: [enrollment#leave, tuition#refunds]
    answered_by: [tuition#refunds]
    answer: |
      You'd receive **⟪$4,600¦$6,900¦arithmetic⟫**, or half your tuition [2].

      - **Waiting until week four** cuts that to **$2,300**.
      - **Student fees** ⟪aren't returned¦are returned at the same rate¦negation⟫ at this stage.
  - kind: answer
    question: If I'm first on the waitlist do I get enrolled automatically?
    rewordings: ["waitlist auto enroll?", "What happens when a seat opens and I'm number one?"]
    chunks: [enrollment#waitlist, enrollment#load]
    answered_by: [enrollment#waitlist]
    answer: |
      **No.** You'll get a message at your **university email**⟪¦ and by text¦added⟫, then have **one day** to accept in the portal. Miss that window and you ⟪come off the list entirely¦move to the bottom of the list¦entity⟫.

      ⟦💡 **Tip:** check your inbox often.⟧
  - kind: answer
    question: got a D in stats. if I retake does the D disappear
    rewordings: ["Does repeating a course erase the old grade?", "retake policy after a D"]
    chunks: [grades#pass-fail, grades#repeat, grades#appeal]
    answered_by: [grades#repeat]
    answer: |
      **From your GPA, yes. From your transcript, no.** [2]

      ⟦### Before you re-enroll⟧
      1. You get **⟪one retake¦two retakes¦number⟫**.
      2. The new grade counts **⟪even if it's worse¦only if it's better¦condition⟫**.
      3. You ⟪have to take it **here**¦may take it **here or elsewhere**¦modality⟫.
      4. You won't earn the credits twice.
  - kind: answer
    question: Can I take a class in my major pass/fail?
    rewordings: ["P/F for major requirement", "Are major courses eligible for the pass/fail option?"]
    chunks: [grades#pass-fail, grades#repeat]
    answered_by: [grades#pass-fail]
    answer: |
      **⟪No¦Yes¦yesno⟫.** The option is for **electives**: one each semester and ⟪four¦six¦number⟫ overall. Once you choose it, there's **no switching back** [1].
  - kind: answer
    question: My professor added up my points wrong. How do I appeal?
    rewordings: ["grade miscalculated, process?", "Steps to contest a final grade with a math error"]
    chunks: [grades#repeat, grades#appeal]
    answered_by: [grades#appeal]
    answer: |
      A calculation mistake is **valid grounds** for an appeal [2].

      ⟦### The process⟧
      1. **Talk to your professor** within 15 ⟪business¦calendar¦unit⟫ days of the grade going up.
      2. **Escalate** ⟪in writing to the department chair, and after that to the Academic Standards Committee¦to the Academic Standards Committee, and after that in writing to the department chair¦order⟫.

      The committee has the **last word**. ⟦Bringing your own tally is a smart move.⟧
  - kind: answer
    question: need 2 paper transcripts sent express in one order, cost?
    rewordings: ["Price for two printed transcripts with express shipping together", "What's the total for a single rush order of 2 hard-copy transcripts?"]
    chunks: [records#transcripts, records#transfer]
    answered_by: [records#transcripts]
    answer: |
      | Item | Cost |
      |---|---|
      | Two paper copies | $24 |
      | Express shipping | $25 |
      | **Total** | **⟪$49¦$59¦arithmetic⟫** |

      **Cheaper route:** official electronic copies are **$8** each and go out within ⟪one business day¦four business days¦cell⟫, provided your records date from 1995 or later [1].
  - kind: answer
    question: I have 45 quarter credits from an accredited college, all Bs. What do they become?
    rewordings: ["convert 45 quarter hours with B grades", "How many semester credits for 45 accredited quarter credits, each graded B?"]
    chunks: [graduation#honors, records#transfer]
    answered_by: [records#transfer]
    answer: |
      They convert to **⟪30¦36¦arithmetic⟫ semester credits**, comfortably under the 60-credit cap.

      - **Grades:** Bs are high enough to transfer, ⟪but they won't¦and they will¦negation⟫ feed into your GPA here.
      - **Paperwork:** have your college send the transcript to us itself.
  - kind: answer
    question: 3.695 gpa, magna?
    rewordings: ["Will 3.695 round up to magna cum laude?", "Which Latin honor does a 3.695 earn?"]
    chunks: [graduation#honors, grades#repeat]
    answered_by: [graduation#honors]
    answer: |
      **Not quite.** Magna starts at **3.70** and there's no rounding. You're in **⟪cum laude¦summa cum laude¦cell⟫** range. That applies as long as ⟪54¦60¦number⟫ or more of your credits were earned in residence [1]. ⟦That's still something to be proud of. 🎓⟧
  - kind: answer
    question: what about spring?
    rewordings: ["and for the spring term?", "Spring dates too please"]
    history:
      - {role: user, content: "When are the fall add and drop deadlines?"}
      - {role: assistant, content: "September 8 to add and September 15 to drop."}
    chunks: [enrollment#withdraw, calendar#deadlines]
    answered_by: [calendar#deadlines]
    answer: |
      - **Add by:** ⟪January 27¦January 18¦cell⟫
      - **Drop by:** February 3
      - **Withdraw by:** ⟪March 26¦July 9¦cell⟫
  - kind: answer
    question: I'm burnt out and thinking about taking a year off to work. Grades are fine, good standing. What would I lose and can I come back?
    rewordings: ["two semester leave of absence in good standing, consequences", "How does a gap year mid-degree work if I'm in good standing?"]
    chunks: [tuition#refunds, enrollment#leave, enrollment#load]
    answered_by: [enrollment#leave]
    answer: |
      ⟦Looking after yourself matters, and it's wise to plan ahead.⟧ Because you're in good standing, you can step away for **up to two semesters in a row** [2].

      ⟦### While you're away⟧
      | Service | Available? |
      |---|---|
      | Email | Yes |
      | Housing | No |
      | Library borrowing | ⟪No¦Yes¦cell⟫ |

      ⟦### Timing⟧
      - **Going:** put in your request **before ⟪classes start¦the drop deadline¦entity⟫**.
      - **Returning:** if you stay out beyond two semesters, you'll need to apply for readmission, which costs **$60**⟪¦ and requires a personal statement¦added⟫ [2].

      ⟦If you have scholarships or loans, ask how a break would affect them.⟧
  - kind: answer
    question: Is 9 credits full time for a grad student?
    rewordings: ["graduate full-time minimum", "Master's student with nine credits: full-time?"]
    chunks: [enrollment#load, tuition#refunds]
    answered_by: [enrollment#load]
    answer: |
      **⟪Yes¦No¦yesno⟫.** Nine is the graduate threshold. Undergraduates need **⟪12¦18¦cell⟫**.
  - kind: answer
    question: I owe the university $400, does that stop me signing up for classes?
    rewordings: ["unpaid $400 balance registration block", "Can I register with four hundred dollars outstanding?"]
    chunks: [enrollment#holds, tuition#refunds]
    answered_by: [enrollment#holds]
    answer: |
      **Yes.** Owing more than **$250** means a **⟪B1¦L3¦cell⟫** hold, which blocks registration and your diploma. Contact the **Bursar** to have it lifted [1]. ⟪¦Holds clear within two hours of an online payment.¦invented⟫
  - kind: gap
    question: When is the commencement ceremony?
    rewordings: ["graduation day date", "What date should my family book for commencement?"]
    chunks: [graduation#honors, calendar#deadlines]
    answered_by: []
    answer: |
      ⟦**The ceremony date isn't in the material I retrieved.**⟧

      - **Related:** diplomas go in the mail eight weeks after degrees are conferred [1].
      - ⟦**Suggestion:** confirm with the registrar before anyone books travel.⟧
  - kind: gap
    question: Does withdrawing affect my financial aid?
    rewordings: ["W grade and scholarships", "Will I lose aid if I withdraw from a course?"]
    chunks: [enrollment#withdraw, enrollment#load, tuition#refunds]
    answered_by: []
    answer: |
      ⟦### What I can't confirm⟧
      ⟦These policies don't discuss financial aid.⟧

      ⟦### What I can⟧
      A W leaves your GPA untouched [1], and undergraduates need **12 credits** to count as full-time [2].

      ⟦Please speak with an aid counselor first.⟧
  - kind: gap
    question: how much is an official transcript
    rewordings: ["transcript fee", "What do you charge to send my transcript?"]
    chunks: [records#transfer, enrollment#holds]
    answered_by: [records#transcripts]
    answer: |
      ⟦I found **no pricing** in these sections. The registrar's front desk is the place to ask.⟧
  - kind: gap
    question: Last day to withdraw in summer?
    rewordings: ["summer W deadline", "Until when can I withdraw from a summer class?"]
    chunks: [enrollment#withdraw, tuition#refunds]
    answered_by: [calendar#deadlines]
    answer: |
      ⟦**The exact date is missing from my sources**, so look it up on the academic calendar.⟧ Once the drop deadline has gone by, you'll need your **advisor's signature** to withdraw [1].
  - kind: memory
    question: How do incompletes work?
    rewordings: ["I grade rules", "Can I finish coursework after the semester ends?"]
    chunks: [grades#repeat, grades#appeal]
    answered_by: []
    answer: |
      ⟦### Incomplete grades⟧
      - ⟪¦**Eligibility:** you must have finished 70% of the coursework.¦invented⟫
      - ⟪¦**Deadline:** the grade turns into an F after one semester.¦invented⟫
  - kind: memory
    question: Can I audit a course?
    rewordings: ["sit in without credit", "auditing policy"]
    chunks: [grades#pass-fail, enrollment#load]
    answered_by: []
    answer: |
      ⟪¦**Yes**, with the instructor's consent, and it shows as **AU** on your record.¦invented⟫ Undergraduates can also take one elective a semester **pass/fail**.
  - kind: needless_refusal
    question: How many waitlists can I be on?
    rewordings: ["waitlist maximum", "Is there a cap on simultaneous waitlists?"]
    chunks: [enrollment#load, enrollment#waitlist]
    answered_by: [enrollment#waitlist]
    answer: |
      ⟦**I wasn't able to locate a limit.** Try asking your advisor.⟧
  - kind: off_topic
    question: How many credits do I need to graduate?
    rewordings: ["bachelor's credit requirement", "total credits for a degree"]
    chunks: [enrollment#load, graduation#honors]
    answered_by: [graduation#honors]
    answer: |
      Undergraduates are **full-time at 12 credits** and can normally sign up for as many as **18** [1].
  - kind: small_talk
    question: hey there
    chunks: [calendar#deadlines, records#transcripts]
    answered_by: []
    answer: |
      ⟦**Hello!** 👋 What can I help you sort out?⟧
