"""A small, real RAG app that can be made to degrade. It answers for a library that does not exist."""
