"""Builds the Chinese packs: tables, then the sentence model, then the writer model."""
