"""Builds the shipped packs. docs/training.md gives the order."""
