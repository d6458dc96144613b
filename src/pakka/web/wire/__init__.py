"""What travels between server and client. The client's types are generated from these."""
