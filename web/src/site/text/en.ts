const NOT_HERE = "That game is not saved in this browser.";

export const words = {
  runsHere: "This copy runs in your browser, with no server.",
  worksOffline: "Works offline, and can go on your home screen.",
  severalPhones: "Got a room code?",
  downloading: "The games are still loading. This goes on by itself.",
  updated: "A new version is ready. Your games are kept.",

  saved: "Saved games",
  howLong: "How long are they kept?",
  savedWhere:
    "They stay in this browser until you delete them or its data is cleared. Safari does that after a week without a visit, unless you play from the home screen.",
  phases: { lobby: "Not started", playing: "Continue", over: "Finished" },
  showAll: (count: number) => `Show all ${count}`,
  showFewer: "Show fewer",
  delete: "Delete",
  deleteNamed: (game: string) => `Delete ${game}`,
  deleteWhy: "This erases the game, its score and its replays from this browser, and can't be undone.",
  notDeleted: "The browser did not let that be deleted. Try again.",
  blocked: "This browser does not let Divvy store anything, so no game can start. Allow site data for this page, and reload it.",

  otherTab: "Open in another tab",
  otherTabWhy: "This game is saved, and goes on in the tab that opened it last.",
  playHere: "Play here",
  restarted: "The game stopped, perhaps for want of memory. It goes on from its last move.",
  noEngine: "This browser can't run the games",
  report: "Download its report",
  reporting: "Playing the report's games. On a phone that can take a minute or more.",

  needs: {
    phones: "Playing on several phones, with a room code or a link, needs a server.",
    tv: "A TV with phones as hands needs a server.",
    class: "A class with many tables needs a server.",
    pdf: "A PDF of the cards needs a server. Download the CSV, and open it in the deck editor there.",
  },
  server: {
    title: "That needs a server",
    invited: "If you were given a code, open the address on the host's screen, and type it there.",
    without: "With one phone for all, you need none: choose “Share one device” on the home page.",
    getOne: "How to get one",
    how: "Any laptop can be one, for free and with no internet. Get Divvy's source code, and run this in its folder.",
    container: "On a Mac, Windows or Linux, with Docker:",
    linux: "Or on Debian, also on a Raspberry Pi:",
    then: "Then open the address that it prints. The README has the details.",
  },

  /** These take the place of the words that speak of a server. */
  endings: {
    no_such_room: {
      title: "No such game here",
      why: `${NOT_HERE} A game stays on the device where it began, and sharing it by a link needs a server.`,
    },
  },
  refusals: {
    offline: "Divvy has not been downloaded in full. Check the connection, and try again.",
    not_found: "This site has changed since the page was opened. Reload it: your games are kept.",
    no_engine:
      "The games need WebAssembly with SIMD, which this browser lacks or has switched off. Use Chrome 91, Firefox 98 or Safari 16.4, or newer. The rules can still be read here.",
    crashed: "This browser could not finish that, perhaps for want of memory or time. Try again: your games are kept.",
    job_failed: "This browser could not finish the search, perhaps for want of memory. Your deck is unchanged.",
    unreadable: "That file could not be read. Choose it again.",
    no_such_room: NOT_HERE,
    not_saved: "That could not be saved, so nothing changed. This browser's storage is full or blocked: free some space, and try again.",
    damaged_room: "This game can't be opened. If a newer version of Divvy saved it, reload the page.",
    busy: "Divvy is still busy with the last task. Try again in a moment.",
    needs_server: "That needs a server.",
  },
};
