"""Reading questions, answers and chunks. Nothing here runs a neural model."""
