"""Text in, findings out. Nothing here imports Qt or the app."""
