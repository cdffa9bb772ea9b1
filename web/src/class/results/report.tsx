// The results as one page that needs no script and no other file. It holds no name, pseudonym, code or link.
import { render } from "preact";
import palette from "../../../../art/palette.json";
import { aboutGame } from "../../games";
import { shownLanguage } from "../../i18n/format";
import type { ClassState, GameDescription, Plots } from "../../link/protocol";
import { rulesOfTable } from "../../setup/Summary";
import { subjectOf } from "../subject";
import { caveatsOf, hasHollowDots } from "./caveats";
import { chartsOf, seriesOf } from "./charts";
import { DotPlot, Legend } from "./DotPlot";
import { GameList, inOrder } from "./GameList";
import { text } from "./text";

/** The rules of the page's own styles that the report uses. */
const ITS_STYLES = /\.(plot|results|class-treatment)\b/;

interface Props {
  lesson: ClassState;
  plots: Plots;
  described?: GameDescription;
}

function Report({ lesson, plots, described }: Props) {
  const t = text();
  const { questions, afterword, measuresWhy } = subjectOf(lesson.game);
  return (
    <main>
      <h1>{t.reportTitle(aboutGame(lesson.game).title)}</h1>
      <ul>
        {seriesOf(lesson, plots).map(({ label, colour, games, tables, treatment }) => (
          <li key={label} class={colour}>
            <bdi class="coloured">{label}</bdi>: {t.games(games)}, {t.tables(tables)}.{" "}
            <span class="results-about">
              {described && rulesOfTable(described, treatment?.options ?? {}, { inFull: true }).join(" · ")}
            </span>
          </li>
        ))}
      </ul>
      <p>{t.method}</p>
      <p class="results-verdict">{caveatsOf(lesson, plots).join(" ")}</p>
      {chartsOf(lesson, plots).map((chart) => (
        <section key={chart.key} class="results">
          <h2>{chart.title}</h2>
          <p class="results-about">{chart.about}</p>
          <DotPlot chart={chart} blocks={chart.blocks} />
          <div class="results-foot">
            <p class="results-verdict">{chart.verdict}</p>
            <Legend hollow={hasHollowDots(plots)} />
          </div>
        </section>
      ))}
      <section class="results">
        <h2>{t.everyGame}</h2>
        <p class="results-about">{measuresWhy}</p>
        <GameList lesson={lesson} results={inOrder(lesson.results)} links={false} />
      </section>
      {questions.length > 0 && (
        <section class="results">
          <h2>{t.toDiscuss}</h2>
          <ol>
            {questions.map((question) => (
              <li key={question}>{question}</li>
            ))}
          </ol>
          <p class="results-about">{afterword}</p>
        </section>
      )}
      <p class="results-about">{aboutGame(lesson.game).byline}</p>
    </main>
  );
}

export function reportOf(props: Props): string {
  const [head, body] = [document.createElement("div"), document.createElement("div")];
  render(<title>{text().reportTitle(aboutGame(props.lesson.game).title)}</title>, head);
  render(<Report {...props} />, body);
  const colours = Object.entries(palette.light).map(([name, colour]) => `--${name}:${colour}`);
  const styles = [`:root{${colours.join(";")};--edge:var(--border)}`];
  for (const sheet of Array.from(document.styleSheets).filter(({ href }) => href?.startsWith(location.origin)))
    styles.push(...Array.from(sheet.cssRules, ({ cssText }) => cssText).filter((rule) => ITS_STYLES.test(rule)));
  return `<!doctype html>
<html lang="${shownLanguage.value}" data-theme="light"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">${head.innerHTML}
<style>${styles.join("\n")}</style></head>
<body class="results-report">${body.innerHTML}</body></html>
`;
}
