"""The command line."""

import gc


def collect_garbage_rarely() -> None:
    """Importing and layout make many objects and few cycles, so collecting often is wasted work."""
    gc.set_threshold(500_000, 10, 100)


def run() -> None:
    collect_garbage_rarely()
    from cardgen.cli.main import main

    try:
        main()
    finally:
        # Nor is there any need to search it all for cycles on the way out.
        gc.freeze()
