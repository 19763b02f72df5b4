"""How results are written."""

from statistics import median, quantiles

Row = tuple[str, str]


def spread(seconds: list[float]) -> str:
    p95 = quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {1000 * median(seconds):.1f} ms, p95 {1000 * p95:.1f} ms"
