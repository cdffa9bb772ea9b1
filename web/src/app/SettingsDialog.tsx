import { shownLanguage } from "../i18n/format";
import { GentleToggle } from "../i18n/gentle";
import { Dialog } from "../ui/Dialog";
import { Choice, Toggle } from "../ui/fields";
import { choose, LANGUAGES, settings } from "./settings";
import { text } from "./text";

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const t = text();
  const { language, theme, sound } = settings.value;
  return (
    <Dialog title={t.settings} onClose={onClose}>
      <Choice
        label={t.language}
        hint={language === shownLanguage.value ? t.modelMade : t.fetchingLanguage}
        options={LANGUAGES}
        value={language}
        onChange={(language) => choose({ language })}
      />
      <Choice label={t.theme} options={t.themes} value={theme} onChange={(theme) => choose({ theme })} />
      <Toggle label={t.sound} value={sound} onChange={(sound) => choose({ sound })} />
      <GentleToggle hint={t.gentleWhy} />
    </Dialog>
  );
}
