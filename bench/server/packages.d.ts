// The little that is used of the peer's packages, so that checking types need not install them.

declare module "boardgame.io/core" {
  export const INVALID_MOVE: string;
  export const ActivePlayers: { ALL: unknown };
}

declare module "boardgame.io/server" {
  export function Server(config: { games: object[]; origins: string[] }): {
    run(config: { port: object }): Promise<{ appServer: import("node:http").Server }>;
  };
}

declare module "socket.io-client" {
  export function io(url: string, options: object): import("node:events").EventEmitter & { close(): void };
}
