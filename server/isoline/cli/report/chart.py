"""A contour as coordinates in a square of 100 by 100, which the page stretches to fit."""

from typing import NamedTuple

from isoline.base.levels import HIGHEST_SCORE, LOWEST_SCORE
from isoline.engine.findings import Review

_TOP = HIGHEST_SCORE + 0.5
_BOTTOM = LOWEST_SCORE - 0.5
"""Half a level beyond each end, so that the six bands are equally tall."""


class Dot(NamedTuple):
    number: int
    x: float
    y: float


class Chart(NamedTuple):
    points: str
    """For an SVG polyline. Empty if no sentence has a level."""
    ceiling: float
    hard_sentences: list[Dot]
    lowest: float
    highest: float
    window: int


def chart_of(review: Review) -> Chart:
    analysis = review.analysis
    rated = analysis.rated.tolist()
    window = min(review.settings.window, len(rated))
    values = analysis.contour(review.settings.window).tolist()

    def x_of(place: float) -> float:
        return round(100 * place / len(rated), 2)

    # Each window is drawn at its middle, and the first and last run on to the edges.
    points = [(x_of(place + window / 2), _y_of(value)) for place, value in enumerate(values)]
    points = points and [(0, points[0][1]), *points, (100, points[-1][1])]
    dots = [
        Dot(number, x_of(place + 0.5), _y_of(float(analysis.scores[number])))
        for place, number in enumerate(rated)
        if review.is_hard[number]
    ]
    return Chart(
        " ".join(f"{x:g},{y:g}" for x, y in points),
        _y_of(review.ceiling),
        dots,
        min(values, default=LOWEST_SCORE),
        max(values, default=LOWEST_SCORE),
        window,
    )


def _y_of(score: float) -> float:
    return round(100 * (_TOP - score) / (_TOP - _BOTTOM), 1)
