import asyncio
import os
import platform
import sys

import psutil

from scoreboard.server.connections import raise_open_file_limit
from scripts.benchmark import books, club, crowd, draw, history, home, phone, taps, trouble, weight
from scripts.benchmark.report import misses

PARTS = {
    "taps": taps.measure,
    "history": history.measure,
    "books": books.measure,
    "weight": weight.measure,
    "phone": phone.measure,
    "crowd": crowd.measure,
    "trouble": trouble.measure,
    "home": home.measure,
    "draw": draw.measure,
    "club": club.measure,
    "postgres": crowd.measure_across_processes,
}

if unknown := set(sys.argv[1:]) - PARTS.keys():
    sys.exit(f"Unknown part {min(unknown)}. Choose from: {' '.join(PARTS)}")
raise_open_file_limit()  # for our end of each phone's connection
memory = f"{psutil.virtual_memory().total / 2**30:.0f} GiB"
print(f"{os.cpu_count()} cores, {memory}, {platform.system()}, Python {platform.python_version()}")
for name in sys.argv[1:] or PARTS:
    print(f"\n{name}")
    asyncio.run(asyncio.wait_for(PARTS[name](), timeout=600))
sys.exit(f"\nMissed: {'; '.join(misses)}" if misses else 0)
