"""Whole-sentence rewrites for editors. The rewriter is imported only once it is wanted."""
