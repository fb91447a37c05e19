import type { Model } from "@dismouse/disentangle";
import type { JobOptions, Recording } from "@dismouse/preprocess";

// Short trials fill the model's batches only if they go in together.
const BATCH_MS = 600_000;
const LEAST_MS = 8000;

/** Encodes recordings and decodes them again, and yields them in order. */
export async function* reconstructAll(
  recordings: readonly Recording[],
  model: Model,
  { seed, signal, onProgress }: JobOptions & { seed?: number } = {},
): AsyncGenerator<Recording> {
  const work = recordings.map(({ t }) => Math.max(LEAST_MS, t[t.length - 1] - t[0]));
  const allMs = work.reduce((total, ms) => total + ms, 0);
  for (let first = 0, end = 0, doneMs = 0; first < recordings.length; first = end) {
    let batchMs = 0;
    while (end < recordings.length && batchMs < BATCH_MS) batchMs += work[end++];
    const half = (index: number): JobOptions => ({
      signal,
      onProgress: (done, total) =>
        onProgress?.(Math.round(doneMs + (batchMs * (index + done / total)) / 2), Math.round(allMs)),
    });
    const parts = await model.encode(recordings.slice(first, end), half(0));
    yield* await model.decode(parts, { seed, ...half(1) });
    doneMs += batchMs;
  }
}
