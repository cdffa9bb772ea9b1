import type { Refusal } from "../../app/api";
import { isPassing } from "../../app/fetched";
import { text } from "../text";

/** Why a finished game's steps are not here. */
export const NotFetched = ({ refusal }: { refusal: Refusal | undefined }) =>
  refusal ? (
    <p class="error" role="alert">
      {isPassing(refusal) ? text().fetchingAgain : text().noGameWhy}
    </p>
  ) : null;
