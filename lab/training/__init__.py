"""Builds model packs. Needs the `train` extra; nothing at run time imports this package."""
