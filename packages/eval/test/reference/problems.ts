// Seeded problems that the tests and make.py share. Run this file to print them as JSON.
import { createRandom } from "@dismouse/preprocess";

const matrix = (rows) => ({ rows: rows.length, columns: rows[0].length, values: Float64Array.from(rows.flat()) });

// Four classes of two clusters each in 6 of 12 columns, on unequal and skewed scales.
function table(part, size) {
  const fixed = createRandom(1, "centres");
  const centres = Array.from({ length: 8 }, () => Array.from({ length: 6 }, () => 1.3 * fixed.normal()));
  const random = createRandom(1, part);
  const examples = Array.from({ length: size }, (_, i) => {
    const z = Array.from({ length: 12 }, (_, c) => (centres[i % 8][c] ?? 0) + random.normal());
    const row = z.map((value, c) => (c % 4 === 3 ? Math.exp(value / 2) : value * 10 ** (c % 3) + 5 * c));
    return { row, number: 100 + z[0] - 2 * z[1] + z[2] * z[4] + random.normal() };
  });
  const labels = examples.map((_, i) => "abcd"[i % 4]);
  const x = matrix(examples.map(({ row }) => row));
  return { x, labels, pairs: labels.map((l) => (l < "c" ? "no" : "yes")), numbers: examples.map((e) => e.number) };
}

// Three classes of 12 steps in 2 channels, which switch between two states at their own rate and place.
function sequences(part, size) {
  const random = createRandom(2, part);
  const rows = Array.from({ length: size }, (_, i) => {
    let state = random.integer(2);
    return Array.from({ length: 12 }, () => {
      if (random.uniform() < [0.1, 0.5, 0.9][i % 3]) state = 1 - state;
      return [4 * state + random.normal(), 0.5 * (i % 3) + random.normal()];
    }).flat();
  });
  return { x: matrix(rows), labels: rows.map((_, i) => "abc"[i % 3]) };
}

const random = createRandom(3);
const truth = Array.from({ length: 200 }, () => "aaabbc"[random.integer(6)]);

export const problems = {
  train: table("train", 800),
  test: table("test", 2000),
  trainSequences: sequences("train", 600),
  testSequences: sequences("test", 1500),
  guesses: {
    truth,
    predicted: truth.map((label) => (random.uniform() < 0.5 ? label : "abcd"[random.integer(4)])),
    scores: truth.map((label) => Math.round(3 * (Number(label === "a") + random.normal()))),
  },
};

if (import.meta.main) console.log(JSON.stringify(problems, (_, v) => (ArrayBuffer.isView(v) ? Array.from(v) : v)));
