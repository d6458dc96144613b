"""Self-play and the search baseline. All but `interface` needs Numba (extra `train`)."""
