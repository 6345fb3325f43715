"""People's labels on traces."""
