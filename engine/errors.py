"""The one exception that is meant for people."""


class LekhaniError(Exception):
    """A failure whose message is one clear line, shown without a traceback."""
