import { formatNumber, formatPercent } from "@dismouse/report/page";
import type { Figure } from "../harness/experiment.ts";

/** A number in a figure's unit, or a dash. */
export function formatValue(value: number, unit: Figure["unit"]): string {
  if (unit === "share") return formatPercent(value);
  return Math.abs(value) >= 0.1 && Math.abs(value) <= 1 ? value.toFixed(3) : formatNumber(value);
}

/** Text as it is, and a figure with its interval. */
export function formatCell(cell: string | Figure): string {
  if (typeof cell === "string") return cell;
  const [value, low, high] = [cell.value, cell.low, cell.high].map((number) => formatValue(number, cell.unit));
  return Number.isFinite(cell.low) ? `${value} (${low.replace("%", "")} to ${high.replace("%", "")})` : value;
}
