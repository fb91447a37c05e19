import padjust from "@stdlib/stats-padjust";

/** Holm's adjustment, which bounds the chance of any false finding. A NaN stays, and does not count as a test. */
export function holm(p: readonly number[]): number[] {
  return adjust(p, "holm");
}

/** Benjamini and Hochberg's adjustment, which bounds the share of false findings. NaN is treated as by {@link holm}. */
export function benjaminiHochberg(p: readonly number[]): number[] {
  return adjust(p, "bh");
}

function adjust(p: readonly number[], method: "holm" | "bh"): number[] {
  const defined = p.filter((value) => !Number.isNaN(value));
  const adjusted = defined.length > 0 ? padjust(defined, method) : [];
  let next = 0;
  return p.map((value) => (Number.isNaN(value) ? NaN : adjusted[next++]));
}
