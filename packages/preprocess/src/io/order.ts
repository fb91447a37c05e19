const byCodeUnit = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
const padded = (text: string): string => text.replace(/\d+/g, (digits) => digits.padStart(24, "0"));

/** Orders text as people count, `user2` before `user10`, and the same in every locale. */
export function compareNatural(a: string, b: string): number {
  return a === b ? 0 : byCodeUnit(padded(a), padded(b)) || byCodeUnit(a, b);
}

/** The first index below `length` that passes a test which, once true, stays true; `length` if none does. */
export function firstWhere(length: number, passes: (index: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
