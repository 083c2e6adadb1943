"""The window and the editing widget."""
