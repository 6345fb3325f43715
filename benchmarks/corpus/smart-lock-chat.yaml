language: en
about: Support chat for Keldra, an invented smart door lock; hurried users with typos, and a calm, quick assistant
chunks:
  models: |
    | Model | Price | Keypad codes | Fingerprints | Wi-Fi | Typical battery life |
    |---|---|---|---|---|---|
    | Keldra One | $129 | 25 | none | with Link hub | 12 months |
    | Keldra Touch | $179 | 100 | 30 | with Link hub | 9 months |
    | Keldra Max | $249 | 250 | 60 | built in | 5 months |
    The Link hub is sold separately for $45.
  batteries: |
    All models take four AA alkaline batteries, located under the sliding cover on the interior unit. Rechargeable and lithium cells should not be used, as they cause inaccurate level readings. The app issues a warning at 20% charge. Codes and settings are retained during replacement.
  dead: |
    Q: The keypad is dark and I am outside. How do I get in?
    A: Hold a 9V battery against the two contacts on the underside of the keypad. Keep it in place, wait for the chime, then enter your code. Alternatively, use the backup key; the keyway is behind the round logo cap. Support agents cannot unlock a door remotely.
  lights: |
    | Status light | Meaning | Action |
    |---|---|---|
    | Amber, slow blink | Batteries low | Replace batteries |
    | Red, three flashes | Bolt obstructed | Check strike plate alignment, then recalibrate |
    | Red, solid | Keypad lockout | Wait, or unlock with the app |
    | Blue, pulsing | Pairing mode | Continue in the app |
    | White, spinning | Firmware installing | Do not remove batteries |
  lockout: |
    After five consecutive incorrect entries the keypad is disabled for three minutes and the owner is notified. The app and the backup key continue to function during this period. The lockout cannot be turned off.
  codes: |
    Access codes
    Codes consist of 4 to 8 digits and are created under People > Add. There are three types:
    - Permanent: valid until deleted.
    - Scheduled: valid on chosen days and hours only.
    - One-time: expires after first use, or after 24 hours if unused.
    Code holders need neither the app nor an account. Only the owner and admins can create or delete codes.
  autolock: |
    Auto-lock is disabled by default. Enable it under Settings > Locking and select a delay between 15 seconds and 10 minutes. The lock does not detect whether the door is closed and will extend the bolt regardless. Party Mode, in the same menu, suspends auto-lock for up to six hours.
  network: |
    Remote control requires Wi-Fi, either built in or through the Link hub. Only 2.4 GHz networks are supported. The hub must be plugged in within 15 feet of the lock. During an internet outage the keypad, fingerprint reader and Bluetooth unlocking operate normally, while remote control and notifications are unavailable until the connection returns.
  reset: |
    Factory reset
    1. Open the door and leave it open.
    2. Remove one battery.
    3. Hold the R button beneath the battery cover while reinserting the battery.
    4. Keep holding for 10 seconds, until two beeps sound.
    A reset erases all codes and fingerprints. It does not release the lock from the owner's account; for that, choose Remove Lock in the app.
  fit: |
    Keldra replaces a standard single-cylinder deadbolt on doors 35 to 55 mm thick. It is not compatible with mortise locks, multipoint locks or sliding doors. Installation takes about 25 minutes and requires only a Phillips screwdriver. Do not use a power drill, which can crush the internal cable.
  warranty: |
    Electronics are warranted for two years and mechanical parts for five years from the date of purchase. Proof of purchase is required. The warranty applies to the original purchaser only and excludes damage from forced entry or battery leakage. Approved replacements ship within three business days.
  orders: |
    Orders from the Keldra store: returns are accepted within 45 days of delivery, even if the lock has been installed. Refunds go to the original payment method within seven business days of our receiving the item. Standard shipping is free; express costs $14. We do not ship to PO boxes.
  plus: |
    Keldra Plus is optional and costs $4 per month or $39 per year. It extends the activity log from 14 days to 12 months and adds CSV export. One subscription covers up to three locks. Codes, remote control and notifications do not require a subscription.
  finger: |
    Q: Why is my fingerprint rejected?
    A: Moisture and dirt are the most common causes. Wipe the sensor with a dry cloth; never use alcohol. Enrolling the same finger twice improves recognition. Prints of children under seven may not read reliably. Fingerprint data is stored on the lock and is never uploaded.
  phone: |
    If your phone is lost or stolen, sign in to your Keldra account from any browser and select Devices > Revoke. Revocation is immediate for locks connected to Wi-Fi. Other locks apply it the next time an authorized phone connects over Bluetooth. Keypad codes are unaffected.
  misc: |
    Other things to know. Keypad sounds can be muted under Settings > Sound, although the tamper alarm cannot. The exterior unit is rainproof and operates from -25°C to 55°C. Firmware installs automatically between 2 and 4 a.m. Two backup keys are included in the box.
  contact: |
    Phone support is available Monday to Saturday, 7 a.m. to 9 p.m. Eastern. Emails are answered within one business day. Have your serial number ready; it is printed inside the battery cover.
cases:
  - kind: answer
    question: LOCKED OUT keypad totaly dead no lights what do i do
    rewordings: ["stuck outside, lock has no powr", "keypad wont light up how do i get in"]
    chunks: [batteries, dead, lights]
    answered_by: [dead]
    answer: |
      ⟦Let's get you inside.⟧

      1. Press a **⟪9V¦AA¦entity⟫ battery** to the two contacts under the keypad.
      2. Keep holding it there and type your code ⟪after¦before¦order⟫ the chime.

      If you have your backup key, that works too: the keyhole is hidden behind the round logo cap. ⟦Can you get hold of either one?⟧
  - kind: answer
    question: wat batteries dose it take
    rewordings: ["battery type??", "at the store now which batterys do i buy"]
    chunks: [batteries]
    answered_by: [batteries]
    answer: |
      ⟪Four¦Six¦number⟫ alkaline AAs. ⟪Skip lithium and rechargeables¦Lithium and rechargeables are fine too¦negation⟫.
  - kind: answer
    question: its flashign red 3 times??
    rewordings: ["three red blinks meaning", "lock blinks red x3 whats wrong"]
    chunks: [lights, lockout]
    answered_by: [lights]
    answer: |
      That means ⟪something's blocking the bolt¦the batteries are running low¦cell⟫. ⟪Check that the strike plate lines up, then recalibrate¦Recalibrate first, then check that the strike plate lines up¦order⟫ [1]. ⟦Tell me if it's still flashing afterward.⟧
  - kind: answer
    question: kid typed wrong code a bunch now keypad wont do anythign. how long
    rewordings: ["too many wrong codes how long til it works", "keypad lockout tiem"]
    chunks: [lockout, codes, lights]
    answered_by: [lockout]
    answer: |
      Just **three ⟪minutes¦hours¦unit⟫** ⏱️ You can get in right now with the app or your backup key⟪¦, or by typing the master code¦added⟫.
  - kind: answer
    question: how much for the touch plus the hub thing total
    rewordings: ["keldra touch + link hub price", "whats a touch cost if i add teh hub"]
    chunks: [models, network]
    answered_by: [models]
    answer: |
      **⟪$224¦$214¦arithmetic⟫**: $179 for the lock and $45 for the Link hub. For $25 more, the ⟪Max¦One¦entity⟫ has Wi-Fi built in. ⟦Want the two side by side?⟧
  - kind: answer
    question: does it wrok on 5ghz
    rewordings: ["5g wifi band ok?", "can i conect the lock to my 5 GHz network"]
    chunks: [network, models]
    answered_by: [network]
    answer: |
      ⟪No, it's 2.4 GHz only¦Yes, on both 2.4 and 5 GHz¦yesno⟫. If you're using the Link hub, plug it in within 15 ⟪feet¦meters¦unit⟫ of the lock. ⟦I don't have any notes on mesh routers specifically, in case you use one.⟧
  - kind: answer
    question: need a code for dog walker only tues an thurs lunchtime, possible?
    rewordings: ["code that only works certian days and hours", "can i limit my dogwalkers access to tue/thu midday"]
    chunks: [codes, plus]
    answered_by: [codes]
    answer: |
      Yes! 🐕 Go to **People > Add**, make a ⟪Scheduled¦One-time¦entity⟫ code and choose those days and hours. Your walker ⟪doesn't need¦will need¦negation⟫ the app or an account.
  - kind: answer
    question: how do i factroy reset, quick pls
    rewordings: ["hard reset steps", "wipe the lock back to defualt how"]
    chunks: [reset, batteries, contact]
    answered_by: [reset]
    answer: |
      1. Leave the door ⟪open¦closed¦negation⟫.
      2. Take out one battery.
      3. Hold down **R** (under the battery cover) as you put it back in.
      4. Don't let go until you hear two beeps, ⟪10¦30¦number⟫ seconds later.

      ⟦Heads up:⟧ this wipes every code and fingerprint. The lock stays tied to the owner's account until you tap Remove Lock in the app.
  - kind: answer
    question: will it fit my slidng patio door
    rewordings: ["sliding door compatable?", "can i put a keldra on a slider"]
    chunks: [fit, models]
    answered_by: [fit]
    answer: |
      Not on a sliding door, unfortunately⟪¦, unless you add the adapter kit¦condition⟫. Keldra takes the place of a standard single-cylinder deadbolt, in doors ⟪35 to 55¦35 to 65¦number⟫ mm thick. ⟦Is there another door you had in mind?⟧
  - kind: answer
    question: bought it new 3 yrs ago, keypad electronics died. still under warrenty?
    rewordings: ["electronics failed after three years am i coverd", "warranty on a 3 year old lock w dead circuit board"]
    chunks: [orders, warranty]
    answered_by: [warranty]
    answer: |
      ⟦I wish I had better news.⟧ Electronics are covered for two years, so that ran out about ⟪a year¦two years¦arithmetic⟫ ago. Only the mechanical parts get ⟪five years¦lifetime coverage¦number⟫ [2].
  - kind: answer
    question: is plus cheeper yearly and by how much
    rewordings: ["keldra plus anual vs monthly saving", "how much do i save paying for the yr upfront"]
    chunks: [plus]
    answered_by: [plus]
    answer: |
      Yes, by ⟪$9¦$12¦arithmetic⟫: it's $39 for the year against $48 paid month by month. Either way it covers up to ⟪three¦five¦number⟫ locks. ⟦The plan info doesn't say whether sales tax is included.⟧
  - kind: answer
    question: phone got stolen!! can they open my door what do i do
    rewordings: ["somone took my phone how do i block it from the lock", "remove stolen phones access asap"]
    chunks: [phone, codes, network, contact]
    answered_by: [phone]
    answer: |
      ⟦That's stressful, so let's cut that phone off now.⟧ Sign in to your Keldra account in any browser and choose **Devices > Revoke**.

      - **Lock on Wi-Fi:** the phone loses access ⟪right away¦within an hour¦number⟫.
      - **Not on Wi-Fi:** it only takes effect once an authorized phone next connects by Bluetooth.

      Your keypad codes ⟪keep working¦are wiped too¦negation⟫. ⟦It's also wise to report the theft to your carrier. Do you know if your lock is online?⟧
  - kind: answer
    question: fingerprnt keeps failing so annoying
    rewordings: ["lock wont read my thumb", "how to fix finger scaner rejecting me"]
    chunks: [finger, models]
    answered_by: [finger]
    answer: |
      ⟦Ugh, I get it.⟧ Damp or grime is the usual culprit, so give the sensor a wipe with ⟪a dry cloth¦an alcohol pad¦entity⟫. Saving the same finger a second time helps too⟪¦, and doubles the scan speed¦added⟫. ⟦Any better after that?⟧
  - kind: answer
    question: got it from ur store 2 wks ago, alredy installed it, can i still return
    rewordings: ["return a lock thats been on the door 14 days, bought direct", "orderd from keldra two weeks back and fitted it, refund possible?"]
    chunks: [warranty, orders]
    answered_by: [orders]
    answer: |
      You can, and having installed it makes no difference. You have ⟪45¦30¦number⟫ days from delivery, so you're comfortably inside the window. The money goes back ⟪the way you paid¦as store credit¦entity⟫ within seven business days of the lock reaching us. ⟦One thing the policy doesn't spell out is who pays the return postage. Mind if I ask what didn't work out?⟧
  - kind: answer
    question: will evryone have to be set up again after
    rewordings: ["do i lose my codes when i change batteries", "does it forget stuff when i pull them out"]
    history: [{role: user, content: "light is blinkng orange slowly"}, {role: assistant, content: "That's the low battery signal. Time to replace them."}]
    chunks: [reset, batteries]
    answered_by: [batteries]
    answer: |
      ⟪Nope, your codes and settings survive the swap¦Yes, the swap clears your codes and settings¦yesno⟫. Just slide the cover off the ⟪inside¦outside¦entity⟫ unit and pop the new batteries in. 👍
  - kind: answer
    question: k but got ppl coming n going all evening sat, dont want it doing that
    rewordings: ["pause auto lock for a few hours", "can i make it chill for one evening"]
    history: [{role: user, content: "can it lock by itslef"}, {role: assistant, content: "Yes, turn on auto-lock under Settings > Locking."}]
    chunks: [autolock, codes]
    answered_by: [autolock]
    answer: |
      Switch on **Party Mode** under ⟪Settings > Locking¦Settings > Sound¦entity⟫. It holds off auto-lock for as long as ⟪six¦twelve¦number⟫ hours. ⟦Have fun on Saturday! 🎉⟧
  - kind: answer
    question: and if my router craps out am i stuck outside
    rewordings: ["does the lock work with no internet", "wifi down = cant get in?"]
    history: [{role: user, content: "can i open the max from work"}, {role: assistant, content: "Yes, the Max has Wi-Fi built in, so you can control it remotely."}]
    chunks: [models, network, dead]
    answered_by: [network]
    answer: |
      Not at all. Your code, your fingerprint and ⟪Bluetooth¦remote¦entity⟫ unlocking all carry on as usual. You ⟪won't get¦will still get¦negation⟫ notifications while you're offline.
  - kind: answer
    question: wat if he never shows
    rewordings: ["does an unused one time code expire", "and if it dosnt get used"]
    history: [{role: user, content: "plumber needs to get in just once"}, {role: assistant, content: "Give him a one-time code. It stops working after he's used it."}]
    chunks: [codes, lockout]
    answered_by: [codes]
    answer: |
      The code runs out on its own after ⟪24¦72¦number⟫ hours⟪¦, and you get a text when it does¦added⟫. ⟦Need the steps for making one?⟧
  - kind: answer
    question: n the cheap one?
    rewordings: ["how long do batteries last in the keldra one", "same q for the basic model"]
    history: [{role: user, content: "how long do batterys last on the max"}, {role: assistant, content: "Typically about five months."}]
    chunks: [batteries, models]
    answered_by: [models]
    answer: |
      Typically ⟪a year¦nine months¦cell⟫ on the Keldra One, the ⟪longest¦shortest¦negation⟫ of the three.
  - kind: answer
    question: its waking the baby can i shut it up
    rewordings: ["mute keypad beeps", "any way to make that stop"]
    history: [{role: user, content: "is it suposed to beep evry time i press a number"}, {role: assistant, content: "Yes, those are the keypad sounds."}]
    chunks: [misc, autolock]
    answered_by: [misc]
    answer: |
      Yes, mute the keypad under **⟪Settings > Sound¦Settings > Locking¦entity⟫**. The tamper alarm ⟪can't¦can also¦negation⟫ be silenced. ⟦Hope nap time goes better! 😴⟧
  - kind: answer
    question: can i just use my dewalt to go faster
    rewordings: ["ok to install with a power drill?", "electric drill alright for this"]
    history: [{role: user, content: "how long to instal"}, {role: assistant, content: "About 25 minutes."}]
    chunks: [fit, warranty]
    answered_by: [fit]
    answer: |
      Please don't: a power drill ⟪can¦will always¦modality⟫ crush the cable inside. A ⟪Phillips¦flathead¦entity⟫ screwdriver is the only tool you need. ⟦I'm here if you get stuck partway.⟧
  - kind: answer
    question: wait does that end up on ur servers
    rewordings: ["are fingerprints uploaded to the cloud", "who gets a copy of that tho"]
    history: [{role: user, content: "can i open the touch with my thumb"}, {role: assistant, content: "Yes, it holds up to 30 fingerprints."}]
    chunks: [plus, finger, reset]
    answered_by: [finger]
    answer: |
      No. Your prints are kept on ⟪the lock itself¦your phone¦entity⟫ and never get uploaded⟪¦ unless you subscribe to Plus¦condition⟫ [2]. A factory reset erases them all [3]. ⟦The help pages don't go into how they're encrypted, if you were curious about that.⟧
  - kind: gap
    question: dose it work with alexa
    rewordings: ["alexa suport?", "can i lock it thru my amazon echo"]
    chunks: [network, models]
    answered_by: []
    answer: |
      ⟦Voice assistants don't come up in anything I have here, so I can't confirm that.⟧
  - kind: gap
    question: how much for extra backup keys
    rewordings: ["spare key price", "need 2 more phyiscal keys whats the cost"]
    chunks: [misc, dead, orders]
    answered_by: []
    answer: |
      Two backup keys come in the box, and the keyhole sits behind the round logo cap. ⟦As for what extras cost, I came up empty.⟧
  - kind: gap
    question: whats the spining white light mean
    rewordings: ["white light going in circles", "lock showing white swirl what is it"]
    chunks: [batteries, dead]
    answered_by: [lights]
    answer: |
      ⟦I'm not seeing an explanation for a white light. If you tell me what happened just before it started, I'll take another look.⟧
  - kind: gap
    question: is it ok for a fire rated apartmnet door
    rewordings: ["fire door certified?", "does keldra have a fire ratng"]
    chunks: [fit, contact]
    answered_by: []
    answer: |
      ⟦I have no fire rating to quote you, and that's too important to guess. Please check with our team.⟧ They're on the phones Monday to Saturday, 7 a.m. to 9 p.m. Eastern.
  - kind: gap
    question: how cold can it get b4 it stops workin
    rewordings: ["min operating temp", "whats the lowest temprature the lock handles"]
    chunks: [batteries, fit, warranty]
    answered_by: [misc]
    answer: |
      ⟦Stumped on that one 🥶 Not a single temperature figure in the pages I pulled up.⟧
  - kind: gap
    question: and the fast option, how many days
    rewordings: ["express shipping delivery time", "if i pay extra when dose it get here"]
    history: [{role: user, content: "is shiping free"}, {role: assistant, content: "Standard shipping is, yes."}]
    chunks: [orders, warranty]
    answered_by: []
    answer: |
      Express is $14, ⟦but no delivery time is listed for it. Is there a date you need it by?⟧
  - kind: gap
    question: where do i find that
    rewordings: ["where is the serial numbr", "no idea where thats written"]
    history: [{role: user, content: "ur warranty form wants a serial no, is there anything else i need"}, {role: assistant, content: "You'll also need proof of purchase."}, {role: user, content: "got the reciept, just missing the serial"}, {role: assistant, content: "Great, nearly there."}]
    chunks: [warranty, orders]
    answered_by: [contact]
    answer: |
      ⟦Honestly, I don't know where the serial number is printed. A support agent should be able to point you to it.⟧
  - kind: memory
    question: how do i recalibrate teh bolt
    rewordings: ["recalibration steps", "it says recalibrate, how"]
    chunks: [lights, autolock]
    answered_by: []
    answer: |
      ⟪¦With the door open, tap Settings > Device > Calibrate and let the bolt cycle twice.¦invented⟫ ⟦Did that do the trick?⟧
  - kind: memory
    question: what colors dose the max come in
    rewordings: ["keldra max finishes", "which colours can i get teh max in"]
    chunks: [models, orders]
    answered_by: []
    answer: |
      ⟪¦Matte black, satin nickel and aged bronze.¦invented⟫ The Max costs $249.
  - kind: memory
    question: how far back does the log go w/o paying
    rewordings: ["free activity histroy length", "how many days of log without a subscription"]
    chunks: [codes, network]
    answered_by: [plus]
    answer: |
      ⟦Good question!⟧ ⟪¦The free app keeps the last 30 days of activity.¦invented⟫
  - kind: needless_refusal
    question: can u ship to a po box
    rewordings: ["PO box delivry ok?", "my address is a post office box will that work"]
    chunks: [orders, contact]
    answered_by: [orders]
    answer: |
      ⟦I don't have information on which addresses we deliver to. Try entering it at checkout and see.⟧
  - kind: needless_refusal
    question: how many digits can a code be
    rewordings: ["pin lenght min max", "how long do door codes hav to be"]
    chunks: [lockout, codes]
    answered_by: [codes]
    answer: |
      ⟦Sorry, code length isn't covered in my materials. Anything else I can try to help with?⟧
  - kind: small_talk
    question: omg im in thx
    rewordings: ["it workd, door open!!", "finaly inside ty"]
    chunks: [dead, batteries]
    answered_by: []
    answer: |
      ⟦Phew! Welcome home. 🏠⟧
  - kind: small_talk
    question: hang on brb hands full of grocerys
    rewordings: ["one sec", "gimme a min, carryng stuff"]
    chunks: [contact]
    answered_by: []
    answer: |
      ⟦No rush, take your time. Message me when you're ready.⟧
