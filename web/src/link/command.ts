import { aboutGame } from "../games";
import { explain } from "../refusals";
import { toast } from "../ui/notices";
import type { Answer, Order } from "./requests";
import type { Session } from "./session";

/** Asks the room, and tells the player why if it refuses. */
export async function ask(session: Session, message: Order): Promise<Answer> {
  const answer = await session.ask(message);
  const { truth } = session.snapshot.value;
  const room = truth?.type === "state" ? truth.room : undefined;
  if (answer.refused) toast(explain(answer.refused, room?.people, room && aboutGame(room.game).refusals), "refusal");
  return answer;
}

/** True when it was done. */
export const command = async (session: Session, message: Order) => !(await ask(session, message)).refused;
