import { catalogues } from "../../i18n/catalogue";

export const catalogue = catalogues({ es: () => import("./es"), de: () => import("./de") });
