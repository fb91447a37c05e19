import {
  Button,
  EventKind,
  toTracks,
  type Bounds,
  type Random,
  type Recording,
  type Track,
} from "@dismouse/preprocess";

/** How a crop differs from what was recorded. */
export interface Distortion {
  /** Multiplies distances, before they are rounded to pixels. */
  gain: number;
  /** Moves are dropped to keep at most one in this time. */
  pollMs: number;
  /** Left and right are swapped. */
  mirrored?: boolean;
}

export const UNDISTORTED: Distortion = { gain: 1, pollMs: 0 };

const LARGEST_GAIN = 2.2;
const POLL_MS = { least: 22, most: 38 };

/** Another mouse. `gain` and `polling` are the chances that each differs. */
export function drawDistortion(random: Random, chances: { gain: number; polling: number }): Distortion {
  return {
    gain: random.uniform() < chances.gain ? LARGEST_GAIN ** (2 * random.uniform() - 1) : 1,
    pollMs: random.uniform() < chances.polling ? POLL_MS.least + random.uniform() * (POLL_MS.most - POLL_MS.least) : 0,
  };
}

// How far back to look for the press that is still held when a crop starts.
const HELD_SEARCH_EVENTS = 400;

/** Resamples `durationMs` of a recording from `startMs` on. It copies only the events that it needs. */
export function crop(
  source: { recording: Recording; bounds: Bounds },
  startMs: number,
  durationMs: number,
  { gain, pollMs, mirrored }: Distortion = UNDISTORTED,
): Track {
  const { recording, bounds } = source;
  const first = lastEventAt(recording.t, startMs);
  const count = lastEventAt(recording.t, startMs + durationMs) - first + 1;
  const numbers = new Float64Array(3 * count);
  const [t, x, y] = [0, 1, 2].map((column) => numbers.subarray(column * count, (column + 1) * count));
  const event = new Uint8Array(count);
  let kept = 0;
  let lastPoll = -1;
  for (let i = first; i < first + count; i++) {
    t[kept] = Math.max(0, recording.t[i] - startMs);
    event[kept] = recording.event[i];
    if (pollMs > 0 && event[kept] === EventKind.move) {
      const poll = Math.floor(t[kept] / pollMs);
      if (poll === lastPoll) continue;
      lastPoll = poll;
    }
    const across = mirrored ? 2 * bounds.left + bounds.width - recording.x[i] : recording.x[i];
    x[kept] = gain === 1 ? across : Math.round(across * gain);
    y[kept] = gain === 1 ? recording.y[i] : Math.round(recording.y[i] * gain);
    kept++;
  }
  event[0] = isHeldAt(recording, first) ? EventKind.down : EventKind.move;
  const events = {
    t: t.subarray(0, kept),
    x: x.subarray(0, kept),
    y: y.subarray(0, kept),
    event: event.subarray(0, kept),
  };
  const [track] = toTracks({ ...recording, ...events, button: new Uint8Array(kept).fill(Button.none) });
  return { ...track, bounds };
}

function lastEventAt(t: Float64Array, timeMs: number): number {
  let [low, high] = [0, t.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (t[middle] <= timeMs) low = middle;
    else high = middle - 1;
  }
  return low;
}

function isHeldAt({ event }: Recording, index: number): boolean {
  for (let i = index; i >= Math.max(0, index - HELD_SEARCH_EVENTS); i--) {
    if (event[i] === EventKind.down) return true;
    if (event[i] === EventKind.up) return false;
  }
  return false;
}
