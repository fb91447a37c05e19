const DASH = "–";

/** Three significant digits by default, whole numbers in full, and a dash where undefined. */
export function formatNumber(value: number | undefined, digits: number = 3): string {
  if (value === undefined || !Number.isFinite(value)) return DASH;
  if (value !== 0 && Math.abs(value) < 1e-3) return value.toExponential(digits - 2);
  const precision =
    Math.abs(value) >= 10 ** digits ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: digits };
  return (value + 0).toLocaleString("en", precision);
}

/** A share from 0 to 1, as in `41.2%`. */
export function formatPercent(share: number, decimals: number = 1): string {
  return Number.isFinite(share) ? `${(100 * share).toFixed(decimals)}%` : DASH;
}

/** A p-value as journals print it: `.042`, `< .001`. */
export function formatP(p: number): string {
  if (!Number.isFinite(p)) return DASH;
  return p < 0.001 ? "< .001" : p.toFixed(3).replace(/^0/, "");
}

/** Milliseconds, in the unit that suits them. */
export function formatDuration(ms: number): string {
  if (ms < 120_000) return `${formatNumber(ms / 1000)} s`;
  return ms < 7_200_000 ? `${formatNumber(ms / 60_000)} min` : `${formatNumber(ms / 3_600_000)} h`;
}
