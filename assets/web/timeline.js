// The timeline's marks, the moments that mattered, and the list of moves.

const MARKS = Object.keys(data.marks).map(Number);

function drawMarks(parent) {
  const along = (index) => `${(100 * index) / (LAST || 1)}%`;
  for (const at of MARKS) make("i", `mark ${data.marks[at]}`, parent).style.left = along(at);
  for (const { at, severity } of data.mistakes) {
    const dot = make("i", `dot ${severity}`, parent);
    dot.style.left = along(at - 1);
    dot.style.setProperty("--chance", data.graph[at - 1] / 100);
  }
}

function listMoments(list, go) {
  for (const { at, severity, title, reason } of data.mistakes.filter(({ moment }) => moment)) {
    const button = make("button", severity, make("li", "", list));
    make("b", "", button, `${title} · ${words("move", { number: at })}`);
    make("span", "", button, reason);
    button.dataset.at = at;
    button.addEventListener("click", () => go(at));
  }
}

class MoveList {
  constructor(list, go) {
    this.list = list;
    this.rows = steps.map(({ heading, outcome, mistake }, index) => {
      const row = make("button", mistake?.severity ?? "", make("li", "", list));
      row.tabIndex = -1; // Only the current one is a stop for the Tab key.
      make("i", "", row, index ? `${index} ` : "");
      make("span", "", row, `${heading} `);
      make("small", "", row, [outcome, mistake?.title].filter(Boolean).join(" · "));
      row.addEventListener("click", () => go(index));
      return row;
    });
    this.current = this.rows[0];
  }

  follow(index) {
    const focused = document.activeElement === this.current;
    this.current.removeAttribute("aria-current");
    this.current.tabIndex = -1;
    this.current = this.rows[index];
    this.current.setAttribute("aria-current", "step");
    this.current.tabIndex = 0;
    if (focused) this.current.focus({ preventScroll: true });
    // Only the list scrolls: on a phone, the page would carry the table out of view.
    const { offsetTop: top, offsetHeight: height } = this.current;
    const { scrollTop, clientHeight } = this.list;
    this.list.scrollTop = Math.min(Math.max(scrollTop, top + 2 * height - clientHeight), top - height);
  }
}
