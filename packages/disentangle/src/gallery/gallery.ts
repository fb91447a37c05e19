import { compareNatural, InputError, someOf, type JobOptions, type Recording } from "@dismouse/preprocess";
import { sum } from "d3-array";
import { asStored, decodeGallery, encodeGallery, type Entry } from "./file.ts";
import { joinTraces, tracesOf, type Embedder, type Trace } from "./traces.ts";

/** An enrolled person. */
export interface EnrolledPerson {
  user: string;
  recordings: number;
  movingSeconds: number;
}

/** What became of the recordings that were given to {@link Gallery.enrol}. */
export interface Enrolment {
  added: Recording[];
  /** Their person already has the very same movement in the gallery. */
  repeated: Recording[];
  /** The cursor never moves in them. */
  still: Recording[];
}

/** Enrolled people. It keeps their movement, so a new model embeds that again and nobody has to enrol twice. */
export class Gallery {
  #model = "";
  #entries: Entry[] = [];

  /** Opens the bytes of a gallery file. `name` stands in errors. */
  static async decode(bytes: Uint8Array, name = "the gallery"): Promise<Gallery> {
    const gallery = new Gallery();
    ({ model: gallery.#model, entries: gallery.#entries } = await decodeGallery(bytes, name));
    return gallery;
  }

  /** The bytes of a gallery file. They are biometric data. */
  encode(): Promise<Uint8Array> {
    return encodeGallery({ model: this.#model, entries: this.#entries });
  }

  /** The id of the model that last embedded the movement. */
  get modelId(): string {
    return this.#model;
  }

  /** Everyone, in the order of their names. */
  get people(): EnrolledPerson[] {
    return [...this.#byPerson()].map(([user, own]) => ({
      user,
      recordings: own.length,
      movingSeconds: sum(own, ({ trace }) => sum(trace.seconds)),
    }));
  }

  /** Adds recordings under their `user`. Their labels and their clock are not kept. */
  async enrol(model: Embedder, recordings: readonly Recording[], options?: JobOptions): Promise<Enrolment> {
    await this.#follow(model, options);
    const stored = recordings.map(asStored);
    const traces = await tracesOf(model, stored, options);
    if (traces.length > 0 && traces.every(({ seconds }) => seconds.length === 0)) {
      throw new InputError(
        "The cursor never moves in these recordings, so nobody can be enrolled. Give some with movement.",
      );
    }
    const [enrolment, people]: [Enrolment, Map<string, Entry[]>] = [
      { added: [], repeated: [], still: [] },
      this.#byPerson(),
    ];
    stored.forEach((recording, i) => {
      const own = people.getOrInsert(recording.user, []);
      const fate =
        traces[i].seconds.length === 0
          ? "still"
          : own.some((entry) => isSame(entry.recording, recording))
            ? "repeated"
            : "added";
      if (fate === "added") own.push({ recording, trace: traces[i] });
      enrolment[fate].push(recordings[i]);
    });
    this.#entries = [...people.values()].flat();
    return enrolment;
  }

  /** Forgets a person and all their movement. */
  remove(user: string): void {
    this.recordingsOf(user);
    this.#entries = this.#entries.filter(({ recording }) => recording.user !== user);
  }

  /** A person's enrolled movement. Someone who is not enrolled is an error. */
  recordingsOf(user: string): Recording[] {
    const own = this.#entries.filter(({ recording }) => recording.user === user);
    if (own.length > 0) return own.map(({ recording }) => recording);
    const known = someOf(this.people.map((person) => person.user)) || "nobody";
    throw new InputError(`"${user}" is not in the gallery, which holds ${known}. Check the name, or enrol them first.`);
  }

  /**
   * Each person's windows, as this model sees them.
   * @internal
   */
  async traces(model: Embedder, options?: JobOptions): Promise<Map<string, Trace>> {
    if (this.#entries.length === 0) throw new InputError("The gallery is empty. Enrol someone first.");
    await this.#follow(model, options);
    return new Map(
      this.#byPerson()
        .entries()
        .map(([user, own]) => [user, joinTraces(own.map(({ trace }) => trace))]),
    );
  }

  async #follow(model: Embedder, options?: JobOptions): Promise<void> {
    if (model.id === this.#model) return;
    const recordings = this.#entries.map(({ recording }) => recording);
    const traces = await tracesOf(model, recordings, options);
    [this.#model, this.#entries] = [model.id, recordings.map((recording, i) => ({ recording, trace: traces[i] }))];
  }

  #byPerson(): Map<string, Entry[]> {
    const people = Map.groupBy(this.#entries, ({ recording }) => recording.user);
    return new Map([...people].sort(([a], [b]) => compareNatural(a, b)));
  }
}

function isSame(a: Recording, b: Recording): boolean {
  const columns = ["t", "x", "y", "event"] as const;
  return a.t.length === b.t.length && columns.every((name) => a[name].every((value, i) => value === b[name][i]));
}
