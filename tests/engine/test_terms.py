import pytest

from isoline.engine import terms as module
from isoline.engine.document import Document
from isoline.engine.terms import Terms
from isoline.prose.formats import FORMATS


def grounds(raters, text, format="markdown", listed=()):
    terms = Terms(Document(raters, FORMATS[format]).analyse(text), listed)
    return {term.name: term.ground for term in terms.all.values()}


@pytest.mark.parametrize(
    ("text", "name", "ground"),
    [
        ("“Dwelling” means the flat that we let to you.", "Dwelling", "defined"),
        ('We keep a record (the "ledger") of all sales.', "ledger", "defined"),
        ("The wind is known as the mistral, and it is cold.", "mistral", "defined"),
        ("We charge an annual percentage rate (APR) on it.", "annual percentage rate", "defined"),
        ("Call `persistState()` first. It persists the page.", "persists", "code"),
        ("You may withdraw your consent.", "consent", "fixed"),
        ("We rely on our legitimate interests.", "legitimate interests", "fixed"),
        ("The server will execute the script.", "execute", "fixed"),
        ("We pay the Relevant Sum. It is a relevant sum.", "Relevant Sum", "capitalised"),
        ("# Obtaining a permit\n\nYou obtain it from us.", "obtain", "heading"),
        ("The vessel left. We saw two vessels.", "vessel", "repeated"),
        ("The harbour master left. We saw the harbour master.", "harbour master", "repeated"),
    ],
)
def test_finds_a_term(raters, text, name, ground):
    assert grounds(raters, text)[name] == ground


@pytest.mark.parametrize(
    "text",
    [
        "The dancers execute a difficult turn.",
        "Purchase it. Numerous people did.",
        "# In the end\n\nIn the morning we left.",
        "THE PRICE IS SUBSTANTIAL AND WE DO NOT LIKE IT.",
        "This means the end of it.",
    ],
)
def test_finds_no_term(raters, text):
    assert grounds(raters, text) == {}


def test_listed_words_are_terms_in_any_inflection(raters):
    assert grounds(raters, "We send invoices.", listed=["invoice"]) == {"invoices": "listed"}


def test_code_in_other_formats(raters):
    text = "<p>Run <code>prune</code> to prune it. Read the code.</p>"
    assert grounds(raters, text, "html") == {"prune": "code"}


def test_after_an_edit_only_the_new_sentence_is_read(raters):
    document = Document(raters, FORMATS["markdown"])
    text = "The vessel left.\n\nIt was late.\n\nWe saw a boat.\n"
    assert not Terms(document.analyse(text)).all
    n_read = module._read_sentence.cache_info().misses
    terms = Terms(document.analyse(text.replace("a boat", "that very vessel")))
    assert module._read_sentence.cache_info().misses == n_read
    assert list(terms.all.values()) == [("vessel", "repeated", 2, 0)]
    assert module._read_sentence.cache_info().misses == n_read + 1
