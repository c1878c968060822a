"""The two ways to run the app: from a server on this computer, and as a single file."""
