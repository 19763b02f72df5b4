"""Learner modelling: from a learner's history, the chance of an error on each token."""
