"""Which frame of a call stack names an allocation, and how frames are written."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

_FRAMEWORKS = (
    "torch|jax|jaxlib|flax|haiku|equinox|optax|keras|tf_keras|tensorflow|numpy|absl|IPython|ipykernel|tb_memplugin"
)
# A folder that is merely called torch can be the user's, so a source checkout is known by what is inside it.
_IN_FRAMEWORK = re.compile(
    rf"-packages/({_FRAMEWORKS})/|(^|/)lib/python\d[\d.]*/(?!\w+-packages)|^<(frozen|built-in|embedded)|torchinductor_"
    r"|(^|/)torch/(nn/(modules|parallel|functional|init)|autograd/|optim/|amp/|cuda/|distributed/|_[a-z]|functional\.py"
    r"|utils/(_|checkpoint\.py|data/)|profiler/)|(^|/)(jax|optax)/_src/|(^|/)keras/src/|(^|/)tensorflow/python/|/absl/"
    r"|tb_memplugin/capture/",
    re.IGNORECASE,
)
_IN_PACKAGE = re.compile(r".*(site|dist)-packages/")
_LIBRARY_MODULE = re.compile(rf"({_FRAMEWORKS})/")
_STANDARD_MODULE = re.compile(
    r"(runpy|threading|contextlib|functools|copy)\.py|(multiprocessing|concurrent|importlib)/"
)
_USER, _PACKAGE, _FRAMEWORK = range(3)
_DEEPEST_HELPER = 2
_OF_A_LAYER = ("forward", "__call__", "call")


class Frame(NamedTuple):
    file: str
    line: int
    function: str


Stack = tuple[Frame, ...]  # the outermost first


class SourceLines:
    """Names stacks. It sees all of a file's first, since what tells one from another depends on the rest."""

    def __init__(self, stacks: Collection[Stack]) -> None:
        self._short_names = _short_names({frame.file for stack in stacks for frame in stack})
        self._lines: defaultdict[tuple[str, str], set[int]] = defaultdict(set)  # that allocate, in each function
        self._callers: defaultdict[Stack, set[Frame]] = defaultdict(set)  # of the inner ends of stacks
        for own in map(_users_frames, stacks):
            if len(own) > 1:
                self._lines[own[-1].file, own[-1].function].add(own[-1].line)
            for depth in range(1, min(len(own), _DEEPEST_HELPER + 1)):
                self._callers[own[-depth:]].add(own[-depth - 1])
        # Many allocations share a stack, and many stacks a frame.
        self.line_of, self.stack_of, self.label = cache(self._line_of), cache(self._stack_of), cache(self._label)

    def _label(self, frame: Frame) -> str:
        return f"{self._short_names[frame.file]}:{frame.line} {frame.function}".rstrip()

    def _line_of(self, stack: Stack) -> str | None:
        """The user's innermost line. Where that alone says too little, the line inside it or around it is added."""
        own, outside_framework = _users_frames(stack), [each for each in stack if _origin(each.file) != _FRAMEWORK]
        if not outside_framework:
            return None
        innermost = outside_framework[-1]
        if own and own[-1] != innermost:  # An installed model or kernel
            return f"{self.label(innermost)}, from {self.label(own[-1])}"
        if client := self._client(own):
            return f"{self.label(innermost)}, from {self.label(client)}"
        return self.label(innermost)

    def _client(self, own: Stack) -> Frame | None:
        """Where one line allocates on behalf of several others, perhaps through a second helper: which of those."""
        if len(own) < 2 or len(self._lines[own[-1].file, own[-1].function]) != 1:
            return None
        for depth in range(1, min(len(own), _DEEPEST_HELPER + 1)):
            caller = own[-depth - 1]
            if len(self._callers[own[-depth:]]) > 1:
                return None if caller[:2] == own[-1][:2] else caller
            if caller.function in _OF_A_LAYER or own[-1].function in _OF_A_LAYER:
                break
        return None

    def _stack_of(self, stack: Stack) -> tuple[str, ...]:
        """Without the framework's own frames, unless there are no others."""
        return tuple(map(self.label, [each for each in stack if _origin(each.file) != _FRAMEWORK] or stack))


def with_package_folder(file: str) -> str:
    """For a path that is given from its entry in `sys.path`, where a folder called torch can only be the library."""
    folder = "site-packages/" if _LIBRARY_MODULE.match(file) else "lib/python3/" if _STANDARD_MODULE.match(file) else ""
    return folder + file


def _users_frames(stack: Stack) -> Stack:
    return tuple(frame for frame in stack if _origin(frame.file) == _USER)


@cache
def _origin(file: str) -> int:
    path = file.replace("\\", "/")
    return _FRAMEWORK if _IN_FRAMEWORK.search(path) else _PACKAGE if _IN_PACKAGE.match(path) else _USER


def _short_names(files: set[str]) -> dict[str, str]:
    """The shortest end of each path that tells it from the others."""
    parts = {file: file.replace("\\", "/").split("/") for file in files}
    ends = Counter((_origin(f) == _FRAMEWORK, *path[at:]) for f, path in parts.items() for at in range(len(path)))

    def short(file: str, path: list[str]) -> str:
        unique = (at for at in reversed(range(len(path))) if ends[(_origin(file) == _FRAMEWORK, *path[at:])] == 1)
        return "/".join(path[next(unique, 0) :])

    return {file: short(file, path) for file, path in parts.items()}
