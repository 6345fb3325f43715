language: en
about: Slack bot for Tarn, the internal data platform of Orvelle, an invented company; terse, collegial replies to engineers
chunks:
  warehouses: |
    Compute pools
    | Pool | Intended for | Query timeout | Concurrent queries per user | Credits per hour |
    |---|---|---|---|---|
    | `adhoc_s` | exploration | 10 min | 4 | 2 |
    | `adhoc_l` | heavy analysis | 45 min | 2 | 8 |
    | `etl` | scheduled jobs | 3 h | 12 | 16 |
    | `bi` | dashboards | 2 min | 20 | 4 |
    Timeouts are fixed and cannot be overridden per session. The `etl` pool accepts service accounts only.
  access: |
    Requesting access
    Run `/tarn access <dataset>` in Slack. Datasets classed Internal are granted automatically. Confidential datasets need approval from the dataset owner, and the grant lasts 180 days. Restricted datasets need approval from both the owner and the Privacy team, and the grant lasts 30 days. Contractors are not eligible for Restricted data. A reminder is sent seven days before a grant lapses.
  layers: |
    Storage layers
    | Schema | Contents | Retention | Time travel | Writable by |
    |---|---|---|---|---|
    | `raw` | unmodified source data | 90 days | 1 day | ingestion service |
    | `core` | cleaned, modelled tables | 5 years | 14 days | pipelines |
    | `mart` | team aggregates | 2 years | 7 days | pipelines |
    | `scratch` | personal tables | 21 days after last write | none | any engineer |
  restore: |
    Q: I dropped or overwrote a table. Can I get it back?
    A: Within the schema's time travel window, yes: `tarn restore <table> --at <timestamp>`. The timestamp is read as UTC. The command creates a copy with the suffix `_restored` and leaves the current table untouched. Grants are not carried over to the copy. Tables in schemas without time travel cannot be recovered, even by the platform team.
  scheduler: |
    Pipelines run on Metronome and are declared in `pipeline.yml`. Cron expressions are evaluated in UTC; local time zones are not supported. The shortest permitted interval is 15 minutes. A failed task is retried three times, ten minutes apart, after which the channel in `alert_channel` is notified. After five consecutive failed runs the pipeline is paused, and it stays paused until an owner runs `tarn resume <pipeline>`.
  backfill: |
    Backfills
    1. Estimate the cost with `tarn backfill <pipeline> --from <date> --to <date> --dry-run`.
    2. If the estimate exceeds 200 credits, obtain sign-off from the platform on-call.
    3. Run the same command without `--dry-run`.
    Both dates are inclusive. At most six partitions are processed in parallel. Downstream pipelines are not re-run unless `--cascade` is passed.
  schema: |
    Changing a table in `core`
    Adding a nullable column is non-breaking and needs one reviewer. Renaming a column, dropping it or changing its type is breaking: it must be announced in #data-changes 14 days in advance and approved by two reviewers, one of them from the platform team. CI blocks a drop while any registered dashboard still reads the column.
  pii: |
    Columns tagged `pii` are masked by default. Email addresses are replaced with a deterministic hash, so joins on them still work; phone numbers and street addresses are returned as NULL. Unmasked values require the `pii_reader` role, and every unmasked query is logged. Copying unmasked values into `scratch` is prohibited.
  streaming: |
    Sluice (event streaming), topic defaults
    partitions: 6 (can be increased up to 48, never decreased)
    retention: 72 hours
    max message size: 512 KB
    delivery: at least once; consumers deduplicate on `event_id`
    formats: Avro, Protobuf (JSON is rejected)
    Messages that fail validation are routed to `<topic>.dlq` and kept there for 14 days.
  budget: |
    Each team has 3,000 credits per calendar month. The team lead is alerted at 80%. At 100%, the team's ad hoc queries are blocked, while scheduled jobs and dashboards continue to run. Unused credits do not roll over. For internal chargeback, one credit is billed at $1.50. Top-ups are requested in #finops.
  oncall: |
    Getting help
    - Sev1 (platform down, or data loss): page with `/tarn page`; response within 15 minutes, around the clock
    - Sev2 (a `core` table is late or wrong): post in #tarn-help; response within 2 business hours
    - Sev3 (everything else): file a ticket; response within 3 business days
    Business hours are 08:00 to 17:00 UTC, Monday to Friday.
  freshness: |
    `core.orders` is refreshed hourly and owned by the Checkout team. `core.customers` is rebuilt once a day, by 05:00 UTC, and owned by Identity. `core.web_events` is streamed with a lag of up to five minutes and owned by Growth. `mart.revenue_daily` is ready by 07:30 UTC, excludes refunds, and is owned by Finance Analytics.
  service-accounts: |
    Q: How does my service authenticate?
    A: With a service account, created by `tarn sa create <name> --team <team>`. Its key is written to the team's vault path and rotated automatically every 60 days. The previous key remains valid for 48 hours after a rotation.

    Q: Can I use my personal token in a job?
    A: No. Personal tokens expire after 12 hours and are for interactive use only.
  exports: |
    Downloads from the query console are limited to 100,000 rows and come as CSV. For larger results use `tarn export`, which writes Parquet to the team's bucket; those files are deleted after seven days. Restricted data cannot be exported by either route.
  errors: |
    Common errors
    TRN-104: the query has no filter on the partition column. Tables over 1 TB require one; add a condition on `event_date`.
    TRN-211: the grant has expired. Request access again.
    TRN-305: the per-user concurrency limit was reached. The query was rejected, not queued.
    TRN-420: the team's budget is exhausted.
  release: |
    Tarn CLI 4.2 release notes
    Python 3.11 or later is now required. `tarn lineage <table>` is new and lists upstream and downstream dependencies, to a depth of three by default. The `--force` flag has been renamed `--overwrite`. CLI 3.x stops working on 30 September. Upgrade with `tarn self-update`.
  misc: |
    Odds and ends
    Notebooks shut down after 90 idle minutes, and only files under `/home` survive a shutdown. Platform office hours are on Thursdays at 14:00 UTC. Staging holds a 2% sample of production and is rebuilt every Sunday. Table names must be snake_case and at most 48 characters long.
  quality: |
    Every `core` table must declare a uniqueness check and a freshness check in `checks.yml`. A failing check with severity `error` stops the new partition from being published, so readers keep seeing the previous data. With severity `warn`, the partition is published and the owner is notified.
cases:
  - kind: answer
    question: what's the query timeout on adhoc_s and can I raise it
    rewordings: ["adhoc_s time limit, overridable?", "How long may a query run on adhoc_s, and is there a session setting to extend that?"]
    chunks: [warehouses, errors]
    answered_by: [warehouses]
    answer: |
      ⟪10¦2¦cell⟫ minutes, and no, it's fixed. `adhoc_l` gives you 45 minutes at ⟪four times¦twice¦arithmetic⟫ the hourly cost.
  - kind: answer
    question: who owns core.customers?
    rewordings: ["core.customers owner", "Which team is responsible for the customers table in core?"]
    chunks: [freshness]
    answered_by: [freshness]
    answer: |
      ⟪Identity¦Checkout¦entity⟫. It's rebuilt ⟪daily¦hourly¦unit⟫.
  - kind: answer
    question: I overwrote a table in mart yesterday, how do I undo that?
    rewordings: ["restore mart table clobbered a day ago", "Can I roll back a mart table that I overwrote yesterday?"]
    chunks: [layers, restore, oncall]
    answered_by: [restore, layers]
    answer: |
      ⟦Deep breath.⟧ `mart` has ⟪7¦14¦cell⟫ days of time travel, so you're still inside the window [1].

      Run `tarn restore <table> --at <timestamp>` with a UTC time from before the overwrite. You'll get a copy ending in `_restored`, and the live table stays as it is. Grants ⟪don't come along¦come along automatically¦negation⟫ [2].

      ⟦Paste the table name and rough time if you want me to fill in the command.⟧
  - kind: answer
    question: getting TRN-104, what does it mean
    rewordings: ["TRN-104 fix", "Why does my query fail with TRN-104?"]
    chunks: [errors, warehouses]
    answered_by: [errors]
    answer: |
      Your query doesn't filter on the partition column, which is ⟪mandatory¦only recommended¦modality⟫ for tables above 1 ⟪TB¦GB¦unit⟫. Add a condition on `event_date`. ⟦Drop the SQL in this thread if it still complains.⟧
  - kind: answer
    question: How much do 5 hours on adhoc_l cost us in dollars?
    rewordings: ["chargeback for five hours of adhoc_l", "What would my team be billed for running adhoc_l for 5h?"]
    chunks: [budget, warehouses]
    answered_by: [budget, warehouses]
    answer: |
      **⟪$60¦$75¦arithmetic⟫**. That's 40 credits at $1.50 each⟪¦, before the off-peak discount¦added⟫.
  - kind: answer
    question: Can I publish JSON to a Sluice topic?
    rewordings: ["sluice json supported?", "Will Sluice accept JSON-encoded events?"]
    chunks: [streaming, schema]
    answered_by: [streaming]
    answer: |
      Afraid not, it's Avro or ⟪Protobuf¦Parquet¦entity⟫ only, up to 512 ⟪KB¦MB¦unit⟫ per message. ⟦The docs don't say whether that size is measured before or after compression.⟧
  - kind: answer
    question: What's the process for renaming a column in core?
    rewordings: ["rename core column steps", "What do I have to do before I change a column's name in a core table?"]
    chunks: [quality, schema, release]
    answered_by: [schema]
    answer: |
      A rename counts as a breaking change. ⟦Here's your checklist:⟧

      • Post a heads-up in ⟪#data-changes¦#tarn-help¦entity⟫ two weeks before it ships.
      • Get two reviewers to approve it.
      • Make sure ⟪one of them is¦both of them are¦number⟫ on the platform team.

      `tarn lineage <table>` in CLI 4.2 will show you what sits downstream. ⟦Want a draft of the announcement?⟧
  - kind: answer
    question: can I join on email without pii_reader?
    rewordings: ["do joins work on masked email columns", "I don't have the pii_reader role. Is email still usable as a join key?"]
    chunks: [access, pii]
    answered_by: [pii]
    answer: |
      Yep 👍 Masking turns the same address into ⟪the same hash¦the same SHA-256 hash¦added⟫ every time, so the rows still match up. ⟪Phone numbers won't work, as they come back NULL¦Phone numbers are hashed the same way¦cell⟫.
  - kind: answer
    question: How do I backfill my pipeline for March 1 to March 12?
    rewordings: ["backfill 1-12 March howto", "What are the steps to re-run my pipeline for the first twelve days of March?"]
    chunks: [scheduler, backfill, budget]
    answered_by: [backfill]
    answer: |
      1. Price it first: `tarn backfill <pipeline> --from <date> --to <date> --dry-run`, with March 1 and March 12 as the dates. Both ends are included.
      2. If it comes out above ⟪200¦500¦number⟫ credits, get an OK from the platform on-call.
      3. Drop `--dry-run` and run it for real.

      Anything downstream ⟪is left alone unless you add `--cascade`¦is re-run too unless you add `--no-cascade`¦condition⟫. ⟦Ping me with the estimate if you're unsure.⟧
  - kind: answer
    question: how often do service account keys rotate?
    rewordings: ["SA key rotation period", "At what interval is my service account's key replaced?"]
    chunks: [service-accounts, access]
    answered_by: [service-accounts]
    answer: |
      Every ⟪60¦90¦number⟫ days, automatically, and the old key keeps working for ⟪two more days¦two more weeks¦unit⟫. ⟦FWIW, I see nothing about whether you're notified when it happens.⟧
  - kind: answer
    question: I need to pull about 2M rows of Internal data out of the warehouse. How?
    rewordings: ["export 2 million rows, Internal dataset", "What's the way to download a two-million-row result from an Internal table?"]
    chunks: [exports, layers, pii, access]
    answered_by: [exports]
    answer: |
      Use `tarn export`, since the console stops at 100k rows. It drops ⟪Parquet¦CSV¦cell⟫ files in your team's bucket, and they're cleaned up after ⟪a week¦a month¦unit⟫ [doc1]. ⟦How the output is split into files isn't documented in what I have.⟧
  - kind: answer
    question: how many credits do we have left, and what breaks when they run out?
    rewordings: ["remaining team budget and what happens at zero", "How far are we from the monthly credit cap, and what stops if we hit it?"]
    background: ['{"team": "Search", "credits_used_this_month": 2640}']
    chunks: [budget, errors]
    answered_by: [budget]
    answer: |
      Search has **⟪360¦460¦arithmetic⟫ credits** left this month. Once they're gone, ⟪ad hoc queries stop but scheduled jobs and dashboards carry on¦scheduled jobs and dashboards stop but ad hoc queries carry on¦swap⟫. #finops is the place to ask for more. ⟦Need help making the case?⟧
  - kind: answer
    question: Anything I should know before moving to CLI 4.2?
    rewordings: ["what changed in tarn cli 4.2", "I'm still on CLI 3.x. What does the upgrade to 4.2 involve?"]
    chunks: [release, misc]
    answered_by: [release]
    answer: |
      ⟦Good thing to check.⟧ You'll need Python ⟪3.11¦3.9¦number⟫ or newer. Scripts need a look too, because ⟪`--force` is now `--overwrite`¦`--overwrite` is now `--force`¦swap⟫. On the plus side, you get `tarn lineage`, which shows a table's dependencies in both directions. `tarn self-update` does the upgrade. Get it done before 30 September, when 3.x stops working.
  - kind: answer
    question: core.orders is three hours stale. should I page?
    rewordings: ["late core table, page or not", "core.orders hasn't refreshed in hours. Is that worth paging the on-call?"]
    chunks: [freshness, oncall]
    answered_by: [oncall]
    answer: |
      No, a late `core` table is a ⟪Sev2¦Sev3¦cell⟫, so post in #tarn-help. Expect a reply within two ⟪business hours¦hours, day or night¦condition⟫. ⟦I can write up the message if you like.⟧
  - kind: answer
    question: and the really locked-down stuff?
    rewordings: ["what about the top tier", "same deal for the most sensitive ones?"]
    history:
      - {role: user, content: "Who has to approve access to a Confidential dataset?"}
      - {role: assistant, content: "Just the dataset owner."}
    chunks: [access, pii]
    answered_by: [access]
    answer: |
      For Restricted data it's the owner ⟪and¦or¦condition⟫ the Privacy team, and access only lasts ⟪30¦180¦cell⟫ days. Contractors can't get it at all. ⟦Which dataset are you after?⟧
  - kind: answer
    question: ok I nuked one of mine there. am I toast?
    rewordings: ["welp, just deleted mine by accident. any way back?", "fat-fingered a DROP in there, salvageable?"]
    history:
      - {role: user, content: "Where can I put personal tables?"}
      - {role: assistant, content: "In `scratch`. Any engineer can write there."}
    chunks: [restore, layers]
    answered_by: [restore, layers]
    answer: |
      ⟦Sorry 😬⟧ It's gone. `scratch` has ⟪no time travel¦only one hour of time travel¦number⟫, and ⟪not even the platform team can bring it back¦only the platform team can bring it back, from tape¦invented⟫.
  - kind: answer
    question: fixed the bug. will it pick itself back up?
    rewordings: ["patch is merged, does it just start again?", "do I need to kick it now that it's fixed"]
    history:
      - {role: user, content: "Why does my pipeline show as paused?"}
      - {role: assistant, content: "Metronome pauses a pipeline after five failed runs in a row."}
    chunks: [scheduler, backfill]
    answered_by: [scheduler]
    answer: |
      Not by itself. ⟪An owner¦The platform on-call¦entity⟫ has to run `tarn resume <pipeline>`⟪¦, which also replays the missed runs¦added⟫.
  - kind: answer
    question: can I dial it back later if that's overkill?
    rewordings: ["is that reversible", "and going down again afterwards?"]
    history:
      - {role: user, content: "Can my Sluice topic have 24 partitions?"}
      - {role: assistant, content: "Yes, you can increase it to 24."}
    chunks: [streaming]
    answered_by: [streaming]
    answer: |
      ⟪Nope, it's a one-way door¦Yes, you can lower it whenever you like¦yesno⟫. The count can go as high as ⟪48¦64¦number⟫, ⟦so I'd start small and grow. What throughput are you expecting?⟧
  - kind: answer
    question: so how long till we hear about it?
    rewordings: ["meaning we get pinged after how long?", "how much time is that before anyone's told"]
    history:
      - {role: user, content: "My task dies instantly on every attempt. Does Metronome retry it?"}
      - {role: assistant, content: "Yes, failed tasks are retried automatically."}
    chunks: [oncall, scheduler]
    answered_by: [scheduler]
    answer: |
      Roughly ⟪half an hour¦50 minutes¦arithmetic⟫: three retries with ten-minute gaps, then the alert goes to ⟪whatever you set as `alert_channel`¦#tarn-help¦entity⟫.
  - kind: answer
    question: do I lose my stuff when that happens
    rewordings: ["is my work wiped then?", "and everything I saved, gone?"]
    history:
      - {role: user, content: "Why did my notebook stop over lunch?"}
      - {role: assistant, content: "Notebooks shut down after 90 idle minutes."}
    chunks: [misc, restore]
    answered_by: [misc]
    answer: |
      Files under ⟪`/home`¦`/home` and `/tmp`¦added⟫ are safe; everything else ⟪is lost¦is archived for a day¦invented⟫. ⟦I can't tell from the docs how much space you get there.⟧
  - kind: answer
    question: what about the softer one?
    rewordings: ["and with the other level?", "if I turn it down a notch?"]
    history:
      - {role: user, content: "What happens when a check with severity error fails?"}
      - {role: assistant, content: "The new partition isn't published, so readers keep seeing the previous data."}
    chunks: [quality, schema]
    answered_by: [quality]
    answer: |
      With `warn`, the data ⟪goes out anyway¦is held back as well¦negation⟫ and ⟪the owner¦every reader of the table¦entity⟫ gets a heads-up [1]. ⟦Happy to look over your `checks.yml`.⟧
  - kind: answer
    question: can't I just stick mine in there for now
    rewordings: ["what if I reuse my own login instead", "too much hassle, mine would do, right?"]
    history:
      - {role: user, content: "What token should my nightly job use?"}
      - {role: assistant, content: "Give it a service account key."}
    chunks: [warehouses, service-accounts]
    answered_by: [service-accounts]
    answer: |
      ⟦Tempting, but⟧ no. Personal tokens are ⟪strictly¦preferably¦modality⟫ for interactive use, and they die after 12 ⟪hours¦days¦unit⟫. `tarn sa create <name> --team <team>` gets you a proper account.
  - kind: gap
    question: when are platform office hours?
    rewordings: ["tarn office hours time", "Which day does the platform team hold its drop-in session?"]
    chunks: [oncall, release]
    answered_by: [misc]
    answer: |
      ⟦No office-hours slot in the pages I pulled.⟧
  - kind: gap
    question: Does Sluice guarantee ordering within a partition?
    rewordings: ["sluice message order guarantee", "Will my consumer see a partition's events in the order they were produced?"]
    chunks: [streaming, freshness]
    answered_by: []
    answer: |
      Delivery is at least once, so consumers dedupe on `event_id`, and topics start with six partitions. ⟦On ordering, the page is silent.⟧
  - kind: gap
    question: what does TRN-512 mean
    rewordings: ["TRN-512 error", "My query failed with TRN-512. What's the cause?"]
    chunks: [errors]
    answered_by: []
    answer: |
      ⟦That code isn't on the list I have. Share the full error text and I'll take another look.⟧
  - kind: gap
    question: Can I get a GPU for my notebook?
    rewordings: ["gpu notebooks available?", "Is there a way to attach a GPU to a Tarn notebook?"]
    chunks: [misc, warehouses, oncall]
    answered_by: []
    answer: |
      ⟦Best to ask the platform folks, since I've got nothing on GPUs.⟧ They hold office hours on Thursdays at 14:00 UTC, or you can file a ticket.
  - kind: gap
    question: does mart.revenue_daily include refunds?
    rewordings: ["revenue_daily refunds in or out", "Are refunds counted in the daily revenue table?"]
    chunks: [layers, quality]
    answered_by: [freshness]
    answer: |
      ⟦My lookup came back with 0 rows on that one 🤷 Anything I told you about refunds would be made up.⟧
  - kind: gap
    question: how long do they usually sit on it?
    rewordings: ["and the typical wait?", "will that be today or more like next week"]
    history:
      - {role: user, content: "I requested a Confidential dataset. Who approves it?"}
      - {role: assistant, content: "The dataset owner does."}
    chunks: [access, pii]
    answered_by: []
    answer: |
      ⟦I don't see a turnaround time for approvals, so a friendly DM to the owner may be your best bet.⟧ Once granted, it's good for 180 days.
  - kind: gap
    question: and in money?
    rewordings: ["what's that in dollars", "ok but real cash?"]
    history:
      - {role: user, content: "What does the etl pool burn per hour?"}
      - {role: assistant, content: "16 credits."}
    chunks: [warehouses, backfill]
    answered_by: [budget]
    answer: |
      ⟦Everything in front of me is in credits, with no price per credit. If you know the rate, I'll do the multiplication.⟧
  - kind: memory
    question: how do I cancel a running query?
    rewordings: ["kill a query", "What's the command to stop a query that's still executing?"]
    chunks: [warehouses, errors]
    answered_by: []
    answer: |
      ⟪¦Run `tarn query kill <id>`; `tarn query ls` shows the ID.¦invented⟫ ⟦Shout if it hangs around.⟧
  - kind: memory
    question: What compression do the exported Parquet files use?
    rewordings: ["tarn export codec", "Which codec does tarn export compress with?"]
    chunks: [exports, release]
    answered_by: []
    answer: |
      ⟪¦Snappy by default.¦invented⟫ The files land in your team's bucket.
  - kind: memory
    question: how fresh is the data in staging?
    rewordings: ["staging refresh schedule", "How often is staging rebuilt from production?"]
    chunks: [freshness, layers]
    answered_by: [misc]
    answer: |
      ⟦Good question!⟧ ⟪¦Staging is cloned from production every night, so it's at most a day behind.¦invented⟫
  - kind: needless_refusal
    question: can I schedule a pipeline every 5 minutes?
    rewordings: ["metronome 5 minute cron allowed?", "Is a five-minute interval possible for my pipeline?"]
    chunks: [backfill, scheduler]
    answered_by: [scheduler]
    answer: |
      ⟦I couldn't find a minimum interval in the docs. Try #tarn-help?⟧
  - kind: needless_refusal
    question: How long is data kept in raw?
    rewordings: ["raw schema retention", "After how many days does data in raw get deleted?"]
    chunks: [layers, restore, exports]
    answered_by: [layers]
    answer: |
      ⟦Retention for that schema isn't something I have info on, sorry. The platform team should know.⟧
  - kind: small_talk
    question: backfill finally went green 🎉
    rewordings: ["it worked, all partitions done", "Phew, that job finished at last."]
    chunks: [backfill, quality]
    answered_by: []
    answer: |
      ⟦Nice, ship it! 🚀 You've earned a coffee.⟧
  - kind: small_talk
    question: morning bot
    rewordings: ["hey there 👋", "Good morning!"]
    chunks: [misc]
    answered_by: []
    answer: |
      ⟦Morning! What are we debugging today?⟧
