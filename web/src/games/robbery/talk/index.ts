// What the bots say. Each line comes with its English.
import { lateTranslation } from "../../../i18n/catalogue";
import type { NameOf } from "../../common/screen";
import { type Reason, type TalkFile, talkFrom } from "../../words";

export const talkFile = lateTranslation<{ lines: TalkFile }>({ es: () => import("./es"), de: () => import("./de") });

export const talk = (line: Reason, nameOf: NameOf) => talkFrom(talkFile()?.lines ?? {}, line, nameOf);
