"""English: its rating, grammar, rewrite rules and guard rules."""
