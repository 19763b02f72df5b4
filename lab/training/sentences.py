"""Builds the sentence model (`models/en`)."""

import json
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download

from isoline.base.packs import open_pack
from isoline.languages.en.rating import encoder, sentence_features
from isoline.languages.en.rating.sentence_model import FEATURE_MODEL
from isoline.languages.en.rating.vocabulary import Vocabulary
from isoline.parsing.shipped import ShippedParser
from isoline.research.manifest import seal
from lab.training.calibrate import UNCALIBRATED, calibrate
from lab.training.encoder.export import export
from lab.training.encoder.fitting import Recipe, fine_tune
from lab.training.encoder.narrowing import Narrowing, narrowed
from lab.training.encoder.network import Inputs
from lab.training.feature_model import fit_feature_model
from lab.training.sentence_corpus import CorpusBuilder


def build_sentences(data: Path, models: Path) -> None:
    folder = models / "en"
    folder.mkdir(parents=True, exist_ok=True)
    parser = ShippedParser(open_pack(models / "en-parser"))
    builder = CorpusBuilder(parser.parse, Vocabulary(open_pack(models / "en-words")))
    corpus = builder.build(data)
    features = np.array([sentence_features.describe(r) for r in builder.readings], np.float32)
    fit_feature_model(corpus, features, folder / FEATURE_MODEL)

    recipe = Recipe()
    inputs = Inputs(corpus, recipe.pretrained)
    teacher = fine_tune(corpus, inputs, recipe)
    export(narrowed(teacher, corpus, inputs, Narrowing()), folder / encoder.MODEL)
    write_tokenizer(recipe.pretrained, folder)
    finish(data, models)


def write_tokenizer(model_name: str, folder: Path) -> None:
    tokenizer = json.loads(Path(hf_hub_download(model_name, "tokenizer.json")).read_bytes())
    tokenizer.update(padding=None, truncation=None)
    (folder / encoder.TOKENIZER).write_text(json.dumps(tokenizer), encoding="utf-8")


def finish(data: Path, models: Path) -> None:
    requires = [open_pack(models / name) for name in ("en-parser", "en-words")]
    names = sentence_features.NAMES
    seal(
        models / "en",
        version="2.2",
        feature_names=names,
        requires=requires,
        parameters=UNCALIBRATED,
    )
    calibrate(data, models)
