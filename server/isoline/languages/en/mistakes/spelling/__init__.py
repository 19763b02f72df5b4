"""Misspellings: those that no dictionary has, and those that make another word."""
