"""The HTTP contract, the browser's own routes and socket, and the built client."""
