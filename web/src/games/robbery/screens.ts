export { recap } from "./news";
export { Robbery as Screen } from "./Robbery";
