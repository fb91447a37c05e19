import { legSamples, WINDOW_SAMPLES, type Knot, type Route, type Track } from "@dismouse/preprocess";
import { areaOf, limitsOf } from "./area.ts";
import { clamp } from "./render.ts";
import { WAYPOINTS } from "./route-encoder.ts";

/** Moves each knot as far as the waypoints at its place along its window's path. `shifts` is `[windows, 24, 2]`. */
export function bendKnots(track: Track, { knots, timing }: Route, shifts: Float32Array): Knot[] {
  const [area, limits] = [areaOf(track), limitsOf(track)];
  const { x, y } = track;
  const travelled = new Float64Array(x.length);
  for (let i = 1; i < x.length; i++) {
    travelled[i] = travelled[i - 1] + Math.hypot((x[i] - x[i - 1]) / area.width, (y[i] - y[i - 1]) / area.height);
  }
  let sample = 0;
  let shift = [0, 0];
  return knots.map((knot, i) => {
    if (i > 0) sample += legSamples(timing[i - 1]);
    // A cursor that rested keeps resting, even where two windows meet.
    if (i === 0 || timing[i - 1].moving > 0) {
      const window = Math.floor(sample / WINDOW_SAMPLES);
      const [first, last] = [window * WINDOW_SAMPLES, Math.min((window + 1) * WINDOW_SAMPLES, x.length) - 1];
      const place =
        ((WAYPOINTS - 1) * (travelled[sample] - travelled[first])) / (travelled[last] - travelled[first] || 1);
      const before = Math.min(Math.floor(place), WAYPOINTS - 2);
      shift = [area.width, area.height].map((size, axis) => {
        const [near, far] = [before, before + 1].map((point) => shifts[2 * (window * WAYPOINTS + point) + axis]);
        return Math.round(size * (near + (place - before) * (far - near)));
      });
    }
    return {
      ...knot,
      x: clamp(knot.x + shift[0], limits.left, limits.left + limits.width),
      y: clamp(knot.y + shift[1], limits.top, limits.top + limits.height),
    };
  });
}
