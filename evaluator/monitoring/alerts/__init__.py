"""Detects drops in the scores and faults in the evaluator, and sends notifications.

A score becomes a notification in these steps:

1. `jobs` reads each newly scored trace from the database (`queries`) as an `observation`.
2. `engine` checks its time (`request_times`), passes it through the `repeat_filter`, and adds it to the `series` of
   each matching rule. `cache` loads and saves those series.
3. The series' detector (`detectors`) decides whether the rule fires, and `summaries` describes the result.
4. `manager` opens or resolves the `alert`, and `incidents` gathers the alerts of one break and finds its stage.
5. `manager` applies silences, and puts a message for each of the `channels` into the outbox.
   `pipeline.deliver` then has the channel send it.

The `health` rules and the probes hand their results to the manager directly.
"""
