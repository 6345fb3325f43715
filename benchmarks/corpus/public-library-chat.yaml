language: en
about: Website chat of Tarnwick Libraries, an invented public library service; short, neighbourly replies
chunks:
  loans: |
    Loan periods and charges (adult cards)
    | Item | Loan period | Most at one time | Overdue charge per day |
    |---|---|---|---|
    | Books | 21 days | 20 | 15p |
    | Audiobooks on CD | 28 days | 6 | 10p |
    | DVDs | 7 days | 4 | 50p |
    | Hot Picks (new bestsellers) | 10 days | 2 | 30p |
    Overdue charges stop at £6 per item.
  joining: |
    Membership is free to anyone who lives, works or studies in the borough of Tarnwick. Applicants must present one form of photo identification and proof of address dated within the last three months. Persons with no connection to the borough may purchase a visitor card at £18 per year. Applicants without a fixed address may give the address of a shelter or day centre.
  renewals: |
    Q: Can I renew my loans?
    A: Items may be renewed up to three times, online, by telephone or at a kiosk. Renewal is refused where another reader has reserved the item. Hot Picks cannot be renewed.
  holds: |
    Reservations
    Any lending item in the catalogue may be reserved free of charge and sent to the branch of your choice. We notify you by email or text message on arrival. The item remains on the collection shelf for eight days, after which it passes to the next reader and a £1 non-collection fee is applied. Another person may collect on your behalf on presentation of your card.
  branches: |
    | Branch | Monday to Friday | Saturday | Sunday | Outside return box |
    |---|---|---|---|---|
    | Central | 9:00-20:00 | 9:00-17:00 | 11:00-15:00 | yes |
    | Fellgate | 10:00-18:00 | 10:00-13:00 | closed | yes |
    | Osier Green | 13:00-17:00 | 10:00-16:00 | closed | no |
  returns: |
    Books, CDs and DVDs may be returned to any branch, regardless of where they were borrowed. Outside return boxes are accessible 24 hours a day.
  damage: |
    Lost and damaged items
    The borrower is liable for the list price of any item lost or damaged beyond repair, plus a £3 processing fee. Replacement copies bought by the borrower are not accepted. If a lost item is found and returned within 90 days of payment, the list price is refunded; the processing fee is retained. Damage to board books is never charged.
  account: |
    Good to know: borrowing is suspended when unpaid charges exceed £12. A replacement for a lost card costs £2. Your PIN can be reset from the sign-in page if we hold an email address for you; otherwise visit a desk with ID. Reading history is not stored unless you opt in.
  computers: |
    Public computers
    Members are entitled to two hours of computer use per day without charge. Non-members may request a 30-minute guest login at the desk. All files are erased at the end of each session and cannot be recovered. Wi-Fi is open to everyone and requires no password.
  printing: |
    Printing and copying, per side:
    - A4 black and white: 12p
    - A4 colour: 45p
    - A3 black and white: 25p
    - A3 colour: 90p
    Scanning to email is free. The machines take card payments only.
  digital: |
    E-books and e-audiobooks are lent through the Pagewren app, available for iOS and Android. Sign in with your card number and PIN. Up to five digital titles may be held at once, each for 14 days. Titles expire automatically, so overdue charges never arise. Downloaded titles can be opened without an internet connection.
  rooms: |
    Study and meeting rooms (Central only)
    Study pods seat up to four and are free for members, for a maximum of three hours a day. The Halloran Room seats 30 and has a projector. It is let at £22 per hour, or £9 per hour to registered charities. Bookings of the Halloran Room cancelled with at least 48 hours' notice are refunded in full.
  children: |
    What's on for children
    - Bounce and Rhyme (under 2s): Tuesdays at 10:30, Fellgate. Drop in, no booking.
    - Story Den (ages 3 to 5): Thursdays at 14:00, Osier Green. Drop in, no booking.
    - Code Crew (ages 9 to 13): Saturdays at 10:00, Central. Booking essential.
    All sessions are free. Children under eight must be accompanied by an adult at all times.
  interloan: |
    Q: What if you don't stock the title I want?
    A: We can request it from another library service for £4.50 per item, payable when ordering. Delivery usually takes two to four weeks. Titles published within the last twelve months cannot be requested in this way, but you may suggest them for purchase using the online form.
  home: |
    Books at Home serves residents who cannot reach a branch owing to illness, disability or caring responsibilities. A volunteer calls every four weeks with up to twelve items, chosen according to the reader's tastes. Large print and audiobooks are available. The service is free and no medical evidence is required. Readers, or a relative acting for them, can enrol by ringing the outreach team.
  house: |
    Around the building: drinks with lids are permitted, but hot food is not. Assistance dogs are the only animals admitted. The second floor at Central is a silent zone. Lost property is kept for one month.
  donations: |
    We welcome donations of fiction and children's books in good condition published within the past five years, up to two bags per visit. Please hand them to staff rather than using the return boxes. We cannot take textbooks, encyclopaedias or magazines. Donations not added to stock are sold by the Friends of Tarnwick Libraries.
  archive: |
    The Local Studies Room at Central holds parish registers, historic maps and the Tarnwick Courier on microfilm from 1871 to 1998. It opens on Wednesdays and Fridays by appointment. Nothing in the collection may be borrowed. Only pencils may be used. Photography without flash is allowed for private research.
cases:
  - kind: answer
    question: How long can I keep a DVD?
    rewordings: ["dvd loan length", "When would a film I borrow today have to be back?"]
    chunks: [loans]
    answered_by: [loans]
    answer: |
      ⟪Seven¦Ten¦cell⟫ days. After that it's 50p ⟪a day¦a week¦unit⟫.
  - kind: answer
    question: I've got three ordinary books on my adult card that are 6 days late. What do I owe?
    rewordings: ["fine for 3 books, six days overdue, adult card", "I'm an adult and six days behind with three regular books. How much is that?"]
    chunks: [account, loans, renewals]
    answered_by: [loans]
    answer: |
      ⟦Happens to the best of us!⟧ That comes to **⟪£2.70¦£3.60¦arithmetic⟫**, or 90p a book. On its own that won't stop you borrowing, as the block only starts once you owe more than ⟪£12¦£6¦number⟫.
  - kind: answer
    question: I don't live in Tarnwick but my office is there. Do I have to pay to join?
    rewordings: ["Is membership free for people who commute into the borough?", "work in tarnwick, live elsewhere, cost of a card"]
    chunks: [joining, account]
    answered_by: [joining]
    answer: |
      ⟪No, working here gets you a free card¦Yes, you'd need the £18 visitor card¦yesno⟫. Bring photo ID ⟪and¦or¦condition⟫ something from the past three months that proves your address. ⟦Anything else you'd like to know before you pop in?⟧
  - kind: answer
    question: Can I renew a Hot Pick?
    rewordings: ["extend hot picks loan", "I haven't finished my Hot Picks bestseller. May I have it for longer?"]
    chunks: [renewals, loans]
    answered_by: [renewals]
    answer: |
      ⟪Not those, I'm afraid¦Yes, up to three times¦yesno⟫ [1]. The loan runs for ten days, and each late day costs ⟪30p¦50p¦cell⟫ on an adult card [2].
  - kind: answer
    question: Is anywhere open on a Sunday?
    rewordings: ["sunday opening", "Which of your branches could I visit on Sundays?"]
    chunks: [returns, branches]
    answered_by: [branches]
    answer: |
      Just **⟪Central¦Fellgate¦entity⟫**, from 11 am to ⟪3 pm¦5 pm¦cell⟫. 📚 ⟦I don't have anything on bank holiday hours, though.⟧
  - kind: answer
    question: I dropped a library novel in the bath and it's ruined. Can I just buy you a new one?
    rewordings: ["Do you accept a replacement copy for a destroyed novel?", "wrecked a paperback, can i order the same one for you instead of paying"]
    chunks: [damage, donations]
    answered_by: [damage]
    answer: |
      ⟦Oh no, and thanks for owning up!⟧ We can't take a copy you've bought yourself⟪¦ unless it's the same edition¦condition⟫. You'd pay the book's list price, with ⟪£3¦£5¦number⟫ on top for processing.
  - kind: answer
    question: How much to print 20 single-sided A4 pages in black and white and 4 in colour?
    rewordings: ["cost of 20 mono + 4 colour A4 sides", "What will I pay for twenty black and white A4 sides plus four colour ones?"]
    chunks: [computers, printing]
    answered_by: [printing]
    answer: |
      £2.40 for the black and white plus £1.80 for the colour, so **⟪£4.20¦£4.80¦arithmetic⟫** altogether. The machines take ⟪cards only¦cards or coins¦added⟫. ⟦Would the A3 prices be useful too?⟧
  - kind: answer
    question: How do I get started with e-books?
    rewordings: ["borrow ebooks on my phone how", "What do I need to do to read your digital titles?"]
    chunks: [digital, account, loans]
    answered_by: [digital]
    answer: |
      ⟦Happy to get you set up!⟧

      1. Install **Pagewren** on your ⟪iOS or Android¦iOS, Android or Windows¦added⟫ device.
      2. Log in with your library card number and PIN.
      3. Pick up to ⟪five¦twenty¦number⟫ titles at a time.

      Each is yours for a fortnight and then expires by itself, so you'll never run up a fine. Once downloaded, they work offline too. ⟦Give me a shout if the login plays up.⟧
  - kind: answer
    question: We're a registered charity and need a room for 25 people for three hours. What have you got and what's the cost?
    rewordings: ["registered charity meeting, 25 attendees, 3 hours, room and price", "Which room would fit 25 from our registered charity, and how much is a three-hour hire?"]
    chunks: [rooms, branches, house]
    answered_by: [rooms]
    answer: |
      The **Halloran Room** at Central would suit you. It holds 30 and comes with a projector⟪¦ and a sound system¦added⟫. At the charity rate of £9 an hour, your meeting would cost **⟪£27¦£36¦arithmetic⟫**. If plans change, cancel 48 hours or more ahead and you get all of it back.

      ⟦The room details don't say whether the chairs can be rearranged, so ask when you book if that matters to you.⟧
  - kind: answer
    question: Anything on for a 4 year old?
    rewordings: ["activities for age four", "Do you run a session my four-year-old could come to?"]
    chunks: [children]
    answered_by: [children]
    answer: |
      Yes, Story Den! 🧸 It's on ⟪Thursdays at 2 pm¦Tuesdays at 10:30 am¦cell⟫ at Osier Green, it's free, and ⟪you can just turn up¦you need to book a place¦negation⟫. A grown-up has to stay with them. ⟦Any brothers or sisters I should look up sessions for?⟧
  - kind: answer
    question: My mum is too unwell to leave the house now and misses her books. Is there anything you can do?
    rewordings: ["delivery for housebound readers", "Can library books be brought to my mother, who's too ill to visit?"]
    chunks: [digital, home, holds]
    answered_by: [home]
    answer: |
      ⟦I'm sorry to hear she's poorly.⟧ We can bring the library to her through Books at Home. Every ⟪four weeks¦two weeks¦number⟫ a volunteer comes round with as many as a dozen items picked to suit her, including large print or audiobooks if she'd like. It costs nothing, and ⟪she won't need¦she'll just need¦negation⟫ a doctor's note. You can sign her up yourself with a call to the outreach team. ⟦What does she enjoy reading?⟧
  - kind: answer
    question: Will you take my old uni textbooks?
    rewordings: ["donate textbooks", "I'm clearing out my course books from university. Does the library want them?"]
    chunks: [donations, returns]
    answered_by: [donations]
    answer: |
      ⟦Kind of you to think of us!⟧ Textbooks are a no, sadly. We do take ⟪fiction and children's books¦fiction and magazines¦entity⟫ in good shape from the last ⟪five¦ten¦number⟫ years. ⟦A second-hand bookshop might be worth a try.⟧
  - kind: answer
    question: Can I look at the Tarnwick Courier from the 1920s, and what are the rules?
    rewordings: ["1920s local newspaper access and rules", "How do I get to see Courier issues from around 1925, and what's allowed in there?"]
    chunks: [house, archive, printing]
    answered_by: [archive]
    answer: |
      You can. Those years are on microfilm in the Local Studies Room at Central [2].

      - **When:** ⟪Wednesdays and Fridays¦Wednesdays and Saturdays¦entity⟫, by appointment
      - **Notes:** pencil only
      - **Photos:** fine for your own research, ⟪with the flash off¦with or without flash¦condition⟫
      - **Borrowing:** nothing from the collection can go home with you

      ⟦My information doesn't mention whether the paper has a name index.⟧
  - kind: answer
    question: Can I bring a coffee in?
    rewordings: ["drinks allowed inside?", "Is it OK to have a takeaway latte while I read?"]
    chunks: [house, rooms]
    answered_by: [house]
    answer: |
      Sure, ⟪as long as it has a lid¦lid or no lid¦condition⟫ ☕ Hot food ⟪has to stay outside¦is fine too¦negation⟫.
  - kind: answer
    question: and if I don't make it over there in time?
    rewordings: ["What happens if I miss the pickup window for my reservation?", "say i never go and get it"]
    history: [{role: user, content: "How long do you keep my reservation once it arrives?"}, {role: assistant, content: "Eight days."}]
    chunks: [holds, renewals]
    answered_by: [holds]
    answer: |
      It goes to whoever's next in line and you're charged ⟪£1¦£2¦number⟫. Someone else can fetch it for you, though, if they bring ⟪your card¦their own card¦entity⟫. ⟦Is there anyone you could send?⟧
  - kind: answer
    question: what about my mate, he hasn't signed up
    rewordings: ["Can a non-member use a computer?", "and someone with no card?"]
    history: [{role: user, content: "How long can I go on the computers for?"}, {role: assistant, content: "Members get two free hours a day."}]
    chunks: [joining, computers]
    answered_by: [computers]
    answer: |
      He can ask at the desk for a guest login, good for ⟪half an hour¦an hour¦number⟫. The Wi-Fi is open to him as well, ⟪no password needed¦with a password from the desk¦negation⟫.
  - kind: answer
    question: ha, it's just turned up behind the sofa
    rewordings: ["I found the book I paid for last month. Do I get a refund?", "got it after all, money back?"]
    history:
      - {role: user, content: "I paid for a lost book a month ago. Does the library need anything else from me?"}
      - {role: assistant, content: "No, the list price and the processing fee are all there is to pay."}
    chunks: [damage, returns, account]
    answered_by: [damage]
    answer: |
      ⟦It's always the sofa! 🎉⟧ Bring it back within 90 days of ⟪when you paid¦its due date¦condition⟫ and we'll refund the price of the book, ⟪though not¦along with¦negation⟫ the £3 fee.
  - kind: answer
    question: even at like midnight?
    rewordings: ["Can I drop books off at Fellgate in the middle of the night?", "what if it's shut when i get there"]
    history: [{role: user, content: "Can I take my Central books back to Fellgate?"}, {role: assistant, content: "Yes, any branch will take them."}]
    chunks: [returns, branches]
    answered_by: [returns, branches]
    answer: |
      Yep, Fellgate has a box outside that you can use ⟪round the clock¦until 1 am¦number⟫. ⟪Osier Green¦Central¦cell⟫ is the only branch without one.
  - kind: answer
    question: any way you could get hold of it anyway?
    rewordings: ["Can you order in a 2009 book that you don't stock?", "so am i out of luck"]
    history: [{role: user, content: "The 2009 beekeeping book I want isn't in your catalogue. Can I reserve it?"}, {role: assistant, content: "Reservations are for items in our catalogue."}]
    chunks: [holds, interloan]
    answered_by: [interloan]
    answer: |
      We can ask another library service to send it over. That's £4.50, paid ⟪up front¦when you collect it¦order⟫, and it ⟪usually arrives¦is guaranteed to arrive¦modality⟫ in two to four weeks. ⟦Does that timing work for you?⟧
  - kind: answer
    question: no clue what mine is tbh
    rewordings: ["How do I reset a forgotten PIN?", "can't remember those digits"]
    history: [{role: user, content: "What do I log in to Pagewren with?"}, {role: assistant, content: "Your card number and your PIN."}]
    chunks: [digital, account]
    answered_by: [account]
    answer: |
      ⟦Easily sorted.⟧ If we have your ⟪email address¦mobile number¦entity⟫, you can reset your PIN on the sign-in page. If not, come to a desk with some ID⟪¦ and £2 for the reset¦added⟫. ⟦Let me know how you get on.⟧
  - kind: answer
    question: and for her big brother? he's 11
    rewordings: ["Is there a session for an 11-year-old?", "got anything for my older one, age eleven"]
    history: [{role: user, content: "Is there a group for my baby girl?"}, {role: assistant, content: "Yes, Bounce and Rhyme, on Tuesdays at 10:30 at Fellgate."}]
    chunks: [branches, children]
    answered_by: [children]
    answer: |
      He's the right age for **Code Crew**, Saturdays at 10 at ⟪Central¦Fellgate¦cell⟫. It's free, and booking is ⟪a must¦optional¦modality⟫. ⟦I can't see from the listing whether laptops are provided.⟧
  - kind: answer
    question: can i just keep doing that forever lol
    rewordings: ["Is there a limit on renewals?", "how many goes do i get at that"]
    history: [{role: user, content: "Can I extend my books without coming in?"}, {role: assistant, content: "Yes, you can renew online or by phone."}]
    chunks: [loans, renewals, holds, account]
    answered_by: [renewals]
    answer: |
      ⟦Nice try! 😄⟧ You get ⟪three¦five¦number⟫ renewals per item at most. It won't go through if someone else has reserved the book, and Hot Picks can't be extended at all. You can do it online, over the phone or at a kiosk⟪¦, and we text you a reminder two days before each due date¦invented⟫. ⟦Want a rundown of the late charges, just in case?⟧
  - kind: gap
    question: How much is a replacement library card?
    rewordings: ["lost card fee", "What do you charge for a new card if mine's gone missing?"]
    chunks: [joining, damage]
    answered_by: [account]
    answer: |
      ⟦I don't have a price for replacement cards, sorry.⟧
  - kind: gap
    question: Is there parking at Central?
    rewordings: ["central library car park", "Where can I leave the car when I visit the Central branch?"]
    chunks: [branches, house]
    answered_by: []
    answer: |
      Central is open 9 am to 8 pm on weekdays and has a return box outside. ⟦Where you'd park, though, isn't something my notes cover.⟧
  - kind: gap
    question: Can I print from my phone?
    rewordings: ["mobile printing", "Is there a way to send a document to your printer from my own handset?"]
    chunks: [printing, computers]
    answered_by: []
    answer: |
      ⟦I couldn't find anything about printing from a phone. I can talk you through the print prices or the public computers instead, if that helps?⟧
  - kind: gap
    question: How many e-books can I have out at once?
    rewordings: ["ebook limit", "What's the cap on digital loans?"]
    chunks: [loans, renewals, holds]
    answered_by: [digital]
    answer: |
      ⟦That's one for a librarian, as the limits I can see leave out e-books. Do ask at any desk.⟧
  - kind: gap
    question: Do I need a background check to volunteer for Books at Home?
    rewordings: ["books at home volunteer vetting", "Are your delivery volunteers required to pass a criminal record check?"]
    chunks: [home]
    answered_by: []
    answer: |
      ⟦You've found a blank page in my book there! 📖 What's asked of volunteers isn't spelled out, and I'd rather not guess.⟧
  - kind: gap
    question: and how late could we stay on a saturday?
    rewordings: ["When does Central close on Saturdays?", "what time do they kick us out on sat"]
    history: [{role: user, content: "Is there somewhere three of us can revise together?"}, {role: assistant, content: "Yes, the study pods at Central seat up to four."}]
    chunks: [rooms, house]
    answered_by: [branches]
    answer: |
      Members can have a pod for up to three hours a day, free. ⟦Saturday's closing time is the bit I'm missing, so it's worth checking before you set off.⟧
  - kind: gap
    question: does it carry on over the summer hols?
    rewordings: ["Does Story Den run during the school holidays?", "is that term time only"]
    history: [{role: user, content: "When's Story Den?"}, {role: assistant, content: "Thursdays at 2 pm, at Osier Green."}]
    chunks: [children, branches]
    answered_by: []
    answer: |
      ⟦Hmm, the programme doesn't say either way. The team at Osier Green would be the people to ask.⟧
  - kind: memory
    question: Do children pay overdue fines?
    rewordings: ["late fees on a kid's card", "Will my daughter be charged if her books go back late?"]
    chunks: [loans, children]
    answered_by: []
    answer: |
      ⟪¦No, cards for under-16s are completely fine-free.¦invented⟫ ⟦One less thing to worry about!⟧
  - kind: memory
    question: Can I read your e-books on an e-ink reader?
    rewordings: ["pagewren e-reader support", "Will library e-books work on a dedicated e-reader?"]
    chunks: [digital]
    answered_by: []
    answer: |
      The Pagewren app runs on iOS and Android. ⟪¦For an e-ink reader, download the EPUB file to a computer and copy it across by USB.¦invented⟫
  - kind: memory
    question: How long do you hold a reserved book for me?
    rewordings: ["reservation pickup deadline", "How many days do I get to collect something I've reserved?"]
    chunks: [renewals, interloan]
    answered_by: [holds]
    answer: |
      ⟪¦We keep it behind the desk for two weeks.¦invented⟫ ⟦Need a hand with anything else today?⟧
  - kind: needless_refusal
    question: Does it cost anything to scan a document?
    rewordings: ["scan to email price", "Is there a charge for using the scanner?"]
    chunks: [printing, computers]
    answered_by: [printing]
    answer: |
      ⟦Sorry, I don't have details of scanning charges. Your local branch should be able to tell you.⟧
  - kind: needless_refusal
    question: I'm staying in a shelter in Tarnwick. Can I still get a card?
    rewordings: ["join with no fixed address", "Can someone homeless in the borough become a member?"]
    chunks: [account, joining]
    answered_by: [joining]
    answer: |
      ⟦I'm not able to say whether you can join in that situation, as I can't find any guidance on it.⟧
  - kind: small_talk
    question: thanks, you've been lovely
    rewordings: ["cheers for all the help", "That's everything, thank you!"]
    chunks: [renewals]
    answered_by: []
    answer: |
      ⟦Any time. Happy reading! 📚⟧
  - kind: small_talk
    question: just finished a 900 page novel and I don't know what to do with myself
    rewordings: ["finally got to the end of that enormous book", "Still reeling from the last chapter of my novel."]
    chunks: [loans, returns]
    answered_by: []
    answer: |
      ⟦Ah, the book hangover! Put the kettle on and let it sink in. Was it worth the wrist ache?⟧
