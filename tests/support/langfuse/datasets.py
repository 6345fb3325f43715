"""Datasets and their runs."""


class Datasets:
    pass


ROUTES = {}
