import type { Overview } from "../api/memory";
import { type Changes, param } from "../host/state";

type Picked = [key: string, options: { id: string; run: string }[]];

const folder = (run: string) => (run === "." ? "" : `${run}/`);
/** A job's profile lies above or below the folder that holds its log. */
const nested = (a: string, b: string) => folder(a).startsWith(folder(b)) || folder(b).startsWith(folder(a));

/** What another page should open on, to stay with the run that this one shows. */
export function sameRun(from: string, to: string, { incidents, tracks, traces }: Overview): Changes {
  const pages: Record<string, Picked> = {
    failures: ["failure", incidents],
    memory: ["track", tracks],
    timeline: ["trace", traces],
  };
  const [here, there] = [pages[from], pages[to]];
  const shown = here && (here[1].find(({ id }) => id === param(here[0])) ?? here[1][0]);
  if (!shown || !there || from === to) return {};
  const [key, options] = there;
  const match = options.find(({ run }) => run === shown.run) ?? options.find(({ run }) => nested(run, shown.run));
  return { [key]: match?.id };
}
