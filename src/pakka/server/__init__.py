"""The service over HTTP and WebSocket, with its guards, its SQL store and the built client."""
