// Strokes on a grid of 24.
const PATHS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4 4L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  more: "M4 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M11 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0M18 12a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  again: "M4 12a8 8 0 1 0 3-6.2L4 8.5M4 4v4.5h4.5",
  settings: "M4 7h8m4 0h4M4 17h4m4 0h8M12 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M8 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  chat: "M4 5h16v11h-9l-4 4v-4H4z",
  book: "M12 7c-2-2-5-2-9-2v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
  tv: "M3 5h18v12H3zM8 21h8",
  phone: "M7 3h10v18H7zM11 18h2",
  people: "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20c0-7 12-7 12 0M16 5a3 3 0 0 1 0 6m2 4c2 1 3 3 3 5",
  bot: "M5 8h14v11H5zM12 4v4M9.5 12v2M14.5 12v2M2 12v3M22 12v3",
  crown: "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3 2",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M10 12a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  cards: "M9 3h11v15H9zM5 7v14h11",
  school: "M2 9l10-5 10 5-10 5zM6 11v6c4 3 8 3 12 0v-6",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  heart: "M12 20C-3 11 6 0 12 8c6-8 15 3 0 12z",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
