import {
  useState,
  navigate,
  back,
  confirm,
  toast,
  Screen,
  Card,
  Row,
  Stepper,
  Button,
  Text,
  Empty,
} from "graft";
import { mergeInto, scale, useRecipes, useShopping } from "../model";
import { formatIngredient } from "../ingredients";

export default function Detail({ id }: { id: string }) {
  const [recipes, setRecipes] = useRecipes();
  const [, setShopping] = useShopping();
  const [wanted, setWanted] = useState<number | null>(null);
  const recipe = recipes.find((recipe) => recipe.id === id);
  if (!recipe)
    return (
      <Screen title="Recipe">
        <Empty icon="chef-hat" title="This recipe was deleted" />
      </Screen>
    );

  const servings = wanted ?? recipe.servings;
  const scaled = recipe.ingredients.map((ingredient) => scale(ingredient, servings / recipe.servings));

  function addToShopping() {
    setShopping((list) => mergeInto(list, scaled));
    toast("Added to the shopping list");
  }

  async function remove() {
    if (!(await confirm("Delete this recipe?"))) return;
    setRecipes((all) => all.filter((other) => other.id !== id));
    back();
  }

  return (
    <Screen title={recipe.title} keepAwake>
      <Stepper label="Servings" value={servings} min={1} max={48} onChange={setWanted} />
      <Card title="Ingredients">
        {scaled.length === 0 && <Text color="muted">None listed.</Text>}
        {scaled.map((ingredient, index) => (
          <Text key={index}>{formatIngredient(ingredient)}</Text>
        ))}
      </Card>
      {recipe.method !== "" && (
        <Card title="Method">
          <Text>{recipe.method}</Text>
        </Card>
      )}
      <Button icon="shopping-cart" disabled={scaled.length === 0} onPress={addToShopping}>
        Add to shopping list
      </Button>
      <Row>
        <Button variant="secondary" onPress={() => navigate("Edit", { id })}>
          Edit
        </Button>
        <Button variant="danger" onPress={remove}>
          Delete
        </Button>
      </Row>
    </Screen>
  );
}
