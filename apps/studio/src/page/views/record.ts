import { signal } from "@preact/signals-core";
import { html, nothing, type TemplateResult } from "lit";
import { ARENA, type Game } from "../games/game.ts";
import { NUMBERED_POINTS } from "../games/numbered-points.ts";
import { Sitting } from "../games/sitting.ts";
import { WARM_UP } from "../games/warm-up.ts";
import { fieldsOf } from "../parts/controls.ts";
import { sourceItem } from "../parts/source.ts";
import { status } from "../parts/status.ts";
import { runJob, statusAt } from "../state/jobs.ts";
import { addSource, sources } from "../state/library.ts";
import { select } from "../state/selection.ts";

const GAMES = [WARM_UP, NUMBERED_POINTS];

const sitting = signal<Sitting>();

function begin(event: SubmitEvent): void {
  event.preventDefault();
  const { user, ...fields } = fieldsOf(event.target as HTMLFormElement);
  const game = GAMES.find(({ task }) => task === (event.submitter as HTMLButtonElement).value) ?? WARM_UP;
  sitting.value = new Sitting(game, {
    user,
    labels: Object.fromEntries(Object.entries(fields).filter(([, text]) => text)),
  });
  document.querySelector("dialog")?.showModal();
}

async function keep(): Promise<void> {
  const ended = sitting.value;
  if (!ended) return;
  const [log, name] = [ended.end(), `${ended.name}.jsonl`];
  sitting.value = undefined;
  if (log.size === 0) {
    const message =
      "No mouse movement was recorded. Start a round, and play with a mouse or a touchpad: touch and pens are not recorded.";
    statusAt("record").value = { state: "failed", message };
    return;
  }
  const logs = await runJob("record", "Reading the recording", (api) =>
    api.read([{ name, data: log }], { timeUnit: "ms" }),
  );
  // Even if it could not be read, the log is there to download.
  addSource({ name, log, recordings: logs?.recordings ?? [], notices: logs?.notices ?? [] });
  if (logs) select(logs.recordings[0]);
}

function close(): void {
  document.querySelector("dialog")?.close();
}

function pause(now: Sitting): TemplateResult {
  const results = now.results.value;
  const isOver = results.length === now.rounds.length;
  const start = ({ target }: Event): void =>
    now.startRound(((target as Element).closest(".arena")?.clientWidth ?? 0) / ARENA.width);
  const words = results.length === 0 ? now.game.instructions : `Round ${results.length}: ${results.at(-1)}.`;
  return html`<div class="pause">
    <p>${words}${isOver ? " That was the last." : ""}</p>
    <button class="primary" autofocus @click=${isOver ? close : start}>
      ${isOver ? "Done" : results.length === 0 ? "Start" : "Next"}
    </button>
  </div>`;
}

function arena(now: Sitting): TemplateResult {
  const round = now.round.value;
  const number = Math.min(now.results.value.length + 1, now.rounds.length);
  return html`<div class="row">
      <strong>${now.game.title}</strong>
      <span class="grow" role="status"
        >Round ${number} of ${now.rounds.length}${round && ` · ${round.describe()}`}</span
      >
      <button @click=${close}>Stop and keep (Esc)</button>
    </div>
    <div class="arena">
      <svg viewBox="0 0 ${ARENA.width} ${ARENA.height}">${round?.draw()}</svg>
      ${round ? now.game.roundMs && html`<div class="countdown"></div>` : pause(now)}
    </div>`;
}

function gameCard({ task, title, instructions }: Game, i: number): TemplateResult {
  return html`<div class="card game">
    <h2>${i + 1}. ${title}</h2>
    <p>${instructions}</p>
    <button class="primary" value=${task}>Play ${title.toLowerCase()}</button>
  </div>`;
}

export function recordView(): TemplateResult {
  const recorded = sources.value.filter(({ log }) => log);
  return html`<div class="welcome stack">
      <form class="stack" @submit=${begin}>
        <div class="card">
          <h2>Record your own</h2>
          <p>
            Two short tasks from Kuric et al. (2024). Note how the mouse is set up, since that changes movement. Mouse
            data is biometric: ask before you record someone else.
          </p>
          <div class="fields">
            <label class="field"
              ><span>Name or id</span><input name="user" value="me" required pattern=".*\\S.*"
            /></label>
            <label class="field"><span>Mouse model</span><input name="device" /></label>
            <label class="field"><span>CPI (DPI)</span><input name="cpi" type="number" min="1" /></label>
            <label class="field"
              ><span>Pointer speed setting</span><input name="sensitivity" type="number" min="0.001" step="any"
            /></label>
            <label class="field">
              <span>Acceleration</span>
              <select name="acceleration">
                <option value="">unknown</option>
                <option value="true">on</option>
                <option value="false">off</option>
              </select>
            </label>
          </div>
        </div>
        <div class="columns even">${GAMES.map(gameCard)}</div>
      </form>
      <div>
        ${status("record")}
        <ul class="sources" aria-label="Recorded games">
          ${recorded.map(sourceItem)}
        </ul>
        ${recorded.length > 0 ? html`<p><a href="#data">Replay it</a>, or <a href="#explore">see it on the maps</a>.</p>` : nothing}
      </div>
    </div>
    <dialog aria-label="Game" @close=${keep}>${sitting.value && arena(sitting.value)}</dialog>`;
}
