"""Tries small edits on a sentence. Errors planted in clean text taught it which are needed."""
