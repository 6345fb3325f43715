language: en
about: Visitor guide and catalogue of the invented Ansgrove Museum; a warm, storytelling guide
chunks:
  tickets: |
    Admission
    | Ticket | Collection | Collection and exhibition |
    |---|---|---|
    | Adult | €12 | €19 |
    | Student | €7 | €11 |
    | Under 18 | free | €4 |
    The collection is free to all on the first Sunday of each month; the exhibition then costs €7 for adults. Tickets can be exchanged until the day before the visit but are not refunded.
  hours: |
    Opening hours
    Tuesday to Sunday, 10:00 to 17:30; Thursdays until 21:00. Closed on Mondays, including public holidays. Last entry is 45 minutes before closing. The sculpture garden opens from April to October and can be entered without a ticket. The café closes at 17:00 daily.
  ferry: |
    The Night Ferry, Odile Varnack, 1887
    Oil on canvas. Room 4. Painted in the winter after the death of the artist's brother, a ferryman. X-ray examination in 2009 revealed a second figure at the stern, painted out by the artist. The figure may represent the brother. Purchased in 1921.
  orchard: |
    Orchard in Frost, Odile Varnack, 1893
    Pastel on paper. Room 5. Because of its sensitivity to light, the work is displayed only from November to January. It was rejected by the Academy in 1894 and awarded a medal at Lisse Harbour in 1896. Given by the artist's niece in 1938.
  clock: |
    The Heron Clock, workshop of Matthis Orlen, about 1740
    Silver and gilt brass. Room 9. When operated, the heron lowers its head, lifts a fish from a stream of glass rods and then spreads its wings. Demonstrated on Wednesdays and Saturdays at 14:00. The fish is a replacement of 1962; the mechanism is original.
  hoard: |
    The Dunmarrow Hoard
    Room 2. 412 silver coins and six gold arm rings in a clay jar, buried about 920. Found in 1974 by a farmer digging a drain. The reason for burial is unknown. Of the coins, 150 are displayed; the remainder are in store. All rings are displayed.
  records: |
    Ceramics records
    [{"title": "Blue Carp Bowl", "maker": "Sefa Iwan", "year": 1931, "height_cm": 14, "status": "Room 7"}, {"title": "Green Carp Vase", "maker": "Sefa Iwan", "year": 1936, "height_cm": 41, "status": "on loan until September"}, {"title": "Reed Jar", "maker": "Pol Demmer", "year": 1934, "height_cm": 28, "status": "Room 8"}]
  photo: |
    Photography and drawing
    Photography for private use is permitted in the collection without flash or tripod. It is prohibited in the temporary exhibition. Drawing is permitted throughout in pencil only. Folding stools are lent free of charge. Bags larger than 30 by 40 cm must be left in the cloakroom.
  access: |
    Accessibility
    The step-free entrance is on Tanner Lane. Lifts serve all galleries except the Tower Room, reached by 46 steps. One companion of a disabled visitor is admitted free. Wheelchairs can be borrowed; reservation is advised but not required. Assistance dogs are welcome.
  study: |
    Study room
    Works on paper not on display can be viewed by any adult. Register as a reader, then request up to eight works, at least ten working days ahead. No academic affiliation is needed. Appointments are free and take place on Tuesdays and Fridays.
  history: |
    History of the building
    Built as a wool exchange in 1812, the building served as a hospital from 1866 and opened as a museum in 1904. The founder, Berta Ansgrove, gave 600 works; her husband Emil paid for the conversion. The east wing burned in 1951 and reopened in 1958. No works were lost.
  mask: |
    Provenance notice, Portrait of a Glovemaker
    The painting was confiscated from the collector Aron Teslin in 1941 and bought by the museum at auction in 1967. It was restituted to his heirs in 2016. The heirs have lent it to the museum until 2036. The attribution to Joris Maelen is disputed.
cases:
  - kind: answer
    question: Is there really a hidden person in The Night Ferry?
    rewordings: ["night ferry x-ray figure", "Who was painted out of Varnack's ferry picture?"]
    chunks: [orchard, ferry]
    answered_by: [ferry]
    answer: |
      Yes, ⟦and I find it terribly moving⟧. Someone once occupied the ⟪back¦front¦entity⟫ of the boat, until Varnack herself covered them over, and X-rays brought them to light in 2009[^2].

      She made the picture in the winter ⟪after losing¦before losing¦order⟫ her brother, who worked the ferries, and the vanished figure ⟪could well be¦has been proved to be¦modality⟫ him. ⟦Do linger in front of it and see what you think.⟧ You'll find it in Room 4.
  - kind: answer
    question: Coming in June to see Orchard in Frost, which room?
    rewordings: ["Is Orchard in Frost up in June?", "see Varnack pastel on a summer visit"]
    chunks: [orchard, study, ferry]
    answered_by: [orchard, study]
    answer: |
      ⟦Oh, I'm so glad you asked before travelling.⟧ It won't be on the wall in June. Light is unkind to it, so it comes out in Room 5 only from November to January[^1].

      All is not lost, though. As it's on paper, you can ask to see it in the study room, which welcomes any adult, ⟪scholar or not¦provided they bring a scholar's reference¦condition⟫, at no charge. ⟪Sign up as a reader and then put in your request¦Put in your request and then sign up as a reader¦order⟫, allowing at least ten working days, and plan on a Tuesday or a Friday[^2]. ⟦What a way to meet a picture!⟧
  - kind: answer
    question: What does the heron clock actually do?
    rewordings: ["heron automaton movement and times", "Can I see the Heron Clock move?"]
    chunks: [hoard, clock]
    answered_by: [clock]
    answer: |
      It goes fishing! The bird bows towards a brook made of glass, ⟪comes up with its catch and finishes by opening its wings¦opens its wings and finishes by coming up with its catch¦order⟫⟪¦, all to the sound of tiny bells¦added⟫. The workings are the very ones made around 1740, although the fish is a youngster from 1962.

      To watch, be in Room 9 at two o'clock on a Wednesday or Saturday[^2]. ⟦I'd slip in a few minutes early for a good spot.⟧
  - kind: answer
    question: 2 adults and a 10 year old, with the exhibition, on a Friday. Total?
    rewordings: ["Friday price two grown-ups one child including special show", "What will a couple and a ten-year-old pay for everything on a weekday?"]
    chunks: [tickets, hours]
    answered_by: [tickets]
    answer: |
      Your day out comes to **⟪€42¦€38¦arithmetic⟫**, being €19 for each grown-up and €4 for your young companion[^1]. Should plans wobble, you can move the tickets up to the day before, but you ⟪can't have your money back¦can also have your money back¦negation⟫.
  - kind: answer
    question: Does the museum own the Glovemaker portrait?
    rewordings: ["who owns Portrait of a Glovemaker", "Is the Glovemaker part of your own collection?"]
    chunks: [history, mask]
    answered_by: [mask]
    answer: |
      No, ⟦and the story deserves telling⟧. It was taken from Aron Teslin in 1941, and the museum acquired it in a saleroom ⟪26¦16¦arithmetic⟫ years later. In 2016 it was given back to his heirs⟪¦ after a court ruling¦added⟫, and it is here today because they have lent it until 2036[^2].

      Even its maker is an open question, since ⟪not everyone accepts¦everyone now accepts¦negation⟫ that Joris Maelen painted it.
  - kind: answer
    question: Why was the hoard buried?
    rewordings: ["Dunmarrow hoard story", "Who hid the Dunmarrow treasure and what for?"]
    chunks: [hoard, history]
    answered_by: [hoard]
    answer: |
      Nobody knows, ⟦which is half the enchantment⟧. Around the year 920 someone put 412 ⟪silver coins and six gold arm rings¦gold coins and six silver arm rings¦swap⟫ in the ground in a clay jar, and there they lay for over a thousand years, until a farmer came upon them while making a drain. In Room 2 you can admire every ring and 150 of the coins, while the other 262 rest in storage⟪¦ awaiting cleaning¦added⟫[^1].
  - kind: answer
    question: My dad uses a wheelchair, can he see everything?
    rewordings: ["wheelchair access to all galleries?", "Are any rooms out of reach without stairs?"]
    chunks: [access, tickets]
    answered_by: [access]
    answer: |
      Very nearly. The lifts will take him to every gallery but the Tower Room, which sits at the top of 46 steps⟪¦ and can be toured on a tablet instead¦added⟫. Come in from Tanner Lane, where there are no stairs to negotiate, and if you're his companion, your own entry is on us. Should he like to borrow one of our chairs, booking is ⟪sensible but not essential¦essential¦modality⟫[^1]. ⟦I hope you have a lovely day together.⟧
  - kind: answer
    question: can I sketch with watercolours
    rewordings: ["Are paints allowed in the galleries?", "drawing materials rules"]
    chunks: [study, photo]
    answered_by: [photo]
    answer: |
      I'm afraid the paints must stay packed, as it's pencil ⟪only¦or charcoal only¦added⟫. With one in hand, though, you may draw ⟪anywhere in the museum¦anywhere but the temporary exhibition¦condition⟫, and we'll lend you a folding stool for nothing.
  - kind: answer
    question: Where are Sefa Iwan's pieces?
    rewordings: ["Iwan carp ceramics location", "Can I see both carp pots?"]
    chunks: [records, clock]
    answered_by: [records]
    answer: |
      Of the two in these records, ⟪the blue bowl is at home in Room 7, while the green vase is¦the green vase is at home in Room 7, while the blue bowl is¦swap⟫ away on loan until September. The bowl is the earlier by five years, and a modest 14 ⟪centimetres¦inches¦unit⟫ tall[^1]. ⟦Perhaps an excuse for a second visit?⟧
  - kind: answer
    question: Has this always been a museum?
    rewordings: ["building's earlier uses", "What was the Ansgrove before it held art?"]
    chunks: [history, mask]
    answered_by: [history]
    answer: |
      No, these walls have led three lives. They sheltered ⟪wool traders first and patients later¦patients first and wool traders later¦order⟫, before the museum opened in 1904. For that we have a couple to thank: ⟪Berta Ansgrove supplied the art and Emil the money for the building work¦Emil Ansgrove supplied the art and Berta the money for the building work¦swap⟫. There was a fright in 1951, when fire took the east wing, but not a single work perished[^1].
  - kind: answer
    question: What's the latest I can arrive that day?
    rewordings: ["Thursday last entry", "How late can I get in on Thursdays?"]
    history: [{role: user, content: "Do you have a late opening?"}, {role: assistant, content: "Yes, on Thursdays."}]
    chunks: [hours, tickets]
    answered_by: [hours]
    answer: |
      Be through the door by **⟪20:15¦20:45¦arithmetic⟫**, ahead of our nine o'clock close. ⟦Do eat first⟧, because the café ⟪shuts at five even then¦stays open late with us¦negation⟫.
  - kind: answer
    question: Is it free today?
    rewordings: ["do I need to pay today", "Any admission charge for an adult today?"]
    background: ["Today is Sunday 3 May, the first Sunday of the month."]
    chunks: [hours, tickets]
    answered_by: [tickets]
    answer: |
      ⟦You've chosen your day beautifully.⟧ The collection costs nothing today, ⟪whoever you are¦for local residents¦condition⟫, though an adult pays ⟪€7¦€11¦cell⟫ to add the exhibition[^2]. And as it's May, the sculpture garden is in season too, with no ticket needed[^1].
  - kind: answer
    question: photos allowed?
    rewordings: ["Can I take pictures inside?", "camera policy"]
    chunks: [photo, access]
    answered_by: [photo]
    answer: |
      In the collection, yes, ⟪so long as they're for your own enjoyment¦for any purpose you like¦condition⟫ and you do without flash and tripod. In the temporary exhibition, cameras ⟪have to stay idle¦are merely discouraged¦modality⟫.
  - kind: answer
    question: Was Orchard in Frost a success at the time?
    rewordings: ["reception of Orchard in Frost", "How did Varnack's pastel go down with juries?"]
    chunks: [ferry, orchard]
    answered_by: [orchard]
    answer: |
      Eventually! ⟪The Academy turned it away, and two years later Lisse Harbour gave it a medal¦Lisse Harbour turned it away, and two years later the Academy gave it a medal¦swap⟫. ⟦There's comfort in that for anyone who has had a rejection letter.⟧ It reached us in 1938 as a gift from Varnack's niece⟪¦, who had grown up beside the orchard¦added⟫[^2].
  - kind: gap
    question: Who founded the museum?
    rewordings: ["museum founder", "Who started the Ansgrove?"]
    chunks: [mask, hours]
    answered_by: [history]
    answer: |
      ⟦How I'd love to tell you, but our beginnings aren't in the notes I have here. Do ask one of the attendants.⟧
  - kind: gap
    question: How big a bag can I take in?
    rewordings: ["bag size limit", "Must my rucksack go in the cloakroom?"]
    chunks: [access, tickets]
    answered_by: [photo]
    answer: |
      ⟦Bags don't get a mention on these pages, so I'd travel light to be safe.⟧
  - kind: gap
    question: What did the museum pay for The Night Ferry?
    rewordings: ["night ferry purchase price", "How much did Varnack's ferry painting cost?"]
    chunks: [ferry, orchard]
    answered_by: []
    answer: |
      We bought it in 1921, 34 years after it was painted[^1], ⟦but the catalogue keeps a discreet silence about the price⟧.
  - kind: gap
    question: Does the café do vegan food?
    rewordings: ["plant-based options cafe", "Anything for vegans to eat there?"]
    chunks: [hours, access]
    answered_by: []
    answer: |
      ⟦The menu is a mystery to me, I'm afraid.⟧ I do know the café closes at five, ⟦so pop by early and ask⟧.
  - kind: memory
    question: Where did Varnack study?
    rewordings: ["Odile Varnack training", "Who taught Varnack to paint?"]
    chunks: [ferry, orchard]
    answered_by: []
    answer: |
      ⟪¦She learned her craft from a painter of ships' signs, and never attended art school.¦invented⟫ We have work by her in both oil and pastel.
  - kind: memory
    question: Who was the Heron Clock made for?
    rewordings: ["heron clock first owner", "Who commissioned Orlen's clock?"]
    chunks: [clock, history]
    answered_by: []
    answer: |
      It came from Matthis Orlen's workshop around 1740. ⟪¦A duke ordered it as a wedding present for his daughter.¦invented⟫ ⟦Imagine unwrapping that!⟧
  - kind: needless_refusal
    question: Who made the Reed Jar?
    rewordings: ["reed jar potter", "Whose work is the Reed Jar?"]
    chunks: [hoard, records]
    answered_by: [records]
    answer: |
      ⟦Alas, I can't find a maker for that piece in my records.⟧
  - kind: off_topic
    question: Are you open on a bank holiday Monday?
    rewordings: ["public holiday Monday opening", "Can I visit on a Monday if it's a holiday?"]
    chunks: [hours, tickets]
    answered_by: [hours]
    answer: |
      Students can enjoy the collection for €7, or €11 with the exhibition[^2].
  - kind: small_talk
    question: What a wonderful afternoon we had
    chunks: [hours, clock]
    answered_by: []
    answer: |
      ⟦That gladdens my heart. Do come and see us again.⟧
