"""Measures the real server on loopback, and prints each figure beside its goal (docs/benchmarks.md)."""

import argparse
import shutil
import time

from benchmarks import (
    desk,
    held_entries,
    history,
    kills,
    large_event,
    pairing,
    printing,
    rush,
    tables,
    write_lock,
)
from benchmarks.cache import CACHE

PARTS = {
    "64": tables.room_of_64,
    "640": tables.room_of_640,
    "postgres-1": tables.postgres_with_one_process,
    "postgres-2": tables.postgres_with_two_processes,
    "reconnect": tables.reconnecting,
    "rush": rush.after_many_games,
    "rush-double": rush.in_a_double_elimination,
    "desk-90": desk.at_90_games,
    "desk-900": desk.at_900_games,
    "games": large_event.games_page,
    "games-5000": large_event.games_page_of_5000,
    "workbook": large_event.workbook,
    "print": printing.print_every_sheet,
    "import": write_lock.importing,
    "clocks": write_lock.starting_clocks,
    "held": held_entries.at_several_sizes,
    "history": history.with_more_past_games,
    "pairing": pairing.of_128_teams,
    "kills": kills.kills,
}


def main() -> None:
    listing = "\n".join(f"  {name:12} {part.__doc__}" for name, part in PARTS.items())
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks",
        description=__doc__,
        epilog=f"parts:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="all of them, if none is named")
    parser.add_argument("--fresh", action="store_true", help=f"first throw away the sample events kept in {CACHE}")
    arguments = parser.parse_args()
    for name in arguments.parts:
        if name not in PARTS:
            parser.error(f"There is no part {name}. The parts are: {', '.join(PARTS)}.")
    if arguments.fresh and CACHE.exists():
        shutil.rmtree(CACHE)
    for name in arguments.parts or PARTS:
        print(f"{name}: {PARTS[name].__doc__}", flush=True)
        began = time.perf_counter()
        PARTS[name]()
        print(f"  (this part took {time.perf_counter() - began:.0f} s)\n", flush=True)


if __name__ == "__main__":
    main()
