import type { Bounds, Track } from "@dismouse/preprocess";

/** The screen where it is known, and the recording's own range elsewhere. */
export function areaOf({ recording: { screen }, bounds }: Track): Bounds {
  if (!screen) return bounds;
  const { width, height } = screen;
  // Experiment software puts the origin at the centre.
  const fitsCentred = (first: number, size: number, whole: number): boolean =>
    first >= -whole / 2 - 1 && first + size <= whole / 2 + 1;
  const isCentred =
    Math.min(bounds.left, bounds.top) < 0 &&
    fitsCentred(bounds.left, bounds.width, width) &&
    fitsCentred(bounds.top, bounds.height, height);
  return { left: isCentred ? -width / 2 : 0, top: isCentred ? -height / 2 : 0, width, height };
}

/** Where decoded positions may lie: on the screen, or wherever else the cursor really went. */
export function limitsOf(track: Track): Bounds {
  const [area, { bounds }] = [areaOf(track), track];
  const [left, top] = [Math.min(area.left, bounds.left), Math.min(area.top, bounds.top)];
  const right = Math.max(area.left + area.width - 1, bounds.left + bounds.width);
  const bottom = Math.max(area.top + area.height - 1, bounds.top + bounds.height);
  return { left, top, width: right - left, height: bottom - top };
}
