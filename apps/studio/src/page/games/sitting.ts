import { record, type RecordedEvent, type Recorder } from "@dismouse/preprocess/recorder";
import { signal } from "@preact/signals-core";
import type { Game, Round } from "./game.ts";

/** Who plays, and on what. */
export interface Participant {
  user: string;
  labels: Record<string, string>;
}

/** One play of a game. Each round becomes a recording; nothing is recorded between rounds. */
export class Sitting {
  readonly game: Game;
  readonly name: string;
  readonly rounds: ReturnType<Game["rounds"]>;
  /** How each finished round went. */
  readonly results = signal<string[]>([]);
  readonly round = signal<Round>();
  readonly #participant: Participant;
  readonly #events: RecordedEvent[][] = [];
  #recorder: Recorder | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Game, participant: Participant) {
    this.game = game;
    this.name = `${game.task}-${new Date().toISOString().replace(/[-:]|\.\d+/g, "")}`;
    this.rounds = game.rounds();
    this.#participant = participant;
  }

  /** `scale` is the size of the arena on this screen, as a share of the paper's. */
  startRound(scale: number): void {
    const { user, labels } = this.#participant;
    const index = this.results.value.length;
    const own = { task: this.game.task, round: String(index + 1), arena_scale: scale.toFixed(2) };
    this.#recorder = record({ user, session: `${this.name}-${index + 1}`, labels: { ...own, ...labels } });
    const finish = (): void => this.#endRound("yes");
    if (this.game.roundMs) this.#timer = setTimeout(finish, this.game.roundMs);
    this.round.value = this.rounds[index](finish);
  }

  /** Stops, and gives all that was recorded as JSON Lines. A round that is cut short is kept, and labelled so. */
  end(): Blob {
    this.#endRound("no");
    return new Blob(this.#events.flat().map((event) => `${JSON.stringify(event)}\n`));
  }

  #endRound(finished: "yes" | "no"): void {
    const [round, recorder] = [this.round.value, this.#recorder];
    if (!round || !recorder) return;
    clearTimeout(this.#timer);
    recorder.stop();
    const labels = { ...round.labels(), finished };
    this.#events.push(recorder.events.map((event) => ({ ...event, ...labels })));
    this.results.value = [...this.results.value, round.describe()];
    this.round.value = undefined;
  }
}
