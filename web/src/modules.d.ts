declare module "*.css";

/** The file's markup. */
declare module "*.svg" {
  const markup: string;
  export default markup;
}
