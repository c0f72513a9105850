const UNITS: [Intl.RelativeTimeFormatUnit, seconds: number][] = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
];

export function formatRelativeTime(milliseconds: number): string {
  const elapsed = (Date.now() - milliseconds) / 1000;
  const unit = UNITS.find(([, seconds]) => elapsed >= seconds);
  return unit
    ? new Intl.RelativeTimeFormat('en', { numeric: 'auto' }).format(-Math.floor(elapsed / unit[1]), unit[0])
    : 'just now';
}
