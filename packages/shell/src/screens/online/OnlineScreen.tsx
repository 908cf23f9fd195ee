import { type ReactNode, useState } from "react";
import type { GameScreen, GameScreenProps } from "../../manifest.ts";
import { currentRoute } from "../../navigation.ts";
import { codeInLink } from "../../runtime/online/room-code.ts";
import type { RoomGame } from "../../runtime/online/room-screen-state.ts";
import { Lobby } from "./Lobby.tsx";
import { RoomScreen } from "./RoomScreen.tsx";

/** A game's lobby or one of its rooms, whichever the address names when it is mounted. */
export function createOnlineScreen<Setup, State, Command, Event, Hud extends object>(
  game: RoomGame<Setup, State, Command, Event, Hud>,
): GameScreen {
  return function OnlineScreen({ manifest }: GameScreenProps): ReactNode {
    const [route] = useState(currentRoute);
    if (route.name !== "room" || route.code === undefined) return <Lobby {...{ game, manifest }} />;
    return <RoomScreen {...{ game, manifest }} code={codeInLink(route.code)} />;
  };
}
