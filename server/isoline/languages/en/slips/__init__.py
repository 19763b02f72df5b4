"""Likely mistakes in a learner's English. Each rule gives up recall to be seldom wrong."""

from isoline.languages.en.slips import grammar, mechanics, spelling
from isoline.languages.en.slips.slip import Slip
from isoline.languages.en.tables import Tables
from isoline.parsing.record import Parse

__all__ = ["Slip", "find_slips"]


def find_slips(parse: Parse, tables: Tables) -> list[Slip]:
    return [*spelling.find(parse, tables), *grammar.find(parse), *mechanics.find(parse)]
