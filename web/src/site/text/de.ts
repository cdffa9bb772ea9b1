import type * as en from "./en";

const NOT_HERE = "Dieses Spiel ist in diesem Browser nicht gespeichert.";

export const words: typeof en.words = {
  runsHere: "Diese Kopie läuft in deinem Browser, ohne Server.",
  worksOffline: "Läuft offline und passt auf deinen Startbildschirm.",
  severalPhones: "Hast du einen Raumcode?",
  downloading: "Die Spiele werden noch geladen. Es geht von selbst weiter.",
  updated: "Eine neue Version ist da. Deine Spiele bleiben erhalten.",

  saved: "Gespeicherte Spiele",
  howLong: "Wie lange bleiben sie?",
  savedWhere:
    "Sie bleiben in diesem Browser, bis du sie löschst oder seine Daten gelöscht werden. Safari tut das nach einer Woche ohne Besuch, außer du spielst vom Startbildschirm aus.",
  phases: { lobby: "Nicht begonnen", playing: "Weiterspielen", over: "Beendet" },
  showAll: (count) => `Alle ${count} zeigen`,
  showFewer: "Weniger zeigen",
  delete: "Löschen",
  deleteNamed: (game) => `${game} löschen`,
  deleteWhy: "Das löscht das Spiel mit Punktestand und Protokollen aus diesem Browser und lässt sich nicht rückgängig machen.",
  notDeleted: "Der Browser hat das Löschen nicht zugelassen. Versuche es noch einmal.",
  blocked:
    "Dieser Browser lässt Divvy nichts speichern, darum kann kein Spiel beginnen. Erlaube Websitedaten für diese Seite und lade sie neu.",

  otherTab: "In einem anderen Tab offen",
  otherTabWhy: "Dieses Spiel ist gespeichert und geht in dem Tab weiter, der es zuletzt geöffnet hat.",
  playHere: "Hier spielen",
  restarted: "Das Spiel ist stehen geblieben, vielleicht fehlt Arbeitsspeicher. Es geht beim letzten Zug weiter.",
  noEngine: "In diesem Browser laufen die Spiele nicht",
  report: "Bericht herunterladen",
  reporting: "Die Partien für den Bericht werden gespielt. Auf einem Handy kann das eine Minute oder länger dauern.",

  needs: {
    phones: "Für ein Spiel auf mehreren Handys, mit Raumcode oder Link, braucht es einen Server.",
    tv: "Für ein Spiel am Fernseher mit Handys braucht es einen Server.",
    class: "Für eine Klasse mit vielen Tischen braucht es einen Server.",
    pdf: "Für ein PDF der Karten braucht es einen Server. Lade die CSV-Datei herunter und öffne sie dort im Deck-Editor.",
  },
  server: {
    title: "Dafür braucht es einen Server",
    invited: "Wenn du einen Code bekommen hast, öffne die Adresse vom Bildschirm des Gastgebers und gib ihn dort ein.",
    without: "Mit einem Handy für alle geht es ohne: Wähle auf der Startseite „An einem Gerät“.",
    getOne: "So kommst du zu einem",
    how: "Jeder Laptop genügt, kostenlos und ohne Internet. Besorge Divvys Quellcode und führe in seinem Ordner dies aus.",
    container: "Auf Mac, Windows oder Linux, mit Docker:",
    linux: "Oder auf Debian, auch auf einem Raspberry Pi:",
    then: "Öffne dann die Adresse, die angezeigt wird. Näheres steht im README.",
  },

  endings: {
    no_such_room: {
      title: "Dieses Spiel gibt es hier nicht",
      why: `${NOT_HERE} Ein Spiel bleibt auf dem Gerät, auf dem es begann, und zum Teilen per Link braucht es einen Server.`,
    },
  },
  refusals: {
    offline: "Divvy ist noch nicht ganz heruntergeladen. Prüfe die Verbindung und versuche es noch einmal.",
    not_found: "Diese Website hat sich geändert, seit die Seite geöffnet wurde. Lade sie neu: Deine Spiele bleiben erhalten.",
    no_engine:
      "Die Spiele brauchen WebAssembly mit SIMD, das in diesem Browser fehlt oder abgeschaltet ist. Nimm mindestens Chrome 91, Firefox 98 oder Safari 16.4. Die Regeln kannst du hier trotzdem lesen.",
    crashed: "Dieser Browser konnte das nicht beenden, vielleicht fehlten Arbeitsspeicher oder Zeit. Versuche es noch einmal: Deine Spiele bleiben erhalten.",
    job_failed: "Dieser Browser konnte die Suche nicht beenden, vielleicht fehlt Arbeitsspeicher. Dein Deck ist unverändert.",
    unreadable: "Diese Datei ließ sich nicht lesen. Wähle sie noch einmal.",
    no_such_room: NOT_HERE,
    not_saved:
      "Das ließ sich nicht speichern, darum hat sich nichts geändert. Der Speicher dieses Browsers ist voll oder gesperrt: Schaffe Platz und versuche es noch einmal.",
    damaged_room: "Dieses Spiel lässt sich nicht öffnen. Falls eine neuere Version von Divvy es gespeichert hat, lade die Seite neu.",
    busy: "Divvy ist noch mit der letzten Aufgabe beschäftigt. Versuche es gleich noch einmal.",
    needs_server: "Dafür braucht es einen Server.",
  },
};
