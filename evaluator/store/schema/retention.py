"""What pruning and forgetting need to find their rows."""
