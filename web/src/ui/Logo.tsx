import { Art } from "./Art";

/** The emblem, and the name in strokes of our own. */
export const Logo = () => (
  <span class="logo">
    <Art name="logo" />
    <svg viewBox="48 0 111 48" aria-hidden="true" fill="none" stroke="currentColor">
      <path stroke-width="6" d="M57 11v28M85 11v28M95 11l8 27M118 11l8 27M141 11l7.5 15v13" />
      <path stroke-width="2" d="M54 12h10a13 13 0 0 1 0 26H54M105 38l8-27M128 38l8-27M150 25l7-14" />
    </svg>
  </span>
);
