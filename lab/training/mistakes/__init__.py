"""Builds the tagger of learners' errors."""
