import { useEffect, useState } from "preact/hooks";
import { fetchLanguage } from "../i18n/catalogue";

/** A module that is fetched when first needed, with its text; undefined until then. */
export function useLazy<Module>(load: () => Promise<Module>): Module | undefined {
  const [outcome, setOutcome] = useState<{ module?: Module; failure?: Error }>({});
  useEffect(() => {
    load().then(
      (module) => fetchLanguage().then(() => setOutcome({ module })),
      (failure: Error) => setOutcome({ failure }),
    );
  }, []);
  if (outcome.failure) throw outcome.failure;
  return outcome.module;
}
