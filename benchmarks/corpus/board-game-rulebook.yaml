language: en
about: Rulebook of Lanterns of Quell, an invented board game
chunks:
  setup#players: |
    Setup by player count
    | Players | Starting coins | Boats each | Market cards | Rounds |
    |---|---|---|---|---|
    | 2 | 8 | 4 | 4 | 9 |
    | 3 | 7 | 3 | 5 | 8 |
    | 4 | 6 | 3 | 6 | 7 |
    | 5 | 5 | 2 | 7 | 6 |
    The player who most recently travelled by boat goes first.
  play#round: |
    Round structure
    Each round has three phases: Tide, Actions and Dusk. In Tide, reveal one weather card. In Actions, players take turns clockwise, each performing two actions: Sail, Gather, Trade or Build. The same action may be performed twice, except Build. At Dusk, refill the market and pass the first-player marker left.
  actions#sail: |
    Sail
    Move one boat up to three spaces. Entering a reef space uses two spaces of movement. Boats may pass through other boats but may not stop on an occupied space, except in a harbour. Entering a whirlpool ends the move and the boat discards one good.
  actions#gather: |
    Gather
    A boat next to an island takes two goods of that island's type, or three if its owner has a lantern there. A boat holds at most five goods; any excess is returned to the supply. Each island can be gathered from only once per turn.
  actions#trade: |
    Trade
    A boat in a harbour may sell any number of goods of one type: timber for 1 coin each, oil for 2, pearls for 4. Instead of selling, the player may buy one market card. Players may not exchange goods or coins with each other. The hand limit is four cards.
  actions#build: |
    Buildings
    [{"name": "Lantern", "timber": 1, "oil": 1, "coins": 2, "points": 2},
     {"name": "Pier", "timber": 3, "oil": 0, "coins": 3, "points": 3},
     {"name": "Lighthouse", "timber": 3, "oil": 2, "coins": 6, "points": 7}]
    A lighthouse replaces one of your own lanterns, which returns to your supply. Each island holds only one lighthouse.
  cards#weather: |
    Weather
    Fog: boats move at most two spaces, unless they start next to any lighthouse. Gale: all boats outside harbours drift one space east. Calm: Gather yields one extra good. Weather lasts for the round. No weather card is revealed in the first round.
  cards#crew: |
    Crew cards
    Pilot: your boats treat reefs as open water. Merchant: gain one extra coin per sale action, not per good. Diver: once per round, take a pearl when you end a move on a reef. A player may have two crew in play. Duplicate effects do not stack.
  pieces#smuggler: |
    The Smuggler
    At Dusk, the player with the fewest coins moves the Smuggler to any island without a lighthouse. If players tie for fewest, he does not move. Nobody may gather from his island. Building there is still allowed. He begins the game off the board.
  end#scoring: |
    Final scoring
    Add the points of your buildings on the board. Score 1 point per 4 coins, rounded down. The player with buildings on the most islands scores 5 points; if tied, each scores 2. Unsold goods are worth nothing. A tie for victory goes to the player with more lighthouses, then more coins.
  variants#solo: |
    Solo variant
    Use the two-player setup. The Keeper takes no normal actions; at each Dusk it places a lantern on the island shown on the weather card, if one was revealed. Remove the Smuggler and all Merchant cards. You win with 35 points, or 45 on hard difficulty.
  errata#second: |
    Errata, second printing
    The first-printing player aid gives the cost of a pier as 2 timber; the correct cost is 3. The Diver card should read "once per round", not "once per turn". Where a card and this rulebook otherwise conflict, the card takes precedence. Coins are not limited by the supply.
cases:
  - kind: answer
    question: setup for 4?
    rewordings: ["What does everyone start with in a four-player game?", "4 player coins boats market"]
    chunks: [play#round, setup#players]
    answered_by: [setup#players]
    answer: |
      ⟦Ahoy, crew of four! ⛵⟧ Hand everyone **⟪6¦7¦cell⟫ coins** and **3 boats**, then lay out 6 market cards. You'll play ⟪7¦6¦cell⟫ rounds, and whoever was on a boat most recently kicks things off [2].
  - kind: answer
    question: Can I build twice in one turn?
    rewordings: ["double Build action legal?", "May both my actions be Build?"]
    chunks: [play#round, actions#build]
    answered_by: [play#round]
    answer: |
      **Ruling: ⟪no¦yes¦yesno⟫.** Build is the one action you can't repeat. Doubling up on Sail, Gather or ⟪Trade¦Raid¦entity⟫ is fair game.
  - kind: answer
    question: We're arguing. Can my boat go through two reefs in one move? No crew.
    rewordings: ["two reef spaces in a single Sail without Pilot", "Is there enough movement to cross 2 reefs with no crew cards?"]
    chunks: [cards#crew, actions#sail, cards#weather]
    answered_by: [actions#sail]
    answer: |
      **Ruling: no.** Two reefs would eat ⟪four¦six¦arithmetic⟫ movement and you've only got three [2]. Get a ⟪Pilot¦Diver¦cell⟫ on board and reefs become ordinary water [1].

      ⟦Now shake hands and sail on.⟧
  - kind: answer
    question: It's Calm and I have a lantern on the island. My boat already has 2 goods. How many do I get?
    rewordings: ["gather with lantern in Calm, boat holding two", "Calm plus lantern with 2 cargo aboard, what do I keep?"]
    chunks: [actions#gather, cards#weather]
    answered_by: [actions#gather, cards#weather]
    answer: |
      You haul in four (three thanks to the lantern, one more for Calm) but **keep only ⟪three¦two¦arithmetic⟫**, because the boat tops out at five. The spare ⟪goes back to the supply¦stays on the island¦entity⟫ [1][2].
  - kind: answer
    question: selling 3 pearls with Merchant, how many coins
    rewordings: ["Merchant bonus on three pearls", "What do 3 pearls fetch if I have the Merchant in play?"]
    chunks: [actions#trade, cards#crew, end#scoring]
    answered_by: [actions#trade, cards#crew]
    answer: |
      **⟪13¦15¦arithmetic⟫ coins.** 💰 The pearls bring 4 apiece, and the Merchant tips you one for the whole sale. Your boat ⟪has to be¦doesn't have to be¦modality⟫ in a harbour to cash in.
  - kind: answer
    question: how do lighthouses work
    rewordings: ["Lighthouse cost and rules?", "What do I need to put up a lighthouse and what does it do?"]
    chunks: [cards#weather, actions#build, pieces#smuggler]
    answered_by: [actions#build]
    answer: |
      ⟦Ah, the pride of the coast!⟧

      - **Price:** ⟪3 timber, 2 oil¦2 timber, 3 oil¦swap⟫ and 6 coins [2]
      - **Placement:** it takes the spot of ⟪one of your own lanterns¦any player's lantern¦condition⟫, and there's room for just one per island [2]
      - **Worth:** 7 points [2]
      - **Perks:** the Smuggler can't be moved to that island [3], and boats setting off beside it shrug off ⟪Fog¦Fog and Gales¦added⟫ [1]
  - kind: answer
    question: Two of us are tied for fewest coins, who moves the smuggler?
    rewordings: ["Smuggler tie", "What happens at Dusk if the poorest players are level?"]
    chunks: [end#scoring, pieces#smuggler]
    answered_by: [pieces#smuggler]
    answer: |
      ⟪Neither of you; the rascal stays put¦Whoever is earlier in turn order¦condition⟫. Any island he's sitting on remains closed for gathering, ⟪though you can still build¦and you can't build¦negation⟫ there.
  - kind: answer
    question: What's my final score?
    rewordings: ["add up my points please", "How many points did I finish on?"]
    background: ['{"lanterns_on_board": 3, "piers": 1, "lighthouses": 2, "coins": 11, "unsold_goods": 4, "most_islands": "sole leader"}']
    chunks: [end#scoring, actions#build]
    answered_by: [end#scoring, actions#build]
    answer: |
      ⟦Drumroll, please… 🥁⟧

      | Source | Points |
      |---|---|
      | 3 lanterns | 6 |
      | 1 pier | 3 |
      | 2 lighthouses | 14 |
      | 11 coins | ⟪2¦3¦arithmetic⟫ |
      | Most islands | ⟪5¦2¦cell⟫ |

      That's **30 points**. Your four leftover goods don't score.
  - kind: answer
    question: player aid says pier is 2 timber, book says 3??
    rewordings: ["Which pier cost is right?", "pier timber mismatch between aid and rules"]
    chunks: [actions#build, errata#second]
    answered_by: [errata#second]
    answer: |
      ⟦Sharp eyes!⟧ Trust the ⟪book¦aid¦entity⟫: the other figure is a slip from the first printing [2]. You'll also pay ⟪3¦2¦cell⟫ coins, and no oil [1].
  - kind: answer
    question: Can I swap my oil for my friend's timber?
    rewordings: ["player to player trading allowed?", "Are deals between players legal?"]
    chunks: [actions#gather, actions#trade]
    answered_by: [actions#trade]
    answer: |
      **Ruling: no side deals**, ⟪whether in goods or coins¦unless you share a harbour¦condition⟫. You can sell that oil in a harbour for ⟪2¦4¦cell⟫ coins a unit instead.
  - kind: answer
    question: I'm teaching this tonight to people who don't play many games. Explain a round simply?
    rewordings: ["round overview for beginners", "What happens in each round, in plain words?"]
    chunks: [play#round, cards#weather, pieces#smuggler, actions#sail]
    answered_by: [play#round]
    answer: |
      ⟦Gather round, landlubbers! Try it like this:⟧

      **🌊 Tide.** Flip a weather card, and it holds for the whole round. Skip this in ⟪round one¦the final round¦entity⟫ [1][2].

      **⛵ Actions.** Going clockwise, everyone does ⟪two¦three¦number⟫ things, picking from sailing, gathering, trading and building. You can repeat yourself, except when building [1].

      **🌙 Dusk.** Top the market back up and hand the first-player marker to the left [1]. Whoever is ⟪poorest¦richest¦negation⟫ gets to send the Smuggler to an island with no lighthouse, which stops anyone gathering there [3].

      ⟦I'd play a practice round first and save the finer points for when they come up. Have a splendid game night!⟧
  - kind: answer
    question: what about a whirlpool?
    rewordings: ["and whirlpools, can I pass through those", "Same for whirlpool spaces?"]
    history:
      - {role: user, content: "Can I sail through another player's boat?"}
      - {role: assistant, content: "Yes, you can pass right through."}
    chunks: [actions#sail, cards#weather]
    answered_by: [actions#sail]
    answer: |
      No such luck! 🌀 Your move stops dead and ⟪one good goes¦all your goods go¦number⟫ overboard [1]. ⟪¦That boat also has to sit out your next turn.¦invented⟫
  - kind: answer
    question: Can I play alone?
    rewordings: ["solo mode rules", "Is there a one-player version?"]
    chunks: [variants#solo, setup#players]
    answered_by: [variants#solo]
    answer: |
      Aye! Set up as for two, with 8 coins and ⟪4¦3¦cell⟫ boats. Leave the Smuggler and the ⟪Merchants¦Merchants and Pilots¦added⟫ in the box. At Dusk, the Keeper drops a lantern on whichever island that round's weather card shows. Reach 35 points to win, or 45 on hard [1][2].
  - kind: answer
    question: we tied on points, who wins
    rewordings: ["tiebreaker", "How is a draw at the end of the game resolved?"]
    chunks: [pieces#smuggler, end#scoring]
    answered_by: [end#scoring]
    answer: |
      Compare ⟪lighthouses first, then coins¦coins first, then lighthouses¦order⟫; more is better. ⟪¦If you're still level, the player with more crew takes it.¦invented⟫ ⟦What a nail-biter!⟧
  - kind: answer
    question: Do two Merchants give me +2?
    rewordings: ["does Merchant stack", "I have a pair of Merchants, is the bonus doubled?"]
    chunks: [cards#crew, actions#trade]
    answered_by: [cards#crew]
    answer: |
      **Ruling: ⟪no¦yes¦yesno⟫.** Matching crew don't add together, so it's still a single bonus coin per ⟪sale¦good¦unit⟫. You'd also be filling both of your crew slots [1].
  - kind: gap
    question: How long does a game take?
    rewordings: ["playing time in minutes", "Can we finish in an hour?"]
    chunks: [setup#players, play#round]
    answered_by: []
    answer: |
      ⟦My charts show no running time, captain.⟧ In rounds, it's anywhere from 9 with two players down to 6 with five [1].
  - kind: gap
    question: What if a Gale would push my boat off the edge?
    rewordings: ["gale drift at the east border", "Boat on the last column during Gale, what happens?"]
    chunks: [cards#weather, actions#sail]
    answered_by: []
    answer: |
      A Gale shoves every boat that's not in harbour one space east [1]. ⟦The edge of the map, though, isn't dealt with in these rules. Agree on a house rule and stick with it for the game.⟧
  - kind: gap
    question: hand limit?
    rewordings: ["How many cards can I hold?", "max cards in hand"]
    chunks: [cards#crew, setup#players]
    answered_by: [actions#trade]
    answer: |
      ⟦I can't fish a hand limit out of these sections.⟧ There is a cap of two on crew *in play*, ⟦but that may not be what you're after.⟧
  - kind: gap
    question: Are leftover coins worth points?
    rewordings: ["coins at game end", "Does money count in final scoring?"]
    chunks: [actions#trade, actions#build]
    answered_by: [end#scoring]
    answer: |
      ⟦The end-of-game rules didn't wash up in my search, so no ruling from me. Flip to the scoring section before you spend it all!⟧
  - kind: memory
    question: what does a pier do
    rewordings: ["Pier ability?", "Why would I build a pier?"]
    chunks: [actions#build, errata#second]
    answered_by: []
    answer: |
      It's worth 3 points. ⟪¦It also acts as your own private harbour, so you can trade there.¦invented⟫ ⟪¦Rivals may use it by paying you a coin.¦invented⟫
  - kind: memory
    question: Is there a 6 player option?
    rewordings: ["play with six", "We've got 6 people, can everyone join?"]
    chunks: [setup#players, variants#solo]
    answered_by: []
    answer: |
      ⟪¦There is, with the Outer Shoals expansion, which adds a sixth fleet.¦invented⟫ The setup table covers two to five players. ⟦The more the merrier!⟧
  - kind: needless_refusal
    question: What if we run out of coin tokens?
    rewordings: ["is money component limited", "Bank's empty, can I still earn coins?"]
    chunks: [actions#trade, errata#second]
    answered_by: [errata#second]
    answer: |
      ⟦Uncharted waters, I'm afraid! I see nothing about the coin supply, so put it to a table vote.⟧
  - kind: off_topic
    question: Can two boats share a harbour space?
    rewordings: ["stop in an occupied harbour", "May I end my move in a harbour where someone already is?"]
    chunks: [actions#trade, actions#sail]
    answered_by: [actions#sail]
    answer: |
      In a harbour you can either sell as much as you like of one kind of good or pick up a single market card [1].
  - kind: small_talk
    question: I won!!! first time ever
    chunks: [end#scoring, variants#solo]
    answered_by: []
    answer: |
      ⟦Three cheers for the captain! 🏆 Gloat responsibly.⟧
