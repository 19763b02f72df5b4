"""Finds idioms and phrasal verbs in a parsed sentence. docs/phrases.md gives the lists' format."""

from isoline.languages.en.phrases.entries import Entry, look_up
from isoline.languages.en.phrases.finding import find_phrases
from isoline.languages.en.phrases.swaps import PhraseSwap, safe_swap, safe_swaps

__all__ = ["Entry", "PhraseSwap", "find_phrases", "look_up", "safe_swap", "safe_swaps"]
