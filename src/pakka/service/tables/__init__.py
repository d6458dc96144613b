"""A table as a value, the entries of its log, and the pure functions that decide on new ones."""
