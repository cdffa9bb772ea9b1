import type * as en from "./en";

export const words: typeof en.words = {
  question: "Adresse dieses Rechners im WLAN",
  why: "Handys brauchen sie zum Beitreten. Divvy läuft in einem Container und sieht sie von dort nicht.",
  example: "etwa 192.168.1.20",
  use: "QR-Code zeigen",
  change: "Klappt es nicht? Adresse ändern",
  onMac: "Systemeinstellungen › WLAN › Details › IP-Adresse",
  onWindows: "Einstellungen › Netzwerk und Internet › WLAN › dein Netz › IPv4-Adresse",
  onLinux: "die erste Adresse von hostname -I",
  notAnAddress: "Das ist keine Adresse eines Rechners. Sie hat vier Zahlen, etwa 192.168.1.20.",
  onlyHere: "Diese Adresse gilt nur auf diesem Rechner. Handys brauchen die im WLAN.",
  noNetwork: "Diese Adresse bedeutet, dass der Rechner in keinem Netz ist. Verbinde ihn mit dem WLAN der Handys.",
};
