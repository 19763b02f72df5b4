"""Whole-sentence rewrites: a language model proposes them, and the scorer and the guard judge.

Front ends need three modules. `opening` gives a `Rewriter`, or says why there is none; `loop` has
that class and what it returns; `installing` fetches the models.
"""
