import pytest

from isoline.advice.markup import to_source
from isoline.base.packs import SHIPPED, open_pack
from isoline.languages.en.structure import drafts
from isoline.parsing.shipped import ShippedParser
from isoline.prose.formats import FORMATS


@pytest.fixture(scope="module")
def parser():
    return ShippedParser(open_pack(SHIPPED / "en-parser"))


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
    They visited the old castle. The castle is now a small hotel.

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

VERBS = cases("""
    We will provide you with notice of any changes to this policy.
    We will tell you about any changes to this policy.

    The committee made a decision to close the bridge.
    The committee decided to close the bridge.

    The police have conducted an investigation into the accident.
    The police have investigated the accident.

    This tool is used for the removal of old paint.
    This tool is used for removing old paint.
""")
CUTS = cases("""
    It should be noted that the price does not cover repairs.
    The price does not cover repairs.

    However, please note that the office is closed on Monday.
    However, the office is closed on Monday.

    There are many people who oppose the plan.
    Many people oppose the plan.
""")
ORDERS = cases("""
    We may close your account if you fail to pay within thirty days.
    If you fail to pay within thirty days, we may close your account.

    The tenant may, after giving a month's notice, leave the flat.
    After giving a month's notice, the tenant may leave the flat.

    Students who have lived abroad for more than five years must take the test.
    If students have lived abroad for more than five years, they must take the test.
""")


@pytest.mark.parametrize(
    "marked",
    [
        "We use it to| run the service,| process payments,| prevent fraud, and| obey the law.",
        "You have the right| to see your data,| to correct it,| to object, and| to leave us.",
        "We may use it| (a) to obey the law,| (b) to protect the rights of our users, or|"
        " (c) to stop all kinds of fraud.",
        "You must not use our| trade names,| service marks,| product names or| company logos.",
        "We keep records, including| contact details,| browsing history,| device names and| fees.",
    ],
)
def test_a_series_becomes_a_list(parser, marked):
    text = marked.replace("|", "")
    (draft,) = [d for d in drafts(parser.parse([text])[0]) if d.kind == "list"]
    kept = [text[part.start : part.end] for part in draft.parts if not isinstance(part, str)]
    assert kept == marked.split("| ")


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        (kind, *case)
        for kind, table in (
            ("split", SPLITS),
            ("lift", LIFTS),
            ("active", ACTIVES),
            ("verb", VERBS),
            ("cut", CUTS),
            ("order", ORDERS),
        )
        for case in table
    ],
)
def test_rewrites(parser, kind, text, expected):
    assert rewrites(parser, text).get(expected) == kind


@pytest.mark.parametrize(
    "text",
    [
        "If the test fails, the build stops and the team gets a message.",
        "The build stops and the team gets a message if the last test of the day fails.",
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
        "She cooked the dinner, while he read the paper.",
        "The rule is there to protect you -- to make sure it stays open to all.",
        "The plan was approved by the board of the school, which waived the fee.",
        "As between the partners, each pays its own costs and you keep the records.",
        "The court made the decision in May.",
        "She made a decision that shocked the town.",
        "The rule has an effect on prices and on wages.",
        "Please note that we are closed and that you must wait.",
        "We asked the driver if the last bus had already left the station.",
        "The build stops if it finds a file with the wrong name.",
        "You may leave only if the teacher has marked your last test.",
        "We sell apples, pears, plums, and cherries from the farms near the river.",
        "Critics claim that the roof has rotted; the owners must therefore replace it soon.",
        "The mayor called the vote a disgrace, and on Monday referred to it as a fraud.",
        "The mayor has a plan to stop the Office for Parks and Works from selling the land.",
        "The town chose not to hold a vote, but rather the council picked the new mayor.",
        "The lease shall end and you must leave the flat on the day that you stop paying.",
        "the copy must carry this notice, and the notice must name the author; or",
        "Each box has a label that names the sender and that gives a full list of its contents.",
        "The board may publish new rules for the club, so far this is needed and fair.",
        "THE CODE IS GIVEN BY THE OpenTool PROJECT AS IS, BUT WE ARE NOT LIABLE FOR ANY LOSS.",
        "The speed of the ball is given by: the distance is divided by the time.",
        "Sheep often carry several kinds of ticks, which can cause fever and lameness.",
    ],
)
def test_meaning_is_left_alone(parser, text):
    assert rewrites(parser, text) == {}


@pytest.mark.parametrize(
    "text", ["", ".", "and", "; ; ; ; ;", "— — — — —", ", which , who , and , but ,", '"(" ) " (']
)
def test_fragments_get_nothing(parser, text):
    assert rewrites(parser, text) == {}


def test_nothing_moves_before_a_sentence_that_points_back(parser):
    (parse,) = parser.parse(["The museum, which opened in 1990, has a large garden."])
    assert drafts(parse, "Entry is free.")
    assert not drafts(parse, "It is full of roses.")


def test_a_draft_reaches_the_source(parser):
    chunk = "> The [bridge](b.md) was built in 1932, and\n> it carries *four* lanes of traffic."
    (sentence,) = FORMATS["markdown"].extract(chunk, True).sentences
    (draft,) = drafts(parser.parse([sentence.text])[0])
    assert to_source(draft, sentence, chunk) == (
        "The [bridge](b.md) was built in 1932.\n> It carries *four* lanes of traffic."
    )
