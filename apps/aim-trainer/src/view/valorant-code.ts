// Reads a crosshair code as Valorant exports it, such as "0;P;c;5;h;0;0l;4;0o;2;0a;1;0f;0;1b;0".
// After the leading 0 come pairs of key and value, in sections: P is the primary crosshair, A and S are for sights.
// Only P is read. Keys that make the crosshair move, and keys that are not known, are ignored.
import { CROSS_RANGES, type Cross, type CrossLines } from "./cross.ts";

export const MAX_CODE_LENGTH = 1000;

/** Why a code is refused. */
export type CodeProblem =
  | { code: "tooLong" | "badStart" | "invisible" }
  | { code: "noValue"; key: string }
  | { code: "notANumber"; key: string; value: string }
  | { code: "badColour"; value: string }
  | { code: "outOfRange"; key: string; value: string; min: number; max: number };

export class CrosshairCodeError extends Error {
  readonly problem: CodeProblem;

  constructor(problem: CodeProblem) {
    super(`Bad crosshair code: ${JSON.stringify(problem)}`);
    this.problem = problem;
  }
}

/** By the value of the key `c`. The next value, 8, stands for the colour in the key `u`. */
const COLOURS = ["#ffffff", "#00ff00", "#7fff00", "#dfff00", "#ffff00", "#00ffff", "#ff00ff", "#ff0000"];
const NUMBER = /^-?[\d.,]+$/;
const UNIT_RANGE = { min: 0, max: 1 };
const DEFAULT_LINES = {
  "0": { length: 6, gap: 3, opacity: 0.8 },
  "1": { length: 2, gap: 10, opacity: 0.35 },
};

/** The primary section's values by key. Letter case can't be relied on, so `a` and `s` are told apart by what follows. */
function readPrimarySection(code: string): Map<string, string> {
  if (code.length > MAX_CODE_LENGTH) throw new CrosshairCodeError({ code: "tooLong" });
  const [start, ...tokens] = code.toLowerCase().replace(/\s/g, "").replace(/;+$/, "").split(";");
  if (start !== "0") throw new CrosshairCodeError({ code: "badStart" });
  const values = new Map<string, string>();
  let section = "general";
  for (let k = 0; k < tokens.length; k++) {
    const [key, value = ""] = [tokens[k], tokens.at(k + 1)];
    if (["p", "a", "s"].includes(key) && !NUMBER.test(value)) section = key;
    else if (value === "") throw new CrosshairCodeError({ code: "noValue", key });
    // The key `u` has a colour, and `t` has one for the sniper's dot.
    else if (!["u", "t"].includes(key) && !NUMBER.test(value))
      throw new CrosshairCodeError({ code: "notANumber", key, value });
    else {
      if (section === "p") values.set(key, value);
      k++;
    }
  }
  return values;
}

/** Throws a `CrosshairCodeError` if the code is not valid, or draws nothing. */
export function parseValorantCode(code: string): { cross: Cross; colour: string } {
  const values = readPrimarySection(code);

  function numberOf(key: string, fallback: number, { min, max }: { min: number; max: number }): number {
    const value = values.get(key);
    const number = value === undefined ? fallback : Number(value.replace(",", "."));
    if (number >= min && number <= max) return number;
    throw new CrosshairCodeError({ code: "outOfRange", key, value: value ?? "", min, max });
  }
  const isOn = (key: string, fallback: 0 | 1): boolean => numberOf(key, fallback, UNIT_RANGE) > 0;

  function linesOf(set: keyof typeof DEFAULT_LINES): CrossLines {
    const defaults = DEFAULT_LINES[set];
    const length = numberOf(`${set}l`, defaults.length, CROSS_RANGES.length);
    const verticalLength = numberOf(`${set}v`, defaults.length, CROSS_RANGES.length);
    const thickness = numberOf(`${set}t`, 2, CROSS_RANGES.thickness);
    return {
      length,
      verticalLength: isOn(`${set}g`, 0) ? verticalLength : length,
      gap: numberOf(`${set}o`, defaults.gap, CROSS_RANGES.gap),
      thickness: isOn(`${set}b`, 1) ? thickness : 0,
      opacity: numberOf(`${set}a`, defaults.opacity, UNIT_RANGE),
    };
  }

  function colourOf(): string {
    const preset = COLOURS.at(numberOf("c", 0, { min: 0, max: COLOURS.length }));
    const custom = values.get("u") ?? "ffffff";
    if (!/^[\da-f]{6}([\da-f]{2})?$/.test(custom))
      throw new CrosshairCodeError({ code: "badColour", value: custom });
    return preset ?? `#${custom.slice(0, 6)}`;
  }

  const [inner, outer] = [linesOf("0"), linesOf("1")];
  const [dot, outline] = [numberOf("z", 2, CROSS_RANGES.dot), numberOf("t", 1, CROSS_RANGES.outline)];
  const hasSize = ({ thickness, length, verticalLength }: CrossLines): boolean =>
    thickness > 0 && length + verticalLength > 0;
  const cross: Cross = {
    inner,
    outer: hasSize(outer) ? outer : undefined,
    dot: isOn("d", 0) ? dot : 0,
    dotOpacity: numberOf("a", 1, UNIT_RANGE),
    outline: isOn("h", 1) ? outline : 0,
    outlineOpacity: numberOf("o", 0.5, UNIT_RANGE),
  };
  if (!hasSize(inner) && !cross.outer && cross.dot === 0) throw new CrosshairCodeError({ code: "invisible" });
  return { cross, colour: colourOf() };
}
