"""Model-written lists of the words that learners put for one another."""

from isoline.base.wording import word_set


def _groups(listed: str) -> dict[str, tuple[str, ...]]:
    """Each word of a group may stand for any other."""
    others: dict[str, tuple[str, ...]] = {}
    for group in (group.split("/") for group in listed.split()):
        for word in group:
            others[word] = (*others.get(word, ()), *(other for other in group if other != word))
    return others


PREPOSITIONS = _groups(
    "in/on/at/to in/for/of to/for to/with/of of/from/about about/for about/on of/on on/for "
    "with/by by/in in/with during/for since/for in/into from/than from/in at/of on/with"
)
"""Also what a learner may leave out or put in."""
AFTER_VERBS = ("to", "for", "of", "with", "on", "about", "at", "in")

SOUND_ALIKE = _groups(
    "their/there then/than to/too lose/loose were/where whether/weather quite/quiet buy/by "
    "affect/effect accept/except know/now know/no new/knew hear/here whole/hole right/write "
    "thing/think things/thinks though/thought/through live/leave living/leaving from/form "
    "peace/piece week/weak past/passed of/off principal/principle meet/meat which/witch "
    "want/went feel/fell/fill hole/hold hour/our an/and or/of it/is sea/see whit/with "
    "costumers/customers trough/through were/wear taught/thought tough/thought here/her"
)
RELATED = _groups(
    "life/live choose/choice advise/advice succeed/success/successful believe/belief "
    "different/difference important/importance health/healthy safe/safety confident/confidence "
    "happy/happiness you/your they/their/them other/others/another this/these that/those "
    "much/many interested/interesting bored/boring excited/exciting benefit/beneficial "
    "responsible/responsibility lose/loss/lost true/truth dead/died/death its/it he/his "
    "difficult/difficulty decide/decision grow/growth prove/proof breath/breathe "
    "foreign/foreigner nature/natural stress/stressful/stressed danger/dangerous"
)
CHOICES = _groups(
    "make/do made/did making/doing makes/does say/tell said/told says/tells who/which "
    "what/that learn/teach as/like no/not"
)
SELDOM_WRONG = word_set(
    "too your its buy sea or form off what who like wear feel know an those them make makes is"
)
"""Learners put other words for these, but doubting these themselves gave mostly false marks."""
SUBSTANCES = word_set(
    "paper glass plastic wood metal steel iron stone cotton wool oil gas coal fuel electricity air "
    "water ice snow rain fire light coffee tea milk wine beer bread rice meat fish chicken fruit "
    "sugar salt chocolate cheese food waste rubbish"
)
"""Spoken of in general, these take no article."""
AGREEING = {
    "is": ("are",), "are": ("is",), "was": ("were",), "were": ("was",),
    "has": ("have",), "does": ("do",),
}  # fmt: skip
