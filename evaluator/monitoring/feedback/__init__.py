"""End users' thumbs and ratings. They come from the API or from Langfuse (`mirror`), often before their trace.

`vote` brings them onto one scale, `recording` stores them and links them to their traces, and `queries` reads them.
They are no random sample, so they never count as labels.
"""
