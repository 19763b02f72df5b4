"""`lsp targets`."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from isoline.advice.summary import describe_targets
from isoline.advice.targets import rank_targets
from isoline.base.wording import beside, plural
from isoline.cli.documents import read_one, review_of
from isoline.cli.summaries import shortlist
from isoline.cli.terminal import bold, coloured_level, dim, graded, place, say, say_wrapped
from isoline.languages.raters import Raters
from isoline.prose.buffer import Buffer
from isoline.scoring.disk_cache import DiskCache


def run(
    path: Path, flags: Mapping[str, Any], top: int, format: str, cache: DiskCache | None
) -> None:
    source, raters = read_one(path, flags), Raters(cache)
    review = review_of(raters, source)
    targets = describe_targets(raters, review, Buffer(source.file.text), rank_targets(review, top))
    if format == "json":
        aims = {"target": review.target, "hsk_target": review.hsk_target}
        print(json.dumps({"schema": 1, "path": source.name, **aims, "targets": targets}))
        return
    count = f"{plural(len(review.hard), 'sentence')} above {review.named_target}"
    level = coloured_level(review.analysis.level) + beside(review.analysis.hsk)
    say(f"{level} {bold(source.name)}  {count}")
    for rank, target in enumerate(targets, 1):
        where = dim(place(source.name, target["range"], source.format.name == "docx"))
        say(f"\n{rank:>2}. {where}  {graded(target)}")
        say_wrapped(target["shown"], "    │ ")
        for reason in target["reasons"]:
            say_wrapped(reason["message"], "    Why: ", " " * 9)
        for rewrite in shortlist(target["rewrites"]):
            say_wrapped(rewrite["title"], "    Try: ", " " * 9)
            if rewrite["kind"] not in ("word", "phrase"):
                say_wrapped(rewrite["shown"], " " * 9 + "│ ")
