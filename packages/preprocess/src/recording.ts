/** The values of {@link Recording.event}. */
export const EventKind = { move: 0, down: 1, up: 2, scroll: 3 } as const;

/** The values of {@link Recording.button}. */
export const Button = { none: 0, left: 1, right: 2, middle: 3, other: 4 } as const;

/** A screen or viewport, in pixels. */
export interface Screen {
  width: number;
  height: number;
}

/** The settings that turn hand movement into cursor movement (Kuric et al. 2024, section 2.1). */
export interface MouseConfiguration {
  /** Counts per inch of the sensor. */
  cpi?: number;
  /** The operating system's pointer speed. */
  sensitivity?: number;
  /** Effective counts per inch: pixels moved for an inch of hand movement. */
  ecpi?: number;
  /** Whether pointer acceleration was on. */
  acceleration?: boolean;
}

/** A label that holds from `startMs` up to, but not including, `endMs`, on the recording's own clock. */
export interface LabelInterval {
  startMs: number;
  /** `Infinity` if the label holds to the end of the recording. */
  endMs: number;
  value: string;
}

/** One person's session or trial. The five event columns have the same length, which is at least 1. */
export interface Recording {
  user: string;
  session: string;
  /** Milliseconds on the file's own clock, never decreasing. */
  t: Float64Array;
  /** Pixels. */
  x: Float64Array;
  /** Pixels, pointing down. */
  y: Float64Array;
  /** {@link EventKind} of each event. */
  event: Uint8Array;
  /** {@link Button} of each `down` and `up`; `none` elsewhere. */
  button: Uint8Array;
  /** Labels that hold for the whole recording. */
  labels: Record<string, string>;
  /** Labels that change during the recording. Each name's intervals are in order and do not overlap. */
  intervals?: Record<string, LabelInterval[]>;
  screen?: Screen;
  mouse?: MouseConfiguration;
}

/** A rectangle in pixels. */
export interface Bounds {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The smallest rectangle that holds every position. A side is at least 1, so dividing by it is safe. */
export function boundsOf({ x, y }: Pick<Recording, "x" | "y">): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let i = 0; i < x.length; i++) {
    if (x[i] < left) left = x[i];
    if (x[i] > right) right = x[i];
    if (y[i] < top) top = y[i];
    if (y[i] > bottom) bottom = y[i];
  }
  return { left, top, width: Math.max(right - left, 1), height: Math.max(bottom - top, 1) };
}
