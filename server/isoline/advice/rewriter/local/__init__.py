"""The models that run on this machine. Only these modules need the `rewriter` extra's run time."""
