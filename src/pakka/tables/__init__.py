"""Tables: who sits where, the log that holds it all, and the store that holds the logs."""
