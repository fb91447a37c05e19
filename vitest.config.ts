import { defineConfig } from "vitest/config";

const conditions = ["dismouse-source"];

export default defineConfig({
  ssr: { resolve: { conditions } },
  test: {
    include: ["**/test/**/*.test.ts"],
    exclude: ["**/node_modules/**", ".data/**"],
    // TensorFlow's binding loads in one thread only.
    pool: "forks",
    execArgv: conditions.map((name) => `--conditions=${name}`),
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
