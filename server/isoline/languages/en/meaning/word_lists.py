"""Model-written lists of words that the rules share. All are base forms, in American spelling."""

from isoline.base.wording import word_set
from isoline.scoring.meaning import Kind

PERSONS = {
    form: person
    for person, forms in {
        "we": "i me my mine myself we us our ours ourselves",
        "you": "you your yours yourself yourselves",
    }.items()
    for form in forms.split()
}
DENIALS = word_set("not no never without")
# They hold a sentence together, and come and go in any rewrite.
LIGHT = word_set(
    "be have do make take give get go come put keep let use provide offer perform conduct carry "
    "undertake ensure include involve consist comprise contain constitute represent occur happen "
    "exist remain become seem appear find see look know mean say tell state note call name refer "
    "regard concern relate consider describe show apply follow allow enable help need want wish "
    "like try able available possible result lead cause base locate situate receive obtain "
    "experience serve act continue start begin work aim seek set hold bring place deal feel think "
    "thing stuff way kind type sort form case instance example situation circumstance matter fact "
    "purpose reason basis manner nature respect term order part aspect element factor area field "
    "level degree extent amount number range variety lot bit time period point moment process "
    "person people individual someone somebody something anyone anybody anything everyone one "
    "everybody everything item detail information following other another such same own various "
    "different particular specific certain general relevant appropriate applicable necessary sure "
    "further additional more most much many less very really quite just also too well still even "
    "already now currently then there here however therefore thus so moreover furthermore "
    "additionally please kindly simply actually indeed generally usually especially particularly "
    "together again back up down out off away on in over about around as how why when where "
    "whole entire total overall respectively hereby thereby thereof instead rather yet else etc "
    "e.g. i.e. addition behalf accordance due main real actual good important member opportunity "
    "idea long force effect alone ground hand attempt effort approach suitable vicinity "
    "duration course means view"
)
# Each says what another verb says, from the other party's side: "buy" for "sell".
RECEIVING = word_set(
    "buy purchase borrow take receive get obtain learn hear owe cost hire lose follow result "
    "belong have need require benefit like answer reply inherit come"
)
# A word on one side of a pair is the opposite of each on the other.
POLES = tuple(
    (word_set(one), word_set(other))
    for one, other in (
        (
            "increase rise raise grow growth climb soar surge boost gain expand extend higher "
            "go_up more larger bigger greater longer",
            "decrease fall lower drop decline shrink plummet plunge reduce reduction cut lessen "
            "diminish go_down less fewer smaller shorter",
        ),
        (
            "accept approve grant uphold allow permit agree support confirm admit",
            "reject refuse dismiss deny oppose ban forbid prohibit block",
        ),
        (
            "start begin commence launch resume continue",
            "stop end finish cease terminate halt discontinue cancel",
        ),
        ("enable activate turn_on switch_on", "disable deactivate turn_off switch_off"),
        ("add insert install include", "remove delete uninstall exclude omit"),
        ("improve better", "worsen worse deteriorate"),
        ("safe harmless", "dangerous harmful hazardous risky toxic"),
        ("succeed success successful pass", "fail failure"),
        ("easy simple", "hard difficult"),
        ("cheap inexpensive", "expensive costly"),
        ("permanent", "temporary"),
        ("mild minor slight", "severe serious major"),
        ("quick quickly fast rapid rapidly", "slow slowly gradual gradually"),
        ("open", "close shut"),
    )
)
# Within a set, any choice rules out the others. A bar joins the words for one choice.
_CHOICES: dict[Kind, tuple[str, ...]] = {
    "number": (
        "spring summer autumn|fall winter",
        "morning afternoon evening|night|tonight|overnight",
        "yesterday today tomorrow",
        "last|previous|past next|following|coming",
        "weekday weekend",
        "halve double triple|treble quadruple",
    ),
    "quantity": ("partly|partially|slightly completely|fully|totally|entirely", "either both"),
    "word": (
        "north|northern south|southern east|eastern west|western",
        "red orange yellow green blue purple black white gray brown pink",
        "mother|mum|mom father|dad sister brother son daughter wife husband aunt uncle",
        "arm leg hand foot head neck chest knee shoulder eye ear nose mouth",
        "heart liver kidney lung brain stomach|belly|tummy bladder",
    ),
}
CHOICES = tuple(
    (kind, {word: choice for choice in text.split() for word in choice.split("|")})
    for kind, sets in _CHOICES.items()
    for text in sets
)
