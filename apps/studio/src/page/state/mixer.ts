import type { Recording } from "@dismouse/preprocess";
import { computed, signal } from "@preact/signals-core";
import type { Mix, Mixed } from "../../worker/mixing.ts";
import { people, recordings } from "./library.ts";
import { selection, shownWindow } from "./selection.ts";
import { tab } from "./tab.ts";
import { explain, startThread, type Thread } from "./thread.ts";

interface Request {
  window: Recording;
  like?: Recording[];
  mix: Mix;
}

export const UNMIXED = { blend: 0, user: 0, nonuser: 0, detail: 0, timing: 0 };

export const sliders = signal<Mix>({ ...UNMIXED, seed: 1 });
export const chosenTarget = signal<string>();
export const others = computed(() =>
  [...people.value.keys()].filter((user) => user !== selection.value.recording.user),
);
/** Whose manner the blend goes towards. */
export const target = computed(() => others.value.find((user) => user === chosenTarget.value) ?? others.value.at(0));

/** What should be shown, while there is anything to show. */
export const request = computed((): Request | undefined => {
  if (recordings.value.length === 0 || tab.value !== "explore") return undefined;
  const like = target.value === undefined ? undefined : people.value.get(target.value);
  return { window: shownWindow.value, like, mix: like ? sliders.value : { ...sliders.value, blend: 0 } };
});

/** The answer to the newest request that has one. A moving slider gets drafts, and the full decoding when it rests. */
export const answer = signal<{ request: Request; mixed?: Mixed; problem?: string; isDraft?: boolean }>();
export const isSettled = computed(() => answer.value?.request === request.value && !answer.value?.isDraft);

const REST_MS = 200;

let thread: Thread | undefined;
let held: Partial<Request> = {};
let isBusy = false;

async function mix({ window, like, mix }: Request, { api }: Thread, isDraft: boolean): Promise<Mixed> {
  if (window !== held.window) await api.encode(window);
  held.window = window;
  if (like && like !== held.like && mix.blend > 0) await aim(like, api);
  return api.decode(mix, isDraft);
}

async function aim(like: Recording[], api: Thread["api"]): Promise<void> {
  await api.aimAt(like);
  held.like = like;
}

async function changesWithin(ms: number): Promise<boolean> {
  const [first, { promise, resolve }] = [request.value, Promise.withResolvers<boolean>()];
  const unsubscribe = request.subscribe((now) => void (now !== first && resolve(true)));
  setTimeout(resolve, ms, false);
  return promise.finally(unsubscribe);
}

// One request is worked on at a time, and those that a moving slider has overtaken are never sent.
async function catchUp(): Promise<void> {
  if (isBusy) return;
  isBusy = true;
  while (request.value && !isSettled.value) {
    const [asked, before] = [request.value, answer.value?.request];
    if (asked === before && (await changesWithin(REST_MS))) continue;
    const isDraft = asked !== before && asked.window === before?.window;
    thread ??= startThread();
    try {
      answer.value = {
        request: asked,
        mixed: await Promise.race([mix(asked, thread, isDraft), thread.failure]),
        isDraft,
      };
    } catch (error) {
      answer.value = { request: asked, problem: explain(error) };
      thread.worker.terminate();
      [thread, held] = [undefined, {}];
      continue;
    }
    // Learnt while idle, so that the blend's first move is as quick as the rest. Any failure shows when it is needed.
    if (asked === request.value && asked.like && asked.like !== held.like)
      await aim(asked.like, thread.api).catch(() => undefined);
  }
  isBusy = false;
}

request.subscribe(() => void catchUp());
