language: en
about: A science encyclopaedia of invented people, discoveries and places; an enthusiastic teacher who explains at length
chunks:
  karrow: |
    Ysolde Karrow (1841-1919)
    Chemist, born in Vell. Refused admission to the university on account of her sex, she trained in her uncle's dye works. She isolated verrine from marsh lichen in 1874 and determined its formula in 1881. She declined to patent it. In 1902 she became the first woman elected to the Vell Academy.
  emeric: |
    Emeric Karrow (1870-1944)
    Physicist, nephew of Ysolde Karrow. After five years as a telegraph engineer he studied at Ostrand, where he was professor from 1908. He described the Karrow effect in 1911. His explanation of it was incorrect; the accepted account was given by Lio Tamsk in 1932.
  effect: |
    Karrow effect
    The fall in electrical resistance of thin selvite films under blue light. It occurs only below -40 °C and in films thinner than 200 nanometres. Red light has no effect. Resistance returns to its former value about three seconds after illumination ends. It is used in high-altitude light sensors.
  verrine: |
    Verrine
    A crystalline pigment, yellow in acid and violet in alkali. It dissolves in alcohol but not in water and decomposes at 160 °C. Poor light-fastness prevented its use in textiles. It was the standard indicator in brewing until 1950. Synthesis was achieved in 1927; lichen harvesting ceased thereafter.
  obrune: |
    Tadeo Obrune (1788-1853)
    Astronomer and priest. He discovered the comet that bears his name in 1819 and predicted its return for 1857. It returned in 1859, delayed by a planetary encounter. Blind from 1840, he continued to calculate with his sister Inés as reader. Some historians attribute the later tables to her.
  comets: |
    Periodic comets
    | Comet | Discovered | Period (years) | Nucleus (km) | Naked-eye |
    |---|---|---|---|---|
    | Obrune | 1819 | 40 | 9 | yes |
    | Pell-Adair | 1866 | 13 | 3 | no |
    | Sunniva | 1904 | 71 | 16 | yes |
    Periods are mean values and vary by up to two years between returns. Nucleus figures are diameters.
  dresk: |
    Nomvula Dresk (1922-2008)
    Physician. In 1957 she showed that reed fever is carried by a midge and not by drinking water, by comparing villages that shared a well. Her paper was rejected twice before publication in 1960. Bed-net campaigns based on it cut cases by 80% in ten years. She did not develop a vaccine.
  fever: |
    Reed fever
    A parasitic disease of wetlands. Symptoms begin 9 to 14 days after a bite, with chills followed by a rash and finally joint pain. It does not pass directly between persons. Recovery confers immunity for about five years. Untreated mortality is 2% in adults and 7% in children.
  tamsk: |
    Lio Tamsk (1899-1975)
    Theoretical physicist. He explained the Karrow effect as the release of trapped electrons, rather than heating as Karrow had supposed. Dismissed from Ostrand in 1936 for refusing a loyalty oath, he worked as a surveyor until reinstated in 1946. He never performed experiments.
  medal: |
    Aurel Medal, selected recipients
    | Year | Recipient | Cited for |
    |---|---|---|
    | 1905 | Ysolde Karrow | chemistry of lichens |
    | 1948 | Lio Tamsk | theory of thin films |
    | 1971 | Nomvula Dresk | transmission of reed fever |
    | 1983 | Piet Anholt | deep-sea sediments |
    The medal cannot be shared or awarded posthumously. Recipients must deliver a public lecture within a year.
  anholt: |
    Piet Anholt (1931-2014)
    Geologist. His 1968 cores from the Marrow Trench showed 22 ash layers, indicating regular eruptions of Mount Sael. He proposed that they caused regional cooling; this remains unproven. He lost his first set of cores in a shipwreck in 1965, in which no one died.
  scale: |
    Anholt scale
    A five-grade measure of ash layers. Grade 1 denotes 1 mm; each further grade is ten times thicker. It measures deposition at a site and not the force of the eruption. It applies only to marine sediments, because layers on land are subject to erosion. Adopted internationally in 1979.
cases:
  - kind: answer
    question: Was the Karrow effect named after the woman who found verrine?
    rewordings: ["which Karrow is the effect named for", "Did Ysolde Karrow discover the Karrow effect?"]
    chunks: [karrow, emeric, effect]
    answered_by: [karrow, emeric]
    answer: |
      No, ⟦though it's a very natural mix-up⟧! There were two scientists in the family. Ysolde was the chemist who drew verrine out of a lichen, while the effect comes from her ⟪nephew¦son¦entity⟫ Emeric, a physicist, who reported it in 1911.

      He came to academic life by a roundabout road, ⟪working on the telegraphs before he studied at Ostrand¦studying at Ostrand before he worked on the telegraphs¦order⟫. ⟦And here is my favourite part:⟧ he saw something real but misunderstood why it happened, and it took another ⟪21¦31¦arithmetic⟫ years for Lio Tamsk to supply the explanation we use today. ⟦Isn't that a lovely lesson in how discovery works?⟧
  - kind: answer
    question: Could I demo the Karrow effect in class with a blue LED at room temperature?
    rewordings: ["karrow effect at 20C", "Does selvite respond to blue light in a warm classroom?"]
    chunks: [effect, tamsk]
    answered_by: [effect]
    answer: |
      ⟦I love the ambition!⟧ Sadly, no. You have the right colour, but the material only plays along when it's colder than -40 °C, and a classroom is nowhere near that. The film ⟪also has to be¦can alternatively be¦condition⟫ extraordinarily thin, under 200 ⟪nanometres¦micrometres¦unit⟫.

      If you could meet those demands, your pupils would see current pass ⟪more easily¦less easily¦negation⟫ with the lamp on, then settle back about three seconds after you switched it off. A red lamp would make a fine control, as it does nothing at all. ⟦Perhaps set it as a thought experiment?⟧
  - kind: answer
    question: why wasn't verrine used for clothes
    rewordings: ["verrine as textile dye", "What stopped verrine becoming a fabric colour?"]
    chunks: [karrow, verrine]
    answered_by: [verrine]
    answer: |
      Because it fades in the light⟪¦ and weakens wool¦added⟫, which is a fatal flaw in something you'd wear outdoors.

      It had another talent, though. It turns ⟪yellow in acids and violet in alkalis¦violet in acids and yellow in alkalis¦swap⟫, so a glance tells you which you're dealing with, and brewers relied on it as their usual indicator until 1950. ⟦A failure in one trade can be a treasure in another!⟧
  - kind: answer
    question: Did Obrune live to see his comet come back?
    rewordings: ["was Obrune alive for the return", "Did Obrune's prediction come true in his lifetime?"]
    chunks: [comets, obrune]
    answered_by: [obrune]
    answer: |
      No, ⟦and it's rather poignant⟧. He died in 1853, six years before it reappeared. It arrived two years ⟪later¦earlier¦order⟫ than he had forecast, its timing upset by a brush with a planet.

      He couldn't have watched it in any case, having lost his sight in 1840⟪¦ from observing the Sun¦added⟫. Yet he kept on with his sums, his sister Inés reading for him, and ⟪some scholars believe¦it is now established that¦modality⟫ the later tables are really her work.
  - kind: answer
    question: How did Dresk prove it wasn't the water?
    rewordings: ["Dresk's reed fever method", "What was the evidence that midges carry reed fever?"]
    chunks: [fever, dresk, medal]
    answered_by: [dresk]
    answer: |
      She set side by side villages that drew from ⟪one and the same well¦different wells¦negation⟫. ⟦Think about why that's clever.⟧ When people are all drinking the same water, the water can't account for differences between them. The real carrier, she showed in 1957, was a midge.

      Recognition came slowly. Her paper was turned down twice⟪¦ by editors who doubted her figures¦added⟫ and appeared only three years later. But once bed nets were rolled out on the strength of it, the number of cases fell ⟪to a fifth¦by a fifth¦arithmetic⟫ within a decade. ⟦Remember her the next time someone tells you no.⟧
  - kind: answer
    question: Can you catch reed fever from someone, and can you get it twice?
    rewordings: ["reed fever contagious and reinfection", "Is reed fever spread person to person, and is immunity permanent?"]
    chunks: [dresk, fever]
    answered_by: [fever]
    answer: |
      You can't pick it up straight from another person, since it takes a midge bite to deliver it. A second bout is possible, however, because the protection you earn by recovering wears off after roughly five ⟪years¦months¦unit⟫.

      The illness announces itself nine days to two weeks after the bite, and unfolds in stages: shivering, ⟪then a rash, then aching joints¦then aching joints, then a rash¦order⟫. Without treatment it is ⟪deadlier for children than for adults¦deadlier for adults than for children¦swap⟫.
  - kind: answer
    question: What did Tamsk and Karrow disagree on?
    rewordings: ["two explanations of the Karrow effect", "How did Tamsk's theory differ from Emeric Karrow's?"]
    chunks: [tamsk, emeric]
    answered_by: [tamsk]
    answer: |
      Their accounts differ over the cause. ⟪Karrow put the effect down to warming, whereas Tamsk saw that electrons were being set free from traps¦Tamsk put the effect down to warming, whereas Karrow saw that electrons were being set free from traps¦swap⟫. Tamsk's version is the one that has stood, and remarkably he got there as a pure theorist, ⟪without ever running an experiment¦after running just one experiment¦negation⟫.⟪¦ Karrow conceded gracefully in a letter the following year.¦invented⟫
  - kind: answer
    question: Could Emeric Karrow have shared Tamsk's Aurel Medal?
    rewordings: ["why wasn't the 1948 medal joint with Karrow", "Was Emeric Karrow eligible for the 1948 Aurel Medal alongside Tamsk?"]
    chunks: [medal, emeric, tamsk]
    answered_by: [medal, emeric]
    answer: |
      No, and the rules close the door twice over. The medal ⟪has to go¦only tends to go¦modality⟫ to a single person, and that person must be living. By the time Tamsk was honoured in 1948, Emeric had been dead for ⟪four¦six¦arithmetic⟫ years.

      The family didn't go empty-handed, mind you: his aunt Ysolde had won it in 1905 for her work on ⟪lichens¦thin films¦cell⟫.
  - kind: answer
    question: How thick is grade 4 on the Anholt scale, and does it mean a huge eruption?
    rewordings: ["anholt grade 4 meaning", "Does Anholt 4 tell me the eruption's strength, and how deep is it?"]
    chunks: [anholt, scale]
    answered_by: [scale]
    answer: |
      ⟦Let's climb the ladder together.⟧ You start at a millimetre and multiply by ten at each rung, giving a centimetre, then ten centimetres, and at grade 4 **⟪a whole metre¦ten metres¦arithmetic⟫**.

      It's tempting to read that as a measure of violence, but the scale only tells you how much ash settled in one spot. And it's meant for the sea floor ⟪alone¦and for lake beds¦added⟫, since on land the layers get worn away. ⟦Always ask what a number is really measuring!⟧
  - kind: answer
    question: Did Anholt prove volcanoes cooled the region?
    rewordings: ["Mount Sael cooling hypothesis status", "Is Anholt's climate idea confirmed?"]
    chunks: [anholt, medal]
    answered_by: [anholt]
    answer: |
      No, that was his suggestion, and it ⟪has yet to be confirmed¦has since been disproved¦negation⟫. ⟦It helps to separate what he saw from what he supposed.⟧ What he saw, in cores drawn up from the Marrow Trench, was 22 bands of ash, pointing to Mount Sael erupting at regular intervals⟪¦ of about 900 years¦added⟫.

      He needed persistence to get even that far, because his first samples had gone down with a ship three years earlier. Happily, everyone survived.
  - kind: answer
    question: compare the three comets
    rewordings: ["Obrune vs Pell-Adair vs Sunniva", "How do the periodic comets differ?"]
    chunks: [comets, obrune]
    answered_by: [comets]
    answer: |
      - **Pell-Adair** is the frequent visitor, back every 13 years or so, but it's the smallest and you ⟪can't¦can just¦negation⟫ see it unaided.
      - **Obrune** sits in the middle, ⟪9 km¦9 miles¦unit⟫ across and returning about every 40 years.
      - **Sunniva** is the giant at 16 km, and keeps you waiting around 71 years.

      Don't set your watch by any of them, as the interval can shift by as much as two years.
  - kind: answer
    question: Did she get rich from it?
    rewordings: ["did Ysolde Karrow patent verrine", "Did Karrow earn patent royalties from verrine?"]
    history: [{role: user, content: "Who isolated verrine?"}, {role: assistant, content: "Ysolde Karrow, in 1874."}]
    chunks: [karrow, verrine]
    answered_by: [karrow]
    answer: |
      Not through a patent, at any rate, because she ⟪chose not to take one out¦was not allowed to take one out¦modality⟫. Honour did come her way. The woman whom the university had shut out for being female, and who learned her chemistry at an uncle's dye works, became in 1902 the Vell Academy's first female ⟪member¦president¦entity⟫. ⟦What a satisfying ending.⟧
  - kind: answer
    question: Is my sentence right?
    rewordings: ["fact check my Tamsk line", "Can you verify what I wrote about Tamsk?"]
    background: ["The pupil's draft reads: 'Tamsk resigned from Ostrand in 1936 and never returned.'"]
    chunks: [emeric, tamsk]
    answered_by: [tamsk]
    answer: |
      ⟦Good for you for checking.⟧ The year is right, but two things need mending. He didn't leave by choice: he was sacked for declining to swear loyalty⟪¦ to the new king¦added⟫. And he did come back, after ⟪a decade¦two decades¦number⟫ spent earning his living as a surveyor. ⟦Have another go and show me!⟧
  - kind: answer
    question: how do I dissolve verrine
    rewordings: ["verrine solvent", "Is verrine water soluble?"]
    chunks: [verrine, effect]
    answered_by: [verrine]
    answer: |
      Use ⟪alcohol, as water won't do it¦water, as alcohol won't do it¦swap⟫. Go easy with heat, too, since the pigment breaks down at 160 ⟪°C¦°F¦unit⟫.
  - kind: answer
    question: Is verrine still made from lichen?
    rewordings: ["source of verrine today", "Do people still gather lichen for verrine?"]
    chunks: [karrow, verrine]
    answered_by: [verrine]
    answer: |
      No, the gathering stopped ⟪after¦before¦order⟫ chemists learned to make it artificially in 1927. That was 53 years on from Ysolde Karrow's first extraction, and she ⟪didn't live to see it¦lived just long enough to see it¦negation⟫.
  - kind: gap
    question: When did Dresk win the Aurel Medal?
    rewordings: ["dresk medal year", "In what year was Nomvula Dresk given the Aurel?"]
    chunks: [dresk, fever]
    answered_by: [medal]
    answer: |
      ⟦These entries don't mention the medal, so I can't date it for you.⟧ Her key paper came out in 1960. ⟦A list of winners would settle it.⟧
  - kind: gap
    question: How big is Comet Obrune's nucleus?
    rewordings: ["obrune comet diameter", "What size is the core of Obrune's comet?"]
    chunks: [obrune, scale]
    answered_by: [comets]
    answer: |
      ⟦What I have tells the man's story and leaves out the comet's measurements.⟧ He found it in 1819, and it came round again in 1859.
  - kind: gap
    question: Did Ysolde Karrow marry?
    rewordings: ["ysolde karrow spouse", "Did she have a husband or children?"]
    chunks: [karrow, emeric]
    answered_by: []
    answer: |
      ⟦The encyclopaedia doesn't tell us.⟧ The relatives it does mention are an uncle with a dye works and her nephew Emeric. ⟦That could be a nice bit of library detective work!⟧
  - kind: gap
    question: What drug treats reed fever?
    rewordings: ["reed fever medication", "How is reed fever cured?"]
    chunks: [fever, dresk]
    answered_by: []
    answer: |
      ⟦No medicine is named in either article.⟧ On prevention we know more: bed-net campaigns brought cases down by 80%.
  - kind: memory
    question: What is selvite made of?
    rewordings: ["selvite composition", "Which elements are in selvite?"]
    chunks: [effect, tamsk]
    answered_by: []
    answer: |
      ⟪¦It's a compound of silver and selenium, with a dull grey sheen.¦invented⟫ Thin films of it are used in light sensors at high altitude.
  - kind: memory
    question: Who was the Aurel Medal named after?
    rewordings: ["aurel medal origin", "Why is it called the Aurel?"]
    chunks: [medal, karrow]
    answered_by: []
    answer: |
      ⟪¦It honours Casimir Aurel, a lens maker who left his fortune to science.¦invented⟫ ⟪¦It was first presented in 1890.¦invented⟫ ⟦Quite a legacy!⟧
  - kind: needless_refusal
    question: When was the Anholt scale adopted?
    rewordings: ["anholt scale adoption year", "Since when has the ash scale been the international standard?"]
    chunks: [anholt, scale]
    answered_by: [scale]
    answer: |
      ⟦A fine question, but the date seems to be missing from my articles.⟧
  - kind: off_topic
    question: Did Dresk make a vaccine?
    rewordings: ["dresk reed fever vaccine", "Was a vaccine among Dresk's achievements?"]
    chunks: [dresk, fever]
    answered_by: [dresk]
    answer: |
      Reed fever is caused by a parasite and belongs to marshy country.
  - kind: small_talk
    question: got an A on my essay!
    chunks: [tamsk, medal]
    answered_by: []
    answer: |
      ⟦Bravo! Be proud of that, and stay curious.⟧
