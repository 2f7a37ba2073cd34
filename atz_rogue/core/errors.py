"""The one exception that reaches the player as a message."""


class UserError(Exception):
    """A bad flag, file or name. The text names the cause and is shown without a traceback."""
