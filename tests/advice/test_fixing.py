import pytest

from isoline.advice.fixing import fix
from isoline.base.levels import Level
from isoline.base.settings import Settings
from isoline.engine.document import Document
from isoline.prose.formats import FORMATS

FRAME = "The committee will commence the review, because tenants require {} with the paperwork.\n"


def fixed(raters, text, format):
    settings = Settings().updated({"target": Level.A2})
    document = Document(raters, FORMATS[format], settings.audience)
    return fix(document, text, settings).after.analysis.text


@pytest.mark.parametrize(
    ("format", "phrase"),
    [
        ("text", "‘additional assistance’"),
        ("text", "'additional assistance'"),
        ("text", "‘the owners’ additional assistance’"),
        ("text", "«additional assistance»"),
        ("text", "« additional assistance »"),
        ("text", "»additional assistance«"),
        ("text", "„additional assistance“"),
        ("text", "‹additional assistance›"),
        ("text", '"additional assistance"'),
        ("text", "「additional assistance」"),
        ("latex", "`additional assistance'"),
        ("latex", r"\enquote{additional \emph{assistance}}"),
        ("latex", r"\textquote[Lease]{additional assistance}"),
        ("latex", r"\foreignquote{english}{additional assistance}"),
        ("latex", r"\glsentrytext{assistance}"),
        ("html", "<q>additional assistance</q>"),
        ("html", '<CITE class="a">additional assistance</CITE>'),
        ("html", "&lsquo;additional assistance&rsquo;"),
        ("markdown", "<q>additional assistance</q>"),
        ("markdown", "{term}`assistance`"),
        ("markdown", "[[assistance]]"),
        ("asciidoc", "'`additional assistance`'"),
        ("rst", "assistance_"),
        ("rst", "assistance__"),
        ("rst", "`additional assistance`_"),
        ("rst", "_`assistance`"),
        ("rst", ":term:`assistance`"),
        ("rst", ":title:`additional assistance`"),
    ],
)
def test_quotations_and_names_stay_while_the_rest_is_rewritten(raters, format, phrase):
    result = fixed(raters, FRAME.format(phrase), format)
    assert phrase in result
    assert "commence" not in result


@pytest.mark.parametrize(
    ("format", "phrase"),
    [("text", "the owners' assistance"), ("markdown", "_assistance_"), ("rst", "*assistance*")],
)
def test_apostrophes_and_emphasis_protect_nothing(raters, format, phrase):
    assert "assistance" not in fixed(raters, FRAME.format(phrase), format)


@pytest.mark.parametrize(
    ("format", "frame"),
    [
        ("text", "She said, ‘Sit down. {} Go home.’"),
        ("text", "She said: « Sit down. {} Go home. »"),
        ("text", "She said, “Sit down.\n\n{}\n\nGo home.”"),
        ("html", "<p>She said <q>Sit down. {} Go home.</q></p>"),
        ("latex", "\\blockquote{{Sit down.\n\n{}\n\nGo home.}}"),
    ],
)
def test_a_quotation_of_several_sentences_stays(raters, format, frame):
    sentence = FRAME.format("assistance").strip()
    quotation = frame.format(sentence)
    result = fixed(raters, f"{quotation}\n\n{sentence}\n", format)
    assert result.startswith(quotation)
    assert result.count("commence") == 1
