"""The errors that users are meant to read."""


class MempluginError(Exception):
    """Carries the command's exit code and the HTTP status, so that both report it alike."""

    exit_code = 2
    http_status = 400


class FormatError(MempluginError):
    """A file is not what it should be."""

    http_status = 422


class NotFoundError(MempluginError):
    """A path or an id names nothing."""

    http_status = 404
