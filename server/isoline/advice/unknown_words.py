"""The words of a text that its readers will not know."""

from isoline.base.language_codes import ENGLISH
from isoline.engine.findings import Review
from isoline.scoring.rating import GradedWord, Rating


def unknown_words(review: Review, rating: Rating) -> list[GradedWord]:
    """A reader's profile decides for English. Otherwise they are the words above the target."""
    if review.settings.knowledge and rating.language == ENGLISH:
        return list(rating.unknown)
    return [word for word in rating.words if word.difficulty >= review.ceiling]


def count_words(review: Review) -> int:
    """In the sentences that have a level."""
    return int(review.analysis.n_words[review.analysis.rated].sum())


def known_share(review: Review) -> float | None:
    """Of the running words. Names and numbers count as known."""
    ratings = (rating for chunk in review.analysis.chunks for rating in chunk.ratings)
    n_unknown = sum(len(unknown_words(review, rating)) for rating in ratings)
    return 1 - n_unknown / n_words if (n_words := count_words(review)) else None


def name_of_readers(review: Review) -> str:
    reader = review.settings.knowledge
    is_english = review.analysis.profiles[0].language == ENGLISH
    return reader.name if reader and is_english else f"Readers at {review.named_target}"
