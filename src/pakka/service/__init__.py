"""Every use case of Pakka, for any transport and any `Store`.

The use cases are the functions of `setup`, `playing`, `updates`, `study`, `learning`, `history`
and `linking`. Nothing here starts a thread or needs FastAPI, Pydantic, SQLAlchemy or NumPy.
"""
