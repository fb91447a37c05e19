import { boundsOf } from "@dismouse/preprocess";
import { least } from "d3-array";
import { html, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { chosenPoint, type Point } from "../state/maps.ts";
import { select } from "../state/selection.ts";

type Code = "user" | "nonuser";

interface Dot {
  x: number;
  y: number;
  point: Point;
}

const [WIDTH, HEIGHT, MARGIN] = [300, 190, 10];
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const layouts = { user: new WeakMap<Point[], Dot[]>(), nonuser: new WeakMap<Point[], Dot[]>() };

function layOut(points: Point[], code: Code): Dot[] {
  const [x, y] = [0, 1].map((axis) => Float64Array.from(points, (point) => point[code][axis]));
  const { left, top, width, height } = boundsOf({ x, y });
  return points.map((point, i) => ({
    x: MARGIN + ((WIDTH - 2 * MARGIN) * (x[i] - left)) / width,
    y: MARGIN + ((HEIGHT - 2 * MARGIN) * (y[i] - top)) / height,
    point,
  }));
}

function describe({ recording, startMs }: Point): string {
  return `${recording.user}, ${recording.session}, from ${Math.round(startMs / 1000)} s`;
}

/** Windows as dots. A click chooses the nearest, and an arrow key the next one that way. `stressed` ones stand out. */
export function map(
  code: Code,
  points: Point[],
  colours: readonly string[],
  stressed: readonly number[],
): TemplateResult {
  const dots = layouts[code].getOrInsertComputed(points, () => layOut(points, code));
  const current = dots.find(({ point }) => point === chosenPoint.value);
  const choose = (among: Dot[], to: { x: number; y: number }): void => {
    const nearest = least(among, ({ x, y }) => Math.hypot(x - to.x, y - to.y));
    if (nearest) select(nearest.point.recording, nearest.point.startMs);
  };
  const onClick = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const toMap = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    choose(dots, new DOMPoint(clientX, clientY).matrixTransform(toMap));
  };
  const onKey = (event: KeyboardEvent): void => {
    const [dx, dy] = ARROWS[event.key] ?? [];
    if (dx === undefined || dy === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const from = current ?? { x: WIDTH / 2, y: HEIGHT / 2 };
    choose(
      dots.filter(({ x, y }) => (x - from.x) * dx + (y - from.y) * dy > 0),
      from,
    );
  };
  const radius = dots.length > 600 ? 1.8 : 3;
  const draw = ({ x, y, point }: Dot, i: number): TemplateResult =>
    svg`<circle class="dot" cx=${x} cy=${y} r=${radius} fill=${colours[i]}><title>${describe(point)}</title></circle>`;
  return html`<svg
    class="map"
    viewBox="0 0 ${WIDTH} ${HEIGHT}"
    tabindex="0"
    role="application"
    aria-label="Map of E_${code}"
    aria-description="Arrow keys choose a window."
    @click=${onClick}
    @keydown=${onKey}
  >
    ${guard([dots, colours], () => dots.map(draw))}
    ${stressed.map((i) => svg`<circle class="stressed" cx=${dots[i].x} cy=${dots[i].y} r="3" fill=${colours[i]} />`)}
    ${current && svg`<circle class="chosen" cx=${current.x} cy=${current.y} r="7" />`}
  </svg>`;
}
