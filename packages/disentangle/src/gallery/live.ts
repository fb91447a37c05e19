import { Button, EventKind, InputError, type Recording } from "@dismouse/preprocess";
import type { Gallery } from "./gallery.ts";
import type { Embedder } from "./traces.ts";
import { createJudge, type Verdict, type VerifyOptions } from "./verify.ts";

/** One event of a live session: milliseconds on any clock, and pixels. */
export interface LiveEvent {
  t: number;
  x: number;
  y: number;
  /** Default `move`. */
  event?: keyof typeof EventKind;
}

/** Settings of {@link verifyLive}. */
export interface LiveOptions extends VerifyOptions {
  /** How far back a verdict looks, from the latest event. Default 60,000. */
  horizonMs?: number;
}

/** A session that is judged as it goes. */
export interface LiveSession {
  /** Adds events, and judges all that lie within the horizon. */
  push: (events: Iterable<LiveEvent>) => Promise<Verdict>;
}

/** Starts to judge a live session that claims to be `user`. The false-accept rate holds for each verdict on its own. */
export async function verifyLive(
  model: Embedder,
  gallery: Gallery,
  user: string,
  { horizonMs = 60_000, ...options }: LiveOptions = {},
): Promise<LiveSession> {
  if (!(horizonMs > 0)) throw new InputError(`horizonMs is ${horizonMs}. Give a time above 0, such as 60000.`);
  const judge = await createJudge(model, gallery, [user], options);
  let recent: Required<LiveEvent>[] = [];
  return {
    async push(events) {
      const sorted = [...recent, ...Array.from(events, checked)].sort((a, b) => a.t - b.t);
      recent = sorted.filter(({ t }) => t >= sorted[sorted.length - 1].t - horizonMs);
      const [verdict] = await judge([asRecording(user, recent)], { signal: options.signal });
      return verdict;
    },
  };
}

function checked({ t, x, y, event = "move" }: LiveEvent): Required<LiveEvent> {
  if ([t, x, y].every(Number.isFinite) && Object.hasOwn(EventKind, event)) return { t, x, y, event };
  throw new InputError(
    `A live event is (${t}, ${x}, ${y}, ${event}). Give numbers for t, x and y, and one of ${Object.keys(EventKind).join(", ")}.`,
  );
}

function asRecording(user: string, given: Required<LiveEvent>[]): Recording {
  const events = given.length > 0 ? given : [{ t: 0, x: 0, y: 0, event: "move" as const }];
  const [t, x, y] = (["t", "x", "y"] as const).map((name) => Float64Array.from(events, (one) => one[name]));
  const event = Uint8Array.from(events, (one) => EventKind[one.event]);
  const button = event.map((kind) => (kind === EventKind.down || kind === EventKind.up ? Button.left : Button.none));
  return { user, session: "live", t, x, y, event, button, labels: {} };
}
