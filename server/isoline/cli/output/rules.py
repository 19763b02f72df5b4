"""What a code-scanning service shows about each rule. The most important come first."""

from typing import NamedTuple


class Rule(NamedTuple):
    summary: str
    advice: str
    is_for_words: bool = False
    """One sentence can have several of its findings. Each message quotes its words first."""


_KNOWN = "If your readers know it, list it under `known-words` in isoline.toml."

RULES = {
    "ungraded-text": Rule(
        "Some prose has no level, so it has not been checked.",
        "It is in another language, its parser is missing, or one sentence is too long to grade. "
        "Set `language` in isoline.toml, or put the file under `exclude`.",
    ),
    "hard-sentence": Rule(
        "A sentence is above the readers' level.",
        "Split it, or use more common words. `lsp targets FILE` gives the reasons and some "
        "rewrites. If your project's own terms make it hard, `lsp terms . --write` lists them.",
    ),
    "unknown-word": Rule(
        "The reader probably does not know a word.",
        "Explain the word or use another. If they do know it, record that with `lsp reader`.",
        is_for_words=True,
    ),
    "long-sentence": Rule(
        "A sentence is very long.",
        "Give each idea a sentence of its own. `lsp fix FILE` splits it where that is safe.",
    ),
    "hard-passage": Rule(
        "A run of sentences stays above the readers' level.",
        "Readers tire when hard sentences follow each other. Simplify the hardest of them first.",
    ),
    "hard-heading": Rule(
        "A heading is long, or has a word above the readers' level.",
        "Readers scan headings to find their way. Say in a few common words what follows.",
    ),
    "undefined-abbreviation": Rule(
        "The document never spells out an abbreviation.",
        f"Write it in full at its first use, with the short form in brackets. {_KNOWN}",
        is_for_words=True,
    ),
    "long-paragraph": Rule(
        "A paragraph is very long.", "Start a new paragraph where the subject changes."
    ),
    "long-series": Rule(
        "A sentence holds a long series of items.",
        "A list with one item on each line is easier to scan.",
    ),
    "wordy-phrase": Rule(
        "A phrase takes more words than its meaning needs.",
        "Use the shorter wording in the message. `lsp fix FILE` does so where that is safe.",
        is_for_words=True,
    ),
    "hard-word": Rule(
        "A word, a phrase or grammar in a hard or short sentence is too hard.",
        f"Use more common wording, or explain it. {_KNOWN}",
        is_for_words=True,
    ),
    "misspelling": Rule(
        "A word is misspelt. It is graded as the word that was meant.",
        "Correct it. If it is your project's own, list it under `known-words` in isoline.toml.",
        is_for_words=True,
    ),
}
