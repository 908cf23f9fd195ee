// Unfinished runs in localStorage. Each has a header, and its inputs in pages, so a move rewrites only the last page.
import { type Input, type Recording, recordingSchema, type Schema } from "@carom/engine";
import * as v from "valibot";
import { readStored, storedNames, writeStored } from "../local-storage.ts";
import { RUN_INFO_FIELDS, type RunInfo } from "../runs/run-info.ts";

/** An unfinished run. `slot` is what its game's `saveSlot` gave for it. */
export interface Save extends RunInfo {
  slot: string;
  recording: Recording;
  score: number;
  savedAt: number;
}

export const HEADER_PREFIX = "save:";
export const PAGE_PREFIX = "save-inputs:";
/** The ids of the latest runs that were finished or given up, so that no tab or backup revives one. */
export const ENDED = "ended-runs";
const MAX_ENDED_IDS = 2000;
const INPUTS_PER_PAGE = 100;

const SAVE_FIELDS = {
  ...RUN_INFO_FIELDS,
  slot: v.string(),
  recording: recordingSchema,
  score: v.number(),
  savedAt: v.number(),
};
export const saveSchema: Schema<Save> = v.object(SAVE_FIELDS);
/** A save without its inputs. `count` is their number. */
const headerSchema = v.object({ ...SAVE_FIELDS, count: v.pipe(v.number(), v.safeInteger()) });
type Header = v.InferOutput<typeof headerSchema>;
const pageSchema = v.array(v.tuple([v.number(), v.number(), v.unknown()]));

const readHeader = (id: string): Header | undefined => readStored(HEADER_PREFIX + id, headerSchema);
const pageName = (id: string, page: number): string => `${PAGE_PREFIX}${id}:${page}`;

const endedRuns = (): string[] => readStored(ENDED, v.array(v.string())) ?? [];

export function markEnded(ids: readonly string[]): void {
  writeStored(ENDED, [...new Set([...endedRuns(), ...ids])].slice(-MAX_ENDED_IDS));
}

/** Deletes a run's save, and records the run as ended so that no tab or backup restores it. */
export function deleteSave(id: string): void {
  // The order matters. Deleting the pages frees space to record the id as ended, and another tab checks that record
  // as soon as it sees the header disappear.
  for (const name of storedNames(`${PAGE_PREFIX}${id}:`)) writeStored(name, undefined);
  markEnded([id]);
  writeStored(HEADER_PREFIX + id, undefined);
}

/** Undefined if there is no such save, or a part of it is damaged. */
export function readSave(id: string): Save | undefined {
  const header = readHeader(id);
  if (!header) return undefined;
  const { count, ...save } = header;
  const inputs: Input<unknown>[] = [];
  for (let page = 0; page * INPUTS_PER_PAGE < count; page++) {
    const rows = readStored(pageName(id, page), pageSchema);
    if (!rows) return undefined;
    for (const [at, seat, command] of rows) inputs.push({ at, seat, command });
  }
  return { ...save, recording: { ...save.recording, inputs: inputs.slice(0, count) } };
}

/** Saves one run as it grows, and notices when another tab has played on with it or ended it. */
export class SaveWriter {
  readonly #id: string;
  /** The header as this writer last read or wrote it. */
  #known: Header | undefined;

  constructor(id: string) {
    this.#id = id;
    this.#known = readHeader(id);
  }

  /** Whether another tab has changed or ended the save since this writer last read or wrote it. */
  get changedInOtherTab(): boolean {
    const [stored, known] = [readHeader(this.#id), this.#known];
    if (!stored) return endedRuns().includes(this.#id);
    return stored.count !== known?.count || stored.recording.endedAt !== known.recording.endedAt;
  }

  /** `inputs` must begin with those that are saved. False if the storage refuses: the last save then stands. */
  write(
    save: Omit<Save, "recording">,
    recording: Omit<Recording, "inputs">,
    inputs: readonly Input<unknown>[],
  ): boolean {
    // Read again, not from `#known`: if the site's data has been cleared meanwhile, every page is written again.
    const saved = readHeader(this.#id)?.count ?? 0;
    for (let page = Math.floor(saved / INPUTS_PER_PAGE); page * INPUTS_PER_PAGE < inputs.length; page++) {
      const rows = inputs
        .slice(page * INPUTS_PER_PAGE, (page + 1) * INPUTS_PER_PAGE)
        .map(({ at, seat, command }) => [at, seat, command]);
      if (!writeStored(pageName(this.#id, page), rows)) return false;
    }
    const header = { ...save, recording: { ...recording, inputs: [] }, count: inputs.length };
    if (!writeStored(HEADER_PREFIX + this.#id, header)) return false;
    this.#known = header;
    return true;
  }
}

/** Whether one recording is an earlier state of another, or the same. */
function isPrefixOf(earlier: Recording, later: Recording): boolean {
  const shared = later.inputs.slice(0, earlier.inputs.length);
  return earlier.endedAt <= later.endedAt && JSON.stringify(earlier.inputs) === JSON.stringify(shared);
}

/**
 * Stores a save from a backup or an older format, unless:
 * - `known`: the run has ended on this device, or its save here is the same or further on;
 * - `diverged`: the save here has different moves, and is kept;
 * - `refused`: the storage is full or blocked.
 */
export function importSave(save: Save): "added" | "known" | "diverged" | "refused" {
  const { id, recording } = save;
  const own = readSave(id);
  if (endedRuns().includes(id) || (own && isPrefixOf(recording, own.recording))) return "known";
  if (own && !isPrefixOf(own.recording, recording)) return "diverged";
  return new SaveWriter(id).write(save, recording, recording.inputs) ? "added" : "refused";
}
