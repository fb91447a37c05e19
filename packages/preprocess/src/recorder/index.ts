// This file imports nothing, so a page can load it as it is, with no bundler.

/** Settings of {@link record}. */
export interface RecorderOptions {
  /** The participant's id. */
  user: string;
  /** Default: the time at which recording starts. */
  session?: string;
  /** Labels that hold from the start. */
  labels?: Record<string, string>;
}

/** One event, in the layout that `convert` writes. */
export interface RecordedEvent {
  user: string;
  session: string;
  /** Milliseconds since 1970. */
  t: number;
  /** CSS pixels from the viewport's left edge. */
  x: number;
  /** CSS pixels from the viewport's top edge. */
  y: number;
  event: "move" | "down" | "up" | "scroll";
  button: "" | "left" | "right" | "middle" | "other";
  /** The viewport's width, in CSS pixels. */
  screen_width: number;
  /** The viewport's height, in CSS pixels. */
  screen_height: number;
  /** Device pixels in a CSS pixel. */
  pixel_ratio: number;
  [label: string]: string | number;
}

/** A running recorder. */
export interface Recorder {
  /** The events so far, oldest first. */
  readonly events: readonly RecordedEvent[];
  /** Gives a label its value for the events that follow. An empty value ends it. */
  label: (name: string, value: string) => void;
  /** Returns the events so far as JSON Lines, and forgets them. Successive results can be joined into one file. */
  take: () => string;
  /** Stops listening. The events stay until they are taken. */
  stop: () => void;
}

const OWN_NAMES = ["user", "session", "t", "x", "y", "event", "button", "screen_width", "screen_height", "pixel_ratio"];
// In the order of the DOM's `button`, each with its bit in `buttons`.
const BUTTONS = [
  { name: "left", bit: 1 },
  { name: "middle", bit: 4 },
  { name: "right", bit: 2 },
  { name: "other", bit: 8 },
  { name: "other", bit: 16 },
] as const;

/** Records the mouse in this page. It reads no keys and no page content, and sends nothing anywhere. */
export function record({ user, session = new Date().toISOString(), labels = {} }: RecorderOptions): Recorder {
  const events: RecordedEvent[] = [];
  const current = new Map<string, string>();
  const listening = new AbortController();
  let held = 0;

  function add(
    { timeStamp, clientX, clientY }: Pick<MouseEvent, "timeStamp" | "clientX" | "clientY">,
    event: RecordedEvent["event"],
    button: RecordedEvent["button"] = "",
  ): void {
    const t = Math.round((performance.timeOrigin + timeStamp) * 1000) / 1000;
    const view = { screen_width: innerWidth, screen_height: innerHeight, pixel_ratio: devicePixelRatio };
    events.push({ user, session, t, x: clientX, y: clientY, event, button, ...Object.fromEntries(current), ...view });
  }

  // A second button arrives as a move, and a release can be lost to a menu, so presses are read from the mask.
  function onPointer(pointer: PointerEvent): void {
    if (pointer.pointerType !== "mouse" || !pointer.isTrusted) return;
    if (pointer.type === "pointermove" && pointer.button < 0) {
      // The browser sends one event a frame. The ones that it merged are only offered to secure pages.
      const merged = isSecureContext ? pointer.getCoalescedEvents() : [];
      for (const move of merged.length > 0 ? merged : [pointer]) add(move, "move");
    }
    for (const { name, bit } of BUTTONS) {
      if ((pointer.buttons ^ held) & bit) add(pointer, pointer.buttons & bit ? "down" : "up", name);
    }
    held = pointer.buttons;
  }

  function label(name: string, value: string): void {
    if (OWN_NAMES.includes(name))
      throw new RangeError(`"${name}" is one of the recorder's own columns. Choose another name.`);
    current.set(name, value);
  }

  for (const [name, value] of Object.entries(labels)) label(name, value);
  const options = { capture: true, passive: true, signal: listening.signal };
  for (const type of ["pointermove", "pointerdown", "pointerup"] as const) addEventListener(type, onPointer, options);
  addEventListener("wheel", (wheel) => wheel.isTrusted && add(wheel, "scroll"), options);
  return {
    events,
    label,
    take: () =>
      events
        .splice(0)
        .map((event) => `${JSON.stringify(event)}\n`)
        .join(""),
    stop: () => listening.abort(),
  };
}
