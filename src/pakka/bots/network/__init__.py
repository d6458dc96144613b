"""The network that plays `hard`, which taught itself."""
