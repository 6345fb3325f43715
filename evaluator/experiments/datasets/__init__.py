"""Ground truth: where its items are kept, and how a live question is matched to one."""
