language: en
about: Encyclopaedia of the history of the Ulvermark, an invented region
chunks:
  early#settlement: |
    Early settlement
    The Teshen people settled the lower Orrow valley around 600. They lived in stilt villages and traded eels and salt for upland copper. They left no writing. Most of what is known comes from 73 boat graves excavated at Nethe Fen in 1911 by Ilsabet Corvane.
  rulers#list: |
    Margraves of the House of Dravik
    | Ruler | Reign | Relation to predecessor | Seat |
    |---|---|---|---|
    | Osmer I | 1142–1171 | founder | Karsholt |
    | Hedrun | 1171–1209 | daughter | Karsholt |
    | Osmer II | 1209–1216 | nephew | Vellmouth |
    | Tavrin | 1216–1248 | brother | Vellmouth |
    | Osmer III | 1248–1263 | grandson | Isenby |
  rulers#hedrun: |
    Hedrun
    Hedrun issued the Reed Code in 1184, the region's first written law. It replaced blood feud with fines and allowed widows to inherit land. She never married. The story that she drowned a rival envoy first appears three centuries after her death and is rejected by most historians.
  wars#salt-first: |
    First Salt War (1221–1226)
    The war began when Tavrin doubled the toll on salt barges of the Maurish League. The League blockaded Vellmouth for eleven months but was defeated at Gannet Sound by a fleet under Edda Skarn. By the Peace of Lorn, the League accepted the toll in return for a warehouse in Vellmouth.
  wars#salt-second: |
    Second Salt War (1259–1263)
    Osmer III seized the League's warehouse to pay his debts. The League, allied with the upland clans, took Vellmouth in 1261 and Isenby in 1263. Osmer died in captivity without an heir, ending the dynasty. The Treaty of Brack abolished the toll and established a council of twelve towns.
  government#council: |
    Council of Twelve
    The Council governed from 1263 to 1702. Each town had one vote, irrespective of size. Ordinary measures required seven votes, and taxes or war nine. The presidency rotated annually. The upland clans could send observers but had no vote, a grievance that led to the rising of 1488.
  events#rising: |
    Herders' Rising
    In 1488 some 4,000 uplanders under Joren Maddock marched on Karsholt after the Council imposed a wool tax. They held the town for nine weeks before dispersing for the harvest. Maddock was exiled. The tax was repealed in 1490, but the clans did not gain a vote until 1574.
  events#flood: |
    Candle Night Flood
    A storm surge on 2 February 1634 breached the sea dykes in 31 places. Parish registers record 8,200 deaths; modern estimates are nearer 12,000. The town of Lorn was abandoned. The disaster prompted the creation of the Dyke Board in 1637, funded by a levy on land.
  towns#census: |
    Census returns
    <table><tr><th>Town</th><th>1750</th><th>1850</th><th>1900</th></tr>
    <tr><td>Vellmouth</td><td>21,000</td><td>48,000</td><td>96,000</td></tr>
    <tr><td>Karsholt</td><td>14,000</td><td>17,500</td><td>16,200</td></tr>
    <tr><td>Isenby</td><td>6,500</td><td>29,000</td><td>61,000</td></tr></table>
    Figures exclude garrisons and seasonal workers. The returns for 1800 were lost in a fire.
  economy#glass: |
    Glassmaking
    Refugees from Sarrat introduced glassmaking to Isenby in the 1560s. The green tint of Isenby glass is due to iron in the local sand. Furnaces burned peat until 1790 and coal thereafter. Output peaked in 1872, with 44 works. The last closed in 1958 and is now a museum.
  modern#annexation: |
    Annexation and autonomy
    The Kingdom of Averne annexed the region in 1702 without fighting, having bought up the Council's debts. It dissolved the Council but retained the Dyke Board. A referendum in 1921 approved autonomy by 64% on a turnout of 81%. The regional assembly first met in 1923 at Karsholt.
  culture#language: |
    Ulvric language
    Ulvric has a coastal and an upland dialect. The oldest surviving text is the Reed Code. The language was banned in schools from 1811 to 1923. The standard spelling, devised by the pastor Anwick Thole in 1866, is based on the upland dialect. About 140,000 people speak it today.
cases:
  - kind: answer
    question: Which Dravik ruler reigned longest?
    rewordings: ["longest-serving margrave", "Who held the Dravik throne for the most years?"]
    chunks: [rulers#hedrun, rulers#list]
    answered_by: [rulers#list]
    answer: |
      That distinction belongs to Hedrun, the founder's ⟪daughter¦niece¦entity⟫. She governed from Karsholt for some ⟪38¦42¦arithmetic⟫ years. Her nearest rival is ⟪Tavrin¦Osmer I¦cell⟫, with 32.[^2]
  - kind: answer
    question: Did Hedrun really drown an envoy?
    rewordings: ["is the Hedrun drowning story true", "evidence for Hedrun killing an ambassador"]
    chunks: [rulers#hedrun, wars#salt-first]
    answered_by: [rulers#hedrun]
    answer: |
      Probably not. The tale surfaces only about three ⟪centuries¦decades¦unit⟫ after she died. ⟪The majority of historians dismiss¦Every historian dismisses¦condition⟫ it.[^1] ⟦Good stories do have a way of outliving the evidence.⟧
  - kind: answer
    question: I have an essay due comparing the two Salt Wars. Can you lay out causes and outcomes?
    rewordings: ["First vs Second Salt War", "How did the two wars with the Maurish League differ in origin and result?"]
    chunks: [wars#salt-second, rulers#list, wars#salt-first, government#council]
    answered_by: [wars#salt-first, wars#salt-second]
    answer: |
      ⟦They make a satisfying pair to write about.⟧

      The first (1221–1226) was provoked by Tavrin's decision to ⟪double¦triple¦number⟫ what the Maurish League's salt barges had to pay. Vellmouth endured nearly a year of blockade before Edda Skarn's ships prevailed at Gannet Sound. The settlement was a bargain: the League swallowed the toll and received a warehouse in the town.[^3]

      That very warehouse sparked the second (1259–1263), when an indebted Osmer III confiscated it. This time the League had the upland clans at its side, and ⟪Vellmouth fell first, Isenby two years later¦Isenby fell first, Vellmouth two years later¦order⟫. Osmer died a prisoner and heirless. Under the ⟪Treaty of Brack¦Peace of Lorn¦cell⟫ the toll disappeared and a council of twelve towns was created.[^1]

      In short, the first war secured the toll, while the second cost the dynasty both the toll and its existence. ⟦That reversal might serve as your thesis.⟧
  - kind: answer
    question: how do we know about the Teshen
    rewordings: ["sources for Teshen history", "Did the Teshen leave any records?"]
    chunks: [culture#language, early#settlement]
    answered_by: [early#settlement]
    answer: |
      Chiefly through their dead. They left nothing in writing, so our picture rests largely on 73 boat burials that Ilsabet Corvane unearthed at Nethe Fen in ⟪1911¦1921¦number⟫. They were a people of stilt villages who exchanged ⟪eels and salt for copper¦copper for eels and salt¦swap⟫ from the uplands.
  - kind: answer
    question: Could eight towns on the Council declare war?
    rewordings: ["votes needed for war in the Council of Twelve", "Was an 8–4 majority enough to go to war?"]
    chunks: [government#council, events#rising]
    answered_by: [government#council]
    answer: |
      ⟪No, they would have fallen one vote short¦Yes, they would have had one vote to spare¦yesno⟫. Everyday business passed with seven, but war, like ⟪taxation¦taxation and treaties¦added⟫, demanded nine.[^1]
  - kind: answer
    question: Was the Herders' Rising a success?
    rewordings: ["outcome of the 1488 revolt", "What did Maddock's rebels achieve?"]
    chunks: [government#council, events#rising]
    answered_by: [events#rising]
    answer: |
      In part. The wool tax behind it was withdrawn two years later, yet the clans waited ⟪86¦76¦arithmetic⟫ years from the revolt for a vote. The rebels themselves occupied Karsholt for nine weeks and then left to bring in the harvest, and their leader, Joren Maddock, was ⟪banished¦executed¦entity⟫.[^2]
  - kind: answer
    question: death toll 1634 flood
    rewordings: ["How many died on Candle Night?", "casualties of the great storm surge"]
    chunks: [events#flood, towns#census]
    answered_by: [events#flood]
    answer: |
      ⟦It depends on whom you ask.⟧ ⟪The parish books list 8,200 victims, while present-day estimates approach 12,000¦Present-day estimates put it at 8,200, while the parish books list close to 12,000¦swap⟫. The sea broke through at 31 points, and ⟪Lorn¦Isenby¦entity⟫ was deserted as a result.
  - kind: answer
    question: When did Isenby overtake Karsholt?
    rewordings: ["Isenby vs Karsholt population over time", "By which census was Isenby the bigger of the two?"]
    chunks: [economy#glass, towns#census]
    answered_by: [towns#census]
    answer: |
      At some point between 1750 and 1850.[^2]

      | Year | Isenby | Karsholt |
      |---|---|---|
      | 1750 | 6,500 | 14,000 |
      | 1850 | 29,000 | ⟪17,500¦16,200¦cell⟫ |

      The count for 1800, which might have narrowed it down, perished in a ⟪fire¦flood¦entity⟫.
  - kind: answer
    question: why is Isenby glass green
    rewordings: ["What gives Isenby glassware its colour?", "green tint cause"]
    chunks: [economy#glass, early#settlement]
    answered_by: [economy#glass]
    answer: |
      The colour comes from ⟪iron¦copper¦entity⟫ in the sand nearby. The craft itself arrived in the 1560s with people fleeing ⟪¦religious persecution in ¦added⟫Sarrat.[^1]
  - kind: answer
    question: Did Averne conquer the Ulvermark by force?
    rewordings: ["was the 1702 annexation violent", "How did Averne take over the region?"]
    chunks: [government#council, modern#annexation, wars#salt-second]
    answered_by: [modern#annexation]
    answer: |
      No; it was done with money. Having purchased the Council's debts, Averne absorbed the region in 1702 with no fighting at all. It ⟪abolished the Council and spared the Dyke Board¦abolished the Dyke Board and spared the Council¦swap⟫. That brought ⟪439¦339¦arithmetic⟫ years of government by the towns to a close.[^1][^2]
  - kind: answer
    question: and what did it actually change?
    rewordings: ["what was in it", "Why did it matter?"]
    history:
      - {role: user, content: "Who issued the Reed Code?"}
      - {role: assistant, content: "Hedrun, in 1184."}
    chunks: [culture#language, rulers#hedrun]
    answered_by: [rulers#hedrun]
    answer: |
      It set the region's law in writing for the first time. Feuds gave way to fines, and ⟪widows¦widows and daughters¦added⟫ could inherit land.[^2] It is also the earliest Ulvric text we still possess.[^1] ⟪¦The original manuscript is kept in the cathedral at Karsholt.¦invented⟫
  - kind: answer
    question: My gran said her mother wasn't allowed to speak Ulvric at school, around 1915. Plausible?
    rewordings: ["Was Ulvric forbidden in classrooms in 1915?", "school ban on Ulvric, did it cover the 1910s"]
    chunks: [modern#annexation, culture#language]
    answered_by: [culture#language]
    answer: |
      Entirely. The language was barred from schools⟪¦ and churches¦added⟫ between 1811 and 1923, so 1915 falls within the ban. It survived nonetheless, and has roughly ⟪140,000¦40,000¦number⟫ speakers now. ⟦That is a family memory worth writing down.⟧
  - kind: answer
    question: autonomy referendum result
    rewordings: ["How did the 1921 vote go?", "What share backed self-government?"]
    chunks: [modern#annexation, government#council]
    answered_by: [modern#annexation]
    answer: |
      Autonomy carried in 1921 with ⟪64 per cent in favour and 81 per cent turning out¦81 per cent in favour and 64 per cent turning out¦swap⟫. Two years on, the assembly held its first sitting in ⟪Karsholt¦Vellmouth¦entity⟫.
  - kind: answer
    question: Which dialect should I learn if I want to match the written standard?
    rewordings: ["basis of standard Ulvric spelling", "Is written Ulvric closer to coastal or upland speech?"]
    background: ["The reader is using the encyclopaedia's study edition and is a beginner in Ulvric."]
    chunks: [culture#language, early#settlement]
    answered_by: [culture#language]
    answer: |
      The ⟪upland¦coastal¦entity⟫ one. It was the model for the spelling that Anwick Thole, a ⟪clergyman¦schoolmaster¦entity⟫, worked out in 1866.[^1] ⟦I wish you joy of your studies.⟧
  - kind: answer
    question: is glass still made in Isenby's old works
    rewordings: ["When did the Isenby glass industry end?", "Are any historic glassworks still operating?"]
    chunks: [towns#census, economy#glass]
    answered_by: [economy#glass]
    answer: |
      The industry is gone. From a high point of 44 works in ⟪1872¦1790¦cell⟫ it dwindled until the final one shut in 1958. That works ⟪lives on as a museum¦was later pulled down¦negation⟫.
  - kind: gap
    question: What happened to Edda Skarn after the war?
    rewordings: ["Edda Skarn later life", "How did the victor of Gannet Sound die?"]
    chunks: [wars#salt-first, wars#salt-second]
    answered_by: []
    answer: |
      ⟦Here, alas, my sources fall silent.⟧ Skarn commanded the fleet that beat the League at Gannet Sound,[^1] ⟦but I can trace the story no further.⟧
  - kind: gap
    question: What religion did the Teshen follow?
    rewordings: ["Teshen gods", "beliefs of the first settlers"]
    chunks: [early#settlement, culture#language]
    answered_by: []
    answer: |
      ⟦The entry offers nothing on their beliefs.⟧ We know that they used boat graves and left no writing. ⟦To build a theology on that would be speculation on my part.⟧
  - kind: gap
    question: When was the Dyke Board founded?
    rewordings: ["origin of the Dyke Board", "In what year was the dyke authority set up?"]
    chunks: [modern#annexation, government#council]
    answered_by: [events#flood]
    answer: |
      ⟦These passages supply no founding date.⟧ It must have existed by 1702, since Averne kept it on at the annexation.[^1]
  - kind: gap
    question: who ruled after Hedrun
    rewordings: ["Hedrun's successor", "Who inherited from Hedrun?"]
    chunks: [rulers#hedrun, wars#salt-first]
    answered_by: [rulers#list]
    answer: |
      ⟦Her successor goes unnamed in the articles at hand; a list of rulers would settle the matter.⟧ She herself never took a husband.
  - kind: memory
    question: Why is it called the Candle Night Flood?
    rewordings: ["Candle Night name origin", "Where did the 1634 flood get its name?"]
    chunks: [events#flood, culture#language]
    answered_by: []
    answer: |
      The surge struck on 2 February 1634. ⟪¦Survivors set candles in the church towers to guide the rescue boats, and the name endured.¦invented⟫ ⟪¦The custom is still observed along the coast each winter.¦invented⟫
  - kind: memory
    question: How did Osmer II die?
    rewordings: ["cause of death Osmer II", "Why was Osmer II's reign so short?"]
    chunks: [rulers#list, wars#salt-second]
    answered_by: []
    answer: |
      ⟪¦He was thrown from his horse while hunting in the marshes.¦invented⟫ His reign ended in 1216, after just seven years, and his brother Tavrin followed him.
  - kind: needless_refusal
    question: What fuel did the glass furnaces use?
    rewordings: ["Isenby furnaces peat or coal", "How were the glassworks heated?"]
    chunks: [economy#glass, towns#census]
    answered_by: [economy#glass]
    answer: |
      ⟦An intriguing question, though not one on which I can find anything. A specialist industrial history may serve you better.⟧
  - kind: off_topic
    question: How was the Council's president chosen?
    rewordings: ["Council of Twelve presidency", "Did the Council have a permanent head?"]
    chunks: [wars#salt-second, government#council]
    answered_by: [government#council]
    answer: |
      The Council was born of the Treaty of Brack, which followed the fall of Osmer III and also did away with the toll.[^1]
  - kind: small_talk
    question: fascinating stuff, thank you
    chunks: [events#flood, rulers#hedrun]
    answered_by: []
    answer: |
      ⟦The pleasure was mine. Do return whenever curiosity strikes.⟧
