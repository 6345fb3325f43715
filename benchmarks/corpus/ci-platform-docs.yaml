language: en
about: Documentation of Kilnway, an invented continuous integration platform
chunks:
  billing#plans: |
    Plans
    | Plan | Monthly price | Included credits | Concurrent jobs | Maximum job time |
    |---|---|---|---|---|
    | Hobby | $0 | 1,500 | 2 | 45 minutes |
    | Team | $60 | 20,000 | 12 | 3 hours |
    | Scale | $340 | 150,000 | 50 | 8 hours |
    Credits reset on the first day of each month. Unused credits do not roll over.
  billing#overage: |
    Running out of credits
    On Team and Scale, additional credits are billed at $4 per 1,000. On Hobby, running jobs finish but new jobs are blocked until the next reset. Owners receive an email at 80% of the included credits. Only owners can set a spending cap, under Organization > Billing.
  runners#hosted: |
    Hosted runners
    | Class | vCPUs | Memory | Credits per minute |
    |---|---|---|---|
    | linux-small | 2 | 4 GB | 1 |
    | linux-large | 8 | 16 GB | 4 |
    | windows | 4 | 12 GB | 6 |
    | macos | 6 | 14 GB | 10 |
    Select a class with the `runner` key. The default is linux-small. Each job is rounded up to a whole minute. Queue time is not billed.
  runners#self: |
    Setting up a self-hosted runner
    1. Create a registration token under Organization > Runners. It is valid for one hour.
    2. Run `kiln-agent register --token <token>` on the machine.
    3. Run `kiln-agent start`.
    The agent needs outbound HTTPS on port 443 and no inbound ports. Self-hosted jobs consume no credits. We recommend against using self-hosted runners for public repositories.
  config#basics: |
    The pipeline file
    Kilnway reads `.kiln/pipeline.yml` from the commit being built. Jobs run in parallel unless one lists another under `needs`. Steps within a job run in sequence and share a working directory. If a job fails, the jobs that depend on it are skipped, unless they set `when: always`. Validate the file locally with `kiln lint`.
  config#timeouts: |
    Timeouts
    A job is stopped after 30 minutes by default. Set `timeout_minutes` on the job to change this, up to the maximum job time of your plan. Separately, a step that prints nothing for 10 minutes is terminated with `E_SILENT`. Raise that limit with `idle_minutes` on the step. Timed-out jobs are billed for the time they used.
  config#matrix: |
    Matrix builds
    A `matrix` creates one job for each combination of its values, up to 64 jobs. Remove individual combinations with `exclude`. By default, the first failure cancels the remaining jobs; set `fail_fast: false` to let them finish. Every matrix job counts toward the concurrency limit of the plan, and excess jobs wait in the queue.
  config#schedules: |
    Scheduled pipelines
    Add a five-field cron expression under `schedule`. Expressions are always evaluated in UTC, and the shortest allowed interval is 15 minutes. Schedules run on the default branch only. They are paused after 90 days without a commit to the repository; a maintainer can resume them under Project > Schedules.
  config#retries: |
    Retries
    Set `retry` on a job to repeat it automatically after a failure, up to three times. Each attempt starts on a clean machine and is billed. Jobs that fail because of a Kilnway infrastructure fault are retried once at no charge. To repeat only the failed jobs of a finished run, use `kiln rerun --failed`.
  storage#cache: |
    Dependency caching
    Caches are immutable: once a key has been written, it cannot be overwritten. Include a hash of the lockfile in the key so that it changes with your dependencies. Feature branches can read caches from the default branch, but not the reverse. Each project has 8 GB of cache storage. Entries unused for 10 days are evicted.
  storage#artifacts: |
    Artifacts
    Files listed under `artifacts` are uploaded when the job ends, whether it passed or failed. A single artifact may not exceed 2 GB. Artifacts are retained for 7 days on Hobby, 30 days on Team and 180 days on Scale. Download them from the run page or with `kiln artifacts pull`. Expired artifacts cannot be recovered.
  security#secrets: |
    Secrets
    Add secrets under Project > Secrets. They are exposed to jobs as environment variables and masked in logs. A saved value can be replaced but never viewed. A project secret overrides an organization secret with the same name. Values are limited to 48 KB. Changes apply only to jobs started afterward.
  security#forks: |
    Pull requests from forks
    Pipelines triggered from a fork never receive secrets, even after approval. They can read caches but cannot write to them. A maintainer must approve the first run of each new contributor. To test a contribution with secrets, review the code and then push it to a branch in the main repository.
  security#roles: |
    Project roles
    | Role | View logs | Start runs | Edit secrets | Delete project |
    |---|---|---|---|---|
    | Viewer | Yes | No | No | No |
    | Developer | Yes | Yes | No | No |
    | Maintainer | Yes | Yes | Yes | No |
    | Owner | Yes | Yes | Yes | Yes |
    New members join as Viewers. Only owners can change roles.
  deploy#approvals: |
    Protected environments
    A job that targets a protected environment waits until one of the designated reviewers approves it. Up to five reviewers can be listed. The person who triggered the run cannot approve it. Waiting jobs use no credits and are canceled after 72 hours. Protected environments are available on Team and Scale.
  debug#ssh: |
    Debugging over SSH
    1. Add a public key under Profile > SSH keys.
    2. Open the failed job and select Rerun with SSH.
    3. Copy the connection command from the log.
    The machine stays available for 20 minutes after the last step, and this time is billed. SSH debugging works on Linux and macOS runners, but not on Windows.
  debug#exit: |
    Common exit codes
    Exit code 137 usually means that the job ran out of memory. Check the Resources tab for peak usage, then reduce the number of test workers or choose a larger runner class. Exit code 127 means that a command was not found in the image. Exit code 126 means that the file is not executable.
  api#tokens: |
    API access
    Create a personal token under Profile > Tokens and send it in the `Authorization: Bearer` header. Tokens expire after 60 days by default and may be given a lifetime of up to one year. Each token is limited to 300 requests per minute. Further requests receive HTTP 429 with a `Retry-After` header, given in seconds.
cases:
  - kind: answer
    question: job keeps dying at exactly 30 min
    rewordings: ["why is my build killed after half an hour", "How do I let a job run longer than 30 minutes?"]
    background: ['{"organization": "fernlabs", "plan": "Team"}']
    chunks: [config#timeouts, billing#plans, debug#exit]
    answered_by: [config#timeouts, billing#plans]
    answer: |
      You're hitting the default 30-minute job timeout. Set ⟪`timeout_minutes`¦`idle_minutes`¦entity⟫ on the job to raise it. On your Team plan, the ceiling is **⟪3¦8¦cell⟫ hours**.

      Note that timed-out jobs are still billed for the time they used.
  - kind: answer
    question: how many credits does a 12m20s macos job use
    rewordings: ["cost of 12 min 20 sec on macOS runner", "My Mac build takes 12:20, what is that in credits?"]
    chunks: [billing#plans, runners#hosted]
    answered_by: [runners#hosted]
    answer: |
      **⟪130¦120¦arithmetic⟫ credits.** Each job is rounded up to a whole minute, and `macos` costs 10 credits per minute. Time spent in the queue ⟪isn't billed¦is billed too¦negation⟫.
  - kind: answer
    question: We're on Team and will use about 35,000 credits this month. What's the bill?
    rewordings: ["Team plan total for 35k credits", "How much do we pay on Team if usage reaches 35000 credits?"]
    chunks: [billing#overage, billing#plans, runners#hosted]
    answered_by: [billing#overage, billing#plans]
    answer: |
      About **⟪$120¦$140¦arithmetic⟫**:

      - Base price: $60, including 20,000 credits
      - Overage: 15,000 credits at $4 per 1,000 = $60

      To limit the spend, ⟪an owner¦an owner or maintainer¦added⟫ can set a cap under **Organization > Billing**.
  - kind: answer
    question: what happens when i run out of credits on hobby
    rewordings: ["free plan credits exhausted", "Do builds stop when Hobby credits hit zero?"]
    chunks: [billing#plans, billing#overage]
    answered_by: [billing#overage, billing#plans]
    answer: |
      Jobs that are already running ⟪will finish¦are canceled¦negation⟫, and new ones are blocked until your credits reset on the first of the month. Owners get an email when usage reaches ⟪80%¦90%¦number⟫ of the 1,500 included credits.
  - kind: answer
    question: How do I add my own build server?
    rewordings: ["self hosted runner setup", "What are the steps to run jobs on our own machine?"]
    chunks: [runners#hosted, runners#self, api#tokens]
    answered_by: [runners#self]
    answer: |
      Set it up as a self-hosted runner:

      1. Create a registration token under **Organization > Runners**. It's valid for one ⟪hour¦day¦unit⟫.
      2. On the machine, run ⟪`kiln-agent register --token <token>`, followed by `kiln-agent start`¦`kiln-agent start`, followed by `kiln-agent register --token <token>`¦order⟫.

      The agent only needs outbound HTTPS on port 443, and jobs on it consume no credits.
  - kind: answer
    question: can i use self-hosted runners on a public repo
    rewordings: ["own runner for open source project allowed?", "Is it OK to attach our own machine to a public repository?"]
    chunks: [security#forks, runners#self]
    answered_by: [runners#self]
    answer: |
      Kilnway ⟪advises against¦strictly prohibits¦modality⟫ using self-hosted runners for public repositories. If you take contributions from forks, note that a maintainer has to approve ⟪each new contributor's first run¦every run from every contributor¦condition⟫.

      ⟦I'd stick with hosted runners here.⟧
  - kind: answer
    question: deploy starts before tests are done, how do I make it wait
    rewordings: ["run one job after another", "How do I make deploy depend on the test job?"]
    chunks: [config#basics, deploy#approvals, config#matrix]
    answered_by: [config#basics]
    answer: |
      Jobs run in parallel by default. In `.kiln/pipeline.yml`, list ⟪the test job under the deploy job's¦the deploy job under the test job's¦swap⟫ `needs` key.

      If a job fails, anything that depends on it is skipped, unless it sets `when: always`. You can check the file locally with ⟪`kiln lint`¦`kiln validate`¦entity⟫ before pushing.
  - kind: answer
    question: what is E_SILENT
    rewordings: ["step terminated with E_SILENT", "How do I fix an E_SILENT error?"]
    chunks: [debug#exit, config#timeouts, config#retries]
    answered_by: [config#timeouts]
    answer: |
      `E_SILENT` means a step was terminated because it printed nothing for ⟪10¦15¦number⟫ minutes. To allow longer quiet periods, raise `idle_minutes` on that step. This limit is ⟪separate from¦the same setting as¦negation⟫ the overall job timeout.

      ⟦Turning on verbose output for the command is also worth a try.⟧
  - kind: answer
    question: 3 OSes x 5 node versions on Team, will they all run at once?
    rewordings: ["3 by 5 matrix concurrency on the Team plan", "Can Team run a whole matrix of three systems and five versions in parallel?"]
    chunks: [config#matrix, billing#plans, runners#hosted]
    answered_by: [config#matrix, billing#plans]
    answer: |
      No. That matrix expands to 15 jobs and Team allows 12 at a time, so at least **⟪3¦5¦arithmetic⟫** will wait in the queue.

      You can drop combinations you don't need with `exclude`. Also, the first failure cancels the remaining jobs ⟪unless¦only if¦condition⟫ you set `fail_fast: false`.
  - kind: answer
    question: can I set a timezone for cron builds
    rewordings: ["schedule in local time instead of UTC", "Do scheduled pipelines support time zones?"]
    chunks: [config#schedules, config#basics]
    answered_by: [config#schedules]
    answer: |
      ⟪No, cron expressions are always evaluated in UTC¦Yes, cron expressions can be evaluated in any zone¦yesno⟫. Two other limits apply:

      - The shortest interval is 15 ⟪minutes¦seconds¦unit⟫.
      - Schedules only run on the default branch.

      ⟦Tell me the local time you want and I can draft the expression.⟧
  - kind: answer
    question: nightly build just stopped running. nobody has committed to the repo in like 4 months
    rewordings: ["schedule not firing on a repo with no commits for four months", "Why did cron runs stop on our dormant project?"]
    chunks: [billing#overage, config#schedules, security#roles]
    answered_by: [config#schedules]
    answer: |
      The schedule has been paused, which happens after ⟪90¦60¦number⟫ days without a commit. A maintainer can resume it under **Project > Schedules**. ⟪¦Any runs missed during the pause are then queued automatically.¦invented⟫
  - kind: answer
    question: do I pay for those?
    rewordings: ["are the extra attempts billed?", "and does each of them use credits?"]
    history:
      - {role: user, content: "Can flaky jobs be retried automatically?"}
      - {role: assistant, content: "Yes, set `retry` on the job."}
    chunks: [config#retries, runners#hosted]
    answered_by: [config#retries]
    answer: |
      ⟪Yes, every `retry` attempt is billed¦No, every `retry` attempt is free¦yesno⟫. Jobs that fail because of a Kilnway infrastructure fault are retried ⟪once¦twice¦number⟫ at no charge.

      For a finished run, `kiln rerun --failed` repeats only the jobs that failed.
  - kind: answer
    question: cache still has old deps after I updated packages
    rewordings: ["cache not updating", "Why does my job keep restoring stale dependencies?"]
    chunks: [storage#artifacts, storage#cache, config#basics]
    answered_by: [storage#cache]
    answer: |
      Caches are immutable, so once a key is written, it can't be overwritten.

      **Fix:** include a hash of your ⟪lockfile¦pipeline file¦entity⟫ in the key, so the key changes with your dependencies. The old entry is evicted after 10 days without use. ⟪¦To remove it right away, run `kiln cache purge`.¦invented⟫
  - kind: answer
    question: Are caches shared between branches?
    rewordings: ["can a feature branch use main's cache", "How is the cache scoped across branches?"]
    chunks: [storage#cache, security#forks]
    answered_by: [storage#cache]
    answer: |
      Only in one direction: ⟪feature branches can read the default branch's caches¦the default branch can read feature branches' caches¦swap⟫, but not the other way around. Pipelines from forks can read caches but can't write to them. Storage is limited to 8 GB per ⟪project¦branch¦unit⟫.
  - kind: answer
    question: need an artifact from a build 6 weeks ago, can I still get it
    rewordings: ["download six week old artifact", "Are build outputs from 42 days ago still available?"]
    background: ['{"organization": "quillbyte", "plan": "Team", "role": "Developer"}']
    chunks: [storage#artifacts, storage#cache, billing#plans]
    answered_by: [storage#artifacts]
    answer: |
      No. Your Team plan keeps artifacts for ⟪30¦7¦cell⟫ days, so that one has expired. Expired artifacts ⟪can't be recovered¦can only be recovered by support¦condition⟫.

      If you regularly need older builds, Scale retains them for 180 days. ⟦For now, I'd try rebuilding that commit.⟧
  - kind: answer
    question: same secret name at org and project level, which wins
    rewordings: ["secret precedence", "Does an organization secret override a project one?"]
    chunks: [security#roles, security#secrets]
    answered_by: [security#secrets]
    answer: |
      ⟪The **project** secret overrides the organization one¦The **organization** secret overrides the project one¦swap⟫. If you change a value, it applies ⟪only to jobs started afterward¦to running jobs and those started afterward¦added⟫.
  - kind: answer
    question: API key env var is empty on a PR from a fork even though I approved the run
    rewordings: ["secrets missing in fork pull request", "How can I test an outside contributor's PR with our secrets?"]
    chunks: [security#secrets, security#forks, deploy#approvals, security#roles]
    answered_by: [security#forks]
    answer: |
      That's expected. Pipelines triggered from a fork ⟪never receive secrets, even after approval¦only receive secrets after a second approval¦condition⟫.

      To test the change with your key, ⟪review the code first, then push it to a branch in the main repository¦push it to a branch in the main repository first, then review the code¦order⟫.
  - kind: answer
    question: I'm a Developer, why can't I edit secrets?
    rewordings: ["which role is needed to change secrets", "Secrets are locked for my Developer account, what do I need?"]
    chunks: [security#roles, security#secrets]
    answered_by: [security#roles]
    answer: |
      Editing secrets requires the **Maintainer** or **Owner** role. As a Developer, you can ⟪view logs and start runs¦view logs, start runs and delete the project¦cell⟫. Ask ⟪an owner¦a maintainer¦entity⟫ to change your role if you need access.
  - kind: answer
    question: can I approve my own prod deploy? it's a protected env and I triggered it
    rewordings: ["self approval on protected environment", "I started the run, am I allowed to approve the deployment too?"]
    chunks: [deploy#approvals, security#roles, config#timeouts]
    answered_by: [deploy#approvals]
    answer: |
      No, the person who triggered a run can't approve it. ⟪One of the designated reviewers must¦Ideally, a designated reviewer should¦modality⟫ sign off instead.

      The job uses no credits while it waits, but it's canceled after ⟪three¦two¦number⟫ days.
  - kind: answer
    question: how do i ssh into a failed job
    rewordings: ["get a shell on the runner", "Can I log in to the build machine to debug?"]
    chunks: [debug#exit, debug#ssh, runners#self]
    answered_by: [debug#ssh]
    answer: |
      1. Add your public key under **Profile > SSH keys**.
      2. Open the failed job and select **Rerun with SSH**.
      3. Copy the connection command from the log.

      The machine stays up for 20 minutes after the last step, and that time ⟪counts toward your bill¦is free of charge¦negation⟫. This works on ⟪Linux and macOS runners only¦Linux, macOS and Windows runners¦added⟫.
  - kind: answer
    question: tests exit with 137 on the default runner
    rewordings: ["exit code 137 on linux-small", "What does 137 mean and how do I fix it? Using the default runner."]
    chunks: [debug#exit, runners#hosted, config#timeouts]
    answered_by: [debug#exit, runners#hosted]
    answer: |
      Exit code 137 ⟪usually¦always¦modality⟫ means the job ran out of memory. The default `linux-small` runner has 4 GB, and the **Resources** tab shows your peak usage.

      You have two options:

      - **Reduce the number of test workers.**
      - **Switch to `linux-large`.** It has ⟪16¦12¦cell⟫ GB and costs 4 credits per minute instead of 1.
  - kind: answer
    question: getting 429s from your api
    rewordings: ["API rate limit", "Why does my script get HTTP 429 and how long should it wait?"]
    chunks: [api#tokens, config#retries]
    answered_by: [api#tokens]
    answer: |
      You're exceeding the rate limit of **300 requests per minute** per token. Each 429 response includes a `Retry-After` header with the wait in ⟪seconds¦milliseconds¦unit⟫. ⟪¦Scale customers can ask support for a higher limit.¦invented⟫

      ⟦Adding backoff to your client is a good idea.⟧
  - kind: gap
    question: do you have gpu runners
    rewordings: ["hosted runner with a GPU", "Can I run CUDA tests on Kilnway's machines?"]
    chunks: [runners#hosted, runners#self]
    answered_by: []
    answer: |
      ⟦The docs I have don't mention GPUs.⟧ The listed hosted classes are `linux-small`, `linux-large`, `windows` and `macos`. You can also register your own machine as a self-hosted runner.
  - kind: gap
    question: How long are job logs kept?
    rewordings: ["log retention", "When do old build logs get deleted?"]
    chunks: [storage#artifacts, storage#cache, billing#plans]
    answered_by: []
    answer: |
      ⟦I couldn't find a retention period for logs.⟧ Artifacts are kept for 7 days on Hobby, 30 on Team and 180 on Scale. ⟦I can't confirm that logs follow the same rule.⟧
  - kind: gap
    question: when do personal api tokens expire
    rewordings: ["API token lifetime", "How long is a personal token valid?"]
    chunks: [security#secrets, security#roles]
    answered_by: [api#tokens]
    answer: |
      ⟦The pages I retrieved don't cover API token expiry. Check the API reference, or ask support.⟧
  - kind: gap
    question: is SAML SSO included in Team
    rewordings: ["which plan has single sign-on", "Can we use SAML login on the Team plan?"]
    chunks: [billing#plans, security#roles, deploy#approvals]
    answered_by: []
    answer: |
      ⟦I can't tell from these docs, as SSO isn't mentioned for any plan. I'd confirm with sales before committing.⟧
  - kind: memory
    question: how do I skip CI for a commit
    rewordings: ["push without triggering a build", "Is there a way to not run the pipeline for a typo fix?"]
    chunks: [config#basics, config#schedules]
    answered_by: []
    answer: |
      ⟪¦Add `[skip ci]` anywhere in the commit message.¦invented⟫ ⟪¦The run shows as skipped and uses no credits.¦invented⟫
  - kind: needless_refusal
    question: max size for one artifact?
    rewordings: ["artifact upload limit", "How big can a single artifact be?"]
    chunks: [storage#cache, storage#artifacts]
    answered_by: [storage#artifacts]
    answer: |
      ⟦I don't see a size limit for artifacts in the available docs. Support can give you the exact figure.⟧
