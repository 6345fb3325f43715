language: en
about: In-app help of Splicewren, an invented video editor; a playful, casual assistant who talks like a fellow creator
chunks:
  plans: |
    Plans
    | Plan | Price per month | Maximum export | Cloud storage | Computers | Watermark |
    |---|---|---|---|---|---|
    | Sketch | free | 1080p | 2 GB | 1 | yes |
    | Maker | $14 | 4K | 100 GB | 2 | no |
    | Studio | $32 | 8K | 1 TB | 5 | no |
  billing: |
    Billing FAQ
    Q: Can I pay yearly?
    A: Yes. Maker costs $132 a year and Studio $300 a year.
    Q: Can I get a refund?
    A: Yearly plans are refunded in full within 21 days of purchase. Monthly payments are non-refundable.
    Q: What happens when I cancel?
    A: Paid features remain active until the end of the billing period. The account then reverts to Sketch. Local projects are retained.
  proxies: |
    Proxy media
    Stuttering playback is usually caused by high-resolution footage. Right-click the clips in the Media Bin and select Build Proxies. Splicewren creates 540p copies in the background, and editing can continue in the meantime. A purple badge marks each clip whose proxy is ready. Exports are always rendered from the original files.
  autosave: |
    Autosave and recovery
    A snapshot of the open project is written every 4 minutes, and the latest 25 snapshots are retained. To restore one, choose File > Rewind Project. A restored snapshot opens as a separate copy and never overwrites the current project. Undo history is cleared when the application closes.
  shortcuts: |
    Default keyboard shortcuts
    - B: split the clip at the playhead
    - Shift+Delete: remove the clip and close the gap
    - Delete: remove the clip and leave the gap
    - M: add a marker
    - N: toggle snapping
    - U: unlink audio from video
    Shortcuts can be reassigned under Settings > Keys.
  captions: |
    Automatic captions
    Select Text > Auto Captions to transcribe the timeline. English, Spanish, German and Japanese are supported. Transcription runs on our servers and requires an internet connection. The monthly allowance is 20 minutes on Sketch, 300 minutes on Maker and 1,200 minutes on Studio; unused minutes lapse at the end of the month. Captions can be burned into the picture or saved as an SRT file.
  formats: |
    Export formats
    | Format | Transparency | Audio | Length limit | Plans |
    |---|---|---|---|---|
    | MP4 | no | yes | none | all |
    | WebM | yes | yes | none | Maker, Studio |
    | MOV | yes | yes | none | Studio |
    | GIF | no | no | 30 seconds | all |
  relink: |
    Offline media
    A clip appears with red stripes when its source file has been moved or renamed. Edits are not affected. Right-click the clip, choose Locate File and select the file in its new location. Other missing files in the same folder are relinked automatically.
  music: |
    Sound Shelf licence
    Tracks from the Sound Shelf library may be used in monetised online videos by Maker and Studio subscribers. Television and cinema use requires Studio. Videos published during an active subscription remain licensed after it ends; new uploads do not. Attribution is optional. Tracks may not be redistributed as standalone audio.
  system: |
    Splicewren runs on Windows 11 and on macOS 13 or later. There is no Linux version. The minimum memory is 8 GB, and 16 GB is recommended for 4K work. The installer is 1.4 GB.
  review: |
    Review links
    Choose Share > Review Link to send a cut for feedback. Reviewers watch in a browser and can leave time-stamped comments without an account. Links expire after 14 days. Downloading is disabled by default and can be enabled by the project owner. Password protection is available on Studio only.
  chroma: |
    Removing a green screen
    1. Place the background on track V1 and the green screen footage on V2.
    2. Drag the Keyout effect onto the V2 clip.
    3. Click the green area with the eyedropper.
    4. Raise Spill Cleanup until the green fringe disappears.
    Apply colour correction after keying, not before.
  audio: |
    Audio tools
    Hush removes steady noise such as fans and hum, but does not remove echo. Strengths above 70% may make speech sound metallic. Auto Duck lowers music by 12 dB whenever speech is detected on a track tagged Dialogue.
  release: |
    What's new in 6.3
    Multicam now syncs up to nine angles (previously four). The Film Burn transition has been removed. A crash when importing HEIC photos has been fixed. Projects saved in 6.3 cannot be opened in earlier versions.
  errors: |
    Export errors
    E41: the destination drive is full. Free up space or choose another drive.
    E52: the graphics encoder failed. Turn off Hardware Encoding under Settings > Performance and export again. Exports take longer with it off.
    E67: a font used in a title is missing. Install or replace the font.
  misc: |
    Good to know
    Deleted cloud projects stay in the Bin for 45 days. The render cache can be cleared under Settings > Storage without affecting projects. Students receive 40% off Maker with a valid student ID. Support is available by email from Monday to Friday.
  speed: |
    Clip speed can be set from 10% to 800% in the Retime panel. Reversing a clip mutes its audio. Stabilisation cannot be applied to a retimed clip unless the clip is nested first.
  reframe: |
    Smart Reframe converts a landscape timeline to 9:16 or 1:1 and keeps the main subject centred. It creates a new timeline and leaves the original unchanged. Titles must be repositioned by hand.
cases:
  - kind: answer
    question: shortcut to cut a clip in two?
    rewordings: ["Which key splits a clip?", "hotkey for slicing at the playhead"]
    chunks: [shortcuts]
    answered_by: [shortcuts]
    answer: |
      Hit **⟪B¦N¦cell⟫** and it splits ⟪at the playhead¦at the nearest marker¦entity⟫. ✂️
  - kind: answer
    question: Can I export 4K on the free plan?
    rewordings: ["Does Sketch do 4K?", "4k output without paying"]
    chunks: [formats, plans]
    answered_by: [plans]
    answer: |
      Not on that one, sadly: Sketch tops out at ⟪1080p¦720p¦number⟫. 4K starts with Maker, at ⟪$14¦$32¦cell⟫ a month. ⟦Want the two side by side?⟧
  - kind: answer
    question: How much would I save paying for Maker yearly?
    rewordings: ["maker annual vs monthly difference", "Is a year of Maker up front cheaper, and by how much?"]
    chunks: [plans, billing]
    answered_by: [plans, billing]
    answer: |
      You'd pocket **⟪$36¦$46¦arithmetic⟫** a year. Twelve monthly payments come to $168, while the yearly plan is ⟪$132¦$122¦number⟫.
  - kind: answer
    question: my preview is super choppy, how do i fix it
    rewordings: ["Playback keeps stuttering. What can I do?", "laggy timeline fix"]
    chunks: [system, proxies, errors]
    answered_by: [proxies]
    answer: |
      ⟦Ah, the dreaded slideshow.⟧ High-res footage is the usual culprit, so give Splicewren lighter copies to play:

      1. Right-click your clips in the Media Bin.
      2. Pick **Build Proxies**.
      3. ⟪Keep cutting¦Pause your editing, since the timeline locks¦negation⟫ while the 540p copies get made.

      A ⟪purple¦green¦entity⟫ badge on a clip means it's good to go. ⟦Tell me if it still hiccups after that.⟧
  - kind: answer
    question: Export died with E52
    rewordings: ["What do I do about error E52?", "render fails, code E52"]
    chunks: [errors, formats]
    answered_by: [errors]
    answer: |
      That's ⟪your graphics encoder giving up¦your drive running out of room¦cell⟫. Switch Hardware Encoding off in Settings > Performance and run it again; it'll be ⟪slower¦quicker¦negation⟫ that way [1].
  - kind: answer
    question: Does my client need an account to comment on my edit?
    rewordings: ["can reviewers give feedback without signing up", "Must people register to leave notes on a review link?"]
    chunks: [review, plans]
    answered_by: [review]
    answer: |
      ⟪Nope, no sign-up needed¦Yep, they'll need a free account¦yesno⟫. They open your review link in a browser and drop time-stamped notes, and the link lives for ⟪two weeks¦two months¦unit⟫. ⟦The docs don't say whether you get pinged about new comments, though.⟧
  - kind: answer
    question: I'm on Maker. How do I export a logo animation with a transparent background?
    rewordings: ["alpha channel export on Maker", "Which format keeps transparency on the Maker plan?"]
    chunks: [chroma, formats]
    answered_by: [formats]
    answer: |
      Go with **⟪WebM¦MP4¦cell⟫**. MOV keeps transparency too, but that's ⟪Studio only¦limited to 30 seconds and Studio only¦added⟫.
  - kind: answer
    question: How do I get rid of a green screen?
    rewordings: ["chroma key steps", "Walk me through replacing a green backdrop."]
    chunks: [chroma, speed]
    answered_by: [chroma]
    answer: |
      ⟦Movie magic time! 🎬⟧

      - Stack your clips: ⟪new background on V1, green footage on V2¦green footage on V1, new background on V2¦swap⟫.
      - Drop **Keyout** on the green clip.
      - Grab the eyedropper and click the green.
      - Nudge **Spill Cleanup** up until the halo is gone.

      Do your colour correction ⟪once the key is done¦before you start keying¦order⟫. ⟦So where are we teleporting you?⟧
  - kind: answer
    question: all my clips have red stripes, did I lose my work??
    rewordings: ["Why are my clips striped red, and are my edits gone?", "red striped clips on timeline help"]
    chunks: [autosave, relink]
    answered_by: [relink]
    answer: |
      ⟦Breathe!⟧ Your edits are fine; the source files just got ⟪moved or renamed¦corrupted¦entity⟫. Right-click one clip, choose Locate File and point to it, and any other strays ⟪in that folder¦anywhere on your computer¦condition⟫ reconnect by themselves.
  - kind: answer
    question: How many caption minutes have I got left this month?
    rewordings: ["remaining auto caption allowance", "How much more can I transcribe before the month ends?"]
    background: ['{"plan": "Maker", "caption_minutes_used_this_month": 215}']
    chunks: [captions, plans]
    answered_by: [captions]
    answer: |
      ⟪85¦95¦arithmetic⟫ minutes, out of your 300. Leftovers ⟪vanish at month's end¦roll into next month¦negation⟫. ⟦Got a long one to caption?⟧
  - kind: answer
    question: Does it run on Linux?
    rewordings: ["linux build available?", "Can I install Splicewren on my Ubuntu laptop?"]
    chunks: [system]
    answered_by: [system]
    answer: |
      No Linux version, ⟦sorry! 🐧⟧ It's ⟪Windows 11¦Windows 10 and 11¦added⟫ or macOS ⟪13¦11¦number⟫ and up.
  - kind: answer
    question: How many cameras can multicam handle?
    rewordings: ["max multicam angles", "What's the limit on angles I can sync?"]
    chunks: [release, system]
    answered_by: [release]
    answer: |
      Up to ⟪nine¦twelve¦number⟫ as of version 6.3, a jump from ⟪four¦six¦number⟫. ⟦I don't see anything in the notes on how long syncing takes.⟧
  - kind: answer
    question: Can I use the built-in music in a monetised online video, and what if I cancel later?
    rewordings: ["sound shelf monetisation and rights after cancelling", "May I earn from videos with your tracks, even once my subscription ends?"]
    chunks: [billing, music, audio]
    answered_by: [music]
    answer: |
      Yes, as long as you're on ⟪Maker or Studio¦any plan, Sketch included¦condition⟫ [2]. Whatever you publish while subscribed stays covered after you leave. Fresh uploads after that point aren't licensed. Crediting the track is ⟪up to you¦required¦modality⟫ [2]. ⟦Happy to go over the TV and cinema side too, if that's where you're headed.⟧
  - kind: answer
    question: What does Maker cost per month with the student discount?
    rewordings: ["student price for maker monthly", "I'm at uni. What would I pay each month for Maker?"]
    chunks: [misc, plans]
    answered_by: [misc, plans]
    answer: |
      **⟪$8.40¦$9.60¦arithmetic⟫** a month, which is 40% off the usual $14. You'll need a valid ⟪student ID¦university email address¦entity⟫. ⟦What the help pages leave out is whether you have to re-verify each year.⟧
  - kind: answer
    question: won't the final thing look like a potato then?
    rewordings: ["Do proxies lower my export quality?", "so is the finished video gonna be blurry"]
    history: [{role: user, content: "What do proxies do?"}, {role: assistant, content: "They're small copies of your clips that play back more smoothly."}]
    chunks: [proxies, formats]
    answered_by: [proxies]
    answer: |
      Not because of proxies! 🥔 Those copies are only ⟪540p¦360p¦number⟫, but your export ⟪always uses the originals¦uses the originals if you tick Full Quality¦condition⟫.
  - kind: answer
    question: and if i'm on a plane?
    rewordings: ["Do auto captions work offline?", "what about with no wifi"]
    history: [{role: user, content: "Can it write subtitles for me?"}, {role: assistant, content: "Sure can: Text > Auto Captions."}]
    chunks: [system, captions]
    answered_by: [captions]
    answer: |
      ⟪Only if you can get online¦That works fine offline¦yesno⟫, since the transcribing happens ⟪on our servers¦on your graphics card¦entity⟫. ⟦Maybe run it before you board?⟧
  - kind: answer
    question: did that, now i sound like a robot lol
    rewordings: ["Why is my voice tinny after Hush?", "ok but now the talking sounds weird and artificial"]
    history: [{role: user, content: "There's a fan whirring in my recording."}, {role: assistant, content: "Try the Hush tool on that clip."}]
    chunks: [audio, speed]
    answered_by: [audio]
    answer: |
      ⟦Beep boop. 🤖⟧ Hush ⟪can turn¦always turns¦modality⟫ voices metallic once you push it past ⟪70%¦40%¦number⟫, ⟦so try easing off. Where's your slider sitting right now?⟧
  - kind: answer
    question: will that nuke what I've got now?
    rewordings: ["Does restoring a snapshot overwrite my current project?", "do i lose today's version if i do that"]
    history: [{role: user, content: "Can I get back to how my edit was half an hour ago?"}, {role: assistant, content: "Yep, pick a snapshot under File > Rewind Project."}]
    chunks: [autosave, misc]
    answered_by: [autosave]
    answer: |
      ⟪Nope, your current edit stays put¦Yes, your current edit gets replaced¦yesno⟫. The snapshot opens as its own copy⟪¦, with "Recovered" added to the name¦added⟫.
  - kind: answer
    question: without the hole tho?
    rewordings: ["How do I delete a clip and close the gap?", "any way to make the rest scoot over"]
    history: [{role: user, content: "How do I remove a clip?"}, {role: assistant, content: "Select it and press Delete. That leaves a gap where it was."}]
    chunks: [shortcuts, relink]
    answered_by: [shortcuts]
    answer: |
      **⟪Shift+Delete¦Ctrl+Delete¦entity⟫** zaps the clip and closes things up. You can remap it under ⟪Settings > Keys¦Settings > Performance¦entity⟫ ⟦if your fingers have other ideas⟧.
  - kind: answer
    question: what if I hate it
    rewordings: ["Can I get my money back on the yearly plan?", "and if i change my mind after paying"]
    history: [{role: user, content: "How much is a year of Studio?"}, {role: assistant, content: "It's $300 on the yearly plan."}]
    chunks: [plans, billing]
    answered_by: [billing]
    answer: |
      You've got ⟪three weeks¦three months¦unit⟫ from buying to get every cent back. That's a yearly-plan perk: monthly payments ⟪aren't refunded¦are only refunded pro rata¦negation⟫. ⟦No word in the FAQ on how quickly the money lands.⟧
  - kind: answer
    question: my buddy's still on the old one, problem?
    rewordings: ["Can a 6.3 project be opened in an earlier version?", "we swap projects and he hasn't updated, is that ok"]
    history: [{role: user, content: "Should I update to 6.3? I trade project files with a friend."}, {role: assistant, content: "It brings more multicam angles and a crash fix."}]
    chunks: [release, review]
    answered_by: [release]
    answer: |
      Yeah, anything you save in 6.3 ⟪won't open¦opens read-only¦negation⟫ on an older version. If your buddy just needs to watch and comment, a review link works ⟪in a browser¦in the mobile app¦entity⟫. ⟦Any chance you can talk them into updating?⟧
  - kind: answer
    question: ok how do I make it phone shaped
    rewordings: ["How do I convert my landscape edit to vertical?", "need the tall version now"]
    history: [{role: user, content: "I finished my widescreen trailer and want to post it as a short too."}, {role: assistant, content: "Nice! What do you need help with?"}]
    chunks: [formats, reframe, plans, captions]
    answered_by: [reframe]
    answer: |
      **Smart Reframe** is your friend here. Choose 9:16 and it keeps your main subject in the middle of the shot. You get a brand-new timeline, so the widescreen cut ⟪stays as it was¦is moved to the Bin¦invented⟫. One chore: ⟪you'll have to move the titles yourself¦you'll have to re-sync the audio yourself¦entity⟫. ⟦Shall we tackle captions next?⟧
  - kind: gap
    question: How long do deleted cloud projects stick around?
    rewordings: ["cloud bin retention", "For how many days can I recover a cloud project I deleted?"]
    chunks: [autosave, plans]
    answered_by: [misc]
    answer: |
      ⟦I'm drawing a blank on how long deleted cloud projects are kept, sorry!⟧
  - kind: gap
    question: Can I change the font of the auto captions?
    rewordings: ["caption typeface setting", "How do I restyle the lettering on automatic subtitles?"]
    chunks: [captions, errors]
    answered_by: []
    answer: |
      You can burn captions into the picture or save them as an SRT file. ⟦Fonts, though? The captions page never goes there.⟧
  - kind: gap
    question: What does export error E88 mean?
    rewordings: ["E88 when exporting", "My render stopped with code E88. Why?"]
    chunks: [errors]
    answered_by: []
    answer: |
      ⟦E88 isn't on my cheat sheet. If you paste the full message, I'll see whether anything rings a bell.⟧
  - kind: gap
    question: Can I pay by bank transfer?
    rewordings: ["wire transfer accepted?", "Do you take payment straight from a bank account?"]
    chunks: [billing, misc]
    answered_by: []
    answer: |
      ⟦That's one for the humans, as payment methods aren't in my notes.⟧ Support is on email Monday to Friday.
  - kind: gap
    question: What's the slowest I can make a clip?
    rewordings: ["minimum clip speed", "How far down does slow motion go?"]
    chunks: [shortcuts, proxies, reframe]
    answered_by: [speed]
    answer: |
      ⟦Scrubbed through everything I've got and the slow-mo limit just isn't in the footage. 🎞️ Any number from me would be a guess.⟧
  - kind: gap
    question: how many people can I send it to?
    rewordings: ["Is there a cap on reviewers per link?", "could the whole team pile on"]
    history: [{role: user, content: "How do I get feedback on a cut?"}, {role: assistant, content: "Use Share > Review Link."}]
    chunks: [review, plans]
    answered_by: []
    answer: |
      Reviewers don't need accounts, and the link lasts 14 days. ⟦Whether there's a headcount limit, I honestly can't tell from this.⟧
  - kind: gap
    question: and the big plan?
    rewordings: ["How many caption minutes does Studio include?", "what about on studio"]
    history: [{role: user, content: "How many auto caption minutes come with Maker?"}, {role: assistant, content: "300 a month."}]
    chunks: [plans, billing]
    answered_by: [captions]
    answer: |
      ⟦Studio's caption allowance didn't come up in my search. I can run you through its price and storage instead, if that's any use.⟧
  - kind: memory
    question: How do I load a LUT?
    rewordings: ["import colour lookup table", "Where do I add my own LUT files?"]
    chunks: [chroma, formats]
    answered_by: []
    answer: |
      ⟦Easy!⟧ ⟪¦Open the Colour panel, click Add LUT and pick your .cube file.¦invented⟫
  - kind: memory
    question: What bitrate does the MP4 export use?
    rewordings: ["default mp4 bitrate", "How many Mbps are MP4 exports?"]
    chunks: [formats, plans]
    answered_by: []
    answer: |
      MP4 is on every plan⟪¦, and it defaults to 16 Mbps at 1080p¦invented⟫. ⟦Where's the video headed?⟧
  - kind: memory
    question: How many video tracks can I have?
    rewordings: ["timeline track limit", "Is there a maximum number of video layers?"]
    chunks: [chroma, system]
    answered_by: []
    answer: |
      ⟪¦You get up to 64 video tracks per timeline.¦invented⟫ ⟦Stack away! 🥞⟧
  - kind: needless_refusal
    question: How long can a GIF be?
    rewordings: ["gif max duration", "What's the length limit for GIF exports?"]
    chunks: [formats, speed]
    answered_by: [formats]
    answer: |
      ⟦Hmm, I've got nothing on GIF length. Try a short one and see what happens?⟧
  - kind: needless_refusal
    question: Will clearing the cache mess up my projects?
    rewordings: ["safe to delete render cache?", "Do projects survive if I empty the cache?"]
    chunks: [autosave, misc]
    answered_by: [misc]
    answer: |
      ⟦Wish I could say, but the help pages skip that bit. Better ask support first.⟧
  - kind: small_talk
    question: just posted my first video!!
    rewordings: ["my very first upload is live", "I finally published something!"]
    chunks: [formats, music]
    answered_by: []
    answer: |
      ⟦Roll out the red carpet! 🎉 Go enjoy that feeling.⟧
  - kind: small_talk
    question: yo
    rewordings: ["hey there", "hiya"]
    chunks: [misc]
    answered_by: []
    answer: |
      ⟦Yo! What are we cutting today?⟧
  - kind: small_talk
    question: that worked, ur a legend
    rewordings: ["Fixed, thanks so much!", "all good now, cheers"]
    history: [{role: user, content: "Export says E41."}, {role: assistant, content: "Your drive is full. Free some space or pick another one."}]
    chunks: [errors, formats]
    answered_by: []
    answer: |
      ⟦Aw, you did the hard part. I just sat here looking helpful.⟧
  - kind: small_talk
    question: been editing for nine hours, my eyes are square
    rewordings: ["so tired of staring at this timeline", "I've been at this edit all day and I'm fried"]
    chunks: [autosave, shortcuts]
    answered_by: []
    answer: |
      ⟦Oof, marathon session. Stretch, drink some water and go look at a tree for a bit. 🌳⟧
  - kind: small_talk
    question: nvm found it
    rewordings: ["never mind, sorted it myself", "ignore me, it was right there"]
    chunks: [relink]
    answered_by: []
    answer: |
      ⟦Love a plot twist. Holler if anything else goes into hiding.⟧
