import type { Person, Room, State } from "../link/protocol";
import type { Session, Snapshot } from "../link/session";

/** What each part of a room's page is given. */
export interface RoomProps {
  session: Session;
  snapshot: Snapshot;
  state: State;
}

export const meIn = ({ room, you }: State) => room.people.find((person) => person.id === you);
export const hostOf = (room: Room) => room.people.find((person) => person.id === room.host);
export const isHost = ({ room, you }: State) => you !== 0 && room.host === you;

/** Those who would be dealt into the next game. */
export const nextPlayers = (people: Person[]) => people.filter((person) => !person.observer && !person.gone);
