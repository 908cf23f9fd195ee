export {
  type LeaveGuard,
  recall,
  remember,
  useAddress,
  useLeaveGuard,
  usePath,
  watchAddress,
} from "./address.ts";
export { useAnswer } from "./answer.ts";
export { MAX_BACKUP_MB, writeBackup } from "./backup/file.ts";
export {
  type Difference,
  type ImportReport,
  importBackup,
  type Merged,
  mergeBackup,
} from "./backup/merge.ts";
export { CONSENT, SendRun, useReceipt } from "./boards/Entering.tsx";
export { identity, isKnownToServer, publishedName, setIdentity } from "./boards/identity.ts";
export { NameForm } from "./boards/NameForm.tsx";
export { forgetReceipt, maySend, sendWaitingRuns } from "./boards/outbox.ts";
export { confirm, type Question } from "./confirm.ts";
export { Button, ButtonLink, ButtonRow, keepFocus } from "./controls/Button.tsx";
export { Choice } from "./controls/Choice.tsx";
export { Counter } from "./controls/Counter.tsx";
export { type Figure, Figures } from "./controls/Figures.tsx";
export { FileButton } from "./controls/FileButton.tsx";
export { Fold } from "./controls/Fold.tsx";
export { NumberField } from "./controls/NumberField.tsx";
export { reveal } from "./controls/reveal.ts";
export { Select } from "./controls/Select.tsx";
export { ShareLink } from "./controls/ShareLink.tsx";
export { Sparkline } from "./controls/Sparkline.tsx";
export { TextField } from "./controls/TextField.tsx";
export { Toggle } from "./controls/Toggle.tsx";
export { csvOf } from "./csv.ts";
export { readDocument, readFile, reasonOf } from "./document.ts";
export { download } from "./download.ts";
export { formatCount, formatSeconds, formatTally, today } from "./format.ts";
export type { Device, Frame, Game, SetupFormProps, Stage, Summary, View } from "./game.ts";
export { boundKeys, type Keys, keyName, keyWords, ownKeys } from "./keys.ts";
export { later } from "./later.tsx";
export { MAX_LINK_LENGTH, packLink, unpackLink } from "./link.ts";
export { calm, theme } from "./looks.ts";
export type { Belongings, GameScreen, Manifest, Mode } from "./manifest.ts";
export { Observable, useObserved } from "./observable.ts";
export { mountPage, playAlone } from "./page.tsx";
export { Preference } from "./preference.ts";
export { randomId } from "./random-id.ts";
export { reloadOnce, reloadToUpdate } from "./reload.ts";
export { openReplayFile, replayAddress } from "./replay/replay.ts";
export { challengeLink } from "./run/challenge.ts";
export { eachFrame } from "./run/frames.ts";
export { runsOf } from "./run/history.ts";
export { exportHistory } from "./run/history-csv.ts";
export { allSaves } from "./run/save-list.ts";
export type { Phase } from "./run/scene.ts";
export { COUNT, playerOfSounds, volume } from "./run/sounds.ts";
export { runStore } from "./run/store.ts";
export { boardName, describeScore, modeName, runName, type Scored, scoreText } from "./score-words.ts";
export { Cabinet } from "./screens/Cabinet.tsx";
export { Cover } from "./screens/Cover.tsx";
export { defineGame } from "./screens/GameFrame.tsx";
export { GamePage } from "./screens/GamePage.tsx";
export { useHost } from "./screens/host.ts";
export { Message } from "./screens/Message.tsx";
export { Fault, Heading, Hint, Sheet } from "./screens/sheets.tsx";
export { Verdict } from "./screens/Verdict.tsx";
export { callServer, useServer } from "./server.ts";
export { canvasFont, PALETTE } from "./theme.ts";
