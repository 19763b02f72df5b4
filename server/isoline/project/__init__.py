"""A project on disk: its configuration, its documents, their history, and work on many of them."""
