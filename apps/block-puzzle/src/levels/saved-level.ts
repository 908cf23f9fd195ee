import type { Route } from "@carom/shell";
import { readSave } from "@carom/storage";
import * as v from "valibot";
import { setupSchema } from "../rules/setup.ts";
import { levelHrefOf } from "./level-routes.ts";

/** If the route names the saved game of a level, the address of that level's own page, which continues it. */
export function savedLevelHrefOf(route: Route): string | undefined {
  const save = route.name === "save" ? readSave(route.id ?? "") : undefined;
  const setup = save && !save.challenge && save.recording.setup;
  return v.is(setupSchema, setup) && setup.mode === "level" ? levelHrefOf(setup.level ?? 1) : undefined;
}
