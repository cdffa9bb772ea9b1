import { fetchLanguage } from "../i18n/catalogue";
import { GentleToggle } from "../i18n/gentle";
import { Dialog } from "../ui/Dialog";
import { Choice, Toggle } from "../ui/fields";
import { choose, type Language, LANGUAGES, settings } from "./settings";
import { text } from "./text";

async function chooseLanguage(language: Language) {
  await fetchLanguage(language);
  choose({ language });
}

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const t = text();
  const { language, theme, sound } = settings.value;
  return (
    <Dialog title={t.settings} onClose={onClose}>
      <Choice label={t.language} hint={t.modelMade} options={LANGUAGES} value={language} onChange={chooseLanguage} />
      <Choice label={t.theme} options={t.themes} value={theme} onChange={(theme) => choose({ theme })} />
      <Toggle label={t.sound} value={sound} onChange={(sound) => choose({ sound })} />
      <GentleToggle hint={t.gentleWhy} />
    </Dialog>
  );
}
