import { copySceneState, type Sandbox } from "./sandbox.ts";

/** Checkpoints cover ten seconds, one every tenth of a second, unless this memory limit is reached first. */
const MAX_BYTES = 100e6;
const MAX_CHECKPOINTS = 100;
const MIN_INTERVAL_TICKS = 6;
/** Large scenes are saved less often, so that their checkpoints still span this many ticks. */
const MIN_SPAN_TICKS = 240;

/** Saves the current state, and drops the oldest checkpoints that are over the limits. */
export function saveCheckpoint(sandbox: Sandbox): void {
  const { past } = sandbox;
  past.push({ snapshot: sandbox.world.snapshot(), sceneState: copySceneState(sandbox) });
  let bytes = past.reduce((sum, { snapshot }) => sum + snapshot.byteLength, 0);
  while (bytes > MAX_BYTES || past.length > MAX_CHECKPOINTS) bytes -= past.shift()?.snapshot.byteLength ?? 0;
}

export function saveCheckpointIfDue(sandbox: Sandbox): void {
  const last = sandbox.past.at(-1);
  if (last) {
    const intervalTicks = Math.max(
      MIN_INTERVAL_TICKS,
      (MIN_SPAN_TICKS * last.snapshot.byteLength) / MAX_BYTES,
    );
    if (sandbox.ticks - last.sceneState.ticks < intervalTicks) return;
  }
  saveCheckpoint(sandbox);
}

/** Restores the latest checkpoint and removes it. False if there is none. */
export function rewind(sandbox: Sandbox): boolean {
  const checkpoint = sandbox.past.pop();
  if (!checkpoint) return false;
  Object.assign(sandbox, copySceneState(checkpoint.sceneState), { hands: [] });
  sandbox.world.restore(checkpoint.snapshot);
  return true;
}
