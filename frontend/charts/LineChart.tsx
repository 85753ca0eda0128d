import { type Axis, nearest } from "./axes";
import { Legend, Mark, Plot } from "./Plot";
import { line } from "./shapes";

export interface Curve {
  name: string;
  paint: string;
  values: (number | null)[];
}

interface Props {
  label: string;
  x: Axis;
  y: Axis;
  positions: number[];
  curves: Curve[];
  format: (value: number) => string;
  /** Names a point, for its tooltip. */
  nameOf: (index: number) => string;
  marks?: { at: number; paint: string; text?: string }[];
  onPick?: (index: number) => void;
}

const MOST_DOTS = 60;

export function LineChart({ label, x, y, positions, curves, format, nameOf, marks = [], onPick }: Props) {
  function describe(at: number) {
    const index = nearest(positions, at);
    const known = (value?: number | null) => (value == null ? "unknown" : format(value));
    return [nameOf(index), ...curves.map(({ name, values }) => `${name}: ${known(values[index])}`)];
  }
  return (
    <>
      <Plot
        label={label}
        height={150}
        x={x}
        y={y}
        describe={describe}
        onPick={onPick && ((at) => onPick(nearest(positions, at)))}
      >
        {(frame) => (
          <>
            {curves.map(({ name, paint, values }) => {
              const points = values.map((v, i): [number, number | null] => [
                frame.x(positions[i] ?? 0),
                v === null ? null : frame.y(v),
              ]);
              return (
                <g key={name} class={paint}>
                  <path class="stroke" d={line(points)} />
                  {points.length <= MOST_DOTS &&
                    points.map(([cx, cy], i) => cy !== null && <circle key={i} cx={cx} cy={cy} r={2.5} />)}
                </g>
              );
            })}
            {marks.map((mark, index) => (
              <Mark key={index} frame={frame} {...mark} />
            ))}
          </>
        )}
      </Plot>
      <Legend entries={curves.map(({ paint, name }) => [paint, name])} />
    </>
  );
}
