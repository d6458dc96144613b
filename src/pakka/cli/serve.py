"""`pakka serve`."""


def serve() -> None:
    """Serve the table."""
