import { Session } from "@carom/engine";
import type { Command } from "./commands.ts";
import { type GasEvent, particleCount } from "./gas.ts";
import { rules } from "./index.ts";
import type { Setup } from "./setup.ts";
import { BOLTZMANN_ZJ_PER_K } from "./units.ts";

export function open(setup: Partial<Setup> = {}, seed = 1) {
  const events: GasEvent[] = [];
  const session = new Session(rules, { mode: "piston", ...setup }, seed, {
    onEvent: (event) => events.push(event),
  });
  const gas = session.state;
  function runUntil(isDone: () => boolean) {
    for (let steps = 0; !isDone(); steps++) {
      if (steps > 10_000) throw new Error("It never happened");
      session.advanceTo(session.now + 17);
    }
  }
  function record() {
    events.length = 0;
    session.send({ type: "measure" });
    runUntil(() => !gas.isMeasuring);
    const {
      pressureMnPerM = 0,
      areaNm2,
      temperatureK = 0,
    } = events.findLast((event) => event.type === "measured")!.readings;
    const compressibility =
      (pressureMnPerM * areaNm2) / (particleCount(gas) * BOLTZMANN_ZJ_PER_K * temperatureK);
    return { pressureMnPerM, areaNm2, temperatureK, compressibility };
  }
  return { gas, events, runUntil, record, send: (command: Command) => session.send(command) };
}
