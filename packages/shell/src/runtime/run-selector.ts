import { dailySeed, dayOf, modeOf, parse, type Rules, replay } from "@carom/engine";
import {
  type Challenge,
  errorMessageOf,
  firstAttemptId,
  listSaves,
  type RunInfo,
  randomId,
  readStored,
  type Save,
  today,
  writeStored,
} from "@carom/storage";
import * as v from "valibot";
import { m } from "#messages";
import type { Device, Game } from "../game.ts";
import { readHistoryState, writeHistoryState } from "../navigation.ts";
import { hrefOf, type Route } from "../routes.ts";
import type { RunSource } from "./local-driver.ts";

/** The run that the Play button would open. */
export interface NextRun<Setup, State> {
  setup: Setup;
  /** From the page's address. It replaces the player's own setup. */
  challenge?: Challenge;
  /** The device that the challenge's run was played with, if that is not this one. Its score is then left out. */
  otherDevice?: string;
  /** The unfinished run that Play continues, unless there is an `error`. */
  save?: Save;
  /** The board of the player's own daily. */
  dailyBoard?: string;
  /** Whether a new run would repeat a daily, and so be unranked. */
  repeatsDaily?: boolean;
  /** The state that Play opens, where that is settled: a save's, a challenge's or a fixed setup's. */
  startState?: State;
  /** Why the address or the save can't be played. */
  error?: string;
}

/** The history entry keeps the id of the daily that was played in it, so that a reload after midnight still continues it. */
export const OPEN_DAILY = "open-daily";

const choicesSchema = v.record(v.string(), v.unknown());
const deviceSchema = v.object({ device: v.string() });

/** Decides what is played next: the last setup or the address's, with which seed, and from which save. */
export class RunSelector<Setup, State, Command, Event> {
  readonly #rules: Rules<Setup, State, Command, Event>;
  readonly #saveSlot: ((setup: Setup) => string) | undefined;
  /** The key of the choices, in localStorage and in the history entry. */
  readonly #storageKey: string;
  /** The player's choices on the menu, including those that the current mode doesn't use. */
  #choices: object;
  readonly #isFixed: boolean;
  readonly #personalFields: readonly string[];
  #challenge: Challenge | undefined;
  /** The save that the address names, which may be an earlier day's, or one of several in its slot. */
  #saveId: string | undefined;
  #linkError: string | undefined;

  constructor(
    game: Pick<
      Game<Setup, State, Command, Event, object>,
      "rules" | "defaultSetup" | "fixedSetup" | "saveSlot" | "personalFields"
    >,
    route: Route,
  ) {
    this.#rules = game.rules;
    this.#saveSlot = game.saveSlot;
    this.#personalFields = game.personalFields ?? [];
    this.#storageKey = `${game.rules.id}:setup`;
    const known = [
      readHistoryState(this.#storageKey, choicesSchema),
      readStored(this.#storageKey, choicesSchema),
    ];
    this.#isFixed = game.fixedSetup !== undefined;
    this.#choices =
      game.fixedSetup ?? known.find((choices) => choices && this.#isSetup(choices)) ?? game.defaultSetup;
    try {
      if (route.name === "mode") this.#openMode(route.mode ?? "");
      if (route.name === "mode" && route.mode === "daily")
        this.#saveId = readHistoryState(OPEN_DAILY, v.string());
      // Only a daily's results are linked to, so Play again plays the daily.
      if (route.name === "result" && this.#isSetup({ mode: "daily" })) this.#openMode("daily");
      if (route.name === "save") this.#openSave(route.id ?? "");
    } catch (error) {
      this.#linkError = m.link_failed({ reason: errorMessageOf(error) });
    }
  }

  /** Opens the data of a `challenge` route. Its decoder is a download of its own. */
  async openChallengeLink(data: string, device: Device): Promise<void> {
    try {
      const { unpackChallenge } = await import("../challenge-link.ts");
      this.#openChallenge(unpackChallenge(data), device);
    } catch (error) {
      this.#linkError = m.link_failed({ reason: errorMessageOf(error) });
    }
  }

  /** Keeps the choices in the history entry, so that no other tab changes what a reload opens. */
  keepInHistory(): void {
    writeHistoryState({ [this.#storageKey]: this.#choices });
  }

  changeSetup(changes: Partial<Setup>): void {
    this.#parseSetup({ ...this.#choices, ...changes });
    this.#choices = { ...this.#choices, ...changes };
    this.#saveId = undefined;
    this.persistChoices(changes);
  }

  /** Puts what is played in the address, and keeps the choices for the next visit, beside those of other tabs. */
  persistChoices(changes: Partial<Setup> = {}): void {
    const { id } = this.#rules;
    const mode = modeOf(this.#choices);
    this.#linkError = undefined;
    if (this.#challenge) void this.#putInAddress(this.#challenge).catch(() => {});
    else if (this.#saveId === undefined && !this.#isFixed) {
      const stored = readStored(this.#storageKey, choicesSchema);
      writeStored(this.#storageKey, {
        ...this.#choices,
        ...(this.#isSetup(stored) && stored),
        ...changes,
        mode,
      });
      writeHistoryState({ [this.#storageKey]: this.#choices }, hrefOf({ name: "mode", game: id, mode }));
    }
  }

  /** It replays the save, if there is one, so it is too slow to call in every frame. */
  nextRun(device: Device): NextRun<Setup, State> {
    const next = this.#challenge ? this.#nextChallengeRun(this.#challenge, device) : this.#nextOwnRun(device);
    try {
      const { save, challenge, setup } = next;
      const startState = save
        ? replay(this.#rules, save.recording).state
        : challenge || this.#isFixed
          ? this.#rules.start(setup, challenge?.seed ?? 0)
          : undefined;
      return { ...next, startState, error: this.#linkError };
    } catch (error) {
      return { ...next, error: m.save_failed({ reason: errorMessageOf(error) }) };
    }
  }

  /** Starts from scratch. A daily is today's, even if the address named a save from an earlier day. */
  newRun(device: Device): { source: RunSource & { setup: Setup }; info: RunInfo } {
    this.#saveId = undefined;
    const { setup, challenge, repeatsDaily = false } = this.nextRun(device);
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    const info = { id: randomId(), practice: challenge !== undefined || repeatsDaily, challenge };
    return { source: { setup, seed: challenge?.seed ?? this.#dailySeed(setup) ?? random }, info };
  }

  async #putInAddress(challenge: Challenge): Promise<void> {
    const { href } = location;
    const { challengeLink } = await import("../challenge-link.ts");
    if (location.href === href) writeHistoryState({}, challengeLink(this.#rules.id, challenge));
  }

  #openMode(typed: string): void {
    const mode = [typed, typed.toLowerCase()].find((each) => this.#isSetup({ ...this.#choices, mode: each }));
    if (mode === undefined) throw new Error(m.no_such_mode({ mode: typed }));
    this.#choices = { ...this.#choices, mode };
  }

  /**
   * A link must not be free practice for a daily. Today's opens the daily itself until the ranked try is over, and one
   * from a friend whose date is ahead is refused.
   */
  #openChallenge({ setup, seed, score, board }: Challenge, device: Device): void {
    const fields = Object.entries(parse(choicesSchema, setup, "setup"));
    const parsed = this.#parseSetup(
      Object.fromEntries(fields.filter(([name]) => !this.#personalFields.includes(name))),
    );
    const day = seed === this.#dailySeed(parsed) ? dayOf(setup) : undefined;
    if (day !== undefined && day > today()) throw new Error(m.daily_not_begun());
    this.#challenge = { setup: parsed, seed, score, board };
    if (day !== today()) return;
    this.#openMode(modeOf(setup) ?? "");
    const { repeatsDaily, save } = this.#nextOwnRun(device);
    if (!repeatsDaily || save?.practice === false) this.#challenge = undefined;
  }

  #openSave(name: string): void {
    // Older links name a slot. There was one for each mode then, and one for all games from links.
    const save = this.#saves().find(({ id, slot, challenge, recording }) =>
      [id, ...(challenge ? ["challenge"] : [slot, modeOf(recording.setup)])].includes(name),
    );
    if (!save) throw new Error(m.no_such_save());
    this.#saveId = save.id;
    this.#challenge = save.challenge;
    if (!save.challenge)
      this.#choices = { ...this.#choices, ...parse(choicesSchema, save.recording.setup, "setup") };
  }

  #nextOwnRun(device: Device): NextRun<Setup, State> {
    const saves = this.#saves().filter(({ challenge }) => !challenge);
    const named = saves.find(({ id }) => id === this.#saveId);
    const setup = this.#parseSetup(named?.recording.setup ?? { ...this.#choices, device, day: today() });
    const isInSlot = ({ recording }: Save): boolean =>
      this.#isSetup(recording.setup) &&
      this.#saveSlot?.(this.#parseSetup(recording.setup)) === this.#saveSlot?.(setup);
    const seed = this.#dailySeed(setup);
    const board = seed === undefined ? undefined : this.#rules.status(this.#rules.start(setup, seed)).board;
    const first = board && firstAttemptId(this.#rules.id, board);
    const save = named ?? saves.find(isInSlot);
    // An imported backup may show that there was an earlier try.
    const isLaterTry = Boolean(first) && first !== save?.id;
    return {
      setup,
      save: save && { ...save, practice: save.practice || isLaterTry },
      dailyBoard: board,
      repeatsDaily: Boolean(first),
    };
  }

  #nextChallengeRun(challenge: Challenge, device: Device): NextRun<Setup, State> {
    const linkedSetup = this.#parseSetup(challenge.setup);
    const setup = this.#parseSetup({ ...linkedSetup, device });
    const save = this.#saves().find(
      ({ challenge: linked, recording }) =>
        linked &&
        JSON.stringify(recording.setup) === JSON.stringify(setup) &&
        recording.seed === (challenge.seed ?? recording.seed),
    );
    if (challenge.score === undefined || !v.is(deviceSchema, linkedSetup) || linkedSetup.device === device)
      return { setup, challenge, save };
    return { setup, challenge: { setup, seed: challenge.seed }, otherDevice: linkedSetup.device, save };
  }

  #saves(): Save[] {
    return this.#saveSlot ? listSaves().filter(({ recording }) => recording.game === this.#rules.id) : [];
  }

  #dailySeed(setup: Setup): number | undefined {
    const day = dayOf(setup);
    return day === undefined ? undefined : dailySeed(this.#rules.id, day);
  }

  #isSetup(setup: unknown): boolean {
    return v.is(this.#rules.setup, setup);
  }

  #parseSetup(setup: unknown): Setup {
    return parse(this.#rules.setup, setup, "setup");
  }
}
