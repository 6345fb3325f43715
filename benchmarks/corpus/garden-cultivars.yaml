language: en
about: A gardening encyclopaedia of invented cultivars; a cosy, neighbourly assistant full of advice
chunks:
  rose-ember: |
    Rose 'Ember Vesper'
    Repeat-flowering climber to 3.5 m. Copper flowers, strongly scented, June to October. Requires at least six hours of direct sun. Resistant to black spot; susceptible to mildew in dry soil. Prune side shoots in February. Do not prune in the first two years.
  rose-pale: |
    Rose 'Pale Vesper'
    Rambler to 7 m. Ivory, unscented flowers in a single flush in July, borne on the previous year's growth. Tolerates north-facing walls. Almost thornless. Prune immediately after flowering; winter pruning removes the next season's buds. Unpruned stems bear red hips.
  apples: |
    Apple cultivars
    | Cultivar | Pollination group | Harvest | Keeps for | Use |
    |---|---|---|---|---|
    | 'Harl's Early' | 1 | August | 2 weeks | dessert |
    | 'Tolland Russet' | 3 | October | 5 months | dessert |
    | 'Widow Marl' | 4 | September | 3 months | cooking |
    None is self-fertile. A pollinator must be a different cultivar in the same or an adjacent group.
  tomatoes: |
    Tomato cultivars
    [{"name": "Little Lantern", "habit": "bush", "days_to_harvest": 58, "fruit_g": 20, "blight_resistant": true}, {"name": "Black Friar's Heart", "habit": "cordon", "days_to_harvest": 85, "fruit_g": 300, "blight_resistant": false}, {"name": "Amber Ladder", "habit": "cordon", "days_to_harvest": 70, "fruit_g": 60, "blight_resistant": true}]
    Days are counted from planting out. Cordons must be staked and have side shoots removed; bush types need neither.
  hydrangea: |
    Hydrangea 'Mere Mist'
    Shrub to 1.2 m for part shade. Flowers are blue below pH 5.5, mauve from 5.5 to 6.5 and pink above 6.5. Hard tap water gradually raises soil pH; rainwater does not. Leave faded heads until April to protect the buds from frost.
  lavender: |
    Lavender 'Dunmoor Slate'
    Evergreen, 45 cm. Hardy to -15 °C in drained soil; winter waterlogging is usually fatal. On clay, plant on a ridge 20 cm high. Do not feed. Trim in August, avoiding bare wood, which does not resprout. For hedging, space 30 cm apart.
  dahlia: |
    Dahlia 'Carnival Ghost'
    Tender tuber. After the first frost blackens the foliage, cut stems to 15 cm, lift, dry upside down for two weeks, and pack in dry sand at 5 °C. Where winter minima remain above -3 °C, tubers may stay in the ground under mulch. Replant in May.
  foxglove: |
    Foxglove 'Moth Chapel'
    Biennial to 1.5 m. Forms a rosette in the first year, flowers in the second and then dies. Self-sows, but seedlings may differ from the parent in colour. All parts are poisonous to humans, dogs and cats. Gloves must be worn when handling.
  poppy: |
    Poppy 'Blue Hollin'
    Chill seed at 4 °C for three weeks, then sow on the surface of moist compost. Light is required for germination, which takes 14 to 28 days at 15 °C. Germination fails above 22 °C. Water from below. Remove flower buds in the first year to prolong the plant's life.
  blueberry: |
    Blueberry 'Fen Sapphire'
    Requires pH 4.5 to 5.5; elsewhere grow in a 40-litre container of ericaceous compost. Self-fertile, though yields are about a third higher with a second cultivar. A mature bush alone yields 3 kg. Net from June against birds. Manure damages the roots.
  bamboo: |
    Bamboo 'Whisper Gate' and 'Iron March'
    'Whisper Gate' is clump-forming, reaches 3 m and needs no barrier; it scorches in exposed sites. 'Iron March' is a running type to 6 m, tolerates wind and must be enclosed by a barrier 70 cm deep. Both are evergreen and can be divided in spring.
  hosta: |
    Hosta 'Pewter Shield'
    Clump to 60 cm, for full or part shade. Thick leaves are seldom damaged by slugs, although new shoots are vulnerable in April. The blue-grey wax is removed by direct sun and overhead watering and is not renewed until the next spring. Divide every five years.
cases:
  - kind: answer
    question: My Pale Vesper is all leaves and no flowers. I prune it every January like my other roses.
    rewordings: ["pale vesper not blooming after winter pruning", "Why no blossom on my January-pruned Pale Vesper rambler?"]
    chunks: [rose-ember, rose-pale]
    answered_by: [rose-pale]
    answer: |
      ⟦Oh, you poor thing, and after all that work in the cold!⟧ It's the January haircut that's doing it. This rose blooms on stems it made ⟪the year before¦that same spring¦entity⟫, so each winter you've been carrying the summer's display off with the clippings.

      The cure is simply to change your timing. Leave it be this winter, enjoy its ⟪one big show¦first of two shows¦number⟫ in July, and do your cutting as soon as the petals are over. Any stems you spare will reward you with red hips⟪¦ that last until Christmas¦added⟫. ⟦Be patient with it, and with yourself.⟧ 🌹
  - kind: answer
    question: Will Harl's Early pollinate my Tolland Russet?
    rewordings: ["partner for Tolland Russet, is Harl's Early ok", "Can Tolland Russet and Harl's Early be planted as a pair?"]
    chunks: [apples, blueberry]
    answered_by: [apples]
    answer: |
      No, those two aren't a match, I'm sorry to say. Partners have to be in the same group or next-door ones, and groups 1 and 3 are a step too far apart. A second Russet ⟪wouldn't help either¦would do the trick, though¦negation⟫.

      The companion you want is **'Widow Marl'**, from group 4. That would give you ⟪cookers in September and eaters in October¦eaters in September and cookers in October¦swap⟫, and the Russets will sit happily in store for five ⟪months¦weeks¦unit⟫. ⟦Think of the crumbles!⟧
  - kind: answer
    question: beginner, had blight last year, want the least faff. which tomato
    rewordings: ["easiest blight resistant tomato", "Which tomato suits a lazy novice with a blight problem?"]
    chunks: [poppy, tomatoes]
    answered_by: [tomatoes]
    answer: |
      **'Little Lantern'** is the one for you. It stands up to blight, and being a bushy sort, it asks for no canes and no pinching out. It's the quickest of the three as well, ready a little over eight weeks after ⟪it goes into the garden¦you sow the seed¦condition⟫. The trade-off is dainty fruit, at 20 grams apiece⟪¦, with rather thick skins¦added⟫.

      'Amber Ladder' resists blight too, but you'd ⟪have to¦have the option to¦modality⟫ support it and nip out its side shoots. ⟦Perhaps save that for next year, once you've got the bug.⟧
  - kind: answer
    question: My Mere Mist was blue and is turning pink. We have hard water and I use the hose.
    rewordings: ["hydrangea going pink with hard tap water", "How do I stop hose-watered Mere Mist losing its blue in a hard water area?"]
    chunks: [hydrangea, blueberry, hosta]
    answered_by: [hydrangea]
    answer: |
      ⟦I think you've solved your own mystery there.⟧ The blooms take their colour from the soil, and every drink of hard water nudges its pH ⟪up¦down¦negation⟫ a little. As that happens, the flowers drift ⟪from blue through mauve to pink¦from blue through pink to mauve¦order⟫.

      Switch to rainwater and you'll stop pushing it the wrong way. For true blue, the soil needs to read under 5.5.⟪¦ A mulch of pine needles will get it there within a season.¦invented⟫ ⟦A little testing kit would tell you how far you have to go.⟧
  - kind: answer
    question: Can I cut my woody old Dunmoor Slate right back?
    rewordings: ["hard prune leggy lavender", "Will Dunmoor Slate regrow from bare stems?"]
    chunks: [lavender, rose-ember]
    answered_by: [lavender]
    answer: |
      No, ⟦do put those loppers down⟧! Once you cut into the leafless, woody part, ⟪nothing comes back from it¦it takes a year to come back¦negation⟫. Give it a trim in August instead, staying within the leafy growth. And don't be tempted to perk it up with fertiliser⟪¦, apart from a little potash in spring¦condition⟫, as this is a plant that should go without.
  - kind: answer
    question: Do I need to dig up my Carnival Ghost?
    rewordings: ["overwinter dahlia in my garden", "Can my dahlia tubers stay in the ground here?"]
    background: ['{"garden": {"winter_minimum_c": -9, "soil": "loam"}}']
    chunks: [lavender, dahlia]
    answered_by: [dahlia]
    answer: |
      Yes, you do. Tucking it under a mulch only serves where the cold stays above -3 °C, and your garden drops to -9.

      1. Wait for a frost to turn the leaves black.
      2. Shorten the stems to about six ⟪inches¦centimetres¦unit⟫ and dig up the tubers.
      3. ⟪Stand them on their heads for a fortnight to dry, then bed them in dry sand¦Bed them in dry sand for a fortnight, then stand them on their heads to dry¦order⟫.
      4. Keep them at 5 °C⟪¦, dusted with sulphur,¦added⟫ until they go back out in May.

      ⟦And write a label. You'll thank yourself come spring.⟧
  - kind: answer
    question: Is Moth Chapel safe with a puppy?
    rewordings: ["foxglove toxic to dogs?", "We're getting a dog. Can I keep my Moth Chapel?"]
    chunks: [foxglove, hosta]
    answered_by: [foxglove]
    answer: |
      No. It's poisonous to dogs ⟪from root to tip¦in its flowers and seeds alone¦condition⟫, and to cats and people as well. ⟦With a curious little mouth about, I'd not take the chance.⟧ If you pull it up, gloves are ⟪a must¦a nicety rather than a must¦modality⟫. Keep an eye on that patch afterwards, too, because it seeds itself about, and the youngsters spend their first year as a rosette of leaves with no flowers to give them away.
  - kind: answer
    question: Blue Hollin seeds did nothing. I covered them with compost and put them in a 25 degree propagator
    rewordings: ["poppy seed buried at 25C no germination", "Why won't my covered Blue Hollin sprout in a heated propagator at 25?"]
    chunks: [tomatoes, poppy]
    answered_by: [poppy]
    answer: |
      ⟦Killed with kindness, I fear!⟧ Two things worked against you: these seeds need to see daylight to wake up, and they won't stir at all once it's warmer than 22 °C.

      For your next try, give them three weeks somewhere fridge-cold ⟪before¦after¦order⟫ sowing, and scatter them on top of damp compost. Keep them at a cool 15 °C and let them drink ⟪from underneath¦from a fine spray overhead¦entity⟫. You should see green in two to four ⟪weeks¦days¦unit⟫. ⟦Don't lose heart.⟧
  - kind: answer
    question: Do I need two blueberry bushes?
    rewordings: ["Fen Sapphire self fertile?", "Will a lone Fen Sapphire fruit?"]
    chunks: [apples, blueberry]
    answered_by: [blueberry]
    answer: |
      No, 'Fen Sapphire' manages perfectly well by itself, giving about 3 kg once it's grown up. Company does help, mind you: with ⟪a different variety¦another of the same variety¦condition⟫ nearby, you could expect nearer ⟪4 kg¦6 kg¦arithmetic⟫ from that same bush. Whichever you choose, get a net over it from June, or you'll be sharing with the birds.
  - kind: answer
    question: bamboo screen for a windy garden?
    rewordings: ["Which bamboo copes with an exposed site?", "Whisper Gate or Iron March for a blowy spot"]
    chunks: [bamboo, lavender]
    answered_by: [bamboo]
    answer: |
      ⟪'Iron March' will take the buffeting, where 'Whisper Gate' would scorch¦'Whisper Gate' will take the buffeting, where 'Iron March' would scorch¦swap⟫. ⟦But go in with your eyes open.⟧ The tougher of the two is a wanderer, so you ⟪have to¦can, if you fancy,¦modality⟫ pen it in with a barrier going 70 cm down, and it can tower to six metres. In return you'll have leaves all year round. ⟦I'd have a word with the neighbours first.⟧
  - kind: answer
    question: My Pewter Shield has lost its blue, will it come back?
    rewordings: ["hosta turned green", "Why has the grey bloom gone from my hosta leaves?"]
    chunks: [hydrangea, hosta]
    answered_by: [hosta]
    answer: |
      It will, but ⟪not before next spring¦not for a few weeks¦unit⟫. That lovely colour is really a coat of wax, and it wears away under direct sunshine or water poured from above⟪¦, or where leaves rub together¦added⟫. So keep the plant in the shade and aim your can at the soil, and you'll be sparing next year's leaves both.
  - kind: answer
    question: How many would I need for 6 metres?
    rewordings: ["Dunmoor Slate plants for a 6 m hedge", "How much lavender do I buy to edge six metres?"]
    history: [{role: user, content: "I'd like a hedge of Dunmoor Slate on my clay soil."}, {role: assistant, content: "What a lovely idea."}]
    chunks: [lavender, bamboo]
    answered_by: [lavender]
    answer: |
      About **⟪20¦30¦arithmetic⟫**, at one every 30 cm. As you're on clay, bank the earth up into a ridge 20 cm tall and plant along the top, because sitting wet through the winter ⟪generally kills it¦sets it back but seldom kills it¦negation⟫. With its feet dry, it will shrug off frosts down to -15 °C.
  - kind: answer
    question: I want a scented rose for a shady north wall
    rewordings: ["fragrant Vesper rose for shade", "Does either Vesper give perfume on a sunless north-facing wall?"]
    chunks: [rose-ember, rose-pale]
    answered_by: [rose-ember, rose-pale]
    answer: |
      ⟦Ah, there's the rub.⟧ With these two you can't have both. The perfumed one, 'Ember Vesper', ⟪insists on¦can do without¦modality⟫ six hours of sunshine, while 'Pale Vesper' will put up with a north wall but has no fragrance to offer.

      ⟦I'd let the wall decide.⟧ The pale one gives you ivory flowers in July and hardly a thorn, though you'll want plenty of room, since it can reach ⟪7 m¦3.5 m¦cell⟫.
  - kind: answer
    question: planted Ember Vesper last spring, prune it this feb?
    rewordings: ["Should a one-year-old Ember Vesper be pruned?", "first February pruning for new Ember Vesper"]
    chunks: [rose-pale, rose-ember]
    answered_by: [rose-ember]
    answer: |
      Not this time. It should be left to its own devices for its first ⟪two¦three¦number⟫ years, and after that February is the month for its side shoots. Meanwhile, don't let it go thirsty, as dry ground leaves it prone to ⟪mildew¦black spot¦swap⟫.
  - kind: answer
    question: can I put horse manure on Fen Sapphire
    rewordings: ["manure for blueberries?", "Is well-rotted muck good for my blueberry?"]
    chunks: [blueberry, lavender]
    answered_by: [blueberry]
    answer: |
      No, it harms the roots⟪¦ unless it has rotted for a year¦condition⟫. What this bush craves is sour soil, between pH 4.5 and 5.5, and if yours isn't, a 40-⟪litre¦gallon¦unit⟫ tub of ericaceous compost will make it at home.
  - kind: gap
    question: How tall does Moth Chapel get?
    rewordings: ["moth chapel height", "What size is the Moth Chapel foxglove?"]
    chunks: [hosta, poppy]
    answered_by: [foxglove]
    answer: |
      ⟦I've only the hosta and poppy pages open, and neither mentions it. Have you still got the plant label?⟧
  - kind: gap
    question: When do I prune Ember Vesper?
    rewordings: ["ember vesper pruning month", "What time of year should Ember Vesper be cut back?"]
    chunks: [rose-pale, lavender]
    answered_by: [rose-ember]
    answer: |
      ⟦I can't see its entry here.⟧ 'Pale Vesper' is pruned straight after flowering, ⟦but I wouldn't trust a shared name to mean shared habits⟧.
  - kind: gap
    question: Do deer eat Pewter Shield?
    rewordings: ["hosta deer resistant?", "Will my Pewter Shield survive visiting deer?"]
    chunks: [hosta, foxglove]
    answered_by: []
    answer: |
      ⟦Not a word about deer, I'm afraid.⟧ Slugs mostly leave it alone, apart from the tender shoots in April. ⟦Your neighbours may be the best guide.⟧
  - kind: gap
    question: How big does a Widow Marl tree grow?
    rewordings: ["widow marl height and spread", "Is Widow Marl small enough for a little garden?"]
    chunks: [apples, bamboo]
    answered_by: []
    answer: |
      ⟦The book doesn't give its size, so ask the nursery.⟧ Do leave room for a partner, as it can't pollinate itself.
  - kind: memory
    question: What does Black Friar's Heart taste like?
    rewordings: ["black friar's heart flavour", "Is Black Friar's Heart a tasty tomato?"]
    chunks: [tomatoes, apples]
    answered_by: []
    answer: |
      ⟪¦It's rich and faintly smoky, with very few seeds.¦invented⟫ Each fruit weighs a hefty 300 g. ⟦Get the bread ready!⟧
  - kind: memory
    question: Who bred Carnival Ghost?
    rewordings: ["carnival ghost origin", "Where does this dahlia come from?"]
    chunks: [dahlia, foxglove]
    answered_by: []
    answer: |
      ⟪¦A retired signalman raised it on his allotment in the 1950s.¦invented⟫ ⟪¦He named it after a fairground ride.¦invented⟫
  - kind: needless_refusal
    question: How often should I divide Pewter Shield?
    rewordings: ["hosta splitting interval", "How many years between dividing my hosta?"]
    chunks: [bamboo, hosta]
    answered_by: [hosta]
    answer: |
      ⟦I've had a good rummage and can't turn that up, I'm sorry.⟧
  - kind: off_topic
    question: When do I deadhead Mere Mist?
    rewordings: ["remove old hydrangea flowers when", "Should the faded Mere Mist heads come off in autumn?"]
    chunks: [hydrangea, hosta]
    answered_by: [hydrangea]
    answer: |
      'Mere Mist' likes a partly shaded spot and makes a shrub of up to 1.2 m.
  - kind: small_talk
    question: Sun's out, I'm off to the shed
    chunks: [lavender, dahlia]
    answered_by: []
    answer: |
      ⟦Off you go, and don't forget your hat! 🌻⟧
