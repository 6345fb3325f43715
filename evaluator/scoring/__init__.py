"""From spans to a result, with no database: extract a sample, judge it, and compute the scores."""
