import { dailySeed, dayOf, modeOf, parse, type Rules, replay } from "@carom/engine";
import * as v from "valibot";
import { recall, remember } from "../address.ts";
import { reasonOf } from "../document.ts";
import { today } from "../format.ts";
import type { Device, Game } from "../game.ts";
import { readStored, writeStored } from "../preference.ts";
import { randomId } from "../random-id.ts";
import { type Challenge, challengeLink, readChallenge } from "./challenge.ts";
import { firstAttemptAt } from "./dailies.ts";
import type { RunInfo } from "./run-info.ts";
import { allSaves } from "./save-list.ts";
import type { Save } from "./saves.ts";
import type { Origin } from "./take.ts";

/** What the menu offers. */
export interface Offer<Setup, State> {
  setup: Setup;
  /** From the page's address. It stands in for the player's own setup. */
  challenge?: Challenge;
  /** The device that the challenge's run was played with, if that is not this one. Its score is then left out. */
  otherDevice?: string;
  /** The unfinished run that Play goes on with, unless there is a `fault`. */
  save?: Save;
  /** Whether a new run would repeat a daily, and so be unranked. */
  repeatsDaily?: boolean;
  /** The state that Play opens, where that is settled: a save's, or a challenge's. */
  startState?: State;
  /** Why the address or the save can't be played. */
  fault?: string;
}

const choicesSchema = v.record(v.string(), v.unknown());
const deviceSchema = v.object({ device: v.string() });

/** Decides what is played next: the last setup or the address's, with which seed, and from which save. */
export class Programme<Setup, State, Command, Event> {
  readonly #rules: Rules<Setup, State, Command, Event>;
  readonly #slotOf: ((setup: Setup) => string) | undefined;
  /** What the choices are stored and remembered as. */
  readonly #name: string;
  /** The choices as made, with those that the present mode has no use for. */
  #choices: object;
  #challenge: Challenge | undefined;
  /** The save that the address names, which may be an earlier day's, or one of several in its slot. */
  #named: string | undefined;
  #linkFault: string | undefined;

  /** `path` is the address after the game's name: `mode/<mode>`, `with/<challenge>` or `saved/<id or slot>`. */
  constructor(
    game: Pick<Game<Setup, State, Command, Event, object>, "rules" | "defaultSetup" | "saveSlot">,
    [page, data = ""]: string[],
    device: Device,
  ) {
    this.#rules = game.rules;
    this.#slotOf = game.saveSlot;
    this.#name = `${game.rules.id}:setup`;
    const known = [recall(this.#name, choicesSchema), readStored(this.#name, choicesSchema)];
    this.#choices = known.find((choices) => choices && this.#isSetup(choices)) ?? game.defaultSetup;
    try {
      if (page === "mode") this.#openMode(data);
      if (page === "saved") this.#openSave(data);
      if (page === "with") this.#openChallenge(readChallenge(data), device);
    } catch (error) {
      this.#linkFault = `That link can't be opened. ${reasonOf(error)}.`;
    }
  }

  /** Has this tab remember its choices, so that no other tab changes what a reload opens. */
  remember(): void {
    remember({ [this.#name]: this.#choices });
  }

  choose(changes: Partial<Setup>): void {
    this.#read({ ...this.#choices, ...changes });
    this.#choices = { ...this.#choices, ...changes };
    this.#named = undefined;
    this.store(changes);
  }

  /** Puts what is played in the address, and keeps the choices for the next visit, beside those of other tabs. */
  store(changes: Partial<Setup> = {}): void {
    const { id } = this.#rules;
    const mode = modeOf(this.#choices);
    this.#linkFault = undefined;
    if (this.#challenge) remember({}, challengeLink(id, this.#challenge));
    else if (this.#named === undefined) {
      writeStored(this.#name, {
        ...this.#choices,
        ...readStored(this.#name, choicesSchema),
        ...changes,
        mode,
      });
      remember({ [this.#name]: this.#choices }, `#/${id}/mode/${mode}`);
    }
  }

  offer(device: Device): Offer<Setup, State> {
    const offer = this.#challenge ? this.#offerChallenge(this.#challenge, device) : this.#offerOwn(device);
    try {
      const { save, challenge, setup } = offer;
      const startState = save
        ? replay(this.#rules, save.recording).state
        : challenge && this.#rules.start(setup, challenge.seed ?? 0);
      return { ...offer, startState, fault: this.#linkFault };
    } catch (error) {
      return { ...offer, fault: `The saved game can't go on. ${reasonOf(error)}.` };
    }
  }

  /** A new run. It is today's, also after an earlier day's save. */
  begin(device: Device): { origin: Origin; info: RunInfo } {
    this.#named = undefined;
    const { setup, challenge, repeatsDaily = false } = this.offer(device);
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    const info = { id: randomId(), practice: challenge !== undefined || repeatsDaily, challenge };
    return { origin: { setup, seed: challenge?.seed ?? this.#dailySeed(setup) ?? random }, info };
  }

  #openMode(typed: string): void {
    const mode = [typed, typed.toLowerCase()].find((each) => this.#isSetup({ ...this.#choices, mode: each }));
    if (mode === undefined) throw new Error(`This game has no mode “${typed}”`);
    this.#choices = { ...this.#choices, mode };
  }

  /** A link to today's daily opens the daily itself until the ranked try is over, since it would be a rehearsal. */
  #openChallenge({ setup, seed, score, board }: Challenge, device: Device): void {
    this.#challenge = { setup: this.#read(setup), seed, score, board };
    if (dayOf(setup) !== today() || seed !== this.#dailySeed(this.#read(setup))) return;
    this.#openMode(modeOf(setup) ?? "");
    const { repeatsDaily, save } = this.#offerOwn(device);
    if (!repeatsDaily || save?.practice === false) this.#challenge = undefined;
  }

  #openSave(name: string): void {
    // Older links name a slot. There was one for each mode then, and one for all games from links.
    const save = this.#saves().find(({ id, slot, challenge, recording }) =>
      [id, ...(challenge ? ["challenge"] : [slot, modeOf(recording.setup)])].includes(name),
    );
    if (!save) throw new Error("Its game has ended, or is saved on another device");
    this.#named = save.id;
    this.#challenge = save.challenge;
    if (!save.challenge)
      this.#choices = { ...this.#choices, ...parse(choicesSchema, save.recording.setup, "setup") };
  }

  #offerOwn(device: Device): Offer<Setup, State> {
    const saves = this.#saves().filter(({ challenge }) => !challenge);
    const named = saves.find(({ id }) => id === this.#named);
    const setup = this.#read(named?.recording.setup ?? { ...this.#choices, device, day: today() });
    const isInSlot = ({ recording }: Save): boolean =>
      this.#isSetup(recording.setup) && this.#slotOf?.(this.#read(recording.setup)) === this.#slotOf?.(setup);
    const seed = this.#dailySeed(setup);
    const board = seed === undefined ? undefined : this.#rules.status(this.#rules.start(setup, seed)).board;
    const first = board && firstAttemptAt(this.#rules.id, board);
    const save = named ?? saves.find(isInSlot);
    // A backup may have brought word of an earlier try.
    const isLaterTry = Boolean(first) && first !== save?.id;
    return {
      setup,
      save: save && { ...save, practice: save.practice || isLaterTry },
      repeatsDaily: Boolean(first),
    };
  }

  #offerChallenge(challenge: Challenge, device: Device): Offer<Setup, State> {
    const theirs = this.#read(challenge.setup);
    const setup = this.#read({ ...theirs, device });
    const save = this.#saves().find(
      ({ challenge: linked, recording }) =>
        linked &&
        JSON.stringify(recording.setup) === JSON.stringify(setup) &&
        recording.seed === (challenge.seed ?? recording.seed),
    );
    if (challenge.score === undefined || !v.is(deviceSchema, theirs) || theirs.device === device)
      return { setup, challenge, save };
    return { setup, challenge: { setup, seed: challenge.seed }, otherDevice: theirs.device, save };
  }

  #saves(): Save[] {
    return this.#slotOf ? allSaves().filter(({ recording }) => recording.game === this.#rules.id) : [];
  }

  #dailySeed(setup: Setup): number | undefined {
    const day = dayOf(setup);
    return day === undefined ? undefined : dailySeed(this.#rules.id, day);
  }

  #isSetup(setup: unknown): boolean {
    return v.is(this.#rules.setup, setup);
  }

  #read(setup: unknown): Setup {
    return parse(this.#rules.setup, setup, "setup");
  }
}
