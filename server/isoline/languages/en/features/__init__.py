"""The features that need English words, spelling or tables."""
