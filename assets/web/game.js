// The game as the engine wrote it. Nothing here knows a rule: each change says which cards lie where.

const data = JSON.parse(document.getElementById("game").textContent);
const STOCK = data.piles;
const WASTE = STOCK + 1;
const HOME = STOCK + 2;

const numberOf = (card) => card >> 2;
const isUp = (card) => (card & 1) === 1;
const isLinked = (card) => (card & 2) === 2;

function changed(places, changes) {
  const after = [...places];
  for (const [place, kept, ...cards] of changes) {
    after[place] = [...places[place].slice(0, kept), ...cards];
  }
  return after;
}

// Each step keeps the table after each of its beats. They share the piles that did not change.
function readSteps() {
  let places = Array.from({ length: HOME + data.homes.length }, () => []);
  let kingsOnly = false;
  return data.steps.map(([what, where, clock, score, streak, count, ...written], index) => {
    const beats = written.map(([wait, movement, ...changes]) => {
      places = changed(places, changes);
      return { wait, movement, places, touched: changes.map(([place]) => place) };
    });
    kingsOnly = kingsOnly !== data.kingsOnly.includes(index);
    const mistake = data.mistakes.find(({ at }) => at === index);
    const [heading, outcome] = [data.texts[what], data.texts[where]];
    return { heading, outcome, clock, score, streak, count, beats, places, kingsOnly, mistake };
  });
}

const steps = readSteps();
const LAST = steps.length - 1;

function words(name, values = {}) {
  return data.words[name].replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

function make(tag, className, parent, text = "") {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  parent.append(element);
  return element;
}
