"""Trains models of a writer's level, on a user's corpus or for the shipped pack."""
