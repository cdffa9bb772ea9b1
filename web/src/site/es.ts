export * as site from "./text/es";
