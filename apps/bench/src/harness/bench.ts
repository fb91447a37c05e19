import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Model, PresetName } from "@dismouse/disentangle";
import type { Device } from "@dismouse/engine";
import { windowFeatures } from "@dismouse/features";
import { InputError, type Matrix, type MouseWindow } from "@dismouse/preprocess";
import { notice } from "@dismouse/terminal/io";
import { fingerprintOf, hashOf, modelCodeHash, remember } from "./cache.ts";

/** What every experiment is run with. */
export interface BenchOptions {
  /** `validation` is for choosing a model or a setting; `evaluation` is only for reporting. */
  people: "evaluation" | "validation";
  quick?: boolean;
  /** Deal the labels out again among the recordings, so that anything above chance is a leak. */
  shuffleLabels?: boolean;
  seed: number;
  model?: string;
  device?: Device;
  cache: string;
  fresh?: boolean;
  /** The most windows of a data set that the tables use. */
  windows?: number;
  /** The data, the length and the recipe of the training that the tables do themselves. */
  trainOn?: "sapimouse" | "clarkson";
  trainSteps?: number;
  preset?: PresetName;
}

/** E_user, E_nonuser, or the 75 handcrafted features. */
export type Representation = "user" | "nonuser" | "features";

/** A data set is not there. Its experiments are skipped, visibly. */
export class MissingData extends Error {}

/** The model, the data folder and the cache that the experiments of one run share. */
export class Bench implements AsyncDisposable {
  readonly options: BenchOptions;
  readonly #memory = new Map<string, Promise<unknown>>();
  readonly #codes = new WeakMap<object, Promise<Record<"user" | "nonuser", Matrix>>>();
  readonly #features = new WeakMap<object, Matrix>();
  #model: Promise<Model> | undefined;

  constructor(options: BenchOptions) {
    this.options = options;
  }

  /** The frozen model, loaded on first use. */
  model(): Promise<Model> {
    return (this.#model ??= import("@dismouse/disentangle/node").then(async ({ loadModel }) =>
      loadModel(await this.#modelPath(), { device: this.options.device }),
    ));
  }

  /** The start of the model file's SHA-256. */
  modelHash(): Promise<string> {
    return this.once("model hash", async () => {
      const path = await this.#modelPath();
      if (!existsSync(path)) throw new InputError(`${path}: there is no such file. Check --model.`);
      return hashOf(readFileSync(path));
    });
  }

  /** A row a window. Asking again for the same list costs nothing. */
  async represent(representation: Representation, windows: readonly MouseWindow[]): Promise<Matrix> {
    if (representation === "features")
      return this.#features.getOrInsertComputed(windows, () => windowFeatures(windows));
    const codes = this.#codes.getOrInsertComputed(windows, async () => (await this.model()).embed(windows));
    return (await codes)[representation];
  }

  /** A path under `DISMOUSE_DATA`. */
  dataPath(...parts: string[]): string {
    const folder = process.env.DISMOUSE_DATA;
    if (!folder || !existsSync(folder)) {
      const problem = folder ? `is ${folder}, which does not exist` : "is not set";
      throw new InputError(`DISMOUSE_DATA ${problem}. Point it at the folder that holds the data sets.`);
    }
    const path = join(folder, ...parts);
    if (!existsSync(path)) throw new MissingData(`${join(...parts)} is not in DISMOUSE_DATA`);
    return path;
  }

  /** Computes something once in this run. */
  once<Value>(name: string, compute: () => Promise<Value>): Promise<Value> {
    return this.#memory.getOrInsertComputed(name, compute) as Promise<Value>;
  }

  /**
   * A part of an experiment that is kept between runs, until the options, its `settings` or one of the named data sets change. With
   * `model`, also until the model or the code that runs it changes.
   */
  async part<Value>(
    name: string,
    { data, model, settings = [] }: { data: string[]; model: boolean; settings?: unknown[] },
    compute: () => Promise<Value>,
  ): Promise<Value> {
    const { people, quick = false, shuffleLabels = false, seed } = this.options;
    const key = [
      name,
      settings,
      people,
      quick,
      shuffleLabels,
      seed,
      ...data.map((set) => fingerprintOf(this.dataPath(set))),
    ];
    if (model) key.push(await this.modelHash(), await this.once("code hash", () => Promise.try(modelCodeHash)));
    return remember(this.options, key, async () => {
      const started = performance.now();
      const value = await compute();
      notice(`${name}: ${((performance.now() - started) / 1000).toFixed(1)} s`);
      return value;
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await (await this.#model?.catch(() => undefined))?.dispose();
  }

  async #modelPath(): Promise<string> {
    return this.options.model ?? (await import("@dismouse/disentangle/node")).PRETRAINED_PATH;
  }
}
