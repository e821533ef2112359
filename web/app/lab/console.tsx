import { useLayoutEffect, useState } from "preact/hooks";
import { type Course, type OutputDifference, QuarterturnError } from "../../engine/index.ts";
import { Button, CopyButton, Segments, Select } from "../ui/controls.tsx";
import { CubeView, useCubeRef } from "../ui/cube-view.tsx";
import { DropZone, FileButton, readText } from "../ui/files.tsx";
import { Card, Workspace } from "../ui/layout.tsx";
import { TextBox } from "../ui/text-box.tsx";
import { useSite, useStore } from "../ui/use-site.ts";
import { counted } from "../ui/words.ts";
import { createCourseRun, examples } from "./course-run.ts";
import { type ToolProps, useInputs } from "./tool.ts";

const mostPartsOffered = 500;

/** The console's two texts. Whatever replaces one of them at a stroke can be undone. */
function useTexts() {
  const { notices } = useSite();
  const [texts, setTexts] = useInputs("console");
  const replace = (name: keyof typeof texts, text: string, source: string) => {
    const old = texts[name];
    setTexts({ [name]: text });
    if (old.trim() === "" || old === text || Object.values(examples).includes(old)) return;
    notices.offerUndo(`${source} replaced your ${name}.`, () => setTexts({ [name]: old }));
  };
  const opener =
    (name: keyof typeof texts) =>
    ([file]: File[]) =>
      readText(notices, file, (text) => replace(name, text, "The file"));
  return {
    input: texts.input,
    studentOutput: texts.output,
    setTexts,
    openInput: opener("input"),
    openOutput: opener("output"),
    showExample: (course: Course) => replace("input", examples[course], "The example"),
  };
}

function Difference({ line, expected, actual, columns, stickers }: OutputDifference) {
  const marked = (text: string) =>
    text
      .slice(0, 200)
      .split("")
      .map((letter, i) => (columns.includes(i) ? <mark>{letter}</mark> : letter));
  let summary =
    stickers.length > 0
      ? `${counted(stickers.length, "sticker")}, outlined on the cube.`
      : "its length or its dots.";
  if (actual === "") summary = "your output ends too soon.";
  if (expected === "") summary = "your output goes on too long.";
  return (
    <>
      <p class="problem">
        Line {line} differs: {summary}
      </p>
      <pre class="output" tabIndex={0}>
        Expected:{"\n"}
        {marked(expected)}
        {"\n"}Yours:{"\n"}
        {marked(actual)}
      </pre>
    </>
  );
}

export function Console({ tabs }: ToolProps) {
  const element = useCubeRef();
  const { input, studentOutput, setTexts, openInput, openOutput, showExample } = useTexts();
  const { course, run, difference } = useStore(createCourseRun);
  const { output, parts, error } = run.value;
  const [playing, setPlaying] = useState({ part: 0, isWholeRun: false });
  const part = parts[playing.part] ?? parts[0];
  const found = difference.value instanceof QuarterturnError ? undefined : difference.value;
  // A wrong ECE 462 line is shown as the cube that it should have been.
  const wrongLine = course.value === "ece462" && found?.expected ? found.expected : undefined;

  useLayoutEffect(() => {
    setPlaying({ part: 0, isWholeRun: false });
  }, [run.value]);
  useLayoutEffect(() => {
    element.current?.seek(playing.isWholeRun ? 0 : Infinity);
    if (playing.isWholeRun) element.current?.play();
  }, [playing, found]);

  const stage = (
    <CubeView
      element={element}
      controls
      view={found?.stickers.length ? "front-back" : "3d"}
      script={
        wrongLine
          ? { state: wrongLine }
          : { state: part?.start.toString("colors") ?? "", alg: part?.alg ?? "" }
      }
      decoration={{
        labels: part?.labels.length ? part.labels.map(String) : undefined,
        highlight: found?.stickers,
      }}
      on={{
        move: ({ index }) => {
          if (!playing.isWholeRun || index !== element.current?.length) return;
          if (playing.part + 1 < parts.length)
            setPlaying({ part: playing.part + 1, isWholeRun: true });
        },
      }}
    />
  );
  const line =
    error?.start === undefined ? "" : `Line ${input.slice(0, error.start).split("\n").length}: `;

  return (
    <DropZone onFiles={openInput}>
      <Workspace stage={stage} height="medium">
        {tabs}
        <Card
          title="Course programs"
          tools={<FileButton onFiles={openInput}>Open a file</FileButton>}
        >
          <Segments
            label="Example"
            value={course.value}
            options={[
              ["ece462", "Purdue ECE 462"],
              ["cs2030", "NUS CS2030"],
            ]}
            onChange={showExample}
          />
          <TextBox
            label="Input: type it, or drop a file"
            rows={4}
            value={input}
            onInput={(text) => setTexts({ input: text })}
            error={error && { start: error.start, end: error.end, message: line + error.message }}
          />
          <div class="row">
            <Button
              kind="primary"
              disabled={!part?.alg || wrongLine !== undefined}
              onClick={() => setPlaying({ part: 0, isWholeRun: true })}
            >
              Play the run
            </Button>
            {parts.length > 1 && (
              <Select
                label="Part"
                value={playing.part}
                options={parts
                  .slice(0, mostPartsOffered)
                  .map((_, i) => [i, `${i + 1} of ${parts.length}`])}
                onChange={(chosen) => setPlaying({ part: chosen, isWholeRun: false })}
              />
            )}
          </div>
        </Card>
        <Card title="Output" tools={<CopyButton what="the output" text={() => output} />}>
          <pre class="output" tabIndex={0}>
            {output || "Nothing is printed."}
          </pre>
        </Card>
        <DropZone onFiles={openOutput}>
          <Card
            title="Check your program"
            tools={<FileButton onFiles={openOutput}>Open its output</FileButton>}
          >
            <TextBox
              label="Your program's output"
              rows={2}
              value={studentOutput}
              onInput={(text) => setTexts({ output: text })}
              error={difference.value instanceof QuarterturnError ? difference.value : undefined}
            />
            <div class="stack" role="status">
              {found === null && <p class="outcome">Your output matches.</p>}
              {found && <Difference {...found} />}
            </div>
          </Card>
        </DropZone>
      </Workspace>
    </DropZone>
  );
}
