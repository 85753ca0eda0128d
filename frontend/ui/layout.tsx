import type { ComponentChildren as Children } from "preact";
import { useContext } from "preact/hooks";
import { type Answer, SourceContext } from "../api/client";
import { type Changes, go, linkTo } from "../host/state";
import { size, whole } from "./format";

/** A page's controls go into the sidebar, under the navigation. */
export function Page({ side, children }: { side?: Children; children: Children }) {
  const { busy } = useContext(SourceContext);
  return (
    <>
      <aside aria-label="Controls">{side}</aside>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <main tabIndex={0}>
        {busy && <Note>Files are still being read, so this page is not complete yet.</Note>}
        {children}
      </main>
    </>
  );
}

export function Card({ title, tools, children }: { title: string; tools?: Children; children: Children }) {
  return (
    <section class="card" aria-label={title}>
      <div class="card-head">
        <h2>{title}</h2>
        <div class="tools">{tools}</div>
      </div>
      {children}
    </section>
  );
}

export function Heading({ title, about, children }: { title: string; about?: Children; children?: Children }) {
  return (
    <div class="heading">
      <div>
        <h1>{title}</h1>
        {about && <p class="quiet">{about}</p>}
      </div>
      <div class="tools">{children}</div>
    </div>
  );
}

export function Note({ kind = "info", children }: { kind?: "info" | "warning" | "error"; children: Children }) {
  return (
    <p class={`note ${kind}`} role={kind === "error" ? "alert" : undefined}>
      {children}
    </p>
  );
}

interface LoadedProps<T> {
  answer: Answer<T>;
  /** Stands in for the page's heading, where that comes with the answer. */
  title?: string;
  children: (data: T) => Children;
}

/** The last answer stays while the next one loads, and fades if that takes long. */
export function Loaded<T>({ answer, title, children }: LoadedProps<T>) {
  if (answer.error || answer.data === undefined)
    return (
      <>
        {title && <Heading title={title} />}
        <Failed error={answer.error} />
        {answer.loading && (
          <p class="quiet waiting" aria-busy>
            Loading…
          </p>
        )}
      </>
    );
  return (
    <div class="loaded" aria-busy={answer.loading}>
      {children(answer.data)}
    </div>
  );
}

export function Failed({ error }: { error?: string }) {
  return error ? <Note kind="error">{error}</Note> : null;
}

export function Link({ to, current, children }: { to: Changes; current?: boolean; children: Children }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a href={linkTo(to)} onClick={follow} aria-current={current ? "page" : undefined}>
      {children}
    </a>
  );
}

export function Bytes({ of }: { of: number | null }) {
  if (of === null) return <span class="quiet">unknown</span>;
  return (
    <span class="bytes" title={`${whole(of)} bytes`}>
      {size(of)}
    </span>
  );
}

/** Our own advice, in which backticks mark settings. Never used for text from the user's files. */
export function Advice({ text }: { text: string }) {
  return <>{text.split("`").map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}</>;
}

export function Meter({ part }: { part: number }) {
  return (
    <span class="meter">
      <span class="used" style={{ width: `${100 * part}%` }} />
    </span>
  );
}

export function Tiles({ tiles }: { tiles: [name: string, value: Children, meaning: string][] }) {
  return (
    <dl class="tiles">
      {tiles.map(([name, value, meaning]) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: focus shows the meaning, as hovering does
        <div key={name} tabIndex={0}>
          <dt>{name}</dt>
          <dd>{value}</dd>
          <dd class="meaning">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
