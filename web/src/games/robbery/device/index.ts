export { Middle } from "./Middle";
export { Own } from "./Own";
