"""The judge that needs no key: an entailment model, a reranker, embeddings and word overlap, on the CPU."""
