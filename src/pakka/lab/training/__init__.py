"""Self-play, and the bots that search. All but `interface` need Numba, from the extra `train`."""
