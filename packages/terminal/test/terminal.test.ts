import { addInputOptions, count, run, seedOption, share } from "@dismouse/terminal";
import { Command } from "commander";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
});

async function runWith(args: string[], action: (flags: object) => void) {
  const printed = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const program = new Command("app");
  addInputOptions(program.command("go").addOption(seedOption())).action(action);
  await run(program, ["node", "app", "go", ...args]);
  return { code: process.exitCode, stderr: printed.mock.calls.map(([text]) => text).join("") };
}

const failWith = (name: string) => () => {
  throw Object.assign(new Error("a.csv: \x1b[2Jmend it"), { name });
};

test.each(["InputError", "DeviceError"])("%s exits 2 with its message alone", async (name) => {
  expect(await runWith([], failWith(name))).toEqual({ code: 2, stderr: "error: a.csv: mend it\n" });
});

test("a fault of the program is not passed off as bad input", async () => {
  await expect(runWith([], failWith("TypeError"))).rejects.toThrow("mend it");
});

test.each([
  ["--seed", "1.5"],
  ["--columns", "z=a"],
  ["--encoding", "morse"],
  ["--nothing", "1"],
])("%s %s exits 2", async (...args) => {
  expect(await runWith(args, () => undefined)).toEqual({ code: 2, stderr: expect.stringContaining(args[0]) });
});

test("the shared options become flags", async () => {
  const action = vi.fn();
  await runWith(
    ["--columns", "t=Time, ms,x=a", "--columns", "y=b", "--screen", "800x600", "--labels", "a", "--labels", "b"],
    action,
  );
  expect(action.mock.calls[0][0]).toEqual({
    seed: 1,
    columns: { t: "Time, ms", x: "a", y: "b" },
    screen: { width: 800, height: 600 },
    labels: ["a", "b"],
  });
  expect([count("3"), share("0.01")]).toEqual([3, 0.01]);
  expect(() => count("0")).toThrow(/above 0/);
});
