import { InvalidArgumentError } from "commander";

function numberWhere(holds: (value: number) => boolean, expected: string): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? NaN : Number(text);
    if (Number.isFinite(value) && holds(value)) return value;
    throw new InvalidArgumentError(`Give ${expected}.`);
  };
}

/** Parses 0, 1, 2… */
export const wholeNumber = numberWhere((value) => Number.isSafeInteger(value) && value >= 0, "a whole number");

/** Parses 1, 2, 3… */
export const count = numberWhere((value) => Number.isSafeInteger(value) && value > 0, "a whole number above 0");

/** Parses a number above 0. */
export const positiveNumber = numberWhere((value) => value > 0, "a number above 0");

/** Parses a number from 0 to 1. */
export const share = numberWhere((value) => value >= 0 && value <= 1, "a number from 0 to 1");

/** Gathers the values of an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}
