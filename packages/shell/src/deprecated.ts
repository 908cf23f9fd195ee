// Released names that have moved, been renamed or been replaced. Nothing in the repository uses them.
import { errorMessageOf, type Games, importBackup } from "@carom/storage";
import { formatCount, useAsync } from "@carom/ui";
import { useSyncExternalStore } from "react";
import { m } from "#messages";
import { currentPath, onNavigation } from "./navigation.ts";
import { hrefOf } from "./routes.ts";

export {
  /** @deprecated Use `callServer` from @carom/storage. */
  callServer,
  /** @deprecated Use `download` from @carom/storage. */
  download,
  /** @deprecated Use `errorMessageOf` from @carom/storage. */
  errorMessageOf as reasonOf,
  /** @deprecated Use `GameData` from @carom/storage. */
  type GameData as Belongings,
  /** @deprecated Use `identity` from @carom/storage. */
  identity,
  /** @deprecated Use `listSaves` from @carom/storage. */
  listSaves as allSaves,
  /** @deprecated Use `MAX_BACKUP_MB` from @carom/storage. */
  MAX_BACKUP_MB,
  /** @deprecated Use `MAX_LINK_LENGTH` from @carom/storage. */
  MAX_LINK_LENGTH,
  /** @deprecated Use `Observable` from @carom/storage. */
  Observable,
  /** @deprecated Use `Preference` from @carom/storage. */
  Preference,
  /** @deprecated Use `packLink` from @carom/storage. */
  packLink,
  /** @deprecated Use `randomId` from @carom/storage. */
  randomId,
  /** @deprecated Use `readDocument` from @carom/storage. */
  readDocument,
  /** @deprecated Use `readFile` from @carom/storage. */
  readFile,
  /** @deprecated Use `runStore` from @carom/storage. */
  runStore,
  /** @deprecated Use `setIdentity` from @carom/storage. */
  setIdentity,
  /** @deprecated Use `toCsv` from @carom/storage. */
  toCsv as csvOf,
  /** @deprecated Use `today` from @carom/storage. */
  today,
  /** @deprecated Use `unpackLink` from @carom/storage. */
  unpackLink,
  /** @deprecated Use `writeBackup` from @carom/storage. */
  writeBackup,
} from "@carom/storage";
export {
  /** @deprecated Use `Button` from @carom/ui. */
  Button,
  /** @deprecated Use `ButtonLink` from @carom/ui. */
  ButtonLink,
  /** @deprecated Use `ButtonRow` from @carom/ui. */
  ButtonRow,
  /** @deprecated Use `Counter` from @carom/ui. */
  Counter,
  /** @deprecated Use `canvasFont` from @carom/ui. */
  canvasFont,
  /** @deprecated Use `Disclosure` from @carom/ui. */
  Disclosure as Fold,
  /** @deprecated Use `ErrorPage` from @carom/ui. */
  ErrorPage as Message,
  /** @deprecated Use `ErrorText` from @carom/ui. */
  ErrorText as Fault,
  /** @deprecated Use `FileButton` from @carom/ui. */
  FileButton,
  /** @deprecated Use `formatCount` from @carom/ui. */
  formatCount,
  /** @deprecated Use `formatSeconds` from @carom/ui. */
  formatSeconds,
  /** @deprecated Use `Heading` from @carom/ui. */
  Heading,
  /** @deprecated Use `Hint` from @carom/ui. */
  Hint,
  /** @deprecated Use `keepFocus` from @carom/ui. */
  keepFocus,
  /** @deprecated Use `lazyComponent` from @carom/ui. */
  lazyComponent as later,
  /** @deprecated Use `NumberField` from @carom/ui. */
  NumberField,
  /** @deprecated Use `PALETTE` from @carom/ui. */
  PALETTE,
  /** @deprecated Use `RadioGroup` from @carom/ui. */
  RadioGroup as Choice,
  /** @deprecated Use `Select` from @carom/ui. */
  Select,
  /** @deprecated Use `ShareLink` from @carom/ui. */
  ShareLink,
  /** @deprecated Use `Sparkline` from @carom/ui. */
  Sparkline,
  /** @deprecated Use `Stat` from @carom/ui. */
  type Stat as Figure,
  /** @deprecated Use `StatList` from @carom/ui. */
  StatList as Figures,
  /** @deprecated Use `scrollIntoView` from @carom/ui. */
  scrollIntoView as reveal,
  /** @deprecated Use `TextField` from @carom/ui. */
  TextField,
  /** @deprecated Use `Toggle` from @carom/ui. */
  Toggle,
  /** @deprecated Use `useAttachedElement` from @carom/ui. */
  useAttachedElement as useHost,
  /** @deprecated Use `useObservable` from @carom/ui. */
  useObservable as useObserved,
} from "@carom/ui";
export {
  /** @deprecated Use `mountGame`. */
  mountGame as playAlone,
} from "./mount.tsx";
export {
  /** @deprecated Use `COUNTDOWN_SOUND`. */
  COUNTDOWN_SOUND as COUNT,
  /** @deprecated Use `createSoundPlayer`. */
  createSoundPlayer as playerOfSounds,
} from "./runtime/sounds.ts";
export {
  /** @deprecated Use `GameLayout`. */
  GameLayout as Cabinet,
} from "./screens/GameLayout.tsx";
export {
  /** @deprecated Use `ResultSummary`. */
  ResultSummary as Verdict,
} from "./screens/ResultSummary.tsx";
export {
  /** @deprecated Use `useServerState`. */
  useServerState as useServer,
} from "./screens/use-server-state.ts";
export {
  /** @deprecated Use `reducedMotion`. */
  reducedMotion as calm,
} from "./settings/appearance.ts";
export {
  /** @deprecated Use `customKeys`. */
  customKeys as ownKeys,
  /** @deprecated Use `describeKeys`. */
  describeKeys as keyWords,
  /** @deprecated Use `KeyBindings`. */
  type KeyBindings as Keys,
} from "./settings/keys.ts";

/** @deprecated Use `ConsentHint`, which follows the language. */
export const CONSENT: string = /* @__PURE__ */ m.consent({}, { locale: "en" });

/** @deprecated It is English only. Use a message with plural forms. */
export const formatTally = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @deprecated Use `hrefOf` with the route `replay`. */
export const replayAddress = (game: string, source: "run" | "entry", data: string): string =>
  hrefOf({ name: "replay", game, source, data });

/** @deprecated Use `useRoute`. */
export const usePath = (): string[] => useSyncExternalStore(onNavigation, currentPath).split("/").slice(2);

/** @deprecated Use `useAsync` from @carom/ui. */
export function useAnswer<T>(load: () => Promise<T>, revision?: unknown): { value?: T; fault?: string } {
  const { value, error } = useAsync(load, revision);
  return { value, fault: error === undefined ? undefined : errorMessageOf(error) };
}

/** @deprecated Use `ImportReport` from @carom/storage. */
export type Merged = { added: number; clashes: number };

/** @deprecated Use `importBackup` from @carom/storage. */
export async function mergeBackup(text: string, games: Games): Promise<{ added: number; clashes: number }> {
  const { added, diverged, conflicts } = await importBackup(text, games);
  return { added, clashes: diverged + conflicts.length };
}
