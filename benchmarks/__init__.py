"""Measurements. This file must stay: pysbd installs a package of the same name, which would win without it."""
