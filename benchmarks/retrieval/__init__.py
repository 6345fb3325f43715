"""Fits and measures what the local judge says about questions, retrieval and refusals."""
