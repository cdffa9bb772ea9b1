import "./shared.css";

export { Middle } from "./Middle";
export { Own } from "./Own";
