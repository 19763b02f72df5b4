"""Names the English grammar in a sentence. The patterns are data, in `families/`."""

from isoline.languages.en.grammar.catalogue import Entry, load_catalogue
from isoline.languages.en.grammar.finding import find_constructions

__all__ = ["Entry", "find_constructions", "load_catalogue"]
