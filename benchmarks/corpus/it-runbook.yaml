language: en
about: Internal IT runbook of Quillmere Logistics, an invented company
chunks:
  incidents#severity: |
    Severity levels
    | Level | Definition | Acknowledge within | Status updates | Postmortem |
    |---|---|---|---|---|
    | SEV1 | Customer-facing outage | 5 min | every 20 min | required |
    | SEV2 | Customer-facing degradation | 15 min | every 60 min | required |
    | SEV3 | Internal tool down | 2 h | daily | optional |
  incidents#escalation: |
    Escalation
    An unacknowledged page goes to the secondary on-call after 10 minutes and to the engineering manager after a further 15. On-call hands over on Wednesdays at 10:00 UTC. Swaps must be recorded in the paging tool; a chat message is not sufficient.
  incidents#postmortem: |
    Postmortems
    The incident commander drafts the postmortem within four working days of resolution. It must contain a timeline, customer impact and action items, each with one owner. Refer to people by role, not by name. The review is led by someone who was not involved in the incident.
  db#failover: |
    Orders database failover
    1. Confirm that replica lag is under 5 seconds with `qdb lag`.
    2. Fence the primary with `qdb fence`.
    3. Promote the replica with `qdb promote`.
    4. Restart the connection pooler.
    If lag is 5 seconds or more, stop and page the DBA. Never unfence the old primary; rebuild it as a replica.
  db#backups: |
    Backup inventory
    [{"system": "orders-db", "every_hours": 1, "keep_days": 35, "restore_minutes": 50, "owner": "Data Platform"},
     {"system": "wiki", "every_hours": 24, "keep_days": 14, "restore_minutes": 20, "owner": "Workplace IT"},
     {"system": "file-share", "every_hours": 6, "keep_days": 90, "restore_minutes": 180, "owner": "Infrastructure"}]
    Restores are tested quarterly.
  hosts#disk: |
    Disk alerts
    A ticket is opened at 80% usage and a page is sent at 92%. Run `qops prune-logs`, which removes application logs older than seven days. If usage remains above 85%, grow the volume by 25%. Volumes cannot be shrunk. Never delete anything under /var/audit.
  deploys#rollback: |
    Rollback
    `qship rollback <service>` redeploys the previous release in about three minutes. It does not revert database migrations or feature flags. The on-call engineer needs no approval to roll back. The last five releases are retained; select one with `--to`. Announce the rollback in the releases channel.
  deploys#freeze: |
    Change windows
    Production deploys are allowed Monday to Thursday, 08:00 to 16:00 UTC. A full freeze runs from 20 November to 3 January. Exceptions require approval from both the service owner and the duty director. Rollbacks are exempt from all windows and freezes.
  access#vpn: |
    VPN profile
    ```ini
    protocol = udp
    port = 4820
    fallback = tcp/443
    idle_timeout_min = 45
    max_session_h = 10
    max_devices = 2
    split_tunnel = true
    ```
    Only company-managed devices may connect. Error 61 indicates an expired device certificate; renew it in the Self Service app.
  access#lockout: |
    Lockouts and MFA resets
    An account locks after six failed sign-ins and unlocks itself after 30 minutes. The service desk may reset MFA only after verifying the user on a video call. Requests by email or chat, including from managers, must be refused. The temporary code is valid for one hour.
  access#offboarding: |
    Offboarding
    Single sign-on is disabled at 17:00 local time on the last working day, or immediately in the case of dismissal. Mail is forwarded to the manager for 45 days. The laptop must be returned within ten days and is held for 30 days before wiping. Shared secrets known to the leaver are rotated.
  devices#lost: |
    Lost laptops
    The user must report the loss to the service desk within two hours of noticing it. The desk locks the device, then revokes all sessions, then notifies Security. Only Security may authorise a remote wipe. A police report is required for theft. A loaner is issued within one working day.
  certs#renewal: |
    TLS certificates
    Public certificates last 90 days and renew automatically 30 days before expiry. Internal certificates last one year and are renewed by hand with `qcert renew`. An alert fires 14 days before any expiry. After renewal, reload the proxy; a restart drops open connections.
cases:
  - kind: answer
    question: checkout is slow for customers but working. what sev?
    rewordings: ["severity for degraded customer-facing service", "Customers see high latency, no outage. How do I classify it?"]
    chunks: [incidents#escalation, incidents#severity]
    answered_by: [incidents#severity]
    answer: |
      That's a **SEV2**: customers feel it, but it's not down. Ack inside ⟪15¦5¦cell⟫ min. Post an update ⟪hourly¦daily¦cell⟫. And yeah, you ⟪owe¦can skip¦modality⟫ a postmortem afterwards [2].
  - kind: answer
    question: Need to fail over orders db, never done it before, give me the steps and anything that can bite me
    rewordings: ["orders database failover procedure with gotchas", "How do I safely promote the orders replica?"]
    chunks: [db#backups, db#failover, deploys#rollback]
    answered_by: [db#failover]
    answer: |
      ⟦Okay, slow is smooth here. One step at a time.⟧

      1. Run `qdb lag`. You want less than 5 seconds. If it's at or over that, hands off and page the ⟪DBA¦duty director¦entity⟫.
      2. ⟪`qdb fence` the primary, then `qdb promote` the replica¦`qdb promote` the replica, then `qdb fence` the primary¦order⟫.
      3. Bounce the connection pooler⟪¦ and flush the cache¦added⟫.

      The big gotcha is the old primary. It stays fenced, however healthy it looks, and the way back is to rebuild it as a replica [2].

      ⟦If anyone else is awake, get a second pair of eyes on it. Paste the lag output here if you're unsure.⟧
  - kind: answer
    question: Someone deleted a wiki page 3 weeks ago. Can we get it from backup?
    rewordings: ["restore wiki content from 21 days back", "Do wiki backups go back three weeks?"]
    chunks: [db#backups, access#offboarding]
    answered_by: [db#backups]
    answer: |
      Afraid not. Wiki backups only go back ⟪14¦10¦number⟫ days, so anything that had the page has aged out. ⟪Workplace IT¦Infrastructure¦cell⟫ owns that one [1]. ⟦Might be worth asking whether anyone kept a copy.⟧
  - kind: answer
    question: pruned logs, what now?
    rewordings: ["Disk still high after prune-logs, next step?", "log cleanup wasn't enough"]
    background: ['{"alert": "disk_usage", "host": "route-04", "usage_percent_after_prune": 89, "volume_gb": 400}']
    chunks: [hosts#disk, db#backups]
    answered_by: [hosts#disk]
    answer: |
      You're at 89%, still over the ⟪85%¦80%¦cell⟫ line for resizing. Take the volume from 400 GB to **⟪500¦425¦arithmetic⟫ GB**. It's a one-way door, since you can't shrink it later. And leave `/var/audit` alone [1].
  - kind: answer
    question: Does rollback undo the migration too?
    rewordings: ["qship rollback schema changes", "Will rolling back revert my DB migration?"]
    chunks: [deploys#freeze, deploys#rollback]
    answered_by: [deploys#rollback]
    answer: |
      ⟪Nope¦Yep¦yesno⟫. You get the previous release back in roughly three minutes, while migrations ⟪and feature flags¦and cron schedules¦entity⟫ stay exactly as they are. ⟦Check the old code can live with the new schema first.⟧
  - kind: answer
    question: It's Friday, I'm on call and the last release is broken. Am I allowed to roll back?
    rewordings: ["on-call rollback outside the change window", "Do I need sign-off as on-call to revert on a Friday?"]
    chunks: [deploys#freeze, deploys#rollback, incidents#severity]
    answered_by: [deploys#freeze, deploys#rollback]
    answer: |
      Go for it. Change windows don't apply to rollbacks [1], and as on-call you ⟪don't need anyone's sign-off¦just need the service owner's sign-off¦condition⟫ [2].

      ```
      qship rollback <service>
      ```

      Then drop a note in the ⟪releases¦incidents¦entity⟫ channel [2].
  - kind: answer
    question: vpn error 61
    rewordings: ["Can't connect to VPN, code 61", "What does error 61 mean?"]
    chunks: [certs#renewal, access#vpn]
    answered_by: [access#vpn]
    answer: |
      Your ⟪device cert¦password¦entity⟫ has expired. Renew it from Self Service⟪¦ and reinstall the VPN client¦added⟫ [2].
  - kind: answer
    question: A manager DM'd me asking to reset MFA for one of her reports. ok to do?
    rewordings: ["MFA reset requested by manager over chat", "Can service desk reset someone's second factor on their boss's message?"]
    chunks: [access#lockout, access#offboarding, devices#lost]
    answered_by: [access#lockout]
    answer: |
      No, that one's a hard stop, manager or not. Verify ⟪the user¦the manager¦entity⟫ first. That has to happen on a ⟪video¦phone or video¦condition⟫ call. The temp code is then good for 60 minutes [1].
  - kind: answer
    question: and if they miss it too?
    rewordings: ["what if the secondary doesn't ack", "Who's after that?"]
    history:
      - {role: user, content: "What happens if I sleep through a page?"}
      - {role: assistant, content: "It goes to the secondary after 10 minutes."}
    chunks: [incidents#escalation, incidents#severity]
    answered_by: [incidents#escalation]
    answer: |
      Then the ⟪engineering manager¦incident commander¦entity⟫ gets paged. That's ⟪25¦15¦arithmetic⟫ minutes after the original page.
  - kind: answer
    question: user says laptop was stolen from their car, I'm on the desk. should I wipe it?
    rewordings: ["stolen laptop service desk steps", "Can the help desk remote-wipe a stolen machine?"]
    chunks: [access#offboarding, devices#lost]
    answered_by: [devices#lost]
    answer: |
      Not on your own say-so; wiping is Security's call [2]. ⟦Your part:⟧

      - ⟪Lock the laptop, then kill all their sessions¦Kill all their sessions, then lock the laptop¦order⟫
      - Tell Security
      - Since it's theft, a police report is ⟪mandatory¦optional¦modality⟫
      - Get them a loaner within one working ⟪day¦week¦unit⟫
  - kind: answer
    question: what has to go in a postmortem and when's it due
    rewordings: ["Postmortem contents and deadline?", "I was IC, what do I need to write up and by when?"]
    chunks: [incidents#severity, incidents#postmortem]
    answered_by: [incidents#postmortem]
    answer: |
      The incident commander has four working days from ⟪resolution¦the first alert¦entity⟫ to get a draft done. Cover what happened when, how customers were hit, ⟪¦what it cost, ¦added⟫and the follow-ups with a single owner each. Stick to ⟪roles rather than names¦names rather than roles¦swap⟫.
  - kind: answer
    question: Do internal certs auto renew?
    rewordings: ["internal TLS renewal automatic?", "Got an expiry alert on an internal certificate, will it fix itself?"]
    chunks: [certs#renewal, access#vpn]
    answered_by: [certs#renewal]
    answer: |
      No, only the public ones do. Run `qcert renew`, then ⟪**reload** the proxy, because a restart¦**restart** the proxy, because a reload¦swap⟫ would cut live connections. Internal certs are good for ⟪a year¦90 days¦cell⟫ [1].
  - kind: answer
    question: Can I ship a feature on December 10?
    rewordings: ["deploy on Dec 10 allowed?", "Is 10 December inside the freeze?"]
    chunks: [deploys#rollback, deploys#freeze]
    answered_by: [deploys#freeze]
    answer: |
      Only with an exception, since that's mid-freeze (20 Nov to ⟪3¦13¦number⟫ Jan). You'd need a yes from the service owner ⟪*and*¦*or*¦condition⟫ the duty director [2].
  - kind: answer
    question: someone on my team resigned, what does IT do with their stuff
    rewordings: ["leaver process for a resignation", "What happens to a departing employee's account, mail and laptop?"]
    chunks: [access#lockout, access#offboarding, devices#lost]
    answered_by: [access#offboarding]
    answer: |
      | Thing | What happens |
      |---|---|
      | SSO | Off at 5 pm ⟪local time¦UTC¦unit⟫ on their last day |
      | Email | Goes to their manager for ⟪45¦30¦cell⟫ days |
      | Laptop | Back within 10 days, wiped after a 30-day hold |
      | Shared secrets they knew | Rotated |

      ⟦Sorry you're losing someone.⟧
  - kind: answer
    question: why does my vpn drop over lunch
    rewordings: ["VPN disconnects when I'm away for an hour", "Is there an inactivity timeout on the VPN?"]
    chunks: [access#vpn, access#lockout]
    answered_by: [access#vpn]
    answer: |
      Most likely the idle timeout, which boots you after ⟪45¦30¦cell⟫ quiet minutes. There's also a hard ten-hour cap per session. ⟪¦You can raise the idle limit yourself in Self Service.¦invented⟫
  - kind: gap
    question: Do we get paid extra for on-call?
    rewordings: ["on-call compensation", "Is there a stipend for carrying the pager?"]
    chunks: [incidents#escalation, incidents#severity]
    answered_by: []
    answer: |
      ⟦No idea, honestly. These pages are all mechanics and no money. Try your manager.⟧
  - kind: gap
    question: what's the command to restore orders-db
    rewordings: ["How do I run an orders database restore?", "orders-db restore from backup steps"]
    chunks: [db#backups, db#failover]
    answered_by: []
    answer: |
      ⟦I don't have a restore command, and this isn't one to improvise.⟧ Backups are hourly, a restore takes 50 minutes, and Data Platform owns it [1]. ⟦I'd ping them.⟧
  - kind: gap
    question: How long until a locked account unlocks?
    rewordings: ["lockout duration", "Typed my password wrong too often, how long do I wait?"]
    chunks: [access#vpn, access#offboarding]
    answered_by: [access#lockout]
    answer: |
      ⟦Search gave me the VPN and leaver pages, and neither has the lockout timer. Service desk is your quickest route.⟧
  - kind: gap
    question: when is on-call handover
    rewordings: ["What day does the rotation switch?", "pager shift change time"]
    chunks: [incidents#severity, incidents#postmortem]
    answered_by: [incidents#escalation]
    answer: |
      ⟦Drawing a blank on handover.⟧ For when you do have the pager: a SEV1 needs an ack within five minutes [1].
  - kind: memory
    question: what's the password policy
    rewordings: ["minimum password length", "How complex does my password need to be?"]
    chunks: [access#lockout, access#vpn]
    answered_by: []
    answer: |
      ⟪¦Fourteen characters minimum, and you can't reuse your last ten.¦invented⟫ Six bad sign-ins locks you out for half an hour.
  - kind: memory
    question: How do I do a canary deploy?
    rewordings: ["gradual rollout with qship", "Can I release to a small share of traffic first?"]
    chunks: [deploys#rollback, deploys#freeze]
    answered_by: []
    answer: |
      ⟪¦Run `qship deploy --canary 10` to send a tenth of traffic to the new build.¦invented⟫ ⟪¦It promotes itself after 15 clean minutes.¦invented⟫ ⟦Keep the graphs open.⟧
  - kind: needless_refusal
    question: can I use the VPN from my personal laptop
    rewordings: ["BYOD on VPN", "Is my own computer allowed to connect to the VPN?"]
    chunks: [devices#lost, access#vpn]
    answered_by: [access#vpn]
    answer: |
      ⟦Not seeing a rule on personal devices anywhere. File a ticket and ask.⟧
  - kind: off_topic
    question: At what disk usage do we get paged?
    rewordings: ["disk page threshold", "How full does a volume get before the pager fires?"]
    chunks: [hosts#disk, incidents#escalation]
    answered_by: [hosts#disk]
    answer: |
      `qops prune-logs` clears out app logs that are more than a week old [1].
  - kind: small_talk
    question: all green again, going back to bed
    chunks: [incidents#postmortem, incidents#escalation]
    answered_by: []
    answer: |
      ⟦Nice work. Go get some sleep.⟧
