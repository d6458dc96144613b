import type { ComponentChildren } from "preact";
import { callEither } from "../api/backends";
import { variantOf } from "../api/setup";
import { Changing } from "../Changing";
import { language, t } from "../i18n";
import type { Rules } from "../options/rules";
import { Dialog } from "../ui/Dialog";
import { ErrorPanel } from "../ui/ErrorPanel";
import { useAsync } from "../ui/useAsync";
import type { Paragraph } from "../wire";
import { Picture } from "./Picture";

interface Props {
  game: string;
  rules: Rules;
  /** The headings' level, which depends on what the book is inside of. */
  Heading: "h2" | "h3";
  /** What to show between the contents and the first chapter. */
  children?: ComponentChildren;
}

function turnTo(chapter: string) {
  const heading = document.getElementById(`book-${chapter}`);
  heading?.scrollIntoView();
  heading?.focus({ preventScroll: true });
}

/** A game's rules, as they read under these house rules. The server has the words. */
export function RuleBook({ game, rules, Heading, children }: Props) {
  const body = { game, rules, language: language.get() };
  const { value, ...failure } = useAsync(() => callEither("rulebook", body), body);
  const book = value?.book;
  const heading = (id: string, title: string) => (
    <Heading id={`book-${id}`} tabIndex={-1}>
      {title}
    </Heading>
  );
  return (
    <div class="book stack">
      <p>
        <Changing text={book?.summary ?? t(`game.${variantOf(body)}.about`)} />
      </p>
      <ErrorPanel {...failure} />
      <div class="book-contents">
        {book?.sections.map(({ id, title }) => (
          <button key={id} type="button" class="button" onClick={() => turnTo(id)}>
            {title}
          </button>
        ))}
      </div>
      {children}
      {book?.sections.map(({ id, title, paragraphs }) => (
        <section key={id} class="stack">
          {heading(id, title)}
          {paragraphs.map((paragraph) => (
            <Rule key={paragraph.rule} {...paragraph} />
          ))}
        </section>
      ))}
      {book && (
        <section class="stack">
          {heading("house", book.house_rules_title)}
          <Terms
            terms={book.house_rules.map(({ label, value, meaning }) => ({
              name: `${label}: ${value}`,
              meaning,
            }))}
          />
          <p class="soft">{book.credit}</p>
        </section>
      )}
    </div>
  );
}

export function RuleBookDialog({ onClose, ...book }: Omit<Props, "Heading"> & { onClose(): void }) {
  return (
    <Dialog title={t("room.rules")} onClose={onClose}>
      <RuleBook {...book} Heading="h3" />
    </Dialog>
  );
}

function Rule({ rule, text, terms, ruling, examples }: Paragraph) {
  return (
    <>
      <p>
        {text} <small class="book-number">{rule}</small>
      </p>
      {terms.length > 0 && <Terms terms={terms} />}
      {ruling && <p class="soft book-ruling">{ruling}</p>}
      {examples.map((example) => (
        <Picture key={example.caption} {...example} />
      ))}
    </>
  );
}

function Terms({ terms }: Pick<Paragraph, "terms">) {
  return (
    <dl>
      {terms.map(({ name, meaning }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
