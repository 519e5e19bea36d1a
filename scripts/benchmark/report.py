"""Figures, each beside its target."""

from statistics import median, quantiles

misses: list[str] = []


def figure(what: str, value: float, unit: str, most: float, note: str = "") -> None:
    verdict = f"{'ok' if value <= most else 'MISSED'} (at most {most:g})"
    print(f"  {what:<46}{value:9.2f} {unit:<3} {verdict:<22}{note}".rstrip(), flush=True)
    if value > most:
        misses.append(what)


def ratio(what: str, seconds: list[float], baseline: list[float], most: float) -> None:
    ours, theirs = median(seconds), median(baseline)
    figure(what, ours / theirs, "×", most, f"{ours * 1000:.2f} ms / {theirs * 1000:.2f} ms")


def slowest_hundredth(what: str, seconds: list[float], baseline: list[float], most: float) -> None:
    """The time that 99% stay under, against the baseline's median."""
    slow, usual = quantiles(seconds, n=100)[-1], median(baseline)
    note = f"{slow * 1000:.0f} ms / {usual * 1000:.1f} ms; median {median(seconds) * 1000:.0f} ms"
    figure(what, slow / usual, "×", most, note)
