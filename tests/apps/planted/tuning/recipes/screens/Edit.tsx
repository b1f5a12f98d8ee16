import { useState, back, Screen, TextField, Stepper, Button, Text } from "graft";
import { useRecipes, type Recipe } from "../model";
import { formatIngredient, parseIngredients } from "../ingredients";

export default function Edit({ id }: { id?: string }) {
  const [recipes, setRecipes] = useRecipes();
  const existing = recipes.find((recipe) => recipe.id === id);
  const [title, setTitle] = useState(existing?.title ?? "");
  const [servings, setServings] = useState(existing?.servings ?? 4);
  const [pasted, setPasted] = useState(existing?.ingredients.map(formatIngredient).join("\n") ?? "");
  const [method, setMethod] = useState(existing?.method ?? "");
  const ingredients = parseIngredients(pasted);

  function save() {
    const saved: Recipe = {
      id: existing?.id ?? crypto.randomUUID(),
      title: title.trim(),
      servings,
      ingredients,
      method: method.trim(),
    };
    setRecipes((all) =>
      existing ? all.map((recipe) => (recipe.id === id ? saved : recipe)) : [...all, saved],
    );
    back();
  }

  return (
    <Screen
      title={existing ? "Edit recipe" : "New recipe"}
      action={
        <Button disabled={!title.trim()} onPress={save}>
          Save
        </Button>
      }
    >
      <TextField label="Title" value={title} onChange={setTitle} />
      <Stepper label="Serves" value={servings} min={1} max={48} onChange={setServings} />
      <TextField
        multiline
        label="Ingredients"
        placeholder={"200 g flour\n2 eggs\nsalt"}
        value={pasted}
        onChange={setPasted}
      />
      <Text variant="caption">
        Paste a list, one to a line or with semicolons between. Found: {ingredients.length}
      </Text>
      <TextField multiline label="Method" value={method} onChange={setMethod} />
    </Screen>
  );
}
