import { Button, EventKind } from "../../recording.ts";
import { RowKind } from "../cells/events.ts";
import { numberReader } from "../cells/numbers.ts";
import { columnNamed } from "../columns.ts";
import { Draft } from "../draft.ts";
import { BadRow, tally } from "../report.ts";
import { isObject, parseJson } from "../sheets/json.ts";
import { eachRow, labelColumns, type Found, type Reading } from "./layout.ts";
import { idsOf, idIn } from "./trials.ts";

/** The keys of every rrweb event. */
export const RRWEB_COLUMNS = ["type", "data", "timestamp"];

const EventType = { incremental: 3, meta: 4 };
const Source = { move: 1, button: 2, scroll: 3, resize: 4, drag: 12 };
const BUTTON_KINDS: (number | undefined)[] = [EventKind.up, EventKind.down, RowKind.click];

/** Reads rrweb's events. Moves come in batches, each position with its offset from the batch's time. */
export async function readRrweb(reading: Reading): Promise<Found> {
  const { report } = reading;
  Object.assign(report.columns, { t: "timestamp+timeOffset", x: "data.x", y: "data.y" });
  const drafts = new Map<string, Draft>();
  const number = numberReader("data", []);

  await eachRow(reading, ({ header }) => {
    const [typeColumn, dataColumn, timeColumn] = RRWEB_COLUMNS.map((name) => columnNamed(header, name));
    const { user, session } = idsOf(reading, header);
    const labels = labelColumns(reading, header, [
      typeColumn,
      dataColumn,
      timeColumn,
      columnNamed(header, "delay"),
      ...user,
      ...session,
    ]);
    return (row, place) => {
      const [type, time, cell] = [number(row[typeColumn]), number(row[timeColumn]), row[dataColumn]];
      const data = typeof cell === "string" && cell.startsWith("{") ? parseJson(cell) : cell;
      const ids = [user, session].map((columns) => idIn(reading, header, row, columns));
      const draft = drafts.getOrInsertComputed(JSON.stringify(ids), () => new Draft(ids[0], ids[1]));
      if (!isObject(data)) return tally(report.dropped, "not a mouse event", place);
      const source = type === EventType.incremental ? number(data.source) : undefined;
      const push = (t: number, x: number, y: number, kind: number, button: number): void => {
        if (Number.isNaN(time)) throw new BadRow("the event has no timestamp");
        for (const { column, name } of labels) draft.label(name, idIn(reading, header, row, [column]));
        draft.push(t, Number.isNaN(y) ? NaN : x, y, kind, button);
      };

      if (type === EventType.meta || source === Source.resize) {
        const width = Math.max(number(data.width), draft.screen?.width ?? 0);
        const height = Math.max(number(data.height), draft.screen?.height ?? 0);
        if (width > 0 && height > 0) draft.screen = { width, height };
      } else if (source === Source.move || source === Source.drag) {
        if (!Array.isArray(data.positions)) return tally(report.dropped, "move with no positions", place);
        for (const position of data.positions.filter(isObject)) {
          const [offset, x, y] = [position.timeOffset, position.x, position.y].map(number);
          if (Number.isNaN(offset)) tally(report.dropped, "position with no timeOffset", place);
          else if (Number.isNaN(x + y)) tally(report.dropped, "no position", place);
          else push(time + offset, x, y, EventKind.move, Button.none);
        }
      } else if (source === Source.button && BUTTON_KINDS[number(data.type)] !== undefined) {
        const [kind, x, y] = [BUTTON_KINDS[number(data.type)] as number, number(data.x), number(data.y)];
        push(time, x, y, kind, Button.left);
        if (kind === RowKind.click) push(time, x, y, RowKind.clickUp, Button.left);
      } else if (source === Source.scroll) {
        // Its x and y are how far the page has scrolled, not where the cursor is.
        push(time, NaN, NaN, EventKind.scroll, Button.none);
      } else tally(report.dropped, "not a mouse event", place);
    };
  });
  report.decisions.push("every press is read as the left button, since rrweb does not record which");
  return {
    drafts: [...drafts.values()],
    unit: { name: "ms", reason: "rrweb always uses it" },
    filePerPerson: true,
    batched: true,
  };
}
