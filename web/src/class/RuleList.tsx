import { Fragment } from "preact";

/** Rules in a line. Those that some of the `others` lack stand out. */
export const RuleList = ({ rules, others }: { rules: string[]; others: string[][] }) => (
  <>
    {rules.map((rule, at) => (
      <Fragment key={rule}>
        {at > 0 && " · "}
        {others.every((other) => other.includes(rule)) ? rule : <b>{rule}</b>}
      </Fragment>
    ))}
  </>
);
