import { copyFittings, type Sandbox } from "./sandbox.ts";

/** Rewind reaches back ten seconds, a tenth at a time, as far as this much memory allows. */
const MAX_BYTES = 100e6;
const MAX_MOMENTS = 100;
const TICKS_APART = 6;
/** Larger scenes are kept less often, so that their moments still span this many ticks. */
const LEAST_SPAN = 240;

/** Keeps the present, to be rewound to. */
export function keepMoment(sandbox: Sandbox): void {
  const { past } = sandbox;
  past.push({ snapshot: sandbox.world.snapshot(), fittings: copyFittings(sandbox) });
  let bytes = past.reduce((sum, { snapshot }) => sum + snapshot.byteLength, 0);
  while (bytes > MAX_BYTES || past.length > MAX_MOMENTS) bytes -= past.shift()?.snapshot.byteLength ?? 0;
}

/** Keeps the present if the last moment is old enough. */
export function remember(sandbox: Sandbox): void {
  const last = sandbox.past.at(-1);
  if (last) {
    const apart = Math.max(TICKS_APART, (LEAST_SPAN * last.snapshot.byteLength) / MAX_BYTES);
    if (sandbox.ticks - last.fittings.ticks < apart) return;
  }
  keepMoment(sandbox);
}

/** Goes back to the last moment, and forgets it. */
export function rewind(sandbox: Sandbox): boolean {
  const moment = sandbox.past.pop();
  if (!moment) return false;
  Object.assign(sandbox, copyFittings(moment.fittings), { hands: [] });
  sandbox.world.restore(moment.snapshot);
  return true;
}
