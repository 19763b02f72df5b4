"""A pretrained encoder that is also told each word's difficulty and frequency."""

from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

from isoline.languages.en.rating.encoder import MAX_PIECES
from lab.training.encoder.corpus import GRADE_STEPS, Corpus

_SENTENCES_A_PASS = 9
_MEAN_RATINGS = (3.4, 3.1)
_HAS_FAST_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


class Batch(NamedTuple):
    pieces: Tensor
    grades: Tensor
    mask: Tensor


class Inputs:
    """The whole corpus as padded tensors, in one model's word pieces."""

    def __init__(self, corpus: Corpus, model_name: str) -> None:
        tokenizer: Any = AutoTokenizer.from_pretrained(model_name)
        encoded = tokenizer(
            [sentence.split(" ") for sentence in corpus.words],
            is_split_into_words=True,
            truncation=True,
            max_length=MAX_PIECES,
        )
        pieces = np.full((len(corpus.words), MAX_PIECES), tokenizer.pad_token_id)
        grades = np.zeros((*pieces.shape, 2), np.uint8)
        for row, ids in enumerate(encoded["input_ids"]):
            pieces[row, : len(ids)] = ids
            by_word = np.frombuffer(corpus.grades[row], np.uint8).reshape(-1, 2)
            grades[row, 1 : len(ids) - 1] = by_word[encoded.word_ids(row)[1:-1]]
        self.lengths = np.array([len(ids) for ids in encoded["input_ids"]])
        self._pieces = torch.from_numpy(pieces)
        self._grades = torch.from_numpy(grades)
        self._mask = torch.from_numpy(np.arange(MAX_PIECES) < self.lengths[:, None])

    def __getitem__(self, rows: Any) -> Batch:
        where = (torch.as_tensor(rows), slice(self.lengths[rows].max()))
        return Batch(self._pieces[where], self._grades[where] / GRADE_STEPS, self._mask[where])


class Network(nn.Module):
    def __init__(self, model_name: str, n_layers: int) -> None:
        super().__init__()
        self.body: Any = AutoModel.from_pretrained(
            model_name, add_pooling_layer=False, attn_implementation="eager", use_kernels=False
        ).float()
        self.body.encoder.layer = self.body.encoder.layer[:n_layers]
        # Most words are in no rated sentence, and should stay comparable with those that are.
        self.body.embeddings.word_embeddings.requires_grad_(False)
        width = self.body.config.hidden_size
        self.grading = nn.Linear(3, width, bias=False)
        nn.init.normal_(self.grading.weight, std=0.004)
        # Human raters and the labelling model differ in more than strictness, so each has a head.
        self.rating = nn.Linear(width + 1, 2)
        nn.init.zeros_(self.rating.weight)
        self.rating.bias.data = torch.tensor(_MEAN_RATINGS)
        self.eval()  # Dropout costs more time than it gains.

    def embed(self, pieces: Tensor, grades: Tensor) -> Tensor:
        difficulty, zipf = grades[..., 0], grades[..., 1]
        graded = (difficulty > 0).to(grades.dtype)
        centred = torch.stack([difficulty - 2 * graded, zipf - 5 * graded, graded], dim=-1)
        embedded: Tensor = self.body.embeddings.word_embeddings(pieces) + self.grading(centred)
        return embedded

    def rate(self, mean_state: Tensor, length: Tensor) -> Tensor:
        """Two scores a sentence: on the human raters' scale, and on that of the model labels."""
        scores: Tensor = self.rating(torch.cat([mean_state, 4 * (length.log() - 3)], dim=-1))
        return scores

    def states(self, batch: Batch) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16, enabled=_HAS_FAST_BFLOAT16):
            embedded = self.embed(batch.pieces, batch.grades)
            states: Tensor = self.body(inputs_embeds=embedded, attention_mask=batch.mask)[0]
        return states.float()

    def rate_states(self, states: Tensor, mask: Tensor) -> Tensor:
        length = mask.sum(1, keepdim=True).float()
        return self.rate((states * mask[..., None]).sum(1) / length, length)

    def forward(self, batch: Batch) -> Tensor:
        return self.rate_states(self.states(batch), batch.mask)

    def scores(self, inputs: Inputs, rows: np.ndarray) -> Tensor:
        """Sentences of like length go through together, which saves padding."""
        order = np.argsort(inputs.lengths[rows])
        passes = np.array_split(rows[order], len(rows) // _SENTENCES_A_PASS + 1)
        return torch.cat([self(inputs[some]) for some in passes])[np.argsort(order)]
