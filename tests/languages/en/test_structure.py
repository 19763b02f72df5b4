import pytest

from isoline.advice.markup import to_source
from isoline.base.packs import SHIPPED, open_pack
from isoline.languages.en.structure import drafts
from isoline.parsing.spacy_parser import SpacyParser
from isoline.prose.formats import FORMATS


@pytest.fixture(scope="module")
def parser():
    return SpacyParser(open_pack(SHIPPED / "en-parser"))


def rewrites(parser, text):
    return {draft.render(text): draft.kind for draft in drafts(parser.parse([text])[0])}


def cases(table):
    """Pairs of lines: a sentence, then its rewrite."""
    lines = [line.strip() for line in table.strip().splitlines() if line.strip()]
    return list(zip(lines[::2], lines[1::2], strict=True))


SPLITS = cases("""
    It is clear that the roof has rotted; the owners must therefore replace it before winter.
    It is clear that the roof has rotted. The owners must therefore replace it before winter.

    The council approved the plan, but the mayor did not sign it.
    The council approved the plan. But the mayor did not sign it.

    The bridge opened in 1932, and it carries four lanes of traffic.
    The bridge opened in 1932. It carries four lanes of traffic.

    The road was closed for a week, so we took the train to work.
    The road was closed for a week. So we took the train to work.

    The north has heavy rain; the south is dry all year.
    The north has heavy rain. The south is dry all year.

    The reason was very simple: we had no money for the repairs.
    The reason was very simple. We had no money for the repairs.

    The town is very small — you can cross it in ten minutes.
    The town is very small. You can cross it in ten minutes.

    She joined the firm in 2004 and became its director in 2011.
    She joined the firm in 2004. She became its director in 2011.

    The students finished the course in May but did not take the exam.
    The students finished the course in May. But they did not take the exam.

    The drug is safe for adults, although it can cause headaches.
    The drug is safe for adults. However, it can cause headaches.

    Although the hotel is old, the rooms are very clean.
    The hotel is old. But the rooms are very clean.

    We cancelled the trip because the roads were full of snow.
    We cancelled the trip. This was because the roads were full of snow.

    The samples were all similar, suggesting that they came from one source.
    The samples were all similar. This suggests that they came from one source.
""")
LIFTS = cases("""
    The museum, which opened in 1990, has a large garden.
    The museum has a large garden. The museum opened in 1990.

    They visited the old castle, which is now a small hotel.
    They visited the old castle. This is now a small hotel.

    The team moved to Boston, where it won two more titles.
    The team moved to Boston. There, it won two more titles.

    Maria Lopez, a teacher at the school, said the plan was fair.
    Maria Lopez said the plan was fair. Maria Lopez is a teacher at the school.

    “We are ready,” said Tom Green, the director of the project.
    “We are ready,” said Tom Green. Tom Green is the director of the project.

    Maria Lopez, a teacher at the school, said: “The plan is fair.
    Maria Lopez is a teacher at the school. Maria Lopez said: “The plan is fair.
""")
ACTIVES = cases("""
    The letter was written by the new manager.
    The new manager wrote the letter.

    The results are checked by a doctor.
    A doctor checks the results.

    The plan has been approved by the ministers.
    The ministers have approved the plan.

    They were rescued by the police in 2019.
    The police rescued them in 2019.
""")


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        (kind, *case)
        for kind, table in (("split", SPLITS), ("lift", LIFTS), ("active", ACTIVES))
        for case in table
    ],
)
def test_rewrites(parser, kind, text, expected):
    assert rewrites(parser, text).get(expected) == kind


@pytest.mark.parametrize(
    "text",
    [
        "If the test fails, the build stops and the team gets a message.",
        "The build stops and the team gets a message if the test fails.",
        "She said the plan was fair and the costs were low.",
        "The plan was fair and the costs were low, she said.",
        "According to the report, the plan was fair and the costs were low.",
        "It is not true that the plan was fair and the costs were low.",
        "We did not leave the town because the roads were bad.",
        "They do not own a car and drive it to work.",
        "The plan is not only very cheap, but it is also quick.",
        "Was the plan fair, and were the costs low?",
        "The sign reads “the road is closed, and the bridge is down” in red.",
        "We took the train (the road was closed, and the bus was late).",
        "He was arrested in the spring and charged with three crimes.",
        "Few people read the report and understood all of it.",
        "We left the door open, so the cat could come in.",
        "The paint is very tough, so that fading is rare.",
        "That was the cost of the war and the toll it took on people.",
        "Although she won the race, Maria was not very happy.",
        "While the server is running, you can edit the file.",
        "People who live near the river must leave their homes.",
        "We spoke to the mayor of Boston, who runs the whole project.",
        "Paris, London and Rome are popular with tourists.",
        "The report must be finished by Friday.",
        "The price was increased by ten percent.",
        "The letter was not signed by many people.",
        "The parcel was delivered by hand.",
        "Critics claim that the roof has rotted; the owners must therefore replace it soon.",
    ],
)
def test_meaning_is_left_alone(parser, text):
    assert rewrites(parser, text) == {}


@pytest.mark.parametrize(
    "text", ["", ".", "and", "; ; ; ; ;", "— — — — —", ", which , who , and , but ,", '"(" ) " (']
)
def test_fragments_get_nothing(parser, text):
    assert rewrites(parser, text) == {}


def test_a_draft_reaches_the_source(parser):
    chunk = "> The [bridge](b.md) was built in 1932, and\n> it carries *four* lanes of traffic."
    (sentence,) = FORMATS["markdown"].extract(chunk, True).sentences
    (draft,) = drafts(parser.parse([sentence.text])[0])
    assert to_source(draft, sentence, chunk) == (
        "The [bridge](b.md) was built in 1932.\n> It carries *four* lanes of traffic."
    )
