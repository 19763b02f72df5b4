"""`lsp reader train` and `lsp reader evaluate`."""

import json
import logging
from collections.abc import Sequence
from pathlib import Path

from isoline.base.packs import open_pack
from isoline.base.wording import plural
from isoline.cli.extras import needing
from isoline.cli.terminal import bold, dim, printable, say
from isoline.research.learners.exercises import read_timelines

_SETTINGS = {
    "blind": "No answer in this file is shown to the models, as in the shared task",
    "online": "Each answer is shown once it has been predicted",
}


def train(files: Sequence[Path], folder: Path, with_gru: bool) -> None:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("isoline").setLevel(logging.INFO)
    with needing("train"):
        from isoline.research.learners.build import build_learner_model

        build_learner_model(files, folder, with_gru)
    say(printable(f"Wrote {folder}. `lsp reader evaluate` measures it on later exercises."))


def evaluate(folder: Path, file: Path, history: Sequence[Path], format: str) -> None:
    with needing("evaluate"):
        from isoline.research.learners.measuring import measure
        from isoline.research.learners.model import LearnerModel

    model = LearnerModel(open_pack(folder))
    results = measure(model, read_timelines(history), read_timelines([file]))
    if format == "json":
        scores = [score._asdict() for score in results.scores]
        print(json.dumps({"schema": 1, **results._asdict(), "scores": scores}))
        return
    sizes = f"{plural(results.n_tokens, 'token')} from {plural(results.n_learners, 'learner')}"
    say(f"{sizes}; {results.error_rate:.1%} are errors; {results.n_with_history:,} have a history.")
    for setting, meaning in _SETTINGS.items():
        say(f"\n{bold(meaning)}\n" + dim(f"  {'':<32}   AUC     F1"))
        for score in results.scores:
            if score.setting == setting:
                say(f"  {score.method:<32} {score.auc:.3f}  {score.f1:.3f}")
    say("\n" + dim("Only results on a whole SLAM track are comparable with the published ones."))
