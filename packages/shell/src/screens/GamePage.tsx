import { errorMessageOf } from "@carom/storage";
import { Button, ButtonLink, ErrorPage } from "@carom/ui";
import { Component, type ReactNode } from "react";
import { m } from "#messages";
import type { GameScreen, GameScreenProps, Manifest } from "../manifest.ts";
import { reloadOnce, reloadToUpdate } from "../reload.ts";

interface GamePageProps extends GameScreenProps {
  /** Loads another of the game's screens than its main one. */
  load?: Manifest["load"];
}

interface GamePageState {
  Screen?: GameScreen;
  errorText?: string;
}

/** Loads a game and shows it, and is its error boundary. Give it a `key` to change games. */
export class GamePage extends Component<GamePageProps, GamePageState> {
  override state: GamePageState = {};

  static getDerivedStateFromError(error: unknown): GamePageState {
    return { errorText: errorMessageOf(error) };
  }

  // Not `lazy`: Suspense holds its fallback for 300 ms, however soon the game is there.
  override componentDidMount(): void {
    const { manifest, load = () => manifest.load() } = this.props;
    load().then(
      (game) => this.setState({ Screen: game.default }),
      () => reloadOnce() || this.setState({ errorText: m.game_not_loaded() }),
    );
  }

  override render(): ReactNode {
    const { manifest, home } = this.props;
    const { Screen, errorText } = this.state;
    if (errorText !== undefined) {
      return (
        <ErrorPage
          title={m.crash_title({ title: manifest.title })}
          text={m.crash_text({ reason: errorText })}
        >
          {home !== undefined && <ButtonLink href={home}>{m.back_to_hub()}</ButtonLink>}
          <Button onClick={() => void reloadToUpdate()}>{m.reload()}</Button>
        </ErrorPage>
      );
    }
    if (Screen) return <Screen manifest={manifest} home={home} />;
    return <div aria-busy style={{ position: "fixed", inset: 0, background: manifest.colour }} />;
  }
}
