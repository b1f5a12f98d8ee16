import {
  useState,
  useStored,
  toast,
  Screen,
  Text,
  TextField,
  Button,
  List,
  ListItem,
  Dialog,
  Empty,
} from "graft";
import { makeQuestion, parseQuestions, type Question } from "../quiz";

type Draft = { id: string; text: string; answer: string; wrong: string };

export default function Questions() {
  const [questions, setQuestions] = useStored<Question[]>("questions", []);
  const [pasted, setPasted] = useState("");
  const [problem, setProblem] = useState("");
  const [draft, setDraft] = useState<Draft | null>(null);
  const edited = draft && makeQuestion(draft.id, [draft.text, draft.answer, ...draft.wrong.split("|")]);

  function add() {
    const { questions: added, rejected } = parseQuestions(pasted);
    setQuestions((all) => [...all, ...added]);
    setPasted(rejected.join("\n"));
    setProblem(rejected.length > 0 ? "These lines need a question, its answer and a wrong answer." : "");
    if (added.length > 0) toast(`Added ${added.length}`);
  }

  function patch(fields: Partial<Draft>) {
    setDraft((old) => old && { ...old, ...fields });
  }

  function save() {
    if (!edited) return;
    setQuestions((all) => all.map((question) => (question.id === edited.id ? edited : question)));
    setDraft(null);
  }

  return (
    <Screen title="Questions">
      <TextField
        multiline
        label="Paste questions"
        value={pasted}
        onChange={setPasted}
        placeholder="Capital of Peru? | Lima | Quito | Bogotá"
      />
      <Text variant="caption">One a line: the question, the right answer, then the wrong ones.</Text>
      {problem !== "" && <Text color="danger">{problem}</Text>}
      <Button disabled={!pasted.trim()} onPress={add}>
        Add questions
      </Button>
      {questions.length === 0 && <Empty icon="list" title="No questions yet" />}
      <List>
        {questions.map((question) => (
          <ListItem
            key={question.id}
            title={question.text}
            subtitle={question.answer}
            trailing={`${question.wrong.length + 1} options`}
            onPress={() => setDraft({ ...question, wrong: question.wrong.join(" | ") })}
            onDelete={() => setQuestions((all) => all.filter((other) => other.id !== question.id))}
          />
        ))}
      </List>
      <Dialog open={draft !== null} title="Edit question" onClose={() => setDraft(null)}>
        <TextField label="Question" value={draft?.text ?? ""} onChange={(text) => patch({ text })} />
        <TextField
          label="Right answer"
          value={draft?.answer ?? ""}
          onChange={(answer) => patch({ answer })}
        />
        <TextField label="Wrong answers" value={draft?.wrong ?? ""} onChange={(wrong) => patch({ wrong })} />
        <Button disabled={!edited} onPress={save}>
          Save
        </Button>
      </Dialog>
    </Screen>
  );
}
