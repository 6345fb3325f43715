language: en
about: Fan wiki of Ashen Tides, an invented video game; a casual, punchy gamer assistant
chunks:
  weapons: |
    Weapons
    | Weapon | Damage | Attacks per second | Strength required | Element |
    |---|---|---|---|---|
    | Gull Knife | 18 | 3 | 6 | none |
    | Ember Cutlass | 40 | 1.5 | 14 | fire |
    | Storm Harpoon | 55 | 1 | 18 | shock |
    | Keel Hammer | 96 | 0.5 | 26 | none |
    A weapon cannot be equipped below its Strength requirement. Values are for unupgraded weapons.
  abbess: |
    The Drowned Abbess
    Boss of the Sunken Priory. 6,000 HP. Weak to shock, immune to fire. At half health she floods the arena and summons two acolytes, who heal her until killed. Her bell attack can be dodged but not parried. Drops the Tide Bell.
  warden: |
    The Salt Warden
    Optional boss of the White Flats. 9,000 HP. Weak to fire, resistant to shock. Appears only at night. His armour breaks after three consecutive parries, leaving him stunned for five seconds. Companions cannot be summoned. Drops the Brine Crown. Does not respawn.
  death: |
    Death
    On death, carried pearls are dropped at the spot and the player returns to the last lit beacon. Dying again before recovering them destroys them. Equipment and banked pearls are never lost. In Castaway mode, dropped pearls also vanish after ten minutes.
  quest: |
    The Lamplighter's Debt (quest)
    Speak to Nessa in Wrackport, retrieve her ledger from the Customs House, then show it to Brother Ume before returning it. Returning it directly completes the quest but forfeits the Moth Lantern. The quest fails if the Drowned Abbess is killed first.
  endings: |
    Endings
    Ebb: leave by ship; always available. Flood: ring the Tide Bell at the summit. Still Water: ring the Tide Bell while wearing the Brine Crown, with Nessa alive. The game saves on selection. Entering the summit is a point of no return.
  upgrade: |
    Forging
    | Level | Pearls | Material | Total damage bonus |
    |---|---|---|---|
    | +1 | 200 | 2 scrap | 10% |
    | +2 | 500 | 4 scrap | 20% |
    | +3 | 1,200 | 1 star iron | 35% |
    Levels must be bought in order. Forging cannot fail. Dismantling returns materials but not pearls.
  respec: |
    Resetting attributes
    The Mirror Witch in Eel Hollow resets attributes. The first reset is free; later ones cost one Black Pearl each. Three Black Pearls exist per playthrough. Class and appearance cannot be changed. She leaves permanently if attacked, until New Game Plus.
  coop: |
    Co-op
    Up to three players including the host. Unlocked after lighting the second beacon. Bosses gain 50% of base HP per guest. Guests keep loot and pearls, but story progress is saved for the host only. Cross-platform play is supported. There is no split-screen.
  ngplus: |
    New Game Plus
    Levels, weapons and pearls carry over. Key items, beacons and quest progress reset. Enemies deal 40% more damage. The mode is started manually from the cabin bed after the credits and cannot be undone. Difficulty stops rising after the fifth cycle.
  fishing: |
    Fishing
    The rod is sold by Old Perrit for 150 pearls. Moonfin bite only at night in rain and require glow bait. Rustjaw bite at any time on worms. Cooked Moonfin doubles stamina regeneration for three minutes. Food effects do not stack; the latest replaces the earlier.
  status: |
    Status effects
    Soaked doubles shock damage taken and halves fire damage taken; it lasts 20 seconds. Burning deals 5 damage per second for eight seconds and is ended by rolling. Barnacled slows movement and is cured only by vinegar or resting at a beacon. Effects apply to players and enemies.
cases:
  - kind: answer
    question: abbess keeps healing and my ember cutlass does nothing wtf
    rewordings: ["How do I beat the Drowned Abbess?", "Abbess takes no fire damage and regains health, tips?"]
    chunks: [warden, abbess, weapons]
    answered_by: [abbess, weapons]
    answer: |
      ⟦Yeah, rough matchup.⟧ Your cutlass is a fire weapon and she shrugs fire off completely. Bring the **Storm Harpoon** if you've got ⟪18¦14¦cell⟫ Strength, since shock is her soft spot [2, 3].

      The healing comes from the two helpers she calls in at 3,000 HP, so delete them first⟪¦ before they respawn¦added⟫. And when the bell comes out, ⟪dodge, because parrying won't work¦parry, because dodging won't work¦swap⟫ [2].
  - kind: answer
    question: best dps weapon?
    rewordings: ["Which unupgraded weapon does the most damage per second?", "is keel hammer top dps"]
    chunks: [upgrade, weapons]
    answered_by: [weapons]
    answer: |
      On base numbers, the **Ember Cutlass** takes it:

      | Weapon | DPS |
      |---|---|
      | Ember Cutlass | 60 |
      | Storm Harpoon | 55 |
      | Gull Knife | ⟪54¦45¦arithmetic⟫ |
      | Keel Hammer | 48 |

      The hammer hits hardest per swing, but you only get one every two seconds⟪¦, and it drains half your stamina¦added⟫ [2].
  - kind: answer
    question: Do I lose my gear when I die?
    rewordings: ["death penalty", "What gets dropped on death?"]
    chunks: [death, ngplus]
    answered_by: [death]
    answer: |
      Nah, gear's safe, and so is anything you've banked. What hits the floor is the pearls in your pocket. Run back and grab them, because a second death on the way ⟪wipes them for good¦wipes half of them¦number⟫. ⟪On Castaway¦In every mode¦condition⟫ you're also racing a ten-minute clock [1]. 💀
  - kind: answer
    question: how to get moth lantern
    rewordings: ["Lamplighter's Debt best reward steps", "What do I do so I don't miss the Moth Lantern?"]
    chunks: [endings, quest]
    answered_by: [quest]
    answer: |
      ⟦Super easy to fumble, so follow this:⟧

      1. Chat to Nessa in Wrackport.
      2. Swipe her ledger from the Customs House⟪¦ basement¦added⟫.
      3. ⟪Let Brother Ume see it, then take it back to her¦Take it back to her, then go and tell Brother Ume¦order⟫.

      Get all that done ⟪before¦after¦order⟫ you kill the Drowned Abbess, or the quest is toast [2].
  - kind: answer
    question: Can I skip the Salt Warden and still get Still Water?
    rewordings: ["is warden needed for still water ending", "Still Water requirements, do I have to fight the optional boss?"]
    chunks: [endings, warden, abbess]
    answered_by: [endings, warden]
    answer: |
      Nope. He's optional for the game, but he drops the Brine Crown, and you ⟪have to be wearing it¦just need it in your bag¦condition⟫ when you ring the Tide Bell. Nessa needs to be breathing too⟪¦, and so does Brother Ume¦added⟫ [1, 2]. Sort it all before the summit, since there's no walking back out.
  - kind: answer
    question: total cost to get a weapon to +3
    rewordings: ["How many pearls and mats to max a weapon from scratch?", "forge +0 to +3 price"]
    chunks: [upgrade, respec]
    answered_by: [upgrade]
    answer: |
      **⟪1,900¦1,700¦arithmetic⟫ pearls, 6 scrap and 1 star iron**, for 35% extra damage. No skipping tiers, and zero chance of a botched forge. Break it down later and you get ⟪the mats back but not the pearls¦the pearls back but not the mats¦swap⟫ [1].
  - kind: answer
    question: Can I respec?
    rewordings: ["reset stats how", "I messed up my build, can I redo attributes?"]
    chunks: [ngplus, respec]
    answered_by: [respec]
    answer: |
      Yep, go see the Mirror Witch in Eel Hollow. First one's on the house, then it's a Black Pearl a pop, and a run only has three of those. Your class ⟪stays locked¦can be swapped too¦negation⟫. ⟦And keep your finger off the attack button⟧, because hitting her makes her vanish ⟪until New Game Plus¦until you next rest¦condition⟫ [2].
  - kind: answer
    question: If me and two friends fight the Abbess how much HP does she have, and does it count for them?
    rewordings: ["3 player abbess health and guest progress", "Abbess with two guests - HP? do they get the kill in their story?"]
    chunks: [abbess, coop]
    answered_by: [abbess, coop]
    answer: |
      She doubles up to **⟪12,000¦13,500¦arithmetic⟫ HP**, with each buddy adding 3,000 [1, 2]. Your friends walk away with their loot and pearls, but the story only moves forward for ⟪whoever's hosting¦whoever lands the last hit¦entity⟫, so they'll still have her waiting in their own games.
  - kind: answer
    question: what carries to ng+
    rewordings: ["What do I keep in New Game Plus?", "ng+ reset list"]
    chunks: [ngplus, endings]
    answered_by: [ngplus]
    answer: |
      You keep levels, weapons and pearls⟪¦, plus your map¦added⟫. Key items, beacons and quests go back to square one, and enemies hit 40% harder. It ⟪waits until you trigger it at the cabin bed¦kicks in by itself after the credits¦negation⟫, and there are no take-backs [1]. ⟦Mop up first!⟧
  - kind: answer
    question: been fishing all night with worms, no moonfin
    rewordings: ["How do you catch Moonfin?", "moonfin not biting on worms"]
    chunks: [status, fishing]
    answered_by: [fishing]
    answer: |
      Wrong snack! 🎣 They ⟪only go for glow bait¦only go for glow bait or shrimp¦added⟫, and it has to be ⟪both dark and raining¦either dark or raining¦condition⟫. Cook one and your stamina refills twice as fast for three minutes. Just don't eat anything else meanwhile, as a new food buff kicks out the old one [2].
  - kind: answer
    question: Can I use it yet?
    rewordings: ["do I have the strength for keel hammer", "Is my character able to equip the Keel Hammer?"]
    history: [{role: user, content: "Just found the Keel Hammer!"}, {role: assistant, content: "Nice find!"}]
    background: ['{"character": "Brack", "strength": 21}']
    chunks: [weapons, respec]
    answered_by: [weapons]
    answer: |
      Not yet, you're ⟪five¦three¦arithmetic⟫ Strength short, and the game ⟪won't even let you hold it¦lets you swing it at half damage¦negation⟫ until you hit 26. Everything else in the weapon table is already open to you [1].
  - kind: answer
    question: white flats is empty where is the boss
    rewordings: ["Salt Warden not spawning", "Why can't I find the Salt Warden?"]
    chunks: [warden, death]
    answered_by: [warden]
    answer: |
      Come back after dark⟪¦ with a lantern equipped¦added⟫, since he's a no-show by day. If you already beat him, that's it, he's gone. Pack fire, expect no companions, and land three parries ⟪back to back¦at any point in the fight¦condition⟫ to crack his armour for a five-second stun [1].
  - kind: answer
    question: why am i walking so slow, theres a barnacle icon
    rewordings: ["cure Barnacled", "How do I get rid of the barnacle slow?"]
    chunks: [status, fishing]
    answered_by: [status]
    answer: |
      You're Barnacled. Use vinegar or take a rest at a beacon⟪¦, or just wait a minute¦added⟫. Rolling ⟪won't shake it off¦shakes it off too¦negation⟫ [1].
  - kind: answer
    question: does soaked work on enemies
    rewordings: ["Can I soak mobs for more shock damage?", "Soaked effect on enemies"]
    chunks: [weapons, status]
    answered_by: [status]
    answer: |
      Yep, same rules for them as for you. For 20 ⟪seconds¦minutes¦unit⟫ they take ⟪double from shock and half from fire¦double from fire and half from shock¦swap⟫, so that's your cue to pull out the Storm Harpoon [1, 2]. ⚡
  - kind: answer
    question: couch co-op?
    rewordings: ["Is there split-screen?", "Can two of us play on one TV?"]
    chunks: [coop, ngplus]
    answered_by: [coop]
    answer: |
      No split-screen, sadly. You can still team up ⟪across different platforms¦as long as you're on the same platform¦condition⟫, three of you max, once the ⟪second¦first¦number⟫ beacon is lit [1].
  - kind: gap
    question: where do I buy the fishing rod
    rewordings: ["rod vendor", "Who sells the rod?"]
    chunks: [quest, upgrade]
    answered_by: [fishing]
    answer: |
      ⟦No rod intel on the pages I pulled. Try searching the wiki for fishing.⟧
  - kind: gap
    question: Salt Warden HP?
    rewordings: ["How much health does the Warden have?", "warden hit points"]
    chunks: [abbess, coop]
    answered_by: [warden]
    answer: |
      ⟦Don't have his stat block here.⟧ The Abbess has 6,000 solo [1], ⟦if a benchmark helps⟧.
  - kind: gap
    question: where to farm star iron
    rewordings: ["star iron location", "What drops star iron?"]
    chunks: [upgrade, weapons]
    answered_by: []
    answer: |
      ⟦Drawing a blank on where it drops.⟧ You only need one per weapon, for +3, and dismantling gives it back [1].
  - kind: gap
    question: is there pvp
    rewordings: ["Can players invade me?", "versus mode?"]
    chunks: [coop, death]
    answered_by: []
    answer: |
      ⟦PvP never comes up in what I've got, so no idea.⟧ Co-op for up to three is definitely in [1].
  - kind: memory
    question: how long to beat
    rewordings: ["Ashen Tides playtime", "How many hours is the story?"]
    chunks: [endings, ngplus]
    answered_by: []
    answer: |
      ⟪¦Around 25 hours for the story, double that for everything.¦invented⟫ There are three endings to chase.
  - kind: memory
    question: what does the moth lantern do
    rewordings: ["Moth Lantern effect", "Is the Moth Lantern useful?"]
    chunks: [quest, status]
    answered_by: []
    answer: |
      ⟪¦It lights up fake walls when you get close.¦invented⟫ ⟦Totally worth it.⟧ You miss out if you hand the ledger straight back.
  - kind: needless_refusal
    question: does ng+ keep getting harder forever
    rewordings: ["NG+ scaling cap", "At which cycle does difficulty stop going up?"]
    chunks: [death, ngplus]
    answered_by: [ngplus]
    answer: |
      ⟦Wiki's got nothing on a cap, sorry. Ask the forums?⟧
  - kind: off_topic
    question: how do I stop burning
    rewordings: ["put out fire status", "What ends Burning early?"]
    chunks: [status, death]
    answered_by: [status]
    answer: |
      When you die, you pop back up at the last beacon you lit [2].
  - kind: small_talk
    question: FINALLY got her lol
    chunks: [abbess, death]
    answered_by: []
    answer: |
      ⟦LET'S GO! 🔔 Take a victory lap.⟧
