"""Measures the models against public data. Needs the `evaluate` extra."""
