"""For bot authors: the arena that measures bots, and the training that makes `hard`."""
