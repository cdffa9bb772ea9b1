import { text as gamesText } from "../games/text";
import type { ClassState, ClientMessage, Person, Room, State } from "../link/protocol";
import type { Session, Snapshot } from "../link/session";

/** What each part of a room's page is given. */
export interface RoomProps {
  session: Session;
  snapshot: Snapshot;
  state: State;
}

export const meIn = ({ room, you }: State) => room.people.find((person) => person.id === you);
export const hostOf = (room: Room) => room.people.find((person) => person.id === room.host);
export const peopleIn = (truth: State | ClassState) =>
  truth.type === "state" ? truth.room.people : truth.tables.flatMap((table) => table.people);
export const isHost = ({ room, you }: State) => you !== 0 && room.host === you;

/** Tells the game on a table from any other. A class may begin a round twice. */
export const gameKey = ({ table, round, serial }: Room) => `${table} ${serial ?? round}`;

export const playsNext = ({ observer, sits_out }: Person) => !observer && !sits_out;

/** What brings back someone who only watches, or who sits the next game out. */
export const dealIn = ({ observer }: Person): ClientMessage => ({ type: observer ? "observe" : "sit_out", on: false });

/** The room's word for a removed person is English. */
export const shownName = ({ name, removed, seat }: Person) => (removed ? gamesText().seatName(seat) : name);

/** Those who would be dealt into the next game. */
export const nextPlayers = (people: Person[]) => people.filter((person) => playsNext(person) && !person.gone);
