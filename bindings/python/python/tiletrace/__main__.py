"""The `tiletrace` command."""

import signal
import sys

from . import _engine


def main() -> int:
    """Run the command with this process's arguments, and return its exit status."""
    # Python's own handler would wait for the command to end.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _engine.run_command(["tiletrace", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
