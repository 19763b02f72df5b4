"""A model-written table from universal relations to the nearest Chinese Stanford ones.

It renames relations and moves no heads, so the trees still differ where the schemes do.
"""

from isoline.parsing.record import Token

_TO_CHINESE_STANFORD = {
    "acl:relcl": "acl", "advcl": "dep", "aux": "aux:modal", "aux:pass": "auxpass",
    "clf": "mark:clf", "compound": "compound:nn", "compound:ext": "compound:vc", "csubj": "nsubj",
    "discourse:sp": "discourse", "dislocated": "nmod:topic", "flat": "name", "flat:foreign": "name",
    "flat:name": "name", "iobj": "dobj", "mark:adv": "mark", "mark:rel": "mark",
    "nsubj:pass": "nsubjpass", "obj": "dobj", "obl": "nmod:prep", "obl:agent": "nsubj",
    "obl:patient": "dobj", "parataxis": "conj",
}  # fmt: skip
_CHINESE_BY_TAG = {("aux", "AS"): "aux:asp", ("case", "BB"): "aux:ba"}


def to_chinese_stanford(token: Token) -> Token:
    """From Universal Dependencies."""
    relation = _CHINESE_BY_TAG.get((token.relation, token.tag))
    relation = relation or _TO_CHINESE_STANFORD.get(token.relation, token.relation)
    return token._replace(relation=relation)
