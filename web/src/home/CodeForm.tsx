import { useState } from "preact/hooks";
import { api, type Refusal } from "../app/api";
import { navigate } from "../app/router";
import { explain } from "../refusals";
import { Button } from "../ui/Button";
import { Input } from "../ui/fields";
import { Form } from "../ui/Form";
import { text } from "./text";

/** A code as it was heard and typed, or a pasted link. */
const tidy = (typed: string) => (/\/r\/(\w+)/.exec(typed)?.[1] ?? typed).replace(/[^a-z0-9]/gi, "").toUpperCase();

/** Goes to a room's `page` by its code. A wrong code stays in the field, to be mended. */
export function CodeForm({ label, action, page = "" }: { label: string; action: string; page?: string }) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();

  const go = async () => {
    const code = tidy(typed);
    if (!code) return setError(text().codeMissing);
    await api(`api/rooms/${code}`).then(
      () => navigate(`r/${code}${page}`),
      (refusal: Refusal) => setError(explain(refusal)),
    );
  };
  const change = (value: string) => {
    setTyped(value);
    setError(undefined);
  };

  return (
    <Form class="code-form" onSubmit={go}>
      <Input
        label={label}
        value={typed}
        onChange={change}
        error={error}
        placeholder="····"
        autocapitalize="characters"
        autocorrect="off"
        spellcheck={false}
        enterKeyHint="go"
      />
      <Button type="submit" kind="primary" class="large">
        {action}
      </Button>
    </Form>
  );
}
