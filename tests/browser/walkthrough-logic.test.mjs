// The walkthrough's logic, without a browser, on the data of pages that the program makes.

import assert from "node:assert/strict";
import { test } from "node:test";

import { readBoard, tilesIn } from "../../templates/scripts/walkthrough/model/board-spelling.js";
import { Columns } from "../../templates/scripts/walkthrough/model/columns.js";
import { findNode } from "../../templates/scripts/walkthrough/model/find.js";
import { readName } from "../../templates/scripts/walkthrough/model/name-spelling.js";
import { positionBeside, positionInAddress } from "../../templates/scripts/walkthrough/model/navigation.js";
import { nodeMention, parseProse, unmarked } from "../../templates/scripts/walkthrough/model/prose-marks.js";
import * as quiz from "../../templates/scripts/walkthrough/model/quiz-questions.js";
import { QuizScore } from "../../templates/scripts/walkthrough/model/quiz-score.js";
import { NEVER, Recording, countBelow } from "../../templates/scripts/walkthrough/model/recording.js";
import { Snapshot } from "../../templates/scripts/walkthrough/model/snapshot.js";
import { StepStory } from "../../templates/scripts/walkthrough/model/step-story.js";
import { layOutTree } from "../../templates/scripts/walkthrough/model/tree-layout.js";
import { tiletrace } from "./support.mjs";

async function recordingOf(...words) {
  const page = tiletrace("explain", ...words, "--format", "html");
  const [, deflated, data] = /<script id="recording" type="text\/plain"( data-deflated)?>([^<]*)</.exec(page);
  return new Recording(await Columns.load(data, deflated !== undefined));
}

const example = await recordingOf("example");
const reopening = await recordingOf("reopening");
const worst = await recordingOf("worst");
const after = (recording, step) => new Snapshot(recording, recording.endOf(step));
const columnsOf = (index, body) =>
  new Columns(Uint8Array.from([...Buffer.from(`${JSON.stringify(index)}\n`), ...body]));

test("a column holds differences, of either sign and of several bytes", () => {
  const columns = columnsOf({ numbers: { some: [1, 4] } }, [99, 10, 3, 0xd8, 0x04, 0]);
  assert.deepEqual([...columns.numbers("some")], [5, 3, 303, 303]);
  assert.deepEqual([...columns.numbers("absent")], []);
});

test("a phrase's numbers count from the last use of its pattern", () => {
  const said = { patterns: ["from \u0006 to \u0006", "none"], ids: [0, 3], numbers: [3, 4] };
  const columns = columnsOf({ phrases: { said } }, [0, 2, 0, 20, 40, 2, 1]);
  assert.deepEqual([0, 1, 2].map(columns.phrases("said")), ["from 10 to 20", "none", "from 11 to 19"]);
  assert.equal(columns.phrases("absent")(0), "");
});

test("a phrase is joined from its sentences", () => {
  const said = { patterns: ["One. ", "Two."], ids: [0, 4], numbers: [4, 0] };
  assert.deepEqual([0, 1].map(columnsOf({ phrases: { said } }, [0, 0, 2, 2]).phrases("said")), [
    "One. One. Two.",
    "Two.",
  ]);
});

test("successors that share their words say what the text says of each", async () => {
  const search = ["worst", "--algorithm", "bfs", "--max-expansions", "9000"];
  const blind = await recordingOf(...search);
  assert.ok(new Set(blind.generations.map((event) => blind.wordsAt[event])).size < blind.generations.length / 10);
  const text = tiletrace("explain", ...search, "--steps", "8150..8250").replace(/\s+/g, " ");
  for (const event of blind.generations.filter((event) => blind.stepOf(event) >= 8150 && blind.stepOf(event) <= 8250)) {
    const sentence = unmarked(blind.sentence(event)).replace(/\s+/g, " ");
    if (blind.kindAt(event) === "duplicate") assert.ok(text.includes(sentence), sentence);
    else assert.equal(unmarked(blind.cardAt(event).verdict), `opened as (${blind.nodeAt[event]})`);
  }
});

test("styles nest, a stray end is ignored, and markup stays text", () => {
  const text = `\u0005<b> \u0002take ${nodeMention(12)}\u0005.`;
  const strong = { style: "strong", parts: ["take ", { style: "node", parts: ["(12)"] }] };
  assert.deepEqual(parseProse(text), ["<b> ", strong, "."]);
  assert.equal(unmarked(text), "<b> take (12).");
});

test("countBelow counts what is strictly below", () => {
  const counts = [0, 2, 3, 9].map((limit) => countBelow(Int32Array.of(2, 2, 5), limit));
  assert.deepEqual(counts, [0, 0, 2, 3]);
});

test("a recording knows each node's path, figures and steps", () => {
  assert.equal(example.lastStep, 5);
  assert.deepEqual(example.pathTo(9), [0, 1, 4, 6, 9]);
  assert.deepEqual(example.figuresOf(4).columns, ["2", "2", "4"]);
  assert.deepEqual([example.stepOf(example.born[4]), example.stepOf(example.taken[4])], [2, 3]);
  assert.equal(example.taken[2], NEVER);
  assert.deepEqual(example.nodesOf(example.stateOf(4), NEVER), [4]);
  assert.deepEqual(example.nodesOf(example.stateOf(4), example.born[4]), []);
  assert.deepEqual([example.endOf(-3).step, example.endOf(99).step], [0, 5]);
});

test("a snapshot has the lists and the standings of its time", () => {
  const now = after(example, 2);
  assert.deepEqual([[...now.open], [...now.closed], now.next], [[4, 3, 2], [0, 1], 4]);
  const tones = (snapshot) => [0, 1, 2].map((node) => snapshot.standingOf(node).tone);
  assert.deepEqual(tones(now), ["closed", "expanding", "open"]);
  assert.deepEqual(tones(after(example, 5)), ["path", "path", "open"]);
});

test("a reopened node is dropped from that event on, and the step tells of it", () => {
  const [event] = reopening.eventsOfKind("reopened");
  const [step, earlier] = [reopening.stepOf(event), reopening.earlierAt[event]];
  assert.notEqual(after(reopening, step - 1).standingOf(earlier).tone, "dropped");
  assert.equal(after(reopening, step).standingOf(earlier).word, "replaced");
  assert.deepEqual(new StepStory(after(reopening, step), false, false).news, [reopening.sentence(event)]);
});

/** The open nodes after each event, each with its present f, worked out from the log alone. */
function openListsOfLog(words) {
  const events = tiletrace("trace", ...words)
    .trim()
    .split("\n")
    .slice(1, -1)
    .map(JSON.parse);
  const [open, parents] = [new Map(), []];
  return events.map(({ event, node, parent, earlier, f }, index) => {
    if (event === "generate" && node !== undefined) {
      open.delete(earlier);
      open.set(node, f);
      parents[node] = parent;
    } else if (event === "back-up") {
      for (const other of open.keys()) if (parents[other] === node) open.delete(other);
      if (f !== undefined) open.set(node, f);
    } else if (event !== "generate" && !(words.includes("bidirectional") && index + 1 === events.length))
      open.delete(node);
    return new Map(open);
  });
}

for (const run of [
  "hard --algorithm rbfs",
  "romania --algorithm rbfs --duplicates parent",
  "hard --algorithm beam --width 3 --max-expansions 60",
  "hard --algorithm hill-climbing",
  "medium --algorithm dfbnb --bound 16",
  "hard --algorithm bidirectional",
  "maze --width 4",
]) {
  test(`${run}: the open list agrees with the log at every event, and its first node goes next`, async () => {
    const recording = await recordingOf(...run.split(" "));
    openListsOfLog(run.split(" ")).forEach((expected, event) => {
      const step = recording.stepOf(event);
      const now = new Snapshot(recording, { step, shown: event + 1 - recording.stepStart(step) });
      const fOf = (node) => Number(recording.figuresOf(node, now.time).columns.at(-1));
      assert.deepEqual(new Map(Array.from(now.open, (node) => [node, fOf(node)])), expected, `event ${event}`);
      if (now.next >= 0) assert.equal(now.next, now.open[0]);
    });
  });
}

test("a step's story gives nothing away before the quiz's question", () => {
  const story = new StepStory(new Snapshot(example, { step: 2, shown: 0 }), false, true);
  assert.deepEqual(
    [story.place, story.title, story.drawn, story.remarks],
    ["Quiz", "Which node is taken next?", [], ""],
  );
  const told = new StepStory(after(example, 2), false, false);
  assert.deepEqual([unmarked(told.title), told.drawn.length], ["Expand node (1)", 4]);
});

test("going by successor meets every time once, in both directions", () => {
  let now = new Snapshot(reopening, { step: 0, shown: 1 });
  for (const direction of [1, -1]) {
    for (let count = 1; count < reopening.kinds.length; count++) {
      const next = new Snapshot(reopening, positionBeside(now, direction, true));
      assert.equal(next.time, now.time + direction);
      now = next;
    }
    assert.deepEqual(positionBeside(now, direction, true), now.position);
  }
});

test("an address names a position within the search", () => {
  assert.deepEqual(positionInAddress(example, "step=3&part=2"), { step: 3, shown: 2 });
  for (const [hash, step] of Object.entries({ "": 0, "step=x": 0, "step=-2": 0, "step=99": 5, "step=2&part=99": 2 }))
    assert.deepEqual(positionInAddress(example, hash), example.endOf(step), hash);
});

test("a choice is right if it is taken or ties", async () => {
  const mark = (recording, node) => quiz.markChoice(recording, quiz.choiceEventOf(recording, 2), node);
  assert.deepEqual(mark(example, 1), { isRight: true, explanation: "" });
  assert.equal(mark(example, 2).isRight, false);
  const tie = mark(await recordingOf("example", "--algorithm", "bfs"), 2);
  assert.ok(tie.isRight);
  assert.match(unmarked(tie.explanation), /^\(2\) ties at depth 1/);
});

test("figures are marked as numbers, and a slip comes with the working", () => {
  const question = quiz.figuresQuestionOf(example, 2, "123 456 78_");
  assert.ok(quiz.markFigures(example, question, [" 4", "6,0"]).isRight);
  const { isRight, explanation } = quiz.markFigures(example, question, ["4", "7"]);
  assert.ok(!isRight);
  assert.match(unmarked(explanation), /^f is 6, not 7\..*f = 2 \+ 4 = 6/);
  assert.equal(quiz.figuresQuestionOf(example, 5), null);
});

test("the score counts the first answer to each question", () => {
  const score = new QuizScore();
  const answers = [
    [2, "choice", false],
    [2, "choice", true],
    [2, "figures", true],
    [1, "choice", false],
  ];
  const counts = answers.map(([step, topic, isRight]) => score.count(step, topic, { isRight, explanation: "" }));
  assert.deepEqual(counts, [true, false, true, true]);
  assert.deepEqual([score.tally(), score.tally("choice"), score.tally("figures")], ["1 of 3", "0 of 2", "1 of 1"]);
  assert.deepEqual(
    score.misses.map(({ step }) => step),
    [1, 2],
  );
});

test("a figure may have a thousands separator or a decimal comma, but may not be blank", () => {
  const isRight = (value, typed) =>
    quiz.markFigures(example, { event: 0, figures: [{ title: "f", value }] }, [typed]).isRight;
  assert.ok(isRight("1250", "1,250") && isRight("1.25", "1,250") && isRight("1250.5", "1,250.5"));
  assert.ok(isRight("2.414214", "2.41") && isRight("∞", "inf") && !isRight("2.414214", "2.4") && !isRight("3", "3.01"));
  assert.ok(!isRight("15", "1,5") && !isRight("0", " "));
});

test("a folded tree accounts for every node, and no two things share a place", () => {
  const now = after(worst, 12);
  const { corners, stubs } = layOutTree(now);
  const folded = stubs.reduce((sum, { text }) => sum + parseInt(text), 0);
  assert.ok(folded > 0);
  assert.equal(corners.size + folded, now.counts.nodes);
  assert.deepEqual(corners.get(now.focus), [0, 0]);
  const places = [...corners.values(), ...stubs.map(({ corner }) => corner)].map(String);
  assert.equal(new Set(places).size, places.length);
});

test("a branch holds the nodes made so far whose paths pass through its top", () => {
  const { branches } = worst;
  for (const made of [1, 40, worst.born.length]) {
    const paths = Array.from({ length: made }, (_, node) => worst.pathTo(node));
    for (const top of [0, 1, 7, 30].filter((node) => node < made)) {
      assert.equal(branches.sizeOf(top, made), paths.filter((path) => path.includes(top)).length);
      const children = paths.filter((path) => path.at(-2) === top).map((path) => path.at(-1));
      assert.deepEqual(branches.childrenOf(top, made), children);
    }
  }
});

test("a board is found in its usual spellings", () => {
  assert.deepEqual(tilesIn("1,2,_ 10,11,3"), [1, 2, 0, 10, 11, 3]);
  const spellings = [
    "123/45_/786",
    "123450786",
    "[[1, 2, 3], [4, 5, None], [7, 8, 6]]",
    "1 2 3 4 5 9 7 8 6",
    "1-2-3-4-5-0-7-8-6",
    "123-45_-786",
    "12345-786",
    "1 2 3 4 5 -1 7 8 6",
    "123 45. 786",
    "1.2.3.4.5.0.7.8.6",
  ];
  for (const typed of spellings)
    assert.deepEqual(readBoard(example.facts, typed), { state: example.stateOf(6) }, typed);
  const large = { goal: Array(12), states: ["1,2,3,4 5,6,7,8 9,10,11,_", "1,2,3,4 5,6,7,8 9,10,_,11"] };
  for (const typed of ["123456789a0b", "1-2-3-4-5-6-7-8-9-10-0-11"])
    assert.equal(readBoard(large, typed).state, 1, typed);
});

test("Find tells a node from a board, and a slip from what was not reached", () => {
  const find = (typed, horizon = NEVER) => findNode(example, typed, readBoard(example.facts, typed), horizon);
  assert.deepEqual(
    ["4", " (4) ", "node 4", "#4", "123,450,786"].map((typed) => find(typed)),
    [4, 4, 4, 4, 6],
  );
  for (const [typed, message] of [
    ["170,000", /^No node has the number 170,000\. The highest number is 9\./],
    ["12345078", /has 8 cells, but this puzzle has 9/],
    ["123450788", /Tile 8 appears more than once/],
    ["12345o786", /holds “o”/],
    ["1 2 3 4 5 0 7 8 16", /holds “16”/],
    ["2-1-3-8-6-4-5-7-0", /never reaches/],
  ])
    assert.match(find(typed).message, message);
  assert.match(find("123450786", example.born[6]).message, /not reached .* so far/);
  assert.match(find("6", example.born[6]).message, /so far is 5/);
});

test("a name is read exactly, then in any case, then by its beginning", () => {
  const facts = { states: ["Abc", "ab", "A", "a", "Iași"], map: { vertices: ["Neamt", "I"] } };
  const read = (typed) => readName(facts, typed);
  assert.deepEqual(
    ["a", "A", " AB ", "ias"].map((typed) => read(typed).state),
    [3, 2, 1, 4],
  );
  assert.deepEqual(read("i"), { state: -1, name: "I", isGuess: false });
  assert.match(read("Nemat").fault, /no state called “Nemat”/);
});
