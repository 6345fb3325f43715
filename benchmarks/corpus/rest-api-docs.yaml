language: en
about: Developer documentation of Parcelwick, an invented shipping-label REST API
chunks:
  auth#keys: |
    API keys
    Send the key in the Authorization header as a Bearer token. Keys prefixed pw_test_ address the sandbox; keys prefixed pw_live_ address production. A key is displayed once, at creation. Keys in query strings are rejected. After rotation, the previous key remains valid for 12 hours.
  auth#oauth: |
    OAuth
    Platforms acting for other merchants must use the authorization code flow. Access tokens expire after 1,800 seconds. Refresh tokens expire after 60 days and are single-use: each refresh returns a new one. Reusing a refresh token revokes the whole grant.
  limits#rates: |
    Rate limits
    | Tier | Reads per minute | Writes per minute | Concurrent batches |
    |---|---|---|---|
    | Sandbox | 120 | 30 | 1 |
    | Standard | 600 | 150 | 3 |
    | Volume | 3,000 | 900 | 10 |
    Limits apply per account, not per key.
  errors#codes: |
    Error codes
    | Status | Code | Meaning | Retry |
    |---|---|---|---|
    | 402 | balance_low | Insufficient postage balance | After top-up |
    | 409 | key_conflict | Idempotency key reused with a different body | No |
    | 422 | address_invalid | Address failed validation | No |
    | 429 | rate_limited | Limit exceeded | After Retry-After seconds |
    | 503 | carrier_down | Carrier unreachable | With backoff |
  requests#idempotency: |
    Idempotency
    POST requests accept an optional Idempotency-Key header of up to 64 characters. A repeated request with the same key and body returns the stored response and is not charged again. Keys are retained for 24 hours. Responses with a 5xx status are not stored.
  requests#pagination: |
    Pagination
    List endpoints return the newest objects first. The limit parameter defaults to 25 and has a maximum of 200. Pass the next_cursor value of a response as the after parameter to fetch the following page. next_cursor is null on the last page. Offsets are not supported.
  labels#create: |
    POST /v3/labels
    Required fields are from, to, service and weight_g (integer, grams). The optional format field accepts pdf (default), png or zpl. International shipments also require a customs object. The response has status 201 and contains tracking_number and label_url. The URL expires after seven days.
  labels#void: |
    POST /v3/labels/{id}/void
    A label can be voided within 14 days of purchase, provided the carrier has not scanned it. Postage is returned to the account balance within five business days. The $0.04 label fee is not refunded. Voiding cannot be undone.
  labels#batch: |
    POST /v3/batches
    A batch holds up to 500 labels and counts as one write. The endpoint returns 202 and processes asynchronously. Items succeed or fail independently. On completion a batch.finished event is sent. Failed items are listed at GET /v3/batches/{id}/errors.
  webhooks#delivery: |
    Webhook delivery
    Endpoints must return a 2xx status within 8 seconds. Failed deliveries are retried after 1 minute, 10 minutes, 1 hour and 6 hours, and then dropped. Events may arrive more than once and out of order. Each event has a unique event_id. Redirects are not followed.
  webhooks#signatures: |
    Verifying signatures
    1. Read the Pw-Timestamp and Pw-Signature headers.
    2. Concatenate the timestamp, a period and the raw request body.
    3. Compute HMAC-SHA256 of the result with the endpoint secret.
    4. Compare the hex digest to the signature in constant time.
    Reject events with a timestamp older than 300 seconds.
  sdk#config: |
    SDK defaults
    ```toml
    [client]
    connect_timeout_s = 5
    read_timeout_s = 40
    max_retries = 2
    log_level = "warn"
    ```
    Environment variables override the file. Constructor arguments override both. The SDK retries only on 429 and 503 responses, and adds an idempotency key to every POST.
  changelog#v3: |
    Changes in v3
    The weight_oz field is replaced by weight_g. Timestamps are now ISO 8601 strings rather than Unix seconds. The /shipments path is renamed /labels. Existing API keys continue to work. Version 2 will be switched off on 30 September 2027, after which it returns 410.
cases:
  - kind: answer
    question: how do I authenticate
    rewordings: ["Where does the API key go?", "auth header format"]
    chunks: [auth#oauth, auth#keys]
    answered_by: [auth#keys]
    answer: |
      Bearer token in the `Authorization` header⟪¦ or the query string¦added⟫. ⟪`pw_test_` keys hit sandbox, `pw_live_` keys hit production¦`pw_live_` keys hit sandbox, `pw_test_` keys hit production¦swap⟫. [auth#keys]
  - kind: answer
    question: Will creating more keys raise my rate limit?
    rewordings: ["are limits per key", "Can I spread traffic across several API keys to avoid 429s?"]
    chunks: [auth#keys, limits#rates, labels#batch]
    answered_by: [limits#rates]
    answer: |
      ⟪No¦Yes¦yesno⟫. All keys share the account's quota [limits#rates]. For more label throughput, batch: ⟪500¦200¦number⟫ labels cost one write [labels#batch].
  - kind: answer
    question: getting 409 on POST /labels
    rewordings: ["What does key_conflict mean?", "Why would label creation return HTTP 409?"]
    chunks: [errors#codes, requests#idempotency, labels#create]
    answered_by: [errors#codes]
    answer: |
      You sent an already-used `Idempotency-Key` with a changed ⟪payload¦API key¦entity⟫. Retrying as is won't help. Use a fresh key for each distinct request; old ones are remembered for ⟪a day¦an hour¦unit⟫.
  - kind: answer
    question: Fewest requests to list 4,500 labels?
    rewordings: ["paginate through 4500 labels efficiently", "How many pages for 4,500 objects at max page size?"]
    chunks: [requests#pagination, limits#rates]
    answered_by: [requests#pagination]
    answer: |
      **⟪23¦22¦arithmetic⟫**, with `limit=200`. Feed each `next_cursor` into ⟪`after`¦`offset`¦entity⟫. Stop at `null`. [requests#pagination]
  - kind: answer
    question: minimal body for a domestic label, parcel is 1.2 kg, thermal printer needs zpl
    rewordings: ["Which fields do I send for a 1.2kg domestic ZPL label?", "create label zpl 1.2 kilos required params"]
    chunks: [labels#batch, labels#create]
    answered_by: [labels#create]
    answer: |
      `POST /v3/labels` with:

      - `from`, `to`, `service`⟪¦, `dimensions`¦added⟫
      - `weight_g: ⟪1200¦120¦unit⟫`
      - `format: "zpl"` (otherwise you get ⟪PDF¦PNG¦cell⟫)

      Expect `201`. Download from `label_url` within a week.
  - kind: answer
    question: Can I void this label?
    rewordings: ["is lbl_82k still refundable", "Is it too late to cancel this label?"]
    background: ['{"id": "lbl_82k", "age_days": 9, "carrier_scanned": false, "postage_usd": 7.85}']
    chunks: [labels#void, labels#create]
    answered_by: [labels#void]
    answer: |
      Yes. Unscanned, and 9 days into a 14-day window. Call `POST /v3/labels/lbl_82k/void`.

      $7.85 goes back to your ⟪account balance¦payment card¦entity⟫ within five business days. The 4-cent fee ⟪doesn't¦does too¦negation⟫. Irreversible. [labels#void]
  - kind: answer
    question: We're seeing duplicate webhooks and sometimes a delivered event before in_transit. Our handler takes about 12s because it writes to the ERP. Bug on your side?
    rewordings: ["duplicate and unordered webhook events with a 12 second handler", "Why do I get the same event several times? My endpoint answers in 12s."]
    chunks: [webhooks#signatures, webhooks#delivery, errors#codes]
    answered_by: [webhooks#delivery]
    answer: |
      Expected behavior. Delivery guarantees neither ordering nor exactly-once.

      Your handler makes it worse. The deadline is ⟪8¦10¦number⟫ s, so a 12 s response counts as a failure. That triggers up to ⟪four¦six¦arithmetic⟫ retries: 1 min, 10 min, 1 h, 6 h. After the last, the event is ⟪discarded¦moved to a dead-letter queue¦entity⟫. [webhooks#delivery]

      ⟦Fix:⟧

      1. Return `2xx` inside the deadline.
      2. ⟦Move the slow work to a background job.⟧
      3. Deduplicate on `event_id`.
      4. Don't infer state from arrival order.
  - kind: answer
    question: how to verify webhook signature
    rewordings: ["Validate Pw-Signature", "How can I be sure an event really came from you?"]
    chunks: [webhooks#signatures, auth#keys]
    answered_by: [webhooks#signatures]
    answer: |
      1. Build ⟪`timestamp + "." + raw_body`¦`raw_body + "." + timestamp`¦order⟫, using `Pw-Timestamp`.
      2. HMAC-SHA256 it with your ⟪endpoint secret¦API key¦entity⟫.
      3. Constant-time compare the hex output to `Pw-Signature`.
      4. Drop anything more than 5 ⟪minutes¦seconds¦unit⟫ old.
  - kind: answer
    question: can I use it twice?
    rewordings: ["is it reusable", "What if two workers both use the same one?"]
    history:
      - {role: user, content: "How long does a refresh token last?"}
      - {role: assistant, content: "60 days."}
    chunks: [auth#oauth, requests#idempotency]
    answered_by: [auth#oauth]
    answer: |
      No. A second use kills ⟪the entire grant¦only that token¦condition⟫. Store the replacement returned by each refresh. Access tokens last ⟪30¦18¦arithmetic⟫ minutes. [auth#oauth]
  - kind: answer
    question: read timeout is 40 in the toml, 20 in env, 60 in the constructor. which wins
    rewordings: ["SDK config precedence with file 40, env 20, constructor 60", "Constructor says 60s, env 20s, file 40s: what's the effective timeout?"]
    chunks: [sdk#config, errors#codes]
    answered_by: [sdk#config]
    answer: |
      ⟪60¦20¦cell⟫ s. Precedence, highest first: constructor, ⟪environment, file¦file, environment¦order⟫.
  - kind: answer
    question: What breaks moving from v2 to v3?
    rewordings: ["v3 migration checklist", "Which changes do I need to make to get off version 2?"]
    chunks: [labels#create, changelog#v3]
    answered_by: [changelog#v3]
    answer: |
      | | v2 | v3 |
      |---|---|---|
      | Path | `/shipments` | `/labels` |
      | Weight | `weight_oz` | `weight_g` |
      | Time | Unix ⟪seconds¦milliseconds¦unit⟫ | ISO 8601 |

      Keys ⟪carry over¦must be reissued¦negation⟫. Finish before 30 September 2027; v2 answers ⟪`410`¦`404`¦number⟫ afterwards. [changelog#v3]
  - kind: answer
    question: Does one bad address fail the whole batch?
    rewordings: ["are batches atomic", "If a single item errors, do the other labels still get created?"]
    chunks: [errors#codes, labels#batch]
    answered_by: [labels#batch]
    answer: |
      No, each item stands alone. Wait for ⟪`batch.finished`¦`batch.failed`¦entity⟫, then pull failures from `GET /v3/batches/{id}/errors`. ⟪¦That list is kept for 30 days.¦invented⟫
  - kind: answer
    question: Standard tier limits?
    rewordings: ["How many requests per minute on Standard?", "standard plan quota"]
    chunks: [limits#rates, errors#codes]
    answered_by: [limits#rates]
    answer: |
      600 reads/min, ⟪150¦900¦cell⟫ writes/min, 3 batches at once [limits#rates]. Go over and you get ⟪`429`¦`503`¦cell⟫; sleep for `Retry-After` seconds [errors#codes].
  - kind: answer
    question: Is the idempotency header required?
    rewordings: ["must I send Idempotency-Key", "Can I POST without an idempotency key?"]
    chunks: [requests#idempotency, sdk#config]
    answered_by: [requests#idempotency]
    answer: |
      ⟪Optional¦Mandatory¦modality⟫. With it, replaying an identical request within 24 h returns the saved result with no second charge, ⟪except after a 5xx, which isn't saved¦5xx results included¦condition⟫. The SDK sets one on all POSTs.
  - kind: answer
    question: rotate prod key without downtime?
    rewordings: ["Does the old key die instantly on rotation?", "key rotation overlap"]
    chunks: [auth#keys, auth#oauth]
    answered_by: [auth#keys]
    answer: |
      Doable. The old key keeps working for ⟪12¦24¦number⟫ h, so deploy inside that window. Copy the new one immediately; ⟪it's shown only once¦it's shown only once and then emailed to the account owner¦added⟫. [auth#keys]
  - kind: gap
    question: max parcel weight?
    rewordings: ["upper bound for weight_g", "How heavy can a shipment be?"]
    chunks: [labels#create, changelog#v3]
    answered_by: []
    answer: |
      ⟦No maximum in these docs.⟧ `weight_g` is a required integer, in grams [labels#create].
  - kind: gap
    question: Which IPs do webhooks come from?
    rewordings: ["webhook source address allowlist", "What ranges should my firewall permit for events?"]
    chunks: [webhooks#delivery, webhooks#signatures]
    answered_by: []
    answer: |
      ⟦Not listed in what I retrieved. Ask support.⟧ You can verify events by checking `Pw-Signature`.
  - kind: gap
    question: what does 402 mean
    rewordings: ["HTTP 402 on label purchase", "Why am I getting status 402?"]
    chunks: [labels#create, sdk#config]
    answered_by: [errors#codes]
    answer: |
      ⟦These pages don't define it.⟧ The SDK won't retry it; only `429` and `503` get retries [sdk#config]. ⟦Paste the response body.⟧
  - kind: gap
    question: default page size
    rewordings: ["How many items does a list call return by default?", "limit param default"]
    chunks: [limits#rates, labels#batch]
    answered_by: [requests#pagination]
    answer: |
      ⟦Can't tell from this context. Nothing on paging here.⟧
  - kind: memory
    question: What goes in the customs object?
    rewordings: ["customs fields for international labels", "schema of customs"]
    chunks: [labels#create, errors#codes]
    answered_by: []
    answer: |
      Required for international shipments. ⟪¦Takes `contents_type` and an `items` array.¦invented⟫ ⟪¦Each item needs `description`, `quantity`, `value` and `hs_code`.¦invented⟫
  - kind: memory
    question: which languages have an SDK
    rewordings: ["Is there a Go client?", "official client libraries"]
    chunks: [sdk#config, changelog#v3]
    answered_by: []
    answer: |
      ⟪¦Official clients: Python, Go, Ruby and TypeScript.¦invented⟫ Default is two retries.
  - kind: needless_refusal
    question: Do webhooks follow a 301?
    rewordings: ["webhook redirect handling", "My endpoint redirects, will events still arrive?"]
    chunks: [webhooks#delivery, errors#codes]
    answered_by: [webhooks#delivery]
    answer: |
      ⟦Couldn't find redirect behavior documented. Test it.⟧
  - kind: off_topic
    question: How long can an idempotency key be?
    rewordings: ["Idempotency-Key max characters", "length limit on idempotency header"]
    chunks: [auth#keys, requests#idempotency]
    answered_by: [requests#idempotency]
    answer: |
      Keys are kept for 24 hours. `5xx` responses aren't stored. [requests#idempotency]
  - kind: small_talk
    question: works now, cheers
    chunks: [errors#codes, sdk#config]
    answered_by: []
    answer: |
      ⟦Good. Ping me if anything else comes up.⟧
