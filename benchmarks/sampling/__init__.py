"""A simulated day of traffic through the sampler and the detectors."""
