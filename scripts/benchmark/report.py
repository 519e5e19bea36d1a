"""Figures, each beside its target."""

from statistics import median

misses: list[str] = []


def figure(what: str, value: float, unit: str, most: float, note: str = "") -> None:
    verdict = f"{'ok' if value <= most else 'MISSED'} (at most {most:g})"
    print(f"  {what:<46}{value:9.2f} {unit:<3} {verdict:<22}{note}".rstrip(), flush=True)
    if value > most:
        misses.append(what)


def ratio(what: str, seconds: list[float], baseline: list[float], most: float) -> None:
    ours, theirs = median(seconds), median(baseline)
    figure(what, ours / theirs, "×", most, f"{ours * 1000:.2f} ms / {theirs * 1000:.2f} ms")
