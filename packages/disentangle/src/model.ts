import {
  compileRows,
  createEngine,
  frozen,
  toOnnx,
  withRows,
  type Engine,
  type EngineOptions,
  type RowProgram,
} from "@dismouse/engine";
import {
  createRandom,
  InputError,
  MIN_MOVING,
  rowOf,
  toWindows,
  type JobOptions,
  type Matrix,
  type MouseWindow,
  type Recording,
} from "@dismouse/preprocess";
import { adjoiningWindows, emptyCodes, fillRows, sliceRows } from "./codes.ts";
import { CODE_SIZE, type ModelConfig } from "./config.ts";
import { diffuse } from "./diffuse.ts";
import { decodeModelFile, type ModelData, type Provenance } from "./file/model-file.ts";
import type { Codes, DecodeOptions, EncodeOptions, Parts } from "./parts.ts";
import type { Preset, RowNetwork, Run } from "./preset.ts";
import { presetOf } from "./presets.ts";
import { buildRows, WINDOW_SHAPES, writeWindow } from "./window-inputs.ts";

/** Where a model runs. */
export type ModelOptions = Pick<EngineOptions, "device" | "threads">;

const WINDOWS_AT_ONCE = 1024;

/** A trained model. Dispose of it to stop its threads. */
export class Model implements AsyncDisposable {
  /** A hash of the weights. Codes from models with different ids cannot be compared. */
  readonly id: string;
  readonly config: ModelConfig;
  readonly provenance: Provenance;
  /** The device really in use, in words. */
  readonly device: string;
  readonly #data: ModelData;
  readonly #engine: Engine;
  readonly #preset: Preset;
  readonly #programs = new Map<RowNetwork, RowProgram>();

  private constructor(id: string, data: ModelData, engine: Engine) {
    ({ config: this.config, provenance: this.provenance } = data);
    this.id = id;
    this.device = engine.device;
    this.#data = data;
    this.#engine = engine;
    this.#preset = presetOf(data.config);
  }

  /** Opens the bytes of a model file, which runs no code from it. `name` stands in errors. */
  static async open(bytes: Uint8Array, options: ModelOptions & { name?: string } = {}): Promise<Model> {
    const { id, ...data } = await decodeModelFile(bytes, options.name ?? "the model file");
    return new Model(id, data, await createEngine({ device: options.device, threads: options.threads }));
  }

  /** E_user and E_nonuser of each window. */
  async embed(windows: readonly MouseWindow[], { onProgress, signal }: JobOptions = {}): Promise<Codes> {
    const codes = { user: emptyCodes(windows.length), nonuser: emptyCodes(windows.length) };
    for (let first = 0; first < windows.length; first += WINDOWS_AT_ONCE) {
      signal?.throwIfAborted();
      const batch = windows.slice(first, first + WINDOWS_AT_ONCE);
      const inputs = buildRows(WINDOW_SHAPES, batch.length, (row, i) => {
        writeWindow(row, batch[i].track, batch[i].start, this.#preset.areaOf(batch[i].track));
      });
      const { user, nonuser } = await this.#run(this.#preset.encoders, inputs);
      codes.user.values.set(user, first * CODE_SIZE);
      codes.nonuser.values.set(nonuser, first * CODE_SIZE);
      onProgress?.(first + batch.length, windows.length);
    }
    return codes;
  }

  /** One E_user for all the movement in some recordings: how this person moves. */
  async manner(recordings: Recording | readonly Recording[], options?: JobOptions): Promise<Float32Array> {
    const windows = toWindows(recordings, { strideMs: 4000, minMoving: Number.MIN_VALUE });
    if (windows.length === 0) {
      throw new InputError(
        "The cursor never moves in these recordings, so they show no manner. Give some with movement.",
      );
    }
    return this.#pool((await this.embed(windows, options)).user, windows);
  }

  /** Splits a recording into E_user, E_nonuser and x_T. Many short recordings are much faster as one list. */
  encode(recording: Recording, options?: EncodeOptions): Promise<Parts>;
  encode(recordings: readonly Recording[], options?: EncodeOptions): Promise<Parts[]>;
  async encode(input: Recording | readonly Recording[], options: EncodeOptions = {}): Promise<Parts | Parts[]> {
    if ("t" in input) return (await this.encode([input], options))[0];
    const windows = input.map(adjoiningWindows);
    const all = await this.embed(windows.flat(), { signal: options.signal });
    let end = 0;
    const parts = input.map((recording, i): Parts => {
      const first = end;
      end += windows[i].length;
      const [user, nonuser] = [sliceRows(all.user, first, end), sliceRows(all.nonuser, first, end)];
      if (this.#preset.poolsUser) fillRows(user, this.#pool(user, windows[i]));
      return { user, nonuser, chance: {}, source: { recording, nonuser: sliceRows(all.nonuser, first, end) } };
    });
    const chunks = await (await this.#preset.codec()).prepareEncoding(parts, this.#run);
    const noise =
      options.invert === false
        ? []
        : await diffuse("invert", chunks, { preset: this.#preset, run: this.#run }, options);
    return parts.map((part, i) => ({ ...part, chance: chunks[i].finish(noise[i]) }));
  }

  /** Makes a recording from parts, in the source's pixels and on its clock. */
  decode(parts: Parts, options?: DecodeOptions): Promise<Recording>;
  decode(parts: readonly Parts[], options?: DecodeOptions): Promise<Recording[]>;
  async decode(input: Parts | readonly Parts[], options: DecodeOptions = {}): Promise<Recording | Recording[]> {
    if ("chance" in input) return (await this.decode([input], options))[0];
    const randoms = input.map((_, i) => createRandom(options.seed ?? 0, "decode", i));
    const chunks = await (await this.#preset.codec()).prepareDecoding([...input], this.#run, randoms);
    const signals = await diffuse("sample", chunks, { preset: this.#preset, run: this.#run }, options);
    return chunks.map((chunk, i) => chunk.finish(signals[i]));
  }

  /** Both encoders as an ONNX file for `rows` windows at a time. */
  toOnnx(rows = 1): Uint8Array {
    const { network, rowShapes } = this.#preset.encoders;
    return toOnnx((inputs) => network(frozen(this.#data.parameters), inputs), withRows(rowShapes, rows));
  }

  dispose(): Promise<void> {
    return this.#engine.dispose();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.dispose();
  }

  readonly #run: Run = (rowNetwork, inputs) => {
    const { network, rowShapes, shardRows } = rowNetwork;
    const compile = (): RowProgram =>
      compileRows(this.#engine, (tensors) => network(frozen(this.#data.parameters), tensors), rowShapes, shardRows);
    return this.#programs.getOrInsertComputed(rowNetwork, compile).run(inputs);
  };

  /** Windows count by how much they move, so that idle stretches do not dilute a person. */
  #pool(user: Matrix<Float32Array>, windows: readonly MouseWindow[]): Float32Array {
    const weights = windows.map(({ moving }) => Math.min(moving, 4 * MIN_MOVING) + 1e-6);
    const sum = new Float32Array(CODE_SIZE);
    weights.forEach((weight, row) => rowOf(user, row).forEach((value, i) => (sum[i] += weight * value)));
    const scale = this.#preset.poolsUser ? Math.hypot(...sum) || 1 : weights.reduce((a, b) => a + b);
    return sum.map((value) => value / scale);
  }
}
