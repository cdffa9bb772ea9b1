// All the German that a player needs, which is fetched as one file. Each game has a file like it.
export * as app from "../app/text/de";
export * as chat from "../chat/text/de";
export * as games from "../games/text/de";
export * as home from "../home/text/de";
export * as invite from "../invite/text/de";
export * as refusals from "../refusals/de";
export * as room from "../room/text/de";
export * as rules from "../rules/text/de";
export * as seat from "../seat/text/de";
export * as setup from "../setup/text/de";
