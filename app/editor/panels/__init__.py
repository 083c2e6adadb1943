"""Lists that dock below the text."""
