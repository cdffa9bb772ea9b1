import type * as en from "./en";

export const words: typeof en.words = {
  question: "Dirección de este ordenador en la wifi",
  why: "Los móviles la necesitan para unirse. Divvy se ejecuta en un contenedor y no puede verla.",
  example: "como 192.168.1.20",
  use: "Mostrar el código QR",
  change: "¿No se abre? Cambia la dirección",
  onMac: "Ajustes del Sistema › Wi-Fi › Detalles › Dirección IP",
  onWindows: "Configuración › Red e Internet › Wi-Fi › tu red › Dirección IPv4",
  onLinux: "la primera dirección de hostname -I",
  notAnAddress: "Eso no es la dirección de un ordenador. Tiene cuatro números, como 192.168.1.20.",
  onlyHere: "Esa dirección solo sirve en este ordenador. Los móviles necesitan la de la wifi.",
  noNetwork: "Esa dirección indica que este ordenador no está en ninguna red. Conéctalo a la wifi de los móviles.",
};
