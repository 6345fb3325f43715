"""Trains the local judge's verifier: `train` makes an adapter, and `fit` the weights and cut-offs around it."""
