import { Button, EventKind, InputError, type Recording, type Screen } from "@dismouse/preprocess";
import type { Generative, SeededOptions } from "./job.ts";
import { codeOf, GUIDANCE, towards, type Manner } from "./restyle.ts";

/** A place that the cursor must reach, in pixels from the top left, and what happens there. */
export interface Waypoint {
  x: number;
  y: number;
  /** A drag is a `press` and a later `release`. Default: nothing. */
  action?: "click" | "doubleClick" | "press" | "release" | "scroll";
  /** Default `left`. */
  button?: "left" | "right" | "middle";
}

/** Settings of {@link moveThrough}. */
export interface MoveOptions extends SeededOptions {
  /** The manner to move in. Default: nobody's in particular. */
  like?: Manner;
  /** The cursor stays on it. Default 1920 × 1080. */
  screen?: Screen;
}

const { move, down, up, scroll } = EventKind;
const ACTIONS = {
  click: [down, up],
  doubleClick: [down, up, down, up],
  press: [down],
  release: [up],
  scroll: [scroll],
};
// A rest this long makes a knot, which decoding keeps exactly. The rest itself is drawn anew.
const REST_MS = 400;

/** A simulated user's movement from the first waypoint through all the others. Its clock starts at 0. */
export async function moveThrough(
  model: Generative,
  waypoints: readonly Waypoint[],
  { like, screen = { width: 1920, height: 1080 }, ...options }: MoveOptions = {},
): Promise<Recording> {
  const parts = await model.encode(outline(waypoints, screen), { invert: false, signal: options.signal });
  const code = like ? await codeOf(model, like, options) : new Float32Array(parts.user.columns);
  const changed = { ...parts, user: towards(parts.user, code, 1), chance: {} };
  return model.decode(changed, { ...options, guidance: like ? GUIDANCE : 1 });
}

function outline(waypoints: readonly Waypoint[], screen: Screen): Recording {
  if (waypoints.length === 0) throw new InputError("There are no waypoints. Give the cursor's start, and its goals.");
  const events = waypoints.flatMap(({ x, y, action, button = "left" }, i) => {
    if (!(x >= 0 && x < screen.width && y >= 0 && y < screen.height)) {
      throw new InputError(
        `Waypoint ${i + 1} (${x}, ${y}) is off the ${screen.width} × ${screen.height} screen. Move it, or pass screen.`,
      );
    }
    if ((action && !Object.hasOwn(ACTIONS, action)) || !Object.hasOwn(Button, button)) {
      throw new InputError(
        `Waypoint ${i + 1} has an unknown action or button. Actions are ${Object.keys(ACTIONS).join(", ")}; buttons left, right, middle.`,
      );
    }
    const kinds = [move, ...(action ? ACTIONS[action] : [])];
    return kinds.map((kind) => ({ x, y, kind, button: kind === down || kind === up ? Button[button] : Button.none }));
  });
  return {
    user: "simulated",
    session: "1",
    t: Float64Array.from(events, (_, i) => i * REST_MS),
    x: Float64Array.from(events, ({ x }) => x),
    y: Float64Array.from(events, ({ y }) => y),
    event: Uint8Array.from(events, ({ kind }) => kind),
    button: Uint8Array.from(events, ({ button }) => button),
    labels: {},
    screen,
  };
}
