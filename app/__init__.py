"""All that a person touches: the command line, the window and their files."""

VERSION = "0.3.0"
