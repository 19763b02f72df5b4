"""A project's files: configuration, discovery, Git, baselines, workers and Dask."""
