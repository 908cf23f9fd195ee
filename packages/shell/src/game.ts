import type { PlayOptions, Sound, SoundFile } from "@carom/audio";
import type { Bot, Recording, Rules } from "@carom/engine";
import type { Online, Prediction } from "@carom/netplay";
import type { Stat } from "@carom/ui";
import type { ComponentType, ReactNode } from "react";
import type { CoverArt } from "./manifest.ts";

/** What the player last pointed with. The shell offers it to the rules as the setup's `device`. */
export type Device = "mouse" | "touch";

/** The services that the shell gives a game's view, for the length of one run. */
export interface Stage<Setup, State, Command, Event = unknown> {
  /** Where its canvas goes. It outlasts the run. While it has the attribute `data-fill-window`, it covers the whole window. */
  readonly host: HTMLElement;
  /** Aborted when the run is left. Whatever the view starts must end with it. */
  readonly signal: AbortSignal;
  readonly setup: Setup;
  /** Read-only. It changes in place. */
  readonly state: State;
  /** Milliseconds played. */
  readonly now: number;
  /** Whether this is a recording being shown, which takes no commands. */
  readonly replaying: boolean;
  /** Whether the run is unranked whatever its rules say: it came in a link, had a move undone, or repeats a daily. */
  readonly practice?: boolean;
  /** The seat from whose side the game is shown, and which `send` plays. Absent unless the run is or was online. */
  readonly seat?: number;
  /** The `type` of each command that this run refuses, so that its control can be left out. */
  readonly barred?: readonly string[];
  /** Given to a player of a real-time match online, whose `state` is then a prediction. */
  readonly prediction?: Prediction<State, Command, Event>;
  /** Whether commands are being taken. */
  readonly active: boolean;
  /** Whether the clock runs. A toy is also active while it doesn't. */
  readonly running: boolean;
  /** Whether a bot is choosing its move. */
  readonly thinking?: boolean;
  /** In a game of turns with a clock, the command that a replay or a rival online is about to play. `progress` goes from 0 to 1. */
  readonly upcoming?: { command: Command; progress: number };
  /** Applies a command, at the time of its event if that is given. False if it was refused. */
  send(command: Command, options?: { seat?: number; timeStamp?: number }): boolean;
  /** Plays tones, or a file from `loadSound`, at the player's volume. */
  play(sound: Sound | SoundFile, options?: PlayOptions): void;
  /** Shows the player a message for a few seconds. */
  tell(message: string): void;
  pause(): void;
  resume(): void;
  /** Starts a new run with the same setup, and asks first if the open one would be a loss. */
  restart(): void;
}

/** The timing of one frame. */
export interface Frame {
  elapsedMs: number;
  /** How far to draw from the step before last to the last, from 0 to 1. */
  blend: number;
}

/** A game's drawing, controls and sounds. It reads state and sends commands. */
export interface View<Event> {
  /** Reads held keys and gamepads, before the frame's steps. */
  control?(elapsedMs: number): void;
  /** Plays the effects and sounds for an event from the rules. */
  react?(event: Event): void;
  draw(frame: Frame): void;
  /** Acquires what play needs, such as the pointer lock. Play waits for it, and stays paused if it resolves to false. */
  engage?: () => Promise<boolean>;
  /** Releases that again, on a pause or at the end. */
  disengage?: () => void;
  /** A panel beside the playfield during play. */
  tools?: ReactNode;
  /** A row of buttons under it. */
  footer?: ReactNode;
}

/** What the results say about a run. The shell adds the best and the rank. */
export interface Summary {
  caption: string;
  headline: string;
  figures: Stat[];
  /** Stars or the like, straight under the headline. After a missed goal, what was needed. */
  award?: ReactNode;
  /** The stars that the run has earned, out of three, for a shared result. */
  stars?: number;
  /** For a shared result. Unless it is given, the shell takes the game's `picture` of the last state, or else a cover. */
  picture?: CoverArt;
  /** More about the run, under the figures. */
  details?: ReactNode;
  /** In place of `details`, for details that need the whole run and not only its last state. They are shown online too. */
  detailsOf?: (recording: Recording) => ReactNode;
  /** What to play next, which becomes the main button: a page such as the next level's, or changes to the setup. */
  next?: { label: string } & ({ href: string } | { changes: object });
  /** The label of a link to the replay, if that has more to offer than watching. */
  replayLabel?: string;
}

/** A moment that is marked on a replay's slider. */
export interface ReplayMark {
  /** Where the mark is. Choosing it goes to `fromMs` and plays on if that is given, and else pauses here. */
  ms: number;
  fromMs?: number;
  label: string;
  colour: string;
  /** Shown while it is chosen. */
  details?: ReactNode;
}

/** The props of a game's `SetupForm`. */
export interface SetupFormProps<Setup> {
  setup: Setup;
  change: (changes: Partial<Setup>) => void;
}

/** Ties a game's rules, view and bits of React together. */
export interface Game<Setup, State, Command, Event, Hud extends object> {
  rules: Rules<Setup, State, Command, Event>;
  /** The setup until the player picks another. */
  defaultSetup: { mode: string };
  /** The only setup that this screen plays, as on a level's own page. The player's choices and the address are left alone. */
  fixedSetup?: { mode: string };
  /** The page's title and the menu's heading, if they are not the game's, as on a level's own page. */
  title?: string;
  /** Fields of the setup that describe the player's own equipment. A game from a link gives them their defaults. */
  personalFields?: readonly string[];
  view(stage: Stage<Setup, State, Command, Event>): View<Event>;
  /** The value that the rules export under this name. It gives the game a lobby and rooms. */
  online?: NoInfer<Online<Setup, State, Command, Event>>;
  /** Downloads what only the lobby and rooms need. It takes the place of the game's own fields there. */
  loadOnlineParts?(): Promise<Partial<Game<Setup, State, Command, Event, Hud>>>;
  /** The computer players of a run. `signal` is aborted when the run is left. */
  bots?(setup: Setup, seed: number, signal: AbortSignal): Bot<State, Command>[];

  /** A countdown before the rules' clock starts. */
  leadInMs?: number;
  /** The countdown after a pause, in a game with a `clock`. It is 2 s unless given. A game of turns needs none. */
  resumeCountdownMs?: number;
  /** How long the end stays in view before the results, if it takes longer than a moment. */
  endingMs?: number;
  /** What is left of a countdown that the rules keep themselves. */
  countdownMs?(state: State): number;

  /** The few plain values that React shows during play. It renders again only when one of them changes. `thinking` is as in `Stage`. */
  hud(state: State, thinking?: boolean): Hud;
  /** The middle of the top bar. */
  Hud: ComponentType<{ hud: Hud; practice?: boolean; seat?: number }>;
  /** A line on how to play. `overForm` says that the `SetupForm` is shown under it. */
  howTo(setup: Setup, device: Device, overForm?: boolean): string;
  /** Why a setup can't be played with this device, if it can't. The menu then says so, and starts no run. */
  whyUnplayable?(setup: Setup, device: Device): string | undefined;
  /** Choices on the menu. */
  SetupForm?: ComponentType<SetupFormProps<Setup>>;
  /** A picture of a state. The menu shows it in place of the cover, for a saved game, a `fixedSetup` or a game from a link. */
  picture?(state: State): CoverArt;
  /** The menu's picture of a setup, if that looks different from the manifest's cover. */
  coverOf?(setup: Setup): CoverArt;
  /** Links from the menu to the game's other pages. */
  menuLinks?: ReactNode;
  /** Preferences that don't bear on the rules, shown on the menu and in a pause. */
  Settings?: ComponentType<{ device: Device }>;

  /** The line on how to play in a room, if `howTo` would be untrue there. */
  howToOnline?(setup: Setup, device: Device): string;
  /** The name of a setup that a room's host may choose. Without it, the setup is named by its mode. */
  describeSetup?(setup: Setup): string;
  /** Tells a player online which side is theirs, such as "You are red". */
  describeSeat?(seat: number): string;

  /**
   * What the results show. Only a toy has none. `takeBack` undoes the player's last command, with the bots' replies, and
   * plays on, unranked. Online, only the figures and `detailsOf` are shown, from the side of `seat`, and a forfeit may have ended the match early.
   */
  summary?(state: State, setup: Setup, takeBack: () => void, practice?: boolean, seat?: number): Summary;
  /** Finds the moments to mark in a replay. `title` says what they are. `signal` is aborted when the replay is left, and `timeOfInput` is as in `Playback`. */
  replayMarks?(
    recording: Recording,
    replay: { signal: AbortSignal; timeOfInput: (index: number) => number },
  ): Promise<{ title: string; marks: ReplayMark[] } | undefined>;
  /** Downloads the lazy parts of the summary. The shell calls it once a run is under way. */
  preloadSummary?(): Promise<unknown>;
  /** Figures to keep with each result, for the history's CSV. */
  stats?(state: State): Record<string, number>;
  /** Each seat's score in a match, such as its goals. The history shows an online match with them: "Won 7:3". */
  seatScores?(state: State): number[];
  /** A game that has this is saved as it is played. The Play button continues the saved run whose setup has the same slot. */
  saveSlot?: (setup: Setup) => string;
}

/** A game with no end and no scores, as `defineToy` takes it. */
export interface Toy<Setup, State, Command, Event, Hud extends object>
  extends Pick<
    Game<Setup, State, Command, Event, Hud>,
    "rules" | "defaultSetup" | "view" | "bots" | "hud" | "Hud" | "howTo"
  > {
  /** For a toy that is set up before it runs. Its tools must have a Play button, since none is laid over its playfield. */
  opensPaused?: boolean;
}
