"""The incremental document, and what is judged from it: findings, alignment and deltas."""
