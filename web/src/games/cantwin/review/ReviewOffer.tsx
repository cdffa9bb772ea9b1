// The way to a review. It takes the server a moment, so it is fetched, with its screen, only for whoever asks.
import { later } from "../../../app/pages";
import { Store, useStore } from "../../../app/store";
import { Button } from "../../../ui/Button";
import { NotFetched } from "../../common/NotFetched";
import type { ScreenProps } from "../../common/screen";
import type { CantWinView } from "../schema";
import { text } from "../text";

const LaterReview = later(({ Review }) => Review, NotFetched);

/** The game whose review is open. A replay takes a new screen at each jump, so this can't be the screen's state. */
const reviewed = new Store<string | Blob | undefined>(undefined);

export function ReviewOffer(props: ScreenProps<CantWinView>) {
  const game = props.record ?? props.gameId;
  const open = useStore(reviewed);
  if (!game) return null;
  return game === open ? (
    <LaterReview {...props} />
  ) : (
    <Button onClick={() => reviewed.set(game)}>
      {text().review}
    </Button>
  );
}
