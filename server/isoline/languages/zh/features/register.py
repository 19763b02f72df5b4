"""How near a Chinese text is to conversation, or to formal writing. The lists are model-written."""

from collections import Counter

from isoline.features.counts import Tally
from isoline.features.formulas import diversity, ratio, root_ttr
from isoline.features.words import word_tokens
from isoline.parsing.record import Parse

_WORDS = {
    "first_person": "我 我们 咱们",
    "second_person": "你 你们 您",
    "written_words": "之 其 于 而 则 以 所 此 与 及 并 且 或 即 亦 该 各 "
    "将 已 仍 均 较 如 若 为 由 至",
    "basic_links": "可是 但是 所以 因为 然后 还有 和 跟",
    "formal_links": "因此 然而 此外 而且 并且 甚至 不仅 不但 不过 既然 即使 无论 "
    "不管 尽管 否则 于是 由于 至于 总之 其实 反而 却 例如 比如 首先 其次 另外 只要 只有 "
    "除非 以及 况且 何况",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}


def tally(parse: Parse) -> Tally:
    if not (words := [token.lemma for token in word_tokens(parse)]):
        return Tally()
    totals = Counter(_KINDS[word] for word in words if word in _KINDS)
    totals.update(words=len(words), sentences=1)
    totals["questions"] = any(mark in parse.text for mark in "？?")
    totals["exclamations"] = any(mark in parse.text for mark in "！!")
    formal = [word for word in words if _KINDS.get(word) in ("written_words", "formal_links")]
    return Tally(totals, items={"formal": formal})


DEFINITIONS = {
    "zh_first_person": ratio("first-person pronouns per word", "first_person", "words"),
    "zh_second_person": ratio("second-person pronouns per word", "second_person", "words"),
    "zh_written_words": ratio("function words of written style", "written_words", "words"),
    "zh_basic_links": ratio("basic linking words per word", "basic_links", "words"),
    "zh_formal_links": ratio("formal linking words per word", "formal_links", "words"),
    "zh_formal_variety": diversity("variety of formal function words", "formal", root_ttr),
    "zh_questions": ratio("share of questions", "questions", "sentences"),
    "zh_exclamations": ratio("share of exclamations", "exclamations", "sentences"),
}
