export { challengeLink } from "./challenge-link.ts";
export { defineGame } from "./define-game.tsx";
export * from "./deprecated.ts";
export type { Device, Frame, Game, ReplayMark, SetupFormProps, Stage, Summary, Toy, View } from "./game.ts";
export { useHistoryPosition, useLanguage, useLeaveGuard, useRoute } from "./hooks.ts";
export type { CoverArt, GameScreen, GameScreenProps, Manifest } from "./manifest.ts";
export { mountGame, mountPage } from "./mount.tsx";
export {
  currentRoute,
  type LeaveGuard,
  navigate,
  onNavigation,
  readHistoryState,
  writeHistoryState,
} from "./navigation.ts";
export { reloadOnce, reloadToUpdate } from "./reload.ts";
export { hrefOf, type Route, urlOf } from "./routes.ts";
export { eachFrame } from "./runtime/frame-loop.ts";
export { openReplayFile } from "./runtime/replay-sources.ts";
export type { Phase } from "./runtime/screen-state.ts";
export { COUNTDOWN_SOUND, createSoundPlayer } from "./runtime/sounds.ts";
export { currentStreakOf, dailyRunOf } from "./scores/dailies.ts";
export { exportHistory } from "./scores/history-csv.ts";
export { describeMatch, type MatchText, playerName } from "./scores/match-text.ts";
export { boardName, describeScore, modeName, runName, type Scored, scoreText } from "./scores/score-text.ts";
export { Cover } from "./screens/Cover.tsx";
export { MedalIcon } from "./screens/daily/MedalIcon.tsx";
export { GameLayout } from "./screens/GameLayout.tsx";
export { GamePage } from "./screens/GamePage.tsx";
export { NameForm } from "./screens/leaderboard/NameForm.tsx";
export { ConsentHint, SendRunButton, useSendStatus } from "./screens/leaderboard/SendRun.tsx";
export { PageFrame } from "./screens/PageFrame.tsx";
export { type Playlist, PlaylistScreen } from "./screens/PlaylistScreen.tsx";
export { ResultSummary } from "./screens/ResultSummary.tsx";
export { Sheet } from "./screens/Sheet.tsx";
export { defineToy } from "./screens/ToyScreen.tsx";
export { useServerState } from "./screens/use-server-state.ts";
export { withPages } from "./screens/with-pages.tsx";
export { reducedMotion, theme } from "./settings/appearance.ts";
export {
  boundKeys,
  customKeys,
  describeKeys,
  directionKeys,
  type KeyBindings,
  keyName,
} from "./settings/keys.ts";
export { language } from "./settings/language.ts";
export { volume } from "./settings/sound.ts";
export { useRuns } from "./use-runs.ts";
export { useScrollRestoration } from "./use-scroll-restoration.ts";
export { type WorkerFunction, workerFunction } from "./worker/worker-function.ts";
