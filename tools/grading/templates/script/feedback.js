// One student's feedback, to print or to save. It is built from that student's data alone.

// The saved file runs nothing. This differs from the report's, so no report will replace it.
const FEEDBACK_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

// A student isn't shown a finding that was overruled, or a bare note to the grader once it is settled.
function findingsForStudent(check) {
  if (!isDecided(check)) {
    return check.findings;
  }
  const explainsLoss = (finding) => finding.verdict === "not-met" || finding.file !== "";
  return verdictOf(check) === "met" ? [] : check.findings.filter(explainsLoss);
}

function checkFeedback(check) {
  const points = isOpen(check) ? `${check.outOf} undecided` : `${pointsOf(check)} of ${check.outOf}`;
  const view = element("section", {}, element("h2", {}, check.title, badge(verdictOf(check), points)));
  const comment = decisionOf(check).comment;
  if (comment) {
    view.append(element("p", { class: "comment" }, comment));
  }
  view.append(...findingsForStudent(check).map((finding) => findingView(finding, check.student)));
  if (check.drawings.length > 0) {
    view.append(drawingsOf(check).at(-1));
  }
  return view;
}

function feedbackOf(student) {
  return element(
    "div",
    { class: "feedback" },
    element("h1", {}, `${report.title}: `, nameOf(student)),
    element("p", {}, totalInWords(student)),
    student.checks.map(checkFeedback),
    student.ship ? shipOf(student) : "",
  );
}

function saveFeedback(student) {
  const head = element(
    "head",
    {},
    element("meta", { charset: "utf-8" }),
    element("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    element("meta", { "http-equiv": "Content-Security-Policy", content: FEEDBACK_POLICY }),
    element("title", {}, `${report.title}: ${student.name}`),
    element("style", {}, byId("style").textContent),
  );
  const page = element("html", { lang: "en" }, head, element("body", {}, feedbackOf(student)));
  const name = student.name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  download(`feedback-${name}.html`, "text/html;charset=utf-8", `<!DOCTYPE html>\n${page.outerHTML}\n`);
}
