import type { Bench } from "../harness/bench.ts";

/** A cached part that depends on the model and on some data sets. */
export function generated<Value>(
  bench: Bench,
  name: string,
  data: string[],
  compute: () => Promise<Value>,
): Promise<Value> {
  return bench.part(name, { data, model: true }, compute);
}

export function isBrief({ options }: Bench): boolean {
  return Boolean(options.quick) || options.people === "validation";
}
