language: en
about: Customer chat of Ladlewick, an invented meal-kit service; a cheerful assistant with short replies
chunks:
  prices: |
    Plans and prices (per serving, shipping not included)
    | Plan | Servings per recipe | 2 recipes a week | 3 recipes a week | 4 or 5 recipes a week |
    |---|---|---|---|---|
    | Duo | 2 | $12.00 | $10.50 | $9.75 |
    | Family | 4 | $9.50 | $8.50 | $8.00 |
    | Crowd | 6 | $8.75 | $7.75 | not offered |
    Standard shipping is $9 per box on every plan.
  cutoff: |
    Changing or skipping a week
    Recipes, box size and delivery address can be edited until 11:59 pm Eastern five days before the delivery date. The same deadline applies to skipping. After it, the payment card is charged and the order can no longer be altered, because ingredients are bought to order. Customers who have made no selection receive three recipes chosen by our chefs, or two if their plan has two. Up to eight consecutive weeks may be skipped at no cost under Deliveries > Calendar.
  cancel: |
    Q: How do I end my subscription?
    A: On the website, open Account > Plan and choose Close plan. The option is not available in the mobile app. There is no cancellation fee and no minimum number of boxes. A box that has already been charged will still be delivered. Unused account credit is forfeited on closure.
  zones: |
    Delivery schedule
    | Zone | Days | Window | Carrier | Evening slot |
    |---|---|---|---|---|
    | Metro | Monday to Saturday | 8 am to 6 pm | Ladlewick vans | 6 pm to 9 pm, $4 extra |
    | Regional | Tuesday to Friday | 8 am to 8 pm | Pellam Express | not offered |
    | Rural | Wednesday, Thursday | 9 am to 9 pm | Torvane Freight | not offered |
  doorstep: |
    No signature is required. If nobody answers, the driver leaves the box at the door or in the safe place named in the delivery notes. The insulated liner and ice packs keep the contents chilled for 12 hours after drop-off, provided the box stays sealed. A tracking link is sent by text on the morning of delivery. We do not ship to PO boxes.
  problems: |
    Something wrong with your box?
    Report it under Help > Report a problem within 72 hours of delivery. A photo is required for damaged or spoiled items, but not for missing ones.
    - Missing or damaged produce, spice or sauce: $4 credit per item
    - Missing or spoiled meat or fish: the full price of that recipe as credit
    - Box more than 24 hours late: full refund to the payment card, including shipping
    Individual ingredients are not re-sent.
  allergens: |
    Allergen statement
    All kits are packed in a single facility that also handles peanuts, tree nuts, wheat, milk, egg, soy, sesame, fish and shellfish. Cross-contact cannot be ruled out for any recipe. Recipes tagged Gluten-Light are written without gluten-containing ingredients, but they are not certified gluten-free and are not suitable for people with celiac disease. Allergens are printed in bold on each recipe card.
  menu: |
    Each week's menu has 28 recipes, of which at least eight are vegetarian and four of those vegan. Menus are published three weeks ahead. Recipes tagged Dash are ready in 20 minutes or less. Chef's Table recipes carry a surcharge of $6 per serving.
  swaps: |
    Q: Can I change the protein?
    A: Yes, on recipes that show the Swap icon. Changing to tofu is free, to shrimp $2.50 per serving and to steak $4 per serving. A swap applies to all servings of the recipe.

    Q: Can you leave out an ingredient?
    A: No. Vegetables, sauces and spices are bagged by recipe and cannot be removed or exchanged.
  storage: |
    Refrigerate everything on arrival except potatoes, onions and bread. Cook fish and shellfish within two days of delivery, poultry and ground meat within four, and steak, pork chops and vegetarian recipes within five. Meat and poultry may be frozen on the day of delivery for up to three months. Seafood has been frozen before and should not be refrozen.
  pantry: |
    What you need at home: cooking oil, salt, black pepper and butter. Everything else, including eggs, is in the box.
  recycling: |
    Packaging guide
    - Cardboard box and paper liner: curbside recycling
    - Ice packs: thaw, empty the gel into the trash (never down the drain), and take the film to a store drop-off
    - Meat and fish wrap: trash
    - Sauce jars: rinse and recycle
    In the Metro zone only, drivers collect clean ice packs left out on the next delivery day.
  referral: |
    Share the Ladle
    A friend who signs up through your personal link gets $40 off their first box. You receive $25 in credit once the friend has paid for a second box. The friend must be a new customer at a different address. Rewards are limited to ten per calendar year, and referral credit expires after 90 days.
  billing: |
    We accept credit and debit cards; prepaid cards are declined. A failed payment is retried once after 24 hours, and that week's box is canceled if it fails again. Only one promo code can be used per order. Invoices are kept under Account > Receipts for 18 months.
  gifts: |
    Gift cards are sold in values of $50, $100 and $150 and are delivered by email on a date the buyer chooses. They never expire and are non-refundable. To redeem one, the recipient must start a plan and put a payment card on file. Any remaining balance is applied to the next box.
  extras: |
    The Larder (add-ons)
    Garlic flatbread, $4. Soup of the week, $7. Two chocolate lava cakes, $8. Breakfast bundle, $14. Add-ons ship only together with a recipe box. An order with $30 or more of add-ons ships free.
  discounts: |
    Students get 15% off recipes for 12 months after verifying a school email address. Teachers, nurses and military personnel get 10% off recipes with no time limit. Neither discount applies to shipping or add-ons.
  misc: |
    Good to know
    The Care team answers live chat daily from 7 am to 10 pm Eastern, and the phone on weekdays from 9 am to 5 pm. Lost recipe cards can be downloaded as PDFs from the Cookbook tab. Our salmon is farmed in Norway. There are no deliveries on Thanksgiving or Christmas Day; affected boxes arrive one day earlier.
cases:
  - kind: answer
    question: What's the weekly total for the Family plan with three recipes?
    rewordings: ["family plan 3 recipes cost incl shipping", "How much would I pay per box for three dinners for four people?"]
    chunks: [prices, menu]
    answered_by: [prices]
    answer: |
      That comes to **⟪$111¦$121¦arithmetic⟫** a week: 12 servings at $8.50, plus ⟪$9 shipping¦$9 shipping, which is waived on your first box¦added⟫. ⟦Shall I price up another size for comparison?⟧
  - kind: answer
    question: Do I have to be home for the delivery?
    rewordings: ["what if I'm at work when the box comes", "Does someone need to be there to take the box?"]
    chunks: [zones, doorstep]
    answered_by: [doorstep]
    answer: |
      ⟪Nope, there's nothing to sign¦Yes, someone has to sign for it¦yesno⟫! 📦 Left unopened, your food stays cold for ⟪12¦36¦number⟫ hours after it's dropped off.
  - kind: answer
    question: can I cancel in the app
    rewordings: ["Is it possible to close my plan from the mobile app?", "trying to quit on the phone app, where's the button"]
    chunks: [cutoff, cancel, billing]
    answered_by: [cancel]
    answer: |
      Not in the app, I'm afraid. Hop onto the website and go to ⟪Account > Plan¦Deliveries > Calendar¦entity⟫, then pick **Close plan**. Any credit you haven't spent ⟪is lost¦goes back to your card¦negation⟫ when you do.
  - kind: answer
    question: My daughter has celiac disease. Are the Gluten-Light meals OK for her?
    rewordings: ["gluten-light safe for celiacs?", "Can I serve your Gluten-Light recipes to a child with celiac?"]
    chunks: [allergens, menu]
    answered_by: [allergens]
    answer: |
      ⟦I'm glad you checked first.⟧ ⟪No, they aren't suitable for her¦Yes, they're suitable for her¦yesno⟫. The recipes leave out ingredients with gluten, but they have no gluten-free certification and are packed ⟪in a facility that handles wheat¦in a separate wheat-free facility¦negation⟫.
  - kind: answer
    question: What do I need to have in my own kitchen?
    rewordings: ["staples not included in box", "Which ingredients do I supply myself?"]
    chunks: [pantry]
    answered_by: [pantry]
    answer: |
      Just oil, salt, pepper and ⟪butter¦flour¦entity⟫. We pack the rest, ⟪even the eggs¦apart from eggs¦negation⟫!
  - kind: answer
    question: My box came this morning with no cilantro and the chicken smells off. What now?
    rewordings: ["today's box has spoiled chicken and is missing the cilantro", "What do I get for a missing herb and bad chicken in the delivery I just opened?"]
    chunks: [storage, problems, misc]
    answered_by: [problems]
    answer: |
      ⟦Oh no, I'm so sorry! Please don't cook that chicken.⟧ Here's what you can claim:

      - **Chicken:** ⟪the whole price of that recipe¦the whole price of the box¦entity⟫ back as credit. We'll need a photo.
      - **Cilantro:** a $4 credit, no photo needed.

      Send both in through Help > Report a problem within ⟪three days¦seven days¦number⟫ of the delivery. We don't ship replacements for single ingredients. ⟦Want a hand wording the report?⟧
  - kind: answer
    question: How does referring a friend work?
    rewordings: ["refer a friend rewards and rules", "What's in it for me and my friend if they sign up with my link?"]
    chunks: [referral, gifts]
    answered_by: [referral]
    answer: |
      ⟦Ooh, we love a matchmaker!⟧ Send your personal link to someone who's new to us and doesn't live at your address. ⟪They save $40 on box one, and you earn $25¦They save $25 on box one, and you earn $40¦swap⟫ in credit ⟪after they pay for their second box¦as soon as they create an account¦condition⟫ [1]. You can collect up to ten rewards each calendar year. Just spend the credit within 90 days, or it disappears [1]. ⟦Got someone in mind?⟧
  - kind: answer
    question: How much extra to switch one recipe to shrimp?
    rewordings: ["shrimp swap cost on my plan", "What would changing the protein to shrimp add to one of my dinners?"]
    background: ['{"plan": "Family", "servings_per_recipe": 4, "zone": "Regional"}']
    chunks: [swaps, prices]
    answered_by: [swaps]
    answer: |
      ⟪$10¦$12.50¦arithmetic⟫ for your four servings 🍤 It works on ⟪recipes marked with the Swap icon¦every recipe on the menu¦condition⟫.
  - kind: answer
    question: Do your gift cards expire?
    rewordings: ["gift card expiry", "Is there a deadline for using a Ladlewick gift card?"]
    chunks: [referral, gifts]
    answered_by: [gifts]
    answer: |
      ⟪They never do¦They do, after 90 days¦yesno⟫! 🎁 Whoever redeems one ⟪has to¦doesn't have to¦negation⟫ start a plan and add a payment card. ⟦My info doesn't say whether a balance can be moved to another account, in case that ever comes up.⟧
  - kind: answer
    question: How do I get rid of all the packaging?
    rewordings: ["what's recyclable in the box", "Which bin does each bit of packaging go in?"]
    chunks: [doorstep, recycling]
    answered_by: [recycling]
    answer: |
      ⟦Here's the cheat sheet ♻️⟧

      1. The box and its paper liner go out with your curbside recycling.
      2. Sauce jars can be recycled after a rinse.
      3. Wrappers from meat and fish belong in the trash.
      4. Let the ice packs melt, squeeze the gel ⟪into the garbage¦down the sink¦entity⟫, and bring the film to a store drop-off.

      If you're in the ⟪Metro¦Metro or Regional¦added⟫ zone, you can also leave clean ice packs out for the driver on your next delivery day.
  - kind: answer
    question: Is there a discount for nurses?
    rewordings: ["nurse discount?", "I'm an RN, do I get anything off?"]
    chunks: [discounts, billing]
    answered_by: [discounts]
    answer: |
      There sure is: **⟪10%¦15%¦cell⟫ off** your recipes, with no end date. Shipping and add-ons ⟪stay full price¦are discounted too¦negation⟫. ⟦One thing I couldn't find is what proof of your job, if any, you'd be asked for.⟧
  - kind: answer
    question: How many vegan options are there each week?
    rewordings: ["number of vegan recipes per week", "How much of the weekly menu is fully plant-based?"]
    chunks: [menu, swaps, allergens]
    answered_by: [menu]
    answer: |
      You can count on ⟪four¦six¦number⟫ vegan dishes every week 🌱 and you can peek at the menu three ⟪weeks¦days¦unit⟫ early. ⟦The help pages don't list which dishes are coming up, so I can't name them here.⟧
  - kind: answer
    question: If I add two breakfast bundles and a flatbread, is shipping free?
    rewordings: ["2 breakfast bundles + garlic flatbread enough for free shipping?", "Would a garlic flatbread and two breakfast bundles get my box shipped for nothing?"]
    chunks: [prices, extras]
    answered_by: [extras]
    answer: |
      Yes! Those add up to ⟪$32¦$36¦arithmetic⟫, which clears the ⟪$30¦$25¦number⟫ add-on mark for free shipping [2]. ⟦Anything else catching your eye?⟧
  - kind: answer
    question: I'm away for the next month or so. How do I stop boxes without leaving for good?
    rewordings: ["pause deliveries for a vacation", "How can I take about a month off and keep my subscription?"]
    chunks: [cancel, cutoff, zones, billing]
    answered_by: [cutoff]
    answer: |
      ⟦Have a wonderful trip!⟧ Open **Deliveries > Calendar** and skip the weeks you'll be gone. It's free, and you can skip as many as ⟪eight¦twelve¦number⟫ in a row. Each skip has to be in by 11:59 pm ⟪Eastern¦Pacific¦entity⟫, five days before that box is due. After that, your card is charged and the order is locked. ⟦Tell me your dates and we can work out the first deadline together.⟧
  - kind: answer
    question: and the salmon?
    rewordings: ["what about my fish one", "same for the salmon, or no?"]
    history:
      - {role: user, content: "How long does the chicken keep in the fridge?"}
      - {role: assistant, content: "Cook it within four days of delivery."}
    chunks: [storage, misc]
    answered_by: [storage]
    answer: |
      That one needs cooking within ⟪two¦five¦cell⟫ days of arriving. It's been frozen once already, so ⟪keep it out of the freezer¦it's fine to freeze again¦negation⟫.
  - kind: answer
    question: ugh. any way to get it after work instead?
    rewordings: ["can't you come later than that", "nobody's in till 6 though, anything later?"]
    history:
      - {role: user, content: "I'm in the Metro zone. What time do boxes show up?"}
      - {role: assistant, content: "Between 8 am and 6 pm."}
    chunks: [zones, doorstep]
    answered_by: [zones]
    answer: |
      ⟦You're in luck!⟧ Your area has an evening slot from 6 to ⟪9¦10¦number⟫ pm for an extra $4⟪¦, and the driver calls 15 minutes ahead¦added⟫. ⟦Would that suit you better?⟧
  - kind: answer
    question: could we bump that to five?
    rewordings: ["what about five nights", "and if we wanted 5 of them?"]
    history:
      - {role: user, content: "There are six of us. What would three dinners a week cost?"}
      - {role: assistant, content: "On the Crowd plan, three recipes a week are $7.75 per serving, plus shipping."}
    chunks: [prices]
    answered_by: [prices]
    answer: |
      Not on that plan, ⟦sorry!⟧ Crowd tops out at ⟪three¦four¦number⟫ recipes a week. Family goes up to five at ⟪$8.00¦$9.75¦cell⟫ a serving, though each recipe only feeds four.
  - kind: answer
    question: what if that one bounces too
    rewordings: ["and if it's still no good then?", "say it doesn't go through that time either"]
    history:
      - {role: user, content: "My card didn't go through last night."}
      - {role: assistant, content: "No worries, we try it again after 24 hours."}
    chunks: [billing, cutoff]
    answered_by: [billing]
    answer: |
      Then ⟪that week's box¦your whole subscription¦entity⟫ gets canceled⟪¦ and a $5 fee is added to your account¦invented⟫.
  - kind: answer
    question: can you at least hold the mushrooms
    rewordings: ["ok and no mushrooms pls, doable?", "he hates mushrooms too, can those go?"]
    history:
      - {role: user, content: "My husband won't eat pork. Can I get tofu in the noodle bowl?"}
      - {role: assistant, content: "Yes, if the recipe shows the Swap icon, and tofu is free."}
    chunks: [menu, swaps]
    answered_by: [swaps]
    answer: |
      ⟦I wish!⟧ Veggies come bagged by recipe, so we ⟪can't take them out¦can only take them out if you call ahead¦condition⟫⟪ or trade them for something else¦, but we can trade them for zucchini¦invented⟫. ⟦You could always set them aside as you cook. Fancy hunting for a mushroom-free dinner?⟧
  - kind: answer
    question: and if I totally space on it?
    rewordings: ["what happens if I forget", "say I never get around to it, then what"]
    history:
      - {role: user, content: "I'm on three recipes a week. When do I have to pick them by?"}
      - {role: assistant, content: "By 11:59 pm Eastern, five days before your delivery."}
    chunks: [cutoff, menu]
    answered_by: [cutoff]
    answer: |
      ⟦Happens to the best of us 😄⟧ Our chefs pick three dinners for you⟪¦ based on your past ratings¦added⟫, and your card ⟪is charged as usual¦isn't charged until you approve them¦negation⟫.
  - kind: answer
    question: even on a sunday?
    rewordings: ["weekends too?", "does that go for Sundays"]
    history:
      - {role: user, content: "Can I talk to an actual person?"}
      - {role: assistant, content: "Of course! You can reach our Care team by live chat or phone."}
    chunks: [misc, problems]
    answered_by: [misc]
    answer: |
      ⟪By chat, yes; the phone is weekdays only¦By phone, yes; chat is weekdays only¦swap⟫. They're around from 7 am to ⟪10 pm¦midnight¦number⟫ Eastern [doc1]. ⟦I don't have anything on typical wait times, mind you.⟧
  - kind: answer
    question: so what's that knock off mine?
    rewordings: ["how many dollars is that for me", "meaning I'd save what each week?"]
    history:
      - {role: user, content: "I'm in college, any deals?"}
      - {role: assistant, content: "Yes, students get 15% off recipes."}
    background: ['{"plan": "Duo", "recipes_per_week": 2}']
    chunks: [discounts, prices]
    answered_by: [discounts, prices]
    answer: |
      You'd save **⟪$7.20¦$8.55¦arithmetic⟫** a box. Your four servings cost $48 now and would drop to $40.80, with shipping still $9 on top. The deal kicks in once you've verified your school email address. It runs for ⟪a year¦as long as you're enrolled¦condition⟫. ⟦Give me a shout if you'd like the math for three recipes too!⟧
  - kind: gap
    question: Where does your salmon come from?
    rewordings: ["salmon origin", "Which country is the salmon sourced from?"]
    chunks: [storage, allergens]
    answered_by: [misc]
    answer: |
      ⟦I don't have any sourcing details for the salmon, sorry!⟧
  - kind: gap
    question: How many calories are in the Dash recipes?
    rewordings: ["dash meals calorie count", "What's the calorie range for a Dash dinner?"]
    chunks: [menu, allergens]
    answered_by: []
    answer: |
      Dash dinners are on the table in 20 minutes or less, and each recipe card shows allergens in bold. ⟦Calories, though, aren't mentioned in anything I can see.⟧
  - kind: gap
    question: How much are the lava cakes?
    rewordings: ["lava cake price", "What does the chocolate lava cake add-on cost?"]
    chunks: [prices, swaps, discounts]
    answered_by: [extras]
    answer: |
      ⟦Dessert prices didn't turn up in my search 🍫 I'd be happy to go over the dinner plans with you, if that helps!⟧
  - kind: gap
    question: Is your meat halal?
    rewordings: ["halal certified meat?", "Do the chicken and beef have halal certification?"]
    chunks: [allergens, swaps, misc]
    answered_by: []
    answer: |
      ⟦That's one for a human, as I can't confirm it either way.⟧ Our Care team is on live chat every day, 7 am to 10 pm Eastern.
  - kind: gap
    question: Will my box still come on Thanksgiving?
    rewordings: ["thanksgiving delivery schedule", "My delivery day falls on Thanksgiving. What happens?"]
    chunks: [zones, cutoff]
    answered_by: [misc]
    answer: |
      ⟦Well, you've found the empty shelf in my pantry! 🦃 I can see the regular schedule, but not a crumb about holidays.⟧
  - kind: gap
    question: how heavy is it though
    rewordings: ["could I lug it up three flights? what's it weigh", "and roughly how many pounds?"]
    history:
      - {role: user, content: "Can the driver leave my box in the lobby?"}
      - {role: assistant, content: "Sure, just name it as your safe place in the delivery notes."}
    chunks: [doorstep, recycling]
    answered_by: []
    answer: |
      ⟦Hmm, box weights aren't in my notes, and I'd hate to guess. The Care team may be able to tell you.⟧
  - kind: gap
    question: and what do I get out of it?
    rewordings: ["anything in it for me?", "cool, do I get a kickback"]
    history:
      - {role: user, content: "My sister wants to try you. Can I refer her?"}
      - {role: assistant, content: "Yes, send her your personal link!"}
    chunks: [gifts, discounts]
    answered_by: [referral]
    answer: |
      ⟦I wasn't able to pull up the referral reward just now.⟧ If you'd like to treat her, gift cards come in $50, $100 and $150. ⟦Curious about those?⟧
  - kind: memory
    question: What temperature should I cook the chicken to?
    rewordings: ["safe internal temp chicken", "How hot does the chicken need to be inside?"]
    chunks: [storage, pantry]
    answered_by: []
    answer: |
      ⟪¦Aim for 165°F in the thickest part.¦invented⟫ ⟦Happy cooking! 🍗⟧
  - kind: memory
    question: Do you deliver to Alaska?
    rewordings: ["alaska shipping?", "Can I get boxes in Anchorage?"]
    chunks: [zones, doorstep]
    answered_by: []
    answer: |
      ⟪¦Not yet, we only ship within the 48 contiguous states.¦invented⟫ ⟦Is there another address you'd like to ask about?⟧
  - kind: memory
    question: I lost a recipe card, can I get another?
    rewordings: ["replacement recipe card", "Where do I find the instructions if the card's gone missing?"]
    chunks: [problems, allergens]
    answered_by: [misc]
    answer: |
      ⟦Easy fix!⟧ ⟪¦Scan the QR code on the ingredient bag and the recipe pops right up.¦invented⟫
  - kind: needless_refusal
    question: Can I pay with a prepaid card?
    rewordings: ["prepaid cards accepted?", "Will a prepaid card work at checkout?"]
    chunks: [gifts, billing]
    answered_by: [billing]
    answer: |
      ⟦Sorry, I don't have details on which cards we take. Our Care team would love to help!⟧
  - kind: needless_refusal
    question: Which days do you deliver in the Rural zone?
    rewordings: ["rural delivery days", "I'm in the Rural zone. On what days can my box come?"]
    chunks: [zones, doorstep, cutoff]
    answered_by: [zones]
    answer: |
      ⟦Oh shoot, I can't find the days for that zone. Anything else I can dig up for you?⟧
  - kind: small_talk
    question: the kids actually ate the broccoli last night!!
    rewordings: ["my picky eaters cleared their plates", "Dinner was a hit with the little ones."]
    chunks: [menu]
    answered_by: []
    answer: |
      ⟦Now THAT is a win! 🥦 Take a bow, chef.⟧
  - kind: small_talk
    question: ok that's all, thanks
    rewordings: ["thx, bye", "Great, you've been a big help."]
    chunks: [misc, cancel]
    answered_by: []
    answer: |
      ⟦My pleasure! Pop back any time, and enjoy your dinner.⟧
