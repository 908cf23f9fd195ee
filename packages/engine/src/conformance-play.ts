import type { PlayScript } from "./conformance-options.ts";
import { PlayClock } from "./play-clock.ts";
import { createRandom } from "./random.ts";
import type { Rules } from "./rules.ts";
import { Session } from "./session.ts";

export const SEED = 2026;

/**
 * Plays as the shell does: commands arrive between frames, with timestamps of their own. `inspect` sees the
 * run before each of the player's turns.
 */
export function playLive<Setup, State, Command, Event>(
  rules: Rules<Setup, State, Command, Event>,
  script: PlayScript<State, Command>,
  framesPerSecond = 60,
  inspect?: (state: State, now: number) => void,
): { session: Session<Setup, State, Command, Event>; events: Event[] } {
  const events: Event[] = [];
  const onEvent = (event: Event): void => void events.push(event);
  const bots = script.bots?.() ?? [];
  const session = new Session(rules, script.setup, SEED, { onEvent, bots });
  const clock = new PlayClock();
  const random = createRandom(SEED);
  let dueMs = script.everyMs;
  for (let frame = 0; !session.status.over && session.now < script.limitMs; frame++) {
    const timeStamp = (frame * 1000) / framesPerSecond;
    for (; dueMs < timeStamp; dueMs += script.everyMs) {
      session.advanceTo(clock.at(dueMs));
      inspect?.(session.state, session.now);
      const command = session.status.over ? undefined : script.player(session.state, random);
      const { turn = 0 } = session.status;
      if (command !== undefined) session.send(command, bots.some(({ seat }) => seat === turn) ? 0 : turn);
    }
    clock.tick(timeStamp);
    session.advanceTo(clock.playMs);
  }
  return { session, events };
}
