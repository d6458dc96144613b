"""Self-play and the search baseline. All but `interface` need Numba, from the extra `train`."""
