import { dailySeed, dayOf, parse, type Recording, type Rules, replay } from "@carom/engine";
import { reasonOf } from "../document.ts";
import { today } from "../format.ts";
import type { Device, Game } from "../game.ts";
import { Preference } from "../preference.ts";
import { type Challenge, readChallenge } from "./challenge.ts";
import { type Save, saveIn } from "./saves.ts";
import type { Origin } from "./take.ts";

/** What the menu offers. */
export interface Offer<Setup> {
  setup: Setup;
  /** From the page's address. It stands in for the player's own setup. */
  challenge?: Challenge;
  /** The unfinished run that Play goes on with. */
  save?: Save;
  /** Why the address's challenge or the save can't be played. */
  fault?: string;
}

/** Where a challenge is saved, so that it pushes out no game of the player's own. */
const CHALLENGE_SLOT = "challenge";

/** Decides what is played next: the last setup or the address's, with which seed, and from which save. */
export class Programme<Setup, State, Command, Event> {
  readonly #rules: Rules<Setup, State, Command, Event>;
  readonly #slotOf: ((setup: Setup) => string) | undefined;
  readonly #lastSetup: Preference<Setup>;
  /** The choices as made, with those that the present mode has no use for. */
  #choices: Setup;
  #challenge: Challenge | undefined;
  #fault: string | undefined;

  /** `path` is the address after the game's name: `mode/<mode>`, `with/<challenge>` or `saved/<slot>`. */
  constructor(
    game: Pick<Game<Setup, State, Command, Event, object>, "rules" | "defaultSetup" | "saveSlot">,
    [page, data = ""]: string[],
  ) {
    const { rules } = game;
    this.#rules = rules;
    this.#slotOf = game.saveSlot;
    this.#lastSetup = new Preference(`${rules.id}:setup`, rules.setup, this.#read(game.defaultSetup));
    this.#choices = this.#lastSetup.get();
    try {
      if (page === "mode") this.choose({ mode: data });
      const saved = page === "saved" ? saveIn(rules.id, data).get() : null;
      if (saved && data !== CHALLENGE_SLOT) this.choose(this.#read(saved.recording.setup));
      else if (saved) this.#challenge = { setup: saved.recording.setup, seed: saved.recording.seed };
      if (page === "with") {
        const challenge = readChallenge(data);
        this.#challenge = { ...challenge, setup: this.#read(challenge.setup) };
      }
    } catch (error) {
      this.#fault = `That link can't be opened. ${reasonOf(error)}.`;
    }
  }

  choose(changes: Partial<Setup> | { mode: string }): void {
    const choices = { ...this.#choices, ...changes };
    this.#lastSetup.set(this.#read(choices));
    this.#choices = choices;
    this.#fault = undefined;
  }

  offer(device: Device): Offer<Setup> {
    const challenge = this.#challenge;
    const setup = this.#read(
      challenge ? { ...this.#read(challenge.setup), device } : { ...this.#choices, device, day: today() },
    );
    const save = this.#slot(setup)?.get();
    const offer = { setup, challenge, fault: this.#fault };
    if (!save || (challenge && !this.#isOf(save.recording, setup))) return offer;
    try {
      replay(this.#rules, save.recording);
      return { ...offer, save };
    } catch (error) {
      return { ...offer, fault: `The saved game can't go on. ${reasonOf(error)}.` };
    }
  }

  /** A new run of an offer, which takes the place of its save. */
  begin({ setup, challenge }: Offer<Setup>): { origin: Origin; practice: boolean } {
    const day = dayOf(setup);
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    this.#slot(setup)?.set(null);
    const seed = challenge?.seed ?? (day ? dailySeed(this.#rules.id, day) : random);
    return { origin: { setup, seed }, practice: challenge !== undefined };
  }

  /** Saves a run, or with null forgets it. False if the storage refuses. */
  keep(setup: Setup, save: Save | null): boolean {
    const slot = this.#slot(setup);
    slot?.set(save);
    return slot?.kept ?? true;
  }

  /** The save of a setup, if another tab has written it since a time. */
  savedSince(setup: Setup, time: number): Save | undefined {
    const save = this.#slot(setup)?.get();
    return save && save.savedAt > time ? save : undefined;
  }

  #isOf({ setup, seed }: Recording, wanted: Setup): boolean {
    return JSON.stringify(setup) === JSON.stringify(wanted) && seed === (this.#challenge?.seed ?? seed);
  }

  #slot(setup: Setup): Preference<Save | null> | undefined {
    return this.#slotOf && saveIn(this.#rules.id, this.#challenge ? CHALLENGE_SLOT : this.#slotOf(setup));
  }

  #read(setup: unknown): Setup {
    return parse(this.#rules.setup, setup, "setup");
  }
}
