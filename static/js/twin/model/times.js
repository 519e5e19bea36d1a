// Which evening a moment belongs to. Mirrors scoreboard/model/times.py.

const EVENING_ENDS_MS = 6 * 3600 * 1000;
const wallClocks = {}; // by time zone, as they are slow to make

// The date of the evening, as "2026-12-26". An evening ends at six in the morning.
export function eveningOf(at, timeZone) {
  // Swedish writes "2026-12-26 21:30:00".
  wallClocks[timeZone] ??= new Intl.DateTimeFormat("sv", {
    timeZone,
    dateStyle: "short",
    timeStyle: "medium",
  });
  const onTheWall = Date.parse(`${wallClocks[timeZone].format(at).replace(" ", "T")}Z`);
  return new Date(onTheWall - EVENING_ENDS_MS).toISOString().slice(0, 10);
}
