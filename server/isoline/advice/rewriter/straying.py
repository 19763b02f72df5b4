"""Slips that language models make, and that a person would not. The guard lets them by.

It has to stay quiet about a writer's free rewording. A model can be asked again, so here any doubt
is enough. The lists are model-written.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import product
from typing import NamedTuple

from isoline.parsing.record import Parse
from isoline.scoring.meaning import Kind, MeaningChange


class _Idea(NamedTuple):
    kind: Kind
    stated: str
    """Words that plainly say it."""
    implied: str = ""
    """Others that may stand for it."""
    must_stay: bool = True
    may_be_added: bool = True


_IDEAS = (
    _Idea(
        "quantity",
        r"includ\w+|such as|for example|for instance|e\.g",
        r"examples?|like|also|among|one of|some|others?|has|have|contains?|covers?|even|with"
        r"|part of",
    ),
    _Idea(
        "quantity",
        "generally|typically|usually|normally|commonly|often|frequently|mostly|mainly|largely",
        r"most|many|main|common|usual|frequent|typical|normal|in general|primar\w+|predominant\w+"
        r"|widely|tends?|routinely|regularly|principally|ordinarily|conventionally|seldom",
        may_be_added=False,
    ),
    _Idea(
        "order", "currently|presently", "now|at present|today|at the moment|current|still|so far"
    ),
    _Idea(
        "quantity",
        "(substantial|significant|material|considerab|marked|dramatical)ly|significant|substantial",
        r"great\w*|much|a lot|nearly|almost|most\w*|big\w*|large\w*|clear\w*|serious\w*|very|major"
        r"|high\w*|important\w*|strong\w*|real\w*|considerable|far|many",
    ),
    _Idea(
        "roles",
        "according to",
        r"(says?|said|reports?|reported|shows?) (that|this|so)|based on|depend\w*|follow\w*|by"
        r"|in line|under",
    ),
    _Idea(
        "quantity",
        "(?<!how )many",
        r"numerous|large|great|most|vari(ous|ety)|range|multi\w+|myriad|frequent\w*|often|wide\w*"
        r"|common\w*|substantial|considerable|significant|abundan\w+|extensive\w*|lots?|excess\w*",
        must_stay=False,
        may_be_added=False,
    ),
    _Idea(
        "word", "(?<!by )means that|refers to|is defined as", "means?|called|name|is when|is an?|so"
    ),
    _Idea(
        "word",
        "characteri[sz]ed by",
        "marked|has|have|with|shows?|known|involves?|means|brings?|signs?|features?|causes",
    ),
    _Idea("quantity", "every effort|best efforts?|all reasonable", "best|all|everything|hard"),
    _Idea(
        "quantity",
        r"suggest(s|ed|ing)? that|(appears?|seems?) to",
        r"suggest\w*|seem\w*|appear\w*|point\w* to|hint\w*|looks?|signs?|may|might|probably|likely"
        r"|advis\w+|recommend\w*|propos\w+|should",
    ),
    _Idea(
        "condition",
        "regardless of|irrespective of",
        r"wh(at|o|ere|en|ich)ever|however|whether|matter|even|depend\w*",
    ),
    _Idea("condition", "(?<!or )(?<!and )otherwise", r"(an)?other|if not|else|different\w*|or"),
    _Idea(
        "roles",
        "(is|are|was|were|be) (considered|thought|believed|assumed|presumed|deemed)",
        r"seen?|th(ink|ought)\w*|count\w*|treat\w*|taken|believe\w*|consider\w*|said|seems?|judged"
        r"|probably|suppos\w+|assum\w+|regarded|viewed",
    ),
    _Idea("word", "same", "identical|equal|alike|too|also"),
    _Idea("condition", "reasonabl[ey]", r"fair\w*|sensibl[ey]|good reason"),
    _Idea("condition", "knowingly|intentionally|will?fully", r"know\w*|knew|on purpose|mean\w*"),
    _Idea("quantity", "especially|particularly|in particular", "above all|most|mainly|very|more"),
    _Idea(
        "word",
        r"associated with|correlat\w+",
        r"link\w*|connect\w*|relat\w+|tied|(go|goes|come|comes|seen) with|associat\w+",
    ),
    _Idea(
        "added",
        r"because|caus(e|es|ed|ing)|leads? to|as a result",
        r"since|due to|owing to|as|so|thus|hence|there(fore|by)|consequen\w+|result\w*|aris\w+"
        r"|induc\w+|reason\w*|from|by|through|given|attribut\w+|lead\w*|led|produc\w+|trigger\w*"
        r"|contribut\w+|driv\w+|generat\w+|mak(e|es|ing)|introduc\w+|render\w*|responsible|effects?"
        r"|reflect\w+|precipitat\w+|occasion\w+|provok\w+|in response|necessitat\w+",
        must_stay=False,
        may_be_added=False,
    ),
    _Idea(
        "order",
        "because|(due|owing) to the fact",
        r"since|as|so|due to|owing to|thanks to|therefore|thus|why|reasons?|results?|means|caus\w+",
    ),
    _Idea(
        "obligation",
        "must|shall",
        r"will|won't|ha(ve|s) to|needs? to|required|not|cannot|can't|never|means?",
    ),
    _Idea(
        "obligation",
        "should",
        r"ought|recommend\w*|advis\w+|encourag\w+|suggest\w*|urg\w+|contraindicat\w+|important",
        must_stay=False,
        may_be_added=False,
    ),
    _Idea(
        "added",
        "helps?",
        r"help\w+|assist\w*|aid\w*|support\w*|facilitat\w+|enabl\w+|promot\w+"
        r"|eas(e|es|ing)|benefit\w*|attention|contribut\w+"
        r"|(crucial|essential|instrumental|vital|role|useful) (in|for)",
        must_stay=False,
        may_be_added=False,
    ),
    _Idea(
        "added",
        "new",
        r"novel|fresh|recent\w*|latest|newly|modern|updat\w+|emerg\w+|innovat\w+|renew\w*|revis\w+"
        r"|original|replac\w+|addition\w*|further|creat\w+|develop\w+|unprecedented",
        must_stay=False,
        may_be_added=False,
    ),
    _Idea("roles", "we|our|I|my", "us|me|ours", must_stay=False, may_be_added=False),
)
_YOU = re.compile(r"\byour?\b", re.IGNORECASE)
_HE_OR_SHE = "he|him|his|she|her"
_GENDERED = (
    "|(?:wo)?man|mother|father|wife|husband|son|daughter|boy|girl|king|queen|brother|sister"
    "|(?-i:Mrs?|Ms)"  # Not "MS" or "ms".
)
_NO_PLURALS = "arms", "customs", "damages", "goods", "premises", "proceedings"
"""Without its "s", each is another word."""
_STRENGTHENED = re.compile(r"\bvery (\w+)")
_ABBREVIATION = re.compile(r"(?<=\()[A-Z]{2,}(?=s?\))")
_ITEM_LABEL = re.compile(r"(?<!\S)\((?:[a-z]|[ivx]+)\)")
_DATE = re.compile(
    r"\b(?i:(?P<at>in|on|during)|for|by|from|until|since|before|after) (?:\d\d?\w* )?"
    r"(?P<date>(?:Jan|Febr)uary|March|April|May|June|July|August|October|(?:Sept|Nov|Dec)ember"
    r"|[A-Z][a-z]+day|(?:19|20)\d\d)\b"
)


def strays(old: Parse, news: Collection[Parse]) -> Iterator[MeaningChange]:
    before, after = old.text, " ".join(new.text for new in news)
    for idea in _IDEAS:
        either = "|".join(filter(None, (idea.stated, idea.implied)))
        lost = idea.must_stay and not _find(idea.stated, after) and _find(idea.stated, before)
        # A word that the original had as well is not there in its place.
        if lost and not _uses(either, after) - _uses(either, before):
            yield MeaningChange.of(idea.kind, lost, "")
        gained = not idea.may_be_added and _find(idea.stated, after)
        if gained and not _find(either, before):
            yield MeaningChange.of(idea.kind, "", gained)
    # Whether the reader is the one who acts is more than a sentence alone can show.
    if (you := _YOU.search(after)) and not (_YOU.search(before) or _is_a_command(old)):
        yield MeaningChange.of("roles", "", you[0])
    if (guess := _find(_HE_OR_SHE, after)) and not tells_a_sex(before):
        yield MeaningChange.of("roles", "", guess)
    for short in dict.fromkeys(_ABBREVIATION.findall(before) + _ITEM_LABEL.findall(before)):
        if short not in after:
            yield MeaningChange.of("name", short, "")
    for word in _NO_PLURALS:
        other = _find(word[:-1], after) and not _find(word[:-1], before)
        if other and _find(word, before) and not _find(word, after):
            yield MeaningChange.of("word", word, word[:-1])
    for word in _STRENGTHENED.findall(after):
        if _find(word, before) and not _find(rf"(?:\w+ly|very|most|so|quite|too) {word}", before):
            yield MeaningChange.of("quantity", "", "very")
    yield from _moved_dates(before, after)


def tells_a_sex(text: str) -> bool:
    """A name does not: it may be a firm's, or one that both men and women have."""
    return bool(_find(_HE_OR_SHE + _GENDERED, text))


def _find(pattern: str, text: str) -> str:
    match = re.search(rf"\b(?:{pattern})\b", text, re.IGNORECASE)
    return match[0] if match else ""


def _uses(pattern: str, text: str) -> Counter[str]:
    return Counter(m[0].lower() for m in re.finditer(rf"\b(?:{pattern})\b", text, re.IGNORECASE))


def _moved_dates(before: str, after: str) -> Iterator[MeaningChange]:
    """Such as "in May" that became "by May"."""
    for old, new in product(_DATE.finditer(before), _DATE.finditer(after)):
        is_alone = before.count(old["date"]) == 1
        if is_alone and old["date"] == new["date"] and bool(old["at"]) != bool(new["at"]):
            yield MeaningChange.of("order", old[0], new[0])


def _is_a_command(parse: Parse) -> bool:
    return bool(_find("please", parse.text)) or any(
        token.tag == "VB" and (index == 0 or parse.tokens[index - 1].text == ",")
        for index, token in enumerate(parse.tokens)
    )
