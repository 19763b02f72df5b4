"""Builds the model of English learners' levels."""
