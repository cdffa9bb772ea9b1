import { isGentle } from "../../i18n/catalogue";
import type { Slip } from "./schema";

const GENTLE_DRAWINGS: Partial<Record<Slip, "soaker" | "pie">> = { gun: "soaker", knife: "pie" };

export const drawingOf = (slip: Slip) => (isGentle() && GENTLE_DRAWINGS[slip]) || slip;
