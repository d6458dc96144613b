"""Self-play and the search baseline. Every module below needs Numba, from the extra `train`."""
