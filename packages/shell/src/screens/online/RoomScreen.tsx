import { confirm, useObservable } from "@carom/ui";
import { type ReactNode, useCallback, useState } from "react";
import { m } from "#messages";
import type { Manifest } from "../../manifest.ts";
import { type LeaveGuard, navigate } from "../../navigation.ts";
import { hrefOf, type Route } from "../../routes.ts";
import { RoomController } from "../../runtime/online/room-controller.ts";
import {
  isInRoom,
  isPlaying,
  type RoomGame,
  type RoomScreenState,
} from "../../runtime/online/room-screen-state.ts";
import type { Phase } from "../../runtime/screen-state.ts";
import { GameLayout } from "../GameLayout.tsx";
import layout from "../game-layout.module.css";
import { ToolSheet } from "../Sheet.tsx";
import { EmoteLog, EmoteMenu } from "./Emotes.tsx";
import { ClosedSheet, PasswordSheet } from "./EntrySheets.tsx";
import { MatchHud } from "./MatchHud.tsx";
import { JoiningNotice, MatchNotice } from "./MatchNotice.tsx";
import { MatchPanel } from "./MatchPanel.tsx";
import { RemoveGuests } from "./RemoveGuests.tsx";
import { RoomSheet } from "./RoomSheet.tsx";
import type { RoomProps } from "./room-props.ts";
import { useEscape } from "./use-escape.ts";

function phaseOf({
  view,
  shown,
  endedMatchId,
  countdownSeconds,
}: RoomScreenState<unknown, unknown, unknown>): Phase {
  const match = view.room?.match;
  if (view.connection === "joining") return "waiting";
  if (shown === undefined) return "menu";
  if (shown === "warm-up" || !match) return "waiting";
  if (match.result || endedMatchId === match.id) return "over";
  if (view.connection === "reconnecting" || match.phase === "paused") return "paused";
  return countdownSeconds > 0 ? "countdown" : "playing";
}

interface RoomScreenProps<Setup, State, Command, Event, Hud extends object> {
  game: RoomGame<Setup, State, Command, Event, Hud>;
  manifest: Manifest;
  code: string;
}

/** A room: the wait for players, one match after another, and their results. */
export function RoomScreen<Setup, State, Command, Event, Hud extends object>({
  game,
  manifest,
  code,
}: RoomScreenProps<Setup, State, Command, Event, Hud>): ReactNode {
  const [controller] = useState(() => new RoomController(game, manifest, code));
  const screen = useObservable(controller.screen);
  const [isEmoteMenuOpen, setEmoteMenuOpen] = useState(false);
  const { connection } = controller;
  const { view, notice, endedMatchId, followsMatch = false } = screen;
  const lobby: Route = { name: "lobby", game: manifest.id };
  const phase = phaseOf(screen);
  const room = isInRoom(view) ? view.room : undefined;
  const props: RoomProps<Setup, State, Command, Event, Hud> | undefined = room && {
    game,
    manifest,
    screen,
    room,
    connection,
  };

  const confirmForfeit = useCallback<LeaveGuard>(
    async (signal) => {
      controller.disengage();
      const text = game.online.kind === "race" ? m.forfeit_race_text() : m.forfeit_text();
      const question = { title: m.forfeit_title(), text, confirm: m.leave(), cancel: m.forfeit_cancel() };
      const leaves = await confirm(question, signal);
      if (!leaves) controller.engage();
      return leaves;
    },
    [controller, game],
  );
  useEscape(() => {
    if (isEmoteMenuOpen) setEmoteMenuOpen(false);
    // In a match the leave guard asks.
    else if (!room || isPlaying(view)) navigate(lobby);
    else {
      const question = { title: m.leave_room_title(), text: m.leave_room_text(), confirm: m.leave() };
      void confirm({ ...question, cancel: m.leave_room_cancel() }).then(
        (leaves) => leaves && navigate(lobby),
      );
    }
  });
  // Rethrown, so that the page's error boundary also shows a crash in the frame loop.
  if (screen.crash) throw screen.crash.error;

  const hasEnded = endedMatchId !== undefined && endedMatchId === room?.match?.id;
  const isMatchInView = !hasEnded && followsMatch;
  return (
    <GameLayout
      {...{ manifest, phase, notice }}
      title={screen.call}
      count={screen.countdownSeconds}
      attach={controller.attach}
      home={hrefOf(lobby)}
      homeLabel={m.room_leave()}
      confirmLeave={isPlaying(view) ? confirmForfeit : undefined}
      hud={props && <MatchHud {...props} />}
      action={
        room && (
          <EmoteMenu
            isOpen={isEmoteMenuOpen}
            setOpen={setEmoteMenuOpen}
            onEmote={(emote) => connection.request({ type: "emote", emote })}
          >
            {isMatchInView && view.id === room.hostId && (
              <RemoveGuests room={room} request={connection.request} />
            )}
          </EmoteMenu>
        )
      }
      overlay={
        room ? (
          <>
            {isMatchInView && <MatchNotice screen={screen} onContinue={controller.engage} />}
            <EmoteLog emotes={screen.emotes} members={room.members} />
          </>
        ) : (
          view.connection === "joining" && <JoiningNotice />
        )
      }
    >
      {view.connection === "locked" && (
        <PasswordSheet failure={view.failure} onTry={connection.tryPassword} />
      )}
      {view.connection === "closed" && (
        <ClosedSheet {...{ manifest, screen, code }} onRejoin={connection.rejoin} />
      )}
      {props && !isMatchInView && <RoomSheet {...props} hasResult={hasEnded} />}
      {props && isMatchInView && <MatchPanel {...props} />}
      {isMatchInView && isPlaying(view) && screen.tools && <ToolSheet>{screen.tools}</ToolSheet>}
      {isMatchInView && isPlaying(view) && screen.footer && (
        <div className={layout.footer} inert={phase !== "playing"}>
          {screen.footer}
        </div>
      )}
    </GameLayout>
  );
}
