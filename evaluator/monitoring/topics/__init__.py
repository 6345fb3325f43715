"""Groups each service's questions by meaning.

`jobs` embeds new questions and gives each the nearest topic. From time to time it has `clustering` regroup the recent
ones and `naming` find the key words. `report` reads the history's sums by topic.
"""
