"""In each paragraph, ` | ` marks where one sentence ends and the next starts."""

import pytest
from reading import check, read

PARAGRAPHS = """\
Bring fruit, i.e. apples or pears. | Mrs. Okoro and Prof. Lind will cut them.
We met at 5 p.m. on Friday. | She left at 9 a.m. | Then it rained.
He lives in the U.S. and works there. | She moved to the U.K. | They write often.
The U.S. Army built the road.
Buy nails, glue, etc. before noon. | Acme Inc. sells them.
It was made by Acme Ltd. | The price was low.
See Fig. 3 and pp. 4-9 in Vol. 2 for more. | Room No. 5 is free.
Lind et al. (2019) found no change. | Ray et al. found one.
He said no. | Nobody asked again.
I like art. | Music is better.
We sat in the sun. | Birds sang.
St. Mary's church is on Hill St. near the park.
J. R. Hale wrote it. | So did I. | Nobody read it.
Take vitamin C. | It helps.
We watch Dr. Who at home. | They live on Elm Dr. | We do not.
It is 6 in. wide and holds 2 tsp. salt.
It is old.[1] | It is big.[2][3] | "It is ours."² | Prices vary.* | Ask us.
It is old.[2, 5] | It is big.[note 1] | It is far.[3]–[6] | It is ours.¹,² | Ask us.
We moved to 3.13.5. | uv does not mind. | It runs on Linux. | npm does too (we think). | pip may.
Edit pyproject.toml. | uv reads it. | Section 3.1. describes the Univ. of Leeds.
We print signs, flags, etc. | Images are below.
We need plan B. | The first one failed.
It costs £3.50. | That is 2.5 times more. | Use v1.2.3. | 40 people did.
Open notes.txt first. | Then visit example.org. | It is free.
Wait... what was that? | I heard it... | Then it stopped.
Really?! | Yes! | Go.
"Stop!" Tom shouted. | We stopped.
"I am tired. | I want to go home," she said. | "Come with me."
She asked, “Is it far?” | Nobody knew.
'It is late.' | He left.
We went home (it was late). | (The bus had gone.) | We walked.
The book "Who Is It?" sold well.
Install it first. | npm does the rest. | iPhones work too.
She has a Ph.D. in law. | It was cats vs. dogs.
The shop opens on Jan. 5 at 8. | It weighs approx. 3 kg. | Carry it.
Martin King Jr. spoke first. | Mt. Hood was behind him.
今日は晴れです。"""


@pytest.mark.parametrize("marked", PARAGRAPHS.splitlines())
def test_boundaries(marked):
    check("text", marked.replace(" | ", " "), marked)


def test_a_very_long_paragraph_splits_as_a_short_one_does():
    sentences = ["Dr. Lind came at 5 p.m. on Friday.", "Was it late?", "Nobody cared!"]
    assert read("text", " ".join(sentences * 300)).texts == sentences * 300


def test_only_sentences_wholly_within_quotation_marks_are_quoted():
    reading = read("text", '“It is late. We must go.” She said "no" twice. The dogs\' bowls fell.')
    assert [sentence.quoted for sentence in reading.sentences] == [True, True, False, False]
