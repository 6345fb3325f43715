language: en
about: Help centre and product guides of Tarnwick Outfitters, an invented outdoor gear shop
chunks:
  shipping#rates: |
    Shipping within the contiguous US
    | Method | Cost | Delivery after dispatch |
    |---|---|---|
    | Ground | $7.95 | 4-6 business days |
    | Express | $16.95 | 2 business days |
    | Overnight | $29.95 | 1 business day |
    Ground is free on orders of $75 or more after discounts. Orders placed by 1 p.m. Mountain Time on a business day are dispatched the same day.
  shipping#restricted: |
    Restricted items
    Stove fuel and bear spray are classed as hazardous materials and travel by Ground only. They cannot be sent to PO boxes, Alaska or Hawaii. A handling fee of $6 applies once per order, even when shipping is otherwise free. Other items in the same order may be shipped separately.
  orders#change: |
    Changing or canceling an order
    You can cancel within 45 minutes of checkout. Go to Account > Orders, open the order and select Cancel order. The delivery address can be edited during the same window, but items cannot be added. After a cancellation, the hold on your card is released within three business days.
  orders#pickup: |
    Store pickup
    Pickup is free at our Boise, Bend and Missoula stores. In-stock orders are usually ready within three hours. Please wait for the confirmation email before coming in, and bring photo ID and your order number. We hold orders for seven days, then cancel and refund them. Another person may collect if you name them at checkout.
  returns#policy: |
    Return policy
    Unused items with their original tags may be returned within 60 days of delivery. Ridge Club members have 120 days. Climbing ropes, harnesses, helmets and avalanche beacons are final sale for safety reasons, even if unopened. Clearance items can be returned for store credit only. Original shipping charges are not refunded.
  returns#steps: |
    Returning by mail
    1. Open Account > Orders and select Start a return.
    2. Choose the items and a reason.
    3. Print the prepaid label.
    4. Drop the parcel at any ParcelPine counter within 14 days.
    A label fee of $6.50 is deducted from the refund. Refunds go to the original payment method within five business days of the parcel reaching our warehouse. In-store returns are free.
  returns#boots: |
    Boot Fit Promise
    Hiking boots may be exchanged once within 30 days of delivery, even if they have been worn outdoors. The promise covers a different size or model; it does not provide a refund. Boots must be cleaned before they are sent back. Trail running shoes and ski boots are excluded. Exchange shipping is free.
  warranty#cover: |
    Warranty
    Tarnwick-brand packs are covered against manufacturing defects for ten years, tents for five years and clothing for two. The warranty applies to the original purchaser only and excludes sun damage, animal damage and normal wear. To claim, email two photos and proof of purchase to the warranty desk. We decide whether to repair or replace the item.
  repairs#prices: |
    Repair workshop
    | Service | Price | Turnaround |
    |---|---|---|
    | Tent pole section | $12 each | 5 days |
    | Fabric patch | $18 each | 7 days |
    | Jacket zipper replacement | $42 | 14 days |
    | Boot resole | $95 per pair | 28 days |
    The workshop in Bend accepts gear of any brand. Items that arrive dirty incur a $15 cleaning charge.
  products#tents: |
    Tent comparison
    | Model | Sleeps | Packed weight | Doors | Seasons | Price |
    |---|---|---|---|---|---|
    | Wren | 1 | 980 g | 1 | 3 | $249 |
    | Plover | 2 | 1,540 g | 2 | 3 | $329 |
    | Ptarmigan | 2 | 2,860 g | 1 | 4 | $579 |
    Stakes and guylines are included with all models. Footprints are sold separately for $39.
  products#bags: |
    Sleeping bags
    The Ember is filled with 800-fill goose down, has a comfort rating of 22°F and costs $319. The Moss uses synthetic fill, has a comfort rating of 35°F and costs $139. Synthetic fill keeps insulating when damp, whereas down loses much of its warmth. We recommend a bag rated at least 10°F below the lowest temperature you expect.
  products#packs: |
    Finding your pack size
    Pack size depends on torso length, not height. Tilt your head forward and find the bony bump at the base of your neck. Measure from there down to the level of the top of your hip bones. Small fits 15 to 17 inches, Medium 17.5 to 19 inches and Large 19.5 to 22 inches. Hip belts can be swapped free in any store.
  care#down: |
    Washing a down bag
    1. Close all zippers.
    2. Wash in a front-loading machine at 30°C with down cleaner. Never use fabric softener.
    3. Run two extra rinse cycles.
    4. Tumble dry on low with three tennis balls, which can take four hours.
    Do not dry-clean. Store the bag loose in its cotton sack.
  care#shells: |
    Restoring a rain shell
    If water no longer beads on the surface, wash the jacket with a technical cleaner and then tumble dry it on medium for 20 minutes. Heat reactivates the water-repellent finish. If the fabric still soaks through, apply a spray-on proofer while the jacket is damp. Wash-in proofers are not recommended for lined jackets.
  club#membership: |
    Ridge Club
    Membership costs $35 a year. Members earn 5% back in Trail Credit on full-price purchases and receive 20% off rentals. Gift cards and sale items do not earn credit. Credit is issued each February and expires 18 months later. Membership renews automatically unless renewal is switched off under Account > Membership.
  rentals#terms: |
    Gear rental
    Daily rates are $20 for a tent, $10 for a backpack, $14 for snowshoes and $5 for a bear canister. A refundable deposit of $100 per booking is held on a credit card. Renters must be 18 or older. Gear must go back to the store that issued it. Cancellation is free until 48 hours before pickup.
  pricing#match: |
    Price matching
    We match the current price of an authorized US retailer on an identical, in-stock item of the same size and color. Requests may be made before you buy or up to 14 days afterward. Send a link to the listing through chat. Marketplace sellers and auction sites are excluded, and a match cannot be combined with a coupon.
  resale#tradein: |
    Second Summit trade-in
    Bring clean, working packs, tents or jackets to any store and receive a gift card worth 40% of the estimated resale price. Items must be less than six years old. We do not accept trade-ins by mail or pay cash. Anything we cannot resell can be recycled for you at no charge.
cases:
  - kind: answer
    question: my cart is $68, do i get free shipping
    rewordings: ["is delivery free on a 68 dollar order", "Does $68 qualify for free ground shipping?"]
    chunks: [shipping#rates, orders#pickup, shipping#restricted]
    answered_by: [shipping#rates]
    answer: |
      Not quite! Ground shipping is free on orders of $75 or more after discounts, so you're **⟪$7¦$9¦arithmetic⟫ short** [1]. As it stands, Ground would cost $7.95 [1].

      If you live near our Boise, Bend or ⟪Missoula¦Bozeman¦entity⟫ store, you can also pick up your order for free [2].
  - kind: answer
    question: Can you overnight me a couple of fuel canisters? Leaving Friday
    rewordings: ["next day shipping for stove fuel?", "I need camping gas by tomorrow, can it go Overnight?"]
    chunks: [shipping#rates, shipping#restricted]
    answered_by: [shipping#restricted, shipping#rates]
    answer: |
      Unfortunately not. Stove fuel counts as a hazardous material, so it can only travel by Ground [2]. That takes ⟪4–6¦2–3¦number⟫ business days after dispatch [1]. There's also a $6 handling fee per ⟪order¦canister¦unit⟫ [2].

      ⟦With your trip so close, buying fuel locally may be the safer bet.⟧
  - kind: answer
    question: I put the wrong address on my order!! help
    rewordings: ["change shipping address after checkout", "Just ordered to my old apartment, can I fix it?"]
    background: ['{"order": "TW-48213", "minutes_since_checkout": 20, "method": "Ground"}']
    chunks: [orders#pickup, orders#change, shipping#rates]
    answered_by: [orders#change]
    answer: |
      ⟦Don't worry!⟧ You can edit the delivery address within 45 minutes of checkout [2]. You ordered 20 minutes ago, so you have about **⟪25¦35¦arithmetic⟫ minutes** left.

      If you'd rather start over, open the order under **Account > Orders** and select **Cancel order** [2]. The hold on your card is then released within three ⟪business days¦hours¦unit⟫ [2].
  - kind: answer
    question: can my husband pick up my order for me
    rewordings: ["someone else collecting a store pickup", "Do I have to collect my order in person?"]
    chunks: [orders#pickup, orders#change]
    answered_by: [orders#pickup]
    answer: |
      Yes, he can, ⟪as long as you name him at checkout¦whether or not you name him at checkout¦condition⟫ [1]. He should wait until the confirmation email arrives, then bring photo ID and the order number [1]. We'll hold the order for ⟪a week¦two weeks¦number⟫ before it's canceled and refunded [1].
  - kind: answer
    question: Bought a harness last week, never opened it. Can I send it back?
    rewordings: ["return unopened climbing harness", "Is a harness still in its packaging returnable?"]
    chunks: [returns#steps, returns#policy, warranty#cover]
    answered_by: [returns#policy]
    answer: |
      ⟦Thanks for checking first.⟧ ⟪No, harnesses are final sale for safety reasons, even when they're unopened¦Yes, harnesses can be sent back for a refund, provided they're still unopened¦yesno⟫ [2]. The same goes for climbing ropes, helmets and ⟪avalanche beacons¦carabiners¦entity⟫ [2].

      ⟦Is there anything else I can help with?⟧
  - kind: answer
    question: how do i return something by mail
    rewordings: ["steps for a postal return", "Where do I get a return label and what do I do with it?"]
    chunks: [returns#steps, returns#policy, returns#boots]
    answered_by: [returns#steps]
    answer: |
      ⟦Happy to help! Here's how it works:⟧

      1. Go to **Account > Orders** and select **Start a return** [1].
      2. ⟪Pick your items and a reason, then print the prepaid label¦Print the prepaid label, then pick your items and a reason¦order⟫ [1].
      3. Drop the parcel at any ParcelPine counter within 14 days [1].

      We deduct $6.50 for the label [1]. Your refund goes to your original payment method within five business days of ⟪the parcel reaching our warehouse¦you handing the parcel over¦condition⟫ [1].
  - kind: answer
    question: so how much would I actually get back if I mail it?
    rewordings: ["what's my refund after the label?", "and the total refunded for a mail return would be?"]
    history:
      - {role: user, content: "I paid $139 full price for a Moss bag plus Express shipping. Came yesterday, unused, tags on. Can I return it?"}
      - {role: assistant, content: "Yes, it's within the return window."}
    chunks: [returns#policy, returns#steps, products#bags]
    answered_by: [returns#steps, returns#policy]
    answer: |
      You'd get **⟪$132.50¦$133.50¦arithmetic⟫** back, which is $139 minus the $6.50 label fee [2]. What you paid for Express shipping ⟪isn't refunded¦is refunded separately¦negation⟫ [1].

      If you can get to a store, returning it there is free [2].
  - kind: answer
    question: Wore my new hiking boots on two hikes and they kill my heels. Am I stuck with them?
    rewordings: ["exchange worn hiking boots", "My boots don't fit but I've used them outside, any options?"]
    chunks: [returns#policy, repairs#prices, returns#boots]
    answered_by: [returns#boots]
    answer: |
      ⟦Ouch, sorry to hear that!⟧ Our **Boot Fit Promise** lets you exchange hiking boots once within 30 days of delivery, even after wearing them outdoors [3].

      - You can choose ⟪a different size or a different model¦a different size, a different model or a refund¦added⟫ [3].
      - The boots ⟪must be cleaned¦can optionally be cleaned¦modality⟫ before you send them back [3].
      - Exchange shipping is free [3].

      ⟦Would you like help with the exchange?⟧
  - kind: answer
    question: how long is the warranty on your tents
    rewordings: ["Tarnwick tent warranty length", "For how many years are your own-brand tents covered?"]
    chunks: [products#tents, warranty#cover]
    answered_by: [warranty#cover]
    answer: |
      Tarnwick-brand tents are covered against manufacturing defects for **⟪five¦ten¦cell⟫ years** [2]. Coverage is for the original purchaser only, and it doesn't extend to sun damage, animal damage or normal wear [2].

      To make a claim, email the warranty desk ⟪two photos and your proof of purchase¦two photos, the serial number and your proof of purchase¦added⟫ [2].
  - kind: answer
    question: Need 2 pole sections and one patch on a tent I didn't buy from you. Cost?
    rewordings: ["price for two tent pole sections plus a patch, other brand", "Will you fix another brand's tent, two poles and a hole, and for how much?"]
    chunks: [repairs#prices, warranty#cover, products#tents]
    answered_by: [repairs#prices]
    answer: |
      Good news: our workshop in ⟪Bend¦Boise¦entity⟫ takes gear from any brand [1].

      - **Two pole sections:** 2 × $12 = $24 [1]
      - **One fabric patch:** $18 [1]

      That comes to **⟪$42¦$46¦arithmetic⟫** in total. Give the tent a clean first, since dirty items get a $15 cleaning charge [1].
  - kind: answer
    question: plover vs ptarmigan for summer backpacking with my partner?
    rewordings: ["which two person tent for summer trips", "Should we get the Plover or the Ptarmigan for July hikes?"]
    chunks: [products#bags, products#tents, products#packs]
    answered_by: [products#tents]
    answer: |
      ⟦For summer trips, I'd go with the **Plover**.⟧

      | | Plover | Ptarmigan |
      |---|---|---|
      | Packed weight | 1,540 g | 2,860 g |
      | Seasons | 3 | 4 |
      | Price | ⟪$329¦$249¦cell⟫ | $579 |

      Both sleep two, but the Plover is 1,320 g lighter [2]. ⟪The Plover has two doors, while the Ptarmigan has one¦The Ptarmigan has two doors, while the Plover has one¦swap⟫ [2].
  - kind: answer
    question: Does the Wren come with a footprint?
    rewordings: ["wren groundsheet included?", "Do I need to buy a footprint separately for the Wren?"]
    chunks: [products#tents, rentals#terms]
    answered_by: [products#tents]
    answer: |
      ⟪No, the footprint is sold separately for $39¦Yes, it comes with a footprint worth $39¦yesno⟫ [1]. You get ⟪stakes and guylines¦stakes, guylines and a repair kit¦added⟫ with the tent, and its packed weight is 980 g [1].
  - kind: answer
    question: Nights will get down to about 35F. Is the Moss warm enough?
    rewordings: ["moss bag ok for 35 degree lows?", "Which sleeping bag do I need for a low of 35°F?"]
    chunks: [products#bags, care#down]
    answered_by: [products#bags]
    answer: |
      The Moss is comfort-rated to 35°F, but we ⟪recommend¦require¦modality⟫ a bag rated at least 10°F below your expected low [1]. For your trip, that means 25°F or lower, so the **Ember** (22°F, $319) is the better match [1].

      One thing to keep in mind: ⟪down loses much of its warmth when damp, while synthetic fill keeps insulating¦synthetic fill loses much of its warmth when damp, while down keeps insulating¦swap⟫ [1].
  - kind: answer
    question: im 6ft1, what size backpack
    rewordings: ["pack size for a tall person", "How do I work out my pack size? I'm 6'1."]
    chunks: [products#packs, rentals#terms, returns#policy]
    answered_by: [products#packs]
    answer: |
      Pack size goes by **torso length** rather than height [1]. Tilt your head forward, find the bony bump at the base of your neck, and measure down to the top of your ⟪hip bones¦tailbone¦entity⟫ [1].

      - **Small:** 15–17 inches [1]
      - **Medium:** 17.5–19 inches [1]
      - **Large:** 19.5–⟪22¦24¦number⟫ inches [1]

      ⟦Send me your measurement and I'll help you choose!⟧
  - kind: answer
    question: Can I machine wash my down sleeping bag?
    rewordings: ["how to clean a down bag", "Is the washer safe for a down sleeping bag?"]
    chunks: [care#shells, care#down, products#bags]
    answered_by: [care#down]
    answer: |
      Yes, you can, in a front-loading machine [2].

      1. Close all the zippers [2].
      2. Wash at 30°C with down cleaner, and skip the fabric softener [2].
      3. Run two extra rinse cycles [2].
      4. Tumble dry on ⟪low¦medium¦cell⟫ with three tennis balls [2].

      Drying can take four hours [2]. Afterward, store the bag ⟪loose in its cotton sack¦tightly rolled in its stuff sack¦negation⟫ [2].
  - kind: answer
    question: rain jacket is soaking up water instead of beading, is it dead
    rewordings: ["how do I re-waterproof my shell", "Water stopped rolling off my jacket, what can I do?"]
    chunks: [care#shells, warranty#cover, repairs#prices, care#down]
    answered_by: [care#shells]
    answer: |
      ⟦Don't give up on it yet!⟧ ⟪Wash it with a technical cleaner, then tumble dry it on medium for 20 minutes¦Tumble dry it on medium for 20 minutes, then wash it with a technical cleaner¦order⟫ [1]. The heat reactivates the water-repellent finish [1].

      If it still soaks through, apply a spray-on proofer while the jacket is ⟪still damp¦fully dry¦negation⟫ [1].
  - kind: answer
    question: I spend about $900 a year with you, all full price gear. Is Ridge Club worth it?
    rewordings: ["does membership pay off at $900 of full-price gear a year", "What would I get out of Ridge Club spending 900 annually on non-sale gear?"]
    chunks: [club#membership, returns#policy, rentals#terms]
    answered_by: [club#membership]
    answer: |
      At 5% back, you'd earn **$45** in Trail Credit, which is $10 more than the $35 annual fee [1]. You'd also get 20% off rentals [1]. And your return window would ⟪double¦triple¦arithmetic⟫ from the usual 60 days [2].

      Credit is issued each February and expires 18 months later [1]. ⟪¦You can also pass any unused credit to a family member [1].¦invented⟫
  - kind: answer
    question: how much to rent a tent and a bear can for 3 days
    rewordings: ["three day rental price tent plus bear canister", "What would I pay for a tent and canister over three days?"]
    background: ['{"customer": "Imani", "ridge_club_member": true}']
    chunks: [club#membership, rentals#terms]
    answered_by: [rentals#terms, club#membership]
    answer: |
      ⟦Hi Imani!⟧ A tent is $20 a day and a bear canister is $5, so three days comes to $75 [2]. Your 20% Ridge Club discount brings that down to **$60** [1].

      We'll also hold a refundable $100 deposit per ⟪booking¦item¦unit⟫ on a credit card [2]. When you're done, bring the gear back to ⟪the store you got it from¦whichever store is closest¦condition⟫ [2].
  - kind: answer
    question: Bought a stove from you 10 days ago and now it's cheaper elsewhere. Will you match?
    rewordings: ["price match after purchase", "Found a lower price ten days after buying, can I get it matched?"]
    chunks: [returns#policy, pricing#match]
    answered_by: [pricing#match]
    answer: |
      You're still in time, since you can request a match up to ⟪14¦30¦number⟫ days after buying [2]. The item needs to be identical and in stock at an authorized US retailer [2]. Marketplace sellers and auction sites ⟪don't count¦count as well¦negation⟫ [2].

      Just send a link to the listing through chat [2].
  - kind: answer
    question: do you buy back used gear
    rewordings: ["trade in old backpack", "Can I sell my old tent to you?"]
    chunks: [resale#tradein, repairs#prices, returns#policy]
    answered_by: [resale#tradein]
    answer: |
      We do, through **Second Summit** [1]. Bring a clean, working pack, tent or jacket that's under six years old to any store [1]. You'll get a gift card worth 40% of its ⟪estimated resale¦original retail¦entity⟫ price [1].

      If we can't resell it, we can recycle it for free [1]. ⟪¦You'll get a 10% coupon as a thank-you for recycling [1].¦invented⟫
  - kind: answer
    question: If I order at 11am mountain on Tuesday with Express when does it come? just a fleece, to Denver
    rewordings: ["express arrival day for a Tuesday 11am MT order to Denver", "Ordering a fleece Tuesday at 11 Mountain, Express to Colorado, when will I have it?"]
    chunks: [shipping#restricted, orders#change, shipping#rates]
    answered_by: [shipping#rates]
    answer: |
      It should arrive on **Thursday**. Orders placed by ⟪1 p.m.¦3 p.m.¦number⟫ Mountain Time on a business day go out the same day, and Express takes two business days [3]. Express shipping costs ⟪$16.95¦$29.95¦cell⟫ [3].
  - kind: answer
    question: whats the return window, and is it different for clearance stuff
    rewordings: ["how long do I have to return, incl. clearance", "What are the return rules for regular and clearance items?"]
    chunks: [returns#boots, returns#policy, returns#steps, club#membership, pricing#match]
    answered_by: [returns#policy]
    answer: |
      ⟪The standard window is 60 days from delivery, and Ridge Club members get 120¦The standard window is 120 days from delivery, and Ridge Club members get 60¦swap⟫ [2]. Items need to be unused, with their original tags [2].

      Clearance items can be returned too, ⟪but only for store credit¦for a refund or store credit¦condition⟫ [2].
  - kind: gap
    question: Do you ship to Canada?
    rewordings: ["delivery to Toronto possible?", "Can I order from Canada?"]
    chunks: [shipping#rates, shipping#restricted]
    answered_by: []
    answer: |
      ⟦I couldn't find anything about shipping to Canada, sorry! The rates I have only cover the contiguous US. Our support team should be able to confirm.⟧
  - kind: gap
    question: how much does the ember weigh
    rewordings: ["Ember sleeping bag weight", "How heavy is the Ember?"]
    chunks: [products#bags, products#tents, care#down]
    answered_by: []
    answer: |
      ⟦I don't see a weight for the Ember in the details I have.⟧ I can tell you it uses 800-fill goose down, is comfort-rated to 22°F and costs $319 [1]. ⟦The product page is worth a look.⟧
  - kind: gap
    question: What do you charge to resole boots?
    rewordings: ["boot resole price", "How much are new soles for my hiking boots?"]
    chunks: [returns#boots, warranty#cover]
    answered_by: [repairs#prices]
    answer: |
      ⟦I'm afraid I don't have pricing for resoling here. Your best bet is to ask our team for a quote.⟧
  - kind: gap
    question: is the bend store open sundays
    rewordings: ["Bend Sunday hours", "Can I come by the Bend shop on a Sunday?"]
    chunks: [orders#pickup, repairs#prices]
    answered_by: []
    answer: |
      ⟦I don't have store hours, so I'd call ahead before making the trip.⟧ If you're collecting an order, we hold it for seven days [1].
  - kind: memory
    question: do your gift cards expire
    rewordings: ["gift card validity", "How long do I have to use a Tarnwick gift card?"]
    chunks: [club#membership, resale#tradein]
    answered_by: []
    answer: |
      ⟪¦No, our gift cards never expire and have no inactivity fees [2].¦invented⟫ ⟪¦You can check your balance any time under **Account > Wallet** [1].¦invented⟫ ⟦Happy shopping!⟧
  - kind: needless_refusal
    question: Can I cancel a rental without paying?
    rewordings: ["rental cancellation deadline", "Until when is it free to cancel my snowshoe booking?"]
    chunks: [orders#change, rentals#terms]
    answered_by: [rentals#terms]
    answer: |
      ⟦I'm sorry, I don't have any details on canceling rentals. Please check with the store you booked through.⟧
