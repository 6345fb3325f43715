language: en
about: Documentation of Quillbase, an invented cloud database; a patient, explanatory assistant
chunks:
  plans: |
    Plans
    | Plan | Monthly price | Storage included | Max connections | Backup retention |
    |---|---|---|---|---|
    | Sprout | $15 | 10 GB | 60 | 3 days |
    | Grove | $70 | 100 GB | 300 | 14 days |
    | Forest | $260 | 500 GB | 900 | 35 days |
    Storage above the included amount is billed at $0.20 per GB per month.
  backups: |
    Automatic backups
    A snapshot is taken daily at 02:00 UTC. Snapshots are stored in the region of the cluster and do not count towards storage. Deleting a cluster deletes its automatic snapshots. Manual snapshots are retained until removed by an Owner.
  restore: |
    Point-in-time restore
    Available on Grove and Forest. Any second within the retention window can be selected. A restore always creates a new cluster with a new hostname; the source cluster is not modified. IP allowlists are not copied to the new cluster.
  replicas: |
    Read replicas
    Grove supports two replicas and Forest five. Replication is asynchronous; typical lag is below 200 milliseconds. Replicas reject write statements. Each replica is billed at half the plan price. Promotion of a replica is manual and cannot be reversed.
  pooler: |
    Connection pooler
    The pooler listens on port 6644; direct connections use port 5544. The pooler operates in transaction mode. Session variables and advisory locks are not preserved between transactions. Schema migrations must use a direct connection. Idle pooled connections close after 10 minutes.
  upgrade: |
    Major version upgrade
    1. Run the compatibility check.
    2. Remove all read replicas.
    3. Take a manual snapshot.
    4. Start the upgrade from Settings.
    Writes are unavailable for up to 15 minutes. Downgrades are not supported. Rebuilding statistics afterwards is recommended but optional.
  patches: |
    Minor patches
    Minor patches are applied automatically in the weekly maintenance window. Connections are interrupted for up to 30 seconds. An Owner may defer a patch once, by up to 14 days, unless it is classified as a security patch. Notice is sent by email.
  roles: |
    Project roles
    | Role | Run queries | Create clusters | Delete clusters | View invoices |
    |---|---|---|---|---|
    | Owner | yes | yes | yes | yes |
    | Builder | yes | yes | no | no |
    | Accountant | no | no | no | yes |
    A project must have at least one Owner.
  pause: |
    Pausing a cluster
    Only Sprout clusters can be paused. The plan fee is not charged while paused; storage overage continues to be charged. A paused cluster resumes automatically after 30 days. No snapshots are taken during the pause. The hostname is retained.
  disk: |
    Storage growth
    Disks grow by 25% when usage reaches 90%, at most once every six hours. Disks never shrink. If usage reaches 98%, the cluster enters read-only mode until space is freed or the disk grows. Growth does not require a restart.
  network: |
    Network access
    New clusters deny all inbound traffic until an address is added to the IP allowlist. The allowlist holds up to 40 entries. TLS is mandatory on all plans. Private peering is offered on Forest only and must be requested by an Owner.
  export: |
    Logical export
    The command `quill export` writes CSV or Parquet files to a customer bucket. Exports contain table data only; indexes and users are excluded. One export can run per cluster at a time. Export logs remain in the console for seven days.
cases:
  - kind: answer
    question: I dropped a table an hour ago on Grove. If I restore will I lose everything written since?
    rewordings: ["Does point-in-time restore overwrite my live Grove cluster?", "undo dropped table on grove without losing newer rows"]
    chunks: [backups, restore, plans]
    answered_by: [restore]
    answer: |
      ⟦That's a horrible feeling, so let's take it slowly.⟧ Your newer data is safe, because going back in time ⟪leaves the live database alone¦rewinds the live database too¦negation⟫ and gives you a second cluster alongside it [2].

      Grove lets you reach back ⟪two weeks¦two months¦unit⟫ [3], so a mistake from an hour ago is comfortably within range. Pick a moment just before the drop. The copy will live at a different address, and your list of permitted IPs ⟪won't come along with it¦won't come along with it unless you restore within the same region¦condition⟫ [2], so expect to enter those again.

      ⟦I'd tell your teammates what you're doing before you begin.⟧
    
  - kind: answer
    question: Can I run migrations through the pooler?
    rewordings: ["which port for schema migrations", "Is the pooled connection OK for changing my schema?"]
    chunks: [pooler, network]
    answered_by: [pooler]
    answer: |
      No. Anything that migrates your schema ⟪has to¦can optionally¦modality⟫ talk to the database directly [1]. In practice, that means pointing your migration tool at ⟪**5544** rather than 6644¦**6644** rather than 5544¦swap⟫ [1].

      It also helps to know that the pooler forgets session variables and advisory locks from one transaction to the next, so code that depends on them lasting is a poor fit for it as well. ⟦Happy to look over your config if that would help.⟧
  - kind: answer
    question: walk me through a major upgrade, we have replicas
    rewordings: ["Steps to move to the next major version?", "How do I do a major version upgrade with read replicas attached?"]
    chunks: [patches, upgrade, replicas]
    answered_by: [upgrade]
    answer: |
      ⟦Of course. Here is the path I'd follow:⟧

      1. ⟪Check compatibility, then take your replicas away¦Take your replicas away, then check compatibility¦order⟫.
      2. Save a snapshot by hand.
      3. Launch the upgrade in **Settings**⟪¦ and confirm with the emailed code¦added⟫.

      Your app may be unable to save anything for as long as a quarter of an hour, and there's no supported way to downgrade. ⟦A quiet evening is your friend here.⟧ Once it's over, refreshing statistics is ⟪a good idea, but up to you¦a required final step¦modality⟫.
  - kind: answer
    question: What would Grove with 150 GB and one replica cost per month?
    rewordings: ["monthly bill grove 150GB + 1 replica", "We store 150 GB on Grove and want a read replica. Total price?"]
    chunks: [plans, replicas, disk]
    answered_by: [plans, replicas]
    answer: |
      You're looking at **⟪$115¦$125¦arithmetic⟫ a month**. ⟦Let's see where that comes from.⟧

      | Item | Cost |
      |---|---|
      | Grove itself | $70 |
      | 50 GB beyond your allowance | $10 |
      | One replica, at half the plan's price | $35 |

      Should traffic grow, you'd still have room for ⟪one more replica¦four more replicas¦cell⟫ without changing plan.
  - kind: answer
    question: Do backups survive if I delete the cluster?
    rewordings: ["What happens to snapshots after cluster deletion?", "keep a backup after removing database"]
    chunks: [export, backups]
    answered_by: [backups]
    answer: |
      Only some do, ⟦and the distinction really matters⟧. ⟪The daily ones vanish with the cluster, while those you took yourself stay¦Those you took yourself vanish with the cluster, while the daily ones stay¦swap⟫ until an Owner clears them out [2]. So if you might ever want this data again, take a manual snapshot before you delete. Keeping it won't eat into your storage allowance [2].⟪¦ There is also a 48-hour grace period in which support can revive the cluster.¦invented⟫
  - kind: answer
    question: Can I put off next week's patch?
    rewordings: ["postpone minor patch", "Is it possible to delay automatic maintenance?"]
    background: ['{"user": "Ilse", "role": "Owner", "plan": "Forest", "patch_deferrals_used": 0}']
    chunks: [patches, upgrade]
    answered_by: [patches]
    answer: |
      You're an Owner and haven't used a deferral yet, Ilse, so you can, ⟪as long as it isn't a security fix¦whatever kind of fix it is¦condition⟫. You get one postponement, of a fortnight at most. If downtime is what worries you, it may be reassuring that the interruption lasts no more than ⟪half a minute¦half an hour¦unit⟫.
  - kind: answer
    question: Why did my db suddenly go read only? disk says 98%
    rewordings: ["Writes rejected with disk at 98 percent", "Cluster is read-only and the disk is nearly full, what now?"]
    chunks: [replicas, disk, plans]
    answered_by: [disk]
    answer: |
      The nearly full disk is the culprit: at that level the cluster stops accepting changes [2].

      Normally you'd be given a quarter more space on hitting 90%, but that can only happen once in any ⟪six hours¦six days¦unit⟫. That leaves you two ways out, namely making some room or waiting for the next expansion, which ⟪needs no restart¦needs a restart¦negation⟫ [2]. Bear in mind that a disk that has grown stays that size⟪¦ until you run a compaction¦condition⟫.
  - kind: answer
    question: which role for our bookkeeper
    rewordings: ["Who can see invoices without touching data?", "Least-privilege role for finance staff?"]
    chunks: [roles, plans]
    answered_by: [roles]
    answer: |
      **⟪Accountant¦Builder¦entity⟫** is the natural fit. It lets them read your bills⟪¦ and update the payment card¦added⟫, while keeping them from querying data or creating and deleting clusters [1].
  - kind: answer
    question: And is it free while it's asleep?
    rewordings: ["Do I pay for a paused cluster?", "charges during pause"]
    history: [{role: user, content: "Can I pause my Sprout cluster?"}, {role: assistant, content: "Yes, Sprout clusters can be paused."}]
    chunks: [plans, pause]
    answered_by: [pause]
    answer: |
      It is if you're within your 10 GB. The $15 fee stops, but anything you store over that allowance ⟪keeps costing you¦stops costing you too¦negation⟫ [1][2]. ⟦One thing for your calendar:⟧ the cluster wakes up by itself after ⟪30 days¦30 weeks¦unit⟫ [2].⟪¦ You'll get a reminder email the day before.¦invented⟫
  - kind: answer
    question: Brand new cluster and I can't connect at all
    rewordings: ["Why is my fresh database unreachable?", "connection blocked right after creating cluster"]
    chunks: [pooler, network]
    answered_by: [network]
    answer: |
      ⟦Don't worry, you probably haven't broken anything.⟧ A fresh cluster starts with its doors shut to everyone, and stays that way until you put an address on the allowlist [2]. Add yours first; there's space for 40 entries⟪¦, each with its own expiry date¦added⟫. Then check that your client uses TLS, since that is ⟪required whichever plan you're on¦required on Forest and optional elsewhere¦condition⟫ [2].
  - kind: answer
    question: Is an export a complete copy of my database?
    rewordings: ["Does quill export include indexes and users?", "what's in a logical export"]
    chunks: [export, backups]
    answered_by: [export]
    answer: |
      ⟪No¦Yes¦yesno⟫. What lands in your bucket is the contents of your tables, as ⟪CSV or Parquet¦CSV, JSON or Parquet¦added⟫. If you rebuilt from those files alone, you would have to recreate indexes and users yourself.
  - kind: answer
    question: will a replica take over automatically if the primary dies
    rewordings: ["Is replica promotion automatic?", "replica failover behaviour"]
    chunks: [restore, replicas]
    answered_by: [replicas]
    answer: |
      No, someone has to promote it by hand, and that decision ⟪is final¦can be undone later¦negation⟫ [2]. Replicas also trail the primary a little, usually by less than ⟪a fifth of a second¦two seconds¦unit⟫, so the very latest writes might not have reached it. ⟦It's worth agreeing in advance who makes that call.⟧
  - kind: answer
    question: We need 400 connections. Which plan?
    rewordings: ["plan that allows 400 concurrent connections", "Is Grove enough for 400 connections?"]
    chunks: [plans, pause]
    answered_by: [plans]
    answer: |
      **Forest** is the only one with enough headroom, since ⟪Grove tops out at 300 and Sprout at 60¦Sprout tops out at 300 and Grove at 60¦swap⟫. For $260 a month you'd get up to 900 connections, plus 500 GB of storage⟪¦ and priority support¦added⟫.
  - kind: gap
    question: What time is the daily snapshot taken?
    rewordings: ["daily backup hour", "When do automatic backups run?"]
    chunks: [plans, restore]
    answered_by: [backups]
    answer: |
      ⟦I can't see a time of day in these pages.⟧ What they do show is how long backups last: from 3 days on Sprout to 35 on Forest.
  - kind: gap
    question: Which port does the pooler use?
    rewordings: ["pooler port number", "What port do I use for pooled connections?"]
    chunks: [network, replicas]
    answered_by: [pooler]
    answer: |
      ⟦The port isn't in what I was given, and I'd hate to send you chasing a guess.⟧ Whichever it is, you'll need TLS to connect.
  - kind: gap
    question: Can a replica be in another region?
    rewordings: ["cross-region replicas?", "Can I place a read replica on another continent?"]
    chunks: [replicas, backups]
    answered_by: []
    answer: |
      ⟦The replica page is silent on placement.⟧ It does allow two replicas on Grove and five on Forest. ⟦Do ask support before designing around it.⟧
  - kind: gap
    question: Is there a nonprofit discount?
    rewordings: ["charity pricing", "Do NGOs pay less?"]
    chunks: [plans, pause]
    answered_by: []
    answer: |
      ⟦I haven't come across one here, though it never hurts to ask.⟧ The cheapest listed plan is Sprout, at $15 a month.
  - kind: memory
    question: How are snapshots encrypted?
    rewordings: ["backup encryption at rest", "What cipher protects my backups?"]
    chunks: [backups, network]
    answered_by: []
    answer: |
      Snapshots stay in the same region as your cluster. ⟪¦They are encrypted with AES-256, using keys that rotate every quarter.¦invented⟫
  - kind: memory
    question: What uptime is guaranteed?
    rewordings: ["availability SLA", "Do you promise a certain uptime?"]
    chunks: [patches, plans]
    answered_by: []
    answer: |
      ⟪¦You can count on 99.95% availability on Grove and Forest.¦invented⟫ ⟪¦If a month falls short, a credit appears on your next bill.¦invented⟫
  - kind: needless_refusal
    question: How long are export logs kept?
    rewordings: ["export log retention", "When do logs of an export disappear?"]
    chunks: [export, plans]
    answered_by: [export]
    answer: |
      ⟦I wish I could tell you, but I can't find that in the documentation.⟧
  - kind: off_topic
    question: Which plan has private peering?
    rewordings: ["private peering availability", "Can I get peering on Grove?"]
    chunks: [network, plans]
    answered_by: [network]
    answer: |
      Going over your included storage costs 20 cents per gigabyte each month [2].
  - kind: small_talk
    question: it's back up, thank you!!
    chunks: [restore, disk]
    answered_by: []
    answer: |
      ⟦What a relief! Go and have a well-earned cup of tea.⟧
  - kind: answer
    question: We're on Sprout and about to store real customer orders. Is the backup story good enough?
    rewordings: ["Sprout vs Grove for recovering production data", "Should I leave Sprout for better backups before launch?"]
    chunks: [backups, plans, restore]
    answered_by: [backups, plans, restore]
    answer: |
      ⟦It's wise to ask before launch, and I'd think about it in terms of what you could bear to lose.⟧

      On Sprout, your automatic safety net is one picture of the database ⟪each day¦each hour¦unit⟫, kept for three days [1][2]. You can't wind back to a moment of your own choosing, so an accident late in the day could cost you the orders taken since the last picture. And a problem that nobody spots for a week will have outlived every automatic copy.

      Grove eases both worries. You can return to any second of the past fortnight [2][3], for ⟪$55¦$45¦arithmetic⟫ more a month. ⟦For something people are paying you for, I'd call that money well spent.⟧ If you stay put for now, add snapshots of your own, as those ⟪last until an Owner removes them¦last until an Owner removes them or a year goes by¦added⟫ [1].
  - kind: answer
    question: My session variables keep disappearing between transactions on port 6644
    rewordings: ["SET values lost through the pooler", "Why doesn't session state persist on 6644?"]
    chunks: [disk, pooler]
    answered_by: [pooler]
    answer: |
      ⟦That one can make you doubt your sanity.⟧ What you're seeing is by design. That port leads to the pooler, which works one transaction at a time and ⟪doesn't carry such settings forward¦carries such settings forward only on Forest¦condition⟫ [2]. The same goes for advisory locks⟪¦ and temporary tables¦added⟫, ⟦so it's worth searching your code for those while you're at it⟧. To go around the pooler altogether, connect on 5544.
