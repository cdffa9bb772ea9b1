// All the Spanish that a player needs, which is fetched as one file. Each game has a file like it.
export * as app from "../app/text/es";
export * as chat from "../chat/text/es";
export * as games from "../games/text/es";
export * as home from "../home/text/es";
export * as invite from "../invite/text/es";
export * as refusals from "../refusals/es";
export * as room from "../room/text/es";
export * as rules from "../rules/text/es";
export * as seat from "../seat/text/es";
export * as setup from "../setup/text/es";
