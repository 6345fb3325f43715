"""Gathers the alerts that one break raises in one service into an incident, and explains it.

`tracker` opens, updates and resolves an `incident`. It compares the traffic before and after the break: `stages` finds
the stage that failed, `spread` and `topics` find the labels, documents and topics that are hit, and `wording` says so.
"""
