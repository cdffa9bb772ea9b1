import { useState } from "preact/hooks";
import { urlOf } from "../../app/router";
import { Button } from "../../ui/Button";
import { Input } from "../../ui/fields";
import { Form } from "../../ui/Form";
import { type Address, answerAddress } from "../address";
import { text } from "./text";
import { type Problem, readAddress } from "./typed";

function AddressForm({ former }: { former: string | undefined }) {
  const t = text();
  const [typed, setTyped] = useState(former ?? "");
  const [problem, setProblem] = useState<Problem>();
  const change = (value: string) => {
    setTyped(value);
    setProblem(undefined);
  };
  const submit = () => {
    const reading = readAddress(typed, new URL(urlOf("")));
    if ("url" in reading) answerAddress(reading.url);
    else setProblem(reading.problem);
  };
  return (
    <Form class="stack ask-address" onSubmit={submit}>
      <Input
        label={t.question}
        hint={t.why}
        error={problem && t[problem]}
        value={typed}
        onChange={change}
        placeholder={t.example}
        autocapitalize="none"
        spellcheck={false}
      />
      <Button type="submit" kind="primary">
        {t.use}
      </Button>
      <dl>
        <dt>Mac</dt>
        <dd>{t.onMac}</dd>
        <dt>Windows</dt>
        <dd>{t.onWindows}</dd>
        <dt>Linux</dt>
        <dd>{t.onLinux}</dd>
      </dl>
    </Form>
  );
}

/** Asks for the address of the computer that runs the server's container, and then offers to change the answer. */
export function AskAddress({ address }: { address: Address }) {
  const t = text();
  const [former, setFormer] = useState<string>();
  if (!address.reachable) return <AddressForm former={former} />;
  const askAgain = () => {
    setFormer(address.url.replace(/^http:\/\/|\/$/g, ""));
    answerAddress();
  };
  return (
    <Button kind="quiet" class="change-address" onClick={askAgain}>
      {t.change}
    </Button>
  );
}
