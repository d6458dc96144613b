"""The service's store, on SQLite or PostgreSQL."""
