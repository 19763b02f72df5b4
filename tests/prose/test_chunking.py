from isoline.prose.chunking import Chunker
from isoline.prose.markdown import cuts

PARAGRAPHS = [f"This is paragraph {number}.\n\n" for number in range(500)]


def test_an_edit_rescans_only_its_surroundings():
    found = []

    def counted_cuts(lookahead, first):
        for cut in cuts(lookahead, first):
            found.append(cut)
            yield cut

    chunker, saved = Chunker(counted_cuts), "".join(PARAGRAPHS)
    chunker.chunks(saved)
    for typed in ("250 a.", "250 ab."):
        found.clear()
        assert chunker.chunks(saved.replace("250.", typed))[250].endswith(f"{typed}\n\n")
        assert len(found) < 10
        found.clear()
        assert chunker.chunks(saved) == PARAGRAPHS
        assert len(found) < 10


def test_closing_a_fence_far_below_joins_the_chunks_above():
    chunker, unclosed = Chunker(cuts), "```\n" + "".join(PARAGRAPHS)
    assert len(chunker.chunks(unclosed)) == 500
    assert len(chunker.chunks(unclosed + "```\n")) == 1
    assert len(chunker.chunks(unclosed + "``\n")) == 501
