"""Totals and indexes that keep pages quick, however many traces there are."""
