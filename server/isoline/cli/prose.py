"""`lsp prose`."""

from pathlib import Path

from isoline.base.wording import plural
from isoline.cli.documents import read_one, review_of
from isoline.cli.terminal import bold, coloured_level, dim, printable, say
from isoline.languages.raters import Raters
from isoline.prose.buffer import Buffer
from isoline.scoring.disk_cache import DiskCache

_EXCERPT = 60


def run(path: Path, cache: DiskCache | None) -> None:
    source = read_one(path, {})
    analysis = review_of(Raters(cache), source).analysis
    rows = [
        (heading.start, f"{dim('heading')}  {bold(heading.text)}") for heading in analysis.headings
    ]
    rows += [(d.start, dim(f"comment  {d.kind} {d.value}".rstrip())) for d in analysis.directives]
    for sentence in analysis:
        why = sentence.rating.unrated_because
        note = dim(f" [no level: {why}]") if why else ""
        rows.append(
            (
                sentence.start,
                f"{coloured_level(sentence.level)}       {printable(sentence.shown)}{note}",
            )
        )
    for skipped in analysis.skipped:
        text = " ".join(analysis.text[skipped.start : skipped.end].split())
        excerpt = text[:_EXCERPT] + "…" * (len(text) > _EXCERPT)
        rows.append((skipped.start, dim(f"skipped  {skipped.reason}: {excerpt}")))
    buffer = Buffer(analysis.text)
    for offset, row in sorted(rows):
        line, column = buffer.position(offset)
        say(f"{dim(f'{line + 1:>5}:{column + 1:<4}')} {row}")
    n_skipped = sum(analysis.skipped_characters().values())
    totals = f"{plural(len(analysis), 'sentence')}, {plural(n_skipped, 'character')} skipped"
    say(bold(f"{source.name} ({source.format.name}): {totals}."))
