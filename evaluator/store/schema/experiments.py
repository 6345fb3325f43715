"""Ground truth, and the runs that put it to a live system."""
