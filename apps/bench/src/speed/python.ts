import { execFileSync, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { InputError } from "@dismouse/preprocess";
import { notice } from "@dismouse/terminal/io";

const PACKAGES = ["pytorch-cpu", "numpy", "pandas", "scipy", "scikit-learn", "safetensors", "pyarrow"];
const SERVER = fileURLToPath(new URL("../../peers/serve.py", import.meta.url));

/** `DISMOUSE_PYTHON`, or an environment from conda-forge that is made on first use. */
export function pythonPath(): string {
  if (process.env.DISMOUSE_PYTHON) return process.env.DISMOUSE_PYTHON;
  const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "dismouse", "torch");
  const python = join(prefix, "bin", "python");
  if (existsSync(python)) return python;
  notice(`Installing the peers from conda-forge into ${prefix}.`);
  try {
    execFileSync("micromamba", ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...PACKAGES], {
      stdio: ["ignore", 2, 2],
    });
  } catch (cause) {
    throw new InputError(
      `The peers could not be installed (${(cause as Error).message.split("\n")[0]}). ` +
        `Install micromamba, or set DISMOUSE_PYTHON to a Python that has ${PACKAGES.join(", ")}.`,
    );
  }
  return python;
}

/** The environment for a peer. Settings that hold OpenBLAS to old kernels would handicap it. */
export function peerEnvironment(): NodeJS.ProcessEnv {
  return { ...process.env, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
}

/** A Python process that stays up between runs, so that its start and imports are never timed. */
export class PeerServer implements Disposable {
  readonly #child = spawn(pythonPath(), [SERVER], { stdio: ["pipe", "pipe", "inherit"], env: peerEnvironment() });
  readonly #replies = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();

  constructor() {
    // A Python that is missing or dies closes its output, which `#ask` reports.
    for (const source of [this.#child, this.#child.stdin]) source.on("error", () => undefined);
  }

  /** Sets a job up under a key and runs it once. Gives what that run returned. */
  prepare(key: string, module: string, args: Record<string, unknown>): Promise<unknown> {
    return this.#ask({ key, module, args });
  }

  /** The seconds that `repeats` runs take, by Python's own clock. */
  async time(key: string, repeats: number): Promise<number> {
    return (await this.#ask({ key, repeats })) as number;
  }

  [Symbol.dispose](): void {
    this.#child.kill();
  }

  async #ask(request: object): Promise<unknown> {
    this.#child.stdin.write(`${JSON.stringify(request)}\n`);
    const line = await this.#replies.next();
    if (line.done)
      throw new InputError(`${pythonPath()} stopped, or did not start. Check DISMOUSE_PYTHON and the messages above.`);
    return JSON.parse(line.value) as unknown;
  }
}
