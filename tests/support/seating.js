// Tables and classes in a known state, for tests of what a server keeps.
export const comeBack = (server, code, players) => Promise.all(players.map((player) => server.join(code, player)));
export const playOut = (players) => Promise.all(players.map((player) => player.playOut()));
export const viewsOf = (players) => players.map(({ state }) => [state.seat, state.view]);

/** Waits until every player has heard of all that has happened. */
export const catchUp = (players) => Promise.all(players.map((player) => player.ask({ type: "nonsense" })));

/** Five players, every discard made. */
export async function tableAtFirstPick(server) {
  const table = await server.table({ people: 5 });
  for (const player of table.players)
    if (player.state.view.legal[0]?.startsWith("discard"))
      await player.must({ type: "move", move: player.state.view.legal[0] });
  await catchUp(table.players);
  return table;
}

/** The id of a game that has been played to its end. */
export async function finishedGame(server) {
  const { players } = await server.table({ people: 1, bots: ["easy", "easy"] });
  return (await players[0].playOut()).room.games[0];
}

/** As { code, teacher, student }. */
export async function classWith(server, name, setup) {
  const { code, teacher } = await server.openClass(["standard"], setup);
  return { code, teacher, student: await server.join(code, name) };
}
