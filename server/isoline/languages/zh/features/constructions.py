"""The 52 dependency-construction features of Yin, Zhang and Ding."""

from dataclasses import replace

from isoline.features import association, constructions
from isoline.features.constructions import Construction
from isoline.features.counts import Tally
from isoline.features.formulas import ratio
from isoline.languages.zh.features.tables import chinese_tables
from isoline.parsing.record import Parse

RELATIONS = {
    "root": "main predicates",
    "acl": "clauses that modify a noun",
    "advcl:loc": "clauses that end in a localiser",
    "advmod": "adverbial modifiers",
    "advmod:dvp": "adverbials with 地",
    "advmod:loc": "adverbials with a localiser",
    "advmod:rcomp": "complements of result",
    "amod": "adjectives that modify a noun",
    "amod:ordmod": "ordinal numbers",
    "appos": "appositions",
    "aux:asp": "aspect markers",
    "aux:ba": "把",
    "aux:modal": "modal verbs",
    "aux:prtmod": "particles such as 所",
    "auxpass": "passive markers",
    "case": "prepositions, localisers and possessive 的",
    "cc": "coordinating conjunctions",
    "ccomp": "complement clauses",
    "compound:nn": "noun compounds",
    "compound:vc": "verb compounds",
    "conj": "conjuncts",
    "cop": "linking verbs",
    "dep": "unclassified dependents",
    "det": "determiners",
    "discourse": "sentence-final particles",
    "dobj": "objects",
    "etc": "等",
    "mark": "clause markers",
    "mark:clf": "measure words",
    "name": "parts of names",
    "neg": "negations",
    "nmod": "nouns that modify a noun",
    "nmod:assmod": "modifiers with 的",
    "nmod:poss": "possessives",
    "nmod:prep": "prepositional phrases",
    "nmod:range": "complements of quantity",
    "nmod:tmod": "phrases of time",
    "nmod:topic": "topics",
    "nsubj": "subjects",
    "nsubj:xsubj": "controlling subjects",
    "nsubjpass": "passive subjects",
    "nummod": "numbers that modify a noun",
    "parataxis:prnmod": "parentheses",
    "xcomp": "open complements",
}
_SHARED = (
    "construction_variety",
    "tree_depth",
    "dependency_distance_mean",
    "dependency_distance_max",
)


def known_relation(relation: str) -> str:
    return next((r for r in (relation, relation.partition(":")[0]) if r in RELATIONS), "dep")


def find_constructions(parse: Parse) -> list[Construction]:
    return constructions.find_constructions(parse, known_relation)


def tally(parse: Parse) -> Tally:
    found, tables = find_constructions(parse), chinese_tables()
    shape = constructions.tally_of(parse, found)
    usages = association.tally_of(tables.construction(*one[:3]) for one in found)
    # The root has no governor, so it counts among the relations but makes no construction.
    n_roots = int(any(token.is_word for token in parse.tokens))
    totals = {**shape.totals, "root": n_roots, "relations": len(found) + n_roots}
    return replace(shape, totals=totals, samples={**shape.samples, **usages.samples})


DEFINITIONS = {
    **{f"zh_{name}": constructions.DEFINITIONS[name] for name in _SHARED},
    **{f"zh_{name}": definition for name, definition in association.DEFINITIONS.items()},
    **{
        f"zh_{relation.replace(':', '_')}_share": ratio(f"share of {label}", relation, "relations")
        for relation, label in RELATIONS.items()
    },
}
