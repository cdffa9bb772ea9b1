/** A coin with a share cut out of it, and the name in strokes of our own. */
export const Logo = () => (
  <svg class="logo" viewBox="0 0 158 48" role="img" aria-label="Divvy">
    <path d="M20 27V8a19 19 0 1 0 19 19z" fill="var(--brass)" />
    <path d="M25 22V3a19 19 0 0 1 19 19z" fill="var(--good)" />
    <g fill="none" stroke="currentColor">
      <path stroke-width="6" d="M57 11v28M85 11v28M95 11l8 27M118 11l8 27M141 11l7.5 15v13" />
      <path stroke-width="2" d="M54 12h10a13 13 0 0 1 0 26H54M105 38l8-27M128 38l8-27M150 25l7-14" />
    </g>
  </svg>
);
