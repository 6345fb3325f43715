"""Annotation queues."""


class Annotations:
    pass


ROUTES = {}
