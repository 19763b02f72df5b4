"""Model-written tables from one scheme of dependency labels to the nearest label in another.

They rename relations and move no heads, so the trees still differ where the schemes do.
"""

from isoline.parsing.record import Token

_FROM_TIGER = {
    "ac": "case", "adc": "flat", "ag": "nmod", "ams": "obl", "app": "appos", "avc": "fixed",
    "cc": "obl", "cd": "cc", "cj": "conj", "cm": "case", "cp": "mark", "cvc": "obl", "da": "iobj",
    "dm": "discourse", "ep": "expl", "ju": "cc", "mnr": "nmod", "mo": "advmod", "ng": "advmod",
    "nk": "nmod", "nmc": "nummod", "oa": "obj", "oc": "ccomp", "og": "obj", "op": "obl",
    "par": "parataxis", "pd": "xcomp", "pg": "nmod", "ph": "expl", "pm": "mark", "pnc": "flat",
    "rc": "acl:relcl", "re": "appos", "rs": "parataxis", "sb": "nsubj", "sbp": "obl:agent",
    "svp": "compound:prt", "uc": "flat", "vo": "vocative",
}  # fmt: skip
_TIGER_BY_WORD_CLASS = {
    ("nk", "DET"): "det", ("nk", "ADJ"): "amod", ("nk", "NUM"): "nummod",
    ("mo", "ADP"): "obl", ("mo", "VERB"): "advcl", ("mo", "AUX"): "advcl",
}  # fmt: skip


def from_tiger(token: Token) -> Token:
    """spaCy's German pipelines use the TIGER treebank's labels; this gives universal ones."""
    relation = _TIGER_BY_WORD_CLASS.get((token.relation, token.pos))
    return token._replace(relation=relation or _FROM_TIGER.get(token.relation, token.relation))
