import { m } from "#messages";

/** The numbers and names that go with an error's code. */
export type ErrorParams = Readonly<Record<string, string | number>>;

/** Why a player's name was refused, by the page or by the server. Undefined if the code is not about a name. */
export function nameErrorMessage(code: string | undefined, { min, max }: ErrorParams): string | undefined {
  switch (code) {
    case "name-length":
      return m.name_length({ min, max });
    case "name-invisible":
      return m.name_invisible();
    case "name-too-many-accents":
      return m.name_too_many_accents({ max });
    case "name-lone-accent":
      return m.name_lone_accent();
    case "name-long-character":
      return m.name_long_character();
    default:
      return undefined;
  }
}
