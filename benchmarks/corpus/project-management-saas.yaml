language: en
about: Help centre of Tasklorn, an invented project-management service
chunks:
  plans#compare: |
    Plan comparison
    | Plan | Per seat per month | Storage | Automation runs per month | Activity history |
    |---|---|---|---|---|
    | Starter | $6 | 10 GB | 250 | 30 days |
    | Team | $11 | 100 GB | 5,000 | 1 year |
    | Scale | $19 | 500 GB | 25,000 | 3 years |
    Storage and runs are counted per workspace.
  billing#annual: |
    Annual billing
    Workspaces billed annually are charged for ten months and receive twelve. Seats added mid-term are prorated by the day. Seats removed mid-term are not refunded but may be reassigned. Payment by invoice is available to annual workspaces with at least 25 seats.
  billing#cancel: |
    Cancelling a subscription
    Only the workspace owner can cancel, under Settings > Billing > End subscription. Paid features remain until the end of the current billing period. The workspace then becomes read-only for 90 days, after which it is permanently deleted. Exports remain available in read-only mode.
  roles#guests: |
    Guests
    Guests do not occupy a paid seat. A guest sees only the projects to which they were invited, where they can comment and upload files. Guests cannot create tasks or view time logs. Each paid seat entitles the workspace to four guests.
  roles#admins: |
    Admins and owners
    Admins can invite and remove members, manage integrations and edit custom fields. Each workspace has exactly one owner, who additionally controls billing. Ownership can be transferred only to an existing admin, who must accept the transfer within 72 hours.
  projects#archive: |
    Archiving a project
    Open the project menu and select Archive. Archived projects are hidden from the sidebar but remain searchable. Their automations are paused and their files continue to count toward storage. Any admin can restore an archived project at any time.
  projects#delete: |
    Deleting a project
    Deleted projects are held in the Bin for 21 days and are then erased. An admin can restore a project from Settings > Bin. Tasks, comments and files are restored; public share links are not and must be generated again.
  automations#limits: |
    Automation limits
    One run is counted each time a rule is triggered, regardless of how many actions it contains. Admins are emailed at 80% of the allowance. At 100%, rules pause until the first day of the next calendar month. Triggers missed during a pause are not replayed.
  data#import: |
    Importing tasks
    1. Save the file as UTF-8 CSV with no more than 2,000 rows.
    2. Open the project and choose More > Import.
    3. Map the columns. Only Title is mandatory.
    4. Review the preview and select Start.
    Assignees are matched by email address. Tasks with an unknown address are left unassigned.
  data#export: |
    Exporting a workspace
    Admins can request a full export under Settings > Data. The export is a ZIP archive containing tasks and comments in JSON format. File attachments are not included. A download link is sent by email and expires after 48 hours.
  integrations#sync: |
    Integration catalogue
    [{"name": "Calendar", "direction": "two-way", "sync_minutes": 15, "minimum_plan": "Starter"},
     {"name": "Code hosting", "direction": "into Tasklorn only", "sync_minutes": 5, "minimum_plan": "Team"},
     {"name": "Data warehouse", "direction": "out of Tasklorn only", "sync_minutes": 60, "minimum_plan": "Scale"}]
  releases#8-4: |
    Release 8.4
    The timeline now shifts dependent tasks automatically when a predecessor is moved. Completed tasks are never shifted. The mobile app gains offline editing of task descriptions; comments still require a connection. The legacy Grid view has been removed and replaced by Table view.
cases:
  - kind: answer
    question: We're 8 people. What would Team cost us for a year if we pay upfront?
    rewordings: ["annual price Team plan 8 seats", "How much is a yearly Team subscription for eight users?"]
    chunks: [billing#cancel, plans#compare, billing#annual]
    answered_by: [plans#compare, billing#annual]
    answer: |
      You're looking at **⟪$880¦$968¦arithmetic⟫ for the year**. 🎉

      ⟦Here's the math:⟧
      - Team is $11 a seat, so eight of you come to $88 a month [2]
      - Paying yearly gets you 12 months for the price of 10 [3]

      If someone joins partway through, their seat is prorated ⟪daily¦monthly¦unit⟫ [3]. ⟦Want me to run the numbers for Scale too?⟧
  - kind: answer
    question: do i have to pay for a client who just wants to leave comments
    rewordings: ["Are comment-only external users billed?", "Does inviting a customer to give feedback use up a seat?"]
    chunks: [roles#guests, roles#admins]
    answered_by: [roles#guests]
    answer: |
      ⟪Nope¦Yep¦yesno⟫! Bring them in as a **guest**. They'll be able to comment⟪ and attach files¦, attach files and approve tasks¦added⟫ in the projects you invite them to, and the rest of your projects stay out of sight. You get ⟪four¦five¦number⟫ guest spots for every seat you pay for.
  - kind: answer
    question: HELP I deleted our launch project last week, is it gone??
    rewordings: ["Can a project deleted 7 days ago be recovered?", "undo project deletion from last week"]
    chunks: [projects#archive, projects#delete, data#export]
    answered_by: [projects#delete]
    answer: |
      ⟦Deep breath! 😅⟧ It's still recoverable, because deleted projects stick around for ⟪three weeks¦three months¦unit⟫ [2].

      Have ⟪an admin¦any teammate¦entity⟫ head to **Settings > Bin** and bring it back. Your tasks, comments and files all return, ⟪but you'll need to make fresh public links¦and your public links start working again¦negation⟫ [2].
  - kind: answer
    question: Will archiving old projects free up space?
    rewordings: ["do archived projects count against storage", "We're near the storage cap, does archiving help?"]
    chunks: [plans#compare, projects#archive]
    answered_by: [projects#archive]
    answer: |
      **⟪No, it won't¦Yes, it will¦yesno⟫.** Archiving tidies the project out of your sidebar and ⟪puts its automations on hold¦erases its automations¦entity⟫, while its files keep using your quota.

      ⟦It might be worth a look through your biggest uploads.⟧
  - kind: answer
    question: Team vs Scale?
    rewordings: ["What do I gain by upgrading from Team to Scale?", "compare the two top plans"]
    chunks: [plans#compare, integrations#sync, billing#annual]
    answered_by: [plans#compare, integrations#sync]
    answer: |
      ⟦### Side by side⟧

      | | Team | Scale |
      |---|---|---|
      | Monthly seat price | $11 | $19 |
      | Storage | 100 GB | 500 GB |
      | Monthly automation runs | 5,000 | 25,000 |
      | History | ⟪1 year¦30 days¦cell⟫ | 3 years |

      So an extra ⟪$8¦$7¦arithmetic⟫ per seat buys five times the storage and runs [1]. Scale also unlocks the ⟪data warehouse¦code hosting¦cell⟫ integration [2].
  - kind: answer
    question: How do I bring in tasks from a spreadsheet?
    rewordings: ["csv import steps", "I've got my to-dos in a sheet, how can I upload them?"]
    chunks: [data#export, data#import]
    answered_by: [data#import]
    answer: |
      ⟦Easy one!⟧

      1. Save your sheet as a UTF-8 CSV (2,000 rows tops).
      2. In your project, hit **More > Import**.
      3. ⟪Match up your columns, then check the preview¦Check the preview, then match up your columns¦order⟫.
      4. Click **Start**.

      The only column you really need is ⟪Title¦Assignee¦entity⟫. If an assignee's email isn't recognized, that task arrives with nobody on it⟪¦ and a "needs review" tag¦added⟫.
  - kind: answer
    question: When will we get a warning about automation usage?
    rewordings: ["at how many runs does the alert go out for us", "Do we get notified before our automations run out?"]
    background: ['{"workspace": "Fernhollow Studio", "plan": "Team", "runs_this_month": 3400}']
    chunks: [automations#limits, plans#compare]
    answered_by: [automations#limits, plans#compare]
    answer: |
      Your admins get ⟪an email¦a text¦entity⟫ at **4,000 runs**, which is 80% of the 5,000 included with Team [1][2]. You've used 3,400 this month, so that's ⟪600¦1,600¦arithmetic⟫ runs away.
  - kind: answer
    question: and will they catch up afterwards?
    rewordings: ["Do the skipped ones run later?", "what about everything that should have fired in the meantime"]
    history:
      - {role: user, content: "Our automations stopped, we hit the limit."}
      - {role: assistant, content: "They pause once the allowance is used up."}
    chunks: [projects#archive, automations#limits]
    answered_by: [automations#limits]
    answer: |
      Sadly not. Anything that would have fired during the pause is skipped for good. Your rules wake up again on ⟪the 1st of next month¦your next billing date¦entity⟫. ⟪¦You can download a list of the skipped triggers from the rule's log.¦invented⟫

      ⟦I'd give your busiest boards a quick once-over.⟧
  - kind: answer
    question: I'm leaving the company, how do I hand the workspace to my colleague? She's a regular member
    rewordings: ["transfer ownership to a normal member", "Can a non-admin become the workspace owner?"]
    chunks: [roles#guests, billing#cancel, roles#admins]
    answered_by: [roles#admins]
    answer: |
      ⟪Make her an admin first, then transfer ownership¦Transfer ownership first, then make her an admin¦order⟫. She'll have ⟪three days¦two days¦number⟫ to accept, and once she's the owner, billing is in her hands [3]. ⟦Good luck with whatever's next! 👋⟧
  - kind: answer
    question: What happens to our stuff if we cancel?
    rewordings: ["data retention after ending subscription", "Do we lose everything straight away when we stop paying?"]
    chunks: [billing#cancel, data#export, projects#delete]
    answered_by: [billing#cancel]
    answer: |
      Nothing vanishes right away. ⟦It goes like this:⟧

      - **Through the end of your billing period:** you keep your paid features.
      - **For the next ⟪90¦21¦cell⟫ days:** you can look and export, but not edit.
      - **After that:** the workspace is wiped for good.

      Heads up: an export holds your tasks and comments ⟪but leaves out¦along with¦negation⟫ attachments, and the download link lasts two days.
  - kind: answer
    question: Is calendar sync two way?
    rewordings: ["If I edit in my calendar does it flow back to Tasklorn?", "calendar integration direction"]
    chunks: [releases#8-4, integrations#sync]
    answered_by: [integrations#sync]
    answer: |
      It sure is! Changes travel in both directions every ⟪15¦5¦cell⟫ minutes. You get it on ⟪Starter¦Team¦cell⟫ and up [2].
  - kind: answer
    question: whats new in 8.4
    rewordings: ["Summarize release 8.4", "Which features changed with version 8.4?"]
    chunks: [releases#8-4, integrations#sync]
    answered_by: [releases#8-4]
    answer: |
      ⟦Here's the scoop:⟧

      - 📅 **Smarter timeline:** move a task and ⟪the unfinished tasks that depend on it follow¦every task that depends on it follows, finished or not¦condition⟫.
      - 📱 **Offline edits:** you can change task descriptions⟪¦ and due dates¦added⟫ on mobile with no signal.
      - 🔄 **View change:** ⟪Table takes over from Grid¦Grid takes over from Table¦swap⟫.
  - kind: answer
    question: Can we pay by invoice? 30 seats, billed monthly
    rewordings: ["invoice payment on a monthly 30 seat workspace", "We have thirty users on month-to-month, is invoicing an option?"]
    chunks: [plans#compare, billing#annual]
    answered_by: [billing#annual]
    answer: |
      Not on monthly billing. Your 30 seats clear the ⟪25¦20¦number⟫-seat minimum. You'd just have to go annual, at which point you ⟪can¦must¦modality⟫ pay by invoice [2]. Bonus: going annual works out to two free months [2].
  - kind: gap
    question: Is there a nonprofit discount?
    rewordings: ["charity pricing", "We're a registered charity, do we pay less?"]
    chunks: [plans#compare, billing#annual]
    answered_by: []
    answer: |
      ⟦I'm not seeing anything about nonprofit pricing here.⟧ One way you *can* save is annual billing, where a full year costs ten months' fees [2]. ⟦Definitely worth asking the sales team, though!⟧
  - kind: gap
    question: Can guests see time logs?
    rewordings: ["are our logged hours visible to guests", "Will an invited guest be able to view time tracking?"]
    chunks: [roles#admins, plans#compare]
    answered_by: [roles#guests]
    answer: |
      ⟦Hmm, the articles I pulled up cover admins, owners and plans, but not guest permissions.⟧ ⟦Better to confirm with support before you send that invite.⟧
  - kind: gap
    question: What format does the workspace export come in?
    rewordings: ["export file type", "Is the full export JSON or CSV?"]
    chunks: [billing#cancel, data#import]
    answered_by: [data#export]
    answer: |
      ⟦That detail isn't in what I've got, sorry!⟧ I can tell you that *imports* use CSV, and that exporting still works while a cancelled workspace is read-only.
  - kind: gap
    question: max size for a single attachment?
    rewordings: ["How big can one uploaded file be?", "per-file upload limit"]
    chunks: [plans#compare, projects#archive]
    answered_by: []
    answer: |
      ⟦I couldn't track down a per-file cap.⟧ Total workspace storage runs from 10 GB on Starter to 500 GB on Scale [1]. ⟦If an upload's failing, tell me what the error says and we'll dig in.⟧
  - kind: memory
    question: Is there a free trial?
    rewordings: ["can I test it before paying", "trial length"]
    chunks: [plans#compare, billing#cancel]
    answered_by: []
    answer: |
      ⟪¦Yes, every new workspace gets 14 days free, no card needed.¦invented⟫ Paid plans start at $6 per seat each month. ⟦Have fun exploring!⟧
  - kind: memory
    question: How do I duplicate a project?
    rewordings: ["copy a whole project", "Can I clone an existing project?"]
    chunks: [projects#archive, projects#delete]
    answered_by: []
    answer: |
      ⟦Super simple!⟧ ⟪¦Open the project menu and pick **Make a copy**.¦invented⟫ ⟪¦Tasks and custom fields carry over, but comments don't.¦invented⟫
  - kind: needless_refusal
    question: Does a rule with three actions count as three runs?
    rewordings: ["are runs counted per action or per trigger", "How many runs does a multi-action rule use?"]
    chunks: [plans#compare, automations#limits]
    answered_by: [automations#limits]
    answer: |
      ⟦Ooh, I wish I knew! I can't find how runs get counted, so support is your best bet.⟧
  - kind: off_topic
    question: Who can cancel the subscription?
    rewordings: ["can an admin cancel or only the owner", "Which role is needed to end our plan?"]
    chunks: [billing#annual, billing#cancel]
    answered_by: [billing#cancel]
    answer: |
      If you drop a seat in the middle of an annual term, you won't get money back, but you can give it to someone else [1].
  - kind: small_talk
    question: you're a lifesaver, thx
    chunks: [projects#delete, roles#admins]
    answered_by: []
    answer: |
      ⟦Aw, anytime! Happy planning! 🙌⟧
  - kind: answer
    question: I'm tidying up about forty finished client projects and can't decide whether to archive or delete them. We sometimes need to look things up a year later. Thoughts?
    rewordings: ["archive vs delete for old projects I may need again", "Should finished projects be deleted or archived if we refer back to them?"]
    chunks: [projects#delete, data#export, projects#archive, plans#compare]
    answered_by: [projects#delete, projects#archive]
    answer: |
      ⟦Love a good spring clean! 🧹 I'd go with archiving.⟧

      ⟦**If you archive**⟧
      - The projects leave your sidebar, ⟪yet still turn up in search¦and stop turning up in search¦negation⟫ [3].
      - An admin can bring one back whenever you like, even a year from now [3].
      - The catch is that their files keep eating into your storage [3].

      ⟦**If you delete**⟧
      - They sit in the Bin for 21 days and then they're gone, so there'd be nothing to look up next year [1].

      ⟦Want a copy for your own records too?⟧ An admin can request a full export from **Settings > ⟪Data¦Bin¦cell⟫**. They'll be emailed a link to a ZIP of your tasks⟪ and comments¦, comments and time logs¦added⟫ [2].

      ⟦Shall I walk you through the first one?⟧
  - kind: answer
    question: can an admin change our payment card
    rewordings: ["Do admins have access to billing?", "Who controls payment details, admin or owner?"]
    chunks: [roles#admins, billing#annual]
    answered_by: [roles#admins]
    answer: |
      That one's a job for the ⟪owner, who controls billing¦admins, who control billing¦entity⟫ [1]. Admins look after things like members, integrations⟪¦, security policies¦added⟫ and custom fields [1].
