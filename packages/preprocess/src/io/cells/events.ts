import { Button, EventKind } from "../../recording.ts";
import type { ReadOptions } from "../options.ts";
import { asBoolean } from "./text.ts";

/** What a row can be: an {@link EventKind}, or a kind that the reader still has to resolve. */
export const RowKind = { ...EventKind, click: 4, clickUp: 5, key: 6, page: 7, unknown: 8 } as const;

const BEFORE = "(?:on|wm|mouse|pointer|touch|cursor|button|btn|left|right|middle|[lrmx]button|[lrm]b?){0,3}";
const AFTER = "(?:event|mouse|left|right|middle|button|btn){0,2}";
const verb = (verbs: string): RegExp => new RegExp(`^${BEFORE}(?:${verbs})${AFTER}$`);

const KINDS: [RegExp, number][] = [
  [
    verb("move[ds]?|movement|moving|motion|drag|dragged|dragging|hover|over|out|enter|leave|rawupdate|position"),
    RowKind.move,
  ],
  [verb("down|press|pressed|touchstart"), RowKind.down],
  [verb("up|released?|touchend"), RowKind.up],
  [verb("click|clicked"), RowKind.click],
  [/key|^input$/, RowKind.key],
  [/scroll|wheel/, RowKind.scroll],
  [/dblclick|doubleclick|contextmenu/, RowKind.page],
  [/load$|^page|blur|^focus|resize|visibility|submit|change$|^select|cancel|^(cut|copy|paste)$/, RowKind.page],
];

const BUTTONS: [RegExp, number][] = [
  [/right|^r$|rbutton|secondary|^2$/, Button.right],
  [/middle|^m$|mbutton|^aux|^1$/, Button.middle],
  [/other|xbutton|x[12]$|back|forward|^[3-9]$/, Button.other],
  [/left|^l$|lbutton|primary|^0$/, Button.left],
];

const word = (text: string): string => text.toLowerCase().replace(/\.0$|[^a-z0-9-]|-(?!\d)/g, "");
const own = <Value>(map: Record<string, Value> | undefined, key: string): Value | undefined =>
  map && Object.hasOwn(map, key) ? map[key] : undefined;

/** The {@link RowKind} that a value of an event column names. An empty cell is a move. */
export function kindOf(event: string, { events }: ReadOptions): number {
  const mapped = own(events, event);
  if (mapped) return mapped === "ignore" ? RowKind.page : RowKind[mapped];
  const name = word(event);
  return name === "" ? RowKind.move : (KINDS.find(([pattern]) => pattern.test(name))?.[1] ?? RowKind.unknown);
}

/** The {@link Button} that a value names. Numbers are the DOM's: 0 left, 1 middle, 2 right. */
export function buttonOf(text: string, { buttons }: ReadOptions = {}): number | undefined {
  const mapped = own(buttons, text);
  return mapped ? Button[mapped] : BUTTONS.find(([pattern]) => pattern.test(word(text)))?.[1];
}

/** The meaning of a row's event, button and pressed cells. */
export interface Action {
  kind: number;
  button: number;
}

/** Reads a row of a log that has an event column. */
export function actionOf(event: string, button: string, pressed: string, options: ReadOptions): Action {
  // Balabit writes a turn of the wheel as the button Scroll in the state Up or Down.
  let kind = /scroll|wheel/i.test(button) ? RowKind.scroll : kindOf(event, options);
  const isDown = asBoolean(pressed);
  if (kind === RowKind.click && isDown !== undefined) kind = isDown ? RowKind.down : RowKind.up;
  if (kind !== RowKind.down && kind !== RowKind.up && kind !== RowKind.click) return { kind, button: Button.none };
  const named = /left|right|middle|[lrmx]button/i.test(event) ? buttonOf(event) : undefined;
  return { kind, button: buttonOf(button, options) ?? named ?? Button.left };
}

/** The button that is held in a row of a log with no event column. Numbers are the DOM's `buttons` mask. */
export function heldButton(button: string, pressed: string | undefined, options: ReadOptions): number {
  const state = pressed ?? button;
  const mapped = own(options.buttons, button);
  if (mapped && pressed === undefined) return Button[mapped];
  if (asBoolean(state) === false || /^(|none|no ?button|nan?|null|-1|up|released)$/i.test(state)) return Button.none;
  if (pressed !== undefined && button !== "") return buttonOf(button, options) ?? Button.left;
  if (!/^\d+(\.0)?$/.test(state)) return buttonOf(state) ?? Button.left;
  const mask = Number(state);
  return mask & 1 ? Button.left : mask & 2 ? Button.right : mask & 4 ? Button.middle : Button.other;
}
