"""From an English parse to its level. Start at `rater`."""
