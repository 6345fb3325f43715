"""Questions with their reference answers, and how live traces are matched to them."""
