"""Errors in a learner's English: spelling, mechanics, rules on the parse, and a trained tagger."""
