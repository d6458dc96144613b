"""The routes: `tables` is the public contract, and the rest are the browser's own."""
