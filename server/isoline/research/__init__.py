"""A user's own corpus: training, ranking, statistics and the packs that come of them."""
