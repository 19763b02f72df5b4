"""What a pattern may ask about each token."""

from isoline.parsing.record import Parse

_IN_FULL = {
    "n't": "not",
    "'m": "am",
    "'re": "are",
    "'ve": "have",
    "'ll": "will",
    "ca": "can",
    "wo": "will",
    "sha": "shall",
}
_ENDINGS = {"VBD": "ed", "VBN": "ed", "VBG": "ing", "VBZ": "s"}
_BEFORE_A_VERB = {"ADV", "PART", "PRON"}
_NEVER_PASSIVE = {"been", "got", "had", "come", "become", "happened", "lived", "arrived", "died"}


def facts_of(parse: Parse, indices: list[int]) -> list[list[str]]:
    """For the tokens at `indices`, between a START and an END."""
    tokens, listed, is_question = parse.tokens, [["END"]], False
    for index in reversed(indices):
        token = tokens[index]
        word, head = token.form.lower(), tokens[token.head]
        word = _spell_out(parse, index) if word in ("'s", "'d") else _IN_FULL.get(word, word)
        facts = [word, token.tag, token.pos, f"~{token.lemma}", f":{token.relation}"]
        if token.tag in _ENDINGS:  # The parser's lemmas are guesses too.
            facts.append(f"~{word.removesuffix(_ENDINGS[token.tag])}")
        if token.head != index:
            facts += f"^{head.tag}", f"^:{head.relation}", f"^~{head.lemma}"
        facts += [f">{tokens[child].relation}" for child in parse.children[index]]
        if word[-1] in ".?!;" and not word[0].isalnum():
            is_question = "?" in word
        if is_question:
            facts.append("QUESTION")
        if index > 1 and word == tokens[index - 2].form.lower():
            facts.append("SAME")
        listed.append(facts)
    return [["START"], *reversed(listed)]


def _spell_out(parse: Parse, index: int) -> str:
    """The verb that follows tells "had" from "would", and "has" from "is"."""
    tokens, token = parse.tokens, parse.tokens[index]
    following = range(index + 1, len(tokens))
    at = next((i for i in following if tokens[i].pos not in _BEFORE_A_VERB), index)
    verb = tokens[at]
    is_participle = verb.tag in ("VBN", "VBD")
    if token.form.lower() == "'d":
        word = tokens[index + 1].form.lower() if following else ""
        is_had = word in ("better", "best") or (is_participle and word not in ("rather", "sooner"))
        return "had" if is_had else "would"
    if token.tag in ("POS", "PRP"):
        return "'s"
    has_object = any(tokens[child].relation == "obj" for child in parse.children[at])
    is_active = has_object or token.lemma == "have"
    return "has" if verb.form.lower() in _NEVER_PASSIVE or (is_participle and is_active) else "is"
