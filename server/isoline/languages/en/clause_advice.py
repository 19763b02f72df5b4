"""What a writer can do about a long clause. Only some kinds can leave their sentence."""

from isoline.parsing.record import Parse
from isoline.scoring.reason import Span

_CONDITIONS = (
    "if ", "unless ", "as long as ", "so long as ", "provided ", "providing ", "in case ",
    "in the event ", "only if ", "even if ", "except ", "to the extent ", "whether ", "should ",
)  # fmt: skip
_TIMES = ("when ", "whenever ", "where ", "once ", "until ", "after ", "before ", "as soon as ")
_LINKS = ("because ", "although ", "though ", "even though ", "whereas ")
_ASIDES = ("which ", "who ", "whose ", "whom ", "where ")


def advice_on(parse: Parse, head: int, span: Span, quoted: str) -> str:
    """`head` is the index of the clause's head, and `quoted` how a message names the clause."""
    before, words = parse.text[: span[0]].rstrip(), parse.text[span[0] : span[1]].lower()
    relation, is_set_off = parse.tokens[head].relation, before.endswith(",")
    # The parser may leave the first words of "as long as" outside the clause.
    openings = [" ".join([*before.lower().split()[-n:], words]) for n in (1, 2)]
    is_condition = any(text.startswith(_CONDITIONS) for text in (words, *openings))
    if relation in ("ccomp", "csubj"):
        return f"The clause {quoted} is one statement inside another. Shorten it."
    if relation.startswith("acl") and is_set_off and words.startswith(_ASIDES):
        return f"The clause {quoted} adds a second idea. It could be its own sentence."
    if is_condition or (relation == "advcl" and words.startswith(_TIMES)):
        limit = f"The clause {quoted} limits the rest, so it has to stay."
        return f"{limit} {'Put it first, or shorten it' if before else 'Shorten it'}."
    is_denied = any(word in before.lower().split() for word in ("not", "no", "never", "only"))
    if words.startswith(_LINKS) and not (is_denied and not is_set_off):
        return f"The clause {quoted} adds a second idea. It could be its own sentence."
    if relation.startswith("acl") and not is_set_off:
        return f"The clause {quoted} makes a long description. Shorten it."
    return f"The clause {quoted} gives the reader more to hold. Shorten it."
