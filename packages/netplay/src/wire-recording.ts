// Commands and recordings in the form in which they travel.
import type { Input, Recording } from "@carom/engine";
import * as v from "valibot";
import { hasType, type OnlineGame } from "./online.ts";

/** An `Input`, with its command packed by the game's `codec`. */
export type WireInput = [at: number, seat: number, command: unknown];

/** A `Recording` whose inputs are pages of JSON, each a list of `WireInput`. The server sends them as it keeps them. */
export interface WireRecording extends Omit<Recording, "inputs"> {
  pages: string[];
}

export const wireRecordingSchema: v.GenericSchema<unknown, WireRecording> = v.object({
  game: v.string(),
  version: v.number(),
  setup: v.unknown(),
  seed: v.number(),
  endedAt: v.number(),
  pages: v.array(v.string()),
});

type Codec = Pick<OnlineGame["online"], "codec">;

export const packCommand = ({ codec }: Codec, command: unknown): unknown =>
  codec ? codec.pack(command) : command;

const unpackCommand = ({ codec }: Codec, packed: unknown): unknown => (codec ? codec.unpack(packed) : packed);

/** Validates a command that has travelled. Undefined if it is malformed or barred. */
export function readCommand<Command>(
  { rules, online }: OnlineGame<unknown, unknown, Command>,
  packed: unknown,
): Command | undefined {
  const parsed = v.safeParse(rules.command, unpackCommand(online, packed));
  return parsed.success && !hasType(parsed.output, online.barred) ? parsed.output : undefined;
}

// oxlint-disable-next-line typescript/no-unsafe-return -- the server wrote it, and `replay` validates each input
export const readPage = (page: string): WireInput[] => JSON.parse(page);

/** The ordinary recording that a `WireRecording` stands for. */
export function toRecording(online: Codec, { pages, ...header }: WireRecording): Recording {
  const inputs = pages
    .flatMap(readPage)
    .map(([at, seat, packed]): Input<unknown> => ({ at, seat, command: unpackCommand(online, packed) }));
  return { ...header, inputs };
}
