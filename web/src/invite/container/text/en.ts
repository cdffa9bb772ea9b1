export const words = {
  question: "This computer's address on the Wi-Fi",
  why: "Phones need it to join. Divvy runs in a container, and can't see it from there.",
  example: "such as 192.168.1.20",
  use: "Show the QR code",
  change: "Phones can't open it? Change the address",
  onMac: "System Settings › Wi-Fi › Details › IP address",
  onWindows: "Settings › Network & internet › Wi-Fi › your network › IPv4 address",
  onLinux: "the first address from hostname -I",
  notAnAddress: "That is not a computer's address. It has four numbers, such as 192.168.1.20.",
  onlyHere: "That address works only on this computer. Phones need the one on the Wi-Fi.",
  noNetwork: "That address means that this computer is on no network. Join the phones' Wi-Fi first.",
};
