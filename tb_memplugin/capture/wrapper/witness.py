"""Reports every signal that this process gets. Run as a script, it does nothing else, and needs no package."""

import os
import signal

CATCHABLE = signal.valid_signals() - {signal.SIGKILL, signal.SIGSTOP}
PING = b"\0"  # No signal has this number.


def report_signals(descriptor: int) -> None:
    """From now on a signal has no effect, except that its number is written as one byte.

    This process must keep the pipe's other end open too. Otherwise reporting a SIGPIPE would raise the next, for ever.
    """
    os.set_blocking(descriptor, False)
    signal.set_wakeup_fd(descriptor, warn_on_full_buffer=False)
    for number in CATCHABLE:
        signal.signal(number, lambda *_: None)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, CATCHABLE)


if __name__ == "__main__":
    report_signals(1)
    while os.read(0, 1):
        os.write(1, PING)
