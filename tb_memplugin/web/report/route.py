"""The route behind the tab's button. It is kept out of `ROUTES`, since making a report calls those."""

from werkzeug.wrappers import Response

from ...answers.logdir import Logdir
from ..arguments import Arguments
from .page import make_report
from .subject import Wanted


def get_report(logdir: Logdir, arguments: Arguments) -> Response:
    """A failure or a peak as one HTML file, to download."""
    wanted = Wanted(
        failure=arguments.text("failure", "") or None,
        at=arguments.text("at", "") or None,
        peak=arguments.flag("peak"),
        limit=arguments.size("limit"),
        request=arguments.size("request"),
    )
    headers = {"Content-Disposition": "attachment; filename=report.html"}
    return Response(make_report(logdir, wanted).html, mimetype="text/html", headers=headers)
