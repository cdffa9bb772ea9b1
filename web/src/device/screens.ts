// How a game's screens plug into a shared device. A game that is played in turns needs none of its own.
import type { ComponentChildren } from "preact";
import type { ScreenProps } from "../games/common/screen";
import type { Device, View } from "../link/protocol";

export interface SharedProps<GameView extends View = View> extends ScreenProps<GameView> {
  device: Device;
  /** The seats of the people who are still in the game. */
  people: number[];
  /** Of several seats, the lot picks one. False if refused, and the table has then been told why. */
  moveFor: (seats: number[], move: string) => Promise<boolean>;
  /** Brings up that seat's cover. */
  pass: (seat: number) => Promise<boolean>;
  /** Everybody has seen the table. */
  goOn: () => Promise<boolean>;
}

/** For a game with an open floor. */
export interface SharedScreens<GameView extends View = View> {
  /** While the device lies in the middle, with a spectator's view. */
  Middle(props: SharedProps<GameView>): ComponentChildren;
  /** Behind a lifted cover. */
  Own(props: SharedProps<GameView>): ComponentChildren;
}
