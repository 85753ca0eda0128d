"""A look for memory data, which decides whether TensorBoard lists the tab. It keeps nothing of what it reads."""

from ..errors import MempluginError
from ..formats.format import LogFormat
from ..formats.log.reader import LogReader
from ..formats.registry import format_by_name
from ..memory.sizes import MIB
from .cache import Cache
from .files import Discovery, File, Paths
from .readers.bookmark import Bookmark


class Probe:
    """TensorBoard asks at every reload, so only what is new or has changed is read."""

    def __init__(self, paths: Paths) -> None:
        self._paths = paths
        self._seen: set[File] = set()
        self._long_logs: dict[str, tuple[LogReader, Bookmark]] = {}

    def finds_memory_data(self) -> bool:
        discovery = Discovery(self._paths, Cache(0))
        listed = []
        for file in discovery.files():
            # A format that is known by its name is answer enough, and the rest of the listing could take long.
            if (named_format := format_by_name(file.name)) and named_format.shows_tab:
                return True
            listed.append(file)
        files = discovery.without_data_sets(listed)
        fresh, self._seen = [file for file in files if file not in self._seen], set(files)
        return any(map(self._is_memory_data, sorted(fresh, key=lambda file: file.size)))

    def _is_memory_data(self, file: File) -> bool:
        try:
            file_format = file.format()
            if isinstance(file_format, LogFormat):
                return self._has_failure(file, file_format)
            return file_format is not None and file_format.shows_tab
        except OSError, MempluginError:
            return False

    def _has_failure(self, file: File, log_format: LogFormat) -> bool:
        log, bookmark = self._long_logs.pop(file.path, (None, Bookmark()))
        with file.open() as stream:
            if log is None or not bookmark.holds(stream):
                log = log_format.new_reader(file.path)
            stream.seek(log.offset)
            found = log.finds_failure(stream)
            if log.offset > MIB and not (file.is_packed or log.is_notebook):
                bookmark.place(stream, log.offset)
                self._long_logs[file.path] = log, bookmark
        return found
