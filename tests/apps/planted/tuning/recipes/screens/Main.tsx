import { useState, navigate, Screen, TextField, Button, List, ListItem, Empty } from "graft";
import { useRecipes, useShopping, type Recipe } from "../model";

function matches(recipe: Recipe, query: string): boolean {
  const words = [recipe.title, ...recipe.ingredients.map((ingredient) => ingredient.name)];
  return words.some((word) => word.toLowerCase().includes(query));
}

export default function Main() {
  const [recipes] = useRecipes();
  const [shopping] = useShopping();
  const [search, setSearch] = useState("");
  const toBuy = shopping.filter((item) => !item.bought).length;
  const shown = recipes
    .filter((recipe) => matches(recipe, search.trim().toLowerCase()))
    .sort((a, b) => a.title.localeCompare(b.title));

  return (
    <Screen
      title="Recipes"
      action={
        <Button icon="plus" onPress={() => navigate("Edit")}>
          New recipe
        </Button>
      }
    >
      <ListItem
        icon="shopping-cart"
        title="Shopping list"
        trailing={`${toBuy} to buy`}
        onPress={() => navigate("Shopping")}
      />
      {recipes.length > 0 && <TextField label="Search" value={search} onChange={setSearch} />}
      {shown.length === 0 && (
        <Empty icon="chef-hat" title={recipes.length ? "Nothing matches" : "No recipes yet"} />
      )}
      <List>
        {shown.map((recipe) => (
          <ListItem
            key={recipe.id}
            title={recipe.title}
            subtitle={`Serves ${recipe.servings}, ingredients: ${recipe.ingredients.length}`}
            onPress={() => navigate("Detail", { id: recipe.id })}
          />
        ))}
      </List>
    </Screen>
  );
}
