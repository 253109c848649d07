// Puts words on the parts of the page that are the same at every step.

import { header } from 'page/data.js';
import { byId, find, make } from 'page/dom.js';
import { LAB } from 'page/lab.js';
import { locale } from 'page/locale.js';
import { showProgram } from 'page/program.js';
import { showResult } from 'page/result.js';
import { WORDS } from 'page/words.js';
/** @import { Timeline } from 'page/timeline.js' */

/** @typedef {Record<string, () => string>} ById */

/** @type {ById} */
const TEXTS = {
  title: LAB.title,
  language: WORDS.otherLanguage,
  unroll: WORDS.unroll,
  follow: WORDS.follow,
  fit: WORDS.fit,
  input: LAB.input,
  'before-round': () => LAB.aroundRound()[0],
  'after-round': () => LAB.aroundRound()[1],
  'show-answers': WORDS.showAnswers,
  'answers-title': WORDS.output,
  'close-answers': WORDS.close,
  'keys-title': WORDS.keys,
  close: WORDS.close,
};

/** @type {ById} Of controls that show their name. */
const TIPS = {
  language: WORDS.switchLanguage,
  verdict: WORDS.goToDifference,
  unroll: WORDS.unrollTip,
  follow: WORDS.followTip,
  fit: WORDS.fitTip,
  round: WORDS.roundTip,
  'show-answers': WORDS.showAnswersTip,
};

/** @type {ById} Of controls that show none. Each is a tooltip too. */
const ICONS = {
  link: WORDS.copyLink,
  theme: WORDS.switchTheme,
  help: WORDS.showKeys,
  'zoom-out': WORDS.zoomOut,
  'zoom-in': WORDS.zoomIn,
  'let-go': WORDS.letGo,
  first: WORDS.first,
  'previous-round': WORDS.previousRound,
  previous: WORDS.previous,
  play: WORDS.play,
  next: WORDS.next,
  'next-round': WORDS.nextRound,
  last: WORDS.last,
  speed: WORDS.speed,
};

/** @type {ById} For screen readers alone. */
const NAMES = { comparison: WORDS.mistake, tools: WORDS.view, legend: WORDS.legend, round: LAB.roundWord, phases: WORDS.phases, timeline: WORDS.timeline };

const help = () => [
  ['← →', WORDS.helpPhase()],
  ['↑ ↓', WORDS.helpRound()],
  ['Home, End', WORDS.helpEnds()],
  [WORDS.keyDigits(), WORDS.helpGo()],
  ['D', WORDS.helpDifference()],
  ['A', WORDS.helpAnswers()],
  ['Space', WORDS.helpPlay()],
  ['[ ]', WORDS.helpSpeed()],
  ['+ - 0', WORDS.helpZoom()],
  [WORDS.keyShiftArrows(), WORDS.helpChoose()],
  ['Esc', WORDS.helpLetGo()],
  ['F', WORDS.helpFollow()],
  ['U', WORDS.helpUnroll()],
  ['T', WORDS.helpTheme()],
  ['L', WORDS.helpLanguage()],
];

/** @param {Timeline} timeline */
export function showLabels(timeline) {
  /** @type {(property: 'textContent' | 'title' | 'ariaLabel', words: ById) => void} */
  const set = (property, words) => Object.entries(words).forEach(([id, word]) => (byId(id)[property] = word()));
  set('textContent', TEXTS);
  set('title', { ...TIPS, ...ICONS });
  set('ariaLabel', { ...ICONS, ...NAMES });

  document.title = WORDS.tabTitle({ title: LAB.title(), input: LAB.input() });
  byId('language').lang = locale === 'en' ? 'ko' : 'en';
  byId('rounds').textContent = WORDS.ofRounds({ last: timeline.lastRound });
  for (const option of find('#speed', HTMLSelectElement).options) {
    const steps = new Intl.NumberFormat(locale, { notation: 'compact' }).format(Number(option.value));
    option.text = WORDS.perSecond({ steps });
  }
  byId('key-list').replaceChildren(...help().flatMap(([keys, does]) => [make('dt', keys), make('dd', does)]));

  showResult();
  showProgram();
  byId('comparison').hidden = header.runs.length === 1 && header.program === null;
  byId('mistakes').hidden = header.program !== null;
  byId('verdict').hidden = header.program !== null && header.first_difference === null;
  byId('verdict').textContent = header.program ? WORDS.goThere() : verdict(timeline);
  find('#verdict', HTMLButtonElement).disabled = header.first_difference === null;
  byId('mistakes').replaceChildren(...header.mistakes.flatMap(({ name }, index) => [
    make('dt', name),
    make('dd', LAB.mistake(index, 'wrong')),
    make('dt', WORDS.rule()),
    make('dd', LAB.mistake(index, 'right')),
  ]));
}

/**
 * Where two runs part, or that they do not.
 * @param {Timeline} timeline
 */
function verdict(timeline) {
  if (header.first_difference === null) {
    const [right] = header.runs;
    const endAlike = header.runs.every(({ outcome, answer }) => outcome === right.outcome && answer === right.answer);
    if (endAlike) return WORDS.neverDiffer();
    return header.draws ? WORDS.differAtEnd() : WORDS.differInResult();
  }
  const { step } = header.first_difference;
  const { round, phase } = timeline.label(step);
  return step === 0 ? WORDS.differAtStart() : WORDS.firstDifference({ round: LAB.round(round), phase: LAB.name(phase) });
}
