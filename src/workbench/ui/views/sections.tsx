/** A report's sections, with the report page's own markup, charts and buttons. */
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { grouped } from "../../../schema/limits.js";
import type { HtmlSection } from "../../backend/reports.js";
import { renderer } from "../own-parts.js";
import { bench } from "../page-state.js";

/** Drawing a chart holds up the page, so a section is brought up to date only when it is about to be seen. */
function Section({ html }: HtmlSection): VNode {
  const holder = useRef<HTMLDivElement>(null);
  // Set only while the section is near the window.
  const [drawer, setDrawer] = useState<Awaited<ReturnType<typeof renderer>>>();
  const shown = useRef<{ html: string; end(): void }>(undefined);
  useEffect(() => {
    const notice = async (entries: IntersectionObserverEntry[]) =>
      setDrawer(entries.some(({ isIntersecting }) => isIntersecting) ? await renderer() : undefined);
    const observer = new IntersectionObserver(notice, { rootMargin: "200px" });
    observer.observe(holder.current as HTMLElement);
    return () => {
      observer.disconnect();
      shown.current?.end();
    };
  }, []);
  useEffect(() => {
    const element = holder.current as HTMLElement;
    if (shown.current?.html === html) return;
    shown.current?.end();
    // A section out of sight gets its words and tables now, to be searched and read out. Only its charts wait.
    refill(element, html);
    shown.current = drawer && { html, end: drawer.enhance(element) };
  }, [html, drawer]);
  return <div ref={holder} />;
}

/** Keeps what the reader has unfolded, and each chart's room until it is drawn anew, so that the page does not jump. */
function refill(element: HTMLElement, html: string): void {
  const unfolded = [...element.querySelectorAll("details")].map(({ open }) => open);
  const heights = [...element.querySelectorAll(".chart")].map(({ clientHeight }) => clientHeight);
  element.innerHTML = html;
  for (const [i, details] of element.querySelectorAll("details").entries()) details.open = unfolded[i] ?? false;
  for (const [i, chart] of element.querySelectorAll(".chart").entries()) {
    const room = chart.appendChild(document.createElement("div"));
    room.style.height = `${heights[i] ?? 0}px`;
  }
}

export function Sections({ sections }: { sections: HtmlSection[] }): VNode[] {
  return sections.map((section) => <Section key={section.title} {...section} />);
}

export function ReportPanel(): VNode {
  const report = bench.answers.report.value;
  if (report === undefined) return <p class="soft">The charts follow the first figures.</p>;
  const isCurrent = bench.isCurrent(report);
  return (
    <>
      <p class="soft">
        {isCurrent ? `From ${grouped(report.runs)} runs.` : "Out of date: this is of the scenario as it was."}
      </p>
      <div class={isCurrent ? "report" : "report stale"} aria-busy={!isCurrent} inert={!isCurrent}>
        <Sections sections={report.sections} />
      </div>
    </>
  );
}
