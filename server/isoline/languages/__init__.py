"""One folder for each language that has reading levels, named by its code."""
