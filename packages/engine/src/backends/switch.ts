import * as tf from "@tensorflow/tfjs-core";

/** Runs `work` on a back end, frees its tensors, and leaves the caller's own back end in place. */
export function withBackend<Result>(name: string, work: () => Result): Result {
  const previous = tf.getBackend();
  // This takes effect at once for back ends that start synchronously, as ours do.
  void tf.setBackend(name);
  tf.engine().startScope();
  try {
    return work();
  } finally {
    tf.engine().endScope();
    if (previous) void tf.setBackend(previous);
  }
}
