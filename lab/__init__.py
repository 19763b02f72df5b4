"""Builds and evaluates the shipped packs. It is not in the wheel."""
