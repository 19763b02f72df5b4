"""Finds the links between clauses that a rewrite has cut without saying them again."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from isoline.languages.en.terms import stem_of
from isoline.parsing.record import FINITE, Parse, Token
from isoline.scoring.meaning import MeaningChange

_SAID_AGAIN_BY = {
    "as": "as because since so",
    "because": "as because since so",
    "since": "as because since so",
    "by": "by through because using",
    "although": "although though but however",
    "though": "although though but however",
    "whereas": "whereas while but however contrast",
    "while": "whereas while but however contrast",
    "when": "when whenever if once after while time",
    "where": "where wherever if when there",
}
_TO_THE_LAST_SENTENCE = {
    "however": "however but though yet still",
    **dict.fromkeys(
        ("therefore", "hence", "thus", "consequently"),
        "therefore hence thus consequently so result why means way",
    ),
}
_BEFORE_A_PARTICIPLE = re.compile(r"\b(thus|hence)(?= (?:\w+ ){0,2}\w+ing\b)")
"""In "It leaks, thus wasting water", the result is as plain from "This wastes water"."""
_LIMITING = ("that", "which", "who")
_NARROWING = ("these", "those", "such")
_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM")
_ONLY_A_PLACE = re.compile(r"(?:It is|They are|These are) ((?:in|on|at|under|with) \w+ \w+)")
_BECAUSE = re.compile(r"\b[Bb]ecause [^,;]+")
_FORBIDS_WITHOUT = re.compile(r"\b(?:not|no|never|neither|cannot)\b[^;]* without ", re.IGNORECASE)
_LEAVES_A_WAY = re.compile(r"\b(?:only|unless|until|except|exception)\b", re.IGNORECASE)
_NEW_SUBJECT = re.compile(r"(?:It|They|This|These) (\w+ \w+)")
_SECOND_GERUND = re.compile(r"\b(?:for|of) \w+ing\b[^,;]* and (\w+ing)\b")
_IT_ALSO = re.compile(r"(?:It|They) also (\w+)")
_A_MEANS = re.compile(r"\b(?:[Bb]y|[Tt]hrough) (?!using)(\w+ing)\b")
_DOES_THIS_IF = re.compile(r"\w+ (?:\w+ )?do(?:es)? (?:this|so) (?:only )?(if|when|unless) ")
_WORD = re.compile(r"[a-z]+")


def cut_links(old: Parse, news: Sequence[Parse]) -> Iterator[MeaningChange]:
    after = Counter(_WORD.findall(" ".join(new.text for new in news).lower()))
    before = Counter(_WORD.findall(old.text.lower()))
    links = [token.text for token in old.tokens if token.text.lower() in _TO_THE_LAST_SENTENCE]
    links += (token.text for token in _links(old) if len(news) > 1)
    said_by_this = _BEFORE_A_PARTICIPLE.findall(old.text)
    for link in dict.fromkeys(links):
        ways = (_SAID_AGAIN_BY | _TO_THE_LAST_SENTENCE)[link.lower()].split()
        if link in said_by_this:
            ways.append("this")
        if sum(after[word] for word in ways) < sum(before[word] for word in ways):
            yield MeaningChange.of("dropped", link, "")
    # "Drugs that help are dear" does not say "Drugs help".
    is_narrowed = any(after[word] > before[word] for word in _NARROWING)
    if len(news) > 1 and not is_narrowed and sum(map(_n_limits, news)) < _n_limits(old):
        message = "a clause that says which ones are meant has been cut off"
        yield MeaningChange("condition", "", "", message)
    if len(news) > 1 and _cut_exception(old, news):
        yield MeaningChange.of("condition", "without", "")
    # After two sentences, nobody can tell which of them a condition is for.
    for condition in filter(None, (_DOES_THIS_IF.match(new.text) for new in news[2:])):
        yield MeaningChange("condition", "", "", f"“{condition[1]}” has lost its own clause")
    if _has_another_reason(old, news):
        yield MeaningChange("roles", "", "", "“because” now gives another reason")
    finders = _cut_comparison, _cut_subject, _cut_gerund, _made_a_place, _made_a_means
    for cut in filter(None, (find(old, news) for find in finders)):
        yield MeaningChange("roles", cut, "", f"“{cut}” has been parted from what it belongs to")
    if moved := _moved_word(old, news):
        yield MeaningChange("roles", moved, "", f"“{moved}” has moved to another statement")


def _cut_exception(old: Parse, news: Sequence[Parse]) -> bool:
    """ "Do not park without a permit" does not say "Do not park"."""
    return bool(_FORBIDS_WITHOUT.search(old.text)) and not any(
        _FORBIDS_WITHOUT.search(new.text) or _LEAVES_A_WAY.search(new.text) for new in news
    )


def _cut_subject(old: Parse, news: Sequence[Parse]) -> str:
    """In "Cars and runs that end late…", no verb comes before "and", so "runs" is no verb."""
    verbs = (token.start for token in old.tokens if token.tag in FINITE or token.tag == "VB")
    first_verb = next(verbs, 0)
    phrases = (match[1] for new in news if (match := _NEW_SUBJECT.match(new.text)))
    return next((p for p in phrases if 0 < old.text.find(f" and {p}") < first_verb), "")


def _cut_gerund(old: Parse, news: Sequence[Parse]) -> str:
    """ "It has a tool for cutting and drilling" does not say "It also drills"."""
    gerunds = {stem_of(match[1]): match[1] for match in _SECOND_GERUND.finditer(old.text)}
    verbs = (stem_of(match[1]) for new in news if (match := _IT_ALSO.match(new.text)))
    return next((gerunds[verb] for verb in verbs if verb in gerunds), "")


def _has_another_reason(old: Parse, news: Sequence[Parse]) -> bool:
    was, now = _reasons([old]), _reasons(news)
    return bool(was and now) and 2 * len(was & now) < min(len(was), len(now))


def _reasons(parses: Sequence[Parse]) -> set[str]:
    """The words that follow "because", up to a comma."""
    return {
        token.lemma
        for parse in parses
        for clause in _BECAUSE.finditer(parse.text)
        for token in parse.tokens
        if clause.start() < token.start < clause.end() and token.pos in _CONTENT
    }


def _cut_comparison(old: Parse, news: Sequence[Parse]) -> str:
    """In "more cats and fewer dogs than expected", "than" belongs to both."""
    before, than, _ = old.text.partition(" than ")
    alone = (token for new in news if " than " not in new.text for token in new.tokens)
    compared = (t.text for t in alone if t.tag in ("JJR", "RBR"))
    joined = (word for word in compared if re.search(rf"\b{word}\b[^,;]* (and|or) [^,;]*$", before))
    return next(joined, "") if than else ""


def _made_a_place(old: Parse, news: Sequence[Parse]) -> str:
    """ "They run at once, in the scope" does not say "They are in the scope"."""
    phrases = (match[1] for new in news if (match := _ONLY_A_PLACE.match(new.text)))
    return next((phrase for phrase in phrases if f", {phrase}" in old.text), "")


def _made_a_means(old: Parse, news: Sequence[Parse]) -> str:
    """ "Jobs include cooking, washing…" does not say "This is done by washing"."""
    verbs = (verb for new in news for verb in _A_MEANS.findall(new.text))
    listed = (verb for verb in verbs if re.search(rf"(?:,|\band|\bor) {verb}\b", old.text))
    return "" if _A_MEANS.search(old.text) else next(listed, "")


def _moved_word(old: Parse, news: Sequence[Parse]) -> str:
    """One sentence may be lifted out of the middle of another, but two may not be interleaved."""
    olds = Counter(token.lemma for token in old.tokens)
    homes = [(t.lemma, number) for number, new in enumerate(news) for t in new.tokens]
    uses, home = Counter(lemma for lemma, _ in homes), dict(homes)
    open_homes: list[tuple[int, str]] = []
    left: dict[int, str] = {}
    for token in old.tokens:
        if token.pos not in _CONTENT or not olds[token.lemma] == uses[token.lemma] == 1:
            continue
        if (number := home[token.lemma]) in left:
            return left[number]
        while number in dict(open_homes[:-1]):
            left.update([open_homes.pop()])
        if number not in dict(open_homes):
            open_homes.append((number, token.text))
    return ""


def _links(parse: Parse) -> Iterator[Token]:
    """Those that lead a clause. The parser takes many of them for prepositions."""
    for index, token in enumerate(parse.tokens[:-1]):
        openers = ("VBG",) if token.text == "by" else ("VBG", "PRP")
        leads_a_verb = token.relation == "mark" or parse.tokens[index + 1].tag in openers
        # Neither "such as cats" nor "as agreed" gives a reason.
        is_no_link = parse.tokens[index - 1].text == "such" or (
            token.text == "as" and parse.tokens[index + 1].tag == "VBN"
        )
        if token.text.lower() in _SAID_AGAIN_BY and not is_no_link and (leads_a_verb or index == 0):
            yield token


def _n_limits(parse: Parse) -> int:
    tokens = parse.tokens
    return sum(
        token.text in _LIMITING
        and before.tag == "NNS"
        and after.pos in ("VERB", "AUX", "ADV", "NOUN")
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )
