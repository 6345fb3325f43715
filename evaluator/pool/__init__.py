"""The passages that each service is known to have, and the search for those that a trace's retrieval missed."""
