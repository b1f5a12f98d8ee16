import { useStored } from "graft";

export type Ingredient = { amount: number | null; unit: string; name: string };
export type Recipe = {
  id: string;
  title: string;
  servings: number;
  ingredients: Ingredient[];
  method: string;
};
export type ShoppingItem = Ingredient & { id: string; bought: boolean };

export const useRecipes = () => useStored<Recipe[]>("recipes", []);
export const useShopping = () => useStored<ShoppingItem[]>("shopping", []);

export function scale(ingredient: Ingredient, factor: number): Ingredient {
  return { ...ingredient, amount: ingredient.amount === null ? null : ingredient.amount * factor };
}

// The same thing in the same unit becomes one line.
export function mergeInto(list: ShoppingItem[], ingredients: Ingredient[]): ShoppingItem[] {
  const merged = list.map((item) => ({ ...item }));
  for (const ingredient of ingredients) {
    const same = merged.find(
      (item) =>
        !item.bought &&
        item.unit === ingredient.unit &&
        item.name.toLowerCase() === ingredient.name.toLowerCase(),
    );
    if (!same) merged.push({ ...ingredient, id: crypto.randomUUID(), bought: false });
    else if (ingredient.amount !== null) same.amount = (same.amount ?? 0) + ingredient.amount;
  }
  return merged;
}
